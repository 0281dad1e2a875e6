#include "app/ui/panes.h"

#include "app/io/export/preview.h"
#include "app/platform/paths.h"
#include "app/ui/field.h"
#include "app/ui/menu.h"
#include "app/ui/option_row.h"
#include "app/ui/widgets.h"
#include "render/scene/output.h"

enum { SETTINGS_WIDTH = 290 };

static void source_row(Ui *ui, Box *column) {
    Session *session = ui->session;
    Choice choices[3] = {{"scene", "This scene"}};
    ExportSource sources[3] = {SOURCE_SCENE};
    size_t count = 1;
    if (session->scenes.document.list.count) {
        choices[count] = (Choice){"lecture", "Lecture"};
        sources[count++] = SOURCE_LECTURE;
    }
    if (session->recorder.recording && !session->recorder.running) {
        choices[count] = (Choice){"recording", "Recording"};
        sources[count++] = SOURCE_RECORDING;
    }
    if (count == 1)
        return;
    int current = (int)count - 1;
    while (current > 0 && sources[current] != session->export.plan.source)
        current--;
    row_label(ui, column, "What");
    int picked = segments(ui, "source", box_cut_top(column, ROW_HEIGHT), choices, count, current);
    box_cut_top(column, 14);
    if (picked >= 0) {
        export_session_set_source(&session->export, sources[picked]);
        export_session_open(&session->export);
    }
}

static void format_row(Ui *ui, Box *column) {
    const ExportPlan *plan = &ui->session->export.plan;
    Choice choices[FORMAT_COUNT];
    int first = plan->source == SOURCE_RECORDING ? FORMAT_MP4 : 0;
    for (int i = 0; i < FORMAT_COUNT; i++)
        choices[i] =
            (Choice){i == FORMAT_FRAMES ? "frames" : FORMATS[i].extension + 1, FORMATS[i].label};
    row_label(ui, column, "Format");
    int picked =
        menu_button(ui, "format", box_cut_top(column, ROW_HEIGHT), FORMATS[plan->format].label,
                    choices + first, (size_t)(FORMAT_COUNT - first), (int)plan->format - first);
    if (picked >= 0)
        export_session_set_format(&ui->session->export, first + picked);
    box_cut_top(column, 6);
    box_cut_top(column, 14 + ui_paragraph(ui, *column, TYPE_SMALL, ui->theme->dim,
                                          FORMATS[plan->format].about));
}

/* A lecture's scenes keep their own moments and ranges, and a recording has its own time. */
static void output_rows(Ui *ui, Box *column) {
    const ExportPlan *plan = &ui->session->export.plan;
    Medium medium = export_session_medium(&ui->session->export);
    Situation situation = {&ui->session->workspace.scene, &medium};
    const Option *const *option =
        plan->source == SOURCE_SCENE ? OUTPUT_OPTIONS : WHOLE_EXPORT_OPTIONS;
    for (; *option; option++)
        if (option_applies(*option, situation))
            option_row(ui, column, *option);
}

static void settings(Ui *ui, Box box) {
    const ExportPlan *plan = &ui->session->export.plan;
    Box column = scroll_begin(ui, &ui->sheet_scroll, box);
    column.width -= 18;
    source_row(ui, &column);
    format_row(ui, &column);
    output_rows(ui, &column);
    if (plan->source == SOURCE_SCENE) {
        option_row(ui, &column, &OPTION_BARE);
        if (FORMATS[plan->format].film)
            option_row(ui, &column, &OPTION_DURATION);
    } else if (plan->source == SOURCE_LECTURE) {
        if (tick_box(ui, "split", box_cut_top(&column, 26), plan->split, "A file for each scene"))
            export_session_toggle_split(&ui->session->export);
    } else if (tick_box(ui, "pointer", box_cut_top(&column, 26), plan->pointer,
                        "Show the pointer")) {
        export_session_toggle_pointer(&ui->session->export);
    }
    scroll_end(ui, "sheet-scroll", &ui->sheet_scroll, box, column);
}

static void draw_preview(Ui *ui, Box box) {
    ui_fill(ui, box, CORNER, ui->theme->control);
    if (ui->drawing)
        export_preview(ui->viewport->kit, &ui->session->workspace.shown,
                       ui_pixels(ui, box_inset(box, 12, 12)), &ui->list);
}

