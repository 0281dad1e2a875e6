#include "sim/census/table.h"

#include <inttypes.h>
#include <math.h>

#include "sim/base/memory.h"
#include "sim/base/remedy.h"
#include "sim/rules/game_options.h"

/* Few positions can still be too much work, if each has very many piles. */
#define MOST_PILES_IN_ALL 4e9
#define MOST_BYTES 2e9

enum { PILES_A_TASK = 1 << 18 };

static uint64_t count_of(const Rule *rule, const Params *params) {
    mpz_t exact;
    mpz_init(exact);
    rule->space->count(params, exact);
    uint64_t count = (uint64_t)mpz_get_d(exact);
    mpz_clear(exact);
    return count;
}

/* "89,134", or when there are very many "about 2.4 × 10³¹". */
static Phrase table_size(const Rule *rule, const Params *params) {
    double magnitude = rule->space->magnitude(params);
    if (magnitude < 6)
        return phrase_count(count_of(rule, params));
    double exponent = floor(magnitude - log10(0.995));
    int64_t tenths = llround(10 * pow(10, magnitude - exponent));
    return phrase("about %" PRId64 ".%" PRId64 " × 10%s", tenths / 10, tenths % 10,
                  phrase_superscript((uint64_t)exponent).text);
}

static bool are_few(const Rule *rule, const Params *params, TableLimit limit) {
    if (params->cards > rule->most_cards)
        return false;
    if (limit.most_cards)
        return params->cards <= limit.most_cards;
    double excess = rule->space->magnitude(params) - log10((double)limit.most_positions);
    return fabs(excess) < 0.3 ? count_of(rule, params) <= limit.most_positions : excess < 0;
}

/* Whether the piles of all positions are within MOST_PILES_IN_ALL. If a simple bound does not show
 * it, one random position is taken as typical. */
static bool are_short(const Rule *rule, const Params *params) {
    double most = MOST_PILES_IN_ALL / pow(10, rule->space->magnitude(params));
    if ((double)(2 * params->cards + params->size) <= most)
        return true;
    Position position = {0};
    Random random = random_start(0, 0);
    bool short_enough = rule->space->sample(params, &random, NULL, &position, &(Error){0}) &&
                        (double)position.count <= most;
    position_clear(&position);
    return short_enough;
}

static bool is_within(const Rule *rule, const Params *params, TableLimit limit) {
    return are_few(rule, params, limit) && (limit.most_cards || are_short(rule, params));
}

static uint64_t most_cards_within(const Rule *rule, const Params *params, TableLimit limit) {
    Params fewer = *params;
    uint64_t within = 0, past = params->cards;
    while (past - within > 1) {
        fewer.cards = within + (past - within) / 2;
        *(is_within(rule, &fewer, limit) ? &within : &past) = fewer.cards;
    }
    return within;
}

bool table_fits(const Rule *rule, const Params *params, TableLimit limit, Error *error) {
    if (is_within(rule, params, limit))
        return true;
    uint64_t cards = most_cards_within(rule, params, limit);
    Phrase most = phrase_of(cards, "card");
    Params more = *params;
    more.cards = cards + 1;
    Phrase reach = most;
    if (are_few(rule, &more, limit))
        reach = phrase("4 × 10⁹ piles in all, which here is %s", most.text);
    else if (!limit.most_cards && cards < rule->most_cards)
        reach = phrase("%s positions, which here is %s", phrase_count(limit.most_positions).text,
                       most.text);
    error_set(error, STATUS_PAST_LIMIT, "there are %s positions of %s; %s goes up to %s",
              table_size(rule, params).text, phrase_of(params->cards, "card").text, limit.work,
              reach.text);
    if (cards > 0) {
        error_offer(error, phrase("Use %s", most.text).text, &OPTION_CARDS, "%" PRIu64, cards);
        error_offer_also_unset(error, &OPTION_START);
    }
    return error_blame(error, &OPTION_CARDS);
}

typedef struct {
    Table *table;
    const Rule *rule;
    const Params *params;
    const Progress *progress;
    uint64_t expected;
    uint64_t piles, piles_reported; /* listed so far */
    bool full;
    uint32_t task_size;
    atomic_bool cancelled;
    _Atomic uint32_t first_failure; /* the least position whose move failed, or NOT_LISTED */
} Work;

