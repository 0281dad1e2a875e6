/* A game for two: whose turn it is, who can win, and the positions that must not come again. */
#include "render/parts/board/diagram.h"
#include "render/parts/prose.h"
#include "render/views/play/choosing.h"
#include "render/views/play/panels.h"
#include "render/views/play/tiling.h"

enum { FEWEST_PLACES = 12, MOST_PLACES = 48, MOST_CARDS_SHOWN = 2000 };

static Phrase with_verb(const char *player, const char *verb) {
    return phrase("%s %s%s", player, verb, player[0] == 'Y' ? "" : "s");
}

static Phrase title_of(const Moment *moment) {
    const char *player = choosing_player(moment->frame, moment->move);
    return choosing_is_over(moment) ? with_verb(player, "win") : with_verb(player, "move");
}

static Phrase about(const Moment *moment) {
    Verdict verdict = moment->played->verdict;
    if (choosing_is_over(moment))
        return phrase("%s repeated a position.", choosing_player(moment->frame, moment->move + 1));
    if (moment->move < moment->game->choices.count)
        return phrase("Layer %s is taken.",
                      phrase_count(moment->game->choices.items[moment->move] + 1).text);
    if (frame_hides_answers(moment->frame))
        return phrase("Whoever repeats a position loses.");
    if (verdict == VERDICT_UNKNOWN)
        return phrase("Too large to solve: the computer only looks a few moves ahead.");
    return phrase("Solved. %s can force a win.",
                  choosing_player(moment->frame, moment->move + (verdict == VERDICT_LOSES)));
}

static void draw_seen(const Moment *moment, Box box, DrawList *list) {
    const Frame *frame = moment->frame;
    uint64_t seen = MIN(moment->move, moment->game->choices.count) + 1;
    size_t places = seen > FEWEST_PLACES
                        ? seen > 2 * FEWEST_PLACES ? MOST_PLACES : 2 * FEWEST_PLACES
                        : FEWEST_PLACES;
    uint64_t first = seen - MIN(seen, places);
    Tiling tiling = tiling_of(box, places, 1);
    for (uint64_t move = first; move < seen; move++) {
        const Position *position = trace_seek(moment->played->trace, move, &moment->cache->ending);
        Box cell = box_inset(tiling_cell(&tiling, (size_t)(move - first)), 4 * frame->unit,
                             4 * frame->unit);
        Tile tile = tile_of(cell, 0.1 * cell.width);
        draw_tile(list, tile, frame->theme->panel);
        diagram_draw_in(list, frame->theme, moment->game->rule, position, (Extent){0},
                        box_inset(cell, 0.12 * cell.width, 0.12 * cell.height));
        draw_region(list, tile, (Hit){HIT_MOVE, (int64_t)move});
        if (choosing_is_over(moment) && position_equal(position, moment->position)) {
            draw_tile_outline(list, tile, (Pen){frame->theme->warning, 3 * frame->unit});
        }
    }
}

static void draw(const Moment *moment, Box box, DrawList *list) {
    const Frame *frame = moment->frame;
    prose_draw_heading(frame, list, &box, title_of(moment).text, about(moment).text);
    if (moment->game->params.cards > MOST_CARDS_SHOWN || box.height < 6 * frame->type.small)
        return;
    Box line = box_cut_top(&box, 2 * frame->type.small);
    prose_draw_line(frame, list, (Point){line.x, box_centre(line).y},
                    (TextStyle){frame->type.small, frame->theme->ink}, line.width,
                    "Positions so far");
    draw_seen(moment, box, list);
}

static bool wanted(const Frame *frame) {
    const MoveSet *move_set = play_game(frame)->rule->move_set;
    return play_has_room(frame) && !scene_shares_stage(frame->scene) && move_set &&
           move_set->contest;
}

const Panel PANEL_CONTEST = {wanted, draw, .large = true};
