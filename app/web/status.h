/* What the page's controls show. app/io/web/page/live.js reads it. */
#pragma once

#include "app/web/viewer.h"

/* Replaces `status` with strings "name=value", each ending in a NUL. What is off or empty is left
 * out, and a name comes again for each item of a list. */
void status_write(const Viewer *viewer, Text *status);
