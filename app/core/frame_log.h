/* How long the window's latest frames took to draw, paint and present. */
#pragma once

#include "sim/base/text.h"

enum { FRAME_LOG_LENGTH = 1200 };

/* Zeroed, it is empty. */
typedef struct {
    double seconds[FRAME_LOG_LENGTH];
    size_t count; /* ever added */
    bool shown;   /* over the stage */
} FrameLog;

/* Also starts the log afresh. */
void frame_log_toggle_shown(FrameLog *log);
void frame_log_add(FrameLog *log, double seconds);
/* The frame so many before the latest; 0 if it is not kept. */
double frame_log_back(const FrameLog *log, size_t age);
/* "median 2.1 ms, 99% 3.4 ms" */
Phrase frame_log_summary(const FrameLog *log);
