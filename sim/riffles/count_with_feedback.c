/* The exact distribution of the score of best play with feedback. All that is to come depends only
 * on the lengths of the unseen runs and on the rising sequences so far, so the tops of decks that
 * agree in those are counted together, one place at a time. */
#include <string.h>

#include "sim/base/exact.h"
#include "sim/base/memory.h"
#include "sim/base/sort.h"
#include "sim/riffles/score_methods.h"
#include "sim/riffles/word_counter.h"

/* One riffle leaves two runs at most, however large the deck. */
enum { MOST_RUNS = (MOST_EXACT_WITH_FEEDBACK + 1) / 2 };

typedef struct {
    uint8_t rising;
    uint8_t lengths[MOST_RUNS]; /* longest first, and then zeros */
} RunLengths;

typedef struct {
    RunLengths left;
    mpz_ptr tops; /* by score */
} TopClass;

/* The classes of the tops of one size. */
typedef struct {
    int size;
    TopClass *items;
    size_t count, capacity;
} TopClasses;

/* One more card for the tops of a class. */
typedef struct {
    RunLengths left;
    bool is_guessed;
    const TopClass *from;
} TopExtension;

typedef struct {
    TopExtension *items;
    size_t count, capacity;
} TopExtensions;

static RunLengths lengths_of(const UnseenCards *unseen) {
    RunLengths left = {(uint8_t)unseen->rising};
    for (int i = 0; i < unseen->count; i++) {
        int at = i;
        for (; at > 0 && left.lengths[at - 1] < unseen->runs[i].length; at--)
            left.lengths[at] = left.lengths[at - 1];
        left.lengths[at] = (uint8_t)unseen->runs[i].length;
    }
    return left;
}

static UnseenCards example_of(const RunLengths *left) {
    UnseenCards unseen = {.rising = left->rising};
    for (int lowest = 1; unseen.count < MOST_RUNS && left->lengths[unseen.count]; unseen.count++) {
        unseen.runs[unseen.count] = (UnseenRun){lowest, left->lengths[unseen.count]};
        lowest += left->lengths[unseen.count] + 1;
    }
    return unseen;
}

/* No card is likelier than the lowest of its run. A tie goes to the first run. */
static int best_card(const WordCounter *counter, const UnseenCards *unseen) {
    mpz_ptr words = integers_new(counter->cards + 1);
    word_counter_next(counter, unseen, words);
    int best = unseen->runs->lowest;
    for (int i = 1; i < unseen->count; i++)
        if (mpz_cmp(&words[unseen->runs[i].lowest], &words[best]) > 0)
            best = unseen->runs[i].lowest;
    integers_free(words, counter->cards + 1);
    return best;
}

static void list_extensions(TopExtensions *list, const WordCounter *counter, const TopClass *from) {
    UnseenCards unseen = example_of(&from->left);
    int guess = best_card(counter, &unseen);
    for (const UnseenRun *run = unseen.runs; run < unseen.runs + unseen.count; run++) {
        int possible = unseen.rising < counter->most_rising ? run->length : 1;
        for (int card = run->lowest; card < run->lowest + possible; card++) {
            UnseenCards after = unseen;
            unseen_show(&after, card);
            APPEND(list->items, list->count, list->capacity) =
                (TopExtension){lengths_of(&after), card == guess, from};
        }
    }
}

static int compare_extensions(const void *a, const void *b) {
    const TopExtension *first = a, *second = b;
    return memcmp(&first->left, &second->left, sizeof first->left);
}

static TopClass *add_class(TopClasses *classes, RunLengths left) {
    APPEND(classes->items, classes->count, classes->capacity) =
        (TopClass){left, integers_new(classes->size + 1)};
    return &classes->items[classes->count - 1];
}

static TopClasses merge_extensions(TopExtensions *list, int size) {
    if (list->count > 1)
        sort_stably(list->items, list->count, sizeof *list->items, compare_extensions);
    TopClasses classes = {size};
    TopClass *class = NULL;
    for (size_t i = 0; i < list->count; i++) {
        const TopExtension *extension = &list->items[i];
        if (!class || compare_extensions(extension, extension - 1) != 0)
            class = add_class(&classes, extension->left);
        mpz_ptr sums = class->tops + extension->is_guessed;
        for (int score = 0; score < size; score++)
            mpz_add(&sums[score], &sums[score], &extension->from->tops[score]);
    }
    return classes;
}

static void classes_clear(TopClasses *classes) {
    for (size_t i = 0; i < classes->count; i++)
        integers_free(classes->items[i].tops, classes->size + 1);
    free(classes->items);
}

static bool deal_one_more(TopClasses *classes, const WordCounter *counter,
                          const Progress *progress) {
    enum { CLASSES_A_REPORT = 128 };
    TopExtensions list = {0};
    bool going = true;
    for (size_t i = 0; going && i < classes->count; i++) {
        if (i % CLASSES_A_REPORT == 0)
            going = progress_report(progress, "Counting the scores",
                                    (double)classes->size / counter->cards);
        list_extensions(&list, counter, &classes->items[i]);
    }
    if (going) {
        TopClasses longer = merge_extensions(&list, classes->size + 1);
        classes_clear(classes);
        *classes = longer;
    }
    free(list.items);
    return going;
}

bool count_scores_with_feedback(mpz_ptr weights, Shuffling shuffling, const Progress *progress) {
    WordCounter counter;
    word_counter_init(&counter, shuffling);
    TopClasses classes = {0};
    mpz_set_u64(add_class(&classes, (RunLengths){1, {(uint8_t)shuffling.cards}})->tops, 1);
    bool going = true;
    while (going && classes.size < shuffling.cards)
        going = deal_one_more(&classes, &counter, progress);
    for (size_t i = 0; going && i < classes.count; i++)
        for (int score = 0; score <= shuffling.cards; score++)
            mpz_addmul(&weights[score], &classes.items[i].tops[score],
                       &counter.deck_words[classes.items[i].left.rising]);
    classes_clear(&classes);
    word_counter_clear(&counter);
    return going;
}
