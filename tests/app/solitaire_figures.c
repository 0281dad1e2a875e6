/* Every figure and statement in the lecture `solitaire` is computed and compared. */
#include <ctype.h>

#include "app/io/lecture_source.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/step_times.h"
#include "sim/base/memory.h"
#include "sim/base/number.h"
#include "sim/census/census.h"
#include "sim/position/triangle.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"
#include "tests/support/sim_games.h"

/* The scene of `solitaire` whose figures are being checked. */
static struct {
    Lecture lecture;
    size_t step, end; /* its steps */
    Text words;       /* all that it shows, and its notes */
    Text unchecked;   /* the same, with what has been checked blanked out */
    Trace *trace;     /* of its first step */
    TraceCursor cursor;
    Census *census;
} scene;

/* A number of several digits, other than a year, or a list of numbers. */
static bool starts_with_figure(const char *at) {
    size_t digits = strspn(at, "0123456789");
    if (digits == 4 && (!strncmp(at, "19", 2) || !strncmp(at, "20", 2)))
        return false;
    const char *next = at + digits;
    return digits > 1 || (*next == ',' && isdigit((unsigned char)next[1 + (next[1] == ' ')]));
}

static void leave_scene(void) {
    for (const char *at = text_string(&scene.unchecked); *(at += strcspn(at, "0123456789"));
         at += strspn(at, "0123456789"))
        if (starts_with_figure(at))
            fail_msg("scene %zu has a figure that is not checked: %.60s",
                     lecture_scene_of(&scene.lecture, scene.step).number, at);
    text_clear(&scene.words);
    text_clear(&scene.unchecked);
    trace_cursor_clear(&scene.cursor);
    shared_release(scene.trace);
    shared_release(scene.census);
    scene.trace = NULL;
    scene.census = NULL;
}

static void add_words(const Scene *step) {
    const Option *options[] = {&OPTION_TITLE, &OPTION_TEXT, &OPTION_CAPTION, &OPTION_NOTES};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        text_printf(&scene.words, "%s\n", settings_text(step, options[i]));
    for (const char *label = settings_text(step, &OPTION_MARK); (label = strchr(label, ':'));
         label++)
        text_printf(&scene.words, "%.*s\n", (int)strcspn(label, "\n"), label);
}

/* Goes on to the scene with this title, or with NULL to the end. No scene on the way may have a
 * figure left unchecked. */
static void turn_to(const char *title) {
    for (leave_scene(); scene.end < scene.lecture.count; leave_scene()) {
        scene.step = scene.end;
        scene.end = lecture_scene_of(&scene.lecture, scene.step).end;
        for (size_t step = scene.step; step < scene.end; step++)
            add_words(&scene.lecture.scenes[step]);
        text_set(&scene.unchecked, scene.words.bytes);
        const Scene *first = &scene.lecture.scenes[scene.step];
        if (!title || strcmp(settings_text(first, &OPTION_TITLE), title) != 0)
            continue;
        Error error;
        Game *game = game_new(first, NULL, &error);
        require(game);
        scene.trace = trace_new(game, (TracePlan){0}, NULL, &error);
        shared_release(game);
        require(scene.trace);
        return;
    }
    require(!title);
}

static void says(const char *words) {
    assert_contains(scene.words.bytes, words);
    for (const char *at = scene.words.bytes; (at = strstr(at, words)); at++)
        memset(scene.unchecked.bytes + (at - scene.words.bytes), ' ', strlen(words));
}

#define SAYS(...) says(phrase(__VA_ARGS__).text)

static const Position *after(int moves) {
    return trace_seek(scene.trace, (uint64_t)moves, &scene.cursor);
}

static Phrase joined(const Position *position, const char *between, const char *before_last) {
    Phrase list = phrase("%u", position->piles[0]);
    for (size_t i = 1; i < position->count; i++)
        list = phrase("%s%s%u", list.text, i + 1 < position->count ? between : before_last,
                      position->piles[i]);
    return list;
}

