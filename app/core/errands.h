/* What the desk does with files: open, save, export and quit, asking first wherever something
 * could be lost. */
#pragma once

#include "app/core/desk.h"

/* In the list, or on the stage. */
bool errand_has_unsaved(const Desk *desk);

void errand_open(Desk *desk, const char *path);
void errand_open_lecture(Desk *desk, const char *name);
/* Asks for a name if there is none yet. */
void errand_save(Desk *desk);
void errand_quit(Desk *desk);

/* The chooser's result; NULL if it was cancelled. */
void errand_choose(Desk *desk, const char *path);
void errand_answer(Desk *desk, Answer answer);

/* Reloads the file if it has been edited outside. Returns whether anything happened. */
bool errand_watch_file(Desk *desk);
/* For when the program must end with no time to ask: writes unsaved work to the user's state
 * folder. Returns false if there was none; otherwise `report` says where it is, or why not. */
bool errand_rescue(const Desk *desk, Text *report);

/* Opens the Export panel, with a destination to suit. */
void errand_plan_export(Desk *desk);
void errand_set_format(Desk *desk, FormatKind format);
/* A known extension picks the format. */
void errand_set_destination(Desk *desk, const char *path);
/* Makes a still show the moment that the stage does. */
void errand_export_moment_shown(Desk *desk);
/* Sets `path` to where the export will go, or says why it cannot go there. */
bool errand_export_path(const Desk *desk, Text *path, Error *error);
void errand_export(Desk *desk, bool may_replace);
void errand_finish_export(Desk *desk);
void errand_toggle_recording(Desk *desk);
/* Without asking, in place of any earlier recording. */
void errand_start_recording(Desk *desk);
