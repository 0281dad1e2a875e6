#include "app/io/export/export.h"

#include "app/io/export/beamer.h"
#include "app/io/export/click_pages.h"
#include "app/io/export/csv.h"
#include "app/io/export/film.h"
#include "app/io/export/handout.h"
#include "app/io/export/powerpoint.h"
#include "app/io/export/still.h"
#include "app/io/export/web_page.h"
#include "app/platform/paths.h"

static const Format *format_of(const Export *export, Error *error) {
    return export->format ? export->format : format_of_path(export->path, error);
}

static bool splits(const Export *export, const Format *format) {
    /* Numbered frames have no second number to tell the scenes apart. */
    return (export->split || format_path_is_numbered(export->path)) &&
           format->kind != FORMAT_FRAMES;
}

static bool has_steps(const Export *export, const Format *format) {
    return export->steps && format_is_still(format);
}

static bool is_handout(const Export *export, const Format *format) {
    return export->handout > 0 && format->kind == FORMAT_PDF;
}

/* A numbered name for the stills of one scene asks for a file a move. */
static bool is_series(const Export *export, const Format *format) {
    return format_is_still(format) && !export->steps && !is_handout(export, format) &&
           export->count == 1 && format_path_is_numbered(export->path);
}

static bool has_file_a_click(const Export *export, const Format *format) {
    return has_steps(export, format) && !is_handout(export, format) &&
           (format->kind == FORMAT_PNG || format->kind == FORMAT_SVG ||
            format_path_is_numbered(export->path));
}

static size_t scene_count(const Export *export) {
    Lecture lecture = export_lecture(export);
    return lecture_scene_count(&lecture);
}

static Medium medium_of(const Export *export, const Format *format) {
    bool handout = is_handout(export, format);
    bool beamer = has_steps(export, format) && format->kind == FORMAT_TEX &&
                  !has_file_a_click(export, format);
    return (Medium){
        .label = handout ? "a handout" : format->label,
        .film = format->film,
        .alpha = format->alpha && !handout,
        .lossy = format->needs_ffmpeg && format->kind != FORMAT_GIF,
        .titled =
            format->kind == FORMAT_PDF || format->kind == FORMAT_SVG || format->slides || beamer,
        .joins_scenes = scene_count(export) > 1 && !splits(export, format),
        .series = is_series(export, format),
        .slides = format->slides || has_steps(export, format),
        .file_a_click = has_file_a_click(export, format),
        .clips = format->kind == FORMAT_PPTX,
        .subtitles = format->subtitles,
        .numbers = format->numbers,
        .handout = handout,
        .own_pages = format->slides || handout,
        .notes = format->slides || format->subtitles || handout || beamer,
        .web_page = format->kind == FORMAT_HTML,
    };
}

Medium export_medium(const Export *export) {
    return medium_of(export, export->format);
}

static bool holds_many(const Export *export, const Format *format) {
    return !format->numbers &&
           (!format_is_still(format) || format->kind == FORMAT_PDF || export->steps);
}

bool export_can_split(const Export *export) {
    const Format *format = export->format;
    return holds_many(export, format) && format->kind != FORMAT_FRAMES &&
           !has_file_a_click(export, format) && !format_path_is_numbered(export->path);
}

static size_t file_count(const Export *export, const Format *format) {
    bool has_many = splits(export, format) || !holds_many(export, format);
    return has_many && !export->recording ? scene_count(export) : 1;
}

static void path_of_file(const Export *export, const Format *format, size_t index, Text *path) {
    size_t files = file_count(export, format);
    if (files > 1)
        format_numbered_path(export->path, index + 1, format_number_digits(files), path);
    else
        text_set(path, export->path);
}

