/* The statistic and the filter in the Play view. */
#include "render/views/live_values.h"
#include "render/views/play/query.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static void assert_live(const Rig *rig, LiveName name, const char *value) {
    assert_string_equal(view_live_values(&rig->frame, 1U << name).values[name].text, value);
}

/* (5, 3), and then round (4, 2, 2) and (3, 3, 1, 1). */
TEST(the_value_and_its_mean_are_shown) {
    Rig rig;
    rig_open(&rig, "start=5,3; statistic=-n/piles");
    assert_says(&rig, "-n/piles = −4");
    assert_says(&rig, "Mean −7/3 on the cycle");
    rig_draw(&rig, 1.5);
    assert_says(&rig, "= −8/3 → −2");
    assert_live(&rig, LIVE_STATISTIC, "−8/3 → −2");
    rig_draw(&rig, 1001);
    assert_live(&rig, LIVE_STATISTIC, "−8/3");
    assert_live(&rig, LIVE_MEAN, "−7/3");
    rig_close(&rig);

    rig_open(&rig, "start=5,3; statistic=piles; where=largest > 3; hide=words");
    assert_says(&rig, "f = 2");
    assert_says(&rig, "2 / 3");
    rig_close(&rig);

    rig_open(&rig, "start=5,3; statistic=piles; where=largest > 3; hide=answers");
    assert_false(list_says(&rig.list, "Mean"));
    assert_live(&rig, LIVE_MATCHES, "1");
    rig_close(&rig);
}

static void assert_goes_to(Rig *rig, const char *command, double move) {
    rig_command(rig, command);
    assert_near(rig->time, move, 0);
    assert_says(rig, move == 0 ? "Match 1 of 2: odd = 0" : "Match 2 of 2: odd = 0");
}

/* (6), (5, 1), (4, 2), (3, 2, 1) */
TEST(the_playhead_steps_through_the_matches) {
    Rig rig;
    rig_open(&rig, "start=6; where=odd = 0");
    assert_says(&rig, "2 of 4 positions match");
    assert_goes_to(&rig, "next-match", 2);
    assert_goes_to(&rig, "next-match", 0);
    assert_goes_to(&rig, "previous-match", 2);
    assert_goes_to(&rig, "previous-match", 0);
    rig_draw(&rig, 2.5);
    assert_false(list_says(&rig.list, "Match "));
    assert_goes_to(&rig, "previous-match", 2);
    rig_close(&rig);

    rig_open(&rig, "start=6; where=piles > 3");
    assert_says(&rig, "No match in 4 positions");
    assert_false(play_has_matches(&rig.frame));
    rig_close(&rig);
}

/* Against the positions themselves. */
static void check_samples(const GameValues *values) {
    TraceCursor cursor = {0};
    for (size_t i = 0; i < values->count; i += 1 + values->count / 200) {
        const Position *position = trace_seek(values->trace, values->samples[i].move, &cursor);
        int64_t piles = 0;
        for (size_t pile = 0; pile < position->count; pile++)
            piles += position->piles[pile] != ZONE_BREAK && position->piles[pile] > 0;
        assert_int_equal(values->samples[i].value.numerator, piles);
        assert_int_equal(values->samples[i].matches, piles % 2 == 0);
    }
    trace_cursor_clear(&cursor);
}

TEST(every_rule_has_values) {
    for (size_t i = 0; rule_at(i); i++) {
        Rig rig;
        rig_open(&rig, phrase("rule=%s; cards=12; moves=30; statistic=piles; where=piles %% 2 = 0",
                              rule_at(i)->name)
                           .text);
        assert_false(game_values_are_sampled(play_values(&rig.frame)));
        check_samples(play_values(&rig.frame));
        assert_says(&rig, "piles = ");
        rig_close(&rig);
    }
}

TEST(a_long_game_is_sampled_and_says_so) {
    Rig rig;
    rig_open(&rig, "rule=popov; cards=6; moves=150000; statistic=piles; where=piles % 2 = 0");
    const GameValues *values = play_values(&rig.frame);
    check_samples(values);
    assert_says(&rig, "Sampled after move 99,999");
    assert_says(&rig, "sampled match");
    rig_draw(&rig, (double)values->first_skipped);
    assert_says(&rig, "(move 99,999)");
    assert_says(&rig, "not tested");
    rig_close(&rig);
}

TEST(faults_blame_their_option) {
    Error error = refusal_of("start=5,3; statistic=1 / (piles - 4)");
    assert_blames(error, "statistic");
    assert_contains(error.message, "after move 2");
    assert_blames(refusal_of("rule=popov; cards=9; where=depth = 0"), "where");
}

TEST(games_side_by_side_have_no_values) {
    Rig rig;
    rig_open(&rig, "cards=9; games=2; statistic=1/0; where=true");
    assert_null(play_values(&rig.frame));
    assert_live(&rig, LIVE_STATISTIC, "");
    assert_false(play_has_matches(&rig.frame));
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_value_and_its_mean_are_shown),
        cmocka_unit_test(the_playhead_steps_through_the_matches),
        cmocka_unit_test(every_rule_has_values),
        cmocka_unit_test(a_long_game_is_sampled_and_says_so),
        cmocka_unit_test(faults_blame_their_option),
        cmocka_unit_test(games_side_by_side_have_no_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
