#include "render/draw/outline.h"
#include "render/parts/footprint.h"
#include "render/views/dice/model.h"
#include "render/views/options.h"
#include "sim/dynamics/game.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static void open_dice(Rig *rig, const char *settings) {
    rig_open(rig, phrase("view=dice; trials=2000%s%s", *settings ? "; " : "", settings).text);
}

static const char *setting(const Rig *rig, const Option *option) {
    return settings_text(&rig->built.scene, option);
}

/* Where the number line says this total: its text is the highest that is exactly so. */
static Point find_total(const Rig *rig, const char *total) {
    for (const Item *item = rig->list.items; item < rig->list.items + rig->list.count; item++) {
        if (item->kind != ITEM_TEXT || strcmp(draw_item_text(&rig->list, item), total) != 0)
            continue;
        Point at = {item->text.origin.x + item->text.width / 2, item->text.origin.y - 5};
        if (draw_hit(&rig->list, at).kind == HIT_LINE)
            return at;
    }
    fail_msg("the line does not show %s", total);
    return (Point){0};
}

TEST(games_start_slowly_and_reach_the_number_asked_for) {
    Rig rig;
    open_dice(&rig, "");
    assert_says(&rig, "Mean 2.42849 79136 93504 23036… rolls  ·  every digit proved");
    assert_says(&rig, "mean 2.43 ± 2.50");
    assert_says(&rig, "90% by 5");
    assert_says(&rig, "0 simulated games");
    const Schedule *schedule = &dice_plots(&rig.frame)->schedule;
    /* Saved scenes rely on the games of a seed, and the lecture tells of this one. */
    static const int faces[] = {6, 4, 5, 2};
    for (size_t i = 0; i < COUNT_OF(faces); i++)
        assert_int_equal(schedule->turns[0].trail.faces[i], faces[i]);
    assert_int_equal(schedule->turns[0].trail.ending.total, 17);
    assert_int_equal(schedule_games(schedule, 4.99), 0);
    assert_int_equal(schedule_games(schedule, 5), 1);
    for (int tenth = 1; tenth < 10 * rig.frame.timeline.length; tenth++)
        assert_true(schedule_games(schedule, tenth / 10.0) >=
                    schedule_games(schedule, (tenth - 1) / 10.0));
    rig_draw(&rig, rig.frame.timeline.length);
    assert_says(&rig, "2,000 simulated games");
    rig_command(&rig, "roll-again");
    assert_string_equal(setting(&rig, &OPTION_SEED), "2");
    assert_says(&rig, "0 simulated games");
    rig_close(&rig);
}

