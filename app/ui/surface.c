#include "app/ui/surface.h"

#include <ctype.h>
#include <string.h>

#include "app/ui/terms.h"
#include "app/ui/tooltips.h"
#include "render/draw/wrap.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

static const struct {
    double size, line;
    Face face;
} TYPES[] = {
    [TYPE_BODY] = {15, 21, FACE_REGULAR}, [TYPE_SMALL] = {13, 18, FACE_REGULAR},
    [TYPE_LABEL] = {13, 18, FACE_BOLD},   [TYPE_STRONG] = {15, 21, FACE_BOLD},
    [TYPE_HEADING] = {18, 26, FACE_BOLD}, [TYPE_FIGURES] = {14, 20, FACE_REGULAR},
};

double ui_now(const Ui *ui) {
    return ui->session->workspace.now;
}

Point ui_pixel(const Ui *ui, Point point) {
    return point_scale(point, ui->scale);
}

Box ui_pixels(const Ui *ui, Box box) {
    double x = round(box.x * ui->scale), y = round(box.y * ui->scale);
    return (Box){x, y, round(box_right(box) * ui->scale) - x,
                 round(box_bottom(box) * ui->scale) - y};
}

static Box in_sight(const Ui *ui, Box box) {
    Box pixels = ui_pixels(ui, box);
    size_t depth = ui->list.clip_depth;
    return depth ? box_intersection(pixels, ui->list.clips[depth - 1]) : pixels;
}

bool ui_hovers(const Ui *ui, Box box) {
    return ui->live && box_contains(in_sight(ui, box), ui_pixel(ui, ui->pointer));
}

Touch ui_touch(Ui *ui, const char *id, Box box) {
    Control control = {.box = in_sight(ui, box)};
    utf8_copy(control.id, sizeof control.id, id);
    if (ui->live && control.box.width > 0 && control.box.height > 0)
        APPEND(ui->controls, ui->control_count, ui->control_capacity) = control;

    bool holds = strcmp(ui->held.text, id) == 0;
    Touch touch = {.hovered = ui_hovers(ui, box) && (holds || !ui->held.text[0])};
    touch.pressed = touch.hovered && ui->event.kind == EVENT_PRESS;
    touch.released = holds && ui->event.kind == EVENT_RELEASE;
    touch.clicked = touch.released && touch.hovered;
    touch.held = holds || touch.pressed;
    if (touch.hovered)
        ui_tip(ui, id, box, tooltip_of(id), NULL);
    if (touch.pressed) {
        ui->held = phrase("%s", id);
        ui->stroke = workspace_new_stroke(&ui->session->workspace);
    }
    if (touch.pressed || touch.released)
        ui->event.kind = EVENT_NONE;
    return touch;
}

bool ui_take_key(Ui *ui, const char *key) {
    if (!ui->live || ui->event.kind != EVENT_KEY || strcmp(ui->event.text, key) != 0)
        return false;
    ui->event.kind = EVENT_NONE;
    return true;
}

void ui_tip(Ui *ui, const char *id, Box box, const char *text, const char *key) {
    Tip *tip = &ui->tip;
    if (!text || !ui_hovers(ui, box))
        return;
    tip->id = phrase("%s", id);
    text_set(&tip->text, text);
    if (key)
        text_printf(&tip->text, strlen(key) == 1 && ispunct(*key) ? "  (the %s key)" : "  (%s)",
                    keyboard_label(ui->session->host.keyboard, key).text);
    tip->anchor = box;
    tip->hovered = true;
}

void ui_fill(Ui *ui, Box box, double radius, Colour colour) {
    draw_box(&ui->list, ui_pixels(ui, box), radius * ui->scale, colour);
}

void ui_fill_edged(Ui *ui, Box box, double radius, Colour fill, Colour edge) {
    double width = fmax(1, floor(ui->scale));
    ui_fill(ui, box, radius, edge);
    draw_box(&ui->list, box_inset(ui_pixels(ui, box), width, width), radius * ui->scale - width,
             fill);
}

