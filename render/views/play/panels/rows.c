/* The history: one row a move, running down the page and scrolling with the playhead. */
#include <stdlib.h>

#include "render/parts/legend.h"
#include "render/parts/prose.h"
#include "render/views/play/panels.h"

enum { LEAST_ROWS = 24, MOST_ROWS = 160, SHADES = 8 };

/* Row r of the picture is move r × step, and the one at its top is `first`. */
typedef struct {
    const Moment *moment;
    const History *history;
    Box box;
    uint64_t step;
    double first, count;
} Rows;

static double now_of(const Moment *moment) {
    const Frame *frame = moment->frame;
    return play_model(frame)->history.stride > 1 ? timeline_fold(&frame->timeline, frame->time)
                                                 : frame->time;
}

static Rows rows_of(const Moment *moment, Box box) {
    const History *history = &play_model(moment->frame)->history;
    /* Where the last row would give the ending away, there is always room for more. */
    double so_far = fmax(LEAST_ROWS, 1.25 * now_of(moment) / (double)history->stride);
    if (history->stride > 1)
        return (Rows){moment, history,
                      box,    history->stride,
                      0,      frame_hides_answers(moment->frame) ? so_far : (double)history->rows};
    const Trace *trace = moment->played->trace;
    double turn = (double)MAX(trace->period, history->columns);
    double count = CLAMP(5 * turn, LEAST_ROWS, MOST_ROWS);
    double first = moment->frame->time / (double)moment->stride - count / 2;
    return (Rows){moment, history, box, moment->stride, fmax(0, first), count};
}

static Box row_box(const Rows *rows, double row) {
    double height = rows->box.height / rows->count;
    return (Box){rows->box.x, rows->box.y + (row - rows->first) * height, rows->box.width, height};
}

/* Spare cards and holes give the staircase away, so they show only where the holes would. */
static bool shows_spares(const Moment *moment) {
    const Frame *frame = moment->frame;
    return moment->game->rule->diagonals &&
           (!frame_hides_answers(frame) || settings_has(frame->scene, &OPTION_HOLES));
}

/* The height of the piles in this column, or how far it is from the staircase's. */
static int cell_value(const Rows *rows, const int16_t *cells, size_t column) {
    const Game *game = rows->moment->game;
    if (!game->rule->diagonals || shows_spares(rows->moment))
        return cells[column];
    return history_height(rows->history, game, column, cells[column]);
}

static Colour cell_colour(const Moment *moment, int value) {
    const Theme *theme = moment->frame->theme;
    if (!shows_spares(moment)) {
        double tallest =
            fmin(INT16_MAX, moment->played->room[moment->played->trace->reading_count - 1].levels);
        return theme_ramp(theme, round(SHADES * (value - 1) / fmax(1, tallest - 1)) / SHADES);
    }
    return colour_mix(value > 0 ? theme->accent : theme->blue, theme->ink,
                      0.12 * fmin(4, floor(log2(abs(value)))));
}

static bool same_colour(Colour a, Colour b) {
    return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

static void draw_row(const Rows *rows, uint64_t row, DrawList *list) {
    const History *history = rows->history;
    uint64_t move = trace_fold(rows->moment->played->trace, row * rows->step);
    const int16_t *cells = history->cells + (history->stride > 1 ? row : move) * history->columns;
    Box box = row_box(rows, (double)row);
    double width = box.width / (double)history->columns,
           gap = fmin(width, box.height) > 5 ? 0.5 : 0;
    for (size_t first = 0, end = 1; first < history->columns; first = end++) {
        int value = cell_value(rows, cells, first);
        if (value == 0)
            continue;
        Colour colour = cell_colour(rows->moment, value);
        while (gap == 0 && end < history->columns && (value = cell_value(rows, cells, end)) &&
               same_colour(colour, cell_colour(rows->moment, value)))
            end++;
        Box run = {box.x + width * (double)first, box.y, width * (double)(end - first), box.height};
        /* Thin rows run under the next, so that no seam shows. */
        run.height += gap > 0 ? 0 : 0.75;
        draw_box(list, box_inset(run, gap, gap), 3 * gap, colour);
    }
    draw_region(list, tile_of(box, 0), (Hit){HIT_MOVE, (int64_t)(row * rows->step)});
}

/* The playhead, and a dashed line where the cycle begins and each time that it comes round. */
static void draw_marks(const Rows *rows, DrawList *list) {
    const Frame *frame = rows->moment->frame;
    const Trace *trace = rows->moment->played->trace;
    bool periods = rows->step == 1 && trace->period > 2;
    bool cycles = trace->end == TRACE_CYCLE && !frame_hides_answers(frame);
    for (uint64_t row = (uint64_t)rows->first; cycles && (double)row < rows->first + rows->count;
         row++) {
        bool begins = row == (trace->tail + rows->step - 1) / rows->step;
        if (!begins && !(periods && row > trace->tail && (row - trace->tail) % trace->period == 0))
            continue;
        Box box = row_box(rows, (double)row);
        draw_line(list, (Point){box.x, box.y}, (Point){box_right(box), box.y},
                  (Pen){frame->theme->dim, 1.5 * frame->unit, 6 * frame->unit});
    }
    double time = now_of(rows->moment);
    Box now = row_box(rows, fmin(time / (double)rows->step, rows->first + rows->count - 1));
    draw_tile_outline(list, tile_of(box_inset(now, frame->unit, 0), 2 * frame->unit),
                      (Pen){frame->theme->ink, 2 * frame->unit});
}

static void draw_key(const Moment *moment, Box box, DrawList *list) {
    const Frame *frame = moment->frame;
    bool diagonals = shows_spares(moment);
    Box line = {box.x, box_bottom(box) - 1.2 * frame->type.small, INFINITY};
    Legend legend = legend_in_rows(frame, list, line, 1.2, 1);
    legend_add(&legend, KEY_BAR, cell_colour(moment, 1), diagonals ? "spare" : "short");
    legend_add(&legend, KEY_BAR, cell_colour(moment, diagonals ? -1 : INT16_MAX),
               diagonals ? "hole" : "tall");
}

static void draw(const Moment *moment, Box box, DrawList *list) {
    const Frame *frame = moment->frame;
    const Trace *trace = moment->played->trace;
    if (play_model(frame)->history.rows == 0)
        return;
    uint64_t step = rows_of(moment, box).step;
    prose_draw_heading(frame, list, &box, "History",
                       step == 1 ? "A row a move."
                                 : phrase("A row every %s moves.", phrase_count(step).text).text);
    draw_key(moment, box_cut_bottom(&box, 1.8 * frame->type.small), list);
    Rows rows = rows_of(moment, box);
    if (box.height <= 0)
        return;
    draw_box(list, box, 0, frame->theme->panel);
    draw_clip(list, box);
    double last = frame_hides_answers(frame)  ? now_of(moment)
                  : trace->end == TRACE_CYCLE ? INFINITY
                                              : (double)trace->moves;
    for (uint64_t row = (uint64_t)rows.first; (double)row < rows.first + rows.count; row++)
        if ((double)(row * step) <= last)
            draw_row(&rows, row, list);
    draw_marks(&rows, list);
    draw_unclip(list);
}

static bool wanted(const Frame *frame) {
    return play_shows(frame, &OPTION_HISTORY);
}

const Panel PANEL_HISTORY = {wanted, draw, .tall = true};
