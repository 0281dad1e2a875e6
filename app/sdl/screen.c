#include "app/sdl/screen.h"

#include <string.h>

#include "app/platform/devices.h"
#include "app/sdl/x11.h"
#include "app/ui/icons.h"
#include "render/backends/painter.h"
#include "sim/base/memory.h"

static const int USUAL_WIDTH = 1600, USUAL_HEIGHT = 900, TITLE_BAR_ROOM = 64;

static bool is_driver(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

bool screen_start(void) {
    /* SDL's defaults suit a game; these suit a desktop tool. */
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    SDL_SetHint("SDL_APP_NAME", "Staircase");
    /* sdl2-compat sets this itself, which halves the controls on Wayland at scale 2. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    /* Sizes on Windows are then in points, and follow the scale of the display that a window is on.
     */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    /* With no display SDL may settle for a driver that shows nothing. */
    bool unseen = started && (is_driver("offscreen") || is_driver("dummy"));
    return started && (!unseen || SDL_getenv("SDL_VIDEODRIVER"));
}

void screen_stop(void) {
    SDL_Quit();
}

void screen_keep_awake(bool awake) {
    (awake ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

/* Without a GPU, X11 still offers OpenGL, drawn in software and several times slower than a plain
 * copy of the pixels. */
static bool may_have_gpu(void) {
    return !is_driver("x11") || devices_include_gpu();
}

static bool draws_in_software(void) {
    enum { NAME_OF_RENDERER = 0x1f01 };
    const char *(*get_string)(unsigned) = NULL;
    if (!is_driver("x11") || !SDL_GL_GetCurrentContext())
        return false;
    *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? get_string(NAME_OF_RENDERER) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

static bool open_renderer(Screen *screen, bool synchronised) {
    if (may_have_gpu())
        screen->renderer = SDL_CreateRenderer(screen->window, -1,
                                              SDL_RENDERER_ACCELERATED |
                                                  (synchronised ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (screen->renderer && draws_in_software()) {
        SDL_DestroyRenderer(screen->renderer);
        screen->renderer = NULL;
    }
    screen->waits_for_display = screen->renderer && synchronised;
    if (screen->renderer)
        return true;
    if (is_driver("x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    /* Painting straight into the window saves two copies of each frame, if its pixel format matches
     * ours. */
    const SDL_Surface *surface = SDL_GetWindowSurface(screen->window);
    Uint32 format = surface ? surface->format->format : SDL_PIXELFORMAT_UNKNOWN;
    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888)
        return true;
#if SDL_VERSION_ATLEAST(2, 28, 0)
    SDL_DestroyWindowSurface(screen->window);
#endif
    screen->renderer = SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_SOFTWARE);
    return screen->renderer != NULL;
}

/* To the nearest half. */
static double scale_of_density(double dots_an_inch) {
    return floor(dots_an_inch / 48 + 0.25) / 2;
}

/* X11 has no notion of points, so go by what the desktop tells other toolkits; 0 if it is silent.
 */
static double desktop_scale(void) {
    if (!is_driver("x11"))
        return 1;
    const char *told = SDL_getenv("GDK_SCALE");
    double scale = told && SDL_atof(told) >= 1 ? SDL_atof(told) : x11_font_density() / 96;
    return scale > 0 ? CLAMP(scale, 1, 3) : 0;
}

static void move_to_display(Screen *screen, int display) {
    float dots = 0;
    SDL_GetDisplayDPI(display, NULL, &dots, NULL);
    screen->display = display;
    screen->display_scale =
        screen->chosen_scale > 0 ? screen->chosen_scale : CLAMP(scale_of_density(dots), 1, 3);
}

static void set_icon(SDL_Window *window) {
    enum { SIDE = 64 };
    uint32_t pixels[SIDE * SIDE] = {0};
    DrawList list;
    draw_list_init(&list, NULL);
    logo_draw(&list, &THEME_DARK, (Box){2, 2, SIDE - 4, SIDE - 4});
    Painter *painter = painter_new();
    painter_paint(painter, &list, (Canvas){pixels, SIDE, SIDE, SIDE});
    painter_free(painter);
    draw_list_clear(&list);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(pixels, SIDE, SIDE, 32, SIDE * 4,
                                                           SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

static void run_on_pool(void *pool, size_t count, Task task, void *work) {
    thread_pool_run(pool, count, task, work);
}

bool screen_open(Screen *screen, Size size, double scale, bool synchronised, ThreadPool *pool,
                 Error *error) {
    static const SDL_SystemCursor shapes[] = {SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_HAND,
                                              SDL_SYSTEM_CURSOR_IBEAM};
    *screen = (Screen){
        .compositor = compositor_new((PaintingThreads){run_on_pool, pool, thread_pool_size(pool)})};
    screen->chosen_scale = scale > 0 ? scale : desktop_scale();
    move_to_display(screen, 0);
    scale = screen->display_scale;
    SDL_Rect room = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(screen->display, &room);
    room.h -= (int)(TITLE_BAR_ROOM * scale);
    if (size.width == 0)
        size = (Size){MIN((int)(USUAL_WIDTH * scale), room.w),
                      MIN((int)(USUAL_HEIGHT * scale), room.h)};
    screen->window = SDL_CreateWindow(
        "Staircase", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (!screen->window || !open_renderer(screen, synchronised))
        return error_set(error, STATUS_FAILED, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(screen->window, LEAST_WINDOW_WIDTH * 2 / 3,
                             LEAST_WINDOW_HEIGHT * 2 / 3);
    set_icon(screen->window);
    SDL_ShowWindow(screen->window);
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        screen->cursors[i] = SDL_CreateSystemCursor(shapes[i]);
    screen_fit(screen);
    return true;
}

static void forget_texture(Screen *screen) {
    if (screen->texture)
        SDL_DestroyTexture(screen->texture);
    screen->texture = NULL;
}

void screen_close(Screen *screen) {
    forget_texture(screen);
    for (size_t i = 0; i < COUNT_OF(screen->cursors); i++)
        SDL_FreeCursor(screen->cursors[i]);
    if (screen->renderer)
        SDL_DestroyRenderer(screen->renderer);
    if (screen->window)
        SDL_DestroyWindow(screen->window);
    free(screen->buffer);
    compositor_free(screen->compositor);
}

void screen_forget_picture(Screen *screen) {
    forget_texture(screen);
    if (screen->compositor)
        compositor_forget(screen->compositor);
}

static Canvas own_canvas(Screen *screen) {
    Canvas canvas = {screen->buffer, 1, 1};
    if (screen->renderer)
        SDL_GetRendererOutputSize(screen->renderer, &canvas.width, &canvas.height);
    canvas.stride = canvas.width;
    if (!screen->buffer || canvas.width != screen->canvas.width ||
        canvas.height != screen->canvas.height) {
        forget_texture(screen);
        screen->buffer = canvas.pixels =
            memory_resize(screen->buffer, (size_t)canvas.width * canvas.height, sizeof(uint32_t));
    }
    return canvas;
}

void screen_fit(Screen *screen) {
    const SDL_Surface *surface = screen->renderer ? NULL : SDL_GetWindowSurface(screen->window);
    screen->canvas = surface ? (Canvas){surface->pixels, surface->w, surface->h, surface->pitch / 4}
                             : own_canvas(screen);
    int window_width = 1;
    SDL_GetWindowSize(screen->window, &window_width, NULL);
    screen->density = (double)screen->canvas.width / MAX(1, window_width);
    int display = SDL_GetWindowDisplayIndex(screen->window);
    if (display >= 0 && display != screen->display)
        move_to_display(screen, display);
    screen->scale = screen->density * screen->display_scale;
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(screen->display, &mode);
    screen->frame_seconds = 1.0 / MAX(60, mode.refresh_rate);
}

static SDL_Rect rect_of(Box box) {
    return (SDL_Rect){(int)box.x, (int)box.y, (int)box.width, (int)box.height};
}

static void update_surface(Screen *screen, Repainted repainted) {
    SDL_Rect *rects = memory_new(repainted.count, sizeof *rects);
    for (size_t i = 0; i < repainted.count; i++)
        rects[i] = rect_of(repainted.parts[i]);
    if (repainted.count)
        SDL_UpdateWindowSurfaceRects(screen->window, rects, (int)repainted.count);
    free(rects);
}

/* One box round all the parts is sent, since each transfer to a GPU has a cost of its own. */
static void update_texture(Screen *screen, Repainted repainted) {
    Canvas canvas = screen->canvas;
    Box changed = repainted.count ? repainted.parts[0] : (Box){0};
    for (size_t i = 1; i < repainted.count; i++)
        changed = box_union(changed, repainted.parts[i]);
    if (!screen->texture) {
        screen->texture =
            SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              canvas.width, canvas.height);
        changed = (Box){0, 0, canvas.width, canvas.height};
    }
    SDL_Rect rect = rect_of(changed);
    if (!SDL_RectEmpty(&rect))
        SDL_UpdateTexture(screen->texture, &rect, canvas_part(canvas, changed).pixels,
                          canvas.stride * 4);
    SDL_RenderCopy(screen->renderer, screen->texture, NULL, NULL);
    SDL_RenderPresent(screen->renderer);
}

void screen_show(Screen *screen, const WindowPicture *picture) {
    Repainted repainted = window_picture_paint(picture, screen->compositor, screen->canvas);
    (screen->renderer ? update_texture : update_surface)(screen, repainted);
}

void screen_set_title(Screen *screen, Phrase title) {
    if (strcmp(title.text, screen->title.text) != 0 && !x11_set_title(screen->window, title.text))
        SDL_SetWindowTitle(screen->window, title.text);
    screen->title = title;
}

/* A window that has just filled a display has no frame yet, so its place is that of the frame. */
static SDL_Rect place_of(SDL_Window *window) {
    SDL_Rect place;
    int top = 0, left = 0;
    SDL_GetWindowPosition(window, &place.x, &place.y);
    SDL_GetWindowSize(window, &place.w, &place.h);
    SDL_GetWindowBordersSize(window, &top, &left, NULL, NULL);
    return (SDL_Rect){place.x - left, place.y - top, place.w, place.h};
}

void screen_leave_full_screen(Screen *screen) {
    SDL_SetWindowFullscreen(screen->window, 0);
}

void screen_cover(Screen *screen, SDL_Rect display) {
    SDL_Window *window = screen->window;
    if (!screen->covered.w && !display.w)
        return;
    if (!screen->covered.w)
        screen->uncovered = place_of(window);
    screen->covered = display;
    SDL_Rect place = display.w ? display : screen->uncovered;
    SDL_SetWindowSize(window, place.w, place.h);
    SDL_SetWindowPosition(window, place.x, place.y);
    if (display.w && !x11_lacks_manager(window))
        SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void screen_focus(Screen *screen) {
    SDL_RaiseWindow(screen->window);
    if (x11_lacks_manager(screen->window))
        SDL_SetWindowInputFocus(screen->window);
}

void screen_follow(Screen *screen, const WindowPicture *picture) {
    /* SDL has one cursor for all windows. */
    if (SDL_GetMouseFocus() == screen->window) {
        SDL_ShowCursor(picture->cursor != CURSOR_HIDDEN);
        if (picture->cursor != CURSOR_HIDDEN && SDL_GetCursor() != screen->cursors[picture->cursor])
            SDL_SetCursor(screen->cursors[picture->cursor]);
    }
    if (picture->takes_text) {
        double density = screen->density;
        Box caret = picture->caret;
        SDL_SetTextInputRect(&(SDL_Rect){(int)(caret.x / density), (int)(caret.y / density), 1,
                                         (int)(caret.height / density)});
    }
}
