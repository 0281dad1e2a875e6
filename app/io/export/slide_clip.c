#include "app/io/export/slide_clip.h"

#include "app/io/export/still.h"
#include "app/io/film/video.h"
#include "render/scene/named_file.h"
#include "render/scene/words.h"
#include "render/views/transition.h"

/* The still takes over from the clip at a set time. A short rest before that keeps a player that
 * started late from being cut off in mid-motion. */
static const double CLOSING_REST = 0.25;
/* Frames a second, for a clip that only carries narration. */
enum { MOTIONLESS_RATE = 5 };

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

bool slide_clip_plan(SlideClip *plan, Job *job, Encoder *encoder, const Slide *slide) {
    const VideoSpec *spec = encoder->spec;
    const Scene *scene = &slide->built->scene;
    const char *narration = narration_path(slide);
    double spoken = 0;
    if (narration && !narration_duration(&encoder->cache, narration, &spoken, job->error))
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

bool slide_clip_write(const SlideClip *plan, Job *job, Encoder *encoder, const Slide *slide,
                      const char *path) {
    /* Both clips only borrow their scenes. */
    Clip before = {0}, clip = {*slide->built, plan->schedule, &before, plan->transition_frames};
    if (slide->before) {
        double end = scene_moment(&slide->before->scene);
        before = (Clip){*slide->before, {1, plan->schedule.rate, end, end}};
    }
    VideoSpec spec = *encoder->spec;
    if (!plan->moves)
        spec.rate = (Fraction){MOTIONLESS_RATE, 1};
    if (*encoder->note.text)
        job_note(job, "%s", encoder->note.text);
    if (*codec_level_note(&spec).text)
        job_note(job, "%s", codec_level_note(&spec).text);
    SoundCue cue = {narration_path(slide)};
    Soundtrack track = {&cue, cue.path != NULL, slide_clip_seconds(plan)};
    Video video;
    bool written =
        video_begin(&video, encoder, (VideoPlan){path, spec.rate, clip_frames(&clip), track},
                    job->error) &&
        video_add(&video, &clip, job->error) && video_finish(&video, job->error);
    video_clear(&video);
    return written;
}
