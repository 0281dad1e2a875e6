#include "app/io/export/powerpoint.h"

bool powerpoint_export(Job *job, size_t first, size_t count, const char *path) {
    return error_set(job->error, STATUS_FAILED, "UNFINISHED %zu %zu %s", first, count, path);
}
