#include "render/views/play/history.h"

#include "sim/base/memory.h"
#include "sim/position/triangle.h"

enum { MOST_COLUMNS = 96, MOST_ROWS = 20000, ROWS_OF_A_LONG_GAME = 96, MOST_PILES_READ = 20000000 };

void history_clear(History *history) {
    free(history->cells);
    *history = (History){0};
}

static void record_row(const Game *game, const Position *position, size_t piles, size_t columns,
                       int16_t *cells) {
    int64_t side = game->rule->diagonals ? triangle_side(game->params.cards) : 0;
    for (size_t pile = 0; pile < piles; pile++) {
        uint32_t height = position_pile(position, pile);
        int64_t value = (height == ZONE_BREAK ? 0 : height) - MAX(side - (int64_t)pile, 0);
        int16_t *cell = &cells[pile * columns / piles];
        if (llabs(value) > abs(*cell))
            *cell = (int16_t)CLAMP(value, -INT16_MAX, INT16_MAX);
    }
}

bool history_record(History *history, const Trace *trace, const Progress *progress) {
    const Game *game = trace->game;
    uint64_t turn = triangle_of(game->params.cards).seats;
    size_t piles = trace->most_piles;
    if (game->rule->diagonals)
        piles = (size_t)turn + 1;
    history->stride = 1;
    if (trace->moves >= MOST_ROWS || trace->moves * piles > MOST_PILES_READ) {
        /* A stride of whole turns of the rim keeps the pattern lined up from row to row. */
        uint64_t unit = game->rule->diagonals ? turn : 1;
        history->stride = unit * (trace->moves / ROWS_OF_A_LONG_GAME / unit + 1);
    }
    history->rows = (size_t)(trace->moves / history->stride) + 1;
    history->columns = MIN(piles, MOST_COLUMNS);
    history->cells = memory_new(history->rows * history->columns, sizeof *history->cells);
    TraceCursor cursor = {0};
    bool going = true;
    for (size_t row = 0; going && row < history->rows; row++) {
        record_row(game, trace_seek(trace, row * history->stride, &cursor), piles, history->columns,
                   history->cells + row * history->columns);
        going =
            progress_report(progress, "Drawing the history", (double)row / (double)history->rows);
    }
    trace_cursor_clear(&cursor);
    return going;
}

int history_height(const History *history, const Game *game, size_t column, int cell) {
    uint64_t piles = triangle_of(game->params.cards).seats + 1;
    int64_t step =
        (int64_t)triangle_side(game->params.cards) - (int64_t)(column * piles / history->columns);
    return (int)CLAMP(cell + MAX(step, 0), 0, INT16_MAX);
}
