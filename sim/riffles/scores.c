#include "sim/riffles/scores.h"

#include <assert.h>
#include <math.h>

#include "sim/base/exact.h"
#include "sim/riffles/score_methods.h"

bool scores_are_exact(Shuffling shuffling, bool feedback) {
    return shuffling.riffles <= 1 ||
           shuffling.cards <= (feedback ? MOST_EXACT_WITH_FEEDBACK : MOST_EXACT_WITHOUT_FEEDBACK);
}

static void scores_init(ScoreDistribution *scores, const GuessingGame *game, bool feedback) {
    bool is_exact = scores_are_exact(game->shuffling, feedback);
    *scores = (ScoreDistribution){
        .cards = game->shuffling.cards,
        .deals = is_exact ? 0 : game->deals,
        .weights = integers_new(game->shuffling.cards + 1),
        .mean_is_exact = is_exact || !feedback,
    };
    mpz_init(scores->total);
    mpq_inits(scores->mean, scores->variance, scores->third_moment, scores->fourth_moment, NULL);
}

void scores_clear(ScoreDistribution *scores) {
    if (scores->weights) {
        integers_free(scores->weights, scores->cards + 1);
        mpz_clear(scores->total);
        mpq_clears(scores->mean, scores->variance, scores->third_moment, scores->fourth_moment,
                   NULL);
    }
    *scores = (ScoreDistribution){0};
}

/* The mean of (score - centre)^power. */
static void find_moment(mpq_ptr moment, const ScoreDistribution *scores, mpq_srcptr centre,
                        int power) {
    RATIONAL(chance);
    RATIONAL(term);
    for (int score = 0; score <= scores->cards; score++) {
        rational_set_ratio(chance, &scores->weights[score], scores->total);
        mpq_set_i64(term, score, 1);
        mpq_sub(term, term, centre);
        rational_power(term, term, power);
        rational_add_product(moment, chance, term);
    }
}

static void summarise(ScoreDistribution *scores) {
    for (int score = 0; score <= scores->cards; score++)
        mpz_add(scores->total, scores->total, &scores->weights[score]);
    for (int score = 0; score <= scores->cards; score++)
        scores->chances[score] = words_share(&scores->weights[score], scores->total);
    RATIONAL(zero);
    find_moment(scores->mean, scores, zero, 1);
    find_moment(scores->variance, scores, scores->mean, 2);
    find_moment(scores->third_moment, scores, scores->mean, 3);
    find_moment(scores->fourth_moment, scores, scores->mean, 4);
    double variance = mpq_get_d(scores->variance);
    scores->skewness = scores->kurtosis = NAN;
    if (variance > 0) {
        scores->skewness = mpq_get_d(scores->third_moment) / (variance * sqrt(variance));
        scores->kurtosis = mpq_get_d(scores->fourth_moment) / (variance * variance);
    }
    if (scores->deals > 1)
        scores->standard_error = sqrt(variance / (double)(scores->deals - 1));
}

bool scores_with_feedback(ScoreDistribution *scores, const GuessingGame *game,
                          const Progress *progress, Error *error) {
    scores_init(scores, game, true);
    bool found = scores->deals
                     ? sample_scores(scores->weights, game, NULL, progress)
                     : count_scores_with_feedback(scores->weights, game->shuffling, progress);
    if (!found)
        return error_cancelled(error);
    summarise(scores);
    return true;
}

bool scores_without_feedback(ScoreDistribution *scores, const GuessingGame *game,
                             const PlaceOdds *odds, const CardList *guesses,
                             const Progress *progress, Error *error) {
    assert(guesses->count == game->shuffling.cards);
    scores_init(scores, game, false);
    if (!scores->deals)
        count_scores_without_feedback(scores->weights, game->shuffling, guesses);
    else if (!sample_scores(scores->weights, game, guesses, progress))
        return error_cancelled(error);
    summarise(scores);
    place_odds_mean(scores->mean, odds, guesses);
    return true;
}
