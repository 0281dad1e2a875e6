/* The plane of a two-pile game, with one tile outlined. Beside it are the moves, and that tile
 * enlarged. */
#include "render/parts/arrow.h"
#include "render/parts/prose.h"
#include "render/parts/showing.h"
#include "render/views/games/pattern_grid.h"
#include "sim/impartial/vectors.h"

enum { LEAST_USUAL_REACH = 15, MOST_USUAL_REACH = 199, UNTILED_REACH = 63, FARTHEST_START = 1000 };
enum { MOST_ENLARGED_CELLS = 2500, FARTHEST_SHARP = 500 };

typedef struct {
    CellsLayout grid;
    Box panel;
} PlaneLayout;

/* Two tiles each way, and the current position. */
static uint32_t usual_reach(const ValuePattern *pattern, const PlanePeriod *period) {
    uint32_t reach = period->standing == PERIOD_NONE ? UNTILED_REACH : LEAST_USUAL_REACH;
    for (int axis = 0; axis < 2 && period->standing != PERIOD_NONE; axis++)
        reach = MAX(reach, period->preperiod[axis] + 2 * period->period[axis] - 1);
    return MAX(MIN(reach, MOST_USUAL_REACH),
               MIN(position_tallest(&pattern->current), FARTHEST_START));
}

/* The tile does not depend on the reach, and the usual reach depends on the tile. */
static bool build(ValuePattern *pattern, const Build *build, Error *error) {
    if (!pattern_check_reach(pattern_reach(build, LEAST_USUAL_REACH), FARTHEST_GRID, error) ||
        !plane_period_find(&pattern->plane_period, build->scene, build->progress, error))
        return false;
    pattern->reach = pattern_reach(build, usual_reach(pattern, &pattern->plane_period));
    Position corner = {(uint32_t[]){pattern->reach, pattern->reach}, 2, 2};
    return pattern_solve(pattern, build, &corner, error) &&
           value_grid_of_slice(&pattern->grid, pattern->solver, &corner, pattern->reach + 1,
                               build->progress, error);
}

static bool shows_tile(const Frame *frame) {
    return frame_pattern(frame)->plane_period.standing != PERIOD_NONE &&
           !frame_hides_answers(frame);
}

static CellBlock tile_of_plane(const ValuePattern *pattern) {
    const PlanePeriod *period = &pattern->plane_period;
    return (CellBlock){period->preperiod[0], period->preperiod[1], period->period[0],
                       period->period[1]};
}

static bool tile_is_whole(const ValuePattern *pattern) {
    CellBlock tile = tile_of_plane(pattern);
    return MAX(tile.column + tile.columns, tile.row + tile.rows) <= pattern->reach + 1;
}

static PatternWords words(const Frame *frame) {
    const ValuePattern *pattern = frame_pattern(frame);
    const PlanePeriod *period = &pattern->plane_period;
    const char *rule = pattern->solver->rule.text;
    if (frame_hides_answers(frame))
        return (PatternWords){phrase("Two piles: do the values repeat?"), phrase("%s", rule)};
    if (period->standing == PERIOD_NONE)
        return (PatternWords){phrase("Two piles: no tile in sight"),
                              phrase("No period is found  ·  %s", rule), period->grounds};
    CellBlock tile = tile_of_plane(pattern);
    Phrase heading = phrase("Two piles: a tile of %s × %s repeats", phrase_count(tile.columns).text,
                            phrase_count(tile.rows).text);
    if (tile.column)
        heading = phrase("%s from x = %s", heading.text, phrase_count(tile.column).text);
    if (tile.row)
        heading = phrase("%s%s y = %s", heading.text, tile.column ? "," : " from",
                         phrase_count(tile.row).text);
    return (PatternWords){heading, phrase("Proved  ·  %s", rule),
                          phrase("%s%s", period->grounds.text,
                                 !tile_is_whole(pattern) ? " The tile runs past what is shown."
                                 : pattern->reach > FARTHEST_SHARP ? " From afar the colours blend."
                                                                   : "")};
}

static void fill_legend(Legend *legend) {
    cells_fill_legend(legend, "0: the player to move loses");
    if (shows_tile(legend->frame))
        legend_add(legend, KEY_LINE, legend->frame->theme->ink, "One tile");
}

static PlaneLayout lay_out(const Frame *frame, DrawList *list, Box area) {
    PlaneLayout layout = {.panel = cells_cut_panel(frame, &area)};
    pattern_cut_legend(frame, list, layout.panel.width > 0 ? &layout.panel : &area, fill_legend);
    cells_cut_axes(frame, &area);
    layout.grid =
        cells_under_camera(frame, cells_fit(frame, &frame_pattern(frame)->grid, area, false));
    return layout;
}

