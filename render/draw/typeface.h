/* One font file, opened for shaping and for outlines, and the choice of one for a character. */
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include "render/draw/fonts.h"

/* Where one of the system's fonts stands among the matches for regular or for bold letters. */
typedef struct {
    int rank; /* from 1; 0 for a font of our own */
    bool bold;
} SystemMatch;

struct Typeface {
    uint64_t identity; /* the same for the same file, whichever Fonts opened it */
    hb_blob_t *file;
    int index; /* within a collection */
    double units_per_em;
    hb_font_t *shaper;
    FT_Face outlines;
    SystemMatch match;
};

/* Takes over `file`. If FreeType cannot read it, the typeface has no characters. */
void typeface_open(Typeface *typeface, FT_Library library, hb_blob_t *file, int index,
                   const char *name);
void typeface_close(Typeface *typeface);

typedef struct Typefaces Typefaces;

Typefaces *typefaces_new(void);
void typefaces_free(Typefaces *typefaces);

/* The face's own font if it has the character, else STIX, else a system font. NULL if none has. */
const Typeface *typefaces_choose(Typefaces *typefaces, Face face, uint32_t character);
const Typeface *typefaces_math(Typefaces *typefaces);

bool typeface_has(const Typeface *typeface, uint32_t character);
/* In font units, y up. The caller may transform it; it lasts until the next call. May be NULL. */
FT_Outline *typeface_outline(const Typeface *typeface, uint32_t glyph);
