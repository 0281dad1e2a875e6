/* The timing of films, and recordings. */
#include <unistd.h>

#include "app/io/export/export.h"
#include "app/io/export/preview.h"
#include "app/io/export/summary.h"
#include "app/io/film/codec.h"
#include "app/io/film/pipeline.h"
#include "app/platform/threads.h"
#include "render/backends/dump.h"
#include "render/draw/outline.h"
#include "render/scene/output.h"
#include "sim/base/memory.h"
#include "tests/support/app_scratch.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static const Box FULL_HD = {0, 0, 1920, 1080};

static FrameSchedule planned(const Rig *rig, double rate) {
    FrameSchedule schedule;
    Error error = {0};
    if (!frame_schedule_plan(&schedule, rig->kit, &rig->built, (StepContext){0}, rate, &error))
        fail_msg("%s", error.message);
    return schedule;
}

/* Empties the list. */
static Text dump_of(DrawList *list) {
    Text text = {0};
    dump_write(list, &text);
    draw_list_reset(list);
    return text;
}

static bool same_and_clear(Text a, Text b) {
    bool same = a.length > 0 && !strcmp(text_string(&a), text_string(&b));
    text_clear(&a);
    text_clear(&b);
    return same;
}

static Text frame_dump(Rig *rig, Frame frame) {
    draw_list_reset(&rig->list);
    stage_draw(&frame, &rig->list);
    return dump_of(&rig->list);
}

TEST(a_film_has_a_frame_for_each_tick_and_one_more) {
    const struct {
        const char *settings;
        double rate;
        size_t frames;
    } cases[] = {
        {"start=3,1,4,1,6", 60, 541},
        {"start=3,1,4,1,6; range=3..5; hold=0.1", 30, 67},
        {"start=3,1,4,1,6; speed=3; hold=0", 10, 25},
        {"start=3,1,4,1,6; duration=2; hold=0.5", 25, 76},
        {"start=5,3; range=0..10; hold=0", 1, 11},
        {"start=4,2,2; loop=yes", 50, 100},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig;
        rig_open(&rig, cases[i].settings);
        assert_int_equal(planned(&rig, cases[i].rate).frames, cases[i].frames);
        rig_close(&rig);
    }
}

TEST(frames_rest_then_play_then_rest) {
    Rig rig;
    rig_open(&rig, "start=3,1,4,1,6; range=2..4; speed=2");
    FrameSchedule schedule = planned(&rig, 10);
    for (size_t i = 0; i < schedule.frames; i++)
        assert_near(frame_schedule_time(&schedule, &rig.built, i), CLAMP(i / 5.0, 2, 4), 1e-12);
    rig_close(&rig);
}

static Text loop_dump(Rig *rig, const FrameSchedule *schedule, double time) {
    return frame_dump(rig, frame_schedule_frame(schedule, rig->kit, &rig->built, time, 1920, 1080));
}

TEST(a_loop_comes_back_to_its_first_frame) {
    const char *const scenes[] = {
        "start=4,2,2; loop=yes",
        "start=18; loop=yes; colour=pile; layout=table; caption=round; camera-to=0.2,0.2,3",
        "start=7,7,3; loop=yes; layout=cradle",
    };
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Rig rig;
        rig_open(&rig, scenes[i]);
        FrameSchedule schedule = planned(&rig, 50);
        assert_true(same_and_clear(loop_dump(&rig, &schedule, schedule.from),
                                   loop_dump(&rig, &schedule, schedule.to)));
        assert_false(same_and_clear(loop_dump(&rig, &schedule, schedule.from),
                                    loop_dump(&rig, &schedule, schedule.from + 0.5)));
        rig_close(&rig);
    }
}

typedef struct {
    const Clip *clip;
    FrameRenderer renderer;
    size_t frame;
} Checker;

static bool matches_a_fresh_painting(void *context, const Text *bytes) {
    Checker *checker = context;
    FrameRenderer *renderer = &checker->renderer;
    damage_clear(&renderer->damage);
    clip_paint(checker->clip, clip_frame_key(checker->clip, checker->frame++), renderer);
    uint8_t *planes = memory_new(bytes->length, 1);
    yuv_convert(renderer->canvas, renderer->damage.parts[0], codec_layout(renderer->spec), planes);
    bool same = renderer->damage.count == 1 && !memcmp(planes, bytes->bytes, bytes->length);
    free(planes);
    return same;
}

