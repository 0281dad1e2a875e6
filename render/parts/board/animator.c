#include "render/parts/board/animator.h"

#include "render/draw/transform.h"
#include "render/parts/board/cubes.h"
#include "render/parts/board/palette.h"
#include "sim/base/memory.h"

/* The share of a phase spent rising or sinking, and by which the last hop trails the first. */
static const double LIFTING = 0.25, STAGGER = 0.45;
/* Cards that go one at a time overlap their flights by this many turns, and take at least this
 * share of the phase. */
static const double FLIGHT_IN_TURNS = 1.7, SHORTEST_FLIGHT = 0.16;
/* Slices draw apart until there is room between them for the cubes that are carried. */
static const double SLICE_GAP = 1.15, SHRINKING = 0.85;

enum { FEW_MOVING_CARDS = 300, MOST_MOVING_CUBES = 3000 };

typedef struct {
    Flight flight;
    const Slot *from, *to, *next; /* `next` is NULL in the last phase */
    double first_turn, last_turn; /* among the carried cards */
    double ceiling;               /* the highest level in use */
} PhaseInProgress;

/* Turns about the first slot, so that rows which become columns move as one rigid arm; and slides
 * the rest of the way. */
static Point swing(Point from, Point to, double angle, Sprite *sprite) {
    Point left_over = point_subtract(to, point_rotate(from, angle));
    sprite->turn = -angle * sprite->travel;
    return point_add(point_rotate(from, angle * sprite->travel),
                     point_scale(left_over, sprite->travel));
}

static Point hop(Point from, Point to, double t, double ceiling) {
    double height = fmin(1.5 + 0.35 * fabs(to.x - from.x), ceiling + 1.5 - (from.y + to.y) / 2);
    return (Point){mix(from.x, to.x, t), mix(from.y, to.y, t) + 4 * t * (1 - t) * fmax(height, 1)};
}

/* Clockwise, dipping over the table so as to clear the hands on the way. */
static Point go_round(const Board *board, Point from, Point to, double t) {
    double seats = fmod(to.x - from.x + board->zones.seats, board->zones.seats);
    double over_table = seats > 0 ? ease(2.6 * fmin(t, 1 - t)) : 0;
    double inside = -0.7 - 0.7 * board->card.width / board_pitch(board);
    return (Point){from.x + seats * ease(t), mix(mix(from.y, to.y, t), inside, over_table)};
}

/* Carried cards leave in the order of this number. */
static double turn_of(const PhaseInProgress *stretch, size_t card) {
    if (stretch->flight == FLIGHT_SOW)
        return -(double)stretch->from[card].level;
    if (stretch->flight == FLIGHT_ROUND)
        return stretch->from[card].level;
    return stretch->flight == FLIGHT_HOP ? stretch->to[card].level : 0;
}

static double own_progress(const PhaseInProgress *stretch, size_t card, double progress) {
    double turns = stretch->last_turn - stretch->first_turn;
    /* Those on the table make room before the first of the others lands. */
    if (!stretch->to[card].carried && stretch->flight == FLIGHT_HOP)
        return between(progress, 0.1, 1 - STAGGER);
    if (!stretch->to[card].carried || turns <= 0)
        return progress;
    double flight = stretch->flight == FLIGHT_HOP
                        ? 1 - STAGGER
                        : fmax(SHORTEST_FLIGHT, FLIGHT_IN_TURNS / (turns + FLIGHT_IN_TURNS));
    double delay = (1 - flight) * (turn_of(stretch, card) - stretch->first_turn) / turns;
    return between(progress, delay, delay + flight);
}

/* A card stays up from one phase to the next if it is carried in both. */
static double lift_of(const PhaseInProgress *stretch, size_t card, double progress) {
    if (!stretch->to[card].carried)
        return 0;
    bool was_up = stretch->from[card].carried;
    bool stays_up = stretch->next && stretch->next[card].carried;
    bool only_rises = stays_up && slot_equal(stretch->from[card], stretch->to[card]);
    return fmin(was_up ? 1 : ease(progress / (only_rises ? 1 : LIFTING)),
                stays_up ? 1 : ease((1 - progress) / LIFTING));
}

