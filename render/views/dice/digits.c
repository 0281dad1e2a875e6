/* Every digit of every figure, in rows that scroll. */
#include <string.h>

#include "render/parts/prose.h"
#include "render/views/dice/pictures.h"
#include "render/views/dice/wording.h"

enum { GROUP = 5, ROWS_A_NOTCH = 3, LONGEST_FRACTION = 20000, MOST_BLOCKS = 64 };

/* A title row and then rows of `text`. The whole part of a decimal stands in the margin. */
typedef struct {
    Phrase title;
    const char *note, *text;
    size_t lead, length; /* the whole part with its point, and all of it */
    bool endless;
    size_t first_row, rows;
} Block;

typedef struct {
    Block blocks[MOST_BLOCKS]; /* those in sight */
    size_t count;
    Box box, scrollbar;
    TextStyle style;
    double margin, group_width, row_height;
    size_t across; /* characters in a row */
    size_t rows, visible, scrolled;
} DigitsLayout;

static void add_block(DigitsLayout *layout, const char *note, const char *text, size_t length,
                      size_t lead, bool endless) {
    size_t first_row = layout->rows;
    size_t rows = 1 + MAX((length - lead + layout->across - 1) / layout->across, 1);
    layout->rows += rows;
    if (layout->rows <= layout->scrolled || first_row >= layout->scrolled + layout->visible ||
        layout->count == MOST_BLOCKS)
        return;
    layout->blocks[layout->count++] =
        (Block){{{0}}, note, text, lead, length, endless, first_row, rows};
}

static size_t lead_of(const Figure *figure) {
    enum { LONGEST_LEAD = 12 };
    size_t point = strcspn(text_string(&figure->decimal), ".");
    return point < LONGEST_LEAD && figure->kind != FIGURE_RANGE
               ? MIN(point + 1, figure_length(figure))
               : 0;
}

static bool is_side_figure(const Frame *frame, const Figure *figure) {
    const Moments *moments = &dice_answer(frame)->moments;
    return figure == &moments->variance || figure == &moments->skewness ||
           figure == &moments->kurtosis || figure == &moments->landing ||
           figure == &dice_answer(frame)->last_roll;
}

static void add_figure(DigitsLayout *layout, const Figure *figure, bool hidden) {
    if (hidden) {
        add_block(layout, "", "?", 1, 0, false);
        return;
    }
    add_block(layout, trust_phrase(figure->trust), text_string(&figure->decimal),
              figure_length(figure), lead_of(figure), !figure->complete);
    if (figure->fraction.length < LONGEST_FRACTION && strchr(text_string(&figure->fraction), '/'))
        add_block(layout, "as a fraction", text_string(&figure->fraction), figure->fraction.length,
                  0, false);
}

static void add_figures(const Frame *frame, DigitsLayout *layout, const Entry *entries,
                        size_t count, bool hidden) {
    const Landings *landings = &dice_answer(frame)->landings;
    layout->rows = layout->count = 0;
    for (size_t i = 0; i < count + landings->count; i++) {
        const Figure *figure = i < count ? entries[i].figure : &landings->rows[i - count].chance;
        if (i < count && scene_hides(frame->scene, HIDE_PLOTS) && is_side_figure(frame, figure))
            continue;
        size_t first = layout->count;
        add_figure(layout, figure, hidden);
        for (; first < layout->count; first++)
            layout->blocks[first].title =
                i < count ? entries[i].label
                          : phrase("Chance of ending on %s",
                                   phrase_count(landings->rows[i - count].total).text);
    }
}

static DigitsLayout layout_in_size(const Frame *frame, double size, bool hidden) {
    DigitsLayout layout = {.box = frame->content, .style = {size, frame->theme->ink}};
    layout.scrollbar = box_cut_right(&layout.box, 26 * frame->unit);
    Entry entries[MOST_ENTRIES];
    size_t count = answer_entries(dice_answer(frame), entries), widest = 5;
    for (size_t i = 0; i < count; i++)
        widest = MAX(widest, lead_of(entries[i].figure));
    double digit = fonts_measure(frame->fonts, FACE_REGULAR, layout.style.size, "0");
    layout.margin = (double)widest * digit;
    layout.group_width = (GROUP + 0.6) * digit;
    layout.row_height = 1.42 * layout.style.size;
    size_t groups =
        (size_t)fmax(1, (layout.box.width - layout.margin - 2 * digit) / layout.group_width);
    layout.across = GROUP * (groups >= 10 ? groups - groups % 2 : groups);
    layout.visible = (size_t)fmax(1, layout.box.height / layout.row_height);
    size_t asked = layout.scrolled = (size_t)settings_whole(frame->scene, &OPTION_DIGITS_ROW);
    add_figures(frame, &layout, entries, count, hidden);
    layout.scrolled = MIN(asked, layout.rows - MIN(layout.rows, layout.visible));
    if (layout.scrolled < asked)
        add_figures(frame, &layout, entries, count, hidden);
    return layout;
}

/* Digits that need no scrolling grow to fill the picture. */
static DigitsLayout layout_of(const Frame *frame) {
    enum { SIZES = 10 };
    double size = frame->type.body;
    for (int i = 1; i <= SIZES; i++) {
        DigitsLayout larger = layout_in_size(frame, frame->type.body * (1 + 0.1 * i), false);
        if (larger.rows > larger.visible)
            break;
        size = larger.style.size;
    }
    return layout_in_size(frame, size, frame_hides_answers(frame));
}

