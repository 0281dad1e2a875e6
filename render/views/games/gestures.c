#include "render/views/games/gestures.h"

#include "render/views/games/buttons.h"
#include "render/views/games/draft.h"
#include "render/views/games/reasons.h"
#include "render/views/games/words.h"

bool match_keep_moves(const Frame *frame, size_t moves, const Ply *ply, Reaction *reaction) {
    Error error = {0};
    bool kept = match_put_moves(&games_model(frame)->match, moves, ply, &reaction->scene, &error);
    if (kept)
        settings_unset(&reaction->scene, &OPTION_DRAFT);
    else
        reaction->notice = phrase_capitalised(error.message);
    return kept;
}

void match_play(const Frame *frame, size_t moves, const Ply *ply, Reaction *reaction) {
    if (!match_keep_moves(frame, moves, ply, reaction))
        return;
    /* Going to the start would rest there first. */
    reaction->time = frame->time == 0 ? NAN : fmin(frame->time, (double)moves);
    reaction->motion = MOTION_PLAY;
}

static void play_button(const MatchMoment *moment, const StageButton *button, Reaction *reaction) {
    Ply ply;
    Error error = {0};
    if (button_find_ply(moment, button, &ply, &error))
        match_play(moment->frame, moment->move, &ply, reaction);
    else
        reaction->notice = phrase_capitalised(error.message);
    position_clear(&ply.after);
}

void match_confirm_draft(const MatchMoment *moment, Reaction *reaction) {
    if (draft_of(moment).count > 0)
        play_button(moment, &(StageButton){STAGE_BUTTON_CONFIRM}, reaction);
}

void match_adjust_draft(const MatchMoment *moment, int piles, int levels, Reaction *reaction) {
    Draft draft = draft_of(moment);
    if (draft.count == 0)
        return;
    draft_adjust(moment, &draft, piles, levels);
    draft_put(moment, &draft, &reaction->scene);
}

static void click_button(const MatchMoment *moment, size_t index, Reaction *reaction) {
    StageButtons buttons = buttons_of(moment);
    if (index >= buttons.count)
        return;
    const StageButton *button = &buttons.items[index];
    if (button_plays(button))
        play_button(moment, button, reaction);
    else if (button->kind == STAGE_BUTTON_ADJUST)
        match_adjust_draft(moment, button->step.x, button->step.y, reaction);
    else
        settings_unset(&reaction->scene, &OPTION_DRAFT);
}

static void click_cards(const MatchMoment *moment, Point at, Reaction *reaction) {
    if (moment->form == MOVE_TRANSFERS) {
        reaction->notice = phrase("Click one of the moves under the piles");
        return;
    }
    Proposal proposal = draft_propose(moment, at);
    if (proposal.kind == PROPOSAL_PLAYS) {
        match_play(moment->frame, moment->move, &proposal.ply, reaction);
    } else if (proposal.kind == PROPOSAL_WAITS) {
        draft_put(moment, &proposal.draft, &reaction->scene);
        reaction->motion = MOTION_PAUSE;
    } else {
        reaction->notice = phrase_capitalised(proposal.error.message);
    }
    position_clear(&proposal.ply.after);
}

static void click_winning_move(const MatchMoment *moment, size_t index, Reaction *reaction) {
    const PlyList *winning = &match_reasons(moment)->winning;
    if (index < winning->count)
        match_play(moment->frame, moment->move, &winning->plies[index], reaction);
}

static void click(const MatchMoment *moment, const Gesture *gesture, Reaction *reaction) {
    Hit hit = gesture->hit;
    if (hit.kind == HIT_GAME_CARDS)
        click_cards(moment, gesture->at, reaction);
    else if (hit.kind == HIT_STAGE_BUTTON)
        click_button(moment, (size_t)hit.index, reaction);
    else if (hit.kind == HIT_WINNING_MOVE)
        click_winning_move(moment, (size_t)hit.index, reaction);
}

static void turn_wheel(const MatchMoment *moment, const Gesture *gesture, Reaction *reaction) {
    int notches = (int)copysign(fmin(ceil(fabs(gesture->wheel)), 100), gesture->wheel);
    match_adjust_draft(moment, 0, notches * (gesture->shift ? 10 : 1), reaction);
}

void match_react(const Frame *frame, const Gesture *gesture, Reaction *reaction) {
    bool clicks = gesture->kind == GESTURE_CLICK && gesture->hit.kind;
    if (!match_awaits_player(frame)) {
        if (clicks && frame->time < frame->timeline.length)
            reaction->motion = MOTION_PLAY;
        else if (clicks)
            reaction->notice = phrase("The game is over. N begins it again");
        return;
    }
    MatchMoment moment = match_moment(frame);
    if (clicks)
        click(&moment, gesture, reaction);
    else if (gesture->kind == GESTURE_WHEEL)
        turn_wheel(&moment, gesture, reaction);
    else if (gesture->kind == GESTURE_RIGHT_CLICK)
        settings_unset(&reaction->scene, &OPTION_DRAFT);
    match_moment_clear(&moment);
}

static const char *hint_of(const MatchMoment *moment) {
    static const char *const by_form[] = {
        [MOVE_SPLITS] = "Click between two cards to cut there  ·  W shows why",
        [MOVE_LOWERS] = "Click a card to take it and all above it  ·  W shows why",
        [MOVE_TAKES_TOPS] = "Click the piles to take a card from  ·  W shows why",
        [MOVE_TRANSFERS] = "Click one of the moves under the piles  ·  W shows why",
        [MOVE_STRIPS] = "Click the top row or the left column  ·  W shows why",
        [MOVE_BITES] = "Click a cell to take it and all below and right of it  ·  W shows why",
    };
    if (draft_of(moment).count == 0)
        return by_form[moment->form];
    return draft_needs_adjusting(moment)
               ? "The wheel, Up and Down adjust the move  ·  Enter plays it  ·  Esc cancels"
               : "Click again to add to the move  ·  Enter plays it  ·  Esc cancels";
}

const char *match_hint(const Frame *frame) {
    if (!match_awaits_player(frame))
        return frame->time < frame->timeline.length
                   ? "Space plays or pauses  ·  W shows why  ·  V shows the pattern"
                   : "N begins again  ·  S deals a random start  ·  V shows the pattern";
    MatchMoment moment = match_moment(frame);
    const char *hint = hint_of(&moment);
    match_moment_clear(&moment);
    return hint;
}
