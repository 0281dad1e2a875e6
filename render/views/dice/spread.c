/* The chance of each total, spreading along the number line roll by roll and sticking on targets.
 */
#include "render/parts/footprint.h"
#include "render/parts/legend.h"
#include "render/parts/plot.h"
#include "render/parts/prose.h"
#include "render/views/dice/faces.h"
#include "render/views/dice/line.h"
#include "render/views/dice/pictures.h"
#include "render/views/dice/wording.h"

/* For this part of a roll the chances move; then those on targets stop. */
static const double MOVING = 0.7, FAINTEST = 1e-8;

typedef struct {
    Box weights, legend;
    NumberLine line;
    Plot plot;
} SpreadLayout;

typedef struct {
    double moving, stopped;
} Mass;

static double arrival(const Spreading *spreading, size_t roll, size_t place) {
    return spreading->arrivals[MIN(roll, spreading->rolls) * spreading->width + place];
}

static Mass mass_at(const Frame *frame, double time, size_t place) {
    const Spreading *spreading = &dice_plots(frame)->spreading;
    size_t roll = (size_t)time;
    double part = time - (double)roll, moved = ease(part / MOVING);
    bool target = line_has_target(frame, (int64_t)place);
    double before = target && roll ? 0 : arrival(spreading, roll, place);
    Mass mass = {mix(before, arrival(spreading, roll + 1, place), moved)};
    if (!target)
        return mass;
    for (size_t earlier = 1; earlier <= roll; earlier++)
        mass.stopped += arrival(spreading, earlier, place);
    double stopping = mass.moving * ease(between(part, MOVING, 1));
    return (Mass){mass.moving - stopping, mass.stopped + stopping};
}

static double tallest_at(const Frame *frame, double time) {
    double tallest = FAINTEST;
    for (size_t place = 0; place < dice_plots(frame)->spreading.width; place++) {
        Mass mass = mass_at(frame, time, place);
        tallest = fmax(tallest, mass.moving + mass.stopped);
    }
    return tallest;
}

/* In sizes of small type. An entry keeps its room as its figure changes. */
static const double ENTRY_WIDTH = 13;

static bool has_legend_in_a_row(const Frame *frame) {
    return frame->content.width - weights_width(frame) > 3 * ENTRY_WIDTH * frame->type.small;
}

static SpreadLayout layout_of(const Frame *frame) {
    SpreadLayout layout;
    double legend = fmax(130 * frame->unit, frame->type.body + 3.5 * frame->type.small);
    if (has_legend_in_a_row(frame))
        legend = mix(LINE_HEIGHT * frame->type.body, legend, weights_showing(frame));
    Box box = frame->content, top = box_cut_top(&box, fmin(legend, box.height / 4));
    layout.weights = box_cut_right(&top, weights_showing(frame) * weights_width(frame));
    layout.legend = top;
    box_cut_top(&box, 20 * frame->unit);
    /* The widest label may reach into the margin of the stage, but not towards text. */
    box_cut_left(&box, (scene_shares_stage(frame->scene) ? 3.4 : 2.6) * frame->type.small);
    layout.line = line_of(frame, box, (double)dice_plots(frame)->span);
    Axis y = {1e-6, 1, true};
    if (!settings_switch(frame->scene, &OPTION_LOG_AXIS)) {
        double roll = floor(frame->time), moved = ease((frame->time - roll) / MOVING);
        double next = fmin(roll + 1, frame->timeline.length);
        y = (Axis){0, fmin(1, 1.08 * mix(tallest_at(frame, roll), tallest_at(frame, next), moved)),
                   .label = plot_percent};
    }
    box.height = layout.line.y - layout.line.radius - 8 * frame->unit - box.y;
    layout.plot = (Plot){box, {0, 1, .label = plot_no_label}, y};
    return layout;
}

static double bar_width(const Frame *frame, const NumberLine *line) {
    return CLAMP(0.76 * line_spacing(line), 1.5 * frame->unit, 1.9 * line_margin(frame));
}

static void draw_masses(const Frame *frame, DrawList *list, const SpreadLayout *layout) {
    const NumberLine *line = &layout->line;
    const Plot *plot = &layout->plot;
    double width = bar_width(frame, line);
    size_t end =
        MIN((size_t)(line->first + line->span + 1e-9) + 1, dice_plots(frame)->spreading.width);
    for (size_t place = (size_t)ceil(line->first); place < end; place++) {
        Mass mass = mass_at(frame, frame->time, place);
        double heights[] = {mass.stopped + mass.moving, mass.stopped};
        for (int i = 0; i < 2; i++) {
            if (heights[i] < fmax(plot->y.least, FAINTEST) || (i == 0 && mass.moving < FAINTEST))
                continue;
            double top = plot_point(plot, 0, fmin(heights[i], plot->y.most)).y;
            Box bar = {line_point(line, (double)place).x - width / 2, top, width,
                       box_bottom(plot->box) - top};
            draw_box(list, bar, fmin(4 * frame->unit, fmin(bar.width, bar.height) / 2),
                     i ? frame->theme->blue : frame->theme->accent);
        }
    }
}

