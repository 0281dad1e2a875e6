#include "app/io/export/export.h"

#include <string.h>

#include "app/io/export/film.h"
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

/* A numbered name for the stills of one scene asks for a file a move. */
static bool is_series(const Export *export, const Format *format) {
    return !format->film && !format->slides && export->count == 1 &&
           format_path_is_numbered(export->path);
}

static size_t scene_count(const Export *export) {
    Lecture lecture = export_lecture(export);
    return lecture_scene_count(&lecture);
}

static Medium medium_of(const Export *export, const Format *format) {
    return (Medium){
        .label = format->label,
        .film = format->film,
        .alpha = format->alpha,
        .lossy = format->needs_ffmpeg && format->kind != FORMAT_GIF,
        .titled = format->kind == FORMAT_PDF || format->kind == FORMAT_SVG || format->slides,
        .joins_scenes = scene_count(export) > 1 && !splits(export, format),
        .series = is_series(export, format),
        .slides = format->slides,
        .clips = format->kind == FORMAT_PPTX,
        .subtitles = format->subtitles,
        .own_pages = format->slides,
        .notes = format->slides || format->subtitles,
    };
}

Medium export_medium(const Export *export) {
    return medium_of(export, export->format);
}

static size_t file_count(const Export *export, const Format *format) {
    bool holds_many = format->film || format->slides || format->kind == FORMAT_PDF;
    return !export->recording && (splits(export, format) || !holds_many) ? scene_count(export) : 1;
}

static void path_of_file(const Export *export, const Format *format, size_t index, Text *path) {
    size_t files = file_count(export, format);
    if (files > 1)
        format_numbered_path(export->path, index + 1,
                             MAX(2, (int)strlen(phrase("%zu", files).text)), path);
    else
        text_set(path, export->path);
}

static bool write_file(Job *job, size_t first, size_t count, const char *path) {
    if (job->format->kind == FORMAT_PPTX)
        return powerpoint_export(job, first, count, path);
    if (job->format->kind == FORMAT_HTML)
        return web_page_export(job, first, count, path);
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
    export_first_path(export, &first);
    if (going && files > 1)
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
        return error_set(error, STATUS_BAD_INPUT, "a recording is a film, and %s is a still",
                         job.format->label);
    job.medium = medium_of(export, job.format);
    job.kit = draw_kit_new();
    bool written =
        check_words(&job) && (job.medium.series ? still_export_series(&job) : write_files(&job));
    draw_kit_free(job.kit);
    return job_finish(&job, written);
}

static bool counts_from_0(const Export *export, const Format *format) {
    return format->kind == FORMAT_FRAMES || is_series(export, format);
}

static void written_path(const Export *export, const Format *format, size_t index, Text *path) {
    if (counts_from_0(export, format))
        format_numbered_path(export->path, index, FRAME_NUMBER_DIGITS, path);
    else
        path_of_file(export, format, index, path);
}

void export_first_path(const Export *export, Text *path) {
    const Format *format = format_of(export, &(Error){0});
    if (format)
        written_path(export, format, 0, path);
    else
        text_set(path, export->path);
}

bool export_would_replace(const Export *export, Text *path) {
    /* How many frames there will be is not known until the scenes are built. */
    enum { FRAMES_LOOKED_FOR = 10000 };
    const Format *format = format_of(export, &(Error){0});
    if (!format)
        return false;
    size_t count = counts_from_0(export, format) ? FRAMES_LOOKED_FOR : file_count(export, format);
    for (size_t i = 0; i < count; i++) {
        written_path(export, format, i, path);
        if (path_exists(text_string(path)))
            return true;
    }
    return false;
}
