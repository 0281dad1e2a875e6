/* How a Mac's keys differ. The tables of commands, and all that handles a key, name it as on a PC,
 * such as "Ctrl+S". It is translated where it is pressed and where it is shown. */
#pragma once

#include "sim/base/text.h"

typedef enum { KEYBOARD_PC, KEYBOARD_MAC } Keyboard;

/* What the user is told to press for a key of the tables: "Cmd+S" on a Mac. */
Phrase keyboard_label(Keyboard keyboard, const char *key);
/* The key of the tables for a press on a Mac, named as in "Alt+Cmd+Shift+Left". Empty if macOS acts
 * on it. */
Phrase keyboard_key_of_mac_press(const char *press, bool in_field);
