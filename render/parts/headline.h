/* The automatic words above a view's picture. */
#pragma once

#include "render/scene/frame.h"

/* Says in words what the picture shows. Under the scene's own title these two share one line. Draws
 * nothing in a scene that is bare, hides its subtitle or has its own. */
void headline_draw(const Frame *frame, DrawList *list, const char *heading, const char *detail);
/* About how many characters of detail fit on their line beside this heading. */
size_t headline_room(const Frame *frame, const char *heading);
