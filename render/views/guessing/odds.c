/* The odds of the next card, as bars over the runs of cards that have not been seen. */
#include "render/parts/chance_words.h"
#include "render/parts/plot.h"
#include "render/parts/prose.h"
#include "render/parts/showing.h"
#include "render/views/guessing/charts.h"
#include "render/views/guessing/gestures.h"

typedef struct {
    const GuessModel *model;
    int cards;
    int before, after; /* the bars go from the odds at one place to those at the other */
    double change;
    int place; /* the nearer of them, which the words are about */
    Plot plot;
    Box runs, rule; /* under the plot; `rule` has the bracket of the longest run */
} OddsChart;

static double highest_at(const GuessModel *model, int place) {
    return guess_model_chance(model, place, model->best.cards[place]);
}

static OddsChart odds_chart_in(const Frame *frame, DrawList *list, Box box) {
    GuessMoment moment = guess_moment(frame);
    const GuessModel *model = moment.model;
    double place = moment_odds_place(&moment), small = frame->type.small;
    OddsChart chart = {model,
                       guess_model_cards(model),
                       (int)floor(place),
                       (int)ceil(place),
                       place - floor(place),
                       (int)llround(place)};
    guess_chart_cut_heading(frame, list, &box,
                            phrase("The odds for position %d", chart.place + 1).text,
                            model->game.feedback ? "Over the runs of cards not yet seen. Exact."
                                                 : "With no card seen. Exact.");
    chart.rule = box_cut_bottom(&box, model->game.feedback ? 2 * small : 0);
    box_cut_top(&box, 1.8 * small);
    /* It is laid out for the widest labels, so that it stays put as its scale changes. */
    chart.plot = plot_layout(frame, box, (Axis){0.5, chart.cards + 0.5, .label = plot_no_label},
                             (Axis){1, 1, .label = plot_percent});
    chart.plot.y.least = 0;
    chart.plot.y.most =
        mix(highest_at(model, chart.before), highest_at(model, chart.after), chart.change);
    Box inside = chart.plot.box;
    chart.runs = (Box){inside.x, box_bottom(inside) + 0.25 * small, inside.width, 1.4 * small};
    return chart;
}

static double x_of(const OddsChart *chart, double card) {
    return plot_point(&chart->plot, card, 0).x;
}

static double chance_of(const OddsChart *chart, int card) {
    return mix(guess_model_chance(chart->model, chart->before, card),
               guess_model_chance(chart->model, chart->after, card), chart->change);
}

static Box bar_box(const Frame *frame, const OddsChart *chart, int card) {
    double half = fmin(0.4, 0.06 * chart->cards + 0.1);
    return plot_bar(frame, &chart->plot, card - half, card + half, chance_of(chart, card));
}

static void draw_bar_label(const Frame *frame, const OddsChart *chart, int card, double rise,
                           DrawList *list) {
    TextStyle style = {frame->type.small, frame->theme->ink, .align = ALIGN_CENTRE};
    Box bar = bar_box(frame, chart, card);
    draw_text(list, (Point){box_centre(bar).x, bar.y - (0.7 + rise) * style.size}, style,
              phrase("%.1f%%", 100 * guess_model_chance(chart->model, chart->place, card)).text);
}

static void draw_bars(const Frame *frame, const OddsChart *chart, DrawList *list) {
    const Theme *theme = frame->theme;
    const int *best = chart->model->best.cards;
    double small = frame->type.small;
    bool has_labels =
        chart->plot.box.width / chart->cards > draw_measure(list, (TextStyle){small}, "00.0%");
    for (int card = 1; card <= chart->cards; card++) {
        if (chance_of(chart, card) <= 0)
            continue;
        double is_best =
            mix(card == best[chart->before], card == best[chart->after], chart->change);
        Box bar = bar_box(frame, chart, card);
        draw_box(list, bar, fmin(4 * frame->unit, 0.25 * fmin(bar.width, bar.height)),
                 colour_mix(theme->blue, theme->accent, is_best));
        if (is_best > 0)
            guess_chart_draw_pointer(list, (Point){box_centre(bar).x, bar.y - 0.2 * small},
                                     0.6 * small, colour_fade(theme->accent, is_best));
        size_t first = list->count;
        if (has_labels && guess_model_chance(chart->model, chart->place, card) >= 0.01)
            draw_bar_label(frame, chart, card, 0.8 * is_best, list);
        draw_fade_from(list, first, fabs(2 * chart->change - 1));
    }
}

static Box run_box(const OddsChart *chart, UnseenRun run) {
    double left = x_of(chart, run.lowest - 0.45),
           right = x_of(chart, run.lowest + run.length - 0.55);
    return (Box){left, chart->runs.y, right - left, chart->runs.height};
}

