/* Clicks as Beamer overlays: a document with a frame a scene, or one picture to paste in a frame.
 */
#pragma once

#include "app/io/export/job.h"

bool beamer_export(Job *job, size_t first, size_t count, const char *path);
