#include "sim/estimates/depth_sample.h"

#include <math.h>

#include "sim/base/memory.h"
#include "sim/dynamics/trace.h"
#include "sim/position/triangle.h"

/* A move of an engine is one unit of work, however many piles there are. Without an engine a move's
 * cost is per pile. The cost of drawing a start is per card. */
static const double USUAL_WORK = 8e8, WORK_OF_A_PILE = 4, WORK_OF_A_CARD = 2;

enum { LEAST_SAMPLE = 3, MOST_BYTES = 1 << 29 };

/* Far from the random streams that the moves and the start use. */
static const uint64_t FIRST_STREAM = UINT64_C(1) << 63;

typedef struct {
    const Progress *outer;
    double fraction;
} SampleProgress;

/* Each game reports as a part of the whole sample. */
static bool report_sample(void *context, const char *activity, double fraction) {
    (void)activity, (void)fraction;
    const SampleProgress *reporter = context;
    return progress_report(reporter->outer, "Playing random starts", reporter->fraction);
}

static void destroy(void *object) {
    DepthSample *sample = object;
    position_list_clear(&sample->starts);
    free(sample->depths);
    free(sample->gardens);
    free(sample);
}

static void forget_start(void *object) {
    position_clear(&((Game *)object)->start);
}

static bool stop_at_first(void *context, const Position *position) {
    (void)context, (void)position;
    return false;
}

/* The game reaches its cycle on the last move that lowers the energy, so no Trace is needed. */
static bool depth_by_energy(const Game *game, const Progress *progress, uint64_t *depth,
                            double *work, Error *error) {
    uint64_t cards = game->params.cards, stride = 32 * (uint64_t)triangle_of(cards).seats;
    const Rule *rule = game->rule;
    RuleState kept = {0};
    void *state = rule_state(&kept, rule);
    Position position = {0};
    rule->engine->load(state, &game->start, 0);
    bool going = true;
    *depth = 0;
    do {
        EngineRun run = rule->engine->advance(state, stride);
        rule->engine->read(state, &position);
        *depth = MAX(*depth, run.latest_fall);
        *work += (double)stride;
        going = progress_report(progress, "", 0);
    } while (going && rule->energy->of(&position) > rule->energy->least(cards));
    position_clear(&position);
    rule_state_clear(&kept);
    return going || error_cancelled(error);
}

static bool depth_by_tracing(const Game *game, const Progress *progress, uint64_t *depth,
                             double *work, Error *error) {
    const Trace *trace = trace_new(game, (TracePlan){0}, progress, error);
    if (!trace)
        return false;
    *depth = trace->tail;
    *work += WORK_OF_A_PILE * (double)trace->moves * (double)trace->most_piles;
    bool closed = trace->end == TRACE_CYCLE ||
                  error_set(error, STATUS_PAST_LIMIT,
                            "a random start did not repeat in %s moves, so its depth is not "
                            "known; use fewer cards",
                            phrase_count(trace->moves).text);
    shared_release(trace);
    return closed;
}

static bool play_one(DepthSample *sample, const Game *model, const Progress *progress, double *work,
                     Error *error) {
    const Rule *rule = model->rule;
    uint32_t index = sample->starts.count;
    Game game = {.rule = rule, .params = model->params, .seed = model->seed};
    shared_init(&game.shared, forget_start);
    Random random = random_start(game.seed, FIRST_STREAM + index);
    *work += WORK_OF_A_CARD * (double)game.params.cards;
    bool played = (progress_report(progress, "", 0) || error_cancelled(error)) &&
                  rule->space->sample(&game.params, &random, progress, &game.start, error) &&
                  (rule->engine ? depth_by_energy : depth_by_tracing)(
                      &game, progress, &sample->depths[index], work, error);
    if (played)
        position_list_add(&sample->starts, &game.start);
    if (played && sample->gardens)
        sample->gardens[index] = rule->predecessors(&game.params, &game.start, stop_at_first, NULL);
    shared_release(&game);
    return played;
}

DepthSample *depth_sample_new(const Game *game, uint32_t size, const Progress *progress,
                              Error *error) {
    uint32_t most = size ? size : USUAL_SAMPLE;
    DepthSample *sample = memory_new(1, sizeof *sample);
    shared_init(&sample->shared, destroy);
    sample->depths = memory_new(most, sizeof *sample->depths);
    sample->gardens = game->rule->predecessors ? memory_new(most, sizeof(bool)) : NULL;
    SampleProgress reporter = {progress};
    double work = 0;
    for (uint32_t drawn = 0; drawn < most && sample->starts.byte_capacity < MOST_BYTES; drawn++) {
        reporter.fraction = (double)drawn / most;
        if (!size)
            reporter.fraction =
                fmax(reporter.fraction, fmin(work / USUAL_WORK, (double)drawn / LEAST_SAMPLE));
        if (reporter.fraction >= 1)
            break;
        if (!play_one(sample, game, &(Progress){report_sample, &reporter}, &work, error)) {
            shared_release(sample);
            return NULL;
        }
    }
    return sample;
}
