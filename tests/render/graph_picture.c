/* What the Graph view shows. */
#include "render/views/graph/camera.h"
#include "render/views/graph/picture.h"
#include "tests/support/check.h"
#include "tests/support/render_layout.h"
#include "tests/support/render_stage.h"

static bool colour_is(Colour a, Colour b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static size_t count_items(const Rig *rig, ItemKind kind, Colour colour) {
    size_t count = 0;
    for (size_t i = 0; i < rig->list.count; i++)
        count += rig->list.items[i].kind == kind && colour_is(rig->list.items[i].colour, colour);
    return count;
}

/* The last line drawn that ends there. */
static const Item *line_ending_at(const Rig *rig, Point at) {
    const Item *found = NULL;
    for (const Item *item = rig->list.items; item < rig->list.items + rig->list.count; item++)
        if (item->kind == ITEM_LINE && (point_distance(item->line.from, at) < 0.01 ||
                                        point_distance(item->line.to, at) < 0.01))
            found = item;
    require(found);
    return found;
}

static Point token_of(const Rig *rig) {
    Box area = frame_chart(&rig->frame).area;
    for (size_t i = rig->list.count; i-- > 0;) {
        const Item *item = &rig->list.items[i];
        if (item->kind == ITEM_DISC && colour_is(item->colour, rig->frame.theme->accent) &&
            item->disc.radius > 7 && box_contains(area, item->disc.centre))
            return item->disc.centre;
    }
    fail_msg("%s", "there is no token");
    return (Point){0};
}

typedef struct {
    const Rig *rig;
    Box plates[42];
    size_t count;
} Slide;

static bool check_node_card(void *context, const GraphNode *node, const GraphNode *successor) {
    (void)successor;
    Slide *slide = context;
    const DrawList *list = &slide->rig->list;
    Chart chart = frame_chart(&slide->rig->frame);
    BasinLayout layout = chart_basin(&chart, chart.graph->basins);
    Box card = node_card(&chart, &layout, node).box;
    assert_near(box_intersection(card, chart.area).height, card.height, 1e-6);
    size_t cards = 0, labels = 0;
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        labels += item->kind == ITEM_TEXT && box_contains(card, item->text.origin);
        cards += item->kind == ITEM_TILE && box_contains(card, item->tile.centre) &&
                 item->tile.width > 7 && item->tile.width < card.width / 2;
    }
    assert_int_equal(cards, 10);
    assert_int_equal(labels, 1);
    for (size_t i = 0; i < slide->count; i++)
        assert_false(box_overlaps(card, slide->plates[i]));
    require(slide->count < COUNT_OF(slide->plates));
    slide->plates[slide->count++] = card;
    return true;
}

TEST(all_42_positions_of_ten_cards_are_on_one_slide) {
    Rig rig;
    rig_open(&rig, "view=graph; cards=10");
    Slide slide = {&rig};
    graph_visit(frame_graph_model(&rig.frame)->graph, check_node_card, &slide);
    assert_int_equal(slide.count, 42);
    assert_true(list_says(&rig.list, "42 positions  ·  one fixed point"));
    rig_close(&rig);
}

static void check_level(const BasinLayout *layout, const Graph *graph, GraphCache *cache,
                        uint32_t depth) {
    const GraphBasin *basin = layout->basin;
    double edge = basin->left;
    for (uint32_t column = basin->left; column < basin->left + basin->width;) {
        const GraphNode *node = graph_at(graph, cache, (GraphPlace){column, depth});
        column += node->width;
        if (node->depth < depth)
            continue;
        assert_true(basin_node(layout, node).column >= edge + layout->lane / 2 - 1e-9);
        edge = basin_node(layout, node).column + layout->lane / 2;
    }
    assert_true(edge <= basin->left + basin->width + 1e-9);
}

