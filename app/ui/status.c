#include "app/ui/panes.h"

#include "app/ui/option_row.h"
#include "app/ui/widgets.h"

enum { PADDING = 14, WIDEST = 520 };

/* Work that is over sooner is not worth a bar. */
static const double QUIET_SECONDS = 0.3;

/* Stacks a card down from the top right of `room`, clear of any caption, and returns its inside. */
static Box stack(Ui *ui, Box *room, double width, double height) {
    Box row = box_cut_top(room, height + 2 * PADDING);
    Box card = box_cut_right(&row, width + 2 * PADDING);
    box_cut_top(room, GAP);
    ui_card(ui, card);
    return box_inset(card, PADDING, PADDING);
}

/* Returns whether Cancel was clicked. */
static bool progress_card(Ui *ui, Box *room, const char *id, Activity activity, Phrase words) {
    Box box = stack(ui, room, fmin(400, room->width - 2 * PADDING), ROW_HEIGHT);
    bool cancelled = button(ui, id, box_cut_right(&box, 80), BUTTON_PLAIN, "Cancel");
    box_cut_right(&box, PADDING);
    ui_text(ui, box_cut_top(&box, 20), TYPE_FIGURES, ALIGN_LEFT, ui->theme->ink, words.text);
    progress_bar(ui, box_cut_bottom(&box, 6), activity.fraction);
    return cancelled;
}

static void work_cards(Ui *ui, Box *room) {
    Session *session = ui->session;
    Workspace *workspace = &session->workspace;
    bool runs_ahead =
        !workspace_is_waiting(workspace) && workspace_timeline(workspace).end == TIMELINE_ENDLESS;
    if (workspace_is_working(workspace) && !runs_ahead &&
        ui_now(ui) - workspace->work_began > QUIET_SECONDS) {
        Activity activity = builder_activity(&workspace->builder);
        if (progress_card(ui, room, "cancel-work", activity,
                          phrase("%s…", activity.name ? activity.name : "Working")))
            workspace_cancel(workspace);
    }
    if (session->export.exporter) {
        Activity activity = exporter_activity(session->export.exporter);
        double spent = ui_now(ui) - session->export.began, done = activity.fraction;
        Phrase words = phrase("%s…", activity.name ? activity.name : "Exporting");
        if (spent > 1 && done > 0.01)
            words =
                phrase("%s %s left", words.text, phrase_seconds(spent * (1 - done) / done).text);
        if (progress_card(ui, room, "cancel-export", activity, words))
            exporter_cancel(session->export.exporter);
    }
}

static bool close_button(Ui *ui, const char *id, Box *box) {
    Box corner = box_cut_right(box, 30);
    return icon_button(ui, id, (Box){corner.x + 10, corner.y - 3, 26, 26}, BUTTON_PLAIN, ICON_CLOSE,
                       NULL);
}

static void notice_card(Ui *ui, Box *room) {
    Notice *notice = &ui->session->notice;
    if (!notice->text.length || (ui->session->presenter.presenting && !notice->warns))
        return;
    const char *text = notice->text.bytes;
    double width = fmin(ui_measure(ui, TYPE_BODY, phrase("%s", text).text) + 2,
                        fmin(WIDEST, room->width - 60));
    double height = ui_paragraph(ui, (Box){.width = width}, TYPE_BODY, (Colour){0}, text);
    Box box = stack(ui, room, width + 30, height);
    bool closed = close_button(ui, "close-notice", &box);
    ui_paragraph(ui, box, TYPE_BODY, notice->warns ? ui->theme->warning : ui->theme->ink, text);
    if (closed)
        notice_dismiss(notice);
}

static void error_card(Ui *ui, Box *room) {
    Workspace *workspace = &ui->session->workspace;
    if (workspace->error.status == STATUS_OK || ui->error_shown)
        return;
    double width = fmin(WIDEST, room->width - 60);
    Box box = stack(ui, room, width + 30, error_height(ui, width));
    bool closed = close_button(ui, "close-trouble", &box);
    error_lay_out(ui, &box);
    if (closed)
        workspace_dismiss_error(workspace);
}

/* A bar a frame, under a line at a sixtieth of a second. */
static void frame_times(Ui *ui, Box *room) {
    enum { BARS = 240 };
    const FrameLog *log = &ui->session->frames;
    Box box = stack(ui, room, BARS, 80);
    ui_text(ui, box_cut_top(&box, 20), TYPE_FIGURES, ALIGN_LEFT, ui->theme->ink,
            frame_log_summary(log).text);
    double line = 0.7 * box.height;
    for (int age = 0; age < BARS; age++) {
        double height = fmin(box.height, line * 60 * frame_log_back(log, (size_t)age));
        ui_fill(ui, (Box){box_right(box) - 1 - age, box_bottom(box) - height, 1, height}, 0,
                height > line ? ui->theme->accent : ui->theme->blue);
    }
    ui_fill(ui, (Box){box.x, box_bottom(box) - line, box.width, 1}, 0, ui->theme->dim);
}

void status_lay_out(Ui *ui) {
    Box room = box_inset(ui->stage, 12, 12);
    work_cards(ui, &room);
    error_card(ui, &room);
    notice_card(ui, &room);
    if (ui->session->frames.shown)
        frame_times(ui, &room);
}