static void draw_legend(const Frame *frame, DrawList *list, const SpreadLayout *layout) {
    const Distribution *rolls = &dice_plots(frame)->rolls[0];
    int64_t roll = (int64_t)frame->time;
    double going = distribution_above(rolls, roll, ROLE_ALONE, 1);
    Point at = {layout->legend.x, layout->legend.y + frame->type.body / 2};
    draw_text(list, at, (TextStyle){frame->type.body, frame->theme->ink, FACE_BOLD},
              roll ? phrase("After %s", phrase_of(roll, "roll").text).text
                   : "Before the first roll");
    double small = frame->type.small, width = ENTRY_WIDTH * small;
    Legend legend =
        has_legend_in_a_row(frame)
            ? legend_in_rows(frame, list, (Box){at.x + width, at.y - small / 2, 3 * width}, 1, 0)
            : legend_in_column(frame, list, (Point){at.x, at.y + 1.6 * small}, 1.4);
    legend_add_in(&legend, width, KEY_BAR, frame->theme->accent,
                  phrase("still rolling %s", chance_phrase(going).text).text);
    legend_add_in(&legend, width, KEY_BAR, frame->theme->blue,
                  phrase("stopped %s", chance_phrase(1 - going).text).text);
}

static bool applies(const Frame *frame) {
    return dice_plots(frame)->spreading.arrivals;
}

static void draw(const Frame *frame, DrawList *list) {
    dice_draw_headline(frame, list, NULL);
    if (!applies(frame)) {
        dice_draw_explanation(
            frame, list, frame->content,
            "A collector stops on no total, so nothing sticks to the number line. "
            "Choose another target to watch the chances spread.");
        return;
    }
    SpreadLayout layout = layout_of(frame);
    draw_legend(frame, list, &layout);
    weights_draw(frame, list, layout.weights, NULL);
    plot_draw_axes(frame, list, &layout.plot);
    draw_masses(frame, list, &layout);
    draw_region(list, tile_of(layout.plot.box, 0), (Hit){HIT_COLUMN});
    line_draw(frame, list, &layout.line);
    line_draw_target_numbers(frame, list, &layout.line);
}

static void overlay(const Frame *frame, const Gesture *gesture, Hit hit, DrawList *list) {
    if (!applies(frame) || (gesture->kind == GESTURE_DRAG && hit.kind != HIT_FACE))
        return;
    SpreadLayout layout = layout_of(frame);
    size_t place = (size_t)line_place_at(&layout.line, gesture->at);
    if (hit.kind == HIT_FACE) {
        weights_draw_hover(frame, list, (int)hit.index, gesture->at);
    } else if (hit.kind == HIT_LINE) {
        line_draw_hover(frame, list, &layout.line, gesture->at);
    } else if (hit.kind == HIT_COLUMN && place < dice_plots(frame)->spreading.width) {
        Mass mass = mass_at(frame, floor(frame->time), place);
        uint64_t total = dice_answer(frame)->walk->start + place;
        prose_draw_callout(
            frame, list, gesture->at, phrase("Total %s", phrase_count(total).text).text,
            phrase("%s %s", mass.stopped > 0 ? "Stopped here:" : "Still rolling, from here:",
                   chance_phrase(mass.stopped + mass.moving).text)
                .text,
            0);
    }
}

static void react(const Frame *frame, const Gesture *gesture, Hit hit, Reaction *reaction) {
    if (!applies(frame))
        return;
    SpreadLayout layout = layout_of(frame);
    if (hit.kind == HIT_FACE)
        weights_react(frame, layout.weights, (int)hit.index, gesture, reaction);
    else if (hit.kind == HIT_LINE || (hit.kind == HIT_COLUMN && gesture->kind != GESTURE_CLICK))
        line_react(frame, &layout.line, gesture, reaction);
}

/* A bar is named by the total that it stands on. */
static bool locate(const Frame *frame, const Referent *referent, Footprint *footprint,
                   Error *error) {
    if (!applies(frame))
        return referent_refuse(referent, error, "this game has no plot");
    SpreadLayout layout = layout_of(frame);
    if (referent->kind == REFERENT_TOTAL)
        return line_locate(frame, &layout.line, referent, footprint, error);
    int64_t place = 0;
    if (!line_find_place(frame, &layout.line, referent, &place, error))
        return false;
    if ((uint64_t)place >= dice_plots(frame)->spreading.width)
        return true;
    Mass mass = mass_at(frame, frame->time, (size_t)place);
    Box bar = plot_bar(frame, &layout.plot, 0, 0, mass.moving + mass.stopped);
    bar.width = bar_width(frame, &layout.line);
    bar.x = line_point(&layout.line, (double)place).x - bar.width / 2;
    footprint_add_box(footprint, bar);
    return true;
}

static bool referent_at(const Frame *frame, Point point, Hit hit, Referent *referent) {
    if (!applies(frame) || (hit.kind != HIT_LINE && hit.kind != HIT_COLUMN))
        return false;
    SpreadLayout layout = layout_of(frame);
    bool on_line = point.y > box_bottom(layout.plot.box);
    *referent =
        line_referent_at(frame, &layout.line, point, on_line ? REFERENT_TOTAL : REFERENT_BAR);
    return true;
}

static double length(const DicePlots *plots) {
    return (double)plots->spreading.rolls;
}

static Phrase status(const Frame *frame) {
    if (frame_hides_answers(frame))
        return phrase("roll %.0f", floor(frame->time));
    return phrase("roll %.0f / %.0f", floor(frame->time), frame->timeline.length);
}

const DicePicture DICE_SPREAD = {
    "roll",
    length,
    draw,
    react,
    overlay,
    status,
    "Click a number to change the targets  ·  drag a face’s weight  ·  scroll to zoom",
    locate,
    referent_at,
};
