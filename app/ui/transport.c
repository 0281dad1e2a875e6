#include "app/ui/panes.h"

#include "app/core/commands.h"
#include "app/core/playback.h"
#include "app/ui/menu.h"
#include "app/ui/tooltips.h"
#include "app/ui/widgets.h"
#include "render/parts/plot.h"
#include "render/parts/showing.h"

enum { MOST_SPEEDS = 16 };

/* Shift makes a step one phase. */
static void step_button(Ui *ui, Box box, const char *way, Icon icon) {
    const Command *move = command_named(phrase("%s-move", way).text);
    const Command *phase = command_named(phrase("%s-phase", way).text);
    ButtonLook look = command_applies(ui->session, move) ? BUTTON_PLAIN : BUTTON_DISABLED;
    if (icon_button(ui, move->name, box, look, icon, NULL))
        command_run(ui->session, ui->event.shift ? phase : move);
    ui_tip(ui, move->name, box, phrase("%s; with Shift, only part of a move", move->label).text,
           move->key);
}

static void buttons(Ui *ui, Box *row) {
    const Playhead *playhead = &ui->session->workspace.playhead;
    Box strip = box_inset(box_cut_left(row, 166), 0, 20);
    command_icon(ui, "to-start", box_cut_left(&strip, 30), BUTTON_PLAIN, ICON_START);
    step_button(ui, box_cut_left(&strip, 30), "previous", ICON_STEP_BACK);
    command_icon(ui, "play", box_around(box_centre(box_cut_left(&strip, 46)), 38, 38),
                 BUTTON_PRIMARY, playhead->playing ? ICON_PAUSE : ICON_PLAY);
    step_button(ui, box_cut_left(&strip, 30), "next", ICON_STEP_ON);
    command_icon(ui, "to-arrival", box_cut_left(&strip, 30), BUTTON_PLAIN, ICON_END);
}

static Phrase speed_label(double speed, const char *unit) {
    return phrase("%s %s%s/s", plot_number(speed).text, unit, speed == 1 ? "" : "s");
}

static void speed_menu(Ui *ui, Box box, const Frame *frame) {
    double speed = settings_real(frame->scene, &OPTION_SPEED);
    bool timed = settings_has(frame->scene, &OPTION_DURATION);
    bool logarithmic = timeline_is_logarithmic(&frame->timeline, frame->scene);
    Phrase names[MOST_SPEEDS], labels[MOST_SPEEDS];
    Choice choices[MOST_SPEEDS];
    int count = 0, current = -1;
    /* Speeds that would be over in a blink are left out. */
    double most = frame->timeline.end == TIMELINE_STOPS || frame->timeline.end == TIMELINE_CYCLES
                      ? fmax(1e4, frame->timeline.length)
                      : INFINITY;
    for (; count < MOST_SPEEDS && USUAL_SPEEDS[count] > 0 && USUAL_SPEEDS[count] <= most; count++) {
        names[count] = phrase("%g", USUAL_SPEEDS[count]);
        labels[count] = speed_label(USUAL_SPEEDS[count], frame->timeline.unit);
        choices[count] = (Choice){names[count].text, labels[count].text};
        current = !timed && !logarithmic && USUAL_SPEEDS[count] == speed ? count : current;
    }
    Phrase label = timed ? phrase("%g s in all", settings_real(frame->scene, &OPTION_DURATION))
                   : logarithmic ? phrase("Logarithmic")
                                 : speed_label(speed, frame->timeline.unit);
    int picked = menu_button(ui, "speed", box, label.text, choices, (size_t)count, current);
    ui_tip(ui, "speed", box, tooltip_of("speed"), "+ and −");
    if (picked >= 0)
        command_set_speed(ui->session, USUAL_SPEEDS[picked]);
}

/* Room for the status at its longest, so that the track keeps its length as the game plays. */
static double status_width(Ui *ui, Frame frame) {
    double now = ui_measure(ui, TYPE_FIGURES, playback_status(&frame).text);
    frame.time = frame.timeline.arrival > 0 ? frame.timeline.arrival : frame.timeline.length;
    return 20 * ceil(fmax(now, ui_measure(ui, TYPE_FIGURES, playback_status(&frame).text)) / 20);
}

static void draw_marks(Ui *ui, Box track, const Frame *frame) {
    double last = -INFINITY, *progress = timeline_progress_of_marks(&frame->timeline, frame->scene);
    for (size_t i = 0; i < frame->timeline.mark_count; i++) {
        double x = track.x + track.width * progress[i];
        if (x - last < 3)
            continue;
        ui_fill(ui, (Box){x - 1, box_centre(track).y - 12, 2, 6}, 0, ui->theme->accent);
        last = x;
    }
    free(progress);
}

static void scrubber(Ui *ui, Box track, const Frame *frame) {
    double progress = playback_progress(frame);
    if (!frame_hides_answers(frame))
        draw_marks(ui, track, frame);
    /* Within a few points of a whole move, that move is what was meant. */
    if (slider(ui, "scrub", track, &progress))
        playback_scrub(&ui->session->workspace, progress, 3 / track.width);
}

static void timed_controls(Ui *ui, Box row, const Frame *frame) {
    bool backward =
        ui->session->workspace.playhead.playing && ui->session->workspace.playhead.backward;
    Box speed = box_cut_right(&row, 146), reverse = box_cut_right(&row, 42);
    Box status = box_cut_right(&row, fmin(status_width(ui, *frame), row.width * 0.6));
    box_cut_right(&row, 22);
    ui_text(ui, status, TYPE_FIGURES, ALIGN_LEFT, ui->theme->ink, playback_status(frame).text);
    scrubber(ui, row, frame);
    command_icon(ui, "play-backward", box_inset(reverse, 5, 0), backward ? BUTTON_ON : BUTTON_PLAIN,
                 ICON_BACKWARD);
    speed_menu(ui, speed, frame);
}

void transport_lay_out(Ui *ui, Box box) {
    ui_fill(ui, box, 0, ui->theme->panel);
    ui_fill(ui, box_cut_top(&box, 1), 0, ui->theme->line);
    box = box_inset(box, 14, 0);
    buttons(ui, &box);
    if (!ui->session->workspace.shown.model)
        return;
    box_cut_left(&box, 18);
    Frame frame = workspace_frame_in(&ui->session->workspace, ui->viewport);
    bool timed = command_applies(ui->session, command_named("play"));
    Box hint = timed ? (Box){box.x, box.y + 47, box.width, 18} : box;
    if (frame.view->hint) {
        const char *words = frame.view->hint(&frame);
        ui_text(ui, hint, TYPE_SMALL, ALIGN_LEFT, ui->theme->dim, words);
        if (ui_measure(ui, TYPE_SMALL, words) > hint.width)
            ui_tip(ui, "hint", hint, words, NULL);
    }
    if (timed)
        timed_controls(ui, (Box){box.x, box.y + 12, box.width, 32}, &frame);
}
