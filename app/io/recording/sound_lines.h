/* The lines of a recording file that hold its sound. */
#pragma once

#include <jansson.h>

#include "app/io/recording/sound.h"

/* Appends the packets from index `*written` on that begin before this time, and counts them. */
void sound_lines_write(const RecordedSound *sound, double seconds, size_t *written, Text *text);
/* False if the line cannot be used. */
bool sound_line_read(Recording *recording, json_t *line);
