#include "render/views/table/chart.h"

#include "render/parts/legend.h"
#include "render/parts/plot.h"
#include "render/parts/prose.h"
#include "render/parts/showing.h"
#include "render/views/dice/options.h"

/* Past this, sums of values would leave the range of a double. */
static const double LARGEST_PLAIN = 1e300;

/* A logarithmic axis carries the exponents of the absolute values, since a typed term may be too
 * large for a double. */
typedef struct {
    Plot plot;
    ColumnId column;
    const ColumnSummary *summary;
    size_t guessed; /* terms after the last row */
    bool logarithmic;
} ColumnChart;

static bool is_logarithmic(const Scene *scene, const ColumnSummary *summary, ColumnId column) {
    if (summary->most > LARGEST_PLAIN || summary->least < -LARGEST_PLAIN)
        return true;
    if (column == COLUMN_HOMOMESIC || !summary->has_nonzero)
        return false;
    return settings_has(scene, &OPTION_LOG_AXIS) ? settings_switch(scene, &OPTION_LOG_AXIS)
                                                 : summary->grows_fast;
}

bool chart_is_logarithmic(const Frame *frame) {
    const TableModel *model = table_model(frame);
    ColumnId column = column_plotted_for(model->column);
    return is_logarithmic(frame->scene,
                          model->guessed_count ? &model->with_guessed : &model->summaries[column],
                          column);
}

static Phrase power_label(double exponent) {
    if (exponent > -3 && exponent < 4)
        return plot_number(pow(10, exponent));
    return phrase("10%s%s", exponent < 0 ? "⁻" : "",
                  phrase_superscript((uint64_t)fabs(exponent)).text);
}

static Phrase truth_label(double value) {
    return phrase("%s", value > 0.5 ? "yes" : "no");
}

static Axis value_axis(const ColumnSummary *summary, ColumnId column, bool logarithmic) {
    if (column == COLUMN_HOMOMESIC)
        return (Axis){-0.4, 1.4, .whole = true, .label = truth_label};
    if (!summary->has_values)
        return (Axis){0, 1, .whole = true};
    if (logarithmic) {
        double least = floor(summary->least_magnitude), span = summary->most_magnitude - least;
        return (Axis){least, least + fmax(1, 1.04 * span), .whole = true, .label = power_label};
    }
    /* It begins at 0 unless that would flatten the values. Their spread counts for no less than a
     * label can show. */
    double least = summary->least, most = summary->most;
    double spread = most - least, margin = 0.06 * fmax(spread, 1e-2 * fmax(fabs(most), 1e-3));
    bool from_zero = least >= 0 && (least < 0.4 * most || spread == 0 || most >= 1e12);
    if (from_zero)
        return (Axis){0, most > 0 ? 1.04 * most : 1, .whole = summary->is_whole};
    return (Axis){least - margin, most + margin, .whole = summary->is_whole};
}

static Axis varied_axis(const Tabulation *table, size_t guessed) {
    const Vary *vary = &table->plan.vary;
    double step = (double)vary->step / (double)vary->denominator, first = vary_real(vary, 0);
    double span = step * (double)(vary->count - 1 + guessed),
           margin = fmax(0.4 * step, 0.02 * span);
    return (Axis){first - margin, first + span + margin, .whole = vary->denominator == 1,
                  .title = tabulation_varied_heading(table)};
}

static void cut_legend(const Frame *frame, DrawList *list, Box *box, const ColumnChart *chart) {
    const TableModel *model = table_model(frame);
    const ColumnSummary *summary = chart->summary;
    Legend legend = legend_over_plot(frame, list, *box);
    const char *heading = tabulation_heading(model->table, chart->column);
    if (!frame_hides_text(frame, heading))
        legend_add(&legend, KEY_DOT, frame->theme->blue, heading);
    if (chart->guessed && !frame_hides_answers(frame) && !frame_hides_text(frame, "Guessed"))
        legend_add(&legend, KEY_DASHES, frame->theme->ink, "Guessed");
    if (chart->logarithmic)
        legend_add_note(&legend,
                        summary->has_zero ? "logarithmic, without the zeros" : "logarithmic");
    if (chart->logarithmic && summary->least < 0)
        legend_add_note(&legend, "hollow: negative");
    if (summary->has_estimates)
        legend_add_note(&legend, "hollow: estimates");
    legend_cut_from(&legend, box);
}

