/* Gets ready for a lecture's next click, either way: it plans which models to build ahead, and
 * draws the steps on both sides unseen, so that their words and marks are laid out when they come.
 */
#pragma once

#include "app/core/document.h"
#include "app/core/workspace.h"

/* Call whenever the steps or the current one change. */
void look_ahead_plan(const Document *document, Builder *builder);

/* Zeroed, it has drawn nothing. */
typedef struct {
    unsigned arrivals; /* the workspace's, and the size of its stage, as they were */
    double width, height;
    int frames; /* that the window has drawn since */
    bool has_drawn[2];
} LookAhead;

/* Call for each frame that the window draws. */
void look_ahead_follow(LookAhead *ahead, const Workspace *workspace);
/* Draws a neighbouring step that is built and has not been drawn, with the kit of the workspace's
 * viewport. Returns false if there is none. */
bool look_ahead_draw(LookAhead *ahead, const Document *document, Workspace *workspace,
                     DrawList *list);
