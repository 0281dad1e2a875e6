#include "sim/tricks/packet.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "sim/base/utf8.h"

static const char DIGITS[] = "0123456789";
static const char SEPARATORS[] = " ,;/+-()[]{}\"'";

void packet_insert(Packet *packet, int place, PacketCard card) {
    assert(packet->count < LARGEST_PACKET && place <= packet->count);
    memmove(packet->cards + place + 1, packet->cards + place,
            (size_t)(packet->count++ - place) * sizeof card);
    packet->cards[place] = card;
}

void packet_push(Packet *packet, PacketCard card) {
    packet_insert(packet, packet->count, card);
}

PacketCard packet_remove(Packet *packet, int place) {
    assert(place < packet->count);
    PacketCard card = packet->cards[place];
    memmove(packet->cards + place, packet->cards + place + 1,
            (size_t)(--packet->count - place) * sizeof card);
    return card;
}

int packet_find(const Packet *packet, int id) {
    for (int i = 0; i < packet->count; i++)
        if (packet->cards[i].id == id)
            return i;
    return -1;
}

int packet_count_of(const Packet *packet, int value) {
    int count = 0;
    for (int i = 0; i < packet->count; i++)
        count += packet->cards[i].value == value;
    return count;
}

int packet_sum(const Packet *packet, const Deck *deck, int first) {
    int sum = 0;
    for (int i = first; i < packet->count; i++)
        sum = deck_add(deck, sum, packet->cards[i].value);
    return sum;
}

/* The words of `text`, each ended by a zero byte. A minus sign stays with its number. */
static void split_words(const char *text, Text *words) {
    enum { TEXT_STYLE = 0xfe0e, EMOJI_STYLE = 0xfe0f };
    for (bool in_word = false; *text;) {
        uint32_t character = utf8_plain(utf8_next(&text));
        bool is_sign = character == '-' && !in_word && *text && strchr(DIGITS, *text);
        bool is_separator = utf8_is_space(character) || (character == '.' && !*text) ||
                            (character < 0x80 && strchr(SEPARATORS, (int)character) && !is_sign);
        if (character != TEXT_STYLE && character != EMOJI_STYLE && (in_word || !is_separator))
            utf8_append(words, is_separator ? 0 : character);
        in_word = !is_separator;
    }
}

/* The value of the card that `word` names, or -1. */
static int value_of(const Deck *deck, const char *word) {
    if (!deck->kinds) {
        size_t digits = strspn(word, DIGITS);
        int64_t value = !word[digits] && digits <= 2 ? strtoll(word, NULL, 10) : deck->order;
        return value < deck->order ? (int)value : -1;
    }
    Phrase spaced = phrase(" %.20s ", word);
    for (char *letter = spaced.text; *letter; letter++)
        *letter = *letter >= 'A' && *letter <= 'Z' ? (char)(*letter - 'A' + 'a') : *letter;
    for (int value = 0; value < deck->order; value++) {
        const CardKind *kind = &deck->kinds[value];
        if ((!word[1] && spaced.text[1] - 'a' == kind->letter[0] - 'A') ||
            strstr(kind->spellings, spaced.text))
            return value;
    }
    return -1;
}

static bool refuse_card(const Deck *deck, const char *word, int place, Error *error) {
    Text known = {0};
    deck_write_cards(&known, deck);
    text_append(&known, deck->order > 10 ? ", and need separators" : "");
    error_set(error, STATUS_BAD_INPUT, "this trick has no card %s (card %d); its cards are %s",
              phrase_quoted(word).text, place + 1, text_string(&known));
    text_clear(&known);
    return false;
}

static bool add_card(const Deck *deck, const char *word, Packet *packet, Error *error) {
    int value = value_of(deck, word);
    if (value < 0)
        return refuse_card(deck, word, packet->count, error);
    if (packet->count == LARGEST_PACKET)
        return error_set(error, STATUS_PAST_LIMIT, "the packet is past the limit of %d cards",
                         LARGEST_PACKET);
    packet_push(packet, (PacketCard){(uint8_t)packet->count, (uint8_t)value});
    return true;
}

static bool add_characters(const Deck *deck, const char *word, Packet *packet, Error *error) {
    while (*word) {
        const char *start = word;
        utf8_next(&word);
        if (!add_card(deck, phrase("%.*s", (int)(word - start), start).text, packet, error))
            return false;
    }
    return true;
}

bool packet_read(const char *text, const Deck *deck, Packet *packet, Error *error) {
    Text words = {0};
    split_words(text, &words);
    const char *first = text_string(&words), *end = first + words.length;
    /* Digits run together only where nothing is separated: the 10 of 3,10,2 is one card. */
    bool digits_run = deck->order <= 10 && first + strlen(first) + 1 >= end && *first != '-';
    Packet cards = {0};
    bool read = true;
    for (const char *word = first; read && word < end; word += strlen(word) + 1) {
        bool is_run = deck->kinds ? value_of(deck, word) < 0 : digits_run;
        read = (is_run ? add_characters : add_card)(deck, word, &cards, error);
    }
    text_clear(&words);
    if (read && cards.count == 0)
        return error_set(error, STATUS_BAD_INPUT,
                         "the packet is empty; give its cards, as in %s %s %s",
                         deck_letter(deck, 1).text, deck_letter(deck, 0).text,
                         deck_letter(deck, deck->order - 1).text);
    if (read)
        *packet = cards;
    return read;
}

void packet_write(Text *text, const Packet *packet, const Deck *deck, const char *separator) {
    for (int i = 0; i < packet->count; i++)
        text_printf(text, "%s%s", i ? separator : "",
                    deck_letter(deck, packet->cards[i].value).text);
}
