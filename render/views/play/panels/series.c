#include "render/views/play/panels/series.h"

#include <string.h>

#include "render/parts/footprint.h"
#include "render/parts/move_words.h"
#include "render/parts/prose.h"

enum { CLICKABLE_STRIPS = 240, MOST_STEPS = 20000, TURNS_PLOTTED = 3 };

Point series_point(const Plot *plot, const PlottedSeries *series, double move, double value) {
    return plot_point(plot, CLAMP(move, plot->x.least, plot->x.most),
                      fmax(plot->y.least, value - series->offset));
}

/* A short game has a sample of every move, and so its cycle can be plotted again and again. */
static bool repeats(const Trace *trace, SeriesSamples samples, double end) {
    return trace->end == TRACE_CYCLE && samples.has_every_move && end <= MOST_STEPS;
}

static SeriesSample sample_at(const PlottedSeries *series, size_t index) {
    return series->samples.at(series->samples.items, index);
}

/* The index of the last sample at or before `move`. */
static size_t index_at(const PlottedSeries *series, uint64_t move) {
    size_t low = 0, high = series->samples.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(sample_at(series, middle).move <= move ? &low : &high) = middle;
    }
    return low;
}

bool series_sample(const Trace *trace, const PlottedSeries *series, size_t index,
                   SeriesSample *sample) {
    if (repeats(trace, series->samples, series->end))
        *sample = (SeriesSample){index, sample_at(series, (size_t)trace_fold(trace, index)).value};
    else if (index < series->samples.count)
        *sample = sample_at(series, index);
    else
        return false;
    return true;
}

static Phrase power_of_ten(double value) {
    return value < 1e3 ? plot_number(value)
                       : phrase("10%s", phrase_superscript((uint64_t)llround(log10(value))).text);
}

static Axis value_axis(const PlottedSeries *series) {
    if (series->axis && !series->past_only)
        return series->axis(series->least, series->most);
    double least = INFINITY, most = -INFINITY;
    size_t count = series->samples.count;
    if (series->past_only) {
        least = most = series->now - series->offset;
        count = index_at(series, (uint64_t)series->time) + 1;
    }
    for (size_t i = 0; i < count; i++) {
        double value = sample_at(series, i).value - series->offset;
        least = MIN(least, value);
        most = MAX(most, value);
    }
    if (series->axis)
        return series->axis(least, most);
    if (series->logarithmic)
        return (Axis){0.3, fmax(10, 2 * most), true, .label = power_of_ten};
    double margin =
        series->past_only ? fmax(2, 0.15 * (most - least)) : fmax(0.5, 0.08 * (most - least));
    return (Axis){fmax(0, least - margin), most + margin, .whole = true};
}

bool series_lay_out(const Moment *moment, const PlottedSeries *series, Box box, Plot *plot) {
    const Frame *frame = moment->frame;
    if (box.height < 3 * frame->type.small)
        return false;
    bool logarithmic =
        timeline_is_logarithmic(&frame->timeline, frame->scene) && frame->timeline.length > 10;
    double first =
        logarithmic ? fmin(frame->timeline.length / 10, fmax(1, frame->timeline.knee / 4)) : 0;
    Axis x = {first, fmax(1, series->past_only ? fmax(series->end, 10 * first) : series->end),
              logarithmic, true, box.height > 9 * frame->type.small ? "move" : NULL};
    *plot = plot_layout(frame, box, x, value_axis(series));
    return true;
}

/* The samples that fall within one pixel, and the value before them. */
typedef struct {
    double least, most, last;
} PixelRange;

/* Gathers from the sample at `index` on, and leaves `index` at the first that it does not take. */
static PixelRange gather_step(const Trace *trace, const PlottedSeries *series, PixelRange step,
                              double before, double until, size_t *index) {
    for (SeriesSample sample; series_sample(trace, series, *index, &sample); ++*index) {
        if ((double)sample.move >= before || (double)sample.move > until)
            break;
        step.last = sample.value;
        step.least = MIN(step.least, step.last);
        step.most = MAX(step.most, step.last);
    }
    return step;
}

/* Steps from sample to sample. Those within one pixel become a single upright stroke. */
static void draw_steps(const Moment *moment, const Plot *plot, const PlottedSeries *series,
                       double until, Pen pen, DrawList *list) {
    const Trace *trace = moment->played->trace;
    double value = sample_at(series, 0).value;
    Point flat = series_point(plot, series, 0, value);
    size_t index = 1;
    SeriesSample sample;
    while (series_sample(trace, series, index, &sample) && (double)sample.move <= until) {
        double move = (double)sample.move, x = series_point(plot, series, move, value).x;
        double before = fmax(move + 1, plot_values(plot, (Point){x + 1, flat.y}).x);
        PixelRange step =
            gather_step(trace, series, (PixelRange){value, value, value}, before, until, &index);
        if (step.most == step.least)
            continue;
        draw_line(list, flat, (Point){x, flat.y}, pen);
        draw_line(list, series_point(plot, series, move, step.most),
                  series_point(plot, series, move, step.least), pen);
        value = step.last;
        flat = series_point(plot, series, move, value);
    }
    draw_line(list, flat, series_point(plot, series, until, value), pen);
}

