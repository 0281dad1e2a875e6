#include "render/views/dice/histogram.h"

#include <string.h>

#include "render/views/dice/wording.h"
#include "sim/base/memory.h"

enum { FEWEST_COLUMNS = 8, MOST_COLUMNS = 240, LEAST_GAMES = 24, LONGEST_NAME = 22 };

static const double FAINTEST = 1e-9;

static Phrase short_name(const Text *name, const char *instead) {
    return phrase("%s", name->length > LONGEST_NAME ? instead : text_string(name));
}

static const char *other_target(const Target *target) {
    if (target->kind == TARGET_CHAIN)
        return "joined sets";
    return target->kind == TARGET_POLYNOMIAL ? "a polynomial" : "a list";
}

static Phrase name_of(const DiceModel *model, size_t contender) {
    bool dice = false, targets = false;
    const Walk *walk = model->answers[contender]->walk;
    for (size_t i = 0; i < model->contenders; i++) {
        const Walk *other = model->answers[i]->walk;
        dice |= strcmp(text_string(&other->die.name), text_string(&walk->die.name)) != 0;
        targets |= strcmp(text_string(&other->target.name), text_string(&walk->target.name)) != 0;
    }
    return phrase("%s%s%s", dice ? short_name(&walk->die.name, "a loaded die").text : "",
                  dice && targets ? " on " : "",
                  targets ? short_name(&walk->target.name, other_target(&walk->target)).text : "");
}

static void add_curve(const Frame *frame, Histogram *chart, size_t contender, Role role) {
    static const size_t COLOURS[MOST_CONTENDERS] = {0, 1, 2, 4};
    const DiceModel *model = dice_model(frame);
    const DicePlots *plots = model->plots;
    const Answer *answer = model->answers[contender];
    Curve curve = {chart->landing ? &plots->landings[contender] : &plots->rolls[contender], role,
                   contender};
    if (!curve.distribution->count)
        return;
    const Figure *means[ROLES] = {chart->landing ? &answer->moments.landing : &answer->moments.mean,
                                  &answer->race.slowest.mean, &answer->race.fastest.mean};
    curve.mean = means[role];
    curve.hit = &answer->moments.hit;
    if (role == ROLE_ALONE && !chart->landing)
        curve.deviation = sqrt(answer->moments.variance.value);
    else if (answer->walk->finite_moments == HIGHEST_MOMENT)
        curve.deviation = distribution_deviation(curve.distribution, role, answer->players);
    if (contender == 0)
        curve.samples = chart->landing ? plots->sample.totals : plots->sample.rolls[role];
    size_t colour = model->contenders == 1 ? role == ROLE_FASTEST : contender;
    curve.colour = colour ? theme_category(frame->theme, COLOURS[colour]) : frame->theme->blue;
    curve.dashed = frame->theme->print && colour + 1 == MOST_CONTENDERS;
    curve.label = name_of(model, contender);
    if (role != ROLE_ALONE)
        curve.label = phrase("%s%s%s of %d", curve.label.text, *curve.label.text ? ", " : "",
                             role == ROLE_SLOWEST ? "slowest" : "fastest", chart->players);
    if (!*curve.label.text)
        curve.label = phrase("exact");
    chart->curves[chart->count++] = curve;
}

static void choose_curves(const Frame *frame, Histogram *chart) {
    size_t contenders = dice_model(frame)->contenders;
    Racer racer = settings_choice(frame->scene, &OPTION_RACER);
    Role role = racer == RACER_FASTEST ? ROLE_FASTEST : ROLE_SLOWEST;
    bool race = chart->players > 1 && !chart->landing;
    for (size_t i = 0; i < contenders; i++)
        add_curve(frame, chart, i, race ? role : ROLE_ALONE);
    if (race && contenders == 1 && racer == RACER_BOTH)
        add_curve(frame, chart, 0, ROLE_FASTEST);
}

static double never_of(const Histogram *chart, const Curve *curve) {
    return role_unfinished_nearly(curve->distribution->never, curve->role, chart->players);
}

/* The value by which all but `rest` of the games that stop have done so, or the last one known. */
static int64_t value_leaving(const Histogram *chart, const Curve *curve, double rest) {
    const Distribution *distribution = curve->distribution;
    double never = never_of(chart, curve);
    int64_t value = distribution_quantile(distribution, never + rest * (1 - never), curve->role,
                                          chart->players);
    return value >= 0 ? value : (int64_t)distribution->outcomes[distribution->count - 1].value;
}

/* A heavy tail is cut off at a multiple of the width of the first 80% of games, and no curve is
 * drawn past what is known. */
