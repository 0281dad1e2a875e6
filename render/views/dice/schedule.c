#include "render/views/dice/schedule.h"

#include "render/draw/geometry.h"
#include "sim/base/memory.h"

enum { SLOW_GAMES = 5, MOST_SLOW_ROLLS = 12 };

/* The moves that a roll and a drop take in each slow game. */
static const double ROLL_TIME[SLOW_GAMES] = {1, 0.55, 0.35, 0.22, 0.15};
static const double DROP_TIME[SLOW_GAMES] = {1, 0.9, 0.7, 0.6, 0.5};
static const double MOVES_A_TENFOLD = 4.5, FAST_DROP_TIME = 0.4;

static PlayedRolls replay(Roller *roller, size_t game, int player) {
    PlayedRolls trail = {.faces = memory_new(roller->most_rolls, sizeof *trail.faces)};
    trail.ending = roller_play(roller, game, player, trail.faces);
    trail.faces = memory_resize(trail.faces, trail.ending.rolled, sizeof *trail.faces);
    return trail;
}

static ScheduledGame *add_turn(Schedule *schedule, Roller *roller, size_t games, int players) {
    ScheduledGame turn = {.begin = schedule_length(schedule), .games_after = games};
    turn.games_before = schedule->count ? schedule->turns[schedule->count - 1].games_after : 0;
    int slowest = 0, fastest = 0;
    uint32_t most = 0, least = NEVER_STOPS;
    for (int player = 0; player < players; player++) {
        uint32_t rolls = roller_play(roller, games - 1, player, NULL).rolls;
        slowest = rolls > most ? player : slowest;
        fastest = rolls <= least ? player : fastest;
        most = MAX(most, rolls);
        least = MIN(least, rolls);
    }
    turn.trail = replay(roller, games - 1, slowest);
    if (players > 1)
        turn.fastest = replay(roller, games - 1, fastest);
    APPEND(schedule->turns, schedule->count, schedule->capacity) = turn;
    return &schedule->turns[schedule->count - 1];
}

void schedule_make(Schedule *schedule, Roller *roller, size_t games, int players) {
    *schedule = (Schedule){0};
    for (size_t game = 0; game < MIN(games, SLOW_GAMES); game++) {
        ScheduledGame *turn = add_turn(schedule, roller, game + 1, players);
        double rolling = ROLL_TIME[game] * MIN(turn->trail.ending.rolled, MOST_SLOW_ROLLS);
        turn->end = turn->begin + ceil(rolling + DROP_TIME[game]);
        turn->landed = turn->end - DROP_TIME[game];
    }
    double growth = (double)games / SLOW_GAMES;
    int moves = games > SLOW_GAMES ? (int)ceil(MOVES_A_TENFOLD * log10(growth)) : 0;
    for (int move = 1; move <= moves; move++) {
        size_t count = (size_t)llround(SLOW_GAMES * pow(growth, (double)move / moves));
        ScheduledGame *turn = add_turn(schedule, roller, count, players);
        turn->end = turn->begin + 1;
        turn->landed = turn->end - FAST_DROP_TIME;
    }
}

void schedule_clear(Schedule *schedule) {
    for (size_t i = 0; i < schedule->count; i++) {
        free(schedule->turns[i].trail.faces);
        free(schedule->turns[i].fastest.faces);
    }
    free(schedule->turns);
    *schedule = (Schedule){0};
}

double schedule_length(const Schedule *schedule) {
    return schedule->count ? schedule->turns[schedule->count - 1].end : 0;
}

const ScheduledGame *schedule_turn(const Schedule *schedule, double time) {
    size_t i = 0;
    while (i + 1 < schedule->count && time > schedule->turns[i].end)
        i++;
    return &schedule->turns[i];
}

size_t schedule_games(const Schedule *schedule, double time) {
    if (!schedule->count)
        return 0;
    const ScheduledGame *turn = schedule_turn(schedule, time);
    if (time >= turn->end || turn_is_slow(turn))
        return time >= turn->end ? turn->games_after : turn->games_before;
    double before = (double)turn->games_before;
    return (size_t)(before * pow((double)turn->games_after / before, time - turn->begin));
}

bool turn_is_slow(const ScheduledGame *turn) {
    return turn->games_after <= SLOW_GAMES;
}

double turn_rolls(const ScheduledGame *turn, double time) {
    return turn->trail.ending.rolled * between(time, turn->begin, turn->landed);
}
