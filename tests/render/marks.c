/* Marks: where they are drawn, and how they follow what they name. */
#include "render/backends/dump.h"
#include "render/backends/painter.h"
#include "render/draw/outline.h"
#include "render/marks/convex.h"
#include "render/marks/room.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/mark_layout.h"
#include "render/views/stage_marks.h"
#include "render/views/transition.h"
#include "sim/base/memory.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

/* Leaves only the marks in the rig's list. */
static void draw_marks(Rig *rig, const Scene *other, double progress, bool only_changed) {
    LiveValues live = stage_live_values(&rig->frame);
    draw_list_reset(&rig->list);
    stage_marks_draw(&rig->frame, &rig->list, other, progress, only_changed, &live);
}

static Box marks_bounds(Rig *rig, double time) {
    rig_draw(rig, time);
    draw_marks(rig, NULL, 1, false);
    return draw_bounds(&rig->list, rig->frame.stage);
}

static Box words_bounds(const DrawList *list, const char *words) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].kind == ITEM_TEXT &&
            !strcmp(draw_item_text(list, &list->items[i]), words))
            return item_bounds(list, &list->items[i]);
    fail_msg("nothing says %s", words);
    return (Box){0};
}

static Box label_at(Rig *rig, double time, const char *words) {
    marks_bounds(rig, time);
    return words_bounds(&rig->list, words);
}

static Box card_box(const Rig *rig, int pile, int level, double since) {
    SceneMark mark = {.referent = {REFERENT_CARD, {pile, level}, 2, .since = since}};
    TargetShape shape = frame_mark_shape(&rig->frame, &mark);
    require(target_shape_shows(&shape));
    Box box = box_of_points(shape.hull.points, shape.hull.count);
    target_shape_clear(&shape);
    return box;
}

static void assert_same_place(Point a, Point b, double tolerance) {
    assert_near(point_distance(a, b), 0, tolerance);
}

TEST(a_ring_follows_its_card_through_moves) {
    Rig rig;
    rig_open(&rig, "start=6,4,3,1,1; mark=ring card 2,3");
    for (int i = 0; i <= 20; i++) {
        Point ring = box_centre(marks_bounds(&rig, i / 10.0));
        assert_same_place(ring, box_centre(card_box(&rig, 2, 3, 0)), 1);
    }
    /* It is one lower and one further along after each move. */
    Box ring = marks_bounds(&rig, 2);
    assert_true(box_encloses(ring, card_box(&rig, 4, 1, 2)));
    assert_true(ring.width < 1.3 * card_box(&rig, 4, 1, 2).width);
    rig_close(&rig);
}

TEST(a_label_travels_with_its_card_and_an_arrows_stays) {
    Rig rig;
    rig_open(&rig, "start=6,4,3,1,1; to=2; mark=label card 1,6: top\narrow card 3,3: this");
    Point offset = box_centre(label_at(&rig, 0, "top")),
          still = box_centre(label_at(&rig, 0, "this"));
    offset = point_subtract(offset, box_centre(card_box(&rig, 1, 6, 0)));
    for (int i = 0; i <= 20; i++) {
        Point label = box_centre(label_at(&rig, i / 10.0, "top"));
        assert_same_place(point_subtract(label, box_centre(card_box(&rig, 1, 6, 0))), offset, 12);
        assert_same_place(box_centre(words_bounds(&rig.list, "this")), still, 0);
        Box near = box_inset(card_box(&rig, 3, 3, 0), -20, -20);
        bool reaches = false;
        for (size_t step = 0; step < rig.list.step_count; step++)
            reaches |= box_contains(near, rig.list.steps[step].to);
        assert_true(reaches);
    }
    rig_close(&rig);
}

static void assert_clear_of_picture(Rig *rig, Box label) {
    assert_true(box_encloses(rig->frame.stage, label));
    draw_list_reset(&rig->list);
    stage_draw_unmarked(&rig->frame, &rig->list);
    for (const Item *item = rig->list.items; item < rig->list.items + rig->list.count; item++)
        if (item->kind == ITEM_TEXT || (item->kind == ITEM_TILE && item->colour.alpha == 255))
            if (box_overlaps(item_bounds(&rig->list, item), label))
                fail_msg("%s is in the way of %s", item->kind == ITEM_TEXT ? "text" : "a shape",
                         settings_text(&rig->built.scene, &OPTION_MARK));
}

