#include "render/views/table/grid.h"

#include <string.h>

#include "render/parts/prose.h"
#include "render/parts/showing.h"

enum { ROWS_A_NOTCH = 3 };

/* In sizes of the type. */
static const double ROW_PITCH = 1.55, LOOSEST_PITCH = 2.8, PADDING = 0.55, HEAD_PITCH = 1.2,
                    SCROLLBAR_WIDTH = 1.1, MORE_WIDTH = 2.8;

/* A heading on two lines, the upper of which may be empty. */
typedef struct {
    Phrase lines[2];
} HeadLines;

static HeadLines head_lines(const Frame *frame, ColumnId column) {
    const Tabulation *table = table_model(frame)->table;
    const char *heading = column == COLUMN_COUNT ? tabulation_varied_heading(table)
                                                 : tabulation_heading(table, column);
    const char *space = strchr(heading, ' ');
    if (!space)
        return (HeadLines){{[1] = phrase("%s", heading)}};
    return (HeadLines){{phrase("%.*s", (int)(space - heading), heading), phrase("%s", space + 1)}};
}

/* The heading is measured as if bold, so that choosing a column moves nothing. */
static double column_width(const Frame *frame, const RowGrid *grid, ColumnId column) {
    const TableModel *model = table_model(frame);
    HeadLines head = head_lines(frame, column);
    double width = 0;
    if (column == COLUMN_COUNT)
        width = fonts_measure(frame->fonts, FACE_BOLD, grid->size, model->longest_varied.text);
    for (size_t i = 0; column < COLUMN_COUNT && i < COUNT_OF(model->summaries->longest); i++)
        width = fmax(width, fonts_measure(frame->fonts, FACE_REGULAR, grid->size,
                                          model->summaries[column].longest[i]));
    for (size_t i = 0; i < COUNT_OF(head.lines); i++)
        width = fmax(width,
                     fonts_measure(frame->fonts, FACE_BOLD, grid->head_size, head.lines[i].text));
    return width + 2 * PADDING * grid->size;
}

/* Lists every column at this size, and returns their width. */
static double measure_columns(const Frame *frame, RowGrid *grid, double size) {
    grid->size = size;
    grid->head_size = fmax(frame->type.small, 0.82 * size);
    grid->count = 0;
    double total = 0;
    for (size_t i = 0; i <= COLUMN_COUNT; i++) {
        ColumnId column = i ? (ColumnId)(i - 1) : COLUMN_COUNT;
        if (i > 0 && !column_is_in(table_model(frame)->table->columns, column))
            continue;
        grid->columns[grid->count] =
            (GridColumn){column, .width = column_width(frame, grid, column)};
        total += grid->columns[grid->count++].width;
    }
    return total;
}

/* Splits the columns into pages that fit, keeps the page with the chosen one, and returns its
 * width. */
static double keep_page(RowGrid *grid, ColumnId chosen, double room) {
    size_t first = 1, end = 1;
    double width;
    for (bool found = false; !found;) {
        width = grid->columns[0].width;
        for (first = end;
             end < grid->count && (end == first || width + grid->columns[end].width <= room);
             end++) {
            width += grid->columns[end].width;
            found |= grid->columns[end].id == chosen;
        }
        found |= end == grid->count;
    }
    grid->next_column = grid->columns[end < grid->count ? end : 1].id;
    grid->left_out = grid->count - 1 - (end - first);
    memmove(grid->columns + 1, grid->columns + first, (end - first) * sizeof(GridColumn));
    grid->count -= grid->left_out;
    return width;
}

static double heads_height(const RowGrid *grid) {
    return (2 * HEAD_PITCH + 0.7) * grid->head_size;
}

/* Large for a few rows; as small as may be if that shows them all; otherwise easy to read. */
static double size_for_rows(const Frame *frame, double height, double rows) {
    double fitting = height / (ROW_PITCH * rows + 2 * HEAD_PITCH + 0.8);
    return fitting < frame->type.small ? frame->type.body : fmin(fitting, 1.2 * frame->type.detail);
}

/* Until the user scrolls, it keeps in sight the row being revealed, or the scene's own. */
static double rows_scrolled(const Frame *frame, size_t visible) {
    size_t own = table_model(frame)->own_row;
    if (settings_has(frame->scene, &OPTION_TABLE_SCROLL))
        return settings_real(frame->scene, &OPTION_TABLE_SCROLL);
    if (settings_switch(frame->scene, &OPTION_REVEAL_ROWS))
        return floor(frame->time) + ease(fmod(frame->time, 1)) - (double)visible;
    size_t above = visible / 2;
    return own == SIZE_MAX || own < visible ? 0 : (double)(own - above);
}

