/* The positions one move before the start, to choose from; or why there is none. */
#include "render/parts/board/diagram.h"
#include "render/parts/prose.h"
#include "render/views/play/panels.h"
#include "render/views/play/tiling.h"
#include "sim/position/notation.h"

static void explain_absence(const Moment *moment, Box box, DrawList *list) {
    const Frame *frame = moment->frame;
    const Position *start = &moment->game->start;
    Text why = {0};
    if (!play_model(frame)->ancestry.complete) {
        prose_draw_heading(frame, list, &box, "Before the start", "No predecessor was found.");
        text_set(&why, "This rule has too many positions for all of them to be tried.");
    } else {
        const Rule *rule = moment->game->rule;
        prose_draw_heading(frame, list, &box, "The start is a Garden of Eden",
                           "No position leads to it.");
        if (rule->explain_garden)
            rule->explain_garden(start, &why);
        else
            text_printf(&why, "No move of this rule, from any %s of %s, ends here.",
                        rule->space->noun, phrase_of(moment->game->params.cards, "card").text);
    }
    prose_draw(frame, list, box, (TextStyle){frame->type.detail, frame->theme->ink},
               text_string(&why));
    text_clear(&why);
}

static void draw_choice(const Moment *moment, const Position *position, Extent extent, Box cell,
                        DrawList *list) {
    const Frame *frame = moment->frame;
    const Rule *rule = moment->game->rule;
    draw_box(list, cell, 12 * frame->unit, frame->theme->panel);
    cell = box_inset(cell, 0.06 * cell.width, 0.06 * cell.height);
    TextStyle style = {frame->type.small, frame->theme->dim, FACE_REGULAR, ALIGN_CENTRE};
    size_t room = (size_t)(cell.width / (0.52 * style.size));
    if (room >= 12 && cell.height > 4 * style.size)
        prose_draw_line(frame, list, box_centre(box_cut_bottom(&cell, 1.7 * style.size)), style,
                        cell.width, notation_brief(position, rule->space->zone_mark, room).text);
    diagram_draw_in(list, frame->theme, rule, position, extent, cell);
}

static void draw(const Moment *moment, Box box, DrawList *list) {
    const Frame *frame = moment->frame;
    const Ancestry *ancestry = &play_model(frame)->ancestry;
    if (moment->played->trace->end == TRACE_GROWING) {
        prose_draw_heading(frame, list, &box, "Before the start", "Once the game is played out.");
        return;
    }
    if (ancestry->count == 0) {
        explain_absence(moment, box, list);
        return;
    }
    prose_draw_heading(frame, list, &box, "Before the start",
                       phrase("%s%s %s to it.", ancestry->complete ? "" : "At least ",
                              phrase_of(ancestry->count, "position").text,
                              ancestry->count == 1 ? "leads" : "lead")
                           .text);
    Extent extent = {0};
    for (size_t i = 0; i < ancestry->count; i++)
        extent = extent_union(extent, zone_extent(moment->game->rule->space->arrangement,
                                                  &ancestry->predecessors[i]));
    Tiling tiling = tiling_of(box, MAX(ancestry->count, 2), 1);
    tiling.box.x = box.x;
    tiling.box.y = box.y;
    for (size_t i = 0; i < ancestry->count; i++) {
        Box cell = tiling_cell(&tiling, i);
        cell.width -= 12 * frame->unit;
        cell.height -= 12 * frame->unit;
        draw_choice(moment, &ancestry->predecessors[i], extent, cell, list);
        draw_region(list, tile_of(cell, 12 * frame->unit), (Hit){HIT_PREDECESSOR, (int64_t)i});
    }
}

static bool wanted(const Frame *frame) {
    return play_shows(frame, &OPTION_PREDECESSORS);
}

const Panel PANEL_PREDECESSORS = {wanted, draw, .large = true};
