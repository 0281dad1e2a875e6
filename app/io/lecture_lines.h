/* The lines of a scene file, told apart but not yet given a meaning. */
#pragma once

#include "sim/base/error.h"
#include "sim/base/text.h"

typedef enum {
    LINE_END_OF_FILE,
    LINE_BLANK,
    LINE_COMMENT,
    LINE_SECTION,
    LINE_STEP,
    LINE_SETTING,
    LINE_WORDS, /* with no = in them */
} LineKind;

/* Start from `{text}`. */
typedef struct {
    const char *rest;
    size_t count; /* of the lines read */

    /* The latest line. */
    LineKind kind;
    size_t number;
    Text words, key, value; /* each trimmed; `value` keeps its quotes */
    bool adds;              /* with += */
    size_t block_line;      /* where a value between """ and """ begins; otherwise 0 */
} LineReader;

void line_reader_clear(LineReader *reader);
LineKind line_read(LineReader *reader);

bool line_opens_block(const LineReader *reader);
/* Reads on to the closing """, and makes what lies between the value. */
bool line_read_block(LineReader *reader, Error *error);
/* Whether these would be taken for the end of a block. */
bool words_close_block(const char *words);
