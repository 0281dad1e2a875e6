#include "render/views/cycles/beads.h"

#include "render/parts/prose.h"
#include "render/parts/showing.h"
#include "render/views/cycles/cell.h"
#include "render/views/cycles/legend.h"
#include "render/views/game_scene.h"

Phrase beads_phrase(const Necklace *necklace) {
    enum { MOST_RUNS = 10 };
    uint32_t period = necklace_period(necklace), seat = 0;
    Phrase runs = {0};
    for (int run = 0; run < MOST_RUNS && seat < period; run++) {
        uint32_t first = seat;
        while (seat < period && necklace->beads[seat] == necklace->beads[first])
            seat++;
        runs = phrase("%s%s%s%s", runs.text, run ? " " : "", necklace->beads[first] ? "●" : "○",
                      seat - first > 1 ? phrase_superscript(seat - first).text : "");
    }
    if (seat < period)
        return phrase("%s …", runs.text);
    if (period == 0 || period == necklace->seats)
        return runs;
    return phrase("(%s)%s", runs.text, phrase_superscript(necklace->seats / period).text);
}

/* How wide a seat is to the pointer. */
static double seat_reach(const Frame *frame, const CyclesLayout *layout) {
    return fmax(necklace_bead_radius(&cycles_model(frame)->necklace, layout->necklace_radius),
                14 * frame->unit);
}

static Point seat_point(const Frame *frame, const CyclesLayout *layout, uint32_t seat) {
    return point_on_circle(layout->necklace, layout->necklace_radius,
                           necklace_seat_angle(&cycles_model(frame)->necklace, seat));
}

/* With no empty seat to click, a button in the middle adds a card. Otherwise it has no size. */
static Tile new_seat(const Frame *frame, const CyclesLayout *layout) {
    Triangle triangle = triangle_of(cycles_game(frame)->params.cards);
    double radius = triangle.spare == triangle.seats ? 0.25 * layout->necklace_radius : 0;
    return (Tile){layout->necklace, 2 * radius, 2 * radius, radius};
}

/* The button is not part of the exported picture, and shows only while the pointer is near. */
static void draw_new_seat(const Frame *frame, Tile button, DrawList *list) {
    if (button.radius <= 0)
        return;
    Point at = button.centre;
    double arm = 0.42 * button.radius;
    Pen pen = {frame->theme->ink, 2.5 * frame->unit};
    /* It takes the place of a key that is inside the necklace. */
    draw_disc(list, at, 3.2 * button.radius, frame->theme->stage);
    draw_tile(list, button, frame->theme->line);
    draw_line(list, (Point){at.x - arm, at.y}, (Point){at.x + arm, at.y}, pen);
    draw_line(list, (Point){at.x, at.y - arm}, (Point){at.x, at.y + arm}, pen);
}

/* Says what the necklace is, if there is room. */
static void draw_key(const Frame *frame, const CyclesLayout *layout, DrawList *list) {
    const Theme *theme = frame->theme;
    Triangle triangle = triangle_of(cycles_game(frame)->params.cards);
    bool full = triangle.spare == triangle.seats;
    const char *title = "Top diagonal", *labels[] = {full ? "card" : "spare card", "empty seat"};
    Box key = layout->key;
    double size = fmin(frame->type.detail, fmin(key.width / 6.6, key.height / 3.9));
    if (size < frame->type.small || frame_hides_text(frame, title))
        return;
    size_t rows = full ? 1 : 2;
    double pitch = 1.3 * size;
    Point at = {box_centre(key).x, box_centre(key).y - pitch * (double)rows / 2};
    draw_text(list, at, (TextStyle){size, theme->ink, FACE_REGULAR, ALIGN_CENTRE}, title);
    TextStyle style = {size, theme->dim};
    at.x -= (draw_measure(list, style, labels[rows - 1]) + 0.3 * size) / 2;
    for (size_t row = 0; row < rows; row++) {
        at.y += pitch;
        if (row == 0)
            draw_disc(list, at, 0.36 * size,
                      necklace_bead_colour(theme, &cycles_model(frame)->necklace));
        else
            necklace_draw_seat(frame, list, at, 0.36 * size, theme->stage);
        draw_text(list, (Point){at.x + 0.66 * size, at.y}, style, labels[row]);
    }
}

