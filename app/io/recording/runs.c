#include "app/io/recording/runs.h"

#include "app/io/recording/states.h"

void recording_set_scene_number(Recording *recording, size_t number) {
    recording->scene_number = number;
}

static const Scene *scene_of_state(const Recording *recording, size_t index) {
    return &recording->scenes[recording->states[index].scene].built.scene;
}

static bool goes_on(const Recording *recording, const Option *const *options, size_t index) {
    const RecordedState *state = &recording->states[index];
    const Scene *before = scene_of_state(recording, index - 1);
    const Scene *after = scene_of_state(recording, index);
    for (; *options && before != after; options++)
        if (!settings_agree(before, after, *options))
            return false;
    return state->scene_number == state[-1].scene_number;
}

bool recording_next_run(const Recording *recording, const Option *const *options,
                        RecordedRun *run) {
    size_t first = run->end, end = first + 1;
    if (first >= recording->count)
        return false;
    while (end < recording->count && goes_on(recording, options, end))
        end++;
    const RecordedState *states = recording->states;
    *run = (RecordedRun){{states[first].seconds, states[MIN(end, recording->count - 1)].seconds},
                         (size_t)states[first].scene_number,
                         scene_of_state(recording, first),
                         end};
    return true;
}
