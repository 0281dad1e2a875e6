#include <string.h>

#include "sim/base/utf8.h"
#include "sim/position/notation.h"

enum { SHORTEST_PLAIN_POWER = 10, NO_POWERS = 0, MOST_PILES_AT_A_GLANCE = 1000000 };

typedef struct {
    const char *open, *close, *comma;
    const char *zone_break; /* with the zone mark for any | */
    size_t shortest_power;
} Style;

static const Style STYLES[] = {
    [NOTATION_PLAIN] = {"", "", ",", "|", SHORTEST_PLAIN_POWER},
    [NOTATION_DISPLAY] = {"(", ")", ", ", " | ", NO_POWERS},
    [NOTATION_LABEL] = {"", "", " ", " | ", NO_POWERS},
    [NOTATION_SAGE] = {"Partition([", "])", ", ", "], [", NO_POWERS},
    [NOTATION_YDIAGRAM] = {"\\ydiagram{", "}", ",", "} \\ydiagram{", NO_POWERS},
};

/* How many equal piles begin at `first`, looking no further than `end`. */
static size_t run_length(const Position *position, size_t first, size_t end) {
    size_t last = first + 1;
    while (last < end && position->piles[last] == position->piles[first] &&
           position->piles[first] != ZONE_BREAK)
        last++;
    return last - first;
}

static bool is_pile(const Position *position, size_t index) {
    return index < position->count && position->piles[index] != ZONE_BREAK;
}

/* Labels are shortened by trial in every frame, and printf would take most of the time. */
static void write_pile(Text *text, uint32_t pile) {
    char digits[10], *end = digits + sizeof digits, *first = end;
    do
        *--first = (char)('0' + pile % 10);
    while (pile /= 10);
    text_append_bytes(text, first, (size_t)(end - first));
}

static void write_piles(Text *text, const Position *position, size_t first, size_t end,
                        char zone_mark, const Style *style) {
    bool display = style->zone_break[0] == ' ';
    for (size_t i = first, copies; i < end; i += copies) {
        copies = style->shortest_power ? run_length(position, i, end) : 1;
        copies = copies < style->shortest_power ? 1 : copies;
        if (!is_pile(position, i)) {
            for (const char *mark = style->zone_break; *mark; mark++)
                if (!display || *mark != ' ' ||
                    is_pile(position, mark == style->zone_break ? i - 1 : i + 1))
                    text_append_bytes(text, *mark == '|' ? &zone_mark : mark, 1);
            continue;
        }
        if (i > first && is_pile(position, i - 1))
            text_append(text, style->comma);
        write_pile(text, position->piles[i]);
        if (copies > 1 && display)
            text_append(text, phrase_superscript(copies).text);
        else if (copies > 1)
            text_printf(text, "^%zu", copies);
    }
}

static bool is_sorted(const Position *position) {
    for (size_t i = 1; i < position->count; i++)
        if (position->piles[i] > position->piles[i - 1])
            return false;
    return true;
}

void notation_write(Text *text, const Position *position, char zone_mark, NotationStyle style) {
    Style chosen = STYLES[style];
    if (style == NOTATION_SAGE && position_zone_count(position) > 1) {
        chosen.open = zone_mark == '/' ? "PlanePartition([[" : "[[";
        chosen.close = zone_mark == '/' ? "]])" : "]]";
    } else if (style == NOTATION_SAGE && !is_sorted(position)) {
        chosen.open = "Composition([";
    }
    text_append(text, chosen.open);
    write_piles(text, position, 0, position->count, zone_mark, &chosen);
    text_append(text, chosen.close);
}

static size_t characters_in(const Text *text) {
    size_t count = 0;
    for (const char *cursor = text_string(text); utf8_next(&cursor);)
        count++;
    return count;
}

/* Piles before `head` and from `tail` on are shown; `dots` stands for any between. */
typedef struct {
    size_t head, tail, shortest_power;
    const char *dots;
    NotationStyle style;
} Abbreviation;

/* Returns whether it fits. */
static bool write_abbreviated(Text *text, const Position *position, char zone_mark,
                              Abbreviation abbreviation, size_t most) {
    Style style = STYLES[abbreviation.style];
    style.shortest_power = abbreviation.shortest_power;
    if (abbreviation.head == abbreviation.tail)
        abbreviation.head = abbreviation.tail = position->count;
    text_set(text, style.open);
    write_piles(text, position, 0, abbreviation.head, zone_mark, &style);
    if (abbreviation.head < abbreviation.tail) {
        text_append(text, is_pile(position, abbreviation.head - 1) ? style.comma : "");
        text_append(text, abbreviation.dots);
        text_append(text, is_pile(position, abbreviation.tail) ? style.comma : "");
    }
    write_piles(text, position, abbreviation.tail, position->count, zone_mark, &style);
    text_append(text, style.close);
    return characters_in(text) <= most && text->length < sizeof(Phrase);
}

/* Shows one more run, at the front or at the back. */
static Abbreviation widened(const Position *position, Abbreviation abbreviation, bool front) {
    if (front) {
        abbreviation.head += run_length(position, abbreviation.head, abbreviation.tail);
        return abbreviation;
    }
    uint32_t pile = position->piles[--abbreviation.tail];
    while (abbreviation.tail > abbreviation.head && pile != ZONE_BREAK &&
           position->piles[abbreviation.tail - 1] == pile)
        abbreviation.tail--;
    return abbreviation;
}

static void write_longest_fitting(Text *text, const Position *position, char zone_mark,
                                  NotationStyle style, const char *dots, size_t most) {
    Abbreviation fitting = {0, position->count, 2, dots, style}, abbreviation = fitting;
    /* Showing the last run takes the dots away, so an abbreviation that is slightly too long may
     * still be followed by one that fits. */
    for (size_t runs = 0, misses = 0; abbreviation.head < abbreviation.tail && misses < 3; runs++) {
        abbreviation = widened(position, abbreviation, runs % 2 == 0);
        if (write_abbreviated(text, position, zone_mark, abbreviation, most))
            fitting = abbreviation;
        else
            misses++;
    }
    write_abbreviated(text, position, zone_mark, fitting, most);
}

static bool reads_as_another(const Text *text, const Position *position) {
    Position read = {0};
    Error error;
    bool misleads =
        notation_read(text_string(text), &read, &error) && !position_equal(&read, position);
    position_clear(&read);
    return misleads;
}

Phrase notation_shorten(const Position *position, char zone_mark, NotationStyle style,
                        size_t most) {
    Text text = {0};
    Abbreviation whole = {position->count, position->count, NO_POWERS, "", style};
    if (position->count > MIN(most, sizeof(Phrase)) ||
        !write_abbreviated(&text, position, zone_mark, whole, most)) {
        write_longest_fitting(&text, position, zone_mark, style, "…", most);
        /* (9, 8, …, 2, 1) would read back as the staircase. */
        if (reads_as_another(&text, position))
            write_longest_fitting(&text, position, zone_mark, style, "[…]", most);
    }
    Phrase brief = phrase("%s", text_string(&text));
    text_clear(&text);
    return brief;
}

Phrase notation_brief(const Position *position, char zone_mark, size_t most) {
    return notation_shorten(position, zone_mark, NOTATION_DISPLAY, most);
}

Phrase notation_glance(const Position *position, char zone_mark, size_t most) {
    if (position->count > MOST_PILES_AT_A_GLANCE &&
        position->piles[position->count - 2] != ZONE_BREAK)
        return phrase_of(position->count, "pile");
    return notation_brief(position, zone_mark, most);
}
