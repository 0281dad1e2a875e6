/* What every rule and every space promises, checked over the registry. */
#include <math.h>

#include "sim/base/memory.h"
#include "sim/position/notation.h"
#include "tests/support/check.h"
#include "tests/support/sim_rules.h"

/* Each rule is tried with its defaults, and with each of these that it has an option for. */
static const char *const VARIATIONS[] = {
    "life=1",
    "life=2",
    "life=20",
    "layers=1",
    "layers=9",
    "take=0",
    "take=0,2,1",
    "take=h",
    "q=1",
    "q=1/2",
    "p=0",
    "p=1",
    "p=1/7",
    "alternate=yes",
    "seats=1",
    "seats=3",
    "map=conjugate(p)",
    "map={n}",
    "map=bulgarian(p)",
    "map=p",
};

static void for_each_bench(uint64_t least, uint64_t most, void (*check)(Bench *)) {
    for (size_t i = 0; rule_at(i); i++) {
        for (size_t v = 0; v <= COUNT_OF(VARIATIONS); v++) {
            const char *options = v ? VARIATIONS[v - 1] : "";
            if (v && !bench_option(rule_at(i), options))
                continue;
            for (uint64_t cards = least; cards <= most; cards++) {
                Bench bench = bench_of(rule_at(i)->name, options, cards);
                check(&bench);
                bench_clear(&bench);
            }
        }
    }
}

static void assert_in_form(const Bench *bench, const Position *position) {
    Position again = {0};
    Error error = {0};
    position_copy(&again, position);
    if (!bench->rule->space->normalise(&bench->params, &again, &error))
        fail_msg("%s: %s", bench->rule->name, error.message);
    assert_true(position_equal(&again, position));
    assert_int_equal(position_cards(position), bench->params.cards);
    position_clear(&again);
}

static int slot_order(const void *a, const void *b) {
    const Slot *first = a, *second = b;
    if (first->zone != second->zone)
        return first->zone - second->zone;
    return first->pile != second->pile ? (int)first->pile - (int)second->pile
                                       : (int)first->level - (int)second->level;
}

static void assert_explained(const Move *move, const Position *next, const char *name) {
    Move end = {0};
    move_begin(&end, next);
    assert_int_equal(move->card_count, end.card_count);
    for (size_t phase = 0; phase <= move->phase_count; phase++) {
        Slot *slots = memory_copy(move_slots(move, phase), move->card_count, sizeof *slots);
        qsort(slots, move->card_count, sizeof *slots, slot_order);
        for (size_t card = 0; card < move->card_count; card++) {
            if (card > 0 && slot_equal(slots[card - 1], slots[card]))
                fail_msg("%s has two cards in one slot after phase %zu", name, phase);
            if (phase == move->phase_count && !slot_equal(slots[card], end.slots[card]))
                fail_msg("%s does not explain the move that it makes", name);
        }
        free(slots);
    }
    move_clear(&end);
}

static void check_move(Bench *bench, const Position *position, Turn turn, Position *next) {
    Move move = {0};
    bench_step(bench, position, turn, next);
    assert_in_form(bench, next);
    for (MoveStyle style = STYLE_DIAGRAM; style <= STYLE_TABLE; style++) {
        bench_explain(bench, position, turn, style, &move);
        assert_explained(&move, next, bench->rule->name);
    }
    move_clear(&move);
}

static void check_listing(Bench *bench) {
    Listed listed = bench_list(bench);
    mpz_t count;
    mpz_init(count);
    bench->rule->space->count(&bench->params, count);
    assert_int_equal(mpz_get_u64(count), listed.count);
    assert_near(bench->rule->space->magnitude(&bench->params), log10((double)listed.count), 0.35);
    for (size_t i = 0; i < listed.count; i++) {
        assert_in_form(bench, &listed.positions[i]);
        assert_int_equal(listed_find(&listed, &listed.positions[i]), i);
        assert_true(i == 0 || !position_equal(&listed.positions[i - 1], &listed.positions[i]));
    }
    mpz_clear(count);
    listed_clear(&listed);
}

TEST(spaces_list_what_they_count_once_each) {
    for_each_bench(1, 7, check_listing);
}

