#include "app/io/lecture_edit.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "app/io/lecture_comments.h"
#include "render/markup/markup.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/difference.h"
#include "render/views/view.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

/* As lecture_scene_of, without counting the scenes before for its number. */
static SceneSteps steps_around(const Lecture *lecture, size_t index) {
    SceneSteps scene = {.first = index, .end = index + 1};
    while (step_continues(&lecture->scenes[scene.first]))
        scene.first--;
    while (scene.end < lecture->count && step_continues(&lecture->scenes[scene.end]))
        scene.end++;
    return scene;
}

/* What the next step would hold if it had no lines. */
static Scene inheritance(const Scene *step) {
    Scene inherited = {0};
    settings_copy(&inherited, step);
    step_keep_inherited(&inherited);
    settings_unset(&inherited, &SCENE_COMMENTS);
    return inherited;
}

/* Fails if the lines, joined, would be past the option's limit. */
static bool append_lines(Scene *step, const Option *option, const char *lines) {
    Text joined = {0};
    text_set(&joined, settings_text(step, option));
    if (*lines == '\n')
        text_append(&joined, lines);
    else if (option == &OPTION_TEXT)
        text_add_reveal(&joined, lines);
    else
        text_printf(&joined, "\n%s", lines);
    bool fits = settings_set(step, option, text_string(&joined), &(Error){0});
    text_clear(&joined);
    return fits;
}

/* The step that the lines of `step`, written to follow `old_before`, make after `new_before`. */
static Scene rebased(const Scene *step, const Scene *old_before, const Scene *new_before) {
    Scene old = inheritance(old_before), result = inheritance(new_before);
    for (size_t i = 0; i < old.count; i++)
        if (!settings_has(step, old.items[i]->option))
            settings_unset(&result, old.items[i]->option);
    for (size_t i = 0; i < step->count; i++) {
        const Option *option = step->items[i]->option;
        if (settings_has(&old, option) && settings_agree(&old, step, option))
            continue;
        bool grows = (option == &OPTION_TEXT || option == &OPTION_MARK) &&
                     !settings_agree(&old, &result, option);
        const char *lines =
            grows ? lines_after(settings_text(&old, option), step->items[i]->text) : NULL;
        if (!lines || !append_lines(&result, option, lines))
            settings_take(&result, step, option);
    }
    settings_clear(&old);
    return result;
}

static bool hand_on_the_same(const Scene *a, const Scene *b) {
    Scene from_a = inheritance(a), from_b = inheritance(b);
    bool same = !scenes_differ(&from_a, &from_b, &(Effect){0});
    settings_clear(&from_a);
    settings_clear(&from_b);
    return same;
}

/* The steps from `first` up to `end` used to follow `old_before`, and now follow `new_before`. */
static void rebase_steps(Scene *first, const Scene *end, const Scene *old_before,
                         const Scene *new_before) {
    Scene old = {0};
    settings_copy(&old, old_before);
    for (Scene *step = first; step < end && !hand_on_the_same(&old, new_before); step++) {
        Scene changed = rebased(step, &old, new_before);
        settings_clear(&old);
        old = *step;
        *step = changed;
        new_before = step;
    }
    settings_clear(&old);
}

/* Makes one scene of these steps. The others are left alone, so that a long lecture costs no more
 * than a short one. */
static void link_scene(Lecture *lecture, size_t first, size_t end) {
    for (size_t i = first + 1; i < end; i++)
        if (!step_continues(&lecture->scenes[i]))
            settings_put(&lecture->scenes[i], &STEP_CONTINUES, "yes");
    lecture_link_scene(lecture->scenes + first, end - first);
    lecture_link_spacing(lecture);
}

void lecture_change_step(Lecture *lecture, size_t index, const Scene *changed) {
    SceneSteps scene = steps_around(lecture, index);
    Scene *steps = lecture->scenes;
    rebase_steps(steps + index + 1, steps + scene.end, &steps[index], changed);
    settings_copy(&steps[index], changed);
    link_scene(lecture, scene.first, scene.end);
}

