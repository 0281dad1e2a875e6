/* Markup as paragraphs of LaTeX. Words are escaped and formulas written afresh, so nothing that a
 * user typed can run. */
#pragma once

#include "render/markup/markup.h"

/* Appends. It needs amsmath and amssymb, and returns what tex_escape does. */
uint32_t markup_latex(Text *text, const char *source, const MarkupStyle *style);
