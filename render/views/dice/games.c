/* Games hop along the number line, and drop into the plot of the exact distribution. */
#include "render/parts/arrow.h"
#include "render/parts/footprint.h"
#include "render/parts/prose.h"
#include "render/views/dice/faces.h"
#include "render/views/dice/histogram.h"
#include "render/views/dice/hops.h"
#include "render/views/dice/landing_table.h"
#include "render/views/dice/pictures.h"
#include "render/views/dice/wording.h"
#include "sim/base/memory.h"

static const char *const EXTRA_NAMES[EXTRA_COLUMNS] = {"more", "never"};
static const char *const EXTRA_SYMBOLS[EXTRA_COLUMNS] = {"…", "∞"};

typedef struct {
    Box weights, plot, table;
    NumberLine line;
} GamesLayout;

/* The weights stand beside the line, or over it on a tall stage. */
static GamesLayout layout_of(const Frame *frame) {
    GamesLayout layout = {.plot = frame->content};
    double height = fmin(150 * frame->unit + line_depth(frame), 0.42 * layout.plot.height);
    double showing = weights_showing(frame);
    bool tall = layout.plot.height > 1.2 * layout.plot.width;
    Box above = box_cut_top(&layout.plot, tall ? showing * height : 0);
    Box strip = box_cut_top(&layout.plot, height);
    box_cut_top(&layout.plot, 26 * frame->unit);
    layout.table = landing_table_cut(frame, &layout.plot);
    layout.weights = tall ? box_inset(above, 0, 10 * frame->unit)
                          : box_cut_left(&strip, showing * weights_width(frame));
    box_cut_top(&layout.weights, tall ? 0 : 16 * frame->unit);
    box_cut_left(&strip, tall ? 0 : showing * 24 * frame->unit);
    layout.line = line_of(frame, strip, hops_span(frame));
    return layout;
}

static size_t games_of(const Frame *frame) {
    const DicePlots *plots = dice_plots(frame);
    return MIN(plots->sample.games, schedule_games(&plots->schedule, frame->time));
}

static bool has_column(const Histogram *chart, size_t column) {
    return histogram_column_box(chart, column).width > 0;
}

static double middle_of(const Frame *frame, const Histogram *chart, size_t column, size_t curve) {
    bool shared = column < chart->columns && histogram_is_lines(frame, chart);
    return box_centre(shared ? histogram_column_box(chart, column)
                             : histogram_slot(chart, column, curve))
        .x;
}

static void draw_bar(const Frame *frame, DrawList *list, const Histogram *chart, size_t column,
                     size_t index) {
    const Curve *curve = &chart->curves[index];
    double chance = histogram_chance(chart, curve, column);
    if (chance < fmax(chart->plot.y.least, 1e-13))
        return;
    Box bar = histogram_slot(chart, column, index);
    double height = fmax(box_bottom(bar) - histogram_height(chart, chance), 1.5 * frame->unit);
    bar = box_cut_bottom(&bar, height);
    double radius = fmin(5 * frame->unit, fmin(bar.width, bar.height) / 2);
    Colour colour = curve->colour;
    if (column >= chart->columns)
        colour = chart->count == 1 ? frame->theme->dim : colour_fade(colour, 0.7);
    if (column != chart->columns + COLUMN_NEVER) {
        draw_box(list, bar, radius, colour);
        return;
    }
    draw_box(list, bar, radius, colour_fade(colour, 0.2));
    draw_tile_outline(list, tile_of(box_inset(bar, frame->unit, 0), radius),
                      (Pen){colour, 2 * frame->unit, 6 * frame->unit});
}

static void draw_curve(const Frame *frame, DrawList *list, const Histogram *chart, size_t index) {
    const Curve *curve = &chart->curves[index];
    bool lines = histogram_is_lines(frame, chart);
    for (size_t column = 0; lines && column < chart->columns; column++)
        path_line(list, (Point){middle_of(frame, chart, column, index),
                                histogram_height(chart, histogram_chance(chart, curve, column))});
    if (lines)
        draw_stroke(list,
                    (Pen){curve->colour, 3.5 * frame->unit, curve->dashed ? 9 * frame->unit : 0});
    for (size_t column = lines ? chart->columns : 0; column < chart->columns + EXTRA_COLUMNS;
         column++)
        if (has_column(chart, column))
            draw_bar(frame, list, chart, column, index);
}

