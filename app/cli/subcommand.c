#include "app/cli/subcommand.h"

#include <inttypes.h>
#include <stdio.h>

#include "sim/base/remedy.h"

extern const Subcommand SUBCOMMAND_EXPORT, SUBCOMMAND_ORBIT, SUBCOMMAND_CENSUS, SUBCOMMAND_FIND,
    SUBCOMMAND_BASIN, SUBCOMMAND_GRAPH, SUBCOMMAND_TABLE, SUBCOMMAND_RECURRENCE, SUBCOMMAND_DICE,
    SUBCOMMAND_TRICK, SUBCOMMAND_GUESS, SUBCOMMAND_GAME, SUBCOMMAND_RULES;

static const Subcommand *const SUBCOMMANDS[] = {
    &SUBCOMMAND_EXPORT, &SUBCOMMAND_ORBIT,
    &SUBCOMMAND_CENSUS, &SUBCOMMAND_FIND,
    &SUBCOMMAND_BASIN,  &SUBCOMMAND_GRAPH,
    &SUBCOMMAND_TABLE,  &SUBCOMMAND_RECURRENCE,
    &SUBCOMMAND_DICE,   &SUBCOMMAND_TRICK,
    &SUBCOMMAND_GUESS,  &SUBCOMMAND_GAME,
    &SUBCOMMAND_RULES,  NULL,
};

const Option FLAG_OUTPUT = {
    .name = "output",
    .alias = "o",
    .help = "The file to write; its extension picks the format. Also -o.",
    .placeholder = "FILE",
};

const Option FLAG_THREADS = {
    .name = "threads",
    .help = "How many threads to use; one for each core if absent.",
    .kind = VALUE_WHOLE,
    .least = 1,
    .most = 64,
};

const Option FLAG_CACHE = {
    .name = "cache",
    .help = "Keep encoded steps in your cache folder, up to 1 GB, so that a film is quick to make "
            "again. --no-cache neither reads nor writes there.",
    .kind = VALUE_SWITCH,
    .fallback = "yes",
};

const Subcommand *subcommand_at(size_t index) {
    return SUBCOMMANDS[index];
}

typedef struct {
    const Subcommand *subcommand;
    const Invocation *invocation;
} RefusedCommand;

static bool attempt_command(const void *request, const Scene *scene, const Progress *progress,
                            Error *error) {
    const RefusedCommand *refused = request;
    Invocation trial = *refused->invocation;
    trial.scene = *scene;
    trial.progress = progress;
    trial.is_trial = true;
    return refused->subcommand->run(&trial, error);
}

bool subcommand_run(const Subcommand *subcommand, const Invocation *invocation, Error *error) {
    if (subcommand->run(invocation, error))
        return true;
    /* The remedy for a scene of a lecture has been tried on that scene, as a change to its file. A
     * flag would reach every scene, so there is no offering that. */
    Remedy *remedy = &error->remedy;
    bool changes_flag = settings_has(&invocation->flags, &FLAG_LECTURE);
    for (int i = 0; i < remedy->count && invocation->file; i++)
        changes_flag |= settings_has(&invocation->scene, remedy->steps[i].option);
    if (changes_flag)
        *remedy = (Remedy){0};
    else if (!invocation->file)
        remedy_try(remedy, &invocation->scene, attempt_command,
                   &(RefusedCommand){subcommand, invocation});
    return false;
}

LectureSource invocation_source(const Invocation *invocation) {
    bool built_in = settings_has(&invocation->flags, &FLAG_LECTURE);
    return (LectureSource){invocation->file,
                           built_in ? settings_text(&invocation->flags, &FLAG_LECTURE) : NULL};
}

bool invocation_read_lecture(const Invocation *invocation, Lecture *lecture, Error *error) {
    Phrase note;
    if (!lecture_open(lecture, invocation_source(invocation), &note, error))
        return false;
    if (*note.text)
        print_note("%s", note.text);
    return true;
}

void report_begin(const Invocation *invocation) {
    if (invocation->terminal)
        terminal_wipe(invocation->terminal);
}

static void write_note(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

static void write_note(const char *format, va_list arguments) {
    fputs("staircase: note: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void print_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_note(format, arguments);
    va_end(arguments);
}

void report_note(const Invocation *invocation, const char *format, ...) {
    if (invocation->is_trial)
        return;
    report_begin(invocation);
    va_list arguments;
    va_start(arguments, format);
    write_note(format, arguments);
    va_end(arguments);
}

void report_json(const Invocation *invocation, json_t *value) {
    report_begin(invocation);
    json_dumpf(value, stdout, JSON_PRESERVE_ORDER);
    putchar('\n');
    json_decref(value);
}

void report_piles(const Position *position, const char *comma, const char *zone_break) {
    for (size_t i = 0; i < position->count; i++) {
        if (position->piles[i] == ZONE_BREAK)
            fputs(zone_break, stdout);
        else
            printf("%s%" PRIu32, i > 0 && position->piles[i - 1] != ZONE_BREAK ? comma : "",
                   position->piles[i]);
    }
}

void report_position(const Position *position, char zone_mark) {
    bool nested = zone_mark == '/' || position_zone_count(position) > 1;
    fputs(nested ? "[[" : "[", stdout);
    report_piles(position, ",", "],[");
    fputs(nested ? "]]" : "]", stdout);
}
