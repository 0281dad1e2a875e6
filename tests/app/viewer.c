/* The live page's viewer, as far as it needs no browser. tests/web/live.py has the rest. */
#include "app/io/lecture_comments.h"
#include "app/io/lecture_source.h"
#include "app/io/web/font_subsets.h"
#include "app/io/web/packed_steps.h"
#include "app/platform/clock.h"
#include "app/web/input.h"
#include "app/web/status.h"
#include "render/backends/canvas_commands.h"
#include "render/scene/named_file.h"
#include "render/scene/words.h"
#include "sim/base/memory.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static const char TALK[] = "format = 2\n"
                           "# A private remark\n"
                           "[Cards]\nstart = 6,4,3,1,1\nnotes = A secret\nsound = hush.wav\n"
                           "--\nto = +1\n"
                           "--\nto = +2\n"
                           "[By moves]\nstart = 4,1,1\nadvance = move\n"
                           "[Graph]\nview = graph\nstart = 8\nto = 0\n";

typedef struct {
    Viewer viewer;
    double now;
} TestPage;

static void pack(const char *source, Text *bytes) {
    Lecture lecture = {0};
    require(lecture_parse(&lecture, source, "talk.stair", &(Error){0}));
    steps_pack(&lecture, NULL, 0, bytes);
    lecture_clear(&lecture);
}

static void page_open(TestPage *page) {
    Text bytes = {0};
    pack(TALK, &bytes);
    page->now = 1;
    require(viewer_init(&page->viewer, (Wake){0}, bytes.bytes, bytes.length, &(Error){0}));
    text_clear(&bytes);
}

/* Returns the seconds of motion that it took. */
static double come_to_rest(TestPage *page) {
    const Workspace *workspace = &page->viewer.workspace;
    double began = page->now;
    for (viewer_tick(&page->viewer, page->now);
         workspace_is_working(workspace) || workspace_is_moving(workspace);
         viewer_tick(&page->viewer, page->now)) {
        if (workspace_is_working(workspace))
            clock_sleep(0.001);
        else
            page->now += 0.05;
    }
    viewer_draw(&page->viewer);
    return page->now - began;
}

static double show(TestPage *page, Click click, const char *link) {
    viewer_show(&page->viewer, click, link);
    return come_to_rest(page);
}

static Phrase status_of(const TestPage *page, const char *name) {
    Text status = {0};
    status_write(&page->viewer, &status);
    Phrase value = {0};
    for (const char *at = status.bytes; at < status.bytes + status.length; at += strlen(at) + 1)
        if (!strncmp(at, name, strlen(name)) && at[strlen(name)] == '=')
            value = phrase("%s", at + strlen(name) + 1);
    text_clear(&status);
    return value;
}

static bool holds_bytes(const Text *bytes, const char *part) {
    for (const char *at = bytes->bytes; at < bytes->bytes + bytes->length; at += strlen(at) + 1)
        if (strstr(at, part))
            return true;
    return false;
}

TEST(every_built_in_lecture_arrives_whole_but_for_its_notes) {
    for (size_t i = 0; option_choice(&FLAG_LECTURE, i).name; i++) {
        Lecture lecture = {0}, unpacked = {0};
        LectureSource source = {.built_in = option_choice(&FLAG_LECTURE, i).name};
        require(lecture_open(&lecture, source, &(Phrase){0}, &(Error){0}));
        Text bytes = {0};
        steps_pack(&lecture, NULL, 0, &bytes);
        require(steps_unpack(&unpacked, bytes.bytes, bytes.length, &(Error){0}));
        require(unpacked.count == lecture.count);
        for (size_t step = 0; step < lecture.count; step++) {
            Scene *scene = &lecture.scenes[step];
            settings_unset(scene, &OPTION_NOTES);
            settings_unset(scene, &FILE_COMMENTS);
            settings_unset(scene, &SCENE_COMMENTS);
            assert_false(settings_differ(scene, &unpacked.scenes[step], &(Effect){0}));
        }
        text_clear(&bytes);
        lecture_clear(&lecture);
        lecture_clear(&unpacked);
    }
}

TEST(comments_notes_and_the_names_of_files_stay_at_home) {
    Text bytes = {0};
    pack(TALK, &bytes);
    assert_true(holds_bytes(&bytes, "6,4,3,1,1"));
    assert_false(holds_bytes(&bytes, "private") || holds_bytes(&bytes, "secret") ||
                 holds_bytes(&bytes, "hush"));
    text_clear(&bytes);
}

