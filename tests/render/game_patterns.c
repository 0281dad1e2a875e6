#include <stdio.h>
#include <string.h>

#include "render/draw/outline.h"
#include "render/parts/footprint.h"
#include "render/views/games/pattern_picture.h"
#include "sim/base/memory.h"
#include "sim/rules/game_options.h"
#include "tests/support/check.h"
#include "tests/support/render_layout.h"
#include "tests/support/render_stage.h"

static Phrase pattern_scene(const char *settings) {
    return phrase("view=games; pattern=yes; %s", settings);
}

static void open_pattern(Rig *rig, const char *settings) {
    rig_open(rig, pattern_scene(settings).text);
}

static const ValuePattern *pattern_of(const Rig *rig) {
    return frame_pattern(&rig->frame);
}

static Referent position_named(const char *position) {
    return (Referent){REFERENT_POSITION, .position = phrase("%s", position)};
}

static Tile tile_at(const Rig *rig, const char *position) {
    Referent referent = position_named(position);
    Footprint footprint = {0};
    Error error = {0};
    if (!rig->frame.view->locate(&rig->frame, &referent, &footprint, &error))
        fail_msg("%s", error.message);
    require(footprint.count == 1);
    Tile tile = footprint.tiles[0];
    free(footprint.tiles);
    return tile;
}

static void assert_callout(Rig *rig, const char *position, const char *part) {
    rig_hover(rig, tile_at(rig, position).centre);
    assert_says(rig, part);
}

static const char *start_of(const Rig *rig) {
    return settings_text(&rig->built.scene, &OPTION_START);
}

TEST(cut_is_folded_so_that_a_bar_stands_over_the_one_a_period_before) {
    Rig rig;
    open_pattern(&rig, "game=cut; cuts=1,4");
    assert_says(&rig, "period 24, saltus 8");
    assert_says(&rig, "+8");
    for (uint32_t pile = 1; pile <= 72; pile++) {
        Tile below = tile_at(&rig, phrase("%u", pile).text);
        Tile above = tile_at(&rig, phrase("%u", pile + 24).text);
        assert_true(above.centre.y < below.centre.y);
        assert_float_equal(above.centre.x, below.centre.x, 1e-3);
        assert_float_equal(above.height, below.height, 1e-3);
    }
    assert_callout(&rig, "34", "A pile of 10 has 4, and the saltus is 8");
    assert_says(&rig, "Value 12");
    rig_close(&rig);

    open_pattern(&rig, "game=cut; cuts=2");
    assert_says(&rig, "period 2, saltus 1");
    assert_says(&rig, "A row holds 6 periods");
    assert_says(&rig, "+6");
    rig_close(&rig);

    open_pattern(&rig, "game=cut; cuts=1,2,8");
    assert_says(&rig, "period 12, saltus 8, from pile 7");
    assert_float_equal(tile_at(&rig, "6").centre.x, tile_at(&rig, "18").centre.x, 1e-3);
    assert_float_equal(tile_at(&rig, "7").height, tile_at(&rig, "31").height, 1e-3);
    assert_callout(&rig, "1", "A pile of 1");
    rig_close(&rig);

    open_pattern(&rig, "game=cut; cuts=1,2; up-to=300");
    assert_says(&rig, "None seen up to 300");
    rig_close(&rig);
}

TEST(the_plane_has_lengyels_values_and_its_tile) {
    /* The row y = 0, computed independently by a plain search. */
    static const uint32_t row[] = {0, 1, 2, 0, 1, 1, 0, 0, 1, 1, 0, 2, 1, 0, 0, 1, 1, 0};
    Rig rig;
    open_pattern(&rig, "game=transfer; vectors=(-2,0) (0,-3) (-1,1)");
    assert_memory_equal(pattern_of(&rig)->grid.values, row, sizeof row);
    assert_says(&rig, "a tile of 18 × 6");
    assert_says(&rig, "Proved");
    assert_callout(&rig, "2,0", "To (0, 0), of value 0: a winning move");
    rig_close(&rig);

    open_pattern(&rig, "game=transfer; vectors=(-4,0) (0,-4) (-5,1)");
    assert_says(&rig, "72 × 8 repeats from x = 36");
    assert_says(&rig, "preperiod");
    rig_close(&rig);
}

