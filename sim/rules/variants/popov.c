#include "sim/rules/variants/taking.h"

static bool read_params(Params *params, const Settings *settings, Error *error) {
    (void)error;
    taking_set_params(params, (TakingParams){.p = settings_fraction(settings, &OPTION_P)});
    return true;
}

static uint32_t one_card(const Params *params, uint32_t pile) {
    (void)params, (void)pile;
    return 1;
}

static bool step(const Turn *turn, const Position *position, Position *next, Error *error) {
    (void)error;
    taking_random_step(one_card, turn, position, next);
    return true;
}

static void explain(const Turn *turn, const Position *position, MoveStyle style, Move *move) {
    taking_random_explain(one_card, turn, position, style, move);
}

static bool outcomes(const Params *params, const Position *position, VisitOutcome visit,
                     void *context) {
    return taking_outcomes(one_card, params, position, visit, context);
}

static LimitShape limit_shape(const Params *params) {
    return limit_shape_of(params->cards, fraction_real(taking_params(params)->p), 0);
}

const Rule RULE_POPOV = {
    .name = "popov",
    .label = "Popov’s random solitaire",
    .summary = "Each pile gives a card with probability p; these cards form a new pile.",
    .source = "Popov, arXiv:math/0401385. The triangle’s slope is derived here, and checked by "
              "simulation",
    .default_start = "10, 10, 10, 10, 10, 10, 10, 10, 10, 10",
    .kind = RULE_RANDOM,
    .space = &SPACE_PARTITIONS,
    .options = (const Option *const[]){&OPTION_P, NULL},
    .most_cards = MOST_VARIANT_CARDS,
    .read_params = read_params,
    .step = step,
    .explain = explain,
    .outcomes = outcomes,
    .limit_shape = limit_shape,
};
