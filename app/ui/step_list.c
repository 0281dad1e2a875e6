/* The rows of the Lecture panel: a thumbnail for each scene, with its steps beneath. */
#include "app/ui/panes.h"

#include <string.h>

#include "app/io/lecture_edit.h"
#include "app/ui/dock.h"
#include "app/ui/scene_card.h"
#include "app/ui/widgets.h"
#include "render/parts/plot.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"

enum { SCENE_HEIGHT = 74, STEP_HEIGHT = 24, SCENE_GAP = 4, NUMBER_WIDTH = 26, PADDING = 12 };
enum { THUMBNAIL_WIDTH = 112, THUMBNAIL_HEIGHT = 63, DRAG_SLACK = 6 };

/* What a click or a drag has picked. The list changes only once all its rows are laid out. */
typedef struct {
    Ui *ui;
    const Lecture *list;
    size_t current;
    Box visible;
    bool pressed;
    EditScope pressed_scope;
    size_t pressed_step;
    bool has_target; /* of a drag */
    size_t target;
    Box target_box;
} ListCursor;

static bool has_steps(SceneSteps scene) {
    return scene.end - scene.first > 1;
}

static double height_of(SceneSteps scene) {
    return SCENE_HEIGHT + (has_steps(scene) ? (double)(scene.end - scene.first) * STEP_HEIGHT : 0);
}

static Box step_box(Box group, SceneSteps scene, size_t step) {
    return (Box){group.x + 4,
                 group.y + SCENE_HEIGHT - 3 + (double)(step - scene.first) * STEP_HEIGHT,
                 group.width - 8, STEP_HEIGHT};
}

static void draw_scene_words(Ui *ui, Box box, const Scene *scene) {
    Phrase name = scene_card_name(scene);
    Phrase about = phrase("%s", scene_view(scene)->label);
    if (scene_opening(scene) > 0)
        about = phrase("%s, at %s", about.text, plot_number(scene_opening(scene)).text);
    if (settings_has(scene, &OPTION_TO))
        about = phrase("%s, to %s", about.text, settings_text(scene, &OPTION_TO));
    box = box_inset(box, 0, 6);
    box_cut_top(&box, ui_lines(ui, box, TYPE_LABEL, ui->theme->ink, name.text, 3));
    if (box.height >= 18)
        ui_text(ui, box_cut_top(&box, 18), TYPE_SMALL, ALIGN_LEFT, ui->theme->dim, about.text);
}

static Touch touch_row(ListCursor *rows, const char *id, Box box, EditScope scope, size_t step) {
    Touch touch = ui_touch(rows->ui, id, box);
    if (touch.pressed) {
        rows->pressed = true;
        rows->pressed_scope = scope;
        rows->pressed_step = step;
    }
    return touch;
}

static void scene_row(ListCursor *rows, Box row, SceneSteps scene) {
    Ui *ui = rows->ui;
    Box own = {row.x, row.y, row.width, row.height - 3};
    if (touch_row(rows, phrase("scene:%zu", scene.number).text, own, SCOPE_SCENE, scene.first)
            .hovered)
        ui_fill(ui, row, CORNER, colour_fade(ui->theme->ink, 0.05));
    if (!ui->drawing)
        return;
    Phrase number = phrase("%zu", scene.number);
    double width = fmax(NUMBER_WIDTH, ui_measure(ui, TYPE_FIGURES, number.text) + 6);
    ui_text(ui, box_cut_left(&row, width), TYPE_FIGURES, ALIGN_CENTRE, ui->theme->dim, number.text);
    Box picture = box_cut_left(&row, THUMBNAIL_WIDTH);
    scene_card_thumbnail(ui, (Box){picture.x, picture.y + 5, picture.width, THUMBNAIL_HEIGHT},
                         &rows->list->scenes[scene.end - 1], scene.number);
    draw_scene_words(ui, (Box){row.x + 9, row.y + 1, row.width - 13, row.height},
                     &rows->list->scenes[scene.first]);
}

static void step_row(ListCursor *rows, Box row, SceneSteps scene, size_t step) {
    Ui *ui = rows->ui;
    Phrase number = phrase("%zu.%zu", scene.number, step - scene.first + 1);
    Phrase id = phrase("step:%s", number.text);
    Touch touch = touch_row(rows, id.text, row, SCOPE_STEP, step);
    bool current = step == rows->current;
    if (current || touch.hovered)
        ui_fill(ui, row, CORNER - 2,
                current ? colour_fade(ui->theme->blue, 0.3) : colour_fade(ui->theme->ink, 0.07));
    if (!ui->drawing && !touch.hovered)
        return;
    Box words = row;
    Phrase widest = phrase("%zu.%zu", scene.number, scene.end - scene.first);
    box_cut_left(&words, NUMBER_WIDTH - 4);
    Box place = box_cut_left(&words, fmax(34, ui_measure(ui, TYPE_SMALL, widest.text) + GAP + 2));
    ui_text(ui, place, TYPE_SMALL, ALIGN_LEFT, ui->theme->dim, number.text);
    Phrase summary = lecture_step_summary(rows->list, step);
    words.width -= 4;
    ui_text(ui, words, TYPE_SMALL, ALIGN_LEFT, current ? ui->theme->ink : ui->theme->dim,
            summary.text);
    if (ui_measure(ui, TYPE_SMALL, summary.text) > words.width)
        ui_tip(ui, id.text, row, summary.text, NULL);
}

/* The row that the pointer is level with, or else the nearest in sight. */
static void offer_target(ListCursor *rows, Box box, size_t step) {
    if (rows->has_target && box.y > rows->ui->pointer.y)
        return;
    rows->has_target = true;
    rows->target = step;
    rows->target_box = box;
}

