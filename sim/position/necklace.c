#include "sim/position/necklace.h"

#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/number.h"

static void resize(Necklace *necklace, uint32_t seats) {
    necklace->beads = memory_resize(necklace->beads, seats, sizeof(bool));
    necklace->seats = seats;
}

void necklace_clear(Necklace *necklace) {
    free(necklace->beads);
    *necklace = (Necklace){0};
}

void necklace_copy(Necklace *necklace, const Necklace *source) {
    resize(necklace, source->seats);
    memcpy(necklace->beads, source->beads, source->seats * sizeof(bool));
}

bool necklace_of(const Position *position, Necklace *necklace) {
    uint64_t cards = position_cards(position);
    if (position_energy(position) != triangle_least_energy(cards))
        return false;
    resize(necklace, triangle_of(cards).seats);
    for (uint32_t seat = 0; seat < necklace->seats; seat++)
        necklace->beads[seat] =
            seat < position->count && position->piles[seat] + seat == necklace->seats;
    return true;
}

void necklace_position(const Necklace *necklace, uint64_t moves, Position *position) {
    uint32_t seats = necklace->seats, back = seats - (uint32_t)(moves % seats);
    position->count = 0;
    for (uint32_t seat = 0; seat < seats; seat++) {
        uint32_t pile = seats - 1 - seat + necklace->beads[(seat + back) % seats];
        if (pile)
            position_push(position, pile);
    }
}

uint32_t necklace_period(const Necklace *necklace) {
    uint32_t seats = necklace->seats, period = 1;
    while (seats % period != 0 ||
           memcmp(necklace->beads, necklace->beads + period, (seats - period) * sizeof(bool)) != 0)
        period++;
    return period;
}

/* Compares the rotations from two candidate seats. At a mismatch the lesser candidate is ruled out,
 * together with the seats that it had matched. */
uint32_t necklace_moves_to_greatest(const Necklace *necklace) {
    uint32_t seats = necklace->seats, candidates[2] = {0, 1}, matched = 0;
    while (candidates[0] < seats && candidates[1] < seats && matched < seats) {
        bool first = necklace->beads[(candidates[0] + matched) % seats];
        bool second = necklace->beads[(candidates[1] + matched) % seats];
        matched++;
        if (first == second)
            continue;
        candidates[first] += matched;
        candidates[1] += candidates[0] == candidates[1];
        matched = 0;
    }
    return (seats - MIN(candidates[0], candidates[1])) % necklace_period(necklace);
}

static uint32_t totient(uint32_t number) {
    uint32_t coprime = 0;
    for (uint32_t i = 1; i <= number; i++)
        coprime += number_gcd(i, number) == 1;
    return coprime;
}

void necklace_count(uint64_t cards, mpz_t count) {
    Triangle triangle = triangle_of(cards);
    mpz_t ways;
    mpz_init(ways);
    mpz_set_u64(count, 0);
    for (uint32_t d = 1; d <= triangle.spare; d++) {
        if (triangle.seats % d != 0 || triangle.spare % d != 0)
            continue;
        integer_set_binomial(ways, triangle.seats / d, triangle.spare / d);
        mpz_addmul_u64(count, ways, totient(d));
    }
    mpz_divexact_u64(count, count, triangle.seats);
    mpz_clear(ways);
}

void necklace_first(Triangle triangle, Necklace *necklace) {
    resize(necklace, triangle.seats);
    for (uint32_t seat = 0; seat < triangle.seats; seat++)
        necklace->beads[seat] = seat < triangle.spare;
}

/* Lifts the last bead that has room to move right, with all after it, and returns its seat; or 0 if
 * there is none. The last seat does not count as room: a greatest rotation ends in an empty
 * seat. */
static uint32_t lift_beads(Necklace *necklace, uint32_t *in_hand) {
    for (uint32_t seat = necklace->seats - 1; seat > 0; seat--) {
        if (!necklace->beads[seat])
            continue;
        necklace->beads[seat] = false;
        if (++*in_hand + seat + 1 < necklace->seats)
            return seat;
    }
    return 0;
}

/* The method of Fredricksen, Kessler and Maiorana with the number of beads fixed: the greatest way
 * to go on from a prefix is to repeat it, for as long as there are beads. */
bool necklace_next(Necklace *necklace) {
    bool *beads = necklace->beads;
    uint32_t in_hand = 0;
    for (uint32_t lifted; (lifted = lift_beads(necklace, &in_hand)) > 0;) {
        uint32_t period = lifted + 1;
        for (uint32_t seat = period; seat < necklace->seats; seat++) {
            beads[seat] = beads[seat - period] && in_hand > 0;
            in_hand -= beads[seat];
            if (beads[seat] != beads[seat - period])
                period = seat + 1;
        }
        if (in_hand == 0 && necklace->seats % period == 0)
            return true;
    }
    return false;
}
