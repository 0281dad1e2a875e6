/* What every view owes, checked over the registries of views, rules and layouts. */
#include <stdio.h>

#include "render/views/options.h"
#include "sim/base/random.h"
#include "tests/support/check.h"
#include "tests/support/render_layout.h"
#include "tests/support/render_stage.h"

static uint64_t stir(uint64_t hash, double value) {
    uint64_t bits;
    assert_true(isfinite(value));
    memcpy(&bits, &value, sizeof bits);
    return (hash ^ bits) * 0x100000001b3 + (hash >> 31);
}

static uint64_t stir_point(uint64_t hash, Point point) {
    return stir(stir(hash, point.x), point.y);
}

static uint64_t fingerprint(const DrawList *list) {
    uint64_t hash = list->count;
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        Colour c = item->colour;
        hash = stir(hash, ((c.red * 256.0 + c.green) * 256 + c.blue) * 256 + c.alpha);
        if (item->kind == ITEM_TILE)
            hash =
                stir(stir(stir_point(hash, item->tile.centre), item->tile.angle), item->tile.width);
        if (item->kind == ITEM_DISC)
            hash = stir(stir_point(hash, item->disc.centre), item->disc.radius);
        if (item->kind == ITEM_LINE)
            hash = stir_point(stir_point(hash, item->line.from), item->line.to);
        if (item->kind == ITEM_TEXT)
            hash = stir(stir_point(hash, item->text.origin), item->text.width);
    }
    for (size_t i = 0; i < list->step_count; i++)
        hash = stir_point(hash, list->steps[i].to);
    return hash;
}

static void assert_pure(const char *settings) {
    enum { FRAMES = 24 };
    uint64_t prints[FRAMES];
    size_t order[FRAMES];
    Rig rig;
    rig_open(&rig, settings);
    double stride = 1.3 * fmax(1, rig.frame.timeline.length) / FRAMES;
    Random random = random_start(7, 0);
    for (size_t i = 0; i < FRAMES; i++) {
        rig_draw(&rig, (double)i * stride);
        prints[i] = fingerprint(&rig.list);
        size_t other = (size_t)random_below(&random, i + 1);
        order[i] = other == i ? i : order[other];
        order[other] = i;
    }
    if (rig.frame.timeline.length > 0)
        assert_int_not_equal(prints[0], prints[FRAMES / 2]);
    rig_close(&rig);
    rig_open(&rig, settings);
    for (size_t i = 0; i < FRAMES; i++) {
        rig_draw(&rig, (double)order[i] * stride);
        if (fingerprint(&rig.list) != prints[order[i]])
            fail_msg("%s: time %g depends on what was drawn before", settings, rig.time);
    }
    rig_close(&rig);
}

TEST(frames_in_any_order_equal_frames_in_order) {
    for (size_t i = 0; view_at(i); i++)
        assert_pure(phrase("view=%s; start=7,7,3,1", view_at(i)->name).text);
    for (size_t i = 0; rule_at(i); i++)
        if (rule_at(i)->kind != RULE_CHOICE)
            assert_pure(phrase("rule=%s; colour=pile", rule_at(i)->name).text);
    assert_pure("start=7,7,3,1; layout=table; colour=age");
    assert_pure("cards=20000; layout=cradle");
}

static void find_faults(const char *settings, Text *faults) {
    Rig rig;
    rig_open(&rig, settings);
    for (int half = 0; half <= 2; half++)
        layout_find_faults(rig.kit, &rig.built, floor(rig.frame.timeline.length * half / 2),
                           settings, faults);
    rig_close(&rig);
}

static void assert_no_faults(Text *faults) {
    fputs(text_string(faults), stderr);
    assert_int_equal(faults->length, 0);
    text_clear(faults);
}

TEST(text_is_large_whole_and_apart_on_every_shape_of_stage) {
    static const char *const scenes[] = {
        "cards=3",
        "cards=18",
        "start=15,15,15; theme=light",
        ("cards=10; title=A title that is too long for one line of a narrow stage;"
         "caption=A caption, as a lecturer would write it. It says what to look for."),
    };
    Text faults = {0};
    for (size_t view = 0; view_at(view); view++)
        for (size_t i = 0; i < COUNT_OF(scenes); i++)
            if (view_at(view)->draw)
                find_faults(phrase("view=%s; %s", view_at(view)->name, scenes[i]).text, &faults);
    assert_no_faults(&faults);
}

