/* Which parts of the picture a frame shows. What a scene leaves unset goes by the game. */
#include "render/views/play/model.h"

#include "sim/position/triangle.h"

Frame play_earlier_frame(const Frame *frame) {
    Frame earlier = *frame;
    earlier.scene = frame->earlier;
    return earlier;
}

Focus play_focus(const Frame *frame) {
    const PlayModel *model = play_model(frame);
    Focus focus = play_offers(frame, &OPTION_FOCUS) ? scene_focus(frame->scene) : (Focus){0};
    if (focus.chase)
        focus = (Focus){model->chase ? model->chase : triangle_side(play_game(frame)->params.cards),
                        2, true};
    return focus;
}

bool play_has_room(const Frame *frame) {
    return !settings_switch(frame->scene, &OPTION_BARE) && !frame->loop &&
           !play_focus(frame).count && !settings_switch(frame->scene, &OPTION_PREDECESSORS);
}

bool play_offers(const Frame *frame, const Option *option) {
    const Rule *rule = play_game(frame)->rule;
    if (option == &OPTION_HOLES || option == &OPTION_OUTLINE)
        return rule->diagonals;
    if (play_model(frame)->round_count > 1)
        return false;
    if (option == &OPTION_PILE_COUNTS || option == &OPTION_HISTORY)
        return true;
    if (option == &OPTION_PREDECESSORS || option == &OPTION_ENDING)
        return rule->kind == RULE_DETERMINISTIC;
    if (option == &OPTION_DIAGONALS &&
        settings_choice(frame->scene, &OPTION_LAYOUT) == LAYOUT_TABLE)
        return false;
    return option == &OPTION_ENERGY ? rule->energy != NULL : rule->diagonals != NULL;
}

bool play_shows(const Frame *frame, const Option *option) {
    if (!play_offers(frame, option))
        return false;
    if (settings_has(frame->scene, option))
        return settings_switch(frame->scene, option);
    bool large = play_game(frame)->params.cards >= LARGE_DECK;
    bool beside = play_has_room(frame);
    if (option == &OPTION_ENDING) {
        int plots = play_shows(frame, &OPTION_ENERGY) + play_shows(frame, &OPTION_DISTANCE) +
                    play_shows(frame, &OPTION_PILE_COUNTS);
        return beside && plots < 2;
    }
    if (option == &OPTION_DIAGONALS)
        return settings_choice(frame->scene, &OPTION_LAYOUT) == LAYOUT_CRADLE && !large;
    if (option == &OPTION_LIMIT_CURVE)
        return large && game_start_kind(frame->scene) == START_RANDOM;
    if (option == &OPTION_HOLES)
        return large || settings_choice(frame->scene, &OPTION_LAYOUT) != LAYOUT_TABLE;
    return (option == &OPTION_OUTLINE && large) || (option == &OPTION_ENERGY && beside) ||
           (option == &OPTION_DISTANCE && large && beside);
}

double play_showing(const Frame *frame, const Option *option) {
    Frame earlier = play_earlier_frame(frame);
    return mix(play_shows(&earlier, option), play_shows(frame, option), ease(frame->blend));
}

Colouring play_colouring(const Frame *frame) {
    if (settings_has(frame->scene, &OPTION_COLOUR))
        return settings_choice(frame->scene, &OPTION_COLOUR);
    bool table = settings_choice(frame->scene, &OPTION_LAYOUT) == LAYOUT_TABLE;
    return table && play_model(frame)->follows_table ? COLOUR_PILE : COLOUR_DIAGONAL;
}
