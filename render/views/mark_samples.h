/* What the view's picture covers at a few times of a mark's life. The scene's words and marks are
 * no part of it, so the same samples serve while those are being typed. */
#pragma once

#include "render/marks/placement.h"
#include "render/views/step_times.h"

typedef struct {
    uint64_t serial; /* no other samples of its cache have had this one */
    size_t count;
    double times[MOST_MARK_SAMPLES];
    bool passing[MOST_MARK_SAMPLES];
    Occupancy grids[MOST_MARK_SAMPLES];
} LifeSamples;

typedef struct SampleCache SampleCache;

SampleCache *sample_cache_new(void);
void sample_cache_free(SampleCache *cache);
/* Lets go of the model, and of all that was drawn from it. */
void sample_cache_forget(SampleCache *cache, const Model *model);

/* At most so many, and the first is at the start of the life. They last until the next call. */
const LifeSamples *sample_life(SampleCache *cache, const Frame *frame, Span life, size_t most);

/* The frame as it is when the game stands still at this time. */
Frame frame_paused_at(const Frame *frame, double time);
/* Stricter than settings_differ: being set at all counts, and so do a file's contents. */
bool scenes_identical(const Scene *a, const Scene *b);
