/* Giving a talk: the clicker, the speaker's window, the pen and the spotlight. */
#include "app/io/recording/file.h"
#include "app/platform/clock.h"
#include "render/scene/output.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static const char TALK[] = "format = 2\nminutes = 10\n"
                           "[Steps]\nstart = 6,4,3,1,1\nnotes = Now at move {move}\n"
                           "--\nto = 3\nnotes = Let them guess\n--\ncaption = Last\n"
                           "[Moves]\nstart = 3,1,4,1,6\nrange = 2..4\n"
                           "[Whole]\nstart = 15,15,15\n"
                           "[Words]\nview = text\ntext = # Thanks\n";

typedef struct {
    TestWindow stage;
    Ui *speaker;
    WindowPicture picture;
} Talk;

static void present(TestWindow *s, const char *talk) {
    test_window_open_file(s, "talk.stair", talk);
    pass_seconds(s, 2);
    press_key(s, "F5");
}

static void click_through(TestWindow *s, const char *key, int times) {
    for (int i = 0; i < times; i++) {
        press_key(s, key);
        pass_seconds(s, 60);
    }
}

static void assert_at(const TestWindow *s, size_t step, double time) {
    assert_int_equal(s->session.scenes.document.current, step);
    assert_near(s->session.workspace.playhead.time, time, 1e-9);
}

static void draw_speaker(Talk *talk) {
    settle(&talk->stage);
    talk->picture = ui_draw(talk->speaker);
}

static void open_speaker(Talk *talk) {
    TestWindow *s = &talk->stage;
    present(s, TALK);
    press_key(s, "F6");
    talk->speaker = ui_new_speaker(&s->session, &s->viewport, (Lettering){0});
    draw_speaker(talk);
}

static void close_talk(Talk *talk) {
    ui_free(talk->speaker);
    test_window_close(&talk->stage);
}

static void tell_speaker(Talk *talk, Event event) {
    ui_handle(talk->speaker, event);
    draw_speaker(talk);
}

static void drag_in_speaker(Talk *talk, Point from, Point to) {
    tell_speaker(talk, (Event){EVENT_MOVE, from});
    tell_speaker(talk, (Event){EVENT_PRESS, from, .clicks = 1});
    tell_speaker(talk, (Event){EVENT_MOVE, to});
    tell_speaker(talk, (Event){EVENT_RELEASE, to});
}

static void press_button(Talk *talk, const char *id) {
    const Control *control = ui_find(talk->speaker, id);
    require(control);
    drag_in_speaker(talk, box_centre(control->box), box_centre(control->box));
}

static Point on_copy(const Talk *talk, Point place) {
    Box copy = talk->picture.stage;
    return (Point){copy.x + place.x * copy.width, copy.y + place.y * copy.height};
}

TEST(every_kind_of_clicker_gives_the_whole_talk_both_ways) {
    static const char *const keys[][2] = {
        {"PageDown", "PageUp"}, {"Right", "Left"}, {"Down", "Up"}, {"Enter", "Backspace"}};
    static const struct {
        size_t step;
        double time;
    } stops[] = {{0, 0}, {1, 3}, {2, 3}, {3, 2}, {3, 3}, {3, 4}, {4, 0}, {4, NAN}, {5, 0}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        TestWindow s;
        present(&s, TALK);
        for (size_t press = 1; press < 2 * COUNT_OF(stops) - 1; press++) {
            bool back = press >= COUNT_OF(stops);
            size_t stop = back ? 2 * COUNT_OF(stops) - 2 - press : press;
            click_through(&s, keys[i][back], 1);
            Timeline timeline = workspace_timeline(&s.session.workspace);
            if (isnan(stops[stop].time))
                assert_true(s.session.workspace.playhead.time >= timeline.arrival);
            else
                assert_at(&s, stops[stop].step, stops[stop].time);
        }
        test_window_close(&s);
    }
}

TEST(next_in_motion_finishes_the_click_and_skips_none) {
    TestWindow s;
    present(&s, TALK);
    static const double ends[][2] = {{1, 3}, {2, 3}, {3, 2}, {3, 3}, {3, 4}, {4, 0}};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        press_key(&s, "Right");
        pass_seconds(&s, 0.1);
        press_key(&s, "Right");
        pass_seconds(&s, 0.3);
        assert_at(&s, (size_t)ends[i][0], ends[i][1]);
        assert_false(workspace_is_moving(&s.session.workspace));
    }
    press_key(&s, "Right");
    pass_seconds(&s, 2);
    press_key(&s, "Right");
    pass_seconds(&s, 0.3);
    assert_at(&s, 4, workspace_timeline(&s.session.workspace).length);
    test_window_close(&s);
}

