/* The Dice view's options in the panel: when each applies, and what is said under it. */
#pragma once

#include "render/views/view.h"

extern const OptionRow DICE_ROWS[];
