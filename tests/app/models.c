/* Where the window's models come from and go: the cache, building ahead, exports and a second
 * window. */
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/platform/clock.h"
#include "app/platform/paths.h"
#include "render/backends/dump.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static BuiltScene built_of(const char *settings) {
    Scene scene = scene_of(settings);
    BuiltScene built = {0};
    require(built_scene_build(&built, &(Build){&scene}, &(Error){0}));
    settings_clear(&scene);
    return built;
}

static size_t bytes_of(const BuiltScene *built) {
    return scene_view(&built->scene)->model_bytes(built->model);
}

static void add(ModelCache *cache, const char *settings) {
    BuiltScene built = built_of(settings);
    model_cache_add(cache, &built.scene, USUAL_HORIZON, built.model);
    built_scene_clear(&built);
    assert_true(cache->bytes <= cache->most_bytes);
}

static bool has(ModelCache *cache, const char *settings, uint64_t horizon) {
    Scene scene = scene_of(settings);
    bool found = model_cache_find(cache, &scene, horizon);
    settings_clear(&scene);
    return found;
}

TEST(the_cache_finds_a_model_only_for_a_scene_that_builds_alike) {
    ModelCache cache = {.most_bytes = 1 << 20};
    add(&cache, "start=5,3");
    add(&cache, "rule=popov");
    assert_true(has(&cache, "start=5,3; theme=light; at=2", 700));
    assert_false(has(&cache, "start=5,3", USUAL_HORIZON - 1));
    assert_false(has(&cache, "start=5,3; history=yes", USUAL_HORIZON));
    assert_false(has(&cache, "start=5,3; view=cycles", USUAL_HORIZON));
    assert_true(has(&cache, "rule=popov", USUAL_HORIZON));
    assert_false(has(&cache, "rule=popov", 700));
    model_cache_clear(&cache);
}

TEST(the_cache_keeps_within_its_bytes_by_dropping_the_least_recently_used) {
    BuiltScene graph = built_of("view=graph; cards=20");
    ModelCache cache = {.most_bytes = 5 * bytes_of(&graph) / 2};
    built_scene_clear(&graph);
    add(&cache, "view=graph; cards=20; seed=1");
    add(&cache, "view=graph; cards=20; seed=2");
    assert_true(has(&cache, "view=graph; cards=20; seed=1", USUAL_HORIZON));
    add(&cache, "view=graph; cards=20; seed=3");
    assert_false(has(&cache, "view=graph; cards=20; seed=2", USUAL_HORIZON));
    add(&cache, "view=graph; cards=40");
    assert_false(has(&cache, "view=graph; cards=40", USUAL_HORIZON));
    assert_true(has(&cache, "view=graph; cards=20; seed=1", USUAL_HORIZON));
    model_cache_clear(&cache);

    cache.most_bytes = 1 << 30;
    for (int cards = 1; cards <= MOST_CACHED_MODELS + 1; cards++)
        add(&cache, phrase("cards=%d", cards).text);
    assert_false(has(&cache, "cards=1", USUAL_HORIZON));
    assert_true(has(&cache, "cards=2", USUAL_HORIZON));
    model_cache_clear(&cache);
}

/* 0 where the allocator does not tell, as under a sanitizer. */
static size_t bytes_allocated(void) {
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 233
    struct mallinfo2 info = mallinfo2();
    return info.uordblks + info.hblkhd;
#else
    return 0;
#endif
}

TEST(a_large_model_knows_its_size_within_a_factor_of_two) {
    static const char *const scenes[] = {
        "cards=3000000",
        "cards=2000; colour=age; history=yes",
        "cards=20000; games=30",
        "view=graph; cards=60",
        "view=graph; rule=carolina; cards=17",
        "view=cycles; cards=3000000",
        "view=depths; cards=200; samples=50000; depth-facts=no",
        "view=dice; players=2",
    };
    if (bytes_allocated() == 0)
        skip();
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        BuiltScene built = built_of(scenes[i]);
        size_t said = bytes_of(&built), held = bytes_allocated();
        built_scene_clear(&built);
        held -= bytes_allocated();
        if (said < held / 2 || said > 2 * held)
            fail_msg("%s holds %zu bytes, and says %zu", scenes[i], held, said);
    }
}

TEST(a_value_given_again_during_its_build_waits_for_its_model) {
    TestWindow s;
    test_window_open(&s, "rule=dual");
    for (int times = 0; times < 2; times++)
        workspace_set(&s.session.workspace, &OPTION_RULE, "classic", 0);
    workspace_set(&s.session.workspace, &OPTION_THEME, "light", 0);
    assert_string_equal(setting(&s, "rule"), "dual");
    assert_string_equal(setting(&s, "theme"), "light");
    settle(&s);
    assert_string_equal(setting(&s, "rule"), "classic");
    test_window_close(&s);
}

