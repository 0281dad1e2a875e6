#include "app/ui/ui.h"

#include <string.h>

#include "app/core/commands.h"
#include "app/platform/files.h"
#include "app/ui/dock.h"
#include "app/ui/field.h"
#include "app/ui/menu.h"
#include "app/ui/panes.h"
#include "app/ui/script_field.h"
#include "render/draw/transform.h"
#include "sim/base/memory.h"

static const double THUMBNAIL_DELAY = 0.5;
static const Point NOWHERE = {-1e6, -1e6};

Ui *ui_new(Session *session, Viewport *viewport, Lettering lettering) {
    Ui *ui = memory_new(1, sizeof *ui);
    *ui = (Ui){session,
               viewport,
               lettering,
               .thumbnails = thumbnails_new(session->host.wake),
               .pointer = NOWHERE,
               .typed_at = -INFINITY};
    ui->dock = (Dock){.page = DOCK_NOTES, .tool = MARK_ARROW, .target = REFERENT_CARD};
    draw_list_init(&ui->list, draw_kit_fonts(viewport->kit));
    draw_list_init(&ui->stage_copy, ui->list.fonts);
    draw_list_init(&ui->unseen, ui->list.fonts);
    ui_resize(ui, 1600, 900, 1);
    return ui;
}

Ui *ui_new_speaker(Session *session, Viewport *viewport, Lettering lettering) {
    Ui *ui = ui_new(session, viewport, lettering);
    ui->is_speaker = true;
    ui_resize(ui, 1600, 900, 1);
    return ui;
}

void ui_free(Ui *ui) {
    if (ui->viewport->pointer_source == ui) {
        pointer_leave(&ui->viewport->pointer);
        ui->viewport->pointer_source = NULL;
    }
    draw_list_clear(&ui->stage_copy);
    draw_list_clear(&ui->unseen);
    draw_list_clear(&ui->list);
    editor_clear(&ui->focus.editor);
    text_lines_clear(&ui->text_area.lines);
    script_fields_clear(ui);
    thumbnails_free(ui->thumbnails);
    dock_clear(&ui->dock);
    folder_listing_clear(&ui->chooser.listing);
    Text *texts[] = {&ui->focus.composing, &ui->focus.last_text, &ui->tip.text, &ui->chooser.folder,
                     &ui->chooser.name};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_clear(texts[i]);
    free(ui->menu.items);
    free(ui->controls);
    free(ui);
}

void ui_resize(Ui *ui, double width, double height, double scale) {
    /* A window smaller than the controls need gets smaller controls. */
    ui->scale = fmin(scale, fmin(width / LEAST_WINDOW_WIDTH, height / LEAST_WINDOW_HEIGHT));
    if (ui->is_speaker)
        ui->scale = fmin(width / SPEAKER_WIDTH, height / SPEAKER_HEIGHT);
    ui->scale = fmax(ui->scale, 0.2);
    ui->window = (Box){0, 0, width / ui->scale, height / ui->scale};
}

const Control *ui_control_at(const Ui *ui, size_t index) {
    return index < ui->control_count ? &ui->controls[index] : NULL;
}

const Control *ui_find(const Ui *ui, const char *id) {
    for (size_t i = 0; i < ui->control_count; i++)
        if (strcmp(ui->controls[i].id, id) == 0)
            return &ui->controls[i];
    return NULL;
}

static void lay_out_panes(Ui *ui) {
    const Session *session = ui->session;
    Box rest = ui->window;
    double side = rest.width >= 1240 ? 290 : 266;
    if (session->tour.running) {
        top_bar_lay_out(ui, box_cut_top(&rest, TOP_BAR_HEIGHT), side);
        tour_bar_lay_out(ui, box_cut_bottom(&rest, TRANSPORT_HEIGHT));
    } else if (!session->presenter.presenting) {
        top_bar_lay_out(ui, box_cut_top(&rest, TOP_BAR_HEIGHT), side);
        /* A small window has room for the list of scenes only in the panel's place. */
        bool both = rest.width >= 1360;
        bool lists = session->scenes.listed;
        Box left = box_cut_left(&rest, side);
        tool_row_lay_out(ui, box_cut_bottom(&left, TOOL_ROW_HEIGHT));
        if (both || !lists)
            panel_lay_out(ui, left);
        if (lists)
            lecture_list_lay_out(ui, both ? box_cut_right(&rest, side) : left, !both);
        else
            example_bar_lay_out(ui, box_cut_top(&rest, EXAMPLE_BAR_HEIGHT));
        dock_lay_out(ui, &rest);
    }
    ui->stage = session->presenter.presenting ? audience_stage(ui) : rest;
    Box pixels = ui_pixels(ui, ui->stage);
    viewport_resize(ui->viewport, pixels.width, pixels.height);
}

