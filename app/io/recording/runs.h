/* A recording as a series of the scenes that were on the stage, for its chapters and subtitles. */
#pragma once

#include "app/io/recording/recording.h"
#include "render/scene/output.h"

/* Which scene of the lecture the states that follow show, from 1; 0 if there is no lecture. */
void recording_set_scene_number(Recording *recording, size_t number);

/* Zeroed, it is before the first. */
typedef struct {
    Span seconds;
    size_t scene_number;
    const Scene *scene; /* as the run begins */
    size_t end;         /* the state after it */
} RecordedRun;

/* Goes on to the next run of states that have one scene number and the same values of `options`,
 * which end in NULL. False after the last. */
bool recording_next_run(const Recording *recording, const Option *const *options, RecordedRun *run);
