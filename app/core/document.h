/* The scene file that is open, or the lecture being put together.
 *
 * A file of one scene is simply the stage, and saving keeps what the stage shows. A lecture is a
 * list beside the stage: exploring one of its scenes changes the list only when asked to. */
#pragma once

#include "app/io/lecture_source.h"
#include "app/io/unsaved.h"

/* Zeroed, it is new and empty. */
typedef struct {
    Lecture list;   /* empty for a lone scene */
    size_t current; /* in the list: the step last shown */
    Lecture saved;  /* as in the file */
    Text path;      /* empty until there is one */
    FileStamp stamp;
    bool refused;       /* its scene was never shown, so the stage is no edit of it */
    bool recovered;     /* from work set aside, so that `saved` is in no file */
    Settings overrides; /* flags, which win over the file each time it is read */
} Document;

void document_clear(Document *document);

/* On failure nothing changes. `note` is as for lecture_open. */
bool document_open(Document *document, LectureSource source, const Settings *overrides,
                   Phrase *note, Error *error);
/* Makes it a file that could not be read, so that it is read again once it is mended. */
void document_open_faulty(Document *document, const char *path, const Settings *overrides);
/* Reads the same file again, staying at the same place in the list. */
bool document_reload(Document *document, Phrase *note, Error *error);
bool document_save(Document *document, const char *path, const Scene *stage, Error *error);

/* The first fills a zeroed `unsaved`, and the second takes it back. */
void document_set_aside(const Document *document, const Scene *stage, UnsavedLecture *unsaved);
void document_recover(Document *document, const UnsavedLecture *unsaved);

/* Sets `folder` to where the images and sounds that it names must be. */
void document_folder(const Document *document, Text *folder);
/* Sets `name` to what a step may call the file, copying it into that folder if need be. */
bool document_adopt_file(const Document *document, const char *path, Text *name, Error *error);
/* Fails with the first fault in the words of the file as it was read, naming its line. */
bool document_check_words(const Document *document, Error *error);

/* The step that belongs on the stage, or NULL if the document is empty. */
const Scene *document_scene(const Document *document);
/* A lecture goes by its list alone, and a scene with no file by its title and caption. */
bool document_is_unsaved(const Document *document, const Scene *stage);
/* Whether the stage is an edit of the list's current scene, and not only a look round it. */
bool document_differs_from_stage(const Document *document, const Scene *stage);
