/* The chance of each card at each position, when nothing has been seen. */
#include "render/parts/chance_words.h"
#include "render/parts/legend.h"
#include "render/parts/plot.h"
#include "render/parts/prose.h"
#include "render/parts/showing.h"
#include "render/views/guessing/charts.h"
#include "render/views/guessing/gestures.h"

typedef struct {
    const PlaceOdds *odds;
    int cards;
    double least, most; /* of all the chances */
    Plot plot;          /* positions run down it, so y is negative */
    Box keys, scale;
} HeatMap;

static Phrase position_label(double value) {
    return plot_count(-value);
}

static Colour heat_colour(const Theme *theme, double amount) {
    const double bluest = 0.7;
    return amount < bluest ? colour_mix(theme->panel, theme->blue, amount / bluest)
                           : colour_mix(theme->blue, theme->ink, 0.7 * between(amount, bluest, 1));
}

static Legend add_keys(const Frame *frame, DrawList *list, Box box) {
    Legend legend = legend_over_plot(frame, list, box);
    legend_add(&legend, KEY_BAR, frame->theme->accent, "likeliest in its row");
    legend_add(&legend, KEY_DOT, frame->theme->ink, "this deal");
    return legend;
}

static HeatMap heat_map_in(const Frame *frame, DrawList *list, Box box) {
    const GuessModel *model = guess_model(frame);
    HeatMap map = {model->places ? &model->places->odds : NULL, guess_model_cards(model), 1};
    guess_chart_cut_heading(frame, list, &box, "Where each card may be",
                            "A row for each position, before any card is seen. Exact.");
    Legend keys = add_keys(frame, NULL, box);
    double line = frame->type.small * LINE_HEIGHT;
    bool shares_line = box_right(box) - keys.at.x > 17 * frame->type.small;
    map.keys = box_cut_bottom(&box, legend_height(&keys));
    map.scale = shares_line ? map.keys : box_cut_bottom(&box, line);
    Axis across = {0.5, map.cards + 0.5, .whole = true, .title = "card"};
    Axis down = {-map.cards - 0.5, -0.5, .whole = true, .label = position_label};
    map.plot = plot_layout(frame, box, across, down);
    for (int cell = 0; map.odds && cell < map.cards * map.cards; cell++) {
        double chance = place_odds_chance(map.odds, cell / map.cards, cell % map.cards + 1);
        map.least = fmin(map.least, chance);
        map.most = fmax(map.most, chance);
    }
    return map;
}

static Box cell_box(const HeatMap *map, int place, int card) {
    Box box = map->plot.box;
    double width = box.width / map->cards, height = box.height / map->cards;
    return (Box){box.x + (card - 1) * width, box.y + place * height, width, height};
}

static Box column_box(const HeatMap *map, int card) {
    return box_union(cell_box(map, 0, card), cell_box(map, map->cards - 1, card));
}

/* The square root brings out the ridges, which are far lower than the two corners. */
static void draw_cells(const Frame *frame, const HeatMap *map, DrawList *list) {
    const double faintest = 0.01;
    draw_box(list, map->plot.box, 0, frame->theme->panel);
    for (int place = 0; place < map->cards; place++) {
        for (int card = 1; card <= map->cards; card++) {
            double chance = place_odds_chance(map->odds, place, card);
            double heat = map->most > map->least ? sqrt(between(chance, map->least, map->most)) : 1;
            Box cell = cell_box(map, place, card);
            /* Each reaches under its neighbours, so that no seam shows between them. */
            cell.width += card < map->cards ? fmin(1, cell.width) : 0;
            cell.height += place + 1 < map->cards ? fmin(1, cell.height) : 0;
            if (heat > faintest)
                draw_box(list, cell, 0, heat_colour(frame->theme, heat));
        }
    }
}

static void draw_maxima(const Frame *frame, const HeatMap *map, DrawList *list) {
    double showing = showing_part(frame, HIDE_ANSWERS);
    Colour colour = colour_fade(frame->theme->accent, showing);
    for (int place = 0; showing > 0 && place < map->cards; place++) {
        for (int card = 1; card <= map->cards; card++) {
            if (!place_odds_is_best(map->odds, place, card))
                continue;
            Box cell = cell_box(map, place, card);
            double width =
                CLAMP(0.26 * fmin(cell.width, cell.height), 2.5 * frame->unit, 5 * frame->unit);
            double inset = fmin(width / 2, 0.25 * fmin(cell.width, cell.height));
            draw_tile_outline(list, tile_of(box_inset(cell, inset, inset), inset),
                              (Pen){colour, width});
        }
    }
}

