#include "sim/position/diagonals.h"

#include "sim/base/macros.h"
#include "sim/position/necklace.h"
#include "sim/position/triangle.h"

Standing diagonals_standing(const Position *position, uint64_t cards) {
    uint32_t rim = triangle_of(cards).seats;
    Standing standing = {.rim = rim, .full = (uint32_t)position->count, .above = cards};
    for (uint32_t i = 0; i < position->count; i++) {
        uint32_t pile = position->piles[i];
        standing.top = MAX(standing.top, i + pile);
        standing.full = MIN(standing.full, i + pile);
    }
    standing.below = triangular(rim - 1);
    for (uint32_t i = 0; i < MIN(rim, position->count); i++) {
        uint32_t pile = position->piles[i], room = rim - i;
        standing.above -= MIN(pile, room);
        standing.below -= MIN(pile, room - 1);
    }
    return standing;
}

size_t diagonals_run_end(const Position *position, size_t first) {
    uint32_t pile = position->piles[first];
    size_t last = first, leap = 1;
    for (; position_pile(position, last + leap) == pile; leap *= 2)
        last += leap;
    while (leap /= 2)
        last += position_pile(position, last + leap) == pile ? leap : 0;
    return last + 1;
}

uint64_t diagonals_energy(const Position *position) {
    uint64_t doubled = 0;
    /* Finding the runs pays only where there are far more piles than heights for them to have. */
    if (position->count / 8 <= position_pile(position, 0)) {
        for (uint64_t i = 0, odd = 1; i < position->count; i++, odd += 2)
            doubled += position->piles[i] * (odd + position->piles[i]);
        return doubled / 2;
    }
    for (size_t first = 0, end = 0; first < position->count; first = end) {
        uint64_t pile = position->piles[first];
        end = diagonals_run_end(position, first);
        doubled += (end - first) * pile * (first + end + pile);
    }
    return doubled / 2;
}

uint64_t diagonals_period(const Position *position) {
    Necklace necklace = {0};
    uint64_t period = necklace_of(position, &necklace) ? necklace_period(&necklace) : 0;
    necklace_clear(&necklace);
    return period;
}

bool diagonals_seat_is_taken(const Position *position, uint32_t diagonal, uint32_t seat) {
    return position_pile(position, seat) >= diagonal - seat;
}

/* The hole in seat a comes to seat 0 after d - a moves, when seat 1 of the outer wheel has what is
 * now in its seat a + 2. Each further turn of the inner wheel brings the seat after that. */
Meeting diagonals_meeting(const Position *position, uint32_t diagonal) {
    uint64_t inner = diagonal, outer = inner + 1, next_card = 0;
    Meeting first = {0};
    for (uint64_t seat = 2 * outer; seat >= 2; seat--) {
        if (diagonals_seat_is_taken(position, diagonal + 1, (uint32_t)(seat % outer)))
            next_card = seat;
        uint64_t hole = seat - 2;
        if (!next_card || hole >= inner ||
            diagonals_seat_is_taken(position, diagonal, (uint32_t)hole))
            continue;
        uint64_t moves = inner - hole + (next_card - seat) * inner;
        if (!first.moves || moves < first.moves)
            first = (Meeting){moves, (uint32_t)hole, (uint32_t)(next_card % outer)};
    }
    return first;
}