static double dot_radius(const Frame *frame, const Histogram *chart) {
    Box room = histogram_is_lines(frame, chart) ? histogram_column_box(chart, 0)
                                                : histogram_slot(chart, 0, 0);
    return CLAMP(0.36 * room.width, 3 * frame->unit, (chart->count > 1 ? 6 : 7.5) * frame->unit);
}

static void draw_dot(const Frame *frame, DrawList *list, Point at, double radius, Colour colour) {
    draw_disc(list, at, radius * 1.25, frame->theme->stage);
    draw_disc(list, at, radius, colour);
}

static double share_of(const Histogram *chart, size_t count, size_t games) {
    return (double)count / (double)MAX(games, chart->least_games);
}

/* The first games stack up on a stem, which thins away as the dots settle on the exact bars. A dot
 * above the plot becomes an arrowhead. */
static void draw_games(const Frame *frame, DrawList *list, const Histogram *chart, size_t index) {
    size_t games = games_of(frame);
    size_t *counts = histogram_count_games(chart, &chart->curves[index], games);
    double radius = dot_radius(frame, chart), base = box_bottom(chart->plot.box);
    double stem =
        1 - chart->exact * between(log((double)games / (double)chart->least_games), 0.5, 3);
    for (size_t column = 0; column < chart->columns + EXTRA_COLUMNS; column++) {
        double share = share_of(chart, counts[column], games);
        if (!counts[column] || !has_column(chart, column) || share < chart->plot.y.least)
            continue;
        Point at = {middle_of(frame, chart, column, index), histogram_height(chart, share)};
        if (stem > 0)
            draw_line(list, (Point){at.x, base}, at,
                      (Pen){colour_fade(frame->theme->ink, stem), 0.6 * radius});
        if (share > chart->plot.y.most)
            draw_arrowhead(list, (Point){at.x, at.y - radius}, -M_PI / 2, 2.6 * radius,
                           frame->theme->ink);
        else
            draw_dot(frame, list, at, radius, frame->theme->ink);
    }
    free(counts);
}

static void draw_drop(const Frame *frame, DrawList *list, const Histogram *chart,
                      const NumberLine *line, size_t index) {
    const ScheduledGame *turn = schedule_turn(&dice_plots(frame)->schedule, frame->time);
    const Curve *curve = &chart->curves[index];
    size_t column = histogram_column_of(chart, curve->samples[turn->games_after - 1]);
    if (frame->time <= turn->landed || frame->time >= turn->end || !has_column(chart, column))
        return;
    size_t *counts = histogram_count_games(chart, curve, turn->games_after);
    Point from = hops_token(frame, line, curve->role == ROLE_FASTEST);
    Point to = {middle_of(frame, chart, column, index),
                histogram_height(chart, share_of(chart, counts[column], turn->games_after))};
    free(counts);
    double done = between(frame->time, turn->landed, turn->end);
    Point at = {mix(from.x, to.x, ease(done * 1.25)), mix(from.y, to.y, done * done)};
    size_t first = list->count;
    draw_dot(frame, list, at, mix(10 * frame->unit, dot_radius(frame, chart), done),
             colour_mix(frame->theme->accent, frame->theme->ink, between(done, 0.7, 1)));
    draw_fade_from(list, first, between(done, 0, 0.25));
}

static Hit hit_of(const Histogram *chart, size_t column) {
    if (column < chart->columns)
        return (Hit){HIT_COLUMN, chart->first + (int64_t)column * chart->width};
    return (Hit){column == chart->columns + COLUMN_NEVER ? HIT_NEVER : HIT_BEYOND};
}

