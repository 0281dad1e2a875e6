/* Where in its time a scene is being shown, and how that is changing. */
#pragma once

#include "render/scene/timeline.h"

/* Zeroed, it is paused at the start. */
typedef struct {
    double time;
    bool playing, backward;
    bool ran_out; /* it stopped by itself, so the next game should play without being asked */
    bool gliding; /* to `goal`, and no further */
    double goal, glide_pace;
    bool chasing; /* keeping up with the end of a game that is still being played out */
    double rest;  /* seconds to wait before playing on */
    bool bounded; /* it is playing a step, and stops at `goal`; INFINITY until that is known */
} Playhead;

void playhead_play(Playhead *playhead, const Timeline *timeline, bool backward);
void playhead_pause(Playhead *playhead, const Timeline *timeline, const Scene *scene);
/* At once, going on playing if it was. INFINITY is the moment called `end`. */
void playhead_seek(Playhead *playhead, const Timeline *timeline, double time);
/* Smoothly, and then pauses. */
void playhead_glide(Playhead *playhead, const Timeline *timeline, const Scene *scene, double time);
/* Glides to the next whole move, later (+1) or earlier (-1), than where it was already going. */
void playhead_step(Playhead *playhead, const Timeline *timeline, const Scene *scene, int direction);
/* At once to the start (-1) or the arrival (+1), and paused. */
void playhead_jump(Playhead *playhead, const Timeline *timeline, int direction);
/* The start of a new game, shown for a moment before it plays. */
void playhead_rewind(Playhead *playhead);

/* Waits at `from`, and then plays at the scene's own pace to `to`. */
void playhead_play_between(Playhead *playhead, double from, double to, double rest);
/* Gets to the end of that, or of a glide, in about these seconds. */
void playhead_hurry(Playhead *playhead, const Timeline *timeline, double seconds);

/* Goes on as `earlier` was going, on another timeline. */
void playhead_resume(Playhead *playhead, const Timeline *timeline, const Playhead *earlier);

/* Where it will stop, if it is gliding; otherwise where it is. */
double playhead_heading(const Playhead *playhead);
/* What a frame should be told of its pace. */
double playhead_pace(const Playhead *playhead, const Timeline *timeline, const Scene *scene);
void playhead_advance(Playhead *playhead, const Timeline *timeline, const Scene *scene,
                      double seconds);
