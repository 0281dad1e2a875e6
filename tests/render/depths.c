#include "render/draw/outline.h"
#include "render/views/cycles/beads.h"
#include "render/views/depths/model.h"
#include "sim/position/notation.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static const DepthsModel *model_of(const Rig *rig) {
    return depths_model(&rig->frame);
}

static Point find_layer(const Rig *rig, int64_t bar, int64_t layer) {
    const Region *region = rig->list.regions, *end = region + rig->list.region_count;
    while (region < end && !(region->hit.kind == DEPTHS_BAR && region->hit.index == bar &&
                             region->hit.detail == layer))
        region++;
    require(region < end);
    return region->shape.centre;
}

TEST(forty_five_cards_are_counted_exactly) {
    Rig rig;
    rig_open(&rig, "view=depths; start=15,15,15");
    assert_true(list_says(&rig.list, "57.99 moves to a cycle on average, 72 at most"));
    assert_true(list_says(&rig.list, "Exact, over 89,134 starts; 38,032 are Gardens of Eden"));
    assert_true(list_says(&rig.list, "Griggs–Ho conjecture"));
    assert_true(list_says(&rig.list, "staircase of 45"));
    rig_draw(&rig, 4);
    assert_true(list_says(&rig.list, "50 moves from its cycle"));
    rig_hover(&rig, rig_find(&rig, DEPTHS_BAR, 72));
    assert_true(list_says(&rig.list, "5,686 starts"));
    rig_hover(&rig, rig_find(&rig, DEPTHS_CARDS, 10));
    assert_true(list_says(&rig.list, "computed: 12"));
    rig_close(&rig);
}

TEST(a_click_on_a_bar_plays_a_start_of_that_depth_and_basin) {
    Rig rig;
    rig_open(&rig, "view=depths; cards=18");
    for (int64_t depth = 0; depth <= 13; depth++) {
        rig_click(&rig, rig_find(&rig, DEPTHS_BAR, depth));
        assert_int_equal(model_of(&rig)->trace->tail, depth);
        assert_int_equal(rig.reaction.motion, MOTION_PLAY);
    }
    rig_click(&rig, find_layer(&rig, 4, 3));
    assert_int_equal(model_of(&rig)->trace->tail, 4);
    assert_int_equal(model_of(&rig)->trace->period, 2);
    rig_gesture(&rig, (Gesture){GESTURE_DOUBLE_CLICK, .at = rig_find(&rig, DEPTHS_BAR, 3)});
    assert_string_equal(rig.frame.view->name, "play");
    rig_close(&rig);
}

TEST(a_click_on_a_point_takes_the_worst_start_of_so_many_cards) {
    Rig rig;
    rig_open(&rig, "view=depths; start=5,3; depths-up-to=16");
    /* Computed independently in shenghuiy/OEIS_Mathematica. */
    static const uint32_t depths[] = {0, 0, 2, 2, 3, 6, 4, 5, 7, 12, 8, 8, 9, 14, 20, 15};
    assert_memory_equal(model_of(&rig)->trend.depths + 1, depths, sizeof depths);
    assert_false(model_of(&rig)->trend.known[17]);
    rig_click(&rig, rig_find(&rig, DEPTHS_CARDS, 14));
    assert_int_equal(model_of(&rig)->game->params.cards, 14);
    assert_int_equal(model_of(&rig)->trace->tail, 14);
    rig_close(&rig);
}

TEST(past_the_census_there_is_a_labelled_sample) {
    Rig rig;
    rig_open(&rig, "view=depths; cards=300; samples=200; depths-up-to=20");
    assert_true(list_says(&rig.list, "A sample of 200 random starts"));
    assert_false(list_says(&rig.list, "Exact"));
    const DepthHistogram *histogram = &model_of(&rig)->histogram;
    uint64_t bar = histogram->count - 1, first = histogram->first, width = histogram->width;
    rig_click(&rig, rig_find(&rig, DEPTHS_BAR, (int64_t)bar));
    assert_int_equal((model_of(&rig)->trace->tail - first) / width, bar);
    rig_close(&rig);
}

TEST(a_random_rule_shows_its_stationary_distribution) {
    Rig rig;
    rig_open(&rig, "view=depths; rule=popov; cards=6; samples=500");
    assert_true(list_says(&rig.list, "Observed in 500 moves"));
    rig_hover(&rig, rig_find(&rig, DEPTHS_POSITION, 1));
    assert_true(list_says(&rig.list, "(5, 1)"));
    rig_click(&rig, rig_find(&rig, DEPTHS_POSITION, 1));
    assert_string_equal(rig.frame.view->name, "play");
    assert_string_equal(settings_text(&rig.built.scene, &OPTION_START), "5,1");
    rig_close(&rig);
    assert_offers(refusal_of("view=depths; rule=popov; cards=100"), "cards", "20");
}

