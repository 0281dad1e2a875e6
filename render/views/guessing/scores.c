/* The distribution of the best strategy's score, with the scores of this deal under it. */
#include "render/parts/chance_words.h"
#include "render/parts/plot.h"
#include "render/parts/prose.h"
#include "render/parts/showing.h"
#include "render/views/guessing/charts.h"
#include "render/views/guessing/wording.h"

/* Scores less likely than this are left off the end of the axis. */
static const double FAINTEST = 1e-4;

typedef struct {
    const ScoreDistribution *scores; /* NULL in an early model */
    int first, last;                 /* the scores on the axis */
    Plot plot;
    Box ruler, marks;
} ScoreChart;

static Phrase standing(const ScoreDistribution *scores) {
    if (!scores || !scores->deals)
        return phrase("Right guesses in a whole deck.%s", scores ? " Exact." : "");
    return phrase("Right guesses in a whole deck. Sampled from %s%s.",
                  phrase_of(scores->deals, "deal").text,
                  scores->mean_is_exact ? "; the mean is exact" : "");
}

static Phrase signed_phrase(double value) {
    return phrase("%s%.2f", value <= -0.005 ? "−" : "", fabs(value));
}

static Phrase moments_of(const ScoreDistribution *scores) {
    if (isnan(scores->skewness))
        return phrase("variance 0");
    return phrase("variance %.*g  ·  skewness %s  ·  kurtosis %.2f", scores->deals ? 3 : 4,
                  mpq_get_d(scores->variance), signed_phrase(scores->skewness).text,
                  scores->kurtosis);
}

/* The user's score climbs from 0, so the axis begins there unless the best strategy is alone. */
static void choose_scores(ScoreChart *chart, const GuessMoment *moment) {
    const GuessModel *model = moment->model;
    GuessMoment end = guess_moment_at(model, model->beats.length);
    chart->first = model->alone ? moment_score(&end, &model->best) : 0;
    chart->last = MAX(moment_score(&end, &model->guesses), moment_score(&end, &model->best));
    for (int score = 0; score <= chart->scores->cards; score++) {
        if (chart->scores->chances[score] >= FAINTEST) {
            chart->first = MIN(chart->first, MAX(score - 2, 0));
            chart->last = MAX(chart->last, score);
        }
    }
}

static ScoreChart score_chart_in(const Frame *frame, DrawList *list, Box box) {
    GuessMoment moment = guess_moment(frame);
    const GuessModel *model = moment.model;
    ScoreChart chart = {model->scores ? &model->scores->distribution : NULL};
    guess_chart_cut_heading(frame, list, &box, "The best strategy’s score",
                            standing(chart.scores).text);
    if (!chart.scores)
        return chart;
    double small = frame->type.small, highest = 0;
    TextStyle style = {small, colour_fade(frame->theme->dim, showing_part(frame, HIDE_ANSWERS))};
    Box lines = {box.x, box.y - 0.5 * small, box.width, 2 * small * LINE_HEIGHT};
    box_cut_top(&box, prose_draw(frame, style.colour.alpha ? list : NULL, lines, style,
                                 moments_of(chart.scores).text));
    choose_scores(&chart, &moment);
    for (int score = chart.first; score <= chart.last; score++)
        highest = fmax(highest, chart.scores->chances[score]);
    chart.ruler = box_cut_top(&box, 1.9 * small);
    chart.marks = box_cut_bottom(&box, (model->alone ? 1 : 2) * small * LINE_HEIGHT);
    chart.plot = plot_layout(frame, box, (Axis){chart.first - 0.5, chart.last + 0.5, .whole = true},
                             (Axis){0, fmin(1, 1.08 * highest), .label = plot_percent});
    return chart;
}

static double x_of(const ScoreChart *chart, double score) {
    return plot_point(&chart->plot, CLAMP(score, chart->plot.x.least, chart->plot.x.most), 0).x;
}

static Box bar_box(const Frame *frame, const ScoreChart *chart, int score) {
    return plot_bar(frame, &chart->plot, score - 0.4, score + 0.4, chart->scores->chances[score]);
}

/* A dot at the mean, on a band that reaches one standard deviation each way. */
static void draw_mean(const Frame *frame, const ScoreChart *chart, DrawList *list) {
    const Theme *theme = frame->theme;
    double mean = mpq_get_d(chart->scores->mean),
           deviation = sqrt(mpq_get_d(chart->scores->variance));
    double unit = frame->unit, x = x_of(chart, mean), y = box_bottom(chart->ruler) - 6 * unit;
    draw_line(list, (Point){x_of(chart, mean - deviation), y},
              (Point){x_of(chart, mean + deviation), y},
              (Pen){colour_fade(theme->blue, 0.5), 8 * unit});
    draw_line(list, (Point){x, y}, (Point){x, box_bottom(chart->plot.box)},
              (Pen){colour_fade(theme->ink, 0.85), 2 * unit, 8 * unit});
    draw_disc(list, (Point){x, y}, 6.5 * unit, theme->ink);
    TextStyle style = {frame->type.small, theme->ink};
    Phrase label = phrase("mean %s", guess_mean_phrase(chart->scores).text);
    if (frame_hides_text(frame, label.text))
        label = phrase("μ ≈ %.3g", mean);
    double width = draw_measure(list, style, label.text);
    double left = fmax(chart->ruler.x, fmin(x - width / 2, box_right(chart->ruler) - width));
    draw_text(list, (Point){left, chart->ruler.y + 0.55 * style.size}, style, label.text);
}

