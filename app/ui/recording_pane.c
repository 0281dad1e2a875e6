#include "app/ui/panes.h"

#include "app/ui/field.h"
#include "app/ui/widgets.h"

enum { TIME_WIDTH = 84, HANDLE_WIDTH = 10 };

/* It shows where the speaking begins and ends, for trimming. */
static void draw_waveform(Ui *ui, Box box, Span kept, double whole) {
    enum { PITCH = 3 };
    const RecordedSound *sound = recording_sound(ui->session->recorder.recording);
    double seconds = whole * PITCH / box.width;
    for (int bar = 0; bar * PITCH < box.width && ui->drawing; bar++) {
        double from = bar * seconds, to = from + seconds, middle = (from + to) / 2;
        double height = fmax(2, box.height * sqrt(recorded_sound_peak(sound, from, to)));
        Point centre = {round(box.x) + PITCH * bar + 1, box_centre(box).y};
        ui_fill(ui, box_around(centre, PITCH - 1, height), 0,
                middle >= kept.from && middle <= kept.to ? ui->theme->blue : ui->theme->line);
    }
}

/* Returns the time that is being dragged, or NAN. */
static double trim_bar(Ui *ui, Box box, double shown) {
    Recorder *recorder = &ui->session->recorder;
    double whole = fmax(1e-3, recording_seconds(recorder->recording)), dragged = NAN;
    Span kept = trim_kept(recorder->trim, recorder->recording);
    Box track = box_around(box_centre(box), box.width, 8);
    double left = track.x + track.width * kept.from / whole;
    double right = track.x + track.width * kept.to / whole;
    if (recording_sound(recorder->recording)->count) {
        draw_waveform(ui, box, kept, whole);
    } else {
        ui_fill(ui, track, 4, ui->theme->line);
        ui_fill(ui, (Box){left, track.y, right - left, track.height}, 0, ui->theme->blue);
    }
    ui_fill(ui,
            box_around((Point){track.x + track.width * shown / whole, box_centre(box).y}, 2, 18), 0,
            ui->theme->accent);
    for (int end = 0; end < 2; end++) {
        const char *id = end ? "trim-to:handle" : "trim-from:handle";
        /* Each lies just outside what is kept, so that the two never cover one another. */
        double offset = (end ? 0.5 : -0.5) * HANDLE_WIDTH;
        Point centre = {(end ? right : left) + offset, box_centre(box).y};
        Box reach = box_around((Point){centre.x + offset, centre.y}, 2 * HANDLE_WIDTH, box.height);
        Touch touch = ui_touch(ui, id, reach);
        if (touch.held && ui->event.kind == EVENT_MOVE) {
            double seconds = whole * between(ui->pointer.x - offset, track.x, box_right(track));
            recorder_trim(recorder,
                          end ? (Span){kept.from, seconds}
                              : (Span){fmin(seconds, kept.to - SHORTEST_TRIMMED), kept.to});
            ui->trim_error = (Error){0};
        }
        dragged = touch.held ? (end ? kept.to : kept.from) : dragged;
        ui->cursor = touch.hovered || touch.held ? CURSOR_HAND : ui->cursor;
        ui_fill(ui, box_around(centre, HANDLE_WIDTH, touch.hovered || touch.held ? 26 : 22), 3,
                ui->theme->ink);
        ui_tip(ui, id, reach, end ? "Drag to trim the end" : "Drag to trim the beginning", NULL);
    }
    return dragged;
}

static void time_field(Ui *ui, Box box, bool is_end) {
    Recorder *recorder = &ui->session->recorder;
    Span kept = trim_kept(recorder->trim, recorder->recording);
    double *seconds = is_end ? &kept.to : &kept.from;
    Phrase value = trim_time_phrase(*seconds);
    const char *typed = field(ui, is_end ? "trim-to" : "trim-from", box, (FieldLook){value.text});
    if (!typed || !trim_read_time(typed, seconds, &ui->trim_error))
        return;
    ui->trim_error = (Error){0};
    if (kept.from < kept.to)
        recorder_trim(recorder, kept);
    else
        error_set(&ui->trim_error, STATUS_BAD_INPUT, "the film must begin before it ends");
}

static void listen_button(Ui *ui, Box *row) {
    ExportSession *export = &ui->session->export;
    Box box = box_cut_right(row, button_width(ui, "Listen"));
    box_cut_right(row, GAP);
    if (button(ui, "listen", box, export->plan.listens ? BUTTON_ON : BUTTON_PLAIN, "Listen"))
        export_session_toggle_listening(export);
    ui_tip(ui, "listen", box, "Play the preview with its sound", NULL);
}

static void draw_preview(Ui *ui, Box box, double seconds) {
    const Session *session = ui->session;
    Box room = ui_pixels(ui, box_inset(box, 12, 12));
    Size size = scene_size(&session->workspace.scene);
    double fit = fmin(room.width / size.width, room.height / size.height);
    Box picture = box_around(box_centre(room), size.width * fit, size.height * fit);
    size_t background = ui->list.count;
    draw_box(&ui->list, picture, 0, ui->theme->stage);
    draw_clip(&ui->list, picture);
    Colour colour =
        recording_draw(session->recorder.recording, seconds, session->export.plan.pointer,
                       ui->viewport->kit, picture, &ui->list);
    draw_unclip(&ui->list);
    if (ui->list.items[background].kind == ITEM_TILE)
        ui->list.items[background].colour = colour;
}

/* What is kept plays in a loop, except while an end is being dragged. */
void recording_pane_lay_out(Ui *ui, Box box) {
    const Session *session = ui->session;
    double playing = export_session_preview_time(&session->export);
    Box row = box_cut_bottom(&box, ROW_HEIGHT);
    box_cut_bottom(&box, 10);
    ui_text(ui, box_cut_left(&row, 44), TYPE_LABEL, ALIGN_LEFT, ui->theme->dim, "Trim");
    time_field(ui, box_cut_left(&row, TIME_WIDTH), false);
    if (recording_sound(session->recorder.recording)->count)
        listen_button(ui, &row);
    time_field(ui, box_cut_right(&row, TIME_WIDTH), true);
    double dragged = trim_bar(ui, box_inset(row, 2.4 * HANDLE_WIDTH, 0), playing);
    ui_fill(ui, box, CORNER, ui->theme->control);
    if (ui->drawing)
        draw_preview(ui, box, isnan(dragged) ? playing : dragged);
    ui->timeout = 0;
}
