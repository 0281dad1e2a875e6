#include "app/io/film/cut.h"

#include "app/io/recording.h"
#include "app/io/threads.h"
#include "render/scene/output.h"
#include "sim/base/remedy.h"

size_t cut_frames_in(double seconds, double rate) {
    return (size_t)fmax(0, ceil(seconds * rate - 1e-6));
}

bool cut_check_length(double seconds, Error *error) {
    if (seconds <= LONGEST_FILM_SECONDS + 1e-6)
        return true;
    error_set(error, STATUS_PAST_LIMIT,
              "the film would last %s, past the limit of one hour; shorten it with --duration, "
              "--speed or --range",
              clock_phrase(seconds).text);
    return error_offer(error, "Play it in a minute", &OPTION_DURATION, "60");
}

static bool refuse_loop(const char *reason, Error *error) {
    error_set(error, STATUS_BAD_INPUT, "%s", reason);
    return error_blame(error, &OPTION_LOOP);
}

static bool plan_loop(Cut *cut, const Show *show, const Timeline *timeline, Error *error) {
    if (timeline->end != TIMELINE_CYCLES || timeline->period <= 0)
        return refuse_loop("a loop needs a game that comes round to a cycle; a random rule, a set "
                           "number of moves and a scene with an end do not",
                           error);
    if (settings_has(&show->scene, &OPTION_RANGE))
        return refuse_loop("a loop is exactly one period, so it takes no --range", error);
    cut->from = timeline->arrival;
    cut->to = cut->from + timeline->period;
    double seconds = timeline_seconds_at(timeline, &show->scene, cut->to) -
                     timeline_seconds_at(timeline, &show->scene, cut->from);
    if (!cut_check_length(seconds, error))
        return false;
    cut->frames = (size_t)fmax(1, rint(seconds * cut->rate));
    return true;
}

bool cut_plan(Cut *cut, const Show *show, double rate, Error *error) {
    const Scene *scene = &show->scene;
    Timeline timeline = show_timeline(show);
    *cut = (Cut){.rate = rate, .loop = settings_switch(scene, &OPTION_LOOP)};
    if (cut->loop)
        return plan_loop(cut, show, &timeline, error);
    Span range = scene_range(scene);
    double last = timeline.end == TIMELINE_CYCLES ? INFINITY : timeline.length;
    cut->from = isinf(range.from) ? timeline.length : fmin(range.from, last);
    cut->to = isinf(range.to) ? fmax(cut->from, timeline.length) : fmin(range.to, last);
    cut->hold = settings_real(scene, &OPTION_HOLD);
    double seconds = timeline_seconds_at(&timeline, scene, cut->to) -
                     timeline_seconds_at(&timeline, scene, cut->from);
    /* A picture in which nothing moves stays for its duration. */
    if (timeline.length <= 0)
        seconds = settings_real(scene, &OPTION_DURATION);
    seconds += 2 * cut->hold;
    if (!cut_check_length(seconds, error))
        return false;
    cut->frames = cut_frames_in(seconds, rate) + 1;
    return true;
}

double cut_time(const Cut *cut, const Show *show, size_t frame) {
    if (cut->loop)
        return mix(cut->from, cut->to, (double)frame / (double)cut->frames);
    double played = (double)frame / cut->rate - cut->hold;
    if (frame + 1 >= cut->frames)
        return cut->to;
    if (played <= 0)
        return cut->from;
    Timeline timeline = show_timeline(show);
    double began = timeline_seconds_at(&timeline, &show->scene, cut->from);
    double time = timeline_time_at(&timeline, &show->scene, began + played);
    /* A rounding error must not put a frame just short of the move that it stands on. */
    time = fabs(time - rint(time)) < 1e-9 ? rint(time) : time;
    return CLAMP(time, cut->from, cut->to);
}

Frame cut_frame(const Cut *cut, DrawKit *kit, const Show *show, double time, double width,
                double height) {
    Frame frame = stage_frame(kit, show, time, width, height);
    if (cut->loop) {
        frame.loop = true;
        frame.camera = scene_camera(&show->scene, &OPTION_CAMERA);
        frame.pace = (cut->to - cut->from) * cut->rate / (double)cut->frames;
    } else if (time > cut->from && time < cut->to) {
        frame.pace = timeline_pace(&frame.timeline, &show->scene, time);
    }
    return frame;
}
