/* Whole exports of 1080p60 MP4s, against the same encoder fed frames that are already made. */
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "app/io/export/export.h"
#include "app/io/film/encoder.h"
#include "app/io/film/pipeline.h"
#include "app/platform/clock.h"
#include "app/platform/threads.h"
#include "tests/bench/scene.h"

static const char PATH[] = "bench-film.mp4";

typedef struct {
    double clock, processor; /* seconds; the processor's include the encoder's */
} Times;

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + 1e-6 * (double)time.tv_usec;
}

static Times since(Times began) {
    struct rusage own, children;
    getrusage(RUSAGE_SELF, &own);
    getrusage(RUSAGE_CHILDREN, &children);
    double processor = seconds_of(own.ru_utime) + seconds_of(own.ru_stime) +
                       seconds_of(children.ru_utime) + seconds_of(children.ru_stime);
    return (Times){clock_seconds() - began.clock, processor - began.processor};
}

static bool store(void *file, const Text *bytes) {
    return fwrite(bytes->bytes, 1, bytes->length, file) == bytes->length;
}

typedef struct {
    Scene scene;
    VideoSpec spec;
    Clip clip;
    Progress progress;
    Error error;
} Bench;

static bool time_export(Bench *bench, Times *times) {
    Text notes = {0};
    Times began = since((Times){0});
    bool done = export_run(&(Export){&bench->scene, 1, .path = PATH}, &bench->progress, &notes,
                           &bench->error);
    *times = since(began);
    text_clear(&notes);
    return done;
}

/* The frames wait in a temporary file, which the system keeps in memory. */
static bool time_encoder(Bench *bench, Times *times) {
    static char block[1 << 20];
    FILE *frames = tmpfile();
    if (!frames)
        return error_set(&bench->error, STATUS_FAILED, "cannot make a temporary file");
    Pipeline *pipeline = pipeline_new(&bench->spec, NULL, &bench->progress);
    bool done = pipeline_run(pipeline, &bench->clip, store, frames) ||
                error_set(&bench->error, STATUS_FAILED, "no room for the frames");
    pipeline_free(pipeline);
    rewind(frames);
    Encoder encoder;
    Times began = since((Times){0});
    if (done && (done = encoder_open(&encoder, &bench->spec, PATH, NULL, &bench->error))) {
        for (size_t got; done && (got = fread(block, 1, sizeof block, frames));)
            done = encoder_write(&encoder, block, got, &bench->error);
        done = done && encoder_finish(&encoder, &bench->error);
        encoder_close(&encoder);
    }
    *times = since(began);
    fclose(frames);
    return done;
}

static bool time_film(int cards, int moves, bool against_encoder) {
    Bench bench = {.progress = threads_progress(NULL, NULL)};
    Times whole = {0}, alone = {0};
    DrawKit *kit = draw_kit_new();
    bool done =
        read_scene(&bench.scene,
                   phrase("start=worst\ncards=%d\nrange=0..%d\nhold=0", cards, moves).text,
                   &bench.error) &&
        video_spec_read(&bench.spec, &bench.scene, &FORMATS[FORMAT_MP4], &bench.error) &&
        built_scene_build(&bench.clip.built, &(Build){.scene = &bench.scene}, &bench.error) &&
        frame_schedule_plan(&bench.clip.schedule, kit, &bench.clip.built, (StepContext){0}, 60,
                            &bench.error) &&
        time_export(&bench, &whole) && (!against_encoder || time_encoder(&bench, &alone));
    draw_kit_free(kit);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    double frames = (double)bench.clip.schedule.frames;
    if (done)
        printf("%5d cards, %2d moves: %5.1f s, %4.0f frames/s, %5.1f s of processor, %ld MB\n",
               cards, moves, whole.clock, frames / whole.clock, whole.processor,
               usage.ru_maxrss >> 10);
    else
        fprintf(stderr, "%s\n", bench.error.message);
    if (done && against_encoder)
        printf("     the encoder alone: %5.1f s, %4.0f frames/s, %5.1f s of processor\n"
               "the export's speed is %.0f%% of that by the clock, %.0f%% by processor time\n",
               alone.clock, frames / alone.clock, alone.processor, 100 * alone.clock / whole.clock,
               100 * alone.processor / whole.processor);
    unlink(PATH);
    built_scene_clear(&bench.clip.built);
    settings_clear(&bench.scene);
    return done;
}

int main(void) {
    return !(time_film(45, 2, false) && time_film(45, 20, false) && time_film(1275, 5, true));
}
