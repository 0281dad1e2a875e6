/* Seeded command lines, made from the tables of subcommands and options. */
#pragma once

#include "app/cli/subcommand.h"

enum { MOST_WORDS = 40 };

typedef struct {
    const Subcommand *subcommand;
    char *words[MOST_WORDS]; /* after the subcommand's name */
    int count;
    Text lecture; /* or empty. It belongs in the file SWEPT_LECTURE, which the first word names */
} SweptCommand;

#define SWEPT_LECTURE "../steps.stair"

SweptCommand swept_command(uint64_t seed, uint64_t index);
void swept_command_clear(SweptCommand *command);
/* Appends it, for a shell. */
void swept_command_write(const SweptCommand *command, Text *text);

/* Appends the name of each option that the sweep can give no value. */
void find_unswept_options(Text *names);
