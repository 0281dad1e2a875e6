#include "app/io/film/encoder.h"

/* Builds of ffmpeg differ in their encoders, so this one is asked. */
bool encoder_open(Encoder *encoder, const VideoSpec *spec, bool uses_cache,
                  const Progress *progress, Error *error) {
    *encoder = (Encoder){spec, progress};
    if (!ffmpeg_list_encoders(spec->format, progress, &encoder->listing, error))
        return false;
    const char *listing = text_string(&encoder->listing);
    if (uses_cache)
        film_cache_open(&encoder->cache, listing);
    encoder->codec = codec_choose(spec, listing, &encoder->note, error);
    return encoder->codec != NULL;
}

void encoder_close(Encoder *encoder) {
    if (encoder->pipeline)
        pipeline_free(encoder->pipeline);
    if (encoder->renderer.spec)
        frame_renderer_clear(&encoder->renderer);
    film_cache_close(&encoder->cache);
    text_clear(&encoder->listing);
    *encoder = (Encoder){0};
}

static bool start(const Encoder *encoder, const Text *arguments, const char *path, Ffmpeg *ffmpeg,
                  Error *error) {
    ffmpeg_add_words(ffmpeg, arguments->bytes);
    ffmpeg_add_file(ffmpeg, path);
    return ffmpeg_start(ffmpeg, encoder->progress, error);
}

bool encoder_start(const Encoder *encoder, const char *path, Ffmpeg *ffmpeg, Error *error) {
    Text arguments = {0};
    codec_arguments(encoder->codec, encoder->spec, 0, &arguments);
    bool started = start(encoder, &arguments, path, ffmpeg, error);
    text_clear(&arguments);
    return started;
}

typedef struct {
    Ffmpeg *ffmpeg;
    double fraction_a_frame;
    Error *error;
} FrameFeed;

static bool feed_frame(void *context, const Text *bytes) {
    FrameFeed *feed = context;
    bool sent = ffmpeg_write(feed->ffmpeg, bytes, feed->error);
    feed->ffmpeg->fraction += feed->fraction_a_frame;
    return sent;
}

static bool feed_frames(Encoder *encoder, const Clip *clip, FrameRange frames, Span part,
                        Ffmpeg *ffmpeg, Error *error) {
    if (!encoder->pipeline)
        encoder->pipeline = pipeline_new(encoder->spec, NULL, encoder->progress);
    ffmpeg->fraction = part.from;
    FrameFeed feed = {ffmpeg, (part.to - part.from) / (double)(frames.to - frames.from), error};
    if (!pipeline_run(encoder->pipeline, clip, frames, feed_frame, &feed))
        return false;
    ffmpeg_end_input(ffmpeg);
    return true;
}

static void write_key(Encoder *encoder, const Clip *clip, FilmSegment segment,
                      const Text *arguments, Text *key) {
    if (!encoder->renderer.spec)
        frame_renderer_init(&encoder->renderer, encoder->spec);
    Size picture = encoder->spec->picture;
    text_printf(key, "%s\n%dx%d\n", arguments->bytes, picture.width, picture.height);
    if (!film_segment_describe(segment, clip, &encoder->renderer, key))
        text_truncate(key, 0);
}

bool encoder_begin_segment(Encoder *encoder, const Clip *clip, FilmSegment segment, Fraction rate,
                           Span part, PendingFile *pending, Error *error) {
    VideoSpec spec = *encoder->spec;
    spec.rate = rate;
    FrameRange sent = segment.frames;
    size_t rest_frames = segment.times > 1 ? sent.to - sent.from : 0;
    sent.to = rest_frames ? sent.from + 1 : sent.to;
    Text arguments = {0};
    codec_arguments(encoder->codec, &spec, rest_frames, &arguments);
    if (film_cache_is_on(&encoder->cache))
        write_key(encoder, clip, segment, &arguments, &pending->key);
    bool begun = film_cache_get_file(&encoder->cache, &pending->key, pending->path) ||
                 (start(encoder, &arguments, pending->path, &pending->ffmpeg, error) &&
                  feed_frames(encoder, clip, sent, part, &pending->ffmpeg, error));
    text_clear(&arguments);
    return begun &&
           (progress_report(encoder->progress, MAKING_THE_FILM, part.to) || error_cancelled(error));
}

bool encoder_finish(Encoder *encoder, PendingFile *pending, double fraction, Error *error) {
    bool was_started = pending->ffmpeg.process.child != NULL;
    pending->ffmpeg.fraction = fraction;
    bool finished = !was_started || ffmpeg_finish(&pending->ffmpeg, error);
    if (was_started && finished)
        film_cache_put_file(&encoder->cache, &pending->key, pending->path);
    pending_file_clear(pending);
    return finished;
}

void pending_file_clear(PendingFile *pending) {
    ffmpeg_clear(&pending->ffmpeg);
    text_clear(&pending->key);
    pending->path = NULL;
}