static bool list_position(void *context, const Position *position) {
    Work *work = context;
    PositionList *list = &work->table->positions;
    if (list->count > 0 && list->ends[list->count - 1] > MOST_BYTES) {
        work->full = true;
        return false;
    }
    position_list_add(list, position);
    work->piles += position->count + 1;
    if (work->piles - work->piles_reported < PILES_A_TASK)
        return true;
    work->piles_reported = work->piles;
    return progress_report(work->progress, "Listing positions",
                           (double)list->count / (double)work->expected);
}

static bool step_position(const Work *work, RuleState *state, uint32_t index, Position *position,
                          Position *next, Error *error) {
    Table *table = work->table;
    position_list_get(&table->positions, index, position);
    Turn turn = {work->params, .state = rule_state(state, work->rule)};
    if (!work->rule->step(&turn, position, next, error))
        return false;
    table->successors[index] = position_list_find(&table->positions, next);
    return table->successors[index] != NOT_LISTED ||
           error_set(error, STATUS_FAILED, "a move of %s leads out of the positions that it lists",
                     work->rule->name);
}

static bool goes_on(Work *work, uint32_t index) {
    double fraction = (double)index / work->table->positions.count;
    if (!work->cancelled && !progress_report(work->progress, "Playing every position", fraction))
        work->cancelled = true;
    return !work->cancelled;
}

/* Returns the first position whose move fails, or `end`; or any position, if cancelled. */
static uint32_t step_range(Work *work, uint32_t index, uint32_t end, Error *error) {
    Position position = {0}, next = {0};
    RuleState state = {0};
    while (index < end && (!rule_state_report_is_due(&state) || goes_on(work, index)) &&
           step_position(work, &state, index, &position, &next, error))
        index++;
    rule_state_clear(&state);
    position_clear(&position);
    position_clear(&next);
    return index;
}

static void step_task(void *context, size_t task) {
    Work *work = context;
    uint32_t count = work->table->positions.count, first = (uint32_t)task * work->task_size;
    if (first > work->first_failure || !goes_on(work, first))
        return;
    uint32_t end = MIN(first + work->task_size, count);
    uint32_t failure = step_range(work, first, end, &(Error){0});
    for (uint32_t least = work->first_failure; failure < MIN(end, least);)
        atomic_compare_exchange_weak(&work->first_failure, &least, failure);
}

static bool fill(Work *work, Error *error) {
    PositionList *list = &work->table->positions;
    bool listed = work->rule->space->enumerate(work->params, list_position, work);
    if (work->full) {
        error_set(error, STATUS_PAST_LIMIT, "a table of these %s positions would pass 2 GB",
                  phrase_count(work->expected).text);
        return error_blame(error, &OPTION_CARDS);
    }
    if (!listed || !position_list_index(list, work->progress))
        return error_cancelled(error);
    if (work->rule->kind != RULE_DETERMINISTIC || list->count == 0)
        return true;

    work->table->successors = memory_new(list->count, sizeof(uint32_t));
    work->task_size = (uint32_t)MAX((uint64_t)PILES_A_TASK * list->count / work->piles, 1);
    progress_parallel_for(work->progress, (list->count - 1) / work->task_size + 1, step_task, work);
    if (work->cancelled)
        return error_cancelled(error);
    /* The first failing move is repeated here, so that the error is the same however the threads
     * shared the work. */
    uint32_t failure = work->first_failure;
    if (failure != NOT_LISTED && step_range(work, failure, failure + 1, error) > failure)
        error_set(error, STATUS_PAST_LIMIT, "a move is at the very edge of its budget");
    return failure == NOT_LISTED;
}

bool table_init(Table *table, const Rule *rule, const Params *params, TableLimit limit,
                const Progress *progress, Error *error) {
    *table = (Table){0};
    if (!table_fits(rule, params, limit, error))
        return false;
    Work work = {table,
                 rule,
                 params,
                 progress,
                 .expected = count_of(rule, params),
                 .first_failure = NOT_LISTED};
    if (fill(&work, error))
        return true;
    table_clear(table);
    return false;
}

void table_clear(Table *table) {
    position_list_clear(&table->positions);
    free(table->successors);
    *table = (Table){0};
}

bool table_check_rule(const Rule *rule, const char *what, Error *error) {
    if (rule->kind == RULE_DETERMINISTIC)
        return true;
    error_set(error, STATUS_BAD_INPUT, "the rule “%s” has no %s, because %s picks the move",
              rule->label, what, rule->kind == RULE_RANDOM ? "chance" : "a player");
    error_offer(error, "Use the classic rule", &OPTION_RULE, "%s", OPTION_RULE.fallback);
    return error_blame(error, &OPTION_RULE);
}
