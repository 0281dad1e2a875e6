/* A rule with its options, and all of its positions, without the rest of the program. */
#pragma once

#include "sim/rules/rule.h"

typedef struct {
    const Rule *rule;
    Params params;
    uint32_t choice; /* for a rule with a choice */
} Bench;

/* The rule's option that "name=value" sets, or NULL. */
const Option *bench_option(const Rule *rule, const char *assignment);
/* `options` is such as "p=1/2 q=1/3". */
Bench bench_of(const char *rule, const char *options, uint64_t cards);
void bench_clear(Bench *bench);
/* The move must not fail. */
void bench_step(const Bench *bench, const Position *position, Turn turn, Position *next);
void bench_explain(const Bench *bench, const Position *position, Turn turn, MoveStyle style,
                   Move *move);
void classic_step(const Position *position, Position *next);

/* In rising order. */
typedef struct {
    Position *positions;
    size_t count, capacity;
} Listed;

Listed bench_list(const Bench *bench);
/* Fails the test if the position is missing. */
size_t listed_find(const Listed *listed, const Position *position);
void listed_clear(Listed *listed);
