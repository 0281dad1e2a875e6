#include "render/views/dice/plotted.h"

#include "render/views/dice/histogram.h"
#include "render/views/dice/line.h"
#include "sim/base/exact.h"
#include "sim/base/memory.h"

/* Two curves may have one label, so each is numbered too. */
static Phrase curve_column(const Histogram *chart, size_t curve, const char *name) {
    return chart->count == 1
               ? phrase("%s", name)
               : phrase("%s_%zu (%s)", name, curve + 1, chart->curves[curve].label.text);
}

/* The fraction, where there is one, loses no digits to a subtraction. */
static double chance_of(const Histogram *chart, const Curve *curve, size_t column) {
    RATIONAL(exact);
    return histogram_exact_chance(chart, curve, column, exact)
               ? mpq_get_d(exact)
               : histogram_chance(chart, curve, column);
}

static void add_curve(PlotColumns *plotted, const Histogram *chart, size_t index, size_t games) {
    static const char *const TALLIES[] = {
        [TALLY_EXACTLY] = "", [TALLY_AT_MOST] = "_at_most", [TALLY_AT_LEAST] = "_at_least"};
    static const char *const EXTRAS[] = {
        [COLUMN_BEYOND] = "chance_beyond", [COLUMN_NEVER] = "chance_never"};
    const Curve *curve = &chart->curves[index];
    Phrase chances = curve_column(chart, index, phrase("chance%s", TALLIES[chart->tally]).text);
    Phrase shares = curve_column(chart, index, phrase("simulated%s", TALLIES[chart->tally]).text);
    size_t *counts = curve->samples && games ? histogram_count_games(chart, curve, games) : NULL;
    for (size_t column = 0; plotted_wants_row(plotted, column, chart->columns); column++) {
        plotted_add_real(plotted, chances.text, chance_of(chart, curve, column));
        if (counts)
            plotted_add_real(plotted, shares.text, (double)counts[column] / (double)games);
    }
    free(counts);
    for (size_t extra = 0; extra < EXTRA_COLUMNS; extra++)
        if (chart->extras[extra].width > 0)
            plotted_add_real(plotted, curve_column(chart, index, EXTRAS[extra]).text,
                             chance_of(chart, curve, chart->columns + extra));
}

static void add_histogram(PlotColumns *plotted, const Frame *frame) {
    Histogram chart = histogram_of(frame, frame->stage);
    const char *name = chart.landing ? "total" : "rolls";
    for (size_t column = 0; column < chart.columns; column++) {
        uint64_t first = (uint64_t)(chart.first + (int64_t)column * chart.width);
        plotted_add_count(plotted, phrase("%s%s", name, chart.width > 1 ? "_from" : "").text,
                          first);
        if (chart.width > 1)
            plotted_add_count(plotted, phrase("%s_to", name).text,
                              first + (uint64_t)chart.width - 1);
    }
    for (size_t i = 0; i < chart.count; i++)
        add_curve(plotted, &chart, i, dice_plots(frame)->sample.games);
}

static bool has_histogram(const Frame *frame) {
    const DicePlots *plots = dice_plots(frame);
    bool landing = settings_choice(frame->scene, &OPTION_PLOT) == PLOT_LANDING, has = false;
    for (size_t i = 0; i < dice_model(frame)->contenders; i++)
        has |= (landing ? plots->landings : plots->rolls)[i].count > 0;
    return has;
}

/* A row for each roll and each total that has a chance then. */
static void add_spreading(PlotColumns *plotted, const Frame *frame) {
    const Spreading *spreading = &dice_plots(frame)->spreading;
    double *stopped = memory_new(spreading->width, sizeof *stopped);
    size_t row = 0, cells = (spreading->rolls + 1) * spreading->width;
    for (size_t cell = 0; cell < cells && plotted_wants_row(plotted, row, cells); cell++) {
        size_t roll = cell / spreading->width, place = cell % spreading->width;
        bool stops = roll > 0 && line_has_target(frame, (int64_t)place);
        double moving = stops ? 0 : spreading->arrivals[cell];
        stopped[place] += stops ? spreading->arrivals[cell] : 0;
        if (moving + stopped[place] <= 0)
            continue;
        plotted_add_count(plotted, "roll", roll);
        plotted_add_count(plotted, "total", dice_answer(frame)->walk->start + place);
        plotted_add_real(plotted, "still_rolling", moving);
        plotted_add_real(plotted, "stopped", stopped[place]);
        row++;
    }
    free(stopped);
}

/* With their digits rounded outward, so that they are still bounds. */
static void add_bounds(PlotColumns *plotted, const Frame *frame) {
    const CutoffList *list = &dice_plots(frame)->cutoff_list;
    const char *upper = dice_answer(frame)->tail.proved ? "upper_bound" : "upper_estimate";
    for (const Cutoff *cutoff = list->cutoffs; cutoff < list->cutoffs + list->count; cutoff++) {
        plotted_add_count(plotted, "cutoff", cutoff->total);
        plotted_add_text(plotted, "lower_bound", cutoff->low_digits.text);
        plotted_add_text(plotted, upper, isfinite(cutoff->high) ? cutoff->high_digits.text : "");
        plotted_add_real(plotted, "gap", cutoff->width);
    }
}

/* With all the digits that were asked for. A chance known only as a range is left empty. */
static void add_landings(PlotColumns *plotted, const Landings *landings) {
    for (size_t row = 0; plotted_wants_row(plotted, row, landings->count); row++) {
        const Figure *chance = &landings->rows[row].chance;
        plotted_add_count(plotted, "landing_total", landings->rows[row].total);
        plotted_add_text(plotted, "landing_chance",
                         chance->kind == FIGURE_FINITE ? text_string(&chance->decimal) : "");
        plotted_add_fraction(plotted, "landing_chance", text_string(&chance->fraction));
        plotted_add_text(plotted, "landing_status", trust_name(chance->trust));
    }
}

bool dice_plotted(const Frame *frame, PlotColumns *plotted) {
    const DicePlots *plots = dice_plots(frame);
    void (*add)(PlotColumns *, const Frame *) =
        plots->picture == PICTURE_GAMES && has_histogram(frame) ? add_histogram
        : plots->spreading.arrivals                             ? add_spreading
        : plots->cutoff_list.count                              ? add_bounds
                                                                : NULL;
    if (add && plotted)
        add(plotted, frame);
    const Landings *landings = &dice_answer(frame)->landings;
    if (plotted)
        add_landings(plotted, landings);
    return add || landings->count > 0;
}
