#include "app/io/film/segments.h"

#include <inttypes.h>
#include <string.h>

#include "render/draw/hash.h"
#include "render/scene/named_file.h"
#include "render/scene/output.h"
#include "render/scene/words.h"
#include "sim/base/memory.h"

/* A rest is cut out if it lasts for so many of the shortest showings. The limit on motion keeps the
 * cache's entries small. */
static const double LEAST_SHOWINGS = 2.5, LONGEST_MOTION_SECONDS = 30;

/* Starting ffmpeg takes as long as encoding this many pixels. */
static const double PIXELS_A_START = 4e7;

/* Each showing of a rest begins with a keyframe, so a shorter one makes a larger film, and a longer
 * one is slower to encode. Small frames are quick to encode anyway. */
static double shortest_showing(Size size, double rate) {
    return CLAMP(PIXELS_A_START / size.width / size.height / rate, 1, 4);
}

static void add_motion(FilmSegments *segments, FrameRange frames, double rate) {
    size_t most = film_frames_in(LONGEST_MOTION_SECONDS, rate);
    for (size_t left = (frames.to - frames.from + most - 1) / most; left > 0; left--) {
        size_t to = frames.from + (frames.to - frames.from) / left;
        APPEND(segments->items, segments->count, segments->capacity) =
            (FilmSegment){{frames.from, to}, 1};
        frames.from = to;
    }
}

/* The few frames of a rest that do not divide among its showings go with the motion before it. */
void film_segments_cut(FilmSegments *segments, const Clip *clip, Size size) {
    size_t frames = clip_frames(clip), uncut = 0;
    double rate = clip->schedule.rate, shortest = shortest_showing(size, rate);
    for (size_t from = 0, to; from < frames; from = to) {
        to = clip_rest_end(clip, (FrameRange){from, frames});
        double seconds = (double)(to - from) / rate;
        if (seconds < LEAST_SHOWINGS * shortest)
            continue;
        /* A long rest is worth longer showings, of up to two seconds. */
        double showing = fmax(shortest, fmin(seconds / 15, 2));
        size_t length = (to - from) / (size_t)rint(seconds / showing);
        size_t times = (to - from) / length, first = to - times * length;
        add_motion(segments, (FrameRange){uncut, first}, rate);
        APPEND(segments->items, segments->count, segments->capacity) =
            (FilmSegment){{first, first + length}, times};
        uncut = to;
    }
    add_motion(segments, (FrameRange){uncut, frames}, rate);
}

void film_segments_clear(FilmSegments *segments) {
    free(segments->items);
    *segments = (FilmSegments){0};
}

static void describe_pixels(const Clip *clip, size_t frame, FrameRenderer *renderer, Text *key) {
    clip_paint(clip, clip_frame_key(clip, frame), renderer);
    Canvas canvas = renderer->canvas;
    size_t bytes = (size_t)canvas.stride * (size_t)canvas.height * sizeof *canvas.pixels;
    text_printf(key, "pixels %016" PRIx64 "\n", hash_bytes(1, canvas.pixels, bytes));
}

/* Drawing reads none of these. What they change is in the frames' times or in ffmpeg's arguments.
 */
static const Option *const UNDRAWN[] = {
    &OPTION_NOTES,      &OPTION_SOUND, &OPTION_MINUTES, &OPTION_HOLD,
    &OPTION_TRANSITION, &OPTION_FPS,   &OPTION_QUALITY, NULL};

static void describe_step(const Clip *clip, Text *key) {
    const Scene *scene = &clip->built.scene;
    for (size_t i = 0; i < scene->count; i++) {
        const Setting *setting = scene->items[i];
        if (options_include(UNDRAWN, setting->option))
            continue;
        const Image *image = scene_image(scene, setting->option);
        text_printf(key, "%s %016" PRIx64 " %zu %s\n", setting->option->name,
                    image ? image->hash : 0, strlen(setting->text), setting->text);
    }
    /* Only the length of an endless game is not decided by the scene. */
    const FrameSchedule *schedule = &clip->schedule;
    text_printf(key, "from %a to %a of %a, in a loop of %zu\n", schedule->from, schedule->to,
                built_scene_timeline(&clip->built).length, schedule->loop ? schedule->frames : 0);
}

static void describe_times(const Clip *clip, FrameRange frames, Text *key) {
    uint64_t hash = 1;
    for (size_t frame = frames.from; frame < frames.to; frame++) {
        FrameKey moment = clip_frame_key(clip, frame);
        hash = hash_bytes(hash, &moment, sizeof moment);
    }
    text_printf(key, "times %016" PRIx64 "\n", hash);
}

/* The pixels at its ends stand for what is not in a scene, such as the system's fonts. */
bool film_segment_describe(FilmSegment segment, const Clip *clip, FrameRenderer *renderer,
                           Text *key) {
    FrameRange frames = segment.frames;
    bool moves = clip_rest_end(clip, frames) < frames.to;
    if (moves && clip->recording)
        return false;
    text_printf(key, "%zu frames\n", frames.to - frames.from);
    describe_pixels(clip, frames.from, renderer, key);
    if (!moves)
        return true;
    describe_pixels(clip, frames.to - 1, renderer, key);
    describe_times(clip, frames, key);
    describe_step(clip, key);
    if (frames.from < clip->transition_frames)
        describe_step(clip->before, key);
    return true;
}
