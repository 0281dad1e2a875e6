#include "render/views/cycles/layout.h"

#include "render/parts/prose.h"
#include "render/parts/showing.h"
#include "render/views/orbit_scene.h"

/* From the middle of one cell to the next, in sides: past √2 there is always room for an arrow. */
static const double CELL_PITCH = 1.62;

enum { LONGEST_WHOLE_RING = 16, MOST_PLACES_OF_A_WINDOW = 12 };

static Box cut_gallery(const Frame *frame, Box *area) {
    double size = frame->type.small;
    if (area->width > 1.3 * area->height) {
        Box gallery = box_cut_right(area, fmin(24 * size, 0.4 * area->width));
        box_cut_right(area, 1.5 * size);
        return gallery;
    }
    double height = fmax(0.3 * area->height, area->height - 0.95 * area->width);
    Box gallery = box_cut_bottom(area, fmin(height, 0.55 * area->height));
    box_cut_bottom(area, size);
    return gallery;
}

/* The gallery can be counted, so it is among the answers. */
static void make_room_for_gallery(const Frame *frame, CyclesLayout *layout, Box *area) {
    Box rest = *area, gallery = cut_gallery(frame, &rest);
    double size = frame->type.small;
    bool fits = gallery.width >= 18 * size && gallery.height >= 10 * size;
    double showing =
        showing_side_picture(frame, &OPTION_GALLERY, fits) * showing_part(frame, HIDE_ANSWERS);
    layout->gallery_opacity = side_picture_opacity(showing);
    layout->gallery = layout->gallery_opacity > 0 ? gallery : (Box){0};
    *area = showing < 1 ? box_mix(*area, rest, showing) : rest;
}

/* A long ring shows a window of its positions. It turns a whole number of times in a period, so
 * that the picture repeats when the game does, and leaves at least one place for the gap. */
static void space_out(CyclesLayout *layout, uint64_t period) {
    if (period <= LONGEST_WHOLE_RING) {
        layout->shown = (uint32_t)period;
        layout->spacing = 2 * M_PI / (double)period;
        return;
    }
    double places = (double)period / ceil((double)period / MOST_PLACES_OF_A_WINDOW);
    layout->shown = (uint32_t)(places - 0.9);
    layout->behind = (layout->shown - 1) / 2;
    layout->spacing = 2 * M_PI / places;
}

/* The widest of the cells that are this angle apart, as a share of the ring's side. */
static double cell_share(double spacing, double most) {
    double sine = sin(fmin(spacing / 2, M_PI_2));
    return fmin(sine / (CELL_PITCH + sine), most);
}

/* The necklace depends only on its seats, so that it stays under the pointer as beads are moved.
 * The cells keep clear of it. */
static void fit_ring(CyclesLayout *layout, const Frame *frame, Box area) {
    static const double CLEARANCE = 0.66, NECKLACE_SHARE = 0.8;
    uint32_t seats =
        settings_switch(frame->scene, &OPTION_NECKLACE) ? cycles_model(frame)->necklace.seats : 0;
    double side = fmax(1, fmin(area.width, area.height));
    /* A fixed point never goes round, so it and its loop can use the room that a turning ring would
     * need. */
    bool fixed = layout->shown == 1;
    double cell = fixed ? 0.52 : cell_share(layout->spacing, 0.34), reach = fixed ? 0.55 : 0.5;
    layout->centre = box_centre(area);
    if (seats) {
        double usual = cell_share(2 * M_PI / seats, 0.28);
        double necklace = fmin(0.19, NECKLACE_SHARE * (0.5 - (0.5 + CLEARANCE) * usual));
        cell = fmin(cell, (reach - necklace / NECKLACE_SHARE) / (0.5 + CLEARANCE));
        layout->necklace_radius = necklace * side;
    }
    if (fixed && layout->tail.width <= 0)
        layout->centre.y += (seats ? 0.07 : 0.13) * side;
    layout->cell = cell * side;
    layout->radius = (reach - cell / 2) * side;
}