TEST(packed_levels_keep_their_order_and_their_distance) {
    for (int cards = 1; cards <= 15; cards++) {
        Rig rig;
        rig_open(&rig, phrase("view=graph; graph-layout=tree; cards=%d", cards).text);
        Chart chart = frame_chart(&rig.frame);
        require(chart.packing);
        for (size_t i = 0; i < chart.graph->basin_count; i++) {
            BasinLayout layout = chart_basin(&chart, &chart.graph->basins[i]);
            for (uint32_t depth = 0; depth <= layout.basin->height; depth++)
                check_level(&layout, chart.graph, frame_nodes(&rig.frame), depth);
        }
        rig_close(&rig);
    }
}

TEST(the_selection_lights_its_route_and_what_leads_to_it) {
    Rig rig;
    rig_open(&rig, "view=graph; start=9,6,5,4,3,1; graph-colour=basin");
    const Theme *theme = rig.frame.theme;
    Chart chart = frame_chart(&rig.frame);
    const GraphNode *start = frame_node_after(&rig.frame, 0);
    for (uint32_t move = 0; move < start->depth; move++) {
        Point at = chart_node_point(&chart, frame_node_after(&rig.frame, move));
        assert_true(colour_is(line_ending_at(&rig, at)->colour, theme->accent));
    }
    Siblings before = graph_children(chart.graph, frame_nodes(&rig.frame), start);
    require(before.count > 0);
    Colour plain = theme_category(theme, 0), lit = upstream_colour(theme, plain);
    Point at = chart_node_point(&chart, &before.nodes[before.count - 1]);
    assert_true(colour_is(line_ending_at(&rig, at)->colour, lit));
    assert_true(count_items(&rig, ITEM_LINE, plain) > count_items(&rig, ITEM_LINE, lit));
    rig_close(&rig);
}

TEST(the_token_runs_down_the_route_and_round_the_ring) {
    const char *layouts[] = {"tree", "radial"};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=graph; start=9,9,5; graph-layout=%s", layouts[i]).text);
        assert_near(rig.frame.timeline.period, 7, 0);
        Chart chart = frame_chart(&rig.frame);
        for (int move = 1; move <= rig.frame.timeline.length + 1; move++) {
            rig_draw(&rig, move - 1e-4);
            Point arriving = token_of(&rig);
            rig_draw(&rig, move);
            Point node = chart_node_point(&chart, frame_node_after(&rig.frame, move));
            assert_true(point_distance(token_of(&rig), node) < 1e-6);
            assert_true(point_distance(arriving, node) < 0.1);
        }
        assert_true(list_says(&rig.list, "on a cycle of 7"));
        rig_close(&rig);
    }
}

TEST(colours_stand_for_depth_basin_or_energy) {
    Rig rig;
    rig_open(&rig, "view=graph; start=18");
    const Theme *theme = rig.frame.theme;
    assert_true(count_items(&rig, ITEM_LINE, theme_ramp(theme, 5.0 / 13)) > 0);
    settings_put(&rig.built.scene, &OPTION_GRAPH_COLOUR, "basin");
    rig_draw(&rig, 0);
    for (size_t basin = 0; basin < 5; basin++)
        assert_int_equal(count_items(&rig, ITEM_LINE, theme_category(theme, basin)) > 0, basin < 4);

    /* One move from a cycle, a card is at least one diagonal too high. */
    settings_put(&rig.built.scene, &OPTION_GRAPH_COLOUR, "energy");
    rig_draw(&rig, 0);
    assert_true(list_says(&rig.list, "energy  73"));
    assert_true(list_says(&rig.list, "171"));
    assert_true(count_items(&rig, ITEM_LINE, theme_ramp(theme, log(2) / log(171 - 73 + 1))) > 0);
    rig_close(&rig);
}

/* p(15) - p(9) + p(0), after Hopkins and Sellers. */
TEST(each_garden_of_eden_is_marked) {
    enum { GARDENS = 176 - 30 + 1, KEY = 1 };
    Rig rig;
    rig_open(&rig, "view=graph; start=18");
    assert_int_equal(count_items(&rig, ITEM_DISC, garden_colour(&rig.frame)), 0);
    settings_put(&rig.built.scene, &OPTION_GARDENS, "yes");
    rig_draw(&rig, 0);
    assert_int_equal(count_items(&rig, ITEM_DISC, garden_colour(&rig.frame)), GARDENS + KEY);
    assert_true(list_says(&rig.list, "147 Gardens of Eden"));
    rig_close(&rig);
}

