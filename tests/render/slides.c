/* The lecturer's words round the picture, and the change from one step to the next. */
#include "render/draw/outline.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/transition.h"
#include "tests/support/check.h"
#include "tests/support/render_layout.h"
#include "tests/support/render_stage.h"

static const Item *text_item(const DrawList *list, const char *part) {
    for (const Item *item = list->items; item < list->items + list->count; item++)
        if (item->kind == ITEM_TEXT && strstr(draw_item_text(list, item), part))
            return item;
    return NULL;
}

static int opacity_of(const DrawList *list, const char *part) {
    const Item *item = text_item(list, part);
    return item ? item->colour.alpha : 0;
}

static void open_step(Rig *rig, const char *settings, const char *full_text) {
    rig_open(rig, settings);
    settings_put(&rig->built.scene, &STEP_CONTINUES, "yes");
    settings_put(&rig->built.scene, &STEP_FULL_TEXT, "%s", full_text);
    rig_draw(rig, 0);
}

/* Into the second one's list. */
static void draw_between(const Rig *before, Rig *after, double amount) {
    Frame leaving = stage_frame(after->kit, &before->built, before->time, 1920, 1080);
    draw_list_reset(&after->list);
    transition_draw(&leaving, &after->frame, amount, &after->list);
}

TEST(text_stands_beside_or_above_every_view) {
    Text faults = {0};
    for (size_t i = 0; view_at(i); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=%s; title=A title; caption=A caption; text=Some words\n\n- and "
                              "$x^2$\n- b\n- c\n- d\n- e",
                              view_at(i)->name)
                           .text);
        layout_find_faults(rig.kit, &rig.built, 0, view_at(i)->name, &faults);
        Frame tall = stage_frame(rig.kit, &rig.built, 0, 1080, 1920);
        assert_true(list_says(&rig.list, "Some words"));
        if (view_at(i)->draw) {
            assert_true(box_right(rig.frame.areas.text) < rig.frame.content.x);
            assert_true(box_bottom(tall.areas.text) < tall.content.y);
        }
        rig_close(&rig);
    }
    assert_string_equal(text_string(&faults), "");
}

TEST(a_title_takes_markup_only_when_asked) {
    Rig rig;
    rig_open(&rig, "start=5,3; title=$5 or *6* {move}");
    assert_true(list_says(&rig.list, "$5 or *6* {move}"));
    rig_close(&rig);
    rig_open(&rig, "start=5,3; markup=yes; title=Move {move}; subtitle={cards} карти");
    rig_draw(&rig, 2);
    assert_true(list_says(&rig.list, "Move 2") && list_says(&rig.list, "8 карти"));
    assert_false(list_says(&rig.list, "  ·  "));
    rig_close(&rig);
}

TEST(long_text_shrinks_and_then_overflows) {
    Rig rig;
    rig_open(&rig, "view=text");
    Text text = {0};
    double size = INFINITY;
    for (int lines = 0; !stage_text_overflows(&rig.frame); lines++) {
        require(lines < 40);
        text_append(&text, "- A line\n");
        settings_put(&rig.built.scene, &OPTION_TEXT, "%s", text.bytes);
        rig_draw(&rig, 0);
        const Item *line = text_item(&rig.list, "A line");
        require(line && line->text.size <= size);
        size = line->text.size;
    }
    assert_near(size, rig.frame.type.body, 1e-9);
    text_clear(&text);
    rig_close(&rig);
}

TEST(a_reveal_moves_nothing_and_fades_in) {
    Rig before, after;
    open_step(&before, "view=text; text=# Heading", "# Heading\n\nLater");
    open_step(&after, "view=text; text=# Heading\n\nLater", "");
    Point place = text_item(&before.list, "Heading")->text.origin;
    assert_int_equal(opacity_of(&before.list, "Later"), 0);
    for (int tenth = 1, opacity = 0; tenth < 10; tenth++) {
        draw_between(&before, &after, tenth / 10.0);
        assert_int_equal(opacity_of(&after.list, "Heading"), 255);
        assert_near(point_distance(text_item(&after.list, "Heading")->text.origin, place), 0, 0);
        assert_between(opacity_of(&after.list, "Later"), opacity + 1, 254);
        opacity = opacity_of(&after.list, "Later");
    }
    rig_close(&before);
    rig_close(&after);
}

