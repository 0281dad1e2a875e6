/* A stretch of film that is drawn from one source: a step, with the change from the one before; or
 * a recording. */
#pragma once

#include "app/io/film/frame_schedule.h"
#include "app/io/film/video_spec.h"
#include "app/io/recording/recording.h"
#include "render/backends/damage.h"
#include "render/backends/painter.h"

typedef struct Clip Clip;

struct Clip {
    BuiltScene built;
    FrameSchedule schedule;
    const Clip *before; /* which is still built; needed only if there is a transition */
    size_t transition_frames;
    const Recording *recording; /* if set, `schedule` is in seconds, and has no hold or loop */
    bool pointer;
};

/* All that a frame of a clip depends on: equal keys give equal pixels. */
typedef struct {
    double time;
    double arrived; /* how far the transition has gone */
} FrameKey;

/* From `from` up to, but not including, `to`. */
typedef struct {
    size_t from, to;
} FrameRange;

/* One thread's tools for painting frames. */
typedef struct {
    const VideoSpec *spec;
    DrawKit *kit;
    Painter *painter;
    DrawList list;
    Canvas canvas;
    Damage damage; /* what the last painting changed */
} FrameRenderer;

void frame_renderer_init(FrameRenderer *renderer, const VideoSpec *spec);
void frame_renderer_clear(FrameRenderer *renderer);

size_t clip_frames(const Clip *clip);
/* The step as it begins, and as it ends. */
Frame clip_first_frame(const Clip *clip, DrawKit *kit, Size size);
Frame clip_last_frame(const Clip *clip, DrawKit *kit, Size size);
/* The step in one of the clip's frames, without its transition. */
Frame clip_frame(const Clip *clip, DrawKit *kit, size_t frame, Size size);
FrameKey clip_frame_key(const Clip *clip, size_t frame);
/* The first of the frames that may not look like the one before it; or `frames.to`. */
size_t clip_rest_end(const Clip *clip, FrameRange frames);
void clip_paint(const Clip *clip, FrameKey key, FrameRenderer *renderer);
