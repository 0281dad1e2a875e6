#include "sim/impartial/value_grid.h"

#include "sim/base/memory.h"
#include "sim/impartial/solver.h"

static const char ACTIVITY[] = "Finding the values";

static void allocate(ValueGrid *grid, uint32_t columns, uint32_t rows) {
    size_t cells = (size_t)columns * rows;
    *grid = (ValueGrid){columns, rows, memory_new(cells, sizeof *grid->values)};
    for (size_t i = 0; i < cells; i++)
        grid->values[i] = NO_VALUE;
}

static void put(ValueGrid *grid, uint32_t column, uint32_t row, uint32_t value) {
    size_t index = (size_t)row * grid->columns + column;
    grid->values[index] = value;
    grid->hash = ((grid->hash ^ grid->hash >> 29 ^ value) + (uint64_t)index * MOST_GRID_CELLS) *
                 0x9e3779b97f4a7c15;
    grid->most = MAX(grid->most, value);
    grid->losing += value == 0;
}

void value_grid_clear(ValueGrid *grid) {
    free(grid->values);
    *grid = (ValueGrid){0};
}

void slice_position(const Position *through, uint32_t first, uint32_t second, Position *position) {
    position_set(position, (uint32_t[]){first, second}, 2);
    for (size_t i = 2; i < through->count; i++)
        position_push(position, through->piles[i]);
}

bool value_grid_of_slice(ValueGrid *grid, const Solver *solver, const Position *through,
                         uint32_t side, const Progress *progress, Error *error) {
    allocate(grid, side, side);
    Position position = {0};
    slice_position(through, 0, 0, &position);
    /* In a sum the fixed piles count only once, however many they are. */
    bool is_sum = solver->game->is_sum;
    uint32_t fixed = is_sum ? solver_value(solver, &position) : 0, y = 0;
    position.count = is_sum ? 2 : position.count;
    for (; y < side && progress_report(progress, ACTIVITY, (double)y / side); y++) {
        for (uint32_t x = 0; x < side; x++) {
            position.piles[0] = x;
            position.piles[1] = y;
            put(grid, x, y, fixed ^ solver_value(solver, &position));
        }
    }
    position_clear(&position);
    return y == side || error_cancelled(error);
}

void diagram_position(const ImpartialGame *game, const Position *diagram, uint32_t column,
                      uint32_t row, Position *position) {
    position->count = 0;
    for (size_t i = 0; i < diagram->count; i++) {
        uint32_t length = diagram->piles[i];
        if (game->form == MOVE_BITES)
            position_push(position, i < row ? length : MIN(length, column));
        else if (i >= row && length > column)
            position_push(position, length - column);
    }
    position_drop_empty(position);
}

/* A cell's two options are the cells below it and to its right. Asking the solver for each would
 * cost a whole diagram a cell. */
static uint32_t value_after_strips(const ValueGrid *grid, uint32_t column, uint32_t row) {
    uint32_t below = value_grid_at(grid, column, row + 1);
    uint32_t beside = value_grid_at(grid, column + 1, row);
    /* Past the rim lies the empty diagram, whose value is 0. */
    uint32_t value = below == NO_VALUE || beside == NO_VALUE;
    while (value == below || value == beside)
        value++;
    return value;
}

bool value_grid_of_diagram(ValueGrid *grid, const Solver *solver, const Position *diagram,
                           const Progress *progress, Error *error) {
    uint32_t columns = position_pile(diagram, 0), rows = (uint32_t)diagram->count;
    if ((uint64_t)columns * rows > MOST_GRID_CELLS)
        return error_set(error, STATUS_PAST_LIMIT,
                         "a diagram of %s by %s is too large to colour: the limit is a box of %s",
                         phrase_of(rows, "row").text, phrase_of(columns, "column").text,
                         phrase_of(MOST_GRID_CELLS, "cell").text);
    allocate(grid, columns, rows);
    Position left = {0};
    uint32_t done = 0;
    for (; done < rows && progress_report(progress, ACTIVITY, (double)done / rows); done++) {
        uint32_t row = rows - 1 - done;
        for (uint32_t column = diagram->piles[row]; column-- > 0;) {
            if (solver->game->form == MOVE_STRIPS) {
                put(grid, column, row, value_after_strips(grid, column, row));
            } else if (column > 0 || row > 0) {
                diagram_position(solver->game, diagram, column, row, &left);
                put(grid, column, row, solver_value(solver, &left));
            }
        }
    }
    position_clear(&left);
    return done == rows || error_cancelled(error);
}