static void check_every_move(Bench *bench) {
    Listed listed = bench_list(bench);
    Position next = {0};
    const MoveSet *move_set = bench->rule->move_set;
    for (size_t i = 0; i < listed.count; i++) {
        uint32_t ways = move_set ? move_set->count(&listed.positions[i]) : 1;
        for (uint32_t way = 0; way < ways; way++) {
            bench->choice = way;
            check_move(bench, &listed.positions[i], (Turn){.seed = i}, &next);
            listed_find(&listed, &next);
        }
    }
    position_clear(&next);
    listed_clear(&listed);
}

TEST(every_move_is_explained_and_stays_in_the_list) {
    for_each_bench(1, 7, check_every_move);
}

static void check_long_game(Bench *bench) {
    Random random = random_start(5, 0);
    Position position = {0}, next = {0};
    Error error = {0};
    const MoveSet *move_set = bench->rule->move_set;
    require(bench->rule->space->sample(&bench->params, &random, NULL, &position, &error));
    assert_in_form(bench, &position);
    for (uint64_t move = 0; move < 12; move++) {
        bench->choice = move_set ? (uint32_t)random_below(&random, move_set->count(&position)) : 0;
        check_move(bench, &position, (Turn){.seed = move}, &next);
        position_swap(&position, &next);
    }
    position_clear(&position);
    position_clear(&next);
}

TEST(so_is_every_move_of_a_larger_game) {
    for_each_bench(300, 300, check_long_game);
}

TEST(samples_are_uniform) {
    enum { EXPECTED = 60 };
    const Space *last = NULL;
    for (size_t i = 0; rule_at(i); last = rule_at(i++)->space) {
        if (rule_at(i)->space == last)
            continue;
        Bench bench = bench_of(rule_at(i)->name, "", 5);
        Listed listed = bench_list(&bench);
        size_t *seen = memory_new(listed.count, sizeof *seen);
        Random random = random_start(1, i);
        Position position = {0};
        Error error = {0};
        for (size_t draw = 0; draw < EXPECTED * listed.count; draw++) {
            require(bench.rule->space->sample(&bench.params, &random, NULL, &position, &error));
            seen[listed_find(&listed, &position)]++;
        }
        double chi_squared = 0, freedom = (double)listed.count - 1;
        for (size_t j = 0; j < listed.count; j++)
            chi_squared += pow((double)seen[j] - EXPECTED, 2) / EXPECTED;
        assert_near(chi_squared, freedom, 4.5 * sqrt(2 * freedom));
        free(seen);
        position_clear(&position);
        listed_clear(&listed);
        bench_clear(&bench);
    }
}

static void check_fitting(Bench *bench) {
    static const char *const starts[] = {"12", "1^12", "0,3,0,9", "4,1|7", "|12", "2,1/3,3/3"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        Position position = {0};
        Error error = {0};
        require(notation_read(starts[i], &position, &error));
        space_fit(bench->rule->space, &bench->params, &position);
        assert_in_form(bench, &position);
        position_clear(&position);
    }
}

TEST(any_piles_can_be_fitted) {
    for_each_bench(12, 12, check_fitting);
}

static bool stop_at_third(void *context, const Position *position) {
    (void)position;
    return ++*(int *)context < 3;
}

TEST(rules_are_complete) {
    for (size_t i = 0; rule_at(i); i++) {
        const Rule *rule = rule_at(i);
        assert_ptr_equal(rule_named(rule->name), rule);
        assert_true(rule->label && rule->summary && rule->source && rule->default_start);
        assert_true(rule->most_cards >= MOST_VARIANT_CARDS);
        assert_int_equal(rule->kind == RULE_RANDOM, rule->outcomes != NULL);
        assert_int_equal(rule->kind == RULE_CHOICE, rule->move_set != NULL);
        assert_true(!rule->engine || (rule->energy && rule->diagonals));

        Bench bench = bench_of(rule->name, "", 9);
        int visits = 0;
        assert_false(rule->space->enumerate(&bench.params, stop_at_third, &visits));
        assert_int_equal(visits, 3);
        bench_clear(&bench);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spaces_list_what_they_count_once_each),
        cmocka_unit_test(every_move_is_explained_and_stays_in_the_list),
        cmocka_unit_test(so_is_every_move_of_a_larger_game),
        cmocka_unit_test(samples_are_uniform),
        cmocka_unit_test(any_piles_can_be_fitted),
        cmocka_unit_test(rules_are_complete),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
