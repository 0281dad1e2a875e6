#include "sim/riffles/shuffle.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sim/base/utf8.h"

static const char SEPARATORS[] = " ,;()[]{}";

void shuffling_words(mpz_ptr words, Shuffling shuffling) {
    integer_set_power(words, shuffling_digits(shuffling), shuffling.cards);
}

double words_share(mpz_srcptr part, mpz_srcptr whole) {
    int64_t part_bits, whole_bits;
    double ratio = integer_frexp(part, &part_bits) / integer_frexp(whole, &whole_bits);
    return ldexp(ratio, (int)(part_bits - whole_bits));
}

static bool read_number(const char **cursor, int *number) {
    enum { MOST_DIGITS = 9 };
    size_t digits = strspn(*cursor, "0123456789");
    if (digits < 1 || digits > MOST_DIGITS)
        return false;
    *number = (int)strtoll(*cursor, NULL, 10);
    *cursor += digits;
    return true;
}

/* Steps past what joins the ends of a range, if that comes next. */
static bool skip_joiner(const char **cursor) {
    static const char *const JOINERS[] = {"...", "..", "…", "-"};
    const char *next = *cursor + strspn(*cursor, " ");
    for (size_t i = 0; i < COUNT_OF(JOINERS); i++) {
        size_t length = strlen(JOINERS[i]);
        if (strncmp(next, JOINERS[i], length) == 0) {
            *cursor = next + length + strspn(next + length, " ");
            return true;
        }
    }
    return false;
}

static bool read_range(const char **cursor, int *first, int *last) {
    if (!read_number(cursor, first))
        return false;
    *last = *first;
    if (skip_joiner(cursor) && !read_number(cursor, last))
        return false;
    return !**cursor || strchr(SEPARATORS, **cursor);
}

static bool add_card(CardList *list, int card, int cards, Error *error) {
    if (card < 1 || card > cards)
        return error_set(error, STATUS_BAD_INPUT, "there is no card %d; the cards are 1 to %d",
                         card, cards);
    if (list->count == cards)
        return error_set(error, STATUS_BAD_INPUT, "the list is longer than the deck of %s",
                         phrase_of(cards, "card").text);
    list->cards[list->count++] = card;
    return true;
}

static bool read_plain(const char *cursor, int cards, CardList *list, Error *error) {
    while (*(cursor += strspn(cursor, SEPARATORS))) {
        const char *start = cursor;
        int first, last;
        if (!read_range(&cursor, &first, &last))
            return error_set(error, STATUS_BAD_INPUT,
                             "expected a card's number at %s; give a list such as 5,1 or 1..4",
                             phrase_quoted(start).text);
        int step = first <= last ? 1 : -1;
        for (int card = first; card != last + step; card += step)
            if (!add_card(list, card, cards, error))
                return false;
    }
    return true;
}

bool card_list_read(const char *text, int cards, CardList *list, Error *error) {
    Text plain = {0};
    while (*text) {
        uint32_t character = utf8_plain(utf8_next(&text));
        utf8_append(&plain, utf8_is_space(character) ? ' ' : character);
    }
    *list = (CardList){0};
    bool read = read_plain(text_string(&plain), cards, list, error);
    text_clear(&plain);
    return read;
}

void card_list_write(Text *text, const CardList *list) {
    for (int i = 0; i < list->count; i++)
        text_printf(text, "%s%d", i ? "," : "", list->cards[i]);
}

CardList card_list_top(const CardList *list, int count) {
    CardList top = {.count = CLAMP(count, 0, list->count)};
    memcpy(top.cards, list->cards, top.count * sizeof *top.cards);
    return top;
}
