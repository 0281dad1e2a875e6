/* How long the Graph view takes to open, and to draw and paint a 1080p frame while the camera
 * flies from the whole graph to one position, and then pans at each zoom on the way. */
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "app/platform/clock.h"
#include "app/platform/threads.h"
#include "render/backends/painter.h"
#include "render/views/graph/camera.h"
#include "render/views/options.h"
#include "render/views/stage.h"
#include "sim/base/memory.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 240 };

typedef struct {
    DrawKit *kit;
    Painter *painter;
    Canvas canvas;
    DrawList list;
    BuiltScene built;
} Bench;

static double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static double milliseconds_for(Bench *bench, Camera camera) {
    double began = processor_seconds();
    Frame frame = stage_frame(bench->kit, &bench->built, 0, WIDTH, HEIGHT);
    frame.camera = camera;
    draw_list_reset(&bench->list);
    stage_draw(&frame, &bench->list);
    canvas_fill(bench->canvas, frame.theme->stage);
    painter_paint(bench->painter, &bench->list, bench->canvas);
    return 1000 * (processor_seconds() - began);
}

static int rising(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void fly(Bench *bench, const char *layout, double pixels_a_frame) {
    scene_set(&bench->built.scene, "graph-layout", layout, &(Error){0});
    Frame frame = stage_frame(bench->kit, &bench->built, 0, WIDTH, HEIGHT);
    Chart chart = frame_chart(&frame);
    Camera close = graph_camera_to(&chart, frame_node_after(&frame, 0));
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        Camera camera = graph_camera_between(&chart, CAMERA_HOME, close, i / (FRAMES - 1.0));
        camera.centre.x += pixels_a_frame * (i % 20 - 10) / (WIDTH * camera.zoom);
        times[i] = milliseconds_for(bench, camera);
    }
    qsort(times, FRAMES, sizeof *times, rising);
    printf("  %-6s %-7s median %5.1f ms, 95%% within %5.1f ms, worst %5.1f ms\n", layout,
           pixels_a_frame > 0 ? "panning" : "zooming", times[FRAMES / 2], times[FRAMES * 95 / 100],
           times[FRAMES - 1]);
}

static bool measure(Bench *bench, const char *rule, const char *cards) {
    Scene scene = {0};
    Error error;
    Progress progress = threads_progress(NULL, NULL);
    double began = clock_seconds(), processor_began = processor_seconds();
    bool built = scene_set(&scene, "view", "graph", &error) &&
                 scene_set(&scene, "rule", rule, &error) &&
                 scene_set(&scene, "cards", cards, &error) &&
                 built_scene_build(&bench->built, &(Build){&scene, &progress}, &error);
    settings_clear(&scene);
    if (!built) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    milliseconds_for(bench, CAMERA_HOME);
    printf("%s, %s cards: first picture after %.3f s (%.3f s of processor time)\n", rule, cards,
           clock_seconds() - began, processor_seconds() - processor_began);
    for (int turn = 0; turn < 4; turn++)
        fly(bench, turn < 2 ? "tree" : "radial", turn % 2 ? 40 : 0);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("  most memory so far %ld MB\n", usage.ru_maxrss / 1024);
    built_scene_clear(&bench->built);
    return true;
}

/* With a rule and a number of cards as arguments, measures those instead. */
int main(int count, char **arguments) {
    uint32_t *pixels = memory_new((size_t)WIDTH * HEIGHT, sizeof *pixels);
    Bench bench = {draw_kit_new(), painter_new(), {pixels, WIDTH, HEIGHT, WIDTH}};
    draw_list_init(&bench.list, draw_kit_fonts(bench.kit));
    bool measured = count == 3
                        ? measure(&bench, arguments[1], arguments[2])
                        : measure(&bench, "classic", "45") && measure(&bench, "classic", "100");
    draw_list_clear(&bench.list);
    painter_free(bench.painter);
    draw_kit_free(bench.kit);
    free(pixels);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
