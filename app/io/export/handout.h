/* An A4 PDF to print: the still of each scene, or of each click, with its notes. */
#pragma once

#include "app/io/export/job.h"

bool handout_export(Job *job, size_t first, size_t count, const char *path);
