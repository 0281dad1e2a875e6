/* Where a lecture comes from: a scene file, or one of app/lectures, which are embedded. */
#pragma once

#include "app/io/lecture.h"

/* Its choices are the built-in lectures. It is a flag only: a scene file cannot name one. */
extern const Option FLAG_LECTURE;

/* With neither, it is one scene with nothing set. */
typedef struct {
    const char *path;     /* or NULL */
    const char *built_in; /* or NULL */
} LectureSource;

/* As lecture_read. Refuses a source that has both. */
bool lecture_open(Lecture *lecture, LectureSource source, Phrase *note, Error *error);
