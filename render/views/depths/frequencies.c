#include "render/views/depths/frequencies.h"

#include "render/parts/headline.h"
#include "render/parts/legend.h"
#include "render/parts/plot.h"
#include "render/parts/prose.h"
#include "render/views/orbit_scene.h"
#include "sim/position/notation.h"

enum { MOST_COLUMNS = 22 };

const Position *frequencies_position(const Frame *frame, uint32_t number) {
    Position *position = &((DepthsCache *)frame->cache)->position;
    position_list_get(&depths_model(frame)->stationary->table.positions, number, position);
    return position;
}

static double frequency_of(const Stationary *stationary, uint32_t number) {
    return (double)stationary->visits[number] / (double)stationary->moves;
}

static void draw_column(const Frame *frame, DrawList *list, const Plot *plot, uint32_t rank,
                        Extent extent, Box below) {
    const DepthsModel *model = depths_model(frame);
    uint32_t number = model->stationary->likeliest[rank];
    double values[] = {model->stationary->probabilities[number],
                       frequency_of(model->stationary, number)};
    Colour colours[] = {frame->theme->blue, frame->theme->accent};
    double left = plot_point(plot, rank, 0).x, width = plot_point(plot, rank + 1, 0).x - left;
    for (int i = 0; i < 2; i++) {
        double top = plot_point(plot, rank, values[i]).y;
        Box bar = {left + width * (0.14 + 0.37 * i), top, 0.35 * width,
                   box_bottom(plot->box) - top};
        draw_box(list, bar, 0, colours[i]);
    }
    Box picture = box_inset((Box){left, below.y, width, below.height}, 0.1 * width, 0);
    mini_game_draw(&((DepthsCache *)frame->cache)->mini_game, frame, list, model->game,
                   frequencies_position(frame, number), 0, extent, picture);
    draw_region(list, tile_of((Box){left, plot->box.y, width, box_bottom(below) - plot->box.y}, 0),
                (Hit){DEPTHS_POSITION, number});
}

static Phrase coverage_of(const Stationary *stationary, uint32_t shown) {
    uint32_t all = stationary->table.positions.count;
    if (shown == all)
        return phrase("Every position, the likeliest first");
    double mass = 0;
    for (uint32_t rank = 0; rank < shown; rank++)
        mass += stationary->probabilities[stationary->likeliest[rank]];
    return phrase("The likeliest %u of %u positions: %.1f%% in all", shown, all, 100 * mass);
}

void frequencies_draw(const Frame *frame, DrawList *list) {
    const DepthsModel *model = depths_model(frame);
    const Stationary *stationary = model->stationary;
    Phrase moves = phrase_of(stationary->moves, "move");
    headline_draw(
        frame, list,
        phrase("The long run of a random game of %s",
               phrase_of(model->game->params.cards, "card").text)
            .text,
        phrase("%s %.3f apart in total variation",
               orbit_is_terse(frame) ? "The two are" : "Probabilities and observed frequencies are",
               stationary_distance(stationary))
            .text);
    Box box = frame->content;
    double size = frame->type.small;
    uint32_t shown = (uint32_t)CLAMP(box.width / (116 * frame->unit), 3, MOST_COLUMNS);
    shown = MIN(shown, stationary->table.positions.count);
    Legend legend = legend_over_plot(frame, list, box);
    legend_add(&legend, KEY_BAR, frame->theme->blue, "Stationary probability, solved");
    legend_add(&legend, KEY_BAR, frame->theme->accent, phrase("Observed in %s", moves.text).text);
    legend_cut_from(&legend, &box);
    Box line = box_cut_bottom(&box, 1.6 * size);
    prose_draw_line(frame, list, box_centre(line),
                    (TextStyle){size, frame->theme->dim, .align = ALIGN_CENTRE}, line.width,
                    coverage_of(stationary, shown).text);

    double tallest = 0;
    Extent extent = {0};
    for (uint32_t rank = 0; rank < shown; rank++) {
        uint32_t number = stationary->likeliest[rank];
        tallest = fmax(tallest,
                       fmax(stationary->probabilities[number], frequency_of(stationary, number)));
        extent = extent_union(extent,
                              mini_game_extent(model->game, frequencies_position(frame, number)));
    }
    /* The diagrams take the place of the labels of the axis. */
    Box below = box_cut_bottom(&box, fmin(box.width / shown, 0.2 * box.height) - size);
    Plot plot = plot_layout(frame, box, (Axis){0, shown, .label = plot_no_label},
                            (Axis){0, 1.06 * tallest, .label = plot_percent});
    below = (Box){below.x, below.y - size, below.width, below.height + 0.7 * size};
    plot_draw_axes(frame, list, &plot);
    for (uint32_t rank = 0; rank < shown; rank++)
        draw_column(frame, list, &plot, rank, extent, below);
}

void frequencies_draw_callout(const Frame *frame, DrawList *list, const Gesture *gesture) {
    const DepthsModel *model = depths_model(frame);
    const Stationary *stationary = model->stationary;
    uint32_t number = (uint32_t)gesture->hit.index;
    prose_draw_callout(
        frame, list, gesture->at,
        notation_brief(frequencies_position(frame, number), model->game->rule->space->zone_mark, 60)
            .text,
        phrase("Stationary probability: %.4g%%\nObserved: %.4g%%, %s\nClick to play from here",
               100 * stationary->probabilities[number], 100 * frequency_of(stationary, number),
               phrase_of(stationary->visits[number], "time").text)
            .text,
        0);
}
