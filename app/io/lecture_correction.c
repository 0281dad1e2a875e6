#include "app/io/lecture_correction.h"

#include <string.h>

#include "render/scene/step.h"
#include "render/scene/words.h"

/* Half of the short pieces that it begins with are in the other too. Whole words would not do for
 * a title of one word, or for a script without spaces. */
static bool resembles(const char *earlier, const char *later) {
    enum { MOST_COMPARED = 200, SHORT_TEXT = 20, LONGEST_PIECE = 4 };
    size_t length = strnlen(earlier, MOST_COMPARED), pieces = 0, found = 0;
    for (size_t size = length < SHORT_TEXT ? 2 : LONGEST_PIECE; pieces + size <= length; pieces++) {
        char piece[LONGEST_PIECE + 1] = {0};
        memcpy(piece, earlier + pieces, size);
        found += strstr(later, piece) != NULL;
    }
    return found > 0 && 2 * found >= pieces;
}

bool lecture_step_corrects(const Lecture *lecture, size_t index, const Option *option) {
    const Scene *step = &lecture->scenes[index];
    if (!step_continues(step) || option == &OPTION_NOTES)
        return false;
    const char *earlier = settings_text(step - 1, option), *later = settings_text(step, option);
    return !lines_after(earlier, later) && resembles(earlier, later);
}

static size_t line_end(const char *text, size_t start) {
    return start + strcspn(text + start, "\n");
}

static size_t distance(size_t a, size_t b) {
    return MAX(a, b) - MIN(a, b);
}

/* Where `corrected` has the line that starts at `start` in `text`, as near there as may be.
 * SIZE_MAX if it has none. */
static size_t find_line(const char *text, size_t start, const char *corrected) {
    size_t length = line_end(text, start) - start, found = SIZE_MAX;
    for (size_t at = 0, end; length && corrected[at]; at = end + (corrected[end] == '\n')) {
        end = line_end(corrected, at);
        if (end - at == length && !memcmp(corrected + at, text + start, length) &&
            distance(at, start) < distance(found, start))
            found = at;
    }
    return found;
}

/* The place in `corrected` that answers to `cut`, where a line of `text` ends: found from the line
 * before it, or else from the line after, or else by counting lines. */
static size_t corrected_cut(const char *text, size_t cut, const char *corrected) {
    size_t start = cut;
    while (start > 0 && text[start - 1] != '\n')
        start--;
    size_t before = find_line(text, start, corrected);
    if (before != SIZE_MAX)
        return line_end(corrected, before);
    size_t end = find_line(text, cut + strspn(text + cut, "\n"), corrected);
    if (end == SIZE_MAX) {
        end = line_end(corrected, 0);
        for (size_t at = 0; at < cut && corrected[end]; at++)
            end = text[at] == '\n' ? line_end(corrected, end + 1) : end;
    }
    while (end > 0 && corrected[end - 1] == '\n')
        end--;
    return end;
}

void lecture_correct_earlier_steps(Lecture *lecture, size_t index, const Option *option) {
    Scene *step = &lecture->scenes[index];
    const char *corrected = settings_text(step, option);
    Text faulty = {0};
    text_set(&faulty, settings_text(step - 1, option));
    for (size_t i = index; step_continues(&lecture->scenes[i]); i--) {
        Scene *earlier = &lecture->scenes[i - 1];
        const char *shown = settings_text(earlier, option);
        const char *rest = *shown ? lines_after(shown, faulty.bytes) : NULL;
        if (!rest || (*rest && option != &OPTION_TEXT))
            break;
        size_t length = option == &OPTION_TEXT
                            ? corrected_cut(faulty.bytes, strlen(shown), corrected)
                            : strlen(corrected);
        settings_put(earlier, option, "%.*s", (int)length, corrected);
        if (!settings_has(earlier, &OPTION_MARKUP))
            settings_take(earlier, step, &OPTION_MARKUP);
    }
    text_clear(&faulty);
    SceneSteps scene = lecture_scene_of(lecture, index);
    lecture_link_scene(lecture->scenes + scene.first, scene.end - scene.first);
}
