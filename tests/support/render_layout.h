/* Finds what would spoil a picture: text that is tiny, overlaps other text or lies over a shape
 * that it does not label, and anything off the stage. */
#pragma once

#include "render/views/stage.h"

/* Appends a line for each fault. Moving cards may pass behind words, so text is checked against
 * shapes only at a whole move. */
void layout_inspect(const Frame *frame, const DrawList *list, const char *name, Text *faults);
/* The same for the picture at `time`, on several shapes of stage. */
void layout_find_faults(DrawKit *kit, const BuiltScene *built, double time, const char *name,
                        Text *faults);