TEST(an_endless_game_takes_one_click_to_play_and_can_be_left) {
    TestWindow s;
    present(&s, "[Random]\nrule = popov\ncards = 10\n[After]\nstart = 3\n");
    click_through(&s, "Right", 1);
    click_through(&s, "Right", 1);
    assert_at(&s, 0, USUAL_HORIZON);
    click_through(&s, "Right", 1);
    assert_at(&s, 1, 0);
    click_through(&s, "Left", 1);
    assert_at(&s, 0, USUAL_HORIZON);
    test_window_close(&s);
}

TEST(a_click_on_a_blank_screen_only_brings_the_stage_back) {
    TestWindow s;
    present(&s, TALK);
    press_key(&s, "B");
    assert_true(s.session.presenter.blank);
    click_through(&s, "Right", 1);
    assert_false(s.session.presenter.blank);
    assert_at(&s, 0, 0);
    press_key(&s, "Esc");
    assert_non_null(ui_find(s.ui, "play"));
    test_window_close(&s);
}

TEST(digits_name_a_scene_and_never_a_view) {
    TestWindow s;
    present(&s, TALK);
    press_key(&s, "3");
    assert_true(controls_say(&s, "scene 3: Whole"));
    assert_ptr_equal(scene_view(&s.session.workspace.scene), &VIEW_PLAY);
    press_key(&s, "9");
    assert_true(controls_say(&s, "no scene 39"));
    press_key(&s, "Backspace");
    press_key(&s, "Enter");
    assert_at(&s, 4, 0);
    click_through(&s, "Ctrl+Left", 1);
    assert_at(&s, 3, 2);
    click_through(&s, "1", 1);
    click_through(&s, "Enter", 1);
    assert_at(&s, 3, 3);
    click_through(&s, "Ctrl+Right", 3);
    assert_at(&s, 5, 0);
    test_window_close(&s);
}

TEST(the_next_click_returns_from_an_experiment) {
    TestWindow s;
    present(&s, TALK);
    click_through(&s, "N", 1);
    click_through(&s, "Right", 1);
    assert_string_equal(setting(&s, "start"), "6,4,3,1,1");
    assert_at(&s, 1, 3);
    click_through(&s, "Right", 3);
    click_through(&s, "N", 1);
    click_through(&s, "Right", 1);
    assert_string_equal(setting(&s, "start"), "3,1,4,1,6");
    assert_at(&s, 3, 3);
    assert_false(scene_list_has_unsaved(&s.session.scenes));
    test_window_close(&s);
}

TEST(tab_shows_all_scenes_for_the_keys_and_the_mouse) {
    TestWindow s;
    present(&s, TALK);
    press_key(&s, "Tab");
    press_key(&s, "Right");
    assert_at(&s, 0, 0);
    press_key(&s, "Enter");
    assert_at(&s, 3, 2);
    press_key(&s, "Tab");
    click(&s, "overview:4");
    assert_at(&s, 5, 0);
    press_key(&s, "Tab");
    press_key(&s, "Esc");
    assert_true(s.session.presenter.presenting && !ui_control_at(s.ui, 0));
    test_window_close(&s);
}

TEST(the_next_scene_is_built_during_the_steps_before_it) {
    TestWindow s;
    present(&s, TALK);
    Workspace *workspace = &s.session.workspace;
    while (builder_has_plans(&workspace->builder)) {
        clock_sleep(0.001);
        settle(&s);
    }
    assert_non_null(model_cache_find(&workspace->builder.cache,
                                     &s.session.scenes.document.list.scenes[3], USUAL_HORIZON));
    test_window_close(&s);
}

TEST(the_speaker_sees_notes_time_and_questions_and_the_audience_none) {
    Talk talk;
    open_speaker(&talk);
    TestWindow *s = &talk.stage;
    assert_true(list_says(talk.picture.controls, "Now at move 0"));
    assert_true(list_says(talk.picture.controls, "scene 1 of 4 · step 1 of 3"));
    assert_true(list_says(talk.picture.controls, "of 10 min"));
    pass_seconds(s, 30);
    press_button(&talk, "forward");
    pass_seconds(s, 65.5);
    press_button(&talk, "pause-timer");
    click_through(s, "Right", 3);
    draw_speaker(&talk);
    assert_true(list_says(talk.picture.controls, "1:05"));
    assert_true(list_says(talk.picture.controls, "scene 2 of 4 · step 2 of 3"));
    Scene next = {0};
    assert_true(clicker_preview(&s->session.presenter.clicker, &next));
    assert_near(scene_opening(&next), 4, 0);
    settings_clear(&next);

    tell_speaker(&talk, (Event){EVENT_KEY, .text = "Tab"});
    tell_speaker(&talk, (Event){EVENT_KEY, .text = "?"});
    assert_true(list_says(talk.picture.controls, "Clear the strokes"));
    assert_int_equal(s->picture.controls->count, 0);
    press_key(s, "F6");
    assert_true(s->session.presenter.presenting);
    close_talk(&talk);
}

