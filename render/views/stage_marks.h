/* The marks of a frame, on the things that its view says they name. */
#pragma once

#include "render/markup/markup.h"
#include "render/views/view.h"

/* For `Frame.mark_cache`. It serves one thread, and changes speed, never pixels. */
void *stage_marks_cache_new(void);
void stage_marks_cache_free(void *cache);

/* Draws the frame's marks over the picture. Those that `other` (a scene, or NULL for none) also
 * has, by kind and target, are whole, and are left out if `only_changed`; the rest have drawn
 * themselves as far as `progress`. Labels take `live`. */
void stage_marks_draw(const Frame *frame, DrawList *list, const Scene *other, double progress,
                      bool only_changed, const LiveValues *live);

/* Fails on a target that is never there in its mark's life. The error names it, blames the option
 * and has the offset of its line. Lines that cannot be read are left to marks_check. */
bool stage_marks_check(const Frame *frame, Error *error);

/* The line of the mark whose label or shape is at this point, or -1. Gives the label's box, or
 * where a label would go. */
int stage_mark_at(const Frame *frame, Point point, const LiveValues *live, Box *label);
