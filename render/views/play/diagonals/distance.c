/* The difference between the piles and the staircase, magnified to fill the plot. The plot turns
 * with the rim, so all that moves is the slow drift of one diagonal past the next. */
#include "render/parts/plot.h"
#include "render/parts/prose.h"
#include "render/views/play/framing.h"
#include "render/views/play/panels.h"
#include "sim/position/triangle.h"

enum { MOST_COLUMNS = 180 };

/* The extremes of the piles in each column, so that a single card among thousands still shows. */
typedef struct {
    size_t columns;
    double above[MOST_COLUMNS], below[MOST_COLUMNS];
} Profile;

static Profile profile_of(const Position *position, uint64_t move, uint64_t cards) {
    uint32_t seats = triangle_of(cards).seats, side = triangle_side(cards);
    Profile profile = {MIN(seats, MOST_COLUMNS)};
    for (size_t column = 0, seat = 0, pile = move % seats; column < profile.columns; column++) {
        for (; seat * profile.columns < (column + 1) * seats; seat++) {
            double height = position_pile(position, pile);
            double distance = height + (double)pile - side;
            profile.above[column] = MAX(profile.above[column], distance);
            profile.below[column] = MIN(profile.below[column], distance);
            pile = pile + 1 < seats ? pile + 1 : 0;
        }
    }
    return profile;
}

static void fill_side(const Plot *plot, const double *now, const double *next, size_t columns,
                      double fraction, Colour colour, DrawList *list) {
    double before = 0;
    path_move(list, plot_point(plot, 0, 0));
    for (size_t column = 0; column <= columns; column++) {
        double x = plot->x.most * (double)column / (double)columns;
        double y = column < columns ? CLAMP(mix(now[column], next[column], fraction), plot->y.least,
                                            plot->y.most)
                                    : 0;
        if (y != before) {
            path_line(list, plot_point(plot, x, before));
            path_line(list, plot_point(plot, x, y));
        }
        before = y;
    }
    path_close(list);
    draw_fill(list, colour);
}

static void draw(const Moment *moment, Box box, DrawList *list) {
    const Frame *frame = moment->frame;
    uint64_t cards = moment->game->params.cards;
    prose_draw_heading(frame, list, &box, "Distance from the staircase",
                       "Pile by pile, seen from the turning rim.");
    if (box.height < 3 * frame->type.small)
        return;
    double reach = 1.1 * framing_departure(moment->played, frame->time);
    Axis x = {0, triangle_of(cards).seats, .whole = true,
              .title = box.height > 9 * frame->type.small ? "seat on the rim" : NULL};
    /* Laid out for the widest labels that it will have, so that it holds still as they shorten. */
    double widest = triangle_side(cards);
    Plot plot = plot_layout(frame, box, x, (Axis){-widest, widest, .whole = true});
    plot.y.least = -reach;
    plot.y.most = reach;
    plot_draw_axes(frame, list, &plot);
    Profile now = profile_of(moment->position, moment->move, cards);
    Profile next =
        moment->fraction > 0 ? profile_of(moment->next, moment->move + moment->stride, cards) : now;
    fill_side(&plot, now.above, next.above, now.columns, moment->fraction, frame->theme->accent,
              list);
    fill_side(&plot, now.below, next.below, now.columns, moment->fraction, frame->theme->blue,
              list);
}

static bool wanted(const Frame *frame) {
    return play_shows(frame, &OPTION_DISTANCE);
}

const Panel PANEL_DISTANCE = {wanted, draw};