static Phrase describe_recording(const Recorder *recorder) {
    Span kept = trim_kept(recorder->trim, recorder->recording);
    Phrase whole = trim_time_phrase(recording_seconds(recorder->recording));
    Phrase words = trim_equal(recorder->trim, (Trim){0})
                       ? phrase("%s, as you played it", whole.text)
                       : phrase("%s of the %s that you played",
                                trim_time_phrase(kept.to - kept.from).text, whole.text);
    if (recorder->safe && recorder->path.length)
        return phrase("%s  ·  saved as %s", words.text, path_name(recorder->path.bytes));
    return words;
}

/* Says what will be made, or why it cannot be. */
static bool summary(Ui *ui, Box box) {
    const Session *session = ui->session;
    Phrase words = {""};
    Error error;
    bool possible = true;
    if (session->export.plan.source == SOURCE_LECTURE)
        words = phrase_of(lecture_scene_count(&session->scenes.document.list), "scene");
    else if (export_session_steps(&session->export) > 1)
        words = phrase("This scene’s %zu steps", export_session_steps(&session->export));
    else if (session->export.plan.source == SOURCE_RECORDING)
        words = describe_recording(&session->recorder);
    else
        possible = export_describe(ui->viewport->kit, &session->workspace.shown,
                                   &FORMATS[session->export.plan.format], &words, &error);
    Text path = {0};
    possible = possible && export_session_path(&session->export, &path, &error);
    text_clear(&path);
    if (possible && session->export.exporter)
        possible = error_set(&error, STATUS_FAILED, "Another export is still under way.");
    const char *warning = !possible ? error.message : ui->trim_error.message;
    if (!*warning && session->export.plan.source == SOURCE_RECORDING)
        warning = session->recorder.note.text;
    ui_paragraph(ui, box, TYPE_SMALL, *warning ? ui->theme->warning : ui->theme->dim,
                 *warning ? warning : words.text);
    return possible;
}

static void destination(Ui *ui, Box box) {
    const ExportPlan *plan = &ui->session->export.plan;
    row_label(ui, &box, "Destination");
    Box row = box_cut_top(&box, ROW_HEIGHT);
    if (sheet_button(ui, "choose", &row, false, "Choose…"))
        dialog_choose(&ui->session->dialog, CHOOSE_TO_EXPORT);
    const char *typed =
        field(ui, "destination", row,
              (FieldLook){text_string(&plan->path), .live = true, .shows_end = true});
    if (typed)
        export_session_set_destination(&ui->session->export, typed);
}

void export_sheet_lay_out(Ui *ui) {
    Session *session = ui->session;
    Box box = sheet_begin(ui, "Export", 1060, 660);
    settings(ui, box_cut_left(&box, SETTINGS_WIDTH));
    box_cut_left(&box, 10);
    Box buttons = box_cut_bottom(&box, ROW_HEIGHT);
    box_cut_bottom(&box, 14);
    destination(ui, box_cut_bottom(&box, 23 + ROW_HEIGHT));
    bool possible = summary(ui, box_inset(box_cut_bottom(&box, 52), 0, 6));
    if (session->export.plan.source == SOURCE_RECORDING) {
        recording_pane_lay_out(ui, box);
        if (button(ui, "save-recording", box_cut_left(&buttons, 160), BUTTON_PLAIN,
                   "Save recording…"))
            dialog_choose(&session->dialog, CHOOSE_TO_SAVE_RECORDING);
    } else {
        ui->trim_error = (Error){0};
        draw_preview(ui, box);
    }
    Medium medium = export_session_medium(&session->export);
    if (!possible || !session->export.plan.path.length)
        button(ui, "start-export", box_cut_right(&buttons, 90), BUTTON_DISABLED, "Export");
    else if (sheet_button(ui, "start-export", &buttons, true, "Export"))
        export_session_start(&session->export, false);
    if (session->export.plan.source == SOURCE_SCENE &&
        option_applies(&OPTION_AT, (Situation){&session->workspace.scene, &medium}) &&
        button(ui, "moment-shown", box_cut_left(&buttons, 210), BUTTON_PLAIN,
               "Use the moment on the stage"))
        export_session_use_moment_shown(&session->export);
}
