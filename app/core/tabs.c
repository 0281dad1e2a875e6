#include "app/core/tabs.h"

#include <assert.h>
#include <string.h>

#include "render/scene/output.h"

void tabs_clear(Tabs *tabs) {
    for (size_t i = 0; i < MOST_TABS; i++)
        settings_clear(&tabs->views[i].scene);
    settings_clear(&tabs->game.scene);
    *tabs = (Tabs){0};
}

static Bookmark *bookmark_of(Tabs *tabs, const Scene *scene) {
    assert(scene_view_index(scene) < MOST_TABS);
    return &tabs->views[scene_view_index(scene)];
}

static void mark(Bookmark *bookmark, const Workspace *workspace) {
    bookmark->view = scene_view(&workspace->shown.scene);
    settings_copy(&bookmark->scene, &workspace->shown.scene);
    bookmark->playhead = workspace->playhead;
}

/* Whether nothing that would restart its view has changed since it was left. */
static bool still_holds(const Bookmark *bookmark, const Scene *scene) {
    if (!bookmark->view)
        return false;
    for (const OptionRow *row = bookmark->view->options; row->option; row++)
        if (row->option->effect == EFFECT_RESTART &&
            strcmp(settings_text(scene, row->option),
                   settings_text(&bookmark->scene, row->option)) != 0)
            return false;
    return true;
}

void tabs_leave(Tabs *tabs, const Workspace *workspace) {
    if (!workspace->shown.model)
        return;
    mark(bookmark_of(tabs, &workspace->shown.scene), workspace);
    /* A picture in which nothing moves has no moment to hand on. */
    if (scene_view(&workspace->shown.scene)->game && workspace_timeline(workspace).length > 0)
        mark(&tabs->game, workspace);
}

/* A slide of text has no game of its own, so the one that was last on the stage goes on. */
static void take_last_game(const Tabs *tabs, Scene *scene) {
    for (size_t i = 0; i < scene->count; i++)
        if (option_is_built(scene->items[i]->option) && scene->items[i]->option != &OPTION_VIEW)
            return;
    const Scene *last = &tabs->game.scene;
    for (size_t i = 0; i < last->count; i++)
        if (option_is_built(last->items[i]->option))
            settings_take(scene, last, last->items[i]->option);
}

void tabs_show(Tabs *tabs, Workspace *workspace, const View *view) {
    if (view == scene_view(&workspace->scene))
        return;
    tabs_leave(tabs, workspace);
    Scene scene = {0};
    settings_copy(&scene, &workspace->scene);
    if (view->game && !scene_view(&scene)->draw)
        take_last_game(tabs, &scene);
    settings_put(&scene, &OPTION_VIEW, "%s", view->name);
    const Bookmark *own = bookmark_of(tabs, &scene), *moment = view->game ? &tabs->game : own;
    scene_put_camera(&scene, still_holds(own, &scene) ? scene_camera(&own->scene, &OPTION_CAMERA)
                                                      : CAMERA_HOME);
    if (!view->game || !scene_view(&workspace->scene)->game)
        scene_put_opening(&scene, 0);
    Change change = {0};
    if (still_holds(moment, &scene))
        change = (Change){true, playhead_heading(&moment->playhead), .resumes = true,
                          .playhead = moment->playhead};
    workspace_replace(workspace, &scene, change);
    settings_clear(&scene);
}
