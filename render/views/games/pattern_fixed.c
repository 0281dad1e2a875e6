#include "render/views/games/pattern_fixed.h"

#include "render/parts/board/palette.h"
#include "render/parts/prose.h"
#include "render/views/games/pattern_parts.h"

/* A taller stack is one bar. */
enum { MOST_CARDS_DRAWN = 40 };

/* Each pile has a column, and one more column is for adding a pile. */
typedef struct {
    const Position *piles;
    size_t shown; /* of the piles */
    Box stacks;   /* no height if there is no room for them */
    Box numbers;
    double pitch, button;
    bool is_low; /* the buttons stand beside the numbers, and not under them */
} FixedLayout;

double fixed_piles_least_height(const Frame *frame) {
    return 2 * frame->type.small;
}

static FixedLayout lay_out(const Frame *frame, DrawList *list, Box box) {
    const Position *piles = &frame_pattern(frame)->current;
    double size = frame->type.small;
    FixedLayout layout = {piles, .button = 1.7 * size, .is_low = box.height < 10 * size};
    double number = fonts_measure(frame->fonts, FACE_BOLD, frame->type.body,
                                  phrase("%u", position_tallest(piles)).text);
    double least = layout.is_low ? number + 2 * layout.button + 1.2 * size
                                 : fmax(number + 0.5 * size, 2 * layout.button + 0.5 * size);
    size_t columns = (size_t)fmax(3, box.width / least);
    layout.shown = piles->count < columns ? piles->count : MAX(2, columns - 2);
    layout.pitch = fmin(box.width / (double)MIN(columns, piles->count + 1), fmax(least, 6 * size));
    if (!layout.is_low) {
        box_cut_top(&box, size);
        prose_draw_heading(frame, list, &box, "The piles",
                           piles->count > 2 ? "x and y vary, and the others are held fixed"
                                            : "x and y vary, and there are no others");
        box_cut_bottom(&box, layout.button + 0.2 * size);
    }
    layout.numbers = box_cut_bottom(&box, fixed_piles_least_height(frame));
    layout.stacks = layout.is_low ? (Box){0} : box;
    return layout;
}

static Point number_point(const FixedLayout *layout, size_t column) {
    return (Point){layout->numbers.x + ((double)column + 0.5) * layout->pitch,
                   box_centre(layout->numbers).y};
}

/* `change` is -1 or 1. */
static Tile step_button(const FixedLayout *layout, size_t pile, int change) {
    double side = layout->button;
    Point offset = layout->is_low ? (Point){change * (layout->pitch / 2 - 0.75 * side), 0}
                                  : (Point){change * 0.55 * side, 1.15 * side};
    return (Tile){point_add(number_point(layout, pile), offset), side, side, 0.25 * side};
}

static Tile add_button(const FixedLayout *layout) {
    size_t column = layout->shown + (layout->shown < layout->piles->count);
    Point centre = number_point(layout, column);
    centre.y = step_button(layout, 0, 1).centre.y;
    return (Tile){centre, 2.2 * layout->button, layout->button, 0.25 * layout->button};
}

/* The two that vary are only outlined. */
static void draw_stack(const Frame *frame, DrawList *list, const FixedLayout *layout,
                       size_t index) {
    const Theme *theme = frame->theme;
    uint32_t pile = layout->piles->piles[index], tallest = MAX(1, position_tallest(layout->piles));
    double level = fmin(0.8 * layout->pitch, layout->stacks.height / tallest);
    double width = CLAMP(level, 0.5 * layout->pitch, 0.8 * layout->pitch);
    uint32_t parts = tallest <= MOST_CARDS_DRAWN ? pile : MIN(pile, 1);
    for (uint32_t i = 0; i < parts; i++) {
        double height = fmax(level * pile / parts, frame->unit),
               gap = fmin(0.06 * height, 4 * frame->unit);
        Point centre = {number_point(layout, index).x,
                        box_bottom(layout->stacks) - (i + 0.5) * height};
        Tile tile = {centre, width - 2 * gap, height - 2 * gap, 0.14 * fmin(width, height)};
        if (index < 2)
            draw_tile_outline(list, tile, (Pen){theme->accent, 2 * frame->unit});
        else
            draw_card_tile(list, theme, tile, colour_mix(theme->line, theme->dim, 0.6));
    }
}

