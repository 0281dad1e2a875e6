/* The layout check, over every guarded scene. The argument is the top folder of the sources. */
#include <stdio.h>

#include "tests/pictures/guarded.h"
#include "tests/support/check.h"
#include "tests/support/render_layout.h"

static const char *root;

TEST(every_guarded_scene_is_built_and_laid_out_without_a_fault) {
    GuardedScenes guarded;
    Error error = {0};
    if (!guarded_scenes_read(&guarded, root, &error))
        fail_msg("%s", error.message);
    DrawKit *kit = draw_kit_new();
    BuiltScene built = {0};
    Text faults = {0};
    for (size_t i = 0; i < guarded.scenes.count; i++) {
        const char *name = guarded.names[i].text;
        if (!built_scene_build(&built, &(Build){.scene = &guarded.scenes.scenes[i]}, &error))
            fail_msg("%s is refused: %s", name, error.message);
        for (Instant instant = 0; instant < INSTANT_COUNT; instant++)
            layout_find_faults(kit, &built, instant_time(instant, &built), name, &faults);
    }
    fputs(text_string(&faults), stderr);
    assert_int_equal(faults.length, 0);
    built_scene_clear(&built);
    draw_kit_free(kit);
    guarded_scenes_clear(&guarded);
}

int main(int count, char **words) {
    root = count > 1 ? words[1] : ".";
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_guarded_scene_is_built_and_laid_out_without_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
