#include "app/core/look_ahead.h"

#include "render/scene/output.h"
#include "render/views/step_times.h"

enum { FURTHEST_STEP = 40 };

/* A kit drops the layouts of marks that it has not used for some tens of frames. */
enum { FRAMES_BETWEEN_DRAWINGS = 20 };

static BuildPlan plan_of(const Scene *step) {
    return (BuildPlan){*step, workspace_horizon_of(step, scene_opening(step))};
}

/* Goes from the step `*at` to the nearest in this direction that needs another model, as steps in a
 * row mostly share one. Returns false if there is none. */
static bool find_other_model(const Document *document, size_t *at, int direction) {
    const Scene *steps = document->list.scenes;
    BuildPlan from = plan_of(&steps[*at]);
    for (int i = 0; i < FURTHEST_STEP; i++) {
        if (direction > 0 ? *at + 1 >= document->list.count : *at == 0)
            return false;
        *at = direction > 0 ? *at + 1 : *at - 1;
        if (!scenes_build_alike(&from.scene, &steps[*at]) ||
            plan_of(&steps[*at]).horizon > from.horizon)
            return true;
    }
    return false;
}

void look_ahead_plan(const Document *document, Builder *builder) {
    static const int directions[MOST_BUILD_PLANS] = {1, -1, 1, 1, -1};
    BuildPlan plans[MOST_BUILD_PLANS];
    size_t count = 0, later = document->current, earlier = document->current;
    for (size_t i = 0; i < MOST_BUILD_PLANS && document->current < document->list.count; i++) {
        size_t *at = directions[i] > 0 ? &later : &earlier;
        if (find_other_model(document, at, directions[i]))
            plans[count++] = plan_of(&document->list.scenes[*at]);
    }
    builder_plan(builder, plans, count);
}

void look_ahead_follow(LookAhead *ahead, const Workspace *workspace) {
    const Viewport *viewport = workspace->viewport;
    if (ahead->arrivals != workspace->arrivals || ahead->width != viewport->width ||
        ahead->height != viewport->height || ++ahead->frames > FRAMES_BETWEEN_DRAWINGS)
        *ahead = (LookAhead){workspace->arrivals, viewport->width, viewport->height};
}

/* The next step comes at its start, and the one before at its end. */
static void draw_step(const Viewport *viewport, const BuiltScene *built, bool is_next,
                      DrawList *list) {
    Frame frame = stage_frame(viewport->kit, built, 0, viewport->width, viewport->height);
    Span span = step_span(&frame);
    double time = is_next ? span.from : span.to;
    frame = stage_frame(viewport->kit, built, isinf(time) ? timeline_end(&frame.timeline) : time,
                        viewport->width, viewport->height);
    draw_list_reset(list);
    stage_draw(&frame, list);
}

bool look_ahead_draw(LookAhead *ahead, const Document *document, Workspace *workspace,
                     DrawList *list) {
    /* Before the first step, the second wraps round to a number past the last. */
    const size_t neighbours[] = {document->current + 1, document->current - 1};
    for (size_t i = 0; i < COUNT_OF(neighbours); i++) {
        if (ahead->has_drawn[i] || neighbours[i] >= document->list.count)
            continue;
        BuildPlan plan = plan_of(&document->list.scenes[neighbours[i]]);
        const Model *model =
            scenes_build_alike(&plan.scene, &workspace->shown.scene)
                ? workspace->shown.model
                : model_cache_find(&workspace->builder.cache, &plan.scene, plan.horizon);
        if (model) {
            draw_step(workspace->viewport, &(BuiltScene){plan.scene, model}, i == 0, list);
            ahead->has_drawn[i] = true;
            return true;
        }
    }
    return false;
}