TEST(saliquants_values_lie_on_the_rays_that_are_named) {
    /* From OEIS A365533: g(2) = 0, g(4) = 1, g(8) = 3, g(12) = 4 and g(14) = 6. */
    assert_string_equal(ray_name(ray_of(2, 0)).text, "1/2");
    assert_string_equal(ray_name(ray_of(4, 1)).text, "3/4");
    assert_string_equal(ray_name(ray_of(8, 3)).text, "7/8");
    assert_string_equal(ray_name(ray_of(12, 4)).text, "3/4");
    assert_string_equal(ray_name(ray_of(14, 6)).text, "13/14");
    assert_string_equal(ray_name(ray_of(9, 4)).text, "1");
    assert_int_equal(ray_of(12, 3), NO_RAY);
    assert_int_equal(ray_of(12, 6), NO_RAY);
    Rig rig;
    open_pattern(&rig, "game=saliquant; up-to=2000");
    assert_int_equal(pattern_of(&rig)->rays.on[0], 1000);
    assert_int_equal(pattern_of(&rig)->rays.on_none, 0);
    assert_says(&rig, "Computed up to 2,000, not proved");
    rig_close(&rig);
}

static uint32_t leaves_reaching_by_count(const PileTree *tree, uint32_t level, uint32_t before) {
    bool *has_child = memory_new(tree->piles + 1, sizeof *has_child);
    uint32_t count = 0;
    for (uint32_t pile = tree->piles; pile >= 1; pile--) {
        const PileNode *node = &tree->nodes[pile];
        has_child[node->parent] = true;
        count += !has_child[pile] && node->level >= level && node->first_leaf < before;
    }
    free(has_child);
    return count;
}

TEST(nontotients_tree_has_the_published_levels_and_nests_its_piles) {
    /* OEIS A071575 */
    static const uint32_t moves[] = {0, 1, 1, 2, 1, 3, 1, 3, 2, 4, 1, 4, 1, 4, 2, 4, 1, 5, 1, 5, 3};
    Rig rig;
    open_pattern(&rig, "game=nontotient; up-to=1000");
    const PileTree *tree = &pattern_of(&rig)->tree;
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        assert_int_equal(tree->nodes[i + 1].level, moves[i]);
    assert_int_equal(tree->level_starts[2] - tree->level_starts[1], 168); /* the primes */
    for (uint32_t pile = 2; pile <= 1000; pile++) {
        const PileNode *node = &tree->nodes[pile], *parent = &tree->nodes[node->parent];
        assert_in_range(node->first_leaf, parent->first_leaf,
                        parent->first_leaf + parent->leaves - node->leaves);
        assert_int_equal(tree->order[pile_tree_seek(tree, node->level, node->first_leaf)], pile);
    }
    for (uint32_t level = 0; level < tree->levels; level++)
        for (uint32_t leaf = 0; leaf <= tree->nodes[1].leaves; leaf += 7)
            assert_int_equal(pile_tree_leaves_reaching(tree, level, leaf),
                             leaves_reaching_by_count(tree, level, leaf));
    assert_says(&rig, "inferred");
    assert_callout(&rig, "16", "4 moves: 16 → 8 → 4 → 2 → 1");
    rig_close(&rig);
}

TEST(a_slice_has_the_known_losing_positions) {
    Rig nim, any;
    open_pattern(&nim, "game=nim; start=1,2,6,3; up-to=9");
    open_pattern(&any, "game=one-or-any; start=1,2,4,2; up-to=9");
    for (uint32_t x = 0; x <= 9; x++) {
        for (uint32_t y = 0; y <= 9; y++) {
            assert_int_equal(value_grid_at(&pattern_of(&nim)->grid, x, y), x ^ y ^ 6 ^ 3);
            assert_int_equal(value_grid_at(&pattern_of(&any)->grid, x, y) == 0,
                             x % 2 == 0 && y % 2 == 0);
        }
    }
    assert_says(&any, "Of these 100 positions, 25 lose.");
    rig_close(&nim);
    rig_close(&any);
}

static void press_step(Rig *rig, int64_t pile, int64_t change) {
    const Region *region = rig->list.regions, *end = region + rig->list.region_count;
    while (region < end && !(region->hit.kind == PATTERN_STEP_PILE && region->hit.index == pile &&
                             region->hit.detail == change))
        region++;
    require(region < end);
    rig_click(rig, region->shape.centre);
}

