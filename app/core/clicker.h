/* Moving through a lecture with a clicker's two buttons, by the clicks of render/views/clicks.h. */
#pragma once

#include "app/core/scene_list.h"

/* Start from `{scenes}`, which is borrowed. */
typedef struct {
    SceneList *scenes;
    size_t click, clicks; /* of the current step: the one that is shown or playing; how many */
    double moment;        /* that the lecture was at before the speaker began to explore */
} Clicker;

/* Keeps up with the stage. Call it on every tick. */
void clicker_follow(Clicker *clicker);

/* During motion it only hurries to the end. */
void clicker_next(Clicker *clicker);
void clicker_previous(Clicker *clicker);
/* From 1. It does nothing if there is no such scene. */
void clicker_go_to_scene(Clicker *clicker, size_t number);

/* Plays on to the end of a later click of the scene without steps that is on the stage. */
void clicker_play_click(Workspace *workspace, size_t click);

/* Sets `scene` to one whose thumbnail is what Next will show. False at the end of the lecture. */
bool clicker_preview(const Clicker *clicker, Scene *scene);
