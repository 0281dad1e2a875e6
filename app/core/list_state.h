/* The lecture's list as undo keeps it, beside each scene. States share the steps that they have in
 * common, so that a change costs little however long the lecture is. */
#pragma once

#include "app/io/lecture.h"

typedef struct KeptStep KeptStep;

typedef struct {
    Shared shared;
    const KeptStep **steps;
    size_t count, current;
    size_t *scene_starts; /* the first step of each scene, and then the count */
    size_t scene_count;
    unsigned reading; /* of the document: undo does not reach the lists of an earlier one */
} ListState;

/* `earlier` may be NULL. */
const ListState *list_state_new(const Lecture *list, size_t current, unsigned reading,
                                const ListState *earlier);
/* Replaces what `list` held. A NULL state is an empty list. */
void list_state_restore(const ListState *state, Lecture *list);

/* Whether one is an unchanged copy of the other. It is far quicker than comparing their values. */
bool steps_share_settings(const Scene *a, const Scene *b);