TEST(every_rule_has_depths_or_an_offer) {
    for (size_t i = 0; rule_at(i); i++) {
        const Rule *rule = rule_at(i);
        Phrase settings = phrase("view=depths; rule=%s; cards=7; depths-up-to=8", rule->name);
        if (rule->kind == RULE_CHOICE) {
            assert_offers(refusal_of(settings.text), "view", "play");
        } else if (rule->kind == RULE_DETERMINISTIC) {
            Rig rig;
            rig_open(&rig, settings.text);
            assert_int_equal(list_says(&rig.list, "conjecture"), rule == &RULE_CLASSIC);
            assert_int_equal(model_of(&rig)->reach, 8);
            assert_int_equal(list_says(&rig.list, "none is a Garden"),
                             model_of(&rig)->histogram.gardens == 0);
            uint32_t deepest = model_of(&rig)->trend.depths[7];
            rig_click(&rig, rig_find(&rig, DEPTHS_BAR, deepest));
            assert_int_equal(model_of(&rig)->trace->tail, deepest);
            rig_close(&rig);
        }
    }
}

TEST(a_click_on_a_position_that_has_gone_does_nothing) {
    static const char *const scenes[] = {"view=depths; cards=6",
                                         "view=depths; rule=popov; cards=3"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Rig rig;
        rig_open(&rig, scenes[i]);
        rig_click_stale(&rig, (Hit){DEPTHS_POSITION, 9});
        assert_string_equal(rig.frame.view->name, "depths");
        rig_close(&rig);
    }
}

TEST(in_mid_move_the_words_give_both_positions) {
    Rig rig;
    rig_open(&rig, "view=depths; start=7,3");
    assert_true(list_says(&rig.list, "8 moves from its cycle"));
    rig_draw(&rig, 0.7);
    assert_true(list_says(&rig.list, "8 → 7 moves from its cycle"));
    assert_true(list_says(&rig.list, "(7, 3) → (6, 2, 2)"));
    rig_close(&rig);
}

TEST(a_random_rule_has_no_selection_and_so_no_bar_in_the_accent) {
    Rig rig;
    rig_open(&rig, "view=depths; rule=popov; cards=6");
    size_t solved = 0;
    for (const Item *item = rig.list.items; item < rig.list.items + rig.list.count; item++) {
        solved += memcmp(&item->colour, &rig.frame.theme->blue, sizeof(Colour)) == 0;
        assert_memory_not_equal(&item->colour, &rig.frame.theme->accent, sizeof(Colour));
    }
    assert_true(solved > 5);
    rig_close(&rig);
}

TEST(a_necklace_shows_its_basin_and_a_click_stays_in_it) {
    Rig rig;
    rig_open(&rig, "view=depths; start=(BWW)^6");
    assert_true(list_says(&rig.list, "The basin of (BWW)⁶ has 15,625 positions"));
    assert_false(list_says(&rig.list, "Greatest depth"));
    const Basin *basin = shared_hold(model_of(&rig)->basin);
    rig_hover(&rig, rig_find(&rig, DEPTHS_BAR, 20));
    assert_true(list_says(&rig.list, "of the basin"));
    rig_click(&rig, rig_find(&rig, DEPTHS_BAR, 20));
    assert_int_equal(model_of(&rig)->trace->tail, 20);
    assert_ptr_equal(model_of(&rig)->basin, basin);
    shared_release(basin);
    rig_close(&rig);
}

TEST(a_basin_is_shown_only_where_it_is_asked_for_or_is_quick) {
    static const struct {
        const char *settings;
        bool has_basin;
    } scenes[] = {
        {"start=18,16,15,15,13,12,12,10,9,9,7,6,6,4,3,3,1", true},
        {"start=6,4,3,3,1", false},
        {"start=20,19..1", false},
        {"start=(BWW)^6; depths-of=all", false},
        {"start=BWW; rule=carolina", false},
        {"cards=9; rule=carolina; depths-of=basin", true},
    };
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Rig rig;
        rig_open(&rig,
                 phrase("view=depths; samples=5; depth-facts=no; %s", scenes[i].settings).text);
        assert_int_equal(model_of(&rig)->basin != NULL, scenes[i].has_basin);
        rig_close(&rig);
    }
    assert_offers(refusal_of("view=depths; rule=carolina; cards=1e6; depths-of=basin"), "cards",
                  "25");
}

