#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "app/cli/subcommand.h"
#include "render/views/dice/comparison.h"
#include "render/views/dice/options.h"
#include "sim/base/utf8.h"
#include "sim/dice/answer.h"

enum { USUAL_ROLLS = 20 };

static const double LONG_JOB = 60, MOST_PRINTED_DIGITS = 1e9;

/* The chance of stopping on each roll from the first, for each role that is played. */
typedef struct {
    size_t rolls;
    int roles;
    mpq_ptr chances; /* a row a role */
} RollTable;

/* Of one game. */
typedef struct {
    Answer *answer;
    RollTable table;
} DiceReport;

static bool table_fill(RollTable *table, const Answer *answer, const Progress *progress,
                       Error *error) {
    mpq_ptr unfinished = survival_list(answer->walk, table->rolls, progress);
    if (!unfinished)
        return error_cancelled(error);
    RATIONAL(before);
    RATIONAL(after);
    size_t count = table->roles * table->rolls;
    bool going = true;
    for (size_t i = 0; going && i < count; i++) {
        Role role = (Role)(i / table->rolls);
        role_unfinished(before, &unfinished[i % table->rolls], role, answer->players);
        role_unfinished(after, &unfinished[i % table->rolls + 1], role, answer->players);
        mpq_sub(&table->chances[i], before, after);
        going = progress_report(progress, "Reducing the fractions", (double)i / (double)count);
    }
    rationals_free(unfinished, table->rolls + 1);
    return going || error_cancelled(error);
}

static mpq_srcptr table_chance(const RollTable *table, int role, size_t row) {
    return &table->chances[role * table->rolls + row];
}

/* Seconds; infinite if the fractions are too large to hold or to print. */
static double table_cost(const Answer *answer, size_t rolls) {
    double bits = (double)rolls * (double)integer_bits(answer->walk->die.total) * answer->players;
    if (bits * (double)rolls * log10(2) * 2 > MOST_PRINTED_DIGITS)
        return INFINITY;
    return survival_list_cost(answer->walk, rolls) +
           10 * (double)rolls * cost_of_multiplication(bits);
}

static bool check_rolls(const Answer *answer, size_t rolls, Error *error) {
    if (!isinf(table_cost(answer, rolls)))
        return true;
    while (isinf(table_cost(answer, rolls)))
        rolls = rolls * 9 / 10;
    error_set(error, STATUS_PAST_LIMIT,
              "the exact fractions would take over a gigabyte; %s would work",
              phrase_of(rolls, "roll").text);
    return error_blame(error, &OPTION_ROLLS);
}

static json_t *json_decimal(const Figure *figure) {
    bool unknown = figure->kind == FIGURE_UNDEFINED || figure->kind == FIGURE_RANGE;
    return unknown ? json_null() : json_string(text_string(&figure->decimal));
}

/* The fraction where it is known. */
static json_t *json_chance(const Figure *figure) {
    return figure->fraction.length ? json_string(text_string(&figure->fraction))
                                   : json_decimal(figure);
}

static json_t *json_rolls(const RollTable *table, Role role) {
    json_t *rolls = json_array();
    Text text = {0};
    for (size_t row = 0; row < table->rolls; row++) {
        text_truncate(&text, 0);
        rational_write(&text, table_chance(table, role, row));
        json_array_append_new(rolls, json_string(text_string(&text)));
    }
    text_clear(&text);
    return rolls;
}

static void add_mean(json_t *object, Trust trust, const Figure *mean) {
    json_object_set_new(object, "status", json_string(trust_name(trust)));
    json_object_set_new(object, "mean", json_decimal(mean));
    if (trust == TRUST_EXACT && mean->fraction.length)
        json_object_set_new(object, "mean_exact", json_chance(mean));
    if (mean->kind == FIGURE_RANGE)
        json_object_set_new(object, "mean_between",
                            json_pack("[s, s?]", text_string(&mean->least),
                                      mean->most.length ? text_string(&mean->most) : NULL));
}

static json_t *json_place(const RacePlace *place, const RollTable *table, Role role) {
    json_t *object = json_object();
    add_mean(object, place->mean.trust, &place->mean);
    json_object_set_new(object, "rolls", json_rolls(table, role));
    return object;
}

static void add_last_roll(json_t *object, const Figure *mean) {
    json_object_set_new(object, "mean_last_roll", json_decimal(mean));
    json_object_set_new(object, "mean_last_roll_status", json_string(trust_name(mean->trust)));
    if (mean->fraction.length)
        json_object_set_new(object, "mean_last_roll_exact", json_chance(mean));
    if (mean->kind == FIGURE_RANGE)
        json_object_set_new(
            object, "mean_last_roll_between",
            json_pack("[s, s]", text_string(&mean->least), text_string(&mean->most)));
}

static json_t *json_landings(const Landings *landings) {
    json_t *rows = json_array();
    for (const Landing *row = landings->rows; row < landings->rows + landings->count; row++)
        json_array_append_new(rows, json_pack("{s:I, s:o, s:s}", "total", (json_int_t)row->total,
                                              "chance", json_chance(&row->chance), "status",
                                              trust_name(row->chance.trust)));
    return rows;
}