static bool has_games(const Frame *frame, const Histogram *chart, size_t column) {
    if (!chart->curves[0].samples)
        return false;
    size_t *counts = histogram_count_games(chart, chart->curves, games_of(frame));
    bool has = counts[column] > 0;
    free(counts);
    return has;
}

/* It stands in for the hidden bars, until the first game drops in. */
static void draw_question(const Frame *frame, DrawList *list, const Histogram *chart) {
    const ScheduledGame *first = dice_plots(frame)->schedule.turns;
    Box box = chart->plot.box;
    double opacity = (1 - chart->exact) * between(frame->time, first->end, first->landed);
    draw_text(list, box_centre(box),
              (TextStyle){fmax(frame->type.small, 0.4 * fmin(box.width, box.height)),
                          colour_fade(frame->theme->dim, 0.5 * opacity), FACE_BOLD, ALIGN_CENTRE},
              "?");
}

static void draw_histogram(const Frame *frame, DrawList *list, const Histogram *chart,
                           const NumberLine *line) {
    plot_draw_axes(frame, list, &chart->plot);
    for (size_t column = 0; column < chart->columns + EXTRA_COLUMNS; column++) {
        Box box = histogram_column_box(chart, column);
        if (!has_column(chart, column))
            continue;
        if (histogram_highest(chart, column) > 0)
            draw_region(list, tile_of(box, 0), hit_of(chart, column));
        double size = frame->type.small;
        /* That a game may never stop is an answer, until a game shows it. */
        if (column >= chart->columns && (chart->exact > 0 || has_games(frame, chart, column)))
            draw_text(list,
                      (Point){box_centre(box).x, box_bottom(box) + size * (0.3 + LINE_HEIGHT / 2)},
                      (TextStyle){size, frame->theme->dim, FACE_REGULAR, ALIGN_CENTRE},
                      words_or_symbols(frame, EXTRA_NAMES[column - chart->columns],
                                       EXTRA_SYMBOLS[column - chart->columns]));
    }
    size_t first = list->count;
    for (size_t i = 0; i < chart->count && chart->exact > 0; i++)
        draw_curve(frame, list, chart, i);
    draw_fade_from(list, first, chart->exact);
    if (chart->exact < 1)
        draw_question(frame, list, chart);
    histogram_draw_legend(frame, list, chart, chart->legend);
    histogram_draw_ruler(frame, list, chart);
    for (size_t i = 0; i < chart->count; i++) {
        if (chart->curves[i].samples) {
            draw_games(frame, list, chart, i);
            draw_drop(frame, list, chart, line, i);
        }
    }
}

static void draw(const Frame *frame, DrawList *list) {
    GamesLayout layout = layout_of(frame);
    dice_draw_headline(frame, list, NULL);
    bool seen[LARGEST_FACE + 1] = {0}, collects = dice_answer(frame)->walk->kind == WALK_COLLECTOR;
    hops_find_seen(frame, seen);
    weights_draw(frame, list, layout.weights, collects ? seen : NULL);
    hops_draw(frame, list, &layout.line);
    landing_table_draw(frame, list, layout.table);
    Histogram chart = histogram_of(frame, layout.plot);
    if (chart.count)
        draw_histogram(frame, list, &chart, &layout.line);
    else if (collects)
        dice_draw_explanation(frame, list, layout.plot,
                              "A collector’s landing total is plotted for dice of up to 12 faces.");
    else
        dice_draw_explanation(frame, list, layout.plot,
                              "No game lands on a total within reach of this plot.");
}

/* Returns false if the hit is on no column of this chart. */
static bool find_column(const Histogram *chart, Hit hit, size_t *column) {
    *column = hit.kind == HIT_COLUMN
                  ? histogram_column_of(chart, (uint32_t)hit.index)
                  : chart->columns + (hit.kind == HIT_NEVER ? COLUMN_NEVER : COLUMN_BEYOND);
    return chart->count && hit.kind >= HIT_COLUMN && hit.kind <= HIT_NEVER;
}

