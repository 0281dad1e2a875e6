#include "render/views/game_scene.h"

#include <inttypes.h>

#include "sim/position/notation.h"

void scene_put_start(Scene *scene, const Rule *rule, const Position *position) {
    Text text = {0};
    notation_write(&text, position, rule->space->zone_mark, NOTATION_PLAIN);
    settings_put(scene, &OPTION_START, "%s", text_string(&text));
    settings_unset(scene, &OPTION_CARDS);
    text_clear(&text);
}

static bool has_named_start(const Scene *scene) {
    return start_is_named(game_start_kind(scene));
}

void game_describe_rule(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    const Rule *rule = frame->view->game(frame)->rule;
    text_set(&state->note, rule->summary);
    text_set(&state->detail, rule->source);
}

void game_describe_start(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    const Game *game = frame->view->game(frame);
    state->implied = phrase("%s", has_named_start(frame->scene) ? start_name(START_RANDOM)
                                                                : game->rule->default_start);
    text_printf(&state->note, "%s: %s", phrase_of(game->params.cards, "card").text,
                notation_glance(&game->start, game->rule->space->zone_mark, 26).text);
}

void game_describe_cards(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    state->implied = phrase_count(frame->view->game(frame)->params.cards);
}

void game_describe_rule_option(const Game *game, const Option *option, OptionState *state) {
    const Rule *rule = game->rule;
    if (option == rule->space->size_option)
        state->implied = phrase_count(game->params.size);
    if (rule->remark && rule->options && option == rule->options[0])
        text_set(&state->note, rule->remark(&game->params).text);
}

void scene_fit_start(Scene *scene, const Game *game) {
    const Rule *rule = game_rule(scene);
    Position start = {0};
    position_copy(&start, &game->start);
    bool one_row = position_zone_count(&start) == 1 && start.count > 2;
    Params params = space_params(rule->space, scene, game->params.cards, one_row ? &start : NULL);
    space_fit(rule->space, &params, &start);
    scene_put_start(scene, rule, &start);
    position_clear(&start);
}

/* A typed start is kept, as nearly as the new rule or option allows. A named one stays if every
 * rule has it, and otherwise gives way to a random one. */
static void keep_start(const Game *game, Scene *edited) {
    const Rule *rule = game_rule(edited);
    if (game->params.cards > rule->most_cards) {
        settings_unset(edited, &OPTION_START);
        settings_unset(edited, &OPTION_CARDS);
    } else if (has_named_start(edited)) {
        if (!start_is_random(game_start_kind(edited)) && rule->space->fit)
            settings_unset(edited, &OPTION_START);
    } else if (settings_has(edited, &OPTION_START)) {
        scene_fit_start(edited, game);
    }
}

void game_adjust(const Game *game, const Option *changed, Scene *edited) {
    if (changed->effect == EFFECT_RESTART)
        settings_unset(edited, &OPTION_CHOICES);
    if (changed == &OPTION_RULE || changed == game_rule(edited)->space->size_option) {
        keep_start(game, edited);
    } else if (changed == &OPTION_CARDS && !has_named_start(edited)) {
        settings_unset(edited, &OPTION_START);
    } else if (changed == &OPTION_START && !has_named_start(edited)) {
        settings_unset(edited, &OPTION_CARDS);
    } else if (changed == &OPTION_START && !settings_has(edited, &OPTION_CARDS)) {
        settings_put(edited, &OPTION_CARDS, "%" PRIu64, game->params.cards);
    }
}
