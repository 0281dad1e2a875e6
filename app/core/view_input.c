#include "app/core/view_input.h"

#include "render/views/difference.h"

static bool carry_out(Workspace *workspace, Reaction *reaction, unsigned stroke,
                      Listener listener) {
    const Scene *shown = &workspace->shown.scene;
    bool asks = scenes_differ(shown, &reaction->scene, &(Effect){0}) || !isnan(reaction->time) ||
                reaction->motion != MOTION_KEEP || reaction->copy.length || *reaction->notice.text;
    /* The camera of one view means nothing in another. */
    if (scene_view(&reaction->scene) != scene_view(shown))
        scene_put_camera(&reaction->scene, CAMERA_HOME);
    workspace_react(workspace, reaction, stroke);
    if (reaction->copy.length)
        listener.copy(listener.context, reaction->copy.bytes);
    if (*reaction->notice.text)
        listener.notify(listener.context, reaction->notice.text);
    reaction_clear(reaction);
    return asks;
}

bool view_input_gesture(Workspace *workspace, Gesture gesture, Listener listener) {
    if (gesture.kind == GESTURE_NONE || !workspace_keeps_view(workspace))
        return false;
    Frame frame = workspace_frame(workspace);
    if (!frame.view->react)
        return false;
    Pointer *pointer = &workspace->viewport->pointer;
    bool drags = gesture_drags(&gesture);
    if (drags && !pointer->stroke)
        pointer->stroke = workspace_new_stroke(workspace);
    Reaction reaction;
    reaction_init(&reaction, frame.scene);
    frame.view->react(&frame, &gesture, &reaction);
    bool asks = carry_out(workspace, &reaction, drags ? pointer->stroke : 0, listener);
    if (gesture.kind == GESTURE_DROP)
        pointer->stroke = 0;
    return asks;
}

bool view_input_command(Workspace *workspace, const ViewCommand *command, Listener listener) {
    if (!workspace_keeps_view(workspace))
        return false;
    Frame frame = workspace_frame(workspace);
    Reaction reaction;
    reaction_init(&reaction, frame.scene);
    command->run(&frame, &reaction);
    return carry_out(workspace, &reaction, 0, listener);
}

const ViewCommand *view_command_at(const Frame *frame, size_t index) {
    for (const ViewCommand *command = frame->view->commands; command && command->name; command++)
        if ((!command->applies || command->applies(frame)) && index-- == 0)
            return command;
    return NULL;
}
