#include "render/views/play/moment.h"

#include "render/parts/board/backdrop.h"
#include "render/parts/board/fit.h"
#include "render/parts/move_words.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/views/play/framing.h"
#include "sim/base/memory.h"
#include "sim/position/triangle.h"

/* Past this many turns of the rim a second, the eye sees only flicker. */
static const double FASTEST_TURNING = 2.5;
static const double LARGEST_CARD = 190;

/* A steady framing gives way only once it is more than so many cards across, and this many times
 * what the game needs: a pile of thousands would leave its staircase a speck. */
static const double MOST_CARDS_HELD = 100, MOST_SHRINKING = 2;

enum { MOST_TINY_CARDS = 8000, TALLEST_IN_MEAN_PILES = 8 };

void play_cache_clear(PlayCache *cache) {
    for (size_t i = 0; i < MOST_GAMES; i++) {
        trace_cursor_clear(&cache->readers[i].cursors[0]);
        trace_cursor_clear(&cache->readers[i].cursors[1]);
        lineage_cursor_clear(&cache->readers[i].lineage);
        tracker_clear(&cache->readers[i].tracker);
    }
    trace_cursor_clear(&cache->probe);
    trace_cursor_clear(&cache->ending);
    lineage_cursor_clear(&cache->trail.cursor);
    trace_cursor_clear(&cache->trail.reader);
    move_clear(&cache->move);
    rule_state_clear(&cache->state);
    free(cache->sprites);
    for (size_t i = 0; i < COUNT_OF(cache->polygons); i++)
        free(cache->polygons[i].points);
}

/* Uses the pace at the start of the rim's turn, so that skipping whole turns begins without a
 * jump. */
static uint64_t stride_of(const Frame *frame, const Game *game) {
    if (!game->rule->diagonals || frame->pace <= FASTEST_PHASED_PACE ||
        frame->time == frame->timeline.length)
        return 1;
    double turn = triangle_of(game->params.cards).seats, began = turn * floor(frame->time / turn);
    double pace = frame->pace * timeline_pace(&frame->timeline, frame->scene, began) /
                  timeline_pace(&frame->timeline, frame->scene, frame->time);
    return pace > FASTEST_TURNING * turn ? (uint64_t)turn : 1;
}

Moment moment_of(const Frame *frame, size_t index) {
    const PlayedGame *played = &play_model(frame)->games[index];
    Moment moment = {frame, frame->cache, index, played, played->trace->game, play_focus(frame)};
    moment.cache->moments_made++;
    moment.stride = stride_of(frame, moment.game);
    uint64_t steps = (uint64_t)frame->time / moment.stride;
    moment.move = steps * moment.stride;
    moment.fraction = (frame->time - (double)moment.move) / (double)moment.stride;
    const Trace *trace = played->trace;
    /* With millions of piles, a second position costs much memory and shows nothing more. */
    bool crowded = trace->readings[trace_reading_at(trace, moment.move)].piles > CROWDED_PILES;
    if (moment.move >= moment_last_move(&moment) || crowded)
        moment.fraction = 0;
    size_t turn = crowded ? 0 : steps % 2;
    TraceCursor *cursors = moment.cache->readers[index].cursors;
    TraceCursor *now = &cursors[turn], *next = &cursors[1 - turn];
    moment.next = moment.seen = moment.position = trace_seek_after(trace, moment.move, next, now);
    if (moment.fraction > 0)
        moment.next = trace_seek_after(trace, moment.move + moment.stride, now, next);
    return moment;
}

bool moment_is_row(const Moment *moment) {
    return moment->game->rule->space->arrangement == ARRANGE_ROW;
}

bool moment_has_arrived(const Moment *moment) {
    return moment->played->trace->end == TRACE_CYCLE && moment->move >= moment->played->trace->tail;
}

uint64_t moment_last_move(const Moment *moment) {
    const Trace *trace = moment->played->trace;
    if (trace->end != TRACE_CYCLE)
        return trace->moves;
    return play_model(moment->frame)->game_count > 1 && trace->period == 1 ? trace->tail
                                                                           : UINT64_MAX;
}

