#include "render/marks/room.h"

#include <string.h>

#include "render/marks/label.h"
#include "render/scene/step.h"
#include "render/scene/words.h"

/* In units. */
static const double BRACE_ROOM = 36, LABEL_GAP = 12, WIDTH_STEP = 160;

/* That have room on one side, one beyond another. */
enum { MOST_BRACES = 2 };

bool mark_has_own_room(const SceneMark *mark) {
    ReferentKind kind = mark->referent.kind;
    return mark->kind == MARK_BRACE && (kind == REFERENT_LAYER || kind == REFERENT_PILE);
}

/* The room beside the diagram, and the room above or below it. */
static Point room_for_brace(const Frame *frame, const char *label) {
    double brace = (BRACE_ROOM + (*label ? LABEL_GAP : 0)) * frame->unit;
    Point room = label_measure(frame, label_format(frame, label, NULL, false), label, NULL);
    /* In steps, so that the picture does not creep as the label is typed. */
    room.x = WIDTH_STEP * frame->unit * ceil(room.x / (WIDTH_STEP * frame->unit));
    return point_add(room, (Point){brace, brace});
}

/* It is asked on every frame, so lines that cannot be braces are not read. */
static Point room_for(const Frame *frame, const Scene *scene, ReferentKind kind) {
    SceneMark mark = {0};
    Point room = {0};
    int braces = 0;
    int64_t first = 0;
    const Option *marks = settings_has(scene, &STEP_ROOM_MARKS) ? &STEP_ROOM_MARKS : &OPTION_MARK;
    for (const char *line = settings_text(scene, marks); *line && braces < MOST_BRACES;
         line += strcspn(line, "\n")) {
        line += strspn(line, "\n \t");
        if ((*line == 'b' || *line == 'B' || *line & 0x80) && mark_read(line, &mark, &(Error){0}) &&
            mark_has_own_room(&mark) && mark.referent.kind == kind &&
            !(braces && mark.referent.numbers[0] == first)) {
            first = mark.referent.numbers[0];
            room = point_add(room, room_for_brace(frame, text_string(&mark.label)));
            braces++;
        }
    }
    mark_clear(&mark);
    return room;
}

static Point eased_room(const Frame *frame, ReferentKind kind) {
    Point room = room_for(frame, frame->scene, kind);
    if (frame->blend >= 1)
        return room;
    return point_mix(room_for(frame, frame->earlier, kind), room, ease(frame->blend));
}

Box braces_remaining_area(const Frame *frame, Box area, bool piles_are_rows) {
    Point layer = eased_room(frame, REFERENT_LAYER), pile = eased_room(frame, REFERENT_PILE);
    box_cut_left(&area, fmin(piles_are_rows ? layer.x : pile.x, area.width / 3));
    if (piles_are_rows)
        box_cut_top(&area, fmin(pile.y, area.height / 3));
    else
        box_cut_bottom(&area, fmin(layer.y, area.height / 3));
    return area;
}
