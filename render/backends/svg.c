#include "render/backends/svg.h"

#include <inttypes.h>
#include <string.h>

#include "render/backends/jpeg.h"
#include "render/backends/png.h"
#include "render/backends/xml.h"
#include "render/draw/glyph_run.h"
#include "render/draw/outline.h"
#include "render/draw/typeface.h"
#include "sim/base/base64.h"
#include "sim/base/memory.h"

/* Glyphs are defined at this size, and scaled where they are used. */
static const double EM = 1000;

/* A stretch of shapes ends about this often, and is worth sharing if it has this many bytes. */
enum { SHAPES_A_STRETCH = 32, SHORTEST_STRETCH = 150 };

typedef struct {
    const DrawList *list;
    SvgNames *names;
    bool in_html;
    Text body, definitions;
    size_t stretch; /* where the shapes that are not yet shared begin in the body */
} SvgWriter;

void svg_names_clear(SvgNames *names) {
    free(names->slots);
    *names = (SvgNames){0};
}

/* The slot that holds the name, or the empty one for it. The capacity is a power of two. */
static uint64_t *slot_of(const SvgNames *names, uint64_t name) {
    size_t mask = names->capacity - 1, at = (size_t)(name * 0x9e3779b97f4a7c15 >> 32) & mask;
    while (names->slots[at] && names->slots[at] != name)
        at = (at + 1) & mask;
    return &names->slots[at];
}

static void grow(SvgNames *names) {
    SvgNames grown = {.count = names->count, .capacity = MAX(256, 2 * names->capacity)};
    grown.slots = memory_new(grown.capacity, sizeof *grown.slots);
    for (size_t i = 0; i < names->capacity; i++)
        if (names->slots[i])
            *slot_of(&grown, names->slots[i]) = names->slots[i];
    svg_names_clear(names);
    *names = grown;
}

/* An id is derived from the content that it names, so two of these documents can share a web
 * page. */
static bool is_first_use(SvgWriter *writer, uint64_t name) {
    SvgNames *names = writer->names;
    if (2 * names->count >= names->capacity)
        grow(names);
    name |= UINT64_C(1) << 63; /* so that it is not taken for an empty slot */
    uint64_t *slot = slot_of(names, name);
    bool is_first = !*slot;
    *slot = name;
    names->count += is_first;
    return is_first;
}

/* Older programs that read SVG files know only the long form. */
static void open_use(SvgWriter *writer, char kind, uint64_t name) {
    text_printf(&writer->body, "<use %shref=\"#%c%" PRIx64 "\"",
                writer->in_html ? "" : "xlink:", kind, name);
}

/* In HTML the shapes become a definition, which later pictures may use too. */
static void end_stretch(SvgWriter *writer) {
    Text *body = &writer->body;
    if (writer->in_html && body->length - writer->stretch >= SHORTEST_STRETCH) {
        const char *shapes = body->bytes + writer->stretch;
        uint64_t name = text_hash(shapes, 0);
        if (is_first_use(writer, name))
            text_printf(&writer->definitions, "<g id=\"s%" PRIx64 "\">%s</g>\n", name, shapes);
        text_truncate(body, writer->stretch);
        open_use(writer, 's', name);
        text_append(body, "/>\n");
    }
    writer->stretch = body->length;
}

static void write_paint(Text *text, const char *property, Colour colour) {
    text_printf(text, " %s=\"#%02x%02x%02x\"", property, colour.red, colour.green, colour.blue);
    if (colour.alpha < 255) {
        text_printf(text, " %s-opacity=", property);
        page_print(text, "\"#\"", colour.alpha / 255.0);
    }
}

void svg_write_steps(const PathStep *steps, size_t count, Text *text) {
    for (const PathStep *step = steps; step < steps + count; step++) {
        if (step->verb == PATH_CURVE)
            page_print(text, "C# # # # # #", step->first_control.x, step->first_control.y,
                       step->second_control.x, step->second_control.y, step->to.x, step->to.y);
        else if (step->verb == PATH_CLOSE)
            text_append(text, "Z");
        else
            page_print(text, step->verb == PATH_MOVE ? "M# #" : "L# #", step->to.x, step->to.y);
    }
}

