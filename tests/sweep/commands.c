#include "tests/sweep/commands.h"

#include <string.h>

#include "app/cli/arguments.h"
#include "app/io/format.h"
#include "app/platform/shell.h"
#include "render/scene/step.h"
#include "sim/base/memory.h"
#include "sim/base/random.h"

#define LONG_WORDS "Many words, to wrap: é ∑ 漢 <b>&amp; $x$ \\input %s #1 "

/* An option with a check takes those of these that it accepts, besides its own suggestions. */
static const char *const TEXTS[] = {
    "1",
    "2",
    "3,2,1",
    "5,3",
    "6,4,3,1,1",
    "1^60",
    "200",
    "100000",
    "1^20000",
    "4,3,2|1",
    "3,2/2,1",
    "4,0,2,0",
    "1,0,0,2",
    "2.5",
    "0.999",
    "end",
    "1e6",
    "1e15",
    "0..2",
    "3..end",
    "end..end",
    "1000..1002",
    "0,1,2,end",
    "2,1@3",
    "9,10",
    "0.3,0.3,2",
    "0.5,0.5,1000",
    "5,-5,0.1",
    "d1",
    "d1000",
    "d{0,2}",
    "d{0,1:999}",
    "20d20",
    "list:3,9",
    "list:1000000",
    "at-least:1000000",
    "mod:200:199",
    "powers:1000",
    "d4; squares; d8 on cubes",
    "cards=1..12",
    "cards 5 to 500 by 5",
    "repeat=2..3",
    "faces=1..3",
    "from=999990..1000000",
    "q=0.1..0.9",
    "h/2",
    "ceil(sqrt(h))",
    "h",
    "1,1,2",
    "dual",
    "montreal, popov",
    "hopkins, plane, owari",
    "carolina, ring, tchoukaillon",
    "+2",
    "answers, plots",
    "arrow card 1,1: $x$\nbrace pile 1: {move}\nspotlight point 0.5,0.5",
    "ring bar 1\nink 0.1,0.1 0.9,0.8",
    "# A heading\n\n> **Lemma.** $\\binom nk$\n\n- {position}\n\n$$\\sum_i i$$",
    "16x16",
    "100x2000",
    "2000x100",
    "16x16384",
    "16384x16",
    "17x33",
    "4k",
    LONG_WORDS LONG_WORDS LONG_WORDS LONG_WORDS LONG_WORDS LONG_WORDS LONG_WORDS LONG_WORDS,
};

/* The rest accept any text, and read it only beside other options. */
static const char *const UNCHECKED_TEXTS[] = {
    "1",     "2",           "1,1,2", "1 2 3 4 5 6 7 8 9", "xy zx",       "1+2", "DUUD",
    "BRBRD", "AS 2H 3C 4D", "best",  "best; best; best",  "row; column", "?",
};

static const char *const SIZES[] = {"320x180", "320x180",  "180x320",  "640x360",  "64x64",
                                    "16x16",   "100x2000", "2000x100", "16x16384", "16384x16"};

static const char *const OUTPUTS[] = {"o.png", "o.png", "o.png", "o.png", "o.png", "o%d.svg"};
static const char *const GRAPH_OUTPUTS[] = {"o.dot", "o.graphml", "o.csv"};

#define ANY(random, items) ((items)[random_below(random, COUNT_OF(items))])

typedef struct {
    const void *items[400];
    size_t count;
} Pool;

static void pool_add(Pool *pool, const void *item) {
    if (pool->count < COUNT_OF(pool->items))
        pool->items[pool->count++] = item;
}

static const void *pool_draw(const Pool *pool, Random *random) {
    return pool->items[random_below(random, pool->count)];
}

static Pool texts_of(const Option *option) {
    Pool pool = {0};
    for (size_t i = 0; option_choice(option, i).name; i++)
        pool_add(&pool, option_choice(option, i).name);
    for (size_t i = 0; option->check && i < COUNT_OF(TEXTS); i++)
        if (option->check(TEXTS[i], &(Error){0}))
            pool_add(&pool, TEXTS[i]);
    for (size_t i = 0;
         option->kind == VALUE_TEXT && !option->check && i < COUNT_OF(UNCHECKED_TEXTS); i++)
        pool_add(&pool, UNCHECKED_TEXTS[i]);
    return pool;
}

