#include "render/marks/target.h"

#include <inttypes.h>
#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/names.h"
#include "sim/base/number.h"
#include "sim/base/utf8.h"

typedef struct {
    const char *name, *alias;
    size_t most_numbers;
    const char *example;
} TargetSyntax;

static const TargetSyntax TARGETS[] = {
    [REFERENT_POINT] = {"point", NULL, 0, "point 0.3,0.4"},
    [REFERENT_CARD] = {"card", NULL, 2, "card 2,3"},
    [REFERENT_PILE] = {"pile", "column", 1, "pile 2"},
    [REFERENT_LAYER] = {"layer", "row", 1, "layer 1"},
    [REFERENT_DIAGONAL] = {"diagonal", NULL, 1, "diagonal 4"},
    [REFERENT_HOLES] = {"holes", "hole", 0, "holes"},
    [REFERENT_SPARES] = {"spares", "spare", 0, "spares"},
    [REFERENT_POSITION] = {"position", NULL, 0, "position 4,2,2"},
    [REFERENT_SEAT] = {"seat", NULL, 1, "seat 3"},
    [REFERENT_CYCLE] = {"cycle", NULL, 1, "cycle 2"},
    [REFERENT_BAR] = {"bar", NULL, 1, "bar 3"},
    [REFERENT_TOTAL] = {"total", NULL, 1, "total 7"},
};

static const char TARGET_NAMES[] = "card, pile, layer, diagonal, holes, spares, position, seat, "
                                   "cycle, bar, total or point";
static const char BETWEEN_NUMBERS[] = " \t,;()[]", BETWEEN_DECIMAL_COMMAS[] = " \t;()[]";

static const char *referent_kind_name(ReferentKind kind) {
    return TARGETS[kind].name;
}

Phrase referent_phrase(const Referent *referent) {
    const char *name = referent_kind_name(referent->kind);
    const int64_t *numbers = referent->numbers;
    if (referent->kind == REFERENT_POINT)
        return phrase("%s %.4g,%.4g", name, referent->point.x, referent->point.y);
    if (referent->kind == REFERENT_POSITION)
        return phrase("%s %s", name, referent->position.text);
    if (referent->number_count == 2)
        return phrase("%s %" PRId64 ",%" PRId64, name, numbers[0], numbers[1]);
    return referent->number_count ? phrase("%s %" PRId64, name, numbers[0]) : phrase("%s", name);
}

static bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte & 0x80;
}

Phrase mark_next_word(const char **cursor) {
    const char *start = *cursor + strspn(*cursor, " \t");
    for (*cursor = start; is_letter(**cursor);)
        ++*cursor;
    return phrase("%.*s", (int)(*cursor - start), start);
}

/* As in "arrow to the card 2,3". */
static bool is_filler(const char *word) {
    static const char *const fillers[] = {"at", "to", "on", "the", "round", "around"};
    for (size_t i = 0; i < COUNT_OF(fillers); i++)
        if (name_equal(word, fillers[i]))
            return true;
    return false;
}

/* Empty at the end. */
static Phrase next_number(const char **cursor, const char *separators) {
    const char *start = *cursor + strspn(*cursor, separators);
    *cursor = start + strcspn(start, separators);
    return phrase("%.*s", (int)(*cursor - start), start);
}

static size_t count_numbers(const char *text, const char *separators) {
    size_t count = 0;
    while (*next_number(&text, separators).text)
        count++;
    return count;
}

static bool refuse_numbers(ReferentKind kind, const char *text, Error *error) {
    return error_set(
        error, STATUS_BAD_INPUT,
        "%s is not a target: write it as in “%s”, with a colon before any label",
        phrase_quoted(utf8_trimmed(phrase("%s%s", TARGETS[kind].name, text).text).text).text,
        TARGETS[kind].example);
}

static bool read_wholes(const char *text, Referent *referent, Error *error) {
    size_t most = TARGETS[referent->kind].most_numbers;
    size_t count = count_numbers(text, BETWEEN_NUMBERS);
    /* "total 1,000" */
    if (most == 1 && number_read_whole(text, referent->numbers, error)) {
        referent->number_count = 1;
        return true;
    }
    if (count > most || (count == 0 && most > 0))
        return refuse_numbers(referent->kind, text, error);
    const char *cursor = text;
    for (size_t i = 0; i < count; i++)
        if (!number_read_whole(next_number(&cursor, BETWEEN_NUMBERS).text, &referent->numbers[i],
                               error))
            return refuse_numbers(referent->kind, text, error);
    referent->number_count = count;
    return true;
}

