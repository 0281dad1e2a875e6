#include "render/views/clicks.h"

#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/views/stage.h"
#include "render/views/step_times.h"

static Span range_of(const Frame *frame) {
    Span range = scene_range(frame->scene);
    /* The window plays an endless game on and on, and that must not add clicks. */
    if (frame->timeline.end == TIMELINE_ENDLESS && isinf(range.to))
        range.to = USUAL_HORIZON * (floor(range.from / USUAL_HORIZON) + 1);
    return span_within(range, &frame->timeline);
}

bool clicks_go_by_moves(const Frame *frame) {
    return timeline_advance(&frame->timeline, frame->scene) == ADVANCE_MOVE;
}

size_t click_count(const Frame *frame) {
    Span range = range_of(frame);
    if (scene_is_stepped(frame->scene) || range.to <= range.from)
        return 1;
    return clicks_go_by_moves(frame) ? 1 + (size_t)fmin(1e9, ceil(range.to) - floor(range.from))
                                     : 2;
}

Span click_span(const Frame *frame, size_t click) {
    if (scene_is_stepped(frame->scene))
        return step_span(frame);
    Span range = range_of(frame);
    if (click == 0)
        return (Span){range.from, range.from};
    if (!clicks_go_by_moves(frame))
        return range;
    double end = floor(range.from) + (double)click;
    return (Span){fmax(range.from, end - 1), fmin(range.to, end)};
}

size_t click_reached(const Frame *frame, double time) {
    Span range = range_of(frame);
    size_t last = click_count(frame) - 1;
    if (time >= range.to)
        return last;
    return clicks_go_by_moves(frame)
               ? (size_t)CLAMP(floor(time) - floor(range.from), 0, (double)last)
               : 0;
}
