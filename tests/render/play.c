#include "render/views/options.h"
#include "render/views/play/moment.h"
#include "render/views/play/panels.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"
#include "tests/support/sim_positions.h"

static void assert_start(const Rig *rig, const char *piles) {
    assert_position(&play_game(&rig->frame)->start, piles);
}

static void draw_at_pace(Rig *rig, double time, double pace) {
    rig_draw(rig, time);
    rig->frame.pace = pace;
    draw_list_reset(&rig->list);
    stage_draw(&rig->frame, &rig->list);
}

TEST(a_game_ends_clearly) {
    Rig rig;
    rig_open(&rig, "start=3,1,4,1,6");
    assert_says(&rig, "Move 0 of 7");
    assert_says(&rig, "(6, 4, 3, 1, 1)");
    assert_says(&rig, "1 card above the staircase, 1 hole in it");
    assert_int_equal(rig.frame.timeline.end, TIMELINE_STOPS);
    rig_draw(&rig, 99);
    assert_says(&rig, "Move 7: the staircase");
    assert_says(&rig, "(5, 4, 3, 2, 1)");
    rig_close(&rig);

    rig_open(&rig, "start=5,3");
    rig_draw(&rig, 1000);
    assert_says(&rig, "Move 1,000: cycle of period 2 from move 1");
    assert_says(&rig, "(3, 3, 1, 1)");
    rig_close(&rig);

    rig_open(&rig, "start=3,1,4,1,6; layout=table; ending=no; energy=no; caption=Watch");
    assert_false(list_says(&rig.list, "staircase") || list_says(&rig.list, "Take one card"));
    assert_int_equal(play_colouring(&rig.frame), COLOUR_PILE);
    rig_close(&rig);

    rig_open(&rig, "rule=owari; cards=1e5; moves=60");
    assert_int_equal(play_model(&rig.frame)->games[0].trace->end, TRACE_OPEN);
    assert_says(&rig, "Move 0 of 60");
    assert_near(panels_remaining_area(&rig.frame).width, rig.frame.content.width, 0);
    rig_close(&rig);

    rig_open(&rig, "start=5,3; moves=10");
    assert_int_equal(rig.frame.timeline.end, TIMELINE_STOPS);
    assert_near(rig.frame.timeline.length, 10, 0);
    rig_close(&rig);
}

TEST(the_mouse_edits_the_position_shown) {
    static const char *const layouts[] = {"table", "french", "english", "cradle"};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        Rig rig;
        rig_open(&rig, phrase("start=5,3; layout=%s", layouts[i]).text);
        rig_draw(&rig, 1);
        rig_drag(&rig, rig_find(&rig, HIT_CARD, 3), rig_find(&rig, HIT_CARD, 4));
        assert_start(&rig, "3,3,2");
        assert_near(rig.time, 0, 0);
        Point last = rig_find(&rig, HIT_CARD, 6);
        Point beyond = point_add(last, point_subtract(last, rig_find(&rig, HIT_CARD, 3)));
        rig_drag(&rig, rig_find(&rig, HIT_CARD, 0), beyond);
        assert_start(&rig, "3,2,2,1");
        rig_gesture(&rig, (Gesture){GESTURE_CLICK, true, rig_find(&rig, HIT_CARD, 0)});
        assert_start(&rig, "4,2,2,1");
        rig_gesture(&rig, (Gesture){GESTURE_RIGHT_CLICK, .at = rig_find(&rig, HIT_CARD, 8)});
        assert_start(&rig, "4,2,2");
        rig_drag(&rig, rig_find(&rig, HIT_CARD, 0), (Point){1, 1});
        assert_start(&rig, "4,2,2");
        rig_close(&rig);
    }
}

TEST(the_last_card_cannot_be_removed) {
    Rig rig;
    rig_open(&rig, "start=1");
    rig_gesture(&rig, (Gesture){GESTURE_RIGHT_CLICK, .at = rig_find(&rig, HIT_CARD, 0)});
    assert_contains(rig.reaction.notice.text, "at least one card");
    assert_start(&rig, "1");
    rig_close(&rig);
}

