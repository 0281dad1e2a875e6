/* The glossary and the tooltips. */
#include "app/core/glossary.h"

#include "app/ui/tooltips.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/options.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static void assert_means(const char *settings, const char *text, const char *name) {
    Scene scene = scene_of(settings);
    const Term *term = glossary_find(&scene, text, 0).term;
    assert_string_equal(term ? term->name : "", name);
    settings_clear(&scene);
}

TEST(a_word_has_the_sense_of_its_view_and_rule) {
    assert_means("", "38,032 are Gardens of Eden", "Garden of Eden");
    assert_means("", "the whole, a bicycle, a seating plan", "");
    assert_means("", "21 holes in it", "Hole");
    assert_means("rule=owari", "one card a hole", "Hole, in a sowing game");
    assert_means("rule=carolina", "a hole", "");
    assert_means("rule=ring", "each seat", "Seat, round the table");
    assert_means("rule=tchoukaillon", "the last seed", "Seed, in Tchoukaillon");
    assert_means("view=dice", "Seed", "Seed");
    assert_means("view=tricks", "cards fall on the diagonal", "");
    assert_means("view=games", "period 24", "Period, of values");
    assert_means("view=tricks", "the variance", "Variance");
    assert_means("view=text", "a fixed point", "Fixed point");
}

TEST(every_spelling_finds_its_own_term) {
    for (const Term *term = GLOSSARY; term->name; term++) {
        assert_true(term == GLOSSARY || term->topic >= term[-1].topic);
        Phrase settings = term->topic == TOPIC_DICE          ? phrase("view=dice")
                          : term->topic == TOPIC_TRICKS      ? phrase("view=tricks")
                          : term->topic == TOPIC_TABLES      ? phrase("view=table")
                          : term->topic == TOPIC_TWO_PLAYERS ? phrase("view=games")
                          : term->rules
                              ? phrase("rule=%.*s", (int)strcspn(term->rules, "|"), term->rules)
                              : phrase("view=play");
        for (const char *word = term->spellings; *word; word += *word == '|') {
            int length = (int)strcspn(word, "|");
            assert_means(settings.text, phrase("(%.*s)", length, word).text, term->name);
            word += length;
        }
    }
}

/* The middle of the first such word that the list draws. */
static Point word_in(const DrawList *list, const char *word) {
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        const char *text = item->kind == ITEM_TEXT ? draw_item_text(list, item) : "";
        const char *found = strstr(text, word);
        if (!found)
            continue;
        Phrase before = phrase("%.*s", (int)(found - text + (long)strlen(word) / 2), text);
        return point_add(item->text.origin, (Point){fonts_measure(list->fonts, item->text.face,
                                                                  item->text.size, before.text),
                                                    -item->text.size / 3});
    }
    fail_msg("nothing says “%s”", word);
    return (Point){0};
}

TEST(a_term_on_the_stage_explains_itself_but_not_to_an_audience) {
    TestWindow s;
    test_window_open(&s, "start=5,3; markup=yes; caption=Is *every* necklace a cycle?");
    size_t items = s.picture.picture->count;
    hover_at(&s, on_stage(&s, word_in(s.picture.picture, "necklace")));
    assert_true(controls_say(&s, "The seats of the top diagonal"));
    assert_int_equal(s.picture.picture->count, items);
    hover_at(&s, on_stage(&s, word_in(s.picture.picture, "every")));
    assert_false(controls_say(&s, "The seats of the top diagonal"));

    press_key(&s, "F5");
    hover_at(&s, on_stage(&s, word_in(s.picture.picture, "necklace")));
    assert_false(controls_say(&s, "The seats of the top diagonal"));
    test_window_close(&s);
}

TEST(a_term_in_the_controls_explains_itself) {
    TestWindow s;
    test_window_open(&s, "");
    assert_true(controls_say(&s, "Each column is a pile"));
    hover_at(&s, place_of(&s, "layout:cradle"));
    assert_true(controls_say(&s, "balanced on its corner"));
    hover_at(&s, word_in(s.picture.controls, "fall"));
    assert_true(controls_say(&s, "slides to a lower diagonal"));
    click(&s, "layout:english");
    assert_true(controls_say(&s, "Each row is a pile"));
    click(&s, "rule");
    hover_at(&s, place_of(&s, "rule:carolina"));
    assert_true(controls_say(&s, "Take one card from every pile and put"));
    test_window_close(&s);
}

TEST(help_lists_every_term) {
    TestWindow s;
    test_window_open(&s, "");
    press_key(&s, "?");
    click(&s, "help-page:glossary");
    for (const Term *term = GLOSSARY; term->name; term++) {
        Phrase start = phrase("%.*s", (int)strcspn(term->meaning + 16, " ") + 16, term->meaning);
        /* A term is usually in sight of the one before it. */
        if (controls_say(&s, start.text))
            continue;
        send_event(&s, (Event){EVENT_WHEEL, {800, 450}, .wheel = 100});
        int turns = 0;
        for (; turns < 20 && !controls_say(&s, start.text); turns++)
            send_event(&s, (Event){EVENT_WHEEL, {800, 450}, .wheel = -8});
        if (turns == 20)
            fail_msg("Help lacks %s", term->name);
    }
    test_window_close(&s);
}

static void assert_tooltip(const char *id, const char *help) {
    const char *tip = tooltip_of(id);
    if (!tip || strcmp(tip, help) == 0 || strstr(tip, "absent") || strstr(tip, "--"))
        fail_msg("%s has no tooltip in a newcomer’s words", id);
}

/* The dock has tooltips of its own, and a game is paused by its button. */
static bool is_in_dock(const Option *option) {
    return options_include(WORD_OPTIONS, option) || option == &OPTION_TO ||
           option == &OPTION_PAUSED;
}

TEST(every_option_and_button_of_the_panel_has_a_tooltip_of_its_own) {
    OptionGroup group;
    for (size_t i = 0; (group = scene_option_group(i)).title; i++) {
        const Option *option;
        for (size_t row = 0; (option = option_group_row(group, row).option); row++)
            if (option->widget != WIDGET_NONE && !is_in_dock(option))
                assert_tooltip(option->name, option->help);
    }
    for (size_t i = 0; view_at(i); i++) {
        assert_tooltip(phrase("view-%s", view_at(i)->name).text, "");
        for (const ViewCommand *command = view_at(i)->commands; command && command->name; command++)
            if (command->button)
                assert_tooltip(command->name, command->label);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_has_the_sense_of_its_view_and_rule),
        cmocka_unit_test(every_spelling_finds_its_own_term),
        cmocka_unit_test(a_term_on_the_stage_explains_itself_but_not_to_an_audience),
        cmocka_unit_test(a_term_in_the_controls_explains_itself),
        cmocka_unit_test(help_lists_every_term),
        cmocka_unit_test(every_option_and_button_of_the_panel_has_a_tooltip_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
