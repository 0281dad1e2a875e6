#include "render/views/cycles/ring.h"

#include "render/parts/arrow.h"
#include "render/parts/footprint.h"
#include "render/parts/prose.h"
#include "render/views/orbit_scene.h"
#include "sim/position/notation.h"

enum { MOST_PILES_IN_A_LABEL = 32 };

static Pen arrow_pen(const Frame *frame) {
    return (Pen){frame->theme->dim, 2.5 * frame->unit};
}

static Pen question_pen(const Frame *frame, double opacity) {
    return (Pen){colour_fade(frame->theme->dim, 0.5 * opacity), 2.5 * frame->unit, 9 * frame->unit};
}

static void draw_outline(const Frame *frame, DrawList *list, Box cell, double opacity) {
    if (opacity <= 0)
        return;
    draw_tile_outline(list, tile_of(cell, 0.09 * cell.width),
                      (Pen){colour_fade(frame->theme->blue, opacity), 3 * frame->unit});
}

static Phrase label_of(const Frame *frame, const Position *position, NotationStyle style) {
    Text text = {0};
    notation_write(&text, position, cycles_game(frame)->rule->space->zone_mark, style);
    Phrase label = phrase("%s", text_string(&text));
    text_clear(&text);
    return label;
}

/* One style serves the whole ring: the usual one, else that without spaces. Other positions may be
 * a little longer than the one tried. Returns false if neither fits. */
static bool choose_style(const Frame *frame, double cell, NotationStyle *style) {
    static const NotationStyle styles[] = {NOTATION_DISPLAY, NOTATION_PLAIN};
    const Position *tried = &cycles_model(frame)->greatest;
    for (size_t i = 0; i < COUNT_OF(styles) && tried->count < MOST_PILES_IN_A_LABEL; i++) {
        *style = styles[i];
        if (fonts_measure(frame->fonts, FACE_REGULAR, frame->type.small,
                          label_of(frame, tried, *style).text) <= 0.8 * cell)
            return true;
    }
    return false;
}

bool cycles_labels_fit(const Frame *frame) {
    return choose_style(frame, cycles_layout(frame).cell, &(NotationStyle){0});
}

static double label_width(Box cell) {
    return 0.96 * cell.width;
}

/* Cuts the line for a label off the cell, and returns where its middle is. */
static Point cut_label(const Frame *frame, Box *inside) {
    return box_centre(box_cut_bottom(inside, frame->type.small * LINE_HEIGHT));
}

static Box inside_of(Box cell) {
    return box_inset(cell, 0.07 * cell.width, 0.06 * cell.width);
}

static TextStyle label_style(const Frame *frame, bool current) {
    return (TextStyle){frame->type.small, current ? frame->theme->ink : frame->theme->dim,
                       FACE_REGULAR, ALIGN_CENTRE};
}

/* The angle, on the way from `from` to `to`, at which the ring comes clear of the cell there. */
static double angle_clear_of(const CyclesLayout *layout, double from, double to) {
    Point middle = point_on_circle(layout->centre, layout->radius, from);
    Box cell = box_around(middle, 1.1 * layout->cell, 1.1 * layout->cell);
    for (int i = 0; i < 24; i++) {
        double between_them = (from + to) / 2;
        bool inside =
            box_contains(cell, point_on_circle(layout->centre, layout->radius, between_them));
        *(inside ? &from : &to) = between_them;
    }
    return to;
}

static void draw_arc(const CyclesLayout *layout, DrawList *list, double from, double to, Pen pen) {
    double middle = (from + to) / 2;
    from = angle_clear_of(layout, from, middle);
    to = angle_clear_of(layout, to, middle);
    double head = fmin(5.5 * pen.width, (to - from) * layout->radius);
    path_arc(list, layout->centre, layout->radius, from, to - 0.9 * head / layout->radius);
    draw_stroke(list, pen);
    draw_arrowhead(list, point_on_circle(layout->centre, layout->radius, to),
                   to + M_PI_2 - head / layout->radius / 2, head, pen.colour);
}