TEST(a_bar_gives_its_exact_fraction) {
    const struct {
        const char *settings;
        int value;
        const char *title, *fraction;
    } rows[] = {
        {"", 3, "Exactly 3 rolls", "5/54"},
        {"tally=at-most", 2, "At most 2 rolls", "13/18"},
        {"tally=at-least; log-axis=yes", 3, "At least 3 rolls", "5/18"},
        {"plot=landing", 2, "Exactly 2 at the end", "7/36"},
        {"players=2; racer=fastest; die=d2", 1, "Exactly 1 roll", "3/4"},
        {"plot=landing; die=d{0,1,2}; target=list:0,2", 0, "Exactly 0 at the end", "1/3"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Rig rig;
        open_dice(&rig, rows[i].settings);
        Point at = rig_find(&rig, HIT_COLUMN, rows[i].value);
        rig_hover(&rig, at);
        assert_says(&rig, rows[i].title);
        assert_says(&rig, rows[i].fraction);
        rig_click(&rig, at);
        assert_string_equal(text_string(&rig.reaction.copy), rows[i].fraction);
        rig_close(&rig);
    }
}

TEST(never_and_beyond_are_marked_apart) {
    Rig rig;
    open_dice(&rig, "target=list:6; rolls=2");
    assert_says(&rig, "may never stop");
    rig_hover(&rig, rig_find(&rig, HIT_NEVER, 0));
    assert_says(&rig, "29849/46656");
    rig_hover(&rig, rig_find(&rig, HIT_BEYOND, 0));
    assert_says(&rig, "More than 2 rolls");
    assert_says(&rig, "2551/46656");
    rig_close(&rig);
    open_dice(&rig, "target=fibonacci");
    assert_says(&rig, "surely stops, but the mean is infinite");
    assert_false(list_says(&rig.list, "never"));
    rig_close(&rig);
    open_dice(&rig, "target=fibonacci; die=d4");
    assert_says(&rig, "the variance is infinite");
    rig_close(&rig);
}

TEST(a_click_on_the_line_edits_the_targets) {
    Rig rig;
    open_dice(&rig, "");
    rig_hover(&rig, find_total(&rig, "2"));
    assert_says(&rig, "7/36");
    rig_click(&rig, find_total(&rig, "4"));
    assert_string_equal(setting(&rig, &OPTION_TARGET), "primes or 4");
    rig_click(&rig, find_total(&rig, "3"));
    assert_string_equal(setting(&rig, &OPTION_TARGET), "primes or 4 except 3");
    assert_says(&rig, "prime or 4, except 3");
    rig_click(&rig, find_total(&rig, "4"));
    rig_click(&rig, find_total(&rig, "3"));
    assert_string_equal(setting(&rig, &OPTION_TARGET), "primes");
    rig_close(&rig);
    open_dice(&rig, "target=squares");
    Point six = find_total(&rig, "6");
    rig_click(&rig, six);
    assert_string_equal(setting(&rig, &OPTION_TARGET), "squares or 6");
    assert_near(find_total(&rig, "6").x, six.x, 0.01);
    rig_click(&rig, six);
    assert_string_equal(setting(&rig, &OPTION_TARGET), "squares");
    rig_close(&rig);
    open_dice(&rig, "target=6; picture=spread");
    rig_click(&rig, find_total(&rig, "6"));
    assert_contains(rig.reaction.notice.text, "at least one target");
    rig_click(&rig, find_total(&rig, "10"));
    assert_string_equal(setting(&rig, &OPTION_TARGET), "list:6,10");
    rig_close(&rig);
}

TEST(the_landing_totals_are_listed_when_asked_for) {
    Rig rig;
    open_dice(&rig, "");
    assert_false(list_says(&rig.list, "Ends on"));
    rig_close(&rig);
    open_dice(&rig, "landings=3");
    assert_says(&rig, "49/216");
    assert_says(&rig, "Mean last roll 3.1352…");
    rig_click(&rig, rig_find(&rig, HIT_LANDING, 2));
    assert_string_equal(text_string(&rig.reaction.copy), "49/216");
    rig_close(&rig);
    open_dice(&rig, "landings=3; hide=answers");
    assert_false(list_says(&rig.list, "49/216") || list_says(&rig.list, "3.1352"));
    rig_close(&rig);
    open_dice(&rig, "landings=100");
    assert_says(&rig, "more, under Digits");
    rig_close(&rig);
    open_dice(&rig, "landings=100; picture=digits; digits-row=100000");
    assert_says(&rig, "Chance of ending on 541");
    rig_close(&rig);
}

TEST(the_line_zooms_and_pans) {
    Rig rig;
    open_dice(&rig, "");
    Point before = find_total(&rig, "13");
    double gap = find_total(&rig, "14").x - before.x;
    rig_gesture(&rig, (Gesture){GESTURE_WHEEL, .at = before, .wheel = 2});
    assert_near(find_total(&rig, "13").x, before.x, 1);
    assert_near(find_total(&rig, "14").x - before.x, gap * 1.25 * 1.25, 1);
    rig_drag(&rig, before, (Point){before.x - 200, before.y});
    assert_near(find_total(&rig, "13").x, before.x - 200, 1);
    assert_string_equal(setting(&rig, &OPTION_TARGET), "primes");
    rig_close(&rig);
}

TEST(a_drag_loads_the_die) {
    Rig rig;
    open_dice(&rig, "");
    Point six = rig_find(&rig, HIT_FACE, 6), two = rig_find(&rig, HIT_FACE, 2);
    rig_drag(&rig, six, (Point){six.x, 0});
    assert_string_equal(setting(&rig, &OPTION_DIE), "d{1..5:4,6:12}");
    rig_hover(&rig, six);
    assert_says(&rig, "3/8");
    rig_drag(&rig, two, (Point){two.x, 1000});
    rig_drag(&rig, six, (Point){six.x, 1000});
    assert_string_equal(setting(&rig, &OPTION_DIE), "d{1:4,3..5:4,6}");
    rig_command(&rig, "fair-die");
    assert_string_equal(setting(&rig, &OPTION_DIE), "d6");
    rig_close(&rig);
}

TEST(games_are_kept_for_comparison_and_dropped) {
    Rig rig;
    open_dice(&rig, "compare=D4 | Squares");
    assert_says(&rig, "d4 on primes: mean 2.04");
    assert_says(&rig, "d6 on squares: mean 7.08");
    rig_hover(&rig, rig_find(&rig, HIT_RAIL, 2));
    assert_says(&rig, "90% by 17");
    rig_command(&rig, "keep");
    assert_string_equal(setting(&rig, &OPTION_COMPARE),
                        "d4 on primes; d6 on squares; d6 on primes");
    rig_click(&rig, rig_find(&rig, HIT_RIVAL, 1));
    assert_false(list_says(&rig.list, "d4"));
    assert_says(&rig, "squares: mean 7.08");
    rig_close(&rig);
    Scene scene = {0};
    Error error = {0};
    assert_true(scene_set(&scene, "compare", "divisible by 5; lands on 20; (d2)d3", &error));
    settings_clear(&scene);
    assert_false(scene_set(&scene, "compare", "d2; d3; d4; d5", &error));
    assert_contains(error.message, "four");
    assert_blames(refusal_of("view=dice; compare=2d500 on all-faces"), "compare");
}

TEST(the_chances_spread_roll_by_roll) {
    Rig rig;
    open_dice(&rig, "picture=spread");
    rig_draw(&rig, 2);
    assert_says(&rig, "stopped 72.2%");
    rig_hover(&rig, (Point){find_total(&rig, "2").x, 600});
    assert_says(&rig, "Stopped here: 19.4%");
    rig_close(&rig);
}

TEST(the_bounds_close_on_the_mean) {
    Rig rig;
    open_dice(&rig, "picture=bounds; target=squares");
    const CutoffList *cutoff_list = &dice_plots(&rig.frame)->cutoff_list;
    for (size_t i = 0; i < cutoff_list->count; i++)
        assert_true(cutoff_list->cutoffs[i].low <= 7.0797642375511052 &&
                    cutoff_list->cutoffs[i].high >= 7.079764237551104);
    assert_says(&rig, "share 0 decimals");
    Point last = rig_find(&rig, HIT_CUTOFF, (int64_t)cutoff_list->count - 1);
    rig_hover(&rig, last);
    assert_says(&rig, "7.0797642375");
    rig_click(&rig, last);
    assert_near(rig.time, rig.frame.timeline.length, 1e-9);
    assert_says(&rig, "7.0797642375");
    rig_close(&rig);
    open_dice(&rig, "picture=bounds; target=fibonacci");
    assert_says(&rig, "rises for ever");
    rig_close(&rig);
}

TEST(all_the_digits_are_shown_and_copied) {
    Rig rig;
    open_dice(&rig, "picture=digits; digits=1000");
    assert_says(&rig, "00528…");
    rig_click(&rig, rig_find(&rig, HIT_FIGURE, 0));
    assert_int_equal(rig.reaction.copy.length, 1002);
    assert_false(list_says(&rig.list, "51850…"));
    rig_gesture(&rig, (Gesture){GESTURE_WHEEL, .at = {900, 600}, .wheel = -1});
    assert_string_equal(setting(&rig, &OPTION_DIGITS_ROW), "3");
    Point bar = rig_find(&rig, HIT_SCROLLBAR, 0);
    rig_drag(&rig, bar, (Point){bar.x, 1080});
    assert_says(&rig, "51850…");
    rig_command(&rig, "copy-digits");
    assert_contains(text_string(&rig.reaction.copy), "96815828196768900528…\nVariance");
    rig_close(&rig);
}

static void keep_early(void *context, const Model *early) {
    *(const Model **)context = shared_hold(early);
}

static bool until_published(void *context, const char *activity, double fraction) {
    (void)activity;
    (void)fraction;
    return !*(const Model **)context;
}

TEST(the_plot_comes_before_the_digits) {
    Rig rig;
    open_dice(&rig, "");
    Scene scene = scene_of("view=dice; trials=10; target=squares; digits=10000");
    const Model *early = NULL;
    Error error = {0};
    Progress progress = {until_published, &early};
    assert_false(built_scene_build(
        &rig.built, &(Build){&scene, &progress, .publish = keep_early, .context = &early}, &error));
    assert_int_equal(error.status, STATUS_CANCELLED);
    built_scene_set(&rig.built, &scene, early);
    rig_draw(&rig, 0);
    assert_says(&rig, "Mean 7.07976 423… rolls  ·  the first digits");
    rig_command(&rig, "copy-digits");
    assert_contains(text_string(&rig.reaction.copy), "7.07976423…");
    rig_hover(&rig, rig_find(&rig, HIT_COLUMN, 1));
    assert_says(&rig, "1/3");
    shared_release(early);
    settings_clear(&scene);
    rig_close(&rig);
}

/* A coin lands on 2 or 3 with chances 3/4 and 1/4, and the slower of two takes 1 roll or 2 with
 * 1/4 and 3/4: either way the deviation is √3 / 4. */
TEST(landings_and_races_show_their_spread) {
    Rig rig;
    open_dice(&rig, "die=d2; plot=landing");
    assert_says(&rig, "mean 2.25 ± 0.43");
    rig_close(&rig);
    open_dice(&rig, "die=d2; players=2");
    assert_says(&rig, "mean 1.75 ± 0.43");
    rig_close(&rig);
}

static const Item *item_saying(const Rig *rig, const char *part) {
    for (const Item *item = rig->list.items; item < rig->list.items + rig->list.count; item++)
        if (item->kind == ITEM_TEXT && strstr(draw_item_text(&rig->list, item), part))
            return item;
    fail_msg("the stage does not say \"%s\"", part);
    abort();
}

static Point origin_of(const Rig *rig, const char *part) {
    return item_saying(rig, part)->text.origin;
}

TEST(showing_the_answers_moves_neither_the_legend_nor_the_plot) {
    static const char *const games[] = {"players=1", "players=3", "compare=d4 | d8 | squares"};
    static const char *const words[] = {"simulated", "20%"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Rig shown, hidden;
        open_dice(&shown, games[i]);
        open_dice(&hidden, phrase("%s; hide=answers", games[i]).text);
        for (size_t j = 0; j < COUNT_OF(words); j++)
            assert_near(point_distance(origin_of(&shown, words[j]), origin_of(&hidden, words[j])),
                        0, 1e-6);
        assert_false(list_says(&hidden.list, "mean"));
        rig_close(&shown);
        rig_close(&hidden);
    }
}

TEST(the_accent_is_only_on_what_is_in_play) {
    static const char *const pictures[] = {"picture=games", "picture=bounds"};
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        Rig rig;
        open_dice(&rig, pictures[i]);
        /* Several games have dropped into the plot, and the next has not begun. */
        rig_draw(&rig, 13);
        double line = i == 0 ? find_total(&rig, "10").y : 0;
        for (const Item *item = rig.list.items; item < rig.list.items + rig.list.count; item++)
            if (memcmp(&item->colour, &rig.frame.theme->accent, sizeof(Colour)) == 0)
                assert_true(box_bottom(item_bounds(&rig.list, item)) < line);
        rig_close(&rig);
    }
}