void fixed_piles_draw(const Frame *frame, DrawList *list, Box box) {
    FixedLayout layout = lay_out(frame, list, box);
    TextStyle style = {frame->type.body, frame->theme->ink, FACE_BOLD, ALIGN_CENTRE};
    if (layout.is_low)
        prose_draw_line(frame, list, (Point){layout.numbers.x, box_centre(layout.numbers).y},
                        (TextStyle){frame->type.small, frame->theme->dim}, 2 * layout.pitch,
                        layout.piles->count > 2 ? "The fixed piles:" : "No fixed piles");
    for (size_t i = layout.is_low ? 2 : 0; i < layout.shown; i++) {
        if (layout.stacks.height > 0)
            draw_stack(frame, list, &layout, i);
        draw_text(list, number_point(&layout, i), style,
                  i < 2 ? (i ? "y" : "x") : phrase("%u", layout.piles->piles[i]).text);
        for (int change = -1; i >= 2 && change <= 1; change += 2)
            draw_region(list, step_button(&layout, i, change),
                        (Hit){PATTERN_STEP_PILE, (int64_t)i, change});
    }
    if (layout.shown < layout.piles->count)
        draw_text(list, number_point(&layout, layout.shown), style, "…");
    draw_region(list, add_button(&layout), (Hit){PATTERN_ADD_PILE});
}

static void draw_button(const Frame *frame, DrawList *list, Tile tile, const char *label,
                        bool is_under_pointer) {
    const Theme *theme = frame->theme;
    draw_tile(list, tile, is_under_pointer ? theme->line : theme->control);
    draw_tile_outline(list, tile, (Pen){theme->line, 1.5 * frame->unit});
    draw_text(list, tile.centre, (TextStyle){frame->type.body, theme->ink, FACE_BOLD, ALIGN_CENTRE},
              label);
}

void fixed_piles_draw_buttons(const Frame *frame, DrawList *list, Box box, Hit hit) {
    FixedLayout layout = lay_out(frame, NULL, box);
    for (size_t i = 2; i < layout.shown; i++) {
        const char *less = layout.piles->piles[i] > 1 ? "−" : "×";
        for (int change = -1; change <= 1; change += 2)
            draw_button(frame, list, step_button(&layout, i, change), change < 0 ? less : "+",
                        hit.kind == PATTERN_STEP_PILE && hit.index == (int64_t)i &&
                            hit.detail == change);
    }
    draw_button(frame, list, add_button(&layout), "Add", hit.kind == PATTERN_ADD_PILE);
}

void fixed_piles_press(const Frame *frame, Hit hit, Reaction *reaction) {
    const Position *current = &frame_pattern(frame)->current;
    bool steps =
        hit.kind == PATTERN_STEP_PILE && hit.index >= 2 && (uint64_t)hit.index < current->count;
    if (!steps && hit.kind != PATTERN_ADD_PILE)
        return;
    /* A start keeps no empty pile, so a fixed one would take its place. */
    Position start = {0};
    slice_position(current, MAX(1, current->piles[0]), MAX(1, current->piles[1]), &start);
    if (steps)
        start.piles[hit.index] = hit.detail < 0 ? start.piles[hit.index] - 1
                                                : MIN(start.piles[hit.index] + 1, TALLEST_PILE);
    else
        position_push(&start, 1);
    position_drop_empty(&start);
    pattern_put_start(&reaction->scene, &start);
    position_clear(&start);
}
