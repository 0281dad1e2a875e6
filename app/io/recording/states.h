/* What a Recording holds, for the files of this folder. */
#pragma once

#include "app/io/recording/ink.h"
#include "app/io/recording/sound.h"

/* What changes seldom, and so is shared by a run of states. */
typedef struct {
    BuiltScene built;
    uint64_t horizon; /* that gives the same model again */
    Scene earlier;
} RecordedScene;

typedef struct {
    double seconds, time, pace, blend, arrived;
    Camera camera;
    Gesture gesture;
    double pressed; /* when a button last went down */
    Box stage;
    size_t scene;
    double scene_number; /* in the lecture, or 0 */
    size_t ink;          /* its last point */
    double blank;        /* 0 or 1 */
    double spotlight;
    Point spotlight_at;
} RecordedState;

struct Recording {
    Shared shared;
    RecordedScene *scenes;
    size_t scene_count, scene_capacity;
    RecordedState *states;
    size_t count, capacity;
    RecordedSound sound;
    double began;
    size_t scene_number; /* for the next state */
    bool has_drag, has_spotlight;
    RecordedInk ink;
};

/* The scene of the states that follow. */
void recording_add_scene(Recording *recording, const Scene *scene, const Model *model,
                         uint64_t horizon, const Scene *earlier);
/* Fills in its `pressed` and its `scene`. */
void recording_add_state(Recording *recording, RecordedState state);