static json_t *json_report(const DiceReport *report) {
    const Answer *answer = report->answer;
    const RollTable *table = &report->table;
    const Walk *walk = answer->walk;
    const Moments *moments = &answer->moments;
    json_t *object =
        json_pack("{s:s, s:s, s:I, s:o}", "die", text_string(&walk->die.name), "target",
                  text_string(&walk->target.name), "from", (json_int_t)walk->start,
                  "hit_probability", json_chance(&moments->hit));
    add_mean(object, moments_trust(moments), &moments->mean);
    json_object_set_new(object, "variance", json_decimal(&moments->variance));
    json_object_set_new(object, "skewness", json_decimal(&moments->skewness));
    json_object_set_new(object, "kurtosis", json_decimal(&moments->kurtosis));
    json_object_set_new(object, "mean_landing", json_decimal(&moments->landing));
    if (walk->kind == WALK_ESCAPING)
        json_object_set_new(object, "mean_given_hit", json_decimal(&moments->mean_given_hit));
    else
        add_last_roll(object, &answer->last_roll);
    json_object_set_new(object, "rolls", json_rolls(table, ROLE_ALONE));
    if (answer->landings.wanted)
        json_object_set_new(object, "landings", json_landings(&answer->landings));
    if (answer->players > 1) {
        json_object_set_new(object, "slowest",
                            json_place(&answer->race.slowest, table, ROLE_SLOWEST));
        json_object_set_new(object, "fastest",
                            json_place(&answer->race.fastest, table, ROLE_FASTEST));
    }
    return object;
}

static void print_json(const Invocation *invocation, const DiceReport *reports, size_t count) {
    json_t *object = json_report(reports);
    if (count > 1)
        json_object_set_new(object, "compare", json_array());
    for (size_t i = 1; i < count; i++)
        json_array_append_new(json_object_get(object, "compare"), json_report(&reports[i]));
    report_json(invocation, object);
}

static void print_decimal(const char *before, mpq_srcptr value, int decimals) {
    INTERVAL(exact);
    interval_set_exact(&exact, value);
    Figure figure = {0};
    figure_set(&figure, &exact, decimals);
    printf("%s%s", before, text_string(&figure.decimal));
    figure_clear(&figure);
}

/* With a comparison, each row ends with the game that it belongs to. */
static void end_csv_row(const Walk *walk, bool compared) {
    if (compared)
        printf(",\"%s\",\"%s\"", text_string(&walk->die.name), text_string(&walk->target.name));
    printf("\n");
}

static void print_rolls_csv(const DiceReport *report, bool compared) {
    const RollTable *table = &report->table;
    for (size_t row = 0; row < table->rolls; row++) {
        printf("%zu", row + 1);
        for (int role = 0; role < table->roles; role++) {
            gmp_printf(",%Qd", table_chance(table, role, row));
            print_decimal(",", table_chance(table, role, row), report->answer->decimals);
        }
        end_csv_row(report->answer->walk, compared);
    }
}

static void print_landings_csv(const DiceReport *report, bool compared) {
    const Landings *landings = &report->answer->landings;
    for (const Landing *row = landings->rows; row < landings->rows + landings->count; row++) {
        printf("%" PRIu64 ",%s,%s,%s", row->total, text_string(&row->chance.fraction),
               text_string(&row->chance.decimal), trust_name(row->chance.trust));
        end_csv_row(report->answer->walk, compared);
    }
}

static void print_csv(const DiceReport *reports, size_t count) {
    bool landings = reports->answer->landings.wanted;
    printf("%s%s%s\n", landings ? "total,probability,decimal,status" : "roll,probability,decimal",
           !landings && reports->table.roles > 1
               ? ",slowest,slowest_decimal,fastest,fastest_decimal"
               : "",
           count > 1 ? ",die,target" : "");
    for (size_t i = 0; i < count; i++)
        (landings ? print_landings_csv : print_rolls_csv)(&reports[i], count > 1);
}

/* Returns whether a fraction was shortened. */
static bool print_rows(const RollTable *table) {
    enum { DECIMALS = 10 };
    bool shortened = false;
    Text fraction = {0}, shown = {0};
    printf("\nRolls  Chance        %sExactly\n",
           table->roles > 1 ? "Slowest       Fastest       " : "");
    for (size_t row = 0; row < table->rolls; row++) {
        printf("%5zu", row + 1);
        for (int role = 0; role < table->roles; role++)
            print_decimal("  ", table_chance(table, role, row), DECIMALS);
        text_truncate(&fraction, 0);
        text_truncate(&shown, 0);
        rational_write(&fraction, table_chance(table, ROLE_ALONE, row));
        shortened |= answer_write_fraction(text_string(&fraction), &shown);
        printf("  %s\n", text_string(&shown));
    }
    text_clear(&fraction);
    text_clear(&shown);
    return shortened;
}