/* Where seats are closer than the pointer can tell, one region serves several. */
static void add_seat_regions(const Frame *frame, const CyclesLayout *layout, DrawList *list) {
    uint32_t seats = cycles_model(frame)->necklace.seats;
    double reach = seat_reach(frame, layout);
    double pitch = 2 * M_PI * layout->necklace_radius / seats;
    uint32_t stride = (uint32_t)CLAMP(0.5 * reach / pitch, 1, seats);
    for (uint32_t seat = 0; seat < seats; seat += stride) {
        Tile tile = beads_seat_tile(frame, layout, seat);
        if (cycles_in_sight(layout, box_around(tile.centre, tile.width, tile.height)))
            draw_region(list, tile, (Hit){CYCLES_SEAT, seat});
    }
}

void beads_draw_current(const Frame *frame, const CyclesLayout *layout, DrawList *list) {
    if (layout->necklace_radius <= 0 || layout->closed_opacity <= 0)
        return;
    size_t first = list->count;
    necklace_draw(frame, list, &cycles_model(frame)->necklace,
                  (double)layout->turns + ease(layout->fraction), layout->necklace,
                  layout->necklace_radius);
    if (!cycles_mean_is_in_ring(frame, layout))
        draw_key(frame, layout, list);
    draw_fade_from(list, first, layout->closed_opacity);
    if (new_seat(frame, layout).radius > 0)
        draw_region(list, new_seat(frame, layout), (Hit){CYCLES_NEW_SEAT});
    add_seat_regions(frame, layout, list);
}

/* By angle, since there may be more seats than regions. */
static uint32_t nearest_seat(const Frame *frame, const CyclesLayout *layout, Point point) {
    uint32_t seats = cycles_model(frame)->necklace.seats;
    double angle = atan2(point.x - layout->necklace.x, layout->necklace.y - point.y);
    return (uint32_t)llround(seats * (1 + angle / (2 * M_PI))) % seats;
}

Tile beads_seat_tile(const Frame *frame, const CyclesLayout *layout, uint32_t seat) {
    double reach = seat_reach(frame, layout);
    return (Tile){seat_point(frame, layout, seat), 2 * reach, 2 * reach, reach};
}

static bool is_near_necklace(const CyclesLayout *layout, Point point) {
    return fabs(point_distance(point, layout->necklace) / layout->necklace_radius - 1) < 0.5;
}

/* A copy in the cache, turned to the nearest whole move. */
static Necklace *shown_necklace(const Frame *frame, const CyclesLayout *layout) {
    const Necklace *arriving = &cycles_model(frame)->necklace;
    Necklace *shown = &((CyclesCache *)frame->cache)->necklace;
    uint64_t turns = layout->turns + (layout->fraction >= 0.5);
    necklace_copy(shown, arriving);
    for (uint32_t seat = 0; seat < shown->seats; seat++)
        shown->beads[(seat + turns) % shown->seats] = arriving->beads[seat];
    return shown;
}

static bool holds_bead(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture) {
    return gesture_drags(gesture) && gesture->grabbed.kind == CYCLES_SEAT &&
           layout->necklace_radius > 0 &&
           shown_necklace(frame, layout)->beads[nearest_seat(frame, layout, gesture->from)];
}

static void start_from(const Frame *frame, const Necklace *necklace, Reaction *reaction) {
    Position *position = &((CyclesCache *)frame->cache)->position;
    necklace_position(necklace, 0, position);
    if (position->count == 0) {
        reaction->notice = phrase("The last card has to stay");
        return;
    }
    scene_put_start(&reaction->scene, cycles_game(frame)->rule, position);
    settings_unset(&reaction->scene, &OPTION_CYCLE_SCROLL);
    reaction->time = 0;
}

static void drop_bead(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture,
                      Reaction *reaction) {
    Necklace *necklace = shown_necklace(frame, layout);
    uint32_t from = nearest_seat(frame, layout, gesture->from);
    uint32_t to = nearest_seat(frame, layout, gesture->at);
    if (to == from || !is_near_necklace(layout, gesture->at))
        return;
    if (necklace->beads[to]) {
        reaction->notice = phrase("That seat is taken");
        return;
    }
    necklace->beads[from] = false;
    necklace->beads[to] = true;
    start_from(frame, necklace, reaction);
}