static void assert_same_picture(const DrawList *a, const DrawList *b) {
    require(a->count == b->count);
    for (size_t i = 0; i < a->count; i++) {
        assert_int_equal(a->items[i].kind, b->items[i].kind);
        assert_true(colour_is(a->items[i].colour, b->items[i].colour));
        if (a->items[i].kind == ITEM_LINE)
            assert_memory_equal(&a->items[i].line, &b->items[i].line, sizeof a->items[i].line);
    }
}

TEST(every_zoom_is_light_and_owes_nothing_to_the_cache) {
    const char *scenes[] = {"view=graph; cards=66", "view=graph; cards=62; graph-layout=radial"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Rig rig;
        rig_open(&rig, scenes[i]);
        Chart chart = frame_chart(&rig.frame);
        Camera close = graph_camera_to(&chart, frame_node_after(&rig.frame, 0));
        DrawList afresh;
        draw_list_init(&afresh, rig.list.fonts);
        for (int step = 0; step <= 12; step++) {
            scene_put_camera(&rig.built.scene,
                             graph_camera_between(&chart, CAMERA_HOME, close, step / 12.0));
            rig_draw(&rig, 0);
            assert_between(rig.list.count, 500, 40000);
            for (const Item *item = rig.list.items; item < rig.list.items + rig.list.count; item++)
                assert_true(item->kind != ITEM_LINE ||
                            hypot(item->line.to.x, item->line.to.y) < 1e4);
            rig.frame.view->cache_clear(rig.frame.cache);
            draw_list_reset(&afresh);
            stage_draw(&rig.frame, &afresh);
            assert_same_picture(&rig.list, &afresh);
        }
        draw_list_clear(&afresh);
        rig_close(&rig);
    }
}

TEST(trees_roll_up_into_rings_without_a_jump) {
    Rig rig;
    rig_open(&rig, "view=graph; cards=18");
    Chart tree = frame_chart_in(&rig.frame, GRAPH_TREE);
    Chart radial = frame_chart_in(&rig.frame, GRAPH_RADIAL);
    const GraphBasin *basin = &tree.graph->basins[1];
    BasinLayout ends[] = {chart_basin(&tree, basin), chart_basin(&radial, basin)};
    GraphPoint corner = {basin->left, basin->height};
    for (int end = 0; end < 2; end++) {
        BasinLayout rolled = basin_roll(&ends[0], &ends[1], end);
        assert_true(point_distance(basin_point(&rolled, corner), basin_point(&ends[end], corner)) <
                    0.5);
    }
    rig_close(&rig);
}

TEST(every_deterministic_rule_is_drawn_far_and_close) {
    for (size_t i = 0; rule_at(i); i++) {
        Phrase scene = phrase("view=graph; rule=%s; cards=8", rule_at(i)->name);
        if (rule_at(i)->kind != RULE_DETERMINISTIC) {
            Error error = refusal_of(scene.text);
            assert_contains(error.message, "has no graph");
            assert_offers(error, "view", rule_at(i)->kind == RULE_RANDOM ? "depths" : "play");
            continue;
        }
        Rig rig;
        rig_open(&rig, scene.text);
        assert_true(list_says(&rig.list, "with 8 cards"));
        rig_command(&rig, "close-up");
        assert_true(list_says(&rig.list, "ear ("));
        rig_command(&rig, "successor");
        rig_command(&rig, "whole-graph");
        Chart whole = frame_chart(&rig.frame);
        scene_put_camera(&rig.built.scene,
                         graph_camera_to(&whole, frame_node_after(&rig.frame, 0)));
        rig_command(&rig, "successor");
        Chart chart = frame_chart(&rig.frame);
        const GraphNode *node = frame_node_after(&rig.frame, 0);
        assert_ptr_equal(
            chart_pick(&chart, frame_nodes(&rig.frame), chart_node_point(&chart, node)), node);
        rig_close(&rig);
    }
}