static void draw_longest_run(const Frame *frame, const OddsChart *chart, UnseenRun run,
                             DrawList *list) {
    Box box = run_box(chart, run);
    TextStyle style = {frame->type.small, frame->theme->dim};
    double y = chart->rule.y + 0.45 * style.size, tick = 0.25 * style.size;
    path_move(list, (Point){box.x, y - tick});
    path_line(list, (Point){box.x, y});
    path_line(list, (Point){box_right(box), y});
    path_line(list, (Point){box_right(box), y - tick});
    draw_stroke(list, (Pen){style.colour, 2 * frame->unit});
    Phrase label = phrase("the longest run, from %d", run.lowest);
    double width = fmin(draw_measure(list, style, label.text), chart->rule.width);
    double left =
        CLAMP(box_centre(box).x - width / 2, chart->rule.x, box_right(chart->rule) - width);
    prose_draw_line(frame, list, (Point){left, y + 0.9 * style.size}, style, width + 1, label.text);
}

static void draw_runs(const Frame *frame, const OddsChart *chart, DrawList *list) {
    const NextCardOdds *odds = &chart->model->next[chart->place]->odds;
    for (const UnseenRun *run = odds->unseen.runs; run < odds->unseen.runs + odds->unseen.count;
         run++) {
        Box box = run_box(chart, *run);
        draw_box(list, box, fmin(0.25 * box.height, box.width / 2), frame->theme->line);
        if (run->lowest == odds->by_longest_run)
            draw_longest_run(frame, chart, *run, list);
    }
}

static void draw_card_numbers(const Frame *frame, const OddsChart *chart, DrawList *list) {
    TextStyle style = {frame->type.small, .align = ALIGN_CENTRE};
    double room = draw_measure(list, style, phrase("%d", chart->cards).text) + 0.4 * style.size;
    int step =
        (int)CLAMP(plot_round_step(room * chart->cards / chart->plot.box.width), 1, chart->cards);
    for (int card = step; card <= chart->cards; card += step) {
        Point at = {x_of(chart, card), box_centre(chart->runs).y};
        style.colour = colour_fade(frame->theme->ink, 0.75);
        if (at.x + room / 2 < box_right(frame->stage))
            draw_text(list, at, style, phrase("%d", card).text);
    }
}

static void draw(const Frame *frame, Box box, DrawList *list) {
    OddsChart chart = odds_chart_in(frame, list, box);
    double showing = showing_part(frame, HIDE_ANSWERS);
    size_t first = list->count;
    if (showing > 0) {
        plot_draw_axes(frame, list, &chart.plot);
        draw_bars(frame, &chart, list);
    }
    draw_fade_from(list, first, showing);
    if (chart.model->game.feedback)
        draw_runs(frame, &chart, list);
    draw_card_numbers(frame, &chart, list);
    Box whole = box_union(chart.plot.box, chart.runs);
    for (int card = 1; card <= chart.cards; card++)
        draw_region(list,
                    tile_of((Box){x_of(&chart, card - 0.5), whole.y, whole.width / chart.cards,
                                  whole.height},
                            0),
                    (Hit){HIT_ODDS, card});
}

static void hover(const Frame *frame, Box box, const Gesture *gesture, DrawList *list) {
    OddsChart chart = odds_chart_in(frame, NULL, box);
    GuessMoment moment = guess_moment(frame);
    int card = (int)gesture->hit.index;
    Text lines = {0};
    if (!frame_hides_answers(frame)) {
        RATIONAL(chance);
        guess_model_exact_chance(chance, chart.model, chart.place, card);
        text_printf(&lines, "%s\n", guess_chart_exact_phrase(chance).text);
        draw_tile_outline(list, tile_of(bar_box(frame, &chart, card), 0),
                          (Pen){frame->theme->ink, 2.5 * frame->unit});
    }
    if (guess_is_open(&moment, card))
        text_append(&lines, "Click to guess it");
    prose_draw_callout(frame, list, gesture->at,
                       phrase("The %d at position %d", card, chart.place + 1).text,
                       text_string(&lines), 0);
    text_clear(&lines);
}

static bool bar(const Frame *frame, Box box, int card, Box *found) {
    OddsChart chart = odds_chart_in(frame, NULL, box);
    if (card < 1 || card > chart.cards)
        return false;
    *found = frame_hides_answers(frame) ? run_box(&chart, (UnseenRun){card, 1})
                                        : bar_box(frame, &chart, card);
    return true;
}

static void plotted(const Frame *frame, PlotColumns *columns) {
    OddsChart chart = odds_chart_in(frame, NULL, frame->content);
    RATIONAL(chance);
    columns->is_of_moment = true;
    for (int card = 1; plotted_wants_row(columns, card - 1, chart.cards); card++) {
        guess_model_exact_chance(chance, chart.model, chart.place, card);
        plotted_add_count(columns, "position", chart.place + 1);
        plotted_add_count(columns, "card", card);
        guess_chart_add_chance(columns, chance);
    }
}

const GuessChart GUESS_ODDS = {draw, hover, bar, plotted, HIT_ODDS};