/* "12 more", on two lines, each `spread` sizes of type from the middle. */
static void draw_more(const Frame *frame, DrawList *list, Point middle, double spread,
                      uint64_t count) {
    Point step = {0, spread * frame->type.small};
    draw_text(list, point_subtract(middle, step), label_style(frame, true),
              frame_hides_answers(frame) ? "?" : phrase_count(count).text);
    draw_text(list, point_add(middle, step), label_style(frame, false),
              words_or_symbols(frame, "more", "…"));
}

/* How many moves ago the game was at this place of the ring, if it has been there. */
static double moves_behind(const Frame *frame, const CyclesLayout *layout, uint32_t place) {
    if (place <= layout->behind)
        return layout->behind - place;
    return (double)(cycles_model(frame)->trace->period - (place - layout->behind));
}

/* Where answers are hidden, a place is empty until the game has been there. The diagrams all
 * travel, so the place that the game came in by is filled as they arrive. */
static double place_opacity(const Frame *frame, const CyclesLayout *layout, uint32_t place) {
    double early = moves_behind(frame, layout, place) - (double)layout->turns;
    double own = early <= 0 ? 1 : early == 1 ? between(layout->fraction, 0.8, 1) : 0;
    return fmax(own, layout->closed_opacity);
}

/* The way that the game has yet to go, which tells nothing of how long it is. */
static void draw_way_ahead(const Frame *frame, const CyclesLayout *layout, DrawList *list) {
    double back = fmin((double)layout->turns + between(layout->fraction, 0.8, 1),
                       layout->behind ? layout->behind : layout->shown - 1);
    double from = cycles_angle(layout, 0), to = cycles_angle(layout, -back) + 2 * M_PI;
    double middle = (from + to) / 2;
    path_arc(list, layout->centre, layout->radius, angle_clear_of(layout, from, middle),
             angle_clear_of(layout, to, middle));
    draw_stroke(list, question_pen(frame, 1 - layout->closed_opacity));
}

static void draw_last_arrow(const Frame *frame, const CyclesLayout *layout, DrawList *list,
                            double last, double end) {
    uint64_t hidden = cycles_model(frame)->trace->period - layout->shown;
    Pen pen = arrow_pen(frame);
    if (hidden == 0) {
        draw_arc(layout, list, last, end, pen);
        return;
    }
    double gap = (last + end) / 2;
    pen.dash = 7 * frame->unit;
    draw_arc(layout, list, last, gap, pen);
    draw_arc(layout, list, gap, end, pen);
    draw_more(frame, list, point_on_circle(layout->centre, layout->radius, gap), 0.65, hidden);
}

static void draw_arrows(const Frame *frame, const CyclesLayout *layout, DrawList *list) {
    double first = cycles_angle(layout, -(double)layout->behind);
    /* An arrow shows with the place that it leaves, but for the game's own. */
    for (uint32_t i = 0; i < layout->shown; i++) {
        size_t first_item = list->count;
        double from = first + i * layout->spacing;
        if (i + 1 < layout->shown)
            draw_arc(layout, list, from, first + (i + 1) * layout->spacing, arrow_pen(frame));
        else
            draw_last_arrow(frame, layout, list, from, first + 2 * M_PI);
        bool is_ahead = i == layout->behind || (layout->behind && i > layout->behind);
        draw_fade_from(list, first_item,
                       is_ahead ? layout->closed_opacity : place_opacity(frame, layout, i));
    }
    if (layout->closed_opacity < 1 && layout->shown > 1)
        draw_way_ahead(frame, layout, list);
}

