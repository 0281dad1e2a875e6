/* What the rows of the options table say about when they apply is true. */
#include <stdio.h>

#include "render/backends/dump.h"
#include "render/views/options.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

/* A value that is not the default, where there is one. NULL past the last. */
static const char *other_value(const Option *option, size_t index) {
    static const char *const texts[][2] = {
        {"camera", "0.3,0.3,2"}, {"camera-to", "0.3,0.3,2"}, {"follow", "1,1"}, {"choices", "1"},
        {"compare", "d4"},       {"packet", "D C"},          {"picks", "1+2"},  {"start", "4,3"},
        {"focus", "2"},          {"deals", "200"},
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (strcmp(option->name, texts[i][0]) == 0)
            return index == 0 ? texts[i][1] : NULL;
    if (option->kind == VALUE_SWITCH)
        return (const char *[]){"yes", "no", NULL}[index];
    if (option_choice(option, 0).name)
        return index < 2 ? option_choice(option, index).name : NULL;
    return index > 0 ? NULL : option->kind == VALUE_FRACTION ? "1/5" : "3";
}

static void describe_scene(Rig *rig, const Scene *scene, Text *text) {
    Error error;
    if (!built_scene_build(&rig->built, &(Build){scene, .previous = rig->built.model}, &error))
        fail_msg("%s", error.message);
    text_truncate(text, 0);
    for (int i = 0; i < 2; i++) {
        rig_draw(rig, i ? built_scene_timeline(&rig->built).length : 1.4);
        dump_write(&rig->list, text);
    }
}

/* Returns how many values of idle options were tried. */
static int check_idle_options(const char *settings, Text *faults) {
    Rig rig;
    rig_open(&rig, settings);
    Scene base = scene_of(settings), changed = {0};
    Text before = {0}, after = {0};
    describe_scene(&rig, &base, &before);
    int tried = 0;
    OptionGroup group;
    const Option *option;
    const char *value;
    for (size_t i = 0; (group = scene_option_group(i)).title; i++) {
        for (size_t row = 0; (option = option_group_row(group, row).option); row++) {
            for (size_t nth = 0; (value = other_value(option, nth)); nth++) {
                settings_copy(&changed, &base);
                if (!*scene_idle_reason((Situation){&base}, option).text)
                    break;
                settings_put(&changed, option, "%s", value);
                describe_scene(&rig, &changed, &after);
                if (strcmp(before.bytes, after.bytes) != 0)
                    text_printf(faults, "%s: %s=%s does have an effect\n", settings, option->name,
                                value);
                tried++;
            }
        }
    }
    text_clear(&before);
    text_clear(&after);
    settings_clear(&base);
    settings_clear(&changed);
    rig_close(&rig);
    return tried;
}

TEST(an_option_that_is_said_to_have_no_effect_changes_no_picture) {
    static const char *const scenes[] = {
        "view=play; start=5,3",
        "view=play; start=5,3; layout=table",
        "view=play; cards=7; start=worst",
        "view=play; start=5,3; games=2",
        "view=play; start=5,3; versus=austrian",
        "view=play; start=5,3; rule=dual",
        "view=play; start=5,3; rule=popov; moves=5",
        "view=play; rule=plane",
        "view=cycles; start=5,3",
        "view=cycles; start=5,3; rule=dual; gallery=no",
        "view=graph; start=5,3",
        "view=depths; start=5,3; depth-facts=no",
        "view=depths; start=3,2; rule=popov; samples=10",
        "view=dice; trials=10",
        "view=dice; simulate=no; plot=landing; players=2",
        "view=dice; picture=spread",
        "view=dice; picture=bounds",
        "view=dice; picture=digits",
        "view=tricks; trick=suits",
        "view=tricks; trick=gilbreath",
        "view=games; play-as=neither",
        "view=games; game=cut; pattern=yes",
        "view=tricks; trick=guess; cards=8",
    };
    Text faults = {0};
    for (size_t i = 0; i < COUNT_OF(scenes); i += tests_are_thinned() ? 3 : 1)
        assert_true(check_idle_options(scenes[i], &faults) > 50);
    fputs(text_string(&faults), stderr);
    assert_int_equal(faults.length, 0);
}

static void assert_reason(const char *settings, const char *name, const char *reason) {
    Scene scene = scene_of(settings);
    assert_string_equal(scene_idle_reason((Situation){&scene}, scene_find_option(name)).text,
                        reason);
    settings_clear(&scene);
}

TEST(the_reason_names_what_is_in_the_way) {
    assert_reason("die=d6", "start", "here, in the Dice view");
    assert_reason("rule=dual", "life", "under the dual rule");
    assert_reason("rule=dual; versus=austrian", "life", "");
    assert_reason("rule=dual", "holes", "here: it applies only to a rule whose diagonals turn");
    assert_reason("view=depths", "camera",
                  "here: it applies only to a picture that pans and zooms");
    assert_reason("cards=10", "seed", "");
    assert_reason("view=graph", "theme", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_option_that_is_said_to_have_no_effect_changes_no_picture),
        cmocka_unit_test(the_reason_names_what_is_in_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
