/* The message that lies over the stage for a while. */
#pragma once

#include "sim/base/text.h"

/* Zeroed, there is none. */
typedef struct {
    Text text;
    bool warns;
    double now, until;
} Notice;

void notice_tell(Notice *notice, const char *format, ...) PRINTF_LIKE(2, 3);
void notice_warn(Notice *notice, const char *format, ...) PRINTF_LIKE(2, 3);
void notice_prolong(Notice *notice, double seconds);
void notice_dismiss(Notice *notice);

/* Returns whether its time has just run out. */
bool notice_tick(Notice *notice, double now);
