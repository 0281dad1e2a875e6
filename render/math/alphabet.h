/* The styles of letters in mathematics, for which Unicode has characters of their own. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    ALPHABET_USUAL, /* italic, but for digits and Greek capitals */
    ALPHABET_UPRIGHT,
    ALPHABET_ITALIC,
    ALPHABET_BOLD,
    ALPHABET_BOLD_USUAL,
    ALPHABET_SANS,
    ALPHABET_MONOSPACE,
    ALPHABET_CALLIGRAPHIC,
    ALPHABET_SCRIPT,
    ALPHABET_FRAKTUR,
    ALPHABET_BLACKBOARD,
    ALPHABET_COUNT,
} Alphabet;

/* A character that the alphabet lacks comes back in its usual style. */
uint32_t alphabet_styled(Alphabet alphabet, uint32_t character);
/* The reverse: ℕ becomes N, in ALPHABET_BLACKBOARD. Changes nothing if it is not styled. */
void alphabet_unstyle(uint32_t *character, Alphabet *alphabet);

/* The ASCII character that a superscript or subscript such as ² or ₙ shows; or 0. */
uint32_t script_character_base(uint32_t character, bool raised);
/* The reverse; or 0. */
uint32_t script_character_of(uint32_t base, bool raised);
