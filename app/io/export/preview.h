/* What an export would give, from a scene that is already built. These are quick. */
#pragma once

#include "app/io/format.h"
#include "render/views/stage.h"

/* Draws the still that the scene asks for (its moment, filmstrip and crop), scaled to fit
 * `box`, with its background. Returns the part of `box` that it takes. */
Box export_preview(DrawKit *kit, const BuiltScene *built, Box box, DrawList *list);
/* "12.5 s, 751 frames", or why the scene cannot be exported in this format. */
bool export_describe(DrawKit *kit, const BuiltScene *built, const Format *format, Phrase *summary,
                     Error *error);
/* Appends the bare picture at `time` as a TikZ fragment for white paper, for the clipboard. */
void export_tikz(DrawKit *kit, const BuiltScene *built, double time, Text *text);
