#include "app/core/exporter.h"

#include "app/io/lecture.h"
#include "app/platform/threads.h"
#include "sim/base/memory.h"

struct Exporter {
    Thread thread;
    Wake wake;
    Export export;
    Lecture scenes;
    Text path, notes;
    Error error;
    bool succeeded;
    atomic_bool cancelled, done;
    Lock lock;
    Activity activity;
};

static bool report(void *context, const char *activity, double fraction) {
    Exporter *exporter = context;
    lock_take(&exporter->lock);
    exporter->activity = (Activity){activity, fraction};
    lock_release(&exporter->lock);
    return !atomic_load(&exporter->cancelled);
}

static void *run(void *context) {
    Exporter *exporter = context;
    Progress progress = threads_progress(report, exporter);
    exporter->succeeded =
        export_run(&exporter->export, &progress, &exporter->notes, &exporter->error);
    atomic_store(&exporter->done, true);
    wake_up(exporter->wake);
    return NULL;
}

Exporter *exporter_start(const Export *export, Wake wake) {
    Exporter *exporter = memory_new(1, sizeof *exporter);
    for (size_t i = 0; i < export->count; i++)
        lecture_insert(&exporter->scenes, i, &export->scenes[i]);
    text_set(&exporter->path, export->path);
    exporter->export = *export;
    exporter->export.scenes = exporter->scenes.scenes;
    exporter->export.path = text_string(&exporter->path);
    shared_hold(export->model);
    shared_hold(export->recording);
    exporter->wake = wake;
    exporter->activity.fraction = -1;
    lock_init(&exporter->lock);
    exporter->thread = thread_start(run, exporter);
    return exporter;
}

void exporter_cancel(Exporter *exporter) {
    atomic_store(&exporter->cancelled, true);
}

Activity exporter_activity(Exporter *exporter) {
    lock_take(&exporter->lock);
    Activity activity = exporter->activity;
    lock_release(&exporter->lock);
    return activity;
}

bool exporter_is_done(const Exporter *exporter) {
    return atomic_load(&exporter->done);
}

bool exporter_finish(Exporter *exporter, Text *report, Error *error) {
    thread_join(exporter->thread);
    bool succeeded = exporter->succeeded;
    *error = exporter->error;
    Text first = {0};
    export_first_path(&exporter->export, &first);
    text_printf(report, "Exported %s\n%s", text_string(&first), text_string(&exporter->notes));
    text_clear(&first);
    lock_clear(&exporter->lock);
    shared_release(exporter->export.model);
    shared_release(exporter->export.recording);
    lecture_clear(&exporter->scenes);
    text_clear(&exporter->path);
    text_clear(&exporter->notes);
    free(exporter);
    return succeeded;
}
