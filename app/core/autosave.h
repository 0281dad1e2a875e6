/* Writes unsaved work aside as it changes, in the background, and removes it once it is saved. */
#pragma once

#include "app/core/notice.h"
#include "app/core/recorder.h"
#include "app/core/scene_list.h"
#include "app/io/unsaved.h"

/* One of the two files. */
typedef struct {
    UnsavedFile file;
    Text pending; /* to be written */
    bool appends;
} AutosaveFile;

/* Start from the first three, which are borrowed. */
typedef struct {
    const SceneList *scenes;
    const Recorder *recorder;
    Notice *notice;

    bool enabled;
    AutosaveFile lecture_file, recording_file;
    UnsavedLecture lecture; /* as last written */
    bool owes_lecture;      /* the writer is to write it */
    unsigned recording_number;
    RecordingCursor cursor;
    Background *writer; /* or NULL; until it is done, the files are its own */
    double next_check;
    bool owes_check; /* something may have changed since the last */
    Error error;     /* of the last writing */
} Autosave;

void autosave_enable(Autosave *autosave);
/* Call after anything that may have changed the work, and at `next_check` if it owes one. */
void autosave_tick(Autosave *autosave, double now);
/* Takes over the file that the work has just been recovered from. */
void autosave_adopt(Autosave *autosave, UnsavedFile *file);

/* For when the program must end with no time to ask: writes what is left to write. Appends a line
 * for each file, or for why there is none. */
void autosave_flush(Autosave *autosave, Text *report);
/* The files stay for the next launch, unless the user has chosen to discard the work. */
void autosave_clear(Autosave *autosave, bool discards);
