/* Keeps the outline of a pile or a layer compact while a move carries some of its cards away. */
#pragma once

#include "render/views/play/moment.h"

typedef struct {
    size_t card;
    Tile tile;     /* that stands for it in the outline */
    bool has_left; /* then that is not where the card is */
} BodyCard;

/* Zeroed, it is empty. */
typedef struct {
    BodyCard *cards;
    size_t count, capacity;
} SetBody;

void set_body_add(SetBody *body, const Moment *moment, size_t card);
/* The body lets go of the cards that are carried off it, goes along if all are carried together,
 * and stays behind if they are dealt out. It has had them since this phase, and this fraction of
 * the move. */
void set_body_keep_together(SetBody *body, const Moment *moment, size_t phase, double since);
