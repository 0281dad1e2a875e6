/* Drives the viewer of a live page, for the targets that read what a page gives it. */
#pragma once

#include "app/platform/clock.h"
#include "app/web/status.h"
#include "tests/fuzz/fuzz.h"

/* Draws the click as it plays. Long work is left unfinished. */
static inline void show_click(Viewer *viewer, Click click, const char *link) {
    enum { MOST_TICKS = 100, FRAMES = 3 };
    Workspace *workspace = &viewer->workspace;
    viewer_show(viewer, click, link);
    for (int tick = 0, frames = 0; tick < MOST_TICKS && frames < FRAMES; tick++) {
        viewer_tick(viewer, workspace->now + 0.1);
        if (workspace_is_working(workspace)) {
            clock_sleep(0.001);
        } else {
            viewer_draw(viewer);
            frames++;
        }
    }
    Text status = {0};
    status_write(viewer, &status);
    text_clear(&status);
}
