/* The keys of a state in a recording file, for its writer and its reader. */
#pragma once

#include "app/io/recording/states.h"

#define RECORDING_FORMAT_KEY "staircase-recording"

typedef struct {
    const char *key;
    size_t offset; /* of a double in RecordedState */
    double least, most;
} StateField;

/* Ends with a NULL key. */
extern const StateField STATE_FIELDS[];
/* Indexed by GestureKind, and ending in NULL. */
extern const char *const GESTURE_NAMES[];
/* What the first state's keys change. */
extern const RecordedState FIRST_STATE;

static inline double *state_field(RecordedState *state, const StateField *field) {
    return (double *)((char *)state + field->offset);
}

/* Whether a recording gives this value apart from the scene's text. */
bool is_recorded_by_name(const Setting *setting);
/* The option of such a value, or NULL. */
const Option *recorded_by_name(const char *name);
