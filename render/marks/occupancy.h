/* A coarse grid over the stage, of how much it would matter to cover each cell. */
#pragma once

#include "render/marks/polyline.h"
#include "render/scene/frame.h"

enum {
    WEIGHT_FAINT = 8, /* a grid line or a backdrop, which a label may lie on */
    WEIGHT_SHAPE = 64,
    WEIGHT_TEXT = 255,
};

typedef struct {
    Box stage;
    double cell;
    int columns, rows;
    uint8_t *weights;
} Occupancy;

void occupancy_init(Occupancy *grid, const Frame *frame);
void occupancy_clear(Occupancy *grid);

/* A cell keeps the greatest weight that it is given. */
void occupancy_add_box(Occupancy *grid, Box box, uint8_t weight);
/* Of the same stage. */
void occupancy_add_grid(Occupancy *grid, const Occupancy *other);
void occupancy_add_list(Occupancy *grid, const DrawList *list, Colour background);

uint64_t occupancy_hash(const Occupancy *grid, uint64_t seed);

/* Whether it touches nothing heavier than WEIGHT_FAINT. */
bool occupancy_is_free(const Occupancy *grid, Box box);
/* Mean weights, where a shape counts 1. */
double occupancy_of_box(const Occupancy *grid, Box box);
double occupancy_of_line(const Occupancy *grid, Point from, Point to);
