#include "render/markup/delimiters.h"

#include <ctype.h>
#include <string.h>

#include "sim/base/macros.h"

static const FormulaDelimiters DELIMITERS[] = {
    {"$$", "$$", true}, {"$", "$", false}, {"\\[", "\\]", true}, {"\\(", "\\)", false}};

static bool starts_with(const char *text, const char *prefix) {
    return !strncmp(text, prefix, strlen(prefix));
}

static bool is_space(char byte) {
    return isspace((unsigned char)byte);
}

static bool is_digit(char byte) {
    return isdigit((unsigned char)byte);
}

static bool ends_paragraph(const char *at) {
    if (*at != '\n')
        return !*at;
    return at[1 + strspn(at + 1, " \t\r>")] == '\n';
}

/* Steps over one byte, or over a backslash and the byte that it escapes. */
static const char *step(const char *at) {
    return at + 1 + (at[0] == '\\' && at[1] && at[1] != '\n');
}

const FormulaDelimiters *delimiters_at(const char *at) {
    for (size_t i = 0; i < COUNT_OF(DELIMITERS); i++)
        if (starts_with(at, DELIMITERS[i].opening))
            return &DELIMITERS[i];
    return NULL;
}

const char *delimiters_group_end(const char *at) {
    for (int depth = 0; !ends_paragraph(at); at = step(at)) {
        depth += (*at == '{') - (*at == '}');
        if (!depth)
            return at;
    }
    return NULL;
}

const char *delimiters_code_end(const char *at) {
    size_t length = strspn(at, "`");
    for (at += length; !ends_paragraph(at);) {
        size_t run = strspn(at, "`");
        if (run == length)
            return at;
        at += MAX(run, 1);
    }
    return NULL;
}

static bool starts_amount(const char *at) {
    return is_digit(at[at[0] == '.']);
}

/* Pandoc's rule: no space just inside either dollar, and no digit just after the second. */
static const char *inline_dollar_end(const char *opening) {
    if (is_space(opening[1]))
        return NULL;
    bool after_space = false;
    for (const char *at = opening + 1; !ends_paragraph(at); at = step(at)) {
        if (*at == '$')
            return after_space || is_digit(at[1]) ? NULL : at;
        if (*at == '\n' && delimiters_is_currency(opening, opening))
            return NULL;
        after_space = is_space(*at);
        const char *text_end = starts_with(at, "\\text{") ? strpbrk(at, "}\n") : NULL;
        if (text_end && *text_end == '}')
            at = text_end;
    }
    return NULL;
}

const char *delimiters_formula_end(const char *at, const FormulaDelimiters *delimiters) {
    if (!strcmp(delimiters->opening, "$"))
        return inline_dollar_end(at);
    for (at += strlen(delimiters->opening); !ends_paragraph(at); at = step(at)) {
        if (starts_with(at, delimiters->closing))
            return at;
        if (starts_with(at, delimiters->opening))
            return NULL;
    }
    return NULL;
}

bool delimiters_is_currency(const char *source, const char *at) {
    if (starts_amount(at + 1)) {
        char next = at[1 + strcspn(at + 1, " \t\r\n$\\^_={")];
        return !next || !strchr("\\^_={", next);
    }
    return !at[1] || is_space(at[1]) || strchr(".,;:!?)/", at[1]) ||
           (at > source && is_digit(at[-1]));
}