/* Mostly small, sometimes of any magnitude, and sometimes at a limit. */
static Phrase number_for(const Option *option, Random *random) {
    double least = fmax(option->least, -1e15), most = fmin(option->most, 1e15);
    double share = (double)random_below(random, 1000) / 1000, low = fmax(least, 0);
    double values[] = {least, most, low + pow(most - low + 1, share) - 1,
                       low + pow(fmin(most - low, 30000) + 1, share) - 1};
    size_t kind = random_below(random, 10);
    double value = kind < COUNT_OF(values) ? values[kind] : mix(low, fmin(most, 40), share);
    return phrase(option->kind == VALUE_WHOLE ? "%.0f" : "%.6g", value);
}

static void add(SweptCommand *command, const Option *option, const char *value) {
    if (command->lecture.length && scene_find_option(option->name) == option) {
        text_printf(&command->lecture, "%s = \"\"\"\n%s\n\"\"\"\n", option->name, value);
        return;
    }
    Text word = {0};
    text_printf(&word, "--%s=%s", option->name, value);
    command->words[command->count++] = word.bytes;
}

static void add_any(SweptCommand *command, const Option *option, Random *random) {
    if (option->kind == VALUE_SWITCH) {
        add(command, option, random_below(random, 4) ? "yes" : "no");
    } else if (option->kind >= VALUE_WHOLE) {
        add(command, option, number_for(option, random).text);
    } else {
        Pool texts = texts_of(option);
        add(command, option, pool_draw(&texts, random));
    }
}

static void add_group(Pool *pool, OptionGroup group) {
    for (size_t row = 0; option_group_row(group, row).option; row++)
        pool_add(pool, option_group_row(group, row).option);
}

static Pool all_scene_options(void) {
    Pool pool = {0};
    for (size_t i = 0; scene_option_group(i).title; i++)
        add_group(&pool, scene_option_group(i));
    return pool;
}

static void add_flags(Pool *pool, const Option *const *flags) {
    for (; flags && *flags; flags++)
        if (*flags != &FLAG_OUTPUT)
            pool_add(pool, *flags);
}

static size_t count_choices(const Option *option) {
    size_t count = 1;
    while (option_choice(option, count).name)
        count++;
    return count;
}

static const Option *flag_named(const Subcommand *subcommand, const char *name) {
    const Option *const *flag = subcommand->flags;
    while (!option_is_named(*flag, name))
        flag++;
    return *flag;
}

static void begin_lecture(SweptCommand *command) {
    Text word = {0};
    text_append(&word, SWEPT_LECTURE);
    command->words[command->count++] = word.bytes;
    text_append(&command->lecture, "format = 2\n");
}

/* Any option may change in a step, and any view may follow another. */
static void add_steps(SweptCommand *command, const Pool *fitting, Random *random) {
    static const char *const MOMENTS[] = {"+1", "2.5", "0", "phase", "fall", "end"};
    for (uint64_t left = 1 + random_below(random, 3); left > 0; left--) {
        text_append(&command->lecture, "--\n");
        add_any(command, random_below(random, 4) ? pool_draw(fitting, random) : &OPTION_VIEW,
                random);
        if (random_below(random, 2))
            add(command, &OPTION_TO, ANY(random, MOMENTS));
    }
}

/* Returns the options of the view that it picks. */
static const OptionRow *begin_export(SweptCommand *command, Random *random) {
    size_t index = random_below(random, 3) ? random_below(random, count_choices(&OPTION_VIEW)) : 0;
    if (random_below(random, 4) == 0)
        begin_lecture(command);
    const Format *format =
        !command->lecture.length && random_below(random, 3) ? NULL : &ANY(random, FORMATS);
    add(command, &OPTION_VIEW, view_at(index)->name);
    add(command, &OPTION_SIZE, ANY(random, SIZES));
    add(command, &FLAG_OUTPUT,
        format ? phrase("o%s%s", format->kind == FORMAT_FRAMES ? "%d" : "", format->extension).text
               : ANY(random, OUTPUTS));
    if (format && format->film) {
        add(command, &OPTION_DURATION, "1");
        add(command, &OPTION_FPS, "7");
    } else if (format && format->kind == FORMAT_PDF && random_below(random, 2)) {
        add_any(command, flag_named(command->subcommand, "handout"), random);
    } else if (format && random_below(random, 2)) {
        add(command, flag_named(command->subcommand, "steps"), "yes");
    } else if (random_below(random, 2)) {
        add_any(command, &OPTION_AT, random);
    }
    if (random_below(random, 3) == 0)
        add(command, &OPTION_BARE, "yes");
    return view_at(index)->options;
}

