/* Drawing a layout, as far as it has been revealed. */
#include <string.h>

#include "render/markup/layout.h"

static const double PANEL_RADIUS = 0.3, BAR_WIDTH = 0.15, BULLET_RADIUS = 0.145;
/* Of the middle of a small letter, above the baseline. */
static const double BULLET_HEIGHT = 0.33;

typedef struct {
    DrawList *list;
    RunReader reader;
    Point corner;
    double em;
    Reveal reveal;
} MarkupDrawing;

static Point on_stage(const MarkupDrawing *drawing, double x, double y) {
    return point_add(drawing->corner, point_scale((Point){x, y}, drawing->em));
}

static void fill(const MarkupDrawing *drawing, Box box, double radius, Colour colour) {
    Point corner = on_stage(drawing, box.x, box.y);
    double em = drawing->em;
    draw_box(drawing->list, (Box){corner.x, corner.y, box.width * em, box.height * em}, radius * em,
             colour);
}

static double opacity_at(Reveal reveal, size_t offset) {
    return offset < reveal.settled ? 1 : offset < reveal.shown ? saturate(reveal.opacity) : 0;
}

static Colour plain_colour(const MarkupStyle *style, const MarkupPiece *piece) {
    return piece->quiet ? style->theme->dim : style->text.colour;
}

static Colour run_colour(const MarkupDrawing *drawing, const MarkupPiece *piece) {
    const MarkupStyle *style = drawing->reader.style;
    const MarkupChar *first = &drawing->reader.document->chars[piece->from];
    if (first->spans & SPAN_FAULT)
        return style->theme->warning;
    if (first->colour)
        return math_colour(style->theme, document_string(drawing->reader.document, first->colour));
    return first->spans & SPAN_LABEL ? style->theme->blue : plain_colour(style, piece);
}

/* Whatever its own colour, a piece is as translucent as the text. */
static Colour faded(const MarkupDrawing *drawing, Colour colour, double opacity) {
    colour.alpha = drawing->reader.style->text.colour.alpha;
    return colour_fade(colour, opacity);
}

static void write_at(const MarkupDrawing *drawing, const MarkupPiece *piece, double x,
                     TextStyle style, const char *text) {
    style.size = piece->size * drawing->em;
    draw_text(drawing->list, on_stage(drawing, x, piece->baseline - piece->size * CAP_HEIGHT / 2),
              style, text);
}

static void draw_formula_run(MarkupDrawing *drawing, const MarkupPiece *piece,
                             const MarkupFormula *formula) {
    double opacity = opacity_at(drawing->reveal, piece->offset);
    Colour colour = run_colour(drawing, piece);
    colour.alpha = UINT8_MAX;
    MathStyle style = {MATH_SCALE * piece->size * drawing->em, colour, drawing->reader.style->theme,
                       formula->display,
                       run_is_bold(&drawing->reader.document->chars[piece->from])};
    size_t first = drawing->list->count;
    math_draw(drawing->list, on_stage(drawing, piece->box.x, piece->baseline), style,
              run_text(&drawing->reader, piece->from, piece->to));
    draw_fade_from(drawing->list, first,
                   opacity * drawing->reader.style->text.colour.alpha / UINT8_MAX);
}

/* Draws the characters of a run from `from` up to `to`, where they stand in the whole. */
static void draw_words(MarkupDrawing *drawing, const MarkupPiece *piece, size_t from, size_t to) {
    RunReader *reader = &drawing->reader;
    const MarkupChar *first = &reader->document->chars[from];
    double opacity = opacity_at(drawing->reveal, first->offset);
    double padding = first->spans & SPAN_CODE ? CODE_PADDING * piece->size : 0;
    double x = piece->box.x + padding;
    if (first->level % 2 ? to < piece->to : from > piece->from)
        x = box_right(piece->box) + padding -
            run_extent(reader, first->level % 2 ? piece->from : from,
                       first->level % 2 ? to : piece->to)
                    .width *
                piece->size;
    const char *text = run_text(reader, from, to);
    if (text[strspn(text, " ")])
        write_at(drawing, piece, x,
                 (TextStyle){0, faded(drawing, run_colour(drawing, piece), opacity), first->face},
                 text);
}

