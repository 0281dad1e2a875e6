#include "app/io/film/video.h"

#include <inttypes.h>
#include <string.h>

#include "app/io/media/sound.h"
#include "app/platform/paths.h"
#include "sim/base/memory.h"

/* It is open. The pointer lasts until the next is made, and its `temporary` until video_clear. */
static SafeFile *new_temporary(Video *video, Error *error) {
    SafeFile file;
    if (!safe_file_open(&file, video->plan.path, error))
        return NULL;
    APPEND(video->temporaries, video->temporary_count, video->temporary_capacity) = file;
    return &video->temporaries[video->temporary_count - 1];
}

/* Returns its path, or NULL. */
static const char *write_temporary(Video *video, const char *text, Error *error) {
    SafeFile *file = new_temporary(video, error);
    if (file)
        safe_file_put(file, text, strlen(text));
    return file && safe_file_close_scratch(file, error) ? file->temporary.bytes : NULL;
}

static bool start_sound_encoder(Video *video, const char *arguments, Error *error) {
    const Progress *progress = video->encoder->progress;
    SafeFile *samples = new_temporary(video, error);
    if (!samples || !soundtrack_write(&video->plan.soundtrack, samples->stream, progress, error) ||
        !safe_file_close_scratch(samples, error))
        return false;
    Ffmpeg *ffmpeg = &video->sound.ffmpeg;
    ffmpeg_add_words(ffmpeg, phrase("-f s16le -ar %d -ac %d -i", SOUND_RATE, SOUND_CHANNELS).text);
    ffmpeg_add_file(ffmpeg, samples->temporary.bytes);
    ffmpeg_add_words(ffmpeg, arguments);
    ffmpeg_add_file(ffmpeg, video->sound.path);
    return ffmpeg_start(ffmpeg, progress, error);
}

static bool begin_sound(Video *video, Error *error) {
    Encoder *encoder = video->encoder;
    Text arguments = {0};
    bool begun =
        codec_sound_arguments(encoder->spec, text_string(&encoder->listing), &arguments, error) &&
        (video->sound.path = write_temporary(video, "", error));
    if (begun && film_cache_is_on(&encoder->cache) &&
        soundtrack_describe(&video->plan.soundtrack, &video->sound.key))
        text_append(&video->sound.key, arguments.bytes);
    begun = begun && (film_cache_get_file(&encoder->cache, &video->sound.key, video->sound.path) ||
                      start_sound_encoder(video, arguments.bytes, error));
    text_clear(&arguments);
    return begun;
}

bool video_begin(Video *video, Encoder *encoder, VideoPlan plan, Error *error) {
    *video = (Video){encoder, plan};
    return soundtrack_is_silent(&plan.soundtrack) || begin_sound(video, error);
}

static bool has_chapters(const Video *video) {
    return video->plan.chapters && *video->plan.chapters;
}

static int64_t microseconds_in(const Video *video, size_t frames) {
    return llrint(1e6 * (double)frames / fraction_real(video->plan.rate));
}

/* ffmpeg cannot read a line break in a path, nor find a file by its name alone in a folder with a #
 * or a ? in its own. */
static void append_address(Text *playlist, const char *path) {
    bool has_break = strpbrk(path, "\r\n");
    text_append(playlist, has_break ? "'" : "'file:");
    for (const char *at = has_break ? path_name(path) : path; *at; at++) {
        if (*at == '\'')
            text_append(playlist, "'\\''");
        else
            text_append_bytes(playlist, at, 1);
    }
    text_append(playlist, "'");
}

/* Each length is the difference of two rounded times, so that no error builds up. */
static void list_segment(Video *video, const char *path, size_t frames) {
    Text *playlist = &video->playlist;
    text_append(playlist, "file ");
    append_address(playlist, path);
    size_t from = video->frames_done;
    text_printf(playlist, "\nduration %" PRId64 "us\n",
                microseconds_in(video, from + frames) - microseconds_in(video, from));
    video->frames_done += frames;
}

