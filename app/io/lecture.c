#include "app/io/lecture.h"

#include <assert.h>
#include <string.h>

#include "render/markup/markup.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/difference.h"
#include "render/views/stage.h"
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
        differ = scenes_differ(&a->scenes[i], &b->scenes[i], &(Effect){0});
    return differ;
}

bool lecture_check_words(const Lecture *lecture, size_t *faulty_step, Error *error) {
    for (size_t i = 0; i < lecture->count; i++) {
        *faulty_step = i;
        if (!scene_check_words(&lecture->scenes[i], i ? &lecture->scenes[i - 1] : NULL, error))
            return false;
    }
    return true;
}

static const Option *const SOMETIMES_MARKUP[] = {&OPTION_TITLE, &OPTION_CAPTION};

bool scene_words_need_markup(const Scene *scene) {
    bool needed = false;
    Text plain = {0};
    for (size_t i = 0; i < COUNT_OF(SOMETIMES_MARKUP) && !needed; i++) {
        const char *words = settings_text(scene, SOMETIMES_MARKUP[i]);
        if (!strpbrk(words, "$*_\\{`&~<["))
            continue;
        text_truncate(&plain, 0);
        markup_plain_text_as(&plain, words, MARKUP_LINES, NULL);
        needed = strcmp(text_string(&plain), words) != 0 ||
                 !markup_check(words, MARKUP_LINES, &(size_t){0}, &(Error){0});
    }
    text_clear(&plain);
    return needed;
}

static void override(Scene *step, const Settings *overrides) {
    settings_merge(step, overrides);
    if (!settings_switch(step, &OPTION_MARKUP) || settings_has(overrides, &OPTION_MARKUP))
        return;
    for (size_t i = 0; i < COUNT_OF(SOMETIMES_MARKUP); i++) {
        Text escaped = {0};
        markup_escape(&escaped, settings_text(overrides, SOMETIMES_MARKUP[i]));
        if (escaped.length && !settings_set(step, SOMETIMES_MARKUP[i], escaped.bytes, &(Error){0}))
            settings_unset(step, &OPTION_MARKUP);
        text_clear(&escaped);
    }
}

void lecture_override(Lecture *lecture, const Settings *overrides) {
    for (size_t i = 0; i < lecture->count; i++)
        override(&lecture->scenes[i], overrides);
    lecture_link(lecture);
}

static bool find_numbered(const Lecture *lecture, const char *which, SceneSteps *found) {
    int64_t number = 0;
    if (!number_read_whole(which, &number, &(Error){0}))
        return false;
    for (size_t i = 0; i < lecture->count; i++) {
        if (!step_continues(&lecture->scenes[i]) && --number == 0) {
            *found = lecture_scene_of(lecture, i);
            return true;
        }
    }
    return false;
}

static bool find_titled(const Lecture *lecture, Nearest *nearest, SceneSteps *found) {
    for (size_t i = 0; i < lecture->count; i++) {
        const char *title = settings_text(&lecture->scenes[i], &OPTION_TITLE);
        if (name_equal(nearest->typed, title)) {
            *found = lecture_scene_of(lecture, i);
            return true;
        }
        nearest_consider(nearest, title);
    }
    return false;
}

bool lecture_find(const Lecture *lecture, const char *which, SceneSteps *found, Error *error) {
    Nearest nearest = {.typed = which};
    const char *dot = strchr(which, '.');
    if ((!dot && find_numbered(lecture, which, found)) || find_titled(lecture, &nearest, found))
        return true;
    int64_t step = 0;
    if (!dot || !number_read_whole(dot + 1, &step, error) ||
        !find_numbered(lecture, phrase("%.*s", (int)(dot - which), which).text, found))
        return error_set(error, STATUS_BAD_INPUT,
                         "there is no scene %s: give a title, or a number from 1 to %zu%s",
                         phrase_quoted(which).text, lecture_scene_count(lecture),
                         nearest_hint(&nearest, "").text);
    if (step < 1 || (uint64_t)step > found->end - found->first)
        return error_set(error, STATUS_BAD_INPUT, "there is no step %s: scene %zu has %s",
                         phrase_quoted(which).text, found->number,
                         phrase_of(found->end - found->first, "step").text);
    found->first += (size_t)step - 1;
    found->end = found->first + 1;
    return true;
}
