/* Where each zone's slots lie on the board. */
#include "render/parts/board/board.h"
#include "render/parts/board/cubes.h"
#include "sim/position/triangle.h"

/* From the first pile of a row to the first stack of the bank or store at its left. */
static const double ASIDE = 1.8;

Seating seating_of(const Space *space, const Params *params) {
    Seating seating = {space->arrangement, .cards = params->cards,
                       .stretches = space->arrangement != ARRANGE_ROW};
    if (space->arrangement == ARRANGE_RING)
        seating.seats = params->size;
    else if (space->arrangement == ARRANGE_BANK)
        seating.column = (uint32_t)MIN(params->size, params->cards);
    else if (space->arrangement == ARRANGE_HOLES)
        seating.column =
            (uint32_t)fmin((double)params->cards, ceil(1.4 * sqrt((double)params->cards)));
    return seating;
}

Extent seating_extent(Arrangement arrangement, const Position *position) {
    bool has_aside = arrangement == ARRANGE_BANK || arrangement == ARRANGE_HOLES;
    Extent extent = {0};
    double pile = 0, row = 1;
    for (size_t i = 0; i + (has_aside ? 2 : 0) < position->count; i++) {
        if (position->piles[i] == ZONE_BREAK) {
            pile = 0;
            row++;
            continue;
        }
        extent.levels = MAX(extent.levels, position->piles[i]);
        extent.diagonals = MAX(extent.diagonals, pile + position->piles[i]);
        pile++;
        extent.piles = MAX(extent.piles, pile);
    }
    if (arrangement == ARRANGE_CUBES)
        extent.piles = fmax(extent.piles, row);
    return extent;
}

double board_aside_stacks(const Board *board) {
    const Seating *seating = &board->seating;
    if (seating->arrangement == ARRANGE_HOLES)
        return ceil((double)seating->cards / seating->column);
    return seating->at_rest ? 1 : 1 + fmax(0, board->extent.piles - 1.5) / seating->column;
}

Point board_spot(const Board *board, Slot slot) {
    Point spot = {slot.pile, slot.level};
    uint32_t column = board->seating.column;
    if (slot.zone == 0 || column == 0)
        return slot.zone == 1 ? point_add(spot, board->second) : spot;
    uint32_t stack = slot.pile + slot.level / column;
    return (Point){-ASIDE - stack, slot.level % column};
}

Tile board_slot_tile(const Board *board, Slot slot) {
    if (board->seating.arrangement == ARRANGE_CUBES)
        return cube_tile(board, (Cube){slot.zone, slot.pile, slot.level, 1});
    return board_card(board, board_spot(board, slot));
}

static uint16_t zone_under(const Board *board, Point at) {
    if (board->seating.column > 0)
        return at.x < -ASIDE / 2;
    if (board->seating.arrangement != ARRANGE_HANDS)
        return 0;
    Point middle = {(board->extent.piles - 1) / 2, (board->extent.levels - 1) / 2};
    Point stage = board_point(board, at);
    return point_distance(stage, board_point(board, point_add(middle, board->second))) <
           point_distance(stage, board_point(board, middle));
}

Slot board_drop_slot(const Board *board, const Position *position, Point on_stage) {
    if (board->seating.arrangement == ARRANGE_CUBES)
        return cubes_drop_slot(board, position, on_stage);
    Point at = board_locate(board, on_stage);
    Slot slot = {.zone = zone_under(board, at)};
    Zone zone = position_zone(position, slot.zone);
    double pile = round(at.x - board_spot(board, slot).x);
    if (board->seating.arrangement == ARRANGE_RING)
        slot.pile = (uint32_t)pile % board->seating.seats;
    else if (slot.zone == 0 || board->seating.column == 0)
        slot.pile = (uint32_t)CLAMP(pile, 0, (double)zone.count);
    slot.level = slot.pile < zone.count ? zone.piles[slot.pile] : 0;
    return slot;
}

double board_depth(const Board *board, Slot slot) {
    const Seating *seating = &board->seating;
    double diagonal = (double)slot.pile + slot.level;
    if (seating->arrangement == ARRANGE_ROW)
        return 1 + diagonal;
    double cards = (double)seating->cards, side = triangle_side(seating->cards);
    if (seating->arrangement == ARRANGE_HANDS)
        return 1 + M_SQRT2 * diagonal;
    if (seating->arrangement == ARRANGE_CUBES)
        return mix(1, side, (diagonal + slot.zone) / fmax(1, cbrt(6 * cards) - 1));
    double levels = fmax(board->extent.levels, seating->column);
    return mix(1, side, board_spot(board, slot).y / fmax(1, levels - 1));
}
