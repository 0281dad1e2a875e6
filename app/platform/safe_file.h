/* Writing that loses nothing: the bytes go to a temporary file beside the destination, which is
 * renamed once it is whole. Whatever goes wrong, an earlier file stays and no partial one does. */
#pragma once

#include <stdio.h>

#include "app/platform/emergency.h"
#include "sim/base/error.h"
#include "sim/base/text.h"

typedef struct {
    FILE *stream; /* write here; safe_file_commit notices a failed write */
    Text path, temporary;
    Leftover *leftover;
    int failure; /* the errno of a failed safe_file_put */
} SafeFile;

/* After success, end with safe_file_commit or safe_file_abandon. A symbolic link is followed, and
 * an earlier file's permissions are kept. */
bool safe_file_open(SafeFile *file, const char *path, Error *error);
void safe_file_put(SafeFile *file, const void *bytes, size_t length);
/* Closes the stream but does not yet rename, for a set of files that must appear together. On
 * failure the file is abandoned. */
bool safe_file_close(SafeFile *file, Error *error);
/* The same without waiting for the disk, for a temporary file that will never be committed. */
bool safe_file_close_scratch(SafeFile *file, Error *error);
/* Closes, if need be, and renames. On failure the file is abandoned. */
bool safe_file_commit(SafeFile *file, Error *error);
/* Removes the temporary file. Harmless on one that is zeroed, committed or abandoned. */
void safe_file_abandon(SafeFile *file);

/* Open, write and commit. */
bool safe_file_write(const char *path, const void *bytes, size_t length, Error *error);
bool safe_file_copy(const char *source, const char *path, Error *error);
