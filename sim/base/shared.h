/* Reference counting for immutable objects that cross threads. Such an object has a Shared as its
 * first member. The count is not part of the object's value, so hold and release take const. */
#pragma once

#include <stdatomic.h>

typedef struct {
    atomic_int holders;
    void (*destroy)(void *object); /* frees the object itself too */
} Shared;

/* The count starts at 1, for the caller's reference. */
void shared_init(Shared *shared, void (*destroy)(void *object));

/* Both accept NULL. */
void *shared_hold(const void *object);
void shared_release(const void *object);
/* Holds `object` in `slot`, releasing what was there. */
void shared_replace(const Shared **slot, const Shared *object);
