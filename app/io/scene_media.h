/* Reading the files that scenes name. One that cannot be used keeps its error (NamedFile), so
 * that the rest of the lecture still shows. */
#pragma once

#include "app/io/lecture.h"
#include "render/scene/named_file.h"

/* Ending in NULL. */
extern const Option *const FILE_OPTIONS[];

/* Reads each file once, however many scenes name it. Start from `{folder}`. */
typedef struct {
    const char *folder;
    const NamedFile **files;
    size_t count, capacity;
    double image_bytes;
} MediaReader;

void media_reader_clear(MediaReader *reader);
/* Those of the scene that are not yet read. */
void media_reader_read(MediaReader *reader, Scene *scene);

/* `path` is that of the scene file; NULL or empty for one that would be in the current folder. */
void lecture_read_files(Lecture *lecture, const char *path);
/* Fails with the error of the first file that cannot be used. */
bool scene_read_files(Scene *scene, const char *folder, Error *error);

/* Sets `folder` to that of a scene file; to the current one if `path` is NULL or empty. */
void folder_of_file(Text *folder, const char *path);
/* Makes a file one that a scene in `folder` may name, by copying it there if it is elsewhere, and
 * sets `name`. It replaces nothing: a copy gets a number if its name is taken. */
bool media_adopt(const char *folder, const char *path, Text *name, Error *error);
/* The same for every file of a lecture that is about to be saved there. */
bool lecture_adopt_files(Lecture *lecture, const char *folder, Error *error);
