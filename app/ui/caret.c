#include "app/ui/caret.h"

#include <string.h>

#include "render/draw/bidi.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

/* A character, with the sides at which its reader comes to it and leaves it. */
typedef struct {
    size_t offset;
    double start, end;
} CharacterPlace;

typedef struct {
    CharacterPlace *items;
    size_t count;
} CharacterPlaces;

static bool has_leftward_letter(const char *line) {
    while (*line)
        if (bidi_is_leftward_letter(utf8_next(&line)))
            return true;
    return false;
}

static double width_before(Ui *ui, const char *line, size_t offset) {
    Text part = {0};
    text_append_bytes(&part, line, offset);
    double width = ui_measure(ui, TYPE_BODY, text_string(&part));
    text_clear(&part);
    return width;
}

/* Such a line is set in the stage's fonts, which say where each glyph is. The caller frees the
 * items. */
static CharacterPlaces place_mixed_line(Ui *ui, const char *line) {
    size_t length = strlen(line);
    CharacterPlaces places = {memory_new(length, sizeof(CharacterPlace))};
    uint32_t *characters = memory_new(length, sizeof *characters);
    uint8_t *levels = memory_new(length, sizeof *levels);
    Box *extents = memory_new(length, sizeof *extents); /* by the offset of a cluster */
    for (const char *at = line; *at; places.count++) {
        places.items[places.count].offset = (size_t)(at - line);
        characters[places.count] = utf8_next(&at);
    }
    bidi_levels(characters, places.count, false, levels);

    double width = ui_measure(ui, TYPE_BODY, line);
    const Shaped *shaped = fonts_shape(ui->list.fonts, FACE_REGULAR, line);
    double right = width;
    for (size_t i = shaped->count; i-- > 0;) {
        Box *extent = &extents[shaped->glyphs[i].cluster];
        double left = fmin(right, shaped->glyphs[i].at.x * width / shaped->width);
        *extent = (Box){left, 0, extent->width + right - left, 1};
        right = left;
    }
    for (size_t i = 0; i < places.count; i++) {
        CharacterPlace *place = &places.items[i];
        Box extent = extents[place->offset];
        place->start = levels[i] % 2 ? box_right(extent) : extent.x;
        place->end = levels[i] % 2 ? extent.x : box_right(extent);
        /* An accent, or the rest of a ligature, has no place of its own. */
        if (!extent.height && i > 0)
            place->start = place->end = place[-1].end;
    }
    free(extents);
    free(levels);
    free(characters);
    return places;
}

static double x_before(const CharacterPlaces *places, size_t index) {
    return index ? places->items[index - 1].end : places->items[0].start;
}

double caret_x(Ui *ui, const char *line, size_t offset) {
    if (!has_leftward_letter(line))
        return width_before(ui, line, offset);
    CharacterPlaces places = place_mixed_line(ui, line);
    size_t index = 0;
    while (index < places.count && places.items[index].offset < offset)
        index++;
    double x = x_before(&places, index);
    free(places.items);
    return x;
}

static size_t nearest_in_mixed_line(Ui *ui, const char *line, size_t last, double x) {
    CharacterPlaces places = place_mixed_line(ui, line);
    size_t nearest = 0;
    double least = INFINITY;
    for (size_t i = 0; i <= places.count; i++) {
        size_t offset = i < places.count ? places.items[i].offset : strlen(line);
        if (offset <= last && fabs(x_before(&places, i) - x) <= least) {
            least = fabs(x_before(&places, i) - x);
            nearest = offset;
        }
    }
    free(places.items);
    return nearest;
}

static double measure(void *context, const char *text) {
    return ui_measure(context, TYPE_BODY, text);
}

size_t caret_nearest(Ui *ui, const char *line, size_t last, double x) {
    if (has_leftward_letter(line))
        return nearest_in_mixed_line(ui, line, last, x);
    size_t before = text_lines_last_within((Ruler){measure, ui, x}, line, 0, last);
    const char *next = line + before;
    utf8_next(&next);
    size_t after = MIN(last, (size_t)(next - line));
    return 2 * x < width_before(ui, line, before) + width_before(ui, line, after) ? before : after;
}

static void shade(Ui *ui, Box box, double start, double end, double radius) {
    ui_fill(ui, (Box){box.x + fmin(start, end), box.y, fabs(end - start), box.height}, radius,
            colour_fade(ui->theme->blue, 0.38));
}

void caret_draw_selection(Ui *ui, Box box, const char *line, size_t from, size_t to) {
    if (from >= to)
        return;
    if (!has_leftward_letter(line)) {
        shade(ui, box, width_before(ui, line, from), width_before(ui, line, to), 2);
        return;
    }
    CharacterPlaces places = place_mixed_line(ui, line);
    for (const CharacterPlace *at = places.items; at < places.items + places.count; at++)
        if (at->offset >= from && at->offset < to)
            shade(ui, box, at->start, at->end, 0);
    free(places.items);
}
