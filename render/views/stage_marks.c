#include "render/views/stage_marks.h"

#include "render/marks/figure.h"
#include "render/marks/obstacles.h"
#include "render/marks/spotlight.h"
#include "render/scene/words.h"
#include "render/views/mark_cache.h"
#include "render/views/stage.h"
#include "sim/base/memory.h"

/* A mark as it is in one frame. */
typedef struct {
    const SceneMark *mark;
    TargetShape shape;
    MarkPose pose; /* if the shape shows */
    double progress;
} ShownMark;

void *stage_marks_cache_new(void) {
    return mark_cache_new();
}

void stage_marks_cache_free(void *cache) {
    mark_cache_free(cache);
}

/* Of two alike, the one on the same line. NULL if there is none. */
static const SceneMark *find_alike(const MarkList *marks, const SceneMark *mark) {
    const SceneMark *found = NULL;
    for (size_t i = 0; i < marks->count; i++)
        if ((!found || marks->items[i].line == mark->line) && marks_alike(&marks->items[i], mark))
            found = &marks->items[i];
    return found;
}

/* The layout that labels are gliding from, or NULL. */
static const MarkLayout *earlier_layout(const Frame *frame) {
    if (frame->blend >= 1 || !settings_has(frame->earlier, &OPTION_MARK) ||
        !scenes_build_alike(frame->earlier, frame->scene))
        return NULL;
    Frame earlier = *frame;
    earlier.scene = frame->earlier;
    *earlier.theme = scene_theme(earlier.scene);
    earlier.timeline = frame->view->timeline(earlier.scene, frame->model);
    return mark_cache_layout(frame->mark_cache, &earlier);
}

static ShownMark show_mark(const Frame *frame, const MarkLayout *layout, const MarkLayout *earlier,
                           size_t index, const LiveValues *live) {
    const SceneMark *mark = &layout->marks.items[index];
    ShownMark shown = {mark, frame_mark_shape(frame, mark)};
    if (!target_shape_shows(&shown.shape))
        return shown;
    shown.pose = mark_pose(frame, mark, &shown.shape, &layout->places[index], live);
    const SceneMark *before = earlier ? find_alike(&earlier->marks, mark) : NULL;
    if (before) {
        const MarkPlace *place = &earlier->places[before - earlier->marks.items];
        shown.pose = mark_pose_mix(mark_pose(frame, mark, &shown.shape, place, live), shown.pose,
                                   ease(frame->blend));
    }
    return shown;
}

static bool has_spotlight(const MarkList *marks) {
    for (size_t i = 0; i < marks->count; i++)
        if (marks->items[i].kind == MARK_SPOTLIGHT)
            return true;
    return false;
}

/* The spotlights of `other` that this frame lacks, going out as the rest draw themselves. */
static void add_fading_lights(const Frame *frame, const MarkList *own, const Scene *other,
                              double progress, ShownMark *shown, size_t *count) {
    const MarkList *marks = mark_cache_list(frame->mark_cache, settings_text(other, &OPTION_MARK));
    Frame theirs = *frame;
    theirs.scene = other;
    for (const SceneMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        if (mark->kind != MARK_SPOTLIGHT || find_alike(own, mark))
            continue;
        SceneMark named = *mark;
        named.referent.since = step_mark_life(&theirs, mark->line).from;
        shown[(*count)++] =
            (ShownMark){mark, frame_mark_shape(frame, &named), .progress = 1 - progress};
    }
}

static void draw_spotlights(const Frame *frame, DrawList *list, const ShownMark *shown,
                            size_t count, double darkness) {
    Spotlight *lights = memory_new(count, sizeof *lights);
    size_t lit = 0;
    for (const ShownMark *each = shown; each < shown + count; each++) {
        if (each->mark->kind != MARK_SPOTLIGHT || !target_shape_shows(&each->shape))
            continue;
        double strength = each->progress * each->shape.opacity;
        lights[lit++] =
            (Spotlight){&each->shape, strength, each->mark->referent.kind == REFERENT_POINT};
        darkness = fmax(darkness, strength);
    }
    spotlights_draw(frame, list, lights, lit, darkness);
    free(lights);
}

/* Glows lie under lines, and lines under words. */
static void draw_layers(const Frame *frame, DrawList *list, const ShownMark *shown, size_t count,
                        const LiveValues *live) {
    for (int layer = 0; layer < 3; layer++) {
        for (const ShownMark *each = shown; each < shown + count; each++) {
            if (!target_shape_shows(&each->shape))
                continue;
            if (layer == 2)
                mark_draw_label(frame, list, each->mark, &each->shape, &each->pose, each->progress,
                                live);
            else if (layer == (each->mark->kind != MARK_HIGHLIGHT))
                mark_draw_figure(frame, list, each->mark, &each->shape, &each->pose,
                                 each->progress);
        }
    }
}