/* The piles after so many moves: 4,3,1 and 4, 3, 1 and 4, 3 and 1. */
#define TUPLE(moves) joined(after(moves), ",", ",").text
#define LIST(moves) joined(after(moves), ", ", ", ").text
#define SPOKEN(moves) joined(after(moves), ", ", " and ").text
#define COUNT(number) phrase_count((uint64_t)(number)).text

static int cards(void) {
    return (int)scene.trace->game->params.cards;
}
static int seats(void) {
    return (int)triangle_of((uint64_t)cards()).seats;
}
static int beads(void) {
    return (int)triangle_of((uint64_t)cards()).spare;
}
static int depth(void) {
    return (int)scene.trace->tail;
}
static int period(void) {
    return (int)scene.trace->period;
}
static int piles(int moves) {
    return (int)after(moves)->count;
}
static int energy(int moves) {
    return (int)position_energy(after(moves));
}

static int fall_after(int move) {
    return (int)trace_next_fall(scene.trace, (uint64_t)move, &scene.cursor);
}

/* The first seat of the diagonal that has a card, or that has none; 0 if there is no such seat. */
static int first_seat(int moves, int diagonal, bool taken) {
    for (int seat = 1; seat <= diagonal; seat++)
        if (((int)position_pile(after(moves), (size_t)seat - 1) > diagonal - seat) == taken)
            return seat;
    return 0;
}

/* As in 8=1+2+3+2. */
static Phrase sum_of_diagonals(int count) {
    Phrase sum = phrase("1");
    for (int diagonal = 2, left = count - 1; left > 0; left -= diagonal++)
        sum = phrase("%s+%d", sum.text, MIN(diagonal, left));
    return sum;
}

static int choose(int k, int r) {
    int ways = 1;
    for (int i = 1; i <= r; i++)
        ways = ways * (k + 1 - i) / i;
    return ways;
}

static int totient(int m) {
    int count = 0;
    for (int i = 1; i <= m; i++)
        count += number_gcd((uint64_t)i, (uint64_t)m) == 1;
    return count;
}

/* Valid until the next call, or the next scene. */
static const Census *census_of(int count) {
    Error error;
    Game *game = game_of(phrase("start=%d", count).text);
    shared_release(scene.census);
    scene.census = census_new(game->rule, &game->params, NULL, &error);
    shared_release(game);
    require(scene.census);
    return scene.census;
}

static int greatest_depth(int count) {
    return (int)census_of(count)->levels.max_depth;
}

static void check_the_puzzle(void) {
    turn_to("The game");
    SAYS("%d cards", cards());
    SAYS("piles of %s.", SPOKEN(0));
    SAYS("a pile of %u", after(0)->piles[1]);
    SAYS("there are %d piles", piles(0));
    turn_to("The rule");
    SAYS("were %d piles, so the new pile has %d", piles(0), piles(0));
    SAYS("are now %s.", SPOKEN(1));
    const uint32_t *old = after(1)->piles;
    SAYS("shrink to %u, %u, %u and %u,", old[0] - 1, old[1] - 1, old[2] - 1, old[3] - 1);
    SAYS("new one has %d.", piles(1));
    SAYS("We get %s.", SPOKEN(2));
    turn_to("The puzzle");
    assert_int_equal(depth(),
                     settings_whole(&scene.lecture.scenes[scene.end - 1], &OPTION_MOVES) - 1);
    SAYS("sizes: %s.", LIST(depth()));
    SAYS("stay %s.", LIST(depth() + 1));
    SAYS("$%d=%s$", cards(), sum_of_diagonals(cards()).text);
    turn_to("Was that luck?");
    SAYS("%d cards", cards());
    assert_int_equal(census_of(cards())->cycle_count, 1);
    turn_to("Try 8 cards");
    int below = cards() - beads(), above = below + seats();
    SAYS("$%s=%d$ and $%s=%d$", sum_of_diagonals(below).text, below, sum_of_diagonals(above).text,
         above);
    SAYS("has %d cards and the next has %d", below, above);
    SAYS("%s", SPOKEN(0));
    SAYS("After %d moves the piles are %s again", period(), SPOKEN(period()));
}

