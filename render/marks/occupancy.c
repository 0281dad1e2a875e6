#include "render/marks/occupancy.h"

#include "render/draw/outline.h"
#include "sim/base/memory.h"

static const double CELL_UNITS = 8, MOST_CELLS_A_SIDE = 320;

/* Each end is one past the last. */
typedef struct {
    int left, top, right, bottom;
} CellRange;

void occupancy_init(Occupancy *grid, const Frame *frame) {
    Box stage = frame->stage;
    double cell =
        fmax(CELL_UNITS * frame->unit, fmax(stage.width, stage.height) / MOST_CELLS_A_SIDE);
    *grid = (Occupancy){stage, cell, (int)(stage.width / cell) + 1, (int)(stage.height / cell) + 1};
    grid->weights = memory_new((size_t)grid->columns, (size_t)grid->rows);
}

void occupancy_clear(Occupancy *grid) {
    free(grid->weights);
    *grid = (Occupancy){0};
}

/* NaN gives 0. */
static int whole_within(double value, int most) {
    return value >= most ? most : value > 0 ? (int)value : 0;
}

static Point in_cells(const Occupancy *grid, Point point) {
    return (Point){(point.x - grid->stage.x) / grid->cell, (point.y - grid->stage.y) / grid->cell};
}

static CellRange cells_under(const Occupancy *grid, Box box) {
    Point first = in_cells(grid, (Point){box.x, box.y});
    Point last = in_cells(grid, (Point){box_right(box), box_bottom(box)});
    return (CellRange){whole_within(first.x, grid->columns), whole_within(first.y, grid->rows),
                       whole_within(last.x + 1, grid->columns),
                       whole_within(last.y + 1, grid->rows)};
}

static uint8_t *row_of(const Occupancy *grid, int row) {
    return grid->weights + (size_t)row * (size_t)grid->columns;
}

void occupancy_add_box(Occupancy *grid, Box box, uint8_t weight) {
    CellRange range = cells_under(grid, box);
    for (int y = range.top; y < range.bottom; y++) {
        uint8_t *row = row_of(grid, y);
        for (int x = range.left; x < range.right; x++)
            row[x] = MAX(row[x], weight);
    }
}

void occupancy_add_grid(Occupancy *grid, const Occupancy *other) {
    const uint8_t *theirs = other->weights;
    for (uint8_t *at = grid->weights, *end = row_of(grid, grid->rows); at < end; at++, theirs++)
        *at = MAX(*at, *theirs);
}

/* FNV-1a. */
uint64_t occupancy_hash(const Occupancy *grid, uint64_t seed) {
    uint64_t hash = text_hash("", seed);
    for (const uint8_t *at = grid->weights, *end = row_of(grid, grid->rows); at < end; at++)
        hash = (hash ^ *at) * 0x100000001b3;
    return hash;
}

bool occupancy_is_free(const Occupancy *grid, Box box) {
    CellRange range = cells_under(grid, box);
    for (int y = range.top; y < range.bottom; y++) {
        const uint8_t *row = row_of(grid, y);
        for (int x = range.left; x < range.right; x++)
            if (row[x] > WEIGHT_FAINT)
                return false;
    }
    return true;
}

double occupancy_of_box(const Occupancy *grid, Box box) {
    CellRange range = cells_under(grid, box);
    /* A large box is only probed. */
    int across = 1 + (range.right - range.left) / 24, down = 1 + (range.bottom - range.top) / 12;
    int sum = 0, cells = 0;
    for (int y = range.top; y < range.bottom; y += down) {
        const uint8_t *row = row_of(grid, y);
        for (int x = range.left; x < range.right; x += across, cells++)
            sum += row[x];
    }
    return cells > 0 ? (double)sum / cells / WEIGHT_SHAPE : 0;
}

double occupancy_of_line(const Occupancy *grid, Point from, Point to) {
    enum { MOST_PROBES = 48 };
    from = in_cells(grid, from);
    to = in_cells(grid, to);
    int probes = 1 + whole_within(fabs(to.x - from.x) + fabs(to.y - from.y), MOST_PROBES), sum = 0;
    for (int i = 0; i < probes; i++) {
        Point at = point_mix(from, to, (i + 0.5) / probes);
        sum +=
            row_of(grid, whole_within(at.y, grid->rows - 1))[whole_within(at.x, grid->columns - 1)];
    }
    return (double)sum / probes / WEIGHT_SHAPE;
}

/* One call of occupancy_add_list. */
typedef struct {
    Occupancy *grid;
    Box clip;
    DrawList whole, trimmed; /* only their steps are used */
    Polyline figure;
    int *windings; /* for each cell, by how much the winding number changes there */
} GridFilling;

static void add_clipped(GridFilling *filling, Box box, uint8_t weight) {
    if (box_overlaps(box, filling->clip))
        occupancy_add_box(filling->grid, box_intersection(box, filling->clip), weight);
}

static void add_edge(GridFilling *filling, Point from, Point to, double width, uint8_t weight) {
    int pieces = 1 + whole_within(point_distance(from, to) / filling->grid->cell, 1000);
    for (int i = 0; i < pieces; i++) {
        Point ends[] = {point_mix(from, to, (double)i / pieces),
                        point_mix(from, to, (i + 1.0) / pieces)};
        add_clipped(filling, box_inset(box_of_points(ends, 2), -width / 2, -width / 2), weight);
    }
}

static void add_crossings(GridFilling *filling, Point from, Point to) {
    const Occupancy *grid = filling->grid;
    from = in_cells(grid, from);
    to = in_cells(grid, to);
    int end = whole_within(fmax(from.y, to.y) + 0.5, grid->rows);
    for (int y = whole_within(fmin(from.y, to.y) + 0.5, grid->rows); y < end; y++) {
        double x = mix(from.x, to.x, between(y + 0.5, from.y, to.y));
        filling->windings[y * grid->columns + whole_within(x, grid->columns - 1)] +=
            to.y > from.y ? 1 : -1;
    }
}

