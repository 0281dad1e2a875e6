#include "app/ui/panes.h"

#include "app/core/errands.h"
#include "app/io/threads.h"
#include "app/ui/field.h"
#include "app/ui/menu.h"
#include "app/ui/option_row.h"
#include "app/ui/widgets.h"
#include "render/scene/output.h"

enum { SETTINGS_WIDTH = 290 };

static void source_row(Ui *ui, Box *column) {
    Desk *desk = ui->desk;
    Choice choices[3] = {{"scene", "This scene"}};
    ExportSource sources[3] = {SOURCE_SCENE};
    size_t count = 1;
    if (desk->document.list.count) {
        choices[count] = (Choice){"lecture", "Lecture"};
        sources[count++] = SOURCE_LECTURE;
    }
    if (desk->recording && !desk->is_recording) {
        choices[count] = (Choice){"recording", "Recording"};
        sources[count++] = SOURCE_RECORDING;
    }
    if (count == 1)
        return;
    int current = (int)count - 1;
    while (current > 0 && sources[current] != desk->plan.source)
        current--;
    row_label(ui, column, "What");
    int picked = segments(ui, "source", box_cut_top(column, ROW_HEIGHT), choices, count, current);
    box_cut_top(column, 14);
    if (picked >= 0) {
        desk->plan.source = sources[picked];
        errand_plan_export(desk);
    }
}

static void format_row(Ui *ui, Box *column) {
    ExportPlan *plan = &ui->desk->plan;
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
        errand_set_format(ui->desk, first + picked);
    box_cut_top(column, 6);
    box_cut_top(column, 14 + ui_paragraph(ui, *column, TYPE_SMALL, ui->theme->dim,
                                          FORMATS[plan->format].about));
}

/* A lecture's scenes keep their own moments and ranges, and a recording has its own time. */
static void output_rows(Ui *ui, Box *column) {
    const ExportPlan *plan = &ui->desk->plan;
    Medium medium =
        format_medium(&FORMATS[plan->format], plan->source == SOURCE_LECTURE && !plan->split);
    Situation situation = {&ui->desk->workspace.scene, &medium};
    const Option *const *option =
        plan->source == SOURCE_SCENE ? OUTPUT_OPTIONS : WHOLE_EXPORT_OPTIONS;
    for (; *option; option++)
        if (option_applies(*option, situation))
            option_row(ui, column, *option);
}

static void settings(Ui *ui, Box box) {
    ExportPlan *plan = &ui->desk->plan;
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
        plan->split ^=
            tick_box(ui, "split", box_cut_top(&column, 26), plan->split, "A file for each scene");
    } else {
        plan->pointer ^=
            tick_box(ui, "pointer", box_cut_top(&column, 26), plan->pointer, "Show the pointer");
    }
    scroll_end(ui, "sheet-scroll", &ui->sheet_scroll, box, column);
}

static void draw_preview(Ui *ui, Box box) {
    Desk *desk = ui->desk;
    Workspace *workspace = &desk->workspace;
    ui_fill(ui, box, CORNER, ui->theme->control);
    Box room = ui_pixels(ui, box_inset(box, 12, 12));
    if (!ui->drawing)
        return;
    if (desk->plan.source != SOURCE_RECORDING) {
        export_preview(workspace->kit, &workspace->show, room, &ui->list);
        return;
    }
    /* The recording plays round and round. */
    Size size = scene_size(&workspace->show.scene);
    double fit = fmin(room.width / size.width, room.height / size.height);
    Box picture = box_around(box_centre(room), size.width * fit, size.height * fit);
    double seconds =
        fmod(ui_now(ui) - desk->plan.opened, fmax(0.1, recording_seconds(desk->recording)));
    size_t background = ui->list.count;
    draw_box(&ui->list, picture, 0, ui->theme->stage);
    Colour colour = recording_draw(desk->recording, seconds, desk->plan.pointer, workspace->kit,
                                   picture, &ui->list);
    if (ui->list.items[background].kind == ITEM_TILE)
        ui->list.items[background].colour = colour;
    ui->patience = 0;
}

/* Says what will be made, or why it cannot be. */
static bool summary(Ui *ui, Box box) {
    const Desk *desk = ui->desk;
    Phrase words = {""};
    Error error;
    bool possible = true;
    if (desk->plan.source == SOURCE_LECTURE)
        words = phrase_of(desk->document.list.count, "scene");
    else if (desk->plan.source == SOURCE_RECORDING)
        words =
            phrase("%s, as you played it", clock_phrase(recording_seconds(desk->recording)).text);
    else
        possible =
            export_describe(&desk->workspace.show, &FORMATS[desk->plan.format], &words, &error);
    Text path = {0};
    possible = possible && errand_export_path(desk, &path, &error);
    text_clear(&path);
    if (possible && desk->exporter)
        possible = error_set(&error, STATUS_FAILED, "Another export is still under way.");
    ui_paragraph(ui, box, TYPE_SMALL, possible ? ui->theme->dim : ui->theme->warning,
                 possible ? words.text : error.message);
    return possible;
}

static void destination(Ui *ui, Box box) {
    ExportPlan *plan = &ui->desk->plan;
    row_label(ui, &box, "Destination");
    Box row = box_cut_top(&box, ROW_HEIGHT);
    if (sheet_button(ui, "choose", &row, false, "Choose…"))
        ui->desk->choosing = CHOOSE_TO_EXPORT;
    const char *typed =
        field(ui, "destination", row,
              (FieldLook){text_string(&plan->path), .live = true, .shows_end = true});
    if (typed)
        errand_set_destination(ui->desk, typed);
}

void export_sheet_lay_out(Ui *ui) {
    Desk *desk = ui->desk;
    Box box = sheet_begin(ui, "Export", 1060, 660);
    settings(ui, box_cut_left(&box, SETTINGS_WIDTH));
    box_cut_left(&box, 10);
    Box buttons = box_cut_bottom(&box, ROW_HEIGHT);
    box_cut_bottom(&box, 14);
    destination(ui, box_cut_bottom(&box, 23 + ROW_HEIGHT));
    bool possible = summary(ui, box_inset(box_cut_bottom(&box, 52), 0, 6));
    draw_preview(ui, box);
    if (!possible || !desk->plan.path.length)
        button(ui, "start-export", box_cut_right(&buttons, 90), BUTTON_DISABLED, "Export");
    else if (sheet_button(ui, "start-export", &buttons, true, "Export"))
        errand_export(desk, false);
    if (desk->plan.source == SOURCE_SCENE && !FORMATS[desk->plan.format].film &&
        button(ui, "moment-shown", box_cut_left(&buttons, 210), BUTTON_PLAIN,
               "Use the moment on the stage"))
        errand_export_moment_shown(desk);
}
