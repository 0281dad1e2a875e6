#include "app/install/reference.h"

#include <stdio.h>
#include <string.h>

#include "app/cli/arguments.h"
#include "app/cli/help.h"
#include "app/cli/window.h"
#include "app/core/commands.h"
#include "app/core/glossary.h"
#include "app/install/markup.h"

/* Bounds wider than this are only those of the type. */
static const double WIDEST_TOLD_BOUND = 1e15;

static Phrase bound_in_words(double bound) {
    return bound >= 0 && bound == floor(bound) ? phrase_count((uint64_t)bound)
                                               : phrase("%g", bound);
}

static void print_option(const Markup *markup, OptionRow row) {
    const Option *option = row.option;
    Text term = {0}, meaning = {0};
    text_append(&term, "`");
    help_write_synopsis(&term, option);
    text_append(&term, "`");
    help_write_meaning(&meaning, row);
    if (option->most > option->least && option->most < WIDEST_TOLD_BOUND)
        text_printf(&meaning, " From %s to %s.", bound_in_words(option->least).text,
                    bound_in_words(option->most).text);
    if (option->alias && option->alias[1])
        text_printf(&meaning, " Also `--%s`.", option->alias);
    markup->row(text_string(&term), text_string(&meaning));
    text_clear(&term);
    text_clear(&meaning);
}

static void print_shared_options(const Markup *markup, const OptionRow *rows) {
    Text names = {0};
    for (; rows->option; rows++)
        if (!rows->unlisted)
            text_printf(&names, "%s`--%s`", names.length ? ", " : "It takes ", rows->option->name);
    if (names.length) {
        text_append(&names, ", which are described below.");
        markup->paragraph(text_string(&names));
    }
    text_clear(&names);
}

static void print_subcommand(const Markup *markup, const Subcommand *subcommand) {
    const char *space = *subcommand->name ? " " : "", *summary = subcommand->summary;
    markup->heading(2, *subcommand->name ? subcommand->name : "The window");
    markup->command(phrase("staircase%s%s%s%s", space, subcommand->name,
                           *subcommand->usage ? " " : "", subcommand->usage)
                        .text);
    /* The summary of a named command is a phrase, for a list. */
    markup->paragraph(*subcommand->name ? phrase("Gives %s.", summary).text : summary);
    if (subcommand->options)
        print_shared_options(markup, subcommand->options);
    else
        markup->paragraph("It takes every option of a scene.");
    if (subcommand->flags || subcommand->reports)
        markup->list("Flag", "Meaning");
    for (const Option *const *flag = subcommand->flags; flag && *flag; flag++)
        print_option(markup, (OptionRow){*flag});
    for (const Option *const *flag = REPORT_FLAGS; subcommand->reports && *flag; flag++)
        print_option(markup, (OptionRow){*flag});
}

static void print_commands(const Markup *markup) {
    markup->heading(1, "Commands");
    markup->paragraph(
        "Only the window needs a display. `--name value` and `--name=value` both work, and a "
        "switch "
        "is `--name` or `--no-name`. Every command takes `--help` and `--version`. Results go to "
        "standard output; notes, errors and progress go to standard error. An option that does not "
        "apply is accepted, with a note that it has no effect.");
    print_subcommand(markup, &SUBCOMMAND_WINDOW);
    for (size_t i = 0; subcommand_at(i); i++)
        print_subcommand(markup, subcommand_at(i));
}

static void print_group(const Markup *markup, size_t index) {
    OptionGroup group = scene_option_group(index);
    Text earlier = {0};
    markup->heading(2, help_group_title(group).text);
    bool listing = false;
    OptionRow row;
    for (size_t i = 0; (row = option_group_row(group, i)).option; i++) {
        if (!help_is_first_mention(index, row.option)) {
            text_printf(&earlier, "%s`--%s`", earlier.length ? ", " : "", row.option->name);
            continue;
        }
        if (!listing)
            markup->list("Option", "Meaning");
        listing = true;
        print_option(markup, row);
    }
    if (earlier.length) {
        text_append(&earlier, ": see above.");
        markup->paragraph(text_string(&earlier));
    }
    text_clear(&earlier);
}

static void print_scene_options(const Markup *markup) {
    markup->heading(1, "Options of a scene");
    markup->paragraph("Each is a flag and a key of a scene file: `--theme light` is "
                      "`theme = light`, and `--no-gallery` is `gallery = no`.");
    for (size_t i = 0; scene_option_group(i).title; i++)
        if (option_group_row(scene_option_group(i), 0).option)
            print_group(markup, i);
}

