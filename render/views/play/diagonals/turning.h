#pragma once

#include "render/views/play/moment.h"

/* How far the diagonals have turned, and then how far the cards have slid, each from 0 to 1. */
typedef struct {
    double turned, settled;
} Turning;

/* Of a moment whose cards are moving one by one. */
static inline Turning turning_of(const Moment *moment) {
    /* Under a rule with Diagonals a move has these phases, and leaves out the last when nothing
     * slides. */
    enum { PHASE_TAKE, PHASE_TURN, PHASE_SETTLE };
    bool slides = moment->explained->phase_count > PHASE_SETTLE;
    return (Turning){moment_phase_progress(moment, PHASE_TURN),
                     slides ? moment_phase_progress(moment, PHASE_SETTLE) : 0};
}
