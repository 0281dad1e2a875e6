#include "render/views/guessing/wording.h"

#include <string.h>

#include "render/parts/chance_words.h"
#include "render/parts/headline.h"
#include "render/parts/plot.h"
#include "render/parts/showing.h"
#include "render/views/guessing/moment.h"

/* The riffle under way or about to begin, from 1; otherwise 0. */
static int riffle_number(const GuessMoment *moment) {
    const GuessModel *model = moment->model;
    if (moment->laid > 0 || moment->time <= 1)
        return 0;
    return (int)ceil((moment->time - 1) / model->beats.riffle);
}

static Phrase result(const GuessMoment *moment) {
    const GuessModel *model = moment->model;
    int best = moment_score(moment, &model->best), cards = guess_model_cards(model);
    if (model->alone)
        return phrase("The best strategy got %d of %d right", best, cards);
    Phrase scores = phrase("You got %d of %d right, and the best strategy %d",
                           moment_score(moment, &model->guesses), cards, best);
    int lent = cards - model->game.guesses.count;
    return lent ? phrase("%s  ·  it made %d of your guesses", scores.text, lent) : scores;
}

static Phrase detail(const GuessMoment *moment) {
    const GuessModel *model = moment->model;
    int riffle = riffle_number(moment), cards = guess_model_cards(model);
    if (riffle > 0)
        return phrase("Riffle %d of %d  ·  cut the deck, and let the two parts fall together",
                      riffle, model->game.shuffling.riffles);
    if (moment->laid <= 0)
        return phrase("The deck begins in order, with the 1 on top");
    if (moment_is_over(moment))
        return result(moment);
    if (moment->guessed >= cards)
        return phrase("The guesses are in, and the cards turn over");
    return phrase("Position %d of %d  ·  %s", (int)llround(moment_odds_place(moment)) + 1, cards,
                  model->game.feedback ? "each card is shown after its guess"
                                       : "no card is shown until the end");
}

/* A chart that stands alone is about every deck, until the guessing begins. */
void guess_draw_headline(const Frame *frame, DrawList *list) {
    GuessMoment moment = guess_moment(frame);
    const GuessingGame *game = &moment.model->game;
    Phrase heading = phrase("Guess %s after %s", phrase_of(game->shuffling.cards, "card").text,
                            phrase_of(game->shuffling.riffles, "riffle").text);
    Phrase second = detail(&moment);
    if (settings_switch(frame->scene, &OPTION_CHART_ONLY) && moment.laid <= 0)
        second = phrase(game->feedback ? "Each card is shown after its guess"
                                       : "No card is shown until the end");
    headline_draw(frame, list, heading.text, second.text);
}

Phrase guess_status(const Frame *frame) {
    GuessMoment moment = guess_moment(frame);
    int riffle = riffle_number(&moment);
    if (riffle > 0)
        return phrase("riffle %d / %d", riffle, moment.model->game.shuffling.riffles);
    if (moment.laid <= 0)
        return phrase("in order");
    return phrase("guess %d / %d", moment_open_place(&moment), guess_model_cards(moment.model));
}

Phrase guess_mean_phrase(const ScoreDistribution *scores) {
    double mean = mpq_get_d(scores->mean);
    return scores->mean_is_exact ? phrase("%.5g", mean) : phrase("about %#.3g", mean);
}

/* As whole counts while they are short, and otherwise with enough figures to tell them apart. */
static Phrase best_against_rule(const NextCardOdds *odds) {
    enum { LONGEST_WEIGHT_BITS = 30, MOST_FIGURES = 15 };
    int best = odds->best, named = odds->by_longest_run;
    if (integer_bits(&odds->words[best]) <= LONGEST_WEIGHT_BITS)
        return phrase("%s ways to riffle give it, against %s",
                      phrase_count(mpz_get_u64(&odds->words[best])).text,
                      phrase_count(mpz_get_u64(&odds->words[named])).text);
    for (int figures = 3; figures <= MOST_FIGURES; figures++) {
        Phrase more = phrase("%.*g%%", figures, 100 * odds->chances[best]);
        Phrase less = phrase("%.*g%%", figures, 100 * odds->chances[named]);
        if (strcmp(more.text, less.text) != 0)
            return phrase("its chance is %s against %s", more.text, less.text);
    }
    INTEGER(lead);
    mpz_sub(lead, &odds->words[best], &odds->words[named]);
    return phrase("both chances are about %s, and they differ by %s",
                  chance_phrase(odds->chances[best]).text,
                  plot_number(words_share(lead, odds->total)).text);
}

static int length_of_run_from(const UnseenCards *unseen, int card) {
    for (const UnseenRun *run = unseen->runs; run < unseen->runs + unseen->count; run++)
        if (run->lowest == card)
            return run->length;
    return 0;
}

/* The rule itself does not say which of two equal runs to take. */
static Phrase about_failure(const NextCardOdds *odds) {
    int best = odds->best, named = odds->by_longest_run;
    if (length_of_run_from(&odds->unseen, best) == length_of_run_from(&odds->unseen, named))
        return phrase("longest runs tie, but %d is likelier than %d: %s.", best, named,
                      best_against_rule(odds).text);
    return phrase("longest run says %d, but %d is likelier: %s.", named, best,
                  best_against_rule(odds).text);
}

static Phrase about_next_card(const GuessModel *model, int place) {
    const NextCardOdds *failure = guess_rule_failure(model, place);
    if (failure)
        return phrase("The %s", about_failure(failure).text);
    int best = model->best.cards[place];
    bool agrees = model->game.feedback && model->next[place]->odds.by_longest_run == best;
    return phrase("The best guess for position %d is %d, with a chance of %s%s.", place + 1, best,
                  chance_phrase(guess_model_chance(model, place, best)).text,
                  agrees ? ". It begins the longest unseen run" : "");
}

static Phrase about_last_card(const GuessModel *model, int place) {
    const NextCardOdds *failure = guess_rule_failure(model, place);
    if (failure)
        return phrase("For position %d the %s", place + 1, about_failure(failure).text);
    int card = model->deal.deck.cards[place];
    return phrase("Position %d had the %d, whose chance was %s.", place + 1, card,
                  chance_phrase(guess_model_chance(model, place, card)).text);
}

static Phrase about_score(const GuessModel *model) {
    if (!model->scores)
        return phrase("The best strategy always names the likeliest card.");
    return phrase(
        "The best strategy always names the likeliest card, and gets %s right on average.",
        guess_mean_phrase(&model->scores->distribution).text);
}

Phrase guess_sentence(const Frame *frame, const GuessLayout *layout) {
    GuessMoment moment = guess_moment(frame);
    const GuessModel *model = moment.model;
    bool charted = layout->has_chart && layout->chart_kind != GUESS_CHART_SCORE;
    bool guessing =
        moment.laid > 0 && moment.guessed < guess_model_cards(model) && !moment_is_over(&moment);
    if (frame_hides_answers(frame))
        return phrase(guessing ? "Which card is likeliest to come next?"
                               : "How many cards can be guessed right?");
    if (!layout->has_table && layout->chart_kind != GUESS_CHART_ODDS)
        return about_score(model);
    if ((guessing && (charted || model->alone)) || !layout->has_table)
        return about_next_card(model, (int)llround(moment_odds_place(&moment)));
    if (guessing && moment_seen(&moment) > 0)
        return about_last_card(model, moment_seen(&moment) - 1);
    if (guessing && layout->table.palette.columns)
        return phrase("Which card is in the outlined place? Choose its number%s.",
                      model->game.feedback ? "" : "; a number may be used again");
    return about_score(model);
}
