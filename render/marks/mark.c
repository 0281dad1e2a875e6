#include "render/marks/mark.h"

#include <string.h>

#include "render/marks/target.h"
#include "render/markup/markup.h"
#include "render/scene/words.h"
#include "sim/base/memory.h"
#include "sim/base/names.h"
#include "sim/base/utf8.h"

static const char *const KIND_NAMES[MARK_KIND_COUNT] = {"label",     "arrow",     "ring", "brace",
                                                        "highlight", "spotlight", "ink"};

const char *mark_kind_name(MarkKind kind) {
    return KIND_NAMES[kind];
}

void mark_clear(SceneMark *mark) {
    text_clear(&mark->label);
    free(mark->stroke);
    *mark = (SceneMark){0};
}

static bool read_kind(const char **cursor, MarkKind *kind, Error *error) {
    const char *line = *cursor;
    Phrase word = mark_next_word(cursor);
    Nearest nearest = {.typed = word.text};
    for (*kind = 0; (int)*kind < MARK_KIND_COUNT; ++*kind) {
        if (name_equal(word.text, KIND_NAMES[*kind]))
            return true;
        nearest_consider(&nearest, KIND_NAMES[*kind]);
    }
    *kind = MARK_LABEL;
    return error_set(error, STATUS_BAD_INPUT,
                     "%s is not a kind of mark: begin with label, arrow, ring, brace, highlight, "
                     "spotlight or ink%s",
                     phrase_quoted(*word.text ? word.text : line).text,
                     nearest_hint(&nearest, "").text);
}

static bool read_label(const char *start, Text *label, Error *error) {
    Text typed = {0};
    text_append_bytes(&typed, start, strcspn(start, "\n"));
    utf8_append_trimmed(label, text_string(&typed));
    text_clear(&typed);
    size_t length = 0;
    for (const char *cursor = text_string(label); utf8_next(&cursor);)
        length++;
    return length <= LONGEST_LABEL ||
           error_set(error, STATUS_PAST_LIMIT, "the label is past the limit of %d characters",
                     LONGEST_LABEL);
}

bool mark_read(const char *line, SceneMark *mark, Error *error) {
    mark_clear(mark);
    Text head = {0};
    uint32_t character = utf8_plain(utf8_next(&line));
    for (; character && character != '\n' && character != ':';
         character = utf8_plain(utf8_next(&line)))
        utf8_append(&head, character == '\r' ? ' ' : character);
    const char *cursor = text_string(&head);
    bool read = read_kind(&cursor, &mark->kind, error) && mark_read_target(cursor, mark, error) &&
                read_label(character == ':' ? line : "", &mark->label, error);
    text_clear(&head);
    return read;
}

void mark_write(Text *text, const SceneMark *mark) {
    text_append(text, mark_kind_name(mark->kind));
    for (size_t i = 0; i < mark->stroke_count; i++)
        text_printf(text, " %.4g,%.4g", mark->stroke[i].x, mark->stroke[i].y);
    if (!mark->stroke_count)
        text_printf(text, " %s", referent_phrase(&mark->referent).text);
    if (mark->label.length)
        text_append(text, ": ");
    for (const char *at = text_string(&mark->label); *at; at++)
        text_append_bytes(text, *at == '\n' ? " " : at, 1);
}

static bool same_point(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

bool marks_alike(const SceneMark *a, const SceneMark *b) {
    const Referent *first = &a->referent, *second = &b->referent;
    bool alike =
        a->kind == b->kind && first->kind == second->kind &&
        first->number_count == second->number_count && first->numbers[0] == second->numbers[0] &&
        first->numbers[1] == second->numbers[1] && same_point(first->point, second->point) &&
        a->stroke_count == b->stroke_count && !strcmp(first->position.text, second->position.text);
    for (size_t i = 0; alike && i < a->stroke_count; i++)
        alike = same_point(a->stroke[i], b->stroke[i]);
    return alike;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static bool is_blank(const char *line) {
    uint32_t character = utf8_next(&line);
    while (character != '\n' && utf8_is_space(character))
        character = utf8_next(&line);
    return character == '\n' || character == 0;
}

void mark_list_clear(MarkList *list) {
    for (size_t i = 0; i < list->count; i++)
        mark_clear(&list->items[i]);
    free(list->items);
    *list = (MarkList){0};
}

void mark_list_read(MarkList *list, const char *marks) {
    mark_list_clear(list);
    size_t number = 0;
    for (const char *line = marks; *line && number < MOST_MARKS; line = next_line(line), number++) {
        SceneMark mark = {0};
        if (mark_read(line, &mark, &(Error){0})) {
            mark.line = number;
            mark.offset = (size_t)(line - marks);
            APPEND(list->items, list->count, list->capacity) = mark;
        } else {
            mark_clear(&mark);
        }
    }
}

static bool check_line(const char *line, Error *error) {
    SceneMark mark = {0};
    bool good = mark_read(line, &mark, error) &&
                (markup_check(text_string(&mark.label), MARKUP_LINES, &(size_t){0}, error) ||
                 error_prefix(error, "in the label of %s, ", referent_phrase(&mark.referent).text));
    if (good && mark.kind == MARK_LABEL && !mark.label.length)
        good = error_set(error, STATUS_BAD_INPUT, "a label needs words, as in “label %s: this one”",
                         referent_phrase(&mark.referent).text);
    mark_clear(&mark);
    return good;
}

bool marks_check(const char *marks, Error *error) {
    for (const char *line = marks; *line; line = next_line(line)) {
        if (!is_blank(line) && !check_line(line, error)) {
            error->offset = (size_t)(line - marks);
            return error_blame(error, &OPTION_MARK);
        }
    }
    return true;
}
