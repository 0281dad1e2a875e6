/* Quotes round a value in a scene file, and the escapes inside them. */
#pragma once

#include "sim/base/text.h"

/* " or ' for any form of them, or 0. Editors that curl quotes curl them in many ways. */
uint32_t quote_kind(uint32_t character);

/* For both of these, `has_formulas` says that a backslash within mathematics is no escape. */

/* Appends the value, in quotes only if it would otherwise read back as something else. */
void lecture_quote(Text *text, const char *value, bool has_formulas);
/* Takes off any quotes. Returns whether they ask for the value exactly, with no trimming: they are
 * empty, or hold an escape such as \u0020. */
bool lecture_unquote(Text *value, bool has_formulas);
