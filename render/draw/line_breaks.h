/* Where a line of text may end, by libunibreak. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Sets `may_start[i]` if a line may start with character i. In a script that has spaces, a word is
 * broken only after a hyphen or a dash between letters, so "3,1,4", "1/2" and "--max-moves" stay
 * whole. */
void line_breaks_find(const uint32_t *characters, size_t count, bool *may_start);

/* An accent or a joiner, which must stay with the character before it. */
bool line_breaks_clings(uint32_t character);
