/* The mouse and the keys in the Graph view. */
#include "render/views/game_scene.h"
#include "render/views/graph/camera.h"
#include "render/views/graph/margins.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"
#include "tests/support/sim_positions.h"

static const char *const LAYOUTS[] = {"tree", "radial"};

static void open_graph(Rig *rig, const char *layout, const char *settings) {
    rig_open(rig, phrase("view=graph; graph-layout=%s; %s", layout, settings).text);
}

/* As typing the start would. */
static void fly_to_start(Rig *rig) {
    Chart chart = frame_chart(&rig->frame);
    scene_put_camera(&rig->built.scene, graph_camera_to(&chart, frame_node_after(&rig->frame, 0)));
    rig_draw(rig, 0);
}

static const GraphNode *node_of(const Rig *rig, const char *piles) {
    Position position = position_of(piles);
    const GraphNode *node =
        graph_find(frame_graph_model(&rig->frame)->graph, frame_nodes(&rig->frame), &position);
    position_clear(&position);
    require(node);
    return node;
}

static Point point_of(const Rig *rig, const char *piles) {
    Chart chart = frame_chart(&rig->frame);
    return chart_node_point(&chart, node_of(rig, piles));
}

static bool is_readable(const Rig *rig, const char *piles) {
    Chart chart = frame_chart(&rig->frame);
    const GraphNode *node = node_of(rig, piles);
    BasinLayout layout = chart_basin(&chart, graph_basin_at(chart.graph, node->left));
    Box card = node_card(&chart, &layout, node).box;
    return card.height > 90 && box_intersection(card, chart.area).height > 90;
}

static void assert_start(const Rig *rig, const char *piles) {
    assert_string_equal(settings_text(&rig->built.scene, &OPTION_START), piles);
}

static bool shows_a_diagram(const Rig *rig) {
    Chart chart = frame_chart(&rig->frame);
    for (const Item *item = rig->list.items; item < rig->list.items + rig->list.count; item++)
        if (item->kind == ITEM_TILE && item->tile.height > 90 &&
            memcmp(&item->colour, &rig->frame.theme->panel, sizeof(Colour)) == 0 &&
            box_contains(chart.area, item->tile.centre))
            return true;
    return false;
}

TEST(the_wheel_zooms_about_the_pointer_into_the_near_layout_and_back) {
    for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++) {
        Rig rig;
        open_graph(&rig, LAYOUTS[i], "cards=52");
        const char *trunk = "10,9,8,7,6,5,3,2,1,1";
        Point pointer = point_of(&rig, trunk);
        assert_false(is_readable(&rig, trunk));
        for (int notch = 0; notch < 12 && !frame_is_near(&rig.frame); notch++) {
            assert_true(point_distance(point_of(&rig, trunk), pointer) < 1);
            rig_wheel(&rig, pointer, 4);
        }
        rig_wheel(&rig, pointer, 5);
        assert_true(frame_is_near(&rig.frame));
        assert_start(&rig, trunk);

        rig_wheel(&rig, pointer, -1);
        assert_string_equal(settings_text(&rig.built.scene, &OPTION_GRAPH_LAYOUT), LAYOUTS[i]);
        assert_false(settings_has(&rig.built.scene, &OPTION_CAMERA));
        rig_close(&rig);
    }
}

TEST(dragging_pans_at_any_zoom) {
    for (size_t i = 0; i < 2 * COUNT_OF(LAYOUTS); i++) {
        Rig rig;
        open_graph(&rig, LAYOUTS[i / 2], "start=15,15,15");
        if (i % 2)
            fly_to_start(&rig);
        Point before = point_of(&rig, "15,15,15");
        rig_drag(&rig, (Point){700, 500}, (Point){820, 440});
        Point moved = point_subtract(point_of(&rig, "15,15,15"), before);
        assert_near(moved.x, 120, 0.5);
        assert_near(moved.y, -60, 0.5);
        assert_start(&rig, "15,15,15");
        rig_close(&rig);
    }
}

