#include "app/io/export/web_page.h"

#include "app/io/export/slide_words.h"
#include "app/io/export/still.h"
#include "app/io/export/web_viewer.h"
#include "app/io/export/web_words.h"
#include "app/io/template.h"
#include "render/backends/svg.h"
#include "render/backends/xml.h"
#include "render/scene/output.h"
#include "render/scene/words.h"

/* A browser keeps an object for every shape of every step. */
enum { MOST_SHAPES_OF_A_STEP = 20000 };

extern const EmbeddedFile web_files[];

typedef struct {
    Job *job;
    size_t first; /* of the job's steps */
    bool is_live;
    ViewerNeeds needs;
    SafeFile file;
    SvgNames names;
    Text scenes; /* the items of their list, which follows the steps */
} WebPage;

static void put_template(WebPage *page, const char *name, const TemplateField *fields) {
    Text html = {0};
    template_expand(&html, embedded_text(web_files, name), fields);
    safe_file_put(&page->file, html.bytes, html.length);
    text_clear(&html);
}

static void write_scene_name(Job *job, const Slide *slide, Text *html) {
    Text name = {0};
    slide_write_title(job, slide, &name);
    xml_append_words(html, text_string(&name));
    text_clear(&name);
}

/* The lecture goes by the name of its first scene. */
static void put_head(WebPage *page, const Slide *slide) {
    Text title = {0};
    write_scene_name(page->job, slide, &title);
    const char *policy = page->is_live ? "live-policy.txt" : "still-policy.txt";
    Text live = {0};
    if (page->is_live)
        template_expand(
            &live, embedded_text(web_files, "live-head.html"),
            (TemplateField[]){{"style", embedded_text(web_files, "live.css")},
                              {"pointer", embedded_text(web_files, "live-pointer.js")},
                              {"controls", embedded_text(web_files, "live-controls.js")},
                              {"script", embedded_text(web_files, "live.js")},
                              {0}});
    put_template(
        page, "head.html",
        (TemplateField[]){{"title", text_string(&title)},
                          {"theme", scene_theme(&slide->built->scene).dark ? "dark" : "light"},
                          {"policy", embedded_text(web_files, policy)},
                          {"style", embedded_text(web_files, "page.css")},
                          {"script", embedded_text(web_files, "page.js")},
                          {"live", text_string(&live)},
                          {0}});
    text_clear(&title);
    text_clear(&live);
}

/* Its definitions go straight into the file, ahead of the step. */
static void draw_picture(WebPage *page, const Slide *slide, Text *picture) {
    Job *job = page->job;
    DrawList list;
    draw_list_init(&list, draw_kit_fonts(job->kit));
    bool simplified = false;
    Page drawn =
        still_draw_vectors(job->kit, slide->built, MOST_SHAPES_OF_A_STEP, &list, &simplified);
    if (simplified)
        job_note(job, "scene %zu is drawn with less detail, to keep within %s shapes a step",
                 slide->scene, phrase_count(MOST_SHAPES_OF_A_STEP).text);
    if (page->is_live)
        viewer_needs_add(&page->needs, &list);
    Text definitions = {0};
    svg_write_in_html(&drawn, &page->names, &definitions, picture);
    if (definitions.length)
        put_template(page, "definitions.html",
                     (TemplateField[]){{"definitions", definitions.bytes}, {0}});
    text_clear(&definitions);
    draw_list_clear(&list);
}

static void write_notes(Job *job, const Slide *slide, Text *html) {
    if (!*settings_text(&slide->built->scene, &OPTION_NOTES))
        return;
    Text notes = {0};
    web_write_notes(job, slide, &notes);
    template_expand(html, embedded_text(web_files, "notes.html"),
                    (TemplateField[]){{"notes", text_string(&notes)}, {0}});
    text_clear(&notes);
}

static bool add_slide(void *context, const Slide *slide) {
    WebPage *page = context;
    Phrase number = slide_number(slide);
    if (slide->index == 0)
        put_head(page, slide);
    if (slide->opens_scene) {
        text_printf(&page->scenes, "<li value=\"%zu\"><a href=\"#%s\" dir=\"auto\">", slide->scene,
                    number.text);
        write_scene_name(page->job, slide, &page->scenes);
        text_append(&page->scenes, "</a></li>\n");
    }
    Text picture = {0}, words = {0}, notes = {0};
    draw_picture(page, slide, &picture);
    web_write_words(page->job, slide, &words);
    write_notes(page->job, slide, &notes);
    Theme theme = scene_theme(&slide->built->scene);
    Phrase stage = phrase("#%02x%02x%02x", theme.stage.red, theme.stage.green, theme.stage.blue);
    Phrase step = phrase("%zu", slide->step - page->first),
           moment = phrase("%.17g", slide->span.to);
    put_template(page, "step.html",
                 (TemplateField[]){{"number", number.text},
                                   {"step", step.text},
                                   {"moment", moment.text},
                                   {"theme", theme.dark ? "dark" : "light"},
                                   {"stage", stage.text},
                                   {"picture", text_string(&picture)},
                                   {"words", text_string(&words)},
                                   {"notes", text_string(&notes)},
                                   {0}});
    text_clear(&picture);
    text_clear(&words);
    text_clear(&notes);
    /* Closing the file then reports what went wrong. */
    return !page->file.failure || safe_file_close(&page->file, page->job->error);
}

static void put_foot(WebPage *page, size_t count) {
    Text viewer = {0};
    Lecture steps = {0};
    for (size_t i = 0; page->is_live && i < count; i++) {
        lecture_insert(&steps, i, &page->job->export->scenes[page->first + i]);
        scene_fit_medium(&steps.scenes[i], &page->job->medium);
    }
    if (page->is_live)
        web_viewer_write(&steps, &page->needs, &viewer);
    lecture_clear(&steps);
    put_template(page, "foot.html",
                 (TemplateField[]){
                     {"scenes", text_string(&page->scenes)}, {"live", text_string(&viewer)}, {0}});
    text_clear(&viewer);
}

static bool can_be_live(Job *job) {
    bool is_wanted = settings_switch(job->export->scenes, &OPTION_LIVE);
    if (is_wanted && !web_viewer_is_built())
        job_note(job, "the page has only stills, since this program was built without its web "
                      "viewer; scripts/web builds that");
    return is_wanted && web_viewer_is_built();
}

bool web_page_export(Job *job, size_t first, size_t count, const char *path) {
    WebPage page = {job, first, can_be_live(job)};
    if (!safe_file_open(&page.file, path, job->error))
        return false;
    bool written = slides_visit(job, first, count, "Writing the page", add_slide, &page);
    if (written)
        put_foot(&page, count);
    written = written && job_keep(job, &page.file);
    safe_file_abandon(&page.file);
    viewer_needs_clear(&page.needs);
    svg_names_clear(&page.names);
    text_clear(&page.scenes);
    return written;
}
