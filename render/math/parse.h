#pragma once

#include "render/math/tree.h"
#include "render/scene/theme.h"

enum { DEEPEST_FORMULA = 40 };

/* Never fails: what cannot be read becomes a MATH_FAULT, and the tree describes the first. The
 * caller releases the tree. */
MathTree *math_parse(const char *source, const Theme *theme, bool display, bool bold);
