#include "render/math/typesetter.h"

#include "sim/base/memory.h"

/* In ems. `pitch` is the usual distance between baselines, and `gap` the least between rows. */
typedef struct {
    MathLevel level;
    const char *columns; /* repeated as often as needed */
    double column_gap, margin, pitch, gap;
} TableSpacing;

static const TableSpacing SPACINGS[] = {
    [TABLE_MATRIX] = {LEVEL_TEXT, "c", 1, 0.05, 1.2, 0.15},
    [TABLE_SMALL_MATRIX] = {LEVEL_SCRIPT, "c", 0.3, 0.15, 0.65, 0.15},
    [TABLE_ARRAY] = {LEVEL_TEXT, NULL, 1, 0.5, 1.3, 0.15},
    [TABLE_CASES] = {LEVEL_TEXT, "l", 1, 0.05, 1.44, 0.2},
    [TABLE_ALIGNED] = {LEVEL_DISPLAY, "rl", 2, 0, 1.5, 0.4},
    [TABLE_GATHERED] = {LEVEL_DISPLAY, "c", 0, 0, 1.5, 0.4},
    [TABLE_SUBSTACK] = {LEVEL_SCRIPT, "c", 0, 0, 0.7, 0.12},
};

static const double RULE = 0.045, RULE_GAP = 0.2;

typedef struct {
    double x, width;
    char alignment;
} TableColumn;

typedef struct {
    Typesetter *setter;
    MathContext context;
    const MathNode *table;
    const TableSpacing *spacing;
    MathBox *cells; /* row by row */
    size_t cell_count, cell_capacity;
    TableColumn *columns;
    size_t column_count;
    double width;
} TableLayout;

/* The right half of an aligned pair goes on from the left. */
static bool continues(const TableLayout *layout, size_t column) {
    return layout->table->table == TABLE_ALIGNED && column % 2;
}

static void set_cells(TableLayout *layout) {
    MathContext context = {layout->spacing->level, false, layout->context.colour};
    if (layout->context.level >= LEVEL_SCRIPT)
        context.level = MAX(context.level, layout->context.level);
    for (const MathNode *row = layout->table->body; row; row = row->next) {
        size_t column = 0;
        for (const MathNode *cell = row->body; cell; cell = cell->next, column++) {
            MathBox box = (continues(layout, column) ? math_set_continuation : math_set_list)(
                layout->setter, context, cell->body);
            APPEND(layout->cells, layout->cell_count, layout->cell_capacity) = box;
            layout->columns[column].width = fmax(layout->columns[column].width, box.width);
        }
    }
}

/* Finds where the columns stand, and adds the rules between them to `box` if it is given. */
static void place_columns(TableLayout *layout, MathBox *box, double height) {
    const TableSpacing *spacing = layout->spacing;
    const char *pattern = layout->table->text ? layout->table->text : spacing->columns,
               *at = pattern;
    double x = 0;
    for (size_t i = 0;; i++) {
        for (const char *first = at; *at == '|'; at++, x += RULE) {
            x += at > first ? RULE_GAP : 0;
            if (box)
                math_place_rule(layout->setter, layout->context, box, x, -height, RULE, height);
        }
        if (i == layout->column_count)
            break;
        at = *at ? at : pattern;
        TableColumn *column = &layout->columns[i];
        column->alignment = *at++;
        column->x = x + (!i ? spacing->margin : continues(layout, i) ? 0 : spacing->column_gap / 2);
        x = column->x + column->width;
        x += i + 1 == layout->column_count ? spacing->margin
             : continues(layout, i + 1)    ? 0
                                           : spacing->column_gap / 2;
    }
    layout->width = x;
}

