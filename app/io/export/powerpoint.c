#include "app/io/export/powerpoint.h"

#include <string.h>

#include "app/io/export/slide_clip.h"
#include "app/io/export/slide_words.h"
#include "app/io/export/still.h"
#include "app/io/pptx/presentation.h"
#include "app/platform/process.h"
#include "render/backends/png.h"
#include "render/scene/words.h"
#include "sim/base/memory.h"

static const char ACTIVITY[] = "Making the slides";

/* Work is counted in frames of film, and a still takes about as long as this many. */
enum { WORK_OF_A_STILL = 15 };

/* The slides are gone through twice. The first time only plans their clips, so that a fault in the
 * last is found before any long work. */
typedef struct {
    Job *job;
    const char *path;
    VideoSpec spec;
    Encoder encoder;
    bool has_encoder;
    SlideClip *clips; /* one for each slide */
    size_t count, capacity;
    double work, work_done, work_in_hand;
    const Progress *whole; /* the job's own */
    Progress part;         /* stands in for that, and hears only of the work in hand */
    Presentation presentation;
    Text first_title, last_title;
    size_t repeats; /* of the last title */
} PowerPoint;

static bool report_part(void *context, const char *activity, double fraction) {
    (void)activity;
    const PowerPoint *file = context;
    return progress_report(file->whole, ACTIVITY,
                           (file->work_done + fmax(0, fraction) * file->work_in_hand) / file->work);
}

static void begin_part(PowerPoint *file, double work) {
    file->work_done += file->work_in_hand;
    file->work_in_hand = work;
}

/* Stills and clips have one size, so that neither jumps when it replaces the other. */
static bool read_spec(PowerPoint *file, const Scene *scene) {
    Job *job = file->job;
    Scene fitted = {0};
    settings_copy(&fitted, scene);
    scene_fit_medium(&fitted, &job->medium);
    bool read = video_spec_read(&file->spec, &fitted, &FORMATS[FORMAT_MP4], job->error);
    settings_clear(&fitted);
    if (!read)
        return false;
    Size asked = file->spec.picture, made = file->spec.frame;
    file->spec.picture = made;
    if (MAX(made.width, made.height) > MOST_SLIDE_ASPECT * MIN(made.width, made.height)) {
        error_set(job->error, STATUS_PAST_LIMIT,
                  "%dx%d is too narrow for a slide, whose sides may be at most %d to 1",
                  asked.width, asked.height, MOST_SLIDE_ASPECT);
        return error_blame(job->error, &OPTION_SIZE);
    }
    if (asked.width != made.width || asked.height != made.height)
        job_note(job, "%dx%d is enlarged to %dx%d, since clips need even sides", asked.width,
                 asked.height, made.width, made.height);
    return true;
}

static bool plan_slide(void *context, const Slide *slide) {
    PowerPoint *file = context;
    Job *job = file->job;
    SlideClip clip = {0};
    if (file->has_encoder && !slide_clip_plan(&clip, file->job, &file->encoder, slide))
        return job_blame(job, slide->step);
    APPEND(file->clips, file->count, file->capacity) = clip;
    file->work += WORK_OF_A_STILL + (double)slide_clip_frames(&clip);
    return true;
}

static bool paint(PowerPoint *file, const Slide *slide, double time, Text *png) {
    DrawKit *kit = file->job->kit;
    Size size = file->spec.picture;
    Frame frame = stage_frame(kit, slide->built, time, size.width, size.height);
    DrawList list;
    draw_list_init(&list, draw_kit_fonts(kit));
    stage_draw(&frame, &list);
    Page page = {&list, size.width, size.height, frame.theme->stage};
    bool painted = png_of_page(&page, file->job->progress, png);
    draw_list_clear(&list);
    return painted || error_cancelled(file->job->error);
}

/* Slides in a row with one title are numbered, so that a list of them can be told apart. */
static void write_title(PowerPoint *file, const Slide *slide, Text *title) {
    slide_write_title(file->job, slide, title);
    bool repeats = strcmp(text_string(title), text_string(&file->last_title)) == 0;
    file->repeats = repeats ? file->repeats + 1 : 0;
    text_set(&file->last_title, text_string(title));
    if (slide->index == 0)
        text_set(&file->first_title, text_string(title));
    if (repeats)
        text_printf(title, " (%zu)", file->repeats + 1);
}

