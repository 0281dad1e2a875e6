#include "render/draw/system_fonts.h"

#include <fontconfig/fontconfig.h>

#include "sim/base/memory.h"

/* Best match first, each opened when a character first needs it. */
typedef struct {
    FcFontSet *set;
    Typeface *typefaces;
} FontMatches;

struct SystemFonts {
    FT_Library library;
    FcConfig *config;
    FontMatches regular, bold;
};

SystemFonts *system_fonts_new(FT_Library library) {
    SystemFonts *system = memory_new(1, sizeof *system);
    system->library = library;
    return system;
}

static void matches_clear(FontMatches *matches) {
    if (!matches->set)
        return;
    for (int i = 0; i < matches->set->nfont; i++)
        typeface_close(&matches->typefaces[i]);
    free(matches->typefaces);
    FcFontSetDestroy(matches->set);
}

void system_fonts_free(SystemFonts *system) {
    matches_clear(&system->regular);
    matches_clear(&system->bold);
    if (system->config)
        FcConfigDestroy(system->config);
    free(system);
}

/* Reading fontconfig's set-up is slow, so it waits for the first character that needs it. */
static FontMatches *matches_of(SystemFonts *system, bool bold) {
    FontMatches *matches = bold ? &system->bold : &system->regular;
    if (matches->set)
        return matches;
    if (!system->config)
        system->config = FcInitLoadConfigAndFonts();
    FcPattern *pattern = FcNameParse((const FcChar8 *)(bold ? "sans-serif:bold" : "sans-serif"));
    FcConfigSubstitute(system->config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result = FcResultMatch;
    matches->set = FcFontSort(system->config, pattern, FcFalse, NULL, &result);
    FcPatternDestroy(pattern);
    if (!matches->set)
        matches->set = FcFontSetCreate();
    matches->typefaces = memory_new((size_t)matches->set->nfont, sizeof(Typeface));
    return matches;
}

static bool can_draw(const FcPattern *font, uint32_t character) {
    FcCharSet *characters = NULL;
    FcBool outline = FcFalse, colour = FcFalse;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(font, FC_COLOR, 0, &colour);
    return outline && !colour &&
           FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

const Typeface *system_fonts_find(SystemFonts *system, bool bold, uint32_t character) {
    FontMatches *matches = matches_of(system, bold);
    for (int i = 0; i < matches->set->nfont; i++) {
        const FcPattern *font = matches->set->fonts[i];
        FcChar8 *path = NULL;
        int index = 0;
        if (!can_draw(font, character) || FcPatternGetString(font, FC_FILE, 0, &path))
            continue;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        Typeface *typeface = &matches->typefaces[i];
        if (!typeface->file) {
            /* The high half of the index picks an instance of a variable font: take the default. */
            typeface_open(typeface, system->library, hb_blob_create_from_file((char *)path),
                          index & 0xffff, (char *)path);
            typeface->match = (SystemMatch){i + 1, bold};
        }
        if (typeface_has(typeface, character))
            return typeface;
    }
    return NULL;
}
