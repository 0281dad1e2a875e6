#include "app/io/media/sound.h"

#include <errno.h>
#include <string.h>

#include "app/platform/files.h"
#include "app/platform/paths.h"

enum { LONGEST_SOUND_SECONDS = 3600 };

/* None of these opens another file: mov could, but only if it were told to. */
#define SOUND_FORMATS "wav,w64,aiff,caf,flac,mp3,aac,ogg,mov,matroska"

static bool refuse(const SoundDecoder *decoder, Status status, const char *why, Error *error) {
    return error_set(error, status, "cannot read %s: %s", decoder->name.text, why);
}

bool sound_decoder_open(SoundDecoder *decoder, const char *path, Error *error) {
    decoder->name = phrase_quoted(path_name(path));
    FILE *file = file_open_to_read(path);
    if (!file)
        return refuse(decoder, STATUS_BAD_INPUT, file_error_phrase(errno).text, error);
    fclose(file);
    Text input = {0};
    text_printf(&input, "file:%s", path);
    Phrase rate = phrase("%d", SOUND_RATE), channels = phrase("%d", SOUND_CHANNELS);
    /* clang-format off */
    char *arguments[] = {
        "ffmpeg", "-hide_banner", "-nostdin", "-loglevel", "error",
        "-protocol_whitelist", "file", "-format_whitelist", SOUND_FORMATS, "-i", input.bytes,
        "-map", "0:a:0", "-ar", rate.text, "-ac", channels.text, "-f", "s16le", "pipe:1", NULL};
    /* clang-format on */
    int failure = process_start_to_read(&decoder->ffmpeg, arguments);
    text_clear(&input);
    if (failure == ENOENT)
        return refuse(
            decoder, STATUS_FAILED,
            phrase("sound needs ffmpeg, which was not found; install it (%s)", HOW_TO_GET_FFMPEG)
                .text,
            error);
    return !failure || error_set(error, STATUS_FAILED, "cannot start ffmpeg: %s",
                                 file_error_phrase(failure).text);
}

bool sound_decoder_read(SoundDecoder *decoder, Text *bytes, bool wait) {
    return process_read(&decoder->ffmpeg, bytes, wait);
}

bool sound_decoder_finish(SoundDecoder *decoder, Error *error) {
    while (!process_await_end(&decoder->ffmpeg))
        continue;
    return process_succeeded(&decoder->ffmpeg) ||
           refuse(decoder, STATUS_BAD_INPUT,
                  "ffmpeg finds no sound in it that it may read; use WAV, FLAC, MP3, Ogg or M4A",
                  error);
}

void sound_decoder_close(SoundDecoder *decoder) {
    process_close(&decoder->ffmpeg);
}

bool sound_duration(const char *path, double *seconds, Error *error) {
    const size_t most = (size_t)LONGEST_SOUND_SECONDS * SOUND_RATE * SOUND_SAMPLE_BYTES;
    SoundDecoder decoder;
    if (!sound_decoder_open(&decoder, path, error))
        return false;
    Text bytes = {0};
    size_t length = 0;
    while (length <= most && sound_decoder_read(&decoder, &bytes, true)) {
        length += bytes.length;
        text_truncate(&bytes, 0);
    }
    *seconds = (double)length / (SOUND_RATE * SOUND_SAMPLE_BYTES);
    bool read = length <= most
                    ? sound_decoder_finish(&decoder, error)
                    : refuse(&decoder, STATUS_PAST_LIMIT,
                             "it is past the limit for a sound, which is one hour", error);
    sound_decoder_close(&decoder);
    text_clear(&bytes);
    return read;
}