static void lay_out_bottom_layer(Ui *ui) {
    const Presenter *presenter = &ui->session->presenter;
    (ui->is_speaker ? speaker_lay_out : lay_out_panes)(ui);
    if (!ui->is_speaker)
        overview_lay_out(ui, ui->window);
    ui->error_shown |= ui->session->dialog.sheet == SHEET_EXPORT;
    if (!ui->session->tour.running)
        status_lay_out(ui);
    stage_use_pointer(ui);
    if (presenter->presenting && !ui->is_speaker)
        audience_lay_out(ui);
    typed_scene_lay_out(ui);
}

/* While the speaker has a window, the audience sees no message and no question. */
static void lay_out_for_audience(Ui *ui) {
    ui->live = !dialog_is_open(&ui->session->dialog);
    lay_out_panes(ui);
    stage_use_pointer(ui);
    audience_lay_out(ui);
}

/* Only the topmost layer is live. A field's error is left for a sheet to show, if one is up. */
static void lay_out_layers(Ui *ui) {
    Session *session = ui->session;
    bool menu = menu_is_open(ui), asking = session->dialog.prompt != PROMPT_NONE;
    bool choosing = session->dialog.choosing != CHOOSE_NOTHING;
    Sheet sheet = session->dialog.sheet;
    ui->live = !menu && !dialog_is_open(&session->dialog);
    lay_out_bottom_layer(ui);

    ui->live = !menu && !asking && !choosing;
    ui->error_shown = false;
    if (sheet == SHEET_HELP)
        help_sheet_lay_out(ui);
    else if (sheet == SHEET_EXPORT)
        export_sheet_lay_out(ui);
    else
        ui->sheet_scroll.offset = 0;
    ui->live = !asking;
    if (choosing && session->dialog.choosing != CHOOSE_NOTHING)
        chooser_lay_out(ui);
    if (session->dialog.choosing == CHOOSE_NOTHING)
        ui->chooser.purpose = CHOOSE_NOTHING;
    ui->live = true;
    if (asking)
        prompt_lay_out(ui);
    menu_lay_out(ui);
}

static void pass(Ui *ui, Event event, bool drawing) {
    ui->event = event;
    ui->drawing = drawing;
    ui->theme = scene_theme(&ui->session->workspace.scene).dark ? &THEME_DARK : &THEME_LIGHT;
    ui->cursor = CURSOR_ARROW;
    ui->timeout = INFINITY;
    ui->control_count = 0;
    ui->covered = ui->error_shown = ui->tip.hovered = ui->focus.seen = false;
    ui->tip.term = NULL;
    draw_list_reset(&ui->list);
    if (event.kind == EVENT_NONE)
        dock_settle(ui);
    bool is_audience = ui->session->presenter.speaker && !ui->is_speaker;
    (is_audience ? lay_out_for_audience : lay_out_layers)(ui);
    if (!ui->focus.seen)
        ui->focus.id = (Phrase){""};
    tip_lay_out(ui);
}

static void tab_to_field(Ui *ui, bool backward) {
    const Control *from = ui_find(ui, ui->focus.id.text);
    size_t count = ui->control_count;
    size_t index = from ? (size_t)(from - ui->controls) : backward ? 0 : count - 1;
    Phrase next = {""};
    for (size_t tried = 0; tried < count && !next.text[0]; tried++) {
        index = (index + (backward ? count - 1 : 1)) % count;
        if (ui->controls[index].is_field)
            next = phrase("%s", ui->controls[index].id);
    }
    pass(ui, (Event){EVENT_BLUR}, false);
    field_focus(ui, next.text);
}

/* While a field has the keyboard, only keys that type nothing are shortcuts. */
static void use_key(Ui *ui, const char *key) {
    Session *session = ui->session;
    bool types = strncmp(key, "Ctrl+", 5) != 0 && !(key[0] == 'F' && key[1]);
    bool closes =
        strcmp(key, "Esc") == 0 || strcmp(key, "Ctrl+Q") == 0 ||
        (session->dialog.sheet == SHEET_HELP && (strcmp(key, "?") == 0 || strcmp(key, "F1") == 0));
    bool muted =
        dialog_is_open(&session->dialog) || (ui_takes_text(ui) && (types || !command_for_key(key)));
    bool has_fields = !session->presenter.presenting || dialog_is_open(&session->dialog);
    if (has_fields && (strcmp(key, "Tab") == 0 || strcmp(key, "Shift+Tab") == 0)) {
        tab_to_field(ui, key[0] == 'S');
    } else if (closes || !muted) {
        /* Words are in their step already, and their writer saves in mid-sentence. */
        if (!words_page_has_focus(ui) || command_for_key(key) != command_named("save"))
            pass(ui, (Event){EVENT_BLUR}, false);
        command_run_key(session, key);
    }
}