static void draw_run(MarkupDrawing *drawing, const MarkupPiece *piece) {
    const MarkupChar *chars = drawing->reader.document->chars;
    const MarkupFormula *formula = document_formula(drawing->reader.document, &chars[piece->from]);
    Reveal reveal = drawing->reveal;
    if (formula) {
        draw_formula_run(drawing, piece, formula);
        return;
    }
    if (chars[piece->from].spans & SPAN_CODE)
        fill(drawing,
             (Box){piece->box.x, piece->baseline - 0.95 * piece->size, piece->box.width,
                   1.24 * piece->size},
             0.2 * piece->size,
             faded(drawing, drawing->reader.style->theme->ink,
                   0.1 * opacity_at(reveal, piece->offset)));
    for (size_t from = piece->from, to = from; from < piece->to; from = to) {
        double opacity = opacity_at(reveal, chars[from].offset);
        while (to < piece->to && opacity_at(reveal, chars[to].offset) == opacity)
            to++;
        draw_words(drawing, piece, from, to);
    }
}

/* A disc, and in an inner list a dash. */
static void draw_bullet(const MarkupDrawing *drawing, const MarkupPiece *piece, Colour colour) {
    Point centre = {box_centre(piece->box).x, piece->baseline - BULLET_HEIGHT * piece->size};
    if (piece->number % 2)
        fill(drawing, box_around(centre, 0.42 * piece->size, 0.08 * piece->size), piece->size,
             colour);
    else
        draw_disc(drawing->list, on_stage(drawing, centre.x, centre.y),
                  BULLET_RADIUS * piece->size * drawing->em, colour);
}

static void draw_number(const MarkupDrawing *drawing, const MarkupPiece *piece, Colour colour) {
    if (piece->leftward)
        write_at(drawing, piece, piece->box.x, (TextStyle){0, colour},
                 phrase(".%u", piece->number).text);
    else
        write_at(drawing, piece, box_right(piece->box),
                 (TextStyle){0, colour, FACE_REGULAR, ALIGN_RIGHT},
                 phrase("%u.", piece->number).text);
}

/* The bottom of a panel that holds only what comes before byte `limit`. */
static double panel_bottom(const MarkupPiece *panel, size_t limit) {
    double bottom = panel->box.y + panel->padding;
    for (const MarkupPiece *piece = panel + 1; piece <= panel + panel->inside;
         piece += 1 + piece->inside)
        if (piece->offset < limit)
            bottom =
                fmax(bottom, piece->inside ? panel_bottom(piece, limit) : box_bottom(piece->box));
    return bottom + panel->padding;
}

static void draw_panel(const MarkupDrawing *drawing, const MarkupPiece *panel, double opacity) {
    const Theme *theme = drawing->reader.style->theme;
    Reveal reveal = drawing->reveal;
    double bottom = panel_bottom(panel, MAX(reveal.settled, reveal.shown));
    /* It grows fastest at first, so as to be behind the new words before they can be read. */
    if (panel->offset < reveal.settled)
        bottom =
            mix(bottom, panel_bottom(panel, reveal.settled), pow(1 - saturate(reveal.opacity), 3));
    Box box = {panel->box.x, panel->box.y, panel->box.width, bottom - panel->box.y};
    Colour tint = faded(drawing, colour_mix(theme->dim, theme->blue, 0.25), 0.085 * opacity);
    fill(drawing, box, PANEL_RADIUS, tint);
    if (panel->kind == PIECE_QUOTE)
        fill(drawing, (panel->leftward ? box_cut_right : box_cut_left)(&box, BAR_WIDTH), BAR_WIDTH,
             faded(drawing, theme->blue, opacity));
}

static void draw_piece(MarkupDrawing *drawing, const MarkupPiece *piece, double opacity) {
    const MarkupStyle *style = drawing->reader.style;
    switch (piece->kind) {
    case PIECE_RUN:
        draw_run(drawing, piece);
        break;
    case PIECE_BULLET:
        draw_bullet(drawing, piece, faded(drawing, plain_colour(style, piece), opacity));
        break;
    case PIECE_NUMBER:
        draw_number(drawing, piece, faded(drawing, style->theme->dim, opacity));
        break;
    case PIECE_RULE:
        fill(drawing, piece->box, 0,
             faded(drawing, piece->quiet ? style->theme->line : style->theme->dim, opacity));
        break;
    case PIECE_QUOTE:
    case PIECE_CODE:
        draw_panel(drawing, piece, opacity);
        break;
    }
}

void markup_layout_draw(DrawList *list, Point corner, const MarkupLayout *layout,
                        const MarkupStyle *style, Reveal reveal) {
    MarkupDrawing drawing = {list, {style, layout->document}, corner, style->text.size, reveal};
    for (size_t i = 0; i < layout->count; i++) {
        double opacity = opacity_at(reveal, layout->pieces[i].offset);
        if (opacity > 0)
            draw_piece(&drawing, &layout->pieces[i], opacity);
    }
    text_clear(&drawing.reader.text);
}
