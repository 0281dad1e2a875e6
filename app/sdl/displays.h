/* The desktop's displays, as they are now. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { MOST_DISPLAYS = 16 };

/* There is at least one, and the main one is first. Displays that mirror each other are one. */
typedef struct {
    SDL_Rect bounds[MOST_DISPLAYS];
    int count;
} Displays;

/* Any open window will do. */
Displays displays_find(SDL_Window *window);
/* The one that has the window's middle, or else the first. */
int displays_holding(const Displays *displays, SDL_Window *window);
