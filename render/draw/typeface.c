#include "render/draw/typeface.h"

#include "render/draw/embedded.h"
#include "render/draw/system_fonts.h"
#include "sim/base/macros.h"
#include "sim/base/memory.h"
#include "sim/base/text.h"

struct Typefaces {
    FT_Library library;
    Typeface embedded[FONT_FILE_COUNT];
    SystemFonts *system;
};

void typeface_open(Typeface *typeface, FT_Library library, hb_blob_t *file, int index,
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

void typeface_close(Typeface *typeface) {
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
    typefaces->system = system_fonts_new(typefaces->library);
    return typefaces;
}

void typefaces_free(Typefaces *typefaces) {
    for (size_t i = 0; i < COUNT_OF(typefaces->embedded); i++)
        typeface_close(&typefaces->embedded[i]);
    system_fonts_free(typefaces->system);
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
    return system_fonts_find(typefaces->system, face == FACE_BOLD || face == FACE_BOLD_ITALIC,
                             character);
}
