/* The document, and which of its scenes is on the stage. scene_edits.h changes its list. */
#pragma once

#include "app/core/document.h"
#include "app/core/workspace.h"

/* Start from `{workspace}`, which is borrowed. */
typedef struct {
    Workspace *workspace;
    Document document;
    unsigned readings; /* how often a document has been read */
    unsigned visits;   /* how often one of its scenes has been put on the stage */
    bool loading;      /* that scene is on its way */
    bool listed;       /* the window shows the list */
    /* The current step and the rest of its scene, as they were before this spell of typing. */
    Lecture before_typing;
    unsigned typing_stroke;
} SceneList;

void scene_list_clear(SceneList *scenes);

/* As in document.h. The first shows scene 1, and the second the same scene as it now is. */
bool scene_list_open(SceneList *scenes, LectureSource source, const Settings *overrides,
                     Phrase *note, Error *error);
bool scene_list_reload(SceneList *scenes, Phrase *note, Error *error);
/* Gives a new list steps that come from no file. None is on the stage yet. */
void scene_list_adopt(SceneList *scenes, const Lecture *lecture);
/* The stage shows the error, and no scene. */
void scene_list_open_faulty(SceneList *scenes, const char *path, const Settings *overrides,
                            const Error *error);
/* The stage is as it was left. */
void scene_list_recover(SceneList *scenes, const UnsavedLecture *unsaved);
/* In the list, or on the stage. */
bool scene_list_has_unsaved(const SceneList *scenes);
bool scene_list_save(SceneList *scenes, const char *path, Error *error);
/* Notes whether a scene that was on its way has reached the stage. */
void scene_list_check_arrival(SceneList *scenes);
void scene_list_set_listed(SceneList *scenes, bool listed);

/* Puts the document's scene with this index on the stage, at its opening. */
void scene_list_show(SceneList *scenes, size_t index);
/* The same as it looks after its last click. */
void scene_list_show_ending(SceneList *scenes, size_t index);
/* Brings back a step, in place of what the stage has become. A scene without steps comes back at
 * this time. */
void scene_list_return(SceneList *scenes, size_t index, double time);
/* The same as a click of the lecture: the change animates, and then the step plays. */
void scene_list_play(SceneList *scenes, size_t index);

/* As in lecture.h, but quick enough for every frame of the longest lecture. Scenes are numbered
 * from 1, and the last needs a list. */
size_t scene_list_scene_count(const SceneList *scenes);
SceneSteps scene_list_scene(const SceneList *scenes, size_t number);
SceneSteps scene_list_current_scene(const SceneList *scenes);

/* For scene_edits.h. The first makes a step of undo of a change to the list; `stroke` is as in a
 * Change. The second then puts the current step on the stage, within that step of undo. */
void scene_list_commit(SceneList *scenes, unsigned stroke);
void scene_list_show_committed(SceneList *scenes, unsigned stroke);
/* Changes the stage as the step has changed, and leaves its other differences and its moment. */
void scene_list_pass_to_stage(SceneList *scenes, const Scene *before, const Scene *after,
                              unsigned stroke);

/* Undo (-1) or redo (+1), of the stage and the list together. */
void scene_list_undo_or_redo(SceneList *scenes, int direction);
