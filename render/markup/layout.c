/* Stacking blocks: their sizes, indents and the gaps between them. */
#include "render/markup/setter.h"
#include "sim/base/memory.h"

static const double CAPTION_LINE_HEIGHT = 1.35, BODY_LINE_HEIGHT = 1.42, HEADING_LINE_HEIGHT = 1.22;
static const double BLOCK_GAP = 0.7, ITEM_GAP = 0.5, INNER_GAP = 0.25;
static const double BULLET_INDENT = 0.9, NUMBER_GAP = 0.4, RULE_THICKNESS = 0.05;
static const double CODE_SIZE = 0.88, INNER_LIST_SIZE = 0.92;
static const Point PANEL_PADDING = {0.9, 0.6};

static double set_block(MarkupSetter *setter, const MarkupBlock *block, TextColumn column);

static bool is_centred(const MarkupSetter *setter, TextColumn column) {
    return setter->reader.style->kind == MARKUP_BLOCKS && column.align == ALIGN_CENTRE;
}

/* A heading stays nearer to what it heads than to what comes before. */
static double gap_between(const MarkupBlock *before, const MarkupBlock *after, TextColumn column) {
    if (after->kind == BLOCK_HEADING && before->kind != BLOCK_HEADING)
        return 1.5 * BLOCK_GAP;
    if (before->kind == BLOCK_HEADING && column.align != ALIGN_CENTRE)
        return 0.75 * BLOCK_GAP;
    return column.list_depth && after->kind != BLOCK_QUOTE ? INNER_GAP : BLOCK_GAP;
}

static double set_children(MarkupSetter *setter, const MarkupBlock *parent, TextColumn column) {
    const MarkupBlock *before = NULL;
    double widest = 0;
    FOR_EACH_CHILD(child, parent) {
        if (before)
            setter->y += gap_between(before, child, column) * column.size;
        widest = fmax(widest, set_block(setter, child, column));
        column.quiet |= child->kind == BLOCK_HEADING && is_centred(setter, column);
        before = child;
    }
    return widest;
}

static double set_heading(MarkupSetter *setter, const MarkupBlock *heading, TextColumn column) {
    static const double sizes[] = {1.55, 1.25, 1.08, 1}, title_sizes[] = {2.3, 1.6, 1.25, 1};
    size_t level = MIN(heading->number, COUNT_OF(sizes)) - 1;
    column.size *= is_centred(setter, column) ? title_sizes[level] : sizes[level];
    column.line_height = HEADING_LINE_HEIGHT;
    return typeset_paragraph(setter, heading, column);
}

/* The column inside a list or a panel, whose lines start on the side that the block does. */
static TextColumn indented(TextColumn column, const MarkupBlock *block, double start, double end) {
    column.left += block->leftward ? end : start;
    column.width = fmax(0, column.width - start - end);
    column.align = block->leftward ? ALIGN_RIGHT : ALIGN_LEFT;
    column.balanced = false;
    return column;
}

static double set_panel(MarkupSetter *setter, const MarkupBlock *block, TextColumn column) {
    bool quote = block->kind == BLOCK_QUOTE;
    Point padding = point_scale(PANEL_PADDING, column.size);
    double top = setter->y;
    size_t index = typeset_piece(
        setter, (MarkupPiece){quote ? PIECE_QUOTE : PIECE_CODE, .offset = block->offset,
                              .padding = padding.y, .leftward = block->leftward});
    TextColumn inner = indented(column, block, padding.x, padding.x);
    inner.size *= quote ? 1 : CODE_SIZE;
    inner.quiet = false;
    setter->y += padding.y;
    double needed =
        quote ? set_children(setter, block, inner) : typeset_paragraph(setter, block, inner);
    setter->y += padding.y;
    MarkupPiece *panel = &setter->layout->pieces[index];
    panel->box =
        (Box){column.left, top, fmax(column.width, needed + 2 * padding.x), setter->y - top};
    panel->inside = setter->layout->count - index - 1;
    return panel->box.width;
}