TEST(every_rule_draws_well_in_each_view_and_layout_that_suits_its_kind) {
    enum {
        FIXED = 1 << RULE_DETERMINISTIC,
        RANDOM = 1 << RULE_RANDOM,
        ANY = FIXED | RANDOM | 1 << RULE_CHOICE,
    };
    static const struct {
        const char *settings;
        int kinds;
    } pairings[] = {
        {"layout=table", ANY},
        {"layout=french", ANY},
        {"layout=english", ANY},
        {"layout=cradle", ANY},
        {"view=cycles; cards=7", FIXED},
        {"view=graph; cards=6", FIXED},
        {"view=graph; cards=6; graph-layout=radial", FIXED},
        {"view=depths; cards=7", FIXED | RANDOM},
    };
    Text faults = {0};
    for (size_t rule = 0; rule_at(rule); rule++) {
        for (size_t i = 0; i < COUNT_OF(pairings); i++) {
            Phrase settings = phrase("rule=%s; %s", rule_at(rule)->name, pairings[i].settings);
            if (pairings[i].kinds & 1 << rule_at(rule)->kind)
                find_faults(settings.text, &faults);
            else
                assert_contains(refusal_of(settings.text).message, rule_at(rule)->label);
        }
    }
    assert_no_faults(&faults);
}

static void assert_spoils(Rig *rig, const char *fault) {
    Text faults = {0};
    layout_inspect(&rig->frame, &rig->list, "spoilt", &faults);
    assert_contains(text_string(&faults), fault);
    text_clear(&faults);
    rig_draw(rig, 0);
}

TEST(the_layout_check_finds_each_kind_of_fault) {
    Rig rig;
    rig_open(&rig, "start=3; bare=yes");
    DrawList *list = &rig.list;
    const Theme *theme = rig.frame.theme;
    TextStyle style = {30, theme->ink};
    Point at = {100, 100};
    draw_text(list, at, (TextStyle){10, theme->ink}, "Words");
    assert_spoils(&rig, "is too small");
    draw_text(list, at, style, "Words");
    draw_text(list, (Point){130, 105}, style, "Words");
    assert_spoils(&rig, "overlaps other text");
    draw_text(list, at, style, "Words");
    draw_line(list, (Point){120, 50}, (Point){140, 150}, (Pen){theme->blue, 2});
    assert_spoils(&rig, "crosses the edge of a shape");
    draw_box(list, (Box){20, 20, 400, 300}, 0, theme->blue);
    draw_text(list, at, style, "Words");
    assert_spoils(&rig, "does not label");
    draw_box(list, (Box){20, 20, 400, 300}, 0, theme->ink);
    draw_text(list, at, style, "Words");
    assert_spoils(&rig, "is lost against a shape");
    draw_disc(list, (Point){1915, 500}, 10, theme->blue);
    assert_spoils(&rig, "a shape leaves the stage");
    rig_close(&rig);
}

TEST(every_option_is_one_row_with_a_valid_default) {
    OptionGroup group;
    for (size_t i = 0; (group = scene_option_group(i)).title; i++) {
        const Option *option;
        for (size_t row = 0; (option = option_group_row(group, row).option); row++) {
            Value value;
            Error error;
            if (scene_find_option(option->name) != option)
                fail_msg("two options are named %s", option->name);
            if (option->fallback && !option_read(option, option->fallback, &value, &error))
                fail_msg("%s: %s", option->name, error.message);
            assert_non_null(option->help);
            assert_true(option->label || option->widget == WIDGET_NONE);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_in_any_order_equal_frames_in_order),
        cmocka_unit_test(text_is_large_whole_and_apart_on_every_shape_of_stage),
        cmocka_unit_test(every_rule_draws_well_in_each_view_and_layout_that_suits_its_kind),
        cmocka_unit_test(the_layout_check_finds_each_kind_of_fault),
        cmocka_unit_test(every_option_is_one_row_with_a_valid_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
