/* When the simulated games are played: the first few one by one, and then more and more in each
 * move. Only the last game of a move is drawn. */
#pragma once

#include "sim/dice/sample.h"

/* One player's game, as it is drawn. */
typedef struct {
    Ending ending;
    uint16_t *faces; /* `ending.rolled` of them */
} PlayedRolls;

typedef struct {
    double begin, landed, end; /* after landing, the game drops into the plot */
    size_t games_before, games_after;
    PlayedRolls trail;   /* of the only player, or the slowest */
    PlayedRolls fastest; /* in a race */
} ScheduledGame;

typedef struct {
    ScheduledGame *turns;
    size_t count, capacity;
} Schedule;

void schedule_make(Schedule *schedule, Roller *roller, size_t games, int players);
void schedule_clear(Schedule *schedule);

double schedule_length(const Schedule *schedule);
/* The turn under way, or just ended. There must be one. */
const ScheduledGame *schedule_turn(const Schedule *schedule, double time);
/* How many games the plot holds. */
size_t schedule_games(const Schedule *schedule, double time);

/* Whether the turn has one game, played slowly enough to follow. */
bool turn_is_slow(const ScheduledGame *turn);
/* How many of the trail's rolls have been made, with a fraction for the one under way. */
double turn_rolls(const ScheduledGame *turn, double time);
