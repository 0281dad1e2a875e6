/* The commands whose keys come first while presenting. */
#include "app/core/commands.h"

static bool is_presenting(const Session *session, int unused) {
    (void)unused;
    return session->presenter.presenting;
}

static bool has_scenes(const Session *session, int unused) {
    return is_presenting(session, unused) && session->scenes.document.list.count > 0;
}

static bool has_speaker(const Session *session, int unused) {
    (void)unused;
    return session->presenter.speaker;
}

static bool can_swap(const Session *session, int unused) {
    return is_presenting(session, unused) && session->presenter.displays > 1;
}

static bool has_strokes(const Session *session, int unused) {
    (void)unused;
    return session->presenter.annotator.page.count > 0;
}

static void click(Session *session, int direction) {
    presenter_click(&session->presenter, direction);
}

static void enter(Session *session, int direction) {
    Presenter *presenter = &session->presenter;
    if (!presenter->typed_scene)
        presenter_click(presenter, direction);
    else if (direction > 0)
        presenter_go_to_scene(presenter, presenter->typed_scene);
    else
        presenter_erase_digit(presenter);
}

static void change_scene(Session *session, int direction) {
    size_t number = scene_list_current_scene(&session->scenes).number;
    presenter_go_to_scene(&session->presenter, direction > 0 ? number + 1 : MAX(1, number - 1));
}

static void take_tool(Session *session, int tool) {
    pointer_leave(&session->workspace.viewport->pointer);
    annotator_toggle(&session->presenter.annotator, tool);
}

static void erase(Session *session, int all) {
    (all ? annotator_erase_all : annotator_undo)(&session->presenter.annotator);
}

static void keep_strokes(Session *session, int unused) {
    (void)unused;
    Annotator *annotator = &session->presenter.annotator;
    Annotations annotations = annotator_annotations(annotator);
    Text marks = {0};
    Error error;
    annotations_write_marks(&annotations, &marks);
    if (scene_list_keep_marks(&session->scenes, marks.bytes, &error)) {
        annotator_erase_all(annotator);
        /* They are on the stage already, and must not draw themselves again. */
        workspace_finish_easing(&session->workspace);
        notice_tell(&session->notice, "The strokes are now marks of this step; %s saves them",
                    command_key_label(session, "save").text);
    } else {
        notice_warn(&session->notice, "%s", error.message);
    }
    text_clear(&marks);
}

enum { SWITCH_OVERVIEW, SWITCH_BLANK, SWITCH_FROZEN, SWITCH_DISPLAYS };

static void toggle(Session *session, int which) {
    static void (*const toggles[])(Presenter *) = {[SWITCH_OVERVIEW] = presenter_toggle_overview,
                                                   [SWITCH_BLANK] = presenter_toggle_blank,
                                                   [SWITCH_FROZEN] = presenter_toggle_frozen,
                                                   [SWITCH_DISPLAYS] = presenter_swap_displays};
    toggles[which](&session->presenter);
}

#define GROUP "Presenting"

const Command PRESENTING_COMMANDS[] = {
    {"forward", GROUP, "The next step", "Right", "Down", click, 1, is_presenting},
    {"back", GROUP, "The step before", "Left", "Up", click, -1, is_presenting},
    {"enter", GROUP, "Next, or to the scene typed", "Enter", NULL, enter, 1, is_presenting},
    {"backspace", GROUP, "Back, or erase a digit", "Backspace", NULL, enter, -1, is_presenting},
    {"next-scene", GROUP, "The next scene", "Ctrl+Right", NULL, change_scene, 1, has_scenes},
    {"previous-scene", GROUP, "The scene before", "Ctrl+Left", NULL, change_scene, -1, has_scenes},
    {"overview", GROUP, "All scenes", "Tab", NULL, toggle, SWITCH_OVERVIEW, has_scenes},
    {"pen", GROUP, "Pen", "P", NULL, take_tool, TOOL_PEN, is_presenting},
    {"spotlight", GROUP, "Spotlight", "S", NULL, take_tool, TOOL_SPOTLIGHT, is_presenting},
    {"undo-stroke", GROUP, "Undo a stroke", "Ctrl+Z", NULL, erase, false, has_strokes},
    {"clear-strokes", GROUP, "Clear the strokes", "C", "Delete", erase, true, has_strokes},
    {"keep-strokes", GROUP, "Keep the strokes in this step", "K", NULL, keep_strokes, 0,
     has_strokes},
    {"blank", GROUP, "Blank the screen", "B", ".", toggle, SWITCH_BLANK, is_presenting},
    {"freeze", GROUP, "Freeze the audience’s picture", "H", NULL, toggle, SWITCH_FROZEN,
     has_speaker},
    {"swap-displays", GROUP, "Swap the displays", "D", NULL, toggle, SWITCH_DISPLAYS, can_swap},
    {0},
};