/* Draws the legend, if there is a list. */
static ColumnChart chart_of(const Frame *frame, DrawList *list, Box box, const Scene *scene) {
    ColumnChart chart = {.column = column_plotted_for(table_chosen_column(scene))};
    const TableModel *model = table_model(frame);
    chart.guessed =
        table_guesses(scene) && chart.column == model->column ? model->guessed_count : 0;
    const ColumnSummary *summary =
        chart.guessed ? &model->with_guessed : &model->summaries[chart.column];
    chart.summary = summary;
    chart.logarithmic = is_logarithmic(scene, summary, chart.column);
    cut_legend(frame, list, &box, &chart);
    Axis values = value_axis(summary, chart.column, chart.logarithmic);
    /* The rows to come may be higher, and the window's progress bar lies over the top. */
    if (!tabulation_is_whole(model->table) && chart.column != COLUMN_HOMOMESIC)
        values.most += 0.15 * (values.most - values.least);
    if (frame_hides_answers(frame) || !summary->has_values)
        values.label = plot_no_label;
    chart.plot = plot_layout(frame, box, varied_axis(model->table, chart.guessed), values);
    return chart;
}

/* The rows go on into the guessed terms. */
static const TableCell *cell_at(const TableModel *model, size_t row, ColumnId column) {
    size_t count = model->table->count;
    return row < count ? tabulation_cell(model->table, row, column) : &model->guessed[row - count];
}

static bool place(const TableModel *model, const ColumnChart *chart, size_t row, Point *point) {
    const TableCell *cell = cell_at(model, row, chart->column);
    if (!cell->has_value || (chart->logarithmic && cell->value == 0))
        return false;
    *point = plot_point(&chart->plot, vary_real(&model->table->plan.vary, row),
                        chart->logarithmic ? cell->magnitude : cell->value);
    return true;
}

/* The plot, and the one that its points are moving from. */
typedef struct {
    const Frame *frame;
    ColumnChart now, earlier;
    double amount, radius;
} MovingChart;

static bool has_same_rows(const Scene *earlier, const Scene *scene) {
    static const Option *const deciding[] = {&OPTION_VARY, &OPTION_TERMS};
    for (size_t i = 0; i < COUNT_OF(deciding); i++)
        if (!settings_agree(earlier, scene, deciding[i]))
            return false;
    return table_columns(earlier) == table_columns(scene);
}

static MovingChart moving_chart(const Frame *frame, DrawList *list, Box box) {
    MovingChart chart = {frame, chart_of(frame, list, box, frame->scene), .amount = 1};
    if (frame->blend < 1 && has_same_rows(frame->earlier, frame->scene)) {
        chart.earlier = chart_of(frame, NULL, box, frame->earlier);
        chart.amount = ease(frame->blend);
    }
    double pitch = chart.now.plot.box.width / (double)table_model(frame)->table->plan.vary.count;
    chart.radius = CLAMP(0.3 * pitch, 2 * frame->unit, 8 * frame->unit);
    return chart;
}

static bool point_of(const MovingChart *chart, size_t row, Point *point) {
    const TableModel *model = table_model(chart->frame);
    Point from;
    if (!place(model, &chart->now, row, point))
        return false;
    if (chart->amount < 1 && row < model->table->count && place(model, &chart->earlier, row, &from))
        *point = point_mix(from, *point, chart->amount);
    return true;
}

/* Adds the line through the points from `row` on, up to a gap. Returns the row after it. */
static size_t path_run(const MovingChart *chart, DrawList *list, size_t row, Point ends[2]) {
    const Frame *frame = chart->frame;
    size_t first = row;
    for (Point point; row < table_model(frame)->table->count && table_row_showing(frame, row) > 0 &&
                      point_of(chart, row, &point);
         row++) {
        ends[1] = row > first ? point_mix(ends[1], point, table_row_showing(frame, row)) : point;
        ends[0] = row > first ? ends[0] : point;
        if (list)
            path_line(list, ends[1]);
    }
    return row;
}

static void draw_lines(const MovingChart *chart, DrawList *list) {
    const Frame *frame = chart->frame;
    double base = box_bottom(chart->now.plot.box);
    bool is_shaded = chart->now.logarithmic || chart->now.plot.y.least >= 0;
    for (size_t row = 0; row < table_model(frame)->table->count;) {
        Point ends[2];
        size_t end = path_run(chart, NULL, row, ends);
        if (end > row + 1 && is_shaded) {
            path_run(chart, list, row, ends);
            path_line(list, (Point){ends[1].x, base});
            path_line(list, (Point){ends[0].x, base});
            path_close(list);
            draw_fill(list, colour_fade(frame->theme->blue, 0.09));
        }
        if (end > row + 1) {
            path_run(chart, list, row, ends);
            draw_stroke(list, (Pen){frame->theme->blue, CLAMP(0.8 * chart->radius,
                                                              2.2 * frame->unit, 3 * frame->unit)});
        }
        row = end + 1;
    }
}

