/* The film of one click: from the end of the click before to its own still, with its narration. */
#pragma once

#include "app/io/export/slides.h"
#include "app/io/film/pipeline.h"

typedef struct {
    FrameSchedule schedule; /* it has no frames if the click needs no film */
    size_t transition_frames;
    bool moves;
} SlideClip;

/* What the clips of one file share. */
typedef struct {
    Job *job;
    VideoSpec spec;
    Text encoders;      /* which the spec borrows */
    Pipeline *pipeline; /* made when it is first needed */
} ClipWriter;

/* Fails if this ffmpeg cannot make them, or there is none. Always end with clip_writer_clear. */
bool clip_writer_open(ClipWriter *writer, Job *job, const VideoSpec *spec, Error *error);
void clip_writer_clear(ClipWriter *writer);

/* Times it, and refuses one that is too long. */
bool slide_clip_plan(SlideClip *plan, const ClipWriter *writer, const Slide *slide);
size_t slide_clip_frames(const SlideClip *plan);
double slide_clip_seconds(const SlideClip *plan);
/* It reports the fraction of this one film that is done. */
bool slide_clip_write(const SlideClip *plan, ClipWriter *writer, const Slide *slide,
                      const char *path);