/* The visible part of a block. */
static Box box_of(const DigitsLayout *layout, const Block *block) {
    Box box = layout->box;
    box.y += ((double)block->first_row - (double)layout->scrolled) * layout->row_height;
    box.height = (double)block->rows * layout->row_height;
    Box shown = layout->box;
    shown.height = (double)layout->visible * layout->row_height;
    return box_intersection(box, shown);
}

static void draw_digits(const Frame *frame, DrawList *list, const DigitsLayout *layout,
                        const Block *block, size_t row, Point at) {
    size_t from = block->lead + row * layout->across,
           to = MIN(from + layout->across, block->length);
    TextStyle margin = layout->style;
    margin.align = ALIGN_RIGHT;
    at.x += layout->margin;
    if (row == 0 && block->lead)
        draw_text(list, at, margin, phrase("%.*s", (int)block->lead, block->text).text);
    else if (block->lead)
        draw_text(list, (Point){at.x - 0.7 * margin.size, at.y},
                  (TextStyle){frame->type.small, frame->theme->dim, FACE_REGULAR, ALIGN_RIGHT},
                  phrase("%zu", row * layout->across + 1).text);
    size_t step = block->lead ? GROUP : layout->across;
    for (size_t i = from; i < to; i += step, at.x += layout->group_width)
        draw_text(list, at, layout->style,
                  phrase("%.*s%s", (int)MIN(step, to - i), block->text + i,
                         block->endless && i + step >= block->length ? "…" : "")
                      .text);
}

static void draw_block(const Frame *frame, DrawList *list, const DigitsLayout *layout,
                       const Block *block) {
    size_t end = MIN(block->first_row + block->rows, layout->scrolled + layout->visible);
    for (size_t row = MAX(block->first_row, layout->scrolled); row < end; row++) {
        Point at = {layout->box.x,
                    layout->box.y + ((double)(row - layout->scrolled) + 0.5) * layout->row_height};
        if (row > block->first_row) {
            draw_digits(frame, list, layout, block, row - block->first_row - 1, at);
            continue;
        }
        at.y += 0.12 * layout->row_height;
        at.x += prose_draw_line(frame, list, at,
                                (TextStyle){frame->type.small, frame->theme->blue, FACE_BOLD},
                                layout->box.width, block->title.text) +
                0.7 * frame->type.small;
        prose_draw_line(frame, list, at, (TextStyle){frame->type.small, frame->theme->dim},
                        box_right(layout->box) - at.x, block->note);
    }
}

static void draw(const Frame *frame, DrawList *list) {
    DigitsLayout layout = layout_of(frame);
    Phrase remark = answer_remark(dice_answer(frame));
    dice_draw_headline(frame, list,
                       dice_model(frame)->pending > 0 || frame_hides_answers(frame) ? NULL
                       : *remark.text                                               ? remark.text
                                      : "Decimals are cut off, never rounded");
    for (size_t i = 0; i < layout.count; i++) {
        draw_block(frame, list, &layout, &layout.blocks[i]);
        if (box_of(&layout, &layout.blocks[i]).height > 0)
            draw_region(list, tile_of(box_of(&layout, &layout.blocks[i]), 0),
                        (Hit){HIT_FIGURE, (int64_t)i});
    }
    if (layout.rows <= layout.visible)
        return;
    Box track = box_inset(layout.scrollbar, 9 * frame->unit, 0), thumb = track;
    thumb.height =
        fmax(30 * frame->unit, track.height * (double)layout.visible / (double)layout.rows);
    thumb.y += (track.height - thumb.height) * (double)layout.scrolled /
               (double)(layout.rows - layout.visible);
    draw_box(list, track, track.width / 2, frame->theme->line);
    draw_box(list, thumb, track.width / 2, frame->theme->dim);
    draw_region(list, tile_of(layout.scrollbar, 0), (Hit){HIT_SCROLLBAR});
}

static void overlay(const Frame *frame, const Gesture *gesture, Hit hit, DrawList *list) {
    DigitsLayout layout = layout_of(frame);
    if (gesture->kind == GESTURE_HOVER && hit.kind == HIT_FIGURE &&
        (uint64_t)hit.index < layout.count)
        draw_box(list, box_inset(box_of(&layout, &layout.blocks[hit.index]), -10 * frame->unit, 0),
                 8 * frame->unit, colour_fade(frame->theme->ink, 0.07));
}

static void react(const Frame *frame, const Gesture *gesture, Hit hit, Reaction *reaction) {
    DigitsLayout layout = layout_of(frame);
    double hidden = (double)(layout.rows - MIN(layout.rows, layout.visible)), row = NAN;
    if (gesture->kind == GESTURE_WHEEL) {
        row = (double)layout.scrolled -
              copysign(ceil(fabs(gesture->wheel) * ROWS_A_NOTCH), gesture->wheel);
    } else if (hit.kind == HIT_SCROLLBAR) {
        row = hidden * between(gesture->at.y, layout.box.y + 15 * frame->unit,
                               box_bottom(layout.box) - 15 * frame->unit);
    } else if (gesture->kind == GESTURE_CLICK && hit.kind == HIT_FIGURE &&
               (uint64_t)hit.index < layout.count) {
        text_set(&reaction->copy, layout.blocks[hit.index].text);
        reaction->notice = phrase("Copied: %s", layout.blocks[hit.index].title.text);
    }
    if (!isnan(row))
        settings_put(&reaction->scene, &OPTION_DIGITS_ROW, "%.0f", CLAMP(row, 0.0, hidden));
}

const DicePicture DICE_DIGITS = {
    "step", NULL, draw, react, overlay, NULL, "Click a figure to copy it  ·  scroll for more",
};
