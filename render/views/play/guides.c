#include "render/views/play/guides.h"

#include "render/parts/board/backdrop.h"

enum { SMALL_DIAGRAM = 10 };

/* The room for labels round the cards. */
static double guides_margin(const Frame *frame) {
    return 2.4 * frame->type.small;
}

Box guides_remaining_area(const Frame *frame, Box box) {
    Pose pose = zone_pose(play_game(frame)->rule->space->arrangement, frame_pose(frame));
    box_cut_top(&box, 0.7 * guides_margin(frame) * saturate(pose.angle / M_PI_2));
    box_cut_bottom(&box, 10 * frame->unit + 1.2 * frame->type.detail * pose.table);
    /* The numbers of the diagonals may be under the cards, except in the cradle. A small diagram
     * has room for them where its bottom row is pulled out. */
    Extent room = play_model(frame)->games[0].room[0];
    if (fmax(room.piles, room.levels) > SMALL_DIAGRAM)
        box_cut_bottom(&box, 0.8 * guides_margin(frame) * play_showing(frame, &OPTION_DIAGONALS) *
                                 saturate(fabs(pose.angle + M_PI_4) / M_PI_4));
    bool is_large = play_game(frame)->params.cards >= LARGE_DECK;
    double sides = fmax(is_large ? 1 : 0.2, play_showing(frame, &OPTION_DIAGONALS));
    return box_inset(box, sides * guides_margin(frame) * (1 - pose.table), 0);
}

double guides_cradling(const Board *board) {
    return saturate(1 - fabs(board->pose.angle + M_PI_4) / M_PI_4);
}

Point guides_corner(const Board *board, double pile, double level, double out) {
    double across = board_pile_pitch(board);
    return board_point(board,
                       (Point){pile - 0.5 - out / across, level - 0.5 - out / board_pitch(board)});
}

static void draw_walls(const Moment *moment, DrawList *list) {
    const Frame *frame = moment->frame;
    const Board *board = &moment->board;
    Extent extent = moment_extent(moment);
    Box window = board_window(board);
    double out = 5 * frame->unit, cradle = guides_cradling(board);
    Pen pen = {colour_fade(frame->theme->line, fmax(cradle, board->pose.table)), 3.5 * frame->unit};
    if (window.y < 0 && pen.colour.alpha)
        draw_line(list, guides_corner(board, fmax(0, window.x), 0, out),
                  guides_corner(board, CLAMP(extent.piles, window.x, box_right(window)), 0, out),
                  pen);
    pen.colour = colour_fade(frame->theme->line, cradle);
    if (window.x < 0 && pen.colour.alpha)
        draw_line(list, guides_corner(board, 0, fmax(0, window.y), out),
                  guides_corner(board, 0, CLAMP(extent.levels, window.y, box_bottom(window)), out),
                  pen);
}

/* NULL if the rule has none. */
static const RuleGuides *rule_guides(const Moment *moment) {
    return moment->game->rule->diagonals ? &DIAGONAL_GUIDES : NULL;
}

void guides_draw_under(const Moment *moment, DrawList *list) {
    backdrop_draw(list, &moment->board, moment->frame->theme,
                  moment->explained ? animator_pan(moment->explained, &moment->beats) : 0);
    if (moment_is_row(moment) && play_model(moment->frame)->game_count == 1)
        draw_walls(moment, list);
    if (rule_guides(moment))
        rule_guides(moment)->under(moment, list);
}

void guides_draw_over(const Moment *moment, DrawList *list) {
    if (rule_guides(moment))
        rule_guides(moment)->over(moment, list);
}

Phrase guides_sentence(const Moment *moment) {
    return rule_guides(moment) ? rule_guides(moment)->sentence(moment) : (Phrase){0};
}

double guides_uncovered(const Moment *moment, Point at, double radius) {
    double uncovered = 1;
    for (size_t card = 0; moment->beats.pulled > 0 && card < moment->explained->card_count;
         card++) {
        if (!moment->sprites[card].to.carried)
            continue;
        Tile tile = sprite_tile(&moment->board, &moment->sprites[card]);
        Point offset = point_rotate(point_subtract(at, tile.centre), -tile.angle);
        double gap = fmax(fabs(offset.x) - tile.width / 2, fabs(offset.y) - tile.height / 2);
        uncovered = fmin(uncovered, between(gap, radius, 1.5 * radius));
    }
    return mix(1, uncovered, saturate(12 * moment->beats.pulled));
}

bool guides_draw_number(const Moment *moment, Point at, TextStyle style, uint64_t number,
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
    const Position *position = moment->fraction < 0.5 ? moment->seen : moment->next;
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
        guides_draw_number(moment, (Point){foot.x, foot.y + 8 * frame->unit + 0.7 * style.size},
                           style, position->piles[pile], list);
    }
}

void guides_draw_labels(const Moment *moment, DrawList *list) {
    backdrop_label(list, &moment->board, moment->frame,
                   moment->fraction < 0.5 ? moment->position : moment->next,
                   moment->sprites ? between(fabs(moment->fraction - 0.5), 0.42, 0.5)
                                   : moment->fraction == 0);
    if (moment_is_row(moment) && moment->board.pose.table > 0)
        draw_pile_sizes(moment, list);
    if (rule_guides(moment))
        rule_guides(moment)->labels(moment, list);
}
