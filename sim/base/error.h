/* Why a request could not be met. Errors are for input and the world; assertions are for bugs. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "sim/base/macros.h"

typedef enum {
    STATUS_OK,
    STATUS_BAD_INPUT,
    STATUS_PAST_LIMIT,
    STATUS_FAILED, /* while working: a full disk, an encoder that crashed */
    STATUS_CANCELLED,
} Status;

typedef struct Option Option;

typedef struct {
    const Option *option;
    char value[192]; /* which the option accepts; empty to unset it */
    char label[48];  /* for a button; or empty */
} RemedyStep;

enum { MOST_REMEDY_STEPS = 4 };

/* A change of options that would make a refused request work. Zeroed, there is none. */
typedef struct {
    RemedyStep steps[MOST_REMEDY_STEPS];
    int count;
} Remedy;

typedef struct {
    Status status;
    char message[512];    /* lower case, no full stop; names the cause and what would work */
    const Option *option; /* the one at fault, so that the window can point at its field; or NULL */
    Remedy remedy;        /* made by the functions of remedy.h */
    size_t offset;        /* of the byte at fault, in a value of several lines */
} Error;

/* All of these return false, so that a failing function can end with `return error_set(...)`. */
bool error_set(Error *error, Status status, const char *format, ...) PRINTF_LIKE(3, 4);
bool error_cancelled(Error *error);

/* These add to an error that is already set. An option that is already blamed is not replaced. */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_blame(Error *error, const Option *option);
