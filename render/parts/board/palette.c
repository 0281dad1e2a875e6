#include "render/parts/board/palette.h"

#include "sim/position/triangle.h"

Palette palette_of(const Theme *theme, const Rule *rule, uint64_t cards) {
    return (Palette){theme, triangle_side(cards), rule->diagonals != NULL};
}

void palette_stretch(Palette *palette, const Board *board) {
    if (board->zones.arrangement == ARRANGE_ROW && board->stretch > 1)
        palette->side *= sqrt(board->stretch);
}

Colour palette_colour(const Palette *palette, double diagonal) {
    if (palette->plain.alpha)
        return palette->plain;
    Colour ramp = theme_ramp(palette->theme, (diagonal - 1) / fmax(1, palette->side - 1));
    if (!palette->accents || diagonal <= palette->side)
        return ramp;
    return colour_mix(ramp, palette->theme->accent, diagonal - palette->side);
}
