/* Naming a key press as the commands table does, on any keyboard. */
#pragma once

#include "app/core/keyboard.h"

typedef struct {
    uint32_t typed; /* the character that it types, or 0 */
    uint32_t plain; /* the one that its key types with nothing held, or 0 */
    char place;     /* the one that its key has on a US keyboard, or 0 */
    bool shift, control, alt, alt_graph;
    bool command; /* Cmd, or a PC's Windows key */
    bool in_field;
    Keyboard keyboard;
} KeyPress;

/* With the modifiers, for a key such as "Left" that has a name and no character. */
Phrase key_name_of_named(KeyPress press, const char *name);
/* Goes by the character, if that is a Latin letter or some command's key, and otherwise by the
 * key's place. Empty if it has neither. */
Phrase key_name_of_character(KeyPress press);