TEST(the_mouse_works_on_the_speakers_copy) {
    Talk talk;
    open_speaker(&talk);
    TestWindow *s = &talk.stage;
    Frame frame = workspace_frame(&s->session.workspace);
    Footprint cards = {0};
    for (int pile = 1; pile <= 5; pile += 4)
        require(frame.view->locate(&frame, &(Referent){REFERENT_CARD, {pile, pile == 1 ? 6 : 1}, 2},
                                   &cards, &(Error){0}));
    Point from = cards.tiles[0].centre, to = cards.tiles[1].centre;
    free(cards.tiles);
    drag_in_speaker(&talk, on_copy(&talk, (Point){from.x / 1600, from.y / 900}),
                    on_copy(&talk, (Point){to.x / 1600, to.y / 900}));
    assert_title(s, "(5, 4, 3, 2, 1) · move 0");
    assert_true(s->picture.controls->count > 0); /* the halo */
    close_talk(&talk);
}

TEST(a_frozen_audience_keeps_its_picture) {
    Talk talk;
    open_speaker(&talk);
    press_button(&talk, "freeze");
    click_through(&talk.stage, "Ctrl+Right", 1);
    draw_speaker(&talk);
    assert_true(list_says(talk.stage.picture.picture, "Steps"));
    assert_true(list_says(talk.picture.picture, "Moves"));
    press_button(&talk, "freeze");
    assert_true(list_says(talk.stage.picture.picture, "Moves"));
    close_talk(&talk);
}

static void assert_recorded(const TestWindow *s, double seconds, const char *words) {
    DrawList list;
    draw_list_init(&list, draw_kit_fonts(s->viewport.kit));
    recording_draw(s->session.recorder.recording, seconds, false, s->viewport.kit,
                   (Box){0, 0, 1600, 900}, &list);
    assert_true(words ? list_says(&list, words) : list.count == 0);
    draw_list_clear(&list);
}

TEST(a_private_look_reaches_neither_the_audience_nor_the_recording) {
    static const char *const ways_back[] = {"Esc", "F6"};
    for (size_t i = 0; i < COUNT_OF(ways_back); i++) {
        Talk talk;
        open_speaker(&talk);
        TestWindow *s = &talk.stage;
        press_key(s, "Ctrl+R");
        const char *keys[] = {"H", "Ctrl+Right", ways_back[i], "B"};
        for (size_t key = 0; key < COUNT_OF(keys); key++) {
            click_through(s, keys[key], 1);
            assert_true(list_says(s->picture.picture, "Steps"));
        }
        press_key(s, "Ctrl+R");
        assert_true(s->session.presenter.presenting && !s->session.presenter.frozen);
        assert_false(dialog_is_open(&s->session.dialog));
        for (int seconds = 30; seconds < 180; seconds += 15)
            assert_recorded(s, seconds, "Steps");
        assert_recorded(s, 210, NULL);
        close_talk(&talk);
    }
}

TEST(a_lecture_with_text_keeps_its_shape_on_any_display) {
    TestWindow s;
    present(&s, TALK);
    ui_resize(s.ui, 1024, 768, 1);
    press_key(&s, "P");
    click_at(&s, (Point){256, 96 + 144});
    press_key(&s, "K");
    assert_near(s.viewport.height, 576, 0);
    assert_near(s.picture.stage.height, 768, 0);
    assert_string_equal(setting(&s, "mark"), "ink 0.25,0.25");
    assert_false(workspace_is_moving(&s.session.workspace));
    test_window_close(&s);
}

