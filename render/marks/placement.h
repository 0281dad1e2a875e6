/* Chooses where a mark's label goes, so that it is clear at every one of several times. */
#pragma once

#include "render/marks/occupancy.h"
#include "render/marks/pose.h"

enum { MOST_MARK_SAMPLES = 12 };

/* The stage at one time of a mark's life. */
typedef struct {
    const Occupancy *grid;
    const TargetShape *shape; /* which shows */
    bool passing;             /* in mid-move, when a card may go behind a label */
} MarkSample;

/* Whether the place depends on what else is on the stage. */
bool mark_needs_room(const SceneMark *mark);

/* The first two samples are the ends of its life. With none, or for a mark that needs no room, the
 * grids are not read. `live` is as wide as the values are likely to be. */
MarkPlace mark_place(const Frame *frame, const SceneMark *mark, const MarkSample *samples,
                     size_t count, const LiveValues *live);
