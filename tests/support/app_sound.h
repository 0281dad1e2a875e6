/* Sound files for tests. */
#pragma once

#include "sim/base/text.h"

/* Appends a tone in the samples of app/io/media/sound.h. No byte of it is zero. */
void append_tone(Text *bytes, size_t samples);
/* A WAV file of that tone. */
void write_tone(const char *path, size_t samples);
/* Appends the file's bytes as they are. */
void read_bytes(const char *path, Text *bytes);
