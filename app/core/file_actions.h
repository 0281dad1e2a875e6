/* Opening, saving and quitting, asking first wherever something could be lost. */
#pragma once

#include "app/core/export_session.h"

/* What waits for the question of unsaved changes to be settled. */
typedef enum {
    PENDING_NOTHING,
    PENDING_QUIT,
    PENDING_OPEN_FILE,
    PENDING_OPEN_BUILT_IN
} PendingAction;

/* Start from the first five, which are borrowed. */
typedef struct {
    SceneList *scenes;
    const ExportSession *export;
    const Recorder *recorder;
    Dialog *dialog;
    Notice *notice;

    PendingAction pending;
    Text pending_name; /* of what is to be opened */
    Text save_path;    /* while a prompt about saving is up */
    FileStamp noticed; /* the last state of the file that the user has been told of */
    double next_check;
    bool quit;
} FileActions;

void file_actions_clear(FileActions *files);

/* In the list, or on the stage. */
bool file_action_has_unsaved(const FileActions *files);

void file_action_open(FileActions *files, const char *path);
void file_action_open_built_in(FileActions *files, const char *name);
/* Asks for a name if there is none yet. */
void file_action_save(FileActions *files);
void file_action_save_as(FileActions *files, const char *path);
void file_action_quit(FileActions *files);

/* Goes on from one of its own prompts. */
void file_action_reply(FileActions *files, Prompt prompt, Reply reply);
/* Forgets what was waiting for a prompt or for the chooser. */
void file_action_cancel(FileActions *files);

/* Reloads the file if it has been edited outside. Returns whether anything happened. */
bool file_action_watch(FileActions *files, double now);
/* For when the program must end with no time to ask: writes unsaved work to the user's state
 * folder. Returns false if there was none; otherwise `report` says where it is, or why not. */
bool file_action_rescue(const FileActions *files, Text *report);
