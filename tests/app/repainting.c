/* Painting only what has changed gives the window the pixels of painting it all. */
#include "app/platform/thread_pool.h"
#include "render/backends/painter.h"
#include "sim/base/memory.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"

enum { MOST_WIDTH = 1100, MOST_HEIGHT = 700, MOST_PIXELS = MOST_WIDTH * MOST_HEIGHT };

static const char LECTURE[] = "format = 2\n[One]\nstart = 5,5,3,3,1\ndiagonals = yes\n"
                              "text = $\\frac1k\\sum_d \\varphi(d)$\n"
                              "--\nto = 1\nmark = spotlight diagonal 6\n"
                              "mark = arrow card 4,3: $i+j-1$\n"
                              "[Two]\nview = graph\ncards = 12\ntheme = light\n";

/* A window's own pixels, and a copy that gets only the parts said to be repainted, as a display
 * does. */
typedef struct {
    Ui *ui;
    Compositor *compositor;
    Canvas canvas, display;
    double repainted_share; /* of the last picture */
} Monitor;

static ThreadPool *pool;
static Compositor *fresh_compositor;
static Painter *painter;
static uint32_t *fresh_pixels;

static void run_on_pool(void *context, size_t count, Task task, void *work) {
    thread_pool_run(context, count, task, work);
}

static void resize(Monitor *monitor, int width, int height) {
    monitor->canvas = (Canvas){monitor->canvas.pixels, width, height, width};
    monitor->display = (Canvas){monitor->display.pixels, width, height, width};
    ui_resize(monitor->ui, width, height, 1);
}

static Monitor monitor_of(Ui *ui) {
    Monitor monitor = {ui,
                       compositor_new((PaintingThreads){run_on_pool, pool, 3}),
                       {memory_new(MOST_PIXELS, sizeof(uint32_t))},
                       {memory_new(MOST_PIXELS, sizeof(uint32_t))}};
    resize(&monitor, 960, 600);
    return monitor;
}

static void monitor_clear(Monitor *monitor) {
    compositor_free(monitor->compositor);
    free(monitor->canvas.pixels);
    free(monitor->display.pixels);
}

static void present(Monitor *monitor, Repainted repainted) {
    double pixels = 0;
    for (const Box *part = repainted.parts; part < repainted.parts + repainted.count; part++) {
        Canvas from = canvas_part(monitor->canvas, *part),
               to = canvas_part(monitor->display, *part);
        for (int y = 0; y < from.height; y++)
            memcpy(canvas_row(to, y), canvas_row(from, y), (size_t)from.width * sizeof(uint32_t));
        pixels += part->width * part->height;
    }
    monitor->repainted_share = pixels / monitor->canvas.width / monitor->canvas.height;
}

static Canvas fresh_canvas(const Monitor *monitor) {
    Canvas canvas = monitor->canvas;
    canvas.pixels = fresh_pixels;
    return canvas;
}

/* Paints the window's next picture both ways. */
static WindowPicture look(Monitor *monitor) {
    WindowPicture picture = ui_draw(monitor->ui);
    present(monitor, window_picture_paint(&picture, monitor->compositor, monitor->canvas));
    Canvas fresh = fresh_canvas(monitor);
    compositor_forget(fresh_compositor);
    window_picture_paint(&picture, fresh_compositor, fresh);
    size_t bytes = (size_t)fresh.width * (size_t)fresh.height * sizeof(uint32_t);
    assert_true(memcmp(monitor->display.pixels, fresh.pixels, bytes) == 0);
    return picture;
}

/* The same, and against the painter alone. cairo may round a path that a strip cuts otherwise. */
static void look_closely(Monitor *monitor) {
    WindowPicture picture = look(monitor);
    Canvas fresh = fresh_canvas(monitor);
    canvas_fill(fresh, picture.background);
    painter_paint(painter, picture.picture, canvas_part(fresh, picture.stage));
    painter_paint(painter, picture.controls, fresh);
    int worst = 0;
    for (int i = 0; i < fresh.width * fresh.height; i++) {
        uint32_t found = monitor->display.pixels[i], expected = fresh.pixels[i];
        for (int shift = 0; found != expected && shift < 32; shift += 8)
            worst = MAX(worst, abs((int)(found >> shift & 255) - (int)(expected >> shift & 255)));
    }
    assert_between(worst, 0, 1);
}

