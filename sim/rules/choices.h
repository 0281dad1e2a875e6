/* The moves picked in a rule with a choice. */
#pragma once

#include "sim/rules/rule.h"

enum { MOST_CHOICES = 10000 };

/* One for each move, numbered from 0; the game ends when they run out. Free `items`. */
typedef struct {
    uint32_t *items;
    size_t count;
} Choices;

bool choices_read(const MoveSet *move_set, const char *text, Choices *choices, Error *error);
/* Appends a list that reads back as these choices. */
void choices_write(const MoveSet *move_set, Choices choices, Text *text);
/* Refuses choices that cannot be played from `start`. */
bool choices_check(const MoveSet *move_set, Choices choices, const Position *start,
                   const Progress *progress, Error *error);