size_t lecture_add_step(Lecture *lecture, size_t index, const Scene *step) {
    SceneSteps scene = steps_around(lecture, index);
    lecture_insert(lecture, index + 1, step);
    Scene *steps = lecture->scenes;
    settings_unset(&steps[index + 1], &SCENE_COMMENTS);
    rebase_steps(steps + index + 2, steps + scene.end + 1, &steps[index], &steps[index + 1]);
    link_scene(lecture, scene.first, scene.end + 1);
    return index + 1;
}

/* What the step's own lines are changes of. */
static Scene step_before(const Lecture *lecture, size_t index) {
    const Scene *step = &lecture->scenes[index];
    if (step_continues(step))
        return inheritance(step - 1);
    Scene before = inheritance(step);
    settings_unset(&before, &OPTION_TEXT);
    settings_unset(&before, &OPTION_MARK);
    settings_unset(&before, &OPTION_CAPTION);
    return before;
}

size_t lecture_remove_step(Lecture *lecture, size_t index) {
    SceneSteps scene = steps_around(lecture, index);
    assert(scene.end - scene.first > 1);
    Scene before = step_before(lecture, index), *steps = lecture->scenes;
    rebase_steps(steps + index + 1, steps + scene.end, &steps[index], &before);
    settings_clear(&before);
    lecture_remove(lecture, index);
    link_scene(lecture, scene.first, scene.end - 1);
    return MIN(index, scene.end - 2);
}

size_t lecture_move_step(Lecture *lecture, size_t index, size_t to) {
    SceneSteps scene = steps_around(lecture, index);
    assert(to >= scene.first && to < scene.end);
    size_t first = MIN(index, to), count = scene.end - first;
    Lecture befores = {memory_new(count, sizeof(Scene)), count, count};
    for (size_t i = 0; i < count; i++)
        befores.scenes[i] = step_before(lecture, first + i);
    Scene start = step_before(lecture, first);
    lecture_move(&befores, index - first, to - first);
    lecture_move(lecture, index, to);
    for (size_t i = 0; i < count; i++) {
        Scene *step = &lecture->scenes[first + i];
        Scene changed = rebased(step, &befores.scenes[i], i ? step - 1 : &start);
        settings_clear(step);
        *step = changed;
    }
    settings_clear(&start);
    lecture_clear(&befores);
    link_scene(lecture, scene.first, scene.end);
    return to;
}

size_t lecture_add_scene(Lecture *lecture, size_t index, const Scene *scene) {
    size_t place = lecture->count ? steps_around(lecture, index).end : 0;
    lecture_insert(lecture, place, scene);
    settings_unset(&lecture->scenes[place], &SCENE_COMMENTS);
    link_scene(lecture, place, place + 1);
    return place;
}

static void reverse(Scene *steps, size_t first, size_t end) {
    for (; first + 1 < end; first++, end--) {
        Scene kept = steps[first];
        steps[first] = steps[end - 1];
        steps[end - 1] = kept;
    }
}

/* Exchanges the steps from `first` up to `middle` with those from there up to `end`. */
static void rotate(Lecture *lecture, size_t first, size_t middle, size_t end) {
    reverse(lecture->scenes, first, middle);
    reverse(lecture->scenes, middle, end);
    reverse(lecture->scenes, first, end);
}

size_t lecture_duplicate_scene(Lecture *lecture, size_t index) {
    SceneSteps scene = steps_around(lecture, index);
    size_t count = lecture->count;
    for (size_t i = scene.first; i < scene.end; i++)
        lecture_insert(lecture, lecture->count, &lecture->scenes[i]);
    rotate(lecture, scene.end, count, lecture->count);
    lecture_link_spacing(lecture);
    return index + scene.end - scene.first;
}