TEST(past_its_limit_a_basin_has_a_lower_bound_and_no_mean) {
    Rig rig;
    rig_open(&rig, "view=depths; start=(BWW)^9; basin-limit=50000");
    assert_true(list_says(&rig.list, "has at least 50,0"));
    assert_true(list_says(&rig.list, "only, as it is past the limit of 50,000"));
    assert_false(list_says(&rig.list, "Mean"));
    int64_t last = (int64_t)model_of(&rig)->histogram.max_depth;
    rig_click(&rig, rig_find(&rig, DEPTHS_BAR, last));
    assert_int_equal(model_of(&rig)->trace->tail, last);
    rig_close(&rig);
}

static void keep_early(void *context, const Model *early) {
    shared_replace(context, early);
}

static bool has_no_early_model(void *context, const char *activity, double fraction) {
    (void)activity, (void)fraction;
    return !*(const Model **)context;
}

TEST(a_large_basin_is_shown_while_it_is_counted) {
    Rig rig;
    rig_open(&rig, "view=depths; start=BWW");
    Scene scene = scene_of("view=depths; start=(BWW)^11");
    const Model *early = NULL;
    Error error = {0};
    assert_null(depths_build(&(Build){&scene, &(Progress){has_no_early_model, &early},
                                      .publish = keep_early, .context = &early},
                             &error));
    require(early && error.status == STATUS_CANCELLED);
    built_scene_set(&rig.built, &scene, early);
    rig_draw(&rig, 0);
    assert_true(list_says(&rig.list, "has at least") && list_says(&rig.list, "only part of it"));
    shared_release(early);
    settings_clear(&scene);
    rig_close(&rig);
}

TEST(the_necklaces_of_the_gallery_read_back_or_are_refused) {
    Necklace necklace = {0};
    Position cyclic = {0}, read = {0};
    for (uint64_t cards = 1; cards <= 91; cards++) {
        necklace_first(triangle_of(cards), &necklace);
        do {
            Phrase shown = beads_phrase(&necklace);
            necklace_position(&necklace, 0, &cyclic);
            bool is_whole = !strstr(shown.text, "…");
            assert_int_equal(notation_read(shown.text, &read, &(Error){0}), is_whole);
            assert_true(!is_whole || position_equal(&read, &cyclic));
        } while (necklace_next(&necklace));
    }
    necklace_clear(&necklace);
    position_clear(&cyclic);
    position_clear(&read);
}

TEST(a_long_row_in_the_small_game_keeps_off_the_words_beside_it) {
    Rig rig;
    rig_open(&rig, "view=depths; start=1^15");
    for (int tenths = 1; tenths < 10; tenths++) {
        rig_draw(&rig, tenths / 10.0);
        const Item *items = rig.list.items, *words = items, *end = items + rig.list.count;
        while (words < end && (words->kind != ITEM_TEXT ||
                               !strstr(draw_item_text(&rig.list, words), "from its cycle")))
            words++;
        require(words < end);
        Box line = item_bounds(&rig.list, words);
        for (const Item *item = items; item < words; item++)
            if (item->kind == ITEM_TILE)
                assert_true(box_right(item_bounds(&rig.list, item)) < line.x - 0.25 * line.height);
    }
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forty_five_cards_are_counted_exactly),
        cmocka_unit_test(a_click_on_a_bar_plays_a_start_of_that_depth_and_basin),
        cmocka_unit_test(a_click_on_a_point_takes_the_worst_start_of_so_many_cards),
        cmocka_unit_test(past_the_census_there_is_a_labelled_sample),
        cmocka_unit_test(a_random_rule_shows_its_stationary_distribution),
        cmocka_unit_test(every_rule_has_depths_or_an_offer),
        cmocka_unit_test(a_click_on_a_position_that_has_gone_does_nothing),
        cmocka_unit_test(in_mid_move_the_words_give_both_positions),
        cmocka_unit_test(a_random_rule_has_no_selection_and_so_no_bar_in_the_accent),
        cmocka_unit_test(a_necklace_shows_its_basin_and_a_click_stays_in_it),
        cmocka_unit_test(a_basin_is_shown_only_where_it_is_asked_for_or_is_quick),
        cmocka_unit_test(past_its_limit_a_basin_has_a_lower_bound_and_no_mean),
        cmocka_unit_test(a_large_basin_is_shown_while_it_is_counted),
        cmocka_unit_test(the_necklaces_of_the_gallery_read_back_or_are_refused),
        cmocka_unit_test(a_long_row_in_the_small_game_keeps_off_the_words_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
