#include "render/views/play/grid.h"

#include <inttypes.h>

#include "render/parts/headline.h"
#include "render/parts/prose.h"
#include "render/views/play/cards.h"
#include "render/views/play/guides.h"
#include "render/views/play/tiling.h"
#include "render/views/play/versus.h"
#include "render/views/play/words.h"
#include "sim/position/notation.h"

static Box cell_of(const Frame *frame, const Tiling *tiling, size_t index) {
    Box cell = tiling_cell(tiling, index);
    double gap = fmin(8 * frame->unit, 0.03 * cell.height);
    return box_inset(cell, gap, gap);
}

static Tiling grid_tiling(const Frame *frame) {
    Layout layout = settings_choice(frame->scene, &OPTION_LAYOUT);
    double ratio = layout == LAYOUT_TABLE ? 1.8 : layout == LAYOUT_CRADLE ? 1.4 : 1;
    /* Each rule's name stands over its cards. */
    if (versus_count(frame->scene) > 0)
        ratio *= 0.8;
    return tiling_of(frame->content, play_model(frame)->game_count, ratio);
}

static double corner_of(const Frame *frame, Box cell) {
    return fmin(14 * frame->unit, 0.1 * cell.height);
}

/* Whether to say so. It uses the frame's time, since in fast play the move shown may lag it (see
 * Moment's `stride`). */
static bool has_arrived(const Frame *frame, const Trace *trace) {
    return trace->end == TRACE_CYCLE && frame->time >= (double)trace->tail &&
           !frame_hides_answers(frame);
}

/* A game that has arrived gets a border, and the number of the move in the corner that its cards
 * leave free. */
static void mark_arrival(const Moment *moment, Box cell, DrawList *list) {
    const Frame *frame = moment->frame;
    draw_tile_outline(list, tile_of(cell, corner_of(frame, cell)),
                      (Pen){frame->theme->blue, 2.5 * frame->unit});
    TextStyle style = {CLAMP(cell.height / 9, frame->type.small, frame->type.detail),
                       frame->theme->ink, FACE_BOLD, ALIGN_RIGHT};
    Phrase move = phrase_count(moment->played->trace->tail);
    Box inside = box_inset(cell, 0.4 * style.size, 0.8 * style.size);
    Layout layout = settings_choice(frame->scene, &OPTION_LAYOUT);
    bool low = layout == LAYOUT_ENGLISH || layout == LAYOUT_CRADLE;
    if (!frame->loop && !versus_count(frame->scene) &&
        draw_measure(list, style, move.text) < 0.62 * inside.width)
        draw_text(list, (Point){box_right(inside), low ? box_bottom(inside) : inside.y}, style,
                  move.text);
}

static Box inside_of(Box cell) {
    double margin = 0.07 * fmin(cell.width, cell.height);
    return box_inset(cell, margin, margin);
}

static double name_height(const Frame *frame) {
    return LINE_HEIGHT * (frame->type.body + frame->type.small) + 8 * frame->unit;
}

/* When rules play side by side, each game is headed by its rule and by its position or ending. */
static void name_game(const Moment *moment, Box head, DrawList *list) {
    const Frame *frame = moment->frame;
    Phrase detail = has_arrived(frame, moment->played->trace)
                        ? trace_ending(moment->played->trace)
                        : words_position(moment, (size_t)(1.8 * head.width / frame->type.small));
    prose_draw_line(frame, list, (Point){head.x, head.y + frame->type.body / 2},
                    (TextStyle){frame->type.body, frame->theme->ink, FACE_BOLD}, head.width,
                    game_title(moment->game).text);
    prose_draw_line(
        frame, list,
        (Point){head.x, head.y + LINE_HEIGHT * frame->type.body + frame->type.small / 2},
        (TextStyle){frame->type.small, frame->theme->dim}, head.width, detail.text);
}

/* A few games have cards of one size, so that their piles compare. Among many, the longest start
 * would leave all the others tiny. */
static Extent shared_extent(const Moment *moment) {
    enum { MOST_AT_ONE_SCALE = 8 };
    const PlayModel *model = play_model(moment->frame);
    Extent extent = moment_extent(moment);
    for (size_t i = 0; model->game_count <= MOST_AT_ONE_SCALE && i < model->game_count; i++) {
        Moment other = {moment->frame, .played = &model->games[i],
                        .game = model->games[i].trace->game};
        if (moment_is_row(moment) && moment_is_row(&other))
            extent = extent_union(extent, moment_extent(&other));
    }
    return extent;
}

