/* What long work is doing, and how long it has left, from its reports of progress. */
#pragma once

#include "sim/base/text.h"

typedef struct {
    const char *name;    /* NULL before the first report */
    double fraction;     /* negative if not known */
    double seconds;      /* spent on it so far */
    double seconds_left; /* negative until it can be told */
} Activity;

/* "Counting positions… 3 s left" */
Phrase activity_phrase(Activity activity);

/* Zeroed, nothing has been reported. */
typedef struct {
    const char *name;
    double fraction, began;
} ActivityLog;

void activity_log_add(ActivityLog *log, const char *name, double fraction);
Activity activity_log_latest(const ActivityLog *log);