static bool add_segment(Video *video, const Clip *clip, FilmSegment segment, Error *error) {
    const VideoPlan *plan = &video->plan;
    size_t frames = segment.frames.to - segment.frames.from;
    Span part = {(double)video->frames_done / (double)plan->frames,
                 (double)(video->frames_done + segment.times * frames) / (double)plan->frames};
    PendingFile *pending = &video->segments[video->segment_count++ % COUNT_OF(video->segments)];
    if (!encoder_finish(video->encoder, pending, part.from, error))
        return false;
    bool is_whole_film = frames == plan->frames && !video->sound.path && !has_chapters(video);
    pending->path = is_whole_film ? plan->path : write_temporary(video, "", error);
    if (!pending->path)
        return false;
    for (size_t i = 0; i < segment.times && !is_whole_film; i++)
        list_segment(video, pending->path, frames);
    return encoder_begin_segment(video->encoder, clip, segment, plan->rate, part, pending, error);
}

bool video_add(Video *video, const Clip *clip, Error *error) {
    FilmSegments segments = {0};
    film_segments_cut(&segments, clip, video->encoder->spec->frame);
    bool added = true;
    for (size_t i = 0; i < segments.count && added; i++)
        added = add_segment(video, clip, segments.items[i], error);
    film_segments_clear(&segments);
    return added;
}

/* Left to itself, ffmpeg would decode the start of every segment to learn what it holds, and that
 * takes many times as long as copying it. */
static bool join(Video *video, const char *playlist, const char *sound, const char *chapters,
                 Error *error) {
    const Encoder *encoder = video->encoder;
    VideoSpec spec = *encoder->spec;
    spec.rate = video->plan.rate;
    Ffmpeg ffmpeg = {.fraction = 1};
    ffmpeg_add_words(&ffmpeg, "-codec_whitelist none -f concat -safe 0 -auto_convert 0 -i");
    ffmpeg_add_file(&ffmpeg, playlist);
    if (sound) {
        double offset = codec_sound_offset(&spec, text_string(&encoder->listing));
        ffmpeg_add_words(&ffmpeg, phrase("-itsoffset %g -i", offset).text);
        ffmpeg_add_file(&ffmpeg, sound);
    }
    if (chapters) {
        ffmpeg_add_words(&ffmpeg, "-f ffmetadata -i");
        ffmpeg_add_file(&ffmpeg, chapters);
    }
    Text words = {0};
    codec_join_arguments(&spec, &words);
    ffmpeg_add_words(&ffmpeg, words.bytes);
    ffmpeg_add_file(&ffmpeg, video->plan.path);
    bool joined = ffmpeg_start(&ffmpeg, encoder->progress, error) && ffmpeg_finish(&ffmpeg, error);
    ffmpeg_clear(&ffmpeg);
    text_clear(&words);
    return joined;
}

bool video_finish(Video *video, Error *error) {
    for (size_t i = 0; i < COUNT_OF(video->segments); i++)
        if (!encoder_finish(video->encoder, &video->segments[i], 1, error))
            return false;
    if (!video->playlist.length)
        return true;
    const char *sound = video->sound.path, *chapters = NULL;
    if (has_chapters(video) && !(chapters = write_temporary(video, video->plan.chapters, error)))
        return false;
    const char *playlist = write_temporary(video, video->playlist.bytes, error);
    return playlist && encoder_finish(video->encoder, &video->sound, 1, error) &&
           join(video, playlist, sound, chapters, error);
}

void video_clear(Video *video) {
    pending_file_clear(&video->sound);
    for (size_t i = 0; i < COUNT_OF(video->segments); i++)
        pending_file_clear(&video->segments[i]);
    for (size_t i = 0; i < video->temporary_count; i++)
        safe_file_abandon(&video->temporaries[i]);
    free(video->temporaries);
    text_clear(&video->playlist);
    *video = (Video){0};
}
