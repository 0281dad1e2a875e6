#include "render/views/play/diagonals/holes.h"

#include "render/views/play/diagonals/turning.h"
#include "sim/position/triangle.h"

enum { LARGEST_DASHED_STAIRCASE = 20 };

static bool is_empty(const Position *position, size_t pile, size_t level) {
    return pile >= position->count || position->piles[pile] <= level;
}

static void draw_hole(const Moment *moment, Point at, double turn, double opacity, DrawList *list) {
    const Frame *frame = moment->frame;
    Tile tile = board_card(&moment->board, at);
    if (opacity <= 0 ||
        !box_contains(box_inset(moment->area, -tile.width, -tile.width), tile.centre))
        return;
    tile.angle += turn;
    bool few = triangle_side(moment->game->params.cards) * play_model(frame)->game_count <=
               LARGEST_DASHED_STAIRCASE;
    if (!few) {
        draw_tile(list, tile, colour_fade(frame->theme->dim, 0.22 * opacity));
        return;
    }
    double width = CLAMP(tile.height / 28, 1, 2.2 * frame->unit);
    tile.width -= width, tile.height -= width;
    draw_tile_outline(
        list, tile,
        (Pen){colour_fade(frame->theme->dim, opacity), width, (tile.width + tile.height) / 20});
}

/* A hole turns with its diagonal, just as a card does, and fades as a card slides into it. */
static void draw_turning_hole(const Moment *moment, size_t pile, size_t level, DrawList *list) {
    Turning turning = turning_of(moment);
    double turned = turning.turned;
    bool was = pile == 0 ? is_empty(moment->position, level, 0)
                         : is_empty(moment->position, pile - 1, level + 1);
    double opacity = mix(was, is_empty(moment->next, pile, level), turning.settled);
    if (pile == 0)
        draw_hole(moment, point_on_circle((Point){0}, (double)level, M_PI_2 * turned),
                  -M_PI_2 * turned, opacity * (1 - 0.75 * sqrt(sin(M_PI * turned))), list);
    else
        draw_hole(moment, (Point){(double)pile - 1 + turned, (double)level + 1 - turned}, 0,
                  opacity, list);
}

static void draw_holes(const Moment *moment, DrawList *list) {
    Box window = board_window(&moment->board);
    double side = triangle_side(moment->game->params.cards);
    bool turning = moment->sprites && moment->style == STYLE_DIAGRAM && moment->fraction > 0;
    double changed = moment->sprites ? ease(between(moment->fraction, 0.6, 1)) : moment->fraction;
    size_t last = (size_t)CLAMP(box_right(window), 0, side);
    for (size_t pile = (size_t)fmax(0, window.x); pile < last; pile++) {
        size_t top = (size_t)CLAMP(box_bottom(window), 0, side - (double)pile);
        for (size_t level = (size_t)fmax(0, window.y); level < top; level++) {
            if (turning)
                draw_turning_hole(moment, pile, level, list);
            else
                draw_hole(moment, (Point){(double)pile, (double)level}, 0,
                          mix(is_empty(moment->position, pile, level),
                              is_empty(moment->next, pile, level), changed),
                          list);
        }
    }
}

void holes_draw(const Moment *moment, DrawList *list) {
    size_t first = list->count;
    double showing = play_showing(moment->frame, &OPTION_HOLES);
    if (showing > 0 && moment->shows_cards)
        draw_holes(moment, list);
    draw_fade_from(list, first, showing);
}

Phrase holes_sentence(const Moment *moment) {
    if (!play_shows(moment->frame, &OPTION_HOLES))
        return (Phrase){0};
    uint64_t cards = moment->game->params.cards, side = triangle_side(cards), holes = 0;
    for (uint64_t pile = 0; pile < side; pile++) {
        uint64_t height = position_pile(moment->position, pile);
        holes += side - pile - MIN(height, side - pile);
    }
    uint64_t above = holes + cards - triangular(side);
    if (above == 0)
        return phrase("Every diagonal is full, so a move changes nothing");
    if (moment_has_arrived(moment))
        return phrase("The staircase is whole, and %s %s round diagonal %s for ever",
                      phrase_of(above, "spare card").text, above == 1 ? "rides" : "ride",
                      phrase_count(side + 1).text);
    return phrase("%s above the staircase, %s in it", phrase_of(above, "card").text,
                  holes ? phrase_of(holes, "hole").text : "no hole");
}
