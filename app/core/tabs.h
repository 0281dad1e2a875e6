/* Changing view. The views of a game share its moment, and each view is found as it was left. */
#pragma once

#include "app/core/workspace.h"

typedef struct {
    const View *view; /* NULL until one has been left */
    Scene scene;
    Playhead playhead;
} Bookmark;

enum { MOST_TABS = 16 };

/* Zeroed, no view has been left. */
typedef struct {
    Bookmark views[MOST_TABS];
    Bookmark game; /* the latest that was left of the views of a game */
} Tabs;

void tabs_clear(Tabs *tabs);
/* Remembers the view on the stage, before something other than a tab replaces it. */
void tabs_leave(Tabs *tabs, const Workspace *workspace);
void tabs_show(Tabs *tabs, Workspace *workspace, const View *view);
