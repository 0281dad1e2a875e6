/* Undo and redo: two stacks of scenes, each with the moment that was being shown. */
#pragma once

#include "render/scene/scene.h"

typedef struct {
    Scene scene;
    double time;
    const Shared *attachment; /* whatever else goes back with it; or NULL */
} Snapshot;

typedef struct {
    Snapshot *items;
    size_t count, capacity;
} Snapshots;

/* Zeroed, it is empty. */
typedef struct {
    Snapshots past, future;
} Undo;

void undo_clear(Undo *undo);
void snapshot_copy(Snapshot *snapshot, const Snapshot *source);
void snapshot_clear(Snapshot *snapshot);

/* Remembers the state before an edit, and forgets what could have been redone. */
void undo_record(Undo *undo, const Snapshot *now);

/* What undo (-1) or redo (+1) would bring back, or NULL. */
const Snapshot *undo_peek(const Undo *undo, int direction);
/* Takes that step, from the state given. */
void undo_step(Undo *undo, int direction, const Snapshot *now);
