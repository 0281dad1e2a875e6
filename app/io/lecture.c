#include "app/io/lecture.h"

#include <assert.h>
#include <string.h>

#include "render/scene/step.h"
#include "sim/base/memory.h"
#include "sim/base/names.h"

void lecture_clear(Lecture *lecture) {
    for (size_t i = 0; i < lecture->count; i++)
        settings_clear(&lecture->scenes[i]);
    free(lecture->scenes);
    *lecture = (Lecture){0};
}

void lecture_copy(Lecture *lecture, const Lecture *source) {
    Lecture copy = {0};
    for (size_t i = 0; i < source->count; i++)
        lecture_insert(&copy, i, &source->scenes[i]);
    lecture_clear(lecture);
    *lecture = copy;
}

void lecture_insert(Lecture *lecture, size_t index, const Scene *scene) {
    Scene copy = {0};
    settings_copy(&copy, scene);
    APPEND(lecture->scenes, lecture->count, lecture->capacity) = copy;
    lecture_move(lecture, lecture->count - 1, index);
}

void lecture_remove(Lecture *lecture, size_t index) {
    lecture_move(lecture, index, lecture->count - 1);
    settings_clear(&lecture->scenes[--lecture->count]);
}

void lecture_move(Lecture *lecture, size_t from, size_t to) {
    assert(from < lecture->count && to < lecture->count);
    Scene *scenes = lecture->scenes, moved = scenes[from];
    if (from < to)
        memmove(scenes + from, scenes + from + 1, (to - from) * sizeof *scenes);
    else
        memmove(scenes + to + 1, scenes + to, (from - to) * sizeof *scenes);
    scenes[to] = moved;
}

SceneSteps lecture_scene_of(const Lecture *lecture, size_t step) {
    SceneSteps scene = {1, 0, step + 1};
    for (size_t i = 1; i <= step; i++)
        if (!step_continues(&lecture->scenes[i]))
            scene = (SceneSteps){scene.number + 1, i, scene.end};
    while (scene.end < lecture->count && step_continues(&lecture->scenes[scene.end]))
        scene.end++;
    return scene;
}

size_t lecture_scene_count(const Lecture *lecture) {
    return lecture->count ? lecture_scene_of(lecture, lecture->count - 1).number : 0;
}

Phrase lecture_step_number(const Lecture *lecture, size_t step) {
    SceneSteps scene = lecture_scene_of(lecture, step);
    return scene.end - scene.first > 1 ? phrase("%zu.%zu", scene.number, step - scene.first + 1)
                                       : phrase("%zu", scene.number);
}

bool lectures_differ(const Lecture *a, const Lecture *b) {
    bool differ = a->count != b->count;
    for (size_t i = 0; i < a->count && !differ; i++)
        differ = settings_differ(&a->scenes[i], &b->scenes[i], &(Effect){0});
    return differ;
}

void lecture_override(Lecture *lecture, const Settings *overrides) {
    for (size_t i = 0; i < lecture->count; i++)
        settings_merge(&lecture->scenes[i], overrides);
    lecture_link(lecture);
}

bool lecture_find(const Lecture *lecture, const char *which, size_t *index, Error *error) {
    int64_t number = 0;
    if (number_read_whole(which, &number, error) && number >= 1 &&
        number <= (int64_t)lecture->count) {
        *index = (size_t)number - 1;
        return true;
    }
    Nearest nearest = {.typed = which};
    for (*index = 0; *index < lecture->count; ++*index) {
        const char *title = settings_text(&lecture->scenes[*index], &OPTION_TITLE);
        if (name_equal(which, title))
            return true;
        nearest_consider(&nearest, title);
    }
    return error_set(error, STATUS_BAD_INPUT,
                     "there is no scene %s: give a title, or a number from 1 to %zu%s",
                     phrase_quoted(which).text, lecture->count, nearest_hint(&nearest, "").text);
}
