/* Recording files: saving, opening and trimming. */
#include "app/platform/paths.h"
#include "app/platform/safe_file.h"
#include "render/backends/dump.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

#define HEAD "{\"staircase-recording\":1}\n"
#define SCENE(lines)                                                                               \
    "{\"scene\":{\"set\":\"" lines "\",\"unset\":[]},"                                             \
    "\"earlier\":{\"set\":\"format = 1\",\"unset\":[]},\"horizon\":100}\n"

static void describe_at(TestWindow *s, const Recording *recording, double seconds, Text *text) {
    DrawList list;
    draw_list_init(&list, draw_kit_fonts(s->viewport.kit));
    recording_draw(recording, seconds, true, s->viewport.kit, (Box){0, 0, 1280, 720}, &list);
    text_truncate(text, 0);
    dump_write(&list, text);
    draw_list_clear(&list);
}

static void play_for(TestWindow *s, double seconds) {
    for (long frame = lround(10 * seconds); frame > 0; frame--)
        pass_seconds(s, 0.1);
}

/* Dragging, zooming, a change of layout, a random game that grows, and other views. */
static void give_a_talk(TestWindow *s) {
    Point middle = box_centre(s->picture.stage);
    press_key(s, "Right");
    play_for(s, 1.2);
    send_event(s, (Event){EVENT_PRESS, {520, 700}, .clicks = 1});
    send_event(s, (Event){EVENT_MOVE, middle});
    play_for(s, 0.3);
    send_event(s, (Event){EVENT_RELEASE, middle});
    send_event(s, (Event){EVENT_WHEEL, middle, .wheel = 2});
    press_key(s, "L");
    workspace_set(&s->session.workspace, &OPTION_TITLE, "Café \"one\"\n\xff", 0);
    play_for(s, 1);
    for (const char *key = "23456"; *key; key++) {
        press_key(s, (char[]){*key, '\0'});
        play_for(s, 0.3);
    }
    press_key(s, "1");
    workspace_set(&s->session.workspace, &OPTION_RULE, "popov", 0);
    workspace_set(&s->session.workspace, &OPTION_SPEED, "200", 0);
    press_key(s, "Space");
    play_for(s, 2);
}

TEST(a_saved_recording_opens_as_the_same_pictures) {
    TestWindow s;
    test_window_open(&s, "start=6,4,3,1,1; trials=100");
    click(&s, "record");
    give_a_talk(&s);
    assert_true(s.session.workspace.playhead.time > 2 * USUAL_HORIZON);
    click(&s, "record");
    click(&s, "save-recording");
    type_text(&s, "talk");
    press_key(&s, "Enter");
    assert_true(controls_say(&s, "saved as talk.stairrec"));
    assert_file_contains("talk.stairrec", "\"pointer\":\"drag\"");

    const Recording *made = shared_hold(s.session.recorder.recording);
    file_action_open(&s.session.files, "talk.stairrec");
    settle(&s);
    const Recording *opened = s.session.recorder.recording;
    assert_ptr_not_equal(opened, made);
    assert_near(recording_seconds(opened), recording_seconds(made), 0);
    Text before = {0}, after = {0};
    for (int frame = 0; frame <= 7 * recording_seconds(made); frame++) {
        describe_at(&s, made, frame / 7.0, &before);
        describe_at(&s, opened, frame / 7.0, &after);
        if (strcmp(before.bytes, after.bytes) != 0)
            fail_msg("the pictures differ at %g s", frame / 7.0);
    }
    text_clear(&before);
    text_clear(&after);
    shared_release(made);
    test_window_close(&s);
}

static int frames_exported(TestWindow *s, const char *name) {
    enter(s, "destination", phrase("%s%%d.png", name).text);
    int frames = 0;
    while (path_exists(phrase("%s%d.png", name, frames).text))
        frames++;
    press_key(s, "Ctrl+E");
    return frames;
}

