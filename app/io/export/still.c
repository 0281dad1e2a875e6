#include "app/io/export/still.h"

#include "render/backends/pdf.h"
#include "render/backends/png.h"
#include "render/backends/svg.h"
#include "render/backends/tikz.h"
#include "render/draw/outline.h"
#include "render/draw/transform.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/filmstrip.h"
#include "render/views/step_times.h"
#include "sim/base/remedy.h"
#include "sim/base/utf8.h"

/* To whole pixels, so that cropping changes none of those that it keeps. */
static void crop(Page *page, DrawList *list) {
    Box paper = {0, 0, page->width, page->height}, ink = draw_bounds(list, paper);
    if (ink.width <= 0)
        return;
    double margin = fmin(paper.width, paper.height) / 270;
    ink = box_intersection(box_inset(ink, -margin, -margin), paper);
    Point corner = {floor(ink.x), floor(ink.y)};
    draw_transform_from(list, 0, 1, point_scale(corner, -1));
    page->width = ceil(box_right(ink) - 1e-9) - corner.x;
    page->height = ceil(box_bottom(ink) - 1e-9) - corner.y;
}

Frame still_frame(DrawKit *kit, const BuiltScene *built, double width, double height) {
    const Scene *scene = &built->scene;
    double time = scene_moment(scene);
    Frame frame = stage_frame(kit, built, 0, width, height);
    if (scene_is_stepped(scene) && !settings_has(scene, &OPTION_AT))
        time = step_span(&frame).to;
    return stage_frame(kit, built, isinf(time) ? frame.timeline.length : time, width, height);
}

Page still_draw(DrawKit *kit, const BuiltScene *built, double scale, DrawList *list) {
    const Scene *scene = &built->scene;
    Size size = scene_size(scene);
    Page page = {list, scale * size.width, scale * size.height,
                 settings_switch(scene, &OPTION_TRANSPARENT) ? (Colour){0}
                                                             : scene_theme(scene).stage,
                 settings_text(scene, &OPTION_TITLE)};
    if (*settings_text(scene, &OPTION_FILMSTRIP)) {
        filmstrip_draw(kit, built, page.width, page.height, list);
    } else {
        Frame frame = still_frame(kit, built, page.width, page.height);
        stage_draw(&frame, list);
    }
    if (settings_switch(scene, &OPTION_CROP))
        crop(&page, list);
    return page;
}

/* A view shows less detail on a smaller stage, so draw it smaller and magnify that. */
Page still_draw_vectors(DrawKit *kit, const BuiltScene *built, size_t most, DrawList *list,
                        bool *simplified) {
    enum { MOST_TRIES = 9 };
    DrawList drawn;
    draw_list_init(&drawn, list->fonts);
    Page page = {0};
    for (int tries = 0; tries == 0 || (page_weight(list) > most && tries < MOST_TRIES); tries++) {
        double scale = pow(0.75, tries);
        draw_list_reset(&drawn);
        draw_list_reset(list);
        page = still_draw(kit, built, scale, &drawn);
        draw_transform_from(&drawn, 0, 1 / scale, (Point){0});
        page.width = rint(page.width / scale);
        page.height = rint(page.height / scale);
        page_tidy(&page, list);
        *simplified = tries > 0;
    }
    if (page_weight(list) > most)
        page_thin(list, most);
    draw_list_clear(&drawn);
    page.list = list;
    return page;
}

static Phrase character_phrase(uint32_t character) {
    Text text = {0};
    utf8_append(&text, character);
    Phrase words = phrase("“%s” (U+%04X)", text_string(&text), character);
    text_clear(&text);
    return words;
}

/* One file being made. Only a PDF takes more than one picture. */
typedef struct {
    Job *job;
    SafeFile file;
    Text bytes;
    Pdf *pdf;
} StillFile;

static bool still_file_open(StillFile *still, Job *job, const char *path) {
    *still = (StillFile){job};
    if (!safe_file_open(&still->file, path, job->error))
        return false;
    still->pdf = job->format->kind == FORMAT_PDF ? pdf_new(&still->bytes) : NULL;
    return true;
}

/* Keeps the file only if it is whole. */
static bool still_file_close(StillFile *still, bool is_whole) {
    const char *failure = still->pdf ? pdf_finish(still->pdf) : NULL;
    if (is_whole && failure)
        is_whole = error_set(still->job->error, STATUS_FAILED, "cannot make the PDF: %s", failure);
    if (is_whole)
        safe_file_put(&still->file, text_string(&still->bytes), still->bytes.length);
    bool kept = is_whole && job_keep(still->job, &still->file);
    safe_file_abandon(&still->file);
    text_clear(&still->bytes);
    return kept;
}

