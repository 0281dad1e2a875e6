/* No view's `build` reads an option that only asks for a redraw, or its model would go stale when
 * that option changed. The linker sends every read of a setting through this file. */
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static bool building;
static const Option *stray;
static size_t reads;

static void note_read(const Option *option) {
    reads += building;
    if (building && !option_is_built(option))
        stray = option;
}

#define WRAP(type, name)                                                                           \
    type __real_##name(const Settings *settings, const Option *option);                            \
    type __wrap_##name(const Settings *settings, const Option *option);                            \
    type __wrap_##name(const Settings *settings, const Option *option) {                           \
        note_read(option);                                                                         \
        return __real_##name(settings, option);                                                    \
    }

WRAP(bool, settings_has)
WRAP(const char *, settings_text)
WRAP(bool, settings_switch)
WRAP(int, settings_choice)
WRAP(int64_t, settings_whole)
WRAP(double, settings_real)
WRAP(Fraction, settings_fraction)

/* Twice, since a build that has a previous model takes other paths. A refusal counts too. */
static void check_build(const char *settings) {
    Scene scene = scene_of(settings);
    BuiltScene built = {0};
    reads = 0;
    building = true;
    for (int turn = 0; turn < 2; turn++)
        built_scene_build(&built, &(Build){&scene, .previous = built.model}, &(Error){0});
    building = false;
    assert_true(reads > 0);
    if (stray)
        fail_msg("the build of %s reads `%s`", settings, stray->name);
    built_scene_clear(&built);
    settings_clear(&scene);
}

TEST(no_build_reads_an_option_that_only_redraws) {
    if (tests_are_thinned())
        skip();
    for (size_t view = 0; view_at(view); view++) {
        const char *name = view_at(view)->name;
        for (size_t rule = 0; rule_at(rule) && (rule == 0 || view_at(view)->game); rule++)
            check_build(phrase("view=%s; rule=%s; cards=7; trials=100; depths-up-to=5", name,
                               rule_at(rule)->name)
                            .text);
        for (const OptionRow *row = view_at(view)->options; row->option; row++) {
            const Option *option = row->option;
            Phrase base =
                phrase("view=%s; cards=7; trials=100; depths-up-to=5; %s", name, option->name);
            for (size_t i = 0; option->kind == VALUE_SWITCH && i < 2; i++)
                check_build(phrase("%s=%zu", base.text, i).text);
            for (size_t i = 0; option_choice(option, i).name; i++)
                if (!strchr(option_choice(option, i).name, ';'))
                    check_build(phrase("%s=%s", base.text, option_choice(option, i).name).text);
        }
    }
    check_build("games=3; moves=5; colour=age");
    check_build("follow=1,1; rule=dual; moves=3");
    check_build("view=depths; cards=200; samples=3; depth-facts=no");
    check_build("view=cycles; cards=200");
    check_build("view=dice; compare=d4; players=2; trials=100");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_build_reads_an_option_that_only_redraws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
