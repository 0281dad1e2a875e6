/* What SDL cannot do for us on X11. Elsewhere these return false or 0. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* SDL 2.26 sets no title at all if it has a character outside Latin-1, as ours do. */
bool x11_set_title(SDL_Window *window, const char *title);
/* SDL asks the window manager for the full screen, and does not notice if there is none. */
bool x11_lacks_manager(SDL_Window *window);
/* Xft.dpi, where desktops put their scale; or 0. Call it only under SDL's X11 driver. */
double x11_font_density(void);
/* Returns how many are switched on, or 0 if that cannot be told. SDL sees only plugs come and go.
 */
int x11_find_monitors(SDL_Window *window, SDL_Rect *bounds, int most);
