#include "sim/base/memory.h"
#include "sim/classic/expiry_queue.h"
#include "sim/dynamics/lineage.h"
#include "sim/position/triangle.h"
#include "tests/support/check.h"
#include "tests/support/sim_games.h"
#include "tests/support/sim_positions.h"

static void step(const Game *game, Position *position, uint64_t move) {
    Position next = {0};
    step_game(game, position, move, &next);
    position_swap(position, &next);
    position_clear(&next);
}

/* The ring against the plain step: the position, and the falls counted from the energy itself. */
static void compare_ring(const char *options, uint64_t moves, uint64_t stride) {
    Game *game = game_of(options);
    Position plain = {0}, fast = {0};
    ExpiryQueue queue = {0};
    position_copy(&plain, &game->start);
    expiry_queue_load(&queue, &plain, 0);
    uint64_t falls = 0, latest_fall = 0;
    for (uint64_t move = 1; move <= moves; move++) {
        uint64_t energy = position_energy(&plain);
        step(game, &plain, 0);
        if (position_energy(&plain) < energy)
            falls++, latest_fall = move;
        if (move % stride)
            continue;
        expiry_queue_advance(&queue, stride);
        expiry_queue_read(&queue, &fast);
        assert_true(position_equal(&fast, &plain));
        assert_int_equal(queue.falls, falls);
        assert_int_equal(queue.latest_fall, latest_fall);
    }
    expiry_queue_clear(&queue);
    position_clear(&plain);
    position_clear(&fast);
    shared_release(game);
}

TEST(the_ring_plays_as_the_plain_step_does) {
    for (int seed = 1; seed <= 40; seed++) {
        compare_ring(phrase("cards=%d seed=%d", seed * seed, seed).text, 3000, 1);
        compare_ring(phrase("cards=%d seed=%d start=deal", 37 * seed, seed).text, 3000, seed * 7);
    }
    compare_ring("start=5000,4999,700,129,128,127,3", 6000, 1);
    compare_ring("start=5000,4999,700,129,128,127,3", 6000, 1000);
    compare_ring("start=9^3000,1^500", 4000, 1);
    compare_ring("start=9^3000,1^500", 4000, 333);
}

/* Every position up to the first repeat, found by comparing each with all before it. */
typedef struct {
    Position *positions;
    size_t count, capacity, tail;
} Orbit;

static Orbit orbit_of(const Game *game, size_t most) {
    Orbit orbit = {0};
    Position position = {0};
    position_copy(&position, &game->start);
    for (bool repeated = false; !repeated && orbit.count <= most;) {
        for (size_t i = 0; game->rule->kind == RULE_DETERMINISTIC && i < orbit.count; i++)
            if (position_equal(&orbit.positions[i], &position))
                repeated = true, orbit.tail = i;
        APPEND(orbit.positions, orbit.count, orbit.capacity) = (Position){0};
        position_copy(&orbit.positions[orbit.count - 1], &position);
        if (orbit.count <= most)
            step(game, &position, orbit.count - 1);
    }
    position_clear(&position);
    return orbit;
}

static void orbit_clear(Orbit *orbit) {
    for (size_t i = 0; i < orbit->count; i++)
        position_clear(&orbit->positions[i]);
    free(orbit->positions);
}

static void compare_trace(const char *options, TraceCursor *cursor) {
    Trace *trace = trace_of(options);
    Orbit orbit =
        orbit_of(trace->game, trace->end == TRACE_CYCLE ? SIZE_MAX : (size_t)trace->moves);
    assert_int_equal(trace->moves, orbit.count - 1);
    assert_int_equal(trace->tail, orbit.tail);
    size_t most_piles = 0, tallest = 0;
    Random random = random_start(1, 0);
    for (size_t i = 0; i < orbit.count; i++) {
        most_piles = MAX(most_piles, orbit.positions[i].count);
        tallest = MAX(tallest, position_tallest(&orbit.positions[i]));
        uint64_t move = random_below(&random, orbit.count);
        uint64_t turns = move >= orbit.tail ? random_below(&random, 1000) * trace->period : 0;
        assert_true(
            position_equal(trace_seek(trace, move + turns, cursor), &orbit.positions[move]));
    }
    assert_int_equal(trace->most_piles, most_piles);
    assert_int_equal(trace->tallest, tallest);
    orbit_clear(&orbit);
    shared_release(trace);
}

