/* The lecture's list as undo keeps it, beside each scene. States share the steps that they have in
 * common, so that a change costs little however long the lecture is. */
#pragma once

#include "app/io/lecture.h"

typedef struct KeptStep KeptStep;

typedef struct {
    Shared shared;
    const KeptStep **steps;
    size_t count, current;
    unsigned reading; /* of the document: undo does not reach the lists of an earlier one */
} ListState;

/* `earlier` may be NULL. */
const ListState *list_state_new(const Lecture *list, size_t current, unsigned reading,
                                const ListState *earlier);
/* Replaces what `list` held. A NULL state is an empty list. */
void list_state_restore(const ListState *state, Lecture *list);
