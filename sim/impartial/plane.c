/* The plane of a two-pile game, and its tile. A tile is guessed from a window of values and then
 * proved: only one function obeys the mex rule everywhere, and a tiling has few cells to check. */
#include "sim/base/memory.h"
#include "sim/base/remedy.h"
#include "sim/impartial/options.h"
#include "sim/impartial/periods.h"
#include "sim/impartial/repeat.h"
#include "sim/impartial/transfer_table.h"

enum {
    NARROWEST_WINDOW = 40,
    WIDEST_SQUARE = 1000,
    MOST_STRIP_CELLS = 1 << 24,
    LINES_BETWEEN_REPORTS = 1 << 12,
};

typedef struct {
    uint32_t size[2];
    uint8_t *values; /* at x * size[1] + y */
} ValueWindow;

static uint8_t *window_cell(const ValueWindow *window, uint32_t x, uint32_t y) {
    return &window->values[(size_t)x * window->size[1] + y];
}

static void window_resize(ValueWindow *window, uint32_t width, uint32_t height) {
    *window = (ValueWindow){{width, height}, memory_resize(window->values, width, height)};
}

/* Of the whole columns, for x, or the whole rows. Two that hash alike can only spoil the guess. */
static SequenceRepeat guess_repeat(const ValueWindow *window, int axis) {
    uint32_t *hashes = memory_new(window->size[axis], sizeof *hashes);
    for (uint32_t x = 0; x < window->size[0]; x++) {
        for (uint32_t y = 0; y < window->size[1]; y++) {
            uint32_t *hash = &hashes[axis ? y : x];
            *hash = (*hash + *window_cell(window, x, y) + 1) * 0x9e3779b1;
            *hash ^= *hash >> 15;
        }
    }
    SequenceRepeat repeat = repeat_find(hashes, window->size[axis]);
    free(hashes);
    return repeat;
}

static uint32_t fold(SequenceRepeat repeat, uint32_t place) {
    return place < repeat.from + repeat.period
               ? place
               : repeat.from + (place - repeat.from) % repeat.period;
}

static uint8_t tiled_value(const ValueWindow *window, const SequenceRepeat tile[2], uint32_t x,
                           uint32_t y) {
    return *window_cell(window, fold(tile[0], x), fold(tile[1], y));
}

static uint8_t tiled_mex(const VectorSet *vectors, const ValueWindow *window,
                         const SequenceRepeat tile[2], uint32_t x, uint32_t y) {
    uint32_t reached = 0;
    for (uint32_t i = 0; i < vectors->count; i++) {
        int32_t to_x = (int32_t)x + vectors->items[i].x, to_y = (int32_t)y + vectors->items[i].y;
        if (to_x >= 0 && to_y >= 0)
            reached |= 1U << tiled_value(window, tile, (uint32_t)to_x, (uint32_t)to_y);
    }
    return mex_of_bits(reached);
}

/* Further out, a cell and its options are those of a cell one period nearer. */
static bool tiling_obeys_rule(const VectorSet *vectors, const ValueWindow *window,
                              const SequenceRepeat tile[2]) {
    MoveVector back = {0};
    for (uint32_t i = 0; i < vectors->count; i++)
        back = (MoveVector){MAX(back.x, -vectors->items[i].x), MAX(back.y, -vectors->items[i].y)};
    for (uint32_t x = 0; x < tile[0].from + tile[0].period + (uint32_t)back.x; x++)
        for (uint32_t y = 0; y < tile[1].from + tile[1].period + (uint32_t)back.y; y++)
            if (tiled_value(window, tile, x, y) != tiled_mex(vectors, window, tile, x, y))
                return false;
    return true;
}

static bool tile_is_proved(const VectorSet *vectors, const ValueWindow *window,
                           const SequenceRepeat tile[2]) {
    return tile[0].period && tile[1].period && tiling_obeys_rule(vectors, window, tile);
}

/* If one move is (0, −b), and the others all lower x and none lowers y, every column has the period
 * 2b from its foot. Returns that, or 0. */
static uint32_t column_period(const VectorSet *vectors) {
    uint32_t period = 0;
    for (uint32_t i = 0; i < vectors->count; i++) {
        MoveVector move = vectors->items[i];
        if (move.x == 0 && !period)
            period = 2 * (uint32_t)-move.y;
        else if (move.x >= 0 || move.y < 0)
            return 0;
    }
    return period;
}

/* Its height is a period of every column. */
static void fill_strip_column(const VectorSet *vectors, ValueWindow *strip, uint32_t x) {
    const SequenceRepeat wrap[2] = {{strip->size[0]}, {strip->size[1]}};
    for (uint32_t y = 0; y < strip->size[1]; y++)
        *window_cell(strip, x, y) = tiled_mex(vectors, strip, wrap, x, y);
}

