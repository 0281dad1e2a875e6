#include "render/backends/canvas_commands.h"

#include <string.h>

#include "render/draw/glyph_run.h"
#include "render/draw/outline.h"
#include "render/draw/typeface.h"
#include "sim/base/memory.h"

enum { MOST_GLYPHS_OF_A_FONT = 1 << 16 };

struct CanvasTypeface {
    uint64_t identity;
    uint32_t *numbers; /* of its glyphs on the canvas, from 1; 0 for one that is not yet sent */
};

void canvas_commands_clear(CanvasCommands *commands) {
    for (size_t i = 0; i < commands->typeface_count; i++)
        free(commands->typefaces[i].numbers);
    free(commands->typefaces);
    free(commands->numbers);
    draw_list_clear(&commands->tidy);
    *commands = (CanvasCommands){0};
}

static void put(CanvasCommands *commands, const double *numbers, size_t count) {
    RESERVE(commands->numbers, commands->capacity, commands->count + count);
    for (size_t i = 0; i < count; i++)
        commands->numbers[commands->count++] = (float)numbers[i];
}

#define PUT(commands, ...)                                                                         \
    put(commands, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))

static void put_colour(CanvasCommands *commands, Colour colour) {
    if (memcmp(&colour, &commands->colour, sizeof colour) != 0)
        PUT(commands, CANVAS_COLOUR, colour.red << 16 | colour.green << 8 | colour.blue,
            colour.alpha);
    commands->colour = colour;
}

static void put_tile(CanvasCommands *commands, Tile tile, Colour colour) {
    put_colour(commands, colour);
    PUT(commands, CANVAS_TILE, tile.centre.x, tile.centre.y, tile.width, tile.height, tile.radius,
        tile.angle);
}

static void put_steps(CanvasCommands *commands, const PathStep *steps, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const PathStep *step = &steps[i];
        if (step->verb == PATH_CURVE)
            PUT(commands, CANVAS_CURVE, step->first_control.x, step->first_control.y,
                step->second_control.x, step->second_control.y, step->to.x, step->to.y);
        else if (step->verb == PATH_CLOSE)
            PUT(commands, CANVAS_CLOSE);
        else
            PUT(commands, step->verb == PATH_MOVE ? CANVAS_MOVE : CANVAS_LINE, step->to.x,
                step->to.y);
    }
}

static uint32_t *glyph_numbers(CanvasCommands *commands, const Typeface *typeface) {
    for (size_t i = 0; i < commands->typeface_count; i++)
        if (commands->typefaces[i].identity == typeface->identity)
            return commands->typefaces[i].numbers;
    uint32_t *numbers = memory_new(MOST_GLYPHS_OF_A_FONT, sizeof *numbers);
    APPEND(commands->typefaces, commands->typeface_count, commands->typeface_capacity) =
        (CanvasTypeface){typeface->identity, numbers};
    return numbers;
}

static void put_glyph(CanvasCommands *commands, const GlyphRun *run, const Glyph *glyph) {
    uint32_t *number = &glyph_numbers(commands, glyph->typeface)[(uint16_t)glyph->index];
    if (!*number) {
        *number = ++commands->glyph_count;
        DrawList outline = {0};
        path_glyph(&outline, glyph, (Point){0}, CANVAS_EM);
        put_steps(commands, outline.steps, outline.step_count);
        PUT(commands, CANVAS_KEEP_GLYPH, *number);
        draw_list_clear(&outline);
    }
    Point at = point_add(run->origin, point_scale(glyph->at, run->size));
    PUT(commands, CANVAS_GLYPH, *number, at.x, at.y, run->size / CANVAS_EM);
}

static void put_text(CanvasCommands *commands, const DrawList *list, const Item *item) {
    for (GlyphRun run = {0}; glyph_run_next(list->fonts, list, item, &run);) {
        put_colour(commands, run.colour);
        for (size_t i = 0; i < run.shaped.count; i++)
            put_glyph(commands, &run, &run.shaped.glyphs[i]);
    }
    Item rule;
    for (size_t next = 0; formula_next_rule(item, &next, &rule);)
        put_tile(commands, rule.tile, rule.colour);
}

static void put_shape(CanvasCommands *commands, const DrawList *list, const Item *item) {
    put_colour(commands, item->colour);
    if (item->kind == ITEM_DISC) {
        PUT(commands, CANVAS_DISC, item->disc.centre.x, item->disc.centre.y, item->disc.radius);
    } else if (item->kind == ITEM_IMAGE) {
        Box box = item->image.box;
        PUT(commands, CANVAS_IMAGE, (double)item->image.source->hash, box.x, box.y, box.width,
            box.height);
    } else {
        put_steps(commands, list->steps + item->path.first, item->path.count);
        if (item->kind == ITEM_FILL)
            PUT(commands, CANVAS_FILL);
        else
            PUT(commands, CANVAS_STROKE, item->path.width, item->path.dash);
    }
}

static void put_item(CanvasCommands *commands, const DrawList *list, const Item *item) {
    if (item->kind == ITEM_TILE || item->kind == ITEM_LINE) {
        put_tile(commands, item_tile(item), item->colour);
    } else if (item->kind == ITEM_TEXT) {
        put_text(commands, list, item);
    } else if (item->kind == ITEM_CLIP) {
        PUT(commands, CANVAS_CLIP, item->clip.x, item->clip.y, item->clip.width, item->clip.height);
    } else if (item->kind == ITEM_UNCLIP) {
        PUT(commands, CANVAS_UNCLIP);
        /* The canvas goes back to the colour that it had before the clip. */
        commands->colour = (Colour){0};
    } else {
        put_shape(commands, list, item);
    }
}

void canvas_commands_write(CanvasCommands *commands, const Page *page) {
    DrawList *tidy = &commands->tidy;
    draw_list_reset(tidy);
    tidy->fonts = page->list->fonts;
    page_tidy(page, tidy);
    commands->count = 0;
    commands->colour = (Colour){0};
    put_tile(commands, tile_of((Box){0, 0, page->width, page->height}, 0), page->background);
    for (size_t i = 0; i < tidy->count; i++)
        put_item(commands, tidy, &tidy->items[i]);
}
