#include "render/scene/timeline.h"

#include "render/draw/geometry.h"
#include "sim/base/memory.h"

const Option OPTION_SPEED = {
    .name = "speed",
    .label = "Speed",
    .help = "Moves a second.",
    .kind = VALUE_REAL,
    .effect = EFFECT_GLANCE,
    .widget = WIDGET_NONE,
    .fallback = "1",
    .least = 0.001,
    .most = 1e10,
    .replaces = &OPTION_DURATION,
};

const Option OPTION_DURATION = {
    .name = "duration",
    .label = "Seconds for the whole game",
    .help = "Seconds for the whole game, without holds. Of this and speed, the later given wins.",
    .placeholder = "SECONDS",
    .kind = VALUE_REAL,
    .effect = EFFECT_GLANCE,
    .least = 0.01,
    .most = 1e6,
    .replaces = &OPTION_SPEED,
};

const Option OPTION_CLOCK = {
    .name = "clock",
    .label = "Clock",
    .help = "A logarithmic clock gives as long to moves 10 to 100 as to moves 100 to 1,000. "
            "Very long games have one unless a speed is given.",
    .kind = VALUE_CHOICE,
    .effect = EFFECT_REDRAW,
    .choices = (const Choice[]){{"steady", "Steady"}, {"logarithmic", "Logarithmic"}, {0}},
};

/* A logarithmic clock has pace = rate · (knee + time) up to its bend, and `after` from there on. */
typedef struct {
    double rate, knee, bend, after;
} Clock;

double timeline_end(const Timeline *timeline) {
    return timeline->climax > 0 ? timeline->climax : timeline->length;
}

bool timeline_is_logarithmic(const Timeline *timeline, const Scene *scene) {
    if (settings_has(scene, &OPTION_CLOCK))
        return settings_choice(scene, &OPTION_CLOCK) == 1;
    return timeline->prefers_logarithmic && !settings_has(scene, &OPTION_SPEED);
}

static Clock clock_of(const Timeline *timeline, const Scene *scene) {
    bool logarithmic = timeline_is_logarithmic(timeline, scene);
    double knee = fmax(1, timeline->knee);
    double rate = settings_real(scene, &OPTION_SPEED);
    if (settings_has(scene, &OPTION_DURATION)) {
        double length = timeline->climax > 0 ? timeline->climax : fmax(1, timeline->length);
        rate =
            (logarithmic ? log1p(length / knee) : length) / settings_real(scene, &OPTION_DURATION);
    }
    return logarithmic ? (Clock){rate, knee, timeline->length, 1} : (Clock){rate, knee, 0, rate};
}

static double seconds_at(Clock clock, double time) {
    double curved = CLAMP(time, 0, clock.bend);
    return log1p(curved / clock.knee) / clock.rate + (time - curved) / clock.after;
}

double timeline_seconds_at(const Timeline *timeline, const Scene *scene, double time) {
    return seconds_at(clock_of(timeline, scene), time);
}

double timeline_time_at(const Timeline *timeline, const Scene *scene, double seconds) {
    Clock clock = clock_of(timeline, scene);
    double bend_seconds = log1p(clock.bend / clock.knee) / clock.rate;
    if (seconds >= bend_seconds)
        return clock.bend + (seconds - bend_seconds) * clock.after;
    return seconds < 0 ? seconds * clock.after : clock.knee * expm1(seconds * clock.rate);
}

double timeline_pace(const Timeline *timeline, const Scene *scene, double time) {
    Clock clock = clock_of(timeline, scene);
    return time < clock.bend ? clock.rate * (clock.knee + time) : clock.after;
}

static double progress_at(Clock clock, double length, double time) {
    return length > 0 ? saturate(seconds_at(clock, time) / seconds_at(clock, length)) : 0;
}

double timeline_progress(const Timeline *timeline, const Scene *scene, double time) {
    return progress_at(clock_of(timeline, scene), timeline->length, time);
}

double *timeline_progress_of_marks(const Timeline *timeline, const Scene *scene) {
    Clock clock = clock_of(timeline, scene);
    double *progress = memory_new(timeline->mark_count, sizeof *progress);
    for (size_t i = 0; i < timeline->mark_count; i++)
        progress[i] = progress_at(clock, timeline->length, timeline->marks[i]);
    return progress;
}

double timeline_time_of_progress(const Timeline *timeline, const Scene *scene, double progress) {
    if (progress >= 1)
        return timeline->length;
    double seconds = timeline_seconds_at(timeline, scene, timeline->length);
    return timeline_time_at(timeline, scene, saturate(progress) * seconds);
}

double timeline_fold(const Timeline *timeline, double time) {
    if (time <= timeline->length)
        return fmax(0, time);
    if (timeline->end != TIMELINE_CYCLES || timeline->period <= 0)
        return timeline->length;
    return time - timeline->period * ceil((time - timeline->length) / timeline->period);
}

Advance timeline_advance(const Timeline *timeline, const Scene *scene) {
    if (settings_has(scene, &OPTION_ADVANCE))
        return settings_choice(scene, &OPTION_ADVANCE);
    bool open = timeline->end == TIMELINE_ENDLESS || timeline->end == TIMELINE_GROWING;
    return open || timeline->plays_whole || timeline->length > 30 ? ADVANCE_SCENE : ADVANCE_MOVE;
}
