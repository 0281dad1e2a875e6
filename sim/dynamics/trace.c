/* Reading a trace. tracer.c makes one. */
#include "sim/dynamics/trace.h"

/* Loading and reading an engine cost about ENGINE_WORTHWHILE plain steps. Plain steps need memory
 * for a second position, so from MANY_PILES on the engine is always used. */
enum { ENGINE_WORTHWHILE = 8, MANY_PILES = 1000000 };

void trace_cursor_clear(TraceCursor *cursor) {
    shared_release(cursor->game);
    position_clear(&cursor->position);
    position_clear(&cursor->spare);
    rule_state_clear(&cursor->state);
    *cursor = (TraceCursor){0};
}

uint64_t trace_fold(const Trace *trace, uint64_t move) {
    if (trace->end == TRACE_CYCLE && move > trace->tail)
        return trace->tail + (move - trace->tail) % trace->period;
    return MIN(move, trace->moves);
}

Phrase trace_ending(const Trace *trace) {
    Phrase move = phrase_count(trace->tail);
    if (trace->period > 1)
        return phrase("Cycle of period %s from move %s", phrase_count(trace->period).text,
                      move.text);
    Phrase end = rule_fixed_point(trace->game->rule);
    return trace->tail ? phrase("Reaches %s on move %s", end.text, move.text)
                       : phrase("Starts at %s", end.text);
}

static const Checkpoint *checkpoint_before(const Trace *trace, uint64_t move) {
    size_t low = 0, high = trace->checkpoint_count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(trace->checkpoints[middle]->move <= move ? &low : &high) = middle;
    }
    return trace->checkpoints[low];
}

size_t trace_reading_at(const Trace *trace, uint64_t move) {
    size_t low = 0, high = trace->reading_count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(trace->readings[middle].move <= move ? &low : &high) = middle;
    }
    return low;
}

/* How many steps take the cursor to `move`, perhaps round the cycle; UINT64_MAX if none do. */
static uint64_t steps_to(const Trace *trace, uint64_t move, const TraceCursor *cursor) {
    if (cursor->game != trace->game)
        return UINT64_MAX;
    if (cursor->move <= move)
        return move - cursor->move;
    if (trace->end != TRACE_CYCLE || move < trace->tail)
        return UINT64_MAX;
    return (trace->period - (cursor->move - move) % trace->period) % trace->period;
}

static void advance(TraceCursor *cursor, uint64_t steps) {
    uint64_t most_plain_steps = cursor->position.count < MANY_PILES ? ENGINE_WORTHWHILE : 0;
    const Engine *engine = cursor->game->rule->engine;
    if (engine && steps > most_plain_steps) {
        void *state = rule_state(&cursor->state, cursor->game->rule);
        engine->load(state, &cursor->position, cursor->move);
        engine->advance(state, steps);
        engine->read(state, &cursor->position);
        return;
    }
    for (uint64_t step = 0; step < steps; step++) {
        game_replay(cursor->game, &cursor->state, &cursor->position, cursor->move + step,
                    &cursor->spare);
        position_swap(&cursor->position, &cursor->spare);
    }
}

static void stand_at(TraceCursor *cursor, const Game *game, uint64_t move) {
    shared_hold(game);
    shared_release(cursor->game);
    cursor->game = game;
    cursor->move = move;
}

const Position *trace_seek(const Trace *trace, uint64_t move, TraceCursor *cursor) {
    move = trace_fold(trace, move);
    const Checkpoint *checkpoint = checkpoint_before(trace, move);
    uint64_t steps = steps_to(trace, move, cursor);
    if (steps > move - checkpoint->move) {
        stand_at(cursor, trace->game, checkpoint->move);
        checkpoint_unpack(checkpoint, &cursor->position);
        steps = move - checkpoint->move;
    }
    advance(cursor, steps);
    cursor->move = move;
    return &cursor->position;
}

const Position *trace_seek_after(const Trace *trace, uint64_t move, const TraceCursor *guide,
                                 TraceCursor *cursor) {
    move = trace_fold(trace, move);
    if (steps_to(trace, move, guide) < steps_to(trace, move, cursor)) {
        stand_at(cursor, guide->game, guide->move);
        position_copy(&cursor->position, &guide->position);
    }
    return trace_seek(trace, move, cursor);
}

/* Returns the engine's state. */
static void *load_engine(const Trace *trace, uint64_t move, TraceCursor *cursor) {
    const Position *position = trace_seek(trace, move, cursor);
    void *state = rule_state(&cursor->state, trace->game->rule);
    trace->game->rule->engine->load(state, position, move);
    return state;
}

uint64_t trace_next_fall(const Trace *trace, uint64_t move, TraceCursor *cursor) {
    size_t next = trace_reading_at(trace, move) + 1;
    while (next < trace->reading_count && trace->readings[next].latest_fall <= move)
        next++;
    if (next == trace->reading_count)
        return 0;
    const Reading *before = &trace->readings[next - 1], *after = before + 1;
    if (after->falls == before->falls + 1)
        return after->latest_fall;
    void *state = load_engine(trace, MAX(move, before->move), cursor);
    EngineRun run = {0};
    while (run.falls == 0)
        run = trace->game->rule->engine->advance(state, 1);
    return run.latest_fall;
}

uint64_t trace_previous_fall(const Trace *trace, uint64_t move, TraceCursor *cursor) {
    if (move == 0)
        return 0;
    size_t index = trace_reading_at(trace, move - 1);
    const Reading *before = &trace->readings[index];
    if (index + 1 == trace->reading_count)
        return before->latest_fall;
    if (before[1].latest_fall < move)
        return before[1].latest_fall;
    void *state = load_engine(trace, before->move, cursor);
    EngineRun run = trace->game->rule->engine->advance(state, move - 1 - before->move);
    return run.falls ? run.latest_fall : before->latest_fall;
}

size_t trace_bytes(const Trace *trace) {
    size_t bytes = game_bytes(trace->game) + trace->reading_count * sizeof(Reading);
    for (size_t i = 0; i < trace->checkpoint_count; i++)
        bytes += sizeof(Checkpoint) + trace->checkpoints[i]->size;
    return bytes;
}
