#include "app/platform/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "app/platform/system.h"
#include "sim/base/macros.h"
#include "sim/base/memory.h"

enum { MOST_THREADS = 64, STACK_BYTES = 8 << 20 };

typedef struct {
    Task task;
    void *work;
    size_t count;
    atomic_size_t next;
} TaskQueue;

/* The stack is as large as on Linux. macOS would give 512 KB. */
static bool try_start(pthread_t *thread, void *(*run)(void *context), void *context) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

static void *take_tasks(void *argument) {
    TaskQueue *queue = argument;
    for (size_t index; (index = atomic_fetch_add(&queue->next, 1)) < queue->count;)
        queue->task(queue->work, index);
    return NULL;
}

static void parallel_for(int threads, size_t count, Task task, void *work) {
    TaskQueue queue = {task, work, count};
    pthread_t others[MOST_THREADS];
    size_t wanted = MIN(count, (size_t)MIN(threads, MOST_THREADS)), started = 0;
    /* A thread that cannot start only leaves more for the rest. */
    while (started + 1 < wanted && try_start(&others[started], take_tasks, &queue))
        started++;
    take_tasks(&queue);
    while (started > 0)
        pthread_join(others[--started], NULL);
}

Thread thread_start(void *(*run)(void *context), void *context) {
    pthread_t thread;
    if (!try_start(&thread, run, context))
        memory_exhausted();
    return thread;
}

void thread_join(Thread thread) {
    pthread_join(thread, NULL);
}

Thread thread_current(void) {
    return pthread_self();
}

bool thread_is_current(Thread thread) {
    return pthread_equal(thread, pthread_self());
}

void lock_init(Lock *lock) {
    pthread_mutex_init(&lock->mutex, NULL);
    pthread_cond_init(&lock->changed, NULL);
}

void lock_clear(Lock *lock) {
    pthread_cond_destroy(&lock->changed);
    pthread_mutex_destroy(&lock->mutex);
}

void lock_take(Lock *lock) {
    pthread_mutex_lock(&lock->mutex);
}

bool lock_try_take(Lock *lock) {
    return pthread_mutex_trylock(&lock->mutex) == 0;
}

void lock_release(Lock *lock) {
    pthread_mutex_unlock(&lock->mutex);
}

void lock_wait(Lock *lock) {
    pthread_cond_wait(&lock->changed, &lock->mutex);
}

void lock_wake_all(Lock *lock) {
    pthread_cond_broadcast(&lock->changed);
}

Progress threads_progress(bool (*report)(void *context, const char *activity, double fraction),
                          void *context) {
    int cores = system_core_count();
    return (Progress){report, context, parallel_for, CLAMP(cores, 1, MOST_THREADS)};
}