static void choose_values(const Frame *frame, Histogram *chart, bool logarithmic) {
    const Walk *walk = dice_answer(frame)->walk;
    int64_t origin = chart->landing ? (int64_t)walk->start + !walk->starts_on_target : 1;
    int64_t first = INT64_MAX, last = 0, known = INT64_MAX;
    for (size_t i = 0; i < chart->count; i++) {
        const Curve *curve = &chart->curves[i];
        int64_t low = value_leaving(chart, curve, 1 - (logarithmic ? 1e-6 : 2e-4));
        int64_t bulk = MAX(value_leaving(chart, curve, 0.2) - low, 4);
        int64_t high = value_leaving(chart, curve, logarithmic ? 1e-6 : 0.004);
        first = MIN(first, low);
        last = MAX(last, MIN(high, low + (logarithmic ? 30 : 5) * bulk));
        const struct Outcome *end = &curve->distribution->outcomes[curve->distribution->count - 1];
        if (end->beyond > curve->distribution->never + FAINTEST)
            known = MIN(known, (int64_t)end->value);
    }
    if (first - origin < (last - origin) / 2 || first >= known)
        first = MIN(origin, first);
    last = MAX(last, first + FEWEST_COLUMNS - 1);
    if (!chart->landing && settings_whole(frame->scene, &OPTION_ROLLS)) {
        first = 1;
        last = settings_whole(frame->scene, &OPTION_ROLLS);
    }
    int64_t values = MAX(MIN(last, known) - first + 1, 1);
    chart->first = first;
    chart->width = (values + MOST_COLUMNS - 1) / MOST_COLUMNS;
    int64_t rounding = last < known - chart->width ? chart->width - 1 : 0;
    chart->columns = (size_t)((values + rounding) / chart->width);
}

int64_t histogram_last(const Histogram *chart) {
    return chart->first + (int64_t)chart->columns * chart->width - 1;
}

/* A column's chance is that of a value above `*low`, less that of one above `*high`. */
static void bounds_of(const Histogram *chart, size_t column, int64_t *low, int64_t *high) {
    *low = chart->first + (int64_t)column * chart->width - 1;
    *high = *low + chart->width;
    if (chart->tally == TALLY_AT_MOST)
        *low = -1;
}

double histogram_chance(const Histogram *chart, const Curve *curve, size_t column) {
    if (column == chart->columns + COLUMN_NEVER)
        return never_of(chart, curve);
    int64_t low = histogram_last(chart), high;
    double less = never_of(chart, curve);
    if (column < chart->columns) {
        bounds_of(chart, column, &low, &high);
        less = chart->tally == TALLY_AT_LEAST
                   ? 0
                   : distribution_above(curve->distribution, high, curve->role, chart->players);
    }
    return fmax(0,
                distribution_above(curve->distribution, low, curve->role, chart->players) - less);
}

static bool exact_never(const Histogram *chart, const Curve *curve, mpq_ptr never) {
    enum { LONGEST_FRACTION = 2000 };
    const Text *hit = &curve->hit->fraction;
    if (hit->length > LONGEST_FRACTION || mpq_set_str(never, text_string(hit), 10) != 0)
        return false;
    rational_complement(never, never);
    role_unfinished(never, never, curve->role, chart->players);
    return true;
}

static bool exact_above(const Histogram *chart, const Curve *curve, int64_t value, mpq_ptr chance) {
    const struct Outcome *last = &curve->distribution->outcomes[curve->distribution->count - 1];
    if (value > (int64_t)last->value)
        return last->beyond <= curve->distribution->never && exact_never(chart, curve, chance);
    return distribution_above_exactly(curve->distribution, value, curve->role, chart->players,
                                      chance);
}

bool histogram_exact_chance(const Histogram *chart, const Curve *curve, size_t column,
                            mpq_ptr chance) {
    if (column == chart->columns + COLUMN_NEVER)
        return exact_never(chart, curve, chance);
    int64_t low = histogram_last(chart), high;
    RATIONAL(less);
    bool known;
    if (column < chart->columns) {
        bounds_of(chart, column, &low, &high);
        known = chart->tally == TALLY_AT_LEAST || exact_above(chart, curve, high, less);
    } else {
        known = exact_never(chart, curve, less);
    }
    if (!known || !exact_above(chart, curve, low, chance))
        return false;
    mpq_sub(chance, chance, less);
    return true;
}

size_t histogram_column_of(const Histogram *chart, uint32_t value) {
    if (value > histogram_last(chart))
        return chart->columns + (value == NEVER_STOPS ? COLUMN_NEVER : COLUMN_BEYOND);
    uint32_t offset = (uint32_t)MAX(value - chart->first, 0);
    return chart->width == 1 ? offset : offset / (uint32_t)chart->width;
}

size_t *histogram_count_games(const Histogram *chart, const Curve *curve, size_t games) {
    size_t columns = chart->columns, early = 0;
    size_t *counts = memory_new(columns + EXTRA_COLUMNS, sizeof *counts);
    for (size_t game = 0; game < games; game++) {
        if (curve->samples[game] < chart->first)
            early++;
        else
            counts[histogram_column_of(chart, curve->samples[game])]++;
    }
    for (size_t i = 0, before = early; chart->tally != TALLY_EXACTLY && i < columns; i++) {
        size_t here = counts[i];
        counts[i] = chart->tally == TALLY_AT_MOST ? before + here : games - before;
        before += here;
    }
    return counts;
}

