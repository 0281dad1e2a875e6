#include "render/parts/board/palette.h"

#include "sim/position/triangle.h"

Palette palette_of(const Theme *theme, const Rule *rule, uint64_t cards) {
    return (Palette){theme, triangle_side(cards), rule->diagonals != NULL};
}

void palette_stretch(Palette *palette, const Board *board) {
    if (board->zones.arrangement == ARRANGE_ROW && board->stretch > 1)
        palette->side *= sqrt(board->stretch);
}

Colour card_tint(const Theme *theme, Colour colour) {
    return theme->print ? colour_mix(colour, theme->stage, 0.52) : colour;
}

Colour palette_colour(const Palette *palette, double diagonal) {
    if (palette->plain.alpha)
        return palette->plain;
    Colour ramp = theme_ramp(palette->theme, (diagonal - 1) / fmax(1, palette->side - 1));
    ramp = card_tint(palette->theme, ramp);
    if (!palette->accents || diagonal <= palette->side)
        return ramp;
    return colour_mix(ramp, palette->theme->accent, diagonal - palette->side);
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
