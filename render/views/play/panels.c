#include "render/views/play/panels.h"

#include "render/views/play/tiling.h"

/* Large ones first, and the tall one last. */
static const Panel *const PANELS[] = {
    &PANEL_WHEELS,   &PANEL_PREDECESSORS, &PANEL_CHOICES,     &PANEL_CONTEST, &PANEL_LIMIT_SHAPE,
    &PANEL_DISTANCE, &PANEL_ENERGY,       &PANEL_PILE_COUNTS, &PANEL_ENDING,  &PANEL_HISTORY,
};

typedef struct {
    const Panel *panels[COUNT_OF(PANELS)];
    Box boxes[COUNT_OF(PANELS)];
    size_t count;
    Box cards;
} Sharing;

static double gap_of(const Frame *frame) {
    return 36 * frame->unit;
}

static void fill_cells(const Frame *frame, Box box, size_t count, size_t columns,
                       Sharing *sharing) {
    double gap = gap_of(frame);
    Tiling tiling = {{box.x, box.y, box.width + gap, box.height + gap},
                     columns,
                     (count + columns - 1) / columns};
    for (size_t i = 0; i < count; i++) {
        Box cell = tiling_cell(&tiling, i);
        cell.width -= gap;
        cell.height -= gap;
        /* A lone plot keeps the shape of a plot. */
        if (!sharing->panels[i]->large)
            cell.height = fmin(cell.height, 1.1 * cell.width);
        sharing->boxes[i] = cell;
    }
}

static void share_wide_stage(const Frame *frame, Sharing *sharing) {
    Box *cards = &sharing->cards;
    size_t count = sharing->count;
    if (sharing->panels[count - 1]->tall) {
        sharing->boxes[--count] = box_cut_right(cards, 0.19 * cards->width);
        box_cut_right(cards, gap_of(frame));
    }
    if (count == 0)
        return;
    size_t columns = count > 3 ? 2 : 1;
    double share = columns > 1 ? 0.56 : sharing->panels[0]->large ? 0.44 : 0;
    fill_cells(frame, box_cut_right(cards, fmax(share * cards->width, 0.29 * frame->content.width)),
               count, columns, sharing);
    box_cut_right(cards, gap_of(frame));
}

static void share_tall_stage(const Frame *frame, Sharing *sharing) {
    size_t count = sharing->count;
    double share = count > 4 ? 0.7 : count > 2 ? 0.6 : sharing->panels[0]->large ? 0.55 : 0.36;
    fill_cells(frame, box_cut_bottom(&sharing->cards, share * sharing->cards.height), count,
               MIN(count, 2), sharing);
    box_cut_bottom(&sharing->cards, gap_of(frame) / 2);
}

static Sharing share_stage(const Frame *frame) {
    Sharing sharing = {.cards = frame->content};
    for (size_t i = 0; i < COUNT_OF(PANELS); i++)
        if (PANELS[i]->wanted(frame))
            sharing.panels[sharing.count++] = PANELS[i];
    if (sharing.count == 0)
        return sharing;
    double least_ratio = sharing.count == 1 && sharing.panels[0]->large ? 0.95 : 1.25;
    if (frame->stage.width > least_ratio * frame->stage.height)
        share_wide_stage(frame, &sharing);
    else
        share_tall_stage(frame, &sharing);
    return sharing;
}

Box panels_remaining_area(const Frame *frame) {
    Frame earlier = play_earlier_frame(frame);
    Box cards = share_stage(frame).cards;
    return frame->blend < 1 ? box_mix(share_stage(&earlier).cards, cards, ease(frame->blend))
                            : cards;
}

void panels_draw(const Moment *moment, DrawList *list) {
    Sharing sharing = share_stage(moment->frame);
    for (size_t i = 0; i < sharing.count; i++)
        sharing.panels[i]->draw(moment, sharing.boxes[i], list);
}
