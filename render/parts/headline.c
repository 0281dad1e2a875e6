#include "render/parts/headline.h"

#include "render/parts/prose.h"

enum { MOST_TITLE_LINES = 3 };

static const char JOINT[] = "  ·  ";

static bool is_bare(const Frame *frame) {
    return settings_switch(frame->scene, &OPTION_BARE);
}

static Box within_margins(const Frame *frame) {
    return box_inset(frame->stage, (is_bare(frame) ? 30 : 64) * frame->unit, 30 * frame->unit);
}

/* A long title shrinks somewhat, and then wraps. */
static TextStyle title_style(const Frame *frame, const char *title) {
    TextStyle style = {frame->type.heading, frame->theme->ink, FACE_BOLD};
    return prose_shrink(frame, style, frame->type.heading * 0.72, within_margins(frame).width,
                        title);
}

static double title_height(const Frame *frame) {
    const char *title = settings_text(frame->scene, &OPTION_TITLE);
    TextStyle style = title_style(frame, title);
    double height = prose_height(frame, style, within_margins(frame).width, title);
    return CLAMP(height, frame->type.heading * LINE_HEIGHT,
                 MOST_TITLE_LINES * style.size * LINE_HEIGHT);
}

/* A long caption shrinks until it takes no more than a quarter of the stage. */
static TextStyle caption_style(const Frame *frame, double *height) {
    const char *caption = settings_text(frame->scene, &OPTION_CAPTION);
    TextStyle style = {frame->type.detail, frame->theme->ink, FACE_REGULAR, ALIGN_CENTRE};
    double width = within_margins(frame).width, most = frame->stage.height / 4;
    if (prose_height(frame, style, width, caption) > most * 0.6)
        style.size = frame->type.small;
    *height = fmin(most, prose_height(frame, style, width, caption));
    return style;
}

Box headline_remaining_area(const Frame *frame) {
    Box box = within_margins(frame);
    if (is_bare(frame))
        return box;
    double caption_height;
    caption_style(frame, &caption_height);
    box_cut_top(&box, title_height(frame) + frame->type.detail * LINE_HEIGHT + 24 * frame->unit);
    box_cut_bottom(&box, caption_height > 0 ? caption_height + 20 * frame->unit : 0);
    box.height = fmax(box.height, frame->stage.height / 10);
    return box;
}

void headline_draw(const Frame *frame, DrawList *list, const char *heading, const char *detail) {
    if (is_bare(frame))
        return;
    const char *title = settings_text(frame->scene, &OPTION_TITLE);
    Box box = within_margins(frame);
    Box first = box_cut_top(&box, title_height(frame));
    Text second = {0};
    if (*title) {
        prose_draw(frame, list, first, title_style(frame, title), title);
        text_printf(&second, "%s%s", heading, *heading && *detail ? JOINT : "");
    } else {
        prose_draw_line(frame, list, (Point){first.x, box_centre(first).y},
                        (TextStyle){frame->type.heading, frame->theme->ink, FACE_BOLD}, first.width,
                        heading);
    }
    text_append(&second, detail);
    prose_draw_line(frame, list, (Point){box.x, box.y + frame->type.detail * LINE_HEIGHT / 2},
                    (TextStyle){frame->type.detail, frame->theme->dim}, box.width,
                    text_string(&second));
    text_clear(&second);
}

size_t headline_room(const Frame *frame, const char *heading) {
    double size = frame->type.detail, width = within_margins(frame).width;
    if (*settings_text(frame->scene, &OPTION_TITLE))
        width -=
            fonts_measure(frame->fonts, FACE_REGULAR, size, phrase("%s%s", heading, JOINT).text);
    return (size_t)CLAMP(width / (0.52 * size), 12, 110);
}

/* The narrowest box that needs no more lines, so that the last line is not a word alone. */
static Box balance(const Frame *frame, Box box, TextStyle style, const char *text) {
    double height = prose_height(frame, style, box.width, text);
    double narrow = box.width / 2, wide = box.width;
    for (int i = 0; i < 5 && height > 1.5 * style.size * LINE_HEIGHT; i++) {
        double middle = (narrow + wide) / 2;
        if (prose_height(frame, style, middle, text) > height)
            narrow = middle;
        else
            wide = middle;
    }
    return box_around(box_centre(box), wide, box.height);
}

void caption_draw(const Frame *frame, DrawList *list) {
    if (is_bare(frame))
        return;
    double height;
    TextStyle style = caption_style(frame, &height);
    Box box = within_margins(frame);
    const char *caption = settings_text(frame->scene, &OPTION_CAPTION);
    prose_draw(frame, list, balance(frame, box_cut_bottom(&box, height), style, caption), style,
               caption);
}
