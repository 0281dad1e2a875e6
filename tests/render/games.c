/* Playing the impartial games on the stage. */
#include <stdio.h>

#include "render/views/games/buttons.h"
#include "render/views/games/cards.h"
#include "render/views/games/draft.h"
#include "render/views/live_values.h"
#include "render/views/options.h"
#include "sim/base/random.h"
#include "sim/position/notation.h"
#include "tests/support/check.h"
#include "tests/support/render_layout.h"
#include "tests/support/render_stage.h"

static const Match *match_of(const Rig *rig) {
    return &games_model(&rig->frame)->match;
}

static const char *played(const Rig *rig) {
    return settings_text(&rig->built.scene, &OPTION_PLAYED);
}

/* Both are counted from 1, so that 2.5 is the gap above the second card. */
static Point place(const Rig *rig, double pile, double level) {
    MatchMoment moment = match_moment(&rig->frame);
    Point at = board_point(&moment.board, (Point){pile - 1, level - 1});
    match_moment_clear(&moment);
    return at;
}

static void click_card(Rig *rig, double pile, double level) {
    rig_click(rig, place(rig, pile, level));
}

static void click_words(Rig *rig, const char *words) {
    for (size_t i = rig->list.count; i-- > 0;) {
        const Item *item = &rig->list.items[i];
        if (item->kind == ITEM_TEXT && strcmp(draw_item_text(&rig->list, item), words) == 0) {
            rig_click(rig, point_add(item->text.origin, (Point){item->text.width / 2, -5}));
            return;
        }
    }
    fail_msg("nothing says “%s”", words);
}

static void play_on(Rig *rig) {
    rig_draw(rig, rig->frame.timeline.length);
}

TEST(a_click_on_a_card_takes_it_with_all_above_and_the_computer_replies) {
    Rig rig;
    rig_open(&rig, "game=nim; start=3,4,5");
    rig_hover(&rig, place(&rig, 3, 5));
    assert_says(&rig, "Take 1 from 5");
    click_card(&rig, 3, 5);
    assert_string_equal(played(&rig), "3,4,4");
    assert_int_equal(rig.reaction.motion, MOTION_PLAY);
    rig_draw(&rig, 1);
    assert_says(&rig, "the computer’s move");
    click_card(&rig, 1, 1);
    assert_string_equal(played(&rig), "3,4,4");
    play_on(&rig);
    assert_says(&rig, "The computer took 3 from 3.");
    assert_says(&rig, "your move");
    rig_close(&rig);
}

