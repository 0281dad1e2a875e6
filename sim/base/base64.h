/* Bytes as text, by RFC 4648. */
#pragma once

#include "sim/base/text.h"

/* Both append. The second fails if `letters` is not Base64. */
void base64_encode(Text *text, const void *bytes, size_t length);
bool base64_decode(Text *bytes, const char *letters);
