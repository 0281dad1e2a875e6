/* The values of {move}, {position} and the rest in a frame. */
#pragma once

#include "render/views/view.h"

/* Only those that have their bit, 1 << name, in `names`. One that the view does not have is empty.
 * Hiding answers does not hide these, since the lecturer has asked for them. */
LiveValues view_live_values(const Frame *frame, unsigned names);