static void draw_point(const Frame *frame, DrawList *list, Point point, double radius,
                       Colour colour, bool hollow) {
    draw_disc(list, point, radius, colour);
    if (hollow)
        draw_disc(list, point, fmax(0.5 * radius, radius - 2.5 * frame->unit), frame->theme->stage);
}

static void draw_guessed(const MovingChart *chart, DrawList *list) {
    const Frame *frame = chart->frame;
    const TableModel *model = table_model(frame);
    size_t first = list->count, last = model->table->count - 1;
    Point points[GUESS_NEXT_TERMS + 1];
    size_t count = 0;
    while (count <= model->guessed_count && point_of(chart, last + count, &points[count]))
        count++;
    /* They wait until the other points have nearly arrived. */
    bool stays = chart->earlier.guessed && chart->earlier.logarithmic == chart->now.logarithmic;
    double showing =
        table_row_showing(frame, SIZE_MAX) * (stays ? 1 : between(chart->amount, 0.8, 1));
    if (count < 2 || showing == 0)
        return;
    for (size_t i = 0; i < count; i++)
        path_line(list, points[i]);
    draw_stroke(list, (Pen){frame->theme->ink, 2 * frame->unit, 7 * frame->unit});
    for (size_t i = 1; i < count; i++)
        draw_point(frame, list, points[i], chart->radius, frame->theme->ink, true);
    draw_fade_from(list, first, showing);
}

static void draw_points(const MovingChart *chart, DrawList *list) {
    const Frame *frame = chart->frame;
    const TableModel *model = table_model(frame);
    const Plot *plot = &chart->now.plot;
    const Vary *vary = &model->table->plan.vary;
    double pitch =
        plot_point(plot, vary_real(vary, 1), 0).x - plot_point(plot, vary_real(vary, 0), 0).x;
    for (size_t row = 0; row < model->table->count; row++) {
        Point point;
        double showing = table_row_showing(frame, row);
        if (showing == 0 || !point_of(chart, row, &point))
            continue;
        bool is_own = row == model->own_row;
        const TableCell *cell = cell_at(model, row, chart->now.column);
        draw_point(frame, list, point,
                   between(showing, 0.6, 1) * (chart->radius + (is_own ? 3.5 * frame->unit : 0)),
                   is_own ? frame->theme->accent : frame->theme->blue,
                   cell->is_estimate || (chart->now.logarithmic && cell->value < 0));
        Box strip = {point.x - pitch / 2, plot->box.y, pitch, plot->box.height};
        draw_region(list, tile_of(box_intersection(strip, plot->box), 0),
                    (Hit){TABLE_POINT, (int64_t)row});
    }
}

static void draw_no_values(const MovingChart *chart, DrawList *list) {
    const Frame *frame = chart->frame;
    Box box = chart->now.plot.box;
    prose_draw_line(frame, list, (Point){box_centre(box).x, box.y + box.height / 2},
                    (TextStyle){frame->type.body, frame->theme->dim, FACE_REGULAR, ALIGN_CENTRE},
                    box.width, "No row has a number to plot");
}

static void draw_chart(const Frame *frame, DrawList *list, Box box) {
    const TableModel *model = table_model(frame);
    MovingChart chart = moving_chart(frame, list, box);
    plot_draw_axes(frame, list, &chart.now.plot);
    double showing = showing_part(frame, HIDE_ANSWERS);
    if (showing == 0)
        return;
    size_t first = list->count;
    if (!model->summaries[chart.now.column].has_values && tabulation_is_whole(model->table))
        draw_no_values(&chart, list);
    if (chart.now.column != COLUMN_HOMOMESIC)
        draw_lines(&chart, list);
    if (chart.now.guessed)
        draw_guessed(&chart, list);
    draw_points(&chart, list);
    draw_fade_from(list, first, showing);
}

void chart_draw(const Frame *frame, DrawList *list, Box box) {
    Frame larger = table_larger_labels(frame);
    draw_chart(&larger, list, box);
}

double chart_find_point(const Frame *frame, Box box, size_t row, Point *point) {
    Frame larger = table_larger_labels(frame);
    MovingChart chart = moving_chart(&larger, NULL, box);
    bool shows = row < table_model(frame)->table->count && table_row_showing(frame, row) > 0 &&
                 !frame_hides_answers(frame) && point_of(&chart, row, point);
    return shows ? chart.radius : 0;
}
