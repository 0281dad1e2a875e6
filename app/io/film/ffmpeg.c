#include "app/io/film/ffmpeg.h"

#include <errno.h>
#include <string.h>

#include "app/platform/files.h"
#include "sim/base/memory.h"

static bool cannot_start(int failure, Error *error) {
    return error_set(error, STATUS_FAILED, "cannot start ffmpeg: %s",
                     file_error_phrase(failure).text);
}

static bool carry_on(const Ffmpeg *ffmpeg, Error *error) {
    return progress_report(ffmpeg->progress, MAKING_THE_FILM, ffmpeg->fraction) ||
           error_cancelled(error);
}

void ffmpeg_end_input(Ffmpeg *ffmpeg) {
    ffmpeg->has_ended = ffmpeg->has_ended || process_await_end(&ffmpeg->process);
}

static bool await_end(Ffmpeg *ffmpeg, Error *error) {
    for (ffmpeg_end_input(ffmpeg); !ffmpeg->has_ended; ffmpeg_end_input(ffmpeg))
        if (!carry_on(ffmpeg, error))
            return false;
    return true;
}

bool ffmpeg_list_encoders(const Format *format, const Progress *progress, Text *listing,
                          Error *error) {
    Ffmpeg ffmpeg = {.progress = progress};
    int failure = process_start(&ffmpeg.process, (char *[]){"ffmpeg", "-encoders", NULL});
    if (failure == ENOENT)
        return error_set(error, STATUS_FAILED,
                         "%s needs ffmpeg, which was not found; install it (%s), or export "
                         "numbered PNGs, such as frame-%%04d.png",
                         format->label, HOW_TO_GET_FFMPEG);
    bool listed = failure ? cannot_start(failure, error) : await_end(&ffmpeg, error);
    if (listed)
        process_append_output(&ffmpeg.process, listing);
    ffmpeg_clear(&ffmpeg);
    return listed;
}

static void add(Ffmpeg *ffmpeg, const char *prefix, const char *bytes, size_t length) {
    Text argument = {0};
    text_printf(&argument, "%s%.*s", prefix, (int)length, bytes);
    APPEND(ffmpeg->arguments, ffmpeg->count, ffmpeg->capacity) = argument.bytes;
}

static void split(Ffmpeg *ffmpeg, const char *words) {
    for (size_t length; *(words += strspn(words, " ")); words += length) {
        length = strcspn(words, " ");
        add(ffmpeg, "", words, length);
    }
}

void ffmpeg_add_words(Ffmpeg *ffmpeg, const char *words) {
    if (!ffmpeg->count)
        split(ffmpeg, "ffmpeg -hide_banner -nostdin -loglevel repeat+error -xerror -y");
    split(ffmpeg, words);
}

/* The prefix keeps a colon or a leading dash from meaning anything to ffmpeg. */
void ffmpeg_add_file(Ffmpeg *ffmpeg, const char *path) {
    add(ffmpeg, "file:", path, strlen(path));
}

bool ffmpeg_start(Ffmpeg *ffmpeg, const Progress *progress, Error *error) {
    ffmpeg->progress = progress;
    APPEND(ffmpeg->arguments, ffmpeg->count, ffmpeg->capacity) = NULL;
    int failure = process_start(&ffmpeg->process, ffmpeg->arguments);
    return !failure || cannot_start(failure, error);
}

/* A run that only copies is allowed no decoder, and says so of each file that it opens. */
static Phrase first_complaint(const Ffmpeg *ffmpeg) {
    Text output = {0};
    process_append_output(&ffmpeg->process, &output);
    Phrase complaint = {0};
    for (const char *line = text_string(&output); *line && !*complaint.text;) {
        complaint = phrase("%.*s", (int)strcspn(line, "\r\n"), line);
        if (strstr(complaint.text, "not on whitelist"))
            complaint = (Phrase){0};
        line += strcspn(line, "\n");
        line += *line != '\0';
    }
    text_clear(&output);
    return strstr(complaint.text, "No space left") ? file_error_phrase(ENOSPC) : complaint;
}

static bool report_failure(const Ffmpeg *ffmpeg, Error *error) {
    Phrase complaint = first_complaint(ffmpeg);
    if (!complaint.text[0])
        complaint = process_ending(&ffmpeg->process);
    return error_set(error, STATUS_FAILED, "ffmpeg could not write the film: %s", complaint.text);
}

bool ffmpeg_write(Ffmpeg *ffmpeg, const Text *bytes, Error *error) {
    for (size_t done = 0; done < bytes->length;) {
        if (!carry_on(ffmpeg, error))
            return false;
        if (!process_write(&ffmpeg->process, bytes->bytes + done, bytes->length - done, &done))
            return await_end(ffmpeg, error) && report_failure(ffmpeg, error);
    }
    return true;
}

bool ffmpeg_finish(Ffmpeg *ffmpeg, Error *error) {
    if (!await_end(ffmpeg, error))
        return false;
    /* Before version 6, ffmpeg could complain of a full disk and yet end with status 0. */
    Phrase complaint = first_complaint(ffmpeg);
    bool write_failed =
        strstr(complaint.text, "Error") || !strcmp(complaint.text, file_error_phrase(ENOSPC).text);
    return (process_succeeded(&ffmpeg->process) && !write_failed) || report_failure(ffmpeg, error);
}

void ffmpeg_clear(Ffmpeg *ffmpeg) {
    process_close(&ffmpeg->process);
    for (size_t i = 0; i < ffmpeg->count; i++)
        free(ffmpeg->arguments[i]);
    free(ffmpeg->arguments);
    *ffmpeg = (Ffmpeg){0};
}