void ui_card(Ui *ui, Box box) {
    for (int spread = 2; spread <= 6; spread += 2) {
        Box shadow = box_inset(box, -spread, -spread);
        shadow.y += 2;
        ui_fill(ui, shadow, 10 + spread, colour_fade(ui->theme->shadow, 0.18));
    }
    ui_fill_edged(ui, box, 10, ui->theme->panel, ui->theme->line);
    ui->covered |= ui_hovers(ui, box);
}

void ui_clip(Ui *ui, Box box) {
    draw_clip(&ui->list, ui_pixels(ui, box));
}

void ui_unclip(Ui *ui) {
    draw_unclip(&ui->list);
}

Face ui_face(Type type) {
    return TYPES[type].face;
}

static int pixel_size(const Ui *ui, Type type) {
    return (int)llround(TYPES[type].size * ui->scale);
}

/* Negative where the stage's fonts must serve: they have tabular digits and every script. */
static double hinted_width(const Ui *ui, Type type, const char *text) {
    if (!ui->lettering.measure || type == TYPE_FIGURES)
        return -1;
    return ui->lettering.measure(ui->lettering.context, TYPES[type].face, pixel_size(ui, type),
                                 text);
}

double ui_measure(Ui *ui, Type type, const char *text) {
    double width = hinted_width(ui, type, text);
    if (width < 0)
        width = fonts_measure(ui->list.fonts, TYPES[type].face, pixel_size(ui, type), text);
    return width / ui->scale;
}

typedef struct {
    Ui *ui;
    Type type;
} TypeMeasure;

static double measure(void *context, const char *text) {
    const TypeMeasure *measure_with = context;
    return ui_measure(measure_with->ui, measure_with->type, text);
}

static double set_line(Ui *ui, Box box, Type type, Align align, Colour colour, const char *text) {
    double width = ui_measure(ui, type, text);
    if (!ui->drawing || !*text || !colour.alpha || in_sight(ui, box).height <= 0)
        return width;
    int size = pixel_size(ui, type), baseline = 0;
    double x = round((box.x + (box.width - width) * align / 2) * ui->scale);
    double y = round(box_centre(box).y * ui->scale + size * CAP_HEIGHT / 2);
    if (hinted_width(ui, type, text) < 0) {
        draw_text(&ui->list, (Point){x, y - size * CAP_HEIGHT / 2},
                  (TextStyle){size, colour, TYPES[type].face}, text);
    } else {
        Mask mask =
            ui->lettering.render(ui->lettering.context, TYPES[type].face, size, text, &baseline);
        draw_mask(&ui->list, mask, (int)x, (int)y - baseline, colour);
    }
    return width;
}

/* For the program's own words, where a term explains itself. */
static double set_words(Ui *ui, Box box, Type type, Align align, Colour colour, const char *text) {
    double width = set_line(ui, box, type, align, colour, text);
    Point centre = {box.x + (box.width - width) * align / 2 + width / 2, box_centre(box).y};
    if (colour.alpha)
        terms_in_line(ui, box_around(centre, width, TYPES[type].line), type, text);
    return width;
}

double ui_text(Ui *ui, Box box, Type type, Align align, Colour colour, const char *text) {
    Text line = {0};
    wrap_shorten((Ruler){measure, &(TypeMeasure){ui, type}, box.width}, text, &line);
    double width = set_words(ui, box, type, align, colour, text_string(&line));
    text_clear(&line);
    return width;
}

void ui_line(Ui *ui, Box box, Type type, Colour colour, const char *text) {
    set_line(ui, box, type, ALIGN_LEFT, colour, text);
}

double ui_lines(Ui *ui, Box box, Type type, Colour colour, const char *text, int most) {
    Ruler ruler = {measure, &(TypeMeasure){ui, type}, box.width};
    Text line = {0};
    double top = box.y;
    for (int i = 1; i < most && wrap_next_line(ruler, &text, &line); i++)
        set_words(ui, box_cut_top(&box, TYPES[type].line), type, ALIGN_LEFT, colour,
                  text_string(&line));
    if (*text)
        ui_text(ui, box_cut_top(&box, TYPES[type].line), type, ALIGN_LEFT, colour, text);
    text_clear(&line);
    return box.y - top;
}

double ui_paragraph(Ui *ui, Box box, Type type, Colour colour, const char *text) {
    enum { MOST_LINES = 40 };
    return ui_lines(ui, box, type, colour, text, MOST_LINES);
}
