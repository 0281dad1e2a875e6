#include "app/core/thumbnails.h"

#include "app/core/background.h"
#include "app/platform/clock.h"
#include "render/backends/painter.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/views/step_times.h"
#include "sim/base/memory.h"

/* Painted larger and then reduced, so that fine lines stay in proportion. */
enum { MOST_KEPT = 200, PAINTED_SIDE = 1000, MOST_OVERSAMPLING = 4, FURTHEST_HORIZON = 100000 };
static const double LONGEST_BUILD_SECONDS = 4;

typedef struct {
    uint64_t key, last_use;
    size_t place;
    ThumbnailState state;
    const Image *image;
    Phrase reason;
} KeptThumbnail;

typedef struct {
    BuiltScene built;
    Size size;
    KeptThumbnail result;
} ThumbnailRequest;

/* All of it is the other thread's while that runs. */
typedef struct {
    ThumbnailRequest request;
    DrawKit *kit;
    Painter *painter;
    const Progress *progress;
    double deadline;
} ThumbnailWork;

struct Thumbnails {
    Wake wake;
    KeptThumbnail kept[MOST_KEPT];
    uint64_t uses;
    ThumbnailRequest next; /* the first asked for since the last update, if its key is not 0 */
    Background *background;
    uint64_t running_key;
    bool running_is_wanted;
    ThumbnailWork work;
};

static bool report(void *context, const char *activity, double fraction) {
    const ThumbnailWork *work = context;
    return progress_report(work->progress, activity, fraction) && clock_seconds() < work->deadline;
}

/* An early model serves if the whole one takes too long. */
static void keep_early_model(void *context, const Model *early) {
    ThumbnailWork *work = context;
    shared_replace(&work->request.built.model, early);
}

static const Image *paint(const ThumbnailWork *work) {
    const BuiltScene *built = &work->request.built;
    Size size = work->request.size;
    int times = MIN(MOST_OVERSAMPLING, 1 + PAINTED_SIDE / MAX(size.width, size.height));
    int width = times * size.width, height = times * size.height;
    Frame frame = stage_frame(work->kit, built, 0, width, height);
    double time = scene_is_stepped(frame.scene) ? step_span(&frame).to : scene_opening(frame.scene);
    frame = stage_frame(work->kit, built, isinf(time) ? timeline_end(&frame.timeline) : time, width,
                        height);
    DrawList list;
    draw_list_init(&list, frame.fonts);
    stage_draw(&frame, &list);
    Canvas canvas = {memory_new((size_t)width * (size_t)height, 4), width, height, width};
    painter_repaint(work->painter, &list, canvas, frame.theme->stage);
    draw_list_clear(&list);
    const Image *large = image_new(canvas.pixels, width, height, false);
    const Image *image =
        image_resampled(large, (Box){0, 0, size.width, size.height}, size.width, size.height);
    shared_release(large);
    return image;
}

static bool make(void *context, const Progress *progress, Error *error) {
    ThumbnailWork *work = context;
    BuiltScene *built = &work->request.built;
    KeptThumbnail *result = &work->request.result;
    work->progress = progress;
    work->deadline = clock_seconds() + LONGEST_BUILD_SECONDS;
    double reach = fmin(step_last_named_move(&built->scene), FURTHEST_HORIZON);
    Build build = {&built->scene, &(Progress){report, work, .threads = 1},
                   USUAL_HORIZON + (uint64_t)reach, .publish = keep_early_model, .context = work};
    if (!built->model && !built_scene_build(built, &build, error)) {
        result->state = error->status == STATUS_CANCELLED ? THUMBNAIL_TOO_SLOW : THUMBNAIL_REFUSED;
        result->reason = phrase("%s", error->message);
    }
    if (!progress_report(progress, "Drawing", -1))
        return error_cancelled(error);
    if (built->model && result->state != THUMBNAIL_REFUSED) {
        result->image = paint(work);
        result->state = THUMBNAIL_READY;
    }
    return true;
}

Thumbnails *thumbnails_new(Wake wake) {
    Thumbnails *thumbnails = memory_new(1, sizeof *thumbnails);
    thumbnails->wake = wake;
    return thumbnails;
}

