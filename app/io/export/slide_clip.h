/* The film of one click: from the end of the click before to its own still, with its narration. */
#pragma once

#include "app/io/export/slides.h"
#include "app/io/film/encoder.h"

typedef struct {
    FrameSchedule schedule; /* it has no frames if the click needs no film */
    size_t transition_frames;
    bool moves;
} SlideClip;

/* Times it, and refuses one that is too long. */
bool slide_clip_plan(SlideClip *plan, Job *job, Encoder *encoder, const Slide *slide);
size_t slide_clip_frames(const SlideClip *plan);
double slide_clip_seconds(const SlideClip *plan);
/* It reports the fraction of this one film that is done. */
bool slide_clip_write(const SlideClip *plan, Job *job, Encoder *encoder, const Slide *slide,
                      const char *path);
