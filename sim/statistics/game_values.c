#include "sim/statistics/game_values.h"

#include "sim/base/memory.h"

/* How much of a tail, and of a cycle, is taken move by move. Work is in about nanoseconds. */
enum { MOST_MOVES_IN_A_ROW = 100000, WORK_OF_A_MOVE = 16 };
static const double MOST_WORK_ON_TAIL = 5e8, MOST_WORK_ON_CYCLE = 1e10;

typedef struct {
    GameValues *values;
    size_t capacity;
    uint32_t matches;
    QueryRunner runner;
    TraceCursor cursor;
    uint64_t work, report_due; /* the first is outside the runner */
    uint64_t end;              /* the last move to take */
    const Progress *progress;
    Error *error;
} GameSampler;

static void destroy(void *object) {
    GameValues *values = object;
    shared_release(values->query);
    shared_release(values->trace);
    free(values->samples);
    mean_clear(&values->mean);
    free(values);
}

static uint64_t work_done(const GameSampler *sampler) {
    return sampler->work + query_runner_work(&sampler->runner);
}

static bool report(GameSampler *sampler, uint64_t move) {
    if (work_done(sampler) < sampler->report_due)
        return true;
    sampler->report_due = work_done(sampler) + SCRIPT_WORK_BETWEEN_REPORTS;
    /* Where a game is sampled the time goes on the readings, which crowd its beginning. */
    const Trace *trace = sampler->values->trace;
    double of_readings = (double)trace_reading_at(trace, move) / (double)trace->reading_count;
    double of_moves = (double)move / (double)(sampler->end + 1);
    return progress_report(sampler->progress, "Measuring each position",
                           (of_readings + of_moves) / 2) ||
           error_cancelled(sampler->error);
}

static bool take(GameSampler *sampler, uint64_t move) {
    GameValues *values = sampler->values;
    const Query *query = values->query;
    uint64_t moves = values->count ? move - values->samples[values->count - 1].move : 0;
    const Position *position = trace_seek(values->trace, move, &sampler->cursor);
    sampler->work +=
        moves * (WORK_OF_A_MOVE + trace_dear_move_work(values->trace)) + 2 * position->count;
    GameFacts facts = facts_in_trace(values->trace, move);
    MoveValue sample = {move, {.denominator = 1}, sampler->matches};
    if ((query_has_statistic(query) &&
         !query_value(query, &sampler->runner, position, facts, &sample.value, sampler->error)) ||
        (query_has_filter(query) &&
         !query_matches(query, &sampler->runner, position, facts, &sample.matches, sampler->error)))
        return error_prefix(sampler->error, "after move %s, ", phrase_count(move).text);
    sampler->matches += sample.matches;
    values->least = values->count ? MIN(values->least, sample.value.real) : sample.value.real;
    values->most = values->count ? MAX(values->most, sample.value.real) : sample.value.real;
    values->is_whole &= sample.value.denominator == 1;
    APPEND(values->samples, values->count, sampler->capacity) = sample;
    return report(sampler, move);
}

/* Goes on from `move` to `last` by the readings. */
static bool take_readings(GameSampler *sampler, uint64_t move, uint64_t last) {
    GameValues *values = sampler->values;
    const Trace *trace = values->trace;
    while (move <= last) {
        size_t index = trace_reading_at(trace, move);
        index += trace->readings[index].move < move;
        uint64_t next =
            index < trace->reading_count ? MIN(trace->readings[index].move, last) : last;
        if (next > move && move <= values->plan.last)
            values->first_skipped = MIN(values->first_skipped, move);
        if (!take(sampler, next))
            return false;
        move = next + 1;
    }
    return true;
}

static bool take_tail(GameSampler *sampler, uint64_t last) {
    uint64_t move = 0;
    while (move <= last &&
           (sampler->values->plan.every_move ||
            (move < MOST_MOVES_IN_A_ROW && (double)work_done(sampler) < MOST_WORK_ON_TAIL)))
        if (!take(sampler, move++))
            return false;
    return take_readings(sampler, move, last);
}

static bool find_mean(GameSampler *sampler) {
    GameValues *values = sampler->values;
    MeanSum sum;
    mean_sum_init(&sum, values->trace->period);
    bool going = true;
    for (size_t i = values->count - (size_t)values->trace->period; going && i < values->count;
         i++) {
        sampler->work += mean_sum_add(&sum, values->samples[i].value);
        going = report(sampler, sampler->end);
    }
    if (going)
        values->mean = mean_sum_finish(&sum);
    mean_sum_clear(&sum);
    return values->has_mean = going;
}

/* Gives up taking every move as soon as the whole cycle looks like costing too much. */
static bool take_cycle(GameSampler *sampler) {
    const GameValues *values = sampler->values;
    uint64_t move = values->trace->tail, period = values->trace->period;
    bool is_affordable = period <= MOST_MOVES_IN_A_ROW;
    /* Reaching the cycle is no part of that cost. */
    if (!take(sampler, move++))
        return false;
    for (uint64_t before = work_done(sampler), taken = 1; move <= sampler->end; taken++) {
        if (!is_affordable && !(values->plan.every_move && move <= values->plan.last))
            return take_readings(sampler, move, sampler->end);
        if (!take(sampler, move++))
            return false;
        is_affordable &= (double)(work_done(sampler) - before) / (double)taken * (double)period <=
                         MOST_WORK_ON_CYCLE;
    }
    return !query_has_statistic(values->query) || find_mean(sampler);
}

GameValues *game_values_new(const Query *query, const Trace *trace, GameValuesPlan plan,
                            const Progress *progress, Error *error) {
    GameValues *values = memory_new(1, sizeof *values);
    *values = (GameValues){.query = shared_hold(query),
                           .trace = shared_hold(trace),
                           .plan = plan,
                           .first_skipped = UINT64_MAX,
                           .is_whole = true};
    shared_init(&values->shared, destroy);
    bool cycles = trace->end == TRACE_CYCLE;
    GameSampler sampler = {values, .end = cycles ? trace->moves - 1 : MIN(plan.last, trace->moves),
                           .progress = progress, .error = error};
    bool done = cycles
                    ? (trace->tail == 0 || take_tail(&sampler, MIN(plan.last, trace->tail - 1))) &&
                          take_cycle(&sampler)
                    : take_tail(&sampler, sampler.end);
    query_runner_clear(&sampler.runner);
    trace_cursor_clear(&sampler.cursor);
    if (done)
        return values;
    shared_release(values);
    return NULL;
}

const MoveValue *game_values_until(const GameValues *values, uint64_t move) {
    size_t low = 0, high = values->count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(values->samples[middle].move <= move ? &low : &high) = middle;
    }
    return &values->samples[low];
}

const MoveValue *game_values_at(const GameValues *values, uint64_t move) {
    return game_values_until(values, trace_fold(values->trace, move));
}

MatchTally game_values_tally(const GameValues *values, uint64_t move) {
    const MoveValue *sample = game_values_until(values, move);
    return (MatchTally){(uint64_t)sample->matches_before + sample->matches,
                        (uint64_t)(sample - values->samples) + 1};
}

size_t game_values_bytes(const GameValues *values) {
    return values ? query_bytes(values->query) + values->count * sizeof *values->samples : 0;
}
