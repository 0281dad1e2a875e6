/* The things on the stage that a mark can name, and where a view says that they are. */
#pragma once

#include "render/draw/list.h"

typedef enum {
    REFERENT_POINT, /* the stage's own: views are not asked for it */
    REFERENT_CARD,
    REFERENT_PILE,
    REFERENT_LAYER,
    REFERENT_DIAGONAL,
    REFERENT_HOLES,
    REFERENT_SPARES,
    REFERENT_POSITION,
    REFERENT_SEAT,
    REFERENT_CYCLE,
    REFERENT_BAR,
    REFERENT_TOTAL,
} ReferentKind;

typedef struct {
    ReferentKind kind;
    int64_t numbers[2]; /* as typed: `card 2,3` has two, `pile 2` one and `holes` none */
    size_t number_count;
    Phrase position;  /* of REFERENT_POSITION, as typed */
    Point point;      /* of REFERENT_POINT, in fractions of the stage */
    double since;     /* the time at which a card was so named; it is followed from there */
    bool with_guides; /* a diagonal's line and number are wanted too, as they are by a spotlight */
    bool by_card;     /* each card of a diagonal is outlined by itself, if they are large enough */
} Referent;

/* In units. A smaller thing is outlined together with its neighbours. */
#define SMALLEST_OUTLINED_TILE 30

/* The shapes that one referent covers at one time. Zeroed, there are none. */
typedef struct {
    Tile *tiles;
    size_t count, capacity;
    Box clip; /* what can be seen of them; it has no area if all can */
} Footprint;
