/* Two partitions, either of which may be empty. */
#include "sim/base/memory.h"
#include "sim/rules/spaces/multisets.h"
#include "sim/rules/spaces/shapes.h"

static bool normalise(const Params *params, Position *position, Error *error) {
    (void)params;
    size_t zones = position_zone_count(position);
    if (zones > 2)
        return error_set(error, STATUS_BAD_INPUT,
                         "these are %zu hands, and this rule has two, as in 4,2,1|3", zones);
    if (zones == 1)
        position_push(position, ZONE_BREAK);
    position_sort(position);
    return true;
}

static uint32_t one_kind_a_hand(uint32_t size) {
    (void)size;
    return 2;
}

static Multisets multisets_of(const Params *params) {
    return (Multisets){(uint32_t)params->cards, (uint32_t)params->cards, one_kind_a_hand};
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
    uint32_t second; /* the cards in that hand */
} HandListing;

static bool list_second_hands(void *context, const Position *first) {
    (void)first;
    HandListing *listing = context;
    position_push(&listing->position, ZONE_BREAK);
    return shapes_each_partition(&listing->position, listing->second, listing->second,
                                 listing->visit, listing->context);
}

static bool enumerate(const Params *params, Visit visit, void *context) {
    HandListing listing = {visit, context};
    bool going = true;
    for (; going && listing.second <= params->cards; listing.second++) {
        uint32_t first = (uint32_t)params->cards - listing.second;
        going = shapes_each_partition(&listing.position, first, first, list_second_hands, &listing);
    }
    position_clear(&listing.position);
    return going;
}

static void push_hand(const Multiset *multiset, uint32_t hand, Position *position) {
    for (const Parts *parts = multiset->items; parts < multiset->items + multiset->count; parts++)
        for (uint32_t i = 0; parts->kind == hand && i < parts->count; i++)
            position_push(position, parts->size);
}

static bool sample(const Params *params, Random *random, const Progress *progress,
                   Position *position, Error *error) {
    Multiset multiset = {0};
    bool drawn = multisets_sample(multisets_of(params), random, progress, &multiset);
    position->count = 0;
    if (drawn) {
        push_hand(&multiset, 0, position);
        position_push(position, ZONE_BREAK);
        push_hand(&multiset, 1, position);
    }
    free(multiset.items);
    return drawn || error_cancelled(error);
}

const Space SPACE_HANDS = {
    .noun = "position",
    .zone_mark = '|',
    .arrangement = ARRANGE_HANDS,
    .normalise = normalise,
    .magnitude = magnitude,
    .count = count,
    .enumerate = enumerate,
    .sample = sample,
};
