/* The ring of the Cycles view: its layout on any stage, and zooming into it. */
#include "render/draw/outline.h"
#include "render/views/cycles/beads.h"
#include "render/views/cycles/cell.h"
#include "render/views/options.h"
#include "tests/support/check.h"
#include "tests/support/render_layout.h"
#include "tests/support/render_stage.h"

static size_t count_in(const Rig *rig, Box box, ItemKind kind) {
    size_t count = 0;
    for (const Item *item = rig->list.items; item < rig->list.items + rig->list.count; item++)
        count += item->kind == kind && box_contains(box, box_centre(item_bounds(&rig->list, item)));
    return count;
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

TEST(every_diagram_of_a_ring_is_large_framed_and_labelled) {
    for (size_t i = 0; i < COUNT_OF(RINGS); i++) {
        Rig rig;
        open_cycles(&rig, RINGS[i]);
        CyclesLayout layout = cycles_layout(&rig.frame);
        assert_true(layout.cell.x * layout.cell.y > 150 * 150);
        for (uint32_t place = 0; place < layout.shown; place++) {
            Box cell = cell_of(&layout, place);
            assert_true(rig_has_at(&rig, ITEM_TILE, rig.frame.theme->panel, box_centre(cell)));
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
            assert_false(rig_has_at(&rig, ITEM_DISC, rig.frame.theme->accent,
                                    beads_seat_tile(&rig.frame, &layout, 0).centre));
        rig_close(&rig);
    }
}

TEST(the_wheel_zooms_about_the_pointer_and_the_empty_stage_pans) {
    Rig rig;
    open_cycles(&rig, "start=6,5,4,2,1");
    Point at = rig_find(&rig, CYCLES_POSITION, 0), row = rig_find(&rig, CYCLES_ROW, 0);
    double side = cycles_layout(&rig.frame).cell.y;
    rig_wheel(&rig, row, 2);
    assert_false(settings_has(&rig.built.scene, &OPTION_CAMERA));
    rig_wheel(&rig, at, 2);
    assert_near(point_distance(rig_find(&rig, CYCLES_POSITION, 0), at), 0, 0.1);
    assert_near(cycles_layout(&rig.frame).cell.y, 1.25 * 1.25 * side, 0.1);
    assert_near(point_distance(rig_find(&rig, CYCLES_ROW, 0), row), 0, 0);

    Point empty = cycles_layout(&rig.frame).track.centre, shift = {-40, -30};
    empty.x -= 200;
    assert_int_equal(draw_hit(&rig.list, empty).kind, 0);
    rig_drag(&rig, empty, point_add(empty, shift));
    assert_near(point_distance(rig_find(&rig, CYCLES_POSITION, 0), point_add(at, shift)), 0, 0.1);
    assert_near(rig.time, 0, 0);
    rig_wheel(&rig, at, -9);
    assert_false(settings_has(&rig.built.scene, &OPTION_CAMERA));
    rig_close(&rig);
}

TEST(zooming_reveals_the_cards_and_the_whole_label) {
    Rig rig;
    open_cycles(&rig, "cards=1000; start=staircase; hide=sentence");
    CyclesLayout layout = cycles_layout(&rig.frame);
    assert_true(count_in(&rig, cycles_cell(&layout, 0), ITEM_TILE) < 10);
    assert_true(list_says(&rig.list, "…"));
    rig_wheel(&rig, rig_find(&rig, CYCLES_POSITION, 0), 6);
    layout = cycles_layout(&rig.frame);
    assert_true(count_in(&rig, cycles_cell(&layout, 0), ITEM_TILE) >= 1000);
    assert_true(list_says(&rig.list, "45 44 43"));
    assert_false(list_says(&rig.list, "…"));
    rig_close(&rig);

    /* Of a million cards, only those in sight are drawn. */
    open_cycles(&rig, "cards=1e6; start=staircase");
    rig_wheel(&rig, point_add(rig_find(&rig, CYCLES_POSITION, 0), (Point){-40, 30}), 100);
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
        cmocka_unit_test(every_diagram_of_a_ring_is_large_framed_and_labelled),
        cmocka_unit_test(a_turning_ring_fills_its_area_and_touches_nothing),
        cmocka_unit_test(rings_are_laid_out_without_a_fault_on_every_stage),
        cmocka_unit_test(
            a_lecture_can_show_the_ring_the_necklace_the_gallery_and_the_formula_in_turn),
        cmocka_unit_test(a_fixed_point_is_large_and_has_no_spare_card),
        cmocka_unit_test(the_wheel_zooms_about_the_pointer_and_the_empty_stage_pans),
        cmocka_unit_test(zooming_reveals_the_cards_and_the_whole_label),
        cmocka_unit_test(in_mid_move_the_footer_names_both_positions_and_the_ring_neither),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
