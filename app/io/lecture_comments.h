/* A scene file's comments, which are stored in its scenes so that saving keeps them. They are the
 * values of two options that are in no table. Each line of a value is an anchor, a space and a
 * comment; the anchor is the name of the setting that the comment stood before, or one of those
 * below. */
#pragma once

#include "app/io/lecture.h"

#define ANCHOR_HEAD "^" /* before the section's title, or the file's first line */
#define ANCHOR_FOOT "$"

/* The comments before the first section, which every scene carries, and the scene's own. */
extern const Option FILE_COMMENTS, SCENE_COMMENTS;

/* Gathers the comments of a file that is being read. Zeroed, it is at the top. */
typedef struct {
    Text of_file, of_step; /* anchored */
    Text waiting;          /* comments that no line has yet followed */
    size_t parted;         /* how much of `waiting` came before a blank line */
    bool is_in_scene;
} CommentReader;

void comment_reader_clear(CommentReader *reader);

void comments_add(CommentReader *reader, const char *comment);
void comments_add_blank(CommentReader *reader);
/* Gives this anchor to those that are waiting. */
void comments_anchor(CommentReader *reader, const char *anchor);
/* At the first line that says anything. Those that touch a section are left to it. */
void comments_end_head(CommentReader *reader, bool at_section);
/* Another step begins, and takes the comments that touch it. `step` gets its own. */
void comments_end_step(CommentReader *reader, Scene *step);
/* The lecture has at least one step. */
void comments_end_file(CommentReader *reader, Lecture *lecture);
