/* Threads that wait between jobs of a few milliseconds. One that is started for such a job is often
 * put on the core of its parent, and runs only when that has finished. */
#pragma once

#include "sim/base/progress.h"

typedef struct ThreadPool ThreadPool;

/* With its caller it has a thread for each core, but no more than `most`. */
ThreadPool *thread_pool_new(int most);
void thread_pool_free(ThreadPool *pool);
int thread_pool_size(const ThreadPool *pool);

/* Runs task(work, i) for every i below count, and waits. Call it from one thread, which takes task
 * 0 and any that no other has begun. */
void thread_pool_run(ThreadPool *pool, size_t count, Task task, void *work);
