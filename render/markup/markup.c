#include "render/markup/markup.h"

#include <string.h>

#include "render/markup/layout.h"
#include "render/markup/mask.h"

bool markup_check(const char *source, MarkupKind kind, size_t *offset, Error *error) {
    MarkupDocument *document = document_parse(source, (MarkupReading){kind});
    for (size_t i = 0; i < document->formula_count; i++) {
        const MarkupFormula *formula = &document->formulas[i];
        Error fault = {0};
        size_t within = 0;
        if (!math_check(document_string(document, formula->text), &within, &fault)) {
            document_fault(document, formula->offset + within, fault.status, fault.message);
            break;
        }
    }
    bool good = document->fault.status == STATUS_OK;
    if (!good) {
        *offset = document->fault_offset;
        *error = document->fault;
    }
    shared_release(document);
    return good;
}

unsigned markup_live_names(const char *source) {
    if (!strchr(source, '{'))
        return 0;
    /* Both kinds, since what is a block of code in a text is not one in a caption. */
    MarkupDocument *document = document_parse(source, (MarkupReading){MARKUP_LINES});
    unsigned names = document->live_names;
    shared_release(document);
    document = document_parse(source, (MarkupReading){MARKUP_BLOCKS});
    names |= document->live_names;
    shared_release(document);
    return names;
}

bool markup_is_title_slide(const char *source) {
    enum { MOST_LINES = 4, LONGEST_LINE = 110 };
    MarkupDocument *document =
        document_parse(source, (MarkupReading){MARKUP_BLOCKS, .keep_lines = true});
    bool fits = document->block_count > 1 && document->blocks[1].kind == BLOCK_HEADING;
    size_t lines = 0;
    FOR_EACH_CHILD(block, document->blocks) {
        fits &= block->kind == BLOCK_HEADING || block->kind == BLOCK_PARAGRAPH;
        lines++;
        for (size_t i = block->from, start = i; i < block->to; i++) {
            const MarkupFormula *formula = document_formula(document, &document->chars[i]);
            if (document->chars[i].code == '\n') {
                lines++;
                start = i;
            }
            fits &= i - start < LONGEST_LINE && !(formula && formula->display);
        }
    }
    shared_release(document);
    return fits && lines <= MOST_LINES;
}

/* Of only those values that the source names, so that other text is not laid out at every move. */
static double live_values_hash(const LiveValues *live, const char *source) {
    uint64_t hash = 0;
    for (LiveName name = 0; live && name < LIVE_COUNT; name++)
        if (strstr(source, phrase("{%s}", live_name(name)).text))
            hash = text_hash(live->values[name].text, hash * 31 + name);
    return (double)(hash >> 11);
}

static const MarkupDocument *measured_document(const MarkupStyle *style, LayoutKey key) {
    LayoutCache *cache = fonts_layouts(style->fonts);
    const MarkupDocument *found = layout_cache_find(cache, key);
    if (found)
        return found;
    MarkupDocument *document =
        document_parse(key.text, (MarkupReading){style->kind, style->live,
                                                 .keep_lines = style->text.align == ALIGN_CENTRE,
                                                 .split_formulas = true});
    document_measure(document, style);
    layout_cache_add(cache, key, document, document_bytes(document));
    return document;
}

static const MarkupLayout *layout_for(const MarkupStyle *style, double width, const char *source) {
    LayoutCache *cache = fonts_layouts(style->fonts);
    LayoutKey document_key = {
        "markup document",
        source,
        {style->kind, style->text.face, style->text.align, live_values_hash(style->live, source)}};
    LayoutKey key = document_key;
    double ems = fmin(fmax(width / style->text.size, 0), 1e9);
    key.kind = "markup layout";
    key.numbers[4] = ems;
    const MarkupLayout *found = layout_cache_find(cache, key);
    if (found)
        return found;
    const MarkupDocument *document = measured_document(style, document_key);
    MarkupLayout *layout = markup_layout_new(document, style, ems);
    layout_cache_add(cache, key, layout,
                     layout->capacity * sizeof *layout->pieces + document_bytes(document));
    shared_release(document);
    return layout;
}

Point markup_measure(const MarkupStyle *style, double width, const char *source) {
    if (!*source || !(style->text.size > 0))
        return (Point){0};
    const MarkupLayout *layout = layout_for(style, width, source);
    Point size = point_scale(layout->size, style->text.size);
    shared_release(layout);
    /* Rounding must not make text that fits seem too wide. */
    if (size.x > width && size.x < width + 1e-5 * style->text.size)
        size.x = width;
    return size;
}

void markup_draw(DrawList *list, Box box, const MarkupStyle *style, const char *source,
                 Reveal reveal) {
    if (!*source || !(style->text.size > 0))
        return;
    const MarkupLayout *layout = layout_for(style, box.width, source);
    markup_layout_draw(list, (Point){box.x, box.y}, layout, style, reveal);
    shared_release(layout);
}
