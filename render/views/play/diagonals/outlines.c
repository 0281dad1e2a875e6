#include "render/views/play/diagonals/outlines.h"

#include "render/parts/legend.h"
#include "render/views/play/guides.h"
#include "sim/position/triangle.h"

enum { CURVE_STEPS = 240 };

static void draw_staircase(const Moment *moment, DrawList *list) {
    const Board *board = &moment->board;
    Box window = board_window(board);
    double side = triangle_side(moment->game->params.cards);
    double first = floor(fmax(0, fmax(window.x, side - box_bottom(window) - 1)));
    double last = ceil(fmin(side, fmin(box_right(window), side - window.y) + 1));
    if (first >= last)
        return;
    Pen pen = {moment->frame->theme->ink, 2 * moment->frame->unit};
    if (board_pitch(board) < LEAST_CARD_PITCH) {
        draw_line(list, guides_corner(board, first, side + 0.5 - first, 0),
                  guides_corner(board, last + 0.5, side - last, 0), pen);
        return;
    }
    for (size_t pile = (size_t)first; pile < (size_t)last; pile++) {
        double x = (double)pile;
        path_line(list, guides_corner(board, x, side - x, 0));
        path_line(list, guides_corner(board, x + 1, side - x, 0));
    }
    path_line(list, guides_corner(board, last, side - last, 0));
    draw_stroke(list, pen);
}

/* The curve describes the start, so it fades once the piles have left it. */
static Colour curve_colour(const Moment *moment) {
    double turns = moment->frame->time / triangle_side(moment->game->params.cards);
    return colour_fade(moment->frame->theme->ink, mix(1, 0.4, saturate(turns / 4)));
}

/* A gentle curve as separate straight dashes, which paint far faster than a dashed path. */
typedef struct {
    bool begun, down;
    Point at, dash_from;
    double left; /* of this dash or gap */
} Dashes;

static void dash_to(Dashes *dashes, Point to, Pen pen, DrawList *list) {
    if (!dashes->begun)
        *dashes = (Dashes){.begun = true, .at = to};
    double way = point_distance(dashes->at, to);
    while (way > dashes->left) {
        dashes->at = point_mix(dashes->at, to, dashes->left / way);
        way -= dashes->left;
        if (dashes->down)
            draw_line(list, dashes->dash_from, dashes->at, (Pen){pen.colour, pen.width});
        *dashes = (Dashes){true, !dashes->down, dashes->at, dashes->at, pen.dash};
    }
    dashes->at = to;
    dashes->left -= way;
}

/* Vershik's curve, e^(-x/s) + e^(-y/s) = 1 with s = √(6n)/π, by its parameter x - y. */
static void draw_limit_curve(const Moment *moment, DrawList *list) {
    const Board *board = &moment->board;
    double scale = sqrt(6 * (double)moment->game->params.cards) / M_PI;
    Box window = board_window(board);
    double first = window.x - box_bottom(window), last = box_right(window) - window.y;
    Box near = box_inset(window, -window.width, -window.height);
    Pen pen = {curve_colour(moment), 3 * moment->frame->unit, 9 * moment->frame->unit};
    Dashes dashes = {0};
    for (int step = 0; step <= CURVE_STEPS; step++) {
        double across = CLAMP(mix(first, last, (double)step / CURVE_STEPS) / scale, -12, 12);
        Point at = {scale * log1p(exp(across)), scale * log1p(exp(-across))};
        if (box_contains(near, at))
            dash_to(&dashes, guides_corner(board, at.x, at.y, 0), pen, list);
    }
}

void outlines_draw(const Moment *moment, DrawList *list) {
    if (play_shows(moment->frame, &OPTION_LIMIT_CURVE))
        draw_limit_curve(moment, list);
    if (play_shows(moment->frame, &OPTION_OUTLINE))
        draw_staircase(moment, list);
}

void outlines_draw_legend(const Moment *moment, DrawList *list) {
    static const char formula[] = "\\exp(-\\pi x/\\sqrt6)+\\exp(-\\pi y/\\sqrt6)=1";
    static const double line = 1.5;
    const Frame *frame = moment->frame;
    double size = frame->type.small, width = legend_formula_width(frame, formula);
    if (frame->camera.zoom > 1 || width > 0.75 * moment->area.width ||
        settings_switch(frame->scene, &OPTION_BARE))
        return;
    Point at = {box_right(moment->area) -
                    mix(width, (moment->area.width + width) / 2, guides_cradling(&moment->board)),
                mix(moment->area.y + size, box_bottom(moment->area) - 5 * line * size,
                    saturate(moment->board.pose.angle / M_PI_2))};
    Legend legend = legend_in_column(frame, list, at, line);
    if (moment->game->params.cards >= LARGE_DECK && play_shows(frame, &OPTION_OUTLINE))
        legend_add(&legend, KEY_LINE, frame->theme->ink, "The staircase");
    if (play_shows(frame, &OPTION_LIMIT_CURVE)) {
        legend_add(&legend, KEY_DASHES, curve_colour(moment), "A random start lies near");
        legend_add_formula(&legend, formula);
        legend_add_formula(&legend, "\\text{with $x$ and $y$ in units of $\\sqrt n$}");
    }
    legend.at.y += legend.line / 2;
    if (moment->stride > 1)
        legend_add_note(&legend,
                        phrase("Shown every %s moves", phrase_count(moment->stride).text).text);
}