TEST(labels_keep_off_the_picture_and_each_other) {
    static const Point sizes[] = {{1920, 1080}, {640, 360}, {1080, 1920}, {1024, 768}};
    static const char *const words[] = {"one", "two", "three", "four", "five"};
    Rig rig;
    rig_open(&rig,
             "start=6,4,3,1,1; to=2; hide=plots; mark=arrow card 2,2: one\n"
             "label card 2,3: two\nring pile 3: three\nbrace pile 1: four\nink card 3,2: five");
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        rig.width = sizes[size].x;
        rig.height = sizes[size].y;
        for (int move = 0; move <= 2; move++) {
            Box labels[COUNT_OF(words)];
            for (size_t i = 0; i < COUNT_OF(words); i++) {
                labels[i] = label_at(&rig, move, words[i]);
                assert_clear_of_picture(&rig, labels[i]);
                for (size_t other = 0; other < i; other++)
                    assert_false(box_overlaps(labels[i], labels[other]));
            }
        }
    }
    rig_close(&rig);
}

TEST(a_later_mark_does_not_move_an_earlier_label) {
    Rig rig;
    rig_open(&rig, "start=6,4,3,1,1; to=3; mark=arrow card 3,3: first");
    Point alone = box_centre(label_at(&rig, 1, "first"));
    assert_true(settings_add(&rig.built.scene, &OPTION_MARK, "arrow card 3,3: next", &(Error){0}));
    assert_same_place(box_centre(label_at(&rig, 1, "first")), alone, 0);
    assert_false(box_overlaps(words_bounds(&rig.list, "first"), words_bounds(&rig.list, "next")));
    rig_close(&rig);
}

TEST(a_label_glides_when_the_layout_changes) {
    Rig rig;
    rig_open(&rig, "start=6,4,3,1,1; to=0; mark=arrow card 3,3: here");
    Scene before = {0};
    settings_copy(&before, &rig.built.scene);
    Point first = box_centre(label_at(&rig, 0, "here")), at = first;
    settings_put(&rig.built.scene, &OPTION_TEXT, "Words beside the picture");
    Point last = box_centre(label_at(&rig, 0, "here"));
    assert_true(point_distance(first, last) > 100);
    rig.frame.earlier = &before;
    for (int i = 0; i <= 40; i++) {
        rig.frame.blend = i / 40.0;
        draw_marks(&rig, &before, rig.frame.blend, false);
        Point next = box_centre(words_bounds(&rig.list, "here"));
        assert_same_place(next, at, point_distance(first, last) / 20);
        at = next;
    }
    assert_same_place(at, last, 0);
    settings_clear(&before);
    rig_close(&rig);
}

static double stroked_length(const DrawList *list) {
    double length = 0;
    for (size_t i = 1; i < list->step_count; i++)
        if (list->steps[i].verb == PATH_LINE)
            length += point_distance(list->steps[i - 1].to, list->steps[i].to);
    return length;
}

TEST(marks_draw_themselves_unless_the_other_scene_has_them) {
    static const char *const marks[] = {"arrow card 3,3", "ring pile 2", "brace pile 1",
                                        "ink card 1,1", "ink 0.1,0.5 0.3,0.6 0.5,0.5"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        Rig rig;
        rig_open(&rig, phrase("start=6,4,3,1,1; mark=%s", marks[i]).text);
        draw_marks(&rig, NULL, 0, false);
        assert_int_equal(rig.list.count, 0);
        double length = 0;
        for (int part = 1; part <= 4; part++) {
            draw_marks(&rig, NULL, part / 4.0, false);
            assert_true(stroked_length(&rig.list) > length + 10);
            length = stroked_length(&rig.list);
        }
        Scene other = scene_of(phrase("mark=%s: with a label", marks[i]).text);
        draw_marks(&rig, &other, 0, false);
        assert_near(stroked_length(&rig.list), length, 0);
        draw_marks(&rig, &other, 0.5, true);
        assert_int_equal(rig.list.count, 0);
        settings_clear(&other);
        rig_close(&rig);
    }
}

