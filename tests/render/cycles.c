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

static bool colour_is(Colour a, Colour b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static size_t count_in(const Rig *rig, Box box, ItemKind kind) {
    size_t count = 0;
    for (const Item *item = rig->list.items; item < rig->list.items + rig->list.count; item++)
        count += item->kind == kind && box_contains(box, box_centre(item_bounds(&rig->list, item)));
    return count;
}

static bool has_at(const Rig *rig, ItemKind kind, Colour colour, Point at) {
    for (const Item *item = rig->list.items; item < rig->list.items + rig->list.count; item++)
        if (item->kind == kind && colour_is(item->colour, colour) &&
            point_distance(box_centre(item_bounds(&rig->list, item)), at) < 0.01)
            return true;
    return false;
}

TEST(the_game_and_the_beads_go_round_while_the_positions_stay) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=6,4,3,2,1");
    CyclesLayout layout = cycles_layout(&rig.frame);
    Point centre = layout.necklace, bead = point_subtract(seat(&rig, 0), centre);
    rig_draw(&rig, 0.25);
    double angle = ease(0.25) * M_PI / 3;
    assert_true(has_at(&rig, ITEM_DISC, rig.frame.theme->accent,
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

#define TEXT "text=One\n\nTwo\n\nThree\n\nFour\n\nFive"

static const char *const RINGS[] = {
    "start=4,2,2",
    "start=5,2,1",
    "start=6,5,4,2,1",
    "cards=30",
    "cards=40",
    "cards=52",
    "cards=100; start=staircase; gallery=no",
    "cards=200",
    "cards=1000; start=staircase",
    "rule=montreal; cards=9",
    "rule=two-handed; cards=13",
};

static void open_cycles(Rig *rig, const char *settings) {
    rig_open(rig, phrase("view=cycles; %s", settings).text);
}

static Box cell_of(const CyclesLayout *layout, uint32_t index) {
    return cycles_cell(layout, (double)index - layout->behind);
}

static void wheel(Rig *rig, Point at, double notches) {
    rig_gesture(rig, (Gesture){GESTURE_WHEEL, .at = at, .wheel = notches});
}

TEST(every_diagram_of_a_ring_is_large_framed_and_labelled) {
    for (size_t i = 0; i < COUNT_OF(RINGS); i++) {
        Rig rig;
        open_cycles(&rig, RINGS[i]);
        CyclesLayout layout = cycles_layout(&rig.frame);
        assert_true(layout.cell.x * layout.cell.y > 150 * 150);
        for (uint32_t place = 0; place < layout.shown; place++) {
            Box cell = cell_of(&layout, place);
            assert_true(has_at(&rig, ITEM_TILE, rig.frame.theme->panel, box_centre(cell)));
            assert_true(count_in(&rig, cell, ITEM_TEXT) > 0);
        }
        rig_close(&rig);
    }
}

static void assert_apart(const CyclesLayout *layout) {
    for (uint32_t i = 0; i < layout->shown; i++) {
        Box cell = cell_of(layout, i);
        assert_true(box_encloses(box_inset(layout->area, -0.01, -0.01), cell));
        Point nearest = {CLAMP(layout->necklace.x, cell.x, box_right(cell)),
                         CLAMP(layout->necklace.y, cell.y, box_bottom(cell))};
        assert_true(point_distance(nearest, layout->necklace) >=
                    NECKLACE_REACH * layout->necklace_radius);
        for (uint32_t j = 0; j < i; j++)
            assert_false(box_overlaps(cell, cell_of(layout, j)));
    }
}

TEST(a_turning_ring_fills_its_area_and_touches_nothing) {
    static const char *const stages[] = {"theme=dark", "gallery=no", TEXT};
    Rig rig;
    open_cycles(&rig, RINGS[0]);
    for (size_t i = 0; i < COUNT_OF(RINGS) * COUNT_OF(stages); i++) {
        rig_change(&rig, phrase("view=cycles; %s; %s", RINGS[i / 3], stages[i % 3]).text);
        CyclesLayout layout = cycles_layout(&rig.frame);
        double reach = NECKLACE_REACH * layout.necklace_radius;
        Box covered = box_around(reach ? layout.necklace : layout.track.centre, 2 * reach, 0);
        for (int step = 0; step < 20; step++) {
            rig.frame.time = (double)cycles_model(&rig.frame)->trace->tail + step / 20.0;
            layout = cycles_layout(&rig.frame);
            assert_apart(&layout);
            for (uint32_t place = 0; place < layout.shown; place++)
                covered = box_union(covered, cell_of(&layout, place));
        }
        covered = layout.tail.width > 0 ? box_union(covered, layout.tail) : covered;
        assert_true(covered.width > 0.95 * layout.area.width);
        assert_true(covered.height > 0.95 * layout.area.height);
    }
    rig_close(&rig);
}

TEST(rings_are_laid_out_without_a_fault_on_every_stage) {
    static const char *const stages[] = {"theme=dark", "brandt=yes", TEXT};
    Text faults = {0};
    Rig rig;
    open_cycles(&rig, RINGS[0]);
    for (size_t i = 0; i < COUNT_OF(RINGS) * COUNT_OF(stages); i++) {
        rig_change(&rig, phrase("view=cycles; %s; %s", RINGS[i / 3], stages[i % 3]).text);
        layout_find_faults(rig.kit, &rig.built, 0, phrase("%s, %zu", RINGS[i / 3], i % 3).text,
                           &faults);
    }
    rig_close(&rig);
    assert_string_equal(text_string(&faults), "");
    text_clear(&faults);
}

TEST(a_bead_is_a_spare_card_on_a_seat_of_the_diagram) {
    Rig rig;
    open_cycles(&rig, "start=6,4,4,2,1,1");
    const Theme *theme = rig.frame.theme;
    CyclesLayout layout = cycles_layout(&rig.frame);
    LabelForm form = cell_label_form_of_ring(&rig.frame, layout.cell);
    for (uint32_t seat = 0; seat < 6; seat++) {
        bool taken = seat == 0 || seat == 2 || seat == 5;
        Point card = cell_seat(&rig.frame, cycles_cell(&layout, 0), form, seat).centre;
        Point bead = beads_seat_tile(&rig.frame, &layout, seat).centre;
        assert_true(has_at(&rig, ITEM_DISC, theme->dim, card));
        assert_int_equal(has_at(&rig, ITEM_TILE, theme->accent, card), taken);
        assert_int_equal(has_at(&rig, ITEM_DISC, theme->accent, bead), taken);
    }
    assert_true(list_says(&rig.list, "Top diagonal"));
    assert_true(list_says(&rig.list, "empty seat"));
    rig_close(&rig);
}

static size_t count_formulas(const Rig *rig) {
    size_t count = 0;
    for (const Item *item = rig->list.items; item < rig->list.items + rig->list.count; item++)
        count += item->kind == ITEM_TEXT && item->text.formula;
    return count;
}

TEST(a_lecture_can_show_the_ring_the_necklace_the_gallery_and_the_formula_in_turn) {
    static const struct {
        const char *settings;
        bool necklace, gallery, formula;
    } steps[] = {
        {"hide=plots; necklace=no; brandt=yes"},
        {"hide=plots; brandt=yes", true},
        {"hide=answers; brandt=yes"},
        {"brandt=no", true, true},
        {"gallery=yes; " TEXT, true, true},
        {"brandt=yes", true, true, true},
        {"brandt=yes; gallery=yes; " TEXT, true, true, true},
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        Rig rig;
        open_cycles(&rig, phrase("start=6,5,4,2,1; %s", steps[i].settings).text);
        assert_true(list_says(&rig.list, "(6, 5, 4, 2, 1)"));
        CyclesLayout layout = cycles_layout(&rig.frame);
        Point seat = beads_seat_tile(&rig.frame, &layout, 0).centre;
        assert_int_equal(draw_hit(&rig.list, seat).kind == CYCLES_SEAT, steps[i].necklace);
        assert_int_equal(list_says(&rig.list, "Period 6"), steps[i].gallery);
        assert_int_equal(list_says(&rig.list, "necklace of 3 beads on 6 seats"), steps[i].gallery);
        assert_int_equal(count_formulas(&rig), steps[i].formula);
        assert_int_equal(list_says(&rig.list, "k = 6 seats"), steps[i].formula);
        rig_close(&rig);
    }
}

TEST(a_fixed_point_is_large_and_has_no_spare_card) {
    static const char *const scenes[] = {"start=4,3,2,1", "start=15,15,15", ("start=3,2,1; " TEXT),
                                         "rule=two-handed"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Rig rig;
        open_cycles(&rig, scenes[i]);
        CyclesLayout layout = cycles_layout(&rig.frame);
        assert_true(layout.cell.y > 0.55 * layout.area.height);
        assert_apart(&layout);
        if (layout.necklace_radius > 0)
            assert_false(has_at(&rig, ITEM_DISC, rig.frame.theme->accent,
                                beads_seat_tile(&rig.frame, &layout, 0).centre));
        rig_close(&rig);
    }
}

TEST(the_wheel_zooms_about_the_pointer_and_the_empty_stage_pans) {
    Rig rig;
    open_cycles(&rig, "start=6,5,4,2,1");
    Point at = rig_find(&rig, CYCLES_POSITION, 0), row = rig_find(&rig, CYCLES_ROW, 0);
    double side = cycles_layout(&rig.frame).cell.y;
    wheel(&rig, row, 2);
    assert_false(settings_has(&rig.built.scene, &OPTION_CAMERA));
    wheel(&rig, at, 2);
    assert_near(point_distance(rig_find(&rig, CYCLES_POSITION, 0), at), 0, 0.1);
    assert_near(cycles_layout(&rig.frame).cell.y, 1.25 * 1.25 * side, 0.1);
    assert_near(point_distance(rig_find(&rig, CYCLES_ROW, 0), row), 0, 0);

    Point empty = cycles_layout(&rig.frame).track.centre, shift = {-40, -30};
    empty.x -= 200;
    assert_int_equal(draw_hit(&rig.list, empty).kind, 0);
    rig_drag(&rig, empty, point_add(empty, shift));
    assert_near(point_distance(rig_find(&rig, CYCLES_POSITION, 0), point_add(at, shift)), 0, 0.1);
    assert_near(rig.time, 0, 0);
    wheel(&rig, at, -9);
    assert_false(settings_has(&rig.built.scene, &OPTION_CAMERA));
    rig_close(&rig);
}

TEST(the_ring_and_the_beads_can_be_dragged_while_zoomed) {
    Rig rig;
    open_cycles(&rig, "start=6,5,4,2,1; camera=0.52,0.45,1.2");
    rig_drag(&rig, rig_find(&rig, CYCLES_POSITION, 0), rig_find(&rig, CYCLES_POSITION, 1));
    assert_near(rig.time, 1, 0);
    rig_draw(&rig, 0);
    rig_drag(&rig, rig_find(&rig, CYCLES_SEAT, 1), rig_find(&rig, CYCLES_SEAT, 4));
    assert_position(&cycles_game(&rig.frame)->start, "6,4,4,2,2");
    assert_near(rig.frame.camera.zoom, 1.2, 0);
    rig_close(&rig);
}

TEST(zooming_reveals_the_cards_and_the_whole_label) {
    Rig rig;
    open_cycles(&rig, "cards=1000; start=staircase; hide=sentence");
    CyclesLayout layout = cycles_layout(&rig.frame);
    assert_true(count_in(&rig, cycles_cell(&layout, 0), ITEM_TILE) < 10);
    assert_true(list_says(&rig.list, "…"));
    wheel(&rig, rig_find(&rig, CYCLES_POSITION, 0), 6);
    layout = cycles_layout(&rig.frame);
    assert_true(count_in(&rig, cycles_cell(&layout, 0), ITEM_TILE) >= 1000);
    assert_true(list_says(&rig.list, "45 44 43"));
    assert_false(list_says(&rig.list, "…"));
    rig_close(&rig);

    /* Of a million cards, only those in sight are drawn. */
    open_cycles(&rig, "cards=1e6; start=staircase");
    wheel(&rig, point_add(rig_find(&rig, CYCLES_POSITION, 0), (Point){-40, 30}), 100);
    assert_in_range(rig.list.count, 1000, 10000);
    rig_close(&rig);
}

TEST(in_mid_move_the_footer_names_both_positions_and_the_ring_neither) {
    Rig rig;
    open_cycles(&rig, "start=4,2,2");
    rig_draw(&rig, 0.3);
    assert_true(list_says(&rig.list, "(4, 2, 2) → (3, 3, 1, 1), on a cycle of period 2"));
    CyclesLayout layout = cycles_layout(&rig.frame);
    assert_int_equal(count_in(&rig, cycles_cell(&layout, 0), ITEM_TEXT), 0);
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
        cmocka_unit_test(every_diagram_of_a_ring_is_large_framed_and_labelled),
        cmocka_unit_test(a_turning_ring_fills_its_area_and_touches_nothing),
        cmocka_unit_test(rings_are_laid_out_without_a_fault_on_every_stage),
        cmocka_unit_test(a_bead_is_a_spare_card_on_a_seat_of_the_diagram),
        cmocka_unit_test(
            a_lecture_can_show_the_ring_the_necklace_the_gallery_and_the_formula_in_turn),
        cmocka_unit_test(a_fixed_point_is_large_and_has_no_spare_card),
        cmocka_unit_test(the_wheel_zooms_about_the_pointer_and_the_empty_stage_pans),
        cmocka_unit_test(the_ring_and_the_beads_can_be_dragged_while_zoomed),
        cmocka_unit_test(zooming_reveals_the_cards_and_the_whole_label),
        cmocka_unit_test(in_mid_move_the_footer_names_both_positions_and_the_ring_neither),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
