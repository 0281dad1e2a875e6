#include "app/io/film/pipeline.h"

#include <string.h>

#include "app/io/film/codec.h"
#include "app/platform/threads.h"
#include "render/backends/png.h"
#include "sim/base/memory.h"

/* More workers would only wait for the encoder. */
enum { MOST_WORKERS = 4 };

typedef struct {
    FrameRenderer renderer;
    Text bytes;
} FrameWorker;

struct Pipeline {
    const VideoSpec *spec;
    const ColourTable *colours;
    const Progress *progress;
    FrameWorker workers[MOST_WORKERS];
    size_t worker_count;
};

/* The state of one pipeline_run. */
typedef struct {
    Pipeline *pipeline;
    const Clip *clip;
    size_t end;
    FrameSink sink;
    void *context;
    Lock lock;
    size_t claimed, delivered;
    bool stopped;
} ClipRun;

/* Frames in a row that are all alike, such as a hold, and so are painted once. */
typedef struct {
    FrameKey key;
    size_t from, to;
} Claim;

Pipeline *pipeline_new(const VideoSpec *spec, const ColourTable *colours,
                       const Progress *progress) {
    Pipeline *pipeline = memory_new(1, sizeof *pipeline);
    *pipeline = (Pipeline){spec, colours, progress,
                           .worker_count = (size_t)MIN(progress_threads(progress), MOST_WORKERS)};
    for (size_t i = 0; i < pipeline->worker_count; i++)
        frame_renderer_init(&pipeline->workers[i].renderer, spec);
    return pipeline;
}

void pipeline_free(Pipeline *pipeline) {
    for (size_t i = 0; i < pipeline->worker_count; i++) {
        frame_renderer_clear(&pipeline->workers[i].renderer);
        text_clear(&pipeline->workers[i].bytes);
    }
    free(pipeline);
}

static uint8_t *room_for(Text *bytes, size_t length) {
    RESERVE(bytes->bytes, bytes->capacity, length + 1);
    bytes->bytes[length] = '\0';
    bytes->length = length;
    return (uint8_t *)bytes->bytes;
}

/* `bytes` still holds the renderer's previous frame, so video converts only the damaged parts. */
static void convert(const Pipeline *pipeline, const FrameRenderer *renderer, Text *bytes) {
    Canvas canvas = renderer->canvas;
    const VideoSpec *spec = pipeline->spec;
    if (spec->format->kind == FORMAT_FRAMES) {
        text_truncate(bytes, 0);
        png_of_canvas(canvas, spec->transparent, bytes);
    } else if (spec->format->kind == FORMAT_GIF) {
        const ColourTable *table = pipeline->colours;
        size_t pixels = (size_t)canvas.width * (size_t)canvas.height;
        uint8_t *indices = room_for(bytes, pixels + sizeof table->colours);
        colour_table_apply(table, canvas, indices);
        memcpy(indices + pixels, table->colours, sizeof table->colours);
    } else {
        YuvLayout layout = codec_layout(spec);
        uint8_t *planes = room_for(bytes, yuv_size(layout, canvas.width, canvas.height));
        for (size_t i = 0; i < renderer->damage.count; i++)
            yuv_convert(canvas, renderer->damage.parts[i], layout, planes);
    }
}

static bool claim_frames(ClipRun *run, Claim *claim) {
    lock_take(&run->lock);
    bool any = !run->stopped && run->claimed < run->end;
    if (any) {
        *claim = (Claim){clip_frame_key(run->clip, run->claimed), run->claimed,
                         clip_rest_end(run->clip, (FrameRange){run->claimed, run->end})};
        run->claimed = claim->to;
    }
    lock_release(&run->lock);
    return any;
}

static void deliver(ClipRun *run, Claim claim, const Text *bytes) {
    lock_take(&run->lock);
    while (run->delivered < claim.from)
        lock_wait(&run->lock);
    bool going = !run->stopped;
    lock_release(&run->lock);

    for (size_t frame = claim.from; frame < claim.to && going; frame++)
        going = run->sink(run->context, bytes);

    lock_take(&run->lock);
    run->stopped = !going;
    run->delivered = claim.to;
    lock_wake_all(&run->lock);
    lock_release(&run->lock);
}

static void work(void *context, size_t index) {
    ClipRun *run = context;
    FrameWorker *worker = &run->pipeline->workers[index];
    for (Claim claim; claim_frames(run, &claim);) {
        clip_paint(run->clip, claim.key, &worker->renderer);
        if (worker->renderer.damage.count)
            convert(run->pipeline, &worker->renderer, &worker->bytes);
        deliver(run, claim, &worker->bytes);
    }
}

bool pipeline_run(Pipeline *pipeline, const Clip *clip, FrameRange frames, FrameSink sink,
                  void *context) {
    ClipRun run = {
        pipeline, clip, frames.to, sink, context, .claimed = frames.from, .delivered = frames.from};
    lock_init(&run.lock);
    progress_parallel_for(pipeline->progress, pipeline->worker_count, work, &run);
    lock_clear(&run.lock);
    return !run.stopped;
}
