#pragma once

#include <stdint.h>

/* From an arbitrary moment; never goes back. */
double clock_seconds(void);
int64_t clock_unix_time(void);
/* In the local time zone. */
int clock_minute_of_day(void);
void clock_sleep(double seconds);
