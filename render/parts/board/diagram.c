#include "render/parts/board/diagram.h"

#include "render/parts/board/backdrop.h"
#include "render/parts/board/cubes.h"
#include "render/parts/board/fit.h"
#include "render/parts/board/slots.h"

enum { BANDS = 48, FEW_CARDS = 200 };

static double height_of(const Position *position, double pile) {
    if (pile >= (double)position->count)
        return 0;
    uint32_t height = position->piles[(size_t)pile];
    return height == ZONE_BREAK ? 0 : height;
}

static void draw_cards(DrawList *list, const Board *board, const Palette *palette,
                       const Position *position) {
    Box window = board_window(board);
    size_t last = (size_t)CLAMP(box_right(window), 0, (double)position->count);
    for (size_t pile = (size_t)fmax(0, window.x); pile < last; pile++) {
        size_t top = (size_t)CLAMP(box_bottom(window), 0, height_of(position, (double)pile));
        for (size_t level = (size_t)fmax(0, window.y); level < top; level++)
            draw_card_tile(list, palette->theme,
                           board_card(board, (Point){(double)pile, (double)level}),
                           palette_colour(palette, (double)(pile + level + 1)));
    }
}

static void path_to_corner(DrawList *list, const Board *board, double pile, double level) {
    path_line(list, board_point(board, (Point){pile - 0.5, level - 0.5}));
}

/* The part of the diagram between two diagonals. Piles are sampled about once a pixel. */
static void path_band(DrawList *list, const Board *board, const Position *position, double inner,
                      double outer) {
    Box window = board_window(board);
    double stride = ceil(1 / board_pile_pitch(board));
    double first = floor(fmax(0, window.x) / stride) * stride;
    double last = fmin(fmin((double)position->count, outer), box_right(window) + stride);
    size_t columns = (size_t)fmax(0, ceil((last - first) / stride));
    for (size_t step = 0; step < 2 * columns; step++) {
        bool outward = step < columns;
        double pile = first + stride * (double)(outward ? step : 2 * columns - 1 - step);
        double limit = (outward ? outer : inner) - pile;
        double level = fmax(0, fmin(limit, height_of(position, pile)));
        level = CLAMP(level, window.y - 1, box_bottom(window) + 1);
        path_to_corner(list, board, outward ? pile : pile + stride, level);
        path_to_corner(list, board, outward ? pile + stride : pile, level);
    }
    path_close(list);
}

/* Each band overlaps the next by a pixel or two, so that no seam shows between them. */
static void draw_outline(DrawList *list, const Board *board, const Palette *palette,
                         const Position *position) {
    double overlap = ceil(2 / board_pitch(board));
    double bands = CLAMP(floor(palette->side / overlap), 1, BANDS);
    for (int band = 0; band <= bands; band++) {
        double inner = round(palette->side * band / bands);
        double outer = band < bands ? round(palette->side * (band + 1) / bands) : 1e18;
        path_band(list, board, position, inner, outer + overlap);
        draw_fill(list,
                  palette_colour(palette, band < bands ? (inner + outer + 1) / 2 : inner + 1));
    }
}

/* The cards from `foot` up, as one bar `width` piles wide. */
static void draw_bar(DrawList *list, const Board *board, const Palette *palette, Slot foot,
                     uint32_t cards, double width) {
    Point spot = board_spot(board, foot);
    Tile bar = board_card(board, (Point){spot.x + (width - 1) / 2, spot.y + (cards - 1) / 2.0});
    bar.width = fmax(1, bar.width * width + (width > 1));
    bar.height = fmax(1, cards * board_pitch(board));
    bar.radius = 0;
    foot.level += cards / 2;
    draw_tile(list, bar, palette_colour(palette, board_depth(board, foot)));
}

static void draw_pile(DrawList *list, const Board *board, const Palette *palette, Slot slot,
                      uint32_t cards) {
    Box seen = box_inset(board->visible, -board->card.width, -board->card.width);
    for (; slot.level < cards; slot.level++) {
        Tile tile = board_slot_tile(board, slot);
        if (box_contains(seen, tile.centre))
            draw_card_tile(list, palette->theme, tile,
                           palette_colour(palette, board_depth(board, slot)));
    }
}

/* Where piles are under a pixel wide, the tallest of each few stands for them. */
static void draw_zone_as_bars(DrawList *list, const Board *board, const Palette *palette,
                              Zone piles, uint16_t zone) {
    size_t stride = (size_t)ceil(1 / board_pile_pitch(board));
    bool wraps = zone == 1 && board->zones.column > 0;
    for (size_t pile = 0; pile < piles.count; pile += stride) {
        uint32_t cards = 0;
        for (size_t i = pile; i < MIN(pile + stride, piles.count); i++)
            cards = MAX(cards, piles.piles[i]);
        uint32_t column = wraps ? board->zones.column : cards;
        for (uint32_t level = 0; level < cards; level += column)
            draw_bar(list, board, palette, (Slot){.zone = zone, .pile = pile, .level = level},
                     MIN(column, cards - level), wraps ? 1 : (double)stride);
    }
}

static void draw_zones(DrawList *list, const Board *board, const Palette *palette,
                       const Position *position, bool as_cards) {
    for (uint16_t zone = 0; zone < 2; zone++) {
        Zone piles = position_zone(position, zone);
        if (!as_cards)
            draw_zone_as_bars(list, board, palette, piles, zone);
        for (size_t pile = 0; as_cards && pile < piles.count; pile++)
            draw_pile(list, board, palette, (Slot){.zone = zone, .pile = pile}, piles.piles[pile]);
    }
}

void diagram_draw(DrawList *list, const Board *board, const Palette *palette,
                  const Position *position) {
    bool few = position->count <= FEW_CARDS && position_cards(position) <= FEW_CARDS;
    bool as_cards = few || board_shows_cards(board);
    if (board->zones.arrangement == ARRANGE_CUBES)
        cubes_draw_position(list, board, palette, position);
    else if (board->zones.arrangement != ARRANGE_ROW)
        draw_zones(list, board, palette, position, as_cards);
    else if (as_cards)
        draw_cards(list, board, palette, position);
    else
        draw_outline(list, board, palette, position);
}

Box diagram_draw_in(DrawList *list, const Theme *theme, const Rule *rule, const Position *position,
                    Extent extent, Box box) {
    Arrangement arrangement = rule->space->arrangement;
    Extent own = zone_extent(arrangement, position);
    extent = extent_union(extent, own);
    Params params = {.cards = position_cards(position),
                     .size = arrangement == ARRANGE_RING
                                 ? (uint32_t)position->count
                                 : (uint32_t)fmax(extent.levels, position_tallest(position))};
    ZoneLayout zones = zone_layout_of(rule->space, &params);
    zones.at_rest = true;
    zones.stretches = !rule->square_cards && params.cards > FEW_CARDS;
    Board board = board_arrange(zones, layout_pose(LAYOUT_FRENCH), extent, box,
                                fmin(box.width, box.height) / 2);
    Palette palette = palette_of(theme, rule, params.cards);
    palette_stretch(&palette, &board);
    backdrop_draw(list, &board, theme, 0);
    diagram_draw(list, &board, &palette, position);
    return arrangement == ARRANGE_ROW ? board_bounds(&board, own) : box;
}
