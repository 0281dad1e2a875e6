/* Finds the parts of a film's frame that differ from the one before, so that only they are painted.
 * Unlike the window's compositor it cuts no path, so a frame has exactly the pixels of a still. */
#pragma once

#include "render/draw/list.h"

enum { MOST_DAMAGE = 8 };

/* Zeroed, it has seen no picture. All the pictures that it sees must be of one size. */
typedef struct {
    Box parts[MOST_DAMAGE]; /* apart from one another, with even corners but at the picture's edge
                             */
    size_t count;
    uint64_t *cells; /* a hash of what was painted on each cell of a grid */
} Damage;

void damage_clear(Damage *damage);
/* Painting `list` afresh on just the parts gives the pixels of painting it all. */
void damage_find(Damage *damage, const DrawList *list, Colour background, int width, int height);
