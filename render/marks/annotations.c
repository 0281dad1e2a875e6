#include "render/marks/annotations.h"

#include "render/marks/figure.h"
#include "sim/base/memory.h"

static const Colour SHADE = {0, 0, 0, 168};

/* Makes `mark` the stroke that begins at `first`, and returns where the next one does. */
static size_t read_stroke(const Annotations *annotations, size_t first, SceneMark *mark) {
    mark->kind = MARK_INK;
    mark->stroke_count = 0;
    size_t end = first;
    do
        APPEND(mark->stroke, mark->stroke_count, mark->stroke_capacity) = annotations->ink[end].at;
    while (++end < annotations->ink_count && !annotations->ink[end].begins_stroke);
    return end;
}

static void draw_spotlight(const Frame *frame, const Annotations *annotations, DrawList *list) {
    Box stage = frame->stage;
    Point centre = {stage.width * annotations->spotlight_at.x,
                    stage.height * annotations->spotlight_at.y};
    double radius = annotations->spotlight * stage.height;
    /* It reaches over any margins round the stage, and runs anticlockwise, so that the circle is a
     * hole in it. */
    double reach = stage.width + stage.height;
    Box shade = box_inset(stage, -reach, -reach);
    path_move(list, (Point){shade.x, shade.y});
    path_line(list, (Point){shade.x, box_bottom(shade)});
    path_line(list, (Point){box_right(shade), box_bottom(shade)});
    path_line(list, (Point){box_right(shade), shade.y});
    path_close(list);
    path_circle(list, centre, radius);
    draw_fill(list, SHADE);
    /* On a dark stage the hole alone would hardly show. */
    draw_disc(list, centre, radius, (Colour){255, 255, 255, 14});
}

void annotations_draw(const Frame *frame, const Annotations *annotations, DrawList *list) {
    SceneMark stroke = {0};
    for (size_t at = 0; at < annotations->ink_count;) {
        at = read_stroke(annotations, at, &stroke);
        mark_draw_stroke(frame, list, &stroke);
    }
    mark_clear(&stroke);
    if (annotations->spotlight > 0)
        draw_spotlight(frame, annotations, list);
}

void annotations_write_marks(const Annotations *annotations, Text *marks) {
    SceneMark stroke = {0};
    for (size_t at = 0; at < annotations->ink_count;) {
        at = read_stroke(annotations, at, &stroke);
        text_append(marks, marks->length ? "\n" : "");
        mark_write(marks, &stroke);
    }
    mark_clear(&stroke);
}