TEST(a_click_that_the_game_forbids_says_why_and_changes_nothing) {
    static const struct {
        const char *settings;
        double pile, level;
        const char *reason;
    } cases[] = {
        {"game=saliquant; start=10", 1, 6, "divide"},
        {"game=chomp", 1, 1, "corner"},
        {"game=cut; cuts=2; start=2,5", 1, 1.5, "3"},
        {"game=cut; start=1,5", 1, 1, "too few"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig;
        rig_open(&rig, cases[i].settings);
        click_card(&rig, cases[i].pile, cases[i].level);
        assert_contains(rig.reaction.notice.text, cases[i].reason);
        assert_string_equal(played(&rig), "");
        assert_false(settings_has(&rig.built.scene, &OPTION_DRAFT));
        rig_close(&rig);
    }
}

TEST(cuts_wait_while_more_could_follow_and_play_at_once_when_none_can) {
    Rig rig;
    rig_open(&rig, "game=cut; cuts=1,4; start=9,6; play-as=both");
    click_card(&rig, 1, 2.5);
    click_card(&rig, 1, 5.5);
    click_words(&rig, "Split 9 into 2 + 3 + 4");
    assert_true(*rig.reaction.notice.text);
    assert_string_equal(played(&rig), "");
    click_card(&rig, 1, 2.5);
    click_words(&rig, "Split 9 into 5 + 4");
    assert_string_equal(played(&rig), "5,4,6");
    play_on(&rig);
    click_card(&rig, 1, 1.5);
    for (int gap = 4; gap >= 1; gap--)
        click_card(&rig, 3, gap + 0.5);
    assert_string_equal(played(&rig), "5,4,6; 5,4,1,1,1,1,2");
    assert_false(settings_has(&rig.built.scene, &OPTION_DRAFT));
    rig_close(&rig);
}

TEST(tops_are_taken_pile_by_pile_or_all_at_once) {
    Rig rig;
    rig_open(&rig, "game=one-or-two; start=5,4,3; play-as=both");
    click_card(&rig, 1, 1);
    click_card(&rig, 3, 2);
    assert_string_equal(played(&rig), "4,4,2");
    play_on(&rig);
    click_card(&rig, 2, 1);
    rig_gesture(&rig, (Gesture){GESTURE_RIGHT_CLICK});
    click_card(&rig, 1, 1);
    rig_command(&rig, "confirm-move");
    assert_string_equal(played(&rig), "4,4,2; 3,4,2");
    rig_close(&rig);

    rig_open(&rig, "game=one-or-all; start=5,4,3,3");
    click_card(&rig, 2, 1);
    click_words(&rig, "One from every pile");
    assert_string_equal(played(&rig), "4,3,2,2");
    rig_close(&rig);
}

TEST(vectors_are_buttons) {
    Rig rig;
    rig_open(&rig, "game=transfer; start=3,1");
    click_words(&rig, "(0, −2)");
    assert_contains(rig.reaction.notice.text, "y has too few");
    click_words(&rig, "(−1, +1)");
    assert_string_equal(played(&rig), "2,2");
    rig_close(&rig);
}

TEST(a_diagram_loses_a_row_a_column_or_a_bite) {
    Rig rig;
    rig_open(&rig, "game=lctr; start=5,4,4,2; play-as=both");
    click_card(&rig, 1, 4);
    play_on(&rig);
    click_card(&rig, 3, 1);
    play_on(&rig);
    click_words(&rig, "Left column");
    assert_string_equal(played(&rig), "row; column; column");
    rig_close(&rig);

    rig_open(&rig, "game=chomp; start=5,4,4,2");
    click_card(&rig, 2, 3);
    assert_string_equal(played(&rig), "5,2,2,2");
    rig_close(&rig);
}

TEST(any_card_of_a_tall_pile_can_be_reached) {
    Rig rig;
    rig_open(&rig, "game=saliquant; start=20000");
    click_card(&rig, 1, 10001);
    rig_command(&rig, "confirm-move");
    assert_contains(rig.reaction.notice.text, "divide");
    click_words(&rig, "↑100");
    click_words(&rig, "↓10");
    rig_gesture(&rig, (Gesture){GESTURE_WHEEL, .wheel = 3});
    rig_command(&rig, "lower-move");
    click_words(&rig, "Take 9,908 from 20,000");
    assert_string_equal(played(&rig), "10092");
    rig_close(&rig);

    /* φ(10⁶) = 400,000 is the only move. */
    rig_open(&rig, "game=nontotient; start=1000000");
    click_card(&rig, 1, 5);
    assert_string_equal(played(&rig), "600000");
    rig_close(&rig);

    rig_open(&rig, "game=cut; cuts=1; start=1000");
    click_card(&rig, 1, 700.5);
    click_card(&rig, 1, 300.5);
    rig_command(&rig, "raise-move");
    rig_command(&rig, "confirm-move");
    assert_string_equal(played(&rig), "301,699");
    rig_close(&rig);
}

TEST(playing_from_an_earlier_moment_replaces_what_followed) {
    Rig rig;
    rig_open(&rig, "game=nim; start=3,4,5");
    for (int turn = 0; turn < 2; turn++) {
        rig_command(&rig, "best-move");
        play_on(&rig);
    }
    assert_int_equal(match_of(&rig)->moves, 4);
    rig_command(&rig, "take-back");
    assert_int_equal(match_of(&rig)->moves, 2);
    assert_near(rig.time, 2, 0);
    rig_draw(&rig, 0);
    click_card(&rig, 2, 1);
    assert_string_equal(played(&rig), "3,0,5");
    rig_command(&rig, "new-match");
    assert_int_equal(match_of(&rig)->moves, 0);
    rig_close(&rig);
}

TEST(every_game_can_be_played_to_its_end_by_clicks_from_random_starts) {
    Random random = random_start(1, 0);
    for (size_t i = 0; impartial_game_at(i); i++) {
        Rig rig;
        rig_open(&rig, phrase("game=%s", impartial_game_at(i)->name).text);
        for (int deal = 0; deal < 3; deal++) {
            rig_command(&rig, "random-start");
            for (int clicks = 0; !match_of(&rig)->is_over; clicks++) {
                require(clicks < 2000);
                Tile region = rig.list.regions[random_below(&random, rig.list.region_count)].shape;
                double across = (double)random_below(&random, 100) / 100 - 0.495;
                double down = (double)random_below(&random, 100) / 100 - 0.495;
                Point at =
                    point_add(region.centre, (Point){across * region.width, down * region.height});
                rig_hover(&rig, at);
                rig_click(&rig, at);
                play_on(&rig);
            }
            assert_says(&rig, match_of(&rig)->moves % 2 ? "you win" : "the computer wins");
        }
        rig_close(&rig);
    }
}

/* 3 ⊕ 4 ⊕ 5 = 2, and only the pile of 3 has that bit. */
TEST(why_gives_the_sum_and_winning_moves_that_can_be_clicked) {
    Rig rig;
    rig_open(&rig, "game=nim; start=3,4,5; why=yes");
    assert_says(&rig, "Nim-sum 2");
    assert_says(&rig, "g = 4");
    assert_says(&rig, "1 winning move");
    click_words(&rig, "Take 2 from 3");
    rig_draw(&rig, 1);
    assert_says(&rig, "Nim-sum 0");
    assert_says(&rig, "No winning move");
    rig_close(&rig);

    rig_open(&rig, "game=nim; start=3,4,5; why=yes; hide=answers");
    assert_says(&rig, "Nim-sum ?");
    assert_false(list_says(&rig.list, "winning"));
    rig_close(&rig);

    rig_open(&rig, "game=chomp; start=6,6,6,6; why=yes");
    assert_says(&rig, "1 winning move");
    rig_close(&rig);

    /* In two rows, (k + 1, k) loses: OEIS A147983. */
    rig_open(&rig, "game=chomp; start=5,5; why=yes");
    assert_says(&rig, "Take cell 5 of row 2");
    rig_close(&rig);
}

TEST(the_reasons_follow_a_change_of_the_games_own_option) {
    Rig rig;
    rig_open(&rig, "game=cut; cuts=1; start=6; why=yes");
    assert_says(&rig, "Nim-sum 1");
    Scene scene = scene_of("game=cut; cuts=1,2,3; start=6; why=yes");
    require(built_scene_build(&rig.built, &(Build){&scene}, &(Error){0}));
    rig_draw(&rig, 0);
    assert_says(&rig, "Nim-sum 5");
    settings_clear(&scene);
    rig_close(&rig);
}

static Tile tile_at(Rig *rig, const Referent *referent, double time) {
    Footprint footprint = {0};
    Frame frame = stage_frame(rig->kit, &rig->built, time, 1920, 1080);
    require(frame.view->locate(&frame, referent, &footprint, &(Error){0}));
    Tile tile = footprint.count ? footprint.tiles[0] : (Tile){0};
    free(footprint.tiles);
    return tile;
}

static void assert_never_jumps(Rig *rig, Referent referent, const char *name) {
    enum { STEPS = 1000 };
    int steps = STEPS * (int)fmin(4, rig->frame.timeline.length);
    Tile last = tile_at(rig, &referent, 0);
    for (int step = 1; step <= steps; step++) {
        Tile tile = tile_at(rig, &referent, (double)step / STEPS);
        bool leaps = tile.width > 0 && point_distance(tile.centre, last.centre) > 20;
        if (leaps || fabs(tile.width - last.width) > 8)
            fail_msg("%s: a card jumps at %g", name, (double)step / STEPS);
        last = tile;
    }
}

static const char *const LARGE_GAMES[] = {
    "game=cut; start=1000",           "game=saliquant; start=20000,31",
    "game=nontotient; start=1000000", "game=transfer; start=1000,1000",
    "game=lctr; start=300^40,7^90",   "game=nim; start=9^30,1^170",
    "game=chomp; start=300,200",      "game=transfer; vectors=-1,3 0,-1; start=3,2",
};

static Phrase game_at(size_t index) {
    if (index < COUNT_OF(LARGE_GAMES))
        return phrase("%s", LARGE_GAMES[index]);
    const ImpartialGame *game = impartial_game_at(index - COUNT_OF(LARGE_GAMES));
    return game ? phrase("game=%s", game->name) : (Phrase){0};
}

TEST(no_card_jumps_within_a_move_or_between_two) {
    for (size_t i = 0; *game_at(i).text; i++) {
        Rig rig;
        rig_open(&rig, phrase("%s; play-as=neither", game_at(i).text).text);
        const Position *start = &match_of(&rig)->plies[0].after;
        for (size_t pile = 0; pile < MIN(start->count, 4); pile++)
            for (int64_t half = 1; half <= 2; half++)
                assert_never_jumps(
                    &rig,
                    (Referent){
                        REFERENT_CARD, {(int64_t)pile + 1, (start->piles[pile] * half + 1) / 2}, 2},
                    game_at(i).text);
        rig_close(&rig);
    }
}

static Box segment_box(const MatchMoment *moment, const Segment *segment) {
    Tile tile = match_cards_tile(moment, match_segment_place(moment, segment), segment->count);
    bool shows = match_fate_opacity(moment, segment->fate) > 0;
    return shows ? box_around(tile.centre, tile.width - 0.01, tile.height - 0.01) : (Box){0};
}

static void assert_apart(const MatchMoment *moment, const char *name) {
    const Segments *segments = &moment->segments;
    for (size_t i = 0; i < segments->count; i++)
        for (size_t j = 0; j < i; j++)
            if (box_overlaps(segment_box(moment, &segments->items[i]),
                             segment_box(moment, &segments->items[j])))
                fail_msg("%s: cards overlap at %g", name, moment->frame->time);
}

TEST(no_card_passes_through_another) {
    for (size_t i = 0; *game_at(i).text; i++) {
        Rig rig;
        rig_open(&rig, phrase("%s; play-as=neither", game_at(i).text).text);
        for (int step = 0; step < 40 * fmin(6, rig.frame.timeline.length); step++) {
            Frame frame = stage_frame(rig.kit, &rig.built, step / 40.0, 1920, 1080);
            MatchMoment moment = match_moment(&frame);
            assert_apart(&moment, game_at(i).text);
            match_moment_clear(&moment);
        }
        rig_close(&rig);
    }
}

TEST(every_game_lays_out_well_on_every_shape_of_stage) {
    static const char *const extras[] = {
        "play-as=neither", "play-as=neither; why=yes", "draft=1,1,3; theme=light",
        "play-as=second; why=yes; theme=print; title=A title; text=Some words beside the picture."};
    Text faults = {0};
    for (size_t i = 0; *game_at(i).text; i++) {
        for (size_t extra = 0; extra < COUNT_OF(extras); extra++) {
            Phrase settings = phrase("%s; %s", game_at(i).text, extras[extra]);
            Rig rig;
            rig_open(&rig, settings.text);
            double length = rig.frame.timeline.length;
            double times[] = {0, 0.5, floor(length / 2), length};
            for (size_t time = 0; time < (length > 0 ? COUNT_OF(times) : 1); time++)
                layout_find_faults(rig.kit, &rig.built, times[time], settings.text, &faults);
            rig_close(&rig);
        }
    }
    fputs(text_string(&faults), stderr);
    assert_int_equal(faults.length, 0);
    text_clear(&faults);
}

TEST(a_mark_follows_its_card_and_is_found_under_the_pointer) {
    Rig rig;
    rig_open(&rig, "game=cut; start=9,6; played=5,4,6; play-as=both");
    Referent referent;
    require(rig.frame.view->referent_at(&rig.frame, place(&rig, 1, 7), (Hit){0}, 0, &referent));
    assert_int_equal(referent.numbers[1], 7);
    rig_draw(&rig, 1);
    assert_near(point_distance(tile_at(&rig, &referent, 1).centre, place(&rig, 2, 2)), 0, 1e-6);
    Error error = {0};
    assert_false(rig.frame.view->locate(&rig.frame, &(Referent){REFERENT_PILE, {4}, 1},
                                        &(Footprint){0}, &error));
    assert_contains(error.message, "2 piles");
    rig_close(&rig);
}

TEST(the_match_gives_live_values_and_a_table) {
    Rig rig;
    rig_open(&rig, "game=nim; start=3,4,4; played=3,4,0");
    rig_draw(&rig, 1);
    LiveValues live = view_live_values(&rig.frame, ~0U);
    assert_string_equal(live.values[LIVE_POSITION].text, "(3, 4)");
    assert_string_equal(live.values[LIVE_CARDS].text, "7");
    PlotColumns columns = {0};
    Text csv = {0};
    require(rig.frame.view->plotted(&rig.frame, &columns));
    plotted_write_csv(&columns, &csv);
    assert_contains(text_string(&csv), "1,first,\"[3,4,0]\",7");
    assert_contains(text_string(&csv), "2,second,\"[3,3,0]\",0");
    plotted_clear(&columns);
    text_clear(&csv);
    rig_close(&rig);
}

TEST(a_draft_that_does_not_fit_the_position_is_ignored) {
    static const char *const drafts[] = {"2,1,2", "1,7,2", "1,1,90", "1,1,1", "1,0,0"};
    for (size_t i = 0; i < COUNT_OF(drafts); i++) {
        Rig rig;
        rig_open(&rig, phrase("game=cut; start=9; draft=%s", drafts[i]).text);
        assert_false(list_says(&rig.list, "Cancel"));
        rig_close(&rig);
    }
    assert_false(scene_set(&(Scene){0}, "draft", "0,1", &(Error){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_a_card_takes_it_with_all_above_and_the_computer_replies),
        cmocka_unit_test(a_click_that_the_game_forbids_says_why_and_changes_nothing),
        cmocka_unit_test(cuts_wait_while_more_could_follow_and_play_at_once_when_none_can),
        cmocka_unit_test(tops_are_taken_pile_by_pile_or_all_at_once),
        cmocka_unit_test(vectors_are_buttons),
        cmocka_unit_test(a_diagram_loses_a_row_a_column_or_a_bite),
        cmocka_unit_test(any_card_of_a_tall_pile_can_be_reached),
        cmocka_unit_test(playing_from_an_earlier_moment_replaces_what_followed),
        cmocka_unit_test(every_game_can_be_played_to_its_end_by_clicks_from_random_starts),
        cmocka_unit_test(why_gives_the_sum_and_winning_moves_that_can_be_clicked),
        cmocka_unit_test(the_reasons_follow_a_change_of_the_games_own_option),
        cmocka_unit_test(no_card_jumps_within_a_move_or_between_two),
        cmocka_unit_test(no_card_passes_through_another),
        cmocka_unit_test(every_game_lays_out_well_on_every_shape_of_stage),
        cmocka_unit_test(a_mark_follows_its_card_and_is_found_under_the_pointer),
        cmocka_unit_test(the_match_gives_live_values_and_a_table),
        cmocka_unit_test(a_draft_that_does_not_fit_the_position_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
