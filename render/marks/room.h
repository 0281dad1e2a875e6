/* A diagram fills its space, which leaves none for a brace along its first layer or first pile. */
#pragma once

#include "render/scene/frame.h"

/* What such braces and their labels leave of the area. It eases with the frame's `blend`. */
Box braces_remaining_area(const Frame *frame, Box area, bool piles_are_rows);
