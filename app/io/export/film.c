#include "app/io/export/film.h"

#include "app/io/film/chapters.h"
#include "app/io/film/subtitles.h"
#include "app/io/film/video.h"
#include "app/platform/paths.h"
#include "render/scene/named_file.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/transition.h"
#include "sim/base/memory.h"

/* Every step is built once to time the film. In a long lecture most are then freed, and built
 * again when their turn comes, so that memory does not grow with it. */
enum { MOST_MODELS_KEPT = 8, COLOUR_SAMPLES = 48 };

typedef struct {
    Job *job;
    const char *path;
    size_t first_scene;
    VideoSpec spec;
    Clip *clips;
    size_t clip_count;
    size_t frames, written;
    ColourTable colours;
    SoundCue *cues;
    size_t cue_count, cue_capacity;
    Soundtrack soundtrack;
    Chapters chapters;
    Subtitles subtitles;
    Encoder encoder;
    Video video;
    Pipeline *pipeline; /* for a GIF or numbered PNGs, whose frames are sent as they come */
    Ffmpeg gif;
} Film;

/* It is opened as late as may be, so that a fault in a scene is named before a lack of ffmpeg. */
static bool open_encoder(Film *film) {
    Job *job = film->job;
    if (film->encoder.spec || !job->format->needs_ffmpeg)
        return true;
    if (!encoder_open(&film->encoder, &film->spec, job->export->uses_cache, job->progress,
                      job->error))
        return false;
    if (*film->encoder.note.text)
        job_note(job, "%s", film->encoder.note.text);
    return true;
}

/* A step takes over the model of the one before, where that serves. */
static bool build_clip(Film *film, size_t index) {
    Clip *clip = &film->clips[index];
    if (index > 0)
        built_scene_set(&clip->built, &clip[-1].built.scene, clip[-1].built.model);
    return job_build(film->job, film->first_scene + index, &clip->built);
}

static void note_silence(Film *film) {
    const Format *format = film->spec.format;
    if (!format->subtitles)
        job_note(film->job, "the narration is left out, since there is no sound in %s",
                 format->label);
}

/* The sound begins with the step's transition. */
static bool add_narration(Film *film, size_t index, double *seconds) {
    const Scene *step = &film->job->export->scenes[film->first_scene + index];
    const NamedFile *sound = scene_file(step, &OPTION_SOUND);
    if (!sound)
        return true;
    if (!open_encoder(film))
        return false;
    if (!narration_duration(&film->encoder.cache, sound->path.bytes, seconds, film->job->error))
        return error_blame(film->job->error, &OPTION_SOUND);
    if (codec_holds_sound(film->spec.format))
        APPEND(film->cues, film->cue_count, film->cue_capacity) =
            (SoundCue){sound->path.bytes, (double)film->frames / video_spec_rate(&film->spec)};
    else
        note_silence(film);
    return progress_report(film->job->progress, "Timing the narration", -1) ||
           error_cancelled(film->job->error);
}

static bool plan_step(Film *film, size_t index) {
    Job *job = film->job;
    Clip *clip = &film->clips[index];
    double rate = video_spec_rate(&film->spec);
    StepContext context = {index > 0 ? &clip[-1].built.scene : NULL, .has_subtitles = true};
    if (!build_clip(film, index))
        return false;
    if (!add_narration(film, index, &context.least_seconds) ||
        !frame_schedule_plan(&clip->schedule, job->kit, &clip->built, context, rate, job->error))
        return job_blame(job, film->first_scene + index);
    if (index > 0) {
        clip->before = clip - 1;
        Frame before = clip_last_frame(clip->before, job->kit, film->spec.picture);
        Frame after = clip_first_frame(clip, job->kit, film->spec.picture);
        clip->transition_frames = film_frames_in(transition_seconds(&before, &after), rate);
    }
    if (index == 0 || !step_continues(&clip->built.scene))
        chapters_add_step(&film->chapters, clip, job->kit, film->chapters.count + 1, film->frames);
    return !job->format->subtitles ||
           subtitles_add_step(&film->subtitles, clip, (double)film->frames / rate,
                              context.least_seconds, job->error);
}