static void draw_positions(const Frame *frame, const CyclesLayout *layout, DrawList *list) {
    const CyclesModel *model = cycles_model(frame);
    const Trace *trace = model->trace;
    CyclesCache *cache = frame->cache;
    NotationStyle notation;
    bool labelled = settings_switch(frame->scene, &OPTION_PILE_SIZES) &&
                    choose_style(frame, layout->cell, &notation);
    uint64_t first = layout->turns + trace->period - layout->behind;
    position_copy(&cache->position,
                  trace_seek(trace, trace->tail + first % trace->period, &cache->ring));
    for (uint32_t i = 0; i < layout->shown; i++) {
        game_replay(trace->game, &cache->state, &cache->position, 0, &cache->next);
        Box cell = cycles_cell(layout, (double)i - layout->behind), inside = inside_of(cell);
        double opacity = place_opacity(frame, layout, i);
        size_t first_item = list->count;
        if (labelled) {
            TextStyle style = label_style(frame, i == layout->behind);
            if (layout->shown > 1)
                style.colour = colour_fade(style.colour, ease(fabs(4 * layout->fraction - 2)));
            const Position *named = layout->fraction < 0.5 ? &cache->position : &cache->next;
            prose_draw_line(frame, list, cut_label(frame, &inside), style, label_width(cell),
                            label_of(frame, named, notation).text);
        }
        mini_game_draw(&cache->mini_game, frame, list, trace->game, &cache->position,
                       layout->fraction, model->extent, inside);
        uint64_t move = trace->tail + (first + i + (layout->fraction >= 0.5)) % trace->period;
        draw_fade_from(list, first_item, opacity);
        if (opacity > 0)
            draw_region(list, tile_of(cell, 0), (Hit){CYCLES_POSITION, (int64_t)move});
        else
            list->count = first_item;
        position_swap(&cache->position, &cache->next);
    }
}

/* How far past either end of the column a diagram can still be seen, in places. */
static const double FADING = 0.22;

/* The tail is a column that ends level with the ring's entry. A long one scrolls as it is played.
 */
typedef struct {
    Box last; /* the cell at the bottom */
    double pitch, slots;
    double first; /* the move in the top cell; not whole while scrolling */
} TailColumn;

static TailColumn column_of(const Frame *frame, const CyclesLayout *layout) {
    double tail = (double)cycles_model(frame)->trace->tail;
    double level = layout->centre.y + layout->radius * sin(TAIL_ENTRY);
    double room = level - layout->tail.y, gap = 0.28;
    double slots = fmin(tail, TAIL_SLOTS);
    double side = fmin(layout->tail.width, room / ((TAIL_SLOTS - 1) * (1 + gap) + 0.5));

    return (TailColumn){box_around((Point){box_centre(layout->tail).x, level}, side, side),
                        side * (1 + gap), slots,
                        CLAMP(orbit_eased_time(frame) - 1, 0, tail - slots)};
}

static Box column_cell(const TailColumn *column, double move) {
    Box cell = column->last;
    cell.y -= column->pitch * (column->first + column->slots - 1 - move);
    return cell;
}

static double tail_opacity(const Frame *frame, const TailColumn *column, uint64_t move) {
    double place = (double)move - column->first;
    return saturate(1 + fmin(place, column->slots - 1 - place) / FADING) *
           cycles_showing_move(frame, move);
}

