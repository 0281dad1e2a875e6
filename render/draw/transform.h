#pragma once

#include "render/draw/list.h"

/* Scales every item from index `first` on about the origin, and then shifts it. Masks and regions
 * stay as they are, and a clip has already been cut to any that was open before `first`. */
void draw_transform_from(DrawList *list, size_t first, double scale, Point shift);
/* Gives this key to every item from index `first` on. */
void draw_key_from(DrawList *list, size_t first, uint32_t key);
/* Adds copies of the items of `source`, but not its regions. */
void draw_append(DrawList *list, const DrawList *source);
