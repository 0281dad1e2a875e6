/* The files that a scene may name: its images and sounds. */
#pragma once

#include "sim/base/error.h"
#include "sim/base/text.h"

/* Sets `path` to the real, absolute path of `name`. So that a stranger's scene file can show none
 * of the user's other files, `name` must be relative and, with its links followed, an ordinary file
 * in `folder` or below it. An empty `folder` is the current one. */
bool media_resolve(const char *folder, const char *name, Text *path, Error *error);
