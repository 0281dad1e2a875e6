/* The functions that worker.js calls. There is one viewer, which lasts as long as its worker. */
#include <emscripten.h>

#include "app/core/workspace.h"
#include "app/platform/web/scheduler.h"
#include "app/web/browser/page_fonts.h"
#include "app/web/input.h"
#include "app/web/status.h"
#include "render/backends/canvas_commands.h"
#include "sim/base/memory.h"

/* Only JavaScript calls them, so they have no header. */
#pragma clang diagnostic ignored "-Wmissing-prototypes"
#define EXPORT EMSCRIPTEN_KEEPALIVE

/* These are in imports.js. The last does not return. */
void worker_wake(void *unused);
void worker_paint(const float *commands, size_t count);
void worker_report(const char *status, size_t length);
void worker_lack_memory(void);

static Viewer viewer;

EXPORT void web_prepare(void) {
    memory_on_exhaustion(worker_lack_memory);
}

/* Room for bytes that the worker hands over, and a NUL. */
EXPORT char *web_allocate(size_t size) {
    return memory_new(size + 1, 1);
}

EXPORT void web_add_font(char *file, size_t size, bool bold) {
    page_fonts_add(file, size, bold);
}

EXPORT bool web_open(char *steps, size_t length, bool builds_ahead) {
    bool opened = viewer_init(&viewer, (Wake){worker_wake}, steps, length, &(Error){0});
    viewer.builds_ahead = builds_ahead;
    free(steps);
    return opened;
}

EXPORT void web_resize(double width, double height) {
    viewport_resize(&viewer.viewport, width, height);
}

EXPORT bool web_tick(double now) {
    return viewer_tick(&viewer, now);
}

EXPORT void web_draw(void) {
    static CanvasCommands commands;
    const Viewport *viewport = &viewer.viewport;
    viewer_draw(&viewer);
    canvas_commands_write(&commands, &(Page){&viewport->list, viewport->width, viewport->height,
                                             viewport->background});
    worker_paint(commands.numbers, commands.count);
}

EXPORT void web_report(void) {
    static Text status;
    status_write(&viewer, &status);
    text_clear(&viewer.copied);
    worker_report(status.bytes, status.length);
}

EXPORT void web_run_threads(double seconds) {
    scheduler_run(seconds);
}

EXPORT bool web_has_work(void) {
    return scheduler_has_work();
}

/* The page asks for the rest by name. A text is the callee's to free. */

EXPORT void web_show(size_t step, double moment, bool plays, char *link) {
    viewer_show(&viewer, (Click){step, moment, plays}, link);
    free(link);
}

EXPORT void web_reset(void) {
    viewer_reset(&viewer);
}

EXPORT void web_play(void) {
    viewer_toggle_play(&viewer);
}

EXPORT void web_step(int direction) {
    viewer_step(&viewer, direction);
}

EXPORT void web_scrub(double progress, double slack) {
    viewer_scrub(&viewer, progress, slack);
}

EXPORT void web_start(char *text) {
    viewer_set_start(&viewer, text);
    free(text);
}

EXPORT void web_accept(void) {
    viewer_accept_offer(&viewer);
}

EXPORT void web_dismiss(void) {
    viewer_dismiss_message(&viewer);
}

EXPORT void web_notify(char *notice) {
    notice_tell(&viewer.notice, "%s", notice);
    free(notice);
}

EXPORT void web_command(char *name) {
    input_command(&viewer, name);
    free(name);
}

EXPORT void web_press(double x, double y, bool shift, int clicks) {
    input_press(&viewer, (Point){x, y}, shift, clicks);
}

EXPORT void web_move(double x, double y, double slack, bool is_finger) {
    input_move(&viewer, (Point){x, y}, slack, is_finger);
}

EXPORT bool web_release(double x, double y) {
    return input_release(&viewer, (Point){x, y});
}

EXPORT void web_leave(void) {
    input_leave(&viewer);
}

EXPORT void web_right_click(double x, double y) {
    input_right_click(&viewer, (Point){x, y});
}

EXPORT void web_wheel(double x, double y, double notches) {
    input_wheel(&viewer, (Point){x, y}, notches);
}

EXPORT void web_pinch(double x, double y, double across, double down, double factor) {
    input_pinch(&viewer, (Point){x, y}, (Point){across, down}, factor);
}
