/* The text is first cut down to its numbers and separators, since what a comma means, and whether
 * the lines are those of a b-file, shows only in the whole. */
#include "sim/guess/terms.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/number.h"
#include "sim/base/utf8.h"

enum { ELLIPSIS = 0x2026, MIDLINE_ELLIPSIS = 0x22ef, OEIS_NAME_LENGTH = 7 };

static const char DIGITS[] = "0123456789", SEPARATORS[] = " \n,";

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* Keyboard characters, with a space for every bracket, quote and separator but the comma. */
static void write_plain(Text *plain, const char *text) {
    for (uint32_t character; (character = utf8_next(&text));) {
        if (character == '\n' || character == '\r') {
            text_append(plain, character == '\r' && *text == '\n' ? "" : "\n");
            continue;
        }
        character = utf8_plain(character);
        if (character == ELLIPSIS || character == MIDLINE_ELLIPSIS)
            text_append(plain, "...");
        else if (character < 0x80 && strchr("\t\f\v[]{}()\"';|&$", (int)character))
            text_append(plain, " ");
        else
            utf8_append(plain, character);
    }
}

/* Steps past "A000045". */
static const char *past_oeis_name(const char *line) {
    line += strspn(line, " ");
    bool is_name = *line == 'A' && strspn(line + 1, DIGITS) == OEIS_NAME_LENGTH - 1;
    return is_name ? line + OEIS_NAME_LENGTH : line;
}

/* The part of a line that may hold terms. In the OEIS's internal format only %S, %T and %U do, and
 * %O gives the first n. */
static const char *terms_of_line(const char *line, bool is_first, bool has_more, int64_t *first) {
    line += strspn(line, " ");
    if (*line == '%' && line[1]) {
        const char *rest = past_oeis_name(line + 2);
        if (line[1] == 'O')
            *first = strtoll(rest, NULL, 10);
        return strchr("STU", line[1]) ? rest : "";
    }
    line = past_oeis_name(line);
    size_t label = strcspn(line, "=:");
    bool has_name = isalpha((unsigned char)*line) && is_first;
    if (line[label] && (label == 0 || has_name))
        return line + label + 1;
    bool is_heading = has_name && has_more && !strpbrk(line, DIGITS);
    return is_heading ? "" : line;
}

/* Drops comments, labels and a heading. */
static void write_body(Text *body, const char *text, int64_t *first) {
    Text plain = {0}, line = {0};
    write_plain(&plain, text);
    for (const char *at = text_string(&plain); *at; at += *at == '\n') {
        text_truncate(&line, 0);
        text_append_bytes(&line, at, strcspn(at, "#\n"));
        at += strcspn(at, "\n");
        Text kept = {0};
        utf8_append_trimmed(&kept, terms_of_line(text_string(&line), !body->length, *at, first));
        if (kept.length)
            text_printf(body, "%s%s", body->length ? "\n" : "", kept.bytes);
        text_clear(&kept);
    }
    text_clear(&plain);
    text_clear(&line);
}

/* True of "625, 3,125, 15,625", where spaces part the terms and every other comma is where a
 * thousands separator would be. A list may be broken after a comma, so that is no sign. */
static bool commas_part_thousands(const char *body) {
    bool has_gap = false;
    size_t digits = 0;
    for (const char *at = body; *at; at++) {
        if (*at == ',' && digits > 0 && is_digit(at[1]) &&
            (digits > 3 || strspn(at + 1, DIGITS) != 3))
            return false;
        bool is_gap = *at == ' ' || (*at == '\n' && at[-1] != ',');
        has_gap |= is_gap && (is_digit(at[1]) || at[1] == '-');
        digits = is_digit(*at) ? digits + 1 : 0;
    }
    return has_gap;
}

static bool is_continuation(const char *word) {
    static const char *const words[] = {"etc", "etc.", "\\dots", "\\ldots", "\\cdots"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcmp(word, words[i]) == 0)
            return true;
    return !word[strspn(word, ".")];
}

static bool read_number(mpz_ptr number, char *word, Error *error) {
    char *digits = word + (*word == '-' || *word == '+');
    size_t length = strspn(digits, DIGITS);
    const char *rest = digits + length;
    if (length > MOST_TERM_DIGITS)
        return error_set(error, STATUS_PAST_LIMIT, "%s has more than %s, the limit for a term",
                         phrase_quoted(word).text, phrase_of(MOST_TERM_DIGITS, "digit").text);
    if (length > 0 && strchr(word, '.') && strpbrk(word, "eE"))
        return error_set(error, STATUS_BAD_INPUT,
                         "%s may have been rounded; give every digit of each term",
                         phrase_quoted(word).text);
    int64_t whole;
    if (length > 0 && *rest && strchr("eE^", *rest) && number_read_whole(word, &whole, error))
        return mpz_set_str(number, phrase("%" PRId64, whole).text, 10) == 0;
    if (*rest == '.')
        rest += 1 + strspn(rest + 1, "0");
    if (length == 0 || *rest)
        return error_set(error, STATUS_BAD_INPUT, "%s is not a whole number",
                         phrase_quoted(word).text);
    digits[length] = '\0';
    return mpz_set_str(number, *word == '+' ? digits : word, 10) == 0;
}

