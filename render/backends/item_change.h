/* What tells whether an item has changed since the last picture, and which pixels that affects. */
#pragma once

#include "render/draw/list.h"

uint64_t hash_colour(uint64_t hash, Colour colour);
/* Adds to `hash` all that decides the item's pixels, but for the clips round it. */
uint64_t item_hash(uint64_t hash, const DrawList *list, const Item *item);
/* The painter changes no pixel outside it. For an ITEM_CLIP, it holds all that the clip lets by. */
Box item_reach(const DrawList *list, const Item *item);
