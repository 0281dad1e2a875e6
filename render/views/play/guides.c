#include "render/views/play/guides.h"

#include "render/parts/board/furniture.h"
#include "render/parts/plot.h"
#include "sim/position/triangle.h"

/* In a diagram the phases are these, and the last is left out when nothing slides. */
enum { PHASE_TURN = 1, PHASE_SETTLE = 2 };
enum { LARGEST_DASHED_STAIRCASE = 20, CURVE_STEPS = 240 };

static double guides_margin(const Frame *frame) {
    return 2.4 * frame->type.small;
}

Box guides_leave(const Frame *frame, Box box) {
    Pose pose = frame_pose(frame);
    box_cut_top(&box, 0.7 * guides_margin(frame) * saturate(pose.angle / M_PI_2));
    box_cut_bottom(&box, 10 * frame->unit + 1.2 * frame->type.detail * pose.table);
    return box_inset(box, guides_margin(frame) * (1 - pose.table), 0);
}

static double cradling(const Board *board) {
    return saturate(1 - fabs(board->pose.angle + M_PI_4) / M_PI_4);
}

/* A point given by cell corners, and then moved out from the cards by so many pixels. */
static Point corner(const Board *board, double pile, double level, double out) {
    double across = board_pile_pitch(board);
    return board_point(board,
                       (Point){pile - 0.5 - out / across, level - 0.5 - out / board_pitch(board)});
}

static void draw_walls(const Moment *moment, DrawList *list) {
    const Frame *frame = moment->frame;
    const Board *board = &moment->board;
    Extent extent = moment_extent(moment);
    Box window = board_window(board);
    double out = 5 * frame->unit, cradle = cradling(board);
    Pen pen = {colour_fade(frame->theme->line, fmax(cradle, board->pose.table)), 3.5 * frame->unit};
    if (window.y < 0 && pen.colour.alpha)
        draw_line(list, corner(board, fmax(0, window.x), 0, out),
                  corner(board, CLAMP(extent.piles, window.x, box_right(window)), 0, out), pen);
    pen.colour = colour_fade(frame->theme->line, cradle);
    if (window.x < 0 && pen.colour.alpha)
        draw_line(list, corner(board, 0, fmax(0, window.y), out),
                  corner(board, 0, CLAMP(extent.levels, window.y, box_bottom(window)), out), pen);
}

static bool is_empty(const Position *position, size_t pile, size_t level) {
    return pile >= position->count || position->piles[pile] <= level;
}

static void draw_hole(const Moment *moment, Point at, double turn, double opacity, DrawList *list) {
    const Frame *frame = moment->frame;
    Tile tile = board_card(&moment->board, at);
    if (opacity <= 0 ||
        !box_contains(box_inset(moment->area, -tile.width, -tile.width), tile.centre))
        return;
    tile.angle += turn;
    bool few = triangle_side(moment->game->params.cards) * play_model(frame)->round_count <=
               LARGEST_DASHED_STAIRCASE;
    if (!few) {
        draw_tile(list, tile, colour_fade(frame->theme->dim, 0.22 * opacity));
        return;
    }
    double width = CLAMP(tile.height / 28, 1, 2.2 * frame->unit);
    tile.width -= width, tile.height -= width;
    path_tile(list, tile);
    draw_stroke(list, (Pen){colour_fade(frame->theme->dim, opacity), width,
                            (tile.width + tile.height) / 20});
}

/* A hole turns with its diagonal, just as a card does, and fades as a card slides into it. */
static void draw_turning_hole(const Moment *moment, size_t pile, size_t level, DrawList *list) {
    double turned = moment_phase_progress(moment, PHASE_TURN);
    double settled = moment->explained->phase_count > PHASE_SETTLE
                         ? moment_phase_progress(moment, PHASE_SETTLE)
                         : 0;
    bool was = pile == 0 ? is_empty(moment->position, level, 0)
                         : is_empty(moment->position, pile - 1, level + 1);
    double opacity = mix(was, is_empty(moment->next, pile, level), settled);
    if (pile == 0)
        draw_hole(moment, point_on_circle((Point){0}, (double)level, M_PI_2 * turned),
                  -M_PI_2 * turned, opacity * (1 - 0.75 * sqrt(sin(M_PI * turned))), list);
    else
        draw_hole(moment, (Point){(double)pile - 1 + turned, (double)level + 1 - turned}, 0,
                  opacity, list);
}

