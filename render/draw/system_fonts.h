/* The fonts that stand in for a character that ours lack. The program asks fontconfig for the
 * system's; the web viewer has those that came in its page (app/web/browser/page_fonts.c). */
#pragma once

#include "render/draw/typeface.h"

typedef struct SystemFonts SystemFonts;

/* `library` is borrowed. */
SystemFonts *system_fonts_new(FT_Library library);
void system_fonts_free(SystemFonts *system);

/* The best that has the character, or NULL. */
const Typeface *system_fonts_find(SystemFonts *system, bool bold, uint32_t character);
