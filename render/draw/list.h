/* The display list: all that a view draws, and all that a back end sees. Coordinates are pixels of
 * the picture, and later items cover earlier ones. */
#pragma once

#include <stddef.h>

#include "render/draw/colour.h"
#include "render/draw/fonts.h"
#include "render/draw/formula.h"
#include "render/draw/image.h"
#include "sim/base/text.h"

/* A rounded rectangle at any angle. */
typedef struct {
    Point centre;
    double width, height, radius, angle;
} Tile;

/* Caps and joins are round. `dash` is the length of each dash and each gap; zero is solid. */
typedef struct {
    Colour colour;
    double width, dash;
} Pen;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    double size;
    Colour colour;
    Face face;
    Align align;
} TextStyle;

/* Coverage, a byte a pixel. Only the window's controls use it, so only the painter draws it. */
typedef struct {
    const uint8_t *coverage;
    int width, height, stride;
} Mask;

typedef enum { PATH_MOVE, PATH_LINE, PATH_CURVE, PATH_CLOSE } PathVerb;

typedef struct {
    PathVerb verb;
    Point to, first_control, second_control;
} PathStep;

typedef enum {
    ITEM_TILE,
    ITEM_DISC,
    ITEM_LINE,
    ITEM_FILL,
    ITEM_STROKE,
    ITEM_TEXT,
    ITEM_IMAGE,
    ITEM_MASK,
    ITEM_CLIP,
    ITEM_UNCLIP,
} ItemKind;

typedef struct {
    ItemKind kind;
    Colour colour;
    union {
        Tile tile;
        struct {
            Point centre;
            double radius;
        } disc;
        struct {
            Point from, to;
            double width;
        } line;
        struct {
            size_t first, count; /* in the list's steps */
            double width, dash;  /* of a stroke */
        } path;
        struct {
            Point origin; /* the left end of the baseline */
            double size, width;
            const TypesetFormula *formula; /* or NULL; its reading is then the item's string */
            /* Narrow, so that an item is no larger than a tile needs. */
            uint32_t offset; /* in the list's strings */
            uint8_t face;
            uint8_t align; /* already allowed for in `origin` */
        } text;
        struct {
            const Image *source; /* of the item's colour, only the alpha counts */
            Box box;
        } image;
        struct {
            Mask mask;
            int x, y;
        } mask;
        Box clip;
    };
    uint32_t key; /* the same in two pictures for a shape that moves between them; or 0 */
} Item;

/* What a region stands for, in the terms of the view that drew it. Kind 0 is nothing. */
typedef struct {
    int kind;
    int64_t index, detail;
} Hit;

typedef struct {
    Tile shape;
    Box clip;
    Hit hit;
} Region;

enum { DEEPEST_CLIP = 8 };

typedef struct {
    Fonts *fonts; /* borrowed */
    Item *items;
    size_t count, capacity;
    PathStep *steps;
    size_t step_count, step_capacity, open_path; /* steps from open_path on belong to no item yet */
    Text strings;
    const void **held; /* the images and formulas of the items */
    size_t held_count, held_capacity;
    Region *regions;
    size_t region_count, region_capacity;
    Box clips[DEEPEST_CLIP];
    size_t clip_depth;
} DrawList;

void draw_list_init(DrawList *list, Fonts *fonts);
void draw_list_clear(DrawList *list);
/* Empties the list, keeping its storage. */
void draw_list_reset(DrawList *list);

Tile tile_of(Box box, double radius);

/* The bulk shapes, which the painter draws fastest. A line has round caps. */
void draw_tile(DrawList *list, Tile tile, Colour colour);
void draw_box(DrawList *list, Box box, double radius, Colour colour);
void draw_disc(DrawList *list, Point centre, double radius, Colour colour);
void draw_line(DrawList *list, Point from, Point to, Pen pen);

/* Build a path, then fill it (by non-zero winding) or stroke it; either ends it. */
void path_move(DrawList *list, Point to);
/* Begins the path if none is open. */
void path_line(DrawList *list, Point to);
void path_curve(DrawList *list, Point first_control, Point second_control, Point to);
/* Joined by a line to the open path, if there is one. */
void path_arc(DrawList *list, Point centre, double radius, double from_angle, double to_angle);
void path_close(DrawList *list);
/* These add a closed figure. */
void path_tile(DrawList *list, Tile tile);
void path_circle(DrawList *list, Point centre, double radius);
void draw_fill(DrawList *list, Colour colour);
void draw_stroke(DrawList *list, Pen pen);
void draw_tile_outline(DrawList *list, Tile tile, Pen pen);

/* One line, aligned on `at.x`, with the middle of its capitals at `at.y`. Returns its width. */
double draw_text(DrawList *list, Point at, TextStyle style, const char *text);
double draw_measure(const DrawList *list, TextStyle style, const char *text);
/* An ITEM_TEXT. The list holds the formula until it is reset. */
void draw_formula(DrawList *list, Point baseline_left, double size, Colour colour,
                  const TypesetFormula *formula);
const char *draw_item_text(const DrawList *list, const Item *item);

/* Stretched over `box`. The list holds the image until it is reset. */
void draw_image(DrawList *list, const Image *image, Box box);
/* Adds a copy of an item, and holds any image or formula that it shows. */
void draw_held_item(DrawList *list, Item item);

/* The mask must outlive the painting of the list. */
void draw_mask(DrawList *list, Mask mask, int x, int y, Colour colour);

/* Clips nest. An ITEM_CLIP's box is already cut to the clips around it. */
void draw_clip(DrawList *list, Box box);
void draw_unclip(DrawList *list);
/* Fades every item from index `first` on. */
void draw_fade_from(DrawList *list, size_t first, double opacity);

/* Regions are invisible. The last one added under a point wins. */
void draw_region(DrawList *list, Tile shape, Hit hit);
Hit draw_hit(const DrawList *list, Point point);