static Extent framed_extent(const Moment *moment) {
    const Frame *frame = moment->frame;

    if (frame->loop)
        return framing_at(moment->played, 2 * frame->timeline.length + 8);
    if (frame->steady)
        return framing_from(moment->played, 0);
    Extent own = framing_at(moment->played, frame->time);
    /* From one step to the next, cards that grew would seem to mean something. Games side by
     * side are too small to spare the room. */
    bool holds = settings_has(frame->scene, &STEP_STEADY) || settings_has(frame->scene, &STEP_FROM);
    if (!holds || !scene_has_one_game(frame->scene))
        return own;
    Extent held = framing_from(moment->played, fmin(scene_opening(frame->scene), frame->time));
    double most = fmax(MOST_CARDS_HELD, MOST_SHRINKING * fmax(own.piles, own.levels));
    return (Extent){fmin(held.piles, most), fmin(held.levels, most),
                    fmin(held.diagonals, fmax(most, own.diagonals))};
}

/* Cards in flight need more room than piles do. On the table the new pile is made beyond the last
 * and goes over the others, and in the cradle the bottom row swings upright on its way over. */
Extent moment_extent(const Moment *moment) {
    const Frame *frame = moment->frame;
    Extent extent = framed_extent(moment);
    Arrangement arrangement = moment->game->rule->space->arrangement;
    double cards = (double)moment->game->params.cards;
    /* Among very many low piles, a few tall ones run off the picture and leave the rest in view. */
    if (cards >= LARGE_DECK && arrangement == ARRANGE_ROW && moment->game->rule->space->ordered)
        extent.levels = fmin(extent.levels, TALLEST_IN_MEAN_PILES * cards / extent.piles);
    if (cards >= LARGE_DECK || arrangement == ARRANGE_CUBES)
        return extent;
    Pose pose = frame_pose(frame);
    if (arrangement != ARRANGE_ROW) {
        bool grows = arrangement == ARRANGE_TRACK || arrangement == ARRANGE_HANDS;
        extent.piles += grows;
        extent.levels += arrangement == ARRANGE_RING ? 0 : 0.5;
        extent.diagonals = extent.piles + extent.levels;
        return extent;
    }
    extent.diagonals = fmax(extent.diagonals, 1.22 * extent.piles);
    extent.piles += mix(0.5 * play_showing(frame, &OPTION_DIAGONALS), 1, pose.table);
    extent.levels *= 1 + 0.25 * pose.table;
    extent.diagonals = mix(extent.diagonals, extent.piles + extent.levels, pose.table);
    return extent;
}

static bool moves_one_by_one(const Moment *moment) {
    uint64_t cards = moment->game->params.cards * play_model(moment->frame)->game_count;
    return cards < LARGE_DECK && moment->frame->pace <= FASTEST_PHASED_PACE &&
           (moment_is_row(moment) ? moment->shows_cards : animator_suits(&moment->board, cards));
}

/* Where cards could fill the stage they must be larger to be drawn, which bounds the work of a
 * frame. Their gaps then open from nothing, as those of fewer cards do. */
static void choose_detail(Moment *moment) {
    Board *board = &moment->board;
    double pitch = board_least_pitch(board), least = LEAST_CARD_PITCH;
    if (moment->game->params.cards * play_model(moment->frame)->game_count > MOST_TINY_CARDS &&
        moment_is_row(moment)) {
        least = fmax(least, 10 * moment->frame->unit);
        double open = between(pitch, least, 1.6 * least);
        double across = board_pile_pitch(board);
        board->card.width =
            mix(mix(across, board->card.width, board->pose.table), board->card.width, open);
        board->card.height = mix(board_pitch(board), board->card.height, open);
        board->card.radius *= open;
    }
    moment->shows_cards = pitch >= least;
}

static void place_sprites(Moment *moment, MoveStyle style, Sprite *sprites) {
    Move *move = &moment->cache->move;
    /* A loop has no first move. */
    uint64_t number = moment->move + (moment->frame->loop ? moment->played->trace->period : 0);
    if (moment->fraction > 0)
        game_explain(moment->game, &moment->cache->state, moment->position, number, style, move);
    else
        game_lay_out(moment->game, moment->position, number, style, move);
    moment->seen = game_keeps_typed_order(moment->game, number, style) ? &moment->game->typed.piles
                                                                       : moment->position;
    moment->beats = beats_of(move, moment->fraction, moment->frame->pace);
    animator_place(&moment->board, move, &moment->beats, sprites);
}

