#include "render/draw/fonts.h"

#include <string.h>

#include "render/draw/bidi.h"
#include "render/draw/typeface.h"
#include "sim/base/memory.h"
#include "sim/base/text.h"
#include "sim/base/utf8.h"

enum { CACHE_SETS = 2048, CACHE_WAYS = 2, MOST_CACHED_GLYPHS = 1 << 18 };

typedef struct {
    char *text;
    Face face;
    Shaped shaped;
    Box ink;
    bool has_ink; /* it is measured when first asked for */
} ShapedEntry;

/* Part of a line that is in one typeface and one direction. */
typedef struct {
    const Typeface *typeface;
    const char *from, *to;
    uint8_t level; /* odd if it reads leftward */
} TypefaceRun;

struct Fonts {
    Typefaces *typefaces;
    LayoutCache *layouts;
    hb_buffer_t *buffer;
    hb_feature_t *features;
    size_t feature_count, feature_capacity;
    ShapedEntry cache[CACHE_SETS][CACHE_WAYS]; /* in each set, the latest used first */
    size_t cached_glyphs;
};

Fonts *fonts_new(void) {
    Fonts *fonts = memory_new(1, sizeof *fonts);
    fonts->typefaces = typefaces_new();
    fonts->layouts = layout_cache_new();
    fonts->buffer = hb_buffer_create();
    return fonts;
}

static void forget(Fonts *fonts, ShapedEntry *entry) {
    fonts->cached_glyphs -= entry->shaped.count;
    free(entry->text);
    free(entry->shaped.glyphs);
    *entry = (ShapedEntry){0};
}

static void forget_all(Fonts *fonts) {
    for (size_t set = 0; set < CACHE_SETS; set++)
        for (size_t way = 0; way < CACHE_WAYS; way++)
            forget(fonts, &fonts->cache[set][way]);
}

void fonts_free(Fonts *fonts) {
    if (!fonts)
        return;
    forget_all(fonts);
    layout_cache_free(fonts->layouts);
    hb_buffer_destroy(fonts->buffer);
    typefaces_free(fonts->typefaces);
    free(fonts->features);
    free(fonts);
}

LayoutCache *fonts_layouts(Fonts *fonts) {
    return fonts->layouts;
}

const Typeface *fonts_math_typeface(Fonts *fonts) {
    return typefaces_math(fonts->typefaces);
}

static hb_script_t script_of(uint32_t character) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), character);
}

static const Typeface *typeface_for(Fonts *fonts, Face face, uint32_t character) {
    const Typeface *found = NULL;
    if (!utf8_is_control(character) && !bidi_is_control(character))
        found = typefaces_choose(fonts->typefaces, face, character);
    return found ? found : typefaces_choose(fonts->typefaces, face, ' ');
}

static bool continues_run(Fonts *fonts, Face face, TypefaceRun run, uint32_t character) {
    hb_script_t script = script_of(character);
    if (script == HB_SCRIPT_INHERITED)
        return true;
    if (run.level % 2) {
        /* Spaces and punctuation stay with right-to-left words, so that a phrase is one run. */
        if (script == HB_SCRIPT_COMMON && typeface_has(run.typeface, character) &&
            bidi_is_leftward_letter(utf8_next(&(const char *){run.from})))
            return true;
        if (script != script_of(utf8_next(&(const char *){run.from})))
            return false;
    }
    return typeface_for(fonts, face, character) == run.typeface;
}

/* In the order in which they are read. The caller frees them. */
static TypefaceRun *split_into_runs(Fonts *fonts, Face face, const char *text, size_t *run_count) {
    size_t length = strlen(text), count = 0, capacity = 0;
    uint32_t *characters = memory_new(length, sizeof *characters);
    uint8_t *levels = memory_new(length, sizeof *levels);
    for (const char *at = text; *at;)
        characters[count++] = utf8_next(&at);
    bidi_levels(characters, count, false, levels);
    TypefaceRun *runs = NULL;
    for (size_t i = 0; i < count; i++) {
        const TypefaceRun *last = *run_count ? &runs[*run_count - 1] : NULL;
        if (!last || last->level != levels[i] || !continues_run(fonts, face, *last, characters[i]))
            APPEND(runs, *run_count, capacity) =
                (TypefaceRun){typeface_for(fonts, face, characters[i]), text, text, levels[i]};
        utf8_next(&text);
        runs[*run_count - 1].to = text;
    }
    free(levels);
    free(characters);
    return runs;
}

static void add_feature(Fonts *fonts, const char *tag, bool on, size_t from, size_t to) {
    hb_feature_t feature = {hb_tag_from_string(tag, -1), on, (unsigned)from, (unsigned)to};
    APPEND(fonts->features, fonts->feature_count, fonts->feature_capacity) = feature;
}

/* Inter's `calt` would turn -> into an arrow, and text is to be shown as typed. Its `tnum` widens
 * commas and spaces too, so that is asked for digit by digit. */
