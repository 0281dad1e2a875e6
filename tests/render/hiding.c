#include <ctype.h>

#include "render/backends/dump.h"
#include "render/views/play/single.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

/* The words are on the stage as it is, and are gone once the part is hidden. */
static void assert_hidden_by(const char *part, const char *scene, double time, const char *words) {
    for (int hidden = 0; hidden < 2; hidden++) {
        Rig rig;
        rig_open(&rig, phrase("%s; %s", scene, hidden ? part : "paused=no").text);
        rig_draw(&rig, time);
        if (list_says(&rig.list, words) == hidden)
            fail_msg("\"%s\" is %s in %s", words, hidden ? "not hidden" : "never said", scene);
        rig_close(&rig);
    }
}

TEST(answers_are_hidden_in_every_view) {
    static const struct {
        const char *scene;
        double time;
        const char *words;
    } cases[] = {
        {"start=6,4,3,1,1", 0, "of 7"},
        {"start=6,4,3,1,1", 0, "staircase"},
        {"start=6,4,3,1,1", 7, "staircase"},
        {"start=6,4,3,1,1; ending=yes", 0, "Reaches"},
        {"start=6,4,3,1,1; focus=chase", 0, "They meet"},
        {"start=6,4,3,1,1; games=4", 0, "reached"},
        {"rule=hopkins; start=5", 0, "force a win"},
        {"rule=popov", 0, "Limit shape"},
        {"view=cycles; start=8", 0, "2 cycles"},
        {"view=cycles; start=8", 0, "Period"},
        {"view=cycles; start=8", 0, "from the cycle"},
        {"view=graph; start=8", 0, "2 cycles"},
        {"view=graph; start=8", 0, "to go"},
        {"view=depths; cards=15", 0, "20"},
        {"view=depths; cards=15", 0, "Mean"},
        {"view=dice; target=primes", 0, "2.4"},
        {"view=dice; target=primes; picture=spread", 0, "2.4"},
        {"view=dice; target=primes; picture=digits", 0, "42849"},
        {"view=dice; target=fibonacci; picture=bounds", 0, "infinite"},
        {"view=tricks; why=yes", 1, "sum"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_hidden_by("hide=answers", cases[i].scene, cases[i].time, cases[i].words);
}

TEST(plots_and_sentences_are_hidden_in_every_view) {
    assert_hidden_by("hide=plots", "start=6,4,3,1,1; energy=yes", 0, "Energy");
    assert_hidden_by("hide=plots", "view=cycles; cards=8", 0, "Period");
    assert_hidden_by("hide=plots", "view=depths; cards=8", 0, "Greatest depth");
    assert_hidden_by("hide=plots", "view=tricks", 0, "The rule");
    assert_hidden_by("hide=sentence", "start=6,4,3,1,1", 0, "above the staircase");
    assert_hidden_by("hide=sentence", "view=cycles; start=8", 0, "from the cycle");
    assert_hidden_by("hide=sentence", "view=graph; start=8", 0, "(8)");
}

TEST(a_caption_replaces_the_sentence_only_with_markup_or_steps) {
    assert_hidden_by("markup=yes", "start=6,4,3,1,1; caption=Look", 0, "above the staircase");
    assert_hidden_by("to=3", "start=6,4,3,1,1; caption=Look", 0, "above the staircase");
}

TEST(plots_that_were_not_asked_for_give_way_to_text) {
    assert_hidden_by("text=Words", "start=6,4,3,1,1", 0, "Energy");
    assert_hidden_by("text=Words", "view=cycles; cards=8", 0, "Period");
    Rig rig;
    rig_open(&rig, "start=6,4,3,1,1; text=Words; energy=yes");
    assert_true(list_says(&rig.list, "Energy"));
    rig_close(&rig);
}

/* The items from the first that says these words on. */
static uint64_t hash_from(const char *scene, double time, const char *words) {
    Rig rig;
    rig_open(&rig, scene);
    rig_draw(&rig, time);
    DrawList rest = rig.list;
    while (rest.count &&
           !(rest.items->kind == ITEM_TEXT && strstr(draw_item_text(&rest, rest.items), words)))
        rest.items++, rest.count--;
    assert_true(rest.count > 10);
    Text dump = {0};
    dump_write(&rest, &dump);
    uint64_t hash = text_hash(text_string(&dump), 0);
    text_clear(&dump);
    rig_close(&rig);
    return hash;
}

/* These two games begin with the same energy, and take different times. */
TEST(a_plot_tells_nothing_of_the_future) {
    assert_int_not_equal(hash_from("start=6,4,3,1,1; ending=no", 0, "Energy"),
                         hash_from("start=4,4,3,2,1,1; ending=no", 0, "Energy"));
    assert_int_equal(hash_from("start=6,4,3,1,1; hide=answers", 0, "Energy"),
                     hash_from("start=4,4,3,2,1,1; hide=answers", 0, "Energy"));
}

TEST(the_cards_ease_into_the_room_of_what_is_hidden) {
    Rig rig;
    rig_open(&rig, "start=6,4,3,1,1");
    Box before = single_moment(&rig.frame).area;
    rig_close(&rig);
    rig_open(&rig, "start=6,4,3,1,1; hide=plots, sentence");
    Box after = single_moment(&rig.frame).area;
    assert_true(after.width > before.width && after.height > before.height);

    Scene earlier = scene_of("start=6,4,3,1,1");
    rig.frame.earlier = &earlier;
    rig.frame.blend = 0.5;
    Box midway = single_moment(&rig.frame).area;
    assert_near(midway.width, (before.width + after.width) / 2, 1e-6);
    assert_near(midway.height, (before.height + after.height) / 2, 1e-6);
    settings_clear(&earlier);
    rig_close(&rig);
}

TEST(a_cycle_shows_as_the_game_goes_round_it) {
    assert_hidden_by("hide=answers", "view=cycles; start=4,3,1; gallery=no", 0, "(3, 3, 2)");
    assert_hidden_by("hide=answers", "view=cycles; start=4,3,1; gallery=no", 2, "(4, 2, 1, 1)");
    assert_hidden_by("hide=answers", "view=graph; start=7,3", 0, "4 3 2 1");
    assert_hidden_by("hide=answers", "start=3,1,4,1,6; history=yes", 2, "spare");
    static const struct {
        const char *scene;
        double time;
        const char *words;
    } reached[] = {{"view=cycles; start=4,3,1", 2, "(4, 3, 1)"},
                   {"view=cycles; start=4,3,1", 2, "(3, 3, 2)"},
                   {"view=graph; start=7,3", 8, "4 3 2 1"}};
    for (size_t i = 0; i < COUNT_OF(reached); i++) {
        Rig rig;
        rig_open(&rig, phrase("hide=answers; %s", reached[i].scene).text);
        rig_draw(&rig, reached[i].time);
        assert_true(list_says(&rig.list, reached[i].words));
        rig_close(&rig);
    }
}

TEST(the_bars_of_depths_are_an_answer) {
    for (int hidden = 0; hidden < 2; hidden++) {
        Rig rig;
        rig_open(&rig,
                 phrase("view=depths; cards=15; hide=plots%s", hidden ? ",answers" : "").text);
        size_t tiles = 0;
        for (size_t i = 0; i < rig.list.count; i++)
            tiles += rig.list.items[i].kind == ITEM_TILE;
        assert_int_equal(tiles > 20, !hidden);
        assert_int_equal(list_says(&rig.list, "?") && tiles <= 1, hidden);
        rig_close(&rig);
    }
}

TEST(no_view_has_english_once_words_are_hidden) {
    for (size_t i = 0; view_at(i); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=%s; hide=words; subtitle=Зар", view_at(i)->name).text);
        assert_true(list_says(&rig.list, "Зар"));
        for (const Item *item = rig.list.items; item < rig.list.items + rig.list.count; item++) {
            bool is_plain = item->kind == ITEM_TEXT && !item->text.formula;
            for (const char *at = is_plain ? draw_item_text(&rig.list, item) : ""; *at; at++)
                assert_false(isalpha((unsigned char)at[0]) && isalpha((unsigned char)at[1]));
        }
        rig_close(&rig);
    }
    Rig rig;
    rig_open(&rig, "view=dice; hide=words; caption=Own words; mark=label bar 1: half");
    assert_true(list_says(&rig.list, "μ = 2.43") && list_says(&rig.list, "90% ≤ 5"));
    assert_true(list_says(&rig.list, "Own words") && list_says(&rig.list, "half"));
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_are_hidden_in_every_view),
        cmocka_unit_test(plots_and_sentences_are_hidden_in_every_view),
        cmocka_unit_test(a_caption_replaces_the_sentence_only_with_markup_or_steps),
        cmocka_unit_test(plots_that_were_not_asked_for_give_way_to_text),
        cmocka_unit_test(a_plot_tells_nothing_of_the_future),
        cmocka_unit_test(the_cards_ease_into_the_room_of_what_is_hidden),
        cmocka_unit_test(a_cycle_shows_as_the_game_goes_round_it),
        cmocka_unit_test(the_bars_of_depths_are_an_answer),
        cmocka_unit_test(no_view_has_english_once_words_are_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
