/* Files that scripts/embed.c compiles into the program. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;  /* without its folder; NULL ends an array */
    const char *bytes; /* followed by a NUL, so a text file is a string */
    size_t size;
} EmbeddedFile;

typedef enum {
    FONT_REGULAR,
    FONT_BOLD,
    FONT_ITALIC,
    FONT_BOLD_ITALIC,
    FONT_SYMBOLS,
    FONT_MATH,
    FONT_FILE_COUNT,
} FontFile;

extern const EmbeddedFile font_files[];
