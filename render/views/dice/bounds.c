/* The two proved bounds on the mean, closing as the cutoff grows. */
#include <string.h>

#include "render/parts/footprint.h"
#include "render/parts/legend.h"
#include "render/parts/plot.h"
#include "render/parts/prose.h"
#include "render/views/dice/pictures.h"
#include "render/views/dice/wording.h"

enum { MOST_MOVES = 16 };

static const double NARROWEST = 1e-15;

static double length(const DicePlots *plots) {
    return plots->cutoff_list.count ? (double)MIN(plots->cutoff_list.count - 1, MOST_MOVES) : 0;
}

/* The number of the cutoff reached, with a fraction for the way to the next. */
static double reached(const Frame *frame) {
    double last = (double)dice_plots(frame)->cutoff_list.count - 1;
    return frame->timeline.length > 0 ? last * frame->time / frame->timeline.length + 1e-9 : last;
}

static bool is_logarithmic(const Frame *frame) {
    return settings_switch(frame->scene, &OPTION_LOG_AXIS) &&
           dice_answer(frame)->walk->finite_moments;
}

static double readout_size(const Frame *frame) {
    return fmax(frame->type.detail, 1.5 * frame->type.small);
}

static Colour upper_colour(const Frame *frame) {
    return theme_category(frame->theme, 4);
}

static Plot plot_of(const Frame *frame, Box *readout) {
    const CutoffList *cutoff_list = &dice_plots(frame)->cutoff_list;
    const Cutoff *first = cutoff_list->cutoffs, *last = &first[cutoff_list->count - 1];
    Box box = frame->content;
    *readout = box_cut_top(&box, 2 * LINE_HEIGHT * readout_size(frame));
    box_cut_top(&box, 24 * frame->unit);
    double start = (double)dice_answer(frame)->walk->start, widest = 1;
    Axis x = {start, fmax((double)last->total, start + 2), .whole = true,
              .title = "cutoff: the last total summed"};
    if ((double)last->total > 50 * (double)first->total) {
        x.logarithmic = true;
        x.least = (double)first->total;
    }
    for (const Cutoff *cutoff = first; cutoff <= last; cutoff++)
        widest = isfinite(cutoff->width) ? fmax(widest, cutoff->width) : widest;
    Axis y = {0, (isfinite(last->high) ? 2 : 1.15) * last->low};
    /* The mean would be exactly half way up. */
    y.most = mix(plot_round_step(fmax(1, 1.2 * y.most)), y.most, showing_part(frame, HIDE_ANSWERS));
    if (is_logarithmic(frame))
        y = (Axis){pow(10, floor(log10(CLAMP(last->width, NARROWEST, 0.1)))),
                   pow(10, ceil(log10(widest))), true};
    return plot_layout(frame, box, x, y);
}

typedef enum { TRACK_LOW, TRACK_HIGH, TRACK_WIDTH } Track;

static Point point_at(const Plot *plot, const Cutoff *cutoff, Track track) {
    double value = track == TRACK_LOW    ? cutoff->low
                   : track == TRACK_HIGH ? cutoff->high
                                         : cutoff->width;
    return plot_point(plot, (double)cutoff->total, CLAMP(value, plot->y.least, 50 * plot->y.most));
}

static Point head_of(const Frame *frame, const Plot *plot, Track track) {
    const CutoffList *cutoff_list = &dice_plots(frame)->cutoff_list;
    size_t whole = (size_t)reached(frame), next = MIN(whole + 1, cutoff_list->count - 1);
    return point_mix(point_at(plot, &cutoff_list->cutoffs[whole], track),
                     point_at(plot, &cutoff_list->cutoffs[next], track),
                     reached(frame) - (double)whole);
}

static void trace(const Frame *frame, DrawList *list, const Plot *plot, Track track, bool back) {
    const Cutoff *cutoffs = dice_plots(frame)->cutoff_list.cutoffs;
    size_t count = (size_t)reached(frame) + 2;
    for (size_t step = 0; step < count; step++) {
        size_t i = back ? count - 1 - step : step;
        path_line(list,
                  i + 1 < count ? point_at(plot, &cutoffs[i], track) : head_of(frame, plot, track));
    }
}

static void draw_track(const Frame *frame, DrawList *list, const Plot *plot, Track track,
                       Colour colour) {
    trace(frame, list, plot, track, false);
    draw_stroke(list, (Pen){colour, 4 * frame->unit});
    draw_disc(list, head_of(frame, plot, track), 8 * frame->unit, colour);
}