static Box cards_bounds(const DrawList *list, size_t *count) {
    Box bounds = {0};
    *count = 0;
    for (const Item *item = list->items; item < list->items + list->count; item++)
        if (item->key && item->kind == ITEM_TILE && item->colour.alpha == 255)
            bounds =
                (*count)++ ? box_union(bounds, item_bounds(list, item)) : item_bounds(list, item);
    return bounds;
}

TEST(two_scenes_of_one_position_morph_and_others_fade) {
    Rig before, after, other;
    rig_open(&before, "start=12,3; title=Same; caption=Old");
    rig_draw(&before, 1);
    rig_open(&after, "start=11,2,2; title=Same; caption=New; text=Words");
    rig_open(&other, "start=9,6; title=Same");
    size_t cards, whole;
    Box from = cards_bounds(&before.list, &whole), to = cards_bounds(&after.list, &cards);
    assert_true(whole >= 15 && to.x > from.x + 100);
    double left = from.x;
    for (int i = 1; i < 20; i++) {
        draw_between(&before, &after, i / 20.0);
        Box now = cards_bounds(&after.list, &cards);
        assert_int_equal(cards, whole);
        assert_between(now.x, left, left + (to.x - from.x) / 8);
        left = now.x;
        assert_true(opacity_of(&after.list, "Old") < 25 || opacity_of(&after.list, "New") < 25);
    }
    draw_between(&before, &other, 0.5);
    const Item *veil = &other.list.items[other.list.count - 1];
    assert_true(veil->colour.alpha == 255 &&
                box_encloses(item_bounds(&other.list, veil), other.frame.stage));
    rig_close(&before);
    rig_close(&after);
    rig_close(&other);
}

TEST(a_step_that_only_plays_on_begins_at_once) {
    Rig before, after;
    open_step(&before, "start=5,3; notes=a", "");
    open_step(&after, "start=5,3; to=2", "");
    assert_near(transition_seconds(&before.frame, &after.frame), 0, 0);
    settings_put(&after.built.scene, &OPTION_CAMERA, "0.5, 0.5, 2");
    rig_draw(&after, 0);
    assert_near(transition_seconds(&before.frame, &after.frame), 0.8, 0);
    rig_close(&before);
    rig_close(&after);
}

TEST(short_text_leaves_the_picture_the_whole_width) {
    for (size_t i = 0; view_at(i); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=%s; text=One line of $x^2$.", view_at(i)->name).text);
        assert_true(rig.frame.content.width > 0.9 * rig.frame.stage.width);
        assert_true(!view_at(i)->draw || box_bottom(rig.frame.areas.text) < rig.frame.content.y);
        rig_close(&rig);
    }
    Rig rig;
    open_step(&rig, "view=dice; text=a", "a\n\nb\n\nc\n\nd\n\ne\n\nf");
    assert_between(rig.frame.content.width / rig.frame.stage.width, 0.5, 0.6);
    rig_close(&rig);
}

TEST(a_tall_stage_keeps_the_mean_under_a_title) {
    Rig rig;
    rig_open(&rig, "view=dice; title=Dice; text=Words");
    rig.width = 1080;
    rig.height = 1920;
    rig_draw(&rig, 0);
    assert_true(list_says(&rig.list, "Mean 2.42849"));
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stands_beside_or_above_every_view),
        cmocka_unit_test(a_title_takes_markup_only_when_asked),
        cmocka_unit_test(long_text_shrinks_and_then_overflows),
        cmocka_unit_test(a_reveal_moves_nothing_and_fades_in),
        cmocka_unit_test(two_scenes_of_one_position_morph_and_others_fade),
        cmocka_unit_test(a_step_that_only_plays_on_begins_at_once),
        cmocka_unit_test(short_text_leaves_the_picture_the_whole_width),
        cmocka_unit_test(a_tall_stage_keeps_the_mean_under_a_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
