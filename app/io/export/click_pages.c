#include "app/io/export/click_pages.h"

#include "app/io/export/still.h"
#include "app/io/export/still_file.h"
#include "app/platform/paths.h"
#include "render/scene/words.h"

typedef struct {
    Job *job;
    size_t first, count;
    size_t clicks; /* this and the next are known once the pages have been surveyed */
    Box ink;
    ClickPageVisitor visit;
    void *context;
} PageWalk;

static bool crops(const Job *job) {
    return settings_switch(job->export->scenes, &OPTION_CROP);
}

static Page draw_uncropped(Job *job, const Slide *slide, DrawList *list) {
    BuiltScene whole = {0};
    built_scene_set(&whole, &slide->built->scene, slide->built->model);
    settings_unset(&whole.scene, &OPTION_CROP);
    draw_list_init(list, draw_kit_fonts(job->kit));
    Page page = still_draw_for(job, &whole, list);
    built_scene_clear(&whole);
    page.title = "";
    return page;
}

static bool survey_click(void *context, const Slide *slide) {
    PageWalk *walk = context;
    walk->clicks++;
    if (!crops(walk->job))
        return true;
    DrawList list;
    Page page = draw_uncropped(walk->job, slide, &list);
    Box ink = still_ink(&page);
    if (ink.width > 0)
        walk->ink = walk->ink.width > 0 ? box_union(walk->ink, ink) : ink;
    draw_list_clear(&list);
    return true;
}

static bool survey(PageWalk *walk) {
    return slides_visit(walk->job, walk->first, walk->count, "Measuring the pages", survey_click,
                        walk);
}

static bool draw_click(void *context, const Slide *slide) {
    PageWalk *walk = context;
    DrawList list;
    Text title = {0};
    Page page = draw_uncropped(walk->job, slide, &list);
    still_crop(&page, &list, walk->ink);
    still_write_name(walk->job->kit, slide->built, &title);
    page.title = text_string(&title);
    bool going = walk->visit(walk->context, slide, &page);
    text_clear(&title);
    draw_list_clear(&list);
    return going;
}

static bool draw_clicks(PageWalk *walk) {
    return slides_visit(walk->job, walk->first, walk->count, "Drawing the pages", draw_click, walk);
}

bool click_pages_visit(Job *job, size_t first, size_t count, ClickPageVisitor visit,
                       void *context) {
    PageWalk walk = {job, first, count, .visit = visit, .context = context};
    return (!crops(job) || survey(&walk)) && draw_clicks(&walk);
}

static bool add_pdf_page(void *context, const Slide *slide, const Page *page) {
    StillFile *still = context;
    Lecture lecture = export_lecture(still->job->export);
    Page shown = *page;
    if (!slide->opens_scene)
        shown.title = "";
    /* Those of a lone scene would only repeat the page's own number. */
    if (lecture_scene_count(&lecture) > 1) {
        pdf_set_label(still->pdf, phrase("%zu.%zu", slide->scene, slide->click).text);
        if (slide->opens_scene && !*page->title)
            pdf_add_bookmark(still->pdf, phrase("Scene %zu", slide->scene).text);
    }
    return still_file_add(still, &shown);
}

bool click_pages_export(Job *job, size_t first, size_t count, const char *path) {
    StillFile still;
    return still_file_open(&still, job, path) &&
           still_file_close(&still, click_pages_visit(job, first, count, add_pdf_page, &still));
}

static const char *path_of_click(const PageWalk *walk, size_t number, Text *path) {
    format_numbered_path(walk->job->export->path, number, format_number_digits(walk->clicks), path);
    return text_string(path);
}

static bool write_click_file(void *context, const Slide *slide, const Page *page) {
    const PageWalk *walk = context;
    Text path = {0};
    StillFile still;
    bool written =
        still_file_open(&still, walk->job, path_of_click(walk, slide->index + 1, &path)) &&
        still_file_close(&still, still_file_add(&still, page));
    text_clear(&path);
    return written;
}

bool click_files_export(Job *job) {
    PageWalk walk = {job, 0, job->export->count, .visit = write_click_file, .context = &walk};
    if (!survey(&walk) || !draw_clicks(&walk))
        return false;
    Text first = {0}, last = {0};
    if (walk.clicks > 1)
        job_note(job, "each click has a file of its own: %s to %s", path_of_click(&walk, 1, &first),
                 path_of_click(&walk, walk.clicks, &last));
    if (path_exists(path_of_click(&walk, walk.clicks + 1, &last)))
        job_note(job, "%s and any after it are from an earlier, longer export", last.bytes);
    text_clear(&first);
    text_clear(&last);
    return true;
}