void ui_handle(Ui *ui, Event event) {
    workspace_focus(&ui->session->workspace, ui->viewport);
    bool points = event.kind >= EVENT_MOVE && event.kind <= EVENT_WHEEL;
    bool drags = ui->held.text[0] || ui->viewport->pointer.pressed ||
                 ui->session->presenter.annotator.drawing;
    if (points && !(event.kind == EVENT_LEAVE && drags))
        ui->pointer = event.kind == EVENT_LEAVE ? NOWHERE : point_scale(event.at, 1 / ui->scale);
    if (points && event.kind != EVENT_LEAVE) {
        ui->viewport->pointer_source = ui;
        ui->viewport->pointer_moved = ui_now(ui);
    }
    if (event.kind == EVENT_PRESS) {
        ui->pressed_at = ui->pointer;
        ui->held = (Phrase){""};
        if (ui->focus.id.text[0] && !box_contains(ui->focus.box, ui->pointer))
            pass(ui, (Event){EVENT_BLUR}, false);
    }
    ui->tip.muted = !points;
    if (!points && ui_takes_text(ui))
        ui->typed_at = ui_now(ui);
    ui->focus.entered &= event.kind == EVENT_MOVE;
    pass(ui, event, false);
    if (ui->event.kind == EVENT_KEY)
        use_key(ui, event.text);
    if (event.kind == EVENT_RELEASE)
        ui->held = (Phrase){""};
    /* Whatever this event opened or picked is in place before the next one comes. */
    if (event.kind != EVENT_MOVE)
        pass(ui, (Event){EVENT_NONE}, false);
}

static void copy_stage(Ui *ui, double scale, Point shift) {
    draw_list_reset(&ui->stage_copy);
    draw_append(&ui->stage_copy, &ui->viewport->list);
    draw_transform_from(&ui->stage_copy, 0, scale, shift);
}

static void draw_stage(Ui *ui, WindowPicture *picture) {
    const Presenter *presenter = &ui->session->presenter;
    Viewport *viewport = ui->viewport;
    Point corner = {picture->stage.x, picture->stage.y};
    bool is_public = presenter->presenting && !ui->is_speaker;
    bool freezes = is_public && presenter->frozen,
         has_margins = is_public && corner.x + corner.y > 0;
    if (freezes && !ui->frozen) {
        copy_stage(ui, 1, corner);
        ui->frozen_background = viewport->background;
    }
    ui->frozen = freezes;
    if (ui->is_speaker)
        copy_stage(ui, picture->stage.width / viewport->width, (Point){0});
    else
        session_draw_stage(ui->session, viewport);
    if (has_margins && !freezes)
        copy_stage(ui, 1, corner);
    /* The background then fills the margins too. */
    picture->stage = is_public ? ui_pixels(ui, ui->window) : picture->stage;
    picture->picture = ui->is_speaker || freezes || has_margins ? &ui->stage_copy : &viewport->list;
    picture->background = freezes ? ui->frozen_background : viewport->background;
}

WindowPicture ui_draw(Ui *ui) {
    pass(ui, (Event){EVENT_NONE}, true);
    WindowPicture picture = {&ui->list, .stage = ui_pixels(ui, ui->stage), .cursor = ui->cursor,
                             .takes_text = ui_takes_text(ui),
                             .caret = ui_pixels(ui, ui->focus.caret)};
    draw_stage(ui, &picture);
    look_ahead_follow(&ui->ahead, &ui->session->workspace);
    /* The stage and the keyboard come first. */
    const Workspace *workspace = &ui->session->workspace;
    bool idle = !workspace_is_waiting(workspace) && ui_now(ui) >= ui->typed_at + THUMBNAIL_DELAY;
    if (thumbnails_update(ui->thumbnails, &workspace->shown, idle))
        ui->timeout = 0;
    if (ui->session->scenes.listed && ui_now(ui) < ui->typed_at + THUMBNAIL_DELAY)
        ui->timeout = fmin(ui->timeout, ui->typed_at + THUMBNAIL_DELAY - ui_now(ui));
    picture.timeout = ui->timeout;
    return picture;
}

bool ui_draw_ahead(Ui *ui, Layer *layer) {
    Session *session = ui->session;
    if (!session->presenter.presenting || workspace_is_moving(&session->workspace) ||
        workspace_is_waiting(&session->workspace) ||
        !look_ahead_draw(&ui->ahead, &session->scenes.document, &session->workspace, &ui->unseen))
        return false;
    Box stage = ui_pixels(ui, ui->stage);
    draw_transform_from(&ui->unseen, 0, 1, (Point){stage.x, stage.y});
    *layer = (Layer){&ui->unseen, ui_pixels(ui, ui->window)};
    return true;
}

Repainted window_picture_paint(const WindowPicture *picture, Compositor *compositor,
                               Canvas canvas) {
    Layer layers[] = {{picture->picture, picture->stage},
                      {picture->controls, {0, 0, canvas.width, canvas.height}}};
    return compositor_paint(compositor, canvas, picture->background, layers, COUNT_OF(layers));
}

bool ui_takes_text(const Ui *ui) {
    return ui->focus.id.text[0] != '\0';
}
