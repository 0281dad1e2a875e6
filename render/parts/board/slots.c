#include "render/parts/board/slots.h"
#include "render/parts/board/isometric.h"

Tile board_slot_tile(const Board *board, Slot slot) {
    if (board->zones.arrangement == ARRANGE_CUBES)
        return cube_tile(board, (Cube){slot.zone, slot.pile, slot.level, 1});
    return board_card(board, board_spot(board, slot));
}

static uint16_t zone_under(const Board *board, Point at) {
    if (board->zones.column > 0)
        return at.x < -BOARD_ASIDE / 2;
    if (board->zones.arrangement != ARRANGE_HANDS)
        return 0;
    Point middle = {(board->extent.piles - 1) / 2, (board->extent.levels - 1) / 2};
    Point stage = board_point(board, at);
    return point_distance(stage, board_point(board, point_add(middle, board->second))) <
           point_distance(stage, board_point(board, middle));
}

Slot board_drop_slot(const Board *board, const Position *position, Point on_stage) {
    if (board->zones.arrangement == ARRANGE_CUBES)
        return cubes_drop_slot(board, position, on_stage);
    Point at = board_locate(board, on_stage);
    Slot slot = {.zone = zone_under(board, at)};
    Zone zone = position_zone(position, slot.zone);
    double pile = round(at.x - board_spot(board, slot).x);
    if (board->zones.arrangement == ARRANGE_RING)
        slot.pile = (uint32_t)pile % board->zones.seats;
    else if (slot.zone == 0 || board->zones.column == 0)
        slot.pile = (uint32_t)CLAMP(pile, 0, (double)zone.count);
    slot.level = slot.pile < zone.count ? zone.piles[slot.pile] : 0;
    return slot;
}
