#include "app/ui/field.h"

#include <string.h>

#include "app/ui/caret.h"
#include "sim/base/utf8.h"

/* No more than this can be in sight, however long the text is. */
enum { MOST_SHOWN = 400, PADDING = 11 };

bool field_has_focus(const Ui *ui, const char *id) {
    return strcmp(ui->focus.id.text, id) == 0;
}

bool field_is_wanted(const Ui *ui, const char *id) {
    return strcmp(ui->focus.wanted.text, id) == 0;
}

void field_focus(Ui *ui, const char *id) {
    ui->focus.wanted = phrase("%s", id);
    ui->timeout = 0;
}

/* Line ends and tabs show as spaces, but stay in the text for the parser. */
static void excerpt(const FieldFocus *focus, size_t from, size_t to, Text *shown) {
    text_lines_excerpt(text_string(&focus->editor.text), from, to, shown);
}

static double span_width(Ui *ui, size_t from, size_t to) {
    Text shown = {0};
    excerpt(&ui->focus, from, to, &shown);
    double width = ui_measure(ui, TYPE_BODY, text_string(&shown));
    text_clear(&shown);
    return width;
}

static size_t after(const FieldFocus *focus, size_t offset) {
    const char *text = text_string(&focus->editor.text), *cursor = text + offset;
    utf8_next(&cursor);
    return (size_t)(cursor - text);
}

/* Replaces `shown` with all that may be in sight. */
static void visible_part(const FieldFocus *focus, Text *shown) {
    const Text *text = &focus->editor.text;
    size_t last = MIN(text->length, focus->first + MOST_SHOWN + 4);
    excerpt(focus, focus->first, utf8_previous(text_string(text), last + 1), shown);
}

/* The place between characters that is nearest to `x` points from the first in sight. */
static size_t offset_at(Ui *ui, double x) {
    const FieldFocus *focus = &ui->focus;
    if (x < 0)
        return utf8_previous(text_string(&focus->editor.text), focus->first);
    Text shown = {0};
    visible_part(focus, &shown);
    size_t offset = focus->first + caret_nearest(ui, text_string(&shown), shown.length, x);
    text_clear(&shown);
    return offset;
}

static void keep_caret_in_sight(Ui *ui, double width) {
    FieldFocus *focus = &ui->focus;
    const char *text = text_string(&focus->editor.text);
    size_t caret = focus->editor.caret, length = focus->editor.text.length;
    focus->first = MIN(focus->first, caret);
    if (caret - focus->first > MOST_SHOWN)
        focus->first = utf8_previous(text, caret - MOST_SHOWN + 1);
    while (focus->first < caret && span_width(ui, focus->first, caret) > width)
        focus->first = after(focus, focus->first);
    while (focus->first > 0 && length - focus->first < MOST_SHOWN &&
           span_width(ui, utf8_previous(text, focus->first), length) <= width)
        focus->first = utf8_previous(text, focus->first);
}

static void take_focus(Ui *ui, const char *id, const char *value) {
    FieldFocus *focus = &ui->focus;
    focus->id = phrase("%s", id);
    focus->wanted = (Phrase){""};
    focus->first = 0;
    focus->stroke = workspace_new_stroke(&ui->session->workspace);
    text_truncate(&focus->composing, 0);
    editor_begin(&focus->editor, value);
    if (focus->resumes)
        editor_place(&focus->editor, focus->editor.text.length, false);
    focus->resumes = false;
}

Touch field_touch(Ui *ui, const char *id, Box box) {
    size_t listed = ui->control_count;
    Touch touch = ui_touch(ui, id, box);
    if (ui->control_count > listed)
        ui->controls[listed].is_field = true;
    if (touch.hovered || touch.held)
        ui->cursor = CURSOR_TEXT;
    return touch;
}

bool field_follow_focus(Ui *ui, const char *id, Touch touch, const char *value) {
    bool takes =
        (ui->live && field_is_wanted(ui, id)) || (touch.pressed && !field_has_focus(ui, id));
    if (takes) {
        take_focus(ui, id, value);
        ui->focus.fresh = touch.pressed;
    }
    ui->focus.seen |= ui->live && field_has_focus(ui, id);
    return takes;
}

bool field_type(Ui *ui) {
    FieldFocus *focus = &ui->focus;
    Event *event = &ui->event;
    if (event->kind == EVENT_COMPOSE) {
        text_set(&focus->composing, event->text);
    } else if (event->kind == EVENT_TEXT) {
        text_truncate(&focus->composing, 0);
        editor_insert(&focus->editor, event->text);
    } else if (event->kind != EVENT_KEY ||
               !editor_key(&focus->editor, event->text, &ui->session->host)) {
        return false;
    }
    event->kind = EVENT_NONE;
    return true;
}