static uint32_t pixel_at(const Rig *rig, Point point) {
    enum { WIDTH = 1920, HEIGHT = 1080 };
    Canvas canvas = {memory_new((size_t)WIDTH * HEIGHT, sizeof(uint32_t)), WIDTH, HEIGHT, WIDTH};
    Painter *painter = painter_new();
    painter_repaint_part(painter, &rig->list, canvas, rig->frame.theme->stage,
                         box_around(point, 8, 8));
    uint32_t pixel = canvas_row(canvas, (int)point.y)[(int)point.x];
    painter_free(painter);
    free(canvas.pixels);
    return pixel;
}

TEST(spotlights_add_up_and_dim_the_rest) {
    for (int transparent = 0; transparent < 2; transparent++) {
        Rig plain, lit;
        rig_open(&plain, "start=4,3,2,1");
        rig_open(&lit,
                 "start=4,3,2,1; mark=spotlight pile 2\nspotlight layer 2\nspotlight card 2,2");
        settings_put(&lit.built.scene, &OPTION_TRANSPARENT, transparent ? "yes" : "no");
        rig_draw(&lit, 0);
        for (int pile = 1; pile <= 3; pile++) {
            for (int level = 1; level <= 2; level++) {
                Point at = box_centre(card_box(&lit, pile, level, 0));
                assert_int_equal(pixel_at(&lit, at) == pixel_at(&plain, at),
                                 pile == 2 || level == 2);
            }
        }
        rig_close(&plain);
        rig_close(&lit);
    }
}

static Polyline rounded_box(Box box) {
    Point corners[] = {{box.x, box.y},
                       {box_right(box), box.y},
                       {box_right(box), box_bottom(box)},
                       {box.x, box_bottom(box)}};
    return convex_inflated(&(Polyline){corners, 4, 4}, 10);
}

TEST(a_light_that_touches_another_is_not_cut_into_slivers) {
    for (int side = -1; side <= 1; side += 2) {
        Polyline lit = rounded_box((Box){0, 0, 100, 200});
        Polyline next = rounded_box((Box){side * 116, 0, 100, 200});
        ConvexList pieces = {0};
        convex_list_take(&pieces, &next);
        convex_list_subtract(&pieces, &lit);
        assert_true(convex_contains(&pieces.items[0], (Point){side * 116 + 5, 195}));
        assert_true(convex_contains(&pieces.items[0], (Point){side * 116 + 95, 5}));
        convex_list_clear(&pieces);
        polyline_clear(&lit);
    }
}

TEST(pools_of_light_may_overlap) {
    Rig rig;
    rig_open(&rig, "view=text; mark=spotlight point 0.5,0.5\nspotlight point 0.54,0.5\nspotlight "
                   "point 0.52,0.56\nspotlight point 0.52,0.45");
    uint32_t lit = pixel_at(&rig, (Point){850, 540});
    assert_int_not_equal(lit, pixel_at(&rig, (Point){300, 540}));
    assert_int_equal(lit, pixel_at(&rig, (Point){1000, 545}));
    assert_int_equal(pixel_at(&rig, (Point){300, 540}), pixel_at(&rig, (Point){10, 540}));
    rig_close(&rig);
}

TEST(a_label_with_no_free_place_gets_a_plate) {
    static const char *const cameras[] = {"0.5,0.5,1", "0.4,0.7,12"};
    for (size_t crowded = 0; crowded < COUNT_OF(cameras); crowded++) {
        Rig rig;
        rig_open(&rig, phrase("start=staircase; cards=5050; bare=yes; to=0; camera=%s; mark=arrow "
                              "point 0.5,0.5: crowded",
                              cameras[crowded])
                           .text);
        Box words = label_at(&rig, 0, "crowded");
        bool outlined = false;
        for (const Item *item = rig.list.items; item < rig.list.items + rig.list.count; item++)
            outlined |=
                item->kind == ITEM_STROKE && box_encloses(item_bounds(&rig.list, item), words);
        assert_int_equal(outlined, crowded);
        rig_close(&rig);
    }
}

