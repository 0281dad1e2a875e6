/* What an export of scenes would make, in a line. It is quick, and builds nothing. */
#pragma once

#include "app/io/export/export.h"
#include "render/views/stage.h"

/* "12.5 s, 751 frames", or why it cannot be made. The export's format must be set. `built` gives
 * the options that hold for the whole, and is the export's scene if that has only one. */
bool export_describe(const Export *export, DrawKit *kit, const BuiltScene *built, Phrase *summary,
                     Error *error);
