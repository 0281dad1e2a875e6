#include "app/ui/panes.h"

#include "app/core/commands.h"
#include "app/ui/widgets.h"

enum { PADDING = 24, TITLE_HEIGHT = 40 };

Box sheet_begin(Ui *ui, const char *title, double width, double height) {
    ui_fill(ui, ui->window, 0, colour_fade(ui->theme->stage, 0.72));
    Box card = box_around(box_centre(ui->window), fmin(width, ui->window.width - 32),
                          fmin(height, ui->window.height - 32));
    ui_card(ui, card);
    ui->sheet = card;
    Box inside = box_inset(card, PADDING, PADDING - 4), top = box_cut_top(&inside, TITLE_HEIGHT);
    top.height = 30;
    command_icon(ui, "escape", box_cut_right(&top, 30), BUTTON_PLAIN, ICON_CLOSE);
    ui_text(ui, top, TYPE_HEADING, ALIGN_LEFT, ui->theme->ink, title);
    return inside;
}

bool sheet_button(Ui *ui, const char *id, Box *row, bool primary, const char *label) {
    Box box = box_cut_right(row, fmax(90, button_width(ui, label)));
    box_cut_right(row, GAP);
    return button(ui, id, box, primary ? BUTTON_PRIMARY : BUTTON_PLAIN, label) ||
           (primary && ui_take_key(ui, "Enter"));
}

typedef struct {
    const char *title, *yes, *no;
    Phrase words;
    bool is_safe; /* so that Enter may say yes */
} PromptWording;

static PromptWording wording_of(const Session *session) {
    static const char recording_lost[] =
        "Your last recording has not been saved, or exported whole, and would be lost.";
    Phrase subject = phrase_quoted(session->dialog.file_name.text);
    switch (session->dialog.prompt) {
    case PROMPT_UNSAVED:
        return (PromptWording){"Save your changes?", "Save", "Discard",
                               phrase("The %s has changes that are not in any file.",
                                      session->scenes.document.list.count ? "lecture" : "scene"),
                               true};
    case PROMPT_UPDATE:
        return (PromptWording){"Save the stage too?", "Update and save", "Save without",
                               phrase("The stage has been changed since it showed scene %s.",
                                      lecture_step_number(&session->scenes.document.list,
                                                          session->scenes.document.current)
                                          .text),
                               true};
    case PROMPT_ABANDON:
        return (PromptWording){
            "Quit now?", "Quit", NULL,
            phrase(session->export.exporter ? "An export is under way, and would be cancelled."
                   : session->files.has_drafts
                       ? "Words that were too long for their step are only in its field."
                       : "Your recording has not been saved, or exported whole.")};
    case PROMPT_RECORD_AGAIN:
        return (PromptWording){"Record again?", "Record", NULL, phrase("%s", recording_lost)};
    case PROMPT_OPEN_RECORDING:
        return (PromptWording){"Open another recording?", "Open", NULL,
                               phrase("%s", recording_lost)};
    case PROMPT_DISCARD:
        return (PromptWording){"Discard the unsaved work?", "Discard", NULL,
                               phrase("It is in no other file, and would be lost.")};
    default:
        return (PromptWording){
            "Replace the file?", "Replace", NULL,
            phrase("%s is already there. What it holds would be lost.", subject.text)};
    }
}

void prompt_lay_out(Ui *ui) {
    PromptWording wording = wording_of(ui->session);
    Box box = sheet_begin(ui, wording.title, 460, 186);
    ui_paragraph(ui, box, TYPE_BODY, ui->theme->ink, wording.words.text);
    Box row = box_cut_bottom(&box, ROW_HEIGHT);
    if (sheet_button(ui, "yes", &row, wording.is_safe, wording.yes))
        session_reply(ui->session, REPLY_YES);
    if (wording.no && sheet_button(ui, "no", &row, false, wording.no))
        session_reply(ui->session, REPLY_NO);
    if (sheet_button(ui, "cancel", &row, !wording.is_safe, "Cancel"))
        session_reply(ui->session, REPLY_CANCEL);
}
