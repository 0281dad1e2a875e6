/* A diagram fills its space, which leaves none for a brace along a layer or a pile. */
#pragma once

#include "render/marks/mark.h"
#include "render/scene/frame.h"

bool mark_has_own_room(const SceneMark *mark);

/* What such braces and their labels leave of the area. It eases with the frame's `blend`. */
Box braces_remaining_area(const Frame *frame, Box area, bool piles_are_rows);
