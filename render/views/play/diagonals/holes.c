#include "render/views/play/diagonals/holes.h"

#include "render/parts/board/flights.h"
#include "render/parts/footprint.h"
#include "render/views/play/diagonals/turning.h"
#include "sim/base/memory.h"
#include "sim/position/triangle.h"

enum { LARGEST_DASHED_STAIRCASE = 20 };

static bool is_empty(const Position *position, size_t pile, size_t level) {
    return pile >= position->count || position->piles[pile] <= level;
}

/* A place in the staircase, as a move goes by. */
typedef struct {
    Point at;           /* on the board */
    double turn;        /* clockwise, against the board */
    bool before, after; /* whether it is empty */
    double dimming;
} StairPlace;

static bool is_turning(const Moment *moment) {
    return moment->sprites && moment->style == STYLE_DIAGRAM && moment->fraction > 0;
}

/* How far holes have been filled, or opened. */
static double change_of(const Moment *moment) {
    if (is_turning(moment))
        return turning_of(moment).settled;
    return moment->sprites ? ease(between(moment->fraction, 0.6, 1)) : moment->fraction;
}

/* The place that ends the move at this pile and level. A hole turns with its diagonal, just as a
 * card does. `pull` is that of the bottom row. */
static StairPlace place_of(const Moment *moment, size_t pile, size_t level, Point pull) {
    const Position *position = moment->seen;
    const Beats *beats = &moment->beats;
    bool after = is_empty(moment->fraction > 0 ? moment->next : position, pile, level);
    Point to = {(double)pile, (double)level};
    if (!is_turning(moment))
        return (StairPlace){to, 0, is_empty(position, pile, level), after};
    if (pile > 0)
        return (StairPlace){point_mix((Point){to.x - 1, to.y + 1}, to, beats->shifted), 0,
                            is_empty(position, pile - 1, level + 1), after, 0.5 * beats->dimmed};
    /* Those of the bottom row are out of sight while it lies over the numbers or the cards. */
    double flat = saturate(4 * beats->pulled) * between(beats->turned, 1, 0.9);
    Point at = flight_swing((Point){to.y, 0}, to, FLIGHT_SWING, beats->turned);
    return (StairPlace){point_add(at, pull), -M_PI_2 * beats->turned, is_empty(position, level, 0),
                        after, fmax(0.5 * beats->dimmed, flat)};
}

static Point pull_of(const Moment *moment) {
    return is_turning(moment) ? point_scale(flight_pull(moment->explained, 0), moment->beats.pulled)
                              : (Point){0};
}

static Tile place_tile(const Moment *moment, StairPlace place) {
    Tile tile = board_card(&moment->board, place.at);
    tile.angle += place.turn;
    return tile;
}

static void draw_hole(const Moment *moment, StairPlace place, double change, DrawList *list) {
    const Frame *frame = moment->frame;
    Tile tile = place_tile(moment, place);
    double opacity = mix(place.before, place.after, change) * (1 - place.dimming);
    if (opacity <= 0 ||
        !box_contains(box_inset(moment->area, -tile.width / 2, -tile.width / 2), tile.centre))
        return;
    bool few = triangle_side(moment->game->params.cards) * play_model(frame)->game_count <=
               LARGEST_DASHED_STAIRCASE;
    /* On paper a grey tile would pass for a card. */
    if (!few && frame->theme->print) {
        draw_disc(list, tile.centre, 0.13 * fmin(tile.width, tile.height),
                  colour_fade(frame->theme->dim, opacity));
        return;
    }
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

static void draw_holes(const Moment *moment, DrawList *list) {
    Box window = board_window(&moment->board);
    double side = triangle_side(moment->game->params.cards);
    double change = change_of(moment);
    Point pull = pull_of(moment);
    size_t last = (size_t)CLAMP(box_right(window), 0, side);
    for (size_t pile = (size_t)fmax(0, window.x); pile < last; pile++) {
        size_t top = (size_t)CLAMP(box_bottom(window), 0, side - (double)pile);
        for (size_t level = (size_t)fmax(0, window.y); level < top; level++)
            draw_hole(moment, place_of(moment, pile, level, pull), change, list);
    }
}

void holes_locate(const Moment *moment, Footprint *footprint) {
    size_t side = triangle_side(moment->game->params.cards), count = 0, capacity = 0;
    Point pull = pull_of(moment);
    FootprintMember *holes = NULL;
    for (size_t pile = 0; pile < side; pile++) {
        for (size_t level = 0; pile + level < side; level++) {
            StairPlace place = place_of(moment, pile, level, pull);
            if (place.before || place.after)
                APPEND(holes, count, capacity) =
                    (FootprintMember){place_tile(moment, place), place.before, place.after};
        }
    }
    footprint_add_changing(footprint, holes, count, change_of(moment));
    free(holes);
}

/* Holes trace out the staircase, so where answers are hidden they must be asked for. */
static bool shows_holes(const Frame *frame) {
    return play_shows(frame, &OPTION_HOLES) &&
           (!frame_hides_answers(frame) || settings_has(frame->scene, &OPTION_HOLES));
}

void holes_draw(const Moment *moment, DrawList *list) {
    size_t first = list->count;
    Frame earlier = play_earlier_frame(moment->frame);
    double showing = mix(shows_holes(&earlier), shows_holes(moment->frame), ease(earlier.blend));
    if (showing > 0 && moment->shows_cards)
        draw_holes(moment, list);
    draw_fade_from(list, first, showing);
}

Phrase holes_sentence(const Moment *moment) {
    if (!shows_holes(moment->frame))
        return (Phrase){0};
    uint64_t cards = moment->game->params.cards, side = triangle_side(cards), holes = 0;
    const Position *position = change_of(moment) > 0.5 ? moment->next : moment->seen;
    for (size_t pile = 0; pile < side; pile++) {
        uint64_t height = position_pile(position, pile);
        holes += side - pile - MIN(height, side - pile);
    }
    uint64_t above = holes + cards - triangular(side);
    bool tells = !frame_hides_answers(moment->frame);
    if (above == 0 && tells)
        return phrase("The staircase is whole, so a move changes nothing");
    if (moment_has_arrived(moment) && holes == 0 && tells)
        return phrase("The staircase is whole, and %s %s round diagonal %s for ever",
                      phrase_of(above, "spare card").text, above == 1 ? "rides" : "ride",
                      phrase_count(side + 1).text);
    return phrase("%s above the staircase, %s in it", phrase_of(above, "card").text,
                  holes ? phrase_of(holes, "hole").text : "no hole");
}
