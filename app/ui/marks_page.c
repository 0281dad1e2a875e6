/* The dock's page of marks: the tools, and a field for each mark of the step. */
#include "app/ui/dock.h"

#include <string.h>

#include "app/core/commands.h"
#include "app/ui/field.h"
#include "app/ui/widgets.h"
#include "render/scene/words.h"

enum { MARK_HEIGHT = 34, TOOLS_WIDTH = 460 };

static const MarkKind TOOLS[] = {MARK_ARROW, MARK_LABEL,     MARK_BRACE,
                                 MARK_RING,  MARK_HIGHLIGHT, MARK_SPOTLIGHT};
static const Choice TOOL_NAMES[] = {{"arrow", "Arrow"},         {"label", "Label"},
                                    {"brace", "Brace"},         {"ring", "Ring"},
                                    {"highlight", "Highlight"}, {"spotlight", "Spotlight"}};

static Phrase field_id(size_t line) {
    return phrase("mark:%zu", line + 1);
}

static const char *marks_of(const Ui *ui) {
    return settings_text(scene_list_written(&ui->session->scenes), &OPTION_MARK);
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

size_t marks_page_count(const Ui *ui) {
    size_t count = 0;
    for (const char *line = marks_of(ui); *line; line = next_line(line))
        count++;
    return count;
}

void marks_page_arm(Ui *ui, MarkKind tool) {
    ui->dock.armed = true;
    ui->dock.tool = tool;
    ui->dock.target = tool == MARK_BRACE ? REFERENT_PILE : REFERENT_CARD;
    if (ui->session->workspace.playhead.playing)
        command_run(ui->session, command_named("next-move"));
}

void marks_page_edit(Ui *ui, size_t line) {
    dock_open(ui, DOCK_MARKS);
    field_focus(ui, field_id(line).text);
}

/* An empty `mark` deletes the line. */
static void replace_line(Ui *ui, size_t index, const char *mark, unsigned stroke) {
    Text marks = {0};
    size_t number = 0;
    for (const char *line = marks_of(ui); *line; line = next_line(line), number++) {
        if (number != index)
            text_printf(&marks, "%.*s\n", (int)strcspn(line, "\n"), line);
        else if (*mark)
            text_printf(&marks, "%s\n", mark);
    }
    dock_write(ui, &OPTION_MARK, text_string(&marks), stroke);
    text_clear(&marks);
}

/* On one line, and without the colon that was offered for a label if none has been typed. */
static void tidy(const char *typed, Text *mark) {
    text_lines_excerpt(typed, 0, strlen(typed), mark);
    while (mark->length && mark->bytes[mark->length - 1] == ' ')
        text_truncate(mark, mark->length - 1);
    if (mark->length && strcspn(mark->bytes, ":") == mark->length - 1)
        text_truncate(mark, mark->length - 1);
}

static void select_label(Editor *editor) {
    if (!strchr(text_string(&editor->text), ':'))
        editor_insert(editor, ": ");
    const char *text = text_string(&editor->text), *label = strchr(text, ':') + 1;
    editor_place(editor, (size_t)(label - text) + strspn(label, " "), false);
    editor_place(editor, editor->text.length, true);
}

static void mark_row(Ui *ui, Box row, size_t index, const char *line) {
    Phrase id = field_id(index);
    bool deletes = icon_button(ui, phrase("mark-delete:%zu", index + 1).text,
                               box_cut_right(&row, 32), BUTTON_PLAIN, ICON_BIN, "Delete this mark");
    box_cut_right(&row, 4);
    Text mark = {0};
    text_append_bytes(&mark, line, strcspn(line, "\n"));
    bool had_focus = field_has_focus(ui, id.text);
    /* Esc leaves the field as a click elsewhere does, and only a second one closes the page. */
    if (had_focus && ui_take_key(ui, "Esc"))
        ui->event.kind = EVENT_BLUR;
    const char *typed = field(ui, id.text, row, (FieldLook){text_string(&mark), .live = true});
    bool has_focus = field_has_focus(ui, id.text);
    if (has_focus && !had_focus) {
        editor_place(&ui->focus.editor, ui->focus.editor.text.length, false);
        select_label(&ui->focus.editor);
    }
    if (typed)
        tidy(typed, &mark);
    /* A line that is being retyped stays until its field is left. */
    bool changes = deletes || (typed && (mark.length || !has_focus));
    if (changes)
        replace_line(ui, index, deletes ? "" : text_string(&mark), deletes ? 0 : ui->focus.stroke);
    if (had_focus)
        ui_take_key(ui, "Enter");
    text_clear(&mark);
}

static void mark_rows(Ui *ui, Box box) {
    Scroll *scroll = &ui->dock.scroll;
    box.width += 12;
    Box rest = scroll_begin(ui, scroll, box);
    /* The step may change under the rows, so they are read from a copy. */
    Scene step = {0};
    settings_take(&step, scene_list_written(&ui->session->scenes), &OPTION_MARK);
    size_t index = 0;
    for (const char *line = settings_text(&step, &OPTION_MARK); *line;
         line = next_line(line), index++) {
        Box row = box_cut_top(&rest, MARK_HEIGHT);
        row = (Box){row.x, row.y, row.width - 12, row.height - 4};
        Phrase id = field_id(index);
        if (field_is_wanted(ui, id.text))
            scroll_reveal(scroll, box, row);
        if (box_overlaps(row, box) || field_is_wanted(ui, id.text) || field_has_focus(ui, id.text))
            mark_row(ui, row, index, line);
    }
    settings_clear(&step);
    scroll_end(ui, "marks-scroll", scroll, box, rest);
}

static void tool_row(Ui *ui, Box row) {
    Dock *dock = &ui->dock;
    int current = -1;
    for (int i = 0; i < (int)COUNT_OF(TOOLS); i++)
        current = dock->armed && TOOLS[i] == dock->tool ? i : current;
    int picked = segments(ui, "mark-tool", box_cut_left(&row, fmin(TOOLS_WIDTH, row.width)),
                          TOOL_NAMES, COUNT_OF(TOOLS), current);
    if (picked >= 0 && picked == current)
        dock->armed = false;
    else if (picked >= 0)
        marks_page_arm(ui, TOOLS[picked]);
    if (*marks_of(ui) && button(ui, "marks-clear", box_cut_right(&row, 76), BUTTON_PLAIN, "Clear"))
        dock_write(ui, &OPTION_MARK, "", 0);
}

void marks_page_lay_out(Ui *ui, Box box) {
    dock_footnote(ui, &box,
                  ui->dock.armed ? "Click the thing to mark. The wheel or a right-click chooses "
                                   "among the things under the pointer."
                  : ui_takes_text(ui)
                      ? "A label follows the colon, and takes $…$. It may be left empty."
                      : "Choose a kind of mark, then click the stage. Marks stay in later steps.");
    tool_row(ui, box_cut_top(&box, 30));
    box_cut_top(&box, 6);
    mark_rows(ui, box);
}