static void check_positions(void) {
    turn_to("Writing it down");
    SAYS("(%s)", TUPLE(0));
    SAYS("partition of %d.", cards());
    turn_to("The move as a function");
    SAYS("\\lambda_2=%u$", after(0)->piles[1]);
    SAYS("\\ell=%d$", piles(0));
    SAYS("T(%s)=(%s)", TUPLE(0), TUPLE(1));
    turn_to("Must a game repeat?");
    int count = (int)census_of(cards())->positions;
    SAYS("With %d there are %d.", cards(), count);
    SAYS("For %d cards there are %d.", cards(), count);
    SAYS("Within %d moves", count);
    SAYS("starts at $(%s)$, and on move %d it comes to $(%s)$, where it was on move %d.", TUPLE(0),
         depth() + period(), TUPLE(depth()), depth());
    for (int move = 0; move < depth() + period(); move++)
        SAYS("{%s}%s\\to%s\\piles{%s}", TUPLE(move), move == depth() ? "}" : "",
             (move + 1 - depth()) % period() ? "" : "\\textcolor{blue}{", TUPLE(move + 1));
    SAYS("This one has period %d,", period());
}

static void check_diagonals(void) {
    turn_to("Diagonals");
    SAYS("$[3,2]$, on diagonal %d", 3 + 2 - 1);
    assert_int_equal(first_seat(0, 4, false), 0);
    SAYS("Seat&nbsp;%d of diagonal&nbsp;5 is empty", first_seat(0, 5, false));
    turn_to("Where does each card go?");
    assert_true(fall_after(0) > 2);
    SAYS("from $[2,3]$ to $[%d,%d]$", 2 + 1, 3 - 1);
    assert_true(piles(1) >= 4);
    SAYS("from $[%d,1]$ to $[1,%d]$", 4, 4);
    turn_to("Round and round");
    assert_true(fall_after(0) > 5);
    assert_int_equal(first_seat(5, 5, false), first_seat(0, 5, false));
    turn_to("When the new pile is too short");
    SAYS("$(%s)$, the new pile has only %d", TUPLE(0), piles(0));
    const uint32_t *old = after(0)->piles;
    uint32_t height = old[0] - 1;
    SAYS("%zu, %u, %u, %u", after(0)->count, old[0] - 1, old[1] - 1, old[2] - 1);
    SAYS("the piles are %s,", LIST(1));
    SAYS("These %d cards went from diagonals %u, %u and %u to diagonals %u, %u and %u",
         energy(0) - energy(1), height + 1, height + 2, height + 3, height, height + 1, height + 2);
    turn_to("Sliding is falling");
    SAYS("in move %d,", fall_after(1));
}

static void check_energy(void) {
    turn_to("Energy");
    int height = (int)after(0)->piles[0], first = (int)triangular((uint64_t)height);
    SAYS("$%s=%d$", sum_of_diagonals(first).text, first);
    SAYS("1 to %d, which makes %d.", height, first);
    SAYS("give %d and %d, so $E=%d$", first + height, first + 2 * height, energy(0));
    SAYS("makes %d, and the third pile makes %d. The energy is %d.", first + height,
         first + 2 * height, energy(0));
    SAYS("%d cards slide, so $$E=%d-%d=%d.", energy(0) - energy(1), energy(0),
         energy(0) - energy(1), energy(1));
    SAYS("So the energy is %d.", energy(1));
    turn_to("The energy never rises");
    int a = fall_after(0), b = fall_after(a), c = fall_after(b);
    assert_int_equal(c, depth());
    SAYS("moves %d, %d and %d, and $E$ goes from %d to %d, %d and %d.", a, b, c, energy(0),
         energy(a), energy(b), energy(c));
    turn_to("On a cycle nothing slides");
    assert_int_equal(depth(), 0);
    SAYS("same energy, here %d.", energy(period()));
}