/* Between the tiles, where they are far enough apart. */
static void draw_seams(const Frame *frame, DrawList *list, const CellsLayout *layout,
                       CellBlock tile) {
    Box shown = cells_shown(layout);
    Pen pen = {frame->theme->stage, fmax(2 * frame->unit, 0.16 * layout->cell)};
    if (layout->cell * MIN(tile.columns, tile.rows) < 10 * pen.width)
        return;
    Box first = cells_box(layout, tile);
    for (uint32_t x = tile.column; x < layout->grid->columns; x += tile.columns) {
        double at = first.x + (x - tile.column) * layout->cell;
        if (x > 0 && at > shown.x && at < box_right(shown))
            draw_line(list, (Point){at, shown.y}, (Point){at, box_bottom(first)}, pen);
    }
    for (uint32_t y = tile.row; y < layout->grid->rows; y += tile.rows) {
        double at = box_bottom(first) - (y - tile.row) * layout->cell;
        if (y > 0 && at > shown.y && at < box_bottom(shown))
            draw_line(list, (Point){first.x, at}, (Point){box_right(shown), at}, pen);
    }
}

/* A line above the grid, from one column to another, with its label if that fits. */
static void draw_measure_line(const Frame *frame, DrawList *list, Box shown, Box span,
                              Colour colour, const char *label) {
    double size = frame->type.small, y = shown.y - size, tick = 0.3 * size;
    double left = fmax(span.x, shown.x) + 2 * frame->unit;
    double right = fmin(box_right(span), box_right(shown)) - 2 * frame->unit;
    TextStyle style = {size, colour, FACE_REGULAR, ALIGN_CENTRE};
    double half = draw_measure(list, style, label) / 2 + tick, middle = (left + right) / 2;
    if (right - left < 2 * half + tick)
        return;
    Pen pen = {colour, 2 * frame->unit};
    draw_text(list, (Point){middle, y}, style, label);
    draw_line(list, (Point){left, y}, (Point){middle - half, y}, pen);
    draw_line(list, (Point){middle + half, y}, (Point){right, y}, pen);
    /* Where the span runs out of sight, the line has no end. Half a pixel allows for rounding. */
    if (span.x > shown.x - 0.5)
        draw_line(list, (Point){left, y - tick}, (Point){left, y + tick}, pen);
    if (box_right(span) < box_right(shown) + 0.5)
        draw_line(list, (Point){right, y - tick}, (Point){right, y + tick}, pen);
}

static void draw_tiling(const Frame *frame, DrawList *list, const CellsLayout *layout) {
    const Theme *theme = frame->theme;
    CellBlock tile = tile_of_plane(frame_pattern(frame));
    Box shown = cells_shown(layout), first = cells_box(layout, tile);
    if (shown.width <= 0 || shown.height <= 0)
        return;
    double margin = 6 * frame->unit;
    draw_clip(list, box_inset(shown, -margin, -margin));
    draw_seams(frame, list, layout, tile);
    Box outline = box_intersection(first, box_inset(shown, -3 * margin, -3 * margin));
    if (outline.width > 0 && outline.height > 0)
        pattern_draw_ring(frame, list, tile_of(outline, 0), theme->ink);
    draw_unclip(list);
    draw_measure_line(frame, list, shown, cells_box(layout, (CellBlock){0, 0, tile.column, 1}),
                      theme->dim, words_or_symbols(frame, "preperiod", ""));
    draw_measure_line(frame, list, shown, first, theme->ink,
                      phrase("%s%u", words_or_symbols(frame, "period ", ""), tile.columns).text);
}

static void draw_enlarged_tile(const Frame *frame, DrawList *list, Box box) {
    const ValuePattern *pattern = frame_pattern(frame);
    CellBlock tile = tile_of_plane(pattern);
    prose_draw_heading(frame, list, &box, "One tile",
                       phrase("x from %u to %u, and y from %u to %u", tile.column,
                              tile.column + tile.columns - 1, tile.row, tile.row + tile.rows - 1)
                           .text);
    if (box.height <= 0)
        return;
    CellsLayout layout = cells_fit(frame, &(ValueGrid){tile.columns, tile.rows}, box, false);
    layout.grid = &pattern->grid;
    layout.whole = (Box){box.x - tile.column * layout.cell, box.y, layout.whole.width,
                         (tile.row + tile.rows) * layout.cell};
    cells_draw_range(frame, list, &layout, tile);
}

/* The moves are those of a position from which none is blocked. */
static void list_moves(const ValuePattern *pattern, PlyList *moves, Point *least, Point *most) {
    uint32_t far = LONGEST_VECTOR_STEP;
    solver_list_plies(pattern->solver, &(Position){(uint32_t[]){far, far}, 2, 2}, MOST_VECTORS,
                      moves);
    *least = *most = (Point){far, far};
    for (size_t i = 0; i < moves->count; i++) {
        const uint32_t *to = moves->plies[i].after.piles;
        *least = (Point){fmin(least->x, to[0]), fmin(least->y, to[1])};
        *most = (Point){fmax(most->x, to[0]), fmax(most->y, to[1])};
    }
}