TEST(a_brace_on_a_layer_asks_for_room) {
    Rig rig;
    rig_open(&rig, "start=3,2; mark=brace card 1,1: no\nring layer 1");
    Box area = rig.frame.content;
    assert_near(braces_remaining_area(&rig.frame, area, false).height, area.height, 0);
    settings_put(&rig.built.scene, &OPTION_MARK, "Brace layer 1: two");
    assert_between(area.height - braces_remaining_area(&rig.frame, area, false).height, 80, 120);
    assert_true(braces_remaining_area(&rig.frame, area, true).x > area.x + 80);
    rig_close(&rig);
}

TEST(a_bad_line_leaves_the_others) {
    Rig rig;
    rig_open(&rig,
             "start=3,2; to=0; mark=label pile 1: good\nlabl pile 1: bad\nlabel pile 9: gone");
    assert_true(list_says(&rig.list, "good"));
    assert_false(list_says(&rig.list, "bad") || list_says(&rig.list, "gone"));
    Error error;
    assert_false(stage_marks_check(&rig.frame, &error));
    assert_contains(error.message, "pile 9");
    assert_blames(error, "mark");
    assert_int_equal(error.offset, strlen("label pile 1: good\nlabl pile 1: bad\n"));
    rig_close(&rig);
}

TEST(a_target_need_only_be_there_at_some_moment) {
    Rig rig;
    Error error;
    rig_open(&rig, "start=6; to=1; mark=ring pile 3");
    assert_false(stage_marks_check(&rig.frame, &error));
    settings_put(&rig.built.scene, &OPTION_TO, "end");
    assert_true(stage_marks_check(&rig.frame, &error));
    rig_close(&rig);
}

TEST(a_point_can_be_marked_in_every_view_and_on_any_stage) {
    for (size_t i = 0; view_at(i); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=%s; mark=ring point 0.25,0.5", view_at(i)->name).text);
        assert_true(stage_marks_check(&rig.frame, &(Error){0}));
        assert_same_place(box_centre(marks_bounds(&rig, 0)), (Point){480, 540}, 0.5);
        for (int kind = 0; kind < MARK_KIND_COUNT; kind++) {
            settings_put(&rig.built.scene, &OPTION_MARK, "%s point 1,0: corner",
                         mark_kind_name((MarkKind)kind));
            rig.width = 1920;
            assert_true(box_encloses((Box){0, 0, 1920, 1080}, label_at(&rig, 0, "corner")));
            rig.width = 1;
            rig_draw(&rig, 0);
        }
        rig_close(&rig);
    }
}

TEST(a_thing_out_of_sight_takes_its_mark) {
    Rig rig;
    rig_open(&rig, "start=6,4,3,1,1; camera=0.2,0.1,8; mark=arrow card 5,1: far");
    assert_false(list_says(&rig.list, "far"));
    assert_true(stage_marks_check(&rig.frame, &(Error){0}));
    rig_close(&rig);
}

TEST(labels_show_live_values_and_can_be_clicked) {
    Rig rig;
    rig_open(&rig, "start=6,4,3,1,1; mark=nonsense\narrow pile 1: {move}\nring card 2,1");
    Box words = label_at(&rig, 3, "3"), label;
    LiveValues live = stage_live_values(&rig.frame);
    assert_int_equal(stage_mark_at(&rig.frame, box_centre(words), &live, &label), 1);
    assert_true(box_encloses(label, words));
    Box card = card_box(&rig, 2, 1, 0);
    Point edge = {box_centre(card).x, box_bottom(card) + 6};
    assert_int_equal(stage_mark_at(&rig.frame, edge, &live, &label), 2);
    assert_int_equal(stage_mark_at(&rig.frame, (Point){2, 2}, &live, &label), -1);
    rig_close(&rig);
}

