#include "app/sdl/x11.h"

#include <SDL_syswm.h>

#if defined(HAVE_X11) && defined(SDL_VIDEO_DRIVER_X11)

#include <X11/extensions/Xrandr.h>

static bool is_on_x11(SDL_Window *window, SDL_SysWMinfo *system) {
    SDL_VERSION(&system->version);
    return SDL_GetWindowWMInfo(window, system) && system->subsystem == SDL_SYSWM_X11;
}

bool x11_set_title(SDL_Window *window, const char *title) {
    SDL_SysWMinfo system;
    if (!is_on_x11(window, &system))
        return false;
    Display *display = system.info.x11.display;
    const char *const properties[] = {"_NET_WM_NAME", "WM_NAME"};
    for (size_t i = 0; i < SDL_arraysize(properties); i++)
        XChangeProperty(display, system.info.x11.window, XInternAtom(display, properties[i], False),
                        XInternAtom(display, "UTF8_STRING", False), 8, PropModeReplace,
                        (const unsigned char *)title, (int)SDL_strlen(title));
    XFlush(display);
    return true;
}

/* A manager listens for the windows that are put on the root. */
bool x11_lacks_manager(SDL_Window *window) {
    SDL_SysWMinfo system;
    XWindowAttributes root;
    return is_on_x11(window, &system) &&
           XGetWindowAttributes(system.info.x11.display, DefaultRootWindow(system.info.x11.display),
                                &root) &&
           !(root.all_event_masks & SubstructureRedirectMask);
}

int x11_find_monitors(SDL_Window *window, SDL_Rect *bounds, int most) {
    SDL_SysWMinfo system;
    int major = 0, minor = 0, count = 0;
    if (!is_on_x11(window, &system))
        return 0;
    Display *display = system.info.x11.display;
    if (!XRRQueryExtension(display, &(int){0}, &(int){0}) ||
        !XRRQueryVersion(display, &major, &minor) || (major == 1 && minor < 5))
        return 0;
    XRRMonitorInfo *monitors = XRRGetMonitors(display, DefaultRootWindow(display), True, &count);
    if (!monitors)
        return 0;
    count = SDL_min(count, most);
    for (int i = 0; i < count; i++)
        bounds[i] = (SDL_Rect){monitors[i].x, monitors[i].y, monitors[i].width, monitors[i].height};
    XRRFreeMonitors(monitors);
    return count;
}

double x11_font_density(void) {
    Display *display = XOpenDisplay(NULL);
    if (!display)
        return 0;
    const char *told = XGetDefault(display, "Xft", "dpi");
    double dots = told ? SDL_atof(told) : 0;
    XCloseDisplay(display);
    return dots;
}

#else

int x11_find_monitors(SDL_Window *window, SDL_Rect *bounds, int most) {
    (void)window, (void)bounds, (void)most;
    return 0;
}

double x11_font_density(void) {
    return 0;
}

bool x11_set_title(SDL_Window *window, const char *title) {
    (void)window, (void)title;
    return false;
}

bool x11_lacks_manager(SDL_Window *window) {
    (void)window;
    return false;
}

#endif