TEST(hiding_the_plots_leaves_the_mean_alone) {
    Rig rig;
    open_dice(&rig, "hide=plots");
    assert_says(&rig, "mean 2.43");
    assert_false(list_says(&rig.list, "±") || list_says(&rig.list, "median"));
    rig_close(&rig);
    open_dice(&rig, "hide=plots; picture=digits; players=2");
    assert_says(&rig, "42849");
    assert_says(&rig, "Mean of the slowest");
    assert_false(list_says(&rig.list, "Kurtosis"));
    rig_close(&rig);
}

TEST(labels_grow_in_a_lecture) {
    double sizes[2];
    for (int lecture = 0; lecture < 2; lecture++) {
        Rig rig;
        open_dice(&rig, lecture ? "text=Words" : "");
        sizes[lecture] = item_saying(&rig, "simulated")->text.size;
        rig_close(&rig);
    }
    assert_true(sizes[1] > 1.2 * sizes[0]);
}

TEST(a_few_digits_fill_the_stage) {
    Rig rig;
    open_dice(&rig, "picture=digits");
    Box content = rig.frame.content;
    assert_between(origin_of(&rig, "49974").y, content.y + 0.75 * content.height,
                   box_bottom(content));
    rig_close(&rig);
}

TEST(a_mark_on_a_total_takes_in_its_number) {
    Rig rig;
    open_dice(&rig, "");
    Footprint footprint = {0};
    Referent ten = referent_numbered(REFERENT_TOTAL, 10);
    require(rig.frame.view->locate(&rig.frame, &ten, &footprint, &(Error){0}));
    assert_true(tile_is_near(footprint.tiles[0], find_total(&rig, "10"), 0));
    free(footprint.tiles);
    rig_close(&rig);
}