void moment_place(Moment *moment, Box area, Extent extent) {
    const Frame *frame = moment->frame;
    const Space *space = moment->game->rule->space;
    moment->area = area;
    moment->style = layout_style(settings_choice(frame->scene, &OPTION_LAYOUT));
    ZoneLayout zones = zone_layout_of(space, &moment->game->params);
    zones.stretches = !moment->game->rule->square_cards;
    zones.clearance = framing_clearance(play_model(frame), space->arrangement, frame_pose(frame));
    moment->board = board_arrange(zones, frame_pose(frame), extent,
                                  backdrop_remaining_area(frame, space->arrangement, area),
                                  LARGEST_CARD * frame->unit);
    if (play_model(frame)->game_count == 1)
        moment->board = board_through_camera(moment->board, frame->camera, area);
    choose_detail(moment);
    if (!moves_one_by_one(moment))
        return;
    PlayCache *cache = moment->cache;
    size_t count = (size_t)moment->game->params.cards;
    RESERVE(cache->sprites, cache->sprite_capacity, 2 * count);
    moment->explained = &cache->move;
    moment->sprites = cache->sprites;
    /* The table and the diagrams animate a move differently, so blend the two while the layout
     * changes. */
    MoveStyle earlier = layout_style(settings_choice(frame->earlier, &OPTION_LAYOUT));
    if (earlier != moment->style)
        place_sprites(moment, earlier, cache->sprites + count);
    place_sprites(moment, moment->style, cache->sprites);
    for (size_t card = 0; earlier != moment->style && card < count; card++) {
        Sprite *sprite = &cache->sprites[card], *was = sprite + count;
        double amount = ease(frame->blend);
        sprite->at = point_mix(was->at, sprite->at, amount);
        sprite->lift = mix(was->lift, sprite->lift, amount);
        sprite->turn = mix(was->turn, sprite->turn, amount);
        sprite->outline = mix(was->outline, sprite->outline, amount);
        sprite->dimmed = mix(was->dimmed, sprite->dimmed, amount);
        sprite->flattened = mix(was->flattened, sprite->flattened, amount);
    }
}

bool moment_overflows(const Moment *moment) {
    Camera camera = moment->frame->camera;
    return !moment->sprites || camera.zoom > 1 || camera.centre.x != 0.5 || camera.centre.y != 0.5;
}

Box moment_clip(const Moment *moment) {
    double margin = 10 * moment->frame->unit;
    return moment_overflows(moment) ? box_inset(moment->area, -margin, -margin)
                                    : moment->frame->stage;
}

static double height_in(const Position *position, size_t pile) {
    return pile < position->count && position->piles[pile] != ZONE_BREAK ? position->piles[pile]
                                                                         : 0;
}

double moment_height(const Moment *moment, size_t pile) {
    return mix(height_in(moment->position, pile), height_in(moment->next, pile), moment->fraction);
}

size_t moment_pile_count(const Moment *moment) {
    return MAX(moment->position->count, moment->next->count);
}

Slot moment_seen_slot(const Moment *moment, Slot slot) {
    return moment->seen == moment->position ? slot : typed_order_slot(&moment->game->typed, slot);
}

bool moment_is_mid_move(const Moment *moment) {
    return moment->fraction > 0 && frame_is_mid_move(moment->frame);
}

double moment_phase_progress(const Moment *moment, size_t phase) {
    const Move *move = moment->explained;
    if (phase >= move->phase_count)
        return 1;
    return ease(
        between(moment->fraction, move_phase_end(move, phase), move_phase_end(move, phase + 1)));
}

double moment_settling(const Moment *moment) {
    if (!moment->sprites || moment->fraction == 0)
        return moment->fraction;
    return moment_phase_progress(moment, moment->explained->phase_count - 1);
}

bool slot_of_card(const Position *position, uint64_t number, Slot *slot) {
    *slot = (Slot){0};
    for (size_t i = 0; i < position->count; i++) {
        if (position->piles[i] == ZONE_BREAK) {
            *slot = (Slot){.zone = slot->zone + 1};
        } else if (number < position->piles[i]) {
            slot->level = (uint32_t)number;
            return true;
        } else {
            number -= position->piles[i];
            slot->pile++;
        }
    }
    return false;
}

size_t pile_of_slot(const Position *position, Slot slot) {
    size_t first = 0;
    for (size_t zone = 0; zone < slot.zone && first < position->count; first++)
        zone += position->piles[first] == ZONE_BREAK;
    return first + slot.pile;
}
