/* The report of the score: its moments and its distribution. */
#include <inttypes.h>
#include <stdio.h>

#include "app/cli/guess_report.h"
#include "sim/dice/answer.h"
#include "sim/dice/options.h"

typedef struct {
    const char *key, *label;
    bool is_exact;
    Figure figure;
} ScoreFigure;

enum { MEAN, VARIANCE, SKEWNESS, KURTOSIS, SCORE_FIGURES };

typedef struct {
    const GuessingGame *game;
    const CardList *guesses;
    const ScoreDistribution *scores;
    ScoreFigure figures[SCORE_FIGURES];
} ScoreReport;

static const char *status_name(bool is_exact) {
    return is_exact ? "exact" : "sampled";
}

static Figure skewness_figure(const ScoreDistribution *scores, int decimals) {
    RATIONAL(cubed_variance);
    RATIONAL(signed_square);
    rational_power(cubed_variance, scores->variance, 3);
    mpq_abs(signed_square, scores->third_moment);
    mpq_mul(signed_square, signed_square, scores->third_moment);
    mpq_div(signed_square, signed_square, cubed_variance);
    INTERVAL(exact);
    interval_set_exact(&exact, signed_square);
    Figure figure = {0};
    figure_set_root(&figure, &exact, decimals);
    return figure;
}

static Figure kurtosis_figure(const ScoreDistribution *scores, int decimals) {
    RATIONAL(kurtosis);
    rational_power(kurtosis, scores->variance, 2);
    mpq_div(kurtosis, scores->fourth_moment, kurtosis);
    return guess_figure(kurtosis, decimals);
}

static int decimals_of(const Scene *scene, const Option *option, bool is_exact) {
    int asked = (int)settings_whole(scene, option);
    return is_exact ? asked : MIN(asked, GUESS_SAMPLE_DECIMALS);
}

static void find_figures(ScoreFigure *figures, const ScoreDistribution *scores,
                         const Scene *scene) {
    bool is_exact = !scores->deals;
    int decimals = decimals_of(scene, &OPTION_MOMENT_DIGITS, is_exact);
    figures[MEAN] = (ScoreFigure){
        "mean", "Mean", scores->mean_is_exact,
        guess_figure(scores->mean, decimals_of(scene, &OPTION_DIGITS, scores->mean_is_exact))};
    figures[VARIANCE] =
        (ScoreFigure){"variance", "Variance", is_exact, guess_figure(scores->variance, decimals)};
    figures[SKEWNESS] = (ScoreFigure){"skewness", "Skewness", is_exact};
    figures[KURTOSIS] = (ScoreFigure){"kurtosis", "Kurtosis", is_exact};
    if (mpq_sgn(scores->variance) > 0) {
        figures[SKEWNESS].figure = skewness_figure(scores, decimals);
        figures[KURTOSIS].figure = kurtosis_figure(scores, decimals);
    }
}

static Figure score_chance(const ScoreDistribution *scores, int score) {
    return guess_chance(&scores->weights[score], scores->total,
                        scores->deals ? GUESS_SAMPLE_DECIMALS : GUESS_CHANCE_DECIMALS);
}

static Phrase standard_error(const ScoreDistribution *scores) {
    return phrase("%.*f", GUESS_SAMPLE_DECIMALS, scores->standard_error);
}

static void add_figure(json_t *object, const ScoreFigure *row) {
    const Figure *figure = &row->figure;
    json_object_set_new(object, row->key,
                        figure->kind == FIGURE_UNDEFINED
                            ? json_null()
                            : json_string(text_string(&figure->decimal)));
    if (row->is_exact && figure->fraction.length)
        json_object_set_new(object, phrase("%s_exact", row->key).text,
                            json_string(text_string(&figure->fraction)));
}

