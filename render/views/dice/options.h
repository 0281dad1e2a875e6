/* The Dice view's own options. Those that set the question are in sim/dice/options.h. */
#pragma once

#include "sim/base/option.h"

typedef enum { PICTURE_GAMES, PICTURE_SPREAD, PICTURE_BOUNDS, PICTURE_DIGITS } PictureKind;
typedef enum { PLOT_ROLLS, PLOT_LANDING } Plotted;
typedef enum { TALLY_EXACTLY, TALLY_AT_MOST, TALLY_AT_LEAST } Tally;
typedef enum { RACER_BOTH, RACER_SLOWEST, RACER_FASTEST } Racer;

extern const Option OPTION_PICTURE, OPTION_PLOT, OPTION_TALLY, OPTION_LOG_AXIS, OPTION_RACER,
    OPTION_COMPARE, OPTION_SIMULATE, OPTION_TRIALS, OPTION_DIGITS_ROW;
