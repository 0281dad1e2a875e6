/* The moves on offer, each as the position that it leads to. */
#include "render/parts/board/diagram.h"
#include "render/parts/prose.h"
#include "render/views/play/choosing.h"
#include "render/views/play/panels.h"
#include "render/views/play/tiling.h"

/* Past this many cards a picture of each would be slow, and all would look alike. */
enum { MOST_CARDS_PREVIEWED = 2000 };

static void draw_choice(const Moment *moment, uint32_t choice, Box cell, DrawList *list) {
    const Frame *frame = moment->frame;
    const Game *game = moment->game;
    const MoveSet *move_set = game->rule->move_set;
    bool played = moment->move < game->choices.count && game->choices.items[moment->move] == choice;
    Tile tile = tile_of(cell, 12 * frame->unit);
    draw_tile(list, tile, frame->theme->panel);
    if (played) {
        draw_tile_outline(list, tile, (Pen){frame->theme->accent, 2.5 * frame->unit});
    }
    draw_region(list, tile, (Hit){HIT_CHOICE, choice});

    Box inside = box_inset(cell, 10 * frame->unit, 8 * frame->unit);
    Phrase name = phrase("%s", move_set->names[choice].name);
    Box label = inside;
    if (game->params.cards <= MOST_CARDS_PREVIEWED && inside.height > 3 * frame->type.small) {
        Position after = {0};
        move_set->play(moment->position, choice, &after);
        label = box_cut_bottom(&inside, 1.3 * frame->type.small);
        diagram_draw_in(list, frame->theme, game->rule, &after,
                        zone_extent(game->rule->space->arrangement, moment->position), inside);
        if (position_equal(&after, moment->position))
            name = phrase("%s: no change", name.text);
        position_clear(&after);
    }
    prose_draw_line(frame, list, box_centre(label),
                    (TextStyle){frame->type.small, frame->theme->ink, FACE_BOLD, ALIGN_CENTRE},
                    label.width, name.text);
}

static void draw(const Moment *moment, Box box, DrawList *list) {
    const Frame *frame = moment->frame;
    uint32_t count = moment->game->rule->move_set->count(moment->position);
    prose_draw_heading(frame, list, &box, "The next move",
                       "Named by the axis sliced, then the axis that piles stand along.");
    Tiling tiling = tiling_of(box, count, 1);
    for (uint32_t choice = 0; choice < count; choice++)
        draw_choice(moment, choice,
                    box_inset(tiling_cell(&tiling, choice), 6 * frame->unit, 6 * frame->unit),
                    list);
}

static bool wanted(const Frame *frame) {
    const MoveSet *move_set = play_game(frame)->rule->move_set;
    return play_has_room(frame) && move_set && move_set->names;
}

const Panel PANEL_CHOICES = {wanted, draw, .large = true};
