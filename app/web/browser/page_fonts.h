/* In a browser, the system's fonts are those that came in the page. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Takes over `file`. Give them all before anything is drawn, the best match first. */
void page_fonts_add(char *file, size_t size, bool bold);
