#include "tests/support/render_layout.h"

#include "render/backends/painter.h"
#include "render/draw/outline.h"
#include "sim/base/memory.h"
#include "tests/support/thinning.h"

static const Point STAGE_SHAPES[] = {{1920, 1080}, {1080, 1080}, {1080, 1920}, {694, 476}};

/* Differences of brightness, out of 255. A faint grid line is within the first. */
enum { MOST_UNEVENNESS = 40, LEAST_CONTRAST = 40 };

typedef struct {
    const DrawList *list;
    Box stage;
    Colour background;
    Box *visible;  /* of each item: its bounds, as far as its clips let it show */
    Canvas shapes; /* the picture without its text; no pixels in mid-move */
} Inspection;

static bool is_plain_text(const Item *item) {
    return item->kind == ITEM_TEXT && item->colour.alpha > 200;
}

/* For plain text, from the baseline to the top of the capitals. */
static Box bounds_of(const DrawList *list, const Item *item) {
    if (item->kind != ITEM_TEXT || item->text.formula)
        return item_bounds(list, item);
    double height = CAP_HEIGHT * item->text.size;
    return (Box){item->text.origin.x, item->text.origin.y - height, item->text.width, height};
}

static Box *visible_boxes(const DrawList *list) {
    Box clips[DEEPEST_CLIP + 1] = {{-1e9, -1e9, 2e9, 2e9}};
    Box *visible = memory_new(list->count, sizeof *visible);
    int depth = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        if (item->kind == ITEM_CLIP)
            clips[++depth] = item->clip;
        else if (item->kind == ITEM_UNCLIP)
            depth--;
        else if (item->colour.alpha && box_overlaps(bounds_of(list, item), clips[depth]))
            visible[i] = box_intersection(bounds_of(list, item), clips[depth]);
    }
    return visible;
}

static Canvas paint_shapes(const DrawList *list, Box stage, Colour background) {
    int width = (int)stage.width, height = (int)stage.height;
    Canvas canvas = {memory_new((size_t)width * height, sizeof(uint32_t)), width, height, width};
    DrawList shapes = *list;
    shapes.items = memory_new(list->count, sizeof *shapes.items);
    shapes.count = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].kind != ITEM_TEXT)
            shapes.items[shapes.count++] = list->items[i];
    Painter *painter = painter_new();
    painter_repaint(painter, &shapes, canvas, background);
    painter_free(painter);
    free(shapes.items);
    return canvas;
}

static int brightness(int red, int green, int blue) {
    return (2 * red + 7 * green + blue) / 10;
}

static int colour_brightness(Colour colour) {
    return brightness(colour.red, colour.green, colour.blue);
}

/* A label is in the middle of its shape, or in a corner like the index of a playing card. */
static bool labels_a_shape(const Inspection *inspection, size_t index) {
    Box text = inspection->visible[index];
    double slack = inspection->list->items[index].text.size;
    for (size_t i = 0; i < index; i++) {
        Box shape = inspection->visible[i];
        if (inspection->list->items[i].kind == ITEM_TEXT || !box_encloses(shape, text))
            continue;
        Point offset = point_subtract(box_centre(text), box_centre(shape));
        bool centred = fabs(offset.x) < slack / 2;
        bool cornered = (shape.width - text.width) / 2 - fabs(offset.x) < slack &&
                        (shape.height - text.height) / 2 - fabs(offset.y) < slack;
        if (centred || cornered)
            return true;
    }
    return false;
}

static const char *background_fault(const Inspection *inspection, size_t index) {
    Canvas under = canvas_part(inspection->shapes, box_inset(inspection->visible[index], 1.5, 1.5));
    int least = 255, most = 0;
    for (int y = 0; y < under.height; y++) {
        for (int x = 0; x < under.width; x++) {
            uint32_t pixel = under.pixels[y * under.stride + x];
            int level = brightness(pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255);
            least = MIN(least, level);
            most = MAX(most, level);
        }
    }
    if (most - least > MOST_UNEVENNESS)
        return "crosses the edge of a shape";
    int level = (least + most) / 2;
    if (least > most || abs(level - colour_brightness(inspection->background)) <= MOST_UNEVENNESS)
        return NULL;
    if (abs(level - colour_brightness(inspection->list->items[index].colour)) < LEAST_CONTRAST)
        return "is lost against a shape";
    return labels_a_shape(inspection, index) ? NULL : "lies on a shape that it does not label";
}

static const char *fault_of(const Inspection *inspection, size_t index) {
    const Item *items = inspection->list->items;
    Box box = inspection->visible[index];
    if (box.width <= 0)
        return NULL;
    if (!box_encloses(box_inset(inspection->stage, -0.5, -0.5), box))
        return "leaves the stage";
    if (!is_plain_text(&items[index]))
        return NULL;
    if (items[index].text.size < 0.018 * inspection->stage.height)
        return "is too small";
    for (size_t i = 0; i < index; i++)
        if (is_plain_text(&items[i]) && inspection->visible[i].width > 0 &&
            box_overlaps(box_inset(box, 1, 1), inspection->visible[i]))
            return "overlaps other text";
    return inspection->shapes.pixels ? background_fault(inspection, index) : NULL;
}

void layout_inspect(const Frame *frame, const DrawList *list, const char *name, Text *faults) {
    Inspection inspection = {list, frame->stage, frame->theme->stage, visible_boxes(list)};
    if (frame->time == floor(frame->time))
        inspection.shapes = paint_shapes(list, frame->stage, frame->theme->stage);
    Phrase where =
        phrase("%s at %g, %gx%g", name, frame->time, frame->stage.width, frame->stage.height);
    if (list->count <= 3)
        text_printf(faults, "%s: the picture is blank\n", where.text);
    for (size_t i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        const char *fault = fault_of(&inspection, i);
        if (fault)
            text_printf(faults, "%s: %s %s\n", where.text,
                        item->kind == ITEM_TEXT ? phrase_quoted(draw_item_text(list, item)).text
                                                : "a shape",
                        fault);
    }
    free(inspection.visible);
    free(inspection.shapes.pixels);
}

void layout_find_faults(DrawKit *kit, const BuiltScene *built, double time, const char *name,
                        Text *faults) {
    DrawList list;
    draw_list_init(&list, draw_kit_fonts(kit));
    for (size_t i = tests_are_thinned() ? 2 : 0; i < COUNT_OF(STAGE_SHAPES); i++) {
        Frame frame = stage_frame(kit, built, time, STAGE_SHAPES[i].x, STAGE_SHAPES[i].y);
        draw_list_reset(&list);
        stage_draw(&frame, &list);
        layout_inspect(&frame, &list, name, faults);
    }
    draw_list_clear(&list);
}
