#include "app/core/frame_log.h"

#include <stdlib.h>

#include "sim/base/sort.h"

void frame_log_toggle_shown(FrameLog *log) {
    log->shown = !log->shown;
    log->count = 0;
}

void frame_log_add(FrameLog *log, double seconds) {
    log->seconds[log->count++ % FRAME_LOG_LENGTH] = seconds;
}

double frame_log_back(const FrameLog *log, size_t age) {
    bool kept = age < MIN(log->count, FRAME_LOG_LENGTH);
    return kept ? log->seconds[(log->count - 1 - age) % FRAME_LOG_LENGTH] : 0;
}

static int rising(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

Phrase frame_log_summary(const FrameLog *log) {
    FrameLog sorted = *log;
    size_t count = MIN(log->count, FRAME_LOG_LENGTH);
    sort_stably(sorted.seconds, count, sizeof(double), rising);
    return phrase("median %.1f ms, 99%% %.1f ms", 1e3 * sorted.seconds[count / 2],
                  1e3 * sorted.seconds[count * 99 / 100]);
}
