#include "render/parts/showing.h"
#include "render/views/game_scene.h"
#include "render/views/games/controls.h"
#include "render/views/games/draft.h"
#include "render/views/games/gestures.h"
#include "sim/base/random.h"
#include "sim/position/notation.h"
#include "sim/rules/game_options.h"

static const Match *match_of(const Frame *frame) {
    return &games_model(frame)->match;
}

static bool shows_cards(const Frame *frame) {
    return !games_model(frame)->pattern;
}

static bool shows_pattern(const Frame *frame) {
    return !shows_cards(frame);
}

static void begin_again(const Frame *frame, Reaction *reaction) {
    (void)frame;
    games_forget_moves(&reaction->scene);
    reaction->time = 0;
    reaction->motion = MOTION_PLAY;
}

/* Back to before the last move that a person made. */
static void take_back(const Frame *frame, Reaction *reaction) {
    const Match *match = match_of(frame);
    size_t moves = (size_t)ceil(frame->time);
    while (moves > 0 && match_is_computers_turn(match, moves - 1))
        moves--;
    if (moves == 0) {
        reaction->notice = phrase("You have made no move to take back");
        return;
    }
    if (!match_keep_moves(frame, moves - 1, NULL, reaction))
        return;
    reaction->time = (double)moves - 1;
    reaction->motion = MOTION_PAUSE;
}

static void play_best_move(const Frame *frame, Reaction *reaction) {
    const Match *match = match_of(frame);
    size_t moves = (size_t)ceil(frame->time);
    while (moves < match->moves && match_is_computers_turn(match, moves))
        moves++;
    const Position *position = &match->plies[moves].after;
    uint64_t seed = (uint64_t)settings_whole(frame->scene, &OPTION_SEED);
    Ply ply = {0};
    if (solver_choose(match->solver, position, seed, &ply))
        match_play(frame, moves, &ply, reaction);
    else if (frame->time < (double)moves)
        reaction->motion = MOTION_PLAY;
    else
        reaction->notice = phrase("The game is over. N begins it again");
    position_clear(&ply.after);
}

/* Piles like those of the game's usual start, which the game is sure to take. */
static void deal_start(const Frame *frame, Reaction *reaction) {
    const ImpartialGame *game = match_of(frame)->solver->game;
    Scene *scene = &reaction->scene;
    Position start = {0};
    notation_read(game->usual_start, &start, &(Error){0});
    uint64_t seed = (uint64_t)settings_whole(scene, &OPTION_SEED);
    Random random = random_start(seed, position_hash(&match_of(frame)->plies[0].after));
    uint32_t tallest = position_tallest(&start) + 3;
    if (game->form != MOVE_TRANSFERS && random_below(&random, 2))
        position_push(&start, 0);
    for (size_t i = 0; i < start.count; i++)
        start.piles[i] = tallest - (uint32_t)random_below(&random, tallest - tallest / 4);
    if (game_is_on_diagram(game))
        position_sort(&start);
    scene_put_start(scene, games_notation_rule(), &start);
    begin_again(frame, reaction);
    position_clear(&start);
}

static void toggle_why(const Frame *frame, Reaction *reaction) {
    settings_put(&reaction->scene, &OPTION_WHY, "%s",
                 settings_switch(frame->scene, &OPTION_WHY) ? "no" : "yes");
}

static void see_pattern(const Frame *frame, Reaction *reaction) {
    (void)frame;
    settings_put(&reaction->scene, &OPTION_PATTERN, "yes");
    settings_unset(&reaction->scene, &OPTION_DRAFT);
}

/* The pattern has no time of its own, so the match goes on from its last listed move. */
static void see_cards(const Frame *frame, Reaction *reaction) {
    settings_unset(&reaction->scene, &OPTION_PATTERN);
    reaction->time = (double)match_of(frame)->listed;
    reaction->motion =
        match_of(frame)->listed < match_of(frame)->moves ? MOTION_PLAY : MOTION_PAUSE;
}

static bool has_draft(const Frame *frame) {
    if (!shows_cards(frame) || !settings_has(frame->scene, &OPTION_DRAFT))
        return false;
    MatchMoment moment = match_moment(frame);
    bool has = draft_of(&moment).count > 0;
    match_moment_clear(&moment);
    return has;
}

static void confirm(const Frame *frame, Reaction *reaction) {
    MatchMoment moment = match_moment(frame);
    match_confirm_draft(&moment, reaction);
    match_moment_clear(&moment);
}

static void cancel(const Frame *frame, Reaction *reaction) {
    (void)frame;
    settings_unset(&reaction->scene, &OPTION_DRAFT);
}

static void adjust(const Frame *frame, int levels, Reaction *reaction) {
    MatchMoment moment = match_moment(frame);
    match_adjust_draft(&moment, 0, levels, reaction);
    match_moment_clear(&moment);
}

static void raise_draft(const Frame *frame, Reaction *reaction) {
    adjust(frame, 1, reaction);
}

static void lower_draft(const Frame *frame, Reaction *reaction) {
    adjust(frame, -1, reaction);
}

const ViewCommand GAMES_COMMANDS[] = {
    {"new-match", "New game", "N", true, begin_again, shows_cards},
    {"random-start", "Random start", "S", true, deal_start, shows_cards},
    {"take-back", "Take back", "Backspace", true, take_back, shows_cards},
    {"best-move", "Move for me", "M", true, play_best_move, shows_cards},
    {"why", "Show or hide why", "W", false, toggle_why, shows_cards},
    {"see-pattern", "See the pattern", "V", true, see_pattern, shows_cards},
    {"see-cards", "Back to the cards", "V", true, see_cards, shows_pattern},
    {"confirm-move", "Play the move", "Enter", false, confirm, has_draft},
    {"cancel-move", "Cancel the move", "Esc", false, cancel, has_draft},
    {"raise-move", "Adjust the move up a card", "Up", false, raise_draft, has_draft},
    {"lower-move", "Adjust the move down a card", "Down", false, lower_draft, has_draft},
    {0},
};