static bool plan_recording(Film *film) {
    Job *job = film->job;
    const Export *export = job->export;
    double rate = video_spec_rate(&film->spec);
    Span kept = trim_kept(export->trim, export->recording);
    *film->clips = (Clip){
        .schedule = {film_frames_in(kept.to - kept.from, rate) + 1, rate, kept.from, kept.to},
        .recording = export->recording,
        .pointer = export->pointer};
    film->soundtrack =
        (Soundtrack){.recorded = recording_sound(export->recording), .recorded_from = kept.from};
    if (!soundtrack_is_silent(&film->soundtrack) && !codec_holds_sound(job->format))
        note_silence(film);
    chapters_add_recording(&film->chapters, film->clips, job->kit);
    return !job->format->subtitles ||
           subtitles_add_recording(&film->subtitles, film->clips, job->error);
}

static bool sample_colours(Film *film, const Clip *clip, ColourCounts *counts) {
    size_t frames = clip_frames(clip), samples = MAX(6, COLOUR_SAMPLES / film->clip_count);
    FrameRenderer renderer;
    frame_renderer_init(&renderer, &film->spec);
    bool going = true;
    for (size_t i = 0; i < MIN(samples, frames) && going; i++) {
        /* The last frame, and then steps of the golden ratio, so that the samples do not all catch
         * the same phase of a move. */
        size_t back = (size_t)(fmod((double)i * 0.6180339887, 1) * (double)frames);
        clip_paint(clip, clip_frame_key(clip, frames - 1 - (frames > samples ? back : i)),
                   &renderer);
        colour_counts_add(counts, renderer.canvas);
        going = progress_report(film->job->progress, "Choosing colours", -1);
    }
    frame_renderer_clear(&renderer);
    return going || error_cancelled(film->job->error);
}

static bool plan(Film *film) {
    ColourCounts *counts = film->spec.format->kind == FORMAT_GIF ? colour_counts_new() : NULL;
    bool planned = true;
    for (size_t i = 0; i < film->clip_count && planned; i++) {
        Clip *clip = &film->clips[i];
        planned = (film->job->export->recording ? plan_recording(film) : plan_step(film, i)) &&
                  (!counts || sample_colours(film, clip, counts));
        film->frames += clip_frames(clip);
        if (i > MOST_MODELS_KEPT)
            built_scene_clear(&clip[-1].built);
    }
    Soundtrack *track = &film->soundtrack;
    track->cues = film->cues;
    track->count = film->cue_count;
    track->seconds = (double)film->frames / video_spec_rate(&film->spec);
    if (counts)
        film->colours = colour_counts_choose(counts);
    colour_counts_free(counts);
    return planned && (film->clip_count == 1 ||
                       film_check_length((double)(film->frames - 1) / video_spec_rate(&film->spec),
                                         NULL, film->job->error));
}

static bool to_gif(void *context, const Text *bytes) {
    Film *film = context;
    film->gif.fraction = (double)film->written++ / (double)film->frames;
    return ffmpeg_write(&film->gif, bytes, film->job->error);
}

static bool to_file(void *context, const Text *bytes) {
    Film *film = context;
    Job *job = film->job;
    if (!progress_report(job->progress, MAKING_THE_FILM,
                         (double)film->written / (double)film->frames))
        return error_cancelled(job->error);
    Text path = {0};
    format_numbered_path(film->path, film->written++, FRAME_NUMBER_DIGITS, &path);
    bool written = job_write(job, text_string(&path), bytes);
    text_clear(&path);
    return written;
}

static bool send_frames(Film *film, const Clip *clip) {
    if (!film->pipeline)
        film->pipeline = pipeline_new(&film->spec, &film->colours, film->job->progress);
    return pipeline_run(film->pipeline, clip, (FrameRange){0, clip_frames(clip)},
                        film->spec.format->kind == FORMAT_GIF ? to_gif : to_file, film);
}

static bool add_to_video(Film *film, const Clip *clip) {
    return video_add(&film->video, clip, film->job->error);
}

static bool render_clips(Film *film, bool (*render)(Film *film, const Clip *clip)) {
    bool going = true;
    for (size_t i = 0; i < film->clip_count && going; i++) {
        Clip *clip = &film->clips[i];
        going = (i < MOST_MODELS_KEPT || build_clip(film, i)) && render(film, clip);
        if (i > 0)
            built_scene_clear(&clip[-1].built);
    }
    return going;
}

static bool write_frames(Film *film) {
    if (!plan(film) || !render_clips(film, send_frames))
        return false;
    Text path = {0};
    format_numbered_path(film->path, film->frames, FRAME_NUMBER_DIGITS, &path);
    if (path_exists(text_string(&path)))
        job_note(film->job, "%s and any after it are from an earlier, longer film",
                 text_string(&path));
    text_clear(&path);
    return true;
}