TEST(going_back_to_a_view_builds_nothing) {
    TestWindow s;
    test_window_open(&s, "view=graph; cards=20");
    const Model *graph = shared_hold(s.session.workspace.shown.model);
    press_key(&s, "2");
    assert_ptr_not_equal(s.session.workspace.shown.model, graph);
    press_key(&s, "3");
    assert_ptr_equal(s.session.workspace.shown.model, graph);
    shared_release(graph);
    test_window_close(&s);
}

TEST(the_next_scene_of_a_lecture_is_on_the_stage_in_one_tick) {
    TestWindow s;
    test_window_open(&s, "start=3");
    file_action_open_built_in(&s.session.files, "dice");
    settle(&s);
    while (builder_has_plans(&s.session.workspace.builder)) {
        clock_sleep(0.001);
        session_tick(&s.session, s.now);
    }
    scene_list_show(&s.session.scenes, 1);
    session_tick(&s.session, s.now);
    assert_int_equal(s.session.workspace.state, BUILD_IDLE);
    assert_string_equal(setting(&s, "title"),
                        settings_text(&s.session.scenes.document.list.scenes[1], &OPTION_TITLE));
    test_window_close(&s);
}

static const Model *await_model(Builder *builder) {
    Outcome outcome = {0};
    while (!outcome.final) {
        shared_release(outcome.model);
        clock_sleep(0.001);
        outcome.final = builder_take(builder, &outcome) && outcome.final;
    }
    return outcome.model;
}

static void finish_plans(Builder *builder) {
    for (builder_work_ahead(builder, false); builder_has_plans(builder);) {
        clock_sleep(0.001);
        builder_work_ahead(builder, false);
    }
}

TEST(plans_pass_over_a_refusal_and_never_push_out_a_likelier_model) {
    static const char *const settings[] = {"view=graph; cards=20", "view=graph; rule=popov",
                                           "view=graph; cards=19", "view=graph; cards=18"};
    BuildPlan plans[COUNT_OF(settings)];
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        plans[i] = (BuildPlan){scene_of(settings[i]), USUAL_HORIZON};
    BuiltScene first = built_of(settings[0]), third = built_of(settings[2]);
    Builder builder;
    builder_init(&builder, (Wake){0});
    builder.cache.most_bytes = bytes_of(&first) + bytes_of(&third);
    builder_plan(&builder, plans, COUNT_OF(plans));
    for (builder_work_ahead(&builder, true); builder.ahead.busy; builder_work_ahead(&builder, true))
        clock_sleep(0.001);
    assert_int_equal(builder.plans_done, 1);
    finish_plans(&builder);
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        assert_int_equal(has(&builder.cache, settings[i], USUAL_HORIZON), i % 2 == 0);
        settings_clear(&plans[i].scene);
    }
    builder_clear(&builder);
    built_scene_clear(&first);
    built_scene_clear(&third);
}

static void open_talk(TestWindow *window) {
    test_window_open_file(
        window, "talk.stair",
        "format = 2\n[A]\nstart = 3\nto = 0\n[B]\nview = graph\ncards = 9\nto = 0\n"
        "[C]\nstart = 5,3\nto = 0\ntitle = Third\n"
        "[D]\nview = graph\ncards = 8\nto = 0\ntitle = Fourth\n"
        "[E]\nrule = popov\nat = 250\nto = 251\n--\nto = 420\n"
        "[F]\nview = depths\ncards = 7\nto = 0\n");
    press_key(window, "F5");
}

static void jump_and_pause(TestWindow *window, size_t step) {
    scene_list_show(&window->session.scenes, step);
    settle(window);
    finish_plans(&window->session.workspace.builder);
}

TEST(after_a_pause_several_clicks_either_way_build_nothing) {
    static const size_t routes[][3] = {{4, 5, 6}, {2, 1, 2}};
    for (size_t route = 0; route < COUNT_OF(routes); route++) {
        TestWindow s;
        open_talk(&s);
        jump_and_pause(&s, 3);
        for (size_t i = 0; i < COUNT_OF(routes[route]); i++) {
            scene_list_show(&s.session.scenes, routes[route][i]);
            assert_non_null(s.session.workspace.builder.found);
            session_tick(&s.session, s.now);
            assert_false(workspace_is_waiting(&s.session.workspace));
        }
        test_window_close(&s);
    }
}

