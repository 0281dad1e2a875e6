/* What is in a folder, whether a file has changed, and locks. */
#pragma once

#include <stdio.h>

#include "sim/base/error.h"
#include "sim/base/text.h"

/* Enough of a file's status to tell that it has been written. Zeroed, there is no file. */
typedef struct {
    int64_t seconds, nanoseconds, size, inode;
} FileStamp;

FileStamp file_stamp(const char *path);
bool file_stamp_equal(FileStamp a, FileStamp b);

/* As fopen. */
FILE *file_open_to_read(const char *path);

/* Replaces `bytes`. False if the file cannot be read, or has more than `most`. */
bool file_read(const char *path, size_t most, Text *bytes);
/* For what can be made again: unlike a SafeFile, it may leave part of a file. */
bool file_overwrite(const char *path, const Text *bytes);
/* Sets the time of its last change to now. */
void file_touch(const char *path);

/* Whether both can be read, and have the same bytes. */
bool files_equal(const char *first, const char *second);

/* Adds to the end of a file that exists, and waits for the disk. */
bool file_append(const char *path, const void *bytes, size_t length, Error *error);
void file_remove(const char *path);

/* Takes the lock that is kept in this file, making the file if need be. The system lets go of it
 * however the program ends. Returns a handle; or -1 with errno set, to EWOULDBLOCK if it is held.
 */
int file_lock(const char *path);
void file_unlock(int handle);

/* An errno value in words, to follow a colon. */
Phrase file_error_phrase(int code);

typedef struct {
    char *name;
    bool is_folder;
} FolderEntry;

/* Zeroed, it is empty. */
typedef struct {
    FolderEntry *entries;
    size_t count, capacity;
} FolderListing;

/* The folders, then the files with these extensions, by name. Hidden ones are left out. The
 * extensions end in NULL. */
bool folder_listing_read(FolderListing *listing, const char *folder, const char *const *extensions,
                         Error *error);
void folder_listing_clear(FolderListing *listing);