static void draw_tail_position(const Frame *frame, const TailColumn *column, DrawList *list,
                               uint64_t move, const Position *position) {
    const CyclesModel *model = cycles_model(frame);
    Box cell = column_cell(column, (double)move), inside = inside_of(cell);
    double place = (double)move - column->first;
    double opacity = tail_opacity(frame, column, move);
    if (opacity <= 0)
        return;
    size_t first_item = list->count;
    if (settings_switch(frame->scene, &OPTION_PILE_SIZES)) {
        Phrase label = notation_brief(position, model->trace->game->rule->space->zone_mark,
                                      (size_t)(label_width(cell) / (0.48 * frame->type.small)));
        prose_draw_line(frame, list, cut_label(frame, &inside),
                        label_style(frame, (double)move == round(frame->time)), label_width(cell),
                        label.text);
    }
    mini_game_draw(&((CyclesCache *)frame->cache)->mini_game, frame, list, model->trace->game,
                   position, 0, model->extent, inside);
    double x = box_centre(cell).x, gap = column->pitch - cell.height;
    Pen pen = arrow_pen(frame);
    pen.colour = colour_fade(pen.colour, 1 + (place - 1) / FADING);
    if (pen.colour.alpha > 0)
        draw_arrow(list, (Point){x, cell.y - 0.85 * gap}, (Point){x, cell.y - 0.15 * gap}, pen);
    draw_outline(frame, list, cell, 1 - fabs(orbit_eased_time(frame) - (double)move));
    draw_fade_from(list, first_item, opacity);
    draw_region(list, tile_of(cell, 0), (Hit){CYCLES_POSITION, (int64_t)move});
}

/* Dashed while it stands for more than one move. */
static void draw_way_in(const Frame *frame, const CyclesLayout *layout, const TailColumn *column,
                        DrawList *list) {
    uint64_t left =
        cycles_model(frame)->trace->tail - (uint64_t)round(column->first + column->slots - 1);
    size_t first = list->count;
    Pen pen = arrow_pen(frame);
    pen.dash = left > 1 ? 7 * frame->unit : 0;
    Point from = {box_right(column->last) + 0.06 * column->last.width, box_centre(column->last).y};
    /* It stops short of wherever the turning ring can reach. */
    double reach = layout->radius + 0.74 * layout->cell, down = from.y - layout->centre.y;
    double end = layout->shown > 1 ? layout->centre.x - sqrt(reach * reach - down * down)
                                   : cycles_cell(layout, 0).x - 0.05 * layout->cell;
    Point to = {fmax(end, from.x + 8 * pen.width), from.y};
    draw_arrow(list, from, to, pen);
    if (left > 1)
        draw_more(frame, list, point_mix(from, to, 0.5), 0.95, left);
    draw_fade_from(list, first, layout->ring_opacity);
}

static void draw_tail(const Frame *frame, const CyclesLayout *layout, const TailColumn *column,
                      DrawList *list) {
    const Trace *trace = cycles_model(frame)->trace;
    CyclesCache *cache = frame->cache;
    uint64_t first = (uint64_t)column->first;
    position_copy(&cache->position, trace_seek(trace, first, &cache->tail));
    for (uint64_t move = first; (double)move < column->first + column->slots; move++) {
        draw_tail_position(frame, column, list, move, &cache->position);
        game_replay(trace->game, &cache->state, &cache->position, move, &cache->next);
        position_swap(&cache->position, &cache->next);
    }
    draw_way_in(frame, layout, column, list);
}

/* It stands in for a ring that is still hidden. */
static void draw_question(const Frame *frame, const CyclesLayout *layout, DrawList *list) {
    Colour colour = colour_fade(frame->theme->dim, 1 - layout->closed_opacity);
    if (layout->ring_opacity < 1) {
        path_circle(list, layout->centre, layout->radius);
        draw_stroke(list, question_pen(frame, 1 - layout->ring_opacity));
    }
    draw_text(
        list, layout->centre,
        (TextStyle){fmax(frame->type.small, 0.5 * layout->radius), colour, FACE_BOLD, ALIGN_CENTRE},
        "?");
}

void cycles_draw_ring(const Frame *frame, const CyclesLayout *layout, DrawList *list) {
    double outer = 2 * layout->radius + layout->cell;
    if (layout->closed_opacity < 1)
        draw_question(frame, layout, list);
    size_t first = list->count;
    if (layout->ring_opacity > 0) {
        draw_region(list, (Tile){layout->centre, outer, outer, outer / 2}, (Hit){CYCLES_RING});
        draw_arrows(frame, layout, list);
        draw_positions(frame, layout, list);
    }
    draw_fade_from(list, first, layout->ring_opacity);
    double arrived = 1;
    if (layout->tail.width > 0 && cycles_model(frame)->trace->tail > 0) {
        TailColumn column = column_of(frame, layout);
        draw_tail(frame, layout, &column, list);
        arrived = 1 + orbit_eased_time(frame) - (double)cycles_model(frame)->trace->tail;
    }
    draw_outline(frame, list, cycles_cell(layout, 0), arrived);
}