TEST(a_clicked_card_is_followed_until_it_is_clicked_again) {
    Rig rig;
    rig_open(&rig, "start=6");
    rig_draw(&rig, 1);
    rig_click(&rig, rig_find(&rig, HIT_CARD, 4));
    assert_says(&rig, "began on diagonal 6, and is on diagonal 5");
    rig_draw(&rig, 0);
    assert_says(&rig, "began on diagonal 6, and is on diagonal 6");
    rig_click(&rig, rig_find(&rig, HIT_CARD, 5));
    assert_false(list_says(&rig.list, "ringed"));
    rig_close(&rig);

    rig_open(&rig, "start=6; follow=2,1");
    assert_says(&rig, "no card 1 in pile 2");
    rig_close(&rig);
}

TEST(falls_are_marked_and_can_be_walked) {
    Rig rig;
    rig_open(&rig, "start=5,5,5");
    static const double falls[] = {1, 6, 17};
    assert_int_equal(rig.frame.timeline.mark_count, COUNT_OF(falls));
    assert_memory_equal(rig.frame.timeline.marks, falls, sizeof falls);
    for (size_t i = 0; i < COUNT_OF(falls); i++) {
        rig_command(&rig, "next-fall");
        assert_near(rig.time, falls[i], 0);
    }
    rig_command(&rig, "next-fall");
    assert_contains(rig.reaction.notice.text, "does not fall again");
    rig_command(&rig, "previous-fall");
    assert_near(rig.time, 6, 0);
    rig_click(&rig, rig_find(&rig, HIT_MOVE, 11));
    assert_near(rig.time, 11, 0);
    rig_close(&rig);
}

TEST(phases_are_stepped_through_both_ways) {
    Rig rig;
    rig_open(&rig, "start=5,5,5");
    double times[6] = {0};
    for (size_t i = 1; i < COUNT_OF(times); i++)
        rig_draw(&rig, times[i] = rig.frame.view->next_phase(&rig.frame, 1));
    /* The first move has a fall, and so one phase more than the second. */
    assert_near(times[3], 1, 0);
    assert_near(times[5], 2, 0);
    for (size_t i = COUNT_OF(times) - 1; i-- > 0;) {
        rig_draw(&rig, rig.frame.view->next_phase(&rig.frame, -1));
        assert_near(rig.time, times[i], 1e-9);
    }
    rig_close(&rig);
}

TEST(clicking_diagonals_makes_wheels_that_name_the_meeting) {
    Rig rig;
    rig_open(&rig, "start=4,4,3,2,1,1; layout=cradle");
    rig_click(&rig, rig_find(&rig, HIT_DIAGONAL, 5));
    assert_says(&rig, "A wheel of 5 seats");
    rig_click(&rig, rig_find(&rig, HIT_DIAGONAL, 6));
    assert_says(&rig, "Diagonals 5 and 6");
    assert_says(&rig, "move 20");
    assert_false(list_says(&rig.list, "if left alone"));
    rig_close(&rig);

    rig_open(&rig, "start=15,15,15; focus=chase");
    assert_says(&rig, "Diagonals 9 and 10");
    rig_close(&rig);

    rig_open(&rig, "start=5,5,5; focus=5,6");
    assert_says(&rig, "if left alone");
    rig_close(&rig);
}

TEST(stepping_before_the_start_ends_in_a_garden_of_eden) {
    Rig rig;
    rig_open(&rig, "start=3,2,1");
    rig_command(&rig, "step-before-start");
    assert_says(&rig, "2 positions lead to it");
    assert_start(&rig, "3,2,1");
    rig_click(&rig, rig_find(&rig, HIT_PREDECESSOR, 1));
    assert_start(&rig, "4,2");
    rig_command(&rig, "first-predecessor");
    assert_start(&rig, "3,1,1,1");
    rig_click(&rig, rig_find(&rig, HIT_PREDECESSOR, 0));
    assert_start(&rig, "2,2,2");
    rig_click(&rig, rig_find(&rig, HIT_PREDECESSOR, 0));
    rig_click(&rig, rig_find(&rig, HIT_PREDECESSOR, 0));
    rig_click(&rig, rig_find(&rig, HIT_PREDECESSOR, 0));
    assert_start(&rig, "2,2,1,1");
    assert_says(&rig, "Garden of Eden");
    assert_says(&rig, "One of its 4 piles");
    rig_close(&rig);
}