TEST(every_rule_is_traced_as_a_search_of_the_whole_orbit_finds) {
    TraceCursor cursor = {0};
    for (size_t i = 0; rule_at(i); i++)
        for (int cards = 1; cards <= 14; cards++)
            compare_trace(phrase("rule=%s cards=%d seed=%d", rule_at(i)->name, cards, cards).text,
                          &cursor);
    for (int cards = 15; cards < 400; cards += 7)
        compare_trace(phrase("cards=%d", cards).text, &cursor);
    trace_cursor_clear(&cursor);
}

TEST(a_long_game_arrives_exactly_when_brandt_says) {
    TraceCursor cursor = {0};
    for (int seed = 1; seed <= 6; seed++) {
        Trace *trace = trace_of(phrase("cards=%d seed=%d", 3000000 + seed, seed).text);
        uint64_t cards = trace->game->params.cards;
        const Position *position = trace_seek(trace, trace->tail - 1, &cursor);
        assert_int_equal(diagonals_period(position), 0);
        assert_true(position_energy(position) > triangle_least_energy(cards));
        position = trace_seek(trace, trace->tail, &cursor);
        assert_int_equal(diagonals_period(position), trace->period);
        assert_int_equal(position_energy(position), triangle_least_energy(cards));
        shared_release(trace);
    }
    trace_cursor_clear(&cursor);
}

static void keep_piece(void *context, const Trace *piece) {
    const Trace **first = context;
    if (!*first)
        *first = shared_hold(piece);
}

/* Igusa 1985, Etienne 1991: k(k - 1) moves. */
TEST(long_runs_of_equal_piles_are_handled_whole) {
    Game *game = game_of("start=3000^3,70^255,9^256,5^257,3^1000,2,1^513");
    Position plain = {0}, fast = {0};
    position_copy(&plain, &game->start);
    position_copy(&fast, &game->start);
    ExpiryQueue queue = {0};
    for (uint64_t move = 0; move < 80; move++) {
        assert_int_equal(diagonals_energy(&plain), position_energy(&plain));
        step(game, &plain, move);
        expiry_queue_load(&queue, &fast, move);
        expiry_queue_advance(&queue, 1);
        expiry_queue_read(&queue, &fast);
        assert_true(position_equal(&fast, &plain));
    }
    expiry_queue_clear(&queue);
    position_clear(&plain);
    position_clear(&fast);
    shared_release(game);
}

TEST(a_long_game_comes_in_pieces_that_agree_with_the_whole) {
    Game *game = game_of("cards=8002000 start=worst");
    const Trace *piece = NULL;
    Error error = {0};
    Trace *trace =
        trace_new(game, (TracePlan){.publish = keep_piece, .context = &piece}, NULL, &error);
    require(trace && piece);
    assert_int_equal(trace->tail, 4000 * 3999);
    assert_int_equal(piece->end, TRACE_GROWING);
    assert_between(piece->moves, 1, (double)trace->tail / 4);
    TraceCursor early = {0}, late = {0};
    assert_true(position_equal(trace_seek(piece, UINT64_MAX, &early),
                               trace_seek(trace, piece->moves, &late)));
    assert_int_equal(trace_next_fall(trace, 0, &late), trace->tail);
    Trace *resumed = trace_new(game, (TracePlan){.earlier = piece}, NULL, &error);
    require(resumed);
    assert_int_equal(resumed->tail, trace->tail);
    shared_release(resumed);
    trace_cursor_clear(&early);
    trace_cursor_clear(&late);
    shared_release(piece);
    shared_release(trace);
    shared_release(game);
}

static bool refuse(void *context, const char *activity, double fraction) {
    (void)context, (void)activity, (void)fraction;
    return false;
}

TEST(a_game_can_be_cancelled) {
    Game *game = game_of("cards=999961560 start=worst");
    Error error = {0};
    assert_null(trace_new(game, (TracePlan){0}, &(Progress){.report = refuse}, &error));
    assert_int_equal(error.status, STATUS_CANCELLED);
    shared_release(game);
}

