/* What each subcommand is given, and the registry of them. */
#pragma once

#include <jansson.h>

#include "app/cli/terminal.h"
#include "app/io/lecture_source.h"
#include "render/views/options.h"
#include "sim/base/progress.h"
#include "sim/position/position.h"

typedef enum { REPORT_TEXT, REPORT_JSON, REPORT_CSV } ReportFormat;

typedef struct {
    Scene scene;           /* the flags that are options of a scene, and the bare argument */
    Settings flags;        /* those that exist only on the command line */
    const char *file;      /* a scene file named as the bare argument, or NULL */
    const char *recording; /* or a recording that is */
    ReportFormat format;
    /* Shows a bar on a terminal once work has lasted a moment, and is cancelled by Ctrl-C. */
    const Progress *progress;
    Terminal *terminal; /* that shows it; or NULL */
    bool is_trial;      /* only to see whether it would be refused: print and write nothing */
} Invocation;

typedef struct {
    const char *name;
    const char *usage; /* what follows the name */
    const char *summary;
    const Option *bare;         /* what an argument with no flag sets, or NULL */
    const Option *leading;      /* what the first such argument sets instead, or NULL */
    bool takes_file;            /* that argument may be a scene file or a recording */
    bool reports;               /* takes --json and --csv */
    const Option *const *flags; /* its own, ending in NULL; or NULL */
    const OptionRow *options;   /* the options of a scene that it reads; NULL for all */
    /* If not NULL, picks what this bare argument sets, in place of `bare`. */
    const Option *(*choose_bare)(const char *argument);
    /* Prints results to standard output. The caller prints the error and picks the exit status. */
    bool (*run)(const Invocation *invocation, Error *error);
} Subcommand;

/* Flags that several subcommands list. `-o` is short for --output. */
extern const Option FLAG_OUTPUT, FLAG_THREADS, FLAG_CACHE;

/* NULL past the last. */
const Subcommand *subcommand_at(size_t index);

/* Runs it. If that fails, any remedy that the error offers has been tried. */
bool subcommand_run(const Subcommand *subcommand, const Invocation *invocation, Error *error);

LectureSource invocation_source(const Invocation *invocation);
/* Opens that source, with any note on standard error. */
bool invocation_read_lecture(const Invocation *invocation, Lecture *lecture, Error *error);

/* Wipes the progress bar. Call it before printing, if there may be one. */
void report_begin(const Invocation *invocation);
/* A line on standard error. The second also wipes the progress bar. */
void print_note(const char *format, ...) PRINTF_LIKE(1, 2);
void report_note(const Invocation *invocation, const char *format, ...) PRINTF_LIKE(2, 3);
/* Prints `value` on one line, and releases it. */
void report_json(const Invocation *invocation, json_t *value);
void report_piles(const Position *position, const char *comma, const char *zone_break);
/* A JSON array of piles; with several zones, or with `zone_mark` '/', an array of such arrays. */
void report_position(const Position *position, char zone_mark);
