#pragma once

#include "app/io/export/job.h"

enum { FRAME_NUMBER_DIGITS = 4 };

/* Films the job's recording, or else `count` scenes from `first`, one after another. */
bool film_export(Job *job, size_t first, size_t count, const char *path);