static void turn_ring(CyclesLayout *layout, const Frame *frame) {
    const Trace *trace = cycles_model(frame)->trace;
    double since = fmod(fmax(0, frame->time - (double)trace->tail), (double)trace->period);
    layout->turns = (uint64_t)since;
    layout->fraction = since - floor(since);
    /* A fixed point stands there too, since at the top it would reach the headline. */
    bool beside_tail = layout->tail.width > 0 && (trace->tail > 0 || trace->period == 1);
    layout->entry = beside_tail ? TAIL_ENTRY : -M_PI_2;
    if (frame->pace <= FASTEST_PHASED_PACE)
        return;
    /* Too fast to follow: the ring stands still, and only what it shows changes. */
    layout->fraction = 0;
    if (layout->shown < trace->period)
        layout->entry -= layout->spacing * (double)layout->turns;
}

/* Of the words on the arrow that stands for the rest of a long tail. */
static double width_of_more(const Frame *frame, uint64_t count) {
    double size = frame->type.small;
    return fmax(fonts_measure(frame->fonts, FACE_REGULAR, size, "more"),
                fonts_measure(frame->fonts, FACE_REGULAR, size, phrase_count(count).text));
}

/* Where there is a necklace, its place is the same with a tail and without, since moving a bead
 * takes the tail away. The ring is in the middle if there is room for that. */
static Box cut_tail(const Frame *frame, Box *area) {
    const CyclesModel *model = cycles_model(frame);
    uint64_t cards = cycles_game(frame)->params.cards, tail = model->trace->tail;
    bool beaded = model->necklace.seats && settings_switch(frame->scene, &OPTION_NECKLACE);
    if (frame->loop ||
        (tail == 0 && (!beaded || frame->steady || scene_shares_stage(frame->scene))))
        return (Box){0};
    double width = fmin(0.2 * area->width, 0.27 * area->height), gap = 0.4 * width;
    /* No game with a necklace takes more moves than twice its cards. */
    if (beaded || tail > TAIL_SLOTS)
        gap = fmax(gap, 0.25 * width + width_of_more(frame, beaded ? 2 * cards : tail));
    double side = fmin(area->height, area->width - width - gap);
    double left = fmax(area->x + width + gap, box_centre(*area).x - side / 2);
    *area = (Box){left, box_centre(*area).y - side / 2, side, side};
    return (Box){left - gap - width, area->y, width, side};
}

double cycles_showing_move(const Frame *frame, uint64_t move) {
    double reached = frame->loop ? 1 : saturate(1 + orbit_eased_time(frame) - (double)move);
    return fmax(reached, showing_part(frame, HIDE_ANSWERS));
}

CyclesLayout cycles_layout(const Frame *frame) {
    const Trace *trace = cycles_model(frame)->trace;
    CyclesLayout layout = {0};
    Box area = frame->content;
    make_room_for_gallery(frame, &layout, &area);
    if (showing_sentence(frame) > 0 && sentence_is_caption(frame))
        layout.footer =
            (Box){area.x, frame->areas.caption.y, area.width, frame->areas.caption.height};
    else if (showing_sentence(frame) > 0)
        layout.footer =
            box_cut_bottom(&area, showing_sentence(frame) * 1.2 * LINE_HEIGHT * frame->type.body);
    layout.tail = cut_tail(frame, &area);
    /* Under the ring alone, if that is all there is. */
    if (trace->tail == 0 && layout.footer.width > 0)
        box_cut_left(&layout.footer, 2 * (box_centre(area).x - box_centre(layout.footer).x));
    space_out(&layout, trace->period);
    fit_ring(&layout, frame, area);
    turn_ring(&layout, frame);
    layout.ring_opacity = cycles_showing_move(frame, trace->tail);
    layout.closed_opacity =
        cycles_showing_move(frame, trace->tail + (trace->period > 1 ? trace->period : 0));
    return layout;
}

double cycles_angle(const CyclesLayout *layout, double ahead) {
    /* A fixed point stays where it is. */
    double travel = layout->shown > 1 ? ease(layout->fraction) : 0;
    return layout->entry + layout->spacing * ((double)layout->turns + travel + ahead);
}

Box cycles_cell(const CyclesLayout *layout, double ahead) {
    return box_around(point_on_circle(layout->centre, layout->radius, cycles_angle(layout, ahead)),
                      layout->cell, layout->cell);
}