static void check_the_proof(void) {
    turn_to("One card out of place");
    int d = seats();
    SAYS("These %d cards", cards());
    SAYS("seat&nbsp;%d of diagonal&nbsp;%d.", first_seat(0, d, false), d);
    SAYS("seat&nbsp;%d of diagonal&nbsp;%d.", first_seat(0, d + 1, true), d + 1);
    turn_to("The chase");
    SAYS("After %d moves the hole is back in seat %d. The card is one short of a lap: seat %d.", d,
         first_seat(d, d, false), first_seat(d, d + 1, true));
    SAYS("After %d moves the hole is in seat %d again, and the card is in seat %d.", 2 * d,
         first_seat(2 * d, d, false), first_seat(2 * d, d + 1, true));
    SAYS("move %d puts the card in seat %d,", fall_after(0),
         first_seat(fall_after(0) - 1, d + 1, true) + 1);
    turn_to("What if the card is further out?");
    assert_true(first_seat(0, 3, false) && first_seat(0, 6, true) == 2);
    turn_to("Which positions are on a cycle?");
    assert_int_equal(depth(), 0);
    SAYS("it is diagonal %d, with %d cards", seats(), beads());
    turn_to("Proof: a hole below the top");
    assert_true(first_seat(0, seats(), false) && fall_after(0) == 1);
    SAYS("$d$ is %d, and the top diagonal is %u.", seats(), after(0)->piles[0]);
    turn_to("Proof: no hole below the top");
    assert_int_equal(depth(), 0);
    SAYS("$k$ is %d.", period());
    turn_to("The puzzle solved");
    SAYS("has $k=%d$", piles(depth()));
    says("diagonals 1, 2, 3, …");
}

static void check_necklaces(void) {
    turn_to("Any number of cards");
    SAYS("$%d=%s$, so $k=%d$ and $r=%d$", cards(), sum_of_diagonals(cards()).text, seats(),
         beads());
    turn_to("A cycle at a glance");
    const Census *census = census_of(cards());
    SAYS("%zu necklaces, so **%zu cycles**", census->cycle_count, census->cycle_count);
    SAYS("period is only %u.", census->cycles[1].period);
    turn_to("Try 18 cards");
    census = census_of(cards());
    const Cycle *cycles = census->cycles;
    SAYS("%d cards", cards());
    SAYS("$%d=%s$", cards(), sum_of_diagonals(cards()).text);
    SAYS("%d beads on %d seats", beads(), seats());
    SAYS("%zu cycles, of periods %u, %u, %u and %u.", census->cycle_count, cycles[0].period,
         cycles[1].period, cycles[2].period, cycles[3].period);
    for (size_t i = 0; i < census->cycle_count; i++) {
        Error error;
        Game *game = game_new(&scene.lecture.scenes[scene.step + i], NULL, &error);
        require(game);
        assert_int_equal(census_find_cycle(census, &game->start), i);
        shared_release(game);
    }
}

static void check_counting(void) {
    turn_to("Counting necklaces");
    int n = 18, k = (int)triangle_of(n).seats, r = (int)triangle_of(n).spare, ways = choose(k, r);
    const Cycle *cycles = census_of(n)->cycles;
    SAYS("%d cards: $\\binom%d%d=%d=%u+%u+%u+%u$", n, k, r, ways, cycles[0].period,
         cycles[1].period, cycles[2].period, cycles[3].period);
    SAYS("For %d cards we should get %d divided by %d", n, ways, k);
    SAYS("only %u of the %d choices", cycles[3].period, ways);
    int few = choose(seats(), beads());
    SAYS("%d cards: $k=%d$, $r=%d$ and $\\binom%d%d=%d$", cards(), seats(), beads(), seats(),
         beads(), few);
    SAYS("With %d cards there are %d.", cards(), few);
    SAYS("%d cards have $%d/%d=%zu$", cards(), few, period(), census_of(cards())->cycle_count);
    turn_to("Brandt’s count");
    SAYS("$\\varphi(1)=%d$ and $\\varphi(3)=%d$", totient(1), totient(3));
    SAYS("%d cards", cards());
    SAYS("$m$ is 1 or %d: $$\\tfrac1%d(%d\\cdot%d+%d\\cdot%d)=%zu.", (int)number_gcd(k, r), k,
         totient(1), ways, totient(r), choose(k / r, 1), census_of(n)->cycle_count);
    SAYS("gives %d, and the second gives %d times %d. That is %d,", ways, totient(r), k / r,
         ways + totient(r) * k / r);
}

