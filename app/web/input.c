#include "app/web/input.h"

#include <string.h>

#include "app/core/view_input.h"

/* How many notches of the wheel a finger turns, from the top of the stage to the bottom. */
static const double NOTCHES_A_STAGE = 8;

static void keep_copy(void *viewer, const char *text) {
    text_set(&((Viewer *)viewer)->copied, text);
}

static void keep_notice(void *viewer, const char *notice) {
    notice_tell(&((Viewer *)viewer)->notice, "%s", notice);
}

static Listener listener_of(Viewer *viewer) {
    return (Listener){keep_copy, keep_notice, viewer};
}

static bool give(Viewer *viewer, Gesture gesture) {
    bool is_used = viewer_is_ready(viewer) &&
                   view_input_gesture(&viewer->workspace, gesture, listener_of(viewer));
    viewer->is_touched |= is_used;
    viewer->press_is_used |= is_used;
    return is_used;
}

static bool has_camera(const Viewer *viewer) {
    return scene_has_camera(&viewer->workspace.shown.scene);
}

void input_press(Viewer *viewer, Point at, bool shift, int clicks) {
    viewer->press_is_used = false;
    pointer_press(&viewer->viewport.pointer, &viewer->viewport.list, at, shift, clicks);
}

/* Where cards and beads are picked up, a near miss must not drag the picture away. And a finger
 * that sweeps across a picture with no camera is turning the page. */
static bool is_stray_drag(const Viewer *viewer, Gesture gesture, bool is_finger) {
    const Scene *scene = &viewer->workspace.shown.scene;
    if (gesture.kind != GESTURE_DRAG || gesture.grabbed.kind)
        return false;
    if (scene_view(scene) == &VIEW_PLAY || scene_view(scene) == &VIEW_CYCLES)
        return has_camera(viewer) && scene_camera(scene, &OPTION_CAMERA).zoom <= 1;
    Point way = point_subtract(gesture.at, gesture.from);
    return is_finger && !has_camera(viewer) && fabs(way.x) > fabs(way.y);
}

void input_move(Viewer *viewer, Point at, double slack, bool is_finger) {
    Viewport *viewport = &viewer->viewport;
    Gesture gesture = pointer_move(&viewport->pointer, &viewport->list, at, slack);
    if (is_stray_drag(viewer, gesture, is_finger))
        return;
    if (!give(viewer, gesture) && is_finger && gesture.kind == GESTURE_DRAG && !has_camera(viewer))
        input_wheel(viewer, gesture.from, NOTCHES_A_STAGE * gesture.moved.y / viewport->height);
}

bool input_release(Viewer *viewer, Point at) {
    Viewport *viewport = &viewer->viewport;
    Gesture gesture = viewport_release(viewport, at);
    bool has_dragged_something = gesture.kind == GESTURE_DROP && gesture.grabbed.kind;
    give(viewer, gesture);
    gesture.kind = GESTURE_DOUBLE_CLICK;
    if (viewport_is_double_click(viewport) && viewer->is_touched)
        give(viewer, gesture);
    return !viewer->press_is_used && !has_dragged_something && !viewer_is_explored(viewer);
}

void input_leave(Viewer *viewer) {
    pointer_leave(&viewer->viewport.pointer);
}

void input_right_click(Viewer *viewer, Point at) {
    give(viewer, pointer_tap(&viewer->viewport.list, GESTURE_RIGHT_CLICK, at, false));
}

void input_wheel(Viewer *viewer, Point at, double notches) {
    Gesture gesture = pointer_tap(&viewer->viewport.list, GESTURE_WHEEL, at, false);
    /* What scrolls goes by whole rows, and a touchpad sends small parts of a notch. */
    viewer->unscrolled += notches;
    gesture.wheel = has_camera(viewer) ? viewer->unscrolled : trunc(viewer->unscrolled);
    viewer->unscrolled -= gesture.wheel;
    if (gesture.wheel != 0)
        give(viewer, gesture);
}

void input_pinch(Viewer *viewer, Point at, Point moved, double factor) {
    if (has_camera(viewer))
        give(viewer, (Gesture){GESTURE_DRAG, .at = at, .from = at, .moved = moved});
    input_wheel(viewer, at, log(factor) / log(ZOOM_A_NOTCH));
}

void input_command(Viewer *viewer, const char *name) {
    if (!viewer_is_ready(viewer))
        return;
    Frame frame = workspace_frame(&viewer->workspace);
    const ViewCommand *command;
    for (size_t i = 0; (command = view_command_at(&frame, i)); i++) {
        if (strcmp(command->name, name) == 0) {
            viewer->is_touched |=
                view_input_command(&viewer->workspace, command, listener_of(viewer));
            return;
        }
    }
}
