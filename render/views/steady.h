/* On pages, where nothing eases, a picture that made room for a caption or closed in on its cards
 * would jump. So all the clicks of a scene get one layout. */
#pragma once

#include "render/views/view.h"

/* Replaces `room` with what these steps of one scene need between them, to be merged into
 * each. */
void steady_room(const Scene *steps, size_t count, Scene *room);
