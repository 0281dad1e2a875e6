#pragma once

#include "render/draw/list.h"

/* A filled arrowhead of this length, pointing along `angle`. */
void draw_arrowhead(DrawList *list, Point tip, double angle, double length, Colour colour);
/* A straight arrow, whose head suits the pen. */
void draw_arrow(DrawList *list, Point from, Point to, Pen pen);