/* A bookmark has no markup. */
static void name_page(Page *page, const Scene *scene, Text *title) {
    if (!scene_takes_markup(scene, &OPTION_TITLE))
        return;
    markup_plain_text_as(title, page->title, MARKUP_LINES, NULL);
    page->title = text_string(title);
}

static void add_vectors(StillFile *still, const BuiltScene *built, DrawList *list) {
    Job *job = still->job;
    FormatKind kind = job->format->kind;
    size_t most = kind == FORMAT_PDF || kind == FORMAT_SVG ? MOST_VECTOR_SHAPES : MOST_TIKZ_SHAPES;
    bool simplified = false;
    Page page = still_draw_vectors(job->kit, built, most, list, &simplified);
    Text title = {0};
    name_page(&page, &built->scene, &title);
    if (simplified)
        job_note(job, "the picture has less detail, to stay within %s shapes; a PNG keeps it all",
                 phrase_count(most).text);
    uint32_t unknown = 0;
    if (kind == FORMAT_PDF)
        pdf_add_page(still->pdf, &page);
    else if (kind == FORMAT_SVG)
        svg_write(&page, &still->bytes);
    else
        unknown = tikz_write(&page, kind == FORMAT_TEX, &still->bytes);
    text_clear(&title);
    if (unknown)
        job_note(job,
                 "%s needs LuaLaTeX and fontspec to be set as text; pdflatex draws its line as "
                 "outlines",
                 character_phrase(unknown).text);
}

/* `fraction` is how much of the job is done with this picture. */
static bool add_picture(StillFile *still, const BuiltScene *built, double fraction) {
    Job *job = still->job;
    DrawKit *kit = job->kit;
    DrawList list;
    draw_list_init(&list, draw_kit_fonts(kit));
    bool going = true;
    if (job->format->kind == FORMAT_PNG) {
        Page page = still_draw(kit, built, 1, &list);
        going = png_of_page(&page, job->progress, &still->bytes);
    } else {
        add_vectors(still, built, &list);
    }
    draw_list_clear(&list);
    return (going && progress_report(job->progress, "Drawing the pictures", fraction)) ||
           error_cancelled(job->error);
}

bool still_export(Job *job, size_t first, size_t count, const char *path) {
    StillFile still;
    if (!still_file_open(&still, job, path))
        return false;
    BuiltScene built = {0};
    bool going = true;
    for (size_t i = first; i < first + count && going; i++) {
        going =
            job_build(job, i, &built) && (progress_report(job->progress, "Drawing the pictures",
                                                          (double)i / (double)job->export->count) ||
                                          error_cancelled(job->error));
        /* A scene with steps shows its last. */
        if (going && (i + 1 == first + count || !step_continues(&job->export->scenes[i + 1])))
            going = (filmstrip_check(&built, job->error) || job_blame(job, i)) &&
                    add_picture(&still, &built, (double)(i + 1) / (double)job->export->count);
    }
    built_scene_clear(&built);
    return still_file_close(&still, going);
}

static bool check_series(Span moves, Error *error) {
    if (moves.to - moves.from < MOST_STILLS_OF_A_SCENE)
        return true;
    error_set(error, STATUS_PAST_LIMIT,
              "a file for each move would make %s, past the limit of %s; choose some with --range",
              phrase_count((uint64_t)(moves.to - moves.from) + 1).text,
              phrase_count(MOST_STILLS_OF_A_SCENE).text);
    return error_offer(error, "Make the first hundred", &OPTION_RANGE, "%.0f..%.0f", moves.from,
                       moves.from + 99);
}

static bool write_series(Job *job, BuiltScene *built, Span moves) {
    Text path = {0}, first = {0};
    size_t count = (size_t)(moves.to - moves.from) + 1;
    bool going = true;
    for (size_t i = 0; i < count && going; i++) {
        size_t move = (size_t)moves.from + i;
        settings_put(&built->scene, &OPTION_AT, "%zu", move);
        format_numbered_path(job->export->path, move, 0, &path);
        if (i == 0)
            text_set(&first, path.bytes);
        StillFile still;
        going =
            still_file_open(&still, job, path.bytes) &&
            still_file_close(&still, add_picture(&still, built, (double)(i + 1) / (double)count));
    }
    if (going && count > 1)
        job_note(job, "each %s has a file of its own: %s to %s", built_scene_timeline(built).unit,
                 first.bytes, path.bytes);
    text_clear(&path);
    text_clear(&first);
    return going;
}

bool still_export_series(Job *job) {
    BuiltScene built = {0};
    bool done = job_build(job, 0, &built);
    if (done) {
        Timeline timeline = built_scene_timeline(&built);
        Span moves = span_within(scene_range(&built.scene), &timeline);
        moves = (Span){floor(moves.from), floor(moves.to)};
        done = check_series(moves, job->error) && write_series(job, &built, moves);
    }
    built_scene_clear(&built);
    return done;
}
