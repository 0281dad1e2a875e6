#include "app/ui/panes.h"

#include <string.h>

#include "app/core/commands.h"
#include "app/ui/widgets.h"

enum { COLUMNS = 3, KEY_ROW = 25 };

static void heading(Ui *ui, Box *column, const char *title) {
    box_cut_top(column, 10);
    ui_text(ui, box_cut_top(column, 24), TYPE_LABEL, ALIGN_LEFT, ui->theme->accent, title);
}

static void key_row(Ui *ui, Box *column, const char *label, const char *key, const char *other) {
    Box row = box_cut_top(column, KEY_ROW);
    const char *keys[] = {other && strlen(other) <= 4 ? other : NULL, key};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (!keys[i])
            continue;
        Phrase name = keyboard_label(ui->session->host.keyboard, keys[i]);
        double width = fmax(22, ui_measure(ui, TYPE_SMALL, name.text) + 12);
        Box cap = box_inset(box_cut_right(&row, width), 0, 2);
        ui_fill_edged(ui, cap, 5, ui->theme->control, ui->theme->line);
        ui_text(ui, cap, TYPE_SMALL, ALIGN_CENTRE, ui->theme->ink, name.text);
        box_cut_right(&row, 4);
    }
    ui_text(ui, row, TYPE_SMALL, ALIGN_LEFT, ui->theme->ink, label);
}

static void group(Ui *ui, Box *column, const Command *table, const char *title) {
    heading(ui, column, title);
    for (const Command *command = table; command->name; command++)
        if (command->group && strcmp(command->group, title) == 0 &&
            command_has_key_now(ui->session, command))
            key_row(ui, column, command->label, command->key, command->other_key);
}

/* The hint line's parts, one to a line, and then the view's own keys. */
static void this_view(Ui *ui, Box *column) {
    if (!ui->session->workspace.shown.model)
        return;
    Frame frame = workspace_frame_in(&ui->session->workspace, ui->viewport);
    heading(ui, column, phrase("In the %s view", frame.view->label).text);
    const char *hint = frame.view->hint ? frame.view->hint(&frame) : "";
    bool tells_of_camera = strstr(hint, "zoom");
    while (*hint) {
        const char *dot = strstr(hint, "·");
        Phrase part = phrase("%.*s", (int)(dot ? (size_t)(dot - hint) : strlen(hint)), hint);
        if (part.text[0] >= 'a' && part.text[0] <= 'z')
            part.text[0] += 'A' - 'a';
        box_cut_top(column, ui_paragraph(ui, *column, TYPE_SMALL, ui->theme->ink, part.text) + 5);
        hint = dot ? dot + strlen("·") : "";
        hint += strspn(hint, " ");
    }
    if (scene_has_camera(frame.scene) && !tells_of_camera)
        box_cut_top(column, 5 + ui_paragraph(ui, *column, TYPE_SMALL, ui->theme->ink,
                                             "The wheel zooms; a drag of the empty stage pans"));
    for (const ViewCommand *command = frame.view->commands; command && command->name; command++)
        if (command->key)
            key_row(ui, column, command->label, command->key, NULL);
}

static void keys_page(Ui *ui, Box *rest) {
    enum { GUTTER = 32 };
    Box columns[COLUMNS];
    double width = (rest->width - (COLUMNS - 1) * GUTTER) / COLUMNS;
    for (int i = 0; i < COLUMNS; i++)
        columns[i] = (Box){rest->x + i * (width + GUTTER), rest->y - 10, width, rest->height};
    bool presenting = ui->session->presenter.presenting;
    if (presenting)
        group(ui, &columns[0], PRESENTING_COMMANDS, "Presenting");
    this_view(ui, &columns[0]);
    if (!presenting)
        group(ui, &columns[0], COMMANDS, "Edit");
    group(ui, &columns[1], COMMANDS, "Time");
    group(ui, &columns[1], COMMANDS, "Lecture");
    group(ui, &columns[2], COMMANDS, "Stage");
    group(ui, &columns[2], COMMANDS, "Files");
    for (int i = 0; i < COLUMNS; i++)
        rest->y = fmax(rest->y, columns[i].y);
}

/* In the row of the sheet's title. */
static void page_buttons(Ui *ui, Box row) {
    static const Choice pages[] = {{"keys", "Keys and mouse"}, {"glossary", "Glossary"}};
    box_cut_left(&row, 64);
    int picked = segments(ui, "help-page", box_cut_left(&row, 250), pages, COUNT_OF(pages),
                          ui->shows_glossary);
    if (picked >= 0) {
        ui->shows_glossary = picked;
        ui->sheet_scroll.offset = 0;
    }
    box_cut_left(&row, 2 * GAP);
    command_button(ui, "tour", box_cut_left(&row, 130), BUTTON_PRIMARY, "Take the tour");
}

void help_sheet_lay_out(Ui *ui) {
    Box box = sheet_begin(ui, "Help", 980, 680);
    page_buttons(ui, (Box){box.x, ui->sheet.y + 20, box.width, 30});
    box_cut_top(&box, GAP);
    box.width += 14;
    Box rest = scroll_begin(ui, &ui->sheet_scroll, box);
    rest.width -= 14;
    (ui->shows_glossary ? glossary_page_lay_out : keys_page)(ui, &rest);
    scroll_end(ui, "sheet-scroll", &ui->sheet_scroll, box, rest);
    if (ui->live && ui->event.kind == EVENT_PRESS && !box_contains(ui->sheet, ui->pointer))
        dialog_show_sheet(&ui->session->dialog, SHEET_NONE);
}
