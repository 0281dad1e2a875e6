#include "render/views/depths/depth_bars.h"

#include "render/parts/arrow.h"
#include "render/parts/board/palette.h"
#include "render/parts/footprint.h"
#include "render/parts/legend.h"
#include "render/parts/move_words.h"
#include "render/parts/plot.h"
#include "render/parts/prose.h"
#include "render/parts/showing.h"
#include "render/views/orbit_scene.h"
#include "sim/position/notation.h"

enum { LEAST_LOGARITHMIC = 1000 };

static Colour layer_colour(const Frame *frame, size_t layer) {
    const Theme *theme = frame->theme;
    Colour others = theme->print ? colour_mix(theme->panel, theme->line, 0.15)
                                 : colour_mix(theme->line, theme->dim, 0.5);
    return layer + 1 < LAYERS ? theme_category(theme, layer) : others;
}

static Phrase share_of(uint64_t part, uint64_t whole) {
    double percent = 100.0 * (double)part / (double)whole;
    return percent < 0.1 && part > 0 ? phrase("under 0.1%%")
                                     : phrase("%.*f%%", percent < 10 && part > 0, percent);
}

static void add_basins(Legend *legend, const Census *census) {
    uint64_t rest = census->positions;
    for (size_t i = 0; i < MIN(census->cycle_count, CENSUS_DETAILED_BASINS); i++) {
        Cycle cycle = census->cycles[i];
        legend_add(legend, KEY_BAR, layer_colour(legend->frame, i),
                   phrase("Period %s: %s", phrase_count(cycle.period).text,
                          share_of(cycle.basin, census->positions).text)
                       .text);
        rest -= cycle.basin;
    }
    if (rest > 0)
        legend_add(legend, KEY_BAR, layer_colour(legend->frame, LAYERS - 1),
                   phrase("%s: %s",
                          phrase_of(census->cycle_count - CENSUS_DETAILED_BASINS, "other").text,
                          share_of(rest, census->positions).text)
                       .text);
}

static void draw_legend(const Frame *frame, DrawList *list, Box *box) {
    const DepthsModel *model = depths_model(frame);
    Legend legend = legend_over_plot(frame, list, *box);
    bool tells = !frame_hides_answers(frame);
    if (tells && model->census && model->census->cycle_count > 1)
        add_basins(&legend, model->census);
    else
        legend_add(&legend, KEY_BAR, layer_colour(frame, 0),
                   model->sample                        ? "Sampled starts"
                   : model->census                      ? "Starts"
                   : model->basin->end == BASIN_GROWING ? "Counted so far"
                                                        : "Starts in this basin");
    if (tells && model->histogram.knows_gardens)
        legend_add(&legend, KEY_LINE, frame->theme->ink, "Gardens of Eden");
    if (tells && !model->histogram.is_partial)
        legend_add(&legend, KEY_DASHES, frame->theme->dim, "Mean");
    if (tells)
        legend_add(&legend, KEY_DOT, frame->theme->accent, "This game");
    legend_cut_from(&legend, box);
}

/* The game is a small picture of its own, above the bars. */
static Box cut_game(const Frame *frame, Box *box) {
    double size = frame->type.small, showing = showing_part(frame, HIDE_PLOTS);
    Box strip = {box->x, box->y, box->width, fmin(6 * size, 0.2 * box->height)};
    box_cut_top(box, showing * strip.height);
    box_cut_top(box, showing * 0.7 * size);
    return strip;
}

/* In mid-move the diagram is between two positions, so the words give both. */
static Phrase standing_of(const Frame *frame, uint64_t move) {
    uint64_t tail = depths_model(frame)->trace->tail;
    bool moving = frame_is_mid_move(frame);
    if (frame_hides_answers(frame))
        return phrase("Move %s", phrase_count(move + moving).text);
    if (move >= tail)
        return phrase("On its cycle");
    Phrase left = phrase_of(tail - move - moving, "move");
    return phrase("%s from its cycle",
                  (moving ? phrase_change(phrase_count(tail - move), left) : left).text);
}

static Phrase brief_after(const Frame *frame, uint64_t move, size_t most) {
    const DepthsModel *model = depths_model(frame);
    return notation_brief(trace_seek(model->trace, move, &((DepthsCache *)frame->cache)->cursor),
                          model->game->rule->space->zone_mark, most);
}

static Phrase piles_of(const Frame *frame, uint64_t move, size_t room) {
    if (!frame_is_mid_move(frame))
        return brief_after(frame, move, room);
    Phrase before = brief_after(frame, move, MAX(9, room / 2 - 1));
    return phrase_change(before, brief_after(frame, move + 1, MAX(9, room / 2 - 1)));
}

