/* A scene's time is counted in moves. The clock says which move belongs to which second. */
#pragma once

#include "render/scene/scene.h"

typedef enum {
    TIMELINE_STOPS,
    TIMELINE_CYCLES,  /* any later time may be drawn: it goes round again */
    TIMELINE_GROWING, /* the simulation thread is still playing it out */
    TIMELINE_ENDLESS, /* building again with a further horizon makes it longer */
} TimelineEnd;

typedef struct {
    TimelineEnd end;
    double length;  /* what a film covers and the transport shows; 0 for a still picture */
    double arrival; /* where End goes: the first cyclic position; otherwise the length */

    double period;       /* of TIMELINE_CYCLES */
    const char *unit;    /* "move" */
    bool plays_whole;    /* a presentation clicker plays it as one scene, however short it is */
    const double *marks; /* times worth a tick on the transport, rising; borrowed from the model */
    size_t mark_count;
    double knee;              /* a logarithmic clock runs steadily up to about here; 0 means 1 */
    bool may_end;             /* of TIMELINE_ENDLESS: a further horizon may yet find a repeat */
    bool prefers_logarithmic; /* where the scene sets neither clock nor speed */
    double climax; /* if not 0, play, End and a film stop here first, though time goes on */
} Timeline;

extern const Option OPTION_SPEED, OPTION_DURATION, OPTION_CLOCK;

/* Seconds for which a start is shown before it plays. */
#define OPENING_REST 0.7

/* Above this many moves a second, phases cannot be followed, and views show the shape flowing. */
enum { FASTEST_PHASED_PACE = 8 };

/* The moment that `end` names. */
double timeline_end(const Timeline *timeline);

bool timeline_is_logarithmic(const Timeline *timeline, const Scene *scene);

/* Each undoes the other. */
double timeline_seconds_at(const Timeline *timeline, const Scene *scene, double time);
double timeline_time_at(const Timeline *timeline, const Scene *scene, double seconds);
/* Moves a second, at this time. */
double timeline_pace(const Timeline *timeline, const Scene *scene, double time);
/* How far through its seconds the timeline is at `time`, from 0 to 1, and back. */
double timeline_progress(const Timeline *timeline, const Scene *scene, double time);
double timeline_time_of_progress(const Timeline *timeline, const Scene *scene, double progress);
/* The progress at each mark, reading the scene only once. The caller frees it. */
double *timeline_progress_of_marks(const Timeline *timeline, const Scene *scene);

/* The time within the length that shows the same position. */
double timeline_fold(const Timeline *timeline, double time);
Advance timeline_advance(const Timeline *timeline, const Scene *scene);
