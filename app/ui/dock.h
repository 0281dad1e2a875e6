/* The dock under the stage, where the current step is written. It has a page for each kind of
 * words, one for marks and one for the rest. It stays while the Lecture panel is open, and
 * otherwise comes when words on the stage are clicked. */
#pragma once

#include "app/ui/surface.h"

void dock_clear(Dock *dock);
/* A page of words takes the keyboard. */
void dock_open(Ui *ui, DockPage page);
/* Between events: closes a page whose field has been left. */
void dock_settle(Ui *ui);
/* Takes its room and the transport's from `rest`, and leaves the stage's. */
void dock_lay_out(Ui *ui, Box *rest);

/* The rest is for its pages, which have a file each. */
enum { FOOTNOTE_HEIGHT = 24 };

const Option *dock_page_option(DockPage page);
/* Writes to the current step, and keeps any refusal for dock_footnote. */
bool dock_write(Ui *ui, const Option *option, const char *text, unsigned stroke);
/* Cuts a line from the foot of the page, for what is wrong with the step or else for `hint`. */
void dock_footnote(Ui *ui, Box *page, const char *hint);

void words_page_lay_out(Ui *ui, Box box);
void words_page_focus(Ui *ui);
bool words_page_has_focus(const Ui *ui);
void marks_page_lay_out(Ui *ui, Box box);
/* Opens the page with the keyboard in the label of the mark on this line. */
void marks_page_edit(Ui *ui, size_t line);
size_t marks_page_count(const Ui *ui);
/* The next click on the stage places a mark of this kind. A game that is playing stops. */
void marks_page_arm(Ui *ui, MarkKind tool);
void more_page_lay_out(Ui *ui, Box box);

/* The pointer on the stage, at this pixel of it: it places a mark if a tool is chosen, and opens
 * the words that it clicks. Returns whether it has taken the event from the view. */
bool stage_editing_use_pointer(Ui *ui, Point at);