TEST(a_small_graph_zooms_and_pans_as_a_whole) {
    Rig rig;
    open_graph(&rig, "tree", "cards=10");
    assert_true(frame_chart(&rig.frame).sideways);
    Point pointer = point_of(&rig, "7,3"), other = point_of(&rig, "6,4");
    rig_wheel(&rig, pointer, 2);
    rig_drag(&rig, (Point){700, 500}, (Point){730, 520});
    Point pinned = point_add(pointer, (Point){30, 20});
    Point spread = point_scale(point_subtract(other, pointer), rig.frame.camera.zoom);
    assert_true(rig.frame.camera.zoom > 1.5);
    assert_true(point_distance(point_of(&rig, "7,3"), pinned) < 0.1);
    assert_true(point_distance(point_of(&rig, "6,4"), point_add(pinned, spread)) < 0.1);
    rig_close(&rig);
}

TEST(hovering_tells_depth_and_what_leads_here) {
    Rig rig;
    open_graph(&rig, "tree", "cards=10");
    rig_hover(&rig, point_of(&rig, "6,4"));
    assert_true(list_says(&rig.list, "(6, 4)"));
    assert_true(list_says(&rig.list, "2 moves to go"));
    assert_true(list_says(&rig.list, "4 positions lead here"));
    rig_hover(&rig, point_of(&rig, "2,2,2,2,2"));
    assert_true(list_says(&rig.list, "a Garden of Eden"));
    rig_hover(&rig, point_of(&rig, "4,3,2,1"));
    assert_true(list_says(&rig.list, "41 positions lead here"));
    rig_hover(&rig, (Point){300, 300});
    assert_false(list_says(&rig.list, "lead here"));
    rig_close(&rig);
}

TEST(hovering_from_afar_finds_a_position_on_the_stroke) {
    Rig rig;
    open_graph(&rig, "tree", "start=9,8,7,6,5,4,3,2,1");
    rig_hover(&rig, point_of(&rig, "8,8,7,6,5,4,3,2,1,1"));
    assert_true(list_says(&rig.list, "72 moves to go"));
    rig_close(&rig);
}

TEST(a_click_selects_and_keeps_the_graph) {
    for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++) {
        Rig rig;
        open_graph(&rig, LAYOUTS[i], "cards=10; start=pile");
        const Graph *graph = shared_hold(frame_graph_model(&rig.frame)->graph);
        rig_draw(&rig, 2);
        rig_click(&rig, (Point){100, 250});
        assert_start(&rig, "pile");
        rig_click(&rig, point_of(&rig, "5,4,1"));
        assert_start(&rig, "5,4,1");
        assert_ptr_equal(frame_graph_model(&rig.frame)->graph, graph);
        assert_near(rig.time, 0, 0);
        assert_near(rig.frame.timeline.arrival, 10, 0);
        shared_release(graph);
        rig_close(&rig);
    }
}

TEST(a_double_click_plays_from_there) {
    Rig rig;
    open_graph(&rig, "tree", "cards=10");
    rig_gesture(&rig, (Gesture){GESTURE_DOUBLE_CLICK, .at = point_of(&rig, "7,3")});
    assert_string_equal(rig.frame.view->name, "play");
    assert_start(&rig, "7,3");
    assert_int_equal(rig.reaction.motion, MOTION_PLAY);
    rig_close(&rig);
}

TEST(a_right_click_or_a_key_goes_near_and_a_key_comes_back) {
    Rig rig;
    open_graph(&rig, "tree", "start=28");
    const Graph *graph = frame_graph_model(&rig.frame)->graph;
    const char *end = "8,6,5,4,3,2";
    rig_gesture(&rig, (Gesture){GESTURE_RIGHT_CLICK, .at = point_of(&rig, end)});
    assert_true(frame_is_near(&rig.frame));
    assert_start(&rig, end);
    rig_command(&rig, "whole-graph");
    assert_false(frame_is_near(&rig.frame));
    assert_ptr_equal(frame_graph_model(&rig.frame)->graph, graph);
    rig_draw(&rig, 1);
    rig_command(&rig, "close-up");
    assert_true(frame_is_near(&rig.frame));
    assert_start(&rig, "7,6,5,4,3,2,1");
    rig_close(&rig);
}