/* A first click selects everything, ready to be typed over; a first drag selects a part. */
static void use_pointer(Ui *ui, Touch touch, Box inner) {
    FieldFocus *focus = &ui->focus;
    bool drags = touch.held && ui->event.kind == EVENT_MOVE &&
                 point_distance(ui->pointer, ui->pressed_at) > 3;
    if (drags && focus->fresh)
        editor_place(&focus->editor, offset_at(ui, ui->pressed_at.x - inner.x), false);
    focus->fresh &= touch.held && !drags;
    if (drags)
        editor_place(&focus->editor, offset_at(ui, ui->pointer.x - inner.x), true);
    if (!touch.pressed || focus->fresh)
        return;
    size_t offset = offset_at(ui, ui->pointer.x - inner.x);
    if (ui->event.clicks >= 3)
        editor_select_all(&focus->editor);
    else if (ui->event.clicks == 2)
        editor_select_word(&focus->editor, offset);
    else
        editor_place(&focus->editor, offset, ui->event.shift);
}

/* Returns whether the text is to be given to the caller. */
static bool use_keyboard(Ui *ui, FieldLook look) {
    FieldFocus *focus = &ui->focus;
    Event *event = &ui->event;
    bool entered = ui_take_key(ui, "Enter");
    /* A live field is part of a sheet, which answers to the same Enter and Esc. */
    bool escaped = !look.live && ui_take_key(ui, "Esc");
    if (entered || escaped || event->kind == EVENT_BLUR) {
        focus->id = (Phrase){""};
        focus->entered = entered;
        bool changed = strcmp(text_string(&focus->editor.text), look.value) != 0;
        event->kind = entered && look.live ? EVENT_KEY : event->kind;
        return entered || (event->kind == EVENT_BLUR && changed);
    }
    return field_type(ui) && look.live;
}

static void draw_editing(Ui *ui, Box inner) {
    FieldFocus *focus = &ui->focus;
    const Editor *editor = &focus->editor;
    double composed = ui_measure(ui, TYPE_BODY, text_string(&focus->composing));
    keep_caret_in_sight(ui, fmax(10, inner.width - composed));
    Text shown = {0};
    visible_part(focus, &shown);
    size_t place = editor->caret - focus->first;
    size_t anchor = CLAMP(editor->anchor, focus->first, focus->first + shown.length) - focus->first;
    double caret = caret_x(ui, text_string(&shown), place);
    Box line = box_around(box_centre(inner), inner.width, 20);

    ui_clip(ui, box_inset(inner, -2, 0));
    caret_draw_selection(ui, line, text_string(&shown), MIN(place, anchor), MAX(place, anchor));
    text_splice(&shown, place, place, focus->composing.bytes, focus->composing.length);
    ui_text(ui, (Box){line.x, line.y, line.width + 40, line.height}, TYPE_BODY, ALIGN_LEFT,
            ui->theme->ink, text_string(&shown));
    text_clear(&shown);
    ui_fill(ui, (Box){line.x + caret, box_bottom(line) - 1, composed, 1}, 0, ui->theme->ink);
    focus->caret = (Box){line.x + caret + composed - 0.5, line.y, 1.5, line.height};
    ui_fill(ui, focus->caret, 0, ui->theme->accent);
    ui_unclip(ui);
}

static void draw_end(Ui *ui, Box inner, const char *text) {
    const char *tail = text + strlen(text) - strnlen(text, 160);
    tail = text + utf8_previous(text, (size_t)(tail - text) + 1);
    while (*tail && ui_measure(ui, TYPE_BODY, phrase("…%s", tail).text) > inner.width)
        utf8_next(&tail);
    ui_text(ui, inner, TYPE_BODY, ALIGN_LEFT, ui->theme->ink,
            phrase("%s%s", tail == text ? "" : "…", tail).text);
}

void field_draw_box(Ui *ui, Box box, bool refused, bool focused, bool hovered) {
    const Theme *theme = ui->theme;
    Colour edge = hovered ? colour_mix(theme->line, theme->dim, 0.5) : theme->line;
    ui_fill_edged(ui, box, CORNER, theme->stage,
                  refused   ? theme->warning
                  : focused ? theme->blue
                            : edge);
}

static void draw_field(Ui *ui, Box box, Box inner, FieldLook look, bool focused, bool hovered) {
    const Theme *theme = ui->theme;
    if (focused || hovered || look.refused || !look.flat)
        field_draw_box(ui, box, look.refused, focused, hovered);
    if (focused)
        draw_editing(ui, inner);
    else if (look.shows_end)
        draw_end(ui, inner, look.value);
    else
        ui_text(ui, inner, TYPE_BODY, look.flat ? ALIGN_CENTRE : ALIGN_LEFT,
                *look.value ? theme->ink : colour_fade(theme->dim, 0.7),
                *look.value || !look.placeholder ? look.value : look.placeholder);
}

const char *field(Ui *ui, const char *id, Box box, FieldLook look) {
    FieldFocus *focus = &ui->focus;
    Box own = {box.x, box.y, box.width - look.right_room, box.height};
    Box inner = box_inset(own, look.flat ? 6 : PADDING, 0);
    Touch touch = field_touch(ui, id, own);
    field_follow_focus(ui, id, touch, look.value);
    bool gives = false;
    if (field_has_focus(ui, id) && ui->live) {
        focus->box = own;
        use_pointer(ui, touch, inner);
        gives = use_keyboard(ui, look);
    }
    draw_field(ui, box, inner, look, field_has_focus(ui, id), touch.hovered);
    if (!gives)
        return NULL;
    focus->last_id = phrase("%s", id);
    text_set(&focus->last_text, text_string(&focus->editor.text));
    return text_string(&focus->last_text);
}
