#include "sim/rules/variants/take_table.h"
#include "sim/rules/variants/taking.h"

/* σ(h), for every h from 0 to the number of cards. */
static bool read_params(Params *params, const Settings *settings, Error *error) {
    uint32_t *take = params_new_own(params, memory_count((params->cards + 1) * sizeof *take));
    return take_table_fill(settings_text(settings, &OPTION_TAKE), take, params->cards, error) ||
           error_blame(error, &OPTION_TAKE);
}

static uint32_t offer(const Params *params, uint32_t pile) {
    const uint32_t *take = params->own;
    return take[pile];
}

static bool step(const Turn *turn, const Position *position, Position *next, Error *error) {
    (void)error;
    taking_step(offer, turn->params, position, next);
    return true;
}

static void explain(const Turn *turn, const Position *position, MoveStyle style, Move *move) {
    taking_explain(offer, turn->params, position, style, move);
}

static Phrase remark(const Params *params) {
    const uint32_t *take = params->own;
    if (take[1] != 1)
        return phrase("σ is not well-behaved: σ(1) is 0.");
    for (uint32_t h = 2; h <= params->cards; h++)
        if (take[h] < take[h - 1] || take[h] > take[h - 1] + 1)
            return phrase("σ is not well-behaved: %s falls at h = %s.",
                          take[h] < take[h - 1] ? "σ(h)" : "h − σ(h)", phrase_count(h).text);
    return phrase("σ is well-behaved up to h = %s: there is at most one fixed point, and it is "
                  "convex.",
                  phrase_count(params->cards).text);
}

const Rule RULE_SIGMA = {
    .name = "sigma",
    .label = "Your own rule (σ)",
    .summary = "Take σ(h) cards from each pile of h; they form one new pile.",
    .source = "Olson 2016; Eriksson, Jonsson and Sjöstrand, arXiv:1703.07099",
    .default_start = "12, 12, 12, 12",
    .space = &SPACE_PARTITIONS,
    .options = (const Option *const[]){&OPTION_TAKE, NULL},
    .most_cards = MOST_VARIANT_CARDS,
    .read_params = read_params,
    .step = step,
    .explain = explain,
    .remark = remark,
};
