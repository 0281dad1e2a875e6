#pragma once

#include "render/math/tree.h"

/* The formula holds the tree, and the caller releases the formula. */
TypesetFormula *math_lay_out(Fonts *fonts, const MathTree *tree);
