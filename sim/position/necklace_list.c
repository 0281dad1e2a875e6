#include "sim/position/necklace_list.h"

#include <assert.h>

#include "sim/base/macros.h"
#include "sim/base/memory.h"

/* A row costs about as many steps as there are seats. */
enum { ROWS_BETWEEN_MARKS = 128, MOST_STEPS = 30000000 };

void necklace_list_clear(NecklaceList *necklace_list) {
    for (size_t i = 0; i < necklace_list->mark_count; i++)
        necklace_clear(&necklace_list->marks[i]);
    free(necklace_list->marks);
    necklace_clear(&necklace_list->unit);
    *necklace_list = (NecklaceList){0};
}

uint64_t necklace_list_rows(uint64_t cards) {
    uint64_t most = MOST_STEPS / triangle_of(cards).seats;
    mpz_t count;
    mpz_init(count);
    necklace_count(cards, count);
    uint64_t rows = mpz_cmp_u64(count, most) > 0 ? most : mpz_get_u64(count);
    mpz_clear(count);
    return rows;
}

/* The first unit of more than `seats` seats that can be repeated to fill the necklace. */
static void begin_longer_unit(Triangle whole, uint32_t seats, Necklace *unit) {
    do
        seats++;
    while (whole.seats % seats != 0 || whole.spare % (whole.seats / seats) != 0);
    necklace_first((Triangle){seats, whole.spare / (whole.seats / seats)}, unit);
}

static void advance(NecklaceOrder ordering, Necklace *unit) {
    Triangle whole = triangle_of(ordering.cards);
    do {
        if (!necklace_next(unit)) {
            assert(unit->seats < whole.seats);
            begin_longer_unit(whole, unit->seats, unit);
        }
    } while (ordering.by_period && necklace_period(unit) < unit->seats);
}

static void leave_mark(NecklaceList *necklace_list) {
    if (necklace_list->row != (uint64_t)necklace_list->mark_count * ROWS_BETWEEN_MARKS)
        return;
    Necklace mark = {0};
    necklace_copy(&mark, &necklace_list->unit);
    APPEND(necklace_list->marks, necklace_list->mark_count, necklace_list->mark_capacity) = mark;
}

void necklace_list_get(NecklaceList *necklace_list, NecklaceOrder ordering, uint64_t row,
                       Necklace *necklace) {
    Triangle whole = triangle_of(ordering.cards);
    if (ordering.cards != necklace_list->ordering.cards ||
        ordering.by_period != necklace_list->ordering.by_period) {
        necklace_list_clear(necklace_list);
        necklace_list->ordering = ordering;
        begin_longer_unit(whole, ordering.by_period ? 0 : whole.seats - 1, &necklace_list->unit);
        leave_mark(necklace_list);
    }
    size_t mark = (size_t)MIN(row / ROWS_BETWEEN_MARKS, necklace_list->mark_count - 1);
    if (row < necklace_list->row || (uint64_t)mark * ROWS_BETWEEN_MARKS > necklace_list->row) {
        necklace_copy(&necklace_list->unit, &necklace_list->marks[mark]);
        necklace_list->row = (uint64_t)mark * ROWS_BETWEEN_MARKS;
    }
    while (necklace_list->row < row) {
        advance(ordering, &necklace_list->unit);
        necklace_list->row++;
        leave_mark(necklace_list);
    }
    necklace_first(whole, necklace);
    for (uint32_t seat = 0; seat < whole.seats; seat++)
        necklace->beads[seat] = necklace_list->unit.beads[seat % necklace_list->unit.seats];
}
