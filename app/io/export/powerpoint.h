/* A PowerPoint file, with a slide for each click. */
#pragma once

#include "app/io/export/job.h"

bool powerpoint_export(Job *job, size_t first, size_t count, const char *path);