static void check_depths(void) {
    turn_to("How long does it take?");
    SAYS("All %s positions of %d cards", COUNT(census_of(cards())->positions), cards());
    SAYS("deepest is $(%s)$, with depth %d.", TUPLE(0), greatest_depth(cards()));
    assert_int_equal(census_of(cards())->levels.counts[depth()], 1);
    Trace *pile = trace_of(phrase("start=%d", cards()).text);
    SAYS("A single pile has depth %d.", (int)pile->tail);
    shared_release(pile);
    SAYS("With 10 cards the same kind of chase took us %d.", greatest_depth(10));
    turn_to("The longest game");
    for (int k = 3; k <= 6; k++)
        SAYS("| %d | %d | %d |", k, choose(k + 1, 2), greatest_depth(choose(k + 1, 2)));
    SAYS("for %d cards?", choose(7, 2));
    SAYS("It is %d, which is 6 times 5", greatest_depth(choose(7, 2)));
    turn_to("Is the longest game rare?");
    const Census *census = census_of(cards());
    uint32_t most = census->levels.max_depth;
    SAYS("%d cards have $k=%d$, so no depth exceeds %u.", cards(), seats(), most);
    SAYS("With %d cards the longest game takes %u", cards(), most);
    SAYS("to %u on the right", most);
    SAYS("%s at depth %u", COUNT(census->levels.counts[most]), most);
    SAYS("%s of them need all %u", COUNT(census->levels.counts[most]), most);
    SAYS("out of %s.", COUNT(census->positions));
    turn_to("A million cards");
    assert_int_equal(beads(), seats());
    SAYS("\\cdots+%d$ cards", seats());
    SAYS("are %s of them", COUNT(cards()));
    SAYS("After %s moves",
         COUNT(strtol(settings_text(&scene.lecture.scenes[scene.step + 1], &OPTION_TO), NULL, 10)));
    SAYS("on move %s", COUNT(depth()));
    SAYS("allows %s.", COUNT(seats() * (seats() - 1)));
}

static Phrase beads_of(const Position *position, uint32_t count) {
    Phrase necklace = {{0}};
    for (uint32_t seat = 0; seat < count; seat++)
        necklace = phrase("%s%s", necklace.text,
                          position_pile(position, seat) + seat == count ? "●" : "○");
    return necklace;
}

static void check_open_questions(void) {
    turn_to("Open question: the longest game");
    Phrase counts = phrase("| Cards |"), depths = phrase("| Greatest depth |");
    for (int n = 10; n <= 15; n++) {
        counts = phrase("%s %d |", counts.text, n);
        depths = phrase("%s %d |", depths.text, greatest_depth(n));
    }
    says(counts.text);
    says(depths.text);
    /* That run takes minutes, and docs/explore/depths.md has its command. */
    says("3 to 127 cards");
    turn_to("Open question: which cycle?");
    const Census *census = census_of(18);
    SAYS("the %s positions of 18 cards", COUNT(census->positions));
    says("For 18 cards");
    Position position = {0};
    for (size_t i = 0; i < census->cycle_count; i++) {
        position_list_get(&census->cycle_positions, census->cycles[i].position, &position);
        SAYS("| %s | %s |", beads_of(&position, triangle_of(18).seats).text,
             COUNT(census->cycles[i].basin));
    }
    position_clear(&position);
}

