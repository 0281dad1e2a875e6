/* The order of text that mixes left-to-right and right-to-left scripts, by FriBidi. A character
 * with an odd level reads leftward. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Gives each character of a paragraph its level, and returns whether the paragraph reads leftward.
 * Its first letter decides that, or `leftward` if it has none. */
bool bidi_levels(const uint32_t *characters, size_t count, bool leftward, uint8_t *levels);
/* Fills `order` with the indices of a line's runs, from left to right. */
void bidi_order(const uint8_t *levels, size_t count, int *order);

bool bidi_is_leftward_letter(uint32_t character);
/* One of the invisible characters that only steer the order. */
bool bidi_is_control(uint32_t character);
/* ")" for "(", and so on; any other character as it is. */
uint32_t bidi_mirror(uint32_t character);
