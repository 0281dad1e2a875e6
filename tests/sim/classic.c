#include "sim/classic/expiry_queue.h"
#include "sim/position/partitions.h"
#include "sim/position/triangle.h"
#include "tests/support/check.h"
#include "tests/support/sim_games.h"
#include "tests/support/sim_positions.h"
#include "tests/support/sim_rules.h"

enum { MOST_LISTED = 30 };

static void for_each_partition(uint32_t most_cards, void (*check)(const Position *, uint32_t)) {
    Position position = {0};
    for (uint32_t cards = 1; cards <= most_cards; cards++) {
        position_set(&position, &cards, 1);
        do
            check(&position, cards);
        while (partitions_next(&position));
    }
    position_clear(&position);
}

static Position after(const Position *position) {
    Position next = {0};
    classic_step(position, &next);
    return next;
}

/* The rule as it is told, one card at a time and with no use of the piles' order. */
static void check_step(const Position *position, uint32_t cards) {
    uint32_t piles_of[MOST_LISTED + 1] = {0}, hand = 0;
    for (size_t i = 0; i < position->count; i++, hand++)
        piles_of[position->piles[i] - 1]++;
    piles_of[hand]++;
    Position slow = {0}, fast = after(position);
    for (uint32_t size = cards; size > 0; size--)
        for (uint32_t i = 0; i < piles_of[size]; i++)
            position_push(&slow, size);
    assert_true(position_equal(&fast, &slow));
    position_clear(&slow);
    position_clear(&fast);
}

TEST(the_step_is_the_rule_on_every_partition_up_to_30_cards) {
    for_each_partition(MOST_LISTED, check_step);
}

static void check_orbit(const char *const *positions) {
    Trace *trace = trace_of(phrase("start=%s", positions[0]).text);
    TraceCursor cursor = {0};
    for (uint64_t move = 0; positions[move]; move++)
        assert_position(trace_seek(trace, move, &cursor), positions[move]);
    trace_cursor_clear(&cursor);
    shared_release(trace);
}

TEST(published_orbits_are_reproduced) {
    /* Grensjö, Bulgarian Solitaire in Three Dimensions (2012) */
    check_orbit((const char *[]){"7,4,2,2", "6,4,3,1,1", "5,5,3,2", "4,4,4,2,1", "5,3,3,3,1",
                                 "5,4,2,2,2", NULL});
    /* Hopkins, 30 Years of Bulgarian Solitaire (2012) */
    check_orbit((const char *[]){"6,4,3,1,1", "5,5,3,2", "4,4,4,2,1", "5,3,3,3,1", "5,4,2,2,2",
                                 "5,4,3,1,1,1", "6,4,3,2", "5,4,3,2,1", "5,4,3,2,1", NULL});
    /* Hopkins and Jones, Electronic Journal of Combinatorics 13 (2006) R80, figure 1 */
    check_orbit((const char *[]){"6,3,1,1", "5,4,2", NULL});
}

static void check_diagonals(const Position *position, uint32_t cards) {
    Move move = {0};
    bench_explain(&(Bench){&RULE_CLASSIC}, position, (Turn){0}, STYLE_DIAGRAM, &move);
    for (size_t phase = 1; phase <= move.phase_count; phase++) {
        const Slot *from = move_slots(&move, phase - 1), *to = move_slots(&move, phase);
        for (size_t card = 0; card < cards; card++)
            assert_true(to[card].pile + to[card].level <= from[card].pile + from[card].level);
    }
    move_clear(&move);
}

TEST(in_a_diagram_no_card_moves_to_a_higher_diagonal) {
    for_each_partition(22, check_diagonals);
}

static uint64_t slow_period(const Position *position, uint32_t cards) {
    Position now = after(position);
    uint64_t period = 1;
    for (; period <= cards && !position_equal(&now, position); period++) {
        Position next = after(&now);
        position_swap(&now, &next);
        position_clear(&next);
    }
    position_clear(&now);
    return period <= cards ? period : 0;
}

static void check_energy(const Position *position, uint32_t cards) {
    Position next = after(position);
    Standing now = diagonals_standing(position, cards), then = diagonals_standing(&next, cards);
    uint64_t energy = diagonals_energy(position), next_energy = diagonals_energy(&next);
    assert_int_equal(energy, position_energy(position));
    assert_true(next_energy <= energy && then.top <= now.top && then.full >= now.full);
    assert_int_equal(next_energy < energy, position->count + 1 < position->piles[0]);
    uint64_t period = slow_period(position, cards);
    assert_int_equal(diagonals_period(position), period);
    assert_int_equal(energy == triangle_least_energy(cards), period > 0);
    assert_int_equal(now.above == 0 && now.below == 0, period > 0);
    position_clear(&next);
}

TEST(energy_never_rises_and_is_least_exactly_on_a_cycle) {
    for_each_partition(24, check_energy);
}

typedef struct {
    const Position *position;
    size_t count;
} Parents;

static bool count_parent(void *context, const Position *parent) {
    Parents *parents = context;
    Position next = after(parent);
    assert_true(position_equal(&next, parents->position));
    position_clear(&next);
    parents->count++;
    return true;
}