Box histogram_column_box(const Histogram *chart, size_t column) {
    if (column >= chart->columns)
        return chart->extras[column - chart->columns];
    Box box = chart->plot.box;
    box.width /= (double)chart->columns;
    box.x += box.width * (double)column;
    return box_inset(box, -box.width * chart->overhang, 0);
}

Box histogram_slot(const Histogram *chart, size_t column, size_t curve) {
    Box box = histogram_column_box(chart, column);
    box = box_inset(box, 0.11 * box.width, 0);
    box.width /= (double)chart->count;
    box.x += box.width * (double)curve;
    return box;
}

double histogram_height(const Histogram *chart, double chance) {
    return plot_point(&chart->plot, 0, CLAMP(chance, chart->plot.y.least, chart->plot.y.most)).y;
}

double histogram_highest(const Histogram *chart, size_t column) {
    double highest = 0;
    for (size_t i = 0; i < chart->count; i++)
        highest = fmax(highest, histogram_chance(chart, &chart->curves[i], column));
    return highest;
}

static Axis choose_chances(Histogram *chart, bool logarithmic) {
    double highest = FAINTEST, lowest = 0.1;
    for (size_t column = 0; column < chart->columns + EXTRA_COLUMNS; column++) {
        double chance = histogram_highest(chart, column);
        highest = fmax(highest, chance);
        if (chance > FAINTEST)
            lowest = fmin(lowest, chance);
    }
    chart->least_games = logarithmic ? 1 : (size_t)CLAMP(12 / highest, LEAST_GAMES, 1000);
    if (logarithmic)
        return (Axis){pow(10, floor(log10(lowest) - 0.2)), 1, true};
    return (Axis){0, fmin(1, 1.25 * highest), .label = plot_percent};
}

/* Landings far apart have room for wider bars. */
static double choose_overhang(const Histogram *chart) {
    size_t least = 1 + chart->columns / 50, last = 0;
    for (size_t column = 0; column < chart->columns; column++) {
        if (histogram_highest(chart, column) <= 0)
            continue;
        least = last ? MIN(least, column + 1 - last) : least;
        last = column + 1;
    }
    return (double)(least - 1) / 2;
}

Histogram histogram_of(const Frame *frame, Box box) {
    static const char *const TITLES[2][2] = {
        {"rolls", "rolls, several to a bar"},
        {"total at the end", "total at the end, several to a bar"}};
    Histogram chart = {
        .players = dice_answer(frame)->players,
        .landing = settings_choice(frame->scene, &OPTION_PLOT) == PLOT_LANDING,
        .tally = settings_choice(frame->scene, &OPTION_TALLY),
        .exact = dice_plots(frame)->sample.games ? showing_part(frame, HIDE_ANSWERS) : 1,
    };
    choose_curves(frame, &chart);
    if (!chart.count)
        return chart;
    bool logarithmic = settings_switch(frame->scene, &OPTION_LOG_AXIS);
    choose_values(frame, &chart, logarithmic);
    Axis y = choose_chances(&chart, logarithmic);
    chart.legend = box_cut_bottom(&box, histogram_draw_legend(frame, NULL, &chart, box));
    chart.ruler = box_cut_top(&box, histogram_ruler_height(frame, &chart));
    for (size_t extra = EXTRA_COLUMNS; extra-- > 0;)
        if (histogram_highest(&chart, chart.columns + extra) > FAINTEST)
            chart.extras[extra] = box_cut_right(&box, 4 * frame->type.small);
    Axis x = {(double)chart.first - 0.5, (double)histogram_last(&chart) + 0.5, .whole = true,
              .title = TITLES[chart.landing][chart.width > 1], .label = plot_count};
    chart.plot = plot_layout(frame, box, x, y);
    chart.overhang = choose_overhang(&chart);
    chart.plot.box = box_inset(
        chart.plot.box,
        chart.plot.box.width * chart.overhang / ((double)chart.columns + 2 * chart.overhang), 0);
    for (size_t extra = 0; extra < EXTRA_COLUMNS; extra++) {
        chart.extras[extra].y = chart.plot.box.y;
        chart.extras[extra].height = chart.plot.box.height;
    }
    return chart;
}

bool histogram_is_lines(const Frame *frame, const Histogram *chart) {
    /* Bars side by side give way to lines when they are narrower than this for each curve. */
    static const double NARROWEST_BAR = 3.5;
    double narrowest = NARROWEST_BAR * frame->unit * (double)chart->count;
    return chart->count > 1 && (chart->tally != TALLY_EXACTLY ||
                                (!chart->landing && histogram_slot(chart, 0, 0).width < narrowest));
}
