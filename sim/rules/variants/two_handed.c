#include "sim/rules/explain.h"
#include "sim/rules/rule.h"

static const Option OPTION_ALTERNATE = {
    .name = "alternate",
    .label = "Take turns",
    .help = "The two hands move in turn; the one to move is written first.",
    .kind = VALUE_SWITCH,
    .fallback = "no",
};

static bool read_params(Params *params, const Settings *settings, Error *error) {
    (void)error;
    bool *alternate = params_new_own(params, sizeof *alternate);
    *alternate = settings_switch(settings, &OPTION_ALTERNATE);
    return true;
}

static bool alternates(const Params *params) {
    return *(const bool *)params->own;
}

static void push_hand(Position *next, Zone hand, uint32_t given_by_each, size_t received) {
    for (size_t i = 0; i < hand.count; i++)
        position_push(next, hand.piles[i] - given_by_each);
    position_push(next, (uint32_t)received);
}

static bool step(const Turn *turn, const Position *position, Position *next, Error *error) {
    (void)error;
    Zone first = position_zone(position, 0), second = position_zone(position, 1);
    next->count = 0;
    if (alternates(turn->params)) {
        push_hand(next, second, 0, first.count);
        position_push(next, ZONE_BREAK);
        push_hand(next, first, 1, 0);
    } else {
        push_hand(next, first, 1, second.count);
        position_push(next, ZONE_BREAK);
        push_hand(next, second, 1, first.count);
    }
    position_sort(next);
    return true;
}

static void explain_trade(const Position *position, MoveStyle style, Move *move) {
    size_t piles[] = {position_zone(position, 0).count, position_zone(position, 1).count};
    Slot *slots = move_add_phase(move, (Phase){"trade", 2, FLIGHT_HOP});
    const Slot *held = move_slots(move, 1);
    bool receives[] = {false, false};
    for (size_t card = 0; card < move->card_count; card++)
        receives[!held[card].zone] |= held[card].carried;
    for (size_t card = 0; card < move->card_count; card++) {
        Slot from = held[card];
        if (from.carried)
            slots[card] = (Slot){.zone = !from.zone,
                                 .carried = true,
                                 .pile = style == STYLE_TABLE ? piles[!from.zone] : 0,
                                 .level = from.pile};
        else
            slots[card].pile += style == STYLE_DIAGRAM && receives[from.zone];
    }
    explain_fall(slots, move->card_count);
}

static void explain(const Turn *turn, const Position *position, MoveStyle style, Move *move) {
    move_begin(move, position);
    explain_take_one_each(move, position, style, alternates(turn->params) ? 1 : 2);
    explain_trade(position, style, move);
    explain_sort(move, style);
    if (!alternates(turn->params))
        return;
    Slot *slots = move_add_phase(move, (Phase){"turn", 1.3, FLIGHT_BLOCK});
    for (size_t card = 0; card < move->card_count; card++) {
        slots[card].carried = slots[card].zone == 1;
        slots[card].zone = !slots[card].zone;
    }
}

static Phrase remark(const Params *params) {
    return phrase(alternates(params) ? "The players take turns; the one to move is written first."
                                     : "Both players move at once.");
}

const Rule RULE_TWO_HANDED = {
    .name = "two-handed",
    .label = "Two-handed solitaire",
    .summary = "Each player takes a card from each own pile and hands them to the other as a pile.",
    .source = "Bancroft 2004. The description does not say whether the players move at once or in "
              "turn, so both are offered",
    .default_start = "7, 6, 3, 1 | 5, 5, 3",
    .space = &SPACE_HANDS,
    .options = (const Option *const[]){&OPTION_ALTERNATE, NULL},
    .most_cards = MOST_VARIANT_CARDS,
    .read_params = read_params,
    .step = step,
    .explain = explain,
    .remark = remark,
};