TEST(a_grid_counts_arrivals_and_opens_the_game_clicked) {
    Rig rig;
    rig_open(&rig, "cards=21; games=100; seed=7");
    const PlayModel *model = play_model(&rig.frame);
    size_t arrived = 0;
    for (size_t i = 0; i < model->game_count; i++)
        arrived += model->games[i].trace->tail <= 20;
    assert_between(arrived, 2, 98);
    rig_draw(&rig, 20);
    assert_says(&rig,
                phrase("%zu of 100 games of 21 cards have reached the staircase", arrived).text);
    rig_draw(&rig, rig.frame.timeline.length);
    assert_says(&rig, "All 100 games");
    Position start = {0};
    position_copy(&start, &model->games[42].trace->game->start);
    rig_click(&rig, rig_find(&rig, HIT_GAME, 42));
    assert_int_equal(play_model(&rig.frame)->game_count, 1);
    assert_int_equal(play_game(&rig.frame)->seed, 49);
    assert_true(position_equal(&play_game(&rig.frame)->start, &start));
    position_clear(&start);
    rig_close(&rig);
    assert_contains(refusal_of("cards=1e6; games=11").message, "allows 10");
}

static size_t count_cards(const Rig *rig) {
    size_t count = 0;
    for (size_t i = 0; i < rig->list.region_count; i++)
        count += rig->list.regions[i].hit.kind == HIT_CARD;
    return count;
}

TEST(a_large_deck_is_an_outline_until_it_is_zoomed) {
    Rig rig;
    rig_open(&rig, "cards=1e6");
    assert_true(timeline_is_logarithmic(&rig.frame.timeline, rig.frame.scene));
    assert_says(&rig, "exp(−πx/√6) + exp(−πy/√6) = 1");
    rig_draw(&rig, rig.frame.timeline.arrival);
    assert_int_equal(count_cards(&rig), 0);
    assert_between(rig.list.step_count, 1, 10000);
    rig_gesture(&rig, (Gesture){GESTURE_WHEEL, .at = {500, 800}, .wheel = 20});
    assert_between(count_cards(&rig), 100, 2000);
    rig_close(&rig);
}

TEST(fast_play_shows_whole_turns_and_a_pause_the_exact_move) {
    Rig rig;
    rig_open(&rig, "cards=1275; start=worst");
    draw_at_pace(&rig, 1234, 1000);
    assert_says(&rig, "Move 1,200 of 2,450");
    assert_says(&rig, "Shown every 50 moves");
    draw_at_pace(&rig, 1234, 0);
    assert_says(&rig, "Move 1,234 of 2,450");
    rig_close(&rig);
}

static void note_cards(const Rig *rig, Point *centres) {
    for (size_t i = 0; i < rig->list.region_count; i++)
        if (rig->list.regions[i].hit.kind == HIT_CARD)
            centres[rig->list.regions[i].hit.index] = rig->list.regions[i].shape.centre;
}

/* Within a move each card keeps its number; across the end of one, some card takes its place. */
static double longest_step(const Point *from, const Point *to, size_t count, bool renumbered) {
    double longest = 0;
    for (size_t card = 0; card < count; card++) {
        double step = point_distance(from[card], to[card]);
        for (size_t other = 0; renumbered && other < count; other++)
            step = fmin(step, point_distance(from[card], to[other]));
        longest = fmax(longest, step);
    }
    return longest;
}

TEST(no_card_jumps_or_leaves_the_stage) {
    enum { CARDS = 15, STEPS = 200, MOVES = 4 };
    static const char *const layouts[] = {"table", "french", "english", "cradle"};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        Rig rig;
        rig_open(&rig, phrase("start=7,2,1^6; bare=yes; layout=%s", layouts[i]).text);
        Point before[CARDS] = {{0}}, now[CARDS] = {{0}};
        note_cards(&rig, before);
        for (int step = 1; step <= MOVES * STEPS; step++) {
            rig_draw(&rig, (double)step / STEPS);
            note_cards(&rig, now);
            bool renumbered = step % STEPS == 0;
            assert_near(longest_step(before, now, CARDS, renumbered), 0, renumbered ? 8 : 90);
            for (size_t card = 0; card < CARDS; card++)
                assert_true(box_contains(rig.frame.stage, before[card] = now[card]));
        }
        rig_close(&rig);
    }
}