TEST(a_start_outside_the_graph_is_said_to_be) {
    Rig rig;
    rig_open(&rig, "view=graph; rule=montreal; start=2,0,0,0,0,0,0,0,2");
    assert_true(list_says(&rig.list, "The start is not among these positions"));
    assert_true(list_says(&rig.list, "13 irreducible positions"));
    rig_close(&rig);
}

TEST(a_deck_past_the_limit_is_refused_with_an_offer) {
    const char *scenes[] = {"view=graph; cards=101", "view=graph; cards=1e9",
                            "view=graph; start=99,2"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Error error = refusal_of(scenes[i]);
        assert_int_equal(error.status, STATUS_PAST_LIMIT);
        assert_contains(error.message, "about");
        assert_offers(error, "graph-layout", "near");
    }
    assert_offers(refusal_of("view=graph; rule=carolina; cards=22"), "cards", "21");
}

TEST(no_label_is_half_faded_on_the_whole_graph) {
    Rig rig;
    rig_open(&rig, "view=graph; rule=two-handed; cards=6");
    size_t labelled = 0;
    for (int width = 1300; width < 2600; width += 13) {
        rig.width = width;
        rig_draw(&rig, 0);
        for (const Item *item = rig.list.items; item < rig.list.items + rig.list.count; item++)
            assert_true(item->kind != ITEM_TEXT || item->colour.alpha == 255);
        labelled += list_says(&rig.list, "3 | 3");
    }
    assert_between(labelled, 1, 99);
    rig_close(&rig);
}

TEST(gardens_can_be_seen_from_afar) {
    Rig rig;
    rig_open(&rig, "view=graph; start=28; gardens=yes");
    Colour mark = garden_colour(&rig.frame);
    assert_true(count_items(&rig, ITEM_DISC, mark) > 500);
    for (const Item *item = rig.list.items; item < rig.list.items + rig.list.count; item++)
        assert_true(item->kind != ITEM_DISC || !colour_is(item->colour, mark) ||
                    item->disc.radius >= 2);
    rig_close(&rig);
}

TEST(each_basin_has_its_size_and_its_necklace) {
    static const char *const layouts[] = {"tree", "radial"};
    static const char *const sizes[] = {"214", "80", "65", "26"};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=graph; cards=18; graph-layout=%s", layouts[i]).text);
        for (size_t basin = 0; basin < COUNT_OF(sizes); basin++)
            assert_int_equal(rig_count_texts(&rig, sizes[basin]), 1);
        size_t discs = count_items(&rig, ITEM_DISC, rig.frame.theme->accent);
        rig_close(&rig);

        rig_open(&rig,
                 phrase("view=graph; cards=18; graph-layout=%s; necklace=no", layouts[i]).text);
        assert_int_equal(discs - count_items(&rig, ITEM_DISC, rig.frame.theme->accent), 4 * 3);
        assert_int_equal(rig_count_texts(&rig, "period 6"), 3);
        rig_close(&rig);
    }
}

TEST(a_basin_without_a_necklace_has_its_period_and_both_can_be_hidden) {
    static const char *const hidden[] = {"subtitle", "answers", "plots"};
    for (size_t i = 0; i < COUNT_OF(hidden); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=graph; rule=dual; cards=8; hide=%s", hidden[i]).text);
        assert_int_equal(list_says(&rig.list, "period 4"), i == 0);
        assert_int_equal(list_says(&rig.list, "period 2"), i == 0);
        rig_close(&rig);
    }
}

TEST(a_tiny_basin_gets_its_label_on_zooming_and_keeps_it) {
    static const char *const layouts[] = {"tree", "radial"};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=graph; cards=72; graph-layout=%s", layouts[i]).text);
        Chart chart = frame_chart(&rig.frame);
        const GraphBasin *last = &chart.graph->basins[chart.graph->basin_count - 1];
        Phrase size = phrase_count(last->size);
        assert_int_equal(rig_count_texts(&rig, size.text), 0);
        Point centre = chart_node_fraction(&chart, last->cycle.nodes);
        size_t labelled = 0;
        for (int turn = 0; turn < 14; turn++) {
            scene_put_camera(&rig.built.scene, (Camera){centre, exp2(turn + 1)});
            rig_draw(&rig, 0);
            assert_true(rig_count_texts(&rig, size.text) > 0 || labelled == 0);
            labelled += rig_count_texts(&rig, size.text);
        }
        assert_true(labelled > 3);
        rig_close(&rig);
    }
}

