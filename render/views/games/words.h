/* A match in words. */
#pragma once

#include "render/views/games/moment.h"

/* "Take 3 from 7", "Split 12 into 5 + 7" */
Phrase match_words_ply(MoveForm form, const Position *before, const Ply *ply);

/* The headline, and the line under the picture unless buttons take its place. */
void match_words_draw(const MatchMoment *moment, bool with_sentence, DrawList *list);
