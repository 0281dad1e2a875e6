#include "app/core/viewport.h"

#include "render/views/transition.h"

void viewport_init(Viewport *viewport) {
    *viewport = (Viewport){draw_kit_new(), 1920, 1080, .pointer_moved = -INFINITY};
    draw_list_init(&viewport->list, draw_kit_fonts(viewport->kit));
}

void viewport_clear(Viewport *viewport) {
    draw_list_clear(&viewport->list);
    draw_kit_free(viewport->kit);
}

void viewport_resize(Viewport *viewport, double width, double height) {
    viewport->width = fmax(1, width);
    viewport->height = fmax(1, height);
}

Gesture viewport_release(Viewport *viewport, Point at) {
    Gesture gesture = pointer_release(&viewport->pointer, &viewport->list, at);
    viewport->clicked = gesture.kind == GESTURE_CLICK;
    return gesture;
}

bool viewport_is_double_click(const Viewport *viewport) {
    return viewport->clicked && viewport->pointer.double_press;
}

Gesture viewport_draw_transition(Viewport *viewport, const Frame *before, const Frame *after,
                                 double amount) {
    draw_list_reset(&viewport->list);
    viewport->background = transition_draw(before, after, amount, &viewport->list);
    return viewport->pointer.gesture;
}

Gesture viewport_draw(Viewport *viewport, const Frame *frame) {
    draw_list_reset(&viewport->list);
    viewport->background = frame ? frame->theme->stage : THEME_DARK.stage;
    if (!frame)
        return (Gesture){0};
    stage_draw(frame, &viewport->list);
    Gesture *gesture = &viewport->pointer.gesture;
    gesture->hit = draw_hit(&viewport->list, gesture->at);
    if (gesture->kind != GESTURE_NONE && frame->view->overlay)
        frame->view->overlay(frame, gesture, &viewport->list);
    Gesture recorded = *gesture;
    recorded.kind = viewport->clicked ? GESTURE_CLICK : gesture->kind;
    viewport->clicked = false;
    return recorded;
}
