#include "render/scene/camera.h"

#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/text.h"

static const double LEAST_ZOOM = 0.25, MOST_ZOOM = 1e12;

static bool read_camera(const char *text, Camera *camera, Error *error) {
    /* Commas separate the numbers only if nothing else does, which leaves room for decimal
     * commas. */
    const char *separators = strpbrk(text, "; \t") && !strstr(text, ", ") ? "; \t" : "; \t,";
    char *words = memory_copy_string(text), *rest = NULL;
    double numbers[3] = {0};
    size_t count = 0;
    bool read = true;
    for (char *word = strtok_r(words, separators, &rest); word && read;
         word = strtok_r(NULL, separators, &rest))
        read = count < 3 && number_read_real(word, &numbers[count++], error);
    free(words);
    if (!read || count != 3)
        return error_set(error, STATUS_BAD_INPUT,
                         "%s is not a camera: write x, y and zoom, such as 0.5, 0.5, 2",
                         phrase_quoted(text).text);
    *camera = (Camera){{numbers[0], numbers[1]}, numbers[2]};
    if (camera->zoom < LEAST_ZOOM || camera->zoom > MOST_ZOOM)
        return error_set(error, STATUS_BAD_INPUT, "the zoom must be from 0.25 to 1e12");
    if (fabs(camera->centre.x) > 100 || fabs(camera->centre.y) > 100)
        return error_set(error, STATUS_BAD_INPUT, "x and y run from 0 to 1 across the picture");
    return true;
}

static bool check_camera(const char *text, Error *error) {
    Camera camera;
    return read_camera(text, &camera, error);
}

const Option OPTION_CAMERA = {
    .name = "camera",
    .label = "Camera",
    .help = "The point to look at, in fractions of the picture from its top left, and the zoom.",
    .placeholder = "X,Y,ZOOM",
    .effect = EFFECT_GLANCE,
    .widget = WIDGET_NONE,
    .fallback = "0.5, 0.5, 1",
    .check = check_camera,
};

const Option OPTION_CAMERA_TO = {
    .name = "camera-to",
    .label = "Camera at the end",
    .help = "The camera travels here over the scene’s time.",
    .placeholder = "X,Y,ZOOM",
    .effect = EFFECT_GLANCE,
    .widget = WIDGET_NONE,
    .check = check_camera,
};

Camera scene_camera(const Scene *scene, const Option *option) {
    Camera camera = CAMERA_HOME;
    Error error;
    if (settings_has(scene, option))
        read_camera(settings_text(scene, option), &camera, &error);
    return camera;
}

void scene_put_camera(Scene *scene, Camera camera) {
    settings_unset(scene, &OPTION_CAMERA_TO);
    if (camera.zoom == 1 && camera.centre.x == 0.5 && camera.centre.y == 0.5) {
        settings_unset(scene, &OPTION_CAMERA);
        return;
    }
    /* Enough decimals to place the picture within a small part of a pixel. */
    double zoom = CLAMP(camera.zoom, LEAST_ZOOM, MOST_ZOOM);
    int decimals = 5 + (int)ceil(log10(fmax(1, zoom)));
    settings_put(scene, &OPTION_CAMERA, "%.*f, %.*f, %.6g", decimals,
                 CLAMP(camera.centre.x, -100, 100), decimals, CLAMP(camera.centre.y, -100, 100),
                 zoom);
}

Point camera_apply(Camera camera, Box area, Point fitted) {
    Point looked_at = {area.x + camera.centre.x * area.width,
                       area.y + camera.centre.y * area.height};
    return point_add(box_centre(area), point_scale(point_subtract(fitted, looked_at), camera.zoom));
}

Point camera_undo(Camera camera, Box area, Point on_stage) {
    Point offset = point_scale(point_subtract(on_stage, box_centre(area)), 1 / camera.zoom);
    return (Point){area.x + camera.centre.x * area.width + offset.x,
                   area.y + camera.centre.y * area.height + offset.y};
}

Camera camera_pan(Camera camera, Box area, Point shift) {
    camera.centre.x = saturate(camera.centre.x - shift.x / (area.width * camera.zoom));
    camera.centre.y = saturate(camera.centre.y - shift.y / (area.height * camera.zoom));
    return camera;
}

Camera camera_zoom(Camera camera, Box area, Point about, double factor, double most_zoom) {
    Point fitted = camera_undo(camera, area, about);
    camera.zoom = fmax(0.5, fmin(camera.zoom * factor, fmax(camera.zoom, most_zoom)));
    return camera_pan(camera, area, point_subtract(about, camera_apply(camera, area, fitted)));
}

/* The optimal path of van Wijk and Nuij, "Smooth and efficient zooming and panning" (2003), with
 * their trade-off between zooming and panning set to √2. */
Camera camera_mix(Camera from, Camera to, double amount) {
    if (amount <= 0 || amount >= 1)
        return amount <= 0 ? from : to;
    double distance = point_distance(from.centre, to.centre);
    double near = 1 / from.zoom, far = 1 / to.zoom;
    if (distance < 1e-6 * fmin(near, far))
        return (Camera){point_mix(from.centre, to.centre, amount),
                        from.zoom * pow(to.zoom / from.zoom, amount)};
    double spread = far * far - near * near, reach = 4 * distance * distance;
    double begin = -asinh((spread + reach) / (4 * near * distance));
    double end = -asinh((spread - reach) / (4 * far * distance));
    double now = mix(begin, end, amount);
    double travelled = near * sinh(now - begin) / (2 * distance * cosh(now));
    return (Camera){point_mix(from.centre, to.centre, travelled), cosh(now) / (near * cosh(begin))};
}
