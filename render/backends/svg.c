#include "render/backends/svg.h"

#include <inttypes.h>
#include <string.h>

#include "render/backends/jpeg.h"
#include "render/backends/png.h"
#include "render/draw/glyph_run.h"
#include "render/draw/outline.h"
#include "render/draw/typeface.h"
#include "sim/base/base64.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

/* Glyphs are defined at this size, and scaled where they are used. */
static const double EM = 1000;

typedef struct {
    const DrawList *list;
    Text body, definitions;
    uint64_t *defined;
    size_t defined_count, defined_capacity;
} SvgWriter;

/* An id is derived from the content that it names, so two of these documents can share a web
 * page. */
static bool is_first_use(SvgWriter *writer, uint64_t name) {
    for (size_t i = 0; i < writer->defined_count; i++)
        if (writer->defined[i] == name)
            return false;
    APPEND(writer->defined, writer->defined_count, writer->defined_capacity) = name;
    return true;
}

static void write_escaped(Text *text, const char *string) {
    for (uint32_t character; (character = page_character(&string));) {
        if (character == '<' || character == '>' || character == '&')
            text_append(text, character == '<' ? "&lt;" : character == '>' ? "&gt;" : "&amp;");
        else
            utf8_append(text, character);
    }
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
    text_printf(&writer->body, "<use xlink:href=\"#g%" PRIx64 "\"", name);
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
    page_print(text,
               "<text x=\"#\" y=\"#\" font-size=\"#\" textLength=\"#\" fill=\"black\" "
               "fill-opacity=\"0\" xml:space=\"preserve\">",
               item->text.origin.x, item->text.origin.y, item->text.size, item->text.width);
    write_escaped(text, draw_item_text(list, item));
    text_append(text, "</text>\n");
}

static void write_image(Text *text, const Item *item) {
    const Image *image = item->image.source;
    Box box = item->image.box;
    bool is_jpeg = image->is_photo && image->is_opaque;
    Text file = {0};
    if (is_jpeg)
        jpeg_of_image(image, &file);
    else
        png_of_canvas(
            (Canvas){(uint32_t *)image->pixels, image->width, image->height, image->width},
            !image->is_opaque, &file);
    page_print(text, "<image x=\"#\" y=\"#\" width=\"#\" height=\"#\" preserveAspectRatio=\"none\"",
               box.x, box.y, box.width, box.height);
    if (item->colour.alpha < 255)
        page_print(text, " opacity=\"#\"", item->colour.alpha / 255.0);
    text_printf(text, " xlink:href=\"data:image/%s;base64,", is_jpeg ? "jpeg" : "png");
    base64_encode(text, file.bytes, file.length);
    text_append(text, "\"/>\n");
    text_clear(&file);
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

void svg_write(const Page *page, Text *text) {
    SvgWriter writer = {page->list};
    if (page->background.alpha)
        write_shape(&writer.body, page->list,
                    &(Item){ITEM_TILE, page->background,
                            .tile = tile_of((Box){0, 0, page->width, page->height}, 0)});
    for (const Item *item = page->list->items; item < page->list->items + page->list->count;
         item++) {
        if (item->kind == ITEM_TEXT)
            write_text(&writer, item);
        else if (item->kind == ITEM_IMAGE)
            write_image(&writer.body, item);
        else if (item->kind == ITEM_CLIP)
            write_clip(&writer, item->clip);
        else if (item->kind == ITEM_UNCLIP)
            text_append(&writer.body, "</g>\n");
        else
            write_shape(&writer.body, page->list, item);
    }
    page_print(text,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<svg xmlns=\"http://www.w3.org/2000/svg\" "
               "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"#\" height=\"#\" "
               "viewBox=\"0 0 # #\" fill=\"none\" stroke-linecap=\"round\" "
               "stroke-linejoin=\"round\" font-family=\"Inter, sans-serif\">\n",
               page->width, page->height, page->width, page->height);
    if (*page->title) {
        text_append(text, "<title>");
        write_escaped(text, page->title);
        text_append(text, "</title>\n");
    }
    text_printf(text, "<defs>\n%s</defs>\n%s</svg>\n", text_string(&writer.definitions),
                text_string(&writer.body));
    text_clear(&writer.body);
    text_clear(&writer.definitions);
    free(writer.defined);
}
