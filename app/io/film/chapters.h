/* A film's chapters: one for each scene of a lecture. */
#pragma once

#include "app/io/film/clip.h"

typedef struct {
    size_t scene; /* its number in the lecture */
    size_t frame; /* its first */
    Phrase title;
} Chapter;

/* Zeroed, there are none. */
typedef struct {
    Chapter *items;
    size_t count, capacity;
} Chapters;

/* The scene's title, or the heading that its text opens with, or else "Scene 2". */
Phrase chapter_title(const Frame *frame, size_t scene);

void chapters_clear(Chapters *chapters);
/* For a step of scene number `scene`, which begins at that frame of the film. */
void chapters_add_step(Chapters *chapters, const Clip *clip, DrawKit *kit, size_t scene,
                       size_t frame);
/* For a clip that is a recording. A scene that was only passed through gets none. */
void chapters_add_recording(Chapters *chapters, const Clip *clip, DrawKit *kit);

/* Appends them in ffmpeg's format for metadata; nothing, if there are fewer than two. */
void chapters_write(const Chapters *chapters, size_t frames, Fraction rate, Text *text);
