#include "render/draw/outline.h"
#include "render/views/cycles/beads.h"
#include "render/views/cycles/cell.h"
#include "render/views/options.h"
#include "tests/support/check.h"
#include "tests/support/render_layout.h"
#include "tests/support/render_stage.h"
#include "tests/support/sim_positions.h"

static const CyclesModel *model_of(const Rig *rig) {
    return cycles_model(&rig->frame);
}

static void assert_start(const Rig *rig, const char *piles) {
    assert_position(&model_of(rig)->trace->game->start, piles);
}

static size_t count_regions(const Rig *rig, int kind) {
    size_t count = 0;
    for (size_t i = 0; i < rig->list.region_count; i++)
        count += rig->list.regions[i].hit.kind == kind;
    return count;
}

static Point seat(const Rig *rig, int index) {
    return rig_find(rig, CYCLES_SEAT, index);
}

TEST(eighteen_cards_show_four_cycles_with_their_basins) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=6,5,4,2,1");
    assert_true(list_says(&rig.list, "18 cards end in one of 4 cycles"));
    assert_true(list_says(&rig.list, "A staircase of 15 cards leaves 3 spare"));
    assert_true(list_says(&rig.list, "214 of 385"));
    assert_true(list_says(&rig.list, "(6, 5, 3, 2, 1, 1)"));
    assert_int_equal(count_regions(&rig, CYCLES_POSITION), 6);
    assert_int_equal(count_regions(&rig, CYCLES_ROW), 4);
    rig_hover(&rig, rig_find(&rig, CYCLES_POSITION, 2));
    assert_true(list_says(&rig.list, "After 2 moves, on a cycle of period 6"));
    rig_close(&rig);
}

TEST(dragging_the_ring_turns_it_either_way) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=6,5,4,2,1");
    rig_drag(&rig, rig_find(&rig, CYCLES_POSITION, 3), rig_find(&rig, CYCLES_POSITION, 5));
    assert_near(rig.time, 2, 0);
    assert_int_equal(rig.reaction.motion, MOTION_PAUSE);
    for (int i = 0; i < 3; i++)
        rig_drag(&rig, rig_find(&rig, CYCLES_POSITION, 1), rig_find(&rig, CYCLES_POSITION, 0));
    assert_near(rig.time, 5, 0);

    /* Between moves too, the game's own diagram stays under the hand. */
    CyclesLayout layout = cycles_layout(&rig.frame);
    Point from = rig_find(&rig, CYCLES_POSITION, 5), to = box_centre(cycles_cell(&layout, 0.2));
    rig_gesture(&rig,
                (Gesture){GESTURE_DRAG, .at = to, .from = from,
                          .grabbed = draw_hit(&rig.list, from), .moved = point_subtract(to, from)});
    layout = cycles_layout(&rig.frame);
    assert_near(point_distance(box_centre(cycles_cell(&layout, 0)), to), 0, 1e-6);
    rig_close(&rig);
}

TEST(the_game_and_the_beads_go_round_while_the_positions_stay) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=6,4,3,2,1");
    CyclesLayout layout = cycles_layout(&rig.frame);
    Point centre = layout.necklace, bead = point_subtract(seat(&rig, 0), centre);
    rig_draw(&rig, 0.25);
    double angle = ease(0.25) * M_PI / 3;
    assert_true(rig_has_at(&rig, ITEM_DISC, rig.frame.theme->accent,
                           point_add(centre, point_rotate(bead, angle))));
    for (int move = 0; move < 6; move++)
        assert_near(point_distance(rig_find(&rig, CYCLES_POSITION, move),
                                   box_centre(cycles_cell(&layout, move))),
                    0, 1e-6);
    rig_close(&rig);
}

