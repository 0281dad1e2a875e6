/* What a transport does to a workspace, in the window and in the web page alike. */
#pragma once

#include "app/core/workspace.h"

/* False for a picture that stands still. */
bool playback_has_time(const Workspace *workspace);
/* Plays forward (+1) or backward (-1), or pauses if it is playing that way already. */
void playback_toggle(Workspace *workspace, int direction);
/* To the next whole move, later (+1) or earlier (-1). */
void playback_step(Workspace *workspace, int direction);
/* How far along its track the frame is, from 0 to 1. */
double playback_progress(const Frame *frame);
/* Pauses that far along the track, or on a whole move that is within `slack` of there. */
void playback_scrub(Workspace *workspace, double progress, double slack);
/* "move 3 / 7" */
Phrase playback_status(const Frame *frame);
