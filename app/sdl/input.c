#include "app/sdl/input.h"

static const struct {
    SDL_Keycode code;
    const char *name;
} RENAMED_KEYS[] = {
    {SDLK_RETURN, "Enter"}, {SDLK_KP_ENTER, "Enter"}, {SDLK_ESCAPE, "Esc"},
    {SDLK_KP_PLUS, "+"},    {SDLK_KP_MINUS, "-"},
};

/* A key is named by its label. Digits, which need Shift on some keyboards, and letters of other
 * scripts are named by their position instead. */
static const char *plain_name(SDL_Keysym key) {
    for (size_t i = 0; i < COUNT_OF(RENAMED_KEYS); i++)
        if (key.sym == RENAMED_KEYS[i].code)
            return RENAMED_KEYS[i].name;
    bool in_digit_row = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
    bool other_script = key.sym > 0x24f && !(key.sym & SDLK_SCANCODE_MASK);
    return in_digit_row || other_script ? SDL_GetScancodeName(key.scancode)
                                        : SDL_GetKeyName(key.sym);
}

static Phrase key_name(SDL_Keysym key) {
    enum { SHARP_S = 0xdf };
    bool control = key.mod & (KMOD_CTRL | KMOD_GUI), shift = key.mod & KMOD_SHIFT;
    /* Where ? lies on English, German, French and southern European keyboards. */
    bool asks = key.sym == '/' || key.sym == SHARP_S || key.sym == ',' || key.sym == '\'';
    if (shift && !control && (asks || key.sym == '='))
        return phrase(asks ? "?" : "+");
    return phrase("%s%s%s%s", key.mod & KMOD_LALT ? "Alt+" : "", control ? "Ctrl+" : "",
                  shift ? "Shift+" : "", plain_name(key));
}

static EventKind button_kind(const SDL_MouseButtonEvent *button) {
    bool down = button->type == SDL_MOUSEBUTTONDOWN;
    if (button->button == SDL_BUTTON_LEFT)
        return down ? EVENT_PRESS : EVENT_RELEASE;
    return down && button->button == SDL_BUTTON_RIGHT ? EVENT_RIGHT_PRESS : EVENT_NONE;
}

Event input_translate(const SDL_Event *event, double density, Point *pointer, Phrase *key) {
    Event result = {.shift = SDL_GetModState() & KMOD_SHIFT};
    switch (event->type) {
    case SDL_MOUSEMOTION:
        *pointer = (Point){event->motion.x * density, event->motion.y * density};
        result.kind = EVENT_MOVE;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *pointer = (Point){event->button.x * density, event->button.y * density};
        result.kind = button_kind(&event->button);
        result.clicks = event->button.clicks;
        break;
    case SDL_MOUSEWHEEL:
        result.kind = EVENT_WHEEL;
        result.wheel = event->wheel.preciseY;
        result.flipped = event->wheel.direction == SDL_MOUSEWHEEL_FLIPPED;
        break;
    case SDL_KEYDOWN:
        *key = key_name(event->key.keysym);
        result = (Event){EVENT_KEY, .text = key->text};
        break;
    case SDL_TEXTINPUT:
        result = (Event){EVENT_TEXT, .text = event->text.text};
        break;
    case SDL_TEXTEDITING:
        result = (Event){EVENT_COMPOSE, .text = event->edit.text};
        break;
    case SDL_WINDOWEVENT:
        result.kind = event->window.event == SDL_WINDOWEVENT_LEAVE ? EVENT_LEAVE : EVENT_NONE;
        break;
    default:
        break;
    }
    result.at = *pointer;
    return result;
}
