#include "sim/rules/contest.h"

#include "sim/base/memory.h"

const Option OPTION_OPPONENT = {
    .name = "opponent",
    .label = "Second player",
    .help = "Who answers a layer clicked in the window.",
    .kind = VALUE_CHOICE,
    .effect = EFFECT_REDRAW,
    .fallback = "computer",
    .choices = (const Choice[]){{"computer", "Computer"}, {"person", "Person"}, {0}},
};

/* A step of the search costs 1, and working out a new position costs COST_OF_POSITION plus 1 for
 * each pile. */
enum { BUDGET = 3000000, COST_OF_POSITION = 30 };
enum { DEEPEST_SEARCH = 512, BUCKETS = 1 << 15 };

typedef struct {
    Position position;
    uint32_t next_in_bucket; /* plus 1, as in the buckets */
    uint32_t first_edge, edge_count;
    bool seen; /* in the game, or on the line being searched */
} Vertex;

typedef struct {
    uint32_t to, choice;
} ContestEdge;

struct Contest {
    const MoveSet *move_set;
    Vertex *vertices;
    ContestEdge *edges;
    size_t vertex_count, vertex_capacity, edge_count, edge_capacity, size;
    uint32_t buckets[BUCKETS];
    Position spare;
    uint32_t at;
    bool over;
    int64_t budget;
};

static uint32_t vertex_of(Contest *contest, const Position *position) {
    uint32_t *bucket = &contest->buckets[position_hash(position) % BUCKETS];
    for (uint32_t link = *bucket; link; link = contest->vertices[link - 1].next_in_bucket)
        if (position_equal(&contest->vertices[link - 1].position, position))
            return link - 1;
    Vertex vertex = {.next_in_bucket = *bucket};
    position_copy(&vertex.position, position);
    APPEND(contest->vertices, contest->vertex_count, contest->vertex_capacity) = vertex;
    contest->size += position->count;
    *bucket = (uint32_t)contest->vertex_count;
    return *bucket - 1;
}

static uint32_t follow(Contest *contest, uint32_t from, uint32_t choice) {
    contest->move_set->play(&contest->vertices[from].position, choice, &contest->spare);
    contest->budget -= COST_OF_POSITION + (int64_t)contest->spare.count;
    return vertex_of(contest, &contest->spare);
}

static void arrive(Contest *contest, uint32_t vertex) {
    contest->at = vertex;
    contest->over = contest->vertices[vertex].seen;
    contest->vertices[vertex].seen = true;
}

Contest *contest_new(const MoveSet *move_set, const Position *start, const uint32_t *choices,
                     size_t count) {
    Contest *contest = memory_new(1, sizeof *contest);
    contest->move_set = move_set;
    arrive(contest, vertex_of(contest, start));
    for (size_t move = 0; move < count; move++)
        contest_play(contest, choices[move]);
    return contest;
}

void contest_free(Contest *contest) {
    for (size_t i = 0; i < contest->vertex_count; i++)
        position_clear(&contest->vertices[i].position);
    position_clear(&contest->spare);
    free(contest->vertices);
    free(contest->edges);
    free(contest);
}

void contest_play(Contest *contest, uint32_t choice) {
    arrive(contest, follow(contest, contest->at, choice));
}

const Position *contest_position(const Contest *contest) {
    return &contest->vertices[contest->at].position;
}

bool contest_is_over(const Contest *contest) {
    return contest->over;
}

size_t contest_size(const Contest *contest) {
    return contest->size;
}

/* Layers that cross the same piles lead to the same position, so only the top layer of each
 * distinct pile height is tried. */
static void expand(Contest *contest, uint32_t vertex) {
    if (contest->vertices[vertex].edge_count > 0)
        return;
    Position piles = contest->vertices[vertex].position;
    uint32_t first = (uint32_t)contest->edge_count;
    for (size_t i = 0; i < piles.count && (i == 0 || contest->budget > -BUDGET); i++) {
        if (i > 0 && piles.piles[i] == piles.piles[i - 1])
            continue;
        ContestEdge edge = {follow(contest, vertex, piles.piles[i] - 1), piles.piles[i] - 1};
        APPEND(contest->edges, contest->edge_count, contest->edge_capacity) = edge;
    }
    contest->vertices[vertex].first_edge = first;
    contest->vertices[vertex].edge_count = (uint32_t)contest->edge_count - first;
}

static Verdict search(Contest *contest, uint32_t vertex, int depth);

/* For the player who makes the move. */
static Verdict try_move(Contest *contest, uint32_t to, int depth) {
    if (contest->vertices[to].seen)
        return VERDICT_LOSES;
    if (depth == 0 || --contest->budget < 0)
        return VERDICT_UNKNOWN;
    contest->vertices[to].seen = true;
    Verdict reply = search(contest, to, depth - 1);
    contest->vertices[to].seen = false;
    if (reply == VERDICT_UNKNOWN)
        return reply;
    return reply == VERDICT_WINS ? VERDICT_LOSES : VERDICT_WINS;
}

/* A move that wins is brought to the front, to be tried first when the position comes again. */
static Verdict search(Contest *contest, uint32_t vertex, int depth) {
    expand(contest, vertex);
    Vertex from = contest->vertices[vertex];
    Verdict verdict = contest->budget < 0 ? VERDICT_UNKNOWN : VERDICT_LOSES;
    for (uint32_t i = from.first_edge; i < from.first_edge + from.edge_count; i++) {
        ContestEdge edge = contest->edges[i];
        Verdict result = try_move(contest, edge.to, depth);
        if (result == VERDICT_WINS) {
            contest->edges[i] = contest->edges[from.first_edge];
            contest->edges[from.first_edge] = edge;
            return result;
        }
        if (result == VERDICT_UNKNOWN)
            verdict = result;
    }
    return verdict;
}

static Advice advise_to_depth(Contest *contest, int depth) {
    Vertex from = contest->vertices[contest->at];
    Advice advice = {contest->budget < 0 ? VERDICT_UNKNOWN : VERDICT_LOSES};
    int64_t hardest = -1;
    for (uint32_t i = from.first_edge; i < from.first_edge + from.edge_count; i++) {
        ContestEdge edge = contest->edges[i];
        int64_t before = contest->budget;
        Verdict result = try_move(contest, edge.to, depth);
        if (result == VERDICT_WINS)
            return (Advice){result, edge.choice};
        int64_t effort = result == VERDICT_UNKNOWN ? INT64_MAX : before - contest->budget;
        if (effort > hardest) {
            hardest = effort;
            advice.choice = edge.choice;
        }
        if (result == VERDICT_UNKNOWN)
            advice.verdict = result;
    }
    return advice;
}

Advice contest_advise(Contest *contest) {
    if (contest->over)
        return (Advice){VERDICT_WINS};
    contest->budget = BUDGET;
    expand(contest, contest->at);
    Advice advice = advise_to_depth(contest, 0);
    for (int depth = 2;
         advice.verdict == VERDICT_UNKNOWN && contest->budget > 0 && depth <= DEEPEST_SEARCH;
         depth *= 4) {
        Advice deeper = advise_to_depth(contest, depth);
        if (deeper.verdict != VERDICT_UNKNOWN || contest->budget > 0)
            advice = deeper;
    }
    return advice;
}
