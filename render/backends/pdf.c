#include "render/backends/pdf.h"

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <inttypes.h>
#include <string.h>

#include "render/backends/cairo_path.h"
#include "render/backends/jpeg.h"
#include "render/draw/glyph_run.h"
#include "render/draw/outline.h"
#include "render/draw/typeface.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

/* In points. Acrobat cuts a larger page off. */
static const double LONGEST_SIDE = 14400;

typedef struct {
    uint64_t identity;
    cairo_font_face_t *face;
} Font;

struct Pdf {
    cairo_surface_t *surface;
    cairo_t *cairo;
    int pages;
    Font *fonts;
    size_t font_count, font_capacity, font_bytes;
    DrawList outline;
};

/* cairo keeps faces in caches of its own for as long as it likes, so it gets a copy to own. */
typedef struct {
    FT_Library library;
    hb_blob_t *file;
} OwnedFont;

static void owned_font_free(void *data) {
    OwnedFont *owned = data;
    FT_Done_FreeType(owned->library);
    hb_blob_destroy(owned->file);
    free(owned);
}

static cairo_font_face_t *owned_face_new(const Typeface *typeface) {
    static const cairo_user_data_key_t key;
    OwnedFont *owned = memory_new(1, sizeof *owned);
    owned->file = hb_blob_reference(typeface->file);
    unsigned size = 0;
    const FT_Byte *bytes = (const FT_Byte *)hb_blob_get_data(owned->file, &size);
    FT_Face copy = NULL;
    /* These bytes were opened once already, so only a lack of memory can fail. */
    if (FT_Init_FreeType(&owned->library) ||
        FT_New_Memory_Face(owned->library, bytes, size, typeface->index, &copy))
        memory_exhausted();
    cairo_font_face_t *face = cairo_ft_font_face_create_for_ft_face(copy, FT_LOAD_NO_HINTING);
    cairo_font_face_set_user_data(face, &key, owned, owned_font_free);
    return face;
}

static cairo_font_face_t *face_for(Pdf *pdf, const Typeface *typeface) {
    for (size_t i = 0; i < pdf->font_count; i++)
        if (pdf->fonts[i].identity == typeface->identity)
            return pdf->fonts[i].face;
    Font font = {typeface->identity, owned_face_new(typeface)};
    APPEND(pdf->fonts, pdf->font_count, pdf->font_capacity) = font;
    pdf->font_bytes += hb_blob_get_length(typeface->file);
    return font.face;
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned length) {
    text_append_bytes(bytes, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

Pdf *pdf_new(Text *bytes) {
    Pdf *pdf = memory_new(1, sizeof *pdf);
    pdf->surface = cairo_pdf_surface_create_for_stream(append, bytes, 1, 1);
    cairo_pdf_surface_restrict_to_version(pdf->surface, CAIRO_PDF_VERSION_1_5);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "Staircase");
    /* cairo would put in the time of day. */
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE,
                                   "1970-01-01T00:00:00Z");
    pdf->cairo = cairo_create(pdf->surface);
    return pdf;
}

/* Shows glyphs of one typeface, each with the characters that it stands for. `starts` marks the
 * offsets in the run's string at which clusters begin. */
static void show_glyphs(Pdf *pdf, const GlyphRun *run, const Glyph *shown, size_t count,
                        const bool *starts) {
    cairo_glyph_t *glyphs = memory_new(count, sizeof *glyphs);
    cairo_text_cluster_t *clusters = memory_new(count, sizeof *clusters);
    int cluster_count = 0;
    Text text = {0};
    for (size_t i = 0; i < count; i++) {
        Point at = point_add(run->origin, point_scale(shown[i].at, run->size));
        glyphs[i] = (cairo_glyph_t){shown[i].index, at.x, at.y};
        if (i == 0 || shown[i].cluster != shown[i - 1].cluster) {
            size_t before = text.length;
            const char *next = run->string + shown[i].cluster;
            do
                utf8_append(&text, page_character(&next));
            while (*next && !starts[next - run->string]);
            clusters[cluster_count++].num_bytes = (int)(text.length - before);
        }
        clusters[cluster_count - 1].num_glyphs++;
    }
    cairo_set_font_face(pdf->cairo, face_for(pdf, shown->typeface));
    cairo_set_font_size(pdf->cairo, run->size);
    cairo_show_text_glyphs(pdf->cairo, text.bytes, (int)text.length, glyphs, (int)count, clusters,
                           cluster_count, 0);
    text_clear(&text);
    free(clusters);
    free(glyphs);
}

