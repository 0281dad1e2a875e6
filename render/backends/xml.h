/* Text for XML and HTML. */
#pragma once

#include "sim/base/text.h"

/* Appends words that are to stay words, in an element or an attribute. A control character, and so
 * a line feed, becomes a space. */
void xml_append_words(Text *xml, const char *words);
