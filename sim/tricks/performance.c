#include "sim/tricks/performance.h"

#include <stdlib.h>

#include "sim/base/remedy.h"
#include "sim/tricks/handling.h"

/* Turns a place as picks count it into a packet and a place within that. */
static bool locate(const Spread *spread, int *place, int *packet, Error *error) {
    int first_count = spread->packets[0].count, count = first_count + spread->packets[1].count;
    if (*place < 0 || *place >= count)
        return error_set(error, STATUS_BAD_INPUT, "there is no card %d; the places are 1 to %d",
                         *place + 1, count);
    *packet = *place >= first_count;
    *place -= *packet * first_count;
    return spread->packets[*packet].count > 1 ||
           error_set(error, STATUS_BAD_INPUT, "that card is already the last of its packet");
}

static bool play_pick(Performance *performance, Pick pick, Pairing pairing, Error *error) {
    const Spread *spread = handling_spread(performance);
    int packet = pick.packet, other_packet = 0;
    if (pick.kind == PICK_SHUFFLE) {
        if (spread->packets[packet].count < 2)
            return error_set(error, STATUS_BAD_INPUT, "a shuffle needs a packet of two or more");
        handle_shuffle(performance, packet, 0);
        return true;
    }
    if (!locate(spread, &pick.first, &packet, error))
        return false;
    if (pick.kind == PICK_HALF) {
        performance->waiting = spread->packets[packet].cards[pick.first].id;
        return pairing == PAIRS_CHOSEN ||
               error_set(error, STATUS_BAD_INPUT, "the card has no partner; write a pair as 2+5");
    }
    if (!locate(spread, &pick.second, &other_packet, error))
        return false;
    if (other_packet != packet)
        return error_set(error, STATUS_BAD_INPUT, "the two cards are in different packets");
    if (pick.first == pick.second)
        return error_set(error, STATUS_BAD_INPUT, "a pair needs two different cards");
    handle_pair(performance, packet, pick.first, pick.second);
    return true;
}

static bool play_picks(Performance *performance, const char *text, Pairing pairing, Error *error) {
    Picks picks;
    if (!picks_read(text, &picks, error))
        return false;
    for (int i = 0; i < picks.count; i++)
        if (!play_pick(performance, picks.items[i], pairing, error))
            return error_prefix(error, "pick %d: ", i + 1);
    return true;
}

static void play_out(Performance *performance, int packet, Pairing pairing) {
    for (int count = handling_spread(performance)->packets[packet].count; count > 1; count--) {
        int first = 0, second = 1;
        if (pairing == PAIRS_RANDOM) {
            Random random = handling_random(performance);
            first = (int)random_below(&random, (uint64_t)count);
            second = (int)random_below(&random, (uint64_t)count - 1);
            second += second >= first;
        }
        handle_pair(performance, packet, MIN(first, second), MAX(first, second));
    }
}

static void open_if_played_out(Performance *performance) {
    const Packet *packets = handling_spread(performance)->packets;
    if (packets[0].count > 1 || packets[1].count > 1)
        return;
    for (int i = 0; i < performance->packets; i++)
        performance->results[i] = packets[i].cards[0].value;
    handle_envelope(performance, ACT_OPEN);
}

bool performance_init(Performance *performance, const Settings *settings, Error *error) {
    const Trick *trick = trick_at((size_t)settings_choice(settings, &OPTION_TRICK));
    *performance = (Performance){
        .trick = trick,
        .deck = trick->deck ? *trick->deck
                            : deck_of_numbers((int)settings_whole(settings, &OPTION_ORDER)),
        .seed = (uint64_t)settings_whole(settings, &OPTION_SEED),
        .packets = 1,
        .predictions = {NO_CARD, NO_CARD},
        .results = {NO_CARD, NO_CARD},
        .waiting = NO_CARD,
    };
    if (!trick->prepare(performance, settings, error))
        return false;
    performance->first_play = performance->count;
    Pairing pairing = settings_choice(settings, &OPTION_PAIRS);
    if (!play_picks(performance, settings_text(settings, &OPTION_PICKS), pairing, error)) {
        error_blame(error, &OPTION_PICKS);
        return error_offer_unset(error, "Forget the picks", &OPTION_PICKS);
    }
    for (int packet = 0; packet < performance->packets && pairing != PAIRS_CHOSEN; packet++)
        play_out(performance, packet, pairing);
    open_if_played_out(performance);
    return true;
}

