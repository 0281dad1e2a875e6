/* Every digit of every figure, in rows that scroll. */
#include <string.h>

#include "render/parts/prose.h"
#include "render/views/dice/pictures.h"
#include "render/views/dice/wording.h"

enum { GROUP = 5, ROWS_A_NOTCH = 3, LONGEST_FRACTION = 20000 };

/* A title row and then rows of `text`. The whole part of a decimal stands in the margin. */
typedef struct {
    Phrase title;
    const char *note, *text;
    size_t lead, length; /* the whole part with its point, and all of it */
    bool endless;
    size_t first_row, rows;
} Block;

typedef struct {
    Block blocks[2 * MOST_ENTRIES];
    size_t count;
    Box box, scrollbar;
    TextStyle style;
    double margin, group_width, row_height;
    size_t across; /* characters in a row */
    size_t rows, visible, scrolled;
} DigitsLayout;

static void add_block(DigitsLayout *page, Phrase title, const char *note, const char *text,
                      size_t length, size_t lead, bool endless) {
    Block block = {title, note, text, lead, length, endless, page->rows};
    block.rows = 1 + MAX((block.length - lead + page->across - 1) / page->across, 1);
    page->blocks[page->count++] = block;
    page->rows += block.rows;
}

static size_t lead_of(const Figure *figure) {
    enum { LONGEST_LEAD = 12 };
    size_t point = strcspn(text_string(&figure->decimal), ".");
    return point < LONGEST_LEAD && figure->kind != FIGURE_RANGE
               ? MIN(point + 1, figure_length(figure))
               : 0;
}

static DigitsLayout page_of(const Frame *frame) {
    DigitsLayout page = {.box = frame->content, .style = {frame->type.body, frame->theme->ink}};
    page.scrollbar = box_cut_right(&page.box, 26 * frame->unit);
    Entry entries[MOST_ENTRIES];
    size_t count = answer_entries(dice_answer(frame), entries), widest = 5;
    for (size_t i = 0; i < count; i++)
        widest = MAX(widest, lead_of(entries[i].figure));
    double digit = fonts_measure(frame->fonts, FACE_REGULAR, page.style.size, "0");
    page.margin = (double)widest * digit;
    page.group_width = (GROUP + 0.6) * digit;
    page.row_height = 1.42 * page.style.size;
    size_t groups = (size_t)fmax(1, (page.box.width - page.margin - 2 * digit) / page.group_width);
    page.across = GROUP * (groups >= 10 ? groups - groups % 2 : groups);
    for (size_t i = 0; i < count; i++) {
        const Figure *figure = entries[i].figure;
        add_block(&page, entries[i].label, trust_phrase(figure->trust),
                  text_string(&figure->decimal), figure_length(figure), lead_of(figure),
                  !figure->complete);
        if (strchr(text_string(&figure->fraction), '/') &&
            figure->fraction.length < LONGEST_FRACTION)
            add_block(&page, entries[i].label, "as a fraction", text_string(&figure->fraction),
                      figure->fraction.length, 0, false);
    }
    page.visible = (size_t)fmax(1, page.box.height / page.row_height);
    size_t asked = settings_whole(frame->scene, &OPTION_DIGITS_ROW);
    page.scrolled = MIN(asked, page.rows - MIN(page.rows, page.visible));
    return page;
}

/* The visible part of a block. */
static Box box_of(const DigitsLayout *page, const Block *block) {
    Box box = page->box;
    box.y += ((double)block->first_row - (double)page->scrolled) * page->row_height;
    box.height = (double)block->rows * page->row_height;
    Box shown = page->box;
    shown.height = (double)page->visible * page->row_height;
    return box_intersection(box, shown);
}

static void draw_digits(const Frame *frame, DrawList *list, const DigitsLayout *page,
                        const Block *block, size_t row, Point at) {
    size_t from = block->lead + row * page->across, to = MIN(from + page->across, block->length);
    TextStyle margin = page->style;
    margin.align = ALIGN_RIGHT;
    at.x += page->margin;
    if (row == 0 && block->lead)
        draw_text(list, at, margin, phrase("%.*s", (int)block->lead, block->text).text);
    else if (block->lead)
        draw_text(list, (Point){at.x - 0.7 * margin.size, at.y},
                  (TextStyle){frame->type.small, frame->theme->dim, FACE_REGULAR, ALIGN_RIGHT},
                  phrase("%zu", row * page->across + 1).text);
    size_t step = block->lead ? GROUP : page->across;
    for (size_t i = from; i < to; i += step, at.x += page->group_width)
        draw_text(list, at, page->style,
                  phrase("%.*s%s", (int)MIN(step, to - i), block->text + i,
                         block->endless && i + step >= block->length ? "…" : "")
                      .text);
}