static void draw_moves(const Frame *frame, DrawList *list, Box box) {
    const Theme *theme = frame->theme;
    prose_draw_heading(frame, list, &box, "The moves", "From a cell to its options");
    PlyList moves = {0};
    Point least, most;
    list_moves(frame_pattern(frame), &moves, &least, &most);
    ValueGrid shape = {(uint32_t)(most.x - least.x) + 1, (uint32_t)(most.y - least.y) + 1};
    CellsLayout layout = cells_fit(frame, &shape, box, false);
    layout.whole.x = box.x;
    layout.whole.y = box.y;
    Spot from = {LONGEST_VECTOR_STEP - (uint32_t)least.x, LONGEST_VECTOR_STEP - (uint32_t)least.y};
    for (uint32_t i = 0; i < shape.columns * shape.rows; i++)
        draw_tile(list, cells_tile(frame, &layout, (Spot){i % shape.columns, i / shape.columns}),
                  theme->panel);
    Tile origin = cells_tile(frame, &layout, from), ends[MOST_VECTORS];
    for (size_t i = 0; i < moves.count; i++) {
        const uint32_t *to = moves.plies[i].after.piles;
        ends[i] = cells_tile(frame, &layout,
                             (Spot){to[0] - (uint32_t)least.x, to[1] - (uint32_t)least.y});
        draw_tile(list, ends[i], theme->line);
    }
    Pen pen = {theme->ink, CLAMP(0.06 * layout.cell, 2 * frame->unit, 5 * frame->unit)};
    for (size_t i = 0; i < moves.count; i++)
        draw_arrow(list, origin.centre, ends[i].centre, pen);
    draw_disc(list, origin.centre, 2.5 * pen.width, theme->ink);
    ply_list_clear(&moves);
}

/* A tile that is much wider than it is tall lies above the moves, and any other beside them. */
static void draw_panel(const Frame *frame, DrawList *list, Box panel) {
    const ValuePattern *pattern = frame_pattern(frame);
    CellBlock tile = tile_of_plane(pattern);
    double size = frame->type.small;
    box_cut_top(&panel, size);
    if (shows_tile(frame) && tile_is_whole(pattern) &&
        (uint64_t)tile.columns * tile.rows <= MOST_ENLARGED_CELLS) {
        double needed =
            fmin(4 * size + panel.width * tile.rows / tile.columns, 0.56 * panel.height);
        bool beside = panel.width > 1.5 * panel.height && tile.columns < 2 * tile.rows;
        draw_enlarged_tile(frame, list,
                           beside ? box_cut_left(&panel, 0.55 * panel.width)
                                  : box_cut_top(&panel, needed));
        (beside ? box_cut_left : box_cut_top)(&panel, size);
    }
    if (panel.height >= 6 * size)
        draw_moves(frame, list, panel);
}

static void draw(const Frame *frame, DrawList *list, Box area) {
    PlaneLayout layout = lay_out(frame, list, area);
    cells_draw(frame, list, &layout.grid);
    cells_draw_axes(frame, list, &layout.grid);
    if (shows_tile(frame))
        draw_tiling(frame, list, &layout.grid);
    cells_ring_current(frame, list, &layout.grid);
    if (layout.panel.width > 0)
        draw_panel(frame, list, layout.panel);
}

static CellsLayout cells(const Frame *frame, Box area) {
    return lay_out(frame, NULL, area).grid;
}

static void position_at(const ValuePattern *pattern, Spot spot, Position *position) {
    (void)pattern;
    position_set(position, (uint32_t[]){spot.x, spot.y}, 2);
}

static bool find(const ValuePattern *pattern, const Position *position, Spot *spot) {
    *spot = (Spot){position_pile(position, 0), position_pile(position, 1)};
    return position->count == 2 && MAX(spot->x, spot->y) <= pattern->reach;
}

static void explain(const Frame *frame, DrawList *list, Box area, Spot spot, Text *lines) {
    const ValuePattern *pattern = frame_pattern(frame);
    PlyList moves = {0};
    solver_list_plies(pattern->solver, &(Position){(uint32_t[]){spot.x, spot.y}, 2, 2},
                      MOST_VECTORS, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        const Position *option = &moves.plies[i].after;
        uint32_t value = solver_value(pattern->solver, option);
        text_printf(lines, "To (%u, %u), of value %u%s\n", option->piles[0], option->piles[1],
                    value, value ? "" : ": a winning move");
        Spot to;
        Tile tile;
        if (find(pattern, option, &to) && cells_place(frame, area, to, &tile))
            pattern_ring_option(frame, list, tile, value == 0);
    }
    ply_list_clear(&moves);
}

const PatternPicture PATTERN_PLANE = {
    .build = build,
    .words = words,
    .draw = draw,
    .spot_at = cells_spot_at,
    .place = cells_place,
    .plot = cells_plot_xy,
    .hint = "Click a cell to play from there  ·  scroll to zoom  ·  drag to move",
    .reach_note = "The largest x and y in the plane.",
    .position_at = position_at,
    .find = find,
    .explain = explain,
    .steer = cells_steer,
    .cells = cells,
};