TEST(dragging_a_bead_reaches_another_cycle) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=6,5,4,2,1");
    rig_drag(&rig, seat(&rig, 1), seat(&rig, 2));
    assert_contains(rig.reaction.notice.text, "taken");
    rig_drag(&rig, seat(&rig, 1), (Point){0, 0});
    assert_start(&rig, "6,5,4,2,1");
    rig_drag(&rig, seat(&rig, 1), seat(&rig, 4));
    assert_start(&rig, "6,4,4,2,2");
    assert_int_equal(model_of(&rig)->trace->period, 2);

    /* It is the beads as shown that move, not those of the start. */
    rig_draw(&rig, 1);
    rig_drag(&rig, seat(&rig, 5), seat(&rig, 0));
    assert_start(&rig, "6,5,3,3,1");
    rig_close(&rig);
}

TEST(clicking_a_seat_adds_or_removes_a_card) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=3,2");
    rig_click(&rig, seat(&rig, 2));
    assert_start(&rig, "3,2,1");
    rig_click(&rig, rig_find(&rig, CYCLES_NEW_SEAT, 0));
    assert_start(&rig, "4,2,1");
    rig_click(&rig, seat(&rig, 0));
    assert_start(&rig, "3,2,1");
    rig_close(&rig);

    rig_open(&rig, "view=cycles; cards=1");
    rig_click(&rig, seat(&rig, 0));
    assert_contains(rig.reaction.notice.text, "last card");
    rig_close(&rig);
}

TEST(clicking_a_cycle_opens_it_without_a_new_census) {
    Rig rig;
    rig_open(&rig, "view=cycles; cards=18");
    const Census *census = shared_hold(model_of(&rig)->census);
    rig_click(&rig, rig_find(&rig, CYCLES_ROW, 3));
    assert_start(&rig, "6,4,4,2,2");
    assert_int_equal(model_of(&rig)->chosen_row, 3);
    assert_ptr_equal(model_of(&rig)->census, census);
    rig_command(&rig, "next-cycle");
    assert_start(&rig, "6,5,4,2,1");
    rig_command(&rig, "previous-cycle");
    assert_start(&rig, "6,4,4,2,2");
    shared_release(census);
    rig_close(&rig);
}

TEST(a_position_is_shown_by_a_click_and_played_by_two) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=5,3");
    Point at = rig_find(&rig, CYCLES_POSITION, 2);
    rig_click(&rig, at);
    assert_near(rig.time, 2, 0);
    rig_click(&rig, at);
    rig_gesture(&rig, (Gesture){GESTURE_DOUBLE_CLICK, .at = at});
    assert_string_equal(rig.frame.view->name, "play");
    assert_string_equal(settings_text(&rig.built.scene, &OPTION_START), "3,3,1,1");
    assert_int_equal(rig.reaction.motion, MOTION_PLAY);
    rig_close(&rig);

    rig_open(&rig, "view=cycles; start=15,15,15");
    assert_true(list_says(&rig.list, "54 moves from the cycle"));
    at = rig_find(&rig, CYCLES_POSITION, 2);
    rig_click(&rig, at);
    rig_click(&rig, at);
    rig_gesture(&rig, (Gesture){GESTURE_DOUBLE_CLICK, .at = at});
    assert_string_equal(settings_text(&rig.built.scene, &OPTION_START), "13,13,13,4,2");
    rig_close(&rig);
}

TEST(the_gallery_scrolls_to_its_last_cycle_and_back) {
    Rig rig;
    rig_open(&rig, "view=cycles; cards=50; start=staircase");
    rig_gesture(&rig, (Gesture){GESTURE_WHEEL, .at = rig_find(&rig, CYCLES_ROW, 0), .wheel = -2});
    Point top = rig_find(&rig, CYCLES_ROW, 2);
    Point bar = rig_find(&rig, CYCLES_SCROLLBAR, 0);
    rig_drag(&rig, bar, (Point){bar.x, 5000});
    rig_click(&rig, rig_find(&rig, CYCLES_ROW, 25));
    assert_int_equal(model_of(&rig)->chosen_row, 25);
    rig_drag(&rig, top, (Point){top.x, 50000});
    assert_near(point_distance(rig_find(&rig, CYCLES_ROW, 0), top), 0, 1e-6);
    rig_close(&rig);
}

