/* Icons, drawn as paths so that they are sharp at every scale. */
#pragma once

#include "app/ui/surface.h"

typedef enum {
    ICON_PLAY,
    ICON_PAUSE,
    ICON_BACKWARD,
    ICON_STEP_ON,
    ICON_STEP_BACK,
    ICON_END,
    ICON_START,
    ICON_DOWN,
    ICON_UP,
    ICON_RIGHT,
    ICON_TICK,
    ICON_PLUS,
    ICON_MINUS,
    ICON_CLOSE,
    ICON_UNDO,
    ICON_REDO,
    ICON_REFIT,
    ICON_THEME,
    ICON_FOLDER,
    ICON_FILE,
    ICON_SAVE,
    ICON_BIN,
    ICON_COPY,
    ICON_MICROPHONE,
    ICON_NO_MICROPHONE,
} Icon;

/* About 16 points across. */
void icon_draw(Ui *ui, Icon icon, Point centre, Colour colour);

/* The program's mark, a small staircase, filling a square box of pixels. */
void logo_draw(DrawList *list, const Theme *theme, Box box);
