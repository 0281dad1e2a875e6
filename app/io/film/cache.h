/* What earlier exports have encoded, kept in the user's cache folder. Nothing here can fail: what
 * is missing, damaged or cannot be written is only made again. */
#pragma once

#include "sim/base/text.h"

enum { FILM_CACHE_BYTES = 1000000000 };

/* Zeroed, it keeps nothing. */
typedef struct {
    Text folder;
    Text tools;           /* names the programs that make the entries, and so begins every key */
    int64_t limit, added; /* in bytes; `added` is since it was last cut down to the limit */
} FilmCache;

/* `encoders` is from ffmpeg_list_encoders. */
void film_cache_open(FilmCache *cache, const char *encoders);
/* Removes what was used longest ago, down to the limit. */
void film_cache_close(FilmCache *cache);

bool film_cache_is_on(const FilmCache *cache);

/* A key must tell all that decides the bytes. An empty one is never kept. */
bool film_cache_get(FilmCache *cache, const Text *key, Text *bytes);
void film_cache_put(FilmCache *cache, const Text *key, const Text *bytes);
/* The same, with the bytes in the file at `path`. */
bool film_cache_get_file(FilmCache *cache, const Text *key, const char *path);
void film_cache_put_file(FilmCache *cache, const Text *key, const char *path);