static void draw_tracks(const Frame *frame, DrawList *list, const Plot *plot) {
    const Theme *theme = frame->theme;
    const CutoffList *cutoff_list = &dice_plots(frame)->cutoff_list;
    const Cutoff *last = &cutoff_list->cutoffs[cutoff_list->count - 1];
    draw_clip(list, box_inset(plot->box, -10 * frame->unit, -10 * frame->unit));
    if (is_logarithmic(frame)) {
        draw_track(frame, list, plot, TRACK_WIDTH, theme->ink);
        Point corner = {plot->box.x + frame->type.small, box_bottom(plot->box) - frame->type.small};
        Legend legend = legend_in_column(frame, list, corner, 1);
        legend_add(&legend, KEY_LINE, theme->ink, "gap between the bounds");
    } else {
        trace(frame, list, plot, TRACK_LOW, false);
        trace(frame, list, plot, TRACK_HIGH, true);
        draw_fill(list, colour_fade(theme->dim, 0.16));
        /* The mean, once the bounds have it to within the width of this line. */
        if (last->width < 0.002 * plot->y.most)
            draw_line(list, plot_point(plot, plot->x.least, last->low),
                      plot_point(plot, plot->x.most, last->low),
                      (Pen){colour_fade(theme->dim, showing_part(frame, HIDE_ANSWERS)),
                            2 * frame->unit, 8 * frame->unit});
        draw_track(frame, list, plot, TRACK_HIGH, upper_colour(frame));
        draw_track(frame, list, plot, TRACK_LOW, theme->blue);
    }
    draw_unclip(list);
}

/* How many characters the two bounds share, counted only once their whole parts agree. */
static size_t agreement(const Cutoff *cutoff) {
    const char *low = cutoff->low_digits.text, *high = cutoff->high_digits.text;
    size_t shared = 0;
    while (low[shared] && low[shared] == high[shared])
        shared++;
    return shared > strcspn(low, ".") ? shared : 0;
}

static void draw_readout(const Frame *frame, DrawList *list, Box box, const Cutoff *cutoff) {
    const Theme *theme = frame->theme;
    int shared = (int)agreement(cutoff);
    Legend legend =
        legend_in_rows(frame, list, (Box){box.x, box.y}, box.height / 2 / frame->type.small, 0);
    for (int row = 0; row < 2; row++) {
        const char *digits = row ? cutoff->low_digits.text : cutoff->high_digits.text;
        legend_add(&legend, KEY_LINE, row ? theme->blue : upper_colour(frame),
                   row ? words_or_symbols(frame, "at least", "μ ≥")
                       : words_or_symbols(frame, "at most", "μ ≤"));
        Point at = {box.x + 6.4 * frame->type.small, legend.at.y};
        TextStyle style = {readout_size(frame), theme->ink};
        if (shared)
            at.x += draw_text(list, at, style, phrase("%.*s", shared, digits).text);
        style.colour = colour_mix(theme->dim, theme->stage, 0.25);
        prose_draw_line(frame, list, at, style, box_right(box) - at.x, digits + shared);
    }
}

static Phrase progress_phrase(const Frame *frame, const Cutoff *cutoff) {
    const Answer *answer = dice_answer(frame);
    Phrase total = phrase_count(cutoff->total);
    if (frame_hides_answers(frame))
        return phrase("Summed to %s", total.text);
    if (answer->walk->finite_moments == 0)
        return phrase("The mean is infinite: the lower bound, here at %s, rises for ever",
                      total.text);
    size_t shared = agreement(cutoff), whole = strcspn(cutoff->low_digits.text, ".") + 1;
    Phrase width = isinf(cutoff->width)        ? phrase("no upper bound yet")
                   : cutoff->width < NARROWEST ? phrase("the bounds have met")
                                               : phrase("the bounds are %s apart",
                                                        cutoff->width > 1e-3 && cutoff->width < 1e3
                                                            ? phrase("%.3g", cutoff->width).text
                                                            : plot_number(cutoff->width).text);
    return phrase("Summed to %s: %s, and share %s%s", total.text, width.text,
                  phrase_of(shared ? shared - whole : 0, "decimal").text,
                  answer->tail.proved ? "" : "  ·  the upper one is an estimate");
}

static const char *why_no_bounds(const Frame *frame) {
    const Walk *walk = dice_answer(frame)->walk;
    if (frame_hides_answers(frame))
        return "This game has no bounds to show.";
    if (walk->kind == WALK_ESCAPING)
        return "The game may never stop, so there is no mean to bound.";
    return walk->kind == WALK_COLLECTOR || walk->kind == WALK_STEADY
               ? "This mean comes from a formula, so there is no cutoff and nothing to close."
               : "The first target is too far away for this picture.";
}

static void draw(const Frame *frame, DrawList *list) {
    const CutoffList *cutoff_list = &dice_plots(frame)->cutoff_list;
    if (!cutoff_list->count) {
        dice_draw_headline(frame, list, NULL);
        dice_draw_explanation(frame, list, frame->content, why_no_bounds(frame));
        return;
    }
    const Cutoff *cutoff = &cutoff_list->cutoffs[(size_t)reached(frame)];
    Box readout;
    Plot plot = plot_of(frame, &readout);
    dice_draw_headline(frame, list, progress_phrase(frame, cutoff).text);
    draw_readout(frame, list, readout, cutoff);
    plot_draw_axes(frame, list, &plot);
    draw_tracks(frame, list, &plot);
    for (size_t i = 0; i < cutoff_list->count; i++) {
        Box rest = plot.box;
        if (i)
            box_cut_left(&rest, (point_at(&plot, &cutoff_list->cutoffs[i - 1], TRACK_LOW).x +
                                 point_at(&plot, &cutoff_list->cutoffs[i], TRACK_LOW).x) /
                                        2 -
                                    rest.x);
        draw_region(list, tile_of(rest, 0), (Hit){HIT_CUTOFF, (int64_t)i});
    }
}