TEST(the_cache_never_changes_the_picture) {
    static const char *const edits[][2] = {
        {"mark", "arrow card 3,3: a longer label"},
        {"layout", "table"},
        {"to", "3"},
        {"caption", "Words"},
        {"camera", "0.4,0.6,1.5"},
        {"hide", "plots"},
        {"mark", "brace layer 1: five\nlabel point 0.1,0.2: by the words\nring pile 2: two"},
        {"text", "One line"},
        {"text", "A line that is long enough to reach the point\n\nand more"},
        {"mark", "brace layer 1\nlabel point 0.1,0.2: by the words\nring pile 2: {position}"},
        {"layout", "french"}};
    Rig used, fresh;
    Text settings = {0}, expected = {0}, found = {0};
    text_set(&settings, "start=6,4,3,1,1; mark=arrow card 3,3: a");
    rig_open(&used, settings.bytes);
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        text_printf(&settings, "; %s=%s", edits[i][0], edits[i][1]);
        rig_open(&fresh, settings.bytes);
        settings_copy(&used.built.scene, &fresh.built.scene);
        rig_draw(&used, 2.5);
        rig_draw(&used, 0);
        text_set(&expected, "");
        text_set(&found, "");
        dump_write(&fresh.list, &expected);
        dump_write(&used.list, &found);
        assert_string_equal(found.bytes, expected.bytes);
        rig_close(&fresh);
    }
    rig_close(&used);
    text_clear(&settings);
    text_clear(&expected);
    text_clear(&found);
}

static Box shape_box(const Rig *rig, size_t index) {
    MarkList marks = {0};
    frame_read_marks(&rig->frame, &marks);
    TargetShape shape = frame_mark_shape(&rig->frame, &marks.items[index]);
    require(target_shape_shows(&shape));
    Box box = box_of_points(shape.hull.points, shape.hull.count);
    target_shape_clear(&shape);
    mark_list_clear(&marks);
    return box;
}

TEST(an_outline_does_not_stretch_after_cards_that_are_carried_off) {
    static const char *const scenes[] = {
        "layout=table; mark=ring pile 1", "layout=table; mark=highlight pile 3",
        "layout=french; mark=ring pile 2", "layout=table; mark=brace layer 1",
        "layout=table; rule=dual; mark=ring pile 1"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Rig rig;
        rig_open(&rig, phrase("start=6,4,3,1,1; to=1; %s", scenes[i]).text);
        Box resting = shape_box(&rig, 0), before = resting;
        double card = card_box(&rig, 1, 1, 0).width;
        for (int step = 1; step <= 160; step++) {
            rig_draw(&rig, step / 200.0);
            Box now = shape_box(&rig, 0);
            assert_true(now.width < resting.width + 1.3 * card);
            assert_true(fabs(now.width - before.width) < card / 2);
            before = now;
        }
        rig_close(&rig);
    }
}

/* Of the halves of the last brace in the list. */
static const Item *brace_of(const DrawList *list) {
    const Item *brace = NULL;
    for (const Item *item = list->items; item < list->items + list->count; item++)
        brace = item->kind == ITEM_FILL ? item : brace;
    require(brace);
    return brace;
}

TEST(a_brace_lies_on_no_card_bar_or_number) {
    static const char *const scenes[] = {"start=6,4,3,1,1; layout=table; mark=brace layer 1",
                                         "start=6,4,3,1,1; diagonals=yes; mark=brace layer 1",
                                         "start=6,4,3,1,1; layout=cradle; mark=brace diagonal 4",
                                         "start=6,4,3,1,1; mark=brace pile 2",
                                         "start=6,4,3,1,1; mark=brace layer 2",
                                         "view=dice; mark=brace bar 1",
                                         "view=depths; cards=21; mark=brace bar 10"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Rig rig;
        rig_open(&rig, phrase("to=0; %s: words", scenes[i]).text);
        Box label = label_at(&rig, 0, "words");
        Box brace = box_inset(item_bounds(&rig.list, brace_of(&rig.list)), 2, 2);
        assert_false(box_overlaps(label, brace));
        assert_clear_of_picture(&rig, brace);
        rig_close(&rig);
    }
}

TEST(a_brace_stays_close_though_cards_pass_it) {
    Rig rig;
    rig_open(&rig, "start=3; mark=brace pile 1");
    Box brace = marks_bounds(&rig, 0), pile = shape_box(&rig, 0);
    assert_between(pile.x - box_right(brace), 0, 20);
    rig_close(&rig);
}