static Phrase column_title(const Histogram *chart, size_t column) {
    if (column == chart->columns + COLUMN_NEVER)
        return phrase("The game never stops");
    int64_t low = chart->first + (int64_t)column * chart->width, high = low + chart->width - 1;
    Phrase words = phrase("Exactly");
    if (column >= chart->columns) {
        words = phrase("More than");
        high = histogram_last(chart);
    } else if (chart->tally != TALLY_EXACTLY) {
        words = phrase(chart->tally == TALLY_AT_MOST ? "At most" : "At least");
        high = chart->tally == TALLY_AT_MOST ? high : low;
    } else if (high > low) {
        words = phrase("From %s to", phrase_count(low).text);
    }
    return chart->landing ? phrase("%s %s at the end", words.text, phrase_count(high).text)
                          : phrase("%s %s", words.text, phrase_of(high, "roll").text);
}

static void draw_column_hover(const Frame *frame, DrawList *list, const Histogram *chart,
                              size_t column, Point at) {
    draw_box(list, histogram_column_box(chart, column), 5 * frame->unit,
             colour_fade(frame->theme->ink, 0.1));
    Text lines = {0};
    RATIONAL(chance);
    size_t games = games_of(frame);
    for (size_t i = 0; i < chart->count; i++) {
        const Curve *curve = &chart->curves[i];
        text_printf(&lines, "%s%s%s", i ? "\n" : "", chart->count > 1 ? curve->label.text : "",
                    chart->count > 1 ? ": " : "");
        if (chart->exact <= 0)
            text_append(&lines, "chance ?");
        else if (histogram_exact_chance(chart, curve, column, chance))
            text_printf(&lines, "%s  ·  %s", fraction_brief(chance).text,
                        chance_phrase(mpq_get_d(chance)).text);
        else
            text_printf(&lines, "about %s",
                        chance_phrase(histogram_chance(chart, curve, column)).text);
        if (!curve->samples || !games)
            continue;
        size_t *counts = histogram_count_games(chart, curve, games);
        text_printf(&lines, "\n%s of %s simulated  ·  %s", phrase_count(counts[column]).text,
                    phrase_count(games).text,
                    chance_phrase((double)counts[column] / (double)games).text);
        free(counts);
    }
    prose_draw_callout(frame, list, at, column_title(chart, column).text, text_string(&lines), 0);
    text_clear(&lines);
}

static void overlay(const Frame *frame, const Gesture *gesture, Hit hit, DrawList *list) {
    GamesLayout layout = layout_of(frame);
    Histogram chart = histogram_of(frame, layout.plot);
    size_t column;
    if (hit.kind == HIT_FACE)
        weights_draw_hover(frame, list, (int)hit.index, gesture->at);
    if (gesture->kind == GESTURE_DRAG)
        return;
    if (hit.kind == HIT_LINE)
        line_draw_hover(frame, list, &layout.line, gesture->at);
    else if (hit.kind == HIT_RAIL && (uint64_t)hit.index < chart.count)
        histogram_draw_rail_hover(frame, list, &chart, &chart.curves[hit.index], gesture->at);
    else if (hit.kind == HIT_LANDING)
        landing_table_draw_hover(frame, list, (size_t)hit.index, gesture->at);
    else if (hit.kind == HIT_RIVAL)
        prose_draw_callout(frame, list, gesture->at, "Compared", "Click to take it off the plot",
                           0);
    else if (find_column(&chart, hit, &column))
        draw_column_hover(frame, list, &chart, column, gesture->at);
}

static void copy_column(const Histogram *chart, size_t column, Reaction *reaction) {
    RATIONAL(chance);
    for (size_t i = 0; i < chart->count; i++) {
        if (!histogram_exact_chance(chart, &chart->curves[i], column, chance))
            continue;
        text_append(&reaction->copy, reaction->copy.length ? "\n" : "");
        if (chart->count > 1)
            text_printf(&reaction->copy, "%s: ", chart->curves[i].label.text);
        rational_write(&reaction->copy, chance);
    }
    reaction->notice = phrase(reaction->copy.length ? "Copied the exact fraction"
                                                    : "This bar has no exact fraction");
}