TEST(an_image_arrives_as_its_size_and_its_place) {
    const Image *image = image_new(memory_new(12, sizeof(uint32_t)), 4, 3, false);
    NamedFile file = {.image = image};
    shared_init(&file.shared, NULL);
    Scene scene = scene_of("logo=crest.png");
    settings_put_contents(&scene, &OPTION_LOGO, &file.shared);
    const Image *copy = image_resampled(image, (Box){0, 0, 2, 2}, 2, 2);
    Text bytes = {0};
    steps_pack(&(Lecture){&scene, 1}, (PageImage[]){{1}, {copy->origin}}, 2, &bytes);
    Lecture unpacked = {0};
    require(steps_unpack(&unpacked, bytes.bytes, bytes.length, &(Error){0}));
    const Image *arrived = scene_image(unpacked.scenes, &OPTION_LOGO);
    assert_true(arrived->width == 4 && arrived->height == 3 && arrived->hash == 1);
    assert_false(holds_bytes(&bytes, "crest"));
    lecture_clear(&unpacked);
    text_clear(&bytes);
    settings_clear(&scene);
    shared_release(copy);
    shared_release(image);
}

TEST(the_next_click_plays_and_any_other_comes_at_once) {
    TestPage page;
    page_open(&page);
    assert_true(show(&page, (Click){2, 3}, "") == 0);
    assert_string_equal(status_of(&page, "moment").text, "move 3 / 7");
    assert_true(show(&page, (Click){1, 1}, "") == 0);
    assert_true(show(&page, (Click){2, 3, true}, "") > 1);
    assert_string_equal(status_of(&page, "moment").text, "move 3 / 7");
    show(&page, (Click){3, 0, true}, "");
    assert_true(show(&page, (Click){3, 1, true}, "") > 0.3);
    assert_true(page.viewer.workspace.playhead.time == 1);
    assert_true(show(&page, (Click){3, 0}, "") == 0);
    assert_true(page.viewer.workspace.playhead.time == 0);
    viewer_clear(&page.viewer);
}

TEST(a_link_leads_back_to_what_the_reader_made) {
    TestPage page;
    page_open(&page);
    show(&page, (Click){1, 1}, "");
    assert_string_equal(status_of(&page, "link").text, "");
    viewer_set_start(&page.viewer, "9, 1");
    assert_true(come_to_rest(&page) > 1);
    viewer_scrub(&page.viewer, 0, 0);
    viewer_step(&page.viewer, 1);
    input_command(&page.viewer, "next-layout");
    come_to_rest(&page);
    Phrase link = status_of(&page, "link");
    assert_string_equal(link.text, "start=9, 1\nlayout=english\nat=1\n");
    viewer_reset(&page.viewer);
    come_to_rest(&page);
    assert_string_equal(status_of(&page, "start").text, "6,4,3,1,1");
    assert_true(show(&page, (Click){1, 1}, link.text) == 0);
    assert_string_equal(status_of(&page, "link").text, link.text);
    viewer_clear(&page.viewer);
}

TEST(a_bad_link_or_start_leaves_the_step_and_says_why) {
    static const char *const cases[][2] = {
        {"title=Forged\n", "cannot set title"},
        {"mark=box pile 1: Forged\n", "cannot set mark"},
        {"rule=own\nmap=return p\n", "cannot set map"},
        {"start=3,x\n", "“x”"},
        {"view=graph\nstart=\ncards=5000\ngraph-layout=radial\n", "cards"},
    };
    TestPage page;
    page_open(&page);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        show(&page, (Click){1, 1}, cases[i][0]);
        assert_contains(status_of(&page, "message").text, cases[i][1]);
        assert_string_equal(status_of(&page, "start").text, "6,4,3,1,1");
    }
    viewer_clear(&page.viewer);
}

static bool swipe(TestPage *page, Point from, Point to) {
    input_press(&page->viewer, from, false, 1);
    input_move(&page->viewer, to, 4, true);
    bool turns_page = input_release(&page->viewer, to);
    come_to_rest(page);
    return turns_page;
}

TEST(a_swipe_turns_the_page_until_a_pinch_has_zoomed) {
    TestPage page;
    page_open(&page);
    show(&page, (Click){1, 1}, "");
    assert_true(swipe(&page, (Point){1800, 20}, (Point){900, 30}));
    input_pinch(&page.viewer, (Point){960, 540}, (Point){0}, 2);
    Camera camera = scene_camera(&page.viewer.workspace.scene, &OPTION_CAMERA);
    assert_near(camera.zoom, 2, 0.01);
    assert_false(swipe(&page, (Point){1800, 20}, (Point){900, 30}));
    assert_true(scene_camera(&page.viewer.workspace.scene, &OPTION_CAMERA).centre.x >
                camera.centre.x);
    viewer_clear(&page.viewer);
}

static size_t count_commands(const CanvasCommands *commands, CanvasCommand wanted) {
    static const size_t arguments[] = {2, 6, 3, 2, 2, 6, 0, 0, 2, 1, 4, 5, 4, 0};
    size_t count = 0, at = 0;
    for (; at < commands->count; at += 1 + arguments[(size_t)commands->numbers[at]])
        count += commands->numbers[at] == (float)wanted;
    assert_int_equal(at, commands->count);
    return count;
}

