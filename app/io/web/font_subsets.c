#include "app/io/web/font_subsets.h"

#ifdef HAVE_HARFBUZZ_SUBSET
#include <hb-subset.h>
#endif

#include "render/draw/glyph_run.h"
#include "render/draw/typeface.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

struct FontSubset {
    const Typeface *typeface;
    hb_set_t *characters;
};

void font_subsets_clear(FontSubsets *fonts) {
    for (size_t i = 0; i < fonts->count; i++)
        hb_set_destroy(fonts->subsets[i].characters);
    free(fonts->subsets);
    *fonts = (FontSubsets){0};
}

static hb_set_t *characters_of(FontSubsets *fonts, const Typeface *typeface) {
    for (size_t i = 0; i < fonts->count; i++)
        if (fonts->subsets[i].typeface == typeface)
            return fonts->subsets[i].characters;
    RESERVE(fonts->subsets, fonts->capacity, fonts->count + 1);
    size_t place = fonts->count++;
    for (; place > 0 && fonts->subsets[place - 1].typeface->match.rank > typeface->match.rank;
         place--)
        fonts->subsets[place] = fonts->subsets[place - 1];
    fonts->subsets[place] = (FontSubset){typeface, hb_set_create()};
    return fonts->subsets[place].characters;
}

/* The subset keeps the glyphs that shaping can make of these characters. */
static void add_run(FontSubsets *fonts, const GlyphRun *run) {
    const Typeface *last = NULL;
    for (size_t i = 0; i < run->shaped.count; i++) {
        const Typeface *typeface = run->shaped.glyphs[i].typeface;
        if (typeface == last || !typeface->match.rank)
            continue;
        hb_set_t *characters = characters_of(fonts, typeface);
        for (const char *at = run->string; *at;)
            hb_set_add(characters, utf8_next(&at));
        last = typeface;
    }
}

void font_subsets_add(FontSubsets *fonts, const DrawList *list) {
    for (size_t i = 0; i < list->count; i++)
        for (GlyphRun run = {0}; list->items[i].kind == ITEM_TEXT &&
                                 glyph_run_next(list->fonts, list, &list->items[i], &run);)
            add_run(fonts, &run);
}

#ifdef HAVE_HARFBUZZ_SUBSET
static hb_blob_t *file_of(const FontSubset *subset) {
    hb_subset_input_t *wanted = hb_subset_input_create_or_fail();
    if (!wanted)
        memory_exhausted();
    hb_subset_input_set_flags(wanted, HB_SUBSET_FLAGS_NO_HINTING);
    hb_set_union(hb_subset_input_unicode_set(wanted), subset->characters);
    /* Live values bring digits that no still has. */
    hb_set_add_range(hb_subset_input_unicode_set(wanted), ' ', '9');
    hb_set_add(hb_subset_input_set(wanted, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG),
               HB_TAG('t', 'n', 'u', 'm'));
    hb_face_t *face = hb_subset_or_fail(hb_font_get_face(subset->typeface->shaper), wanted);
    hb_blob_t *file = face ? hb_face_reference_blob(face) : hb_blob_get_empty();
    hb_face_destroy(face);
    hb_subset_input_destroy(wanted);
    return file;
}
#else
/* An older HarfBuzz cannot cut a font down. */
static hb_blob_t *file_of(const FontSubset *subset) {
    return hb_blob_reference(subset->typeface->file);
}
#endif

bool font_subsets_write(const FontSubsets *fonts, size_t index, Text *file) {
    hb_blob_t *blob = file_of(&fonts->subsets[index]);
    unsigned length = 0;
    const char *bytes = hb_blob_get_data(blob, &length);
    text_append_bytes(file, bytes, length);
    hb_blob_destroy(blob);
    return fonts->subsets[index].typeface->match.bold;
}
