/* Several versions of some TeX source, merged into one with Beamer's \only. What successive
 * versions share is written once. */
#pragma once

#include "sim/base/text.h"

typedef struct Overlays Overlays;

Overlays *overlays_new(void);
void overlays_free(Overlays *overlays);

/* Begins the next version. */
void overlays_advance(Overlays *overlays);
/* Adds a piece to it, whose braces must balance. */
void overlays_add(Overlays *overlays, const char *piece);

size_t overlays_bytes(const Overlays *overlays);
/* Appends. In Beamer's handout mode only the last version shows. */
void overlays_write(const Overlays *overlays, Text *text);