static Phrase game_name(const Walk *walk) {
    enum { LONGEST_NAME = 40 };
    char die[LONGEST_NAME], target[LONGEST_NAME];
    utf8_copy(die, sizeof die, text_string(&walk->die.name));
    utf8_copy(target, sizeof target, text_string(&walk->target.name));
    return phrase("%s on %s", die, target);
}

static void print_means(const DiceReport *reports, size_t count) {
    int width = 0;
    for (size_t i = 0; i < count; i++)
        width = MAX(width, (int)strlen(game_name(reports[i].answer->walk).text));
    printf("\nMean rolls compared\n");
    for (size_t i = 0; i < count; i++) {
        const Figure *mean = &reports[i].answer->moments.mean;
        printf("%-*s  %-8s  %s%s\n", width, game_name(reports[i].answer->walk).text,
               trust_name(mean->trust), text_string(&mean->decimal), mean->complete ? "" : "…");
    }
}

static void print_text(const DiceReport *reports, size_t count) {
    bool shortened = false;
    for (size_t i = 0; i < count; i++) {
        Text text = {0};
        shortened |= answer_write(reports[i].answer, &text);
        shortened |= answer_write_landings(reports[i].answer, &text);
        printf("%s%s", i ? "\n" : "", text_string(&text));
        text_clear(&text);
        if (reports[i].table.rolls)
            shortened |= print_rows(&reports[i].table);
    }
    if (count > 1)
        print_means(reports, count);
    if (shortened)
        puts("\nLong fractions have their middles left out; --json gives them whole.");
}

/* CSV has one table and no figures: the landings if they are asked for, and otherwise the rolls. */
static bool report_plan(DiceReport *report, const Invocation *invocation, const Rival *rival,
                        double *seconds, Error *error) {
    const Scene *scene = &invocation->scene;
    Question question = rival_question(rival, question_in_full(scene));
    Answer *answer = report->answer = answer_new(&question, invocation->progress, error);
    if (!answer)
        return false;
    RollTable *table = &report->table;
    bool only_table = invocation->format == REPORT_CSV;
    if (!only_table || !question.landings)
        table->rolls = settings_has(scene, &OPTION_ROLLS)
                           ? (size_t)settings_whole(scene, &OPTION_ROLLS)
                           : USUAL_ROLLS;
    table->roles = question.players > 1 ? ROLES : 1;
    table->chances = rationals_new(table->roles * table->rolls);
    *seconds += (only_table ? answer->landings.seconds : answer->seconds) +
                table_cost(answer, table->rolls);
    return check_rolls(answer, table->rolls, error);
}

static bool report_fill(DiceReport *report, const Invocation *invocation, Error *error) {
    Answer *answer = report->answer;
    const Progress *progress = invocation->progress;
    bool solved = invocation->format == REPORT_CSV ? landings_find(&answer->landings, &answer->tail,
                                                                   answer->decimals, progress) ||
                                                         error_cancelled(error)
                                                   : answer_solve(answer, progress, error);
    return solved && table_fill(&report->table, answer, progress, error);
}

static bool run(const Invocation *invocation, Error *error) {
    DiceReport reports[1 + MOST_RIVALS] = {0};
    Comparison comparison;
    double seconds = 0;
    bool done =
        comparison_read(&comparison, settings_text(&invocation->scene, &OPTION_COMPARE), error) &&
        report_plan(reports, invocation, &(Rival){0}, &seconds, error);
    size_t count = 1 + comparison.count;
    for (size_t i = 1; done && i < count; i++) {
        done = report_plan(&reports[i], invocation, &comparison.rivals[i - 1], &seconds, error);
        if (!done && (error->option == &OPTION_DIE || error->option == &OPTION_TARGET))
            error->option = &OPTION_COMPARE;
    }
    if (done && seconds > LONG_JOB)
        report_note(invocation, "this will take %s; Ctrl-C stops it",
                    phrase_duration(seconds).text);
    for (size_t i = 0; done && i < count; i++)
        done = report_fill(&reports[i], invocation, error);
    if (done) {
        report_begin(invocation);
        if (invocation->format == REPORT_JSON)
            print_json(invocation, reports, count);
        else
            (invocation->format == REPORT_CSV ? print_csv : print_text)(reports, count);
    }
    for (size_t i = 0; i < count; i++) {
        rationals_free(reports[i].table.chances, reports[i].table.roles * reports[i].table.rolls);
        shared_release(reports[i].answer);
    }
    comparison_clear(&comparison);
    return done;
}

const Subcommand SUBCOMMAND_DICE = {
    .name = "dice",
    .usage = "[--die d6] [--target primes]",
    .summary = "the rolls until a running total lands in a set",
    .reports = true,
    .options = (const OptionRow[]){{&OPTION_DIE},
                                   {&OPTION_TARGET},
                                   {&OPTION_FROM},
                                   {&OPTION_DIGITS},
                                   {&OPTION_MOMENT_DIGITS},
                                   {&OPTION_ROLLS},
                                   {&OPTION_LANDINGS},
                                   {&OPTION_PLAYERS},
                                   {&OPTION_COMPARE},
                                   {0}},
    .run = run,
};