static bool add_with_words(PowerPoint *file, const Slide *slide, PresentationSlide made) {
    Job *job = file->job;
    Text title = {0}, description = {0}, notes = {0}, section = {0};
    write_title(file, slide, &title);
    slide_write_description(job, slide, &description);
    slide_write_words(job, slide, &OPTION_NOTES, &notes);
    if (slide->opens_scene)
        slide_write_scene_name(job, slide, &section);
    made.title = text_string(&title);
    made.description = text_string(description.length ? &description : &title);
    made.notes = text_string(&notes);
    made.section = section.bytes;
    bool added = presentation_add_slide(&file->presentation, &made, job->error);
    text_clear(&title);
    text_clear(&description);
    text_clear(&notes);
    text_clear(&section);
    return added;
}

static bool add_with_clip(PowerPoint *file, const Slide *slide, const Text *still) {
    Job *job = file->job;
    const SlideClip *clip = &file->clips[slide->index];
    Text poster = {0};
    SafeFile film = {0};
    bool cuts_in = slide->opens_scene && clip->transition_frames == 0;
    begin_part(file, 0);
    bool added = (!cuts_in || paint(file, slide, slide->span.from, &poster)) &&
                 safe_file_open(&film, file->path, job->error);
    begin_part(file, (double)slide_clip_frames(clip));
    added = added && slide_clip_write(clip, job, &file->encoder, slide, film.temporary.bytes) &&
            add_with_words(file, slide,
                           (PresentationSlide){.still = still,
                                               .clip = film.temporary.bytes,
                                               .clip_seconds = slide_clip_seconds(clip),
                                               .poster = cuts_in ? &poster : NULL});
    safe_file_abandon(&film);
    text_clear(&poster);
    return added;
}

static bool add_slide(void *context, const Slide *slide) {
    PowerPoint *file = context;
    Job *job = file->job;
    if (slide->index == 0) {
        Frame frame = still_frame(job->kit, slide->built, 1, 1);
        if (!presentation_open(&file->presentation, file->path, file->spec.picture, frame.theme,
                               job->error))
            return false;
    }
    Text still = {0};
    begin_part(file, WORK_OF_A_STILL);
    bool added = paint(file, slide, slide->span.to, &still) &&
                 (slide_clip_frames(&file->clips[slide->index])
                      ? add_with_clip(file, slide, &still)
                      : add_with_words(file, slide, (PresentationSlide){.still = &still}));
    text_clear(&still);
    begin_part(file, 0);
    return added;
}

static bool look_for_encoder(PowerPoint *file) {
    Job *job = file->job;
    Error lack;
    file->has_encoder =
        encoder_open(&file->encoder, &file->spec, job->export->uses_cache, job->progress, &lack);
    if (!file->has_encoder && lack.status == STATUS_CANCELLED)
        return error_cancelled(job->error);
    if (!file->has_encoder)
        job_note(job,
                 "the slides are stills, with no motion or sound: clips need an ffmpeg that "
                 "can write H.264 (%s)",
                 HOW_TO_GET_FFMPEG);
    return true;
}

/* The walk, each still and each clip all count from 0 to 1, so their reports are intercepted. */
static bool add_slides(PowerPoint *file, size_t first, size_t count) {
    Job *job = file->job;
    file->part = job->progress ? *job->progress : (Progress){0};
    file->part.report = report_part;
    file->part.context = file;
    file->whole = job->progress;
    job->progress = file->encoder.progress = &file->part;
    bool added = slides_visit(job, first, count, ACTIVITY, add_slide, file);
    job->progress = file->whole;
    return added;
}

bool powerpoint_export(Job *job, size_t first, size_t count, const char *path) {
    PowerPoint file = {job, path};
    SafeFile output = {0};
    bool written = (read_spec(&file, &job->export->scenes[first]) || job_blame(job, first)) &&
                   safe_file_open(&output, path, job->error) && look_for_encoder(&file) &&
                   slides_visit(job, first, count, "Timing the slides", plan_slide, &file) &&
                   add_slides(&file, first, count) &&
                   presentation_write(&file.presentation, text_string(&file.first_title), &output,
                                      job->progress, job->error) &&
                   job_keep(job, &output);
    safe_file_abandon(&output);
    presentation_clear(&file.presentation);
    encoder_close(&file.encoder);
    free(file.clips);
    text_clear(&file.first_title);
    text_clear(&file.last_title);
    return written;
}
