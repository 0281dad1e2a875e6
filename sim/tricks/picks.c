#include "sim/tricks/picks.h"

#include <stdlib.h>
#include <string.h>

#include "sim/base/names.h"
#include "sim/base/utf8.h"

static const char *const SHUFFLES[] = {"shuffle", "shuffle-second"};
static const char SEPARATORS[] = " ,;()[]";
static const char JOINERS[] = "+-&";

static bool read_place(const char **cursor, int *place) {
    size_t digits = strspn(*cursor, "0123456789");
    if (digits < 1 || digits > 4)
        return false;
    *place = (int)strtoll(*cursor, NULL, 10) - 1;
    *cursor += digits;
    return true;
}

static bool read_pick(const char **cursor, Pick *pick) {
    size_t length = strcspn(*cursor, SEPARATORS);
    for (int packet = 0; packet < (int)COUNT_OF(SHUFFLES); packet++) {
        if (name_equal(phrase("%.*s", (int)MIN(length, 20), *cursor).text, SHUFFLES[packet])) {
            *pick = (Pick){.kind = PICK_SHUFFLE, .packet = packet};
            *cursor += length;
            return true;
        }
    }
    *pick = (Pick){.kind = PICK_HALF};
    if (!read_place(cursor, &pick->first))
        return false;
    const char *joiner = *cursor + strspn(*cursor, " ");
    if (!*joiner || !strchr(JOINERS, *joiner))
        return !(*cursor)[strspn(*cursor, SEPARATORS)];
    pick->kind = PICK_PAIR;
    *cursor = joiner + 1 + strspn(joiner + 1, " ");
    return read_place(cursor, &pick->second) && strchr(SEPARATORS, **cursor);
}

bool picks_read(const char *text, Picks *picks, Error *error) {
    Text plain = {0};
    while (*text) {
        uint32_t character = utf8_plain(utf8_next(&text));
        utf8_append(&plain, utf8_is_space(character) ? ' ' : character);
    }
    picks->count = 0;
    bool read = true;
    for (const char *cursor = text_string(&plain);
         read && *(cursor += strspn(cursor, SEPARATORS));) {
        const char *start = cursor;
        if (picks->count == MOST_PICKS)
            read = error_set(error, STATUS_PAST_LIMIT, "the picks are past the limit of %d",
                             MOST_PICKS);
        else if (!read_pick(&cursor, &picks->items[picks->count++]))
            read = error_set(error, STATUS_BAD_INPUT,
                             "pick %d, at %s, is neither a pair of places, such as 2+5, nor "
                             "“shuffle”",
                             picks->count, phrase_quoted(start).text);
    }
    text_clear(&plain);
    return read;
}

void picks_write(Text *text, Pick pick) {
    text_append(text, text->length ? ", " : "");
    if (pick.kind == PICK_SHUFFLE)
        text_append(text, SHUFFLES[pick.packet]);
    else if (pick.kind == PICK_HALF)
        text_printf(text, "%d", pick.first + 1);
    else
        text_printf(text, "%d+%d", pick.first + 1, pick.second + 1);
}
