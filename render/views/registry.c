#include "render/views/view.h"

static const View *const VIEWS[] = {
    &VIEW_PLAY, &VIEW_CYCLES, &VIEW_GRAPH, &VIEW_DEPTHS, &VIEW_DICE, &VIEW_TRICKS, &VIEW_TEXT, NULL,
};

const View *view_at(size_t index) {
    return VIEWS[index];
}

static Choice view_choice(size_t index) {
    const View *view = view_at(index);
    return view ? (Choice){view->name, view->label} : (Choice){0};
}

const Option OPTION_VIEW = {
    .name = "view",
    .label = "View",
    .help = "What the stage shows; play, unless a die, a target or a trick is given.",
    .kind = VALUE_CHOICE,
    .widget = WIDGET_NONE,
    .choice_at = view_choice,
};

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
