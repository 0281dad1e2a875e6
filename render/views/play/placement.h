/* The games of a frame in their places, kept while the frame stays the same, since each of its
 * marks asks for them. */
#pragma once

#include "render/views/play/moment.h"

/* One for each game, valid until a moment is next made. */
const Moment *const *placement_of(const Frame *frame);
void placements_free(Placements *placements);