/* OEIS A123975, and A188160: the greatest tail + period - 1. */
TEST(gardens_of_eden_and_longest_games_are_as_published) {
    static const size_t gardens[] = {0,  0,  1,  1,  2,  3,  5,  7,   10,
                                     14, 20, 27, 37, 49, 66, 86, 113, 147};
    static const uint64_t longest[] = {0,  1,  2,  4,  5,  6,  7,  8,  10,
                                       12, 12, 12, 13, 18, 20, 20, 17, 18};
    Error error = {0};
    for (uint32_t cards = 1; cards <= COUNT_OF(gardens); cards++) {
        Game *game = game_of(phrase("start=%u", cards).text);
        size_t found = 0, positions = 0, edges = 0, most = 0;
        do {
            Parents parents = {&game->start};
            RULE_CLASSIC.predecessors(&game->params, &game->start, count_parent, &parents);
            assert_int_equal(parents.count == 0, game->start.piles[0] + 1 < game->start.count);
            found += parents.count == 0, edges += parents.count, positions++;
            Trace *trace = trace_new(game, (TracePlan){0}, NULL, &error);
            most = MAX(most, (size_t)trace->moves - 1);
            shared_release(trace);
        } while (partitions_next(&game->start));
        assert_int_equal(edges, positions);
        assert_int_equal(found, gardens[cards - 1]);
        assert_int_equal(most, longest[cards - 1]);
        shared_release(game);
    }
}

/* Igusa 1985, Etienne 1991 */
TEST(the_worst_start_takes_k_times_k_less_one_moves) {
    for (uint64_t k = 3; k <= 60; k++) {
        Trace *trace = trace_of(phrase("start=worst cards=%d", (int)triangular(k)).text);
        assert_int_equal(trace->tail, k * (k - 1));
        assert_int_equal(trace->period, 1);
        shared_release(trace);
    }
}

TEST(the_worked_examples_fall_when_they_should) {
    Trace *trace = trace_of("start=15,15,15");
    const Reading *last = &trace->readings[trace->reading_count - 1];
    assert_int_equal(trace->tail, 54);
    assert_int_equal(trace->readings[0].energy, 405);
    assert_int_equal(last->energy, 285);
    assert_int_equal(last->falls, 10);
    shared_release(trace);

    trace = trace_of("start=5,5,5");
    TraceCursor cursor = {0};
    static const uint64_t falls[] = {0, 1, 6, 17, 0};
    for (size_t i = 1; i < COUNT_OF(falls); i++)
        assert_int_equal(trace_next_fall(trace, falls[i - 1], &cursor), falls[i]);
    trace_cursor_clear(&cursor);
    shared_release(trace);
}

/* Until the first fall every diagonal only turns, so the earliest meeting must be that fall. */
static void check_meeting(const Position *position, uint32_t cards) {
    Standing standing = diagonals_standing(position, cards);
    ExpiryQueue queue = {0};
    expiry_queue_load(&queue, position, 0);
    while (!queue.falls && !diagonals_period(position))
        expiry_queue_advance(&queue, 1);
    uint64_t first = 0;
    for (uint32_t diagonal = 1; diagonal <= standing.top; diagonal++) {
        Meeting meeting = diagonals_meeting(position, diagonal);
        if (meeting.moves == 0)
            continue;
        assert_false(diagonals_seat_is_taken(position, diagonal, meeting.hole));
        assert_true(diagonals_seat_is_taken(position, diagonal + 1, meeting.card));
        assert_int_equal((meeting.hole + meeting.moves) % diagonal, 0);
        assert_int_equal((meeting.card + meeting.moves) % (diagonal + 1), 1);
        first = first ? MIN(first, meeting.moves) : meeting.moves;
    }
    assert_int_equal(first, queue.latest_fall);
    expiry_queue_clear(&queue);
}

TEST(the_first_predicted_meeting_is_the_next_fall_in_play) {
    for_each_partition(24, check_meeting);
}

/* The pile made on move t counts the starting piles and the earlier new piles that still stand. */
TEST(pile_counts_follow_bojanovs_recurrence) {
    Trace *trace = trace_of("cards=200 seed=4");
    const Position *start = &trace->game->start;
    for (uint64_t t = 1; t <= trace->moves; t++) {
        uint32_t standing = 0;
        for (size_t i = 0; i < start->count; i++)
            standing += start->piles[i] >= t;
        for (uint64_t i = 1; i < t; i++)
            standing += trace->readings[i - 1].piles + i >= t;
        assert_int_equal(trace->readings[t - 1].piles, standing);
    }
    shared_release(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_step_is_the_rule_on_every_partition_up_to_30_cards),
        cmocka_unit_test(published_orbits_are_reproduced),
        cmocka_unit_test(in_a_diagram_no_card_moves_to_a_higher_diagonal),
        cmocka_unit_test(energy_never_rises_and_is_least_exactly_on_a_cycle),
        cmocka_unit_test(gardens_of_eden_and_longest_games_are_as_published),
        cmocka_unit_test(the_worst_start_takes_k_times_k_less_one_moves),
        cmocka_unit_test(the_worked_examples_fall_when_they_should),
        cmocka_unit_test(the_first_predicted_meeting_is_the_next_fall_in_play),
        cmocka_unit_test(pile_counts_follow_bojanovs_recurrence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
