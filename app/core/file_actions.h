/* Opening, recovering, saving and quitting, asking first wherever something could be lost. */
#pragma once

#include "app/core/autosave.h"
#include "app/core/export_session.h"
#include "app/core/recovery.h"
#include "app/core/scene_edits.h"

/* What waits for the question of unsaved changes to be settled. */
typedef enum {
    PENDING_NOTHING,
    PENDING_QUIT,
    PENDING_OPEN_FILE,
    PENDING_OPEN_BUILT_IN,
    PENDING_RECOVER,
} PendingAction;

/* Start from the first seven, which are borrowed. */
typedef struct {
    SceneList *scenes;
    ExportSession *export;
    Recorder *recorder;
    Autosave *autosave;
    Recovery *recovery;
    Dialog *dialog;
    Notice *notice;

    PendingAction pending;
    Text pending_name; /* of what is to be opened or discarded */
    Text save_path;    /* while a prompt about saving is up */
    FileStamp noticed; /* the last state of the file that the user has been told of */
    double next_check;
    bool quit;
    bool has_drafts;
} FileActions;

void file_actions_clear(FileActions *files);

/* Each of the first three takes a scene file or a recording; the second and third, one on offer. */
void file_action_open(FileActions *files, const char *path);
void file_action_recover(FileActions *files, const char *path);
void file_action_discard(FileActions *files, const char *path);
void file_action_open_built_in(FileActions *files, const char *name);
/* Asks for a name if there is none yet. */
void file_action_save(FileActions *files);
void file_action_save_as(FileActions *files, const char *path);
void file_action_save_recording(FileActions *files, const char *path);
/* Closes the chooser, and gives the file that was chosen to the current step. */
void file_action_attach(FileActions *files, const char *path);
void file_action_quit(FileActions *files);
/* Whether a field holds words that are too long for their step, which quitting would lose. */
void file_action_note_drafts(FileActions *files, bool has_drafts);

/* Goes on from one of its own prompts. */
void file_action_reply(FileActions *files, Prompt prompt, Reply reply);
/* Forgets what was waiting for a prompt or for the chooser. */
void file_action_cancel(FileActions *files);

/* Shows a recording that has been read, and reloads the scene file if it has been edited outside.
 * Returns whether anything happened. */
bool file_action_tick(FileActions *files, double now);
