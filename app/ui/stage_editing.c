/* The pointer as an editor's: it places marks, and opens the words that it clicks. */
#include "app/ui/dock.h"

#include <stdlib.h>

#include "app/core/commands.h"
#include "render/views/stage_marks.h"

enum { MOST_TARGETS = 8, CHIP_HEIGHT = 24 };

/* The things under the pointer, smallest first, and last of all the point itself. */
typedef struct {
    Referent items[MOST_TARGETS];
    size_t count, chosen;
} MarkTargets;

static void add_things_at(const Ui *ui, const Frame *frame, Point at, MarkTargets *targets) {
    Hit hit = draw_hit(&ui->viewport->list, at);
    while (
        frame->view->referent_at && targets->count < MOST_TARGETS - 1 &&
        frame->view->referent_at(frame, at, hit, targets->count, &targets->items[targets->count]))
        targets->count++;
}

static MarkTargets find_targets(const Ui *ui, const Frame *frame, Point at) {
    /* In the gap between two cards, one of them was meant. */
    static const Point nudges[] = {{0, 0}, {0, -5}, {0, 5}, {-5, 0}, {5, 0}, {-5, -5}};
    MarkTargets targets = {0};
    for (size_t i = 0; i < COUNT_OF(nudges) && !targets.count; i++)
        add_things_at(ui, frame, point_add(at, ui_pixel(ui, nudges[i])), &targets);
    Point place = {round(1000 * at.x / frame->stage.width) / 1000,
                   round(1000 * at.y / frame->stage.height) / 1000};
    targets.items[targets.count++] = (Referent){REFERENT_POINT, .point = place};
    for (size_t i = targets.count; i-- > 0;) {
        targets.items[i].since = frame->time;
        targets.chosen = targets.items[i].kind == ui->dock.target ? i : targets.chosen;
    }
    return targets;
}

static void outline_target(Ui *ui, const Frame *frame, const Referent *referent) {
    enum { MOST_OUTLINED = 2000 };
    Box stage = ui_pixels(ui, ui->stage);
    Point origin = {stage.x, stage.y};
    Footprint footprint = {0};
    if (referent->kind == REFERENT_POINT)
        draw_disc(&ui->list, ui_pixel(ui, ui->pointer), 4 * ui->scale, ui->theme->accent);
    else if (frame->view->locate)
        frame->view->locate(frame, referent, &footprint, &(Error){0});
    ui_clip(ui, ui->stage);
    for (size_t i = 0; i < MIN(footprint.count, MOST_OUTLINED); i++) {
        Tile tile = footprint.tiles[i];
        tile.centre = point_add(tile.centre, origin);
        draw_tile(&ui->list, tile, colour_fade(ui->theme->ink, 0.2));
        draw_tile_outline(&ui->list, tile, (Pen){ui->theme->ink, 2 * ui->scale});
    }
    ui_unclip(ui);
    free(footprint.tiles);
}

static Phrase target_name(const Referent *referent) {
    return referent->kind == REFERENT_POINT ? phrase("this point") : referent_phrase(referent);
}

/* Under the pointer, with the chosen one lit. */
static void name_targets(Ui *ui, const MarkTargets *targets) {
    Box strip = {ui->pointer.x + 14, ui->pointer.y + 22, 0, CHIP_HEIGHT};
    for (size_t i = 0; i < targets->count; i++)
        strip.width += ui_measure(ui, TYPE_SMALL, target_name(&targets->items[i]).text) + 16;
    strip.x = fmax(GAP, fmin(strip.x, ui->window.width - GAP - strip.width));
    ui_fill_edged(ui, box_inset(strip, -3, -3), CORNER, ui->theme->panel, ui->theme->line);
    for (size_t i = 0; i < targets->count; i++) {
        Phrase name = target_name(&targets->items[i]);
        Box chip = box_cut_left(&strip, ui_measure(ui, TYPE_SMALL, name.text) + 16);
        if (i == targets->chosen)
            ui_fill(ui, chip, CORNER - 2, ui->theme->accent);
        ui_text(ui, chip, TYPE_SMALL, ALIGN_CENTRE,
                i == targets->chosen ? ui->theme->stage : ui->theme->dim, name.text);
    }
}

static void place_mark(Ui *ui, const Referent *referent) {
    Session *session = ui->session;
    const Document *document = &session->scenes.document;
    size_t steps = document->list.count;
    if (session->workspace.playhead.playing)
        command_run(session, command_named("play"));
    Text mark = {0};
    mark_write(&mark, &(SceneMark){ui->dock.tool, *referent});
    if (scene_list_add_mark(&session->scenes, mark.bytes, &ui->dock.refusal))
        marks_page_edit(ui, marks_page_count(ui) - 1);
    text_clear(&mark);
    if (document->list.count > steps)
        notice_tell(&session->notice, "The mark has a new step, %s",
                    lecture_step_number(&document->list, document->current).text);
}

