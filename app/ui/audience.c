/* The stage while it is being presented, and what lies over it. */
#include "app/ui/panes.h"

#include "render/scene/output.h"
#include "render/scene/step.h"

static const double POINTER_LINGERS = 2.5, POINTER_FADES = 0.5;

/* Text would break differently in another shape, and leave the strokes that were drawn on it. */
Box audience_stage(const Ui *ui) {
    const Lecture *list = &ui->session->scenes.document.list;
    if (!list->count || !settings_has(list->scenes, &STEP_SPACIOUS))
        return ui->window;
    Size size = scene_size(list->scenes);
    double scale = fmin(ui->window.width / size.width, ui->window.height / size.height);
    return box_around(box_centre(ui->window), scale * size.width, scale * size.height);
}

static Point in_window(const Ui *ui, Point on_stage) {
    Box stage = ui_pixels(ui, ui->stage);
    return point_add(on_stage, (Point){stage.x, stage.y});
}

static void draw_halo(Ui *ui, Point at, double opacity) {
    Theme theme = scene_theme(&ui->session->workspace.shown.scene);
    double radius = ui->viewport->height / 36;
    draw_disc(&ui->list, at, radius, colour_fade(theme.accent, 0.28 * opacity));
    draw_disc(&ui->list, at, radius * 0.36, colour_fade(theme.stage, opacity));
    draw_disc(&ui->list, at, radius * 0.24, colour_fade(theme.ink, opacity));
    path_circle(&ui->list, at, radius);
    draw_stroke(&ui->list, (Pen){colour_fade(theme.ink, 0.8 * opacity), radius / 14});
}

static void draw_pen_tip(Ui *ui, Point place) {
    Theme theme = scene_theme(&ui->session->workspace.shown.scene);
    Point at =
        in_window(ui, (Point){place.x * ui->viewport->width, place.y * ui->viewport->height});
    double radius = ui->viewport->height / 160;
    draw_disc(&ui->list, at, 1.4 * radius, theme.stage);
    draw_disc(&ui->list, at, radius, theme.accent);
}

/* So that an audience can see it, a halo takes the place of the pointer, and fades when the mouse
 * is left alone. */
static void draw_pointer(Ui *ui) {
    Pointer *pointer = &ui->viewport->pointer;
    double left = POINTER_LINGERS - (ui_now(ui) - ui->viewport->pointer_moved);
    if (left <= 0 && !pointer->pressed)
        pointer_leave(pointer);
    if (pointer->gesture.kind == GESTURE_NONE)
        return;
    draw_halo(ui, in_window(ui, pointer->gesture.at),
              pointer->pressed ? 1 : saturate(left / POINTER_FADES));
    if (left > 0)
        ui->timeout = fmin(ui->timeout, fmax(0, left - POINTER_FADES));
}

void audience_lay_out(Ui *ui) {
    const Presenter *presenter = &ui->session->presenter;
    if (ui->live && !ui->covered && (presenter->speaker || !presenter->overview))
        ui->cursor = CURSOR_HIDDEN;
    /* With no window of the speaker's, nothing else shows that it is on. */
    if (ui->session->recorder.running && !presenter->speaker)
        ui_fill(ui, box_around((Point){ui->window.width - 14, 14}, 8, 8), 4, ui->theme->warning);
    if (presenter->blank)
        ui_fill(ui, ui->window, 0, (Colour){0, 0, 0, 255});
    else if (presenter->frozen)
        return;
    else if (presenter->annotator.tool == TOOL_PEN && presenter->annotator.has_pointed)
        draw_pen_tip(ui, presenter->annotator.pointer);
    else
        draw_pointer(ui);
}
