#include "app/core/tour.h"

#include "app/platform/paths.h"
#include "app/platform/safe_file.h"
#include "render/scene/step.h"
#include "render/views/difference.h"

bool tour_claim_first_launch(void) {
    static const char note[] = "Delete this file to be offered the tour again.\n";
    Text path = {0};
    path_of_state_folder(&path);
    path_make_folder(path.bytes);
    path_append(&path, "tour-offered");
    bool is_first = !path_exists(path.bytes);
    /* If it cannot be written the tour is offered again, which is no reason to trouble the user. */
    if (is_first)
        safe_file_write(path.bytes, note, sizeof note - 1, &(Error){0});
    text_clear(&path);
    return is_first;
}

void tour_start(Tour *tour, const Workspace *user, Wake wake) {
    tour_stop(tour);
    *tour = (Tour){.running = true, .scenes = {&tour->workspace}};
    workspace_init(&tour->workspace, wake, user->viewport);
    workspace_tick(&tour->workspace, user->now);
    Scene theme = {0};
    settings_put(&theme, &OPTION_THEME, scene_theme(&user->scene).dark ? "dark" : "light");
    if (!scene_list_open(&tour->scenes, (LectureSource){.built_in = "tour"}, &theme, &(Phrase){0},
                         &(Error){0}))
        tour_stop(tour);
    settings_clear(&theme);
}

void tour_stop(Tour *tour) {
    if (!tour->running)
        return;
    pointer_leave(&tour->workspace.viewport->pointer);
    scene_list_clear(&tour->scenes);
    workspace_clear(&tour->workspace);
    *tour = (Tour){0};
}

bool tour_tick(Tour *tour, double now) {
    bool changed = workspace_tick(&tour->workspace, now);
    scene_list_check_arrival(&tour->scenes);
    return changed;
}

size_t tour_step(const Tour *tour) {
    return tour->scenes.document.current;
}

size_t tour_step_count(const Tour *tour) {
    return tour->scenes.document.list.count;
}

void tour_go(Tour *tour, int direction) {
    size_t step = tour_step(tour);
    if (direction > 0 && step + 1 == tour_step_count(tour))
        tour_stop(tour);
    else if (direction > 0 || step > 0)
        scene_list_play(&tour->scenes, direction > 0 ? step + 1 : step - 1);
}

bool tour_takes_mouse(const Tour *tour) {
    const Scene *scene = &tour->workspace.scene;
    return workspace_keeps_view(&tour->workspace) && !workspace_is_waiting(&tour->workspace) &&
           scene_view(scene)->react && !scene_is_stepped(scene);
}

void tour_gesture(Tour *tour, Gesture gesture) {
    if (!gesture_drags(&gesture) || !gesture.grabbed.kind || !tour_takes_mouse(tour))
        return;
    Workspace *workspace = &tour->workspace;
    Frame frame = workspace_frame(workspace);
    Reaction reaction;
    reaction_init(&reaction, frame.scene);
    frame.view->react(&frame, &gesture, &reaction);
    if (gesture.kind == GESTURE_DROP) {
        reaction.motion = MOTION_PLAY;
        reaction.time = scenes_differ(frame.scene, &reaction.scene, &(Effect){0}) ? 0 : frame.time;
    }
    workspace_react(workspace, &reaction, 0);
    reaction_clear(&reaction);
}
