#include "app/core/annotator.h"

#include <string.h>

#include "sim/base/memory.h"

static const double LEAST_STRIDE = 0.002, ERASER_REACH = 0.02, USUAL_SPOTLIGHT = 0.16;

void annotator_clear(Annotator *annotator) {
    for (size_t i = 0; i < annotator->other_count; i++)
        free(annotator->others[i].points);
    free(annotator->others);
    free(annotator->page.points);
    *annotator = (Annotator){0};
}

void annotator_toggle(Annotator *annotator, SpeakerTool tool) {
    annotator->tool = annotator->tool == tool ? TOOL_NONE : tool;
    annotator->drawing = false;
}

void annotator_turn_to(Annotator *annotator, size_t step, size_t click) {
    InkPage *page = &annotator->page;
    if (page->step == step && page->click == click)
        return;
    if (page->count)
        APPEND(annotator->others, annotator->other_count, annotator->other_capacity) = *page;
    else
        free(page->points);
    *page = (InkPage){step, click};
    annotator->drawing = false;
    for (size_t i = 0; i < annotator->other_count; i++) {
        if (annotator->others[i].step == step && annotator->others[i].click == click) {
            *page = annotator->others[i];
            annotator->others[i] = annotator->others[--annotator->other_count];
            return;
        }
    }
}

Annotations annotator_annotations(const Annotator *annotator) {
    Annotations annotations = {annotator->page.points, annotator->page.count};
    if (annotator->tool == TOOL_SPOTLIGHT) {
        annotations.spotlight = USUAL_SPOTLIGHT * pow(1.15, annotator->spotlight_notches);
        annotations.spotlight_at = annotator->has_pointed ? annotator->pointer : (Point){0.5, 0.5};
    }
    return annotations;
}

static size_t stroke_start(const InkPage *page, size_t index) {
    while (!page->points[index].begins_stroke)
        index--;
    return index;
}

static void add_point(InkPage *page, bool begins_stroke, Point at) {
    if (page->count < MOST_ANNOTATION_POINTS)
        APPEND(page->points, page->count, page->capacity) = (InkPoint){at, begins_stroke};
}

void annotator_press(Annotator *annotator, Point at) {
    annotator_move(annotator, at);
    annotator->drawing = annotator->tool == TOOL_PEN;
    if (annotator->drawing)
        add_point(&annotator->page, true, annotator->pointer);
}

void annotator_move(Annotator *annotator, Point at) {
    InkPage *page = &annotator->page;
    /* As a mark is written, so that keeping a stroke does not change it. */
    at = (Point){round(1e4 * saturate(at.x)) / 1e4, round(1e4 * saturate(at.y)) / 1e4};
    annotator->pointer = at;
    annotator->has_pointed = true;
    if (!annotator->drawing)
        return;
    Point last = page->points[page->count - 1].at;
    if (point_distance(last, at) < LEAST_STRIDE)
        return;
    /* Each stroke must be able to become a mark. */
    if (page->count - stroke_start(page, page->count - 1) == MOST_INK_POINTS)
        add_point(page, true, last);
    add_point(page, false, at);
}

void annotator_release(Annotator *annotator) {
    annotator->drawing = false;
}

void annotator_resize_spotlight(Annotator *annotator, double notches) {
    annotator->spotlight_notches = CLAMP(annotator->spotlight_notches + notches, -9, 8);
}

static void erase_stroke(Annotator *annotator, size_t index) {
    InkPage *page = &annotator->page;
    size_t first = stroke_start(page, index), end = index + 1;
    while (end < page->count && !page->points[end].begins_stroke)
        end++;
    memmove(page->points + first, page->points + end, (page->count - end) * sizeof(InkPoint));
    page->count -= end - first;
    annotator->drawing = false;
}

void annotator_undo(Annotator *annotator) {
    if (annotator->page.count)
        erase_stroke(annotator, annotator->page.count - 1);
}

void annotator_erase_at(Annotator *annotator, Point at) {
    const InkPoint *points = annotator->page.points;
    for (size_t i = annotator->page.count; i-- > 0;) {
        Point to = points[i].at, from = points[i].begins_stroke ? to : points[i - 1].at;
        double along = point_along(point_subtract(at, from), point_subtract(to, from));
        if (point_distance(at, point_mix(from, to, saturate(along))) <= ERASER_REACH) {
            erase_stroke(annotator, i);
            return;
        }
    }
}

void annotator_erase_all(Annotator *annotator) {
    annotator->page.count = 0;
    annotator->drawing = false;
}
