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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_are_hidden_in_every_view),
        cmocka_unit_test(plots_and_sentences_are_hidden_in_every_view),
        cmocka_unit_test(a_caption_replaces_the_sentence_only_with_markup_or_steps),
        cmocka_unit_test(plots_that_were_not_asked_for_give_way_to_text),
        cmocka_unit_test(a_plot_tells_nothing_of_the_future),
        cmocka_unit_test(the_cards_ease_into_the_room_of_what_is_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
