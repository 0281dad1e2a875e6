#include "render/math/typesetter.h"

enum {
    MOST_VARIANTS = 16,
    MOST_ASSEMBLY_PARTS = 8,
    /* Past these a stretched glyph stays short, so that no source makes a huge picture. */
    MOST_REPEATS = 100,
    MOST_PARTS = 50000,
};

uint32_t math_find_glyph(Typesetter *setter, MathContext context, uint32_t character,
                         const char *feature) {
    hb_codepoint_t glyph = 0;
    if (!hb_font_get_nominal_glyph(setter->font, character, &glyph) ||
        (context.level < LEVEL_SCRIPT && !feature))
        return glyph;
    hb_feature_t features[] = {{HB_TAG('s', 's', 't', 'y'),
                                context.level < LEVEL_SCRIPT ? 0 : context.level - LEVEL_TEXT, 0,
                                HB_FEATURE_GLOBAL_END},
                               {hb_tag_from_string(feature, -1), 1, 0, HB_FEATURE_GLOBAL_END}};
    hb_buffer_t *buffer = setter->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, &character, 1, 0, 1);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, HB_SCRIPT_MATH);
    hb_buffer_set_language(buffer, hb_language_from_string("und", -1));
    hb_shape(setter->font, buffer, features, feature ? 2 : 1);
    unsigned count = 0;
    const hb_glyph_info_t *shaped = hb_buffer_get_glyph_infos(buffer, &count);
    return count == 1 ? shaped->codepoint : glyph;
}

/* The same box, with its width that of its glyph's ink. */
static MathBox math_inked(Typesetter *setter, MathContext context, MathBox box) {
    hb_glyph_extents_t ink = {0};
    hb_font_get_glyph_extents(setter->font, box.glyph, &ink);
    setter->parts[box.first - 1].part.at.x -= math_length(setter, context, ink.x_bearing);
    box.width = math_length(setter, context, ink.width);
    return box;
}

typedef struct {
    hb_ot_math_glyph_part_t parts[MOST_ASSEMBLY_PARTS];
    unsigned count;
    int repeats;    /* of each extender */
    double overlap; /* in font units */
} GlyphAssembly;

static int copies_of(const GlyphAssembly *assembly, unsigned index) {
    bool extends = assembly->parts[index].flags & HB_OT_MATH_GLYPH_PART_FLAG_EXTENDER;
    return extends ? assembly->repeats : 1;
}

/* Takes the fewest extenders that reach `length`, and overlaps the parts to come close to it. */
static void fit_assembly(GlyphAssembly *assembly, double length, double least_overlap) {
    double most_overlap = INFINITY;
    for (unsigned i = 1; i < assembly->count; i++)
        most_overlap = fmin(most_overlap, MIN(assembly->parts[i - 1].end_connector_length,
                                              assembly->parts[i].start_connector_length));
    for (;; assembly->repeats++) {
        double total = 0;
        int joints = -1;
        for (unsigned i = 0; i < assembly->count; i++) {
            total += copies_of(assembly, i) * assembly->parts[i].full_advance;
            joints += copies_of(assembly, i);
        }
        if (joints > 0 &&
            (total - joints * least_overlap >= length || assembly->repeats >= MOST_REPEATS)) {
            assembly->overlap = fmax(least_overlap, fmin((total - length) / joints, most_overlap));
            return;
        }
    }
}

static MathBox assemble(Typesetter *setter, MathContext context, const GlyphAssembly *assembly,
                        uint32_t character, bool upward) {
    MathBox box = {.ascent = -INFINITY, .descent = -INFINITY};
    double unit = math_length(setter, context, 1), along = 0;
    for (unsigned i = 0; i < assembly->count; i++) {
        for (int copy = 0; copy < copies_of(assembly, i); copy++) {
            MathBox part =
                math_glyph(setter, context, assembly->parts[i].glyph, box.first ? 0 : character);
            if (upward)
                math_place(setter, &box, part, 0, along + part.descent);
            else
                math_place(setter, &box, math_inked(setter, context, part), along, 0);
            along += unit * (assembly->parts[i].full_advance - assembly->overlap);
        }
    }
    return box;
}

static MathBox stretched(Typesetter *setter, MathContext context, uint32_t character,
                         hb_direction_t direction, double length) {
    hb_font_t *font = setter->font;
    bool upward = direction == HB_DIRECTION_BTT;
    uint32_t base = math_find_glyph(setter, (MathContext){0}, character, NULL), glyph = base;
    double wanted = length / math_length(setter, context, 1), reached = 0;
    hb_ot_math_glyph_variant_t variants[MOST_VARIANTS];
    unsigned count = MOST_VARIANTS;
    hb_ot_math_get_glyph_variants(font, base, direction, 0, &count, variants);
    for (unsigned i = 0; i < count && reached < wanted; i++) {
        glyph = variants[i].glyph;
        reached = variants[i].advance;
    }
    GlyphAssembly assembly = {.count = MOST_ASSEMBLY_PARTS};
    hb_ot_math_get_glyph_assembly(font, base, direction, 0, &assembly.count, assembly.parts, NULL);
    if (reached < wanted && assembly.count > 1 && setter->count < MOST_PARTS) {
        fit_assembly(&assembly, wanted, hb_ot_math_get_min_connector_overlap(font, direction));
        return assemble(setter, context, &assembly, character, upward);
    }
    MathBox box = math_glyph(setter, context, glyph, character);
    return upward ? box : math_inked(setter, context, box);
}

MathBox math_tall(Typesetter *setter, MathContext context, uint32_t character, double height) {
    return stretched(setter, context, character, HB_DIRECTION_BTT, height);
}

MathBox math_wide(Typesetter *setter, MathContext context, uint32_t character, double width) {
    return stretched(setter, context, character, HB_DIRECTION_LTR, width);
}

MathBox math_wide_accent(Typesetter *setter, MathContext context, uint32_t character,
                         double width) {
    uint32_t glyph = math_find_glyph(setter, (MathContext){0}, character, NULL);
    hb_ot_math_glyph_variant_t variants[MOST_VARIANTS];
    unsigned count = MOST_VARIANTS;
    hb_ot_math_get_glyph_variants(setter->font, glyph, HB_DIRECTION_LTR, 0, &count, variants);
    for (unsigned i = 0; i < count && math_length(setter, context, variants[i].advance) <= width;
         i++)
        glyph = variants[i].glyph;
    return math_inked(setter, context, math_glyph(setter, context, glyph, character));
}
