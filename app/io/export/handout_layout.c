#include "app/io/export/handout_layout.h"

#include "app/io/export/still.h"
#include "render/draw/outline.h"
#include "render/draw/transform.h"
#include "render/scene/words.h"
#include "render/views/live_values.h"
#include "sim/base/memory.h"

/* The left margin, and the gutter, hold the entries' numbers. */
static const Box TYPE_AREA = {52, 40, A4_WIDTH - 52 - 36, A4_HEIGHT - 40 - 52};
static const double GUTTER = 34, ROW_GAP = 16, NOTES_GAP = 12, LINE_PITCH = 20;
static const double NUMBER_SIZE = 8.5, LEAST_NOTES_WIDTH = 170;
/* Notes stand beside their picture unless they would be this many times as tall. */
static const double TALLEST_BESIDE = 1.6;

static size_t columns_of(const Handout *handout) {
    return handout->share > 4 ? 2 : 1;
}

static Box column_box(const Handout *handout) {
    size_t columns = columns_of(handout);
    double pitch = (TYPE_AREA.width + GUTTER) / (double)columns;
    return (Box){TYPE_AREA.x + (double)(handout->column % columns) * pitch, TYPE_AREA.y,
                 pitch - GUTTER, TYPE_AREA.height};
}

/* An odd share leaves the last place of the second column free. */
static double entry_height(const Handout *handout) {
    double rows = ceil(handout->share / (double)columns_of(handout));
    return (TYPE_AREA.height + ROW_GAP) / rows - ROW_GAP;
}

static double room_left(const Handout *handout) {
    bool is_short = handout->share % columns_of(handout) && handout->column % 2;
    return box_bottom(TYPE_AREA) - handout->y - (is_short ? entry_height(handout) + ROW_GAP : 0);
}

static TextStyle number_style(Align align) {
    return (TextStyle){NUMBER_SIZE, THEME_PRINT.dim, FACE_REGULAR, align};
}

static void finish_page(Handout *handout) {
    draw_text(&handout->list, (Point){A4_WIDTH / 2, A4_HEIGHT - 30}, number_style(ALIGN_CENTRE),
              phrase("%zu", handout->column / columns_of(handout) + 1).text);
    handout->take_page(handout->context,
                       &(Page){&handout->list, A4_WIDTH, A4_HEIGHT, THEME_PRINT.stage, ""});
    draw_list_reset(&handout->list);
}

static void next_column(Handout *handout) {
    if ((handout->column + 1) % columns_of(handout) == 0)
        finish_page(handout);
    handout->column++;
    handout->y = TYPE_AREA.y;
}

static void draw_number(Handout *handout, const char *number) {
    draw_text(&handout->list, (Point){column_box(handout).x - 6, handout->y + NUMBER_SIZE * 0.6},
              number_style(ALIGN_RIGHT), number);
}

static MarkupStyle style_of(const Handout *handout, const HandoutNote *note) {
    const Theme *theme = &THEME_PRINT;
    double size = handout->share <= 2 ? 10.5 : handout->share <= 4 ? 9 : 8;
    return (MarkupStyle){
        handout->list.fonts, theme, {size, theme->ink}, MARKUP_BLOCKS, &note->live};
}

/* Where to cut the notes, as low as `limit` allows, without cutting a line; the middle of the gap
 * between two. At `from` if there is no such place. */
static double find_cut(const DrawList *notes, double from, double limit) {
    double cut = limit, above = from;
    for (bool moved = true; moved && cut > from;) {
        moved = false;
        for (const Item *item = notes->items; item < notes->items + notes->count; item++) {
            Box box = item_bounds(notes, item);
            /* Lines are taken a little short, since the bounds of neighbours may touch. */
            box = box_inset(box, 0, item->kind == ITEM_TEXT ? 0.15 * item->text.size : 0);
            if (item->kind == ITEM_TEXT && box.y < cut && box_bottom(box) > cut) {
                cut = box.y;
                moved = true;
            }
        }
    }
    for (const Item *item = notes->items; item < notes->items + notes->count; item++) {
        Box box = item_bounds(notes, item);
        if (item->kind == ITEM_TEXT && box_centre(box).y < cut)
            above = fmax(above, box_bottom(box));
    }
    return above > from ? fmin(limit, (above + cut) / 2) : from;
}

