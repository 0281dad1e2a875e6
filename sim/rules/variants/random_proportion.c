#include "sim/rules/variants/taking.h"

static bool read_params(Params *params, const Settings *settings, Error *error) {
    (void)error;
    taking_set_params(params, (TakingParams){settings_fraction(settings, &OPTION_P),
                                             settings_fraction(settings, &OPTION_Q)});
    return true;
}

static bool step(const Turn *turn, const Position *position, Position *next, Error *error) {
    (void)error;
    taking_random_step(taking_proportion, turn, position, next);
    return true;
}

static void explain(const Turn *turn, const Position *position, MoveStyle style, Move *move) {
    taking_random_explain(taking_proportion, turn, position, style, move);
}

static bool outcomes(const Params *params, const Position *position, VisitOutcome visit,
                     void *context) {
    return taking_outcomes(taking_proportion, params, position, visit, context);
}

static LimitShape limit_shape(const Params *params) {
    return limit_shape_of(params->cards, fraction_real(taking_params(params)->p),
                          fraction_real(taking_params(params)->q));
}

static Phrase remark(const Params *params) {
    LimitShape shape = limit_shape(params);
    return phrase("With npq² = %.4g the mean shape is near %s.", shape.crowding,
                  regime_phrase(shape.regime));
}

const Rule RULE_RANDOM_PROPORTION = {
    .name = "random-proportion",
    .label = "A random proportion",
    .summary = "The proportion q of each pile is on offer, and each such card goes to the new pile "
               "with probability p.",
    .source = "Eriksson, Jonsson and Sjöstrand, arXiv:1703.07102, for the exponential limit; the "
              "outline short of that limit is derived here, and checked by simulation",
    .default_start = "12, 12, 12, 12, 12, 12, 12, 12, 12, 12",
    .kind = RULE_RANDOM,
    .space = &SPACE_PARTITIONS,
    .options = (const Option *const[]){&OPTION_P, &OPTION_Q, NULL},
    .most_cards = MOST_VARIANT_CARDS,
    .read_params = read_params,
    .step = step,
    .explain = explain,
    .outcomes = outcomes,
    .limit_shape = limit_shape,
    .remark = remark,
};
