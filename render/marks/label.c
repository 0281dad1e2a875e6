#include "render/marks/label.h"

#include "render/scene/output.h"

static MarkupStyle style_of(const Frame *frame, LabelFormat format, const LiveValues *live) {
    TextStyle text = {format.size, frame->theme->ink, FACE_REGULAR, ALIGN_CENTRE};
    return (MarkupStyle){frame->fonts, frame->theme, text, MARKUP_LINES, live};
}

Point label_measure(const Frame *frame, LabelFormat format, const char *label,
                    const LiveValues *live) {
    MarkupStyle style = style_of(frame, format, live);
    return *label ? markup_measure(&style, format.width, label) : (Point){0};
}

/* A long label takes longer lines and smaller type, and a wide formula shrinks to fit. */
LabelFormat label_format(const Frame *frame, const char *label, const LiveValues *live,
                         bool narrow) {
    double size = fmax(36 * frame->unit, frame->type.detail), most = 0.86 * frame->stage.width;
    LabelFormat format = {size, fmin(most, (narrow ? 7.5 : 14) * size)};
    Point extent = label_measure(frame, format, label, live);
    if (extent.y > 6 * size) {
        format.size = frame->type.body;
        format.width = fmin(most, fmax(format.width, sqrt(format.width * extent.y * 1.2)));
        extent = label_measure(frame, format, label, live);
    }
    if (extent.x > most)
        format.size = fmax(frame->type.small, format.size * most / extent.x);
    return format;
}

Box label_plate(const Frame *frame, Box box) {
    return box_inset(box, -10 * frame->unit, -3 * frame->unit);
}

Box label_keep_on_stage(const Frame *frame, Box box) {
    Box room = box_inset(frame->stage, 24 * frame->unit, 14 * frame->unit);
    box.x = fmax(room.x, fmin(box.x, box_right(room) - box.width));
    box.y = fmax(room.y, fmin(box.y, box_bottom(room) - box.height));
    return box;
}

void label_draw(const Frame *frame, DrawList *list, Box box, LabelFormat format, const char *label,
                const LiveValues *live, double plate) {
    if (!*label)
        return;
    const Theme *theme = frame->theme;
    Tile backing = tile_of(label_plate(frame, box), 10 * frame->unit);
    /* Unseen on the empty stage, this keeps grid lines and passing cards from behind the words. */
    if (!settings_switch(frame->scene, &OPTION_TRANSPARENT))
        draw_tile(list, backing, colour_fade(theme->stage, 0.88 * (1 - plate)));
    draw_tile(list, backing, colour_fade(theme->panel, 0.95 * plate));
    draw_tile_outline(list, backing, (Pen){colour_fade(theme->line, plate), 1.5 * frame->unit});
    MarkupStyle style = style_of(frame, format, live);
    double width = box.width > format.width ? box.width : format.width;
    markup_draw(list, box_around(box_centre(box), width, box.height), &style, label, REVEAL_ALL);
}
