/* The picture part of the way from one to another. */
#pragma once

#include "render/draw/list.h"

/* The items from `first` up to `second` are the one picture, and the rest are the other; no clip
 * opened among either may still be open. They are replaced by their blend: what both have stays,
 * what has the same key in both moves, and the rest fades out and in. */
void draw_blend_from(DrawList *list, size_t first, size_t second, double amount);