bool beads_react(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture,
                 Reaction *reaction) {
    if (holds_bead(frame, layout, gesture)) {
        /* The seats must not turn while a bead is being dragged. */
        reaction->motion = MOTION_PAUSE;
        if (gesture->kind == GESTURE_DROP)
            drop_bead(frame, layout, gesture, reaction);
        return true;
    }
    int kind = gesture->hit.kind;
    if (gesture->kind != GESTURE_CLICK || layout->necklace_radius <= 0 ||
        (kind != CYCLES_SEAT && kind != CYCLES_NEW_SEAT))
        return false;
    Necklace *necklace = shown_necklace(frame, layout);
    if (kind == CYCLES_SEAT)
        necklace->beads[nearest_seat(frame, layout, gesture->at)] ^= true;
    else
        necklace_first((Triangle){necklace->seats + 1, 1}, necklace);
    start_from(frame, necklace, reaction);
    return true;
}

/* On the necklace, and in the diagram that it is the top diagonal of. */
static void circle_seat(const Frame *frame, const CyclesLayout *layout, DrawList *list,
                        uint32_t seat) {
    Tile card = cell_seat(frame, cycles_cell(layout, 0),
                          cell_label_form_of_ring(frame, layout->cell), seat);
    draw_clip(list, layout->clip.width > 0 ? layout->clip : frame->stage);
    path_circle(list, seat_point(frame, layout, seat), seat_reach(frame, layout) + 4 * frame->unit);
    path_circle(list, card.centre, 0.72 * card.width + 3 * frame->unit);
    draw_stroke(list, (Pen){frame->theme->blue, 3 * frame->unit});
    draw_unclip(list);
}

static void draw_held_bead(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture,
                           DrawList *list) {
    const Necklace *necklace = shown_necklace(frame, layout);
    uint32_t from = nearest_seat(frame, layout, gesture->from);
    uint32_t to = nearest_seat(frame, layout, gesture->at);
    draw_disc(list, seat_point(frame, layout, from),
              0.86 * necklace_bead_radius(necklace, layout->necklace_radius), frame->theme->stage);
    if (is_near_necklace(layout, gesture->at) && !necklace->beads[to])
        circle_seat(frame, layout, list, to);
    double radius = 1.1 * seat_reach(frame, layout);
    draw_disc(list, point_add(gesture->at, (Point){0.1 * radius, 0.2 * radius}), radius,
              frame->theme->shadow);
    draw_disc(list, gesture->at, radius, necklace_bead_colour(frame->theme, necklace));
}

bool beads_overlay(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture,
                   DrawList *list) {
    if (holds_bead(frame, layout, gesture)) {
        draw_held_bead(frame, layout, gesture, list);
        return true;
    }
    if (gesture->kind != GESTURE_HOVER)
        return false;
    if (layout->closed_opacity > 0 && box_contains(layout->area, gesture->at) &&
        point_distance(gesture->at, layout->necklace) < NECKLACE_REACH * layout->necklace_radius) {
        draw_clip(list, layout->area);
        draw_new_seat(frame, new_seat(frame, layout), list);
        draw_unclip(list);
    }
    if (gesture->hit.kind == CYCLES_NEW_SEAT) {
        prose_draw_callout(frame, list, gesture->at, "Every seat is taken",
                           "Click to add a card, on the next diagonal", 0);
        return true;
    }
    if (gesture->hit.kind != CYCLES_SEAT)
        return false;
    uint32_t seat = nearest_seat(frame, layout, gesture->at);
    circle_seat(frame, layout, list, seat);
    prose_draw_callout(frame, list, gesture->at,
                       phrase("The top of pile %s", phrase_count(seat + 1).text).text,
                       shown_necklace(frame, layout)->beads[seat]
                           ? "Drag this card to an empty seat\nClick to take it away"
                           : "Click to add a card here",
                       0);
    return true;
}
