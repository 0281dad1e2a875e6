/* Rows of stacks, no stack taller than the one before it or the one behind it. */
#include "sim/base/memory.h"
#include "sim/rules/spaces/multisets.h"
#include "sim/rules/spaces/shapes.h"

static bool check_row(Zone row, Zone behind, size_t number, Error *error) {
    for (size_t i = 0; i < row.count; i++) {
        uint32_t stack = row.piles[i], support = i < behind.count ? behind.piles[i] : 0;
        if (i > 0 && stack > row.piles[i - 1])
            return error_set(
                error, STATUS_BAD_INPUT,
                "the rows of a plane partition never rise, but in row %zu, %u follows %u", number,
                stack, row.piles[i - 1]);
        if (number > 1 && stack > support)
            return error_set(error, STATUS_BAD_INPUT,
                             "the columns of a plane partition never rise, but in column %zu, %u "
                             "in row %zu follows %u",
                             i + 1, stack, number, support);
    }
    return true;
}

static void drop_empty_rows(Position *position) {
    position_sort(position);
    while (position->count > 0 && position->piles[position->count - 1] == ZONE_BREAK)
        position->count--;
}

static bool normalise(const Params *params, Position *position, Error *error) {
    (void)params;
    Zone behind = {0};
    for (size_t first = 0, number = 1; first < position->count; number++) {
        Zone row = {position->piles + first};
        while (first + row.count < position->count && row.piles[row.count] != ZONE_BREAK)
            row.count++;
        if (!check_row(row, behind, number, error))
            return false;
        behind = row;
        first += row.count + 1;
    }
    drop_empty_rows(position);
    return true;
}

/* The piles fill a square, largest first, which keeps every row and column falling. */
static void fit(const Params *params, Position *position) {
    (void)params;
    position_sort(position);
    size_t side = 1;
    while (side * side < position->count)
        side++;
    Position rows = {0};
    for (size_t i = 0; i < position->count; i++) {
        if (i > 0 && i % side == 0)
            position_push(&rows, ZONE_BREAK);
        position_push(&rows, position->piles[i]);
    }
    position_swap(position, &rows);
    position_clear(&rows);
}

/* MacMahon: there are as many plane partitions as multisets with k kinds of part k. */
static uint32_t kinds_of_hook(uint32_t size) {
    return size;
}

static Multisets multisets_of(const Params *params) {
    return (Multisets){(uint32_t)params->cards, (uint32_t)params->cards, kinds_of_hook};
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
} PlaneListing;

/* The last row begins at `row` and the one behind it at `behind`; they are equal in the first. */
static bool extend(PlaneListing *listing, uint32_t cubes, size_t behind, size_t row) {
    Position *position = &listing->position;
    if (cubes == 0)
        return listing->visit(listing->context, position);
    size_t end = position->count, column = end - row;
    uint32_t most = column ? MIN(cubes, position->piles[end - 1]) : cubes;
    if (row > 0)
        most = behind + column + 1 < row ? MIN(most, position->piles[behind + column]) : 0;
    bool going = true;
    for (uint32_t stack = most; going && stack > 0; stack--, position->count = end) {
        position_push(position, stack);
        going = extend(listing, cubes - stack, behind, row);
    }
    if (going && column > 0) {
        position_push(position, ZONE_BREAK);
        going = extend(listing, cubes, row, end + 1);
        position->count = end;
    }
    return going;
}

static bool enumerate(const Params *params, Visit visit, void *context) {
    PlaneListing listing = {visit, context};
    bool going = extend(&listing, (uint32_t)params->cards, 0, 0);
    position_clear(&listing.position);
    return going;
}

/* Pak's bijection, in place, from a square in which cell (i, j) counts parts of size i + j + 1.
 * The square has a border of zeros past its last row and column. */
static void stack_hooks(uint32_t *cells, size_t side) {
    size_t stride = side + 1;
    for (size_t i = side; i-- > 0;) {
        for (size_t j = side; j-- > 0;) {
            uint32_t *cell = &cells[i * stride + j];
            *cell += MAX(cell[1], cell[stride]);
            for (size_t step = MAX(i, j) + 1; step < side; step++) {
                cell += stride + 1;
                uint32_t room = MIN(cell[-1], *(cell - stride));
                if (room == 0)
                    break;
                *cell = room + MAX(cell[1], cell[stride]) - *cell;
            }
        }
    }
}

static bool sample(const Params *params, Random *random, const Progress *progress,
                   Position *position, Error *error) {
    Multiset hooks = {0};
    if (!multisets_sample(multisets_of(params), random, progress, &hooks)) {
        free(hooks.items);
        return error_cancelled(error);
    }
    size_t side = hooks.items[0].size;
    uint32_t *cells = memory_new((uint64_t)(side + 1) * (side + 1), sizeof *cells);
    for (const Parts *parts = hooks.items; parts < hooks.items + hooks.count; parts++)
        cells[parts->kind * (side + 1) + parts->size - 1 - parts->kind] = parts->count;
    stack_hooks(cells, side);
    position->count = 0;
    for (size_t i = 0; i < side * (side + 1); i++)
        position_push(position, i % (side + 1) == side ? ZONE_BREAK : cells[i]);
    drop_empty_rows(position);
    free(cells);
    free(hooks.items);
    return true;
}

const Space SPACE_PLANE_PARTITIONS = {
    .noun = "plane partition",
    .zone_mark = '/',
    .arrangement = ARRANGE_CUBES,
    .ordered = true,
    .normalise = normalise,
    .fit = fit,
    .magnitude = magnitude,
    .count = count,
    .enumerate = enumerate,
    .sample = sample,
};
