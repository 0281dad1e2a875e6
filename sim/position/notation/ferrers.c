#include "sim/position/notation/ferrers.h"

#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/utf8.h"
#include "sim/position/notation/tokens.h"

static const char CELLS[] = "*#@•●○◦∙∗□■☐▢▪◻◼█⬜⬛";
/* These have other meanings too, so they are cells only in a diagram of several lines. */
static const char DOUBTFUL_CELLS[] = "oOxX.·";
static const char CORNERS[] = "┌┬┐├┼┤└┴┘";

static bool is_among(uint32_t character, const char *set) {
    while (*set)
        if (utf8_next(&set) == character)
            return true;
    return false;
}

static bool ends_row(uint32_t character) {
    return character == '\n' || character == '\r' || character == '/' || character == ',';
}

typedef struct {
    uint32_t cell; /* 0 unless one symbol makes the whole text */
    size_t rows;
    bool touching, spaced; /* whether any two cells of a row are so */
} DiagramText;

static DiagramText scan_diagram(const char *text) {
    DiagramText diagram = {0};
    bool in_row = false, after_cell = false;
    while (*text) {
        uint32_t character = utf8_next(&text);
        if (ends_row(character) || utf8_is_space(character)) {
            in_row &= !ends_row(character);
            after_cell = false;
            continue;
        }
        character = character >= 0x2500 && is_among(character, CORNERS) ? 0x253c : character;
        if (diagram.cell && character != diagram.cell)
            return (DiagramText){0};
        diagram.cell = character;
        diagram.rows += !in_row;
        diagram.touching |= after_cell;
        diagram.spaced |= in_row && !after_cell;
        in_row = after_cell = true;
    }
    return diagram;
}

bool ferrers_is_drawn(const char *text) {
    DiagramText diagram = scan_diagram(text);
    return is_among(diagram.cell, CELLS) ||
           (diagram.rows > 1 &&
            (is_among(diagram.cell, DOUBTFUL_CELLS) || is_among(diagram.cell, CORNERS)));
}

/* The first row's indent is not compared, since trimming may have taken it. */
static bool count_rows(const char *text, bool space_ends_row, Runs *runs, Error *error) {
    size_t indent = 0, usual_indent = 0;
    bool in_row = false;
    for (const char *cursor = text; *cursor;) {
        const char *start = cursor;
        uint32_t character = utf8_next(&cursor);
        if (ends_row(character) || (space_ends_row && utf8_is_space(character))) {
            in_row = false;
            indent = 0;
        } else if (utf8_is_space(character)) {
            indent += character != 0xfeff;
        } else if (in_row) {
            runs->items[runs->count - 1].pile++;
        } else if (runs->count > 1 ? indent != usual_indent
                                   : runs->count == 1 && indent < usual_indent) {
            return error_set(error, STATUS_BAD_INPUT,
                             "the rows of the diagram do not begin in line, as in a skew or "
                             "shifted shape (at %s)",
                             span_place(text, start).text);
        } else {
            APPEND(runs->items, runs->count, runs->capacity) = (Run){1, 1, start, cursor};
            usual_indent = indent;
            in_row = true;
        }
    }
    return true;
}

bool ferrers_read(const char *text, Runs *runs, Error *error) {
    DiagramText diagram = scan_diagram(text);
    /* A one-line field turns the line ends of a pasted diagram into spaces. */
    bool flattened = diagram.rows == 1 && diagram.spaced;
    if (flattened && !diagram.touching)
        return error_set(error, STATUS_BAD_INPUT,
                         "spaced symbols on one line could be one pile or a pile each; "
                         "write numbers");
    if (!flattened && diagram.spaced && diagram.touching)
        return error_set(error, STATUS_BAD_INPUT,
                         "the rows of the diagram have gaps; give one diagram, a row to a line");
    if (!count_rows(text, flattened, runs, error))
        return false;
    if (is_among(diagram.cell, CORNERS)) {
        /* A row of boxes lies between two lines of corners. */
        runs->count--;
        for (size_t i = 0; i < runs->count; i++)
            runs->items[i].pile = MIN(runs->items[i].pile, runs->items[i + 1].pile) - 1;
    }
    return true;
}