TEST(buttons_step_add_and_drop_the_fixed_piles) {
    Rig rig;
    open_pattern(&rig, "game=one-or-two; start=3,4,2");
    press_step(&rig, 2, 1);
    assert_string_equal(start_of(&rig), "3,4,3");
    rig_click(&rig, rig_find(&rig, PATTERN_ADD_PILE, 0));
    assert_says(&rig, "(x, y, 3, 1)");
    press_step(&rig, 2, -1);
    press_step(&rig, 3, -1);
    assert_string_equal(start_of(&rig), "3,4,2");
    rig_click_stale(&rig, (Hit){PATTERN_STEP_PILE, 3, 1});
    assert_string_equal(start_of(&rig), "3,4,2");
    rig_close(&rig);
}

TEST(each_cell_of_a_diagram_has_the_value_that_the_solver_gives_its_position) {
    const char *const scenes[] = {"game=lctr; start=9,9,6,5,5,2,1,1", "game=chomp; start=6,5,3,3"};
    Position left = {0};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Rig rig;
        open_pattern(&rig, scenes[i]);
        const ValuePattern *pattern = pattern_of(&rig);
        const ImpartialGame *game = pattern->solver->game;
        for (uint32_t row = 0; row < pattern->current.count; row++) {
            for (uint32_t column = 0; column < pattern->current.piles[row]; column++) {
                diagram_position(game, &pattern->current, column, row, &left);
                assert_int_equal(value_grid_at(&pattern->grid, column, row),
                                 left.count ? solver_value(pattern->solver, &left) : NO_VALUE);
            }
        }
        rig_close(&rig);
    }
    position_clear(&left);

    /* With two rows, (k + 1, k) loses: OEIS A147983. */
    Rig rig;
    open_pattern(&rig, "game=chomp; start=5,5");
    assert_says(&rig, "1 bite wins");
    assert_callout(&rig, "5,4", "So a bite here wins");
    rig_close(&rig);
}

