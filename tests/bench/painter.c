/* The processor time of a 1080p frame: the painter against cairo alone on the same list. */
#include <stdio.h>
#include <time.h>

#include "app/platform/clock.h"
#include "app/platform/thread_pool.h"
#include "render/backends/compositor.h"
#include "render/backends/painter.h"
#include "render/backends/yuv.h"
#include "render/views/stage.h"
#include "sim/base/memory.h"
#include "sim/base/random.h"
#include "tests/bench/scene.h"
#include "tests/support/cairo_alone.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 30 };

typedef struct {
    DrawKit *kit;
    Painter *painter, *portable;
    Compositor *compositor;
    Canvas canvas, kept; /* the second is the compositor's */
    uint8_t *planes;
    DrawList list;
    double draw, paint, paint_portably, cairo, convert; /* milliseconds, summed */
    double changes;                                     /* as the window paints, by the clock */
} Bench;

/* Milliseconds since the last lap. */
static double lap(clock_t *last) {
    clock_t began = *last;
    *last = clock();
    return 1000.0 * (double)(*last - began) / CLOCKS_PER_SEC;
}

static void run_on_pool(void *pool, size_t count, Task task, void *work) {
    thread_pool_run(pool, count, task, work);
}

static Canvas canvas_new(void) {
    return (Canvas){memory_new(WIDTH * HEIGHT, sizeof(uint32_t)), WIDTH, HEIGHT, WIDTH};
}

static void time_list(Bench *bench) {
    const Colour stage = COLOUR_HEX(0x10141b);
    clock_t last = clock();
    canvas_fill(bench->canvas, stage);
    cairo_alone_paint(&bench->list, bench->canvas, 0.1);
    bench->cairo += lap(&last);
    canvas_fill(bench->canvas, stage);
    painter_paint(bench->portable, &bench->list, bench->canvas);
    bench->paint_portably += lap(&last);
    canvas_fill(bench->canvas, stage);
    painter_paint(bench->painter, &bench->list, bench->canvas);
    bench->paint += lap(&last);
    yuv_convert(bench->canvas, (Box){0, 0, WIDTH, HEIGHT}, YUV_420, bench->planes);
    bench->convert += lap(&last);
    double began = clock_seconds();
    compositor_paint(bench->compositor, bench->kept, stage,
                     &(Layer){&bench->list, {0, 0, WIDTH, HEIGHT}}, 1);
    bench->changes += 1000 * (clock_seconds() - began);
}

static void report(Bench *bench, const char *name, int frames) {
    printf("%-28s %7zu %6.2f %6.2f %8.2f %7.1f %5.1fx %6.2f %9.2f\n", name, bench->list.count,
           bench->draw / frames, bench->paint / frames, bench->paint_portably / frames,
           bench->cairo / frames, bench->cairo / bench->paint, bench->convert / frames,
           bench->changes / frames);
    bench->changes = 0;
    bench->draw = bench->paint = bench->paint_portably = bench->cairo = bench->convert = 0;
}

/* Frames through one move. `settings` is `name=value` lines. */
static bool time_scene(Bench *bench, const char *name, const char *settings) {
    Scene scene = {0};
    BuiltScene built = {0};
    Error error;
    bool succeeded = read_scene(&scene, settings, &error) &&
                     built_scene_build(&built, &(Build){.scene = &scene}, &error);
    for (int i = 0; i < FRAMES && succeeded; i++) {
        clock_t last = clock();
        Frame frame = stage_frame(bench->kit, &built, 1 + (double)i / FRAMES, WIDTH, HEIGHT);
        draw_list_reset(&bench->list);
        stage_draw(&frame, &bench->list);
        bench->draw += lap(&last);
        time_list(bench);
    }
    if (succeeded)
        report(bench, name, FRAMES);
    else
        fprintf(stderr, "%s: %s\n", name, error.message);
    built_scene_clear(&built);
    settings_clear(&scene);
    return succeeded;
}

/* As many nodes and edges as a graph has, with no level of detail to thin them. */
static void time_scatter(Bench *bench, const char *name, int nodes) {
    enum { REPEATS = 3 };
    const Colour blue = COLOUR_HEX(0x5ab0f0);
    Random random = random_start(1, 0);
    draw_list_reset(&bench->list);
    for (int i = 0; i < nodes; i++) {
        Point at = {(double)random_below(&random, WIDTH * 16) / 16,
                    (double)random_below(&random, HEIGHT * 16) / 16};
        draw_line(&bench->list, at, point_on_circle(at, 14, i), (Pen){colour_fade(blue, 0.5), 1});
        draw_disc(&bench->list, at, 1.5, blue);
    }
    for (int i = 0; i < REPEATS; i++) {
        compositor_forget(bench->compositor);
        time_list(bench);
    }
    report(bench, name, REPEATS);
}

int main(void) {
    ThreadPool *pool = thread_pool_new(MOST_PAINTING_THREADS);
    Bench bench = {draw_kit_new(),
                   painter_new(),
                   painter_new_portable(),
                   compositor_new((PaintingThreads){run_on_pool, pool, thread_pool_size(pool)}),
                   canvas_new(),
                   canvas_new(),
                   memory_new(yuv_size(YUV_420, WIDTH, HEIGHT), 1)};
    draw_list_init(&bench.list, draw_kit_fonts(bench.kit));
    printf("%-28s %7s %6s %6s %8s %7s %6s %6s %9s\n", "ms a frame at 1080p", "items", "draw",
           "paint", "portable", "cairo", "ratio", "to YUV", "changes");
    bool done = time_scene(&bench, "45 cards", "start=worst\ncards=45") &&
                time_scene(&bench, "1,275 cards", "start=worst\ncards=1275") &&
                time_scene(&bench, "5,050 cards", "start=worst\ncards=5050") &&
                time_scene(&bench, "5,050 cards, cradle", "start=worst\ncards=5050\nlayout=cradle");
    time_scatter(&bench, "8,913 discs and lines", 8913);
    time_scatter(&bench, "89,134 discs and lines", 89134);
    draw_list_clear(&bench.list);
    free(bench.planes);
    free(bench.canvas.pixels);
    free(bench.kept.pixels);
    compositor_free(bench.compositor);
    thread_pool_free(pool);
    painter_free(bench.portable);
    painter_free(bench.painter);
    draw_kit_free(bench.kit);
    return !done;
}
