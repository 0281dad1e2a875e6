#include "render/draw/line_breaks.h"

#include <hb.h>
#include <linebreak.h>

#include "sim/base/memory.h"
#include "sim/base/utf8.h"

enum { EM_DASH = 0x2014, ZERO_WIDTH_JOINER = 0x200d, SHORTEST_PART = 3 };

/* The library takes this character for the end of the text, and aborts if it comes sooner. */
enum { END_OF_TEXT = 0xffff };

/* The library fills a global table, which must happen before there are threads. */
__attribute__((constructor)) static void start_library(void) {
    init_linebreak();
}

static hb_unicode_general_category_t category_of(uint32_t character) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

bool line_breaks_clings(uint32_t character) {
    hb_unicode_general_category_t category = category_of(character);
    return character == ZERO_WIDTH_JOINER ||
           (category >= HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK &&
            category <= HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK);
}

static bool are_letters(const uint32_t *characters, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hb_unicode_general_category_t category = category_of(characters[i]);
        if (category < HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER ||
            category > HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK)
            return false;
    }
    return true;
}

/* Tibetan, and the scripts of East Asia with their punctuation. */
static bool is_written_without_spaces(uint32_t character) {
    return (character >= 0xf00 && character <= 0xfff) ||
           (character >= 0x2e80 && character <= 0xd7ff) ||
           (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xffef) || character >= 0x20000;
}

/* Unicode also allows breaks at slashes, brackets and signs, which would cut notation in two. */
static bool is_wanted(const uint32_t *characters, size_t count, size_t word, size_t at) {
    uint32_t before = characters[at - 1];
    if (utf8_is_space(before) || before == EM_DASH || is_written_without_spaces(before) ||
        is_written_without_spaces(characters[at]))
        return true;
    return category_of(before) == HB_UNICODE_GENERAL_CATEGORY_DASH_PUNCTUATION &&
           characters[word] != '-' && at > SHORTEST_PART && at + SHORTEST_PART <= count &&
           are_letters(characters + at - 1 - SHORTEST_PART, SHORTEST_PART) &&
           are_letters(characters + at, SHORTEST_PART);
}

void line_breaks_find(const uint32_t *characters, size_t count, bool *may_start) {
    if (!count)
        return;
    char *after = memory_new(count, 1);
    uint32_t *safe = memory_new(count, sizeof *safe);
    for (size_t i = 0; i < count; i++)
        safe[i] = characters[i] == END_OF_TEXT ? '?' : characters[i];
    set_linebreaks_utf32(safe, count, NULL, after);
    free(safe);
    may_start[0] = false;
    for (size_t at = 1, word = 0; at < count; at++) {
        if (characters[at - 1] == ' ')
            word = at;
        may_start[at] = after[at - 1] <= LINEBREAK_ALLOWBREAK && characters[at] != ' ' &&
                        is_wanted(characters, count, word, at);
    }
    free(after);
}