TEST(the_labels_of_basins_overlap_nothing) {
    static const char *const graphs[] = {"cards=3",           "cards=8",  "cards=18",
                                         "cards=40",          "cards=50", "rule=montreal; cards=8",
                                         "rule=ring; cards=7"};
    Text faults = {0};
    for (size_t i = 0; i < 2 * COUNT_OF(graphs); i++) {
        Rig rig;
        Phrase scene =
            phrase("view=graph; graph-layout=%s; %s", i % 2 ? "radial" : "tree", graphs[i / 2]);
        rig_open(&rig, scene.text);
        layout_find_faults(rig.kit, &rig.built, 0, scene.text, &faults);
        rig_close(&rig);
    }
    assert_string_equal(text_string(&faults), "");
    text_clear(&faults);
}

TEST(a_small_graph_fills_its_room_with_diagrams) {
    static const char *const texts[] = {"theme=dark",
                                        "text=One\n\nTwo\n\nThree\n\nFour\n\nFive\n\nSix"};
    for (size_t i = 0; i < 13 * COUNT_OF(texts); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=graph; cards=%zu; %s", 3 + i / 2, texts[i % 2]).text);
        Chart chart = frame_chart(&rig.frame);
        Box covered = box_around(box_centre(chart.area), 0, 0);
        size_t cards = 0;
        for (const Item *item = rig.list.items; item < rig.list.items + rig.list.count; item++) {
            if (item->kind != ITEM_TILE || !colour_is(item->colour, rig.frame.theme->panel))
                continue;
            Tile tile = item->tile;
            covered = box_union(covered, box_around(tile.centre, tile.width, tile.height));
            cards++;
        }
        assert_int_equal(cards, chart.graph->positions);
        assert_true(fmax(covered.width / chart.area.width, covered.height / chart.area.height) >
                    0.75);
        rig_close(&rig);
    }
}

TEST(in_mid_move_the_footer_names_both_positions) {
    Rig rig;
    rig_open(&rig, "view=graph; start=7,3");
    rig_draw(&rig, 0.3);
    assert_true(list_says(&rig.list, "(7, 3) → (6, 2, 2)  ·  7 moves to go"));
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_42_positions_of_ten_cards_are_on_one_slide),
        cmocka_unit_test(packed_levels_keep_their_order_and_their_distance),
        cmocka_unit_test(the_selection_lights_its_route_and_what_leads_to_it),
        cmocka_unit_test(the_token_runs_down_the_route_and_round_the_ring),
        cmocka_unit_test(colours_stand_for_depth_basin_or_energy),
        cmocka_unit_test(each_garden_of_eden_is_marked),
        cmocka_unit_test(every_zoom_is_light_and_owes_nothing_to_the_cache),
        cmocka_unit_test(trees_roll_up_into_rings_without_a_jump),
        cmocka_unit_test(every_deterministic_rule_is_drawn_far_and_close),
        cmocka_unit_test(a_start_outside_the_graph_is_said_to_be),
        cmocka_unit_test(a_deck_past_the_limit_is_refused_with_an_offer),
        cmocka_unit_test(no_label_is_half_faded_on_the_whole_graph),
        cmocka_unit_test(gardens_can_be_seen_from_afar),
        cmocka_unit_test(each_basin_has_its_size_and_its_necklace),
        cmocka_unit_test(a_basin_without_a_necklace_has_its_period_and_both_can_be_hidden),
        cmocka_unit_test(a_tiny_basin_gets_its_label_on_zooming_and_keeps_it),
        cmocka_unit_test(the_labels_of_basins_overlap_nothing),
        cmocka_unit_test(a_small_graph_fills_its_room_with_diagrams),
        cmocka_unit_test(in_mid_move_the_footer_names_both_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
