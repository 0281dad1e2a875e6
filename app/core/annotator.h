/* The speaker's pen and spotlight. Places are in fractions of the stage. */
#pragma once

#include "render/marks/annotations.h"

typedef enum { TOOL_NONE, TOOL_PEN, TOOL_SPOTLIGHT } SpeakerTool;

/* The strokes made on one click of a lecture, which come back with it. */
typedef struct {
    size_t step, click;
    InkPoint *points;
    size_t count, capacity;
} InkPage;

/* Zeroed, it is valid. */
typedef struct {
    SpeakerTool tool;
    bool drawing; /* the button is down */
    Point pointer;
    bool has_pointed;
    double spotlight_notches;
    InkPage page;
    InkPage *others;
    size_t other_count, other_capacity;
} Annotator;

void annotator_clear(Annotator *annotator);
void annotator_toggle(Annotator *annotator, SpeakerTool tool);
void annotator_turn_to(Annotator *annotator, size_t step, size_t click);
/* Valid until the annotator next changes. */
Annotations annotator_annotations(const Annotator *annotator);

void annotator_press(Annotator *annotator, Point at);
void annotator_move(Annotator *annotator, Point at);
void annotator_release(Annotator *annotator);
void annotator_resize_spotlight(Annotator *annotator, double notches);

/* Each takes away strokes of the page: the last; the one under the pointer; all. */
void annotator_undo(Annotator *annotator);
void annotator_erase_at(Annotator *annotator, Point at);
void annotator_erase_all(Annotator *annotator);