static bool read_fraction(const char **cursor, const char *separators, double *fraction,
                          Error *error) {
    Phrase number = next_number(cursor, separators);
    if (!number_read_real(number.text, fraction, error))
        return false;
    return (*fraction >= 0 && *fraction <= 1) ||
           error_set(error, STATUS_BAD_INPUT,
                     "%s is off the stage: a point is two fractions from 0 to 1, as in 0.3,0.4",
                     phrase_quoted(number.text).text);
}

static bool read_point(const char **cursor, const char *separators, Point *point, Error *error) {
    return read_fraction(cursor, separators, &point->x, error) &&
           read_fraction(cursor, separators, &point->y, error);
}

static bool read_one_point(const char *text, Point *point, Error *error) {
    const char *separators =
        count_numbers(text, BETWEEN_NUMBERS) == 2 ? BETWEEN_NUMBERS : BETWEEN_DECIMAL_COMMAS;
    if (count_numbers(text, separators) != 2)
        return refuse_numbers(REFERENT_POINT, text, error);
    return read_point(&text, separators, point, error);
}

static bool read_stroke(const char *text, SceneMark *mark, Error *error) {
    size_t numbers = count_numbers(text, BETWEEN_NUMBERS);
    if (numbers == 0 || numbers % 2)
        return error_set(error, STATUS_BAD_INPUT,
                         "a stroke is a list of points, as in “ink 0.1,0.2 0.15,0.25”");
    if (numbers / 2 > MOST_INK_POINTS)
        return error_set(error, STATUS_PAST_LIMIT, "the stroke is past the limit of %s points",
                         phrase_count(MOST_INK_POINTS).text);
    for (size_t i = 0; i < numbers / 2; i++) {
        Point point;
        if (!read_point(&text, BETWEEN_NUMBERS, &point, error))
            return false;
        APPEND(mark->stroke, mark->stroke_count, mark->stroke_capacity) = point;
    }
    mark->referent.point = mark->stroke[0];
    return true;
}

/* Only a view can read it, since the rule decides what a position is. */
static bool read_position(const char *text, Referent *referent, Error *error) {
    enum { LONGEST_POSITION = 170 };
    referent->position = utf8_trimmed(text);
    if (strlen(referent->position.text) > LONGEST_POSITION)
        return error_set(error, STATUS_PAST_LIMIT,
                         "the position is past the limit of %d characters; write a run as 1^50",
                         LONGEST_POSITION);
    return *referent->position.text || refuse_numbers(REFERENT_POSITION, "", error);
}

static bool find_kind(const char *word, ReferentKind *kind, Error *error) {
    Nearest nearest = {.typed = word};
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++) {
        const TargetSyntax *target = &TARGETS[i];
        if (name_equal(word, target->name) || (target->alias && name_equal(word, target->alias))) {
            *kind = (ReferentKind)i;
            return true;
        }
        nearest_consider(&nearest, target->name);
    }
    return error_set(error, STATUS_BAD_INPUT, "%s is not a target: name a %s%s",
                     phrase_quoted(word).text, TARGET_NAMES, nearest_hint(&nearest, "").text);
}

bool mark_read_target(const char *text, SceneMark *mark, Error *error) {
    Referent *referent = &mark->referent;
    Phrase word = mark_next_word(&text);
    while (is_filler(word.text))
        word = mark_next_word(&text);
    if (!*word.text && mark->kind != MARK_INK)
        return error_set(error, STATUS_BAD_INPUT,
                         "the mark needs a target, as in “%s card 2,3” or “%s point 0.3,0.4”",
                         mark_kind_name(mark->kind), mark_kind_name(mark->kind));
    if (*word.text && !find_kind(word.text, &referent->kind, error))
        return false;
    switch (referent->kind) {
    case REFERENT_POINT:
        return mark->kind == MARK_INK ? read_stroke(text, mark, error)
                                      : read_one_point(text, &referent->point, error);
    case REFERENT_POSITION:
        return read_position(text, referent, error);
    case REFERENT_SPARES:
        return name_equal(utf8_trimmed(text).text, "cards") || read_wholes(text, referent, error);
    default:
        return read_wholes(text, referent, error);
    }
}
