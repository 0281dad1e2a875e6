#include "render/parts/headline.h"

#include "render/parts/prose.h"

static const char JOINT[] = "  ·  ";

static bool has_title(const Frame *frame) {
    return *settings_text(frame->scene, &OPTION_TITLE);
}

void headline_draw(const Frame *frame, DrawList *list, const char *heading, const char *detail) {
    Box box = frame->areas.headline;
    if (box.height <= 0)
        return;
    Text second = {0};
    if (has_title(frame)) {
        text_printf(&second, "%s%s", heading, *heading && *detail ? JOINT : "");
    } else {
        Box first = box_cut_top(&box, frame->type.heading * LINE_HEIGHT);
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
    double size = frame->type.detail, width = frame->areas.headline.width;
    if (has_title(frame))
        width -=
            fonts_measure(frame->fonts, FACE_REGULAR, size, phrase("%s%s", heading, JOINT).text);
    return (size_t)CLAMP(width / (0.52 * size), 12, 110);
}