void stage_marks_draw(const Frame *frame, DrawList *list, const Scene *other, double progress,
                      bool only_changed, const LiveValues *live) {
    mark_cache_tick(frame->mark_cache);
    if (!*settings_text(frame->scene, &OPTION_MARK))
        return;
    progress = ease(progress);
    const MarkLayout *layout = mark_cache_layout(frame->mark_cache, frame);
    const MarkLayout *earlier = earlier_layout(frame);
    const MarkList *others =
        mark_cache_list(frame->mark_cache, other ? settings_text(other, &OPTION_MARK) : "");
    ShownMark *shown = memory_new(layout->marks.count + others->count, sizeof *shown);
    size_t count = 0;
    for (size_t i = 0; i < layout->marks.count; i++) {
        bool shared = find_alike(others, &layout->marks.items[i]);
        if (shared ? only_changed : progress == 0)
            continue;
        shown[count] = show_mark(frame, layout, earlier, i, live);
        shown[count++].progress = shared ? 1 : progress;
    }
    /* Two veils would add up, so where both scenes have one, the whole drawing has it for both. */
    bool stays_dark = has_spotlight(others) && has_spotlight(&layout->marks);
    size_t own = count;
    if (stays_dark && !only_changed && progress < 1 && scenes_build_alike(other, frame->scene))
        add_fading_lights(frame, &layout->marks, other, progress, shown, &count);
    if (!stays_dark || !only_changed)
        draw_spotlights(frame, list, shown, count, stays_dark && progress < 1);
    draw_layers(frame, list, shown, own, live);
    while (count)
        target_shape_clear(&shown[--count].shape);
    free(shown);
}

/* Tries its first moment, whose error is the one reported, and then others of its life. */
static bool check_target(const Frame *frame, const SceneMark *mark, Error *error) {
    enum { MOST_TRIES = 64 };
    Span life = step_mark_life(frame, mark->line);
    double moves = ceil(fabs(life.to - life.from));
    int tries = (int)fmin(moves, MOST_TRIES);

    Footprint footprint = {0};
    bool found = false;
    for (int i = 0; i <= tries && !found; i++) {
        double time = i == 0       ? life.from
                      : i == tries ? life.to
                                   : floor(mix(life.from, life.to, (double)i / tries));
        Frame at = frame_paused_at(frame, time);
        footprint.count = 0;
        found = frame_locate(&at, &mark->referent, &footprint, i == 0 ? error : &(Error){0});
    }
    free(footprint.tiles);
    return found;
}

bool stage_marks_check(const Frame *frame, Error *error) {
    MarkList marks = {0};
    frame_read_marks(frame, &marks);
    bool good = true;
    for (const SceneMark *mark = marks.items; good && mark < marks.items + marks.count; mark++) {
        good = mark->referent.kind == REFERENT_POINT || check_target(frame, mark, error);
        if (!good) {
            error_blame(error, &OPTION_MARK);
            error->offset = mark->offset;
        }
    }
    mark_list_clear(&marks);
    return good;
}

/* 2 on its label or its lines, 1 on the thing that it surrounds or lights, and otherwise 0. */
static int closeness(const Frame *frame, const ShownMark *shown, Point point) {
    const SceneMark *mark = shown->mark;
    if (!target_shape_shows(&shown->shape))
        return 0;
    Obstacles drawn = {0};
    obstacles_add_figure(&drawn, frame, mark, &shown->shape, shown->pose.side);
    obstacles_add_label(&drawn, frame, mark, &shown->shape, &shown->pose);
    bool on_drawing = obstacles_contain(&drawn, point, 6 * frame->unit);
    obstacles_clear(&drawn);
    bool has_inside = mark->kind == MARK_HIGHLIGHT || mark->kind == MARK_SPOTLIGHT ||
                      (mark->kind == MARK_LABEL && !mark->label.length);
    return on_drawing ? 2 : has_inside && target_shape_contains(&shown->shape, point);
}

int stage_mark_at(const Frame *frame, Point point, const LiveValues *live, Box *label) {
    if (!*settings_text(frame->scene, &OPTION_MARK))
        return -1;
    const MarkLayout *layout = mark_cache_layout(frame->mark_cache, frame);
    const MarkLayout *earlier = earlier_layout(frame);
    int line = -1, best = 1;
    for (size_t i = 0; i < layout->marks.count; i++) {
        ShownMark shown = show_mark(frame, layout, earlier, i, live);
        int here = closeness(frame, &shown, point);
        if (here >= best) {
            best = here;
            line = (int)shown.mark->line;
            *label = shown.pose.label;
        }
        target_shape_clear(&shown.shape);
    }
    return line;
}
