/* An entry is a file named by the hash of its key. It holds a checksum, the whole key and the
 * bytes, so one that is half written, damaged or of another key is never taken. */
#include "app/io/film/cache.h"

#include <inttypes.h>
#include <string.h>

#include "app/platform/files.h"
#include "app/platform/paths.h"
#include "app/platform/threads.h"
#include "render/draw/hash.h"
#include "sim/base/memory.h"
#include "sim/base/sort.h"

#define EXTENSION ".entry"

/* The build makes it from all the code that decides a pixel. */
extern const char PICTURE_FINGERPRINT[];

/* An entry may have an eighth of the room. A small one counts for more than it has, which bounds
 * their number. */
enum { LARGEST_SHARE = 8, LEAST_COUNTED_BYTES = 32000, CHECKSUM_DIGITS = 16 };

void film_cache_open(FilmCache *cache, const char *encoders) {
    *cache = (FilmCache){.limit = FILM_CACHE_BYTES};
    path_of_cache_folder(&cache->folder);
    /* An encoder's choices depend on how many threads it has. */
    text_printf(&cache->tools, "staircase %s, ffmpeg %016" PRIx64 ", %d cores\n",
                PICTURE_FINGERPRINT, text_hash(encoders, 0), threads_progress(NULL, NULL).threads);
}

typedef struct {
    Text path;
    FileStamp stamp;
} CacheEntry;

static int latest_first(const void *a, const void *b) {
    FileStamp first = ((const CacheEntry *)a)->stamp, second = ((const CacheEntry *)b)->stamp;
    if (first.seconds != second.seconds)
        return first.seconds > second.seconds ? -1 : 1;
    return (first.nanoseconds < second.nanoseconds) - (first.nanoseconds > second.nanoseconds);
}

static void trim(FilmCache *cache) {
    FolderListing listing = {0};
    folder_listing_read(&listing, cache->folder.bytes, (const char *[]){EXTENSION, NULL},
                        &(Error){0});
    CacheEntry *entries = memory_new(listing.count, sizeof *entries);
    for (size_t i = 0; i < listing.count; i++) {
        text_set(&entries[i].path, cache->folder.bytes);
        path_append(&entries[i].path, listing.entries[i].name);
        entries[i].stamp = file_stamp(entries[i].path.bytes);
    }
    sort_stably(entries, listing.count, sizeof *entries, latest_first);
    int64_t total = 0;
    for (size_t i = 0; i < listing.count; i++) {
        total += MAX(entries[i].stamp.size, LEAST_COUNTED_BYTES);
        if (total > cache->limit)
            file_remove(entries[i].path.bytes);
        text_clear(&entries[i].path);
    }
    free(entries);
    folder_listing_clear(&listing);
    cache->added = 0;
}

void film_cache_close(FilmCache *cache) {
    if (cache->added)
        trim(cache);
    text_clear(&cache->folder);
    text_clear(&cache->tools);
    *cache = (FilmCache){0};
}

bool film_cache_is_on(const FilmCache *cache) {
    return cache->folder.length > 0;
}

static bool keeps(const FilmCache *cache, const Text *key) {
    return film_cache_is_on(cache) && key->length;
}

static size_t largest_entry(const FilmCache *cache) {
    return (size_t)(cache->limit / LARGEST_SHARE);
}

/* Sets `heading` to what comes between the checksum and the bytes. */
static void locate(const FilmCache *cache, const Text *key, Text *heading, Text *path) {
    text_printf(heading, "\n%s%zu\n%s\n", cache->tools.bytes, key->length, key->bytes);
    text_set(path, cache->folder.bytes);
    path_append(path, phrase("%016" PRIx64 EXTENSION, text_hash(heading->bytes, 0)).text);
}

static Phrase checksum(const char *bytes, size_t length) {
    return phrase("%016" PRIx64, hash_bytes(1, bytes, length));
}

bool film_cache_get(FilmCache *cache, const Text *key, Text *bytes) {
    if (!keeps(cache, key))
        return false;
    Text heading = {0}, path = {0};
    locate(cache, key, &heading, &path);
    size_t before = CHECKSUM_DIGITS + heading.length;
    bool found = file_read(path.bytes, largest_entry(cache), bytes) && bytes->length >= before &&
                 !memcmp(bytes->bytes + CHECKSUM_DIGITS, heading.bytes, heading.length) &&
                 !memcmp(bytes->bytes, checksum(bytes->bytes + before, bytes->length - before).text,
                         CHECKSUM_DIGITS);
    text_splice(bytes, 0, found ? before : bytes->length, "", 0);
    if (found)
        file_touch(path.bytes);
    text_clear(&heading);
    text_clear(&path);
    return found;
}

void film_cache_put(FilmCache *cache, const Text *key, const Text *bytes) {
    if (!keeps(cache, key))
        return;
    Text entry = {0}, path = {0};
    locate(cache, key, &entry, &path);
    text_splice(&entry, 0, 0, checksum(text_string(bytes), bytes->length).text, CHECKSUM_DIGITS);
    if (entry.length + bytes->length <= largest_entry(cache)) {
        text_append_bytes(&entry, text_string(bytes), bytes->length);
        path_make_folder(cache->folder.bytes);
        if (!file_overwrite(path.bytes, &entry))
            file_remove(path.bytes);
        cache->added += MAX((int64_t)entry.length, LEAST_COUNTED_BYTES);
    }
    if (cache->added > cache->limit / LARGEST_SHARE)
        trim(cache);
    text_clear(&entry);
    text_clear(&path);
}

bool film_cache_get_file(FilmCache *cache, const Text *key, const char *path) {
    Text bytes = {0};
    bool found = film_cache_get(cache, key, &bytes) && file_overwrite(path, &bytes);
    text_clear(&bytes);
    return found;
}

void film_cache_put_file(FilmCache *cache, const Text *key, const char *path) {
    Text bytes = {0};
    if (keeps(cache, key) && file_read(path, largest_entry(cache), &bytes))
        film_cache_put(cache, key, &bytes);
    text_clear(&bytes);
}
