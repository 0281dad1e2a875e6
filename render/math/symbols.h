/* The commands that stand for one character. Each is a command of LaTeX, amsmath or amssymb. */
#pragma once

#include "render/math/tree.h"

/* Fills in a MATH_SYMBOL. False if there is no such name. */
bool math_symbol_named(const char *name, MathNode *symbol);
/* The MATH_SYMBOL for a character that is typed directly. */
MathNode math_symbol_of(uint32_t character);
/* Whether it is a letter or mark of a script that mathematics has no symbols from. */
bool math_is_foreign(uint32_t character);
/* NULL past the last. */
const char *math_symbol_name(size_t index);
