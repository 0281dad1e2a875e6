#include "app/io/recording/trim.h"

#include <inttypes.h>
#include <string.h>

#include "sim/base/names.h"
#include "sim/base/utf8.h"

Span trim_kept(Trim trim, const Recording *recording) {
    return (Span){trim.head, recording_seconds(recording) - trim.tail};
}

Trim trim_to(Span kept, const Recording *recording) {
    double whole = recording_seconds(recording), least = fmin(SHORTEST_TRIMMED, whole);
    double from = CLAMP(kept.from, 0, whole - least);
    return (Trim){from, whole - CLAMP(kept.to, from + least, whole)};
}

static bool read_clock_time(char *text, double *seconds) {
    char *unit = strrchr(text, 's'), *colon = strchr(text, ':');
    if (unit && !unit[1])
        *unit = '\0';
    if (colon)
        *colon = '\0';
    int64_t minutes = 0;
    Error ignored;
    bool read = (!colon || number_read_whole(text, &minutes, &ignored)) &&
                number_read_real(colon ? colon + 1 : text, seconds, &ignored) && *seconds >= 0 &&
                minutes >= 0 && (!colon || *seconds < 60);
    *seconds += 60 * (double)minutes;
    return read;
}

bool trim_read_time(const char *text, double *seconds, Error *error) {
    Text word = {0};
    utf8_append_trimmed(&word, text);
    *seconds = name_equal(text_string(&word), "end") ? INFINITY : 0;
    bool read = isinf(*seconds) || name_equal(text_string(&word), "start") ||
                (word.length && read_clock_time(word.bytes, seconds));
    text_clear(&word);
    return read || error_set(error, STATUS_BAD_INPUT,
                             "%s is not a time: write seconds such as 2.5, or 1:05, or end",
                             phrase_quoted(text).text);
}

bool trim_read_span(const char *text, Span *kept, Error *error) {
    static const char *const marks[] = {"...", "..", "…", "–", " to ", "-"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const char *mark = strstr(text, marks[i]);
        if (!mark)
            continue;
        const char *second = mark + strlen(marks[i]);
        *kept = (Span){0, INFINITY};
        return (mark == text || trim_read_time(phrase("%.*s", (int)(mark - text), text).text,
                                               &kept->from, error)) &&
               (!*second || trim_read_time(second, &kept->to, error)) &&
               (kept->from < kept->to ||
                error_set(error, STATUS_BAD_INPUT, "%s keeps nothing: put the earlier time first",
                          phrase_quoted(text).text));
    }
    return error_set(error, STATUS_BAD_INPUT,
                     "%s is not a span of seconds: write 2..10, or 0:05..end",
                     phrase_quoted(text).text);
}

Phrase trim_time_phrase(double seconds) {
    int64_t tenths = llround(10 * seconds);
    return phrase("%" PRId64 ":%02" PRId64 ".%" PRId64, tenths / 600, tenths / 10 % 60,
                  tenths % 10);
}
