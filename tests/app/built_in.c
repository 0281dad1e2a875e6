/* The built-in lectures: each can be given with a clicker, and its figures are true. */
#include "app/io/lecture_source.h"
#include "sim/census/census.h"
#include "sim/dynamics/trace.h"
#include "sim/position/triangle.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"

TEST(next_alone_goes_through_every_scene_of_every_lecture) {
    for (const Choice *lecture = FLAG_LECTURE.choices; lecture->name; lecture++) {
        TestWindow s;
        test_window_open(&s, "start=3");
        press_key(&s, "Ctrl+L");
        click(&s, "built-in");
        click(&s, phrase("built-in:%s", lecture->name).text);
        const Document *document = &s.session.scenes.document;
        assert_true(document->list.count >= 4);
        press_key(&s, "F5");
        for (size_t scene = 0; scene < document->list.count; scene++) {
            for (int presses = 0; document->current < scene; presses++) {
                assert_between(presses, 0, 30);
                pass_seconds(&s, 6);
                press_key(&s, "PageDown");
            }
            assert_string_equal(s.session.workspace.error.message, "");
            assert_string_equal(setting(&s, "title"),
                                settings_text(document_scene(document), &OPTION_TITLE));
            assert_string_not_equal(setting(&s, "caption"), "");
        }
        test_window_close(&s);
    }
}

typedef struct {
    Lecture lecture;
    const char *caption;
    Game *game;
    Trace *trace;
    Census *census;
} Slide;

static void leave(Slide *slide) {
    shared_release(slide->game);
    shared_release(slide->trace);
    shared_release(slide->census);
    lecture_clear(&slide->lecture);
    *slide = (Slide){0};
}

static void turn_to(Slide *slide, const char *title) {
    Error error;
    SceneSteps found;
    leave(slide);
    require(lecture_open(&slide->lecture, (LectureSource){.built_in = "solitaire"}, &(Phrase){0},
                         &error));
    require(lecture_find(&slide->lecture, title, &found, &error));
    slide->caption = settings_text(&slide->lecture.scenes[found.first], &OPTION_CAPTION);
    slide->game = game_new(&slide->lecture.scenes[found.first], NULL, &error);
    require(slide->game);
    slide->trace = trace_new(slide->game, (TracePlan){0}, NULL, &error);
    slide->census = census_new(slide->game->rule, &slide->game->params, NULL, &error);
    require(slide->trace && slide->census);
}

static int fall(const Slide *slide, int number) {
    TraceCursor cursor = {0};
    uint64_t move = 0;
    while (number-- > 0 && (move = trace_next_fall(slide->trace, move, &cursor)))
        continue;
    trace_cursor_clear(&cursor);
    return (int)move;
}

#define SAYS(...) assert_contains(slide.caption, phrase(__VA_ARGS__).text)

TEST(the_figures_of_the_solitaire_lecture_are_true) {
    Slide slide = {0};
    turn_to(&slide, "All 42 positions of 10 cards");
    assert_int_equal(slide.census->positions, 42);
    assert_int_equal(slide.census->cycle_count, 1);
    SAYS("more than %u moves", slide.census->levels.max_depth);

    turn_to(&slide, "Sometimes cards slide");
    SAYS("moves %d, %d and %d.", fall(&slide, 1), fall(&slide, 2), fall(&slide, 3));
    assert_int_equal(fall(&slide, 4), 0);

    turn_to(&slide, "The cradle: sliding is falling");
    int falls = 0;
    while (fall(&slide, falls + 1))
        falls++;
    SAYS("falls %d times, from %d to %d", falls, (int)position_energy(&slide.game->start),
         (int)triangle_least_energy(slide.game->params.cards));

    turn_to(&slide, "A hole and a card must meet");
    uint32_t seats = triangle_of(slide.game->params.cards).seats;
    SAYS("%u seats and a card one of %u", seats, seats + 1);
    SAYS("on move %d.", fall(&slide, 1));

    turn_to(&slide, "Eight cards never settle");
    SAYS("periods %u and %u", slide.census->cycles[0].period, slide.census->cycles[1].period);

    turn_to(&slide, "Cycles are necklaces");
    assert_int_equal(triangle_of(slide.game->params.cards).seats, 6);
    assert_int_equal(triangle_of(slide.game->params.cards).spare, 3);

    turn_to(&slide, "A whole deck");
    assert_int_equal(triangle_of(slide.game->params.cards).spare, 7);
    for (size_t i = 0; i < slide.census->cycle_count; i++)
        SAYS("%zu cycles, each of period %u", slide.census->cycle_count,
             slide.census->cycles[i].period);

    turn_to(&slide, "How long do 45 cards take?");
    const Levels *levels = &slide.census->levels;
    SAYS("%u here. Of the %s starts, %s need", levels->max_depth,
         phrase_count(slide.census->positions).text,
         phrase_count(levels->counts[levels->max_depth]).text);

    turn_to(&slide, "Every game with 45 cards");
    SAYS("The %s sources", phrase_count(slide.census->gardens).text);
    leave(&slide);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(next_alone_goes_through_every_scene_of_every_lecture),
        cmocka_unit_test(the_figures_of_the_solitaire_lecture_are_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
