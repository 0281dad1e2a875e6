/* Callbacks that a caller gives to a long computation: progress reports, cancellation and threads.
 * NULL is a valid Progress: it never cancels and has one thread. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef void (*Task)(void *work, size_t index);

typedef struct {
    /* Returns false to cancel. Safe to call from any task. */
    bool (*report)(void *context, const char *activity, double fraction);
    void *context;
    /* Runs task(work, i) for every i below count, `threads` at a time, and waits. May be NULL. */
    void (*parallel_for)(int threads, size_t count, Task task, void *work);
    int threads;
} Progress;

/* Call at least every 20 ms of work, and stop if it returns false. `activity` is a string literal
 * such as "Counting positions"; `fraction` is in 0..1, or negative if not known. */
bool progress_report(const Progress *progress, const char *activity, double fraction);

int progress_threads(const Progress *progress);
void progress_parallel_for(const Progress *progress, size_t count, Task task, void *work);