TEST(a_second_display_brings_the_speakers_window) {
    TestWindow s;
    present(&s, TALK);
    Presenter *presenter = &s.session.presenter;
    presenter_set_displays(presenter, 1);
    assert_false(presenter->speaker);
    presenter_set_displays(presenter, 2);
    assert_true(presenter->speaker);
    press_key(&s, "F6");
    press_key(&s, "F5");
    presenter_set_displays(presenter, 2);
    assert_false(presenter->speaker);
    presenter_set_displays(presenter, 1);
    assert_true(presenter->presenting);
    test_window_close(&s);
}

static size_t ink_points(const TestWindow *s) {
    return s->session.presenter.annotator.page.count;
}

TEST(strokes_stay_with_their_step_and_can_be_undone_erased_or_kept) {
    TestWindow s;
    present(&s, TALK);
    press_key(&s, "P");
    for (int i = 1; i <= 3; i++)
        drag(&s, (Point){400, 90 * i}, (Point){800, 90 * i});
    assert_title(&s, "(6, 4, 3, 1, 1) · move 0");
    click_through(&s, "Right", 1);
    assert_int_equal(ink_points(&s), 0);
    click_through(&s, "Left", 1);
    assert_int_equal(ink_points(&s), 9);
    press_key(&s, "Ctrl+Z");
    send_event(&s, (Event){EVENT_RIGHT_PRESS, {500, 95}});
    press_key(&s, "K");
    assert_int_equal(ink_points(&s), 0);
    assert_string_equal(setting(&s, "mark"), "ink 0.25,0.2 0.375,0.2 0.5,0.2");
    assert_false(scene_list_can_update(&s.session.scenes));
    click_through(&s, "Right", 1);
    assert_string_equal(setting(&s, "mark"), "");
    click_at(&s, (Point){100, 100});
    press_key(&s, "C");
    assert_int_equal(ink_points(&s), 0);
    press_key(&s, "Esc");
    assert_true(s.session.presenter.presenting);
    test_window_close(&s);
}

static void assert_films_as(const Recording *recording, double seconds, const TestWindow *s,
                            size_t items) {
    DrawList list;
    draw_list_init(&list, draw_kit_fonts(s->viewport.kit));
    recording_draw(recording, seconds, false, s->viewport.kit, (Box){0, 0, 1600, 900}, &list);
    assert_int_equal(list.count, items);
    draw_list_clear(&list);
}

TEST(a_saved_recording_has_the_pen_and_the_spotlight) {
    static const char *const keys[] = {"P", "", "", "Ctrl+Z", "", "S", "C", "S"};
    TestWindow s;
    present(&s, TALK);
    press_key(&s, "Ctrl+R");
    size_t items[COUNT_OF(keys)];
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (*keys[i])
            press_key(&s, keys[i]);
        else
            drag(&s, (Point){10, 10}, (Point){30, 50 * (double)i});
        items[i] = s.viewport.list.count;
        assert_true(i == 0 || items[i] != items[i - 1]);
        pass_seconds(&s, 1);
    }
    press_key(&s, "Ctrl+R");
    OpenedRecording opened;
    require(recorder_save(&s.session.recorder, "pen.stairrec", &(Error){0}) &&
            recording_read(&opened, "pen.stairrec", NULL, &(Error){0}));
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        assert_films_as(opened.recording, (double)i + 0.5, &s, items[i]);
    shared_release(opened.recording);
    test_window_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_clicker_gives_the_whole_talk_both_ways),
        cmocka_unit_test(next_in_motion_finishes_the_click_and_skips_none),
        cmocka_unit_test(an_endless_game_takes_one_click_to_play_and_can_be_left),
        cmocka_unit_test(a_click_on_a_blank_screen_only_brings_the_stage_back),
        cmocka_unit_test(digits_name_a_scene_and_never_a_view),
        cmocka_unit_test(the_next_click_returns_from_an_experiment),
        cmocka_unit_test(tab_shows_all_scenes_for_the_keys_and_the_mouse),
        cmocka_unit_test(the_next_scene_is_built_during_the_steps_before_it),
        cmocka_unit_test(the_speaker_sees_notes_time_and_questions_and_the_audience_none),
        cmocka_unit_test(the_mouse_works_on_the_speakers_copy),
        cmocka_unit_test(a_frozen_audience_keeps_its_picture),
        cmocka_unit_test(a_private_look_reaches_neither_the_audience_nor_the_recording),
        cmocka_unit_test(a_lecture_with_text_keeps_its_shape_on_any_display),
        cmocka_unit_test(a_second_display_brings_the_speakers_window),
        cmocka_unit_test(strokes_stay_with_their_step_and_can_be_undone_erased_or_kept),
        cmocka_unit_test(a_saved_recording_has_the_pen_and_the_spotlight),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