static void show_run(Pdf *pdf, const GlyphRun *run) {
    const Glyph *glyphs = run->shaped.glyphs;
    bool *starts = memory_new(strlen(run->string), sizeof *starts);
    for (size_t i = 0; i < run->shaped.count; i++)
        starts[glyphs[i].cluster] = true;
    cairo_path_colour(pdf->cairo, run->colour);
    for (size_t from = 0, to = 0; from < run->shaped.count; from = to) {
        while (to < run->shaped.count && glyphs[to].typeface == glyphs[from].typeface)
            to++;
        show_glyphs(pdf, run, glyphs + from, to - from, starts);
    }
    free(starts);
}

/* A piece of a tall bracket is no character, so it is not to be found or copied. */
static void show_piece(Pdf *pdf, const GlyphRun *run) {
    DrawList *outline = &pdf->outline;
    draw_list_reset(outline);
    path_glyph(outline, &run->single, run->origin, run->size);
    cairo_path_draw(pdf->cairo, outline->steps, outline->step_count, (Pen){.colour = run->colour});
}

static void show_shape(Pdf *pdf, const Item *item) {
    DrawList *outline = &pdf->outline;
    Pen pen = {.colour = item->colour};
    draw_list_reset(outline);
    if (item->kind == ITEM_LINE) {
        path_move(outline, item->line.from);
        path_line(outline, item->line.to);
        pen.width = item->line.width;
    } else if (item->kind == ITEM_DISC) {
        path_circle(outline, item->disc.centre, item->disc.radius);
    } else {
        path_tile(outline, item->tile);
    }
    cairo_path_draw(pdf->cairo, outline->steps, outline->step_count, pen);
}

static void show_text(Pdf *pdf, const DrawList *list, const Item *item) {
    for (GlyphRun run = {0}; glyph_run_next(list->fonts, list, item, &run);)
        (*run.string ? show_run : show_piece)(pdf, &run);
    Item rule;
    for (size_t next = 0; formula_next_rule(item, &next, &rule);)
        show_shape(pdf, &rule);
}

/* The surface takes over the bytes. */
static void attach(cairo_surface_t *surface, const char *type, Text bytes) {
    if (cairo_surface_set_mime_data(surface, type, (const unsigned char *)bytes.bytes,
                                    (uint32_t)bytes.length, free, bytes.bytes))
        memory_exhausted();
}

static void release_image(void *image) {
    shared_release(image);
}

/* Its id lets all the pages that show an image share one copy. */
static cairo_surface_t *image_surface_new(const Image *image) {
    static const cairo_user_data_key_t key;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)image->pixels, image->is_opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
        image->width, image->height, image->width * (int)sizeof *image->pixels);
    if (cairo_surface_set_user_data(surface, &key, shared_hold(image), release_image))
        memory_exhausted();
    Text id = {0}, jpeg = {0};
    text_printf(&id, "%" PRIx64, image->hash);
    attach(surface, CAIRO_MIME_TYPE_UNIQUE_ID, id);
    if (image->is_photo && image->is_opaque) {
        jpeg_of_image(image, &jpeg);
        attach(surface, CAIRO_MIME_TYPE_JPEG, jpeg);
    }
    return surface;
}

