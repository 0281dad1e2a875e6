/* Presenting, and moving through a lecture with a clicker's two buttons. */
#pragma once

#include "app/core/scene_list.h"

/* Start from `{scenes}`, which is borrowed. */
typedef struct {
    SceneList *scenes;
    bool presenting, blank;
    bool played;    /* by the clicker, so that its next press leaves the scene */
    unsigned visit; /* of the scene list, in which that was */
} Presenter;

void presenter_start(Presenter *presenter);
void presenter_stop(Presenter *presenter);
void presenter_toggle_blank(Presenter *presenter);

/* On a blank screen, either only brings the stage back. */
void presenter_next(Presenter *presenter);
void presenter_previous(Presenter *presenter);
/* To the start (-1) or the arrival (+1), after which the clicker may play the scene again. */
void presenter_jump(Presenter *presenter, int direction);
