/* File names. */
#pragma once

#include "sim/base/error.h"
#include "sim/base/text.h"

/* The system's usual one is first. A slash is always among them. */
extern const char PATH_SEPARATORS[];

/* These two point into `path`: after the last separator, and at the name's last dot or its end. */
const char *path_name(const char *path);
const char *path_extension(const char *path);
bool path_is_relative(const char *path);
/* Whether any part is one that Windows reads as something else, such as the device NUL or the
 * stream in a.png:b. */
bool path_has_reserved_name(const char *path);
/* The rest of `path` if it begins with `folder`, or else NULL. It goes by the names alone. */
const char *path_after_folder(const char *path, const char *folder);
void path_append(Text *path, const char *name);
/* Turns each separator into a slash, which every system reads. */
void path_make_portable(Text *path);

/* Such as "CD"; empty on a system that has no drives. */
Phrase path_drive_letters(void);
bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_is_ordinary_file(const char *path);
/* Whether the folder that a file is to go in exists. */
bool path_check_folder(const char *path, Error *error);

/* Sets `path` to the absolute form of what was typed in `folder`, reading ~ as the home folder. */
void path_resolve(Text *path, const char *folder, const char *typed);
/* Makes `path` absolute and free of links. Returns an errno value, or 0. */
int path_follow_links(Text *path);
/* These set `path` to one of the user's folders for this program, which may not exist. */
void path_of_state_folder(Text *path);
void path_of_cache_folder(Text *path);
/* With those above it, for the user's eyes only. */
void path_make_folder(const char *path);
