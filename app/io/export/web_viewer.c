#include "app/io/export/web_viewer.h"

#include <inttypes.h>
#include <string.h>

#include "app/io/template.h"
#include "app/io/web/html.h"
#include "sim/base/base64.h"
#include "sim/base/memory.h"

/* The second is empty unless scripts/web has built the viewer from these very sources. */
extern const EmbeddedFile web_files[], viewer_files[];

bool web_viewer_is_built(void) {
    return viewer_files[0].name != NULL;
}

void viewer_needs_clear(ViewerNeeds *needs) {
    free(needs->images);
    font_subsets_clear(&needs->fonts);
    *needs = (ViewerNeeds){0};
}

static void add_image(ViewerNeeds *needs, const Image *copy) {
    size_t place = 0;
    while (place < needs->image_count && needs->images[place].origin != copy->origin)
        place++;
    if (place == needs->image_count)
        APPEND(needs->images, needs->image_count, needs->image_capacity) = (PageImage){0};
    if (copy->width > needs->images[place].copy_width)
        needs->images[place] = (PageImage){copy->origin, copy->hash, copy->width};
}

void viewer_needs_add(ViewerNeeds *needs, const DrawList *still) {
    for (size_t i = 0; i < still->count; i++)
        if (still->items[i].kind == ITEM_IMAGE)
            add_image(needs, still->items[i].image.source);
    font_subsets_add(&needs->fonts, still);
}

/* Base64 cannot close its element, whatever the bytes are. */
static void write_part(Text *html, const char *kind, const char *bytes, size_t length) {
    text_printf(html, "<script type=\"application/octet-stream\" data-part=\"%s\">", kind);
    base64_encode(html, bytes, length);
    text_append(html, "</script>\n");
}

static void write_parts(const Lecture *lecture, const ViewerNeeds *needs, Text *html) {
    Text bytes = {0};
    steps_pack(lecture, needs->images, needs->image_count, &bytes);
    write_part(html, "steps", bytes.bytes, bytes.length);
    for (size_t i = 0; i < needs->fonts.count; i++) {
        text_truncate(&bytes, 0);
        bool bold = font_subsets_write(&needs->fonts, i, &bytes);
        write_part(html, bold ? "bold-font" : "font", text_string(&bytes), bytes.length);
    }
    text_clear(&bytes);
    const char *worker = embedded_text(viewer_files, "worker.js");
    write_part(html, "worker", worker, strlen(worker));
}

void web_viewer_write(const Lecture *lecture, const ViewerNeeds *needs, Text *html) {
    Text images = {0}, parts = {0}, licences = {0};
    for (size_t i = 0; i < needs->image_count; i++)
        text_printf(&images, "%si%" PRIx64, i ? " " : "", needs->images[i].copy);
    write_parts(lecture, needs, &parts);
    html_write_plain(&licences, embedded_text(viewer_files, "licences.txt"));
    template_expand(html, embedded_text(web_files, "live.html"),
                    (TemplateField[]){{"images", text_string(&images)},
                                      {"parts", parts.bytes},
                                      {"program", embedded_text(viewer_files, "program.txt")},
                                      {"licences", licences.bytes},
                                      {0}});
    text_clear(&images);
    text_clear(&parts);
    text_clear(&licences);
}