static void watch(TestWindow *window, Monitor *monitor, int frames) {
    for (int i = 1; i < frames; i++) {
        pass_seconds(window, 0.15);
        look(monitor);
    }
    pass_seconds(window, 0.15);
    look_closely(monitor);
}

TEST(a_move_repaints_a_part_and_a_rest_nothing) {
    TestWindow window;
    test_window_open(&window, "start=5,3,1");
    Monitor monitor = monitor_of(window.ui);
    watch(&window, &monitor, 1);
    assert_near(monitor.repainted_share, 1, 0);
    watch(&window, &monitor, 1);
    assert_near(monitor.repainted_share, 0, 0);
    press_key(&window, "Right");
    watch(&window, &monitor, 2);
    assert_between(monitor.repainted_share, 0.005, 0.4);
    monitor_clear(&monitor);
    test_window_close(&window);
}

TEST(every_view_plays_zooms_and_pans) {
    static const char *const scenes[] = {
        "start=worst;cards=21", "cards=30000", "view=cycles;cards=12",       "view=graph;cards=20",
        "view=depths;cards=15", "view=dice",   "view=tricks;trick=gilbreath"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        TestWindow window;
        test_window_open(&window, scenes[i]);
        Monitor monitor = monitor_of(window.ui);
        look(&monitor);
        press_key(&window, "Space");
        watch(&window, &monitor, 5);
        Point middle = box_centre(window.picture.stage);
        send_event(&window, (Event){EVENT_WHEEL, middle, .wheel = 5});
        watch(&window, &monitor, 2);
        drag(&window, middle, point_add(middle, (Point){-70, 45}));
        watch(&window, &monitor, 2);
        monitor_clear(&monitor);
        test_window_close(&window);
    }
}

TEST(controls_come_and_go_over_the_stage) {
    TestWindow window;
    test_window_open(&window, "start=5,3,1");
    Monitor monitor = monitor_of(window.ui);
    watch(&window, &monitor, 1);
    hover_at(&window, place_of(&window, "rule"));
    look(&monitor);
    click(&window, "rule");
    look_closely(&monitor);
    static const char *const keys[] = {"Down", "Esc", "T", "F1", "Esc", "Ctrl+E", "Esc", "Tab"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        press_key(&window, keys[i]);
        watch(&window, &monitor, 1);
    }
    type_text(&window, "4,two");
    look(&monitor);
    press_key(&window, "Enter");
    look(&monitor);
    send_event(&window, (Event){EVENT_WHEEL, {10, 300}, .wheel = -2});
    look_closely(&monitor);
    resize(&monitor, 1025, 641);
    look_closely(&monitor);
    resize(&monitor, 333, 201);
    look_closely(&monitor);
    monitor_clear(&monitor);
    test_window_close(&window);
}

TEST(a_talk_shows_in_both_windows) {
    TestWindow window;
    test_window_open_file(&window, "talk.stair", LECTURE);
    Monitor audience = monitor_of(window.ui);
    watch(&window, &audience, 3);
    press_key(&window, "F5");
    presenter_set_speaker(&window.session.presenter, true);
    Monitor speaker = monitor_of(ui_new_speaker(&window.session, &window.viewport, (Lettering){0}));
    static const char *const keys[] = {"Right", "B", "B", "S", "Right", "Right", "Left"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        ui_handle(speaker.ui, (Event){EVENT_KEY, .text = keys[i]});
        ui_handle(window.ui, (Event){EVENT_MOVE, {300 + 40 * (double)i, 300}});
        watch(&window, &audience, 2);
        look_closely(&speaker);
        for (Layer layer; ui_draw_ahead(window.ui, &layer);)
            compositor_prepare(audience.compositor, layer);
    }
    ui_free(speaker.ui);
    monitor_clear(&speaker);
    monitor_clear(&audience);
    test_window_close(&window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_repaints_a_part_and_a_rest_nothing),
        cmocka_unit_test(every_view_plays_zooms_and_pans),
        cmocka_unit_test(controls_come_and_go_over_the_stage),
        cmocka_unit_test(a_talk_shows_in_both_windows),
    };
    pool = thread_pool_new(3);
    fresh_compositor = compositor_new((PaintingThreads){0});
    painter = painter_new();
    fresh_pixels = memory_new(MOST_PIXELS, sizeof *fresh_pixels);
    int failures = cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
    free(fresh_pixels);
    painter_free(painter);
    compositor_free(fresh_compositor);
    thread_pool_free(pool);
    return failures;
}
