/* The system's conversion of text to UTF-8. */
#pragma once

#include "sim/base/text.h"

typedef struct TextDecoder TextDecoder;

/* From "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" or "Windows-1252". NULL if the
 * system lacks it. */
TextDecoder *text_decoder_new(const char *encoding);
/* Takes NULL too. */
void text_decoder_free(TextDecoder *decoder);
/* Appends the characters before the first that is not valid, and returns how many bytes they took.
 */
size_t text_decoder_read(TextDecoder *decoder, const char *bytes, size_t length, Text *text);
