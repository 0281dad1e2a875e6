/* The simulation thread and the export thread. These also run under ThreadSanitizer. */
#include <time.h>
#include <unistd.h>

#include "sim/base/random.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static const char HUGE_GAME[] = "start=worst; cards=999961560";

static void nap(long microseconds) {
    nanosleep(&(struct timespec){.tv_nsec = 1000 * microseconds}, NULL);
}

static void count_wake(void *context) {
    atomic_fetch_add((atomic_int *)context, 1);
}

static void request(Simulation *simulation, const char *settings) {
    Scene scene = scene_of(settings);
    simulation_request(simulation, &(Build){&scene});
    settings_clear(&scene);
}

static double arrival_of(const Model *model) {
    return view_at(0)->timeline(&(Scene){0}, model).arrival;
}

/* The worst game of k(k+1)/2 cards lasts k(k-1) moves, which tells whose outcome has come. */
TEST(in_a_storm_only_the_newest_request_is_answered) {
    atomic_int wakes = 0;
    Simulation *simulation = simulation_new((Wake){count_wake, &wakes});
    Random random = random_start(1, 0);
    int answered = 0;
    for (int played = 0; played < 400; played++) {
        int k = 3 + (int)random_below(&random, 30);
        if (played % 7 == 0) {
            request(simulation, played % 2 ? HUGE_GAME : "view=depths; cards=90");
            nap((long)random_below(&random, 2000));
        }
        request(simulation, phrase("start=worst; cards=%d", k * (k + 1) / 2).text);
        nap((long)random_below(&random, 300));
        Outcome outcome = {0};
        if (played % 3 == 0) {
            simulation_cancel(simulation);
            nap(100);
            assert_false(simulation_take(simulation, &outcome));
            continue;
        }
        while (played % 3 == 1 && !outcome.final) {
            shared_release(outcome.model);
            simulation_activity(simulation);
            nap(100);
            outcome.final = simulation_take(simulation, &outcome) && outcome.final;
        }
        if (outcome.final) {
            assert_near(arrival_of(outcome.model), k * (k - 1), 0);
            shared_release(outcome.model);
            answered++;
        }
    }
    request(simulation, HUGE_GAME);
    simulation_free(simulation);
    assert_int_equal(answered, 133);
    assert_true(wakes >= answered);
}

static void ask_for(TestWindow *s, const char *settings) {
    Scene scene = scene_of(settings);
    workspace_replace(&s->session.workspace, &scene, (Change){0});
    settings_clear(&scene);
}

static void draw_a_frame(TestWindow *s) {
    session_tick(&s->session, s->now += 0.05);
    s->picture = ui_draw(s->ui);
}

static void click_without_waiting(TestWindow *s, const char *id) {
    Point at = place_of(s, id);
    ui_handle(s->ui, (Event){EVENT_PRESS, at, .clicks = 1});
    ui_handle(s->ui, (Event){EVENT_RELEASE, at});
}

TEST(the_window_plays_and_cancels_while_the_thread_works) {
    TestWindow s;
    test_window_open(&s, "start=5,3");
    ask_for(&s, HUGE_GAME);
    while (workspace_is_waiting(&s.session.workspace)) {
        nap(1000);
        draw_a_frame(&s);
    }
    ui_handle(s.ui, (Event){EVENT_KEY, .text = "T"});
    for (int frame = 0; frame < 8; frame++)
        draw_a_frame(&s);
    assert_true(workspace_is_working(&s.session.workspace));
    assert_int_equal(workspace_timeline(&s.session.workspace).end, TIMELINE_GROWING);
    assert_string_equal(setting(&s, "theme"), "light");
    click_without_waiting(&s, "cancel-work");
    draw_a_frame(&s);
    assert_false(workspace_is_working(&s.session.workspace));
    click_without_waiting(&s, "finish-work");
    assert_true(workspace_is_working(&s.session.workspace));

    /* Work that has shown nothing yet leaves the last picture when it is withdrawn. */
    ask_for(&s, "start=5,3");
    settle(&s);
    ask_for(&s, "view=graph; cards=100");
    ui_handle(s.ui, (Event){EVENT_KEY, .text = "Ctrl+Z"});
    settle(&s);
    assert_title(&s, "(5, 3) · move 0");
    test_window_close(&s);
}

TEST(an_export_runs_beside_the_window_and_can_be_cancelled) {
    require(make_empty_folder("frames"));
    TestWindow s;
    test_window_open(&s, "start=45; size=160x90; speed=0.05");
    press_key(&s, "Space");
    export_session_set_destination(&s.session.export, "frames/%04d.png");
    export_session_start(&s.session.export, false);
    while (background_activity(s.session.export.exporter->background).fraction < 0.0002) {
        nap(1000);
        draw_a_frame(&s);
        require(s.session.export.exporter);
    }
    draw_a_frame(&s);
    click_without_waiting(&s, "cancel-export");
    settle(&s);
    assert_true(controls_say(&s, "cancelled"));
    assert_int_equal(rmdir("frames"), 0);
    test_window_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_storm_only_the_newest_request_is_answered),
        cmocka_unit_test(the_window_plays_and_cancels_while_the_thread_works),
        cmocka_unit_test(an_export_runs_beside_the_window_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