TEST(the_canvas_gets_what_shows_and_each_glyph_once) {
    Fonts *fonts = fonts_new();
    DrawList list;
    draw_list_init(&list, fonts);
    Colour white = {255, 255, 255, 255};
    draw_box(&list, (Box){10, 10, 20, 20}, 3, white);
    draw_box(&list, (Box){1e9, 10, 20, 20}, 3, white);
    draw_clip(&list, (Box){0, 0, 200, 100});
    draw_text(&list, (Point){10, 50}, (TextStyle){20, white}, "banana");
    draw_unclip(&list);
    draw_disc(&list, (Point){5, 5}, 2, white);
    CanvasCommands commands = {0};
    for (int time = 0; time < 2; time++) {
        canvas_commands_write(&commands, &(Page){&list, 200, 100, {0, 0, 0, 255}});
        assert_int_equal(count_commands(&commands, CANVAS_TILE), 2);
        assert_int_equal(count_commands(&commands, CANVAS_GLYPH), 6);
        assert_int_equal(count_commands(&commands, CANVAS_KEEP_GLYPH), time ? 0 : 3);
        assert_int_equal(count_commands(&commands, CANVAS_COLOUR), 3);
    }
    canvas_commands_clear(&commands);
    draw_list_clear(&list);
    fonts_free(fonts);
}

TEST(a_page_takes_only_the_used_part_of_a_system_font) {
    Fonts *fonts = fonts_new();
    DrawList list;
    draw_list_init(&list, fonts);
    TextStyle style = {20, {0, 0, 0, 255}};
    FontSubsets subsets = {0};
    draw_text(&list, (Point){0}, style, "Latin, λ ≤ 5");
    font_subsets_add(&subsets, &list);
    assert_int_equal(subsets.count, 0);
    draw_text(&list, (Point){0}, style, "שלום");
    font_subsets_add(&subsets, &list);
    bool system_has_hebrew = fonts_shape(fonts, FACE_REGULAR, "ש")->glyphs[0].index != 0;
    assert_int_equal(subsets.count, system_has_hebrew);
    Text file = {0};
    if (system_has_hebrew) {
        assert_false(font_subsets_write(&subsets, 0, &file));
        assert_true(file.length > 500);
#ifdef HAVE_HARFBUZZ_SUBSET
        assert_true(file.length < 50000);
#endif
    }
    text_clear(&file);
    font_subsets_clear(&subsets);
    draw_list_clear(&list);
    fonts_free(fonts);
}

TEST(a_link_can_name_the_end_of_its_game) {
    TestPage page;
    page_open(&page);
    show(&page, (Click){1, 1}, "start=6\nat=end\n");
    assert_string_equal(status_of(&page, "link").text, "start=6\nat=3\n");
    show(&page, (Click){1, 1}, "rule=popov\nat=end\n");
    assert_int_equal(page.viewer.workspace.horizon, USUAL_HORIZON);
    assert_true(page.viewer.workspace.playhead.time > 1);
    viewer_clear(&page.viewer);
}

TEST(a_default_value_that_implies_another_view_brings_that_views_model) {
    static const char *const links[] = {"target=primes\n", "die=d6\n", "game=nim\n"};
    TestPage page;
    page_open(&page);
    const BuiltScene *shown = &page.viewer.workspace.shown;
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        show(&page, (Click){1, 1}, "");
        const Model *of_cards = shared_hold(shown->model);
        show(&page, (Click){1, 1}, links[i]);
        assert_ptr_not_equal(scene_view(&shown->scene), &VIEW_PLAY);
        assert_ptr_not_equal(shown->model, of_cards);
        shared_release(of_cards);
    }
    viewer_clear(&page.viewer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_lecture_arrives_whole_but_for_its_notes),
        cmocka_unit_test(comments_notes_and_the_names_of_files_stay_at_home),
        cmocka_unit_test(an_image_arrives_as_its_size_and_its_place),
        cmocka_unit_test(the_next_click_plays_and_any_other_comes_at_once),
        cmocka_unit_test(a_link_leads_back_to_what_the_reader_made),
        cmocka_unit_test(a_bad_link_or_start_leaves_the_step_and_says_why),
        cmocka_unit_test(a_swipe_turns_the_page_until_a_pinch_has_zoomed),
        cmocka_unit_test(the_canvas_gets_what_shows_and_each_glyph_once),
        cmocka_unit_test(a_page_takes_only_the_used_part_of_a_system_font),
        cmocka_unit_test(a_link_can_name_the_end_of_its_game),
        cmocka_unit_test(a_default_value_that_implies_another_view_brings_that_views_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
