#include "render/views/play/choosing.h"

#include "render/parts/board/slots.h"
#include "render/parts/prose.h"
#include "sim/base/memory.h"
#include "sim/rules/choices.h"

static bool against_computer(const Frame *frame) {
    return play_game(frame)->rule->move_set->contest &&
           settings_choice(frame->scene, &OPTION_OPPONENT) == OPPONENT_COMPUTER;
}

/* The move at which a choice made now would come: the end of the one being shown. */
static uint64_t choosing_move(const Moment *moment) {
    return MIN(moment->move + (moment->fraction > 0), moment->game->choices.count);
}

bool choosing_is_over(const Moment *moment) {
    return moment->played->repeats && moment->move >= moment->game->choices.count;
}

const char *choosing_player(const Frame *frame, uint64_t move) {
    if (against_computer(frame))
        return move % 2 ? "The computer" : "You";
    return move % 2 ? "The second player" : "The first player";
}

/* The computer's answers join the list, so that a saved game replays without it. Returns how many
 * choices there then are. */
static size_t answer(const Game *game, uint32_t *choices, size_t count) {
    Contest *contest = contest_new(game->rule->move_set, &game->start, choices, count);
    if (!contest_is_over(contest))
        choices[count++] = contest_advise(contest).choice;
    contest_free(contest);
    return count;
}

/* With no choice given, only the computer moves. */
static void choose(const Moment *moment, const uint32_t *choice, Reaction *reaction) {
    const Game *game = moment->game;
    uint64_t move = choosing_move(moment);
    size_t count = memory_count(move);
    uint32_t *choices = memory_new(count + 2, sizeof *choices);
    for (size_t i = 0; i < count; i++)
        choices[i] = game->choices.items[i];
    if (choice)
        choices[count++] = *choice;
    if (against_computer(moment->frame) && count % 2 == 1)
        count = answer(game, choices, count);

    Text list = {0};
    choices_write(game->rule->move_set, (Choices){choices, count}, &list);
    settings_put(&reaction->scene, &OPTION_CHOICES, "%s", text_string(&list));
    settings_unset(&reaction->scene, &OPTION_MOVES);
    reaction->time = fmin(moment->frame->time, (double)move);
    reaction->motion = MOTION_PLAY;
    text_clear(&list);
    free(choices);
}

static bool layer_under(const Moment *moment, Hit hit, uint32_t *layer) {
    Slot slot;
    if (!moment->game->rule->move_set->by_layer || hit.kind != HIT_CARD || moment->fraction > 0 ||
        (uint64_t)hit.detail != moment->move || choosing_is_over(moment) ||
        !slot_of_card(moment->position, (uint64_t)hit.index, &slot))
        return false;
    *layer = slot.level;
    return true;
}

static bool names_choice(const MoveSet *move_set, Hit hit) {
    bool named = hit.kind == HIT_CHOICE && move_set->names;
    for (int64_t i = 0; named && i <= hit.index; i++)
        named = move_set->names[i].name != NULL;
    return named;
}

bool choosing_react(const Moment *moment, const Gesture *gesture, Reaction *reaction) {
    const MoveSet *move_set = moment->game->rule->move_set;
    Hit hit = gesture->hit;
    uint32_t choice = (uint32_t)hit.index;
    if (!move_set || gesture->kind != GESTURE_CLICK || gesture->shift)
        return false;
    if (!names_choice(move_set, hit) && !layer_under(moment, hit, &choice))
        return move_set->by_layer && hit.kind == HIT_CARD;
    bool computers_turn = against_computer(moment->frame) && choosing_move(moment) % 2 == 1;
    choose(moment, computers_turn ? NULL : &choice, reaction);
    return true;
}

bool choosing_overlay(const Moment *moment, const Gesture *gesture, DrawList *list) {
    const Frame *frame = moment->frame;
    const Position *position = moment->position;
    uint32_t layer = 0;
    if (!moment->game->rule->move_set || gesture->kind != GESTURE_HOVER || gesture->shift)
        return false;
    if (names_choice(moment->game->rule->move_set, gesture->hit)) {
        prose_draw_callout(frame, list, gesture->at,
                           moment->game->rule->move_set->names[gesture->hit.index].label,
                           "Click to play it", 0);
        return true;
    }
    if (!layer_under(moment, gesture->hit, &layer))
        return false;
    for (uint32_t pile = 0; pile < position->count && position->piles[pile] > layer; pile++) {
        Tile tile = board_slot_tile(&moment->board,
                                    moment_seen_slot(moment, (Slot){.pile = pile, .level = layer}));
        if (box_contains(moment->area, tile.centre))
            draw_tile(list, tile, frame->theme->accent);
    }
    return true;
}

const char *choosing_hint(const Frame *frame) {
    const MoveSet *move_set = play_game(frame)->rule->move_set;
    if (!move_set)
        return NULL;
    return move_set->by_layer ? "Click a layer to play it  ·  go back to play another line"
                              : "Click a move to play it  ·  go back to play another line";
}