TEST(a_shortened_label_does_not_pass_for_the_staircase) {
    if (tests_are_thinned())
        skip();
    Rig rig;
    open_graph(&rig, "tree", "start=14,13,12,11,10,9,8,7,6,4,3,2,1");
    fly_to_start(&rig);
    assert_true(list_says(&rig.list, " […] 3 2 1"));
    assert_false(list_says(&rig.list, "14 13 12 … 3 2 1"));
    rig_close(&rig);
}

TEST(keys_walk_the_tree) {
    static const char *const steps[][2] = {
        {"successor", "7,2,1"},
        {"predecessor", "8,2"},
        {"next-sibling", "3,2,1,1,1,1,1"},
        {"predecessor", "3,2,1,1,1,1,1"},
        {"previous-sibling", "8,2"},
    };
    Rig rig;
    open_graph(&rig, "tree", "start=8,2");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        rig_command(&rig, steps[i][0]);
        assert_position(&frame_graph_model(&rig.frame)->game->start, steps[i][1]);
        assert_int_equal(strstr(rig.reaction.notice.text, "Garden of Eden") != NULL, i == 3);
    }
    rig_draw(&rig, 2);
    rig_command(&rig, "successor");
    assert_start(&rig, "5,3,2");
    rig_command(&rig, "next-sibling");
    assert_contains(rig.reaction.notice.text, "no sibling");
    rig_close(&rig);
}

TEST(keys_go_round_a_cycle_and_on_to_the_next) {
    Rig rig;
    open_graph(&rig, "radial", "start=4,2,2");
    rig_command(&rig, "successor");
    assert_start(&rig, "3,3,1,1");
    rig_command(&rig, "successor");
    assert_start(&rig, "4,2,2");
    rig_command(&rig, "predecessor");
    rig_command(&rig, "successor");
    assert_start(&rig, "4,2,2");
    rig_command(&rig, "previous-sibling");
    assert_near(rig.frame.timeline.period, 4, 0);
    rig_close(&rig);
}

TEST(the_camera_keeps_up_with_the_keys) {
    Rig rig;
    open_graph(&rig, "tree", "start=15,15,15");
    fly_to_start(&rig);
    for (int move = 0; move < 20; move++) {
        rig_command(&rig, "successor");
        Chart chart = frame_chart(&rig.frame);
        Point at = chart_node_point(&chart, frame_node_after(&rig.frame, 0));
        assert_true(box_contains(chart.area, at));
        assert_true(chart.camera.zoom > 1000);
    }
    rig_close(&rig);
}

TEST(typing_a_position_flies_to_it) {
    for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++) {
        Rig rig;
        open_graph(&rig, LAYOUTS[i], "start=20,11,11,7,3");
        const View *view = rig.frame.view;
        assert_near(view->reveal(&rig.frame, &OPTION_CARDS).zoom, 1, 0);
        Camera there = view->reveal(&rig.frame, &OPTION_START);
        Box area = frame_chart(&rig.frame).area;
        for (int step = 1; step <= 10; step++) {
            Camera camera = view->mix_cameras(&rig.frame, CAMERA_HOME, there, step / 10.0);
            scene_put_camera(&rig.built.scene, camera);
            rig_draw(&rig, 0);
            assert_true(box_contains(area, point_of(&rig, "20,11,11,7,3")));
        }
        assert_true(is_readable(&rig, "20,11,11,7,3"));
        assert_true(list_says(&rig.list, "20 11"));
        rig_close(&rig);
    }
}

TEST(the_overview_moves_the_camera) {
    Rig rig;
    open_graph(&rig, "tree", "start=15,15,15");
    assert_int_equal(rig.list.region_count, 0);
    fly_to_start(&rig);
    double zoom = rig.frame.camera.zoom;
    Chart chart = frame_chart(&rig.frame), map = margins_overview(&chart);
    rig_click(&rig, chart_point(&map, (Point){0.75, 0.25}));
    assert_true(point_distance(rig.frame.camera.centre, (Point){0.75, 0.25}) < 0.05);
    assert_true(shows_a_diagram(&rig));
    rig_drag(&rig, rig_find(&rig, HIT_OVERVIEW, 0), chart_point(&map, (Point){0.1, 0.6}));
    assert_true(point_distance(rig.frame.camera.centre, (Point){0.1, 0.6}) < 0.1);
    assert_true(shows_a_diagram(&rig));
    assert_near(rig.frame.camera.zoom, zoom, 0);
    assert_start(&rig, "15,15,15");

    settings_put(&rig.built.scene, &OPTION_OVERVIEW, "no");
    rig_draw(&rig, 0);
    assert_int_equal(rig.list.region_count, 0);
    rig_close(&rig);
}

