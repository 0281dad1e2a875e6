/* One HTML file that shows a lecture click by click, and needs no network. */
#pragma once

#include "app/io/export/job.h"

bool web_page_export(Job *job, size_t first, size_t count, const char *path);