static bool is_cutoff(const Frame *frame, Hit hit) {
    return hit.kind == HIT_CUTOFF && (uint64_t)hit.index < dice_plots(frame)->cutoff_list.count;
}

static void overlay(const Frame *frame, const Gesture *gesture, Hit hit, DrawList *list) {
    if (!is_cutoff(frame, hit) || gesture->kind == GESTURE_DRAG ||
        (frame_hides_answers(frame) && (double)hit.index > reached(frame)))
        return;
    const Cutoff *cutoff = &dice_plots(frame)->cutoff_list.cutoffs[hit.index];
    Box readout;
    Plot plot = plot_of(frame, &readout);
    double x = point_at(&plot, cutoff, TRACK_LOW).x;
    draw_line(list, (Point){x, plot.box.y}, (Point){x, box_bottom(plot.box)},
              (Pen){frame->theme->dim, 1.5 * frame->unit});
    prose_draw_callout(
        frame, list, gesture->at, phrase("Summed to %s", phrase_count(cutoff->total).text).text,
        phrase("%s at most\n%s at least", cutoff->high_digits.text, cutoff->low_digits.text).text,
        0);
}

static void react(const Frame *frame, const Gesture *gesture, Hit hit, Reaction *reaction) {
    size_t count = dice_plots(frame)->cutoff_list.count;
    if (!is_cutoff(frame, hit) || !is_cutoff(frame, gesture->hit) || count < 2 ||
        (gesture->kind != GESTURE_CLICK && gesture->kind != GESTURE_DRAG))
        return;
    reaction->time = frame->timeline.length * (double)gesture->hit.index / (double)(count - 1);
    reaction->motion = MOTION_PAUSE;
}

static Phrase status(const Frame *frame) {
    const CutoffList *cutoff_list = &dice_plots(frame)->cutoff_list;
    if (!cutoff_list->count)
        return (Phrase){0};
    return phrase("cutoff %s",
                  phrase_count(cutoff_list->cutoffs[(size_t)reached(frame)].total).text);
}

/* A total is its place on the axis, and a bar is the gap between the bounds at the last cutoff that
 * is not past it. */
static bool locate(const Frame *frame, const Referent *referent, Footprint *footprint,
                   Error *error) {
    const CutoffList *cutoff_list = &dice_plots(frame)->cutoff_list;
    if (!cutoff_list->count)
        return referent_refuse(referent, error, "this game has no plot");
    Box readout;
    Plot plot = plot_of(frame, &readout);
    double total = (double)referent->numbers[0], reach = 8 * frame->unit;
    if (total < plot.x.least || total > plot.x.most)
        return referent_refuse(referent, error, "the cutoffs run from %s to %s",
                               plot_count(plot.x.least).text, plot_count(plot.x.most).text);
    if (referent->kind == REFERENT_TOTAL) {
        footprint_add_disc(footprint, plot_point(&plot, total, plot.y.least), reach);
        return true;
    }
    size_t index = 0;
    while (index + 1 < cutoff_list->count && (double)cutoff_list->cutoffs[index + 1].total <= total)
        index++;
    const Cutoff *cutoff = &cutoff_list->cutoffs[index];
    bool gap_only = is_logarithmic(frame);
    Point ends[] = {point_at(&plot, cutoff, gap_only ? TRACK_WIDTH : TRACK_LOW),
                    point_at(&plot, cutoff, gap_only ? TRACK_WIDTH : TRACK_HIGH)};
    Box gap = box_inset(box_of_points(ends, COUNT_OF(ends)), -reach, -reach);
    if ((double)index <= reached(frame))
        footprint_add_box(footprint, box_intersection(gap, box_inset(plot.box, -reach, -reach)));
    return true;
}

static bool referent_at(const Frame *frame, Point point, Hit hit, Referent *referent) {
    if (!is_cutoff(frame, hit))
        return false;
    *referent = referent_numbered(REFERENT_BAR,
                                  (int64_t)dice_plots(frame)->cutoff_list.cutoffs[hit.index].total);
    if (view_has_referent_at(frame, referent, point))
        return true;
    Box readout;
    Plot plot = plot_of(frame, &readout);
    *referent = referent_numbered(
        REFERENT_TOTAL, llround(CLAMP(plot_values(&plot, point).x, plot.x.least, plot.x.most)));
    return true;
}

const DicePicture DICE_BOUNDS = {
    "step",
    length,
    draw,
    react,
    overlay,
    status,
    "Hover for the bounds at a cutoff  ·  click or drag to go there",
    locate,
    referent_at,
};