static void keep(Thumbnails *thumbnails, KeptThumbnail result) {
    KeptThumbnail *oldest = thumbnails->kept;
    for (size_t i = 1; i < MOST_KEPT; i++)
        if (thumbnails->kept[i].last_use < oldest->last_use)
            oldest = &thumbnails->kept[i];
    shared_release(oldest->image);
    *oldest = result;
    oldest->last_use = ++thumbnails->uses;
}

static void finish(Thumbnails *thumbnails) {
    if (background_finish(thumbnails->background, &(Error){0}))
        keep(thumbnails, thumbnails->work.request.result);
    built_scene_clear(&thumbnails->work.request.built);
    thumbnails->background = NULL;
    thumbnails->running_key = 0;
}

void thumbnails_free(Thumbnails *thumbnails) {
    if (thumbnails->background) {
        background_cancel(thumbnails->background);
        finish(thumbnails);
    }
    for (size_t i = 0; i < MOST_KEPT; i++)
        shared_release(thumbnails->kept[i].image);
    built_scene_clear(&thumbnails->next.built);
    draw_kit_free(thumbnails->work.kit);
    if (thumbnails->work.painter)
        painter_free(thumbnails->work.painter);
    free(thumbnails);
}

/* Never 0, and the same in any order of the settings. */
static uint64_t key_of(const Scene *step, Size size) {
    uint64_t key = (uint64_t)size.width << 32 | (uint64_t)size.height;
    for (size_t i = 0; i < step->count; i++) {
        const Setting *setting = step->items[i];
        key += text_hash(setting->text, text_hash(setting->option->name, 0)) ^
               (uintptr_t)setting->contents;
    }
    return key | 1;
}

static Size fitted(const Scene *step, Size room) {
    Size size = scene_size(step);
    double scale = fmin((double)room.width / size.width, (double)room.height / size.height);
    return (Size){(int)fmax(1, round(scale * size.width)),
                  (int)fmax(1, round(scale * size.height))};
}

Thumbnail thumbnails_get(Thumbnails *thumbnails, const Scene *step, size_t place, Size size) {
    uint64_t key = key_of(step, size);
    const KeptThumbnail *latest = NULL;
    for (KeptThumbnail *kept = thumbnails->kept; kept < thumbnails->kept + MOST_KEPT; kept++) {
        if (kept->key == key) {
            kept->last_use = ++thumbnails->uses;
            kept->place = place;
            return (Thumbnail){kept->state, kept->image, kept->reason.text};
        }
        if (kept->place == place && (!latest || kept->last_use > latest->last_use))
            latest = kept;
    }
    if (key == thumbnails->running_key) {
        thumbnails->running_is_wanted = true;
    } else if (!thumbnails->next.result.key) {
        settings_copy(&thumbnails->next.built.scene, step);
        thumbnails->next.size = fitted(step, size);
        thumbnails->next.result = (KeptThumbnail){key, .place = place};
    }
    return (Thumbnail){THUMBNAIL_COMING, latest ? latest->image : NULL};
}

static void start(Thumbnails *thumbnails, const BuiltScene *known) {
    ThumbnailWork *work = &thumbnails->work;
    if (!work->kit) {
        work->kit = draw_kit_new();
        work->painter = painter_new();
    }
    work->request = thumbnails->next;
    thumbnails->next = (ThumbnailRequest){0};
    TimelineEnd end = built_scene_timeline(known).end;
    if (known->model && (end == TIMELINE_STOPS || end == TIMELINE_CYCLES) &&
        scenes_build_alike(&known->scene, &work->request.built.scene))
        work->request.built.model = shared_hold(known->model);
    thumbnails->running_key = work->request.result.key;
    thumbnails->background = background_start(make, work, thumbnails->wake);
}

bool thumbnails_update(Thumbnails *thumbnails, const BuiltScene *known, bool may_start) {
    bool arrived = thumbnails->background && background_is_done(thumbnails->background);
    if (arrived)
        finish(thumbnails);
    if (thumbnails->background && !thumbnails->running_is_wanted)
        background_cancel(thumbnails->background);
    else if (!thumbnails->background && may_start && thumbnails->next.result.key)
        start(thumbnails, known);
    thumbnails->next.result.key = 0;
    thumbnails->running_is_wanted = false;
    return arrived;
}
