/* Where the parts of the Cycles view lie, and how far its ring has turned. */
#pragma once

#include "render/views/cycles/model.h"

/* Where a tail joins the ring: at its lower left. */
#define TAIL_ENTRY (0.78 * M_PI)

/* How many of the tail's positions show at once. */
enum { TAIL_SLOTS = 3 };

typedef struct {
    Box gallery; /* has no width if it is hidden */
    Box tail;    /* has no width if the game starts on its cycle */
    Box footer;  /* one line, under the ring */
    double gallery_opacity, ring_opacity;
    double closed_opacity; /* of what stays hidden until the game has gone once round */

    /* The ring's diagrams sit in squares of side `cell`, `spacing` radians apart. Each move carries
     * every one of them clockwise to the next place, while its cards play that move. */
    Point centre;
    double radius, cell, spacing;
    double entry;           /* the angle at which the game arrives */
    uint32_t shown, behind; /* how many diagrams; how many of them come before the game's own */
    double necklace_radius;

    /* Moves made since the arrival, less whole periods; 0 before it. */
    uint64_t turns;
    double fraction;
} CyclesLayout;

CyclesLayout cycles_layout(const Frame *frame);
/* How much shows of the position after so many moves: where answers are hidden, nothing until the
 * game reaches it. */
double cycles_showing_move(const Frame *frame, uint64_t move);

/* Of the diagram that is `ahead` moves on from the game's own. */
double cycles_angle(const CyclesLayout *layout, double ahead);
Box cycles_cell(const CyclesLayout *layout, double ahead);
