/* The words of a mark before its label. */
#pragma once

#include "render/marks/mark.h"

/* The run of letters at the cursor, after any spaces. Steps past it. */
Phrase mark_next_word(const char **cursor);

/* `text` has been through utf8_plain. Fills in the referent, and the stroke of a MARK_INK. */
bool mark_read_target(const char *text, SceneMark *mark, Error *error);