TEST(the_camera_follows_the_game_until_it_is_taken_in_hand) {
    for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++) {
        Rig rig;
        open_graph(&rig, LAYOUTS[i], "start=10,9,9; graph-follow=yes");
        assert_true(is_readable(&rig, "10,9,9"));
        for (int move = 0; move <= rig.frame.timeline.length; move++) {
            rig_draw(&rig, move);
            Chart chart = frame_chart(&rig.frame);
            Point at = chart_node_point(&chart, frame_node_after(&rig.frame, move));
            assert_true(box_contains(chart.area, at));
        }
        assert_near(frame_chart(&rig.frame).camera.zoom, 1, 0);
        rig_draw(&rig, 0);
        rig_drag(&rig, (Point){700, 500}, (Point){710, 500});
        assert_false(settings_switch(&rig.built.scene, &OPTION_GRAPH_FOLLOW));
        assert_true(is_readable(&rig, "10,9,9"));
        rig_close(&rig);
    }
}

TEST(a_change_of_layout_keeps_the_place) {
    Rig rig;
    open_graph(&rig, "tree", "start=15,15,15");
    fly_to_start(&rig);
    Scene edited = {0};
    settings_copy(&edited, &rig.built.scene);
    settings_put(&edited, &OPTION_GRAPH_LAYOUT, "radial");
    rig.frame.view->adjust(&rig.frame, &OPTION_GRAPH_LAYOUT, &edited);
    settings_copy(&rig.built.scene, &edited);
    rig_draw(&rig, 0);
    assert_true(frame_chart(&rig.frame).radial);
    assert_true(is_readable(&rig, "15,15,15"));
    settings_clear(&edited);
    rig_close(&rig);
}

TEST(the_wheel_never_ends_in_empty_space) {
    static const Point pointers[] = {{300, 260}, {1100, 800}, {1750, 300}};
    for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++) {
        Rig rig;
        open_graph(&rig, LAYOUTS[i], "cards=45");
        for (size_t j = 0; j < COUNT_OF(pointers); j++) {
            for (int notch = 0; notch < 14; notch++)
                rig_wheel(&rig, pointers[j], 3);
            assert_true(frame_is_near(&rig.frame));
            rig_command(&rig, "whole-graph");
        }
        rig_close(&rig);
    }
}

TEST(enter_plays_from_the_token_with_the_camera_at_home) {
    Rig rig;
    open_graph(&rig, "tree", "start=8,2");
    fly_to_start(&rig);
    rig_draw(&rig, 1);
    rig_command(&rig, "play-position");
    assert_string_equal(rig.frame.view->name, "play");
    assert_start(&rig, "7,2,1");
    assert_near(rig.frame.camera.zoom, 1, 0);
    rig_close(&rig);
}

/* Whether a line or a shape of the graph is drawn well inside the area, other than on the map. */
static bool shows_something(const Rig *rig) {
    Box area = frame_chart(&rig->frame).area, inner = box_inset(area, 5, 5);
    const Item *item = rig->list.items;
    while (item->kind != ITEM_CLIP)
        item++;
    for (item++; item->kind != ITEM_UNCLIP; item++) {
        for (int i = 0; item->kind == ITEM_LINE && i <= 16; i++)
            if (box_contains(inner, point_mix(item->line.from, item->line.to, i / 16.0)))
                return true;
        if ((item->kind == ITEM_TILE && box_contains(inner, item->tile.centre)) ||
            (item->kind == ITEM_DISC && box_contains(inner, item->disc.centre)))
            return true;
    }
    return false;
}

static void assert_shows_something(const Rig *rig) {
    Chart chart = frame_chart(&rig->frame);
    if (!shows_something(rig))
        fail_msg("the %s graph of %u positions is lost at %s", LAYOUTS[chart.radial],
                 chart.graph->positions, settings_text(&rig->built.scene, &OPTION_CAMERA));
}