TEST(the_gallery_sorts) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=6,4,4,2,2; cycle-order=period");
    assert_int_equal(model_of(&rig)->chosen_row, 0);
    assert_int_equal(cycles_row(&rig.frame, 0).basin, 26);
    assert_int_equal(cycles_row(&rig.frame, 1).basin, 214);
    rig_close(&rig);
    rig_open(&rig, "view=cycles; cards=18; cycle-order=position");
    assert_position(cycles_row(&rig.frame, 1).position, "6,5,3,3,1");
    rig_close(&rig);

    /* Past the census: 10 beads on 20 seats. */
    rig_open(&rig, "view=cycles; cards=200; start=staircase; cycle-order=period");
    assert_int_equal(cycles_row(&rig.frame, 0).period, 2);
    assert_int_equal(cycles_row(&rig.frame, 1).period, 4);
    assert_int_equal(model_of(&rig)->chosen_row, 1 + 1 + 25);
    rig_close(&rig);
}

TEST(a_million_cards_show_a_window_and_an_exact_count) {
    Rig rig;
    rig_open(&rig, "view=cycles; cards=1e6; start=staircase");
    assert_true(list_says(&rig.list, "about 1.02 × 10³⁶³ cycles"));
    assert_true(list_says(&rig.list, "Period 1,414"));
    assert_true(
        list_says(&rig.list, phrase_count(1414 - count_regions(&rig, CYCLES_POSITION)).text));
    rig_click(&rig, rig_find(&rig, CYCLES_COUNT, 0));
    assert_int_equal(rig.reaction.copy.length, 364);

    /* The window is where it was when a period has gone by. */
    Point first = rig_find(&rig, CYCLES_POSITION, 0);
    rig_draw(&rig, 1414 - 1e-9);
    assert_near(point_distance(rig_find(&rig, CYCLES_POSITION, 0), first), 0, 1e-3);
    rig_close(&rig);
}

TEST(every_deterministic_rule_has_cycles_and_the_others_an_offer) {
    for (size_t i = 0; rule_at(i); i++) {
        const Rule *rule = rule_at(i);
        Phrase settings = phrase("view=cycles; rule=%s; cards=7; gallery=yes", rule->name);
        if (rule->kind != RULE_DETERMINISTIC) {
            assert_offers(refusal_of(settings.text), "view",
                          rule->kind == RULE_RANDOM ? "depths" : "play");
            continue;
        }
        Rig rig;
        rig_open(&rig, settings.text);
        assert_int_equal(count_regions(&rig, CYCLES_SEAT) > 0, rule == &RULE_CLASSIC);
        rig_click(&rig, rig_find(&rig, CYCLES_ROW, (int64_t)model_of(&rig)->chosen_row));
        assert_int_equal(model_of(&rig)->trace->tail, 0);
        assert_int_equal(model_of(&rig)->trace->period,
                         cycles_row(&rig.frame, model_of(&rig)->chosen_row).period);
        rig_draw(&rig, 0.5);
        rig_close(&rig);
    }
}

TEST(past_the_census_the_ring_stays_and_fewer_cards_are_offered) {
    Rig rig;
    rig_open(&rig, "view=cycles; rule=carolina; cards=40");
    assert_true(list_says(&rig.list, "ends in a cycle of period"));
    Point offer = rig_find(&rig, CYCLES_OFFER, 0);
    Reaction reaction;
    reaction_init(&reaction, &rig.built.scene);
    rig.frame.view->react(&rig.frame, &(Gesture){GESTURE_CLICK, .hit = draw_hit(&rig.list, offer)},
                          &reaction);
    assert_int_equal(settings_whole(&reaction.scene, &OPTION_CARDS), 25);
    reaction_clear(&reaction);
    rig_close(&rig);
}

TEST(cycles_without_basins_are_told_apart_by_their_beads) {
    Rig rig;
    rig_open(&rig, "view=cycles; cards=200; start=staircase");
    assert_true(list_says(&rig.list, "●¹⁰ ○¹⁰"));
    assert_true(list_says(&rig.list, "●⁹ ○ ● ○⁹"));
    rig_close(&rig);
    rig_open(&rig, "view=cycles; cards=200; cycle-order=period; cycle-scroll=0");
    assert_true(list_says(&rig.list, "(●² ○²)⁵"));
    rig_close(&rig);
}