static void draw_game(const Frame *frame, DrawList *list, Box strip) {
    const DepthsModel *model = depths_model(frame);
    DepthsCache *cache = frame->cache;
    double size = frame->type.small;
    Box picture = box_cut_left(&strip, 1.25 * strip.height);
    box_cut_left(&strip, size);
    /* Room for the row that a move pulls clear. */
    box_cut_bottom(&picture, 0.22 * picture.height);
    uint64_t move = (uint64_t)frame->time;
    mini_game_draw(&cache->mini_game, frame, list, model->game,
                   trace_seek(model->trace, move, &cache->cursor), frame->time - (double)move,
                   (Extent){0}, picture);

    Phrase standing = standing_of(frame, move);
    double y = box_centre(strip).y;
    prose_draw_line(frame, list, (Point){strip.x, y - 0.75 * size},
                    (TextStyle){frame->type.body, frame->theme->ink, FACE_BOLD}, strip.width,
                    standing.text);
    prose_draw_line(frame, list, (Point){strip.x, y + 0.75 * size},
                    (TextStyle){size, frame->theme->dim}, strip.width,
                    piles_of(frame, move, (size_t)CLAMP(strip.width / (0.52 * size), 12, 64)).text);
}

static double edge_of(const DepthHistogram *histogram, size_t bar) {
    return (double)(histogram->first + bar * histogram->width) - 0.5;
}

static Plot plot_of(const Frame *frame, Box box) {
    const DepthHistogram *histogram = &depths_model(frame)->histogram;
    uint64_t tallest = 1;
    for (size_t i = 0; i < histogram->count; i++)
        tallest = MAX(tallest, histogram->bars[i].total);
    Axis x = {edge_of(histogram, 0), edge_of(histogram, MAX(histogram->count, 4)), .whole = true,
              .title = "moves to the cycle", .label = plot_count};
    Axis y = {0, 1.06 * (double)tallest, .whole = true};
    /* The first levels of a large basin grow by a factor each. */
    const Basin *basin = depths_model(frame)->basin;
    if (basin && basin->end == BASIN_PAST_LIMIT && tallest > LEAST_LOGARITHMIC)
        y = (Axis){0.5, 2 * (double)tallest, .logarithmic = true};
    Plot plot = plot_layout(frame, box, x, y);
    /* The axes end at the greatest depth and at the tallest bar. */
    if (frame_hides_answers(frame))
        plot.x.label = plot.y.label = plot_no_label;
    return plot;
}

/* A logarithmic axis has no zero. */
static Point count_point(const Plot *plot, double depth, double count) {
    return plot_point(plot, depth, fmax(count, plot->y.least));
}

static void draw_bar(const Frame *frame, DrawList *list, const Plot *plot, size_t index) {
    const DepthHistogram *histogram = &depths_model(frame)->histogram;
    const Bar *bar = &histogram->bars[index];
    double left = count_point(plot, edge_of(histogram, index), 0).x;
    double width = count_point(plot, edge_of(histogram, index + 1), 0).x - left;
    if (bar->total == 0)
        return;
    draw_region(list, tile_of((Box){left, plot->box.y, width, plot->box.height}, 0),
                (Hit){DEPTHS_BAR, (int64_t)index, LAYERS});
    /* Even one start in millions must show. */
    double bottom = box_bottom(plot->box), gap = width > 5 ? 0.07 * width : 0;
    double height = fmax(bottom - plot_point(plot, 0, (double)bar->total).y, 2 * frame->unit);
    height *= showing_part(frame, HIDE_ANSWERS);
    for (size_t layer = 0; layer < LAYERS; layer++) {
        double part = height * (double)bar->layers[layer] / (double)bar->total;
        if (part <= 0)
            continue;
        bottom -= part;
        Box box = {left, bottom, width, part};
        draw_region(list, tile_of(box, 0), (Hit){DEPTHS_BAR, (int64_t)index, (int64_t)layer});
        /* Bars with no gap overlap a little, so that no seam shows. */
        draw_card_tile(list, frame->theme, tile_of(box_inset(box, gap > 0 ? gap : -0.5, 0), 0),
                       layer_colour(frame, layer));
    }
}

static void draw_gardens(const Frame *frame, DrawList *list, const Plot *plot) {
    const DepthHistogram *histogram = &depths_model(frame)->histogram;
    Pen pen = {frame->theme->ink, 2.5 * frame->unit};
    for (size_t i = 0; i < histogram->count; i++) {
        double gardens = (double)histogram->bars[i].gardens;
        path_line(list, count_point(plot, edge_of(histogram, i), gardens));
        path_line(list, count_point(plot, edge_of(histogram, i + 1), gardens));
    }
    draw_stroke(list, pen);
}