TEST(an_earlier_label_leaves_a_brace_its_room) {
    Rig rig;
    rig_open(&rig, "cards=5050; start=random; to=5; text=Words; mark=arrow card 10,10: one card\n"
                   "brace layer 1: piles");
    marks_bounds(&rig, 5);
    assert_true(item_bounds(&rig.list, brace_of(&rig.list)).y > box_bottom(shape_box(&rig, 1)));
    rig_close(&rig);
}

TEST(a_labels_backing_changes_theme_with_the_stage) {
    Rig dark, light;
    rig_open(&dark, "start=5,3; to=0; theme=dark; mark=arrow card 1,1: words");
    rig_open(&light, "start=5,3; to=0; theme=light; mark=arrow card 1,1: words");
    settings_put(&light.built.scene, &STEP_CONTINUES, "yes");
    Box words = label_at(&light, 0, "words");
    draw_list_reset(&light.list);
    Colour stage = transition_draw(&dark.frame, &light.frame, 0.3, &light.list);
    size_t backings = 0;
    for (const Item *item = light.list.items; item < light.list.items + light.list.count; item++) {
        if (item->kind != ITEM_TILE || !box_encloses(item_bounds(&light.list, item), words))
            continue;
        assert_near(item->colour.green, stage.green, 1);
        backings++;
    }
    assert_int_equal(backings, 1);
    rig_close(&dark);
    rig_close(&light);
}

TEST(a_target_in_a_plot_that_is_not_shown_comes_with_its_cure) {
    static const char *const cases[][2] = {
        {"view=depths; cards=21; text=Hi; mark=ring total 15", "add `depth-facts = yes`"},
        {"view=depths; cards=21; hide=plots; mark=ring total 15", "take plots out of `hide`"},
        {"view=cycles; start=4,2,2; text=Hi; mark=ring cycle 1", "add `gallery = yes`"},
        {"start=5,3; text=Hi; mark=ring bar 1", "add `energy = yes`"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig;
        Error error;
        rig_open(&rig, cases[i][0]);
        assert_false(stage_marks_check(&rig.frame, &error));
        assert_contains(error.message, cases[i][1]);
        rig_close(&rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ring_follows_its_card_through_moves),
        cmocka_unit_test(a_label_travels_with_its_card_and_an_arrows_stays),
        cmocka_unit_test(labels_keep_off_the_picture_and_each_other),
        cmocka_unit_test(a_later_mark_does_not_move_an_earlier_label),
        cmocka_unit_test(a_label_glides_when_the_layout_changes),
        cmocka_unit_test(marks_draw_themselves_unless_the_other_scene_has_them),
        cmocka_unit_test(spotlights_add_up_and_dim_the_rest),
        cmocka_unit_test(a_light_that_touches_another_is_not_cut_into_slivers),
        cmocka_unit_test(pools_of_light_may_overlap),
        cmocka_unit_test(a_label_with_no_free_place_gets_a_plate),
        cmocka_unit_test(a_brace_on_a_layer_asks_for_room),
        cmocka_unit_test(a_bad_line_leaves_the_others),
        cmocka_unit_test(a_target_need_only_be_there_at_some_moment),
        cmocka_unit_test(a_point_can_be_marked_in_every_view_and_on_any_stage),
        cmocka_unit_test(a_thing_out_of_sight_takes_its_mark),
        cmocka_unit_test(labels_show_live_values_and_can_be_clicked),
        cmocka_unit_test(the_cache_never_changes_the_picture),
        cmocka_unit_test(an_outline_does_not_stretch_after_cards_that_are_carried_off),
        cmocka_unit_test(a_brace_lies_on_no_card_bar_or_number),
        cmocka_unit_test(a_brace_stays_close_though_cards_pass_it),
        cmocka_unit_test(an_earlier_label_leaves_a_brace_its_room),
        cmocka_unit_test(a_labels_backing_changes_theme_with_the_stage),
        cmocka_unit_test(a_target_in_a_plot_that_is_not_shown_comes_with_its_cure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