static void show_image(Pdf *pdf, const Item *item) {
    const Image *image = item->image.source;
    Box box = item->image.box;
    cairo_surface_t *surface = image_surface_new(image);
    cairo_save(pdf->cairo);
    cairo_translate(pdf->cairo, box.x, box.y);
    cairo_scale(pdf->cairo, box.width / image->width, box.height / image->height);
    cairo_set_source_surface(pdf->cairo, surface, 0, 0);
    cairo_paint_with_alpha(pdf->cairo, item->colour.alpha / 255.0);
    cairo_restore(pdf->cairo);
    cairo_surface_destroy(surface);
}

static void show_item(Pdf *pdf, const DrawList *list, const Item *item) {
    if (item->kind == ITEM_TEXT) {
        show_text(pdf, list, item);
    } else if (item->kind == ITEM_FILL || item->kind == ITEM_STROKE) {
        cairo_path_draw(pdf->cairo, list->steps + item->path.first, item->path.count,
                        (Pen){item->colour, item->path.width, item->path.dash});
    } else if (item->kind == ITEM_IMAGE) {
        show_image(pdf, item);
    } else if (item->kind == ITEM_CLIP) {
        cairo_save(pdf->cairo);
        cairo_rectangle(pdf->cairo, item->clip.x, item->clip.y, item->clip.width,
                        item->clip.height);
        cairo_clip(pdf->cairo);
    } else if (item->kind == ITEM_UNCLIP) {
        cairo_restore(pdf->cairo);
    } else {
        show_shape(pdf, item);
    }
}

static void add_bookmark(Pdf *pdf, const char *title, bool names_document) {
    Text text = {0};
    for (uint32_t character; (character = page_character(&title));)
        utf8_append(&text, character);
    if (text.length && names_document)
        cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, text.bytes);
    if (text.length)
        cairo_pdf_surface_add_outline(pdf->surface, CAIRO_PDF_OUTLINE_ROOT, text.bytes,
                                      phrase("page=%d", pdf->pages + 1).text, 0);
    text_clear(&text);
}

void pdf_add_bookmark(Pdf *pdf, const char *title) {
    add_bookmark(pdf, title, false);
}

void pdf_set_label(Pdf *pdf, const char *label) {
    cairo_pdf_surface_set_page_label(pdf->surface, label);
}

void pdf_add_page(Pdf *pdf, const Page *page) {
    double scale = fmin(1, LONGEST_SIDE / fmax(page->width, page->height));
    cairo_pdf_surface_set_size(pdf->surface, fmin(scale * page->width, LONGEST_SIDE),
                               fmin(scale * page->height, LONGEST_SIDE));
    cairo_identity_matrix(pdf->cairo);
    cairo_scale(pdf->cairo, scale, scale);
    if (page->background.alpha) {
        cairo_path_colour(pdf->cairo, page->background);
        cairo_paint(pdf->cairo);
    }
    for (size_t i = 0; i < page->list->count; i++)
        show_item(pdf, page->list, &page->list->items[i]);
    add_bookmark(pdf, page->title, pdf->pages == 0);
    pdf->pages++;
    cairo_show_page(pdf->cairo);
}

const char *pdf_finish(Pdf *pdf) {
    /* If memory runs out while cairo embeds a font, it aborts, or leaves the font out and reports
     * nothing. So run out here instead. */
    free(memory_new(1, (4 << 20) + 3 * pdf->font_bytes));
    cairo_status_t status = cairo_status(pdf->cairo);
    cairo_destroy(pdf->cairo);
    cairo_surface_finish(pdf->surface);
    status = status ? status : cairo_surface_status(pdf->surface);
    cairo_surface_destroy(pdf->surface);
    for (size_t i = 0; i < pdf->font_count; i++)
        cairo_font_face_destroy(pdf->fonts[i].face);
    draw_list_clear(&pdf->outline);
    free(pdf->fonts);
    free(pdf);
    return status ? cairo_status_to_string(status) : NULL;
}