static void write_tile(Text *text, Tile tile) {
    page_print(text, "<rect x=\"#\" y=\"#\" width=\"#\" height=\"#\"",
               tile.centre.x - tile.width / 2, tile.centre.y - tile.height / 2, tile.width,
               tile.height);
    if (tile.radius > 0)
        page_print(text, " rx=\"#\"", tile.radius);
    if (tile.angle != 0)
        page_print(text, " transform=\"rotate(# # #)\"", tile.angle * 180 / M_PI, tile.centre.x,
                   tile.centre.y);
}

static void write_shape(Text *text, const DrawList *list, const Item *item) {
    if (item->kind == ITEM_TILE) {
        write_tile(text, item->tile);
    } else if (item->kind == ITEM_DISC) {
        page_print(text, "<circle cx=\"#\" cy=\"#\" r=\"#\"", item->disc.centre.x,
                   item->disc.centre.y, item->disc.radius);
    } else if (item->kind == ITEM_LINE) {
        page_print(text, "<path d=\"M# #L# #\" stroke-width=\"#\"", item->line.from.x,
                   item->line.from.y, item->line.to.x, item->line.to.y, item->line.width);
    } else {
        text_append(text, "<path d=\"");
        svg_write_steps(list->steps + item->path.first, item->path.count, text);
        page_print(text, item->kind == ITEM_STROKE ? "\" stroke-width=\"#\"" : "\"",
                   item->path.width);
        if (item->path.dash > 0)
            page_print(text, " stroke-dasharray=\"#\"", item->path.dash);
    }
    bool stroked = item->kind == ITEM_LINE || item->kind == ITEM_STROKE;
    write_paint(text, stroked ? "stroke" : "fill", item->colour);
    text_append(text, "/>\n");
}

static void write_glyph(SvgWriter *writer, const Glyph *glyph) {
    uint64_t name = (glyph->typeface->identity & 0xffffff) << 16 | glyph->index;
    if (is_first_use(writer, name)) {
        DrawList outline = {0};
        path_glyph(&outline, glyph, (Point){0}, EM);
        text_printf(&writer->definitions, "<path id=\"g%" PRIx64 "\" d=\"", name);
        svg_write_steps(outline.steps, outline.step_count, &writer->definitions);
        text_append(&writer->definitions, "\"/>\n");
        draw_list_clear(&outline);
    }
    open_use(writer, 'g', name);
    page_print(&writer->body, glyph->at.y != 0 ? " x=\"#\" y=\"#\"/>" : " x=\"#\"/>",
               glyph->at.x * EM, glyph->at.y * EM);
}

static void write_run(SvgWriter *writer, const GlyphRun *run) {
    page_print(&writer->body, "<g transform=\"translate(# #) scale(#e-3)\"", run->origin.x,
               run->origin.y, run->size);
    write_paint(&writer->body, "fill", run->colour);
    text_append(&writer->body, ">");
    for (size_t i = 0; i < run->shaped.count; i++)
        write_glyph(writer, &run->shaped.glyphs[i]);
    text_append(&writer->body, "</g>\n");
}

static void write_text(SvgWriter *writer, const Item *item) {
    const DrawList *list = writer->list;
    Text *text = &writer->body;
    for (GlyphRun run = {0}; glyph_run_next(list->fonts, list, item, &run);)
        write_run(writer, &run);
    Item rule;
    for (size_t next = 0; formula_next_rule(item, &next, &rule);)
        write_shape(text, list, &rule);
    end_stretch(writer);
    page_print(text, "<text x=\"#\" y=\"#\" font-size=\"#\" textLength=\"#\"", item->text.origin.x,
               item->text.origin.y, item->text.size, item->text.width);
    text_append(
        text, writer->in_html ? ">" : " fill=\"black\" fill-opacity=\"0\" xml:space=\"preserve\">");
    xml_append_words(text, draw_item_text(list, item));
    text_append(text, "</text>\n");
}

static void write_image_data(Text *text, const Image *image) {
    bool is_jpeg = image->is_photo && image->is_opaque;
    Text file = {0};
    if (is_jpeg)
        jpeg_of_image(image, &file);
    else
        png_of_canvas(
            (Canvas){(uint32_t *)image->pixels, image->width, image->height, image->width},
            !image->is_opaque, &file);
    text_printf(text, " preserveAspectRatio=\"none\" xlink:href=\"data:image/%s;base64,",
                is_jpeg ? "jpeg" : "png");
    base64_encode(text, file.bytes, file.length);
    text_append(text, "\"/>\n");
    text_clear(&file);
}