TEST(skipping_what_has_not_changed_changes_no_pixel) {
    Progress progress = threads_progress(NULL, NULL);
    for (size_t i = 0; view_at(i); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=%s; size=651x367; range=0..2; hold=0.2; transparent=%zu",
                              view_at(i)->name, i % 2)
                           .text);
        VideoSpec spec;
        assert_true(video_spec_read(&spec, &rig.built.scene,
                                    &FORMATS[i % 4 < 2 ? FORMAT_WEBM : FORMAT_MOV], &(Error){0}));
        Clip before = {rig.built, planned(&rig, 7)};
        Clip clip = {rig.built, before.schedule, &before, 2};
        clip.schedule.frames = MIN(clip.schedule.frames, 20);
        Checker checker = {&clip};
        frame_renderer_init(&checker.renderer, &spec);
        Pipeline *pipeline = pipeline_new(&spec, NULL, &progress);
        if (!pipeline_run(pipeline, &clip, (FrameRange){0, clip_frames(&clip)},
                          matches_a_fresh_painting, &checker))
            fail_msg("%s differs in frame %zu", view_at(i)->name, checker.frame - 1);
        assert_int_equal(checker.frame, clip_frames(&clip));
        pipeline_free(pipeline);
        frame_renderer_clear(&checker.renderer);
        rig_close(&rig);
    }
}

static void capture(Recording *recording, Rig *rig, double seconds, double time, double pace,
                    Gesture gesture) {
    Frame frame = stage_frame(rig->kit, &rig->built, time, 1280, 720);
    frame.pace = pace;
    assert_true(recording_append(recording, 100 + seconds, &frame, USUAL_HORIZON, &gesture));
}

static Text replay(const Recording *recording, Rig *rig, double seconds, bool pointer) {
    draw_list_reset(&rig->list);
    recording_draw(recording, seconds, pointer, rig->kit, FULL_HD, &rig->list);
    return dump_of(&rig->list);
}

static bool shows_move(const Recording *recording, Rig *rig, double seconds, double time) {
    return same_and_clear(replay(recording, rig, seconds, false),
                          frame_dump(rig, stage_frame(rig->kit, &rig->built, time, 1920, 1080)));
}

TEST(a_recording_fills_in_dropped_frames_but_keeps_rests_and_jumps) {
    Rig rig;
    rig_open(&rig, "start=3,1,4,1,6");
    Recording *recording = recording_new();
    capture(recording, &rig, 0, 0, 1, (Gesture){0});
    capture(recording, &rig, 2, 2, 1, (Gesture){0});
    capture(recording, &rig, 2.125, 6, 0, (Gesture){0});
    capture(recording, &rig, 5, 6.5, 0, (Gesture){0});
    assert_near(recording_seconds(recording), 5, 0);
    assert_true(shows_move(recording, &rig, 0.5, 0.5));
    assert_true(shows_move(recording, &rig, 2.0625, 2));
    assert_true(shows_move(recording, &rig, 4.5, 6));
    assert_true(shows_move(recording, &rig, 9, 6.5));
    assert_false(recording_append(recording, 4000, &rig.frame, USUAL_HORIZON, NULL));
    assert_near(recording_seconds(recording), 3600, 0);
    shared_release(recording);
    rig_close(&rig);
}

TEST(a_recording_rests_only_where_its_picture_stays_the_same) {
    Rig rig;
    rig_open(&rig, "start=3,1,4,1,6");
    Recording *recording = recording_new();
    Gesture hover = {GESTURE_HOVER, .at = {100, 200}}, click = {GESTURE_CLICK, .at = {100, 200}};
    capture(recording, &rig, 0, 0, 1, hover);
    for (int i = 0; i <= 10; i++)
        capture(recording, &rig, 1 + 0.1 * i, 1, 0, hover);
    capture(recording, &rig, 2.1, 1, 0, click);
    capture(recording, &rig, 3, 1.5, 0, hover);
    hover.at.x += 50;
    capture(recording, &rig, 3.2, 1.5, 0, hover);
    capture(recording, &rig, 4, 1.5, 0, hover);
    Text rests = {0};
    for (int i = 0; i < 40; i++) {
        double from = 0.1 * i + 0.01, to = from + 0.08;
        bool is_rest = recording_rests(recording, from, to);
        text_append(&rests, is_rest ? "r" : ".");
        if (is_rest)
            assert_true(same_and_clear(replay(recording, &rig, from, true),
                                       replay(recording, &rig, to, true)));
    }
    assert_string_equal(rests.bytes, "..........rrrrrrrrrr.....rrrr...rrrrrrrr");
    assert_true(recording_rests(recording, 1.01, 1.99));
    assert_false(recording_rests(recording, 1.01, 3.5));
    text_clear(&rests);
    shared_release(recording);
    rig_close(&rig);
}