static void draw_holes(const Moment *moment, DrawList *list) {
    Box window = board_window(&moment->board);
    double side = triangle_side(moment->game->params.cards);
    bool turning = moment->sprites && moment->style == STYLE_DIAGRAM && moment->fraction > 0;
    double changed = moment->sprites ? ease(between(moment->fraction, 0.6, 1)) : moment->fraction;
    size_t last = (size_t)CLAMP(box_right(window), 0, side);
    for (size_t pile = (size_t)fmax(0, window.x); pile < last; pile++) {
        size_t top = (size_t)CLAMP(box_bottom(window), 0, side - (double)pile);
        for (size_t level = (size_t)fmax(0, window.y); level < top; level++) {
            if (turning)
                draw_turning_hole(moment, pile, level, list);
            else
                draw_hole(moment, (Point){(double)pile, (double)level}, 0,
                          mix(is_empty(moment->position, pile, level),
                              is_empty(moment->next, pile, level), changed),
                          list);
        }
    }
}

void guides_draw_under(const Moment *moment, DrawList *list) {
    furniture_draw(list, &moment->board, moment->frame->theme,
                   moment->explained ? animator_pan(moment->explained, moment->fraction) : 0);
    if (!moment_is_row(moment))
        return;
    if (play_model(moment->frame)->round_count == 1)
        draw_walls(moment, list);
    size_t first = list->count;
    double showing = play_showing(moment->frame, &OPTION_HOLES);
    if (showing > 0 && moment->shows_cards && moment->game->rule->diagonals)
        draw_holes(moment, list);
    draw_fade_from(list, first, showing);
}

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
        draw_line(list, corner(board, first, side + 0.5 - first, 0),
                  corner(board, last + 0.5, side - last, 0), pen);
        return;
    }
    for (size_t pile = (size_t)first; pile < (size_t)last; pile++) {
        double x = (double)pile;
        path_line(list, corner(board, x, side - x, 0));
        path_line(list, corner(board, x + 1, side - x, 0));
    }
    path_line(list, corner(board, last, side - last, 0));
    draw_stroke(list, pen);
}

/* The curve is of the start, so it steps back once the piles have left it. */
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
            dash_to(&dashes, corner(board, at.x, at.y, 0), pen, list);
    }
}

void guides_draw_over(const Moment *moment, DrawList *list) {
    if (play_shows(moment->frame, &OPTION_LIMIT_CURVE))
        draw_limit_curve(moment, list);
    if (play_shows(moment->frame, &OPTION_OUTLINE) && moment->game->rule->diagonals)
        draw_staircase(moment, list);
}

void guides_draw_key(const Moment *moment, DrawList *list) {
    const Frame *frame = moment->frame;
    static const char formula[] = "exp(−πx/√6) + exp(−πy/√6) = 1";
    bool large = moment->game->params.cards >= LARGE_DECK,
         curve = play_shows(frame, &OPTION_LIMIT_CURVE);
    double size = frame->type.small, line = 1.5 * size, indent = 1.7 * size;
    double width = plot_draw_key(frame, NULL, (Point){0}, KEY_DASHES, frame->theme->ink, formula);
    if (frame->camera.zoom > 1 || width > 0.75 * moment->area.width ||
        settings_switch(frame->scene, &OPTION_BARE))
        return;
    Point at = {box_right(moment->area) -
                    mix(width, (moment->area.width + width) / 2, cradling(&moment->board)),
                mix(moment->area.y + size, box_bottom(moment->area) - 5 * line,
                    saturate(moment->board.pose.angle / M_PI_2))};
    TextStyle quiet = {size, frame->theme->dim};
    if (large && play_shows(frame, &OPTION_OUTLINE)) {
        plot_draw_key(frame, list, at, KEY_LINE, frame->theme->ink, "The staircase");
        at.y += line;
    }
    if (curve) {
        plot_draw_key(frame, list, at, KEY_DASHES, curve_colour(moment),
                      "A random start lies near");
        draw_text(list, (Point){at.x + indent, at.y + line}, quiet, formula);
        draw_text(list, (Point){at.x + indent, at.y + 2 * line}, quiet,
                  "with x and y in units of √n");
        at.y += 3 * line;
    }
    if (moment->stride > 1)
        draw_text(list, (Point){at.x + indent, at.y + 0.5 * line}, quiet,
                  phrase("Shown every %s moves", phrase_count(moment->stride).text).text);
}

