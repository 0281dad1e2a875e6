#include "app/ui/panes.h"

#include "app/ui/option_row.h"
#include "app/ui/widgets.h"

enum { PADDING = 14, WIDEST = 520, MOST_OFFERS_SHOWN = 2 };

/* Stacks a card down from the top right of `room`, and returns its inside. */
static Box stack(Ui *ui, Box *room, double width, double height) {
    Box row = box_cut_top(room, height + 2 * PADDING);
    Box card = box_cut_right(&row, width + 2 * PADDING);
    box_cut_top(room, GAP);
    ui_card(ui, card);
    return box_inset(card, PADDING, PADDING);
}

/* Returns whether Cancel was clicked. */
static bool progress_card(Ui *ui, Box *room, const char *id, Activity activity) {
    Box box = stack(ui, room, fmin(400, room->width - 2 * PADDING), ROW_HEIGHT);
    bool cancelled = button(ui, id, box_cut_right(&box, 80), BUTTON_PLAIN, "Cancel");
    Phrase words = activity_phrase(activity);
    box_cut_right(&box, PADDING);
    ui_text(ui, box_cut_top(&box, 20), TYPE_FIGURES, ALIGN_LEFT, ui->theme->ink, words.text);
    progress_bar(ui, box_cut_bottom(&box, 6), activity.fraction);
    return cancelled;
}

static void background_card(Ui *ui, Box *room, const char *id, Background *background) {
    if (background && progress_card(ui, room, id, background_activity(background)))
        background_cancel(background);
}

static void work_cards(Ui *ui, Box *room) {
    Session *session = ui->session;
    Workspace *workspace = &session->workspace;
    if (workspace_shows_progress(workspace) &&
        progress_card(ui, room, "cancel-work", builder_activity(&workspace->builder)))
        workspace_cancel(workspace);
    if (session->export.exporter)
        background_card(ui, room, "cancel-export", session->export.exporter->background);
    background_card(ui, room, "cancel-opening", session->recorder.opening);
}

static bool close_button(Ui *ui, const char *id, Box *box) {
    Box corner = box_cut_right(box, 30);
    return icon_button(ui, id, (Box){corner.x + 10, corner.y - 3, 26, 26}, BUTTON_PLAIN, ICON_CLOSE,
                       NULL);
}

/* The picture may still say that it is counting. */
static void stopped_card(Ui *ui, Box *room) {
    Workspace *workspace = &ui->session->workspace;
    ui->closed_stopped_card &= workspace_is_unfinished(workspace);
    if (!workspace_is_unfinished(workspace) || ui->closed_stopped_card ||
        ui->session->presenter.presenting)
        return;
    Box box = stack(ui, room, fmin(360, room->width - 2 * PADDING), ROW_HEIGHT);
    ui->closed_stopped_card = close_button(ui, "close-stopped", &box);
    /* Clear of where Cancel was, which may have had a double click. */
    box_cut_right(&box, 54);
    if (button(ui, "finish-work", box_cut_right(&box, 80), BUTTON_PLAIN, "Go on"))
        workspace_finish_model(workspace);
    ui_text(ui, box, TYPE_BODY, ALIGN_LEFT, ui->theme->ink, "Stopped before the end");
}

static void notice_card(Ui *ui, Box *room) {
    Notice *notice = &ui->session->notice;
    bool is_public = ui->session->presenter.presenting && !ui->is_speaker;
    if (!notice->text.length || (is_public && !notice->warns))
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

static void offer_card(Ui *ui, Box *room, size_t index) {
    Session *session = ui->session;
    const Offer *offer = &session->recovery.offers[index];
    Box box = stack(ui, room, fmin(400, room->width - 2 * PADDING), 2 * 22 + GAP + ROW_HEIGHT);
    Box row = box_cut_bottom(&box, ROW_HEIGHT), top = box_cut_top(&box, 22);
    Phrase close = phrase("put-off:%zu", index + 1);
    bool put_off = close_button(ui, close.text, &top);
    ui_tip(ui, close.text, (Box){box_right(top), top.y, 40, top.height}, "Offer it again next time",
           NULL);
    if (session->recovery.count > MOST_OFFERS_SHOWN)
        ui_text(ui, box_cut_right(&top, 64), TYPE_SMALL, ALIGN_RIGHT, ui->theme->dim,
                phrase("%zu of %zu", index + 1, session->recovery.count).text);
    ui_text(ui, top, TYPE_STRONG, ALIGN_LEFT, ui->theme->ink, "Unsaved work was kept");
    ui_text(ui, box_cut_top(&box, 22), TYPE_BODY, ALIGN_LEFT, ui->theme->dim, offer->words.text);
    bool recovers = button(ui, phrase("recover:%zu", index + 1).text, box_cut_left(&row, 100),
                           BUTTON_PRIMARY, "Recover");
    box_cut_left(&row, GAP);
    bool discards = button(ui, phrase("discard:%zu", index + 1).text, box_cut_left(&row, 100),
                           BUTTON_PLAIN, "Discard");
    if (recovers)
        file_action_recover(&session->files, offer->file.path.bytes);
    else if (discards)
        file_action_discard(&session->files, offer->file.path.bytes);
    else if (put_off)
        recovery_put_off(&session->recovery, offer->file.path.bytes);
}

/* They wait while an audience is looking. */
static void offer_cards(Ui *ui, Box *room) {
    for (size_t i = 0; i < MIN(ui->session->recovery.count, MOST_OFFERS_SHOWN); i++)
        if (!ui->session->presenter.presenting)
            offer_card(ui, room, i);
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

/* The stage under its headline, whether that is the view's or the scene's own. */
static Box room_for_cards(const Ui *ui) {
    const Workspace *workspace = &ui->session->workspace;
    Box room = box_inset(ui->stage, 12, 12);
    if (!workspace->shown.model)
        return room;
    Frame frame = workspace_frame_in(workspace, ui->viewport);
    /* A slide of text may begin with a heading of its own. */
    Box heading = {.height = frame.view->draw ? 0 : frame.content.y + 2 * frame.type.heading};
    const Box lines[] = {frame.areas.title, frame.areas.subtitle, frame.areas.headline, heading};
    double scale = ui->stage.height / ui->viewport->height;
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        if (lines[i].height > 0)
            box_cut_top(&room, fmax(0, ui->stage.y + scale * box_bottom(lines[i]) + GAP - room.y));
    return room;
}

/* A stage with no picture and no words would look broken. */
static void empty_slide_hint(Ui *ui) {
    const BuiltScene *shown = &ui->session->workspace.shown;
    if (!shown->model || scene_view(&shown->scene)->draw || ui->viewport->list.count ||
        ui->session->presenter.presenting)
        return;
    ui_text(ui, ui->stage, TYPE_BODY, ALIGN_CENTRE, ui->theme->dim,
            "This slide has no words yet. Click here to write some.");
}

void status_lay_out(Ui *ui) {
    empty_slide_hint(ui);
    Box room = room_for_cards(ui);
    work_cards(ui, &room);
    stopped_card(ui, &room);
    error_card(ui, &room);
    offer_cards(ui, &room);
    notice_card(ui, &room);
    if (ui->session->frames.shown)
        frame_times(ui, &room);
}