static Moment moment_in(const Frame *frame, size_t index, Box cell) {
    Moment moment = moment_of(frame, index);
    Box inside = inside_of(cell);
    /* Room for the rule's name, or for the number of the move on which the game arrives. */
    if (versus_count(frame->scene) > 0)
        box_cut_top(&inside, name_height(frame));
    else if (settings_choice(frame->scene, &OPTION_LAYOUT) == LAYOUT_FRENCH)
        box_cut_right(&inside, 0.12 * inside.width);
    moment_place(&moment, inside, shared_extent(&moment));
    return moment;
}

Moment grid_moment(const Frame *frame, size_t index) {
    Tiling tiling = grid_tiling(frame);
    return moment_in(frame, index, cell_of(frame, &tiling, index));
}

static void draw_game(const Frame *frame, size_t index, Box cell, DrawList *list) {
    Moment moment = moment_in(frame, index, cell);
    draw_box(list, cell, corner_of(frame, cell), frame->theme->panel);
    if (versus_count(frame->scene) > 0)
        name_game(&moment, inside_of(cell), list);
    draw_clip(list, cell);
    guides_draw_under(&moment, list);
    cards_draw(&moment, list);
    guides_draw_over(&moment, list);
    draw_unclip(list);
    if (has_arrived(frame, moment.played->trace))
        mark_arrival(&moment, cell, list);
    draw_region(list, tile_of(cell, corner_of(frame, cell)), (Hit){HIT_GAME, (int64_t)index});
}

static Phrase tally(const Frame *frame) {
    const PlayModel *model = play_model(frame);
    const Game *game = play_game(frame);
    size_t arrived = 0, fixed = 0;
    for (size_t i = 0; i < model->game_count; i++) {
        arrived += has_arrived(frame, model->games[i].trace);
        fixed += model->games[i].trace->period == 1 && game->rule->fixed_point;
    }
    Phrase games =
        phrase("%zu games of %s", model->game_count, phrase_of(game->params.cards, "card").text);
    Phrase end = fixed == model->game_count ? rule_fixed_point(game->rule) : phrase("a cycle");
    if (versus_count(frame->scene) > 0)
        return phrase("%zu rules from %s", model->game_count,
                      notation_brief(&game->start, game->rule->space->zone_mark, 48).text);
    if (game->rule->kind != RULE_DETERMINISTIC || frame_hides_answers(frame))
        return games;
    if (arrived == model->game_count)
        return phrase("All %s have reached %s", games.text, end.text);
    return phrase("%zu of %s %s reached %s", arrived, games.text, arrived == 1 ? "has" : "have",
                  end.text);
}

void grid_draw(const Frame *frame, DrawList *list) {
    Phrase heading = frame->loop ? phrase("Round and round")
                                 : phrase("Move %s", words_move(frame, (uint64_t)frame->time).text);
    headline_draw(frame, list, heading.text, tally(frame).text);
    Tiling tiling = grid_tiling(frame);
    for (size_t i = 0; i < play_model(frame)->game_count; i++)
        draw_game(frame, i, cell_of(frame, &tiling, i), list);
}

static bool is_on_game(const Frame *frame, Hit hit) {
    return hit.kind == HIT_GAME && (uint64_t)hit.index < play_model(frame)->game_count;
}

void grid_react(const Frame *frame, const Gesture *gesture, Reaction *reaction) {
    if (gesture->kind != GESTURE_CLICK || !is_on_game(frame, gesture->hit))
        return;
    play_game_scene(play_model(frame), frame->scene, (size_t)gesture->hit.index, &reaction->scene);
    reaction->time = 0;
    reaction->motion = MOTION_PLAY;
}

void grid_overlay(const Frame *frame, const Gesture *gesture, DrawList *list) {
    if (gesture->kind != GESTURE_HOVER || !is_on_game(frame, gesture->hit))
        return;
    Tiling tiling = grid_tiling(frame);
    Box cell = cell_of(frame, &tiling, (size_t)gesture->hit.index);
    draw_tile_outline(list, tile_of(cell, corner_of(frame, cell)),
                      (Pen){frame->theme->ink, 3 * frame->unit});
    const Trace *trace = play_model(frame)->games[gesture->hit.index].trace;
    const Game *game = trace->game;
    Text lines = {0};
    text_printf(&lines, "From %s",
                notation_brief(&game->start, game->rule->space->zone_mark, 36).text);
    if (trace->end == TRACE_CYCLE && !frame_hides_answers(frame))
        text_printf(&lines, "\n%s", trace_ending(trace).text);
    prose_draw_callout(frame, list, gesture->at, phrase("Seed %" PRId64, (int64_t)game->seed).text,
                       text_string(&lines), 0);
    text_clear(&lines);
}
