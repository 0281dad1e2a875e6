#include "sim/dice/sample.h"

#include "sim/base/memory.h"
#include "sim/dice/options.h"
#include "sim/dice/race.h"

enum { DRAW_BITS = 62, MOST_ROLLS_IN_ALL = 60000000, ROLLS_A_REPORT = 200000 };

/* An arbitrary offset, chosen so that the default scene opens on a game of several rolls. */
enum { FIRST_STREAM = 13 };

/* Weights too large for one draw are scaled down, which moves no chance by more than 2^-60. */
void roller_init(Roller *roller, const Walk *walk, uint64_t seed, uint64_t most_rolls) {
    const Die *die = &walk->die;
    *roller = (Roller){walk, seed, most_rolls, .sieve = {.target = &walk->target}};
    roller->faces = memory_new(die->face_count, sizeof *roller->faces);
    roller->thresholds = memory_new(die->face_count, sizeof *roller->thresholds);
    roller->seen = memory_new(die->face_count, sizeof *roller->seen);
    roller->last_target =
        walk->kind == WALK_ESCAPING ? walk_total(walk, mpz_get_u64(walk->reach)) : UINT64_MAX;
    INTEGER(sum);
    INTEGER(scaled);
    for (int face = 0, count = 0; face <= die->largest; face++) {
        if (!die_has_face(die, face))
            continue;
        mpz_add(sum, sum, &die->weights[face]);
        mpz_tdiv_q_2exp(scaled, sum, gmp_count(MAX(integer_bits(die->total) - DRAW_BITS, 0)));
        roller->faces[count] = face;
        roller->thresholds[count++] = mpz_get_u64(scaled);
    }
    sieve_has(&roller->sieve, walk->start);
}

void roller_clear(Roller *roller) {
    free(roller->faces);
    free(roller->thresholds);
    free(roller->seen);
    sieve_clear(&roller->sieve);
}

static int draw_face(const Roller *roller, Random *random) {
    int count = roller->walk->die.face_count, low = 0;
    uint64_t weight = roller->thresholds[count - 1], draw = random_below(random, weight);
    if (weight == (uint64_t)count)
        return (int)draw;
    for (; count > 1; count -= count / 2)
        low += roller->thresholds[low + count / 2 - 1] <= draw ? count / 2 : 0;
    return low;
}

Ending roller_play(Roller *roller, uint64_t game, int player, uint16_t *faces) {
    const Walk *walk = roller->walk;
    Random random = random_start(roller->seed, FIRST_STREAM + game * MOST_PLAYERS + player);
    uint64_t total = walk->start, play = ++roller->plays;
    int missing = walk->die.face_count;
    for (uint32_t rolls = 1; rolls <= roller->most_rolls; rolls++) {
        int drawn = draw_face(roller, &random);
        total += roller->faces[drawn];
        if (faces)
            faces[rolls - 1] = (uint16_t)roller->faces[drawn];
        missing -= roller->seen[drawn] != play;
        roller->seen[drawn] = play;
        if (walk->kind == WALK_COLLECTOR ? !missing : sieve_has(&roller->sieve, total))
            return (Ending){rolls, (uint32_t)total, rolls};
        if (total >= roller->last_target)
            return (Ending){NEVER_STOPS, NEVER_STOPS, rolls};
    }
    return (Ending){GIVEN_UP, GIVEN_UP, (uint32_t)roller->most_rolls};
}

bool sample_play(Sample *sample, Roller *roller, size_t games, int players,
                 const Progress *progress) {
    *sample = (Sample){.totals = memory_new(games, sizeof(uint32_t))};
    for (int role = 0; role < (players > 1 ? ROLES : 1); role++)
        sample->rolls[role] = memory_new(games, sizeof(uint32_t));
    uint64_t rolled = 0, reported = 0;
    for (size_t game = 0; game < games && rolled < MOST_ROLLS_IN_ALL; game++) {
        Ending first = roller_play(roller, game, 0, NULL);
        uint32_t slowest = first.rolls, fastest = first.rolls;
        rolled += first.rolled;
        for (int player = 1; player < players; player++) {
            Ending ending = roller_play(roller, game, player, NULL);
            slowest = MAX(slowest, ending.rolls);
            fastest = MIN(fastest, ending.rolls);
            rolled += ending.rolled;
        }
        sample->rolls[ROLE_ALONE][game] = first.rolls;
        sample->totals[game] = first.total;
        if (players > 1) {
            sample->rolls[ROLE_SLOWEST][game] = slowest;
            sample->rolls[ROLE_FASTEST][game] = fastest;
        }
        sample->games++;
        if (rolled - reported < ROLLS_A_REPORT)
            continue;
        reported = rolled;
        double done = MAX((double)game / (double)games, (double)rolled / MOST_ROLLS_IN_ALL);
        if (!progress_report(progress, "Playing games", MIN(done, 1)))
            return false;
    }
    return true;
}

void sample_clear(Sample *sample) {
    for (int role = 0; role < ROLES; role++)
        free(sample->rolls[role]);
    free(sample->totals);
    *sample = (Sample){0};
}
