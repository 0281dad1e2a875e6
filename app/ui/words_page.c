/* The dock's pages for the title, the subtitle, the text, the caption and the notes. */
#include "app/ui/dock.h"

#include "app/core/commands.h"
#include "app/ui/field.h"
#include "app/ui/text_area.h"
#include "sim/base/memory.h"

static const char LINE_HINT[] =
    "$\\lambda\\vdash n$  ·  **bold**  ·  *italic*  ·  {move}, {position} and {cards} are live";

static const struct {
    const char *placeholder, *hint;
    bool has_paragraphs;
} WORDS[] = {
    [DOCK_TITLE] = {"A title, in place of the automatic one", LINE_HINT},
    [DOCK_SUBTITLE] = {"A line under the title, in place of the automatic one", LINE_HINT},
    [DOCK_TEXT] = {"Text beside the picture. On a text slide, “# A heading” with a line under it "
                   "makes a title slide.",
                   "$x^2$  ·  $$display$$  ·  # heading  ·  - item  ·  > **Theorem.** …", true},
    [DOCK_CAPTION] = {"A line under the picture, in place of the automatic one", LINE_HINT},
    [DOCK_NOTES] = {"Notes for the speaker", LINE_HINT, true},
};

static Phrase field_id(const Ui *ui) {
    return phrase("words:%s", dock_page_option(ui->dock.page)->name);
}

bool words_page_has_focus(const Ui *ui) {
    return field_has_focus(ui, field_id(ui).text) || field_is_wanted(ui, field_id(ui).text);
}

/* A line is usually replaced, and paragraphs are added to. */
void words_page_focus(Ui *ui) {
    field_focus(ui, field_id(ui).text);
    ui->focus.resumes = WORDS[ui->dock.page].has_paragraphs;
}

static const char *stored_words(const Ui *ui) {
    return settings_text(scene_list_written(&ui->session->scenes), dock_page_option(ui->dock.page));
}

/* A step that has been moved is known by its words. */
static WordsDraft *find_draft(const Ui *ui) {
    const Dock *dock = &ui->dock;
    const char *stored = stored_words(ui);
    for (WordsDraft *draft = dock->drafts; draft < dock->drafts + dock->draft_count; draft++)
        if (draft->page == dock->page && draft->typed_over == text_hash(stored, 0) &&
            (*stored || draft->step == ui->session->scenes.document.current))
            return draft;
    return NULL;
}

static void write_words(Ui *ui, const char *text) {
    Dock *dock = &ui->dock;
    WordsDraft *draft = find_draft(ui);
    if (draft) {
        text_clear(&draft->text);
        *draft = dock->drafts[--dock->draft_count];
    }
    if (!dock_write(ui, dock_page_option(dock->page), text, ui->focus.stroke)) {
        WordsDraft refused = {dock->page, ui->session->scenes.document.current,
                              text_hash(stored_words(ui), 0), .refusal = dock->refusal};
        text_set(&refused.text, text);
        APPEND(dock->drafts, dock->draft_count, dock->draft_capacity) = refused;
    }
    file_action_note_drafts(&ui->session->files, dock->draft_count > 0);
}

/* At the right of the page's footnote, of which it returns the rest. */
static Box offer_correction(Ui *ui, Box footnote) {
    static const char label[] = "Correct the earlier steps too";
    SceneList *scenes = &ui->session->scenes;
    const Option *option = dock_page_option(ui->dock.page);
    if (!scene_list_can_correct(scenes, option))
        return footnote;
    Box box = box_cut_right(&footnote, ui_measure(ui, TYPE_SMALL, label) + 2 * GAP);
    Touch touch = ui_touch(ui, "correct-earlier", box);
    ui_text(ui, box, TYPE_SMALL, ALIGN_RIGHT, touch.hovered ? ui->theme->ink : ui->theme->accent,
            label);
    if (touch.hovered)
        ui->cursor = CURSOR_HAND;
    ui_tip(ui, "correct-earlier", box, "As it is, the words change at this step", NULL);
    if (touch.clicked) {
        scene_list_correct(scenes, option);
        ui->focus.stroke = workspace_new_stroke(&ui->session->workspace);
        notice_tell(&ui->session->notice, "Corrected in the earlier steps");
    }
    return footnote;
}

static void use_keys(Ui *ui) {
    Dock *dock = &ui->dock;
    int turn = ui_take_key(ui, "Tab") - ui_take_key(ui, "Shift+Tab");
    if (turn)
        dock_open(ui, (DockPage)((int)dock->page + DOCK_MARKS + turn) % DOCK_MARKS);
    const Command *add_step = command_named("step-add");
    if (!ui_take_key(ui, add_step->key) || !command_applies(ui->session, add_step))
        return;
    command_run(ui->session, add_step);
    words_page_focus(ui);
    dock->continues_text = dock->page == DOCK_TEXT && *stored_words(ui);
}

static Phrase hint_of(const Ui *ui) {
    if (ui->dock.open && ui->dock.page == DOCK_TEXT)
        return phrase("%s  ·  %s: go on in a new step", WORDS[DOCK_TEXT].hint,
                      command_key_label(ui->session, "step-add").text);
    if (ui->dock.open)
        return phrase("%s", WORDS[ui->dock.page].hint);
    return phrase(
        "%s", scene_list_can_update(&ui->session->scenes)
                  ? "Add scene or Add step keeps the stage as a new one; Update changes this one."
                  : "Click any words on the stage to edit them.");
}

void words_page_lay_out(Ui *ui, Box box) {
    Dock *dock = &ui->dock;
    const SceneList *scenes = &ui->session->scenes;
    if (field_has_focus(ui, field_id(ui).text)) {
        /* The file has been read again, and the field has its old words. */
        if (dock->reading != scenes->readings)
            words_page_focus(ui);
        use_keys(ui);
    }
    dock->reading = scenes->readings;
    Box page = box;
    Phrase id = field_id(ui);
    const WordsDraft *draft = find_draft(ui);
    dock->refusal = draft ? draft->refusal : (Error){0};
    Box footnote = offer_correction(ui, box_cut_bottom(&box, FOOTNOTE_HEIGHT));
    dock_footnote(ui, &footnote, hint_of(ui).text);
    TextAreaLook look = {draft ? text_string(&draft->text) : stored_words(ui),
                         WORDS[dock->page].placeholder, draft != NULL,
                         !WORDS[dock->page].has_paragraphs};
    const char *typed = text_area(ui, id.text, box, look);
    if (typed)
        write_words(ui, typed);
    if (field_has_focus(ui, id.text)) {
        dock->open = true;
        ui->focus.box = page;
        /* A reveal begins a paragraph of its own. */
        if (dock->continues_text)
            text_area_insert(ui, "\n\n");
    } else if (dock->open && find_draft(ui)) {
        notice_warn(&ui->session->notice,
                    "That is too long for the step. It stays in its field, to be shortened.");
    }
    dock->continues_text = false;
}
