#include "render/views/dice/hops.h"

#include "render/views/dice/faces.h"

/* The die tumbles for this part of a slow roll, and then the total hops. */
static const double TUMBLE = 0.42, SHORTEST_TUMBLING_ROLL = 0.3;
static const double DIE_SIZE = 50, ARC_HEIGHT = 66, QUARTER_TURN = 1.5707963267948966;

/* A trail, part of the way through. */
typedef struct {
    const PlayedRolls *trail;
    size_t made;   /* rolls whose hop is over */
    double tumble; /* how far the next roll's die has tumbled, 0 to 1 */
    double hop;    /* and how far its hop has got */
    double place;  /* after `made` rolls */
} TrailProgress;

static const ScheduledGame *turn_of(const Frame *frame) {
    return schedule_turn(&dice_plots(frame)->schedule, frame->time);
}

static TrailProgress progress_of(const Frame *frame, const PlayedRolls *trail) {
    const ScheduledGame *turn = turn_of(frame);
    double rolls = dice_plots(frame)->sample.games ? turn_rolls(turn, frame->time) : INFINITY;
    rolls = fmin(rolls + 1e-9, trail->ending.rolled);
    TrailProgress progress = {trail, (size_t)rolls};
    bool tumbles =
        (turn->landed - turn->begin) / turn->trail.ending.rolled > SHORTEST_TUMBLING_ROLL &&
        turn_is_slow(turn);
    double part = rolls - (double)progress.made;
    progress.tumble = between(part, 1e-8, TUMBLE);
    progress.hop = tumbles ? ease(between(part, TUMBLE, 1)) : part;
    for (size_t i = 0; i < progress.made; i++)
        progress.place += trail->faces[i];
    return progress;
}

static bool is_over(const TrailProgress *progress) {
    return progress->made == progress->trail->ending.rolled;
}

/* Each game fades as it drops into the plot, except the last. */
static double presence(const Frame *frame) {
    const ScheduledGame *turn = turn_of(frame);
    if (turn->end == schedule_length(&dice_plots(frame)->schedule))
        return 1;
    return 1 - ease(between(frame->time, mix(turn->landed, turn->end, 0.45), turn->end));
}

double hops_span(const Frame *frame) {
    const ScheduledGame *turn = turn_of(frame);
    double span = (double)dice_plots(frame)->span;
    if (!turn_is_slow(turn))
        return span;
    double end = 0;
    for (size_t i = 0; i < turn->trail.ending.rolled; i++)
        end += turn->trail.faces[i];
    if (end <= span)
        return span;
    /* The line zooms out steadily, a little ahead of the total. */
    TrailProgress progress = progress_of(frame, &turn->trail);
    double done = is_over(&progress) ? 1 : between(frame->time, turn->begin, turn->landed);
    double wanted = fmax(span, 1.04 * end * fmin(1, 1.3 * done));
    return span * pow(wanted / span, presence(frame));
}

/* The curve of a hop. A zero is a loop. */
static void find_arc(const Frame *frame, const NumberLine *line, double place, int face,
                     double height, Point arc[4]) {
    arc[0] = line_point(line, place);
    arc[3] = line_point(line, place + face);
    double width = face ? arc[3].x - arc[0].x : 60 * frame->unit;
    double rise = fmin(height * frame->unit, 0.6 * width + 22 * frame->unit) * 4 / 3;
    double lean = face ? 0.08 * width : -0.5 * width;
    arc[1] = (Point){arc[0].x + lean, line->y - rise};
    arc[2] = (Point){arc[3].x - lean, line->y - rise};
}

/* De Casteljau's construction keeps the first part of the curve. */
static void cut_arc(Point arc[4], double part) {
    for (int level = 1; level < 4; level++)
        for (int i = 3; i >= level; i--)
            arc[i] = point_mix(arc[i - 1], arc[i], part);
}

static Point token_of(const Frame *frame, const NumberLine *line, const TrailProgress *progress,
                      double height) {
    if (is_over(progress))
        return line_point(line, progress->place);
    Point arc[4];
    find_arc(frame, line, progress->place, progress->trail->faces[progress->made], height, arc);
    cut_arc(arc, progress->hop);
    return arc[3];
}

static void draw_arcs(const Frame *frame, DrawList *list, const NumberLine *line,
                      const TrailProgress *progress, double height, Colour colour) {
    double place = 0, drawn = -INFINITY;
    size_t count = progress->made + (!is_over(progress) && progress->hop > 0);
    for (size_t i = 0; i < count && place <= line->first + line->span; i++) {
        int face = progress->trail->faces[i];
        double x = line_point(line, place).x;
        /* Hops too close to tell apart are thinned out. */
        if (place + face >= line->first &&
            (x - drawn > 4 * frame->unit || face * line_spacing(line) > 4 * frame->unit)) {
            Point arc[4];
            find_arc(frame, line, place, face, height, arc);
            cut_arc(arc, i < progress->made ? 1 : progress->hop);
            path_move(list, arc[0]);
            path_curve(list, arc[1], arc[2], arc[3]);
            draw_stroke(list, (Pen){colour, CLAMP(line_spacing(line) / 5, 1.4 * frame->unit,
                                                  3.2 * frame->unit)});
            drawn = x;
        }
        place += face;
    }
}

