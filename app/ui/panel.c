#include "app/ui/panes.h"

#include "app/core/commands.h"
#include "app/ui/dock.h"
#include "app/ui/option_row.h"
#include "app/ui/widgets.h"
#include "sim/dynamics/game.h"

enum { FOLD_SLIDE, FOLD_STYLE, FOLD_COPY };

typedef struct {
    Ui *ui;
    Box visible, column;
} PanelCursor;

static void add_option(PanelCursor *panel, const Option *option) {
    Ui *ui = panel->ui;
    Box error = option_row(ui, &panel->column, option);
    if (error.height > 0 && ui->revealed_error != option) {
        ui->revealed_error = option;
        scroll_reveal(&ui->panel_scroll, panel->visible, error);
        ui->timeout = 0;
    }
}

static void add_options(PanelCursor *panel, const Option *const *options) {
    for (; options && *options; options++)
        add_option(panel, *options);
}

static void add_rows(PanelCursor *panel, const OptionRow *rows) {
    for (; rows->option; rows++) {
        if (!rows->unlisted)
            add_option(panel, rows->option);
        if (rows->leads_rule_options)
            add_options(panel, game_rule(&panel->ui->session->workspace.scene)->options);
    }
}

/* Two to a row, where both labels fit. */
static Box next_cell(PanelCursor *panel, Box *row, const char *label) {
    double half = (panel->column.width - 6) / 2;
    bool narrow = ui_measure(panel->ui, TYPE_SMALL, label) + 14 <= half;
    if (!narrow || row->width < half) {
        *row = box_cut_top(&panel->column, 30);
        box_cut_top(&panel->column, 6);
    }
    Box cell = box_cut_left(row, narrow ? half : row->width);
    box_cut_left(row, 6 - 1e-6);
    return cell;
}

static void view_buttons(PanelCursor *panel) {
    Ui *ui = panel->ui;
    if (!ui->session->workspace.shown.model)
        return;
    Frame frame = workspace_frame_in(&ui->session->workspace, ui->viewport);
    const ViewCommand *command, *clicked = NULL;
    Box row = {0};
    for (size_t i = 0; (command = view_command_at(&frame, i)); i++) {
        if (!command->button)
            continue;
        Box cell = next_cell(panel, &row, command->label);
        clicked = button(ui, command->name, cell, BUTTON_PLAIN, command->label) ? command : clicked;
        ui_tip(ui, command->name, cell, command->label, command->key);
    }
    box_cut_top(&panel->column, GAP);
    if (clicked)
        session_run_view_command(ui->session, clicked);
}

/* A view with no picture has no options, and would leave the panel blank. */
static void text_alone(PanelCursor *panel) {
    Ui *ui = panel->ui;
    Box *column = &panel->column;
    box_cut_top(column,
                10 + ui_paragraph(ui, *column, TYPE_SMALL, ui->theme->dim,
                                  "Words alone: a title slide, a definition or a theorem."));
    if (button(ui, "write-text", box_cut_top(column, ROW_HEIGHT), BUTTON_PLAIN, "Edit the text"))
        dock_open(ui, DOCK_TEXT);
    box_cut_top(column, GAP);
}

static void command_cells(PanelCursor *panel, const Choice *commands) {
    Box row = {0};
    for (; commands->name; commands++)
        command_button(panel->ui, commands->name, next_cell(panel, &row, commands->label),
                       BUTTON_PLAIN, commands->label);
    box_cut_top(&panel->column, GAP);
}

