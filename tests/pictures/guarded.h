/* The scenes whose pictures are guarded: those of screenshots/ and of the built-in lectures, each
 * picture of the Dice view and each trick. */
#pragma once

#include "app/io/lecture.h"
#include "render/views/stage.h"

typedef struct {
    Lecture scenes;
    Phrase *names; /* "screenshots.dice", "solitaire.03", "trick.parity" */
    size_t name_capacity;
} GuardedScenes;

/* `root` is the top folder of the sources. */
bool guarded_scenes_read(GuardedScenes *guarded, const char *root, Error *error);
void guarded_scenes_clear(GuardedScenes *guarded);

typedef enum { INSTANT_START, INSTANT_MID_MOVE, INSTANT_END, INSTANT_COUNT } Instant;

extern const char *const INSTANT_NAMES[INSTANT_COUNT];

double instant_time(Instant instant, const BuiltScene *built);
