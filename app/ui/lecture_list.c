#include "app/ui/panes.h"

#include "app/io/lecture_source.h"
#include "app/platform/paths.h"
#include "app/ui/field.h"
#include "app/ui/menu.h"
#include "app/ui/widgets.h"
#include "render/parts/plot.h"
#include "render/scene/output.h"

enum { SCENE_HEIGHT = 34, PADDING = 14 };

static Box share(Box *row, int parts_left) {
    Box part = box_cut_left(row, (row->width - 6 * (parts_left - 1)) / parts_left);
    box_cut_left(row, 6);
    return part;
}

static void file_rows(Ui *ui, Box *column) {
    Session *session = ui->session;
    const Document *document = &session->scenes.document;
    Box top = box_cut_top(column, 28);
    if (icon_button(ui, "close-list", box_cut_right(&top, 28), BUTTON_PLAIN, ICON_CLOSE, NULL))
        scene_list_set_listed(&session->scenes, false);
    if (scene_list_has_unsaved(&session->scenes))
        ui_text(ui, box_cut_right(&top, 62), TYPE_SMALL, ALIGN_CENTRE, ui->theme->accent,
                "unsaved");
    ui_text(ui, top, TYPE_STRONG, ALIGN_LEFT, ui->theme->ink,
            document->path.length ? path_name(document->path.bytes) : "Lecture");
    box_cut_top(column, GAP);

    Box row = box_cut_top(column, 30);
    command_button(ui, "save-as", box_cut_right(&row, 90), BUTTON_PLAIN, "Save as…");
    box_cut_right(&row, 6);
    size_t count = 0;
    while (FLAG_LECTURE.choices[count].name)
        count++;
    int picked = menu_button(ui, "built-in", row, "Built in", FLAG_LECTURE.choices, count, -1);
    if (picked >= 0)
        file_action_open_built_in(&session->files, FLAG_LECTURE.choices[picked].name);
    box_cut_top(column, 12);
}

static Phrase title_id(size_t index) {
    return phrase("scene-title:%zu", index + 1);
}

/* A click shows the scene, a double click retitles it and a drag moves it. */
static void scene_row(Ui *ui, Box row, size_t index) {
    Session *session = ui->session;
    Document *document = &session->scenes.document;
    const Scene *scene = &document->list.scenes[index];
    const char *title = settings_text(scene, &OPTION_TITLE);
    Phrase id = title_id(index);
    if (field_has_focus(ui, id.text) || field_is_wanted(ui, id.text)) {
        const char *typed = field(ui, id.text, row, (FieldLook){title});
        if (typed)
            scene_list_write(&session->scenes, &OPTION_TITLE, typed, 0, &(Error){0});
        return;
    }
    Touch touch = ui_touch(ui, phrase("scene:%zu", index + 1).text, row);
    bool current = index == document->current;
    if (current || touch.hovered)
        ui_fill_edged(ui, row, CORNER, ui->theme->control,
                      current ? ui->theme->blue : ui->theme->control);
    Box words = box_inset(row, 6, 0);
    ui_text(ui, box_cut_left(&words, 28), TYPE_FIGURES, ALIGN_CENTRE, ui->theme->dim,
            phrase("%zu", index + 1).text);
    if (scene_opening(scene) > 0) {
        Phrase opening = phrase("at %s", plot_number(scene_opening(scene)).text);
        ui_text(ui, box_cut_right(&words, ui_measure(ui, TYPE_SMALL, opening.text) + GAP),
                TYPE_SMALL, ALIGN_CENTRE, ui->theme->dim, opening.text);
    }
    ui_text(ui, words, TYPE_BODY, ALIGN_LEFT, *title ? ui->theme->ink : ui->theme->dim,
            *title ? title : scene_view(scene)->label);
    if (ui_measure(ui, TYPE_BODY, title) > words.width)
        ui_tip(ui, id.text, row, title, NULL);
    if (touch.pressed && ui->event.clicks == 2 && current)
        field_focus(ui, id.text);
    else if (touch.pressed && !current)
        scene_list_show(&session->scenes, index);
    if (touch.held && current && ui->event.kind == EVENT_MOVE) {
        double place = (double)index + floor((ui->pointer.y - row.y) / SCENE_HEIGHT);
        size_t to = (size_t)CLAMP(place, 0, (double)document->list.count - 1);
        scene_list_move(&session->scenes, SCOPE_SCENE, to);
        ui->held = phrase("scene:%zu", to + 1);
        ui->event.kind = EVENT_NONE;
    }
}

static void scenes(Ui *ui, Box box) {
    const Document *document = &ui->session->scenes.document;
    if (document->list.count == 0)
        ui_paragraph(ui, box_inset(box, PADDING, 0), TYPE_SMALL, ui->theme->dim,
                     "A lecture is a list of scenes. Set the stage as you want it and add it; then "
                     "Present steps through the list with a clicker.");
    Box rest = scroll_begin(ui, &ui->list_scroll, box);
    for (size_t i = 0; i < document->list.count; i++) {
        Box row = box_inset(box_cut_top(&rest, SCENE_HEIGHT), PADDING, 1);
        if (i == document->current && i != ui->listed_scene) {
            ui->listed_scene = i;
            scroll_reveal(&ui->list_scroll, box, row);
            ui->timeout = 0;
        }
        if (box_overlaps(row, box))
            scene_row(ui, row, i);
    }
    scroll_end(ui, "list-scroll", &ui->list_scroll, box, rest);
}

static ButtonLook enabled_if(bool condition) {
    return condition ? BUTTON_PLAIN : BUTTON_DISABLED;
}

static void current_scene_tools(Ui *ui, Box row) {
    Session *session = ui->session;
    Document *document = &session->scenes.document;
    size_t index = document->current, count = document->list.count;
    if (button(ui, "retitle", box_cut_left(&row, 80), enabled_if(count), "Retitle")) {
        ui->listed_scene = SIZE_MAX; /* so that its row is scrolled into sight */
        field_focus(ui, title_id(index).text);
    }
    if (icon_button(ui, "scene-delete", box_cut_right(&row, 32), enabled_if(count), ICON_BIN,
                    "Delete this scene"))
        scene_list_remove(&session->scenes, SCOPE_SCENE);
    if (icon_button(ui, "scene-down", box_cut_right(&row, 32), enabled_if(index + 1 < count),
                    ICON_DOWN, "Move it later"))
        scene_list_move(&session->scenes, SCOPE_SCENE, index + 1);
    if (icon_button(ui, "scene-up", box_cut_right(&row, 32), enabled_if(count && index > 0),
                    ICON_UP, "Move it earlier"))
        scene_list_move(&session->scenes, SCOPE_SCENE, index - 1);
}

static void stage_tools(Ui *ui, Box row) {
    command_button(ui, "scene-add", share(&row, 2), BUTTON_PRIMARY, "Add scene");
    command_button(ui, "scene-update", share(&row, 1), BUTTON_PLAIN, "Update");
}

void lecture_list_lay_out(Ui *ui, Box box) {
    ui_fill(ui, box, 0, ui->theme->panel);
    ui_fill(ui, box.x > 0 ? box_cut_left(&box, 1) : box_cut_right(&box, 1), 0, ui->theme->line);
    Box column = box_inset(box, PADDING, 12);
    file_rows(ui, &column);
    stage_tools(ui, box_cut_bottom(&column, ROW_HEIGHT));
    box_cut_bottom(&column, GAP);
    current_scene_tools(ui, box_cut_bottom(&column, 30));
    box_cut_bottom(&column, GAP);
    scenes(ui, box_inset(column, -PADDING, 0));
}
