/* The numbers of the diagonals, and the table of this folder's guides. */
#include "render/views/play/guides.h"
#include "render/views/play/diagonals/holes.h"
#include "render/views/play/diagonals/outlines.h"

/* Beside the first pile: in the cradle level with the shelf, and otherwise with the card. */
static void draw_diagonal_numbers(const Moment *moment, DrawList *list) {
    const Frame *frame = moment->frame;
    const Board *board = &moment->board;
    TextStyle style = {frame->type.small, frame->theme->dim, FACE_REGULAR, ALIGN_CENTRE};
    Box window = board_window(board);
    double last = fmin(floor(moment_extent(moment).levels + 0.5), box_bottom(window)),
           pitch = board_pitch(board);
    double width = draw_measure(list, style, phrase_count((uint64_t)fmax(last, 1)).text);
    double apart = 0.4 * style.size + mix(style.size, width, saturate(board->pose.angle / M_PI_2)) *
                                          mix(1, 1.2, guides_cradling(board));
    uint64_t every = 1;
    for (int step = 0; (double)every * pitch < apart; step++)
        every = step % 3 == 1 ? every * 5 / 2 : every * 2;
    double out = 0.5 + (10 * frame->unit + 0.5 * fmax(width, style.size)) / pitch;
    for (uint64_t diagonal = ((uint64_t)fmax(0, window.y) / every + 1) * every;
         (double)diagonal <= last; diagonal += every) {
        Point at =
            board_point(board, (Point){-out, (double)diagonal - 1 + out * guides_cradling(board)});
        if (guides_draw_number(moment, at, style, diagonal, list))
            draw_region(list, (Tile){at, width + style.size, 1.3 * style.size},
                        (Hit){HIT_DIAGONAL, (int64_t)diagonal});
    }
}

static void draw_labels(const Moment *moment, DrawList *list) {
    size_t first = list->count;
    double showing = play_showing(moment->frame, &OPTION_DIAGONALS);
    if (showing > 0)
        draw_diagonal_numbers(moment, list);
    draw_fade_from(list, first, showing);
    outlines_draw_legend(moment, list);
}

const RuleGuides DIAGONAL_GUIDES = {holes_draw, outlines_draw, draw_labels, holes_sentence,
                                    holes_locate};
