/* The notes that name options which are set and have no effect. */
#pragma once

#include "app/cli/subcommand.h"
#include "render/scene/output.h"

/* For a subcommand that lists its options. */
void idle_options_note(const Subcommand *subcommand, const Scene *flags);
/* For flags that have been put into `count` scenes: each must be idle in all of them. `medium` is
 * as in Situation. */
void idle_options_note_in(const Scene *scenes, size_t count, const Medium *medium,
                          const Scene *flags);
