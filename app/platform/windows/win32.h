/* Between Windows' calls, which take UTF-16 and set their own errors, and the rest of the program.
 */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "sim/base/text.h"

enum { LONGEST_PATH = 4096 };

/* Like a Phrase, `wide_path(...).text` lives to the end of the full expression. */
typedef struct {
    wchar_t text[LONGEST_PATH];
} WidePath;

/* Absolute; or empty, which names no file, if it is too long. It allocates nothing, so an emergency
 * can use it. */
WidePath wide_path(const char *path);
/* The caller frees it. */
wchar_t *wide_from_utf8(const char *string);
void text_set_wide(Text *text, const wchar_t *string);
/* The same, less the prefix that a long path has. */
void path_set_wide(Text *path, const wchar_t *wide);

HANDLE handle_of_descriptor(int descriptor);

/* False, and `value` is empty, if it is not set. */
bool environment_read(const wchar_t *name, Text *value);

/* GetLastError as an errno value. */
int last_errno(void);
