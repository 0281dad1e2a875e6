/* The scores of many seeded deals. Each has a stream of its own, so threads change nothing. */
#include <stdatomic.h>

#include "sim/base/memory.h"
#include "sim/riffles/deal.h"
#include "sim/riffles/quick_guesser.h"
#include "sim/riffles/score_methods.h"

enum { DEALS_A_BATCH = 50 };

typedef struct {
    const GuessingGame *game;
    const CardList *guesses;
    QuickGuesser *guesser; /* in their place, with feedback */
    const Progress *progress;
    uint8_t *scores; /* by deal */
    atomic_bool is_cancelled;
} ScoreSampling;

static int score_with_feedback(const CardList *deck, const QuickGuesser *guesser) {
    UnseenCards unseen = unseen_cards(deck->count, &(CardList){0});
    int score = 0;
    for (int place = 0; place < deck->count; place++) {
        /* The guess is slow to find, and can be right only if the card is the lowest of its run. */
        UnseenCards before = unseen;
        unseen_show(&unseen, deck->cards[place]);
        if (unseen.rising == before.rising)
            score += quick_guess(guesser, &before) == deck->cards[place];
    }
    return score;
}

static int score_without_feedback(const CardList *deck, const CardList *guesses) {
    int score = 0;
    for (int place = 0; place < deck->count; place++)
        score += guesses->cards[place] == deck->cards[place];
    return score;
}

static void play_batch(void *work, size_t batch) {
    ScoreSampling *sampling = work;
    const GuessingGame *game = sampling->game;
    uint64_t first = batch * DEALS_A_BATCH;
    if (sampling->is_cancelled || !progress_report(sampling->progress, "Playing decks",
                                                   (double)first / (double)game->deals)) {
        sampling->is_cancelled = true;
        return;
    }
    for (uint64_t deal = first; deal < MIN(first + DEALS_A_BATCH, game->deals); deal++) {
        Random random = random_start(game->seed, deal);
        CardList deck = riffled_deck_draw(game->shuffling, &random);
        sampling->scores[deal] = sampling->guesses
                                     ? score_without_feedback(&deck, sampling->guesses)
                                     : score_with_feedback(&deck, sampling->guesser);
    }
}

bool sample_scores(mpz_ptr weights, const GuessingGame *game, const CardList *guesses,
                   const Progress *progress) {
    ScoreSampling sampling = {game, guesses, guesses ? NULL : quick_guesser_new(game->shuffling),
                              progress, memory_new(game->deals, sizeof(uint8_t))};
    progress_parallel_for(progress, (memory_count(game->deals) + DEALS_A_BATCH - 1) / DEALS_A_BATCH,
                          play_batch, &sampling);
    for (uint64_t deal = 0; deal < game->deals; deal++)
        mpz_add_u64(&weights[sampling.scores[deal]], &weights[sampling.scores[deal]], 1);
    free(sampling.scores);
    free(sampling.guesser);
    return !sampling.is_cancelled;
}