static double die_size(const Frame *frame, const NumberLine *line) {
    const Walk *walk = dice_answer(frame)->walk;
    double hop = walk_mean_step(walk) * (double)walk->stride * line_spacing(line);
    return fmax(face_least_size(frame, walk->die.largest),
                fmin(DIE_SIZE * frame->unit, 0.55 * hop));
}

/* A die stands over the middle of its hop, pushed along if the one before is in its way. Where
 * there is no room for one each, only the latest shows. */
static void draw_dice(const Frame *frame, DrawList *list, const NumberLine *line,
                      const TrailProgress *progress) {
    const Walk *walk = dice_answer(frame)->walk;
    double size = die_size(frame, line), gap = 1.12 * size, place = 0, last = -INFINITY;
    double y = line->y - (ARC_HEIGHT + 14) * frame->unit - size / 2;
    RATIONAL(mean);
    die_mean(&walk->die, mean);
    bool crowded = mpq_get_d(mean) * line_spacing(line) < 1.25 * gap;
    size_t count = progress->made + (!is_over(progress) && progress->tumble > 0);
    if (crowded && !turn_is_slow(turn_of(frame)))
        return;
    for (size_t i = 0; i < count; place += progress->trail->faces[i++]) {
        if (crowded && i + 1 < count)
            continue;
        int face = progress->trail->faces[i];
        double tumble = i < progress->made || crowded ? 1 : progress->tumble;
        double x = last = fmax(line_point(line, place + face / 2.0).x, last + gap);
        if (x < line->box.x || x > box_right(line->box))
            continue;
        double rest = 1 - ease(tumble);
        face_draw(frame, list, (Point){x, y - 10 * frame->unit * sin(2 * QUARTER_TURN * tumble)},
                  size * (1 - rest * rest), -3 * QUARTER_TURN * rest, face);
    }
}

static void draw_token(const Frame *frame, DrawList *list, const NumberLine *line,
                       const TrailProgress *progress, double height, Colour colour) {
    Point at = token_of(frame, line, progress, height);
    if (is_over(progress) && line_has_target(frame, (int64_t)progress->place))
        line_draw_target(list, line, (int64_t)progress->place, colour);
    else if (at.x >= line->box.x - 1 && at.x <= box_right(line->box) + 1)
        draw_disc(list, at, 9 * frame->unit, colour);
}

void hops_draw(const Frame *frame, DrawList *list, const NumberLine *line) {
    const ScheduledGame *turn = turn_of(frame);
    TrailProgress progress = progress_of(frame, &turn->trail),
                  fastest = progress_of(frame, &turn->fastest);
    bool race = turn->fastest.faces;
    Colour accent = frame->theme->accent, other = theme_category(frame->theme, 1);
    size_t first = list->count;
    draw_clip(list, box_inset(line->box, -line_margin(frame), 0));
    if (race)
        draw_arcs(frame, list, line, &fastest, ARC_HEIGHT * 0.6, other);
    draw_arcs(frame, list, line, &progress, ARC_HEIGHT, accent);
    draw_unclip(list);
    draw_dice(frame, list, line, &progress);
    draw_fade_from(list, first, presence(frame));
    line_draw(frame, list, line);
    first = list->count;
    if (race)
        draw_token(frame, list, line, &fastest, ARC_HEIGHT * 0.6, other);
    draw_token(frame, list, line, &progress, ARC_HEIGHT, accent);
    draw_fade_from(list, first, presence(frame));
    line_draw_target_numbers(frame, list, line);
}

Point hops_token(const Frame *frame, const NumberLine *line, bool fastest) {
    TrailProgress progress =
        progress_of(frame, fastest ? &turn_of(frame)->fastest : &turn_of(frame)->trail);
    Point at = token_of(frame, line, &progress, ARC_HEIGHT);
    return (Point){CLAMP(at.x, line->box.x, box_right(line->box)), at.y};
}

void hops_find_seen(const Frame *frame, bool seen[LARGEST_FACE + 1]) {
    TrailProgress progress = progress_of(frame, &turn_of(frame)->trail);
    for (size_t i = 0; presence(frame) > 0.5 && i < progress.made; i++)
        seen[progress.trail->faces[i]] = true;
}