static void check_exercises(void) {
    turn_to("Exercise 1");
    SAYS("$%d=%s$", cards(), sum_of_diagonals(cards()).text);
    SAYS("on %d seats has period %d. The depth is %d.", seats(), period(), depth());
    SAYS("$(%s)$, $(%s)$, $(%s)$, $(%s)$.", TUPLE(0), TUPLE(1), TUPLE(2), TUPLE(depth()));
    turn_to("Exercise 2");
    const Census *census = census_of(cards());
    int k = seats(), r = beads();
    SAYS("deck of %d cards", cards());
    SAYS("$%d=1+2+\\cdots+%d+%d$, so $k=%d$ and $r=%d$", cards(), k - 1, r, k, r);
    SAYS("\\tfrac1{%d}\\tbinom{%d}%d=%zu.", k, k, r, census->cycle_count);
    SAYS("take %d cards, which leaves %d beads for %d seats", cards() - r, r, k);
    SAYS("%d choices, in %zu cycles", choose(k, r), census->cycle_count);
    for (size_t i = 0; i < census->cycle_count; i++)
        SAYS("period %u", census->cycles[i].period);
    turn_to("Exercise 3, to take home");
    SAYS("$(%s)$", TUPLE(0));
    assert_true((int)after(0)->piles[0] < piles(0) - 1);
    SAYS("Here %u is less than %d.", after(0)->piles[0], piles(0) - 1);
}

TEST(every_figure_of_solitaire_is_computed) {
    require(lecture_open(&scene.lecture, (LectureSource){.built_in = "solitaire"}, &(Phrase){0},
                         &(Error){0}));
    check_the_puzzle();
    check_positions();
    check_diagonals();
    check_energy();
    check_the_proof();
    check_necklaces();
    check_counting();
    check_depths();
    check_open_questions();
    check_exercises();
    turn_to(NULL);
    lecture_clear(&scene.lecture);
}

/* After the turn, the cards that are higher than the new pile. */
static uint64_t sliding_cards(const Position *position) {
    uint64_t count = 0;
    for (size_t i = 0; i < position->count; i++)
        count += position->piles[i] - 1 - MIN(position->piles[i] - 1, position->count);
    return count;
}

static bool is_full_below_its_top(const Position *position) {
    size_t top = 0;
    for (size_t i = 0; i < position->count; i++)
        top = MAX(top, i + position->piles[i]);
    for (size_t i = 0; i < top; i++)
        if (i + position_pile(position, i) + 1 < top)
            return false;
    return true;
}

/* Fact 1, the theorem on cycles, and the answer to the last exercise. */
static void check_every_position(int n) {
    Game *game = game_of(phrase("start=%d", n).text);
    Table table = {0};
    Error error;
    require(
        table_init(&table, game->rule, &game->params, (TableLimit){"a test", 10000}, NULL, &error));
    Position position = {0}, next = {0};
    for (uint32_t i = 0, count = table.positions.count; i < count; i++) {
        position_list_get(&table.positions, i, &position);
        position_list_get(&table.positions, table.successors[i], &next);
        assert_int_equal(position_energy(&position) - sliding_cards(&position),
                         position_energy(&next));
        bool returns = false, reached = false;
        for (uint32_t j = 0, at = i; j < count; j++) {
            returns |= (at = table.successors[at]) == i;
            reached |= table.successors[j] == i;
        }
        assert_int_equal(returns, is_full_below_its_top(&position));
        assert_int_equal(!reached, position.piles[0] + 1 < position.count);
    }
    position_clear(&position);
    position_clear(&next);
    table_clear(&table);
    shared_release(game);
}

TEST(the_statements_of_solitaire_hold_as_they_are_worded) {
    for (int n = 1; n <= 18; n++)
        check_every_position(n);
    for (int n = 3; n <= 36; n++) {
        int k = (int)triangle_of(n).seats, r = (int)triangle_of(n).spare, sum = 0;
        for (int m = 1; m <= r; m++)
            sum += k % m || r % m ? 0 : totient(m) * choose(k / m, r / m);
        const Census *census = census_of(n);
        assert_int_equal(sum, census->cycle_count * k);
        assert_int_equal(census->levels.max_depth, 2 * r < k - 2   ? (k - 1) * (k - r - 2)
                                                   : 2 * r > k + 1 ? (r - 2) * k + r
                                                                   : n - k + 1);
    }
    leave_scene();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_of_solitaire_is_computed),
        cmocka_unit_test(the_statements_of_solitaire_hold_as_they_are_worded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
