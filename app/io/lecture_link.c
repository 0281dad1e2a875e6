/* Tells each step of a scene what it must know of the others. */
#include "app/io/lecture.h"

#include <string.h>

#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/difference.h"
#include "render/views/view.h"
#include "sim/base/memory.h"

/* Leaves a value that is right as it is, so that copies of the lecture go on sharing it. */
static void put_link(Scene *step, const Option *link, const char *value) {
    if (!*value)
        settings_unset(step, link);
    else if (strcmp(settings_text(step, link), value) != 0)
        settings_put(step, link, "%s", value);
}

bool step_starts_afresh(const Scene *before, const Scene *step) {
    Scene compared = {0};
    settings_copy(&compared, before);
    /* The views of a game share its moment. */
    if (scene_view(before)->game && scene_view(step)->game)
        settings_take(&compared, step, &OPTION_VIEW);
    Effect effect;
    scenes_differ(&compared, step, &effect);
    settings_clear(&compared);
    return effect == EFFECT_RESTART || scene_opening(before) != scene_opening(step);
}

static void link_moments(Scene *steps, size_t count) {
    Text route = {0};
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || step_starts_afresh(&steps[i - 1], &steps[i])) {
            settings_unset(&steps[i], &STEP_FROM);
            step_first_route(&steps[i], &route);
        } else {
            step_last_route(&steps[i - 1], &route);
        }
        put_link(&steps[i], &STEP_FROM, count > 1 ? text_string(&route) : "");
    }
    text_clear(&route);
}

static void link_texts(Scene *steps, size_t count) {
    Scene full = {0};
    for (size_t i = count; i-- > 0;) {
        const char *text = settings_text(&steps[i], &OPTION_TEXT);
        const char *next = i + 1 < count ? settings_text(&steps[i + 1], &OPTION_TEXT) : "";
        if (text != next && (!*text || !lines_after(text, next)))
            settings_unset(&full, &STEP_FULL_TEXT);
        else if (!settings_has(&full, &STEP_FULL_TEXT) && strcmp(text, next) != 0)
            put_link(&full, &STEP_FULL_TEXT, next);
        settings_take(&steps[i], &full, &STEP_FULL_TEXT);
    }
    settings_clear(&full);
}

/* So that the picture stays where it is as the captions change. A step that shows the automatic
 * sentence has given that room to it. */
static void link_captions(Scene *steps, size_t count) {
    const char *longest = "";
    for (size_t i = 0; i < count; i++)
        if (strlen(settings_text(&steps[i], &OPTION_CAPTION)) > strlen(longest))
            longest = settings_text(&steps[i], &OPTION_CAPTION);
    Scene room = {0};
    put_link(&room, &STEP_ROOM_CAPTION, longest);
    for (size_t i = 0; i < count; i++) {
        const char *own = settings_text(&steps[i], &OPTION_CAPTION);
        bool keeps_room = *own || scene_hides(&steps[i], HIDE_SENTENCE);
        if (!keeps_room || strlen(own) == strlen(longest))
            settings_unset(&steps[i], &STEP_ROOM_CAPTION);
        else if (strcmp(settings_text(&steps[i], &STEP_ROOM_CAPTION), longest) != 0)
            settings_take(&steps[i], &room, &STEP_ROOM_CAPTION);
    }
    settings_clear(&room);
}

/* The steps through which one mark stays. */
typedef struct {
    size_t first, last;
} MarkLife;

typedef struct {
    MarkLife *lives;
    size_t life_count, life_capacity;
    size_t *life_of; /* for each mark of each step, in order */
    size_t mark_count, mark_capacity;
} MarkLives;

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* The line of `marks` with the same kind and target, looked for from the one at `hint`, where it
 * nearly always is. SIZE_MAX if there is none. */
static size_t find_mark(const char *marks, const char *mark, const char **hint, size_t *hint_line) {
    size_t length = strcspn(mark, ":\n");
    for (int pass = 0; pass < 2; pass++) {
        for (; **hint; *hint = next_line(*hint), ++*hint_line)
            if (strcspn(*hint, ":\n") == length && !strncmp(*hint, mark, length))
                return *hint_line;
        *hint = marks;
        *hint_line = 0;
    }
    return SIZE_MAX;
}

static void find_lives(MarkLives *found, const Scene *steps, size_t count) {
    for (size_t i = 0, earlier_first = 0; i < count; i++) {
        bool goes_on = i > 0 && !step_starts_afresh(&steps[i - 1], &steps[i]);
        const char *earlier = goes_on ? settings_text(&steps[i - 1], &OPTION_MARK) : "";
        const char *hint = earlier;
        size_t first = found->mark_count, hint_line = 0;
        for (const char *mark = settings_text(&steps[i], &OPTION_MARK); *mark;
             mark = next_line(mark)) {
            size_t line = find_mark(earlier, mark, &hint, &hint_line);
            size_t life =
                line == SIZE_MAX ? found->life_count : found->life_of[earlier_first + line];
            if (line == SIZE_MAX)
                APPEND(found->lives, found->life_count, found->life_capacity) = (MarkLife){i};
            found->lives[life].last = i;
            APPEND(found->life_of, found->mark_count, found->mark_capacity) = life;
        }
        earlier_first = first;
    }
}

static void write_lives(Scene *steps, size_t step, const MarkLives *found, size_t first,
                        size_t count) {
    Text lives = {0}, route = {0};
    for (size_t i = first; i < first + count; i++) {
        MarkLife life = found->lives[found->life_of[i]];
        step_last_route(&steps[life.last], &route);
        text_printf(&lives, "%s%s;%s", lives.length ? "\n" : "",
                    settings_text(&steps[life.first], &STEP_FROM), text_string(&route));
    }
    put_link(&steps[step], &STEP_MARK_LIVES, text_string(&lives));
    text_clear(&lives);
    text_clear(&route);
}

static void link_marks(Scene *steps, size_t count) {
    MarkLives found = {0};
    find_lives(&found, steps, count);
    for (size_t i = 0, first = 0, earlier_marks = 0; i < count; i++) {
        size_t marks = 0;
        for (const char *at = settings_text(&steps[i], &OPTION_MARK); *at; at = next_line(at))
            marks++;
        if (marks && marks == earlier_marks &&
            !memcmp(found.life_of + first - marks, found.life_of + first, marks * sizeof(size_t)))
            settings_take(&steps[i], &steps[i - 1], &STEP_MARK_LIVES);
        else
            write_lives(steps, i, &found, first, count > 1 ? marks : 0);
        first += marks;
        earlier_marks = marks;
    }
    free(found.lives);
    free(found.life_of);
}

void lecture_link_spacing(Lecture *lecture) {
    bool has_text = false;
    for (size_t i = 0; i < lecture->count; i++)
        has_text |= *settings_text(&lecture->scenes[i], &OPTION_TEXT) != '\0';
    for (size_t i = 0; i < lecture->count; i++)
        put_link(&lecture->scenes[i], &STEP_SPACIOUS, has_text && lecture->count > 1 ? "yes" : "");
}

void lecture_link_scene(Scene *steps, size_t count) {
    settings_unset(steps, &STEP_CONTINUES);
    link_moments(steps, count);
    link_texts(steps, count);
    link_captions(steps, count);
    link_marks(steps, count);
}

void lecture_link(Lecture *lecture) {
    lecture_link_spacing(lecture);
    for (size_t first = 0, end = 1; first < lecture->count; first = end++) {
        while (end < lecture->count && step_continues(&lecture->scenes[end]))
            end++;
        lecture_link_scene(lecture->scenes + first, end - first);
    }
}
