#include "sim/rules/choices.h"

#include "sim/base/memory.h"
#include "sim/base/names.h"
#include "sim/base/remedy.h"
#include "sim/rules/contest.h"
#include "sim/rules/game_options.h"
#include "sim/rules/words.h"

enum { MOST_PILES_REMEMBERED = 30000000 };

static bool read_named(const MoveSet *move_set, const char *word, uint32_t *choice, Error *error) {
    Text names = {0};
    uint32_t count = 0;
    for (; move_set->names[count].name; count++) {
        if (name_equal(word, move_set->names[count].name) ||
            name_equal(word, phrase("%u", count + 1).text)) {
            *choice = count;
            text_clear(&names);
            return true;
        }
        text_printf(&names, "%s, ", move_set->names[count].name);
    }
    error_set(error, STATUS_BAD_INPUT, "%s is not one of %sor 1 to %u", phrase_quoted(word).text,
              text_string(&names), count);
    text_clear(&names);
    return false;
}

static bool read_layer(const char *word, uint32_t *choice, Error *error) {
    int64_t layer = 0;
    if (!number_read_whole(word, &layer, error) || layer < 1 || layer > TALLEST_PILE)
        return error_set(error, STATUS_BAD_INPUT,
                         "%s is not a layer: they are counted from 1, at the bottom",
                         phrase_quoted(word).text);
    *choice = (uint32_t)layer - 1;
    return true;
}

bool choices_read(const MoveSet *move_set, const char *text, Choices *choices, Error *error) {
    Text word = {0};
    size_t capacity = 0;
    bool read = true;
    while (read && words_next(&text, &word)) {
        uint32_t choice = 0;
        if (choices->count == MOST_CHOICES)
            read = error_set(error, STATUS_PAST_LIMIT, "the limit is %s",
                             phrase_of(MOST_CHOICES, "choice").text);
        else if (move_set->names ? read_named(move_set, text_string(&word), &choice, error)
                                 : read_layer(text_string(&word), &choice, error))
            APPEND(choices->items, choices->count, capacity) = choice;
        else
            read = error_prefix(error, "choice %zu: ", choices->count + 1);
    }
    text_clear(&word);
    return read;
}

void choices_write(const MoveSet *move_set, Choices choices, Text *text) {
    for (size_t i = 0; i < choices.count; i++) {
        uint32_t choice = choices.items[i];
        text_printf(text, "%s%s", i ? "," : "",
                    move_set->names ? move_set->names[choice].name : phrase("%u", choice + 1).text);
    }
}

static bool offer_to_stop(const MoveSet *move_set, Choices legal, Error *error) {
    Text list = {0};
    choices_write(move_set, legal, &list);
    if (legal.count > 0)
        error_offer(error, "Stop there", &OPTION_CHOICES, "%s", text_string(&list));
    if (!remedy_exists(&error->remedy))
        error_offer_unset(error, "Start again", &OPTION_CHOICES);
    text_clear(&list);
    return error_blame(error, &OPTION_CHOICES);
}

static bool check_choice(const MoveSet *move_set, Choices choices, const Contest *contest,
                         size_t move, Error *error) {
    uint32_t layers = move_set->count(contest_position(contest));
    if (contest_is_over(contest))
        error_set(error, STATUS_BAD_INPUT,
                  "the game ends with move %zu, which repeats a position, but there are %s", move,
                  phrase_of(choices.count, "choice").text);
    else if (choices.items[move] >= layers)
        error_set(error, STATUS_BAD_INPUT, "choice %zu is layer %u, but by then the piles have %s",
                  move + 1, choices.items[move] + 1, phrase_of(layers, "layer").text);
    else if (contest_size(contest) > MOST_PILES_REMEMBERED)
        error_set(error, STATUS_PAST_LIMIT,
                  "a game can remember %s piles in all, which it has after %s",
                  phrase_count(MOST_PILES_REMEMBERED).text, phrase_of(move, "move").text);
    else
        return true;
    return offer_to_stop(move_set, (Choices){choices.items, move}, error);
}

bool choices_check(const MoveSet *move_set, Choices choices, const Position *start,
                   const Progress *progress, Error *error) {
    if (!move_set->contest)
        return true;
    Contest *contest = contest_new(move_set, start, NULL, 0);
    bool legal = true;
    for (size_t move = 0; legal && move < choices.count; move++) {
        legal = progress_report(progress, "Checking the choices", -1)
                    ? check_choice(move_set, choices, contest, move, error)
                    : error_cancelled(error);
        if (legal)
            contest_play(contest, choices.items[move]);
    }
    contest_free(contest);
    return legal;
}