TEST(the_pointer_glides_and_scales_with_the_picture) {
    Rig rig;
    rig_open(&rig, "start=3,1,4,1,6");
    Recording *recording = recording_new();
    capture(recording, &rig, 0, 0, 0, (Gesture){GESTURE_HOVER, .at = {100, 200}});
    capture(recording, &rig, 0.125, 0, 0, (Gesture){GESTURE_HOVER, .at = {300, 200}});
    assert_true(shows_move(recording, &rig, 0.0625, 0));
    recording_draw(recording, 0.0625, true, rig.kit, (Box){0, 0, 640, 640}, &rig.list);
    Box arrow = item_bounds(&rig.list, &rig.list.items[rig.list.count - 1]);
    assert_near(arrow.x, 100, 1e-9);
    assert_near(arrow.y, 140 + 100, 1e-9);
    shared_release(recording);
    rig_close(&rig);
}

TEST(a_recording_can_be_drawn_anywhere_under_a_clip) {
    Rig rig;
    rig_open(&rig, "start=3,1,4,1,6; bare=yes");
    Recording *recording = recording_new();
    capture(recording, &rig, 0, 0, 0, (Gesture){0});
    Box box = {900, 600, 320, 180};
    draw_list_reset(&rig.list);
    draw_clip(&rig.list, box);
    recording_draw(recording, 0, false, rig.kit, box, &rig.list);
    assert_true(draw_bounds(&rig.list, FULL_HD).height > 100);
    shared_release(recording);
    rig_close(&rig);
}

TEST(a_recording_outlives_its_scenes_and_exports_every_frame) {
    Recording *recording = recording_new();
    for (int i = 0; i < 2; i++) {
        Rig rig;
        rig_open(&rig, i ? "start=6; theme=light" : "start=5,3");
        capture(recording, &rig, i, 0, 0, (Gesture){0});
        rig_close(&rig);
    }
    const char *folder = "takes";
    require(make_empty_folder(folder));
    Phrase path = phrase("%s/take%%d.png", folder);
    Scene scene = scene_of("size=64x36; fps=8");
    Export export = {&scene, 1, .recording = recording, .path = path.text};
    Progress progress = threads_progress(NULL, NULL);
    Text text = {0};
    Error error = {0};
    assert_false(export_would_replace(&export, &text));
    assert_true(export_run(&export, &progress, &text, &error));
    assert_true(export_would_replace(&export, &text));
    for (int i = 0; i <= 8; i++)
        assert_int_equal(unlink(phrase("%s/take%d.png", folder, i).text), 0);
    assert_int_equal(rmdir(folder), 0);
    export.format = &FORMATS[FORMAT_SVG];
    assert_false(export_run(&export, &progress, &text, &error));
    assert_contains(error.message, "a recording is a film");
    text_clear(&text);
    settings_clear(&scene);
    shared_release(recording);
}

TEST(the_panel_gets_a_preview_a_summary_and_a_figure) {
    Rig rig;
    rig_open(&rig, "start=3,1,4,1,6; size=square; at=end");
    draw_list_reset(&rig.list);
    Export export = {&rig.built.scene, 1, .path = "a.gif", .format = &FORMATS[FORMAT_GIF]};
    Box taken = export_preview(&export, rig.kit, &rig.built, (Box){10, 20, 400, 200}, &rig.list);
    assert_near(taken.x, 110, 1e-9);
    assert_true(box_encloses(box_inset(taken, -1e-6, -1e-6), draw_bounds(&rig.list, FULL_HD)));
    assert_true(list_says(&rig.list, "(5, 4, 3, 2, 1)"));
    Phrase summary;
    assert_true(export_describe(&export, rig.kit, &rig.built, &summary, &(Error){0}));
    assert_string_equal(summary.text, "9 s, 451 frames");
    Text text = {0};
    export_tikz(rig.kit, &rig.built, 2, &text);
    assert_contains(text_string(&text), "rounded corners");
    assert_null(strstr(text_string(&text), "documentclass"));
    text_clear(&text);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_film_has_a_frame_for_each_tick_and_one_more),
        cmocka_unit_test(frames_rest_then_play_then_rest),
        cmocka_unit_test(a_loop_comes_back_to_its_first_frame),
        cmocka_unit_test(skipping_what_has_not_changed_changes_no_pixel),
        cmocka_unit_test(a_recording_fills_in_dropped_frames_but_keeps_rests_and_jumps),
        cmocka_unit_test(a_recording_rests_only_where_its_picture_stays_the_same),
        cmocka_unit_test(the_pointer_glides_and_scales_with_the_picture),
        cmocka_unit_test(a_recording_can_be_drawn_anywhere_under_a_clip),
        cmocka_unit_test(a_recording_outlives_its_scenes_and_exports_every_frame),
        cmocka_unit_test(the_panel_gets_a_preview_a_summary_and_a_figure),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
