#include "app/sdl/input.h"

#include "app/ui/keys.h"
#include "sim/base/utf8.h"

/* The keypad's are for when it types nothing, with Num Lock off. */
static const struct {
    SDL_Keycode code;
    const char *name;
} RENAMED_KEYS[] = {
    {SDLK_RETURN, "Enter"},  {SDLK_KP_ENTER, "Enter"},   {SDLK_ESCAPE, "Esc"}, {SDLK_KP_PLUS, "+"},
    {SDLK_KP_MINUS, "-"},    {SDLK_KP_PERIOD, "Delete"}, {SDLK_KP_1, "End"},   {SDLK_KP_2, "Down"},
    {SDLK_KP_3, "PageDown"}, {SDLK_KP_4, "Left"},        {SDLK_KP_6, "Right"}, {SDLK_KP_7, "Home"},
    {SDLK_KP_8, "Up"},       {SDLK_KP_9, "PageUp"},
};

static const char *name_of_code(SDL_Keycode code) {
    for (size_t i = 0; i < COUNT_OF(RENAMED_KEYS); i++)
        if (code == RENAMED_KEYS[i].code)
            return RENAMED_KEYS[i].name;
    return SDL_GetKeyName(code);
}

/* SDL names the places of keys after a US keyboard. */
static char place_of(SDL_Scancode scancode) {
    const char *name = SDL_GetScancodeName(scancode);
    return name[0] && !name[1] ? name[0] : '\0';
}

static uint32_t first_character(const char *text) {
    return utf8_next(&text);
}

/* The character comes in the very next event. In a field it stays there, to be typed. */
static uint32_t typed_next(bool in_field) {
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 ||
        next.type != SDL_TEXTINPUT)
        return 0;
    if (!in_field)
        SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    return first_character(next.text.text);
}

static KeyPress press_of(uint32_t typed, unsigned modifiers, bool in_field, Keyboard keyboard) {
    return (KeyPress){typed,
                      .shift = modifiers & KMOD_SHIFT,
                      .control = modifiers & KMOD_CTRL,
                      .alt = modifiers & KMOD_LALT,
                      .alt_graph = modifiers & (KMOD_RALT | KMOD_MODE),
                      .command = modifiers & KMOD_GUI,
                      .in_field = in_field,
                      .keyboard = keyboard};
}

static Phrase key_name(SDL_Keysym key, bool in_field, Keyboard keyboard) {
    KeyPress press = press_of(typed_next(in_field), key.mod, in_field, keyboard);
    bool has_character = key.sym > ' ' && key.sym != SDLK_DELETE && !(key.sym & SDLK_SCANCODE_MASK);
    press.plain = has_character ? (uint32_t)key.sym : 0;
    press.place = place_of(key.scancode);
    /* A dead key has a place, and neither a character nor a name. */
    if (has_character || press.typed > ' ' || (press.place && !*SDL_GetKeyName(key.sym)))
        return key_name_of_character(press);
    return key_name_of_named(press, name_of_code(key.sym));
}

/* A dead key composes only an accent. */
static bool is_composing_word(const char *text) {
    enum { FIRST_EAST_ASIAN = 0x1100 };
    uint32_t first = first_character(text);
    return first >= FIRST_EAST_ASIAN || (first >= 'a' && first <= 'z');
}

void input_follow_focus(const InputState *input, bool in_field) {
    bool takes = in_field || !input->composes_words;
    if (takes && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!takes && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

static EventKind button_kind(const SDL_MouseButtonEvent *button) {
    bool down = button->type == SDL_MOUSEBUTTONDOWN;
    if (button->button == SDL_BUTTON_LEFT)
        return down ? EVENT_PRESS : EVENT_RELEASE;
    return down && button->button == SDL_BUTTON_RIGHT ? EVENT_RIGHT_PRESS : EVENT_NONE;
}

Event input_translate(InputState *input, const SDL_Event *event, double density, bool in_field,
                      Keyboard keyboard) {
    Point *pointer = &input->pointer;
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
        input->key = key_name(event->key.keysym, in_field, keyboard);
        result = (Event){EVENT_KEY, .text = input->key.text};
        break;
    case SDL_TEXTINPUT:
        /* An input method may send a character with no key. */
        input->key = key_name_of_character(
            press_of(first_character(event->text.text), SDL_GetModState(), in_field, keyboard));
        result = in_field ? (Event){EVENT_TEXT, .text = event->text.text}
                          : (Event){EVENT_KEY, .text = input->key.text};
        break;
    case SDL_TEXTEDITING:
        input->composes_words |= !in_field && is_composing_word(event->edit.text);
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

Keyboard input_keyboard(void) {
    return SDL_strcmp(SDL_GetPlatform(), "Mac OS X") == 0 ? KEYBOARD_MAC : KEYBOARD_PC;
}