static PhaseInProgress stretch_of(const Move *move, size_t phase) {
    PhaseInProgress stretch = {move->phases[phase].flight,
                               move_slots(move, phase),
                               move_slots(move, phase + 1),
                               phase + 1 < move->phase_count ? move_slots(move, phase + 2) : NULL,
                               INFINITY,
                               -INFINITY};
    for (size_t card = 0; card < move->card_count; card++) {
        uint32_t level = MAX(stretch.from[card].level, stretch.to[card].level);
        stretch.ceiling = MAX(stretch.ceiling, level);
        if (stretch.to[card].carried) {
            stretch.first_turn = fmin(stretch.first_turn, turn_of(&stretch, card));
            stretch.last_turn = fmax(stretch.last_turn, turn_of(&stretch, card));
        }
    }
    return stretch;
}

static void place_card(const Board *board, const PhaseInProgress *stretch, Sprite *sprite) {
    Point from = board_spot(board, sprite->from), to = board_spot(board, sprite->to);
    Flight flight = sprite->to.carried ? stretch->flight : FLIGHT_PAN;
    if (flight == FLIGHT_SWING || flight == FLIGHT_TOPPLE)
        sprite->at = swing(from, to, flight == FLIGHT_SWING ? M_PI_2 : -M_PI_2, sprite);
    else if (flight == FLIGHT_ROUND)
        sprite->at = go_round(board, from, to, sprite->travel);
    else if (flight == FLIGHT_HOP || flight == FLIGHT_SOW)
        sprite->at = hop(from, to, sprite->travel, stretch->ceiling);
    else
        sprite->at = point_mix(from, to, sprite->travel);
}

/* A cube moves within its slice as a card would, and is carried through the gap beside it. */
static void place_cube(Slicing slicing, const PhaseInProgress *stretch, double parted,
                       Sprite *sprite) {
    double from[] = {sprite->from.zone, sprite->from.pile, sprite->from.level};
    double to[] = {sprite->to.zone, sprite->to.pile, sprite->to.level}, at[DIRECTION_COUNT];
    Point begin = {from[slicing.pile], from[slicing.level]};
    Point end = {to[slicing.pile], to[slicing.level]};
    Point within = sprite->to.carried && stretch->flight == FLIGHT_SWING
                       ? swing(begin, end, M_PI_2, sprite)
                       : point_mix(begin, end, sprite->travel);
    at[slicing.pile] = within.x;
    at[slicing.level] = within.y;
    at[slicing.slice] = from[slicing.slice] * (1 + SLICE_GAP * parted) + sprite->lift * parted;
    sprite->at = (Point){at[ALONG_PILES], at[ALONG_LEVELS]};
    sprite->row = at[ALONG_ZONES];
    sprite->parted = parted;
}

static double phase_progress(const Move *move, size_t phase, double fraction) {
    return between(fraction, move_phase_end(move, phase), move_phase_end(move, phase + 1));
}

void animator_place(const Board *board, const Move *move, double fraction, Sprite *sprites) {
    if (move->phase_count == 0) {
        const Slot *slots = move_slots(move, 0);
        for (size_t card = 0; card < move->card_count; card++)
            sprites[card] = (Sprite){board_spot(board, slots[card]), .row = slots[card].zone,
                                     .from = slots[card], .to = slots[card]};
        return;
    }
    size_t phase = 0;
    while (phase + 1 < move->phase_count && fraction >= move_phase_end(move, phase + 1))
        phase++;
    PhaseInProgress stretch = stretch_of(move, phase);
    double progress = phase_progress(move, phase, fraction);
    double parted = ease(fmin(fraction, 1 - fraction) / 0.16);
    for (size_t card = 0; card < move->card_count; card++) {
        Sprite *sprite = &sprites[card];
        double own = own_progress(&stretch, card, progress);
        *sprite = (Sprite){.from = stretch.from[card],
                           .to = stretch.to[card],
                           .travel = ease(own),
                           .lift = lift_of(&stretch, card, own)};
        sprite->mark =
            sprite->to.marked ? ease(2 * progress) : sprite->from.marked * ease(1 - 2 * progress);
        if (board->zones.arrangement == ARRANGE_CUBES)
            place_cube(move->slicing, &stretch, parted, sprite);
        else
            place_card(board, &stretch, sprite);
    }
}