static void draw_deal(const Frame *frame, const HeatMap *map, DrawList *list) {
    GuessMoment moment = guess_moment(frame);
    Box first = cell_box(map, 0, 1);
    double radius =
        CLAMP(0.24 * sqrt(first.width * first.height), 2.8 * frame->unit, 12 * frame->unit);
    for (int place = 0; place < map->cards && moment_judged(&moment, place) > 0; place++) {
        Point centre = box_centre(cell_box(map, place, moment.model->deal.deck.cards[place]));
        double grown = radius * moment_judged(&moment, place);
        draw_disc(list, centre, 1.35 * grown, frame->theme->stage);
        draw_disc(list, centre, grown, frame->theme->ink);
    }
    double opacity = moment.laid * (1 - between(moment.guessed, map->cards - 0.4, map->cards));
    Box row = {first.x, first.y + moment_odds_place(&moment) * first.height, map->plot.box.width,
               first.height};
    if (opacity > 0)
        draw_tile_outline(list, tile_of(row, 0),
                          (Pen){colour_fade(frame->theme->ink, 0.7 * opacity), 1.5 * frame->unit});
}

static void draw(const Frame *frame, Box box, DrawList *list) {
    HeatMap map = heat_map_in(frame, list, box);
    if (!map.odds) {
        guess_chart_draw_waiting(frame, list, box);
        return;
    }
    plot_draw_axes(frame, list, &map.plot);
    draw_cells(frame, &map, list);
    draw_maxima(frame, &map, list);
    draw_deal(frame, &map, list);
    add_keys(frame, list, map.keys);
    legend_draw_scale(frame, list, &map.scale, "chance",
                      chance_phrase(map.least < 1e-4 ? 0 : map.least).text,
                      chance_phrase(map.most).text, heat_colour);
    for (int card = 1; card <= map.cards; card++)
        draw_region(list, tile_of(column_box(&map, card), 0), (Hit){HIT_HEAT_MAP, card});
}

static void chance_at(mpq_ptr chance, const PlaceOdds *odds, int place, int card) {
    INTEGER(words);
    shuffling_words(words, odds->shuffling);
    rational_set_ratio(chance, place_odds_words(odds, place, card), words);
}

static void hover(const Frame *frame, Box box, const Gesture *gesture, DrawList *list) {
    HeatMap map = heat_map_in(frame, NULL, box);
    if (!map.odds)
        return;
    int card = (int)gesture->hit.index;
    int place = (int)CLAMP(llround(-plot_values(&map.plot, gesture->at).y), 1, map.cards) - 1;
    draw_tile_outline(list, tile_of(cell_box(&map, place, card), 0),
                      (Pen){frame->theme->ink, 2.5 * frame->unit});
    RATIONAL(chance);
    chance_at(chance, map.odds, place, card);
    Text lines = {0};
    text_append(&lines, guess_chart_exact_phrase(chance).text);
    GuessMoment moment = guess_moment(frame);
    if (guess_is_open(&moment, card))
        text_printf(&lines, "\nClick to guess %d for position %d", card,
                    moment_open_place(&moment) + 1);
    prose_draw_callout(frame, list, gesture->at,
                       phrase("The %d at position %d", card, place + 1).text, text_string(&lines),
                       0);
    text_clear(&lines);
}

static bool bar(const Frame *frame, Box box, int card, Box *column) {
    HeatMap map = heat_map_in(frame, NULL, box);
    *column = column_box(&map, card);
    return card >= 1 && card <= map.cards;
}

static void plotted(const Frame *frame, PlotColumns *columns) {
    const PlaceOdds *odds = &guess_model(frame)->places->odds;
    int cards = odds->shuffling.cards;
    RATIONAL(chance);
    for (int cell = 0; plotted_wants_row(columns, cell, (uint64_t)cards * cards); cell++) {
        int place = cell / cards, card = cell % cards + 1;
        chance_at(chance, odds, place, card);
        plotted_add_count(columns, "position", place + 1);
        plotted_add_count(columns, "card", card);
        guess_chart_add_chance(columns, chance);
        plotted_add_count(columns, "likeliest", place_odds_is_best(odds, place, card));
    }
}

const GuessChart GUESS_HEAT_MAP = {draw, hover, bar, plotted, HIT_HEAT_MAP};
