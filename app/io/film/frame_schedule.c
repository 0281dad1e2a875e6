#include "app/io/film/frame_schedule.h"

#include "app/io/film/cue_text.h"
#include "app/io/recording/recording.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/step_times.h"
#include "render/views/transition.h"
#include "sim/base/remedy.h"

size_t film_frames_in(double seconds, double rate) {
    return (size_t)fmax(0, ceil(seconds * rate - 1e-6));
}

bool film_check_length(double seconds, const Scene *scene, Error *error) {
    enum { OFFERED_SECONDS = 60 };
    if (seconds <= LONGEST_FILM_SECONDS + 1e-6)
        return true;
    error_set(error, STATUS_PAST_LIMIT,
              "the film would last %s, past the limit of one hour; shorten it with --duration, "
              "--speed%s",
              phrase_seconds(seconds).text, scene ? " or --range" : ", --range or --hold");
    if (!scene)
        return false;
    error_offer(error, "Play it in a minute", &OPTION_DURATION, "%d", OFFERED_SECONDS);
    if (2 * settings_real(scene, &OPTION_HOLD) > OFFERED_SECONDS)
        error_offer_also_unset(error, &OPTION_HOLD);
    /* A duration is that of the whole game, and a range can go round its cycle many times more. */
    if (settings_has(scene, &OPTION_RANGE))
        error_offer_also_unset(error, &OPTION_RANGE);
    if (settings_has(scene, &OPTION_TO))
        error_offer_also_unset(error, &OPTION_TO);
    return false;
}

static bool refuse_loop(const char *reason, Error *error) {
    error_set(error, STATUS_BAD_INPUT, "%s", reason);
    return error_blame(error, &OPTION_LOOP);
}

static bool plan_loop(FrameSchedule *schedule, const BuiltScene *built, const Timeline *timeline,
                      Error *error) {
    if (timeline->may_end)
        return refuse_loop("a loop needs the game's cycle, which has not been found yet; go to the "
                           "end to search further",
                           error);
    if (timeline->end != TIMELINE_CYCLES || timeline->period <= 0)
        return refuse_loop("a loop needs a game that comes round to a cycle; a random rule, a set "
                           "number of moves and a scene with an end do not",
                           error);
    if (settings_has(&built->scene, &OPTION_RANGE))
        return refuse_loop("a loop is exactly one period, so it takes no --range", error);
    schedule->from = timeline->arrival;
    schedule->to = schedule->from + timeline->period;
    double seconds = timeline_seconds_at(timeline, &built->scene, schedule->to) -
                     timeline_seconds_at(timeline, &built->scene, schedule->from);
    if (!film_check_length(seconds, &built->scene, error))
        return false;
    schedule->frames = (size_t)fmax(1, rint(seconds * schedule->rate));
    return true;
}

static double running_seconds(const FrameSchedule *schedule, const Frame *frame) {
    /* A picture in which nothing moves stays for its duration. */
    if (frame->timeline.length <= 0)
        return step_continues(frame->scene) ? 0 : settings_real(frame->scene, &OPTION_DURATION);
    return fabs(timeline_seconds_at(&frame->timeline, frame->scene, schedule->to) -
                timeline_seconds_at(&frame->timeline, frame->scene, schedule->from));
}

/* These two return the seconds in all. */
static double plan_step(FrameSchedule *schedule, const Frame *frame, const Scene *before) {
    const Scene *step = frame->scene;
    Span span = step_span(frame);
    schedule->from = span.from;
    schedule->to = span.to;
    schedule->hold = span.from != span.to ? step_lead_seconds(step) : 0;
    double rest = settings_has(step, &OPTION_HOLD) ? settings_real(step, &OPTION_HOLD)
                                                   : reading_seconds(before, step);
    return schedule->hold + running_seconds(schedule, frame) + rest;
}

static double plan_range(FrameSchedule *schedule, const Frame *frame, const Scene *before) {
    const Scene *scene = frame->scene;
    Span range = span_within(scene_range(scene), &frame->timeline);
    schedule->from = range.from;
    schedule->to = range.to;
    schedule->hold = settings_real(scene, &OPTION_HOLD);
    bool is_read = *settings_text(scene, &OPTION_TEXT) && !settings_has(scene, &OPTION_HOLD);
    return fmax(running_seconds(schedule, frame) + 2 * schedule->hold,
                is_read ? reading_seconds(before, scene) : 0);
}

/* A `hold` or a `sound` is the lecturer's own timing, which is kept. */
static double notes_seconds(const FrameSchedule *schedule, Frame frame) {
    if (settings_has(frame.scene, &OPTION_HOLD) || *settings_text(frame.scene, &OPTION_SOUND))
        return 0;
    frame.time = schedule->to;
    Text notes = {0};
    stage_write_words(&frame, &OPTION_NOTES, &notes);
    double seconds = cue_texts_seconds(text_string(&notes));
    text_clear(&notes);
    return seconds;
}

bool frame_schedule_plan(FrameSchedule *schedule, DrawKit *kit, const BuiltScene *built,
                         StepContext context, double rate, Error *error) {
    const Scene *scene = &built->scene;
    Size size = scene_size(scene);
    Frame frame = stage_frame(kit, built, 0, size.width, size.height);
    *schedule = (FrameSchedule){.rate = rate, .loop = settings_switch(scene, &OPTION_LOOP)};
    if (schedule->loop && scene_is_stepped(scene))
        return refuse_loop("a loop is exactly one period, so it takes no steps and no --to", error);
    if (schedule->loop)
        return plan_loop(schedule, built, &frame.timeline, error);
    bool is_step = scene_is_stepped(scene) || !frame.view->draw;
    double seconds = fmax((is_step ? plan_step : plan_range)(schedule, &frame, context.before),
                          context.least_seconds);
    if (!film_check_length(seconds, scene, error))
        return false;
    if (context.has_subtitles)
        seconds = fmax(seconds, fmin(notes_seconds(schedule, frame), LONGEST_FILM_SECONDS));
    schedule->frames = film_frames_in(seconds, rate) + 1;
    return true;
}

double frame_schedule_time(const FrameSchedule *schedule, const BuiltScene *built, size_t frame) {
    if (schedule->loop)
        return mix(schedule->from, schedule->to, (double)frame / (double)schedule->frames);
    double played = (double)frame / schedule->rate - schedule->hold;
    if (frame + 1 >= schedule->frames)
        return schedule->to;
    if (played <= 0)
        return schedule->from;
    Timeline timeline = built_scene_timeline(built);
    double began = timeline_seconds_at(&timeline, &built->scene, schedule->from);
    played = copysign(played, schedule->to - schedule->from);
    double time = timeline_time_at(&timeline, &built->scene, fmax(0, began + played));
    /* A rounding error must not put a frame just short of a whole move. */
    time = fabs(time - rint(time)) < 1e-9 ? rint(time) : time;
    return CLAMP(time, fmin(schedule->from, schedule->to), fmax(schedule->from, schedule->to));
}

Frame frame_schedule_frame(const FrameSchedule *schedule, DrawKit *kit, const BuiltScene *built,
                           double time, double width, double height) {
    Frame frame = stage_frame(kit, built, time, width, height);
    if (schedule->loop) {
        frame.loop = true;
        frame.camera = scene_camera(&built->scene, &OPTION_CAMERA);
        frame.pace = (schedule->to - schedule->from) * schedule->rate / (double)schedule->frames;
    } else if (time != schedule->from && time != schedule->to) {
        frame.pace = timeline_pace(&frame.timeline, &built->scene, time);
    }
    return frame;
}
