/* SDL's events, in the terms of the controls. */
#pragma once

#include <SDL.h>

#include "app/ui/ui.h"

/* Start from zeros. */
typedef struct {
    Point pointer; /* since wheel events do not say where they are */
    Phrase key;
    bool composes_words; /* an input method has taken a key that was meant as a shortcut */
} InputState;

/* EVENT_NONE for one that the controls have no use for. Its text lives in `event` or in `input`.
 * Outside a field, a key and the character that it types are one event. */
Event input_translate(InputState *input, const SDL_Event *event, double density, bool in_field,
                      Keyboard keyboard);

/* SDL tells which character a key types only while it takes text, so it takes text outside fields
 * too, unless an input method would then keep the keys for itself. */
void input_follow_focus(const InputState *input, bool in_field);

/* That of the system which the program runs on. */
Keyboard input_keyboard(void);
