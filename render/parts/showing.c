#include "render/parts/showing.h"

#include "render/scene/step.h"

static double easing(const Frame *frame, bool earlier, bool now) {
    return mix(earlier, now, ease(frame->blend));
}

double showing_part(const Frame *frame, Hidden part) {
    return easing(frame, !scene_hides(frame->earlier, part), !scene_hides(frame->scene, part));
}

static bool shows_sentence(const Scene *scene) {
    bool replaced = *settings_text(scene, &OPTION_CAPTION) &&
                    (scene_is_stepped(scene) || settings_switch(scene, &OPTION_MARKUP));
    return !replaced && !scene_hides(scene, HIDE_SENTENCE);
}

double showing_sentence(const Frame *frame) {
    if (settings_switch(frame->scene, &OPTION_BARE))
        return 0;
    return easing(frame, shows_sentence(frame->earlier), shows_sentence(frame->scene));
}

bool frame_hides_answers(const Frame *frame) {
    return scene_hides(frame->scene, HIDE_ANSWERS);
}

bool scene_shares_stage(const Scene *scene) {
    return !settings_switch(scene, &OPTION_BARE) &&
           (*settings_text(scene, &OPTION_TEXT) || *settings_text(scene, &STEP_FULL_TEXT) ||
            *settings_text(scene, &OPTION_IMAGE));
}

double frame_aspect(const Frame *frame) {
    Box box = scene_shares_stage(frame->scene) ? frame->content : frame->stage;
    return box.width / fmax(1, box.height);
}

static bool shows_side_picture(const Scene *scene, const Option *option, bool fits) {
    return scene_shows_side_picture(scene, option) && !scene_hides(scene, HIDE_PLOTS) &&
           (!scene_shares_stage(scene) || (fits && settings_has(scene, option)));
}

double showing_side_picture(const Frame *frame, const Option *option, bool fits) {
    return easing(frame, shows_side_picture(frame->earlier, option, fits),
                  shows_side_picture(frame->scene, option, fits));
}

double side_picture_opacity(double showing) {
    return between(showing, 0.6, 1);
}

bool sentence_is_caption(const Frame *frame) {
    return settings_has(frame->scene, &STEP_ROOM_CAPTION);
}