static void scene_group(ListCursor *rows, Box group, SceneSteps scene) {
    Ui *ui = rows->ui;
    bool current = rows->current >= scene.first && rows->current < scene.end;
    bool takes_scene = step_list_scope(ui) == SCOPE_SCENE;
    if (current)
        ui_fill_edged(ui, box_intersection(group, box_inset(rows->visible, 0, -20)), CORNER,
                      ui->theme->control, takes_scene ? ui->theme->blue : ui->theme->control);
    if (takes_scene)
        offer_target(rows, group, scene.first);
    Box row = {group.x, group.y, group.width, SCENE_HEIGHT};
    if (box_overlaps(row, rows->visible))
        scene_row(rows, row, scene);
    for (size_t step = scene.first; step < scene.end && has_steps(scene); step++) {
        row = step_box(group, scene, step);
        if (!box_overlaps(row, rows->visible))
            continue;
        step_row(rows, row, scene, step);
        if (current && !takes_scene)
            offer_target(rows, row, step);
    }
}

static void reveal_current(const ListCursor *rows, Box group, SceneSteps scene) {
    Ui *ui = rows->ui;
    StepList *steps = &ui->steps;
    if (steps->revealed == rows->current && steps->revealed_count == rows->list->count)
        return;
    steps->revealed = rows->current;
    steps->revealed_count = rows->list->count;
    Box row = has_steps(scene) ? step_box(group, scene, rows->current) : group;
    bool fits = box_bottom(row) - group.y < rows->visible.height;
    if (!steps->dragging)
        scroll_reveal(&steps->scroll, rows->visible,
                      fits ? box_union(row, (Box){row.x, group.y, 1, 1}) : row);
    ui->timeout = 0;
}

static void use_press(const ListCursor *rows) {
    Ui *ui = rows->ui;
    SceneList *scenes = &ui->session->scenes;
    bool is_scene = rows->pressed_scope == SCOPE_SCENE;
    ui->steps.picked_scene = is_scene ? rows->pressed_step : SIZE_MAX;
    ui->steps.dragging = true;
    if (ui->event.clicks == 2 && rows->pressed_step == rows->current && is_scene)
        dock_open(ui, DOCK_TITLE);
    else if (rows->pressed_step != rows->current)
        scene_list_show(scenes, rows->pressed_step);
}

/* A line shows where the row will go. Near an end of the list, the list scrolls. */
static void use_drag(const ListCursor *rows, bool released) {
    Ui *ui = rows->ui;
    StepList *steps = &ui->steps;
    steps->dragging &= !released && ui->held.text[0];
    if (point_distance(ui->pointer, ui->pressed_at) < DRAG_SLACK || !rows->has_target)
        return;
    if (released) {
        step_list_move(ui, rows->target);
        return;
    }
    Box calm = box_inset(rows->visible, 0, 16), box = rows->target_box;
    double beyond = ui->pointer.y - CLAMP(ui->pointer.y, calm.y, box_bottom(calm));
    if (beyond != 0 && ui->drawing) {
        steps->scroll.offset += beyond / 3;
        ui->timeout = 0;
    }
    if (rows->target != rows->current) {
        double y = rows->target < rows->current ? box.y - 1 : box_bottom(box) + 1;
        y = CLAMP(y, rows->visible.y + 1, box_bottom(rows->visible) - 1);
        ui_fill(ui, (Box){box.x, y - 1.5, box.width, 3}, 1.5, ui->theme->accent);
    }
}

EditScope step_list_scope(const Ui *ui) {
    const Document *document = &ui->session->scenes.document;
    const Scene *steps = document->list.scenes;
    size_t index = document->current, count = document->list.count;
    if (!count || step_continues(&steps[index]))
        return count ? SCOPE_STEP : SCOPE_SCENE;
    bool alone = index + 1 == count || !step_continues(&steps[index + 1]);
    return alone || ui->steps.picked_scene == index ? SCOPE_SCENE : SCOPE_STEP;
}

void step_list_keep_scope(Ui *ui, EditScope scope) {
    ui->steps.picked_scene = scope == SCOPE_SCENE ? ui->session->scenes.document.current : SIZE_MAX;
}

void step_list_move(Ui *ui, size_t to) {
    EditScope scope = step_list_scope(ui);
    if (ui->session->scenes.document.list.count)
        scene_list_move(&ui->session->scenes, scope, to);
    step_list_keep_scope(ui, scope);
}

void step_list_lay_out(Ui *ui, Box box) {
    const Document *document = &ui->session->scenes.document;
    const Lecture *list = &document->list;
    ListCursor rows = {ui, list, document->current, box};
    bool dragged = ui->steps.dragging && ui->held.text[0];
    bool released = dragged && ui->event.kind == EVENT_RELEASE;
    ui->steps.dragging = dragged;
    Box rest = scroll_begin(ui, &ui->steps.scroll, box);
    for (size_t number = 1; number <= scene_list_scene_count(&ui->session->scenes); number++) {
        SceneSteps scene = scene_list_scene(&ui->session->scenes, number);
        Box group = {rest.x + PADDING, rest.y, rest.width - 2 * PADDING, height_of(scene)};
        rest.y += group.height + SCENE_GAP;
        if (rows.current >= scene.first && rows.current < scene.end)
            reveal_current(&rows, group, scene);
        if (box_overlaps(group, box))
            scene_group(&rows, group, scene);
    }
    scroll_end(ui, "list-scroll", &ui->steps.scroll, box, rest);
    if (rows.pressed)
        use_press(&rows);
    else if (dragged)
        use_drag(&rows, released);
}