static void locate_on_tail(const Frame *frame, const CyclesLayout *layout, const Position *wanted,
                           Footprint *footprint) {
    const Trace *trace = cycles_model(frame)->trace;
    CyclesCache *cache = frame->cache;
    TailColumn column = column_of(frame, layout);
    position_copy(&cache->position, trace_seek(trace, (uint64_t)column.first, &cache->tail));
    for (uint64_t move = (uint64_t)column.first; (double)move < column.first + column.slots;
         move++) {
        Box cell = column_cell(&column, (double)move);
        if (position_equal(&cache->position, wanted) && tail_opacity(frame, &column, move) > 0)
            footprint_add(footprint, tile_of(cell, 0.09 * cell.width));
        game_replay(trace->game, &cache->state, &cache->position, move, &cache->next);
        position_swap(&cache->position, &cache->next);
    }
}

/* The diagrams turn, but each comes to rest where the next one was: a position keeps its place. */
static void locate_on_ring(const Frame *frame, const CyclesLayout *layout, const Position *wanted,
                           Footprint *footprint) {
    const Trace *trace = cycles_model(frame)->trace;
    CyclesCache *cache = frame->cache;
    CyclesLayout resting = *layout;
    resting.fraction = 0;
    uint64_t first = layout->turns + trace->period - layout->behind;
    position_copy(&cache->position,
                  trace_seek(trace, trace->tail + first % trace->period, &cache->ring));
    for (uint32_t i = 0; i < layout->shown + (layout->fraction >= 0.5); i++) {
        if (position_equal(&cache->position, wanted)) {
            if (place_opacity(frame, &resting, i) <= 0 &&
                !(i == layout->behind + 1 && layout->fraction >= 0.5))
                return;
            footprint_add(footprint, tile_of(cycles_cell(&resting, (double)i - layout->behind),
                                             0.09 * layout->cell));
            return;
        }
        game_replay(trace->game, &cache->state, &cache->position, 0, &cache->next);
        position_swap(&cache->position, &cache->next);
    }
}

void cycles_locate_position(const Frame *frame, const CyclesLayout *layout, const Position *wanted,
                            Footprint *footprint) {
    if (layout->tail.width > 0 && cycles_model(frame)->trace->tail > 0)
        locate_on_tail(frame, layout, wanted, footprint);
    if (layout->ring_opacity > 0)
        locate_on_ring(frame, layout, wanted, footprint);
}

static double angle_about(const CyclesLayout *layout, Point point) {
    return atan2(point.y - layout->centre.y, point.x - layout->centre.x);
}

/* The inverse of `ease`: the ring eases through each move, but must follow a drag exactly. */
static double undo_ease(double eased) {
    return saturate(0.5 - sin(asin(1 - 2 * eased) / 3));
}

void cycles_drag_ring(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture,
                      Reaction *reaction) {
    const Trace *trace = cycles_model(frame)->trace;
    double tail = (double)trace->tail, period = (double)trace->period;
    double angle = angle_about(layout, gesture->at) -
                   angle_about(layout, point_subtract(gesture->at, gesture->moved));
    double since = (double)layout->turns + ease(layout->fraction) +
                   remainder(angle, 2 * M_PI) / layout->spacing;
    since -= period * floor(since / period);
    since = floor(since) + undo_ease(since - floor(since));
    reaction->glide = gesture->kind == GESTURE_DROP;
    reaction->time = tail + (reaction->glide ? round(since) : since);
    reaction->motion = MOTION_PAUSE;
}