/* The marker stands on the baseline of the item's first line. */
static double set_item(MarkupSetter *setter, const MarkupBlock *item, MarkupPiece marker,
                       TextColumn inner) {
    MarkupLayout *layout = setter->layout;
    marker.offset = item->offset;
    marker.box.y = setter->y;
    marker.box.height = inner.line_height * inner.size;
    marker.baseline = setter->y + (inner.line_height + CAP_HEIGHT) / 2 * inner.size;
    size_t index = typeset_piece(setter, marker), first_run = index;
    double needed = set_children(setter, item, inner);
    while (first_run < layout->count && layout->pieces[first_run].kind != PIECE_RUN)
        first_run++;
    if (first_run < layout->count)
        layout->pieces[index].baseline = layout->pieces[first_run].baseline;
    setter->y = fmax(setter->y, box_bottom(marker.box));
    return needed;
}

static double widest_number(const MarkupSetter *setter, const MarkupBlock *list) {
    unsigned last = list->number - 1;
    FOR_EACH_CHILD(item, list) {
        last++;
    }
    return fonts_measure(setter->reader.style->fonts, FACE_REGULAR, 1, phrase("%u.", last).text);
}

static double set_list(MarkupSetter *setter, const MarkupBlock *list, TextColumn column) {
    bool numbered = list->kind == BLOCK_NUMBERS;
    column.size *= column.list_depth == 1 ? INNER_LIST_SIZE : 1;
    double width =
        (numbered ? widest_number(setter, list) : BULLET_INDENT - NUMBER_GAP) * column.size;
    double indent = width + NUMBER_GAP * column.size, widest = 0;
    MarkupPiece marker = {numbered ? PIECE_NUMBER : PIECE_BULLET,
                          {column.left + (list->leftward ? column.width - width : 0), 0, width},
                          .size = column.size,
                          .number = numbered ? list->number : column.list_depth,
                          .quiet = column.quiet,
                          .leftward = list->leftward};
    TextColumn inner = indented(column, list, indent, 0);
    inner.list_depth++;
    FOR_EACH_CHILD(item, list) {
        if (item > list + 1)
            setter->y += (column.list_depth ? INNER_GAP : ITEM_GAP) * column.size;
        widest = fmax(widest, set_item(setter, item, marker, inner));
        marker.number += numbered;
    }
    return indent + widest;
}

static double set_rule(MarkupSetter *setter, const MarkupBlock *rule, TextColumn column) {
    Box box = {column.left, setter->y, column.width, RULE_THICKNESS};
    typeset_piece(setter, (MarkupPiece){PIECE_RULE, box, .offset = rule->offset, .quiet = true});
    setter->y += box.height;
    return box.width;
}

static double set_block(MarkupSetter *setter, const MarkupBlock *block, TextColumn column) {
    switch (block->kind) {
    case BLOCK_HEADING:
        return set_heading(setter, block, column);
    case BLOCK_QUOTE:
    case BLOCK_CODE:
        return set_panel(setter, block, column);
    case BLOCK_BULLETS:
    case BLOCK_NUMBERS:
        return set_list(setter, block, column);
    case BLOCK_TABLE:
        return typeset_table(setter, block, column);
    case BLOCK_RULE:
        return set_rule(setter, block, column);
    default:
        return typeset_paragraph(setter, block, column);
    }
}

static void layout_free(void *shared) {
    MarkupLayout *layout = shared;
    shared_release(layout->document);
    free(layout->pieces);
    free(layout);
}

MarkupLayout *markup_layout_new(const MarkupDocument *document, const MarkupStyle *style,
                                double width) {
    MarkupLayout *layout = memory_new(1, sizeof *layout);
    shared_init(&layout->shared, layout_free);
    layout->document = shared_hold(document);
    MarkupSetter setter = {{style, document}, layout};
    TextColumn column = {0, width, 1,
                         style->kind == MARKUP_LINES ? CAPTION_LINE_HEIGHT : BODY_LINE_HEIGHT,
                         style->text.align};
    column.balanced = is_centred(&setter, column);
    layout->size.x = set_children(&setter, document->blocks, column);
    layout->size.y = setter.y;
    text_clear(&setter.reader.text);
    return layout;
}