static void draw_mark(const Frame *frame, const ScoreChart *chart, Box line, Phrase label,
                      int score, Colour colour, DrawList *list) {
    TextStyle style = {frame->type.small, colour};
    double x = x_of(chart, score), y = box_centre(line).y, gap = 0.7 * style.size;
    guess_chart_draw_pointer(list, (Point){x, y - 0.35 * style.size}, -0.7 * style.size, colour);
    bool fits_right = x + gap + draw_measure(list, style, label.text) < box_right(line);
    style.align = fits_right ? ALIGN_LEFT : ALIGN_RIGHT;
    draw_text(list, (Point){x + (fits_right ? gap : -gap), y}, style, label.text);
}

static void draw_marks(const Frame *frame, const ScoreChart *chart, DrawList *list) {
    GuessMoment moment = guess_moment(frame);
    const GuessModel *model = moment.model;
    if (moment_seen(&moment) == 0)
        return;
    const char *when = moment_is_over(&moment) ? "" : " so far";
    int own = moment_score(&moment, &model->guesses), best = moment_score(&moment, &model->best);
    Box box = chart->marks;
    if (!model->alone)
        draw_mark(frame, chart, box_cut_top(&box, box.height / 2), phrase("you: %d%s", own, when),
                  own, frame->theme->ink, list);
    if (best >= chart->first)
        draw_mark(frame, chart, box, phrase("best: %d%s", best, when), best, frame->theme->accent,
                  list);
}

static void draw(const Frame *frame, Box box, DrawList *list) {
    ScoreChart chart = score_chart_in(frame, list, box);
    if (!chart.scores) {
        guess_chart_draw_waiting(frame, list, box);
        return;
    }
    plot_draw_axes(frame, list, &chart.plot);
    for (int score = chart.first; score <= chart.last; score++) {
        Box bar = bar_box(frame, &chart, score), whole = chart.plot.box;
        if (chart.scores->chances[score] >= FAINTEST)
            draw_box(list, bar, fmin(4 * frame->unit, 0.25 * fmin(bar.width, bar.height)),
                     frame->theme->blue);
        draw_region(list,
                    tile_of((Box){x_of(&chart, score - 0.5), whole.y,
                                  whole.width / (chart.last - chart.first + 1), whole.height},
                            0),
                    (Hit){HIT_SCORE, score});
    }
    double showing = showing_part(frame, HIDE_ANSWERS);
    size_t first = list->count;
    if (showing > 0)
        draw_mean(frame, &chart, list);
    draw_fade_from(list, first, showing);
    draw_marks(frame, &chart, list);
}

static void hover(const Frame *frame, Box box, const Gesture *gesture, DrawList *list) {
    ScoreChart chart = score_chart_in(frame, NULL, box);
    const ScoreDistribution *scores = chart.scores;
    if (!scores)
        return;
    int score = (int)gesture->hit.index;
    RATIONAL(chance);
    rational_set_ratio(chance, &scores->weights[score], scores->total);
    Phrase value = scores->deals ? phrase("%s: %s of the %s sampled",
                                          chance_phrase(scores->chances[score]).text,
                                          phrase_count(mpz_get_u64(&scores->weights[score])).text,
                                          phrase_of(scores->deals, "deal").text)
                                 : guess_chart_exact_phrase(chance);
    draw_tile_outline(list, tile_of(bar_box(frame, &chart, score), 0),
                      (Pen){frame->theme->ink, 2.5 * frame->unit});
    prose_draw_callout(frame, list, gesture->at, phrase("%d right", score).text, value.text, 0);
}

/* An early model has every bar, though none is to be seen yet. */
static bool bar(const Frame *frame, Box box, int score, Box *found) {
    ScoreChart chart = score_chart_in(frame, NULL, box);
    if (score < chart.first ||
        score > (chart.scores ? chart.last : guess_model_cards(guess_model(frame))))
        return false;
    *found = chart.scores ? bar_box(frame, &chart, score) : (Box){0};
    return true;
}

static void plotted(const Frame *frame, PlotColumns *columns) {
    const ScoreDistribution *scores = &guess_model(frame)->scores->distribution;
    RATIONAL(chance);
    if (scores->deals)
        columns->note =
            phrase("the scores are sampled, from %s", phrase_of(scores->deals, "deal").text);
    for (int score = 0; plotted_wants_row(columns, score, scores->cards + 1); score++) {
        plotted_add_count(columns, "score", score);
        rational_set_ratio(chance, &scores->weights[score], scores->total);
        if (scores->deals)
            plotted_add_real(columns, "sampled", scores->chances[score]);
        else
            guess_chart_add_chance(columns, chance);
    }
}

const GuessChart GUESS_SCORES = {draw, hover, bar, plotted, HIT_SCORE};
