#include "render/views/view.h"

static const View *const VIEWS[] = {
    &VIEW_PLAY, &VIEW_CYCLES, &VIEW_GRAPH, &VIEW_DEPTHS, &VIEW_DICE, &VIEW_TRICKS, NULL,
};

const View *view_at(size_t index) {
    return VIEWS[index];
}

size_t scene_view_index(const Scene *scene) {
    for (size_t i = 0; VIEWS[i] && !settings_has(scene, &OPTION_VIEW); i++)
        for (const Option *const *option = VIEWS[i]->implied_by; option && *option; option++)
            if (settings_has(scene, *option))
                return i;
    return (size_t)settings_choice(scene, &OPTION_VIEW);
}

const View *scene_view(const Scene *scene) {
    return VIEWS[scene_view_index(scene)];
}
