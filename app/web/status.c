#include "app/web/status.h"

#include "app/core/playback.h"
#include "app/core/view_input.h"
#include "render/views/options.h"
#include "sim/base/remedy.h"
#include "sim/dynamics/game.h"

static void put(Text *status, const char *name, const char *value) {
    if (!*value)
        return;
    text_printf(status, "%s=%s", name, value);
    text_append_bytes(status, "", 1);
}

static void put_switch(Text *status, const char *name, bool on) {
    put(status, name, on ? "yes" : "");
}

static void put_message(const Viewer *viewer, Text *status) {
    const Workspace *workspace = &viewer->workspace;
    const Error *error = &workspace->error;
    if (error->status != STATUS_OK) {
        put(status, "message", error->message);
        put_switch(status, "warns", true);
        if (remedy_exists(&error->remedy) && viewer_is_ready(viewer))
            put(status, "offer", remedy_label(&error->remedy).text);
    } else if (workspace_shows_progress(workspace)) {
        Activity activity = builder_activity(&workspace->builder);
        put(status, "message", activity_phrase(activity).text);
        put(status, "work", phrase("%.2f", activity.fraction).text);
        put(status, "offer", "Cancel");
    } else {
        put(status, "message", text_string(&viewer->notice.text));
        put_switch(status, "warns", viewer->notice.warns);
    }
}

static void put_transport(const Workspace *workspace, const Frame *frame, Text *status) {
    if (!playback_has_time(workspace))
        return;
    put(status, "moment", playback_status(frame).text);
    put(status, "progress", phrase("%.5f", playback_progress(frame)).text);
    put_switch(status, "playing", workspace->playhead.playing);
}

static void put_start(const Frame *frame, Text *status) {
    if (!option_rows_find(frame->view->options, &OPTION_START))
        return;
    OptionState state = {0};
    scene_describe_option(frame, &OPTION_START, &state);
    put_switch(status, "has-start", !state.hidden);
    put(status, "start", settings_text(frame->scene, &OPTION_START));
    put(status, "implied-start", state.implied.text);
    option_state_clear(&state);
}

static void put_commands(const Frame *frame, Text *status) {
    const ViewCommand *command;
    for (size_t i = 0; (command = view_command_at(frame, i)); i++)
        put(status, "command",
            phrase("%s\t%s\t%s", command->name, command->label, command->key ? command->key : "")
                .text);
}

static void put_pointer(const Viewer *viewer, const Frame *frame, Text *status) {
    const Gesture *gesture = &viewer->viewport.pointer.gesture;
    put_switch(status, "reacts", frame->view->react != NULL);
    put_switch(status, "points", gesture->kind != GESTURE_NONE && gesture->hit.kind);
    put(status, "hint", frame->view->hint ? frame->view->hint(frame) : "");
}

/* For a screen reader, since the step's own words no longer describe the picture. */
static void put_words(const DrawList *list, Text *status) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].kind == ITEM_TEXT && list->items[i].colour.alpha)
            put(status, "words", draw_item_text(list, &list->items[i]));
}

void status_write(const Viewer *viewer, Text *status) {
    const Workspace *workspace = &viewer->workspace;
    text_truncate(status, 0);
    put_message(viewer, status);
    put(status, "copied", text_string(&viewer->copied));
    put_switch(status, "working", workspace_is_working(workspace));
    put_switch(status, "waiting", workspace_is_waiting(workspace));
    put_switch(status, "moving", workspace_is_moving(workspace));
    if (!viewer_is_ready(viewer))
        return;
    Frame frame = workspace_frame(workspace);
    put_switch(status, "ready", true);
    put_switch(status, "touched", viewer->is_touched);
    put_switch(status, "explored", viewer_is_explored(viewer));
    put_transport(workspace, &frame, status);
    put_start(&frame, status);
    put_commands(&frame, status);
    put_pointer(viewer, &frame, status);
    if (!workspace_is_moving(workspace))
        put_words(&viewer->viewport.list, status);
    Text link = {0};
    if (viewer->is_touched)
        link_write(document_scene(&viewer->scenes.document), workspace, &link);
    put(status, "link", text_string(&link));
    text_clear(&link);
}
