#include "render/draw/bidi.h"

#include <fribidi.h>
#include <string.h>

#include "sim/base/memory.h"

enum { FIRST_LEFTWARD = 0x590 };

bool bidi_is_leftward_letter(uint32_t character) {
    if (character < FIRST_LEFTWARD)
        return false;
    FriBidiCharType type = fribidi_get_bidi_type(character);
    return type == FRIBIDI_TYPE_RTL || type == FRIBIDI_TYPE_AL;
}

bool bidi_is_control(uint32_t character) {
    return character == 0x61c || character == 0x200e || character == 0x200f ||
           (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

uint32_t bidi_mirror(uint32_t character) {
    FriBidiChar mirrored = character;
    fribidi_get_mirror_char(character, &mirrored);
    return mirrored;
}

static bool has_leftward_part(const uint32_t *characters, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (bidi_is_leftward_letter(characters[i]) || bidi_is_control(characters[i]))
            return true;
    return false;
}

bool bidi_levels(const uint32_t *characters, size_t count, bool leftward, uint8_t *levels) {
    memset(levels, 0, count);
    if (!count || (!leftward && !has_leftward_part(characters, count)))
        return leftward;
    FriBidiStrIndex length = (FriBidiStrIndex)count;
    FriBidiCharType *types = memory_new(count, sizeof *types);
    FriBidiBracketType *brackets = memory_new(count, sizeof *brackets);
    fribidi_get_bidi_types(characters, length, types);
    /* FriBidi would stop at a line feed, as the end of the paragraph. */
    for (size_t i = 0; i < count; i++)
        if (types[i] == FRIBIDI_TYPE_BS)
            types[i] = FRIBIDI_TYPE_SS;
    fribidi_get_bracket_types(characters, length, types, brackets);
    FriBidiParType direction = leftward ? FRIBIDI_PAR_WRTL : FRIBIDI_PAR_WLTR;
    if (!fribidi_get_par_embedding_levels_ex(types, brackets, length, &direction,
                                             (FriBidiLevel *)levels))
        memory_exhausted();
    free(brackets);
    free(types);
    return FRIBIDI_IS_RTL(direction);
}

void bidi_order(const uint8_t *levels, size_t count, int *order) {
    if (!count)
        return;
    FriBidiCharType *types = memory_new(count, sizeof *types);
    FriBidiLevel *copy = memory_copy(levels, count, sizeof *copy);
    for (size_t i = 0; i < count; i++) {
        types[i] = FRIBIDI_TYPE_ON;
        order[i] = (int)i;
    }
    if (!fribidi_reorder_line(0, types, (FriBidiStrIndex)count, 0, FRIBIDI_PAR_LTR, copy, NULL,
                              order))
        memory_exhausted();
    free(copy);
    free(types);
}
