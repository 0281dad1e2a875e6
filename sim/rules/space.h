/* The positions that a rule plays on. Rules share spaces. */
#pragma once

#include "sim/base/gmp64.h"
#include "sim/base/progress.h"
#include "sim/base/random.h"
#include "sim/position/position.h"
#include "sim/rules/params.h"

/* How the zones of a position lie on the table. A picture goes by this, and never by the rule. */
typedef enum {
    ARRANGE_ROW,   /* one row of piles, none empty */
    ARRANGE_TRACK, /* one row of cells, some empty, that travels to the right */
    ARRANGE_BANK,  /* a row, then a zone of one pile, which may be 0: 4,3,2|1 */
    ARRANGE_HANDS, /* two rows, either of which may have no piles: 4,2,1|3 */
    ARRANGE_RING,  /* seats clockwise round a table, empty ones kept: 4,0,2,0 */
    ARRANGE_HOLES, /* holes, nearest first and some empty, then a store of one pile: 0,1,3|1 */
    ARRANGE_CUBES, /* each zone is a row of stacks of cubes, the first against the wall: 3,2/2,1 */
} Arrangement;

/* The position is valid only during the call. Return false to stop. */
typedef bool (*Visit)(void *context, const Position *position);

/* Functions that take no position use `params->cards`. */
typedef struct {
    const char *noun; /* of what `enumerate` lists: "partition", "irreducible position" */
    char zone_mark;   /* between zones in text */
    Arrangement arrangement;
    bool ordered; /* piles keep their order, where other spaces sort them */

    /* Where the number of cards is not all that fixes the positions: the option that gives
     * `params->size`, and its reader. `typed` is the start as written, or NULL. Else both NULL. */
    const Option *size_option;
    uint32_t (*read_size)(const Settings *settings, const Position *typed);

    /* Puts piles as written into this space's form, or says why they are no position of it. */
    bool (*normalise)(const Params *params, Position *position, Error *error);
    /* Makes one row of piles, none empty, into the closest position with as many cards. NULL where
     * `normalise` accepts every such row. Call it through space_fit. */
    void (*fit)(const Params *params, Position *position);

    /* About log10 of the number of positions, quickly: call it before `count`, which may be
     * slow. */
    double (*magnitude)(const Params *params);
    void (*count)(const Params *params, mpz_t count);
    /* Lists each position once, in a fixed order. No move leads out of the list.
     * Returns false if a visit did. */
    bool (*enumerate)(const Params *params, Visit visit, void *context);
    /* Uniform over the positions listed. */
    bool (*sample)(const Params *params, Random *random, const Progress *progress,
                   Position *position, Error *error);
    /* Where there are infinitely many positions and only some are listed: which, as a sentence.
     * Else NULL. A typed start may then be missing from the list. */
    const char *scope;
} Space;

/* Params with only the fields that a space reads; `own` is left NULL. The result owns nothing. */
Params space_params(const Space *space, const Settings *settings, uint64_t cards,
                    const Position *typed);

/* Makes any piles a position of the space with as many cards: as they stand if they are one, and
 * otherwise the closest one. For named and default starts, and for a change of rule. */
void space_fit(const Space *space, const Params *params, Position *position);

extern const Space SPACE_PARTITIONS, SPACE_COMPOSITIONS, SPACE_TRACKS, SPACE_BANKED, SPACE_HANDS,
    SPACE_SEATS, SPACE_BOARDS, SPACE_PLANE_PARTITIONS;
extern const Option OPTION_LIFE, OPTION_SEATS;
