#include "app/core/undo.h"

#include <assert.h>
#include <string.h>

#include "sim/base/memory.h"

enum { MOST_SNAPSHOTS = 500 };

void snapshot_copy(Snapshot *snapshot, const Snapshot *source) {
    settings_copy(&snapshot->scene, &source->scene);
    snapshot->time = source->time;
    shared_replace(&snapshot->attachment, source->attachment);
}

void snapshot_clear(Snapshot *snapshot) {
    settings_clear(&snapshot->scene);
    shared_replace(&snapshot->attachment, NULL);
}

static void pop(Snapshots *stack) {
    assert(stack->count > 0);
    snapshot_clear(&stack->items[--stack->count]);
}

static void push(Snapshots *stack, const Snapshot *now) {
    if (stack->count == MOST_SNAPSHOTS) {
        snapshot_clear(&stack->items[0]);
        memmove(stack->items, stack->items + 1, --stack->count * sizeof *stack->items);
    }
    Snapshot snapshot = {0};
    snapshot_copy(&snapshot, now);
    APPEND(stack->items, stack->count, stack->capacity) = snapshot;
}

static void empty(Snapshots *stack) {
    while (stack->count > 0)
        pop(stack);
    free(stack->items);
    *stack = (Snapshots){0};
}

void undo_clear(Undo *undo) {
    empty(&undo->past);
    empty(&undo->future);
}

void undo_record(Undo *undo, const Snapshot *now) {
    push(&undo->past, now);
    empty(&undo->future);
}

const Snapshot *undo_peek(const Undo *undo, int direction) {
    const Snapshots *stack = direction < 0 ? &undo->past : &undo->future;
    return stack->count ? &stack->items[stack->count - 1] : NULL;
}

void undo_step(Undo *undo, int direction, const Snapshot *now) {
    push(direction < 0 ? &undo->future : &undo->past, now);
    pop(direction < 0 ? &undo->past : &undo->future);
}
