#include "render/backends/dump.h"

#include <inttypes.h>

#include "render/backends/page.h"
#include "render/backends/svg.h"

static void dump_geometry(const DrawList *list, const Item *item, Text *text) {
    static const char *const faces[] = {"regular", "bold", "italic", "bold-italic"};
    switch (item->kind) {
    case ITEM_TILE:
        page_print(text, "tile # # size # # r # angle #", item->tile.centre.x, item->tile.centre.y,
                   item->tile.width, item->tile.height, item->tile.radius, item->tile.angle);
        break;
    case ITEM_DISC:
        page_print(text, "disc # # r #", item->disc.centre.x, item->disc.centre.y,
                   item->disc.radius);
        break;
    case ITEM_LINE:
        page_print(text, "line # # to # # width #", item->line.from.x, item->line.from.y,
                   item->line.to.x, item->line.to.y, item->line.width);
        break;
    case ITEM_FILL:
    case ITEM_STROKE:
        page_print(text, item->kind == ITEM_FILL ? "fill " : "stroke width # dash # ",
                   item->path.width, item->path.dash);
        svg_write_steps(list->steps + item->path.first, item->path.count, text);
        break;
    case ITEM_TEXT:
        page_print(text, "text # # size #", item->text.origin.x, item->text.origin.y,
                   item->text.size);
        if (item->text.formula)
            text_printf(text, " formula %016" PRIx64, item->text.formula->hash);
        else
            text_printf(text, " %s", faces[item->text.face]);
        text_printf(text, " \"%s\"", draw_item_text(list, item));
        break;
    case ITEM_IMAGE:
        page_print(text, "image # # size # #", item->image.box.x, item->image.box.y,
                   item->image.box.width, item->image.box.height);
        text_printf(text, " pixels %016" PRIx64, item->image.source->hash);
        break;
    case ITEM_MASK:
        text_printf(text, "mask %d %d size %d %d", item->mask.x, item->mask.y,
                    item->mask.mask.width, item->mask.mask.height);
        break;
    case ITEM_CLIP:
        page_print(text, "clip # # size # #", item->clip.x, item->clip.y, item->clip.width,
                   item->clip.height);
        break;
    case ITEM_UNCLIP:
        text_append(text, "unclip");
        break;
    }
}

void dump_write(const DrawList *list, Text *text) {
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        dump_geometry(list, item, text);
        Colour colour = item->colour;
        if (item->kind != ITEM_CLIP && item->kind != ITEM_UNCLIP)
            text_printf(text, " #%02x%02x%02x%02x", colour.red, colour.green, colour.blue,
                        colour.alpha);
        text_append(text, "\n");
    }
}