static bool write_file(Job *job, size_t first, size_t count, const char *path) {
    if (job->format->kind == FORMAT_PPTX)
        return powerpoint_export(job, first, count, path);
    if (job->format->kind == FORMAT_HTML)
        return web_page_export(job, first, count, path);
    if (job->format->numbers)
        return csv_export(job, first, count, path);
    if (job->medium.handout)
        return handout_export(job, first, count, path);
    if (job->medium.slides)
        return (job->format->kind == FORMAT_PDF ? click_pages_export : beamer_export)(job, first,
                                                                                      count, path);
    return (job->format->film ? film_export : still_export)(job, first, count, path);
}

static bool write_files(Job *job) {
    const Export *export = job->export;
    size_t files = file_count(export, job->format);
    Lecture lecture = export_lecture(export);
    Text path = {0}, first = {0};
    bool going = true;
    for (size_t i = 0, step = 0; i < files && going; i++) {
        size_t end = files > 1 ? lecture_scene_of(&lecture, step).end : export->count;
        path_of_file(export, job->format, i, &path);
        going = write_file(job, step, end - step, text_string(&path));
        step = end;
    }
    path_of_file(export, job->format, 0, &first);
    if (going && files > 1 && job->format->numbers)
        job_note(job,
                 "each scene that shows a plot has a file of its own, with the scene’s number: "
                 "the first is %s",
                 text_string(&job->files[0].path));
    else if (going && files > 1)
        job_note(job, "each scene has a file of its own: %s to %s", text_string(&first),
                 text_string(&path));
    else if (job->format->needs_ffmpeg && format_path_is_numbered(export->path))
        job_note(job, "this film is one file, so its name is taken as typed; a name that ends in "
                      ".png gives a file a frame");
    text_clear(&path);
    text_clear(&first);
    return going;
}

/* Of every step, shown or not, and before any long work. */
static bool check_words(Job *job) {
    Lecture lecture = export_lecture(job->export);
    size_t faulty = 0;
    return job->export->recording || lecture_check_words(&lecture, &faulty, job->error) ||
           job_blame(job, faulty);
}

bool export_run(const Export *export, const Progress *progress, Text *notes, Error *error) {
    Job job = {export, format_of(export, error), progress, notes, error};
    if (!job.format)
        return false;
    if (export->count == 0 || (export->recording && recording_seconds(export->recording) <= 0))
        return error_set(error, STATUS_BAD_INPUT, "there is nothing to export yet");
    if (export->recording && !job.format->film)
        return error_set(error, STATUS_BAD_INPUT, "a recording is a film, and %s is %s",
                         job.format->label, job.format->numbers ? "not" : "a still");
    job.medium = medium_of(export, job.format);
    job.kit = draw_kit_new();
    bool written = check_words(&job) && (job.medium.series         ? still_export_series(&job)
                                         : job.medium.file_a_click ? click_files_export(&job)
                                                                   : write_files(&job));
    draw_kit_free(job.kit);
    return job_finish(&job, written);
}

static bool numbered_file_exists(const Export *export, size_t from, size_t to, int digits,
                                 Text *path) {
    for (size_t number = from; number <= to; number++) {
        format_numbered_path(export->path, number, digits, path);
        if (path_exists(text_string(path)))
            return true;
    }
    return false;
}

/* How many frames or clicks there will be is not known until the scenes are built. */
bool export_would_replace(const Export *export, Text *path) {
    enum { FRAMES_LOOKED_FOR = 10000 };
    const Format *format = format_of(export, &(Error){0});
    if (!format)
        return false;
    if (format->kind == FORMAT_FRAMES || is_series(export, format))
        return numbered_file_exists(export, 0, FRAMES_LOOKED_FOR, FRAME_NUMBER_DIGITS, path);
    if (has_file_a_click(export, format)) {
        for (size_t most = 99; most / 10 < MOST_STEPS; most = 10 * most + 9)
            if (numbered_file_exists(export, 1, MIN(most, MOST_STEPS), format_number_digits(most),
                                     path))
                return true;
        return false;
    }
    for (size_t i = 0, count = file_count(export, format); i < count; i++) {
        path_of_file(export, format, i, path);
        if (path_exists(text_string(path)))
            return true;
    }
    return false;
}
