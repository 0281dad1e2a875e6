/* A table is centred, with a rule under each row. One that is too wide is set smaller, and then its
 * cells wrap. */
#include "render/markup/setter.h"

static const double CELL_PADDING = 0.6, ROW_PADDING = 0.25, SMALLEST_TABLE = 0.8;
static const double HEAD_RULE = 0.055, ROW_RULE = 0.03;

/* At size 1, with the padding. */
typedef struct {
    double widths[MOST_TABLE_COLUMNS];
    double total;
} ColumnWidths;

static void widen(ColumnWidths *columns, size_t index, double text_width) {
    double extra = fmax(0, text_width + 2 * CELL_PADDING - columns->widths[index]);
    columns->widths[index] += extra;
    columns->total += extra;
}

static void measure_columns(MarkupSetter *setter, const MarkupBlock *table, ColumnWidths *least,
                            ColumnWidths *natural) {
    FOR_EACH_CHILD(row, table) {
        for (size_t i = 0; i + 1 < row->size && i < table->number; i++) {
            const MarkupBlock *cell = &row[i + 1];
            double whole = paragraph_natural_width(setter, cell);
            double word = paragraph_least_width(setter->reader.document, cell);
            widen(least, i, fmin(word, whole));
            widen(natural, i, whole);
        }
    }
}

/* No column is wider than `cap`, unless one word is. */
static ColumnWidths capped(const ColumnWidths *least, const ColumnWidths *natural, double cap) {
    ColumnWidths columns = {0};
    for (size_t i = 0; i < MOST_TABLE_COLUMNS; i++) {
        columns.widths[i] = CLAMP(cap, least->widths[i], natural->widths[i]);
        columns.total += columns.widths[i];
    }
    return columns;
}

/* Only the widest columns wrap. */
static ColumnWidths share_width(const ColumnWidths *least, const ColumnWidths *natural,
                                double width) {
    if (natural->total <= width + 1e-9)
        return *natural;
    double fitting = 0, too_wide = width;
    for (int i = 0; i < 20; i++) {
        double cap = (fitting + too_wide) / 2;
        *(capped(least, natural, cap).total > width ? &too_wide : &fitting) = cap;
    }
    return capped(least, natural, fitting);
}

/* Gives the first lines of a row's cells one baseline, and returns the row's bottom. `firsts` has
 * the first piece of each cell, and then the end of the last. */
static double align_cells(MarkupLayout *layout, const size_t *firsts, size_t count, double bottom) {
    double baseline = 0;
    for (size_t i = 0; i < count; i++)
        if (firsts[i] < firsts[i + 1])
            baseline = fmax(baseline, layout->pieces[firsts[i]].baseline);
    for (size_t i = 0; i < count; i++) {
        double drop = firsts[i] < firsts[i + 1] ? baseline - layout->pieces[firsts[i]].baseline : 0;
        for (size_t k = firsts[i]; k < firsts[i + 1]; k++) {
            layout->pieces[k].baseline += drop;
            layout->pieces[k].box.y += drop;
            bottom = fmax(bottom, box_bottom(layout->pieces[k].box));
        }
    }
    return bottom;
}

static void set_row(MarkupSetter *setter, const MarkupBlock *table, const MarkupBlock *row,
                    const ColumnWidths *columns, TextColumn whole) {
    size_t firsts[MOST_TABLE_COLUMNS + 1], count = MIN(row->size - 1, table->number);
    double top = setter->y + ROW_PADDING * whole.size, x = 0;
    for (size_t i = 0; i < count; i++) {
        MarkupBlock cell = row[i + 1];
        double width = columns->widths[i] * whole.size;
        TextColumn column = whole;
        column.left += (table->leftward ? whole.width - x - width : x) + CELL_PADDING * whole.size;
        column.width = width - 2 * CELL_PADDING * whole.size;
        column.align = cell.align;
        cell.leftward = table->leftward;
        firsts[i] = setter->layout->count;
        setter->y = top;
        typeset_paragraph(setter, &cell, column);
        x += width;
    }
    firsts[count] = setter->layout->count;
    bool head = row == table + 1;
    double bottom =
        align_cells(setter->layout, firsts, count, top + whole.line_height * whole.size);
    Box rule = {whole.left, bottom + ROW_PADDING * whole.size, whole.width,
                head ? HEAD_RULE : ROW_RULE};
    typeset_piece(setter, (MarkupPiece){PIECE_RULE, rule, .offset = row->offset, .quiet = !head});
    setter->y = box_bottom(rule);
}

double typeset_table(MarkupSetter *setter, const MarkupBlock *table, TextColumn column) {
    ColumnWidths least = {0}, natural = {0};
    measure_columns(setter, table, &least, &natural);
    if (natural.total * column.size > column.width)
        column.size = fmax(column.size * SMALLEST_TABLE, column.width / natural.total);
    ColumnWidths columns = share_width(&least, &natural, column.width / column.size);
    double width = columns.total * column.size;
    column.left += fmax(0, column.width - width) / 2;
    column.width = width;
    FOR_EACH_CHILD(row, table) {
        set_row(setter, table, row, &columns, column);
    }
    return width;
}
