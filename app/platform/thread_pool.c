#include "app/platform/thread_pool.h"

#include "app/platform/system.h"
#include "app/platform/threads.h"
#include "sim/base/memory.h"

struct ThreadPool {
    Thread *threads;
    int thread_count; /* besides the caller */

    Lock lock; /* guards the rest */
    Task task;
    void *work;
    size_t count, begun, finished;
    bool closing;
};

/* With the lock held, which it releases during each task. */
static void take_tasks(ThreadPool *pool) {
    while (pool->begun < pool->count) {
        size_t index = pool->begun++;
        lock_release(&pool->lock);
        pool->task(pool->work, index);
        lock_take(&pool->lock);
        if (++pool->finished == pool->count)
            lock_wake_all(&pool->lock);
    }
}

static void *serve(void *context) {
    ThreadPool *pool = context;
    lock_take(&pool->lock);
    for (take_tasks(pool); !pool->closing; take_tasks(pool))
        lock_wait(&pool->lock);
    lock_release(&pool->lock);
    return NULL;
}

ThreadPool *thread_pool_new(int most) {
    ThreadPool *pool = memory_new(1, sizeof *pool);
    int cores = system_core_count();
    pool->thread_count = CLAMP(cores, 1, most) - 1;
    pool->threads = memory_new((size_t)pool->thread_count, sizeof *pool->threads);
    lock_init(&pool->lock);
    for (int i = 0; i < pool->thread_count; i++)
        pool->threads[i] = thread_start(serve, pool);
    return pool;
}

void thread_pool_free(ThreadPool *pool) {
    if (!pool)
        return;
    lock_take(&pool->lock);
    pool->closing = true;
    lock_wake_all(&pool->lock);
    lock_release(&pool->lock);
    for (int i = 0; i < pool->thread_count; i++)
        thread_join(pool->threads[i]);
    lock_clear(&pool->lock);
    free(pool->threads);
    free(pool);
}

int thread_pool_size(const ThreadPool *pool) {
    return pool->thread_count + 1;
}

void thread_pool_run(ThreadPool *pool, size_t count, Task task, void *work) {
    lock_take(&pool->lock);
    pool->task = task;
    pool->work = work;
    pool->count = count;
    pool->begun = pool->finished = 0;
    lock_wake_all(&pool->lock);
    take_tasks(pool);
    while (pool->finished < count)
        lock_wait(&pool->lock);
    lock_release(&pool->lock);
}