/* Copies what lies between two heights of the notes. A panel that crosses one is cut there. */
static void copy_slice(DrawList *list, const DrawList *notes, Span slice, Point shift) {
    size_t first = list->count, kept = first;
    draw_append(list, notes);
    for (size_t i = first; i < list->count; i++) {
        Item item = list->items[i];
        Box box = item_bounds(list, &item);
        if (item.kind == ITEM_TILE) {
            double top = fmax(slice.from, item.tile.centre.y - item.tile.height / 2);
            item.tile.height = fmin(slice.to, item.tile.centre.y + item.tile.height / 2) - top;
            item.tile.centre.y = top + item.tile.height / 2;
            item.tile.radius = fmin(item.tile.radius, item.tile.height / 2);
        }
        if (item.kind == ITEM_TILE
                ? item.tile.height > 0
                : box_centre(box).y >= slice.from && box_centre(box).y < slice.to)
            list->items[kept++] = item;
    }
    list->count = kept;
    draw_transform_from(list, first, 1, shift);
}

/* Draws at the origin, and returns the height. It shrinks if a table or a formula would not fit
 * the width, or the height of a column. */
static double draw_note(const Handout *handout, const HandoutNote *note, double width,
                        DrawList *list) {
    MarkupStyle style = style_of(handout, note);
    Point size = markup_measure(&style, width, note->source);
    markup_draw(list, (Box){0, 0, width, size.y}, &style, note->source, REVEAL_ALL);
    double scale = size.x > width ? width / size.x : 1;
    for (const Item *item = list->items; item < list->items + list->count; item++)
        if (item->kind == ITEM_TEXT)
            scale = fmin(scale, TYPE_AREA.height / 2 / fmax(1, item_bounds(list, item).height));
    draw_transform_from(list, 0, scale, (Point){0});
    return scale * size.y;
}

/* `indent` is from the left of the column. */
static void flow_note(Handout *handout, const HandoutNote *note, double indent,
                      const char *number) {
    DrawList drawn;
    draw_list_init(&drawn, handout->list.fonts);
    double height = draw_note(handout, note, column_box(handout).width - indent, &drawn);
    for (double from = 0;;) {
        double room = box_bottom(TYPE_AREA) - handout->y;
        bool ends = height - from <= room;
        double to = ends ? height : find_cut(&drawn, from, from + room);
        /* Lines that touch one another all down a column must be cut somewhere. */
        to = to <= from && handout->y == TYPE_AREA.y && !ends ? from + room : to;
        if (to > from)
            copy_slice(&handout->list, &drawn,
                       (Span){from ? from : -INFINITY, ends ? INFINITY : to},
                       (Point){column_box(handout).x + indent, handout->y - from});
        handout->y += to - from;
        if (ends)
            break;
        from = to;
        next_column(handout);
        draw_number(handout, number);
    }
    handout->y += 0.6 * style_of(handout, note).text.size;
    draw_list_clear(&drawn);
}

static bool notes_fit_beside(const Handout *handout, const HandoutEntry *entry, double width) {
    double most = fmin(TALLEST_BESIDE * entry_height(handout), box_bottom(TYPE_AREA) - handout->y);
    if (width < LEAST_NOTES_WIDTH)
        return false;
    for (size_t i = 0; i < entry->note_count && most >= 0; i++) {
        MarkupStyle style = style_of(handout, &entry->notes[i]);
        Point size = markup_measure(&style, width, entry->notes[i].source);
        most -= size.x > width ? INFINITY : size.y + 0.6 * style.text.size;
    }
    return most >= 0;
}

