#include "app/io/export/handout.h"

#include "app/io/export/handout_layout.h"
#include "app/io/export/slides.h"
#include "app/io/export/still.h"
#include "app/io/export/still_file.h"
#include "render/scene/style.h"
#include "render/scene/words.h"
#include "sim/base/memory.h"

typedef struct {
    StillFile still;
    Handout handout;
    HandoutNote *notes; /* for the next entry */
    size_t note_count, note_capacity;
} HandoutFile;

static void take_page(void *context, const Page *page) {
    HandoutFile *file = context;
    still_file_add(&file->still, page);
}

static void take_name(void *context, const char *name) {
    HandoutFile *file = context;
    pdf_add_bookmark(file->still.pdf, name);
}

static void add_note(HandoutFile *file, const BuiltScene *built, size_t step) {
    Job *job = file->still.job;
    HandoutNote note = handout_note(job->kit, built);
    /* The export's own copy outlives `built`. */
    note.source = settings_text(&job->export->scenes[step], &OPTION_NOTES);
    if (*note.source)
        APPEND(file->notes, file->note_count, file->note_capacity) = note;
}

static void add_entry(HandoutFile *file, const BuiltScene *built, const char *number,
                      bool opens_scene) {
    Job *job = file->still.job;
    BuiltScene printed = {0};
    built_scene_set(&printed, &built->scene, built->model);
    scene_put_theme(&printed.scene, "print");
    Text name = {0};
    if (opens_scene)
        still_write_name(job->kit, built, &name);
    if (!handout_add(&file->handout, &(HandoutEntry){&printed, number, text_string(&name),
                                                     file->notes, file->note_count}))
        job_note(job, "a picture has less detail, to keep its page within %s shapes",
                 phrase_count(MOST_VECTOR_SHAPES).text);
    file->note_count = 0;
    text_clear(&name);
    built_scene_clear(&printed);
}

static bool add_click(void *context, const Slide *slide) {
    if (slide->opens_step)
        add_note(context, slide->built, slide->step);
    add_entry(context, slide->built, slide_number(slide).text, slide->opens_scene);
    return true;
}

/* A scene has the notes of all its steps. */
static bool add_step(void *context, const BuiltScene *built, size_t step, bool closes_scene) {
    HandoutFile *file = context;
    const Export *export = file->still.job->export;
    add_note(file, built, step);
    if (closes_scene) {
        Lecture lecture = export_lecture(export);
        size_t number = export->scenes_before + lecture_scene_of(&lecture, step).number;
        add_entry(file, built, phrase("%zu", number).text, true);
    }
    return true;
}

bool handout_export(Job *job, size_t first, size_t count, const char *path) {
    HandoutFile file = {.handout = {job->kit, job->export->handout, take_page, take_name, &file}};
    if (!still_file_open(&file.still, job, path))
        return false;
    handout_begin(&file.handout);
    bool drawn = job->medium.slides
                     ? slides_visit(job, first, count, "Drawing the pages", add_click, &file)
                     : still_visit_steps(job, first, count, add_step, &file);
    handout_end(&file.handout);
    free(file.notes);
    return still_file_close(&file.still, drawn);
}