double animator_pan(const Move *move, double fraction) {
    size_t last = move->phase_count;
    if (last == 0 || move->phases[last - 1].flight != FLIGHT_PAN)
        return 0;
    uint32_t cells = move_slots(move, last - 1)->pile - move_slots(move, last)->pile;
    return cells * ease(phase_progress(move, last - 1, fraction));
}

bool animator_suits(const Board *board, uint64_t cards) {
    if (board->zones.arrangement == ARRANGE_CUBES)
        return cards <= MOST_MOVING_CUBES;
    return cards <= FEW_MOVING_CARDS || board_shows_cards(board);
}

/* The solid shrinks as it comes apart, to stay in the picture. */
static Cube sprite_cube(const Sprite *sprite) {
    return (Cube){sprite->row, sprite->at.x, sprite->at.y, 1 / (1 + SHRINKING * sprite->parted),
                  sprite->colour};
}

Tile sprite_tile(const Board *board, const Sprite *sprite) {
    if (board->zones.arrangement == ARRANGE_CUBES)
        return cube_tile(board, sprite_cube(sprite));
    /* On the table a lifted card also rises clear of its pile. */
    double rise = 0.7 * sprite->lift * board->pose.table, growth = 1 + 0.07 * sprite->lift;
    Tile tile = board_card(board, (Point){sprite->at.x, sprite->at.y + rise});
    return (Tile){tile.centre, tile.width * mix(1, growth, 1 / fmax(1, board->stretch)),
                  tile.height * growth, tile.radius * growth,
                  tile.angle + (board->stretch == 1 ? sprite->turn : 0)};
}

static bool is_visible(const Board *board, Tile tile) {
    return box_contains(box_inset(board->visible, -tile.width, -tile.width), tile.centre);
}

static void draw_shadow(DrawList *list, Tile tile, double lift, Colour shadow) {
    double size = fmin(tile.width, tile.height);
    /* Enough layers that their edges, about two pixels apart, blur into one another. */
    int layers = (int)CLAMP(size / 12, 2, 10);
    tile.centre = point_add(tile.centre, (Point){0.04 * size * lift, 0.1 * size * lift});
    for (int layer = 0; layer < layers; layer++) {
        double spread = 0.33 * size * lift / layers;
        tile.width += spread;
        tile.height += spread;
        tile.radius += spread / 2;
        draw_tile(list, tile,
                  colour_fade(shadow, lift * 2 * (layers - layer) / (layers * (layers + 1))));
    }
}

static void draw_cubes(DrawList *list, const Board *board, const Theme *theme,
                       const Sprite *sprites, size_t count) {
    Cube *cubes = memory_new(count, sizeof *cubes);
    for (size_t card = 0; card < count; card++)
        cubes[card] = sprite_cube(&sprites[card]);
    cubes_draw(list, board, theme, cubes, count);
    free(cubes);
}

static void draw_card(DrawList *list, const Theme *theme, const Sprite *sprite, Tile tile) {
    if (sprite->mark > 0) {
        draw_tile(list, tile, colour_mix(sprite->colour, theme->accent, sprite->mark));
        double rim = 0.24 * fmin(tile.width, tile.height);
        tile =
            (Tile){tile.centre, tile.width - rim, tile.height - rim, tile.radius / 2, tile.angle};
    }
    if (theme->print && sprite->lift > 0)
        draw_tile_outline(list, tile,
                          (Pen){theme->ink, 0.09 * sprite->lift * fmin(tile.width, tile.height)});
    size_t first = list->count;
    draw_card_tile(list, theme, tile, sprite->colour);
    draw_key_from(list, first, sprite->key);
}

void animator_draw(DrawList *list, const Board *board, const Theme *theme, const Sprite *sprites,
                   size_t count) {
    if (board->zones.arrangement == ARRANGE_CUBES) {
        draw_cubes(list, board, theme, sprites, count);
        return;
    }
    enum { RESTING, SHADOWS, LIFTED };
    for (int pass = RESTING; pass <= LIFTED; pass++) {
        for (size_t card = 0; card < count; card++) {
            const Sprite *sprite = &sprites[card];
            if ((sprite->lift > 0) != (pass != RESTING))
                continue;
            Tile tile = sprite_tile(board, sprite);
            if (!is_visible(board, tile))
                continue;
            if (pass == SHADOWS)
                draw_shadow(list, tile, sprite->lift, theme->shadow);
            else
                draw_card(list, theme, sprite, tile);
        }
    }
}
