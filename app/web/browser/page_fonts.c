#include "app/web/browser/page_fonts.h"

#include "render/draw/system_fonts.h"
#include "sim/base/memory.h"
#include "sim/base/text.h"

typedef struct {
    hb_blob_t *file;
    bool bold;
} PageFont;

static PageFont *fonts;
static size_t font_count, font_capacity;

struct SystemFonts {
    Typeface *typefaces;
};

void page_fonts_add(char *file, size_t size, bool bold) {
    hb_blob_t *blob = hb_blob_create(file, (unsigned)size, HB_MEMORY_MODE_READONLY, file, free);
    APPEND(fonts, font_count, font_capacity) = (PageFont){blob, bold};
}

SystemFonts *system_fonts_new(FT_Library library) {
    SystemFonts *system = memory_new(1, sizeof *system);
    system->typefaces = memory_new(font_count, sizeof *system->typefaces);
    for (size_t i = 0; i < font_count; i++)
        typeface_open(&system->typefaces[i], library, hb_blob_reference(fonts[i].file), 0,
                      phrase("page font %zu", i).text);
    return system;
}

void system_fonts_free(SystemFonts *system) {
    for (size_t i = 0; i < font_count; i++)
        typeface_close(&system->typefaces[i]);
    free(system->typefaces);
    free(system);
}

const Typeface *system_fonts_find(SystemFonts *system, bool bold, uint32_t character) {
    const Typeface *of_other_weight = NULL;
    for (size_t i = 0; i < font_count; i++) {
        if (!typeface_has(&system->typefaces[i], character))
            continue;
        if (fonts[i].bold == bold)
            return &system->typefaces[i];
        of_other_weight = &system->typefaces[i];
    }
    return of_other_weight;
}