static MathBox join_row(const TableLayout *layout, const MathBox *cells, size_t count) {
    MathBox row = {0};
    for (size_t i = 0; i < count; i++) {
        const TableColumn *column = &layout->columns[i];
        double share = column->alignment == 'l' ? 0 : column->alignment == 'c' ? 0.5 : 1;
        math_place(layout->setter, &row, cells[i],
                   column->x + share * (column->width - cells[i].width), 0);
    }
    return row;
}

/* From the baseline down. Returns the height. */
static double place_rows(const TableLayout *layout, MathBox *box) {
    const TableSpacing *spacing = layout->spacing;
    MathTableKind kind = layout->table->table;
    /* Rows of equations and of limits take no more room at the top and bottom than their ink. */
    bool trimmed = spacing->level != LEVEL_TEXT;
    double pitch = spacing->pitch, y = 0;
    if (kind != TABLE_SUBSTACK && kind != TABLE_SMALL_MATRIX)
        pitch *= math_scale(layout->setter, layout->context);
    const MathBox *cells = layout->cells;
    for (const MathNode *row = layout->table->body; row; row = row->next) {
        for (int i = 0; i < row->rules; i++) {
            y += RULE + (i ? RULE_GAP : 0);
            math_place_rule(layout->setter, layout->context, box, 0, -y, layout->width, RULE);
        }
        size_t count = math_list_length(row->body);
        if (!count)
            break;
        MathBox line = join_row(layout, cells, count);
        cells += count;
        y += trimmed && y == 0 ? line.ascent : fmax(0.7 * pitch, line.ascent + spacing->gap / 2);
        math_place(layout->setter, box, line, 0, -y);
        y += trimmed && !row->next ? line.descent
                                   : fmax(0.3 * pitch, line.descent + spacing->gap / 2);
        y += row->amount;
    }
    return fmax(y, 0);
}

MathBox math_set_table(Typesetter *setter, MathContext context, const MathNode *table) {
    TableLayout layout = {setter, context, table, &SPACINGS[table->table],
                          .column_count = math_column_count(table)};
    layout.columns = memory_new(layout.column_count, sizeof *layout.columns);
    set_cells(&layout);
    place_columns(&layout, NULL, 0);
    MathBox box = {.width = layout.width};
    double height = place_rows(&layout, &box);
    place_columns(&layout, &box, height);
    box.descent = fmax(box.descent, height);
    free(layout.cells);
    free(layout.columns);
    return math_centred(setter, context, box);
}

typedef struct {
    Typesetter *setter;
    MathContext context;
    bool is_upright;
    double side, line;
    MathBox box;
} DiagramLayout;

/* A line of the grid, in boxes: `across` the parts and `along` one of them. */
static void add_grid_line(DiagramLayout *layout, Box span) {
    double across = span.x * layout->side, along = span.y * layout->side;
    double breadth = span.width * layout->side + layout->line;
    double length = span.height * layout->side + layout->line;
    if (layout->is_upright)
        math_place_rule(layout->setter, layout->context, &layout->box, across, along, breadth,
                        length);
    else
        math_place_rule(layout->setter, layout->context, &layout->box, along, -across - breadth,
                        length, breadth);
}

MathBox math_set_diagram(Typesetter *setter, MathContext context, const MathNode *diagram) {
    double scale = math_scale(setter, context);
    double side = diagram->amount * scale * scale;
    DiagramLayout layout = {setter, context, diagram->is_upright, side,
                            fmin(RULE * scale, side / 7)};
    int index = 0;
    for (const MathNode *part = diagram->body; part; part = part->next, index++) {
        for (int edge = 0; part->count && edge <= 1; edge++)
            add_grid_line(&layout, (Box){index + edge, part->skipped, 0, part->count});
        for (int edge = 0; part->count && edge <= part->count; edge++)
            add_grid_line(&layout, (Box){index, part->skipped + edge, 1, 0});
    }
    MathBox box = {0};
    math_place(setter, &box, math_centred(setter, context, layout.box), 0.08 * scale, 0);
    box.width += 0.08 * scale;
    return box;
}
