/* What an export would give, from a scene that is already built. These are quick. */
#pragma once

#include "app/io/export/export.h"
#include "render/views/stage.h"

/* Draws the scene as the export would show it, scaled to fit `box`, with its background: its still,
 * its page of a handout, or its subtitle. The export's format must be set. Returns the part of
 * `box` that it takes. */
Box export_preview(const Export *export, DrawKit *kit, const BuiltScene *built, Box box,
                   DrawList *list);
/* Appends the bare picture at `time` as a TikZ fragment for white paper, for the clipboard. */
void export_tikz(DrawKit *kit, const BuiltScene *built, double time, Text *text);
