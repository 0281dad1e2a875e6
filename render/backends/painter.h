/* Turns a display list into pixels: the same ones for the window, a PNG and a film. */
#pragma once

#include "render/backends/raster/canvas.h"
#include "render/draw/list.h"

/* Holds caches, which change speed and never pixels. One Painter serves one thread at a time. */
typedef struct Painter Painter;

Painter *painter_new(void);
/* Uses none of the instructions that are chosen at run time, and paints the same pixels. */
Painter *painter_new_portable(void);
void painter_free(Painter *painter);

/* The part of `canvas` under `box`, to whole pixels. */
Canvas canvas_part(Canvas canvas, Box box);
/* Replaces every pixel. */
void canvas_fill(Canvas canvas, Colour colour);
/* Copies a canvas to one of its size, which this thread will not read soon. */
void canvas_send(Canvas to, Canvas from);

/* Paints over what the canvas holds. Clips are rounded to whole pixels. */
void painter_paint(Painter *painter, const DrawList *list, Canvas canvas);
/* The same on only the pixels under `box`. */
void painter_paint_part(Painter *painter, const DrawList *list, Canvas canvas, Box box);
/* canvas_fill, and then each of those. */
void painter_repaint(Painter *painter, const DrawList *list, Canvas canvas, Colour background);
void painter_repaint_part(Painter *painter, const DrawList *list, Canvas canvas, Colour background,
                          Box box);

/* Whether it may, for this item. cairo's rounding depends on where a part's edge cuts a path; all
 * other items get the same pixels in any part. */
bool painter_uses_cairo(const Item *item);
