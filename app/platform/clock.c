#include "app/platform/clock.h"

#include <time.h>

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

int64_t clock_unix_time(void) {
    return time(NULL);
}

int clock_minute_of_day(void) {
    struct tm local = {0};
    localtime_r(&(time_t){time(NULL)}, &local);
    return 60 * local.tm_hour + local.tm_min;
}

void clock_sleep(double seconds) {
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)(1e9 * (seconds - (double)whole))}, NULL);
}
