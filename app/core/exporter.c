#include "app/core/exporter.h"

#include "sim/base/memory.h"

static bool run(void *context, const Progress *progress, Error *error) {
    Exporter *exporter = context;
    return export_run(&exporter->export, progress, &exporter->notes, error);
}

Exporter *exporter_start(const Export *export, Wake wake) {
    Exporter *exporter = memory_new(1, sizeof *exporter);
    for (size_t i = 0; i < export->count; i++)
        lecture_insert(&exporter->scenes, i, &export->scenes[i]);
    text_set(&exporter->path, export->path);
    exporter->export = *export;
    exporter->export.scenes = exporter->scenes.scenes;
    exporter->export.path = text_string(&exporter->path);
    exporter->export.first_path = &exporter->first_path;
    shared_hold(export->model);
    shared_hold(export->recording);
    exporter->background = background_start(run, exporter, wake);
    return exporter;
}

bool exporter_finish(Exporter *exporter, Text *report, Error *error) {
    bool succeeded = background_finish(exporter->background, error);
    text_printf(report, "Exported %s\n%s", text_string(&exporter->first_path),
                text_string(&exporter->notes));
    text_clear(&exporter->first_path);
    shared_release(exporter->export.model);
    shared_release(exporter->export.recording);
    lecture_clear(&exporter->scenes);
    text_clear(&exporter->path);
    text_clear(&exporter->notes);
    free(exporter);
    return succeeded;
}
