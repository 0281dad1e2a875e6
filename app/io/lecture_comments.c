#include "app/io/lecture_comments.h"

#include <string.h>

const Option FILE_COMMENTS = {.name = "file comments", .effect = EFFECT_GLANCE};
const Option SCENE_COMMENTS = {.name = "scene comments", .effect = EFFECT_GLANCE};

void comment_reader_clear(CommentReader *reader) {
    text_clear(&reader->of_file);
    text_clear(&reader->of_step);
    text_clear(&reader->waiting);
    *reader = (CommentReader){0};
}

void comments_add(CommentReader *reader, const char *comment) {
    text_printf(&reader->waiting, "%s\n", comment);
}

void comments_add_blank(CommentReader *reader) {
    reader->parted = reader->waiting.length;
}

/* Of the waiting comments, those in the first `length` bytes. */
static void anchor_some(CommentReader *reader, const char *anchor, size_t length) {
    Text *kept = reader->is_in_scene ? &reader->of_step : &reader->of_file;
    for (size_t at = 0, size = 0; at < length; at += size) {
        size = strcspn(reader->waiting.bytes + at, "\n") + 1;
        text_printf(kept, "%s %.*s", anchor, (int)size, reader->waiting.bytes + at);
    }
    if (length)
        text_splice(&reader->waiting, 0, length, "", 0);
    reader->parted = 0;
}

void comments_anchor(CommentReader *reader, const char *anchor) {
    anchor_some(reader, anchor, reader->waiting.length);
}

void comments_end_head(CommentReader *reader, bool at_section) {
    anchor_some(reader, ANCHOR_HEAD, at_section ? reader->parted : reader->waiting.length);
}

static void hand_over(Text *comments, const Option *option, Scene *scene) {
    if (comments->length)
        settings_put(scene, option, "%s", comments->bytes);
    text_truncate(comments, 0);
}

void comments_end_step(CommentReader *reader, Scene *step) {
    anchor_some(reader, ANCHOR_FOOT, reader->parted);
    hand_over(&reader->of_step, &SCENE_COMMENTS, step);
    reader->is_in_scene = true;
    comments_anchor(reader, ANCHOR_HEAD);
}

void comments_end_file(CommentReader *reader, Lecture *lecture) {
    comments_anchor(reader, ANCHOR_FOOT);
    hand_over(&reader->of_step, &SCENE_COMMENTS, &lecture->scenes[lecture->count - 1]);
    Scene every = {0};
    hand_over(&reader->of_file, &FILE_COMMENTS, &every);
    lecture_override(lecture, &every);
    settings_clear(&every);
}
