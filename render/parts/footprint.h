/* What the views share in saying where a referent is. */
#pragma once

#include "render/scene/referent.h"
#include "sim/base/error.h"

/* These leave out a shape that has no size. */
void footprint_add(Footprint *footprint, Tile tile);
void footprint_add_box(Footprint *footprint, Box box);
void footprint_add_disc(Footprint *footprint, Point centre, double radius);

/* One of a set of things whose members change: in it before the change, after it, or both. */
typedef struct {
    Tile tile;
    bool before, after;
} FootprintMember;

/* Adds the set when `amount` of the change is over. Each member that leaves glides to one that
 * joins, and any left over shrink into a neighbour, so that the outline of the whole never jumps.
 */
void footprint_add_changing(Footprint *footprint, const FootprintMember *members, size_t count,
                            double amount);

Tile tile_mix(Tile from, Tile to, double amount);
/* Whether the point is within `slack` of the tile's rectangle. */
bool tile_is_near(Tile tile, Point point, double slack);

/* A referent with one number. */
Referent referent_numbered(ReferentKind kind, int64_t number);

/* Both return false. "there is no pile 9: " and then the reason. */
bool referent_refuse(const Referent *referent, Error *error, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* "the Dice view has no card to mark: it has bar and total" */
bool referent_refuse_kind(const Referent *referent, const char *view, const char *kinds,
                          Error *error);
