#include "sim/rules/contest.h"
#include "sim/rules/explain.h"
#include "sim/rules/game_options.h"
#include "sim/rules/rule.h"

static uint32_t count_layers(const Position *position) {
    return position->piles[0];
}

static void play(const Position *position, uint32_t layer, Position *next) {
    position_copy(next, position);
    uint32_t taken = 0;
    while (taken < next->count && next->piles[taken] > layer)
        next->piles[taken++]--;
    position_push(next, taken);
    position_sort(next);
}

static bool step(const Turn *turn, const Position *position, Position *next, Error *error) {
    (void)error;
    play(position, turn->choice, next);
    return true;
}

static void explain(const Turn *turn, const Position *position, MoveStyle style, Move *move) {
    uint32_t layer = turn->choice;
    move_begin(move, position);
    Slot *slots = explain_take(move);
    for (size_t card = 0; card < move->card_count; card++)
        slots[card].carried = slots[card].level == layer;
    explain_new_pile(move, position->count, style, FLIGHT_HOP);
}

static const MoveSet LAYERS = {
    .by_layer = true, .contest = true, .count = count_layers, .play = play};

const Rule RULE_HOPKINS = {
    .name = "hopkins",
    .label = "Hopkins’s game for two",
    .summary = "Pick any layer; it becomes a new pile. Whoever repeats a position loses.",
    .source = "Hopkins 2012. The move is from a second-hand account, and the ending is not checked "
              "against the paper",
    .default_start = "8",
    .kind = RULE_CHOICE,
    .space = &SPACE_PARTITIONS,
    .options = (const Option *const[]){&OPTION_OPPONENT, &OPTION_CHOICES, NULL},
    .most_cards = MOST_VARIANT_CARDS,
    .step = step,
    .explain = explain,
    .move_set = &LAYERS,
};
