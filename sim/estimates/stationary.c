#include "sim/estimates/stationary.h"

#include <math.h>
#include <string.h>

#include "sim/base/memory.h"
#include "sim/estimates/scaled_real.h"

enum { MOVES_BETWEEN_REPORTS = 1 << 13 };

const TableLimit STATIONARY_LIMIT = {"the stationary distribution", 700};

typedef struct {
    const PositionList *positions;
    const Progress *progress;
    size_t size;
    ScaledReal *matrix; /* row by row; a probability may be far too small for a double */
    ScaledReal *row;    /* the one being filled */
    uint64_t outcomes;
} Chain;

static void destroy(void *object) {
    Stationary *stationary = object;
    table_clear(&stationary->table);
    free(stationary->probabilities);
    free(stationary->visits);
    free(stationary->likeliest);
    free(stationary);
}

static bool add_outcome(void *context, const Position *next, const mpq_t probability) {
    Chain *chain = context;
    ScaledReal *entry = &chain->row[position_list_find(chain->positions, next)];
    *entry = scaled_real_add(*entry, scaled_real_of_chance(probability));
    double done = (double)(chain->row - chain->matrix) / (double)(chain->size * chain->size);
    return chain->outcomes++ % MOVES_BETWEEN_REPORTS != 0 ||
           progress_report(chain->progress, "Weighing every move", done);
}

static bool fill_matrix(Chain *chain, const Game *game) {
    Position position = {0};
    bool going = true;
    for (uint32_t from = 0; going && from < chain->size; from++) {
        position_list_get(chain->positions, from, &position);
        chain->row = chain->matrix + from * chain->size;
        going = game->rule->outcomes(&game->params, &position, add_outcome, chain);
    }
    position_clear(&position);
    return going;
}

/* Sets `end` to the position that the game ends in. */
static bool observe(Stationary *stationary, const Game *game, const Progress *progress,
                    uint32_t *end, Error *error) {
    Position position = {0}, next = {0};
    RuleState state = {0};
    position_copy(&position, &game->start);
    bool going = true;
    for (uint64_t move = 0; going && move < stationary->moves; move++) {
        going = game_step(game, &state, &position, move, &next, error);
        if (!going)
            break;
        position_swap(&position, &next);
        *end = position_list_find(&stationary->table.positions, &position);
        stationary->visits[*end]++;
        if (move % MOVES_BETWEEN_REPORTS == 0)
            going =
                progress_report(progress, "Playing", (double)move / (double)stationary->moves) ||
                error_cancelled(error);
    }
    rule_state_clear(&state);
    position_clear(&position);
    position_clear(&next);
    return going;
}

/* Marks the positions that can be reached from `from`, or going backward those that reach it. */
static void mark_reach(const Chain *chain, size_t from, bool backward, bool *marks) {
    marks[from] = true;
    for (size_t to = 0; to < chain->size; to++) {
        size_t entry = backward ? to * chain->size + from : from * chain->size + to;
        if (!marks[to] && chain->matrix[entry].digits > 0)
            mark_reach(chain, to, backward, marks);
    }
}

/* Lists a closed class that can be reached from `start`: positions that all reach each other, and
 * no others. Returns how many. */
static size_t find_closed_class(const Chain *chain, size_t start, uint32_t *members) {
    bool *ahead = memory_new(2 * chain->size, sizeof(bool)), *behind = ahead + chain->size;
    while (start < chain->size) {
        memset(ahead, 0, 2 * chain->size * sizeof(bool));
        mark_reach(chain, start, false, ahead);
        mark_reach(chain, start, true, behind);
        for (start = 0; start < chain->size && (!ahead[start] || behind[start]);)
            start++;
    }
    size_t count = 0;
    for (uint32_t i = 0; i < chain->size; i++)
        if (ahead[i])
            members[count++] = i;
    free(ahead);
    return count;
}

static void add_product(ScaledReal *sum, ScaledReal a, ScaledReal b) {
    *sum = scaled_real_add(*sum, scaled_real_multiply(a, b));
}

/* Takes positions out of the chain one by one (Grassmann, Taksar and Heyman). It never subtracts,
 * so even the smallest probabilities keep their digits. */
static bool eliminate(Chain *chain, const uint32_t *members, size_t count) {
    for (size_t last = count - 1; last > 0; last--) {
        if (!progress_report(chain->progress, "Solving the chain",
                             1 - (double)last / (double)count))
            return false;
        const ScaledReal *leaving = chain->matrix + members[last] * chain->size;
        ScaledReal escape = {0};
        for (size_t j = 0; j < last; j++)
            escape = scaled_real_add(escape, leaving[members[j]]);
        for (size_t i = 0; i < last; i++) {
            ScaledReal *row = chain->matrix + members[i] * chain->size;
            ScaledReal weight = row[members[last]] = scaled_real_divide(row[members[last]], escape);
            for (size_t j = 0; weight.digits > 0 && j < last; j++)
                add_product(&row[members[j]], weight, leaving[members[j]]);
        }
    }
    return true;
}

static bool solve(Chain *chain, size_t start, double *probabilities) {
    uint32_t *members = memory_new(chain->size, sizeof *members);
    size_t count = find_closed_class(chain, start, members);
    bool going = eliminate(chain, members, count);
    ScaledReal *weights = memory_new(count, sizeof *weights), total = weights[0] = (ScaledReal){1};
    for (size_t j = 1; going && j < count; j++) {
        for (size_t i = 0; i < j; i++)
            add_product(&weights[j], weights[i],
                        chain->matrix[members[i] * chain->size + members[j]]);
        total = scaled_real_add(total, weights[j]);
    }
    for (size_t j = 0; j < count; j++)
        probabilities[members[j]] = scaled_real_value(scaled_real_divide(weights[j], total));
    free(weights);
    free(members);
    return going;
}

static void rank(Stationary *stationary) {
    const double *probabilities = stationary->probabilities;
    uint32_t *order = stationary->likeliest;
    for (uint32_t i = 0; i < stationary->table.positions.count; i++) {
        uint32_t place = i;
        for (; place > 0 && probabilities[order[place - 1]] < probabilities[i]; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
}

Stationary *stationary_new(const Game *game, uint64_t moves, const Progress *progress,
                           Error *error) {
    Table table;
    if (!table_init(&table, game->rule, &game->params, STATIONARY_LIMIT, progress, error))
        return NULL;
    size_t size = table.positions.count;
    Stationary *stationary = memory_new(1, sizeof *stationary);
    shared_init(&stationary->shared, destroy);
    stationary->table = table;
    stationary->moves = moves;
    stationary->probabilities = memory_new(size, sizeof(double));
    stationary->visits = memory_new(size, sizeof(uint64_t));
    stationary->likeliest = memory_new(size, sizeof(uint32_t));

    Chain chain = {&table.positions, progress, size, memory_new(size * size, sizeof *chain.matrix)};
    uint32_t end = position_list_find(&table.positions, &game->start);
    bool done = (fill_matrix(&chain, game) || error_cancelled(error)) &&
                observe(stationary, game, progress, &end, error) &&
                (solve(&chain, end, stationary->probabilities) || error_cancelled(error));
    free(chain.matrix);
    if (!done) {
        shared_release(stationary);
        return NULL;
    }
    rank(stationary);
    return stationary;
}

double stationary_distance(const Stationary *stationary) {
    double sum = 0;
    for (uint32_t i = 0; i < stationary->table.positions.count; i++)
        sum += fabs((double)stationary->visits[i] / (double)stationary->moves -
                    stationary->probabilities[i]);
    return sum / 2;
}