/* The least divisor of the strip's height that is a period of every column. */
static uint32_t least_column_period(const ValueWindow *strip) {
    uint32_t height = strip->size[1];
    for (uint32_t period = 1;; period++) {
        bool holds = height % period == 0;
        for (uint32_t x = 0; holds && x < strip->size[0]; x++)
            for (uint32_t y = period; holds && y < height; y++)
                holds = *window_cell(strip, x, y) == *window_cell(strip, x, y - period);
        if (holds)
            return period;
    }
}

typedef struct {
    VectorSet vectors;
    ValueWindow window;
    SequenceRepeat tile[2];
    bool is_proved;
    const Progress *progress;
} TileSearch;

static bool search_strip(TileSearch *search, Error *error) {
    ValueWindow *strip = &search->window;
    uint32_t height = column_period(&search->vectors);
    for (uint32_t width = NARROWEST_WINDOW, x = 0;
         !search->is_proved && width * height <= MOST_STRIP_CELLS; width *= 2) {
        window_resize(strip, width, height);
        for (; x < width; x++) {
            fill_strip_column(&search->vectors, strip, x);
            if ((x + 1) % LINES_BETWEEN_REPORTS == 0 &&
                !progress_report(search->progress, "Looking for a period", -1))
                return error_cancelled(error);
        }
        search->tile[0] = guess_repeat(strip, 0);
        search->tile[1] = (SequenceRepeat){least_column_period(strip)};
        search->is_proved = tile_is_proved(&search->vectors, strip, search->tile);
    }
    return true;
}

static bool fill_square(TileSearch *search, uint32_t side, Error *error) {
    TransferTable table;
    bool solved =
        transfer_table_init(&table, &search->vectors, side - 1, side - 1, search->progress, error);
    window_resize(&search->window, side, side);
    for (uint32_t x = 0; solved && x < side; x++)
        for (uint32_t y = 0; y < side; y++)
            *window_cell(&search->window, x, y) = transfer_table_value(&table, x, y);
    transfer_table_clear(&table);
    return solved;
}

static bool search_squares(TileSearch *search, Error *error) {
    for (uint32_t side = NARROWEST_WINDOW; !search->is_proved && side <= WIDEST_SQUARE; side *= 5) {
        if (!fill_square(search, side, error))
            return false;
        search->tile[0] = guess_repeat(&search->window, 0);
        search->tile[1] = guess_repeat(&search->window, 1);
        search->is_proved = tile_is_proved(&search->vectors, &search->window, search->tile);
    }
    return true;
}

static PlanePeriod describe(const TileSearch *search, bool is_transposed) {
    int x = is_transposed, y = !is_transposed;
    if (!search->is_proved)
        return (PlanePeriod){.grounds = phrase("No tile is found in the first %s × %s cells.",
                                               phrase_count(search->window.size[x]).text,
                                               phrase_count(search->window.size[y]).text)};
    return (PlanePeriod){
        .standing = PERIOD_PROVED,
        .period = {search->tile[x].period, search->tile[y].period},
        .preperiod = {search->tile[x].from, search->tile[y].from},
        .grounds = phrase("Proved for the whole plane: in the tiling, every cell has the least "
                          "value that its moves miss.")};
}

static bool read_vectors(VectorSet *vectors, const Settings *settings, Error *error) {
    return vectors_read(vectors, settings_text(settings, &OPTION_VECTORS), error) ||
           error_blame(error, &OPTION_VECTORS);
}

bool plane_period_find(PlanePeriod *period, const Settings *settings, const Progress *progress,
                       Error *error) {
    VectorSet vectors;
    if (!read_vectors(&vectors, settings, error))
        return false;
    VectorSet transposed = vectors_transposed(&vectors);
    bool is_transposed = !column_period(&vectors) && column_period(&transposed);
    TileSearch search = {.vectors = is_transposed ? transposed : vectors, .progress = progress};
    bool done = column_period(&search.vectors) ? search_strip(&search, error)
                                               : search_squares(&search, error);
    *period = describe(&search, is_transposed);
    free(search.window.values);
    return done;
}

bool value_plane_init(ValuePlane *plane, const Settings *settings, uint32_t side,
                      const Progress *progress, Error *error) {
    *plane = (ValuePlane){.side = side};
    VectorSet vectors;
    if (!read_vectors(&vectors, settings, error))
        return false;
    TransferTable table;
    bool done = transfer_table_init(&table, &vectors, side - 1, side - 1, progress, error) &&
                plane_period_find(&plane->period, settings, progress, error);
    if (!done && error->status == STATUS_PAST_LIMIT) {
        error_offer(error, "Go up to 1,000", &OPTION_UP_TO, "1000");
        error_blame(error, &OPTION_UP_TO);
    }
    if (done) {
        plane->values = memory_new(side, side);
        for (uint32_t y = 0; y < side; y++)
            for (uint32_t x = 0; x < side; x++)
                plane->values[(size_t)y * side + x] = transfer_table_value(&table, x, y);
    }
    transfer_table_clear(&table);
    return done;
}

void value_plane_clear(ValuePlane *plane) {
    free(plane->values);
    *plane = (ValuePlane){0};
}