static void fill_windings(GridFilling *filling, Box bounds, uint8_t weight) {
    const Occupancy *grid = filling->grid;
    CellRange range = cells_under(grid, box_inset(bounds, -grid->cell, -grid->cell));
    for (int y = range.top; y < range.bottom; y++) {
        int winding = 0, *changes = filling->windings + y * grid->columns;
        uint8_t *row = row_of(grid, y);
        for (int x = range.left; x < range.right; x++) {
            winding += changes[x];
            changes[x] = 0;
            row[x] = winding ? MAX(row[x], weight) : row[x];
        }
    }
}

/* A width of 0 is for a fill. */
static void end_figure(GridFilling *filling, double width, uint8_t weight) {
    Polyline *figure = &filling->figure;
    if (width == 0 && figure->count)
        polyline_add(figure, figure->points[0]);
    for (size_t i = 1; i < figure->count; i++) {
        add_edge(filling, figure->points[i - 1], figure->points[i], width, weight);
        if (width == 0)
            add_crossings(filling, figure->points[i - 1], figure->points[i]);
    }
    figure->count = 0;
}

static int pieces_of(const GridFilling *filling, const PathStep *curve) {
    Point from = filling->figure.points[filling->figure.count - 1];
    return 1 + whole_within(point_distance(from, curve->to) / (3 * filling->grid->cell), 15);
}

static void add_path(GridFilling *filling, const PathStep *steps, size_t count, double width,
                     uint8_t weight) {
    DrawList *trimmed = &filling->trimmed;
    Polyline *figure = &filling->figure;
    draw_list_reset(trimmed);
    path_within(trimmed, steps, count, box_inset(filling->clip, -width - 1, -width - 1));
    for (size_t i = 0; i < trimmed->step_count; i++) {
        const PathStep *step = &trimmed->steps[i];
        if (step->verb == PATH_MOVE)
            end_figure(filling, width, weight);
        if (step->verb == PATH_CURVE && figure->count)
            polyline_add_curve(figure, step->first_control, step->second_control, step->to,
                               pieces_of(filling, step));
        else if (step->verb != PATH_CLOSE)
            polyline_add(figure, step->to);
        else if (figure->count)
            polyline_add(figure, figure->points[0]);
    }
    end_figure(filling, width, weight);
    if (width == 0)
        fill_windings(filling, path_bounds(trimmed->steps, trimmed->step_count), weight);
}

static uint8_t weight_of(const Occupancy *grid, const Item *item, Box seen, Colour background) {
    Colour colour = item->colour;
    int difference = abs(colour.red - background.red) + abs(colour.green - background.green) +
                     abs(colour.blue - background.blue);
    double contrast = difference / (3 * 255.0) * colour.alpha / 255;
    if (item->kind == ITEM_TEXT || item->kind == ITEM_IMAGE)
        return colour.alpha ? WEIGHT_TEXT : 0;
    bool is_line = item->kind == ITEM_LINE || item->kind == ITEM_STROKE ||
                   fmin(seen.width, seen.height) < grid->cell / 3;
    bool is_backdrop = seen.width * seen.height > grid->stage.width * grid->stage.height / 24;
    bool is_faint = contrast < (is_line ? 0.2 : is_backdrop ? 0.1 : 0.015);
    return contrast == 0 ? 0 : is_faint ? WEIGHT_FAINT : WEIGHT_SHAPE;
}

static void add_item(GridFilling *filling, const DrawList *list, const Item *item,
                     Colour background) {
    Box bounds = item_bounds(list, item);
    if (!(bounds.width + bounds.height < 1e15) || !box_overlaps(bounds, filling->clip))
        return;
    Box seen = box_intersection(bounds, filling->clip);
    uint8_t weight = weight_of(filling->grid, item, seen, background);
    bool is_small = fmin(bounds.width, bounds.height) < 2 * filling->grid->cell;
    bool is_box = item->kind == ITEM_TEXT || item->kind == ITEM_IMAGE || item->kind == ITEM_MASK ||
                  (item->kind == ITEM_TILE && item->tile.angle == 0);
    if (is_small || is_box) {
        occupancy_add_box(filling->grid, seen, weight);
    } else if (item->kind == ITEM_FILL || item->kind == ITEM_STROKE) {
        add_path(filling, list->steps + item->path.first, item->path.count,
                 item->kind == ITEM_FILL ? 0 : item->path.width, weight);
    } else {
        draw_list_reset(&filling->whole);
        path_tile(&filling->whole, item_tile(item));
        add_path(filling, filling->whole.steps, filling->whole.step_count, 0, weight);
    }
}

void occupancy_add_list(Occupancy *grid, const DrawList *list, Colour background) {
    GridFilling filling = {grid};
    filling.windings = memory_new((size_t)grid->columns * (size_t)grid->rows, sizeof(int));
    Box clips[DEEPEST_CLIP + 1] = {grid->stage};
    size_t depth = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        filling.clip = clips[depth];
        if (item->kind == ITEM_CLIP && depth < DEEPEST_CLIP)
            clips[++depth] = box_intersection(item->clip, grid->stage);
        else if (item->kind == ITEM_UNCLIP && depth > 0)
            depth--;
        else
            add_item(&filling, list, item, background);
    }
    free(filling.windings);
    polyline_clear(&filling.figure);
    draw_list_clear(&filling.whole);
    draw_list_clear(&filling.trimmed);
}
