#include "sim/tricks/prepare.h"

#include "sim/tricks/handling.h"

/* The typed packet; or, for the trick to fill in, a packet of the right size. */
static bool read_packet(const Performance *performance, const Settings *settings, Packet *packet,
                        Error *error) {
    if (settings_has(settings, &OPTION_PACKET))
        return packet_read(settings_text(settings, &OPTION_PACKET), &performance->deck, packet,
                           error) ||
               error_blame(error, &OPTION_PACKET);
    packet->count = settings_has(settings, &OPTION_PACKET_SIZE)
                        ? (int)settings_whole(settings, &OPTION_PACKET_SIZE)
                        : performance->trick->usual_size;
    for (int i = 0; i < packet->count; i++)
        packet->cards[i] = (PacketCard){.id = (uint8_t)i};
    return true;
}

static bool refuse_packet(const Settings *settings, const char *cause, Error *error) {
    error_set(error, STATUS_BAD_INPUT, "%s", cause);
    bool typed = settings_has(settings, &OPTION_PACKET);
    return error_blame(error, typed ? &OPTION_PACKET : &OPTION_PACKET_SIZE);
}

/* Leaves `count` alone if the option is unset. */
static bool read_count(const Settings *settings, const Option *option, int most,
                       const Packet *packet, int *count, Error *error) {
    if (settings_has(settings, option))
        *count = (int)settings_whole(settings, option);
    if (*count <= most)
        return true;
    error_set(error, STATUS_BAD_INPUT, "%d is too many for a packet of %s; the most is %d", *count,
              phrase_of((uint64_t)packet->count, "card").text, most);
    return error_blame(error, option);
}

static int random_between(Random random, int least, int most) {
    return least + (int)random_below(&random, (uint64_t)most - (uint64_t)least + 1);
}

static void seal_sums(Performance *performance) {
    for (int i = 0; i < performance->packets; i++)
        performance->predictions[i] =
            packet_sum(&handling_spread(performance)->packets[i], &performance->deck, 0);
    handle_envelope(performance, ACT_SEAL);
}

bool prepare_plain(Performance *performance, const Settings *settings, Error *error) {
    Packet packet = {0};
    int split = 0;
    if (!read_packet(performance, settings, &packet, error) ||
        !read_count(settings, &OPTION_SPLIT_AT, packet.count - 1, &packet, &split, error))
        return false;
    Random random = random_start(performance->seed, STREAM_PACKET);
    for (int i = 0; i < packet.count && !settings_has(settings, &OPTION_PACKET); i++)
        packet.cards[i].value = (uint8_t)random_below(&random, (uint64_t)performance->deck.order);
    handle_start(performance, &packet);
    if (split) {
        handle_split(performance, split);
        performance->packets = 2;
    }
    seal_sums(performance);
    return true;
}

/* Where the face-down cards meet the face-up ones, or 0 if they are mixed already. */
static int only_boundary(const Packet *packet) {
    int boundary = 0, changes = 0;
    for (int i = 1; i < packet->count; i++) {
        if (packet->cards[i].value != packet->cards[i - 1].value) {
            boundary = i;
            changes++;
        }
    }
    return changes == 1 ? boundary : 0;
}

bool prepare_two_packets(Performance *performance, const Settings *settings, Error *error) {
    Packet packet = {0};
    if (!read_packet(performance, settings, &packet, error))
        return false;
    if (!settings_has(settings, &OPTION_PACKET)) {
        int first_up = random_between(random_start(performance->seed, STREAM_PACKET),
                                      (packet.count + 2) / 3, (packet.count + 1) / 2);
        for (int i = first_up; i < packet.count; i++)
            packet.cards[i].value = FACE_UP;
    }
    int face_down = packet_count_of(&packet, FACE_DOWN);
    if (face_down == 0 || face_down == packet.count)
        return refuse_packet(settings,
                             "one of the two packets would be empty; this trick needs a face-down "
                             "card (D) and a face-up card (U)",
                             error);
    performance->packets = 2;
    performance->predicts_alike = true;
    handle_start(performance, &packet);
    handle_envelope(performance, ACT_SEAL);
    handle_shuffle(performance, 0, only_boundary(&packet));
    handle_remove_any(performance, face_down);
    handle_turn(performance, 0);
    return true;
}

static bool check_stack(const Settings *settings, const Packet *packet, Error *error) {
    if (packet->count % SUIT_COUNT != 0)
        return refuse_packet(
            settings,
            phrase("a stack has each suit equally often, so its size is a multiple of 4, not %d",
                   packet->count)
                .text,
            error);
    for (int i = 1; i < packet->count; i++)
        for (int earlier = MAX(0, i - SUIT_COUNT + 1); earlier < i; earlier++)
            if (packet->cards[i].value == packet->cards[earlier].value)
                return refuse_packet(settings,
                                     phrase("card %d is a %s again; this trick needs the four "
                                            "suits in turn, as in CHSD CHSD",
                                            i + 1, DECK_SUITS.kinds[packet->cards[i].value].name)
                                         .text,
                                     error);
    return true;
}

bool prepare_gilbreath(Performance *performance, const Settings *settings, Error *error) {
    static const Suit stack[] = {CLUBS, HEARTS, SPADES, DIAMONDS};
    Packet packet = {0};
    if (!read_packet(performance, settings, &packet, error))
        return false;
    for (int i = 0; i < packet.count && !settings_has(settings, &OPTION_PACKET); i++)
        packet.cards[i].value = stack[i % SUIT_COUNT];
    if (!check_stack(settings, &packet, error))
        return false;
    int size = packet.count;
    int cut = random_between(random_start(performance->seed, STREAM_CUT), 1, size - 1);
    int dealt =
        random_between(random_start(performance->seed, STREAM_DEAL), size * 3 / 8, size * 5 / 8);
    if (!read_count(settings, &OPTION_CUT_AT, size - 1, &packet, &cut, error) ||
        !read_count(settings, &OPTION_DEAL_OFF, size - 1, &packet, &dealt, error))
        return false;
    int kept = dealt;
    if (!read_count(settings, &OPTION_KEEP_TOP, size, &packet, &kept, error))
        return false;
    handle_start(performance, &packet);
    if (cut)
        handle_cut(performance, cut);
    handle_deal(performance, dealt);
    handle_riffle(performance);
    handle_keep(performance, kept);
    /* The performer glimpses only the cards past the last whole group of four. */
    performance->block = SUIT_COUNT;
    performance->predictions[0] = packet_sum(handling_spread(performance)->packets,
                                             &performance->deck, kept - kept % SUIT_COUNT);
    handle_envelope(performance, ACT_SEAL);
    return true;
}