typedef struct {
    Terms numbers;
    size_t lines, lines_of_two;
    bool has_ended; /* with "…" */
} TermReader;

static bool refuse_count(Error *error) {
    return error_set(error, STATUS_PAST_LIMIT,
                     "there are more than %d terms, which is the limit; give the first %d",
                     MOST_TERMS, MOST_TERMS);
}

static bool read_word(TermReader *reader, Text *word, Error *error) {
    if (is_continuation(word->bytes)) {
        reader->has_ended = true;
        return true;
    }
    if (reader->has_ended)
        return error_set(error, STATUS_BAD_INPUT,
                         "terms are missing before %s; give every term from the first on",
                         phrase_quoted(word->bytes).text);
    if (reader->numbers.count == 2 * (size_t)MOST_TERMS)
        return refuse_count(error);
    char *dots = strstr(word->bytes, "..");
    if (dots && is_continuation(dots)) {
        reader->has_ended = true;
        *dots = '\0';
    }
    INTEGER(number);
    if (!read_number(number, word->bytes, error))
        return false;
    terms_add(&reader->numbers, number);
    return true;
}

static bool read_numbers(TermReader *reader, const char *at, Error *error) {
    bool thousands = commas_part_thousands(at), read = true;
    Text word = {0};
    for (size_t line_start = 0; read && *at;) {
        text_truncate(&word, 0);
        for (at += strspn(at, SEPARATORS); !strchr(SEPARATORS, *at); at++) {
            text_append_bytes(&word, at, 1);
            at += thousands && is_digit(*at) && at[1] == ',' && is_digit(at[2]);
        }
        read = !word.length || read_word(reader, &word, error);
        bool is_broken_list = *at == ',';
        at += strspn(at, " ,");
        if ((*at == '\n' || !*at) && reader->numbers.count > line_start) {
            reader->lines++;
            reader->lines_of_two += reader->numbers.count == line_start + 2 && !is_broken_list;
            line_start = reader->numbers.count;
        }
    }
    text_clear(&word);
    return read;
}

/* How many lines from the top have consecutive numbers in the first of two columns. */
static size_t numbered_lines(const TermReader *reader) {
    if (reader->lines < 2 || reader->lines_of_two < reader->lines)
        return 0;
    INTEGER(expected);
    size_t line = 0;
    mpz_set(expected, reader->numbers.values);
    for (; line < reader->lines && mpz_cmp(expected, &reader->numbers.values[2 * line]) == 0;
         line++)
        mpz_add_u64(expected, expected, 1);
    return line;
}

static bool take_terms(Terms *terms, const TermReader *reader, int64_t first, Error *error) {
    const Terms *numbers = &reader->numbers;
    size_t numbered = numbered_lines(reader), stride = numbered >= 2 ? 2 : 1;
    if (numbers->count == 0)
        return error_set(error, STATUS_BAD_INPUT, "there are no terms; give some, as in 1,1,2,3,5");
    if (stride == 2 && numbered < reader->lines)
        return error_set(error, STATUS_BAD_INPUT,
                         "the first column should count up by one, and stops doing so after %s",
                         phrase_of(numbered, "term").text);
    if (numbers->count / stride > MOST_TERMS)
        return refuse_count(error);
    if (stride == 2)
        first = mpz_fits_sint_p(numbers->values) ? mpz_get_i64(numbers->values) : INT64_MAX;
    if (first < -MOST_FIRST_INDEX || first > MOST_FIRST_INDEX)
        return error_set(error, STATUS_PAST_LIMIT, "the first n must be within %s of 0",
                         phrase_count(MOST_FIRST_INDEX).text);
    for (size_t i = stride - 1; i < numbers->count; i += stride)
        terms_add(terms, &numbers->values[i]);
    terms->first = first;
    return true;
}

bool terms_read(Terms *terms, const char *text, Error *error) {
    Text body = {0};
    int64_t first = terms->first;
    write_body(&body, text, &first);
    TermReader reader = {0};
    bool read = read_numbers(&reader, text_string(&body), error) &&
                take_terms(terms, &reader, first, error);
    terms_clear(&reader.numbers);
    text_clear(&body);
    return read;
}