static void drop_rival(const Frame *frame, size_t contender, Reaction *reaction) {
    const DiceModel *model = dice_model(frame);
    Text text = {0};
    for (size_t i = 1; i < model->contenders; i++)
        if (i != contender)
            comparison_append(&text, model->answers[i]->walk);
    if (text.length)
        settings_put(&reaction->scene, &OPTION_COMPARE, "%s", text_string(&text));
    else
        settings_unset(&reaction->scene, &OPTION_COMPARE);
    text_clear(&text);
}

static void react(const Frame *frame, const Gesture *gesture, Hit hit, Reaction *reaction) {
    GamesLayout layout = layout_of(frame);
    Histogram chart = histogram_of(frame, layout.plot);
    size_t column;
    if (hit.kind == HIT_FACE)
        weights_react(frame, layout.weights, (int)hit.index, gesture, reaction);
    else if (hit.kind == HIT_LINE)
        line_react(frame, &layout.line, gesture, reaction);
    else if (gesture->kind == GESTURE_CLICK && hit.kind == HIT_LANDING)
        landing_table_copy(frame, (size_t)hit.index, reaction);
    else if (gesture->kind == GESTURE_CLICK && hit.kind == HIT_RIVAL)
        drop_rival(frame, (size_t)hit.index, reaction);
    else if (gesture->kind == GESTURE_CLICK && find_column(&chart, hit, &column))
        copy_column(&chart, column, reaction);
}

/* While the exact bars are hidden, a bar is its whole column. */
static bool locate(const Frame *frame, const Referent *referent, Footprint *footprint,
                   Error *error) {
    GamesLayout layout = layout_of(frame);
    if (referent->kind == REFERENT_TOTAL)
        return line_locate(frame, &layout.line, referent, footprint, error);
    Histogram chart = histogram_of(frame, layout.plot);
    int64_t value = referent->numbers[0];
    if (!chart.count)
        return referent_refuse(referent, error, "this game has no plot");
    if (value < chart.first || value > histogram_last(&chart))
        return referent_refuse(referent, error, "the bars run from %s to %s",
                               phrase_count((uint64_t)chart.first).text,
                               phrase_count((uint64_t)histogram_last(&chart)).text);
    size_t column = (size_t)((value - chart.first) / chart.width);
    Box box = box_union(histogram_slot(&chart, column, 0),
                        histogram_slot(&chart, column, chart.count - 1));
    double height = box_bottom(box) - histogram_height(&chart, histogram_highest(&chart, column));
    footprint_add_box(footprint, box_cut_bottom(&box, mix(box.height, fmax(height, 2 * frame->unit),
                                                          chart.exact)));
    return true;
}

static bool referent_at(const Frame *frame, Point point, Hit hit, Referent *referent) {
    GamesLayout layout = layout_of(frame);
    *referent = hit.kind == HIT_LINE ? line_referent_at(frame, &layout.line, point, REFERENT_TOTAL)
                                     : referent_numbered(REFERENT_BAR, hit.index);
    return hit.kind == HIT_LINE || hit.kind == HIT_COLUMN;
}

static double length(const DicePlots *plots) {
    return plots->sample.games ? schedule_length(&plots->schedule) : 0;
}

static Phrase status(const Frame *frame) {
    const DicePlots *plots = dice_plots(frame);
    if (!plots->sample.games)
        return (Phrase){0};
    const ScheduledGame *turn = schedule_turn(&plots->schedule, frame->time);
    return phrase("game %s",
                  phrase_count(turn_is_slow(turn) ? turn->games_after : games_of(frame)).text);
}

const DicePicture DICE_GAMES = {
    "step",
    length,
    draw,
    react,
    overlay,
    status,
    "Hover a bar  ·  click a number to change the targets  ·  drag a face’s weight",
    locate,
    referent_at,
};
