/* The table of this folder's guides. */
#include "render/views/play/guides.h"
#include "render/views/play/diagonals/holes.h"
#include "render/views/play/diagonals/lines.h"
#include "render/views/play/diagonals/outlines.h"

static void draw_under(const Moment *moment, DrawList *list) {
    diagonal_lines_draw(moment, list);
    holes_draw(moment, list);
}

static void draw_labels(const Moment *moment, DrawList *list) {
    diagonal_lines_draw_numbers(moment, list);
    outlines_draw_legend(moment, list);
}

const RuleGuides DIAGONAL_GUIDES = {draw_under,     outlines_draw, draw_labels,
                                    holes_sentence, holes_locate,  diagonal_lines_locate};
