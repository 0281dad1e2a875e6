/* A zip file, made with libzip. Its entries wait in one temporary file, so memory does not grow
 * with their size. The same entries give the same bytes. */
#pragma once

#include "app/platform/safe_file.h"
#include "sim/base/progress.h"

typedef struct {
    char *name;
    uint64_t offset, length; /* in the spool */
    bool is_compressed;      /* already, so it is stored as it is */
} ArchiveEntry;

typedef struct {
    SafeFile spool; /* never committed */
    uint64_t length;
    ArchiveEntry *entries;
    size_t count, capacity;
} Archive;

/* The spool goes beside `path`. Always end with archive_clear. */
bool archive_open(Archive *archive, const char *path, Error *error);
void archive_clear(Archive *archive);

/* No entry may be empty. A failure to write is reported by archive_check or archive_write. */
void archive_add_text(Archive *archive, const char *name, const Text *text);
/* These two are for what is compressed already, such as a PNG or a film. */
void archive_add_media(Archive *archive, const char *name, const Text *bytes);
bool archive_add_media_file(Archive *archive, const char *name, const char *path, Error *error);
bool archive_check(Archive *archive, Error *error);

/* Writes the entries, in order of name, to an empty open file. Call it only once. */
bool archive_write(Archive *archive, SafeFile *file, const Progress *progress, Error *error);
