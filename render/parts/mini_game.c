#include "render/parts/mini_game.h"

#include "render/parts/board/backdrop.h"
#include "render/parts/board/diagram.h"
#include "render/parts/board/fit.h"
#include "sim/base/memory.h"

enum { MOST_MOVING_CARDS = 1500 };

void mini_game_clear(MiniGame *mini_game) {
    move_clear(&mini_game->move);
    rule_state_clear(&mini_game->state);
    free(mini_game->sprites);
    position_clear(&mini_game->next);
    *mini_game = (MiniGame){0};
}

Extent mini_game_extent(const Game *game, const Position *position) {
    return zone_extent(game->rule->space->arrangement, position);
}

static Board board_within(const Game *game, Extent extent, Box box, double largest_cell) {
    ZoneLayout zones = zone_layout_of(game->rule->space, &game->params);
    zones.at_rest = true;
    return board_arrange(zones, layout_pose(LAYOUT_FRENCH), extent, box,
                         fmin(fmin(box.width, box.height) / 2, largest_cell));
}

Board mini_game_board(const Game *game, Extent extent, Box box) {
    return board_within(game, extent, box, INFINITY);
}

/* A long row that has been taken lies across the box until it is stood up, while the room, which
 * is centred, already narrows to the next position. */
static double cell_for_taken_row(double row, Extent room, double fraction, Box box) {
    double lying = row * (1 - ease(between(fraction, 0.6, 1)));
    return lying > room.piles ? box.width / (2 * lying - room.piles) : INFINITY;
}

static void draw_moving(MiniGame *mini_game, DrawList *list, const Board *board,
                        const Palette *palette, double fraction, double pace) {
    const Move *move = &mini_game->move;
    RESERVE(mini_game->sprites, mini_game->sprite_capacity, move->card_count);
    Beats beats = beats_of(move, fraction, pace);
    animator_place(board, move, &beats, mini_game->sprites);
    const Slot *from = move_slots(move, 0), *to = move_slots(move, move->phase_count);
    for (size_t card = 0; card < move->card_count; card++)
        mini_game->sprites[card].colour =
            colour_mix(palette_colour(palette, board_depth(board, from[card])),
                       palette_colour(palette, board_depth(board, to[card])),
                       ease(between(fraction, 0.85, 1)));
    backdrop_draw(list, board, palette->theme, animator_pan(move, &beats));
    sprites_draw(list, board, palette->theme, mini_game->sprites, move->card_count);
}

static Extent extent_mix(Extent from, Extent to, double amount) {
    return (Extent){mix(from.piles, to.piles, amount), mix(from.levels, to.levels, amount),
                    mix(from.diagonals, to.diagonals, amount)};
}

void mini_game_draw(MiniGame *mini_game, const Frame *frame, DrawList *list, const Game *game,
                    const Position *position, double fraction, Extent extent, Box box) {
    Extent room = extent_union(extent, mini_game_extent(game, position));
    double row = room.piles;
    if (fraction > 0) {
        game_replay(game, &mini_game->state, position, 0, &mini_game->next);
        room = extent_mix(room, extent_union(extent, mini_game_extent(game, &mini_game->next)),
                          ease(fraction));
    }
    Board board = board_within(game, room, box, cell_for_taken_row(row, room, fraction, box));
    Palette palette = palette_of(frame->theme, game->rule, game->params.cards);
    if (fraction > 0 && game->params.cards <= MOST_MOVING_CARDS &&
        frame->pace <= FASTEST_PHASED_PACE && animator_suits(&board, game->params.cards)) {
        /* A carried card may leave the box for a moment. */
        board.visible = frame->stage;
        game_explain(game, &mini_game->state, position, 0, STYLE_DIAGRAM, &mini_game->move);
        draw_moving(mini_game, list, &board, &palette, fraction, frame->pace);
        return;
    }
    backdrop_draw(list, &board, frame->theme, 0);
    diagram_draw(list, &board, &palette, fraction < 0.5 ? position : &mini_game->next);
}
