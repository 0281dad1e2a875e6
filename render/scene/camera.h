/* A view fits its picture to an area of the stage; the camera then magnifies a part of that area
 * to fill it. It is measured in fractions of the area, so it means the same at any size. */
#pragma once

#include "render/draw/geometry.h"
#include "render/scene/scene.h"

typedef struct {
    Point centre; /* what is brought to the middle: (0, 0) is the top left, (1, 1) bottom right */
    double zoom;
} Camera;

#define CAMERA_HOME ((Camera){{0.5, 0.5}, 1})

extern const Option OPTION_CAMERA, OPTION_CAMERA_TO;

/* The value of either option. */
Camera scene_camera(const Scene *scene, const Option *option);
/* Holds the camera still there, ending any travel. */
void scene_put_camera(Scene *scene, Camera camera);

/* From the fitted picture to the stage, and back. */
Point camera_apply(Camera camera, Box area, Point fitted);
Point camera_undo(Camera camera, Box area, Point on_stage);

/* Both keep the area's middle over the picture. */
Camera camera_pan(Camera camera, Box area, Point shift);
Camera camera_zoom(Camera camera, Box area, Point about, double factor, double most_zoom);

/* Flies from one to the other, zooming out on the way if they are far apart. */
Camera camera_mix(Camera from, Camera to, double amount);
