#pragma once

#include "app/io/lecture.h"

/* `settings` is the text of a scene file. */
static inline bool read_scene(Scene *scene, const char *settings, Error *error) {
    Lecture lecture = {0};
    bool read = lecture_parse(&lecture, settings, "the benchmark", error);
    if (read)
        settings_copy(scene, &lecture.scenes[0]);
    lecture_clear(&lecture);
    return read;
}
