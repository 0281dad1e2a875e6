/* A scene file that is read, and so every option's own reader, saves as the same scenes. */
#include "app/io/lecture.h"

#include "app/io/lecture_comments.h"
#include "app/io/text_file.h"
#include "tests/fuzz/fuzz.h"

/* Saving may hand a comment from a lone scene to the file. */
static Scene *without_comments(Scene *scene) {
    settings_unset(scene, &FILE_COMMENTS);
    settings_unset(scene, &SCENE_COMMENTS);
    return scene;
}

static void check_saving(Lecture *lecture) {
    Text saved = {0};
    Lecture again = {0};
    Error error;
    Effect effect;
    lecture_format(lecture, &saved);
    insist(lecture_parse(&again, text_string(&saved), "saved", &error));
    insist(again.count == lecture->count);
    for (size_t i = 0; i < again.count; i++)
        insist(!settings_differ(without_comments(&again.scenes[i]),
                                without_comments(&lecture->scenes[i]), &effect));
    lecture_clear(&again);
    text_clear(&saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {0};
    Lecture lecture = {0};
    Error error = {0};
    if (was_read(text_decode((const char *)bytes, size, "file", &text, &(Phrase){0}, &error) &&
                     lecture_parse(&lecture, text_string(&text), "file", &error),
                 &error))
        check_saving(&lecture);
    lecture_clear(&lecture);
    text_clear(&text);
    return 0;
}
