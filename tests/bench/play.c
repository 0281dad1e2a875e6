/* The classic game at scale: drawing a start, the engine against the plain step, playing a game
 * out, seeking in it, and drawing and painting 1080p frames of it. All in processor time. */
#include <stdio.h>
#include <time.h>

#include "render/backends/painter.h"
#include "render/views/play/model.h"
#include "render/views/stage.h"
#include "sim/base/memory.h"
#include "sim/classic/expiry_queue.h"
#include "sim/position/partitions.h"
#include "sim/position/triangle.h"
#include "tests/bench/scene.h"

enum { WIDTH = 1920, HEIGHT = 1080, TRIALS = 100 };

static double now(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static int earlier_first(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(const char *what, double *times) {
    qsort(times, TRIALS, sizeof *times, earlier_first);
    printf("  %-24s median %6.2f ms, worst %6.2f ms\n", what, times[TRIALS / 2], times[TRIALS - 1]);
}

static void time_sampler(void) {
    Position position = {0};
    double times[TRIALS];
    for (int seed = 0; seed < TRIALS; seed++) {
        Random random = random_start((uint64_t)seed, 0);
        double began = now();
        partitions_sample(1000000, &random, NULL, &position);
        times[seed] = now() - began;
    }
    print_times("a partition of 10^6", times);
    position_clear(&position);
}

static void time_steppers(void) {
    enum { PLAIN_MOVES = 5000, QUEUE_MOVES = 100000000 };
    Position position = {0}, next = {0};
    triangle_staircase(MOST_CARDS, &position);
    double began = now();
    for (int move = 0; move < PLAIN_MOVES; move++) {
        RULE_CLASSIC.step(&(Turn){0}, &position, &next, NULL);
        position_swap(&position, &next);
    }
    double plain = 1e6 * (now() - began) / PLAIN_MOVES;
    ExpiryQueue queue = {0};
    began = now();
    expiry_queue_load(&queue, &position, 0);
    expiry_queue_advance(&queue, QUEUE_MOVES);
    double fast = 1e6 * (now() - began) / QUEUE_MOVES;
    printf("  a move of 10^9 cards: %.0f ns plainly, %.2f ns by the engine, %.0f times faster\n",
           plain, fast, plain / fast);
    expiry_queue_clear(&queue);
    position_clear(&position);
    position_clear(&next);
}

static void time_seeks(const Trace *trace) {
    Random random = random_start(1, 0);
    TraceCursor cursor = {0};
    double times[TRIALS];
    for (int i = 0; i < TRIALS; i++) {
        double began = now();
        trace_seek(trace, random_below(&random, trace->moves), &cursor);
        times[i] = now() - began;
    }
    print_times("seek", times);
    trace_cursor_clear(&cursor);
}

/* Frames spread over the whole game, each just after the frame that playing would show before. */
static void time_frames(const BuiltScene *built) {
    DrawKit *kit = draw_kit_new();
    Painter *painter = painter_new();
    Canvas canvas = {memory_new(WIDTH * HEIGHT, sizeof(uint32_t)), WIDTH, HEIGHT, WIDTH};
    DrawList list;
    draw_list_init(&list, draw_kit_fonts(kit));
    Timeline timeline = built_scene_timeline(built);
    double times[TRIALS], whole = timeline_seconds_at(&timeline, &built->scene, timeline.length);
    for (int i = 0; i < TRIALS; i++) {
        for (int later = 0; later < 2; later++) {
            double time = timeline_time_at(&timeline, &built->scene,
                                           whole * i / TRIALS + later / 60.0),
                   began = now();
            Frame frame = stage_frame(kit, built, time, WIDTH, HEIGHT);
            frame.pace = timeline_pace(&timeline, &built->scene, time);
            draw_list_reset(&list);
            stage_draw(&frame, &list);
            canvas_fill(canvas, frame.theme->stage);
            painter_paint(painter, &list, canvas);
            times[i] = now() - began;
        }
    }
    print_times("frame", times);
    draw_list_clear(&list);
    free(canvas.pixels);
    painter_free(painter);
    draw_kit_free(kit);
}

/* `settings` is `name=value` lines. */
static bool time_scene(const char *settings) {
    Scene scene = {0};
    BuiltScene built = {0};
    Error error = {0};
    double began = now();
    bool succeeded = read_scene(&scene, settings, &error) &&
                     built_scene_build(&built, &(Build){.scene = &scene}, &error);
    for (const char *letter = settings; *letter; letter++)
        putchar(*letter == '\n' ? ' ' : *letter);
    printf(": %s\n",
           succeeded ? phrase("played out in %.2f s", (now() - began) / 1000).text : error.message);
    if (succeeded) {
        time_seeks(((const PlayModel *)built.model)->games[0].trace);
        time_frames(&built);
    }
    built_scene_clear(&built);
    settings_clear(&scene);
    return succeeded;
}

int main(int count, char **words) {
    static const char *const scenes[] = {
        "cards=45",
        "cards=1275",
        "cards=5050",
        "cards=45\ngames=100",
        "cards=1e6",
        "cards=1e9",
        "cards=999961560\nstart=worst",
        "start=100^10000000",
    };
    if (count > 1)
        return !time_scene(words[1]);
    time_sampler();
    time_steppers();
    for (size_t i = 0; i < COUNT_OF(scenes); i++)
        if (!time_scene(scenes[i]))
            return 1;
    return 0;
}