size_t lecture_remove_scene(Lecture *lecture, size_t index) {
    SceneSteps scene = steps_around(lecture, index);
    rotate(lecture, scene.first, scene.end, lecture->count);
    for (size_t i = scene.first; i < scene.end; i++)
        lecture_remove(lecture, lecture->count - 1);
    lecture_link_spacing(lecture);
    if (scene.first < lecture->count || !lecture->count)
        return scene.first;
    return steps_around(lecture, scene.first - 1).first;
}

size_t lecture_move_scene(Lecture *lecture, size_t index, size_t to) {
    SceneSteps moved = steps_around(lecture, index), other = steps_around(lecture, to);
    if (other.first <= moved.first) {
        rotate(lecture, other.first, moved.first, moved.end);
        return index - (moved.first - other.first);
    }
    rotate(lecture, moved.first, moved.end, other.end);
    return index + (other.end - moved.end);
}

static void add_words(Phrase *summary, const char *words) {
    *summary = phrase("%s%s%s", summary->text, *summary->text ? " · " : "", words);
}

static Phrase motion_words(const Scene *step) {
    const char *to = settings_text(step, &OPTION_TO);
    if (isdigit((unsigned char)*to))
        return phrase("to %s%s", scene_view(step)->game ? "move " : "", to);
    return isalpha((unsigned char)*to) ? phrase("to the %s", to) : phrase("play %s", to);
}

static Phrase first_words(const char *lines) {
    enum { LONGEST = 22 };
    lines += strspn(lines, "\n");
    Text plain = {0};
    markup_plain_text(&plain, phrase("%.*s", (int)strcspn(lines, "\n"), lines).text, NULL);
    const char *words = plain.length ? plain.bytes : "text", *end = words;
    for (int i = 0; i < LONGEST && *end && *end != '\n'; i++)
        utf8_next(&end);
    Phrase first = phrase("%.*s%s", (int)(end - words), words, *end ? "…" : "");
    text_clear(&plain);
    return first;
}

static Phrase mark_words(const char *marks) {
    size_t count = 1;
    for (const char *at = marks; (at = strchr(at, '\n')); at++)
        count++;
    if (count > 1)
        return phrase_of(count, "mark");
    bool is_stroke = !strncmp(marks, "ink 0", 5);
    return phrase("%.*s", is_stroke ? 3 : (int)strcspn(marks, ":"), marks);
}

static Phrase change_words(const Scene *before, const Scene *step, const Option *option) {
    const char *value = settings_text(step, option);
    const char *lines = lines_after(settings_text(before, option), value);
    if (option == &OPTION_HIDE)
        return *value ? phrase("hide %s", value) : phrase("show all");
    if (!*value)
        return phrase("no %s", option == &OPTION_MARK ? "marks" : option->name);
    if (option == &OPTION_TEXT)
        return lines ? phrase("+ %s", first_words(lines).text) : phrase("new text");
    if (option == &OPTION_MARK)
        return mark_words(lines ? lines + (*lines == '\n') : value);
    if (option->kind == VALUE_SWITCH)
        return phrase("%s%s", settings_switch(step, option) ? "" : "no ", option->name);
    return phrase("%s", option->kind == VALUE_CHOICE ? value : option->name);
}

Phrase lecture_step_summary(const Lecture *lecture, size_t index) {
    const Scene *step = &lecture->scenes[index];
    Phrase summary = phrase("%s", step_continues(step) ? "" : "opening");
    if (settings_has(step, &OPTION_TO))
        add_words(&summary, motion_words(step).text);
    Scene before = step_before(lecture, index), after = inheritance(step);
    for (size_t i = 0; i < after.count + before.count; i++) {
        bool is_set = i < after.count;
        const Option *option = (is_set ? after.items[i] : before.items[i - after.count])->option;
        if ((is_set || !settings_has(&after, option)) && option != &OPTION_MARKUP &&
            !settings_agree(&before, &after, option))
            add_words(&summary, change_words(&before, &after, option).text);
    }
    settings_clear(&before);
    settings_clear(&after);
    return *summary.text ? summary : phrase("no change");
}
