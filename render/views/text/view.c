/* The Text view has no picture, so the scene's own words fill the stage. */
#include "render/views/view.h"
#include "sim/base/memory.h"

static Model *build(const Build *request, Error *error) {
    (void)request;
    (void)error;
    Model *model = memory_new(1, sizeof *model);
    shared_init(model, free);
    return model;
}

static Timeline timeline(const Scene *scene, const Model *model) {
    (void)scene;
    (void)model;
    return (Timeline){.unit = "move"};
}

static size_t model_bytes(const Model *model) {
    return sizeof *model;
}

const View VIEW_TEXT = {
    .name = "text",
    .label = "Text",
    .options = (const OptionRow[]){{0}},
    .build = build,
    .timeline = timeline,
    .model_bytes = model_bytes,
};
