#include "app/ui/keys.h"

#include <ctype.h>
#include <string.h>

#include "app/core/commands.h"

Phrase key_name_of_named(KeyPress press, const char *name) {
    const char *shift = press.shift ? "Shift+" : "";
    if (press.keyboard == KEYBOARD_PC)
        return phrase("%s%s%s%s", press.alt ? "Alt+" : "",
                      press.control || press.command ? "Ctrl+" : "", shift, name);
    /* A Mac's Control key is for the system. */
    if (press.control)
        return (Phrase){0};
    Phrase pressed = phrase("%s%s%s%s", press.alt || press.alt_graph ? "Alt+" : "",
                            press.command ? "Cmd+" : "", shift, name);
    return keyboard_key_of_mac_press(pressed.text, press.in_field);
}

static Phrase name_of(KeyPress press, char character) {
    return key_name_of_named(press, (char[]){(char)toupper(character), '\0'});
}

static char shifted_on_us_keyboard(char place) {
    static const char plain[] = "`1234567890-=[]\\;',./", shifted[] = "~!@#$%^&*()_+{}|:\"<>?";
    const char *found = strchr(plain, place);
    return found ? shifted[found - plain] : place;
}

/* Shift is part of a letter's name. For any other character it was only the way to type it. */
static Phrase name_of_typed(KeyPress press, char character) {
    press.shift &= isalpha(character) != 0;
    return name_of(press, character);
}

static Phrase name_of_option_character(KeyPress press) {
    press.alt = press.alt_graph = false;
    return press.typed < 0x7f ? name_of_typed(press, (char)press.typed) : (Phrase){0};
}

Phrase key_name_of_character(KeyPress press) {
    /* Windows reports AltGr as Ctrl too. */
    press.control &= !(press.alt_graph && press.typed);
    /* Both of a Mac's Option keys are ways to type a character. */
    if (press.keyboard == KEYBOARD_MAC && press.typed && (press.alt || press.alt_graph))
        return name_of_option_character(press);
    bool shortcut = press.control || press.command;
    bool unshifted = shortcut || !(press.shift || press.alt_graph);
    uint32_t character = press.typed && !shortcut ? press.typed : unshifted ? press.plain : 0;
    if (character > ' ' && character < 0x7f) {
        Phrase name = name_of_typed(press, (char)character);
        if (isalpha((int)character) || command_key_is_used(name.text))
            return name;
    }
    if (!press.place || press.alt_graph)
        return (Phrase){0};
    return name_of_typed(press, press.shift ? shifted_on_us_keyboard(press.place) : press.place);
}
