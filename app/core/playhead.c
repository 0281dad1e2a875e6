#include "app/core/playhead.h"

#include <math.h>

static const double LONGEST_GLIDE = 0.9, WHOLE = 1e-9;

static double last_time(const Timeline *timeline) {
    return timeline->end == TIMELINE_CYCLES ? 1e15 : timeline->length;
}

static double arrival_of(const Timeline *timeline) {
    return timeline->climax > 0 ? timeline->climax : timeline->arrival;
}

static void halt(Playhead *playhead) {
    *playhead = (Playhead){.time = playhead->time};
}

void playhead_play(Playhead *playhead, const Timeline *timeline, bool backward) {
    halt(playhead);
    playhead->playing = true;
    playhead->backward = backward;
    if (backward && playhead->time <= 0)
        playhead->time = timeline->length;
    else if (!backward && timeline->end == TIMELINE_STOPS && playhead->time >= timeline->length)
        playhead_rewind(playhead);
}

void playhead_pause(Playhead *playhead, const Timeline *timeline, const Scene *scene) {
    /* Nobody saw the phases go by, so stop on a position. */
    if (playhead_pace(playhead, timeline, scene) > FASTEST_PHASED_PACE)
        playhead->time = fmin(round(playhead->time), last_time(timeline));
    halt(playhead);
}

void playhead_seek(Playhead *playhead, const Timeline *timeline, double time) {
    playhead->time = isinf(time) ? timeline_end(timeline) : CLAMP(time, 0, last_time(timeline));
    playhead->playing &= !playhead->bounded;
    playhead->gliding = playhead->chasing = playhead->ran_out = playhead->bounded = false;
    playhead->rest = 0;
}

void playhead_glide(Playhead *playhead, const Timeline *timeline, const Scene *scene, double time) {
    halt(playhead);
    playhead->goal = CLAMP(time, 0, last_time(timeline));
    playhead->gliding = playhead->goal != playhead->time;
    double distance = fabs(playhead->goal - playhead->time);
    /* One move goes at the scene's own pace, if that can be followed; more go in about as long. */
    double one_move = fmin(timeline_pace(timeline, scene, playhead->time), 2);
    playhead->glide_pace = distance <= 1 + WHOLE ? one_move : distance / LONGEST_GLIDE;
}

double playhead_heading(const Playhead *playhead) {
    return playhead->gliding ? playhead->goal : playhead->time;
}

void playhead_step(Playhead *playhead, const Timeline *timeline, const Scene *scene,
                   int direction) {
    double from = playhead_heading(playhead);
    playhead_glide(playhead, timeline, scene,
                   direction > 0 ? floor(from + WHOLE) + 1 : ceil(from - WHOLE) - 1);
}

void playhead_jump(Playhead *playhead, const Timeline *timeline, int direction) {
    if (direction > 0 && timeline->climax > 0 && playhead->time >= timeline->climax)
        *playhead = (Playhead){.time = timeline->arrival};
    else
        *playhead = (Playhead){direction > 0 ? arrival_of(timeline) : 0, .chasing = direction > 0};
}

void playhead_rewind(Playhead *playhead) {
    *playhead = (Playhead){.playing = playhead->playing || playhead->ran_out, .rest = OPENING_REST};
}

void playhead_play_between(Playhead *playhead, double from, double to, double rest) {
    *playhead = (Playhead){from,       .playing = from != to, .backward = to < from,
                           .goal = to, .rest = rest,          .bounded = from != to};
}

void playhead_hurry(Playhead *playhead, const Timeline *timeline, double seconds) {
    if (!playhead->bounded && !playhead->gliding)
        return;
    double goal = playhead->goal;
    if (isinf(goal))
        playhead_jump(playhead, timeline, 1);
    else
        *playhead = (Playhead){playhead->time, .gliding = true, .goal = goal,
                               .glide_pace = fmax(fabs(goal - playhead->time), WHOLE) / seconds};
}

void playhead_resume(Playhead *playhead, const Timeline *timeline, const Playhead *earlier) {
    *playhead = (Playhead){fmin(playhead_heading(earlier), last_time(timeline)), earlier->playing,
                           earlier->backward, earlier->ran_out};
}

double playhead_pace(const Playhead *playhead, const Timeline *timeline, const Scene *scene) {
    if (playhead->gliding)
        return playhead->glide_pace;
    bool moving = playhead->playing && playhead->rest <= 0;
    return moving ? timeline_pace(timeline, scene, playhead->time) : 0;
}

static void glide_on(Playhead *playhead, double seconds) {
    double left = playhead->goal - playhead->time, stride = playhead->glide_pace * seconds;
    playhead->gliding = fabs(left) > stride;
    playhead->time = playhead->gliding ? playhead->time + copysign(stride, left) : playhead->goal;
}

static void play_on(Playhead *playhead, const Timeline *timeline, const Scene *scene,
                    double seconds) {
    double clock = timeline_seconds_at(timeline, scene, playhead->time);
    double time =
        timeline_time_at(timeline, scene, clock + (playhead->backward ? -1 : 1) * seconds);
    bool passes_climax = playhead->time < timeline->climax && time >= timeline->climax;
    playhead->time = CLAMP(time, 0, last_time(timeline));
    if (playhead->bounded &&
        (playhead->backward ? time <= playhead->goal : time >= playhead->goal)) {
        *playhead = (Playhead){.time = playhead->goal};
    } else if (passes_climax && (!playhead->bounded || isinf(playhead->goal))) {
        *playhead = (Playhead){.time = timeline->climax};
    } else if (playhead->backward ? time <= 0
                                  : timeline->end == TIMELINE_STOPS && time >= timeline->length) {
        bool forward = !playhead->backward;
        halt(playhead);
        playhead->ran_out = forward;
    }
}

void playhead_advance(Playhead *playhead, const Timeline *timeline, const Scene *scene,
                      double seconds) {
    if (playhead->chasing) {
        playhead->chasing = timeline->end == TIMELINE_GROWING;
        playhead->time = playhead->chasing ? timeline->length : arrival_of(timeline);
    } else if (playhead->gliding) {
        glide_on(playhead, seconds);
    } else if (playhead->playing && playhead->rest > 0) {
        playhead->rest -= seconds;
    } else if (playhead->playing) {
        play_on(playhead, timeline, scene, seconds);
    }
    playhead->time = fmin(playhead->time, last_time(timeline));
}