TEST(a_click_plays_from_there_and_a_mark_names_the_same_thing) {
    static const char *const cases[][2] = {
        {"game=cut; cards=12; play-as=both; played=best", "37"},
        {"game=cut; cuts=1,2", "61"},
        {"game=cut; up-to=1000", "777"},
        {"game=transfer", "0,9"},
        {"game=transfer; up-to=300; camera=0.5,0.5,6", "160,141"},
        {"game=saliquant", "202"},
        {"game=nontotient", "51"},
        {"game=nontotient; up-to=50000", "27"},
        {"game=nim; start=3,4,5", "9,14,5"},
        {"game=lctr; start=7,5,5,3,2", "3,3,1"},
        {"game=chomp; start=6,6,6,6", "6,6,2,2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig;
        open_pattern(&rig, cases[i][0]);
        Point at = tile_at(&rig, cases[i][1]).centre;
        Referent referent;
        assert_true(
            rig.frame.view->referent_at(&rig.frame, at, draw_hit(&rig.list, at), 0, &referent));
        assert_true(view_has_referent_at(&rig.frame, &referent, at));
        rig_click(&rig, at);
        assert_string_equal(start_of(&rig), cases[i][1]);
        assert_null(pattern_of(&rig));
        assert_int_equal(games_model(&rig.frame)->match.moves, 0);
        assert_false(settings_has(&rig.built.scene, &OPTION_CAMERA));
        rig_close(&rig);
    }
}

TEST(a_mark_on_what_is_not_there_is_refused) {
    const struct {
        const char *scene;
        Referent referent;
        const char *reason;
    } cases[] = {
        {"game=cut", referent_numbered(REFERENT_BAR, 97), "from 1 to 96"},
        {"game=cut", position_named("4,2"), "single piles"},
        {"game=nim", position_named("1,2,4"), "no cell"},
        {"game=transfer", referent_numbered(REFERENT_PILE, 1), "only position"},
        {"game=chomp", {REFERENT_CARD, {5, 1}, 2}, "a row and a column"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig;
        open_pattern(&rig, cases[i].scene);
        Error error = {0};
        assert_false(
            rig.frame.view->locate(&rig.frame, &cases[i].referent, &(Footprint){0}, &error));
        assert_non_null(strstr(error.message, cases[i].reason));
        rig_close(&rig);
    }
}

TEST(the_position_after_the_moves_played_is_pointed_out) {
    Rig rig;
    open_pattern(&rig, "game=nim; start=3,4,5; play-as=both; played=3,4,2");
    assert_says(&rig, "Now: (3, 4, 2)");
    assert_says(&rig, "(x, y, 2)");
    rig_close(&rig);
}

TEST(hidden_answers_give_nothing_away) {
    static const char *const cases[][2] = {
        {"game=cut", "saltus"},    {"game=cut", "+8"},           {"game=transfer", "tile"},
        {"game=saliquant", "3/4"}, {"game=nontotient", "loses"}, {"game=nim", "16 lose"},
        {"game=chomp", "13"},      {"game=lctr", "loses"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (int hidden = 0; hidden < 2; hidden++) {
            Rig rig;
            open_pattern(&rig, phrase("%s%s", cases[i][0], hidden ? "; hide=answers" : "").text);
            assert_int_equal(list_says(&rig.list, cases[i][1]), !hidden);
            rig_close(&rig);
        }
    }
}

TEST(the_wheel_zooms_about_the_pointer_and_back_to_the_whole) {
    static const char *const cases[][2] = {
        {"game=transfer; up-to=200", "90,120"},
        {"game=saliquant", "202"},
        {"game=nontotient; up-to=5000", "4097"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig;
        open_pattern(&rig, cases[i][0]);
        Point at = tile_at(&rig, cases[i][1]).centre;
        rig_gesture(&rig, (Gesture){GESTURE_WHEEL, .at = at, .wheel = 8});
        assert_true(rig.frame.camera.zoom > 5);
        assert_true(point_distance(tile_at(&rig, cases[i][1]).centre, at) < 1);
        rig_gesture(&rig, (Gesture){GESTURE_WHEEL, .at = {300, 300}, .wheel = -20});
        assert_false(settings_has(&rig.built.scene, &OPTION_CAMERA));
        rig_close(&rig);
    }
}

TEST(the_values_go_into_a_csv) {
    static const char *const cases[][2] = {
        {"game=cut; up-to=3", "pile,value\n1,0\n2,1\n3,0\n"},
        {"game=nim; start=1,1,1; up-to=1", "x,y,value\n0,0,1\n1,0,0\n0,1,0\n1,1,1\n"},
        {"game=chomp; start=2,1", "column,row,value\n2,1,1\n1,2,1\n"},
        {"game=nontotient; up-to=4", "pile,value,moves\n1,0,0\n2,1,1\n3,1,1\n4,0,2\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig;
        open_pattern(&rig, cases[i][0]);
        PlotColumns plotted = {0};
        Text csv = {0};
        assert_true(rig.frame.view->plotted(&rig.frame, &plotted));
        plotted_write_csv(&plotted, &csv);
        assert_string_equal(text_string(&csv), cases[i][1]);
        text_clear(&csv);
        plotted_clear(&plotted);
        rig_close(&rig);
    }
}

TEST(a_reach_past_the_limit_is_refused_with_a_remedy) {
    static const char *const games[] = {"cut",        "transfer", "saliquant",
                                        "nontotient", "nim",      "one-or-any"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Error error =
            refusal_of(pattern_scene(phrase("game=%s; up-to=9000000", games[i]).text).text);
        assert_int_equal(error.status, STATUS_PAST_LIMIT);
        assert_ptr_equal(error.option, &OPTION_UP_TO);
        assert_true(error.remedy.count > 0);
    }
}

static void inspect(const char *settings, Text *faults) {
    Rig rig;
    open_pattern(&rig, settings);
    layout_find_faults(rig.kit, &rig.built, 0, settings, faults);
    if (rig.list.count > 13000)
        text_printf(faults, "%s: %zu items would make a large document\n", settings,
                    rig.list.count);
    rig_close(&rig);
}

TEST(every_picture_is_laid_out_well_from_the_smallest_to_the_largest) {
    static const char *const sizes[] = {
        "game=cut; up-to=1000",
        "game=cut; cuts=1,3",
        "game=cut; cuts=1,2,3; up-to=1000",
        "game=cut; cuts=1,2; up-to=20",
        "game=cut; cuts=1,20",
        "game=cut; cuts=1,2,8",
        "game=transfer; up-to=1000",
        "game=transfer; vectors=(-4,0) (0,-4) (-5,1)",
        "game=transfer; vectors=(-4,0) (0,-4) (1,-5); camera=0.3,0.7,9",
        "game=saliquant; up-to=20000",
        "game=saliquant; camera=0.5,0.55,6",
        "game=nontotient; up-to=130",
        "game=nontotient; up-to=1000000",
        "game=nontotient; up-to=9000; camera=0.3,0.5,300",
        "game=nim; start=7",
        "game=nim; start=900,800,1000000",
        "game=one-or-two; start=9,8,7,5,4,3,2,1,1",
        "game=one-or-any; start=1^40",
        "game=lctr; start=300^200",
        "game=lctr; start=1",
        "game=chomp; start=1",
    };
    static const char *const variants[] = {
        "up-to=1", "theme=light; hide=answers", "bare=yes", "hide=words, plots",
        "title=A title; text=Words beside the picture; caption=A caption"};
    Text faults = {0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        inspect(sizes[i], &faults);
    for (size_t game = 0; impartial_game_at(game); game++)
        for (size_t i = 0; i < COUNT_OF(variants); i++)
            inspect(phrase("game=%s; %s", impartial_game_at(game)->name, variants[i]).text,
                    &faults);
    fputs(text_string(&faults), stderr);
    assert_int_equal(faults.length, 0);
}

TEST(the_pattern_of_another_game_leaves_no_trace) {
    Rig earlier;
    open_pattern(&earlier, "game=one-or-two");
    Scene scene = scene_of(pattern_scene("game=nim; start=20,9").text);
    Model *model = games_build(&(Build){&scene, .previous = earlier.frame.model}, &(Error){0});
    require(model);
    assert_int_equal(((const GamesModel *)model)->pattern->reach, 31);
    shared_release(model);
    settings_clear(&scene);
    rig_close(&earlier);
}

static size_t count_upright_lines_above(const Rig *rig, double y) {
    size_t count = 0;
    for (const Item *item = rig->list.items; item < rig->list.items + rig->list.count; item++) {
        Box box = item_bounds(&rig->list, item);
        count += item->kind != ITEM_TEXT && box.height > 2 * box.width && box_bottom(box) < y;
    }
    return count;
}

TEST(a_periods_line_has_no_end_where_it_runs_out_of_sight) {
    Rig rig;
    open_pattern(&rig, "game=transfer");
    double y = rig.frame.content.y + 2 * rig.frame.type.small;
    assert_int_equal(count_upright_lines_above(&rig, y), 2);
    rig_close(&rig);
    open_pattern(&rig, "game=transfer; camera=0.3,0.7,3");
    assert_int_equal(count_upright_lines_above(&rig, y), 1);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pattern_of_another_game_leaves_no_trace),
        cmocka_unit_test(cut_is_folded_so_that_a_bar_stands_over_the_one_a_period_before),
        cmocka_unit_test(the_plane_has_lengyels_values_and_its_tile),
        cmocka_unit_test(saliquants_values_lie_on_the_rays_that_are_named),
        cmocka_unit_test(nontotients_tree_has_the_published_levels_and_nests_its_piles),
        cmocka_unit_test(a_slice_has_the_known_losing_positions),
        cmocka_unit_test(buttons_step_add_and_drop_the_fixed_piles),
        cmocka_unit_test(each_cell_of_a_diagram_has_the_value_that_the_solver_gives_its_position),
        cmocka_unit_test(a_click_plays_from_there_and_a_mark_names_the_same_thing),
        cmocka_unit_test(a_mark_on_what_is_not_there_is_refused),
        cmocka_unit_test(the_position_after_the_moves_played_is_pointed_out),
        cmocka_unit_test(hidden_answers_give_nothing_away),
        cmocka_unit_test(the_wheel_zooms_about_the_pointer_and_back_to_the_whole),
        cmocka_unit_test(the_values_go_into_a_csv),
        cmocka_unit_test(a_reach_past_the_limit_is_refused_with_a_remedy),
        cmocka_unit_test(every_picture_is_laid_out_well_from_the_smallest_to_the_largest),
        cmocka_unit_test(a_periods_line_has_no_end_where_it_runs_out_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
