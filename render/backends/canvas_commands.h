/* A display list as commands for a browser's canvas, which app/web/browser/canvas.js carries out.
 * They are one array of numbers: a command, then its arguments. */
#pragma once

#include "render/backends/page.h"

typedef enum {
    CANVAS_COLOUR,     /* 0xRRGGBB, alpha from 0 to 255: of all that follows */
    CANVAS_TILE,       /* the centre's x and y, width, height, radius, angle */
    CANVAS_DISC,       /* x, y, radius */
    CANVAS_MOVE,       /* x, y. These four build a path, and the next three use it up */
    CANVAS_LINE,       /* x, y */
    CANVAS_CURVE,      /* x and y of two control points, and of the end */
    CANVAS_CLOSE,      /* no arguments */
    CANVAS_FILL,       /* no arguments */
    CANVAS_STROKE,     /* width, dash */
    CANVAS_KEEP_GLYPH, /* its number. The path is at size CANVAS_EM */
    CANVAS_GLYPH,      /* number, x, y, scale */
    CANVAS_IMAGE,      /* number, x, y, width, height. The number is the image's `hash` */
    CANVAS_CLIP,       /* x, y, width, height */
    CANVAS_UNCLIP,     /* no arguments */
} CanvasCommand;

enum { CANVAS_EM = 1000 };

typedef struct CanvasTypeface CanvasTypeface;

/* For one canvas, since a glyph's outline is sent only once. Zeroed, it is empty. */
typedef struct {
    float *numbers;
    size_t count, capacity;
    CanvasTypeface *typefaces;
    size_t typeface_count, typeface_capacity;
    uint32_t glyph_count;
    Colour colour;
    DrawList tidy;
} CanvasCommands;

void canvas_commands_clear(CanvasCommands *commands);
/* Replaces the numbers with those that draw the page, background and all. */
void canvas_commands_write(CanvasCommands *commands, const Page *page);
