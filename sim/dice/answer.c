#include "sim/dice/answer.h"

#include <math.h>
#include <string.h>

#include "sim/base/memory.h"
#include "sim/dice/figure.h"
#include "sim/dice/last_roll.h"

/* The last roll takes a pass of its own, which would slow a job of thousands of digits. */
enum { LAST_ROLL_DECIMALS = 100 };

static const double LONGEST_JOB = 30 * 86400;

Question question_of(const Settings *settings) {
    return (Question){
        .die = settings_text(settings, &OPTION_DIE),
        .target = settings_text(settings, &OPTION_TARGET),
        .start = settings_whole(settings, &OPTION_FROM),
        .decimals = (int)settings_whole(settings, &OPTION_DIGITS),
        .moment_decimals = (int)settings_whole(settings, &OPTION_MOMENT_DIGITS),
        .players = (int)settings_whole(settings, &OPTION_PLAYERS),
    };
}

Question question_in_full(const Settings *settings) {
    Question question = question_of(settings);
    question.landings = (size_t)settings_whole(settings, &OPTION_LANDINGS);
    question.last_roll = true;
    return question;
}

static void destroy(void *object) {
    Answer *answer = object;
    landings_clear(&answer->landings);
    figure_clear(&answer->last_roll);
    race_clear(&answer->race);
    moments_clear(&answer->moments);
    walk_free(answer->walk);
    free(answer);
}

static bool plan(Answer *answer, size_t landings, const Progress *progress, Error *error) {
    const Walk *walk = answer->walk;
    if (walk->kind == WALK_COLLECTOR && !collector_check(&walk->die, error))
        return false;
    if (!tail_init(&answer->tail, walk, progress))
        return error_cancelled(error);
    answer->seconds = moments_cost(&answer->tail, answer->decimals, answer->moment_decimals);
    if (answer->players > 1)
        answer->seconds += race_cost(&answer->tail, answer->decimals);
    if (!landings_plan(&answer->landings, &answer->tail, landings, answer->decimals, progress,
                       error))
        return false;
    if (answer->landings.seconds > LONGEST_JOB) {
        error_set(error, STATUS_PAST_LIMIT,
                  "this would take over 30 days; ask for fewer landing totals");
        return error_blame(error, &OPTION_LANDINGS);
    }
    if (answer->seconds <= LONGEST_JOB) {
        answer->seconds += answer->landings.seconds;
        return true;
    }
    bool by_mean = moments_cost(&answer->tail, answer->decimals, 0) > LONGEST_JOB;
    error_set(error, STATUS_PAST_LIMIT,
              "this would take over 30 days; ask for fewer digits, or use a smaller or fairer die");
    return error_blame(error, by_mean ? &OPTION_DIGITS : &OPTION_MOMENT_DIGITS);
}

Answer *answer_new(const Question *question, const Progress *progress, Error *error) {
    Walk *walk = walk_new(question->die, question->target, question->start, error);
    if (!walk)
        return NULL;
    Answer *answer = memory_new(1, sizeof *answer);
    shared_init(&answer->shared, destroy);
    answer->walk = walk;
    answer->decimals = question->decimals;
    answer->moment_decimals = question->moment_decimals;
    answer->players = question->players;
    answer->wants_last_roll = question->last_roll;
    if (plan(answer, question->landings, progress, error))
        return answer;
    shared_release(answer);
    return NULL;
}

bool answer_solve(Answer *answer, const Progress *progress, Error *error) {
    bool done = moments_find(&answer->tail, answer->decimals, answer->moment_decimals,
                             &answer->moments, progress) &&
                (answer->players == 1 || race_find(&answer->tail, &answer->moments, answer->players,
                                                   answer->decimals, &answer->race, progress));
    int decimals = MIN(answer->decimals, LAST_ROLL_DECIMALS);
    done = done &&
           (!answer->wants_last_roll ||
            last_roll_find(&answer->tail, &answer->moments, decimals, answer->seconds,
                           &answer->last_roll, progress)) &&
           landings_find(&answer->landings, &answer->tail, answer->decimals, progress);
    return done || error_cancelled(error);
}

Phrase answer_heading(const Answer *answer) {
    enum { LONGEST_NAME = 24 };
    const Walk *walk = answer->walk;
    const char *name = text_string(&walk->die.name);
    bool plain = *name == 'd' && strspn(name + 1, "0123456789") + 1 == walk->die.name.length;
    Phrase die = phrase("%s%s", plain ? "a " : "", text_string(&walk->die.name));
    if (strcmp(name, "d6") == 0)
        die = phrase("a die");
    if (strlen(name) > LONGEST_NAME)
        die = phrase("a loaded die");
    Phrase from = walk->start ? phrase(" from %s", phrase_count(walk->start).text) : (Phrase){0};
    Phrase who = answer->players > 1 ? phrase("%d players roll", answer->players) : phrase("Roll");
    return phrase("%s %s%s until %s", who.text, die.text, from.text,
                  target_phrase(&walk->target).text);
}

static Phrase why_not_proved(const Answer *answer) {
    const Distant *distant = &answer->walk->distant;
    if (answer->tail.proved && answer->walk->proved_moments == answer->walk->finite_moments)
        return phrase("A figure lies too near a round number for its last digit to be proved");
    if (distant->spacing.proved)
        return phrase("Not proved: this die spreads too slowly for the tail to be bounded");
    if (distant->kind == DISTANT_PRIMES && (distant->stride > 2 || distant->abundance < 1))
        return phrase("Not proved: no bound is used on the gaps between the primes of one residue");
    return phrase("Not proved: no bound is known here on the gaps between these targets");
}

