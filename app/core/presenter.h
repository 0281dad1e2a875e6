/* Giving a talk: what the audience sees, and what the speaker has to hand. */
#pragma once

#include "app/core/annotator.h"
#include "app/core/clicker.h"

typedef struct {
    double seconds; /* so far */
    bool running;
    bool paused; /* by the speaker, so that a click does not start it */
} TalkTimer;

/* Start from `{{scenes}}`, which is borrowed. */
typedef struct {
    Clicker clicker;
    Annotator annotator;
    TalkTimer timer;
    double now;
    bool presenting;
    bool blank;
    bool frozen;  /* the audience keeps its picture, while the speaker looks elsewhere */
    bool thawing; /* as soon as the stage is back where it froze */
    size_t frozen_step;
    double frozen_moment;
    bool overview; /* of all scenes */
    bool speaker;  /* the speaker has a window apart */
    bool swapped;  /* the two windows' displays */
    int displays;
    size_t typed_scene; /* the digits so far; or 0 */
    double typed_at;
} Presenter;

void presenter_clear(Presenter *presenter);
/* Returns whether anything that shows has changed. */
bool presenter_tick(Presenter *presenter, double now);
/* When it must next tick; or INFINITY. */
double presenter_due(const Presenter *presenter);

void presenter_start(Presenter *presenter);
/* Leaves a number being typed, the overview or a tool, or goes back to the frozen picture; failing
 * those, stops. */
void presenter_escape(Presenter *presenter);
/* When a talk is found to have a second display, the speaker's window opens. */
void presenter_set_displays(Presenter *presenter, int displays);
/* Opening it starts presenting, and closing it does not stop. */
void presenter_set_speaker(Presenter *presenter, bool open);
void presenter_swap_displays(Presenter *presenter);

void presenter_toggle_blank(Presenter *presenter);
void presenter_toggle_frozen(Presenter *presenter);
void presenter_toggle_overview(Presenter *presenter);
void presenter_toggle_timer(Presenter *presenter);
void presenter_reset_timer(Presenter *presenter);

/* Next (+1) or previous (-1). On a blank screen, either only brings the stage back. */
void presenter_click(Presenter *presenter, int direction);
void presenter_go_to_scene(Presenter *presenter, size_t number);
void presenter_type_digit(Presenter *presenter, int digit);
void presenter_erase_digit(Presenter *presenter);