static void place_rows(const Frame *frame, RowGrid *grid, double height) {
    size_t rows = (size_t)table_model(frame)->table->plan.vary.count;
    grid->visible = (size_t)CLAMP(height / (ROW_PITCH * grid->size) + 1e-6, 1, (double)rows);
    grid->hidden = rows - grid->visible;
    grid->row_height = CLAMP(height / (double)grid->visible, 1e-6, LOOSEST_PITCH * grid->size);
    grid->scrolled = fmin(fmax(0, rows_scrolled(frame, grid->visible)), (double)grid->hidden);
}

RowGrid row_grid_lay_out(const Frame *frame, Box room, double least_width) {
    const TableModel *model = table_model(frame);
    RowGrid grid = {0};
    double small = frame->type.small, margin = SCROLLBAR_WIDTH * small;
    double width = measure_columns(
        frame, &grid, size_for_rows(frame, room.height, (double)model->table->plan.vary.count));
    while (width + margin > room.width && grid.size > small)
        width = measure_columns(frame, &grid, fmax(small, 0.95 * grid.size));
    if (width + margin > room.width && grid.count > 2) {
        margin = MORE_WIDTH * small;
        width = keep_page(&grid, model->column, room.width - margin);
        least_width = room.width;
    }
    double stretched = fmax(0, CLAMP(width + margin, least_width, room.width) - margin);
    double left = room.x;
    for (GridColumn *column = grid.columns; column < grid.columns + grid.count; column++) {
        column->left = left;
        column->width = stretched < width
                            ? column->width * stretched / width
                            : column->width + (stretched - width) / (double)grid.count;
        left += column->width;
    }
    grid.heads = (Box){room.x, room.y, stretched, heads_height(&grid)};
    place_rows(frame, &grid, room.height - grid.heads.height);
    grid.body =
        (Box){room.x, box_bottom(grid.heads), stretched, (double)grid.visible * grid.row_height};
    if (grid.hidden)
        grid.scrollbar = (Box){left, grid.body.y, SCROLLBAR_WIDTH * small, grid.body.height};
    grid.more = (Box){left, room.y, margin, grid.heads.height};
    return grid;
}

Box row_grid_bounds(const RowGrid *grid) {
    return box_union(grid->body, grid->more);
}

static Box whole_row_box(const RowGrid *grid, size_t row) {
    return (Box){grid->body.x, grid->body.y + ((double)row - grid->scrolled) * grid->row_height,
                 grid->body.width, grid->row_height};
}

Box row_grid_row_box(const RowGrid *grid, size_t row) {
    return box_intersection(whole_row_box(grid, row), grid->body);
}

Box row_grid_column_box(const RowGrid *grid, ColumnId column) {
    for (const GridColumn *shown = grid->columns; shown < grid->columns + grid->count; shown++)
        if (shown->id == column)
            return (Box){shown->left, grid->heads.y, shown->width,
                         grid->heads.height + grid->body.height};
    return (Box){0};
}

static void draw_entry(const Frame *frame, DrawList *list, const RowGrid *grid,
                       const GridColumn *column, double y, TextStyle style, const char *text) {
    double padding = PADDING * grid->size;
    style.align = ALIGN_RIGHT;
    if (*text && style.colour.alpha)
        prose_draw_line(frame, list, (Point){column->left + column->width - padding, y}, style,
                        column->width - padding, text);
}

static void draw_heads(const Frame *frame, DrawList *list, const RowGrid *grid) {
    const Theme *theme = frame->theme;
    double pitch = HEAD_PITCH * grid->head_size, y = box_bottom(grid->heads) - 0.85 * pitch;
    for (const GridColumn *column = grid->columns; column < grid->columns + grid->count; column++) {
        bool chosen = column->id == table_model(frame)->column;
        TextStyle style = {grid->head_size, chosen ? theme->blue : theme->dim,
                           chosen ? FACE_BOLD : FACE_REGULAR};
        HeadLines head = head_lines(frame, column->id);
        draw_entry(frame, list, grid, column, y - pitch, style, head.lines[0].text);
        draw_entry(frame, list, grid, column, y, style, head.lines[1].text);
        if (column->id != COLUMN_COUNT && column->id != COLUMN_STATUS)
            draw_region(
                list,
                tile_of((Box){column->left, grid->heads.y, column->width, grid->heads.height}, 0),
                (Hit){TABLE_HEAD, column->id});
    }
    draw_line(list, (Point){grid->body.x, grid->body.y},
              (Point){box_right(grid->body), grid->body.y},
              (Pen){colour_mix(theme->line, theme->dim, 0.4), 2 * frame->unit});
    if (!grid->left_out)
        return;
    draw_text(list, (Point){box_centre(grid->more).x, y},
              (TextStyle){grid->head_size, theme->dim, FACE_REGULAR, ALIGN_CENTRE},
              phrase("+%zu ›", grid->left_out).text);
    draw_region(list, tile_of(grid->more, 0), (Hit){TABLE_HEAD, grid->next_column, true});
}

