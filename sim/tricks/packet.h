/* A packet of cards, from the top down, and its text. */
#pragma once

#include "sim/base/error.h"
#include "sim/tricks/deck.h"

/* The largest packet is two decks. Each pair played brings in one more card, so ids stay below
 * twice as many. */
enum { LARGEST_PACKET = 104, CARD_IDS = 2 * LARGEST_PACKET };

typedef struct {
    uint8_t id; /* follows the card through a performance */
    uint8_t value;
} PacketCard;

typedef struct {
    PacketCard cards[LARGEST_PACKET];
    int count;
} Packet;

void packet_insert(Packet *packet, int place, PacketCard card);
void packet_push(Packet *packet, PacketCard card);
PacketCard packet_remove(Packet *packet, int place);
/* The place of the card with this id, or -1. */
int packet_find(const Packet *packet, int id);
int packet_count_of(const Packet *packet, int value);
/* The invariant: the sum in the group of the cards from place `first` on. */
int packet_sum(const Packet *packet, const Deck *deck, int first);

/* Letters in either case, suit symbols, names or numbers, with separators or without. A card's id
 * is its place. */
bool packet_read(const char *text, const Deck *deck, Packet *packet, Error *error);
/* Appends. It reads back if there is a separator, or if every card is one character. */
void packet_write(Text *text, const Packet *packet, const Deck *deck, const char *separator);
