#include "app/io/film/encoder.h"

#include <errno.h>
#include <string.h>

#include "app/io/film/codec.h"
#include "app/io/media/sound.h"
#include "app/platform/files.h"

enum { MOST_ARGUMENTS = 100 };

static bool start(Encoder *encoder, char *const *arguments, const VideoSpec *spec, Error *error) {
    int failure = process_start(&encoder->ffmpeg, arguments);
    if (!failure)
        return true;
    if (failure != ENOENT)
        return error_set(error, STATUS_FAILED, "cannot start ffmpeg: %s",
                         file_error_phrase(failure).text);
    return error_set(error, STATUS_FAILED,
                     "%s needs ffmpeg, which was not found; install it (%s), or export numbered "
                     "PNGs, such as frame-%%04d.png",
                     spec->format->label, HOW_TO_GET_FFMPEG);
}

static bool carry_on(const Encoder *encoder, Error *error) {
    return progress_report(encoder->progress, "Making the film", encoder->fraction) ||
           error_cancelled(error);
}

static bool await_end(Encoder *encoder, Error *error) {
    while (!process_await_end(&encoder->ffmpeg))
        if (!carry_on(encoder, error))
            return false;
    return true;
}

/* Builds of ffmpeg differ in their encoders, so ask this one. It prints its version too. */
static bool list_encoders(Encoder *encoder, const VideoSpec *spec, Text *listing, Error *error) {
    if (!start(encoder, (char *[]){"ffmpeg", "-encoders", NULL}, spec, error))
        return false;
    bool listed = await_end(encoder, error);
    if (listed) {
        char line[256];
        rewind(encoder->ffmpeg.output);
        while (fgets(line, sizeof line, encoder->ffmpeg.output))
            text_append(listing, line);
    }
    process_close(&encoder->ffmpeg);
    return listed;
}

static bool has_sound(const VideoSpec *spec) {
    return !soundtrack_is_silent(&spec->soundtrack) && codec_holds_sound(spec->format);
}

static bool choose_codecs(Encoder *encoder, const VideoSpec *spec, Text *words, Error *error) {
    Text listing = {0};
    text_set(&listing, spec->encoders ? spec->encoders : "");
    const Codec *codec = spec->encoders || list_encoders(encoder, spec, &listing, error)
                             ? codec_choose(spec, text_string(&listing), &encoder->note, error)
                             : NULL;
    if (codec)
        codec_arguments(codec, spec, words);
    bool chosen = codec && (!has_sound(spec) ||
                            codec_sound_arguments(spec, text_string(&listing), words, error));
    encoder->sound_offset = codec_sound_offset(spec, text_string(&listing));
    text_clear(&listing);
    return chosen;
}

bool encoder_list(const VideoSpec *spec, const Progress *progress, Text *listing, Error *error) {
    return list_encoders(&(Encoder){.progress = progress}, spec, listing, error);
}

static bool write_sound(Encoder *encoder, const VideoSpec *spec, const char *path, Error *error) {
    return safe_file_open(&encoder->sound, path, error) &&
           soundtrack_write(&spec->soundtrack, encoder->sound.stream, encoder->progress, error) &&
           safe_file_close(&encoder->sound, error);
}

static bool has_chapters(const VideoSpec *spec) {
    return spec->chapters && *spec->chapters && spec->format->kind != FORMAT_GIF;
}

static bool write_chapters(Encoder *encoder, const VideoSpec *spec, const char *path,
                           Error *error) {
    if (!safe_file_open(&encoder->chapters, path, error))
        return false;
    safe_file_put(&encoder->chapters, spec->chapters, strlen(spec->chapters));
    return safe_file_close(&encoder->chapters, error);
}

/* Cuts `words` up at its spaces, and returns the new count. */
static size_t add_words(char **arguments, size_t count, char *words) {
    char *rest = NULL;
    for (char *word = strtok_r(words, " ", &rest); word && count < MOST_ARGUMENTS;
         word = strtok_r(NULL, " ", &rest))
        arguments[count++] = word;
    return count;
}

static bool start_encoding(Encoder *encoder, const VideoSpec *spec, Text *words, const char *path,
                           Error *error) {
    /* The prefix keeps a colon or a leading dash from meaning anything to ffmpeg. */
    Text sound = {0}, chapters = {0}, output = {0};
    text_printf(&chapters, "file:%s", text_string(&encoder->chapters.temporary));
    text_printf(&sound, "file:%s", text_string(&encoder->sound.temporary));
    text_printf(&output, "file:%s", path);
    Phrase sound_words = phrase("-itsoffset %g -f s16le -ar %d -ac %d -i", encoder->sound_offset,
                                SOUND_RATE, SOUND_CHANNELS);
    char *arguments[MOST_ARGUMENTS + 2] = {"ffmpeg"};
    size_t count = 1;
    if (has_sound(spec)) {
        count = add_words(arguments, count, sound_words.text);
        arguments[count++] = sound.bytes;
    }
    Phrase chapter_words = phrase("-f ffmetadata -i");
    if (has_chapters(spec)) {
        count = add_words(arguments, count, chapter_words.text);
        arguments[count++] = chapters.bytes;
    }
    count = add_words(arguments, count, words->bytes);
    arguments[count] = output.bytes;
    bool started = start(encoder, arguments, spec, error);
    text_clear(&sound);
    text_clear(&chapters);
    text_clear(&output);
    return started;
}

static void remove_inputs(Encoder *encoder) {
    safe_file_abandon(&encoder->sound);
    safe_file_abandon(&encoder->chapters);
}

bool encoder_open(Encoder *encoder, const VideoSpec *spec, const char *path,
                  const Progress *progress, Error *error) {
    *encoder = (Encoder){.progress = progress};
    Text words = {0};
    bool started = choose_codecs(encoder, spec, &words, error) &&
                   (!has_sound(spec) || write_sound(encoder, spec, path, error)) &&
                   (!has_chapters(spec) || write_chapters(encoder, spec, path, error)) &&
                   start_encoding(encoder, spec, &words, path, error);
    text_clear(&words);
    if (!started)
        remove_inputs(encoder);
    return started;
}

static Phrase first_complaint(const Encoder *encoder) {
    Phrase line = process_first_line(&encoder->ffmpeg);
    return strstr(line.text, "No space left") ? file_error_phrase(ENOSPC) : line;
}

static bool report_failure(const Encoder *encoder, Error *error) {
    Phrase complaint = first_complaint(encoder);
    if (!complaint.text[0])
        complaint = process_ending(&encoder->ffmpeg);
    return error_set(error, STATUS_FAILED, "ffmpeg could not write the film: %s", complaint.text);
}

bool encoder_write(Encoder *encoder, const void *bytes, size_t length, Error *error) {
    for (size_t done = 0; done < length;) {
        if (!carry_on(encoder, error))
            return false;
        if (!process_write(&encoder->ffmpeg, (const char *)bytes + done, length - done, &done))
            return await_end(encoder, error) && report_failure(encoder, error);
    }
    return true;
}

bool encoder_finish(Encoder *encoder, Error *error) {
    if (!await_end(encoder, error))
        return false;
    /* Before version 6, ffmpeg could complain of a full disk and yet end with status 0. */
    Phrase complaint = first_complaint(encoder);
    bool write_failed =
        strstr(complaint.text, "Error") || !strcmp(complaint.text, file_error_phrase(ENOSPC).text);
    return (process_succeeded(&encoder->ffmpeg) && !write_failed) || report_failure(encoder, error);
}

void encoder_close(Encoder *encoder) {
    process_close(&encoder->ffmpeg);
    remove_inputs(encoder);
}
