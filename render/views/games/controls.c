#include "render/views/games/controls.h"

#include <inttypes.h>

#include "render/parts/showing.h"
#include "render/views/games/draft.h"
#include "render/views/games/model.h"
#include "sim/position/notation.h"
#include "sim/rules/game_options.h"

static bool shows_pattern(Situation situation, const Option *option) {
    (void)option;
    return settings_switch(situation.settings, &OPTION_PATTERN);
}

static bool shows_cards(Situation situation, const Option *option) {
    return !shows_pattern(situation, option);
}

static const Condition WHEN_PATTERN = {shows_pattern, "to the pattern"},
                       WHEN_CARDS = {shows_cards, "without --pattern"};

static const Position *start_of(const Frame *frame) {
    return &games_model(frame)->match.plies[0].after;
}

static void describe_game(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    const Solver *solver = games_model(frame)->match.solver;
    text_printf(&state->note, "%s.", solver->game->summary);
    if (solver->inferred)
        text_printf(&state->detail, "Inferred: %s.", solver->inferred);
}

static void describe_start(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    bool is_named = start_is_named(game_start_kind(frame->scene));
    state->omits_suggestions = true;
    state->implied = phrase("%s", is_named ? start_name(START_RANDOM)
                                           : impartial_game(frame->scene)->usual_start);
    if (is_named)
        text_set(&state->note, notation_brief(start_of(frame), '|', 32).text);
}

static void describe_cards(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    state->implied = phrase_count(position_cards(start_of(frame)));
}

const OptionRow GAMES_OPTIONS[] = {
    {&OPTION_GAME, .describe = describe_game},
    {&OPTION_CUTS},
    {&OPTION_VECTORS},
    {&OPTION_START, .describe = describe_start},
    {&OPTION_CARDS, .describe = describe_cards},
    {&OPTION_SEED},
    {&OPTION_PLAY_AS},
    {&OPTION_PLAYED},
    {&OPTION_DRAFT, &WHEN_CARDS, .unlisted = true},
    {&OPTION_PATTERN},
    {&OPTION_WHY, &WHEN_CARDS},
    {&OPTION_UP_TO, &WHEN_PATTERN, value_pattern_describe_reach},
    {0},
};

void games_forget_moves(Scene *scene) {
    settings_unset(scene, &OPTION_PLAYED);
    settings_unset(scene, &OPTION_DRAFT);
}

void games_adjust(const Frame *frame, const Option *changed, Scene *edited) {
    bool is_named = start_is_named(game_start_kind(edited));
    if (changed->effect == EFFECT_RESTART)
        games_forget_moves(edited);
    else if (option_is_built(changed))
        settings_unset(edited, &OPTION_DRAFT);
    if (changed == &OPTION_GAME) {
        settings_unset(edited, &OPTION_START);
        settings_unset(edited, &OPTION_CARDS);
        settings_unset(edited, &OPTION_UP_TO);
    } else if (changed == &OPTION_CARDS && !is_named) {
        settings_unset(edited, &OPTION_START);
    } else if (changed == &OPTION_START && (!is_named || !settings_has(edited, changed))) {
        settings_unset(edited, &OPTION_CARDS);
    } else if (changed == &OPTION_START && !settings_has(edited, &OPTION_CARDS)) {
        settings_put(edited, &OPTION_CARDS, "%" PRIu64, MAX(1, position_cards(start_of(frame))));
    } else if (changed == &OPTION_PLAY_AS) {
        /* The new players take over from the position shown, or failing that from the last move
         * listed. */
        const GamesModel *model = games_model(frame);
        size_t kept = model->pattern ? model->match.listed : (size_t)ceil(frame->time);
        match_put_moves(&model->match, kept, NULL, edited, &(Error){0});
    }
}
