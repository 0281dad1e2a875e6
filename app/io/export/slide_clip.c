#include "app/io/export/slide_clip.h"

#include "app/io/export/still.h"
#include "app/io/film/codec.h"
#include "app/io/film/encoder.h"
#include "app/io/media/sound.h"
#include "render/scene/named_file.h"
#include "render/scene/words.h"
#include "render/views/transition.h"

/* The still takes over from the clip at a set time. A short rest before that keeps a player that
 * started late from being cut off in mid-motion. */
static const double CLOSING_REST = 0.25;
/* Frames a second, for a clip that only carries narration. */
enum { MOTIONLESS_RATE = 5 };

bool clip_writer_open(ClipWriter *writer, Job *job, const VideoSpec *spec, Error *error) {
    *writer = (ClipWriter){job, *spec};
    if (!encoder_list(spec, job->progress, &writer->encoders, error))
        return false;
    writer->spec.encoders = text_string(&writer->encoders);
    return codec_choose(spec, writer->spec.encoders, &(Phrase){0}, error) != NULL;
}

void clip_writer_clear(ClipWriter *writer) {
    if (writer->pipeline)
        pipeline_free(writer->pipeline);
    text_clear(&writer->encoders);
    *writer = (ClipWriter){0};
}

static const char *narration_path(const Slide *slide) {
    const NamedFile *sound = scene_file(&slide->built->scene, &OPTION_SOUND);
    return sound && slide->opens_step ? sound->path.bytes : NULL;
}

static double seconds_of_change(Job *job, const Slide *slide, Size size) {
    if (!slide->before || !slide->opens_step)
        return 0;
    Frame before = still_frame(job->kit, slide->before, size.width, size.height);
    Frame after = stage_frame(job->kit, slide->built, slide->span.from, size.width, size.height);
    return transition_seconds(&before, &after);
}

static double seconds_of_play(const Slide *slide) {
    const Scene *scene = &slide->built->scene;
    Timeline timeline = built_scene_timeline(slide->built);
    return fabs(timeline_seconds_at(&timeline, scene, slide->span.to) -
                timeline_seconds_at(&timeline, scene, slide->span.from));
}

bool slide_clip_plan(SlideClip *plan, const ClipWriter *writer, const Slide *slide) {
    Job *job = writer->job;
    const VideoSpec *spec = &writer->spec;
    const Scene *scene = &slide->built->scene;
    const char *narration = narration_path(slide);
    double spoken = 0;
    if (narration && !sound_duration(narration, &spoken, job->error))
        return error_blame(job->error, &OPTION_SOUND);
    double change = seconds_of_change(job, slide, spec->picture), play = seconds_of_play(slide);
    *plan = (SlideClip){.moves = change > 0 || play > 0};
    if (!plan->moves && !narration)
        return true;
    double rate = plan->moves ? video_spec_rate(spec) : MOTIONLESS_RATE;
    double lead = play > 0 && slide->opens_step ? step_lead_seconds(scene) : 0;
    if (!film_check_length(play, scene, job->error))
        return false;
    double seconds = fmax(lead + play + CLOSING_REST, spoken - change);
    plan->transition_frames = film_frames_in(change, rate);
    plan->schedule = (FrameSchedule){film_frames_in(seconds, rate) + 1, rate, slide->span.from,
                                     slide->span.to, lead};
    return true;
}

size_t slide_clip_frames(const SlideClip *plan) {
    return plan->transition_frames + plan->schedule.frames;
}

double slide_clip_seconds(const SlideClip *plan) {
    return plan->schedule.frames ? (double)slide_clip_frames(plan) / plan->schedule.rate : 0;
}

typedef struct {
    Encoder encoder;
    size_t frames, written;
    Error *error;
} ClipEncoding;

static bool encode_frame(void *context, const Text *bytes) {
    ClipEncoding *encoding = context;
    encoding->encoder.fraction = (double)encoding->written++ / (double)encoding->frames;
    return encoder_write(&encoding->encoder, bytes->bytes, bytes->length, encoding->error);
}

static bool encode(ClipWriter *writer, const Clip *clip, const VideoSpec *spec, const char *path) {
    Job *job = writer->job;
    ClipEncoding encoding = {.frames = clip_frames(clip), .error = job->error};
    if (!encoder_open(&encoding.encoder, spec, path, job->progress, job->error))
        return false;
    if (*encoding.encoder.note.text)
        job_note(job, "%s", encoding.encoder.note.text);
    if (*codec_level_note(spec).text)
        job_note(job, "%s", codec_level_note(spec).text);
    if (!writer->pipeline)
        writer->pipeline = pipeline_new(&writer->spec, NULL, job->progress);
    bool written = pipeline_run(writer->pipeline, clip, encode_frame, &encoding) &&
                   encoder_finish(&encoding.encoder, job->error);
    encoder_close(&encoding.encoder);
    return written;
}

bool slide_clip_write(const SlideClip *plan, ClipWriter *writer, const Slide *slide,
                      const char *path) {
    /* Both clips only borrow their scenes. */
    Clip before = {0}, clip = {*slide->built, plan->schedule, &before, plan->transition_frames};
    if (slide->before) {
        double end = scene_moment(&slide->before->scene);
        before = (Clip){*slide->before, {1, plan->schedule.rate, end, end}};
    }
    VideoSpec own = writer->spec;
    if (!plan->moves)
        own.rate = (Fraction){MOTIONLESS_RATE, 1};
    SoundCue cue = {narration_path(slide)};
    if (cue.path)
        own.soundtrack = (Soundtrack){&cue, 1, slide_clip_seconds(plan)};
    return encode(writer, &clip, &own, path);
}