static void draw_cell(const Frame *frame, DrawList *list, const RowGrid *grid,
                      const GridColumn *column, size_t row, double y) {
    const TableModel *model = table_model(frame);
    const Theme *theme = frame->theme;
    bool known = row < model->table->count, chosen = column->id == model->column;
    TextStyle style = {grid->size, chosen ? theme->ink : colour_mix(theme->dim, theme->ink, 0.45)};
    if (column->id == COLUMN_COUNT) {
        style.colour = row == model->own_row ? theme->accent : known ? theme->ink : theme->dim;
        style.face = FACE_BOLD;
        draw_entry(frame, list, grid, column, y, style,
                   table_varied_phrase(model->table, row).text);
        return;
    }
    if (!known) {
        style.colour = theme->dim;
        draw_entry(frame, list, grid, column, y, style, row == model->table->count ? "…" : "");
        return;
    }
    const TableCell *cell = tabulation_cell(model->table, row, column->id);
    style.colour = colour_fade(style.colour, table_row_showing(frame, row));
    style.face = cell->is_estimate ? FACE_ITALIC : FACE_REGULAR;
    draw_entry(frame, list, grid, column, y, style,
               chosen && frame_hides_answers(frame) ? "?" : cell_shown(cell));
}

static void draw_row(const Frame *frame, DrawList *list, const RowGrid *grid, size_t row) {
    const TableModel *model = table_model(frame);
    Box box = whole_row_box(grid, row), seen = row_grid_row_box(grid, row);
    if (row == model->own_row)
        draw_box(list, box, 6 * frame->unit, colour_fade(frame->theme->accent, 0.11));
    if ((double)row > grid->scrolled)
        draw_line(list, (Point){box.x, box.y}, (Point){box_right(box), box.y},
                  (Pen){colour_fade(frame->theme->line, 0.6), frame->unit});
    for (const GridColumn *column = grid->columns; column < grid->columns + grid->count; column++) {
        draw_cell(frame, list, grid, column, row, box_centre(box).y);
        if (row < model->table->count)
            draw_region(list, tile_of((Box){column->left, seen.y, column->width, seen.height}, 0),
                        (Hit){TABLE_ROW, (int64_t)row, column->id});
    }
}

static double thumb_height(const RowGrid *grid) {
    double share = (double)grid->visible / (double)(grid->visible + grid->hidden);
    return fmin(grid->body.height, fmax(grid->row_height, share * grid->body.height));
}

static void draw_scrollbar(const Frame *frame, DrawList *list, const RowGrid *grid) {
    Box track = box_inset(grid->scrollbar, 0.36 * grid->scrollbar.width, 0), thumb = track;
    thumb.height = thumb_height(grid);
    thumb.y += (track.height - thumb.height) * grid->scrolled / (double)grid->hidden;
    draw_box(list, track, track.width / 2, frame->theme->line);
    draw_box(list, thumb, track.width / 2, frame->theme->dim);
    draw_region(list, tile_of(grid->scrollbar, 0), (Hit){TABLE_SCROLLBAR});
}

/* The band slides from the column that was chosen before. */
static void draw_band(const Frame *frame, DrawList *list, const RowGrid *grid) {
    Box band = row_grid_column_box(grid, table_model(frame)->column);
    Box earlier =
        frame->blend < 1 ? row_grid_column_box(grid, table_chosen_column(frame->earlier)) : band;
    draw_box(list, earlier.width > 0 ? box_mix(earlier, band, ease(frame->blend)) : band,
             10 * frame->unit, colour_fade(frame->theme->blue, 0.12));
}

void row_grid_draw(const Frame *frame, DrawList *list, const RowGrid *grid) {
    draw_band(frame, list, grid);
    draw_heads(frame, list, grid);
    bool is_sliding = grid->scrolled != floor(grid->scrolled);
    if (is_sliding)
        draw_clip(list, grid->body);
    for (size_t i = 0; i < grid->visible + is_sliding; i++)
        draw_row(frame, list, grid, (size_t)grid->scrolled + i);
    if (is_sliding)
        draw_unclip(list);
    if (grid->hidden)
        draw_scrollbar(frame, list, grid);
}

bool row_grid_scroll(const RowGrid *grid, const Gesture *gesture, Scene *scene) {
    Hit held = gesture_drags(gesture) ? gesture->grabbed : gesture->hit;
    double row, half = thumb_height(grid) / 2;
    if (gesture->kind == GESTURE_WHEEL)
        row = grid->scrolled - copysign(ceil(fabs(gesture->wheel) * ROWS_A_NOTCH), gesture->wheel);
    else if (held.kind == TABLE_SCROLLBAR)
        row = (double)grid->hidden *
              between(gesture->at.y, grid->body.y + half, box_bottom(grid->body) - half);
    else
        return false;
    if (grid->hidden)
        settings_put(scene, &OPTION_TABLE_SCROLL, "%.0f",
                     fmin(fmax(0, row), (double)grid->hidden) + 0.0);
    return true;
}