TEST(a_change_of_layout_begins_from_where_the_cards_are) {
    enum { CARDS = 15 };
    Rig table, cradle;
    rig_open(&table, "start=7,5,3; layout=table");
    rig_open(&cradle, "start=7,5,3; layout=cradle");
    rig_draw(&table, 1.5);
    rig_draw(&cradle, 1.5);
    cradle.frame.earlier = &table.built.scene;
    cradle.frame.blend = 0;
    draw_list_reset(&cradle.list);
    stage_draw(&cradle.frame, &cradle.list);
    Point before[CARDS] = {{0}}, after[CARDS] = {{0}};
    note_cards(&table, before);
    note_cards(&cradle, after);
    assert_near(longest_step(before, after, CARDS, false), 0, 1e-6);
    rig_close(&table);
    rig_close(&cradle);
}

static bool same_picture(const DrawList *a, const DrawList *b) {
    bool same = a->count == b->count && a->step_count == b->step_count &&
                strcmp(text_string(&a->strings), text_string(&b->strings)) == 0;
    for (size_t i = 0; same && i < a->count; i++) {
        const Item *first = &a->items[i], *second = &b->items[i];
        same = first->kind == second->kind &&
               memcmp(&first->colour, &second->colour, sizeof(Colour)) == 0 &&
               (first->kind != ITEM_DISC ||
                point_distance(first->disc.centre, second->disc.centre) == 0);
    }
    return same;
}

TEST(trails_and_colours_do_not_depend_on_what_was_drawn_before) {
    static const char scene[] = "cards=40; colour=age; follow=2,3@5; history=yes; pile-counts=yes";
    Rig ordered, shuffled;
    rig_open(&ordered, scene);
    rig_open(&shuffled, scene);
    Random random = random_start(1, 0);
    for (int step = 0; step < 150; step++) {
        rig_draw(&ordered, 0.7 * step);
        rig_draw(&shuffled, (double)random_below(&random, 200));
        rig_draw(&shuffled, 0.7 * step);
        assert_true(same_picture(&ordered.list, &shuffled.list));
    }
    rig_close(&ordered);
    rig_close(&shuffled);
}

TEST(bad_names_of_cards_and_diagonals_are_refused) {
    Scene scene = {0};
    Error error = {0};
    assert_false(scene_set(&scene, "focus", "9,11", &error));
    assert_contains(error.message, "two neighbours");
    assert_false(scene_set(&scene, "focus", "0", &error));
    assert_false(scene_set(&scene, "follow", "3", &error));
    assert_contains(error.message, "names no card");
    assert_true(scene_set(&scene, "focus", "10 9", &error));
    assert_int_equal(scene_focus(&scene).first, 9);
    settings_clear(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_ends_clearly),
        cmocka_unit_test(the_mouse_edits_the_position_shown),
        cmocka_unit_test(the_last_card_cannot_be_removed),
        cmocka_unit_test(a_clicked_card_is_followed_until_it_is_clicked_again),
        cmocka_unit_test(falls_are_marked_and_can_be_walked),
        cmocka_unit_test(phases_are_stepped_through_both_ways),
        cmocka_unit_test(clicking_diagonals_makes_wheels_that_name_the_meeting),
        cmocka_unit_test(stepping_before_the_start_ends_in_a_garden_of_eden),
        cmocka_unit_test(a_grid_counts_arrivals_and_opens_the_game_clicked),
        cmocka_unit_test(a_large_deck_is_an_outline_until_it_is_zoomed),
        cmocka_unit_test(fast_play_shows_whole_turns_and_a_pause_the_exact_move),
        cmocka_unit_test(no_card_jumps_or_leaves_the_stage),
        cmocka_unit_test(a_change_of_layout_begins_from_where_the_cards_are),
        cmocka_unit_test(trails_and_colours_do_not_depend_on_what_was_drawn_before),
        cmocka_unit_test(bad_names_of_cards_and_diagonals_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
