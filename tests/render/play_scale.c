/* The Play view with very many cards or piles. */
#include "render/views/play/moment.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static Moment placed(const Rig *rig) {
    Moment moment = moment_of(&rig->frame, 0);
    moment_place(&moment, rig->frame.content, moment_extent(&moment));
    return moment;
}

TEST(a_long_low_row_is_more_than_a_hairline) {
    static const char *const scenes[] = {"rule=carolina; cards=20000; moves=1",
                                         "rule=tchoukaillon; cards=20000"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Rig rig;
        rig_open(&rig, scenes[i]);
        Moment moment = placed(&rig);
        assert_true(board_pitch(&moment.board) > 15);
        assert_false(moment.shows_cards);
        rig_close(&rig);
    }
}

TEST(zooming_makes_narrow_cards_square_again) {
    Rig rig;
    rig_open(&rig, "rule=carolina; cards=20000; moves=1; camera=0.5,0.5,250");
    Moment moment = placed(&rig);
    assert_true(moment.shows_cards);
    assert_near(moment.board.card.width, moment.board.card.height, 1e-6);
    assert_true(
        box_contains(moment.area, (Point){box_centre(moment.area).x, moment.board.origin.y}));
    rig_close(&rig);
}

TEST(millions_of_piles_are_counted) {
    Rig rig;
    rig_open(&rig, "start=2^1000001");
    assert_true(list_says(&rig.list, "1,000,001 piles, the tallest of 2"));
    rig_close(&rig);
}

TEST(a_long_game_has_few_marks_and_the_last_is_its_arrival) {
    Rig rig;
    rig_open(&rig, "cards=2e5");
    Timeline timeline = rig.frame.timeline;
    assert_between(timeline.mark_count, 100, 600);
    assert_near(timeline.marks[timeline.mark_count - 1], timeline.arrival, 0);
    rig_close(&rig);
}

static void count_piece(void *context, const Model *early) {
    (void)early;
    ++*(int *)context;
}

TEST(a_random_game_keeps_its_mean_shape_while_it_is_extended) {
    Scene scene = scene_of("rule=popov; cards=1e5");
    BuiltScene built = {0};
    Error error = {0};
    int pieces = 0;
    Build build = {&scene, .horizon = 4000, .publish = count_piece, .context = &pieces};
    require(built_scene_build(&built, &build, &error));
    assert_true(pieces > 0);
    pieces = 0;
    build.horizon = 8000;
    build.previous = built.model;
    require(built_scene_build(&built, &build, &error));
    assert_int_equal(pieces, 0);
    built_scene_clear(&built);
    settings_clear(&scene);
}

TEST(the_search_for_a_repeat_is_bounded_by_work_and_goes_on_when_asked) {
    Scene scene = scene_of("rule=montreal; cards=300");
    BuiltScene built = {0};
    require(built_scene_build(&built, &(Build){&scene}, &(Error){0}));
    const Trace *trace = ((const PlayModel *)built.model)->games[0].trace;
    assert_between(trace->work, TRACE_BRIEF_WORK, 3 * TRACE_BRIEF_WORK);
    Timeline timeline = built_scene_timeline(&built);
    assert_int_equal(timeline.end, TIMELINE_ENDLESS);
    uint64_t further = (uint64_t)timeline.length + 1000;
    require(
        built_scene_build(&built, &(Build){&scene, .horizon = further, built.model}, &(Error){0}));
    assert_true(built_scene_timeline(&built).length >= (double)further);
    built_scene_clear(&built);
    settings_clear(&scene);
}

static Timeline timeline_after(BuiltScene *built, const char *settings, uint64_t horizon) {
    Scene scene = scene_of(settings);
    require(built_scene_build(built, &(Build){&scene, NULL, horizon, built->model}, &(Error){0}));
    settings_clear(&scene);
    return built_scene_timeline(built);
}

TEST(a_model_does_not_depend_on_the_one_before_it) {
    if (tests_are_thinned())
        skip();
    static const char game[] = "rule=montreal; cards=69; seed=2";
    BuiltScene built = {0};
    Timeline fresh = timeline_after(&built, game, 0);
    assert_true(fresh.end == TIMELINE_ENDLESS && fresh.may_end);
    assert_near(timeline_after(&built, game, 2000000).period, 1259712, 0);
    assert_near(timeline_after(&built, game, 0).length, fresh.length, 0);
    assert_true(timeline_after(&built, game, (uint64_t)fresh.length / 3 + 9).length > fresh.length);
    assert_near(timeline_after(&built, game, 0).length, fresh.length, 0);
    built_scene_clear(&built);
}

TEST(games_on_one_clock_go_no_further_than_the_endless_one_is_known) {
    static const char games[] = "start=worst; cards=210; versus=popov";
    BuiltScene built = {0};
    Timeline timeline = timeline_after(&built, games, 0);
    assert_true(timeline.end == TIMELINE_ENDLESS && !timeline.may_end);
    assert_near(timeline.length, USUAL_HORIZON, 0);
    assert_near(timeline_after(&built, games, 300).length, 300, 0);
    built_scene_clear(&built);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_does_not_depend_on_the_one_before_it),
        cmocka_unit_test(games_on_one_clock_go_no_further_than_the_endless_one_is_known),
        cmocka_unit_test(a_long_low_row_is_more_than_a_hairline),
        cmocka_unit_test(zooming_makes_narrow_cards_square_again),
        cmocka_unit_test(millions_of_piles_are_counted),
        cmocka_unit_test(a_random_game_keeps_its_mean_shape_while_it_is_extended),
        cmocka_unit_test(the_search_for_a_repeat_is_bounded_by_work_and_goes_on_when_asked),
        cmocka_unit_test(a_long_game_has_few_marks_and_the_last_is_its_arrival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