/* Games with nothing to plot, nothing to bound or nowhere to go. */
TEST(every_picture_draws_the_odd_games) {
    const char *const games[] = {"die=d{2,4}; target=odd", "die=d1; target=all-faces",
                                 "die=d20; target=all-faces; plot=landing",
                                 "die=d{0,7}; from=49; target=squares; players=2",
                                 "die=d2; log-axis=yes; simulate=no"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        for (const Choice *picture = OPTION_PICTURE.choices; picture->name; picture++) {
            Rig rig;
            open_dice(&rig, phrase("%s; picture=%s; trials=50", games[i], picture->name).text);
            rig_draw(&rig, rig.frame.timeline.length * 0.37);
            rig_hover(&rig, (Point){900, 700});
            assert_says(&rig, " until ");
            assert_false(list_says(&rig.list, "nan"));
            rig_close(&rig);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_start_slowly_and_reach_the_number_asked_for),
        cmocka_unit_test(a_bar_gives_its_exact_fraction),
        cmocka_unit_test(never_and_beyond_are_marked_apart),
        cmocka_unit_test(a_click_on_the_line_edits_the_targets),
        cmocka_unit_test(the_landing_totals_are_listed_when_asked_for),
        cmocka_unit_test(the_line_zooms_and_pans),
        cmocka_unit_test(a_drag_loads_the_die),
        cmocka_unit_test(games_are_kept_for_comparison_and_dropped),
        cmocka_unit_test(the_chances_spread_roll_by_roll),
        cmocka_unit_test(the_bounds_close_on_the_mean),
        cmocka_unit_test(all_the_digits_are_shown_and_copied),
        cmocka_unit_test(the_plot_comes_before_the_digits),
        cmocka_unit_test(landings_and_races_show_their_spread),
        cmocka_unit_test(showing_the_answers_moves_neither_the_legend_nor_the_plot),
        cmocka_unit_test(the_accent_is_only_on_what_is_in_play),
        cmocka_unit_test(hiding_the_plots_leaves_the_mean_alone),
        cmocka_unit_test(labels_grow_in_a_lecture),
        cmocka_unit_test(a_few_digits_fill_the_stage),
        cmocka_unit_test(a_mark_on_a_total_takes_in_its_number),
        cmocka_unit_test(every_picture_draws_the_odd_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
