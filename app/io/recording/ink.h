/* The pen strokes of a recording. Each point is kept once, with a link to the one before it, so
 * that a state needs only its last. Points are numbered from 1, and 0 is no ink. */
#pragma once

#include <jansson.h>

#include "render/marks/annotations.h"

typedef struct {
    InkPoint point;
    size_t before;
    size_t count; /* of the points up to this one */
} RecordedInkPoint;

/* Zeroed, it is empty. */
typedef struct {
    RecordedInkPoint *points;
    size_t count, capacity;
} RecordedInk;

void recorded_ink_clear(RecordedInk *ink);
/* Returns the last point of these strokes, which share what they can with those up to `last`. */
size_t recorded_ink_add(RecordedInk *ink, size_t last, const InkPoint *points, size_t count);
/* The caller frees them. */
InkPoint *recorded_ink_points(const RecordedInk *ink, size_t last, size_t *count);

/* In a file, ink is given as a change: how many points stay, and then each new one as [x, y], or
 * [x, y, true] if it begins a stroke. */
json_t *recorded_ink_write(const RecordedInk *ink, size_t last_before, size_t last);
bool recorded_ink_read(RecordedInk *ink, json_t *change, size_t *last);
