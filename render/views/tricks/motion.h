/* Where every card is at a moment. Each act says where the cards rest after each of its beats, and
 * one rule carries them from rest to rest, so that nothing can jump. */
#pragma once

#include "render/views/tricks/layout.h"

typedef struct {
    int id;
    CardPose pose;
    double opacity;
    double marked; /* it came from the left hand: the eye can follow it through a riffle */
    double above;  /* how far it has come clear of its neighbours, to pass over them */
    int depth;     /* the greater covers the lesser */
} TrickSprite;

typedef struct {
    TrickSprite items[CARD_IDS]; /* the lowest first */
    int count;
} TrickSprites;

void sprites_at(const TrickModel *model, const TrickLayout *layout, Cue cue, TrickSprites *sprites);
