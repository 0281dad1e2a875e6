/* Marks as text: one a line of OPTION_MARK, as `KIND TARGET` or `KIND TARGET: label`. */
#pragma once

#include "render/scene/referent.h"
#include "sim/base/error.h"

typedef enum {
    MARK_LABEL,
    MARK_ARROW,
    MARK_RING,
    MARK_BRACE,
    MARK_HIGHLIGHT,
    MARK_SPOTLIGHT,
    MARK_INK,
} MarkKind;

enum { MARK_KIND_COUNT = MARK_INK + 1, MOST_INK_POINTS = 2000, LONGEST_LABEL = 500 };

/* Zeroed, it is valid. */
typedef struct {
    MarkKind kind;
    Referent referent; /* of a pen stroke, its first point */
    Text label;        /* markup */
    Point *stroke;     /* of MARK_INK on points, in fractions of the stage */
    size_t stroke_count, stroke_capacity;
    size_t line,
        offset; /* where it is in a list of marks: which line, and that line's first byte */
} SceneMark;

typedef struct {
    SceneMark *items;
    size_t count, capacity;
} MarkList;

const char *mark_kind_name(MarkKind kind);
/* "card 2,3", as a mark names it. */
Phrase referent_phrase(const Referent *referent);

/* Reads up to the first line feed, replacing what `mark` held. The label is not checked. */
bool mark_read(const char *line, SceneMark *mark, Error *error);
/* Appends a line that reads back as this mark, with no line feed. */
void mark_write(Text *text, const SceneMark *mark);
void mark_clear(SceneMark *mark);
/* The same kind on the same target, whatever the labels. */
bool marks_alike(const SceneMark *a, const SceneMark *b);

/* Replaces what `list` held with the lines that can be read. */
void mark_list_read(MarkList *list, const char *marks);
void mark_list_clear(MarkList *list);

/* The syntax and the labels' markup of a value of OPTION_MARK. An error blames the option, and has
 * the offset of the line at fault. */
bool marks_check(const char *marks, Error *error);