void series_draw_line(const Moment *moment, const PlottedSeries *series, const Plot *plot,
                      DrawList *list) {
    const Frame *frame = moment->frame;
    if (!series->past_only)
        draw_steps(
            moment, plot, series, series->end,
            (Pen){colour_mix(frame->theme->line, frame->theme->dim, 0.35), 2.4 * frame->unit},
            list);
    draw_steps(moment, plot, series, series->time, (Pen){frame->theme->blue, 3.4 * frame->unit},
               list);
}

void series_draw_dot(const Moment *moment, const PlottedSeries *series, const Plot *plot, Box box,
                     DrawList *list) {
    const Frame *frame = moment->frame;
    draw_disc(list, series_point(plot, series, series->time, series->now), 8 * frame->unit,
              frame->theme->ink);

    double width = plot->box.width / CLICKABLE_STRIPS;
    for (int strip = 0; strip <= CLICKABLE_STRIPS; strip++) {
        Point middle = {plot->box.x + width * strip, box_centre(box).y};
        int64_t move = strip ? llround(plot_values(plot, middle).x) : 0;
        draw_region(list, (Tile){middle, width + 1, box.height}, (Hit){HIT_MOVE, move});
    }
}

void series_draw(const Moment *moment, const PlottedSeries *series, Box box, DrawList *list) {
    prose_draw_heading(moment->frame, list, &box, series->title.text, series->about.text);
    Plot plot;
    if (!series_lay_out(moment, series, box, &plot))
        return;
    plot_draw_axes(moment->frame, list, &plot);
    series_draw_line(moment, series, &plot, list);
    series_draw_dot(moment, series, &plot, box, list);
}

bool series_locate_bar_in(const Moment *moment, const PlottedSeries *series, Box box,
                          const Referent *referent, Footprint *footprint, Error *error) {
    const Frame *frame = moment->frame;
    const Trace *trace = moment->played->trace;
    double move = (double)referent->numbers[0];
    double last = fmax(series->end, frame->timeline.length);
    if (move < 0 || move > fmax(1, last))
        return referent_refuse(referent, error, "the plot has a bar for each move from 0 to %s",
                               phrase_count((uint64_t)last).text);
    Plot plot;
    if ((series->past_only && move > series->time) || !series_lay_out(moment, series, box, &plot))
        return true;
    double value =
        sample_at(series, index_at(series, (size_t)trace_fold(trace, (uint64_t)move))).value;
    Point top = series_point(&plot, series, move, value);
    double reach = 8 * frame->unit;
    footprint_add_box(footprint, (Box){top.x - reach, top.y - reach, 2 * reach,
                                       box_bottom(plot.box) - top.y + reach});
    return true;
}

bool series_locate_bar(const Moment *moment, const PlottedSeries *series, Box box,
                       const Referent *referent, Footprint *footprint, Error *error) {
    prose_draw_heading(moment->frame, NULL, &box, series->title.text, series->about.text);
    return series_locate_bar_in(moment, series, box, referent, footprint, error);
}

PlottedSeries series_timed(const Moment *moment, PlottedSeries series) {
    enum { FEWEST_MOVES = 10 };
    const Frame *frame = moment->frame;
    Timeline plotted = frame->timeline;
    plotted.length = series.end;
    series.time = timeline_fold(&plotted, frame->time);
    series.past_only = frame_hides_answers(frame);
    if (!series.past_only)
        return series;
    if (repeats(moment->played->trace, series.samples, fmax(FEWEST_MOVES, 1.25 * frame->time)))
        series.time = frame->time;
    series.end = fmax(FEWEST_MOVES, 1.25 * series.time);
    return series;
}

Phrase series_changing(const Moment *moment, Phrase now, Phrase next) {
    if (strcmp(now.text, next.text) == 0 || !moment_is_mid_move(moment))
        return now;
    bool hidden = frame_hides_answers(moment->frame) && moment_settling(moment) == 0;
    return phrase_change(now, hidden ? phrase("…") : next);
}

double series_end_after_turns(const Moment *moment, SeriesSamples samples) {
    Timeline timeline = moment->frame->timeline;
    double end = timeline.arrival + TURNS_PLOTTED * timeline.period;
    return timeline.end == TIMELINE_CYCLES && repeats(moment->played->trace, samples, end)
               ? end
               : timeline.length;
}
