#include "render/views/cycles/beads.h"

#include "render/parts/prose.h"
#include "render/views/game_scene.h"

enum { MOST_SEAT_REGIONS = 180, MOST_ARCS = 360 };

static double seat_angle(const Necklace *necklace, double seat) {
    return 2 * M_PI * seat / necklace->seats - M_PI_2;
}

static double bead_radius(const Necklace *necklace, double radius) {
    return radius * fmin(0.19, 0.36 * 2 * M_PI / necklace->seats);
}

/* Beads too small to tell apart become a band, as strong as they are dense. */
static void draw_band(const Frame *frame, DrawList *list, const Necklace *necklace, double turn,
                      Point centre, double radius) {
    double half = fmax(3 * frame->unit, 0.055 * radius);
    uint32_t seats = necklace->seats, arcs = (uint32_t)CLAMP(2 * radius, 8, MOST_ARCS);
    arcs = MIN(arcs, seats);
    for (uint32_t arc = 0; arc < arcs; arc++) {
        uint32_t first = arc * seats / arcs, end = (arc + 1) * seats / arcs, beads = 0;
        for (uint32_t seat = first; seat < end; seat++)
            beads += necklace->beads[seat];
        double angle = seat_angle(necklace, turn + (first + end - 1) / 2.0);
        double length = 2 * M_PI * (radius + half) * (end - first) / seats + 0.6;
        draw_tile(
            list, (Tile){point_on_circle(centre, radius, angle), 2 * half, length, 0, angle},
            colour_mix(frame->theme->line, frame->theme->accent, (double)beads / (end - first)));
    }
}

void beads_draw(const Frame *frame, DrawList *list, const Necklace *necklace, double turn,
                Point centre, double radius) {
    const Theme *theme = frame->theme;
    double bead = bead_radius(necklace, radius);
    if (bead < 3 * frame->unit) {
        draw_band(frame, list, necklace, turn, centre, radius);
        return;
    }
    double line = fmin(2 * frame->unit, fmax(0.12 * bead, 1.2 * frame->unit));
    path_circle(list, centre, radius);
    draw_stroke(list, (Pen){theme->dim, line});
    for (uint32_t seat = 0; seat < necklace->seats; seat++) {
        Point at = point_on_circle(centre, radius, seat_angle(necklace, seat));
        draw_disc(list, at, 0.94 * bead, theme->dim);
        draw_disc(list, at, 0.94 * bead - line, theme->stage);
    }
    for (uint32_t seat = 0; seat < necklace->seats; seat++)
        if (necklace->beads[seat])
            draw_disc(list, point_on_circle(centre, radius, seat_angle(necklace, seat + turn)),
                      bead, theme->accent);
}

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
    return fmax(bead_radius(&cycles_model(frame)->necklace, layout->necklace_radius),
                14 * frame->unit);
}

static Point seat_point(const Frame *frame, const CyclesLayout *layout, uint32_t seat) {
    return point_on_circle(layout->centre, layout->necklace_radius,
                           seat_angle(&cycles_model(frame)->necklace, seat));
}

/* With no empty seat to click, a button in the middle adds a card. Otherwise it has no size. */
static Tile new_seat(const Frame *frame, const CyclesLayout *layout) {
    Triangle triangle = triangle_of(cycles_game(frame)->params.cards);
    double radius = triangle.spare == triangle.seats ? 0.25 * layout->necklace_radius : 0;
    return (Tile){layout->centre, 2 * radius, 2 * radius, radius};
}

/* The button is not part of the exported picture, and shows only while the pointer is near. */
static void draw_new_seat(const Frame *frame, Tile button, DrawList *list) {
    if (button.radius <= 0)
        return;
    Point at = button.centre;
    double arm = 0.42 * button.radius;
    Pen pen = {frame->theme->ink, 2.5 * frame->unit};
    draw_tile(list, button, frame->theme->line);
    draw_line(list, (Point){at.x - arm, at.y}, (Point){at.x + arm, at.y}, pen);
    draw_line(list, (Point){at.x, at.y - arm}, (Point){at.x, at.y + arm}, pen);
}

void beads_draw_current(const Frame *frame, const CyclesLayout *layout, DrawList *list) {
    const Necklace *necklace = &cycles_model(frame)->necklace;
    if (layout->necklace_radius <= 0 || layout->closed_opacity <= 0)
        return;
    size_t first = list->count;
    beads_draw(frame, list, necklace, (double)layout->turns + ease(layout->fraction),
               layout->centre, layout->necklace_radius);
    draw_fade_from(list, first, layout->closed_opacity);
    if (new_seat(frame, layout).radius > 0)
        draw_region(list, new_seat(frame, layout), (Hit){CYCLES_NEW_SEAT});
    double reach = seat_reach(frame, layout);
    uint32_t regions = MIN(necklace->seats, MOST_SEAT_REGIONS);
    for (uint32_t i = 0; i < regions; i++) {
        uint32_t seat = i * necklace->seats / regions;
        draw_region(list, (Tile){seat_point(frame, layout, seat), 2 * reach, 2 * reach, reach},
                    (Hit){CYCLES_SEAT, seat});
    }
}

/* By angle, since there may be more seats than regions. */
static uint32_t nearest_seat(const Frame *frame, const CyclesLayout *layout, Point point) {
    uint32_t seats = cycles_model(frame)->necklace.seats;
    double angle = atan2(point.x - layout->centre.x, layout->centre.y - point.y);
    return (uint32_t)lround(seats * (1 + angle / (2 * M_PI))) % seats;
}

Tile beads_seat_tile(const Frame *frame, const CyclesLayout *layout, uint32_t seat) {
    double reach = seat_reach(frame, layout);
    return (Tile){seat_point(frame, layout, seat), 2 * reach, 2 * reach, reach};
}

static bool is_near_necklace(const CyclesLayout *layout, Point point) {
    return fabs(point_distance(point, layout->centre) / layout->necklace_radius - 1) < 0.5;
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

static void circle_seat(const Frame *frame, const CyclesLayout *layout, DrawList *list,
                        uint32_t seat) {
    path_circle(list, seat_point(frame, layout, seat), seat_reach(frame, layout) + 4 * frame->unit);
    draw_stroke(list, (Pen){frame->theme->blue, 3 * frame->unit});
}

static void draw_held_bead(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture,
                           DrawList *list) {
    const Necklace *necklace = shown_necklace(frame, layout);
    uint32_t from = nearest_seat(frame, layout, gesture->from);
    uint32_t to = nearest_seat(frame, layout, gesture->at);
    draw_disc(list, seat_point(frame, layout, from),
              0.86 * bead_radius(necklace, layout->necklace_radius), frame->theme->stage);
    if (is_near_necklace(layout, gesture->at) && !necklace->beads[to])
        circle_seat(frame, layout, list, to);
    double radius = 1.1 * seat_reach(frame, layout);
    draw_disc(list, point_add(gesture->at, (Point){0.1 * radius, 0.2 * radius}), radius,
              frame->theme->shadow);
    draw_disc(list, gesture->at, radius, frame->theme->accent);
}

bool beads_overlay(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture,
                   DrawList *list) {
    if (holds_bead(frame, layout, gesture)) {
        draw_held_bead(frame, layout, gesture, list);
        return true;
    }
    if (gesture->kind != GESTURE_HOVER)
        return false;
    if (point_distance(gesture->at, layout->centre) < layout->radius)
        draw_new_seat(frame, new_seat(frame, layout), list);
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
