#include "sim/dynamics/starts.h"

#include "sim/base/remedy.h"
#include "sim/base/text.h"
#include "sim/census/census.h"
#include "sim/position/triangle.h"

/* The moves use the random streams from 0 up. */
static const uint64_t START_STREAM = UINT64_MAX;

static bool offer_random_start(Error *error) {
    return error_offer(error, "Start at random", &OPTION_START, "%s", start_name(START_RANDOM));
}

/* A start that is named for its shape is refused where the rule has no such position. */
static bool keep_shape(Game *game, Error *error) {
    if (game->rule->space->normalise(&game->params, &game->start, error))
        return true;
    error_prefix(error, "this rule has no such start: ");
    return offer_random_start(error);
}

static bool lay_random(Game *game, const Progress *progress, Error *error) {
    Random random = random_start(game->seed, START_STREAM);
    return game->rule->space->sample(&game->params, &random, progress, &game->start, error);
}

static bool lay_worst(Game *game, const Progress *progress, Error *error) {
    const Rule *rule = game->rule;
    Error unknown = {0}, no_census = {0};
    if (rule->deepest && rule->deepest(&game->params, &game->start, &unknown))
        return true;
    if (census_fits(rule, &game->params, &no_census))
        return census_deepest(rule, &game->params, progress, &game->start, error);
    if (rule->deepest) {
        *error = unknown;
        return false;
    }
    error_set(error, no_census.status, "the worst start is found by a census, and %s",
              no_census.message);
    return offer_random_start(error);
}

static bool lay_pile(Game *game, const Progress *progress, Error *error) {
    (void)progress;
    if (game->params.cards > TALLEST_PILE)
        return error_set(error, STATUS_PAST_LIMIT, "one pile can hold at most %s cards",
                         phrase_count(TALLEST_PILE).text);
    position_push(&game->start, (uint32_t)game->params.cards);
    return keep_shape(game, error);
}

static bool lay_ones(Game *game, const Progress *progress, Error *error) {
    (void)progress;
    if (game->params.cards > MOST_PILES)
        return error_set(error, STATUS_PAST_LIMIT, "there can be at most %s piles",
                         phrase_count(MOST_PILES).text);
    while (game->start.count < game->params.cards)
        position_push(&game->start, 1);
    return keep_shape(game, error);
}

/* Between a half and one and a half times as many cuts as the staircase has piles, each at a
 * uniform place in the deck. */
static bool lay_deal(Game *game, const Progress *progress, Error *error) {
    (void)progress, (void)error;
    Random random = random_start(game->seed, START_STREAM);
    uint32_t cards = (uint32_t)game->params.cards, side = triangle_side(cards);
    Position cuts = {0};
    position_push(&cuts, cards);
    for (uint64_t left = side / 2 + random_below(&random, side + 1); left > 0; left--)
        position_push(&cuts, (uint32_t)random_below(&random, cards));
    position_sort(&cuts);
    position_push(&cuts, 0);
    for (size_t i = 1; i < cuts.count; i++)
        if (cuts.piles[i] < cuts.piles[i - 1])
            position_push(&game->start, cuts.piles[i - 1] - cuts.piles[i]);
    position_clear(&cuts);
    space_fit(game->rule->space, &game->params, &game->start);
    return true;
}

static bool lay_staircase(Game *game, const Progress *progress, Error *error) {
    (void)progress;
    triangle_staircase(game->params.cards, &game->start);
    return keep_shape(game, error);
}

bool start_lay_out(StartKind kind, Game *game, const Progress *progress, Error *error) {
    static bool (*const lay_out[])(Game *, const Progress *, Error *) = {
        [START_RANDOM] = lay_random, [START_WORST] = lay_worst, [START_PILE] = lay_pile,
        [START_DEAL] = lay_deal,     [START_ONES] = lay_ones,   [START_STAIRCASE] = lay_staircase,
    };
    return lay_out[kind](game, progress, error);
}
