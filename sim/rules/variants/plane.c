#include "sim/base/memory.h"
#include "sim/rules/explain.h"
#include "sim/rules/game_options.h"
#include "sim/rules/rule.h"

/* x counts rows, y the stacks of a row, and z the cubes of a stack. */
#define X ALONG_ZONES
#define Y ALONG_PILES
#define Z ALONG_LEVELS

typedef struct {
    uint32_t at[DIRECTION_COUNT];
} CubePlace;

static const Slicing SLICINGS[] = {{X, Y, Z}, {X, Z, Y}, {Y, X, Z},
                                   {Y, Z, X}, {Z, X, Y}, {Z, Y, X}};

static const Choice NAMES[] = {
    {"xy", "Slice across x, piles along y"},
    {"xz", "Slice across x, piles along z"},
    {"yx", "Slice across y, piles along x"},
    {"yz", "Slice across y, piles along z"},
    {"zx", "Slice across z, piles along x"},
    {"zy", "Slice across z, piles along y"},
    {0},
};

typedef struct {
    Slicing slicing;
    CubePlace *cubes; /* in the order of a Move's cards */
    size_t count;
    uint32_t *piles_in_slice;
} Solid;

static Solid solid_of(const Position *position, uint32_t choice) {
    Solid solid = {SLICINGS[choice], .count = memory_count(position_cards(position))};
    solid.cubes = memory_new(solid.count, sizeof *solid.cubes);
    solid.piles_in_slice = memory_new(solid.count, sizeof *solid.piles_in_slice);
    CubePlace cube = {0}, *next = solid.cubes;
    for (size_t i = 0; i < position->count; i++) {
        if (position->piles[i] == ZONE_BREAK) {
            cube = (CubePlace){{cube.at[X] + 1}};
            continue;
        }
        for (cube.at[Z] = 0; cube.at[Z] < position->piles[i]; cube.at[Z]++) {
            *next++ = cube;
            solid.piles_in_slice[cube.at[solid.slicing.slice]] += cube.at[solid.slicing.level] == 0;
        }
        cube.at[Y]++;
    }
    return solid;
}

static void solid_clear(Solid *solid) {
    free(solid->cubes);
    free(solid->piles_in_slice);
}

/* The two halves of the classic move in a diagram. It keeps one diagram inside another, so the
 * slices still fit together after it. */
static void turn_diagonals(Solid *solid) {
    for (CubePlace *cube = solid->cubes; cube < solid->cubes + solid->count; cube++) {
        uint32_t pile = cube->at[solid->slicing.pile], level = cube->at[solid->slicing.level];
        cube->at[solid->slicing.pile] = level ? pile + 1 : 0;
        cube->at[solid->slicing.level] = level ? level - 1 : pile;
    }
}

static void slide_rows(Solid *solid) {
    Slicing slicing = solid->slicing;
    for (CubePlace *cube = solid->cubes; cube < solid->cubes + solid->count; cube++)
        cube->at[slicing.pile] -=
            cube->at[slicing.level] >= solid->piles_in_slice[cube->at[slicing.slice]];
}

static void solid_write(const Solid *solid, Position *position) {
    size_t *firsts = memory_new(solid->count + 1, sizeof *firsts);
    for (const CubePlace *cube = solid->cubes; cube < solid->cubes + solid->count; cube++)
        firsts[cube->at[X] + 1] += cube->at[Z] == 0;
    position->count = 0;
    for (size_t row = 0; row < solid->count && firsts[row + 1]; row++) {
        if (row > 0)
            position_push(position, ZONE_BREAK);
        firsts[row] = position->count;
        for (size_t stack = 0; stack < firsts[row + 1]; stack++)
            position_push(position, 0);
    }
    for (const CubePlace *cube = solid->cubes; cube < solid->cubes + solid->count; cube++)
        position->piles[firsts[cube->at[X]] + cube->at[Y]]++;
    free(firsts);
}

static uint32_t count_slicings(const Position *position) {
    (void)position;
    return COUNT_OF(SLICINGS);
}

static void play(const Position *position, uint32_t choice, Position *next) {
    Solid solid = solid_of(position, choice);
    turn_diagonals(&solid);
    slide_rows(&solid);
    solid_write(&solid, next);
    solid_clear(&solid);
}

static bool step(const Turn *turn, const Position *position, Position *next, Error *error) {
    (void)error;
    play(position, turn->choice, next);
    return true;
}

static Slot *add_phase(Move *move, Phase phase, const Solid *solid) {
    Slot *slots = move_add_phase(move, phase);
    for (size_t card = 0; card < solid->count; card++) {
        const uint32_t *at = solid->cubes[card].at;
        slots[card] = (Slot){.zone = at[X], .pile = at[Y], .level = at[Z]};
    }
    return slots;
}

static void explain(const Turn *turn, const Position *position, MoveStyle style, Move *move) {
    (void)style;
    Solid solid = solid_of(position, turn->choice);
    move_begin(move, position);
    move->slicing = solid.slicing;
    Slot *slots = explain_take(move);
    for (size_t card = 0; card < solid.count; card++)
        slots[card].carried = solid.cubes[card].at[solid.slicing.level] == 0;

    turn_diagonals(&solid);
    slots = add_phase(move, (Phase){"carry", 2, FLIGHT_SWING}, &solid);
    for (size_t card = 0; card < solid.count; card++)
        slots[card].carried = solid.cubes[card].at[solid.slicing.pile] == 0;

    slide_rows(&solid);
    add_phase(move, (Phase){"settle", 0.8, FLIGHT_BLOCK}, &solid);
    move_drop_idle_phase(move);
    solid_clear(&solid);
}

static const MoveSet SIX_SLICINGS = {.count = count_slicings, .play = play, .names = NAMES};

const Rule RULE_PLANE = {
    .name = "plane",
    .label = "Three dimensions",
    .summary = "Slice the cubes across one axis and play the classic move in every slice.",
    .source = "After Grensjö 2012; the six moves are inferred from the abstract",
    .default_start = "4, 4, 2 / 4, 3 / 2, 1",
    .kind = RULE_CHOICE,
    .space = &SPACE_PLANE_PARTITIONS,
    .options = (const Option *const[]){&OPTION_CHOICES, NULL},
    .most_cards = MOST_VARIANT_CARDS,
    .step = step,
    .explain = explain,
    .move_set = &SIX_SLICINGS,
};
