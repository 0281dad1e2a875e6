#include "app/platform/emergency.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "app/platform/files.h"
#include "app/platform/system.h"
#include "sim/base/memory.h"

struct Leftover {
    Leftover *previous, *next;
    intptr_t group; /* or 0, for a file */
    char path[];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Leftover *latest;

static Leftover *leftover_new(intptr_t group, const char *path) {
    size_t size = strlen(path) + 1;
    Leftover *leftover = memory_new(1, sizeof *leftover + size);
    leftover->group = group;
    memcpy(leftover->path, path, size);
    return leftover;
}

/* With the lock held. */
static void link_in(Leftover *leftover) {
    leftover->previous = latest;
    if (latest)
        latest->next = leftover;
    latest = leftover;
}

int leftover_create_file(const char *path, Leftover **leftover) {
    *leftover = leftover_new(0, path);
    pthread_mutex_lock(&lock);
    int descriptor = system_create_file(path), failure = errno;
    if (descriptor >= 0) {
        link_in(*leftover);
    } else {
        free(*leftover);
        *leftover = NULL;
    }
    pthread_mutex_unlock(&lock);
    errno = failure;
    return descriptor;
}

Leftover *leftover_process_group(intptr_t group) {
    Leftover *leftover = leftover_new(group, "");
    pthread_mutex_lock(&lock);
    link_in(leftover);
    pthread_mutex_unlock(&lock);
    return leftover;
}

void leftover_forget(Leftover *leftover) {
    if (!leftover)
        return;
    pthread_mutex_lock(&lock);
    if (leftover->previous)
        leftover->previous->next = leftover->next;
    *(leftover->next ? &leftover->next->previous : &latest) = leftover->previous;
    pthread_mutex_unlock(&lock);
    free(leftover);
}

/* The latest goes first, so an encoder is gone before its file is. The lock is kept, so that no
 * other thread makes more. */
static void clear_up(void) {
    pthread_mutex_lock(&lock);
    for (const Leftover *leftover = latest; leftover; leftover = leftover->previous) {
        if (leftover->group)
            system_kill_process_group(leftover->group);
        else
            file_remove(leftover->path);
    }
}

void emergency_exit(const char *cause) {
    clear_up();
    fprintf(stderr, "staircase: %s\n", cause);
    system_exit_at_once(1);
}

static void end_for_lack_of_memory(void) {
    emergency_exit("out of memory");
}

void emergency_prepare(void) {
    memory_on_exhaustion(end_for_lack_of_memory);
    system_allow_failed_writes();
    atexit(clear_up);
}
