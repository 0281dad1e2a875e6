#include "render/parts/board/palette.h"

#include "sim/position/triangle.h"

Palette palette_of(const Theme *theme, const Rule *rule, uint64_t cards) {
    double side = triangle_side(cards);
    return (Palette){theme, side, rule->diagonals != NULL, 2 * side};
}

void palette_stretch(Palette *palette, const Board *board) {
    if (board->zones.arrangement == ARRANGE_ROW && board->stretch > 1)
        palette->side *= sqrt(board->stretch);
}

Colour card_tint(const Theme *theme, Colour colour) {
    return theme->print ? colour_mix(colour, theme->stage, 0.52) : colour;
}

/* Purer and darker. */
static Colour deepened(Colour colour) {
    double most = fmax(1, fmax(colour.red, fmax(colour.green, colour.blue)));
    uint8_t *channels[] = {&colour.red, &colour.green, &colour.blue};
    for (size_t i = 0; i < COUNT_OF(channels); i++)
        *channels[i] = (uint8_t)llrint(0.82 * most * pow(*channels[i] / most, 2.6));
    return colour;
}

/* From 0 to 1, for so many diagonals out of so many more. The nearest hold the most cards, and get
 * the largest steps. */
static double reach(const Palette *palette, double diagonals, double more) {
    enum { FEWEST_STEPS = 3 };
    return log1p(fmax(0, diagonals) / palette->side) /
           log1p(fmax(more, fmax(FEWEST_STEPS, 0.4 * palette->side)) / palette->side);
}

Colour palette_colour(const Palette *palette, double diagonal) {
    const Theme *theme = palette->theme;
    if (palette->plain.alpha)
        return palette->plain;
    Colour ramp = theme_ramp(theme, (diagonal - 1) / fmax(1, palette->side - 1));
    double past = diagonal - palette->side, more = palette->top - palette->side;
    if (past <= 0)
        return card_tint(theme, ramp);
    if (!palette->accents)
        return card_tint(theme, colour_mix(ramp, theme->past_ramp, reach(palette, past, more)));
    if (past <= 1)
        return colour_mix(card_tint(theme, ramp), theme->accent, past);
    return colour_mix(theme->accent, deepened(theme->accent), reach(palette, past - 1, more - 1));
}

/* A dimmed card has a faint outline. */
static Colour card_edge(const Theme *theme, Colour colour) {
    Colour edge = colour_mix(colour, theme->ink,
                             0.85 * between(colour_distance(colour, theme->stage), 0.02, 0.14));
    edge.alpha = colour.alpha;
    return edge;
}

static double edge_width(double size) {
    return fmin(0.1 * size, 0.7 + 0.02 * size);
}

void draw_card_disc(DrawList *list, const Theme *theme, Point centre, double radius,
                    Colour colour) {
    if (theme->print) {
        draw_disc(list, centre, radius, card_edge(theme, colour));
        radius -= edge_width(2 * radius);
    }
    draw_disc(list, centre, radius, colour);
}

void draw_card_tile(DrawList *list, const Theme *theme, Tile tile, Colour colour) {
    if (theme->print) {
        double edge = edge_width(fmin(tile.width, tile.height));
        draw_tile(list, tile, card_edge(theme, colour));
        tile = (Tile){tile.centre, tile.width - 2 * edge, tile.height - 2 * edge,
                      fmax(0, tile.radius - edge), tile.angle};
    }
    draw_tile(list, tile, colour);
}