static void choose_features(Fonts *fonts, TypefaceRun run) {
    enum { MOST_FEATURES = 1000 }; /* HarfBuzz passes over the whole run once for each */
    size_t length = (size_t)(run.to - run.from);
    fonts->feature_count = 0;
    if (typeface_has(run.typeface, '0') && run.level % 2 == 0) {
        add_feature(fonts, "calt", false, 0, HB_FEATURE_GLOBAL_END);
        add_feature(fonts, "liga", false, 0, HB_FEATURE_GLOBAL_END);
    }
    for (size_t at = 0; at < length && fonts->feature_count < MOST_FEATURES; at++) {
        size_t digits = strspn(run.from + at, "0123456789");
        if (digits) {
            add_feature(fonts, "tnum", true, at, at + digits);
            add_feature(fonts, "kern", false, at, at + digits);
            at += digits;
        }
    }
}

static void fill_buffer(hb_buffer_t *buffer, TypefaceRun run) {
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE);
    for (const char *at = run.from; at < run.to;) {
        unsigned cluster = (unsigned)(at - run.from);
        uint32_t character = utf8_next(&at);
        if (!bidi_is_control(character))
            hb_buffer_add(buffer, utf8_is_control(character) ? ' ' : character, cluster);
    }
    /* Left unset, the language would come from the locale, and pictures would differ. */
    hb_buffer_set_language(buffer, hb_language_from_string("und", -1));
    hb_buffer_set_direction(buffer, run.level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_guess_segment_properties(buffer);
}

static void shape_run(Fonts *fonts, TypefaceRun run, size_t offset, Shaped *shaped,
                      size_t *capacity) {
    fill_buffer(fonts->buffer, run);
    choose_features(fonts, run);
    hb_shape(run.typeface->shaper, fonts->buffer, fonts->features, (unsigned)fonts->feature_count);
    if (!hb_buffer_allocation_successful(fonts->buffer))
        memory_exhausted();
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(fonts->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(fonts->buffer, NULL);
    double em = run.typeface->units_per_em;
    for (unsigned i = 0; i < count; i++) {
        Point at = {shaped->width + places[i].x_offset / em, -places[i].y_offset / em};
        APPEND(shaped->glyphs, shaped->count, *capacity) =
            (Glyph){run.typeface, glyphs[i].codepoint, (uint32_t)offset + glyphs[i].cluster, at};
        shaped->width += places[i].x_advance / em;
    }
}

static Shaped shape(Fonts *fonts, Face face, const char *text) {
    Shaped shaped = {0};
    size_t capacity = 0, count = 0;
    TypefaceRun *runs = split_into_runs(fonts, face, text, &count);
    uint8_t *levels = memory_new(count, sizeof *levels);
    int *order = memory_new(count, sizeof *order);
    for (size_t i = 0; i < count; i++)
        levels[i] = runs[i].level;
    bidi_order(levels, count, order);
    for (size_t i = 0; i < count; i++)
        shape_run(fonts, runs[order[i]], (size_t)(runs[order[i]].from - text), &shaped, &capacity);
    free(order);
    free(levels);
    free(runs);
    return shaped;
}

static bool holds(const ShapedEntry *entry, Face face, const char *text) {
    return entry->text && entry->face == face && !strcmp(entry->text, text);
}

static ShapedEntry *entry_for(Fonts *fonts, Face face, const char *text) {
    ShapedEntry *set = fonts->cache[text_hash(text, face) % CACHE_SETS];
    if (holds(&set[0], face, text))
        return &set[0];
    if (!holds(&set[1], face, text)) {
        if (fonts->cached_glyphs > MOST_CACHED_GLYPHS)
            forget_all(fonts);
        forget(fonts, &set[1]);
        set[1] = (ShapedEntry){memory_copy_string(text), face, shape(fonts, face, text)};
        fonts->cached_glyphs += set[1].shaped.count;
    }
    ShapedEntry latest = set[1];
    set[1] = set[0];
    set[0] = latest;
    return &set[0];
}

const Shaped *fonts_shape(Fonts *fonts, Face face, const char *text) {
    return &entry_for(fonts, face, text)->shaped;
}

double fonts_measure(Fonts *fonts, Face face, double size, const char *text) {
    return size * fonts_shape(fonts, face, text)->width;
}

static Box ink_of(const Shaped *shaped) {
    Box ink = {0};
    for (size_t i = 0; i < shaped->count; i++) {
        const Glyph *glyph = &shaped->glyphs[i];
        hb_glyph_extents_t extents;
        if (!hb_font_get_glyph_extents(glyph->typeface->shaper, glyph->index, &extents) ||
            !extents.width)
            continue;
        double em = glyph->typeface->units_per_em;
        Box box = {glyph->at.x + extents.x_bearing / em, glyph->at.y - extents.y_bearing / em,
                   extents.width / em, -extents.height / em};
        ink = ink.width > 0 ? box_union(ink, box) : box;
    }
    return ink;
}

Box fonts_ink(Fonts *fonts, Face face, const char *text) {
    ShapedEntry *entry = entry_for(fonts, face, text);
    if (!entry->has_ink)
        entry->ink = ink_of(&entry->shaped);
    entry->has_ink = true;
    return entry->ink;
}