SweptCommand swept_command(uint64_t seed, uint64_t index) {
    Random random = random_start(seed, index);
    size_t subcommands = 1;
    while (subcommand_at(subcommands))
        subcommands++;
    /* The first is `export`, which has the most to go wrong. */
    SweptCommand command = {
        subcommand_at(random_below(&random, 3) ? 0 : random_below(&random, subcommands))};
    const Subcommand *subcommand = command.subcommand;
    const OptionRow *rows = subcommand->options;
    Pool fitting = {0}, all = all_scene_options();
    if (subcommand->takes_file) {
        rows = begin_export(&command, &random);
        for (size_t i = 0; scene_option_group(i).title; i++)
            if (!*scene_option_group(i).kind)
                add_group(&fitting, scene_option_group(i));
    } else if (options_include(subcommand->flags, &FLAG_OUTPUT)) {
        add(&command, &FLAG_OUTPUT, ANY(&random, GRAPH_OUTPUTS));
    }
    for (int weight = 0; rows && weight < 2; weight++)
        add_group(&fitting, (OptionGroup){.rows = rows});
    if (rows && option_rows_find(rows, &OPTION_RULE)) {
        const Rule *rule = rule_at(
            random_below(&random, 4) ? random_below(&random, count_choices(&OPTION_RULE)) : 0);
        add(&command, &OPTION_RULE, rule->name);
        add_any(&command, random_below(&random, 3) ? &OPTION_CARDS : &OPTION_START, &random);
        for (int weight = 0; weight < 4; weight++)
            add_flags(&fitting, rule->options);
    } else if (rows && rows == VIEW_TRICKS.options && random_below(&random, 2)) {
        add(&command, rows->option, "guess");
    } else if (rows && rows->option) {
        add_any(&command, rows->option, &random);
    }
    add_flags(&fitting, subcommand->flags);
    add_flags(&fitting, subcommand->reports ? REPORT_FLAGS : NULL);
    for (uint64_t left = random_below(&random, 7); left > 0; left--)
        add_any(&command,
                pool_draw(fitting.count && random_below(&random, 8) ? &fitting : &all, &random),
                &random);
    if (command.lecture.length)
        add_steps(&command, &fitting, &random);
    return command;
}

void swept_command_clear(SweptCommand *command) {
    while (command->count > 0)
        free(command->words[--command->count]);
    text_clear(&command->lecture);
}

void swept_command_write(const SweptCommand *command, Text *text) {
    bool has_file = command->lecture.length > 0;
    if (has_file) {
        text_append(text, "printf %s ");
        shell_word_write(text, command->lecture.bytes);
        text_append(text, " >" SWEPT_LECTURE "; ");
    }
    text_printf(text, "staircase %s%s", command->subcommand->name,
                has_file ? " " SWEPT_LECTURE : "");
    for (int i = has_file; i < command->count; i++) {
        size_t name = strcspn(command->words[i], "=") + 1;
        text_printf(text, " %.*s", (int)name, command->words[i]);
        shell_word_write(text, command->words[i] + name);
    }
}

void find_unswept_options(Text *names) {
    Pool all = all_scene_options();
    for (size_t i = 0; subcommand_at(i); i++)
        add_flags(&all, subcommand_at(i)->flags);
    for (size_t i = 0; i < all.count; i++) {
        const Option *option = all.items[i];
        if (option->kind == VALUE_TEXT && texts_of(option).count == 0)
            text_printf(names, " %s", option->name);
    }
}
