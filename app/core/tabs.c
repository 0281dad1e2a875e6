#include "app/core/tabs.h"

#include <assert.h>

#include "app/core/examples.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/games/controls.h"
#include "render/views/table/controls.h"

void tabs_clear(Tabs *tabs) {
    for (size_t i = 0; i < MOST_TABS; i++) {
        settings_clear(&tabs->views[i].scene);
        settings_clear(&tabs->defaults[i]);
    }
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
            !settings_agree(scene, &bookmark->scene, row->option))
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

static bool is_default(const Tabs *tabs, const Setting *setting) {
    for (size_t view = 0; view < MOST_TABS; view++)
        for (size_t i = 0; i < tabs->defaults[view].count; i++)
            if (tabs->defaults[view].items[i] == setting)
                return true;
    return false;
}

static bool has_chosen_game(const Tabs *tabs, const Scene *scene) {
    static const Option *const choosing[] = {
        &OPTION_RULE, &OPTION_START, &OPTION_CARDS, &OPTION_MOVES, &OPTION_RANGE, &OPTION_TO, NULL};
    for (size_t i = 0; i < scene->count; i++) {
        const Option *option = scene->items[i]->option;
        if ((options_include(choosing, option) || options_include(WORD_OPTIONS, option)) &&
            !is_default(tabs, scene->items[i]))
            return true;
    }
    return false;
}

void tabs_put_default(Tabs *tabs, Scene *scene) {
    if (has_chosen_game(tabs, scene))
        return;
    for (size_t i = scene->count; i-- > 0;)
        if (is_default(tabs, scene->items[i]))
            settings_unset(scene, scene->items[i]->option);
    const View *view = scene_view(scene);
    Scene *settings = &tabs->defaults[scene_view_index(scene)];
    if (view->draw && settings->count == 0)
        example_put_settings(example_at(view, 0), settings);
    settings_merge(scene, settings);
}

/* The user's own text goes along to stand beside a picture, but an example's does not. */
static void drop_example_text(Scene *scene) {
    const Example *example;
    for (size_t i = 0; (example = example_at(&VIEW_TEXT, i)); i++)
        if (example_is_shown(example, scene))
            settings_unset(scene, &OPTION_TEXT);
}

void tabs_show(Tabs *tabs, Workspace *workspace, const ViewLimits *limits, const View *view,
               bool keeps_game) {
    if (view == scene_view(&workspace->scene))
        return;
    tabs_leave(tabs, workspace);
    Scene scene = {0};
    settings_copy(&scene, &workspace->scene);
    if (!keeps_game)
        drop_example_text(&scene);
    if (view->game && !scene_view(&scene)->draw)
        take_last_game(tabs, &scene);
    settings_put(&scene, &OPTION_VIEW, "%s", view->name);
    if (!keeps_game)
        tabs_put_default(tabs, &scene);
    if (view == &VIEW_TABLE)
        table_follow_view(scene_view(&workspace->scene), &scene);
    view_limits_adapt(limits, &scene);
    const Bookmark *own = bookmark_of(tabs, &scene);
    /* Moves that were played from one start mean nothing from another. */
    if (view == &VIEW_GAMES && own->view && !still_holds(own, &scene))
        games_forget_moves(&scene);
    const Bookmark *moment = view->game && still_holds(&tabs->game, &scene) ? &tabs->game : own;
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
