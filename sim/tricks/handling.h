/* The operations on packets: cutting, dealing, shuffling and so on. Each of these adds one act to a
 * performance. */
#pragma once

#include "sim/base/random.h"
#include "sim/tricks/performance.h"

/* A separate random stream for each use, so that changing one choice leaves the others as they
 * were. Each act has one too, numbered on from STREAM_ACTS. */
enum { STREAM_PACKET, STREAM_CUT, STREAM_DEAL, STREAM_FACES, STREAM_ACTS };

/* As the cards lie now; valid until the next act. */
const Spread *handling_spread(const Performance *performance);
/* The stream of the next act. */
Random handling_random(const Performance *performance);

void handle_start(Performance *performance, const Packet *packet);
/* For sealing and opening, which move no card. */
void handle_envelope(Performance *performance, ActKind kind);
void handle_cut(Performance *performance, int count);
void handle_deal(Performance *performance, int count);
void handle_riffle(Performance *performance);
/* With a `count` of 0 the cut falls near the middle. The order always changes. */
void handle_shuffle(Performance *performance, int packet, int count);
void handle_split(Performance *performance, int kept);
void handle_remove_any(Performance *performance, int count);
/* For a deck of two kinds, face down and face up. */
void handle_turn(Performance *performance, int packet);
void handle_keep(Performance *performance, int count);
void handle_pair(Performance *performance, int packet, int first, int second);
