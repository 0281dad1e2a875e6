/* A list of piles, or of lists, which are then zones. */
#pragma once

#include "sim/position/notation/reader.h"

typedef enum {
    LIST_USUAL,
    LIST_NO_SUMS, /* \ydiagram{2+1} is a skew shape */
    LIST_NO_DOTS, /* in a NumPy array dots stand for unknown values */
} ListKind;

/* Reads up to the first token that cannot continue the list. `open` is the bracket or quote that
 * the list is in, or NULL. */
bool list_read(Reader *reader, const Token *open, ListKind kind);
