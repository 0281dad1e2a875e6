/* What a mark that has been placed takes up, for later marks to keep clear of. */
#pragma once

#include "render/marks/occupancy.h"
#include "render/marks/pose.h"

typedef struct {
    Box box;
    uint8_t weight;
} Obstacle;

/* Zeroed, it is empty. */
typedef struct {
    Obstacle *items;
    size_t count, capacity;
} Obstacles;

/* The thing itself counts, since a hole or a point covers nothing in the picture. */
void obstacles_add_target(Obstacles *obstacles, const SceneMark *mark, const TargetShape *shape);
/* The lines that do not depend on where the label is. */
void obstacles_add_figure(Obstacles *obstacles, const Frame *frame, const SceneMark *mark,
                          const TargetShape *shape, MarkSide side);
/* The label, and the line that joins it to the thing. */
void obstacles_add_label(Obstacles *obstacles, const Frame *frame, const SceneMark *mark,
                         const TargetShape *shape, const MarkPose *pose);
void obstacles_occupy(const Obstacles *obstacles, Occupancy *grid);
bool obstacles_contain(const Obstacles *obstacles, Point point, double slack);
void obstacles_clear(Obstacles *obstacles);