static bool encode_gif(Film *film, const char *path) {
    Error *error = film->job->error;
    bool written = encoder_start(&film->encoder, path, &film->gif, error) &&
                   render_clips(film, send_frames) && ffmpeg_finish(&film->gif, error);
    ffmpeg_clear(&film->gif);
    return written;
}

static bool encode_video(Film *film, const char *path) {
    Error *error = film->job->error;
    Text chapters = {0};
    chapters_write(&film->chapters, film->frames, film->spec.rate, &chapters);
    VideoPlan video = {path, film->spec.rate, film->frames, film->soundtrack, chapters.bytes};
    bool written = video_begin(&film->video, &film->encoder, video, error) &&
                   render_clips(film, add_to_video) && video_finish(&film->video, error);
    video_clear(&film->video);
    text_clear(&chapters);
    return written;
}

static bool write_encoded(Film *film) {
    Job *job = film->job;
    SafeFile file;
    if (!safe_file_open(&file, film->path, job->error))
        return false;
    const char *path = text_string(&file.temporary);
    bool written = plan(film) && open_encoder(film) &&
                   (job->format->kind == FORMAT_GIF ? encode_gif : encode_video)(film, path) &&
                   job_keep(job, &file);
    safe_file_abandon(&file);
    return written;
}

static bool any_has_subtitles(const Scene *steps, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (*settings_text(&steps[i], &OPTION_NOTES) || *settings_text(&steps[i], &OPTION_CAPTION))
            return true;
    return false;
}

static bool refuse_subtitles(const Job *job) {
    return error_set(job->error, STATUS_BAD_INPUT,
                     "there is nothing to write: subtitles come from notes or captions, and %s",
                     job->export->recording ? "no step that is filmed here has either"
                                            : "no step has either");
}

/* Where each scene has a file, one with no words is not a fault. */
static bool write_subtitles(Film *film) {
    Job *job = film->job;
    const Export *export = job->export;
    if (!export->recording && !any_has_subtitles(export->scenes, export->count))
        return refuse_subtitles(job);
    if (!plan(film))
        return false;
    double seconds = (double)film->frames / video_spec_rate(&film->spec);
    Text bytes = {0};
    size_t cues = subtitles_write(&film->subtitles, job->format->kind, seconds, &bytes);
    bool written = cues || film->clip_count < export->count ? job_write(job, film->path, &bytes)
                                                            : refuse_subtitles(job);
    text_clear(&bytes);
    Phrase haste = subtitles_haste_note(&film->subtitles, seconds);
    if (!cues)
        job_note(job, "%s is empty, since its scene has no notes or caption",
                 path_name(film->path));
    else if (*haste.text)
        job_note(job, "in %s, %s", path_name(film->path), haste.text);
    return written;
}

static void note_changes(Job *job, const VideoSpec *spec, const Scene *scene) {
    Size asked = spec->picture, made = spec->frame;
    if (asked.width != made.width || asked.height != made.height)
        job_note(job, "%dx%d is padded to %dx%d, since %s needs even sides", asked.width,
                 asked.height, made.width, made.height, spec->format->label);
    if (settings_has(scene, &OPTION_FPS) &&
        settings_real(scene, &OPTION_FPS) > video_spec_rate(spec))
        job_note(job, "the GIF has %g frames a second, the most that players keep up with",
                 video_spec_rate(spec));
    if (*codec_level_note(spec).text)
        job_note(job, "%s", codec_level_note(spec).text);
}

bool film_export(Job *job, size_t first, size_t count, const char *path) {
    Film film = {job, path, first, .clip_count = job->export->recording ? 1 : count};
    const Scene *scene = &job->export->scenes[first];
    if (!video_spec_read(&film.spec, scene, job->format, job->error))
        return job_blame(job, first);
    note_changes(job, &film.spec, scene);
    film.clips = memory_new(film.clip_count, sizeof *film.clips);
    film.subtitles = (Subtitles){job->kit, job->progress};
    bool written = job->format->subtitles      ? write_subtitles(&film)
                   : job->format->needs_ffmpeg ? write_encoded(&film)
                                               : write_frames(&film);
    if (film.pipeline)
        pipeline_free(film.pipeline);
    encoder_close(&film.encoder);
    for (size_t i = 0; i < film.clip_count; i++)
        built_scene_clear(&film.clips[i].built);
    free(film.clips);
    free(film.cues);
    chapters_clear(&film.chapters);
    subtitles_clear(&film.subtitles);
    return written;
}