static const char *const GRAPHS[] = {"cards=6", "cards=18", "cards=28", "cards=40",
                                     "rule=montreal; cards=9"};

static Point grid_point(const Rig *rig, int index) {
    Box area = frame_chart(&rig->frame).area;
    int column = index % 4, row = index / 4;
    return (Point){area.x + area.width * (0.02 + 0.32 * column),
                   area.y + area.height * (0.02 + 0.37 * row)};
}

TEST(the_wheel_leads_to_a_diagram_from_anywhere_and_never_loses_the_graph) {
    for (size_t i = 0; i < COUNT_OF(GRAPHS) * COUNT_OF(LAYOUTS); i++) {
        Rig rig;
        open_graph(&rig, LAYOUTS[i % 2], GRAPHS[i / 2]);
        for (int start = 0; start < 12; start++) {
            Scene closest = {0};
            for (int notch = 0; notch < 16 && !frame_is_near(&rig.frame); notch++) {
                assert_shows_something(&rig);
                settings_copy(&closest, &rig.built.scene);
                rig_wheel(&rig, grid_point(&rig, start), 3);
            }
            if (!frame_is_near(&rig.frame))
                fail_msg("%s, %s, from point %d", GRAPHS[i / 2], LAYOUTS[i % 2], start);
            rig_command(&rig, "whole-graph");
            scene_put_camera(&rig.built.scene, scene_camera(&closest, &OPTION_CAMERA));
            settings_clear(&closest);
            rig_draw(&rig, 0);
            while (rig.frame.camera.zoom > 1) {
                rig_wheel(&rig, grid_point(&rig, 11 - start), -4);
                assert_shows_something(&rig);
            }
        }
        rig_close(&rig);
    }
}

TEST(dragging_stops_short_of_empty_stage) {
    for (size_t i = 0; i < COUNT_OF(GRAPHS) * COUNT_OF(LAYOUTS); i++) {
        Rig rig;
        open_graph(&rig, LAYOUTS[i % 2], GRAPHS[i / 2]);
        for (int direction = 0; direction < 8; direction++) {
            rig_wheel(&rig, grid_point(&rig, 5), 4 + 3 * direction);
            assert_false(frame_is_near(&rig.frame));
            Point from = {900, 500}, to = point_on_circle(from, 260, direction * 3 * M_PI_4);
            for (int drag = 0; drag < 10; drag++) {
                rig_drag(&rig, from, to);
                assert_shows_something(&rig);
            }
            rig_command(&rig, "whole-graph");
        }
        rig_close(&rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wheel_zooms_about_the_pointer_into_the_near_layout_and_back),
        cmocka_unit_test(dragging_pans_at_any_zoom),
        cmocka_unit_test(a_small_graph_zooms_and_pans_as_a_whole),
        cmocka_unit_test(hovering_tells_depth_and_what_leads_here),
        cmocka_unit_test(hovering_from_afar_finds_a_position_on_the_stroke),
        cmocka_unit_test(a_click_selects_and_keeps_the_graph),
        cmocka_unit_test(a_double_click_plays_from_there),
        cmocka_unit_test(a_right_click_or_a_key_goes_near_and_a_key_comes_back),
        cmocka_unit_test(a_shortened_label_does_not_pass_for_the_staircase),
        cmocka_unit_test(keys_walk_the_tree),
        cmocka_unit_test(keys_go_round_a_cycle_and_on_to_the_next),
        cmocka_unit_test(the_camera_keeps_up_with_the_keys),
        cmocka_unit_test(typing_a_position_flies_to_it),
        cmocka_unit_test(the_overview_moves_the_camera),
        cmocka_unit_test(the_camera_follows_the_game_until_it_is_taken_in_hand),
        cmocka_unit_test(a_change_of_layout_keeps_the_place),
        cmocka_unit_test(the_wheel_never_ends_in_empty_space),
        cmocka_unit_test(enter_plays_from_the_token_with_the_camera_at_home),
        cmocka_unit_test(the_wheel_leads_to_a_diagram_from_anywhere_and_never_loses_the_graph),
        cmocka_unit_test(dragging_stops_short_of_empty_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
