/* Giving the view on the stage a gesture or one of its commands, and carrying out its reaction. */
#pragma once

#include "app/core/workspace.h"

/* Those who are told what came of it. */
typedef struct {
    void (*copy)(void *context, const char *text);
    void (*notify)(void *context, const char *notice);
    void *context;
} Listener;

/* Each is for the viewport in focus, and returns whether the view asked for anything. */
bool view_input_gesture(Workspace *workspace, Gesture gesture, Listener listener);
bool view_input_command(Workspace *workspace, const ViewCommand *command, Listener listener);

/* The view's command with this index, counting only those that apply; NULL past the last. */
const ViewCommand *view_command_at(const Frame *frame, size_t index);
