#include "render/parts/plot.h"

#include "render/parts/prose.h"

enum { MOST_TICKS = 24 };

typedef struct {
    double values[MOST_TICKS];
    int count;
} Ticks;

Phrase plot_number(double value) {
    double size = fabs(value);
    if (value < 0)
        return phrase("−%s", plot_number(size).text);
    if (size >= 1e12 || (size > 0 && size < 1e-3)) {
        int power = (int)floor(log10(size) + 1e-9);
        double lead = size / pow(10, power);
        return phrase("%s10%s%s", fabs(lead - 1) < 1e-6 ? "" : phrase("%.3g×", lead).text,
                      power < 0 ? "⁻" : "", phrase_superscript((uint64_t)fabs((double)power)).text);
    }
    if (size >= 1e6 && fmod(size, 1e4) == 0)
        return phrase("%gM", size / 1e6);
    if (size >= 1e4 && fmod(size, 1e3) == 0 && size < 1e6)
        return phrase("%gk", size / 1e3);
    return size >= 1000 ? phrase_count((uint64_t)llround(size)) : phrase("%g", size);
}

Phrase plot_count(double value) {
    return phrase_count((uint64_t)fmax(0, value));
}

Phrase plot_no_label(double value) {
    (void)value;
    return (Phrase){0};
}

Phrase plot_percent(double value) {
    return phrase("%s%%", plot_number(100 * value).text);
}

static Phrase label_of(const Axis *axis, double value) {
    if (axis->label)
        return axis->label(value);
    /* An axis that reaches 10k says 5k, and not 5,000. */
    bool thousands = axis->most >= 1e4 && value >= 1e3 && value < 1e4 && fmod(value, 100) == 0;
    return thousands ? phrase("%gk", value / 1e3) : plot_number(value);
}

static double scaled(const Axis *axis, double value) {
    return axis->logarithmic ? log10(fmax(value, 1e-300)) : value;
}

static double fraction_of(const Axis *axis, double value) {
    double least = scaled(axis, axis->least), span = scaled(axis, axis->most) - least;
    return span > 0 ? (scaled(axis, value) - least) / span : 0;
}

static double value_at(const Axis *axis, double fraction) {
    double value = mix(scaled(axis, axis->least), scaled(axis, axis->most), fraction);
    return axis->logarithmic ? pow(10, value) : value;
}

double plot_round_step(double step) {
    double power = pow(10, floor(log10(step)));
    return power * (step <= power ? 1 : step <= 2 * power ? 2 : step <= 5 * power ? 5 : 10);
}

static Ticks ticks_of(const Axis *axis, double length, double least_gap) {
    double least = scaled(axis, axis->least), most = scaled(axis, axis->most);
    Ticks ticks = {{axis->least}, 1};
    if (!(most > least) || length <= 0)
        return ticks;
    double step =
        plot_round_step((most - least) * fmax(least_gap / length, 1.0 / (MOST_TICKS - 1)));
    step = axis->whole || axis->logarithmic ? fmax(1, step) : step;
    double first = ceil(least / step - 1e-9);
    for (ticks.count = 0; ticks.count < MOST_TICKS; ticks.count++) {
        double value = (first + ticks.count) * step;
        if (value > most + step * 1e-9)
            break;
        ticks.values[ticks.count] = axis->logarithmic ? pow(10, value) : value;
    }
    return ticks;
}

static double widest_label(const Frame *frame, const Axis *axis, const Ticks *ticks) {
    double widest = 0;
    for (int i = 0; i < ticks->count; i++)
        widest = fmax(widest, fonts_measure(frame->fonts, FACE_REGULAR, frame->type.small,
                                            label_of(axis, ticks->values[i]).text));
    return widest;
}

static Ticks y_ticks(const Frame *frame, const Plot *plot) {
    double gap = fmax(1.6 * frame->type.small, plot->box.height / 6.5);
    return ticks_of(&plot->y, plot->box.height, gap);
}

static Ticks x_ticks(const Frame *frame, const Plot *plot) {
    double size = frame->type.small;
    Ticks dense = ticks_of(&plot->x, plot->box.width, 2.6 * size);
    return ticks_of(&plot->x, plot->box.width,
                    fmax(2.6 * size, widest_label(frame, &plot->x, &dense) + 1.2 * size));
}

Plot plot_layout(const Frame *frame, Box outer, Axis x, Axis y) {
    double size = frame->type.small;
    Plot plot = {outer, x, y};
    box_cut_top(&plot.box, size / 2);
    box_cut_bottom(&plot.box, size * (0.3 + LINE_HEIGHT * (x.title ? 2 : 1)));
    Ticks ticks = y_ticks(frame, &plot);
    box_cut_left(&plot.box, widest_label(frame, &y, &ticks) + 0.6 * size);
    ticks = x_ticks(frame, &plot);
    box_cut_right(&plot.box, widest_label(frame, &x, &ticks) / 2);
    plot.box.width = fmax(1, plot.box.width);
    plot.box.height = fmax(1, plot.box.height);
    return plot;
}

void plot_draw_axes(const Frame *frame, DrawList *list, const Plot *plot) {
    const Theme *theme = frame->theme;
    Box box = plot->box;
    double size = frame->type.small;
    TextStyle style = {size, theme->dim, FACE_REGULAR, ALIGN_RIGHT};
    Ticks ticks = y_ticks(frame, plot);
    for (int i = 0; i < ticks.count; i++) {
        double y = plot_point(plot, plot->x.least, ticks.values[i]).y;
        draw_line(list, (Point){box.x, y}, (Point){box_right(box), y},
                  (Pen){theme->line, 1.3 * frame->unit});
        draw_text(list, (Point){box.x - 0.6 * size, y}, style,
                  label_of(&plot->y, ticks.values[i]).text);
    }
    draw_line(list, (Point){box.x, box_bottom(box)}, (Point){box_right(box), box_bottom(box)},
              (Pen){colour_mix(theme->line, theme->dim, 0.4), 2 * frame->unit});

    style.align = ALIGN_CENTRE;
    double y = box_bottom(box) + size * (0.3 + LINE_HEIGHT / 2);
    ticks = x_ticks(frame, plot);
    for (int i = 0; i < ticks.count; i++)
        draw_text(list, (Point){plot_point(plot, ticks.values[i], plot->y.least).x, y}, style,
                  label_of(&plot->x, ticks.values[i]).text);
    if (plot->x.title)
        prose_draw_line(frame, list, (Point){box_centre(box).x, y + size * LINE_HEIGHT}, style,
                        box.width, plot->x.title);
}

Point plot_point(const Plot *plot, double x, double y) {
    return (Point){plot->box.x + plot->box.width * fraction_of(&plot->x, x),
                   box_bottom(plot->box) - plot->box.height * fraction_of(&plot->y, y)};
}

Point plot_values(const Plot *plot, Point at) {
    return (Point){value_at(&plot->x, (at.x - plot->box.x) / plot->box.width),
                   value_at(&plot->y, (box_bottom(plot->box) - at.y) / plot->box.height)};
}

Box plot_bar(const Frame *frame, const Plot *plot, double left, double right, double top) {
    Point corner = plot_point(plot, left, CLAMP(top, plot->y.least, plot->y.most));
    double base = box_bottom(plot->box), height = fmax(base - corner.y, 2 * frame->unit);
    return (Box){corner.x, base - height, plot_point(plot, right, top).x - corner.x, height};
}