TEST(a_pause_draws_each_neighbour_once_and_changes_no_picture) {
    TestWindow s;
    open_talk(&s);
    jump_and_pause(&s, 2);
    Text before = {0}, after = {0};
    dump_write(&s.viewport.list, &before);
    Layer layer;
    assert_true(ui_draw_ahead(s.ui, &layer) && list_says(layer.list, "Fourth"));
    assert_true(ui_draw_ahead(s.ui, &layer) && !list_says(layer.list, "Fourth"));
    settle(&s);
    assert_false(ui_draw_ahead(s.ui, &layer));
    dump_write(&s.viewport.list, &after);
    assert_string_equal(text_string(&before), text_string(&after));
    jump_and_pause(&s, 3);
    assert_true(ui_draw_ahead(s.ui, &layer));
    assert_true(ui_draw_ahead(s.ui, &layer) && list_says(layer.list, "Third"));
    text_clear(&before);
    text_clear(&after);
    test_window_close(&s);
}

TEST(work_ahead_is_taken_over_by_a_request_for_it_and_gives_way_to_any_other) {
    Scene next = scene_of("start=worst; cards=50005000"), other = scene_of("start=5,3");
    Builder builder;
    builder_init(&builder, (Wake){0});
    builder_plan(&builder, &(BuildPlan){next, USUAL_HORIZON}, 1);
    builder_work_ahead(&builder, false);
    assert_false(builder_take(&builder, &(Outcome){0}));
    assert_true(builder.ahead.busy);
    builder_request(&builder, &other, NULL, USUAL_HORIZON);
    assert_false(builder.ahead.busy);
    shared_release(await_model(&builder));

    builder_work_ahead(&builder, false);
    const Simulation *working = builder.ahead.simulation;
    assert_true(builder.ahead.busy);
    builder_request(&builder, &next, NULL, USUAL_HORIZON);
    assert_ptr_equal(builder.wanted.simulation, working);
    const Model *model = await_model(&builder);
    assert_near(VIEW_PLAY.timeline(&next, model).arrival, 10000 * 9999, 0);
    shared_release(model);
    builder_clear(&builder);
    settings_clear(&next);
    settings_clear(&other);
}

/* Built again, the endless game would have only its first hundred moves. */
TEST(the_window_films_the_game_that_it_shows) {
    TestWindow s;
    test_window_open(&s, "rule=popov; speed=100; size=16x16; fps=1; hold=0");
    press_key(&s, "Space");
    pass_seconds(&s, 2);
    press_key(&s, "Ctrl+E");
    size_t last = (size_t)workspace_timeline(&s.session.workspace).length / 100;
    assert_true(last >= 2);
    export_session_set_destination(&s.session.export, "%d.png");
    export_session_start(&s.session.export, false);
    settle(&s);
    assert_true(path_exists(phrase("%zu.png", last).text));
    assert_false(path_exists(phrase("%zu.png", last + 1).text));
    test_window_close(&s);
}

TEST(two_windows_on_one_session_each_have_a_size_and_a_pointer) {
    TestWindow s;
    test_window_open(&s, "start=5,3");
    Viewport viewport;
    viewport_init(&viewport);
    Ui *second = ui_new(&s.session, &viewport, (Lettering){0});
    ui_resize(second, 1000, 700, 1);
    Box stage = ui_draw(second).stage;
    settle(&s);
    assert_true(viewport.width == stage.width && s.viewport.width == s.picture.stage.width);
    assert_true(viewport.width < s.viewport.width);

    require(viewport.list.region_count > 0);
    Point card = point_add(viewport.list.regions[0].shape.centre, (Point){stage.x, stage.y});
    ui_handle(second, (Event){EVENT_MOVE, card});
    assert_int_equal(viewport.pointer.gesture.kind, GESTURE_HOVER);
    assert_int_equal(s.viewport.pointer.gesture.kind, GESTURE_NONE);
    ui_handle(second, (Event){EVENT_RIGHT_PRESS, card});
    settle(&s);
    assert_title(&s, "(4, 3) · move 0");
    ui_free(second);
    test_window_close(&s);
    viewport_clear(&viewport);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cache_finds_a_model_only_for_a_scene_that_builds_alike),
        cmocka_unit_test(the_cache_keeps_within_its_bytes_by_dropping_the_least_recently_used),
        cmocka_unit_test(a_large_model_knows_its_size_within_a_factor_of_two),
        cmocka_unit_test(a_value_given_again_during_its_build_waits_for_its_model),
        cmocka_unit_test(going_back_to_a_view_builds_nothing),
        cmocka_unit_test(the_next_scene_of_a_lecture_is_on_the_stage_in_one_tick),
        cmocka_unit_test(plans_pass_over_a_refusal_and_never_push_out_a_likelier_model),
        cmocka_unit_test(after_a_pause_several_clicks_either_way_build_nothing),
        cmocka_unit_test(a_pause_draws_each_neighbour_once_and_changes_no_picture),
        cmocka_unit_test(work_ahead_is_taken_over_by_a_request_for_it_and_gives_way_to_any_other),
        cmocka_unit_test(the_window_films_the_game_that_it_shows),
        cmocka_unit_test(two_windows_on_one_session_each_have_a_size_and_a_pointer),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