/* A sample's axis may not reach the game, whose mark then waits at the edge. */
static void draw_marks(const Frame *frame, DrawList *list, const Plot *plot) {
    Point mean = count_point(plot, depths_model(frame)->histogram.mean, 0);
    if (!depths_model(frame)->histogram.is_partial)
        draw_line(list, mean, (Point){mean.x, plot->box.y},
                  (Pen){frame->theme->dim, 2.5 * frame->unit, 8 * frame->unit});
    double depth = fmax(0, (double)depths_model(frame)->trace->tail - orbit_eased_time(frame));
    double shown = CLAMP(depth, plot->x.least, plot->x.most);
    Point foot = count_point(plot, shown, 0), head = {foot.x, plot->box.y};
    Colour accent = frame->theme->accent;
    if (shown != depth) {
        draw_arrowhead(list, head, shown > depth ? M_PI : 0, 16 * frame->unit, accent);
        return;
    }
    draw_line(list, foot, head, (Pen){accent, 2.5 * frame->unit});
    draw_disc(list, head, 8 * frame->unit, accent);
}

void depth_bars_draw(const Frame *frame, DrawList *list, Box box) {
    const DepthHistogram *histogram = &depths_model(frame)->histogram;
    Box strip = cut_game(frame, &box);
    size_t first = list->count;
    double game = side_picture_opacity(showing_part(frame, HIDE_PLOTS)),
           answers = showing_part(frame, HIDE_ANSWERS);
    if (game > 0)
        draw_game(frame, list, strip);
    draw_fade_from(list, first, game);
    draw_legend(frame, list, &box);
    Plot plot = plot_of(frame, box);
    plot_draw_axes(frame, list, &plot);
    /* The bars are the answer, so they grow only once it may be told. */
    if (answers < 1)
        draw_text(list, box_centre(plot.box),
                  (TextStyle){fmax(frame->type.small, 0.25 * fmin(plot.box.width, plot.box.height)),
                              colour_fade(frame->theme->dim, 1 - answers), FACE_BOLD, ALIGN_CENTRE},
                  "?");
    if (answers <= 0)
        return;
    for (size_t i = 0; i < histogram->count; i++)
        draw_bar(frame, list, &plot, i);
    first = list->count;
    if (histogram->knows_gardens)
        draw_gardens(frame, list, &plot);
    draw_marks(frame, list, &plot);
    draw_fade_from(list, first, side_picture_opacity(answers));
}

bool depth_bars_locate(const Frame *frame, Box box, const Referent *referent, Footprint *footprint,
                       Error *error) {
    const DepthHistogram *histogram = &depths_model(frame)->histogram;
    uint64_t index = ((uint64_t)referent->numbers[0] - histogram->first) / histogram->width;
    if (referent->numbers[0] < (int64_t)histogram->first || index >= histogram->count)
        return referent_refuse(referent, error, "the depths run from %s to %s",
                               phrase_count(histogram->first).text,
                               phrase_count(histogram->max_depth).text);
    if (showing_part(frame, HIDE_ANSWERS) <= 0)
        return true;
    cut_game(frame, &box);
    draw_legend(frame, NULL, &box);
    Plot plot = plot_of(frame, box);
    size_t bar = (size_t)index;
    footprint_add_box(footprint,
                      plot_bar(frame, &plot, edge_of(histogram, bar), edge_of(histogram, bar + 1),
                               (double)histogram->bars[bar].total));
    return true;
}

void depth_bars_draw_callout(const Frame *frame, DrawList *list, const Gesture *gesture) {
    const DepthsModel *model = depths_model(frame);
    const DepthHistogram *histogram = &model->histogram;
    size_t index = (size_t)gesture->hit.index, layer = (size_t)gesture->hit.detail;
    const Position *start = depths_start_in(frame, index, layer);
    if (!start)
        return;
    const Bar *bar = &histogram->bars[index];
    uint64_t least = histogram->first + index * histogram->width;
    Phrase title = histogram->width == 1
                       ? phrase_of(least, "move")
                       : phrase("%s to %s", phrase_count(least).text,
                                phrase_of(least + histogram->width - 1, "move").text);
    Text lines = {0};
    text_append(&lines, phrase_of(bar->total, model->sample ? "sampled start" : "start").text);
    if (histogram->is_partial)
        text_append(&lines, model->basin->end == BASIN_GROWING ? " so far\n" : "\n");
    else
        text_printf(&lines, ", %s%s\n", share_of(bar->total, histogram->starts).text,
                    model->basin ? " of the basin" : "");
    if (model->census && model->census->cycle_count > 1 && layer < LAYERS)
        text_printf(&lines, "In %s: %s\n", layer + 1 < LAYERS ? "this basin" : "the other basins",
                    phrase_count(bar->layers[layer]).text);
    if (histogram->knows_gardens)
        text_printf(&lines, "Gardens of Eden: %s\n", phrase_count(bar->gardens).text);
    text_printf(&lines, "Click to play %s",
                notation_brief(start, model->game->rule->space->zone_mark, 30).text);
    Box picture = prose_draw_callout(frame, list, gesture->at, title.text, text_string(&lines),
                                     6 * frame->type.small);
    mini_game_draw(&((DepthsCache *)frame->cache)->mini_game, frame, list, model->game, start, 0,
                   (Extent){0}, picture);
    text_clear(&lines);
}
