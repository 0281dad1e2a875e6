#include "app/core/notice.h"

static const double READING_SECONDS_A_BYTE = 0.06;

static void announce(Notice *notice, bool warns, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

static void announce(Notice *notice, bool warns, const char *format, va_list arguments) {
    text_truncate(&notice->text, 0);
    text_vprintf(&notice->text, format, arguments);
    notice->warns = warns;
    notice->until = notice->now + (warns ? 8 : 2) +
                    READING_SECONDS_A_BYTE * (double)MIN(notice->text.length, 200);
}

void notice_tell(Notice *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    announce(notice, false, format, arguments);
    va_end(arguments);
}

void notice_warn(Notice *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    announce(notice, true, format, arguments);
    va_end(arguments);
}

void notice_prolong(Notice *notice, double seconds) {
    notice->until += seconds;
}

void notice_dismiss(Notice *notice) {
    text_clear(&notice->text);
}

bool notice_tick(Notice *notice, double now) {
    bool over = notice->text.length && now >= notice->until;
    notice->now = now;
    if (over)
        notice_dismiss(notice);
    return over;
}
