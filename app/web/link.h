/* What a reader has changed in a step, as the page's address holds it: a line "name=value" for each
 * option, with no value to unset it, and `at` for the moment.
 *
 * Anyone can write an address. So it cannot change the lecturer's words, or bring a script. */
#pragma once

#include "app/core/workspace.h"

/* Zeroed, it is empty. */
typedef struct {
    Settings values;
    const Option **unset;
    size_t unset_count, unset_capacity;
} Link;

void link_clear(Link *link);
bool link_is_empty(const Link *link);

/* Fills an empty link. On failure it stays empty. */
bool link_read(Link *link, const char *lines, Error *error);
/* Asks for the scene that the link makes of the one on the stage, paused. */
void link_follow(const Link *link, Workspace *workspace);

/* Appends the lines that lead from `step` to the workspace's scene, and to any moment that it has
 * been stopped at. */
void link_write(const Scene *step, const Workspace *workspace, Text *lines);