static void draw_block(const Frame *frame, DrawList *list, const DigitsLayout *page,
                       const Block *block) {
    size_t end = MIN(block->first_row + block->rows, page->scrolled + page->visible);
    for (size_t row = MAX(block->first_row, page->scrolled); row < end; row++) {
        Point at = {page->box.x,
                    page->box.y + ((double)(row - page->scrolled) + 0.5) * page->row_height};
        if (row > block->first_row) {
            draw_digits(frame, list, page, block, row - block->first_row - 1, at);
            continue;
        }
        at.y += 0.12 * page->row_height;
        at.x += draw_text(list, at, (TextStyle){frame->type.small, frame->theme->blue, FACE_BOLD},
                          block->title.text) +
                0.7 * frame->type.small;
        draw_text(list, at, (TextStyle){frame->type.small, frame->theme->dim}, block->note);
    }
}

static void draw(const Frame *frame, DrawList *list) {
    DigitsLayout page = page_of(frame);
    Phrase remark = answer_remark(dice_answer(frame));
    dice_draw_headline(frame, list,
                       dice_model(frame)->pending > 0 ? NULL
                       : *remark.text                 ? remark.text
                                                      : "Decimals are cut off, never rounded");
    for (size_t i = 0; i < page.count; i++) {
        draw_block(frame, list, &page, &page.blocks[i]);
        if (box_of(&page, &page.blocks[i]).height > 0)
            draw_region(list, tile_of(box_of(&page, &page.blocks[i]), 0),
                        (Hit){HIT_FIGURE, (int64_t)i});
    }
    if (page.rows <= page.visible)
        return;
    Box track = box_inset(page.scrollbar, 9 * frame->unit, 0), thumb = track;
    thumb.height = fmax(30 * frame->unit, track.height * (double)page.visible / (double)page.rows);
    thumb.y +=
        (track.height - thumb.height) * (double)page.scrolled / (double)(page.rows - page.visible);
    draw_box(list, track, track.width / 2, frame->theme->line);
    draw_box(list, thumb, track.width / 2, frame->theme->dim);
    draw_region(list, tile_of(page.scrollbar, 0), (Hit){HIT_SCROLLBAR});
}

static void overlay(const Frame *frame, const Gesture *gesture, Hit hit, DrawList *list) {
    DigitsLayout page = page_of(frame);
    if (gesture->kind == GESTURE_HOVER && hit.kind == HIT_FIGURE && (size_t)hit.index < page.count)
        draw_box(list, box_inset(box_of(&page, &page.blocks[hit.index]), -10 * frame->unit, 0),
                 8 * frame->unit, colour_fade(frame->theme->ink, 0.07));
}

static void react(const Frame *frame, const Gesture *gesture, Hit hit, Reaction *reaction) {
    DigitsLayout page = page_of(frame);
    double hidden = (double)(page.rows - MIN(page.rows, page.visible)), row = NAN;
    if (gesture->kind == GESTURE_WHEEL) {
        row = (double)page.scrolled -
              copysign(ceil(fabs(gesture->wheel) * ROWS_A_NOTCH), gesture->wheel);
    } else if (hit.kind == HIT_SCROLLBAR) {
        row = hidden * between(gesture->at.y, page.box.y + 15 * frame->unit,
                               box_bottom(page.box) - 15 * frame->unit);
    } else if (gesture->kind == GESTURE_CLICK && hit.kind == HIT_FIGURE &&
               (size_t)hit.index < page.count) {
        text_set(&reaction->copy, page.blocks[hit.index].text);
        reaction->notice = phrase("Copied: %s", page.blocks[hit.index].title.text);
    }
    if (!isnan(row))
        settings_put(&reaction->scene, &OPTION_DIGITS_ROW, "%.0f", CLAMP(row, 0.0, hidden));
}

const DicePicture DICE_DIGITS = {
    "step", NULL, draw, react, overlay, NULL, "Click a figure to copy it  ·  scroll for more",
};
