/* What is in a folder, and whether a file has changed. */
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

/* The folders, then the files with this extension, by name. Hidden ones are left out. */
bool folder_listing_read(FolderListing *listing, const char *folder, const char *extension,
                         Error *error);
void folder_listing_clear(FolderListing *listing);
