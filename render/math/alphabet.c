#include "render/math/alphabet.h"

#include <stddef.h>

#include "sim/base/macros.h"

/* Where each run of characters begins; 0 if there is none. */
typedef struct {
    uint32_t latin, digits, greek_capitals, greek;
} AlphabetRuns;

static const AlphabetRuns RUNS[ALPHABET_COUNT] = {
    [ALPHABET_USUAL] = {0x1d434, 0, 0, 0x1d6fc},
    [ALPHABET_ITALIC] = {0x1d434, 0, 0x1d6e2, 0x1d6fc},
    [ALPHABET_BOLD] = {0x1d400, 0x1d7ce, 0x1d6a8, 0x1d6c2},
    [ALPHABET_BOLD_USUAL] = {0x1d468, 0x1d7ce, 0x1d6a8, 0x1d736},
    [ALPHABET_SANS] = {0x1d5a0, 0x1d7e2, 0, 0x1d6fc},
    [ALPHABET_MONOSPACE] = {0x1d670, 0x1d7f6, 0, 0x1d6fc},
    [ALPHABET_CALLIGRAPHIC] = {0x1d49c, 0, 0, 0x1d6fc},
    [ALPHABET_SCRIPT] = {0x1d49c, 0, 0, 0x1d6fc},
    [ALPHABET_FRAKTUR] = {0x1d504, 0, 0, 0x1d6fc},
    [ALPHABET_BLACKBOARD] = {0x1d538, 0x1d7d8, 0, 0x1d6fc},
};

/* Unicode had these letters before it had the runs, which have holes in their places. */
static const uint32_t HOLES[][2] = {
    {0x1d455, U'ℎ'}, {0x1d49d, U'ℬ'}, {0x1d4a0, U'ℰ'}, {0x1d4a1, U'ℱ'}, {0x1d4a3, U'ℋ'},
    {0x1d4a4, U'ℐ'}, {0x1d4a7, U'ℒ'}, {0x1d4a8, U'ℳ'}, {0x1d4ad, U'ℛ'}, {0x1d4ba, U'ℯ'},
    {0x1d4bc, U'ℊ'}, {0x1d4c4, U'ℴ'}, {0x1d506, U'ℭ'}, {0x1d50b, U'ℌ'}, {0x1d50c, U'ℑ'},
    {0x1d515, U'ℜ'}, {0x1d51d, U'ℨ'}, {0x1d53a, U'ℂ'}, {0x1d53f, U'ℍ'}, {0x1d545, U'ℕ'},
    {0x1d547, U'ℙ'}, {0x1d548, U'ℚ'}, {0x1d549, U'ℝ'}, {0x1d551, U'ℤ'},
};

/* In the order of their runs. */
static const uint_least32_t LATIN[] = U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
static const uint_least32_t DIGITS[] = U"0123456789";
static const uint_least32_t GREEK_CAPITALS[] = U"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ";
static const uint_least32_t GREEK[] = U"αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ";

static const uint_least32_t RAISED[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱʲᵏᵐʳᵗˣᵀ";
static const uint_least32_t RAISED_BASES[] = U"0123456789+-=()nijkmrtxT";
static const uint_least32_t LOWERED[] = U"₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙᵢⱼₖₘᵣₜₓ";
static const uint_least32_t LOWERED_BASES[] = U"0123456789+-=()nijkmrtx";

static int place_in(const uint_least32_t *characters, uint32_t character) {
    for (int place = 0; characters[place]; place++)
        if (characters[place] == character)
            return place;
    return -1;
}

/* Swaps a hole for its letter if `side` is 0, and a letter for its hole if it is 1. */
static uint32_t swap_hole(uint32_t character, size_t side) {
    for (size_t i = 0; i < COUNT_OF(HOLES); i++)
        if (HOLES[i][side] == character)
            return HOLES[i][!side];
    return character;
}

uint32_t alphabet_styled(Alphabet alphabet, uint32_t character) {
    const uint_least32_t *const sets[] = {LATIN, DIGITS, GREEK_CAPITALS, GREEK};
    const AlphabetRuns *runs = &RUNS[alphabet];
    const uint32_t starts[] = {runs->latin, runs->digits, runs->greek_capitals, runs->greek};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        int place = starts[i] ? place_in(sets[i], character) : -1;
        if (place >= 0)
            return swap_hole(starts[i] + (uint32_t)place, 0);
    }
    return character;
}

static bool unstyle_from(uint32_t *character, uint32_t start, const uint_least32_t *set,
                         size_t size) {
    uint32_t styled = swap_hole(*character, 1);
    if (!start || styled < start || styled - start >= size - 1)
        return false;
    *character = set[styled - start];
    return true;
}

void alphabet_unstyle(uint32_t *character, Alphabet *alphabet) {
    if (*character < U'℀')
        return;
    for (Alphabet each = 0; each < ALPHABET_COUNT; each++) {
        const AlphabetRuns *runs = &RUNS[each];
        if (unstyle_from(character, runs->latin, LATIN, COUNT_OF(LATIN)) ||
            unstyle_from(character, runs->digits, DIGITS, COUNT_OF(DIGITS)) ||
            unstyle_from(character, runs->greek, GREEK, COUNT_OF(GREEK)) ||
            unstyle_from(character, runs->greek_capitals, GREEK_CAPITALS,
                         COUNT_OF(GREEK_CAPITALS))) {
            *alphabet = each;
            return;
        }
    }
}

uint32_t script_character_base(uint32_t character, bool raised) {
    int place = place_in(raised ? RAISED : LOWERED, character);
    return place < 0 ? 0 : (raised ? RAISED_BASES : LOWERED_BASES)[place];
}

uint32_t script_character_of(uint32_t base, bool raised) {
    int place = place_in(raised ? RAISED_BASES : LOWERED_BASES, base == U'−' ? '-' : base);
    return place < 0 ? 0 : (raised ? RAISED : LOWERED)[place];
}
