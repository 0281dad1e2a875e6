#include "app/platform/activity.h"

#include <stdbool.h>
#include <string.h>

#include "app/platform/clock.h"

void activity_log_add(ActivityLog *log, const char *name, double fraction) {
    /* Threads report a little out of order, so only a long way back is a fresh start. */
    bool begins_again = fraction >= 0 && fraction < log->fraction - 0.25;
    if (!log->name || strcmp(name, log->name) != 0 || begins_again)
        log->began = clock_seconds();
    log->name = name;
    log->fraction = fraction;
}

Activity activity_log_latest(const ActivityLog *log) {
    if (!log->name)
        return (Activity){NULL, -1, 0, -1};
    double spent = clock_seconds() - log->began, done = log->fraction;
    return (Activity){log->name, done, spent,
                      spent > 1 && done > 0 ? spent * (1 - done) / done : -1};
}

Phrase activity_phrase(Activity activity) {
    Phrase words = phrase("%s…", activity.name ? activity.name : "Working");
    if (activity.seconds_left < 0)
        return words;
    return phrase("%s %s left", words.text, phrase_seconds(activity.seconds_left).text);
}