static bool draw_number(const Moment *moment, Point at, TextStyle style, uint64_t number,
                        DrawList *list) {
    double margin = guides_margin(moment->frame);
    Phrase text = phrase_count(number);
    double half = draw_measure(list, style, text.text) / 2;
    if (!style.colour.alpha ||
        !box_contains(box_inset(moment->area, half - margin, style.size / 2 - margin), at))
        return false;
    draw_text(list, at, style, text.text);
    return true;
}

/* The sizes fade as the cards are lifted, and come back as they settle. */
static void draw_pile_sizes(const Moment *moment, DrawList *list) {
    const Frame *frame = moment->frame;
    const Board *board = &moment->board;
    const Position *position = moment->fraction < 0.5 ? moment->position : moment->next;
    double pitch = board_pile_pitch(board);
    double shown =
        moment->sprites ? between(fabs(moment->fraction - 0.5), 0.41, 0.49) : moment->fraction == 0;
    TextStyle style = {CLAMP(pitch / 2.2, frame->type.small, frame->type.detail),
                       colour_fade(frame->theme->ink, shown * between(board->pose.table, 0.8, 1)),
                       FACE_REGULAR, ALIGN_CENTRE};
    if (pitch <
        draw_measure(list, style, phrase_count(position_tallest(position)).text) + 0.4 * style.size)
        return;
    Box window = board_window(board);
    size_t last = (size_t)CLAMP(box_right(window), 0, (double)position->count);
    for (size_t pile = (size_t)fmax(0, window.x); pile < last; pile++) {
        Point foot = board_point(board, (Point){(double)pile, -0.5});
        draw_number(moment, (Point){foot.x, foot.y + 8 * frame->unit + 0.7 * style.size}, style,
                    position->piles[pile], list);
    }
}

/* Beside the first pile: in the cradle level with the shelf, and otherwise with the card. */
static void draw_diagonal_numbers(const Moment *moment, DrawList *list) {
    const Frame *frame = moment->frame;
    const Board *board = &moment->board;
    TextStyle style = {frame->type.small, frame->theme->dim, FACE_REGULAR, ALIGN_CENTRE};
    Box window = board_window(board);
    double last = fmin(floor(moment_extent(moment).levels + 0.5), box_bottom(window)),
           pitch = board_pitch(board);
    double width = draw_measure(list, style, phrase_count((uint64_t)fmax(last, 1)).text);
    double apart = 0.4 * style.size + mix(style.size, width, saturate(board->pose.angle / M_PI_2)) *
                                          mix(1, 1.2, cradling(board));
    uint64_t every = 1;
    for (int step = 0; (double)every * pitch < apart; step++)
        every = step % 3 == 1 ? every * 5 / 2 : every * 2;
    double out = 0.5 + (10 * frame->unit + 0.5 * fmax(width, style.size)) / pitch;
    for (uint64_t diagonal = ((uint64_t)fmax(0, window.y) / every + 1) * every;
         (double)diagonal <= last; diagonal += every) {
        Point at = board_point(board, (Point){-out, (double)diagonal - 1 + out * cradling(board)});
        if (draw_number(moment, at, style, diagonal, list))
            draw_region(list, (Tile){at, width + style.size, 1.3 * style.size},
                        (Hit){HIT_DIAGONAL, (int64_t)diagonal});
    }
}

void guides_draw_numbers(const Moment *moment, DrawList *list) {
    furniture_label(list, &moment->board, moment->frame,
                    moment->fraction < 0.5 ? moment->position : moment->next,
                    moment->sprites ? between(fabs(moment->fraction - 0.5), 0.42, 0.5)
                                    : moment->fraction == 0);
    if (moment_is_row(moment) && moment->board.pose.table > 0)
        draw_pile_sizes(moment, list);
    size_t first = list->count;
    double showing = play_showing(moment->frame, &OPTION_DIAGONALS);
    if (showing > 0)
        draw_diagonal_numbers(moment, list);
    draw_fade_from(list, first, showing);
}
