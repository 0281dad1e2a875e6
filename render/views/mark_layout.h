/* The places of a scene's marks. They are chosen in order, each from pictures of the stage at a few
 * times of its own life, so neither the time nor a later mark can move one. */
#pragma once

#include "render/views/mark_samples.h"

/* Zeroed, it has no marks. */
typedef struct {
    MarkList marks; /* each referent has its `since` */
    MarkPlace *places;
} MarkLayout;

/* It keeps the marks that it placed last, so that typing one label places only that and those after
 * it. That changes speed, never places. */
typedef struct MarkPlacer MarkPlacer;

/* Borrows the cache. */
MarkPlacer *mark_placer_new(SampleCache *samples);
void mark_placer_free(MarkPlacer *placer);

void mark_layout_init(MarkLayout *layout, MarkPlacer *placer, const Frame *frame);
void mark_layout_clear(MarkLayout *layout);

/* Reads the marks of the frame's scene, and gives each referent its `since`. */
void frame_read_marks(const Frame *frame, MarkList *marks);
/* Fails as the view's `locate` does. */
bool frame_locate(const Frame *frame, const Referent *referent, Footprint *footprint, Error *error);
/* It does not show if the thing is not there. */
TargetShape frame_mark_shape(const Frame *frame, const SceneMark *mark);
