#include "sim/base/remedy.h"
#include "sim/base/text.h"
#include "sim/rules/spaces/shapes.h"

enum { USUAL_SEATS = 6 };

const Option OPTION_SEATS = {
    .name = "seats",
    .label = "Seats",
    .help = "The seats round the table: if absent, as many as a typed start has, or else 6.",
    .kind = VALUE_WHOLE,
    .least = 1,
    .most = MOST_VARIANT_CARDS,
};

static uint32_t read_seats(const Settings *settings, const Position *typed) {
    if (settings_has(settings, &OPTION_SEATS))
        return (uint32_t)settings_whole(settings, &OPTION_SEATS);
    return typed ? (uint32_t)CLAMP(typed->count, 1, MOST_VARIANT_CARDS) : USUAL_SEATS;
}

static bool normalise(const Params *params, Position *position, Error *error) {
    if (!shapes_check_one_zone(position, "table", error))
        return false;
    if (position->count > params->size) {
        error_set(error, STATUS_BAD_INPUT, "there are %s but only %s",
                  phrase_of(position->count, "hand").text, phrase_of(params->size, "seat").text);
        return error_offer(error, "Add seats", &OPTION_SEATS, "%zu", position->count);
    }
    while (position->count < params->size)
        position_push(position, 0);
    return true;
}

/* Piles past the last seat go on round the table. */
static void fit(const Params *params, Position *position) {
    for (; position->count > params->size; position->count--)
        position->piles[(position->count - 1) % params->size] +=
            position->piles[position->count - 1];
}

static double magnitude(const Params *params) {
    return shapes_boxes_magnitude(params->cards, params->size);
}

static void count(const Params *params, mpz_t result) {
    integer_set_binomial(result, params->cards + params->size - 1, params->cards);
}

static bool enumerate(const Params *params, Visit visit, void *context) {
    return shapes_each_boxing((uint32_t)params->cards, params->size, visit, context);
}

static bool sample(const Params *params, Random *random, const Progress *progress,
                   Position *position, Error *error) {
    (void)progress, (void)error;
    shapes_sample_boxing(params->cards, params->size, random, position);
    return true;
}

const Space SPACE_SEATS = {
    .noun = "position",
    .zone_mark = '|',
    .arrangement = ARRANGE_RING,
    .ordered = true,
    .size_option = &OPTION_SEATS,
    .read_size = read_seats,
    .normalise = normalise,
    .fit = fit,
    .magnitude = magnitude,
    .count = count,
    .enumerate = enumerate,
    .sample = sample,
};
