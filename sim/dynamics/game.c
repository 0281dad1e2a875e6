#include "sim/dynamics/game.h"

#include "sim/base/memory.h"
#include "sim/base/remedy.h"
#include "sim/dynamics/starts.h"
#include "sim/position/notation.h"

static bool check_cards(const Rule *rule, uint64_t cards, Error *error) {
    if (cards == 0)
        return error_set(error, STATUS_BAD_INPUT, "a start needs at least one card");
    if (cards <= rule->most_cards)
        return true;
    return error_set(error, STATUS_PAST_LIMIT,
                     "%s cards are past the limit: the %s rule plays at most %s",
                     phrase_count(cards).text, rule->name, phrase_count(rule->most_cards).text);
}

static bool refuse_disagreement(uint64_t typed, uint64_t asked, Error *error) {
    error_set(error, STATUS_BAD_INPUT, "the start has %s, not %s", phrase_of(typed, "card").text,
              phrase_count(asked).text);
    error_offer_unset(error, phrase("Use its %s", phrase_of(typed, "card").text).text,
                      &OPTION_CARDS);
    return error_blame(error, &OPTION_CARDS);
}

static bool read_params(Game *game, const Settings *settings, uint64_t cards, const Position *typed,
                        Error *error) {
    return check_cards(game->rule, cards, error) &&
           params_read(&game->params, game->rule, settings, cards, typed, error);
}

static bool lay_typed_start(Game *game, const Settings *settings, Error *error) {
    if (!start_read_piles(settings_text(settings, &OPTION_START), &game->start, error))
        return false;
    uint64_t cards = position_cards(&game->start);
    uint64_t asked = (uint64_t)settings_whole(settings, &OPTION_CARDS);
    if (asked && asked != cards)
        return refuse_disagreement(cards, asked, error);
    Position written = {0};
    if (typed_order_suits(game->rule->space, &game->start))
        position_copy(&written, &game->start);
    bool laid = read_params(game, settings, cards, &game->start, error) &&
                game->rule->space->normalise(&game->params, &game->start, error);
    typed_order_init(&game->typed, &written, &game->start);
    position_clear(&written);
    return laid;
}

static bool lay_default_start(Game *game, const Settings *settings, Error *error) {
    if (!notation_read(game->rule->default_start, &game->start, error) ||
        !read_params(game, settings, position_cards(&game->start), NULL, error))
        return false;
    space_fit(game->rule->space, &game->params, &game->start);
    return true;
}

static bool lay_named_start(Game *game, const Settings *settings, StartKind kind,
                            const Progress *progress, Error *error) {
    if (!settings_has(settings, &OPTION_CARDS)) {
        error_set(error, STATUS_BAD_INPUT,
                  "the start “%s” needs a number of cards, as in --cards 45", start_name(kind));
        return error_offer(error, "Use 45 cards", &OPTION_CARDS, "45");
    }
    if (!read_params(game, settings, (uint64_t)settings_whole(settings, &OPTION_CARDS), NULL,
                     error))
        return error_blame(error, &OPTION_CARDS);
    return start_lay_out(kind, game, progress, error);
}

static bool lay_start(Game *game, const Settings *settings, const Progress *progress,
                      Error *error) {
    StartKind kind = game_start_kind(settings);
    if (start_is_named(kind))
        return lay_named_start(game, settings, kind, progress, error);
    return (kind == START_TYPED ? lay_typed_start : lay_default_start)(game, settings, error);
}

static bool read_choices(Game *game, Error *error) {
    const MoveSet *move_set = game->rule->move_set;
    return !move_set ||
           choices_read(move_set, settings_text(&game->settings, &OPTION_CHOICES), &game->choices,
                        error) ||
           error_blame(error, &OPTION_CHOICES);
}

static void destroy(void *object) {
    Game *game = object;
    params_clear(&game->params);
    position_clear(&game->start);
    typed_order_clear(&game->typed);
    free(game->choices.items);
    settings_clear(&game->settings);
    free(game);
}

Game *game_new(const Settings *settings, const Progress *progress, Error *error) {
    return game_new_under(game_rule(settings), settings, progress, error);
}

Game *game_new_under(const Rule *rule, const Settings *settings, const Progress *progress,
                     Error *error) {
    Game *game = memory_new(1, sizeof *game);
    shared_init(&game->shared, destroy);
    game->rule = rule;
    game->seed = (uint64_t)settings_whole(settings, &OPTION_SEED);
    settings_copy(&game->settings, settings);
    if (read_choices(game, error) && lay_start(game, settings, progress, error) &&
        (!rule->move_set ||
         choices_check(rule->move_set, game->choices, &game->start, progress, error)))
        return game;
    error_blame(error, &OPTION_START);
    shared_release(game);
    return NULL;
}

bool game_deck_fits(const Settings *settings, TableLimit limit, Error *error) {
    const Rule *rule = game_rule(settings);
    uint64_t cards = (uint64_t)settings_whole(settings, &OPTION_CARDS);
    if (game_start_kind(settings) == START_TYPED || cards == 0 || cards > rule->most_cards)
        return true;
    Params params = {0};
    bool fits = !params_read(&params, rule, settings, cards, NULL, &(Error){0}) ||
                table_fits(rule, &params, limit, error);
    params_clear(&params);
    return fits;
}

static bool same_values(const Settings *a, const Settings *b, const Option *const *options) {
    for (; options && *options; options++)
        if (option_is_built(*options) && !settings_agree(a, b, *options))
            return false;
    return true;
}

bool game_matches(const Game *game, const Settings *settings) {
    static const Option *const deciding[] = {&OPTION_START, &OPTION_CARDS, &OPTION_SEED, NULL};
    return game->rule == game_rule(settings) && same_values(&game->settings, settings, deciding) &&
           same_values(&game->settings, settings, game->rule->options);
}

bool game_same_moves(const Game *a, const Game *b) {
    return a->rule == b->rule && params_equal(&a->params, &b->params);
}

static Turn turn_of(const Game *game, RuleState *state, uint64_t move) {
    uint32_t choice = move < game->choices.count ? game->choices.items[move] : 0;
    return (Turn){&game->params, game->seed, move, choice, rule_state(state, game->rule)};
}

bool game_step(const Game *game, RuleState *state, const Position *position, uint64_t move,
               Position *next, Error *error) {
    Turn turn = turn_of(game, state, move);
    return game->rule->step(&turn, position, next, error);
}

void game_replay(const Game *game, RuleState *state, const Position *position, uint64_t move,
                 Position *next) {
    Error ignored;
    /* Past the limit of a census, a picture may show a move that was never tried. */
    if (!game_step(game, state, position, move, next, &ignored))
        position_copy(next, position);
}

void game_explain(const Game *game, RuleState *state, const Position *position, uint64_t move,
                  MoveStyle style, Move *explained) {
    Turn turn = turn_of(game, state, move);
    game->rule->explain(&turn, position, style, explained);
    if (game_keeps_typed_order(game, move, style))
        typed_order_apply(&game->typed, explained);
}

void game_lay_out(const Game *game, const Position *position, uint64_t move, MoveStyle style,
                  Move *cards) {
    move_begin(cards, position);
    if (game_keeps_typed_order(game, move, style))
        typed_order_apply(&game->typed, cards);
}

bool game_keeps_typed_order(const Game *game, uint64_t move, MoveStyle style) {
    return move == 0 && style == STYLE_TABLE && game->typed.piles.count > 0;
}

size_t game_bytes(const Game *game) {
    return game->start.capacity * sizeof(uint32_t) + game->params.own_size;
}