void performance_clear(Performance *performance) {
    free(performance->acts);
    *performance = (Performance){0};
}

bool performance_is_over(const Performance *performance) {
    return performance->results[0] != NO_CARD;
}

const Act *performance_find(const Performance *performance, ActKind kind) {
    for (size_t i = 0; i < performance->count; i++)
        if (performance->acts[i].kind == kind)
            return &performance->acts[i];
    return NULL;
}

void performance_write_picks(Text *text, const Performance *performance, size_t last) {
    for (size_t i = performance->first_play; i <= last; i++) {
        const Act *act = &performance->acts[i];
        const Spread *before = &act[-1].after;
        if (act->kind == ACT_SHUFFLE)
            picks_write(text, (Pick){PICK_SHUFFLE, .packet = act->packet});
        else if (act->kind == ACT_PAIR)
            picks_write(text, (Pick){PICK_PAIR, spread_find(before, act->pair[0].id),
                                     spread_find(before, act->pair[1].id)});
    }
}

int spread_find(const Spread *spread, int id) {
    int in_second = packet_find(&spread->packets[1], id);
    return in_second < 0 ? packet_find(&spread->packets[0], id)
                         : spread->packets[0].count + in_second;
}

const char *act_name(const Act *act) {
    static const char *const names[] = {
        [ACT_START] = "start",   [ACT_CUT] = "cut",         [ACT_DEAL] = "deal",
        [ACT_RIFFLE] = "riffle", [ACT_SHUFFLE] = "shuffle", [ACT_REMOVE] = "remove",
        [ACT_TURN] = "turn",     [ACT_KEEP] = "keep",       [ACT_PAIR] = "pair",
        [ACT_SEAL] = "seal",     [ACT_OPEN] = "open",
    };
    return names[act->kind];
}

static Phrase describe_pair(const Deck *deck, const Act *act) {
    Phrase words = phrase("%s and %s give %s", deck_noun(deck, act->pair[0].value).text,
                          deck_noun(deck, act->pair[1].value).text,
                          deck_noun(deck, act->replacement.value).text);
    if (deck->kinds)
        words.text[0] += 'A' - 'a';
    return words;
}

static Phrase describe_start(const Performance *performance, const Packet *packet) {
    Phrase cards = phrase_of((uint64_t)packet->count, "card");
    if (performance->predicts_alike)
        return phrase("%s, %d of them face down", cards.text, packet_count_of(packet, FACE_DOWN));
    return phrase(performance->block ? "A stack of %s, the suits in turn" : "A packet of %s",
                  cards.text);
}

Phrase act_describe(const Performance *performance, const Act *act) {
    Phrase cards = phrase_of((uint64_t)act->count, "card");
    const char *packet = act->after.packets[1].count == 0 ? "the packet"
                         : act->packet == 0               ? "the first packet"
                                                          : "the second packet";
    switch (act->kind) {
    case ACT_START:
        return describe_start(performance, act->after.packets);
    case ACT_CUT:
        return phrase("Cut %s to the bottom", cards.text);
    case ACT_DEAL:
        return phrase("Deal off %s%s", cards.text, act->count > 1 ? ", which reverses them" : "");
    case ACT_RIFFLE:
        return phrase("Riffle the two parts together");
    case ACT_SHUFFLE:
        return phrase("Shuffle %s", packet);
    case ACT_REMOVE:
        return phrase("Take %s for a second packet", cards.text);
    case ACT_TURN:
        return phrase("Turn over each card of %s", packet);
    case ACT_KEEP:
        return phrase("Keep the top %s", act->count > 1 ? cards.text : "card");
    case ACT_PAIR:
        return describe_pair(&performance->deck, act);
    case ACT_SEAL:
        return phrase("Seal the prediction");
    default:
        return phrase("Open the prediction");
    }
}