TEST(a_fixed_point_without_a_necklace_is_large) {
    static const char *const starts[] = {"random", "4,4,3,3,2,2,1,1|2"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=cycles; rule=austrian; cards=22; start=%s", starts[i]).text);
        CyclesLayout layout = cycles_layout(&rig.frame);
        Box cell = cycles_cell(&layout, 0);
        assert_true(cell.height > 0.4 * rig.frame.content.height);
        assert_near(box_intersection(cell, rig.frame.content).height, cell.height, 1e-6);
        assert_false(box_overlaps(cell, layout.footer));
        rig_close(&rig);
    }
}

TEST(the_rest_of_a_tail_is_counted_on_its_arrow) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=15,15,15");
    assert_true(list_says(&rig.list, "52"));
    CyclesLayout layout = cycles_layout(&rig.frame);
    double left = box_right(layout.tail), level = rig_find(&rig, CYCLES_POSITION, 2).y;
    Box way_in = {left, level - 100, layout.ring.x - left, 200};
    size_t words = 0;
    for (const Item *item = rig.list.items; item < rig.list.items + rig.list.count; item++)
        words += item->kind == ITEM_TEXT && box_contains(way_in, item->text.origin);
    assert_int_equal(words, 2);
    rig_close(&rig);
}

TEST(the_panel_says_when_pile_sizes_do_not_fit) {
    for (int crowded = 0; crowded < 2; crowded++) {
        Rig rig;
        rig_open(&rig, phrase("view=cycles; cards=52; camera=0.5,0.5,%g", crowded ? 0.3 : 1).text);
        OptionState shown = {0};
        scene_describe_option(&rig.frame, &OPTION_PILE_SIZES, &shown);
        assert_int_equal(shown.note.length > 0, crowded);
        text_clear(&shown.note);
        text_clear(&shown.detail);
        rig_close(&rig);
    }
}

TEST(a_set_number_of_moves_holds_in_each_view) {
    static const char *const views[] = {"cycles", "graph", "depths"};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=%s; start=5,3; moves=20; depth-facts=no", views[i]).text);
        assert_int_equal(rig.frame.timeline.end, TIMELINE_STOPS);
        assert_near(rig.frame.timeline.length, 20, 0);
        rig_draw(&rig, 20);
        assert_true(list_says(&rig.list, "(3, 3, 1, 1)"));
        rig_close(&rig);
    }
}

TEST(a_click_on_a_seat_that_has_gone_does_nothing) {
    Rig rig;
    rig_open(&rig, "view=cycles; rule=carolina; start=3,2");
    rig_click_stale(&rig, (Hit){CYCLES_SEAT, 2});
    rig_click_stale(&rig, (Hit){CYCLES_NEW_SEAT});
    assert_start(&rig, "3,2");
    rig_close(&rig);
}

TEST(in_mid_move_the_position_given_is_the_nearer) {
    Rig rig;
    Position position = {0};
    rig_open(&rig, "view=cycles; start=5,3");
    require(rig.frame.view->position);
    for (int second_half = 0; second_half < 2; second_half++) {
        rig_draw(&rig, second_half ? 0.6 : 0.4);
        rig.frame.view->position(&rig.frame, &position);
        assert_true(list_says(&rig.list, "(5, 3) → (4, 2, 2)"));
        assert_int_equal(position_pile(&position, 0), second_half ? 4 : 5);
        assert_int_equal(frame_move(&rig.frame), second_half);
    }
    position_clear(&position);
    rig_close(&rig);
}

TEST(the_seats_stay_put_whatever_the_beads_and_the_tail) {
    static const char *const starts[] = {"18", "6,5,4,2,1", "6,4,4,2,2", "6,5,4,3,2,1",
                                         "5,4,3,2,1,1"};
    static const double shapes[][2] = {{1920, 1080}, {694, 476}, {800, 1200}};
    for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
        Point first = {0};
        for (size_t i = 0; i < COUNT_OF(starts); i++) {
            Rig rig;
            rig_open(&rig, phrase("view=cycles; start=%s", starts[i]).text);
            rig.width = shapes[shape][0];
            rig.height = shapes[shape][1];
            rig_draw(&rig, 0);
            first = i == 0 ? rig_find(&rig, CYCLES_SEAT, 1) : first;
            assert_near(point_distance(rig_find(&rig, CYCLES_SEAT, 1), first), 0, 0.01);
            rig_close(&rig);
        }
    }
}

