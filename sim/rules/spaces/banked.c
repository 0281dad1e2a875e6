/* A partition into piles of at most `params->size` cards (--life), and a bank of fewer than
 * that. */
#include "sim/base/memory.h"
#include "sim/base/remedy.h"
#include "sim/base/text.h"
#include "sim/rules/spaces/multisets.h"
#include "sim/rules/spaces/shapes.h"

const Option OPTION_LIFE = {
    .name = "life",
    .label = "Full pile",
    .help = "The size of the piles that the bank buys; no pile is larger.",
    .kind = VALUE_WHOLE,
    .fallback = "4",
    .least = 1,
    .most = MOST_VARIANT_CARDS,
};

static uint32_t read_life(const Settings *settings, const Position *typed) {
    (void)typed;
    return (uint32_t)settings_whole(settings, &OPTION_LIFE);
}

static bool offer_life(Error *error, uint32_t life) {
    return error_offer(error, phrase("Make a full pile %u", life).text, &OPTION_LIFE, "%u", life);
}

static bool normalise(const Params *params, Position *position, Error *error) {
    uint32_t bank = 0;
    if (!shapes_split_aside(position, "bank", &bank, error))
        return false;
    position_sort(position);
    uint32_t tallest = position_tallest(position);
    if (tallest > params->size) {
        error_set(error, STATUS_BAD_INPUT, "a pile of %u is larger than the life, which is %u",
                  tallest, params->size);
        return offer_life(error, MAX(tallest, bank + 1));
    }
    if (bank >= params->size) {
        error_set(
            error, STATUS_BAD_INPUT,
            "a bank of %u would have bought a pile: it must hold fewer than the life, which is %u",
            bank, params->size);
        return offer_life(error, bank + 1);
    }
    shapes_put_aside(position, bank);
    return true;
}

/* A pile that is too large is cut into full piles and what is left. */
static void fit(const Params *params, Position *position) {
    size_t piles = position->count;
    for (size_t i = 0; i < piles; i++)
        for (; position->piles[i] > params->size; position->piles[i] -= params->size)
            position_push(position, params->size);
}

/* The bank and the full piles together can hold any number of cards, in just one way, so they count
 * as a second kind of part of size 1. */
static uint32_t two_kinds_of_ones(uint32_t size) {
    return size == 1 ? 2 : 1;
}

static uint32_t one_kind(uint32_t size) {
    (void)size;
    return 1;
}

static Multisets multisets_of(const Params *params) {
    return (Multisets){(uint32_t)params->cards, MAX(params->size - 1, 1),
                       params->size > 1 ? two_kinds_of_ones : one_kind};
}

static double magnitude(const Params *params) {
    return multisets_magnitude(multisets_of(params));
}

static void count(const Params *params, mpz_t result) {
    multisets_count(multisets_of(params), result);
}

typedef struct {
    Visit visit;
    void *context;
    Position position;
    uint32_t bank;
} BankedListing;

static bool visit_with_bank(void *context, const Position *row) {
    (void)row;
    BankedListing *listing = context;
    shapes_put_aside(&listing->position, listing->bank);
    return listing->visit(listing->context, &listing->position);
}

static bool enumerate(const Params *params, Visit visit, void *context) {
    BankedListing listing = {visit, context};
    bool going = true;
    for (; going && listing.bank < params->size && listing.bank <= params->cards; listing.bank++)
        going = shapes_each_partition(&listing.position, (uint32_t)params->cards - listing.bank,
                                      params->size, visit_with_bank, &listing);
    position_clear(&listing.position);
    return going;
}

static bool sample(const Params *params, Random *random, const Progress *progress,
                   Position *position, Error *error) {
    Multiset multiset = {0};
    bool drawn = multisets_sample(multisets_of(params), random, progress, &multiset);
    uint32_t bank = 0;
    position->count = 0;
    for (size_t i = 0; drawn && i < multiset.count; i++) {
        Parts parts = multiset.items[i];
        if (parts.size == 1 && parts.kind == 0) {
            bank = parts.count % params->size;
            parts = (Parts){.size = params->size, .count = parts.count / params->size};
        }
        for (; parts.count > 0; parts.count--)
            position_push(position, parts.size);
    }
    free(multiset.items);
    position_sort(position);
    shapes_put_aside(position, bank);
    return drawn || error_cancelled(error);
}

const Space SPACE_BANKED = {
    .noun = "position",
    .zone_mark = '|',
    .arrangement = ARRANGE_BANK,
    .size_option = &OPTION_LIFE,
    .read_size = read_life,
    .normalise = normalise,
    .fit = fit,
    .magnitude = magnitude,
    .count = count,
    .enumerate = enumerate,
    .sample = sample,
};
