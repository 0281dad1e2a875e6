/* What came of reading the file that `image`, `logo` or `sound` names. It is the `contents` of
 * that setting, so a scene carries its pictures, and drawing opens nothing. */
#pragma once

#include "render/draw/image.h"
#include "render/scene/scene.h"
#include "sim/base/text.h"

typedef struct {
    Shared shared;
    Text path;          /* absolute */
    const Image *image; /* held; NULL for a sound */
    Error error;        /* why it cannot be used, if its status is not STATUS_OK */
} NamedFile;

/* NULL if the option is not set, or its file is not yet read. */
static inline const NamedFile *scene_file(const Scene *scene, const Option *option) {
    return (const NamedFile *)settings_contents(scene, option);
}

static inline const Image *scene_image(const Scene *scene, const Option *option) {
    const NamedFile *file = scene_file(scene, option);
    return file ? file->image : NULL;
}