static bool fold(PanelCursor *panel, int index, const char *id, const char *label) {
    Ui *ui = panel->ui;
    ui_fill(ui, box_cut_top(&panel->column, 1), 0, ui->theme->line);
    Box box = box_cut_top(&panel->column, 38);
    Touch touch = ui_touch(ui, id, box);
    if (touch.hovered)
        ui->cursor = CURSOR_HAND;
    ui->unfolded[index] ^= touch.clicked;
    if (touch.clicked && ui->unfolded[index]) {
        ui->panel_scroll.offset += box.y - panel->visible.y;
        ui->panel_scroll.content = INFINITY;
    }
    Colour ink = touch.hovered ? ui->theme->ink : ui->theme->dim;
    icon_draw(ui, ui->unfolded[index] ? ICON_DOWN : ICON_RIGHT, box_centre(box_cut_right(&box, 14)),
              ink);
    ui_text(ui, box, TYPE_LABEL, ALIGN_LEFT, ink, label);
    return ui->unfolded[index];
}

static void folds(PanelCursor *panel) {
    static const Option *const slide[] = {
        &OPTION_TITLE, &OPTION_CAPTION, &OPTION_BARE, &OPTION_DURATION,
        &OPTION_CLOCK, &OPTION_ADVANCE, NULL};
    static const Choice camera[] = {{"camera-from", "Begin here"}, {"camera-to", "End here"}, {0}};
    static const Choice copies[] = {{"copy", "Text"},
                                    {"copy-sage", "Sage"},
                                    {"copy-ydiagram", "\\ydiagram"},
                                    {"copy-tikz", "TikZ"},
                                    {"copy-command", "The scene as a command line"},
                                    {0}};
    if (fold(panel, FOLD_SLIDE, "fold-slide", "Words, timing and camera")) {
        add_options(panel, slide);
        if (command_applies(panel->ui->session, command_named("camera-from"))) {
            row_label(panel->ui, &panel->column, "A travelling camera");
            command_cells(panel, camera);
        }
    }
    if (fold(panel, FOLD_STYLE, "fold-style", "Theme and colours")) {
        add_option(panel, &OPTION_THEME);
        add_options(panel, COLOUR_OPTIONS);
    }
    if (fold(panel, FOLD_COPY, "fold-copy", "Copy as"))
        command_cells(panel, copies);
}

void tool_row_lay_out(Ui *ui, Box box) {
    ui_fill(ui, box, 0, ui->theme->panel);
    ui_fill(ui, box_cut_right(&box, 1), 0, ui->theme->line);
    ui_fill(ui, box_cut_top(&box, 1), 0, ui->theme->line);
    box = box_inset(box, 12, 5.5);
    command_icon(ui, "open", box_cut_left(&box, 36), BUTTON_PLAIN, ICON_FOLDER);
    command_icon(ui, "save", box_cut_left(&box, 36), BUTTON_PLAIN, ICON_SAVE);
    box_cut_left(&box, (box.width - 4 * 36) / 2);
    command_icon(ui, "undo", box_cut_left(&box, 36), BUTTON_PLAIN, ICON_UNDO);
    command_icon(ui, "redo", box_cut_left(&box, 36), BUTTON_PLAIN, ICON_REDO);
    command_icon(ui, "switch-theme", box_cut_right(&box, 36), BUTTON_PLAIN, ICON_THEME);
    command_icon(ui, "refit", box_cut_right(&box, 36), BUTTON_PLAIN, ICON_REFIT);
}

void panel_lay_out(Ui *ui, Box box) {
    const Workspace *workspace = &ui->session->workspace;
    ui_fill(ui, box, 0, ui->theme->panel);
    ui_fill(ui, box_cut_right(&box, 1), 0, ui->theme->line);
    if (workspace->error.status == STATUS_OK)
        ui->revealed_error = NULL;

    PanelCursor panel = {ui, box, box_inset(scroll_begin(ui, &ui->panel_scroll, box), MARGIN, 0)};
    box_cut_top(&panel.column, 18);
    const Scene *shown = workspace->shown.model ? &workspace->shown.scene : &workspace->scene;
    add_rows(&panel, scene_view(shown)->options);
    if (!scene_view(shown)->draw)
        text_alone(&panel);
    view_buttons(&panel);
    folds(&panel);
    scroll_end(ui, "panel-scroll", &ui->panel_scroll, box, panel.column);
}
