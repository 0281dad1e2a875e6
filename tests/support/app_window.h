/* A window with no SDL: the desk and its controls, driven by scripted input on a made-up clock. */
#pragma once

#include "app/ui/ui.h"

typedef struct {
    Session session;
    Viewport viewport;
    Ui *ui;
    WindowPicture picture;
    Text clipboard;
    double now;
} Sitting;

/* `settings` is as for scene_of. The window is 1600 by 900, paused, with its first model built. */
void sitting_open(Sitting *sitting, const char *settings);
void sitting_close(Sitting *sitting);

/* Waits for the simulation thread and any export, with the clock stopped, and draws. */
void settle(Sitting *sitting);
/* Lets the clock run. */
void pass_seconds(Sitting *sitting, double seconds);

/* Each of these settles afterwards. */
void send_event(Sitting *sitting, Event event);
void press_key(Sitting *sitting, const char *key);
void type_text(Sitting *sitting, const char *text);
void click_at(Sitting *sitting, Point at);
void drag(Sitting *sitting, Point from, Point to);
/* Scrolls the panel to the control, if need be. */
Point place_of(Sitting *sitting, const char *id);
void click(Sitting *sitting, const char *id);
/* Clicks the field, types over it and presses Enter. */
void enter(Sitting *sitting, const char *id, const char *text);

const char *setting(const Sitting *sitting, const char *name);
bool controls_say(const Sitting *sitting, const char *part);
void assert_title(const Sitting *sitting, const char *start);