/* As large as leaves the notes some room, beside it in a low entry and otherwise under it. */
static Box picture_box(const Handout *handout, Size size) {
    Box room = column_box(handout);
    room.height = entry_height(handout);
    if (room.width > 1.8 * room.height)
        room.width -= LEAST_NOTES_WIDTH + NOTES_GAP + 1;
    else
        room.height *= 0.79;
    double scale = fmin(room.width / size.width, room.height / size.height);
    return (Box){room.x, handout->y, scale * size.width, scale * size.height};
}

/* In a preview a hairline would vanish. */
static Pen rule_pen(const Handout *handout, double width) {
    return (Pen){THEME_PRINT.line, handout->preview_scale > 0
                                       ? fmax(width, 2 * width / handout->preview_scale)
                                       : width};
}

static bool draw_picture(Handout *handout, const BuiltScene *built, Box box) {
    bool simplified = false;
    if (built->model) {
        DrawList drawn;
        draw_list_init(&drawn, handout->list.fonts);
        double scale = handout->preview_scale * box.width / scene_size(&built->scene).width;
        size_t most = MOST_VECTOR_SHAPES / (size_t)handout->share;
        Page page = scale > 0 ? still_draw(handout->kit, built, scale, &drawn)
                              : still_draw_vectors(handout->kit, built, most, &drawn, &simplified);
        draw_transform_from(&drawn, 0, box.width / page.width, (Point){box.x, box.y});
        draw_clip(&handout->list, box);
        draw_append(&handout->list, &drawn);
        draw_unclip(&handout->list);
        draw_list_clear(&drawn);
    } else {
        draw_box(&handout->list, box, 0, THEME_PRINT.panel);
    }
    draw_tile_outline(&handout->list, tile_of(box, 0), rule_pen(handout, 0.5));
    return !simplified;
}

static void draw_lines(Handout *handout, Box box) {
    for (int line = 1; line * LINE_PITCH <= box.height + 0.01; line++)
        draw_line(&handout->list, (Point){box.x, box.y + line * LINE_PITCH},
                  (Point){box_right(box), box.y + line * LINE_PITCH}, rule_pen(handout, 0.3));
}

bool handout_add(Handout *handout, const HandoutEntry *entry) {
    if (room_left(handout) < entry_height(handout) - 0.01)
        next_column(handout);
    if (handout->take_name)
        handout->take_name(handout->context, entry->name);
    Box column = column_box(handout),
        picture = picture_box(handout, scene_size(&entry->built->scene));
    size_t began = handout->column;
    double end = handout->y + entry_height(handout), indent = picture.width + NOTES_GAP;
    draw_number(handout, entry->number);
    bool is_whole = draw_picture(handout, entry->built, picture);
    if (!notes_fit_beside(handout, entry, column.width - indent)) {
        indent = 0;
        handout->y = box_bottom(picture) + (entry->note_count ? NOTES_GAP / 2 : 0);
    }
    if (!entry->note_count)
        draw_lines(handout,
                   (Box){column.x + indent, handout->y, column.width - indent, end - handout->y});
    for (size_t i = 0; i < entry->note_count; i++)
        flow_note(handout, &entry->notes[i], indent, entry->number);
    /* The space after the last note is part of the gap. */
    handout->y -= NOTES_GAP / 2;
    handout->y = (handout->column == began ? fmax(end, handout->y) : handout->y) + ROW_GAP;
    return is_whole;
}

HandoutNote handout_note(DrawKit *kit, const BuiltScene *built) {
    const char *source = settings_text(&built->scene, &OPTION_NOTES);
    Frame frame = still_own_frame(kit, built);
    return (HandoutNote){source, view_live_values(&frame, markup_live_names(source))};
}

void handout_begin(Handout *handout) {
    draw_list_init(&handout->list, draw_kit_fonts(handout->kit));
    handout->y = TYPE_AREA.y;
}

void handout_end(Handout *handout) {
    finish_page(handout);
    draw_list_clear(&handout->list);
}
