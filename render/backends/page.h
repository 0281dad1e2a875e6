/* What the vector back ends share: a page, tidied to hold only what they can all write. */
#pragma once

#include "render/draw/list.h"

typedef struct {
    const DrawList *list;
    double width, height;
    Colour background; /* clear for none */
    const char *title; /* may be empty */
} Page;

/* Fills an empty `tidy` with the items that show on the page, and no masks. Every coordinate is
 * near the page: a shape or a text that reaches far beyond it becomes a path, cut down. An image
 * is cut down too, and keeps no more pixels than print needs. */
void page_tidy(const Page *page, DrawList *tidy);

/* How much work a tidied list is for a viewer to draw: a shape counts one, and a long path more. */
size_t page_weight(const DrawList *list);
/* Leaves out the smallest shapes until the weight is at most `most`. Text and images stay. */
void page_thin(DrawList *list, size_t most);

/* Reads one character as a document may hold it: a control becomes a space, and what is not a
 * character becomes U+FFFD. Returns 0 at the end. */
uint32_t page_character(const char **cursor);
/* Appends `format`, with each # replaced by the next double: short, and the same in any locale. */
void page_print(Text *text, const char *format, ...);
