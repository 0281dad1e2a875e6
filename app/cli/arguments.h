/* Reads the words of a command line. */
#pragma once

#include "app/cli/subcommand.h"

/* Those of every subcommand that `reports`, ending in NULL. */
extern const Option *const REPORT_FLAGS[];

/* Fills a zeroed invocation, all but its progress. Clear it afterwards, even on failure. */
bool arguments_read(const Subcommand *subcommand, int count, char *const *words,
                    Invocation *invocation, Error *error);
void invocation_clear(Invocation *invocation);
