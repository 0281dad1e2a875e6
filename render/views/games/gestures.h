/* Playing a match by mouse. */
#pragma once

#include "render/views/games/moment.h"

void match_react(const Frame *frame, const Gesture *gesture, Reaction *reaction);
void match_overlay(const Frame *frame, const Gesture *gesture, DrawList *list);
const char *match_hint(const Frame *frame);

/* Lists the first `moves` in the scene, and then `ply` unless it is NULL; or says why it cannot. */
bool match_keep_moves(const Frame *frame, size_t moves, const Ply *ply, Reaction *reaction);
/* Plays the ply after so many moves, in place of whatever followed them. */
void match_play(const Frame *frame, size_t moves, const Ply *ply, Reaction *reaction);
/* These two do nothing unless there is a draft. */
void match_confirm_draft(const MatchMoment *moment, Reaction *reaction);
void match_adjust_draft(const MatchMoment *moment, int piles, int levels, Reaction *reaction);
