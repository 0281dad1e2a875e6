#include "render/draw/typeface.h"

#include <fontconfig/fontconfig.h>
#include <string.h>

#include "render/draw/embedded.h"
#include "sim/base/macros.h"
#include "sim/base/memory.h"
#include "sim/base/text.h"

/* The system's fonts, best match first, each opened when a character first needs it. */
typedef struct {
    FcFontSet *set;
    Typeface *typefaces;
} SystemFonts;

struct Typefaces {
    FT_Library library;
    Typeface embedded[FONT_FILE_COUNT];
    FcConfig *config;
    SystemFonts regular, bold;
};

/* Takes over `file`. If FreeType cannot read it, the typeface has no characters. */
static void typeface_open(Typeface *typeface, FT_Library library, hb_blob_t *file, int index,
                          const char *name) {
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(file, &size);
    hb_face_t *face = hb_face_create(file, (unsigned)index);
    *typeface = (Typeface){.identity = text_hash(name, (uint64_t)index),
                           .file = file,
                           .index = index,
                           .units_per_em = hb_face_get_upem(face),
                           .shaper = hb_font_create(face)};
    hb_face_destroy(face);
    FT_Error failure =
        FT_New_Memory_Face(library, (const FT_Byte *)bytes, size, index, &typeface->outlines);
    if (failure == FT_Err_Out_Of_Memory || typeface->shaper == hb_font_get_empty())
        memory_exhausted();
    if (failure)
        typeface->outlines = NULL;
}

static void typeface_close(Typeface *typeface) {
    hb_font_destroy(typeface->shaper);
    if (typeface->outlines)
        FT_Done_Face(typeface->outlines);
    hb_blob_destroy(typeface->file);
}

bool typeface_has(const Typeface *typeface, uint32_t character) {
    hb_codepoint_t glyph = 0;
    return typeface->outlines && hb_font_get_nominal_glyph(typeface->shaper, character, &glyph);
}

FT_Outline *typeface_outline(const Typeface *typeface, uint32_t glyph) {
    FT_Face face = typeface->outlines;
    FT_Error failure = FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE);
    if (failure == FT_Err_Out_Of_Memory)
        memory_exhausted();
    if (failure || face->glyph->format != FT_GLYPH_FORMAT_OUTLINE || !face->glyph->outline.n_points)
        return NULL;
    return &face->glyph->outline;
}

Typefaces *typefaces_new(void) {
    Typefaces *typefaces = memory_new(1, sizeof *typefaces);
    if (FT_Init_FreeType(&typefaces->library))
        memory_exhausted();
    return typefaces;
}

static void system_fonts_clear(SystemFonts *system) {
    if (!system->set)
        return;
    for (int i = 0; i < system->set->nfont; i++)
        typeface_close(&system->typefaces[i]);
    free(system->typefaces);
    FcFontSetDestroy(system->set);
}

void typefaces_free(Typefaces *typefaces) {
    for (size_t i = 0; i < COUNT_OF(typefaces->embedded); i++)
        typeface_close(&typefaces->embedded[i]);
    system_fonts_clear(&typefaces->regular);
    system_fonts_clear(&typefaces->bold);
    if (typefaces->config)
        FcConfigDestroy(typefaces->config);
    FT_Done_FreeType(typefaces->library);
    free(typefaces);
}

static const Typeface *embedded(Typefaces *typefaces, FontFile which) {
    Typeface *typeface = &typefaces->embedded[which];
    const EmbeddedFile *file = &font_files[which];
    if (!typeface->file) {
        hb_blob_t *blob =
            hb_blob_create(file->bytes, (unsigned)file->size, HB_MEMORY_MODE_READONLY, NULL, NULL);
        typeface_open(typeface, typefaces->library, blob, 0, file->name);
    }
    return typeface;
}

const Typeface *typefaces_math(Typefaces *typefaces) {
    return embedded(typefaces, FONT_MATH);
}

/* Reading fontconfig's set-up is slow, so it waits for the first character that needs it. */
static SystemFonts *system_fonts(Typefaces *typefaces, bool bold) {
    SystemFonts *system = bold ? &typefaces->bold : &typefaces->regular;
    if (system->set)
        return system;
    if (!typefaces->config)
        typefaces->config = FcInitLoadConfigAndFonts();
    FcPattern *pattern = FcNameParse((const FcChar8 *)(bold ? "sans-serif:bold" : "sans-serif"));
    FcConfigSubstitute(typefaces->config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result = FcResultMatch;
    system->set = FcFontSort(typefaces->config, pattern, FcFalse, NULL, &result);
    FcPatternDestroy(pattern);
    if (!system->set)
        system->set = FcFontSetCreate();
    system->typefaces = memory_new((size_t)system->set->nfont, sizeof(Typeface));
    return system;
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

static const Typeface *from_system(Typefaces *typefaces, bool bold, uint32_t character) {
    SystemFonts *system = system_fonts(typefaces, bold);
    for (int i = 0; i < system->set->nfont; i++) {
        const FcPattern *font = system->set->fonts[i];
        FcChar8 *path = NULL;
        int index = 0;
        if (!can_draw(font, character) || FcPatternGetString(font, FC_FILE, 0, &path))
            continue;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        Typeface *typeface = &system->typefaces[i];
        /* The high half of the index picks an instance of a variable font: take the default. */
        if (!typeface->file)
            typeface_open(typeface, typefaces->library, hb_blob_create_from_file((char *)path),
                          index & 0xffff, (char *)path);
        if (typeface_has(typeface, character))
            return typeface;
    }
    return NULL;
}

const Typeface *typefaces_choose(Typefaces *typefaces, Face face, uint32_t character) {
    static const FontFile own[] = {
        [FACE_REGULAR] = FONT_REGULAR,
        [FACE_BOLD] = FONT_BOLD,
        [FACE_ITALIC] = FONT_ITALIC,
        [FACE_BOLD_ITALIC] = FONT_BOLD_ITALIC,
    };
    const FontFile order[] = {own[face], FONT_SYMBOLS, FONT_REGULAR};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        const Typeface *typeface = embedded(typefaces, order[i]);
        if (typeface_has(typeface, character))
            return typeface;
    }
    return from_system(typefaces, face == FACE_BOLD || face == FACE_BOLD_ITALIC, character);
}