/* Whole notches, though a touchpad gives small parts of one. */
static int turn_of(Ui *ui) {
    if (ui->event.kind != EVENT_WHEEL)
        return ui->event.kind == EVENT_RIGHT_PRESS;
    ui->dock.wheel -= ui->event.wheel;
    int turn = (ui->dock.wheel >= 1) - (ui->dock.wheel <= -1);
    ui->dock.wheel = turn ? 0 : ui->dock.wheel;
    return turn;
}

static void use_tool(Ui *ui, const Frame *frame, Point at) {
    MarkTargets targets = find_targets(ui, frame, at);
    pointer_leave(&ui->viewport->pointer);
    ui->cursor = CURSOR_HAND;
    int turn = turn_of(ui);
    if (turn && targets.count > 1) {
        size_t next = targets.chosen + (turn > 0 ? 1 : targets.count - 1);
        ui->dock.target = targets.items[next % targets.count].kind;
    } else if (ui->event.kind == EVENT_PRESS) {
        place_mark(ui, &targets.items[targets.chosen]);
    } else if (ui->drawing) {
        outline_target(ui, frame, &targets.items[targets.chosen]);
        name_targets(ui, &targets);
    }
}

/* Words on the stage, and where they are edited. */
typedef struct {
    Box box;
    DockPage page;
    int mark;
} ClickableWords;

/* The box has no area if there are none. What the view answers to is the view's. */
static ClickableWords words_at(const Ui *ui, const Frame *frame, Point at) {
    LiveValues live = stage_live_values(frame);
    ClickableWords label = {.page = DOCK_MARKS};
    label.mark = stage_mark_at(frame, at, &live, &label.box);
    if (label.mark >= 0 && box_contains(label.box, at))
        return label;
    const StageAreas *areas = &frame->areas;
    const ClickableWords words[] = {
        {areas->title, DOCK_TITLE},
        {areas->subtitle, DOCK_SUBTITLE},
        {areas->caption, DOCK_CAPTION},
        {areas->image, DOCK_MORE},
        {areas->logo, DOCK_MORE},
        {areas->text, DOCK_TEXT},
        {areas->headline, settings_has(frame->scene, &OPTION_TITLE) ? DOCK_SUBTITLE : DOCK_TITLE},
        {frame->view->draw ? (Box){0} : frame->content, DOCK_TEXT}};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (box_contains(words[i].box, at) && !draw_hit(&ui->viewport->list, at).kind)
            return words[i];
    return (ClickableWords){0};
}

static bool use_words(Ui *ui, const Frame *frame, Point at) {
    Pointer *pointer = &ui->viewport->pointer;
    bool clicks = ui->event.kind == EVENT_RELEASE && pointer->pressed;
    if (pointer->gesture.kind == GESTURE_DRAG || !(clicks || ui->drawing))
        return false;
    ClickableWords words = words_at(ui, frame, at);
    if (words.box.width <= 0)
        return false;
    if (!clicks) {
        Box stage = ui_pixels(ui, ui->stage),
            box = box_inset(words.box, -4 * ui->scale, -2 * ui->scale);
        box.x += stage.x;
        box.y += stage.y;
        draw_tile_outline(&ui->list,
                          tile_of(box_intersection(box, box_inset(stage, 1, 1)), 4 * ui->scale),
                          (Pen){colour_fade(ui->theme->dim, 0.6), ui->scale, 4 * ui->scale});
        ui->cursor = words.page == DOCK_MORE ? CURSOR_HAND : CURSOR_TEXT;
        return false;
    }
    pointer_leave(pointer);
    if (words.page == DOCK_MARKS)
        marks_page_edit(ui, (size_t)words.mark);
    else
        dock_open(ui, words.page);
    return true;
}

bool stage_editing_use_pointer(Ui *ui, Point at) {
    const Session *session = ui->session;
    if (session->presenter.presenting || !session->workspace.shown.model ||
        workspace_is_waiting(&session->workspace))
        return false;
    Frame frame = workspace_frame_in(&session->workspace, ui->viewport);
    if (!ui->dock.armed ||
        (session->scenes.document.list.count && session->scenes.document.refused))
        return use_words(ui, &frame, at);
    use_tool(ui, &frame, at);
    return true;
}
