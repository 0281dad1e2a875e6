#include "app/cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "app/cli/arguments.h"
#include "app/cli/help.h"
#include "app/cli/idle_options.h"
#include "app/cli/terminal.h"
#include "app/platform/emergency.h"
#include "app/platform/files.h"
#include "app/platform/shell.h"
#include "sim/base/memory.h"
#include "sim/base/names.h"
#include "sim/base/remedy.h"
#include "sim/dynamics/game.h"

enum { EXIT_DONE, EXIT_FAILED, EXIT_BAD_INPUT };

/* "Use 127 cards: give --cards 127 and leave out the start" */
static void print_remedy(const Remedy *remedy, const char *file) {
    Text words = {0};
    for (const RemedyStep *step = remedy->steps; step < remedy->steps + remedy->count; step++) {
        const char *name = step->option->name;
        bool follows_flag = step > remedy->steps && *step[-1].value && *step->value && !file;
        text_append(&words, follows_flag ? " " : words.length ? " and " : "");
        if (!*step->value && step->option == &OPTION_START) {
            text_append(&words, "leave out the start");
        } else if (!*step->value) {
            text_printf(&words, "leave out %s%s", file ? "" : "--", name);
        } else if (file) {
            text_printf(&words, "set %s = %s", name, step->value);
        } else {
            text_printf(&words, "%s--%s ", follows_flag ? "" : "give ", name);
            shell_word_write(&words, step->value);
        }
    }
    fprintf(stderr, "  %s: %s%s%s\n", remedy_label(remedy).text, text_string(&words),
            file ? " in " : "", file ? file : "");
    text_clear(&words);
}

/* `file` is the scene file that was named, or NULL. */
static int fail(const Error *error, const char *file) {
    if (error->option)
        fprintf(stderr, "staircase: --%s: %s\n", error->option->name, error->message);
    else
        fprintf(stderr, "staircase: %s\n", error->message);
    if (remedy_exists(&error->remedy))
        print_remedy(&error->remedy, file);
    bool refused = error->status == STATUS_BAD_INPUT || error->status == STATUS_PAST_LIMIT;
    return refused ? EXIT_BAD_INPUT : EXIT_FAILED;
}

/* A mistyped subcommand would otherwise be refused as a start that is not a number. */
static bool pick_subcommand(const char *word, const Subcommand **picked, Error *error) {
    Nearest nearest = {.typed = word};
    for (size_t i = 0; subcommand_at(i); i++) {
        if (name_equal(word, subcommand_at(i)->name)) {
            *picked = subcommand_at(i);
            return true;
        }
        nearest_consider(&nearest, subcommand_at(i)->name);
    }
    if (!nearest.name || word[0] == '-' || start_is_named(start_kind_of(word)))
        return true;
    return error_set(error, STATUS_BAD_INPUT, "there is no command %s%s", phrase_quoted(word).text,
                     nearest_hint(&nearest, "").text);
}

static bool has_word(int count, char *const *words, const char *wanted) {
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        /* What follows --title is a title, whatever it looks like. */
        const Option *option = i > 0 && strncmp(words[i - 1], "--", 2) == 0
                                   ? scene_find_option(words[i - 1] + 2)
                                   : NULL;
        bool is_text = option == &OPTION_TITLE || option == &OPTION_CAPTION;
        if (!is_text && strcmp(words[i], wanted) == 0)
            return true;
    }
    return false;
}

static bool run_on_terminal(const Subcommand *subcommand, Invocation invocation, Error *error) {
    Terminal terminal;
    Progress progress = terminal_open(&terminal, settings_has(&invocation.scene, &OPTION_MOVES));
    invocation.terminal = &terminal;
    if (settings_has(&invocation.flags, &FLAG_THREADS))
        progress.threads = (int)settings_whole(&invocation.flags, &FLAG_THREADS);
    invocation.progress = &progress;
    bool done = subcommand_run(subcommand, &invocation, error);
    terminal_close(&terminal);
    return done;
}

static bool run(const Subcommand *subcommand, const Subcommand *window, int count,
                char *const *words, const char **file, Error *error) {
    if (has_word(count, words, "--help") || has_word(count, words, "-h")) {
        help_print(subcommand, window);
        return true;
    }
    if (has_word(count, words, "--version")) {
        puts("staircase " STAIRCASE_VERSION);
        return true;
    }
    Invocation invocation = {0};
    bool done = arguments_read(subcommand, count, words, &invocation, error);
    if (done)
        done = subcommand == window ? window->run(&invocation, error)
                                    : run_on_terminal(subcommand, invocation, error);
    if (done && subcommand->options)
        idle_options_note(subcommand, &invocation.scene);
    *file = invocation.file;
    invocation_clear(&invocation);
    return done;
}

int cli_main(int count, char *const *words, const Subcommand *window) {
    emergency_prepare();
    json_set_alloc_funcs(memory_allocate, free);
    const Subcommand *subcommand = window;
    Error error = {0};
    if (count > 1 && !pick_subcommand(words[1], &subcommand, &error))
        return fail(&error, NULL);
    int skipped = subcommand == window ? 1 : 2;
    const char *file = NULL;
    if (!run(subcommand, window, count - skipped, words + skipped, &file, &error))
        return fail(&error, file);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_set(&error, STATUS_FAILED, "cannot write the result: %s",
                  file_error_phrase(errno).text);
        return fail(&error, NULL);
    }
    return EXIT_DONE;
}