static json_t *scores_json(const ScoreReport *report) {
    const ScoreDistribution *scores = report->scores;
    json_t *object = guess_json_begin(report->game, !scores->deals);
    if (scores->deals)
        json_object_update_new(object, json_pack("{sI sI}", "deals", (json_int_t)scores->deals,
                                                 "seed", (json_int_t)report->game->seed));
    for (int i = 0; i < SCORE_FIGURES; i++)
        add_figure(object, &report->figures[i]);
    if (!scores->mean_is_exact)
        json_object_set_new(object, "standard_error", json_string(standard_error(scores).text));
    json_t *chances = json_array();
    for (int score = 0; score <= scores->cards; score++) {
        Figure chance = score_chance(scores, score);
        json_array_append_new(
            chances, json_string(text_string(scores->deals ? &chance.decimal : &chance.fraction)));
        figure_clear(&chance);
    }
    json_object_set_new(object, "scores", chances);
    if (report->guesses)
        json_object_set_new(object, "guesses", guess_json_cards(report->guesses));
    return object;
}

static void print_csv(const ScoreDistribution *scores) {
    puts("score,probability,decimal,status");
    for (int score = 0; score <= scores->cards; score++) {
        Figure chance = score_chance(scores, score);
        printf("%d,%s,%s,%s\n", score, scores->deals ? "" : text_string(&chance.fraction),
               text_string(&chance.decimal), status_name(!scores->deals));
        figure_clear(&chance);
    }
}

static void print_heading(const ScoreReport *report) {
    const GuessingGame *game = report->game;
    printf("Right guesses: %s, %s feedback\n", guess_shuffling_phrase(game->shuffling).text,
           game->feedback ? "with" : "without");
    if (report->guesses) {
        printf("%s guesses: ", game->guesses.count ? "Your" : "The best");
        guess_print_cards(report->guesses);
        putchar('\n');
    } else {
        puts("Each guess is the likeliest next card.");
    }
    if (report->scores->deals)
        printf("Sampled from %s, with seed %" PRId64 ".\n",
               phrase_of(report->scores->deals, "deal").text, (int64_t)game->seed);
    putchar('\n');
}

static void print_figures(const ScoreReport *report) {
    for (int i = 0; i < SCORE_FIGURES; i++) {
        const ScoreFigure *row = &report->figures[i];
        if (row->figure.kind == FIGURE_UNDEFINED)
            continue;
        printf("%-8s  %-7s  %s%s", row->label, status_name(row->is_exact),
               text_string(&row->figure.decimal),
               row->is_exact && !row->figure.complete ? "…" : "");
        if (i == MEAN && row->is_exact) {
            Text fraction = {0};
            answer_write_fraction(text_string(&row->figure.fraction), &fraction);
            printf(" = %s", text_string(&fraction));
            text_clear(&fraction);
        } else if (i == MEAN) {
            printf(", with a standard error of %s", standard_error(report->scores).text);
        }
        putchar('\n');
    }
}

/* Scores with no weight are left out. */
static void print_chances(const ScoreDistribution *scores) {
    puts(scores->deals ? "\nScore  Share       Deals" : "\nScore  Chance        Exactly");
    for (int score = 0; score <= scores->cards; score++) {
        if (mpz_sgn(&scores->weights[score]) == 0)
            continue;
        Figure chance = score_chance(scores, score);
        printf("%5d  ", score);
        if (scores->deals)
            printf("%s  %7s\n", text_string(&chance.decimal),
                   phrase_count(mpz_get_u64(&scores->weights[score])).text);
        else
            guess_print_chance(&chance);
        figure_clear(&chance);
    }
}

void guess_report_scores(const Invocation *invocation, const GuessingGame *game,
                         const CardList *guesses, const ScoreDistribution *scores) {
    ScoreReport report = {game, guesses, scores};
    find_figures(report.figures, scores, &invocation->scene);
    report_begin(invocation);
    if (invocation->format == REPORT_JSON) {
        report_json(invocation, scores_json(&report));
    } else if (invocation->format == REPORT_CSV) {
        print_csv(scores);
    } else {
        print_heading(&report);
        print_figures(&report);
        print_chances(scores);
    }
    for (int i = 0; i < SCORE_FIGURES; i++)
        figure_clear(&report.figures[i].figure);
}
