#include "app/core/keyboard.h"

#include <string.h>

#include "sim/base/macros.h"

typedef struct {
    const char *press, *key;
} MacKey;

/* macOS, or the menus that SDL gives the program, act on these. Cmd+Q comes back as a request to
 * quit, and Cmd+W as one to close the window. */
static const char *const TAKEN_BY_MACOS[] = {"Cmd+H", "Cmd+M",   "Cmd+Q",
                                             "Cmd+W", "Cmd+Tab", "Cmd+Space"};

/* For a command whose own key is taken. */
static const MacKey MOVED_KEYS[] = {{"Cmd+N", "Ctrl+M"}};

/* In a Mac's text, Option goes by words, and Cmd to the ends. */
static const MacKey FIELD_KEYS[] = {
    {"Alt+Left", "Ctrl+Left"},
    {"Alt+Right", "Ctrl+Right"},
    {"Alt+Shift+Left", "Ctrl+Shift+Left"},
    {"Alt+Shift+Right", "Ctrl+Shift+Right"},
    {"Alt+Backspace", "Ctrl+Backspace"},
    {"Alt+Delete", "Ctrl+Delete"},
    {"Cmd+Left", "Home"},
    {"Cmd+Right", "End"},
    {"Cmd+Shift+Left", "Shift+Home"},
    {"Cmd+Shift+Right", "Shift+End"},
    {"Cmd+Up", "Ctrl+Home"},
    {"Cmd+Down", "Ctrl+End"},
    {"Cmd+Shift+Up", "Ctrl+Shift+Home"},
    {"Cmd+Shift+Down", "Ctrl+Shift+End"},
};

static Phrase with_prefix_replaced(const char *key, const char *from, const char *to) {
    bool begins = strncmp(key, from, strlen(from)) == 0;
    return begins ? phrase("%s%s", to, key + strlen(from)) : phrase("%s", key);
}

Phrase keyboard_label(Keyboard keyboard, const char *key) {
    if (keyboard == KEYBOARD_PC)
        return phrase("%s", key);
    for (size_t i = 0; i < COUNT_OF(MOVED_KEYS); i++)
        if (strcmp(key, MOVED_KEYS[i].key) == 0)
            return phrase("%s", MOVED_KEYS[i].press);
    return with_prefix_replaced(key, "Ctrl+", "Cmd+");
}

Phrase keyboard_key_of_mac_press(const char *press, bool in_field) {
    for (size_t i = 0; i < COUNT_OF(TAKEN_BY_MACOS); i++)
        if (strcmp(press, TAKEN_BY_MACOS[i]) == 0)
            return (Phrase){0};
    for (size_t i = 0; i < COUNT_OF(MOVED_KEYS); i++)
        if (strcmp(press, MOVED_KEYS[i].press) == 0)
            return phrase("%s", MOVED_KEYS[i].key);
    for (size_t i = 0; in_field && i < COUNT_OF(FIELD_KEYS); i++)
        if (strcmp(press, FIELD_KEYS[i].press) == 0)
            return phrase("%s", FIELD_KEYS[i].key);
    return with_prefix_replaced(press, "Cmd+", "Ctrl+");
}