TEST(a_bead_is_a_spare_card_on_a_seat_of_the_diagram) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=6,4,4,2,1,1");
    const Theme *theme = rig.frame.theme;
    CyclesLayout layout = cycles_layout(&rig.frame);
    LabelForm form = cell_label_form_of_ring(&rig.frame, layout.cell);
    for (uint32_t seat = 0; seat < 6; seat++) {
        bool taken = seat == 0 || seat == 2 || seat == 5;
        Point card = cell_seat(&rig.frame, cycles_cell(&layout, 0), form, seat).centre;
        Point bead = beads_seat_tile(&rig.frame, &layout, seat).centre;
        assert_true(rig_has_at(&rig, ITEM_DISC, theme->dim, card));
        assert_int_equal(rig_has_at(&rig, ITEM_TILE, theme->accent, card), taken);
        assert_int_equal(rig_has_at(&rig, ITEM_DISC, theme->accent, bead), taken);
    }
    assert_true(list_says(&rig.list, "Top diagonal"));
    assert_true(list_says(&rig.list, "empty seat"));
    rig_close(&rig);
}

TEST(the_ring_and_the_beads_can_be_dragged_while_zoomed) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=6,5,4,2,1; camera=0.52,0.45,1.2");
    rig_drag(&rig, rig_find(&rig, CYCLES_POSITION, 0), rig_find(&rig, CYCLES_POSITION, 1));
    assert_near(rig.time, 1, 0);
    rig_draw(&rig, 0);
    rig_drag(&rig, rig_find(&rig, CYCLES_SEAT, 1), rig_find(&rig, CYCLES_SEAT, 4));
    assert_position(&cycles_game(&rig.frame)->start, "6,4,4,2,2");
    assert_near(rig.frame.camera.zoom, 1.2, 0);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eighteen_cards_show_four_cycles_with_their_basins),
        cmocka_unit_test(dragging_the_ring_turns_it_either_way),
        cmocka_unit_test(the_game_and_the_beads_go_round_while_the_positions_stay),
        cmocka_unit_test(dragging_a_bead_reaches_another_cycle),
        cmocka_unit_test(clicking_a_seat_adds_or_removes_a_card),
        cmocka_unit_test(clicking_a_cycle_opens_it_without_a_new_census),
        cmocka_unit_test(a_position_is_shown_by_a_click_and_played_by_two),
        cmocka_unit_test(the_gallery_scrolls_to_its_last_cycle_and_back),
        cmocka_unit_test(the_gallery_sorts),
        cmocka_unit_test(a_million_cards_show_a_window_and_an_exact_count),
        cmocka_unit_test(every_deterministic_rule_has_cycles_and_the_others_an_offer),
        cmocka_unit_test(past_the_census_the_ring_stays_and_fewer_cards_are_offered),
        cmocka_unit_test(cycles_without_basins_are_told_apart_by_their_beads),
        cmocka_unit_test(a_fixed_point_without_a_necklace_is_large),
        cmocka_unit_test(the_rest_of_a_tail_is_counted_on_its_arrow),
        cmocka_unit_test(the_panel_says_when_pile_sizes_do_not_fit),
        cmocka_unit_test(a_set_number_of_moves_holds_in_each_view),
        cmocka_unit_test(a_click_on_a_seat_that_has_gone_does_nothing),
        cmocka_unit_test(in_mid_move_the_position_given_is_the_nearer),
        cmocka_unit_test(the_seats_stay_put_whatever_the_beads_and_the_tail),
        cmocka_unit_test(a_bead_is_a_spare_card_on_a_seat_of_the_diagram),
        cmocka_unit_test(the_ring_and_the_beads_can_be_dragged_while_zoomed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
