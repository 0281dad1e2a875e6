#include "render/views/play/blank.h"

#include "render/parts/board/backdrop.h"
#include "render/views/play/single.h"

/* Nobody fills in more by hand. */
enum { MOST_CELLS_A_SIDE = 45 };

static void draw_cells(const Moment *moment, DrawList *list, int piles, int levels) {
    const Board *board = &moment->board;
    const Theme *theme = moment->frame->theme;
    bool is_tilted = fabs(sin(2 * board->pose.angle)) > 0.1;
    piles = is_tilted ? MAX(piles, levels) : piles;
    levels = is_tilted ? piles : levels;
    for (int pile = 0; pile < piles; pile++)
        for (int level = 0; level < levels; level++)
            if (!is_tilted || pile + level < board->extent.diagonals)
                path_tile(list, board_card(board, (Point){pile, level}));
    draw_stroke(list, (Pen){colour_mix(theme->line, theme->dim, 0.4),
                            0.035 * fmax(board_least_pitch(board), board_pile_pitch(board) / 2)});
}

/* The cells are those of the whole game, so they say nothing of this move. */
bool play_draw_blank(const Frame *frame, DrawList *list) {
    if (play_model(frame)->game_count > 1)
        return false;
    Moment moment = single_moment(frame);
    Arrangement arrangement = moment.board.zones.arrangement;
    Extent extent = moment.board.extent;
    if (arrangement != ARRANGE_ROW) {
        backdrop_draw(list, &moment.board, frame->theme, 0);
        return true;
    }
    /* The board also has room for cards in flight. */
    int piles = (int)fmin(extent.piles - moment.board.pose.table + 0.01, MOST_CELLS_A_SIDE + 1);
    int levels =
        (int)fmin(extent.levels - 2.5 * moment.board.pose.table + 0.01, MOST_CELLS_A_SIDE + 1);
    if (MAX(piles, levels) > MOST_CELLS_A_SIDE)
        return false;
    draw_cells(&moment, list, piles, levels);
    return true;
}
