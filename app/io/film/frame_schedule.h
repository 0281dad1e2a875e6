/* The timing of one scene's film: how many frames it has, and which moment each shows. */
#pragma once

#include "render/views/stage.h"

typedef struct {
    size_t frames;
    double rate;
    double from, to; /* in moves; a step may run backward */
    double hold;     /* seconds before it moves */
    bool loop;
} FrameSchedule;

/* What a step's length depends on, besides the step. Zeroed, it stands alone. */
typedef struct {
    const Scene *before;  /* the step before, whose words have been read; or NULL */
    double least_seconds; /* for its narration */
    bool has_subtitles;   /* so its notes need time to be read */
} StepContext;

/* Refuses a loop that cannot be seamless, and a film past an hour. */
bool frame_schedule_plan(FrameSchedule *schedule, DrawKit *kit, const BuiltScene *built,
                         StepContext context, double rate, Error *error);
double frame_schedule_time(const FrameSchedule *schedule, const BuiltScene *built, size_t frame);
/* The frame at a time that frame_schedule_time gave. */
Frame frame_schedule_frame(const FrameSchedule *schedule, DrawKit *kit, const BuiltScene *built,
                           double time, double width, double height);

/* ⌈seconds · rate⌉, allowing for rounding error in a product such as 0.1 · 30. */
size_t film_frames_in(double seconds, double rate);
/* `scene` is the one that a remedy would change; NULL for a film of several. */
bool film_check_length(double seconds, const Scene *scene, Error *error);
