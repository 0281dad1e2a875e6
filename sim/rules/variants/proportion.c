#include "sim/rules/variants/taking.h"

static bool read_params(Params *params, const Settings *settings, Error *error) {
    (void)error;
    taking_set_params(params, (TakingParams){.q = settings_fraction(settings, &OPTION_Q)});
    return true;
}

static bool step(const Turn *turn, const Position *position, Position *next, Error *error) {
    (void)error;
    taking_step(taking_proportion, turn->params, position, next);
    return true;
}

static void explain(const Turn *turn, const Position *position, MoveStyle style, Move *move) {
    taking_explain(taking_proportion, turn->params, position, style, move);
}

static LimitShape limit_shape(const Params *params) {
    return limit_shape_of(params->cards, 1, fraction_real(taking_params(params)->q));
}

/* As it would be written on a blackboard: 5.4, 90,000 or 2.56×10⁻⁶. */
static Phrase figure(double value) {
    if (value >= 1000)
        return phrase_count((uint64_t)(value + 0.5));
    if (value >= 0.001)
        return phrase("%.4g", value);
    uint64_t places = 0;
    for (; value < 0.9995; places++)
        value *= 10;
    return phrase("%.3g×10⁻%s", value, phrase_superscript(places).text);
}

static Phrase remark(const Params *params) {
    LimitShape shape = limit_shape(params);
    return phrase("With nq² = %s the limit shape is %s.", figure(shape.crowding).text,
                  regime_phrase(shape.regime));
}

const Rule RULE_PROPORTION = {
    .name = "proportion",
    .label = "A proportion",
    .summary = "Take the proportion q of each pile, rounded up; these cards form one new pile.",
    .source = "Eriksson, Jonsson and Sjöstrand, arXiv:1703.07099",
    .default_start = "15, 15, 15, 15",
    .space = &SPACE_PARTITIONS,
    .options = (const Option *const[]){&OPTION_Q, NULL},
    .most_cards = MOST_VARIANT_CARDS,
    .read_params = read_params,
    .step = step,
    .explain = explain,
    .limit_shape = limit_shape,
    .remark = remark,
};
