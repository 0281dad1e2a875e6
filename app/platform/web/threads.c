/* The part of threads.h that the viewer uses. Its threads never end, and one never gives way while
 * it holds a lock, so locks have nothing to do. */
#include "app/platform/threads.h"

#include <emscripten/fiber.h>

#include "app/platform/clock.h"
#include "app/platform/web/scheduler.h"
#include "sim/base/memory.h"

/* A stack for C's own frames, and one for WebAssembly's while they are unwound. */
enum { STACK_BYTES = 4 << 20, UNWOUND_BYTES = 1 << 20 };

typedef struct {
    emscripten_fiber_t fiber;
    void *(*run)(void *context);
    void *context;
    const Lock *awaited; /* or NULL, if it can run */
    bool (*report)(void *context, const char *activity, double fraction);
} Fiber;

static struct {
    Fiber **fibers;
    size_t count, capacity, last;
    Fiber *running; /* NULL between turns */
    emscripten_fiber_t main;
    double turn_ends;
} scheduler;

static void enter(void *argument) {
    Fiber *fiber = argument;
    fiber->run(fiber->context);
}

Thread thread_start(void *(*run)(void *context), void *context) {
    if (scheduler.count == 0)
        emscripten_fiber_init_from_current_context(&scheduler.main, memory_allocate(UNWOUND_BYTES),
                                                   UNWOUND_BYTES);
    Fiber *fiber = memory_new(1, sizeof *fiber);
    *fiber = (Fiber){.run = run, .context = context};
    emscripten_fiber_init(&fiber->fiber, enter, fiber, aligned_alloc(16, STACK_BYTES), STACK_BYTES,
                          memory_allocate(UNWOUND_BYTES), UNWOUND_BYTES);
    APPEND(scheduler.fibers, scheduler.count, scheduler.capacity) = fiber;
    return (Thread)fiber;
}

static void give_way(void) {
    emscripten_fiber_swap(&scheduler.running->fiber, &scheduler.main);
}

void scheduler_run(double seconds) {
    for (size_t i = 0; i < scheduler.count; i++) {
        scheduler.last = (scheduler.last + 1) % scheduler.count;
        if (scheduler.fibers[scheduler.last]->awaited)
            continue;
        scheduler.running = scheduler.fibers[scheduler.last];
        scheduler.turn_ends = clock_seconds() + seconds;
        emscripten_fiber_swap(&scheduler.main, &scheduler.running->fiber);
        scheduler.running = NULL;
        return;
    }
}

bool scheduler_has_work(void) {
    for (size_t i = 0; i < scheduler.count; i++)
        if (!scheduler.fibers[i]->awaited)
            return true;
    return false;
}

void lock_init(Lock *lock) {
    (void)lock;
}

void lock_take(Lock *lock) {
    (void)lock;
}

bool lock_try_take(Lock *lock) {
    (void)lock;
    return true;
}

void lock_release(Lock *lock) {
    (void)lock;
}

void lock_wait(Lock *lock) {
    scheduler.running->awaited = lock;
    give_way();
}

void lock_wake_all(Lock *lock) {
    for (size_t i = 0; i < scheduler.count; i++)
        if (scheduler.fibers[i]->awaited == lock)
            scheduler.fibers[i]->awaited = NULL;
}

static bool report_in_turns(void *context, const char *activity, double fraction) {
    if (clock_seconds() >= scheduler.turn_ends)
        give_way();
    return scheduler.running->report(context, activity, fraction);
}

Progress threads_progress(bool (*report)(void *context, const char *activity, double fraction),
                          void *context) {
    scheduler.running->report = report;
    return (Progress){report_in_turns, context, .threads = 1};
}