Phrase answer_remark(const Answer *answer) {
    static const char *const MOMENTS[] = {"mean", "variance", "skewness", "kurtosis"};
    const Walk *walk = answer->walk;
    if (strcmp(text_string(&answer->moments.hit.fraction), "0") == 0)
        return phrase("The game never stops: no target can be reached");
    if (walk->kind == WALK_ESCAPING)
        return phrase("The game may never stop, so the mean is infinite");
    if (walk->kind == WALK_ENDLESS && !walk->distant.certain)
        return phrase("Not proved: the targets seem never to run out, but they may");
    if (walk->finite_moments < HIGHEST_MOMENT)
        return phrase(
            "The game surely stops, but the %s %s infinite", MOMENTS[walk->finite_moments],
            walk_proves_infinite(walk, walk->finite_moments + 1, 1) ? "is" : "seems to be");
    if (moments_trust(&answer->moments) != TRUST_ESTIMATE)
        return MAX(answer->race.slowest.mean.trust, answer->race.fastest.mean.trust) ==
                       TRUST_ESTIMATE
                   ? phrase("The race could not be followed far enough for all its digits")
                   : (Phrase){0};
    return why_not_proved(answer);
}

Phrase phrase_duration(double seconds) {
    static const struct {
        double seconds;
        const char *name;
    } UNITS[] = {{86400, "day"}, {3600, "hour"}, {60, "minute"}, {1, "second"}};
    size_t unit = 0;
    while (unit + 1 < COUNT_OF(UNITS) && seconds < 1.5 * UNITS[unit].seconds)
        unit++;
    uint64_t count = (uint64_t)fmax(1, round(seconds / UNITS[unit].seconds));
    return phrase("about %s", phrase_of(count, UNITS[unit].name).text);
}

size_t answer_entries(const Answer *answer, Entry entries[MOST_ENTRIES]) {
    const Moments *moments = &answer->moments;
    const Race *race = &answer->race;
    bool escapes = answer->walk->kind == WALK_ESCAPING;
    const Entry all[MOST_ENTRIES] = {
        {{"Chance of a hit"}, escapes ? &moments->hit : NULL},
        {{"Mean"}, &moments->mean},
        {{"Mean given a hit"}, &moments->mean_given_hit},
        {{"Variance"}, &moments->variance},
        {{"Skewness"}, &moments->skewness},
        {{"Kurtosis"}, &moments->kurtosis},
        {{"Mean landing total"}, &moments->landing},
        {{"Mean last roll"}, &answer->last_roll},
        {phrase("Mean of the slowest of %d", answer->players), &race->slowest.mean},
        {phrase("Mean of the fastest of %d", answer->players), &race->fastest.mean},
        {{"Chance of being slowest"}, &race->slowest.odds},
        {{"Chance of a tie for slowest"}, &race->slowest.odds_tied},
        {{"Chance of being fastest"}, &race->fastest.odds},
        {{"Chance of a tie for fastest"}, &race->fastest.odds_tied},
    };
    size_t count = 0;
    for (size_t i = 0; i < MOST_ENTRIES; i++)
        if (all[i].figure && all[i].figure->kind != FIGURE_UNDEFINED)
            entries[count++] = all[i];
    return count;
}

bool answer_write_fraction(const char *fraction, Text *text) {
    enum { LONGEST_WHOLE = 40 };
    Phrase shown = fraction_shorten(fraction, LONGEST_WHOLE);
    text_append(text, shown.text);
    return strcmp(shown.text, fraction) != 0;
}

bool answer_write(const Answer *answer, Text *text) {
    bool shortened = false;
    text_printf(text, "%s\n", answer_heading(answer).text);
    Phrase remark = answer_remark(answer);
    if (*remark.text)
        text_printf(text, "%s.\n", remark.text);
    text_append(text, "\n");
    Entry entries[MOST_ENTRIES];
    size_t count = answer_entries(answer, entries), width = 0;
    for (size_t i = 0; i < count; i++)
        width = MAX(width, strlen(entries[i].label.text));
    for (size_t i = 0; i < count; i++) {
        const Figure *figure = entries[i].figure;
        text_printf(text, "%-*s  %-8s  %s", (int)width, entries[i].label.text,
                    trust_name(figure->trust), text_string(&figure->decimal));
        text_append(text, figure->complete ? "" : "…");
        /* The fractions of the higher moments are long, and of little use. */
        bool wanted = figure->fraction.length < 40 || figure == &answer->moments.mean ||
                      figure == &answer->moments.hit;
        if (wanted && strchr(text_string(&figure->fraction), '/')) {
            text_append(text, " = ");
            shortened |= answer_write_fraction(text_string(&figure->fraction), text);
        }
        text_append(text, "\n");
    }
    return shortened;
}

bool answer_write_landings(const Answer *answer, Text *text) {
    const Landings *landings = &answer->landings;
    if (!landings->count)
        return false;
    int width = MAX((int)strlen(phrase_count(landings->rows[landings->count - 1].total).text), 5);
    bool shortened = false;
    text_printf(text, "\n%*s  Chance of ending there\n", width, "Total");
    for (const Landing *row = landings->rows; row < landings->rows + landings->count; row++) {
        text_printf(text, "%*s  %-8s  %s%s", width, phrase_count(row->total).text,
                    trust_name(row->chance.trust), text_string(&row->chance.decimal),
                    row->chance.complete ? "" : "…");
        if (row->chance.fraction.length) {
            text_append(text, row->chance.complete ? "  = " : " = ");
            shortened |= answer_write_fraction(text_string(&row->chance.fraction), text);
        }
        text_append(text, "\n");
    }
    if (landings->count < landings->wanted)
        text_append(text, "The game can end on no other total.\n");
    return shortened;
}