static void write_image(SvgWriter *writer, const Item *item) {
    const Image *image = item->image.source;
    Box box = item->image.box;
    Text *text = &writer->body;
    if (!writer->in_html) {
        page_print(text, "<image x=\"#\" y=\"#\" width=\"#\" height=\"#\"", box.x, box.y, box.width,
                   box.height);
    } else {
        open_use(writer, 'i', image->hash);
        page_print(text, " transform=\"translate(# #) scale(# #)\"", box.x, box.y,
                   box.width / image->width, box.height / image->height);
    }
    if (item->colour.alpha < 255)
        page_print(text, " opacity=\"#\"", item->colour.alpha / 255.0);
    if (!writer->in_html) {
        write_image_data(text, image);
        return;
    }
    text_append(text, "/>\n");
    if (is_first_use(writer, image->hash)) {
        text_printf(&writer->definitions, "<image id=\"i%" PRIx64 "\" width=\"%d\" height=\"%d\"",
                    image->hash, image->width, image->height);
        write_image_data(&writer->definitions, image);
    }
}

static void write_clip(SvgWriter *writer, Box clip) {
    Text shape = {0};
    write_tile(&shape, tile_of(clip, 0));
    uint64_t name = text_hash(text_string(&shape), 0);
    if (is_first_use(writer, name))
        text_printf(&writer->definitions, "<clipPath id=\"c%" PRIx64 "\">%s/></clipPath>\n", name,
                    text_string(&shape));
    text_printf(&writer->body, "<g clip-path=\"url(#c%" PRIx64 ")\">\n", name);
    text_clear(&shape);
}

/* The shapes themselves decide where a stretch ends, so that two pictures that differ in one place
 * have the same stretches after it. */
static void add_shape(SvgWriter *writer, const Item *item) {
    size_t start = writer->body.length;
    write_shape(&writer->body, writer->list, item);
    if (writer->in_html && (text_hash(writer->body.bytes + start, 0) >> 24) % SHAPES_A_STRETCH == 0)
        end_stretch(writer);
}

static void write_item(SvgWriter *writer, const Item *item) {
    if (item->kind <= ITEM_STROKE) {
        add_shape(writer, item);
        return;
    }
    end_stretch(writer);
    if (item->kind == ITEM_TEXT)
        write_text(writer, item);
    else if (item->kind == ITEM_IMAGE)
        write_image(writer, item);
    else if (item->kind == ITEM_CLIP)
        write_clip(writer, item->clip);
    else
        text_append(&writer->body, "</g>\n");
    writer->stretch = writer->body.length;
}

static void write_items(SvgWriter *writer, const Page *page) {
    if (page->background.alpha)
        write_shape(&writer->body, page->list,
                    &(Item){ITEM_TILE, page->background,
                            .tile = tile_of((Box){0, 0, page->width, page->height}, 0)});
    for (size_t i = 0; i < page->list->count; i++)
        write_item(writer, &page->list->items[i]);
    end_stretch(writer);
}

/* Ends the opening tag. */
static void write_attributes(Text *text, const Page *page) {
    page_print(text,
               " width=\"#\" height=\"#\" viewBox=\"0 0 # #\" fill=\"none\" "
               "stroke-linecap=\"round\" stroke-linejoin=\"round\" "
               "font-family=\"Inter, sans-serif\">\n",
               page->width, page->height, page->width, page->height);
}

void svg_write(const Page *page, Text *text) {
    SvgNames names = {0};
    SvgWriter writer = {page->list, &names};
    write_items(&writer, page);
    text_append(text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                      "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                      "xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
    write_attributes(text, page);
    if (*page->title) {
        text_append(text, "<title>");
        xml_append_words(text, page->title);
        text_append(text, "</title>\n");
    }
    text_printf(text, "<defs>\n%s</defs>\n%s</svg>\n", text_string(&writer.definitions),
                text_string(&writer.body));
    text_clear(&writer.body);
    text_clear(&writer.definitions);
    svg_names_clear(&names);
}

void svg_write_in_html(const Page *page, SvgNames *names, Text *definitions, Text *text) {
    SvgWriter writer = {page->list, names, .in_html = true};
    write_items(&writer, page);
    text_append(definitions, text_string(&writer.definitions));
    text_append(text, "<svg");
    write_attributes(text, page);
    text_printf(text, "%s</svg>", text_string(&writer.body));
    text_clear(&writer.body);
    text_clear(&writer.definitions);
}
