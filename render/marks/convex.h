/* Convex polygons: each is a Polyline that runs clockwise on the stage, and closes by itself. */
#pragma once

#include "render/marks/polyline.h"

/* Zeroed, it is empty. */
typedef struct {
    Polyline *items;
    size_t count, capacity;
} ConvexList;

/* Takes over the polygon, and leaves it empty. One with no area is dropped. */
void convex_list_take(ConvexList *list, Polyline *polygon);
void convex_list_clear(ConvexList *list);

/* Adds points round the tile's edge. */
void convex_add_tile(Polyline *points, Tile tile);
/* Replaces any points with their convex hull. */
void convex_hull(Polyline *points);
/* A new polygon of all that is within `distance` of this one. */
Polyline convex_inflated(const Polyline *polygon, double distance);
void convex_clip(Polyline *polygon, Box box);
/* Replaces the polygons with pieces that cover all of them but `cutter`. */
void convex_list_subtract(ConvexList *list, const Polyline *cutter);

bool convex_contains(const Polyline *polygon, Point point);
/* On its edge. */
Point convex_nearest(const Polyline *polygon, Point point);
/* Where a ray from a point inside leaves it. `way` has length 1. */
Point convex_exit(const Polyline *polygon, Point inside, Point way);
/* The greatest dot product of `way` with a point of it. */
double convex_reach(const Polyline *polygon, Point way);
double convex_width(const Polyline *polygon, Point way);
/* The angle of the direction in which it is thinnest. */
double convex_thinnest(const Polyline *polygon);