TEST(falls_are_found_between_readings) {
    Trace *trace = trace_of("cards=20100 seed=3");
    assert_true(trace->reading_count < trace->tail / 2);
    TraceCursor cursor = {0}, walker = {0};
    uint64_t energy = position_energy(&trace->game->start), fall = 0, falls = 0;
    for (uint64_t move = 1; move <= trace->moves; move++) {
        uint64_t now = position_energy(trace_seek(trace, move, &walker));
        if (now < energy) {
            assert_int_equal(trace_next_fall(trace, fall, &cursor), move);
            assert_int_equal(trace_next_fall(trace, move - 1, &cursor), move);
            assert_int_equal(trace_previous_fall(trace, move, &cursor), fall);
            assert_int_equal(trace_previous_fall(trace, move + 1, &cursor), move);
            fall = move, falls++;
        }
        energy = now;
    }
    assert_int_equal(trace_next_fall(trace, fall, &cursor), 0);
    assert_int_equal(trace->readings[trace->reading_count - 1].falls, falls);
    trace_cursor_clear(&cursor);
    trace_cursor_clear(&walker);
    shared_release(trace);
}

TEST(a_checkpoint_keeps_any_position) {
    static const char *const examples[] = {"1", "0,0,7,7,7|", "|5", "10000000,1,1,10000000|0|3,3"};
    Position back = {0};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        Position position = position_of(examples[i]);
        Checkpoint *checkpoint = checkpoint_new(&position, 0);
        checkpoint_unpack(checkpoint, &back);
        assert_position(&back, examples[i]);
        shared_release(checkpoint);
        position_clear(&position);
    }
    position_clear(&back);
}

/* The bottom row becomes the first pile, and the top card of the old pile,
 * finding nothing beside it, slides onto the new one. */
TEST(cards_keep_their_identity) {
    Trace *trace = trace_of("start=4,1");
    Error error = {0};
    Lineage *lineage = lineage_new(trace, STYLE_DIAGRAM, NULL, &error);
    LineageCursor cursor = {0};
    const Identity *cards = lineage_seek(lineage, 1, &cursor);
    require(cards);
    static const Identity expected[] = {{0, 0, 0}, {4, 1, 0}, {3, 0, 1}, {1, 0, 1}, {2, 0, 1}};
    assert_memory_equal(cards, expected, sizeof expected);
    lineage_cursor_clear(&cursor);
    shared_release(lineage);
    shared_release(trace);
}

static void compare_lineage(const char *options, MoveStyle style) {
    Trace *trace = trace_of(options);
    Error error = {0};
    Lineage *lineage = lineage_new(trace, style, NULL, &error);
    LineageCursor walker = {0};
    uint64_t last = trace->moves + (trace->end == TRACE_CYCLE ? 9 * trace->period + 30 : 0);
    for (uint64_t move = 0; move <= last; move++) {
        const Identity *walked = lineage_seek(lineage, move, &walker);
        if (move % 7 != 3)
            continue;
        LineageCursor jumper = {0};
        const Identity *jumped = lineage_seek(lineage, move, &jumper);
        require(walked && jumped);
        assert_memory_equal(walked, jumped, trace->game->params.cards * sizeof *walked);
        lineage_cursor_clear(&jumper);
    }
    assert_int_equal(lineage_reaches(lineage, last + 1), trace->end == TRACE_CYCLE);
    lineage_cursor_clear(&walker);
    shared_release(lineage);
    shared_release(trace);
}

TEST(jumping_to_a_move_finds_the_cards_where_walking_does) {
    for (size_t i = 0; rule_at(i); i++)
        for (MoveStyle style = STYLE_DIAGRAM; style <= STYLE_TABLE; style++)
            compare_lineage(phrase("rule=%s cards=12", rule_at(i)->name).text, style);
    compare_lineage("cards=400", STYLE_DIAGRAM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ring_plays_as_the_plain_step_does),
        cmocka_unit_test(every_rule_is_traced_as_a_search_of_the_whole_orbit_finds),
        cmocka_unit_test(a_long_game_arrives_exactly_when_brandt_says),
        cmocka_unit_test(long_runs_of_equal_piles_are_handled_whole),
        cmocka_unit_test(a_long_game_comes_in_pieces_that_agree_with_the_whole),
        cmocka_unit_test(a_game_can_be_cancelled),
        cmocka_unit_test(falls_are_found_between_readings),
        cmocka_unit_test(a_checkpoint_keeps_any_position),
        cmocka_unit_test(cards_keep_their_identity),
        cmocka_unit_test(jumping_to_a_move_finds_the_cards_where_walking_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
