#include "app/sdl/displays.h"

#include "app/sdl/x11.h"

static void add_display(Displays *displays, SDL_Rect bounds) {
    for (int i = 0; i < displays->count; i++)
        if (SDL_HasIntersection(&displays->bounds[i], &bounds))
            return;
    displays->bounds[displays->count++] = bounds;
}

Displays displays_find(SDL_Window *window) {
    SDL_Rect found[MOST_DISPLAYS] = {{0}};
    int count = x11_find_monitors(window, found, MOST_DISPLAYS);
    if (!count) {
        count = SDL_clamp(SDL_GetNumVideoDisplays(), 1, MOST_DISPLAYS);
        for (int i = 0; i < count; i++)
            SDL_GetDisplayBounds(i, &found[i]);
    }
    Displays displays = {0};
    for (int i = 0; i < count; i++)
        add_display(&displays, found[i]);
    return displays;
}

int displays_holding(const Displays *displays, SDL_Window *window) {
    SDL_Rect place;
    SDL_GetWindowPosition(window, &place.x, &place.y);
    SDL_GetWindowSize(window, &place.w, &place.h);
    SDL_Point middle = {place.x + place.w / 2, place.y + place.h / 2};
    for (int i = 0; i < displays->count; i++)
        if (SDL_PointInRect(&middle, &displays->bounds[i]))
            return i;
    return 0;
}
