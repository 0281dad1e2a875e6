/* Turns a move, which is data, into moving cards. It serves every rule and knows none. */
#pragma once

#include "render/parts/board/board.h"

typedef struct {
    Point at;      /* on the board */
    double row;    /* of a cube */
    double parted; /* how far the slices of a solid have drawn apart, from 0 to 1 */
    double mark;   /* how strongly a card that stays is singled out */
    double lift;   /* 0 at rest, 1 in the air */
    double turn;   /* clockwise, against the board */
    Slot from, to; /* in the phase now playing */
    double travel; /* from one to the other, eased */
    Colour colour; /* for the caller to fill in */
    uint32_t key;  /* likewise: that of its items in the display list, or 0 */
} Sprite;

/* Where every card is when `fraction` of the move has gone. `sprites` has room for them all. */
void animator_place(const Board *board, const Move *move, double fraction, Sprite *sprites);

/* How many cells the view has panned by then, following a row that travels. */
double animator_pan(const Move *move, double fraction);
/* Whether so many cards are few enough, and large enough, to be moved one by one. */
bool animator_suits(const Board *board, uint64_t cards);

Tile sprite_tile(const Board *board, const Sprite *sprite);
/* Resting cards, then the shadows of the lifted ones, then those. */
void animator_draw(DrawList *list, const Board *board, const Theme *theme, const Sprite *sprites,
                   size_t count);