TEST(a_trim_shortens_the_film_is_saved_and_can_be_taken_back) {
    TestWindow s;
    write_file("four.stairrec", HEAD SCENE("start = 5,3") "{\"seconds\":0}\n{\"seconds\":4}\n");
    test_window_open(&s, "start=3; size=64x36; fps=10");
    file_action_open(&s.session.files, "four.stairrec");
    settle(&s);
    assert_string_equal(path_name(s.session.export.plan.path.bytes), "four.mp4");
    Point from = place_of(&s, "trim-from:handle"), to = place_of(&s, "trim-to:handle");
    drag(&s, to, point_mix(from, to, 0.5));
    assert_near(s.session.recorder.trim.tail, 2, 0.1);
    enter(&s, "trim-to", "0:03");
    enter(&s, "trim-from", "3.5");
    assert_true(controls_say(&s, "must begin before it ends"));
    enter(&s, "trim-from", "1,5 s");
    assert_int_equal(frames_exported(&s, "short"), 16);
    assert_true(recorder_has_unsaved(&s.session.recorder));

    click(&s, "save-recording");
    press_key(&s, "Enter");
    click(&s, "yes");
    enter(&s, "trim-from", "start");
    file_action_open(&s.session.files, "four.stairrec");
    assert_int_equal(s.session.dialog.prompt, PROMPT_OPEN_RECORDING);
    settle(&s);
    click(&s, "yes");
    assert_true(controls_say(&s, "0:01.5 of the 0:04.0"));
    enter(&s, "trim-from", "0");
    enter(&s, "trim-to", "end");
    assert_int_equal(frames_exported(&s, "whole"), 41);
    assert_false(recorder_has_unsaved(&s.session.recorder));
    test_window_close(&s);
}

static Error refusal_of_recording(const char *text) {
    OpenedRecording opened;
    Error error = {0};
    assert_false(recording_parse(&opened, text, "r", NULL, &error));
    return error;
}

TEST(a_faulty_recording_is_refused_with_its_line_and_the_cause) {
    static const char *const cases[][2] = {
        {"", "r has nothing recorded in it"},
        {"start = 5,3\n", "r, line 1: this is not a Staircase recording"},
        {"{\"staircase-recording\":3}\n", "format 3, which needs a newer Staircase"},
        {HEAD "{\"seconds\":0}\n", "line 2: a state comes before any scene"},
        {HEAD SCENE("cards = 2e9"), "line 2: its scene, line 1: cards:"},
        {HEAD SCENE("output = x.png"), "cannot name an output"},
        {HEAD SCENE("view = graph\\ncards = 500"), "the graph goes up to 100 cards"},
        {HEAD SCENE("start = 3") "{\"seconds\":2}\n{\"seconds\":1}\n",
         "line 4: its seconds run backward"},
        {HEAD SCENE("start = 3") "{\"seconds\":1e9}\n", "the value of “seconds” cannot be used"},
        {HEAD SCENE("start = 3") "{\"seconds\":0,\"width\":0}\n", "“width”"},
        {HEAD SCENE("start = 3") "{\"seconds\":0,\"pointer\":3}\n", "“pointer”"},
        {HEAD SCENE("start = 3") "{\"sec\n{\"seconds\":1}\n",
         "line 3: this is no scene, state, sound or trim"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(refusal_of_recording(cases[i][0]).message, cases[i][1]);
}

TEST(a_recording_that_was_cut_short_or_damaged_opens_that_far_with_a_note) {
    static const char *const endings[] = {"{\"seconds\":2.", "junk\n{\"seconds\":3}\n"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        Text text = {0};
        text_printf(&text, "%s{\"seconds\":2}\n%s", HEAD SCENE("start = 3"), endings[i]);
        text_append_bytes(&text, (char[100]){0}, 100);
        require(safe_file_write("cut.stairrec", text.bytes, text.length, &(Error){0}));
        text_clear(&text);
        TestWindow s;
        test_window_open(&s, "start=3");
        file_action_open(&s.session.files, "cut.stairrec");
        settle(&s);
        assert_true(controls_say(&s, "damaged at line 4, so it ends at 0:02.0"));
        test_window_close(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_recording_opens_as_the_same_pictures),
        cmocka_unit_test(a_trim_shortens_the_film_is_saved_and_can_be_taken_back),
        cmocka_unit_test(a_faulty_recording_is_refused_with_its_line_and_the_cause),
        cmocka_unit_test(a_recording_that_was_cut_short_or_damaged_opens_that_far_with_a_note),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
