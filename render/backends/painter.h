/* Turns a display list into pixels: the same ones for the window, a PNG and a film. */
#pragma once

#include "render/backends/raster/canvas.h"
#include "render/draw/list.h"
#include "sim/base/progress.h"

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

/* Paints over what the canvas holds. Clips are rounded to whole pixels. */
void painter_paint(Painter *painter, const DrawList *list, Canvas canvas);
/* canvas_fill and then painter_paint, on only the pixels under `box`. */
void painter_repaint_part(Painter *painter, const DrawList *list, Canvas canvas, Colour background,
                          Box box);
/* The same on every pixel, in bands of rows shared among the threads of `progress`. */
void painter_repaint(Painter *painter, const DrawList *list, Canvas canvas, Colour background,
                     const Progress *progress);
