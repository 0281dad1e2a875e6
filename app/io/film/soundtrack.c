#include "app/io/film/soundtrack.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "app/io/media/sound.h"
#include "app/platform/files.h"
#include "render/draw/hash.h"

static long byte_at(double seconds) {
    return (long)llrint(fmax(0, seconds) * SOUND_RATE) * SOUND_SAMPLE_BYTES;
}

/* Writes no more than `room` bytes. */
static bool copy_sound(const char *path, size_t room, FILE *file, const Progress *progress,
                       double fraction, Error *error) {
    SoundDecoder decoder;
    if (!sound_decoder_open(&decoder, path, error))
        return false;
    Text bytes = {0};
    bool going = true;
    while (going && room && sound_decoder_read(&decoder, &bytes, true)) {
        size_t length = MIN(bytes.length, room);
        fwrite(text_string(&bytes), 1, length, file);
        room -= length;
        text_truncate(&bytes, 0);
        going = progress_report(progress, "Reading the sounds", fraction) || error_cancelled(error);
    }
    going = going && (!room || sound_decoder_finish(&decoder, error));
    sound_decoder_close(&decoder);
    text_clear(&bytes);
    return going;
}

static bool copy_recorded(const Soundtrack *track, size_t samples, FILE *file,
                          const Progress *progress, Error *error) {
    SoundReader *reader = sound_reader_new(track->recorded, track->recorded_from);
    Text bytes = {0};
    bool going = true;
    for (size_t done = 0; done < samples && going && !ferror(file); done += SOUND_RATE) {
        text_truncate(&bytes, 0);
        sound_reader_read(reader, MIN(SOUND_RATE, samples - done), &bytes);
        fwrite(bytes.bytes, 1, bytes.length, file);
        going = progress_report(progress, "Reading the sound", (double)done / (double)samples);
    }
    sound_reader_free(reader);
    text_clear(&bytes);
    return going || error_cancelled(error);
}

/* One that cannot be read is refused when it is decoded, and so nothing is kept under its key. */
static void describe_file(const char *path, Text *key) {
    FILE *file = file_open_to_read(path);
    uint64_t hash = 1, length = 0;
    char block[1 << 16];
    for (size_t got; file && (got = fread(block, 1, sizeof block, file)); length += got)
        hash = hash_bytes(hash, block, got);
    if (file)
        fclose(file);
    text_printf(key, "a sound of %" PRIu64 " bytes, %016" PRIx64 "\n", length, hash);
}

bool narration_duration(FilmCache *cache, const char *path, double *seconds, Error *error) {
    if (!film_cache_is_on(cache))
        return sound_duration(path, seconds, error);
    Text key = {0}, bytes = {0};
    text_set(&key, "the seconds of ");
    describe_file(path, &key);
    bool known = film_cache_get(cache, &key, &bytes) && bytes.length == sizeof *seconds;
    if (known) {
        memcpy(seconds, bytes.bytes, sizeof *seconds);
    } else if ((known = sound_duration(path, seconds, error))) {
        text_splice(&bytes, 0, bytes.length, (const char *)seconds, sizeof *seconds);
        film_cache_put(cache, &key, &bytes);
    }
    text_clear(&key);
    text_clear(&bytes);
    return known;
}

bool soundtrack_describe(const Soundtrack *track, Text *key) {
    if (track->recorded)
        return false;
    text_printf(key, "a soundtrack of %ld bytes\n", byte_at(track->seconds));
    for (size_t i = 0; i < track->count; i++) {
        text_printf(key, "at %ld, ", byte_at(track->cues[i].start));
        describe_file(track->cues[i].path, key);
    }
    return true;
}

bool soundtrack_is_silent(const Soundtrack *track) {
    return !track->count && !(track->recorded && track->recorded->count);
}

/* What is never written reads as silence, and takes no room on most disks. */
bool soundtrack_write(const Soundtrack *track, FILE *file, const Progress *progress, Error *error) {
    long end = MAX(byte_at(track->seconds), SOUND_SAMPLE_BYTES);
    if (track->recorded)
        return copy_recorded(track, (size_t)end / SOUND_SAMPLE_BYTES, file, progress, error);
    bool sought = fseek(file, end - 1, SEEK_SET) == 0;
    fputc(0, file);
    for (size_t i = 0; i < track->count && sought; i++) {
        long from = byte_at(track->cues[i].start);
        long to = i + 1 < track->count ? MIN(byte_at(track->cues[i + 1].start), end) : end;
        sought = fseek(file, from, SEEK_SET) == 0;
        if (sought && from < to &&
            !copy_sound(track->cues[i].path, (size_t)(to - from), file, progress,
                        (double)i / (double)track->count, error))
            return false;
    }
    return sought || error_set(error, STATUS_FAILED, "cannot write the film's sound: %s",
                               file_error_phrase(errno).text);
}
