/* Places in one line of a field: from offsets in its text to points from its left end, and back.
 * The line may mix directions. */
#pragma once

#include "app/ui/surface.h"

/* Where the caret stands, which is just after the character before it. */
double caret_x(Ui *ui, const char *line, size_t offset);
/* The offset from 0 to `last` whose caret is nearest to `x`. */
size_t caret_nearest(Ui *ui, const char *line, size_t last, double x);
/* Shades the characters from `from` up to `to`, which need not stand together. */
void caret_draw_selection(Ui *ui, Box box, const char *line, size_t from, size_t to);