static void print_key(const Markup *markup, const char *key, const char *other, const char *label) {
    markup->row((other ? phrase("`%s` or `%s`", key, other) : phrase("`%s`", key)).text, label);
}

static void print_commands_of(const Markup *markup, const Command *table) {
    const char *group = "";
    for (const Command *command = table; command->name; command++) {
        if (!command->key)
            continue;
        if (strcmp(group, command->group) != 0) {
            markup->heading(2, phrase("%s keys", group = command->group).text);
            markup->list("Key", "Action");
        }
        print_key(markup, command->key, command->other_key, command->label);
    }
}

static void print_keys(const Markup *markup) {
    markup->heading(1, "Keys");
    markup->paragraph(
        "Where a view and the window have the same key, the view’s wins. While presenting, the "
        "presenting keys win over both, and digits begin the number of a scene.");
    markup->paragraph("On macOS, Cmd takes the place of Ctrl, and `Ctrl+M` is `Cmd+N`.");
    print_commands_of(markup, COMMANDS);
    print_commands_of(markup, PRESENTING_COMMANDS);
    for (size_t i = 0; view_at(i); i++) {
        bool listing = false;
        for (const ViewCommand *command = view_at(i)->commands; command && command->name;
             command++) {
            if (command->key && !listing) {
                markup->heading(2, phrase("Keys of the %s view", view_at(i)->label).text);
                markup->list("Key", "Action");
                listing = true;
            }
            if (command->key)
                print_key(markup, command->key, NULL, command->label);
        }
    }
}

static void print_tables(const Markup *markup) {
    print_commands(markup);
    print_scene_options(markup);
    print_keys(markup);
    markup->heading(1, "Exit status");
    markup->list("Status", "Meaning");
    markup->row("`0`", "Done.");
    markup->row("`1`", "Failed while working.");
    markup->row("`2`", "Bad input, or past a limit.");
}

static void print_terms(const Markup *markup, int level) {
    for (const Term *term = GLOSSARY; term->name; term++) {
        if (term == GLOSSARY || term->topic != term[-1].topic) {
            markup->heading(level, TOPIC_TITLES[term->topic]);
            markup->list("Term", "Meaning");
        }
        markup->row(term->name, term->meaning);
    }
}

void reference_print_glossary(void) {
    puts("# Glossary");
    MARKDOWN.paragraph("The window has these under Help, and explains each when you point at it. "
                       "`scripts/update-docs` writes this page from the same table.");
    print_terms(&MARKDOWN, 1);
}

void reference_print_page(void) {
    puts("# Commands, options and keys");
    MARKDOWN.paragraph("`scripts/update-docs` writes this page from the program’s own tables.");
    print_tables(&MARKDOWN);
}

void reference_print_manual(void) {
    puts(".TH STAIRCASE 1 \"\" \"Staircase " STAIRCASE_VERSION "\"\n.nh\n.ad l\n"
         ".SH NAME\nstaircase \\- watch, explore and record Bulgarian solitaire and its relatives");
    ROFF.heading(1, "Synopsis");
    ROFF.command(phrase("staircase %s", SUBCOMMAND_WINDOW.usage).text);
    ROFF.command("staircase COMMAND [options]");
    ROFF.heading(1, "Description");
    ROFF.paragraph(
        "In Bulgarian solitaire a move takes one card from every pile, and those cards "
        "form a new pile. Staircase plays this game and its variants, maps their "
        "cycles, finds how long dice take to hit a total, and performs card tricks with "
        "an invariant. Whatever the window shows can be saved as a still, slides or a film.");
    print_tables(&ROFF);
    ROFF.heading(1, "Glossary");
    print_terms(&ROFF, 2);
    ROFF.heading(1, "Examples");
    ROFF.row("`staircase 3,1,4,1,6`", "Watch five piles become the staircase.");
    ROFF.row("`staircase orbit 5,3 --json`", "Print a game up to its first repeat.");
    ROFF.row("`staircase export worst --cards 45 -o worst.mp4`",
             "Film a longest game of 45 cards. Films need `ffmpeg`(1).");
    ROFF.row("`staircase export talk.stair --steps -o talk.pdf`",
             "Make a PDF of a lecture, with a page for each click.");
    ROFF.heading(1, "See also");
    ROFF.paragraph("The full manual is installed under `share/doc/staircase`.");
}
