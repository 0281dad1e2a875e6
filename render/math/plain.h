#pragma once

#include "render/math/tree.h"

/* Appends a reading of the list on one line, in ordinary Unicode. */
void math_write_plain(Text *text, const MathNode *list);
/* The character that a MATH_SYMBOL reads as: ℕ keeps its style, and an italic x does not. */
uint32_t math_plain_character(const MathNode *symbol);
