#include "app/io/scene_media.h"

#include <string.h>

#include "app/io/media/image_file.h"
#include "app/io/media/resolve.h"
#include "app/platform/files.h"
#include "app/platform/paths.h"
#include "app/platform/safe_file.h"
#include "render/scene/words.h"
#include "render/views/stage.h"
#include "sim/base/memory.h"

#define MOST_IMAGE_BYTES 2e9

const Option *const FILE_OPTIONS[] = {&OPTION_IMAGE, &OPTION_LOGO, &OPTION_SOUND, NULL};

static void named_file_destroy(void *object) {
    NamedFile *file = object;
    text_clear(&file->path);
    shared_release(file->image);
    free(file);
}

void media_reader_clear(MediaReader *reader) {
    for (size_t i = 0; i < reader->count; i++)
        shared_release(reader->files[i]);
    free((void *)reader->files);
}

static const NamedFile *read_earlier(const MediaReader *reader, const char *path) {
    for (size_t i = reader->count; i-- > 0;)
        if (!strcmp(reader->files[i]->path.bytes, path))
            return reader->files[i];
    return NULL;
}

static void read_image(MediaReader *reader, NamedFile *file) {
    if (reader->image_bytes > MOST_IMAGE_BYTES)
        error_set(&file->error, STATUS_PAST_LIMIT,
                  "the lecture's images are past the limit of 2 GB");
    else
        file->image = image_read(file->path.bytes, &file->error);
    if (file->image)
        reader->image_bytes += 4.0 * file->image->width * file->image->height;
    APPEND(reader->files, reader->count, reader->capacity) = shared_hold(file);
}

static void read_file(MediaReader *reader, Scene *scene, const Option *option) {
    NamedFile *file = memory_new(1, sizeof *file);
    shared_init(&file->shared, named_file_destroy);
    const NamedFile *earlier = NULL;
    if (media_resolve(reader->folder, settings_text(scene, option), &file->path, &file->error) &&
        option != &OPTION_SOUND && !(earlier = read_earlier(reader, file->path.bytes)))
        read_image(reader, file);
    settings_put_contents(scene, option, earlier ? &earlier->shared : &file->shared);
    shared_release(file);
}

void media_reader_read(MediaReader *reader, Scene *scene) {
    for (const Option *const *option = FILE_OPTIONS; *option; option++)
        if (*settings_text(scene, *option) && !scene_file(scene, *option))
            read_file(reader, scene, *option);
}

static void read_in_folder(Lecture *lecture, const char *folder) {
    MediaReader reader = {folder};
    for (size_t i = 0; i < lecture->count; i++)
        media_reader_read(&reader, &lecture->scenes[i]);
    media_reader_clear(&reader);
}

void lecture_read_files(Lecture *lecture, const char *path) {
    Text folder = {0};
    folder_of_file(&folder, path);
    read_in_folder(lecture, folder.bytes);
    text_clear(&folder);
}

bool scene_read_files(Scene *scene, const char *folder, Error *error) {
    read_in_folder(&(Lecture){scene, 1}, folder);
    return scene_check_files(scene, error);
}

void folder_of_file(Text *folder, const char *path) {
    path = path ? path : "";
    text_truncate(folder, 0);
    text_printf(folder, "%.*s.", (int)(path_name(path) - path), path);
}

/* Whether the folder has the file, or the same bytes, under this name. */
static bool is_there(const char *folder, const char *name, const char *path) {
    Text found = {0};
    bool there = media_resolve(folder, name, &found, &(Error){0}) && files_equal(found.bytes, path);
    text_clear(&found);
    return there;
}

bool media_adopt(const char *folder, const char *path, Text *name, Error *error) {
    Text home = {0}, copy = {0};
    text_set(&home, folder);
    path_follow_links(&home);
    text_set(&copy, path);
    path_follow_links(&copy);
    const char *inside = path_after_folder(copy.bytes, home.bytes);
    text_set(name, inside && *inside ? inside : path_name(path));
    path_make_portable(name);
    bool adopted = true;
    for (int number = 2; !is_there(folder, name->bytes, path); number++) {
        text_set(&copy, folder);
        path_append(&copy, name->bytes);
        if (!path_exists(copy.bytes)) {
            adopted = safe_file_copy(path, copy.bytes, error);
            break;
        }
        text_truncate(name, 0);
        text_printf(name, "%.*s-%d%s", (int)(path_extension(path) - path_name(path)),
                    path_name(path), number, path_extension(path));
    }
    text_clear(&home);
    text_clear(&copy);
    return adopted;
}

static bool adopt_file(Scene *step, const Option *option, const char *folder, Error *error) {
    const NamedFile *file = scene_file(step, option);
    if (!file || file->error.status != STATUS_OK || !path_exists(file->path.bytes) ||
        is_there(folder, settings_text(step, option), file->path.bytes))
        return true;
    Text name = {0};
    bool adopted = media_adopt(folder, file->path.bytes, &name, error);
    if (adopted) {
        shared_hold(file);
        settings_put(step, option, "%s", name.bytes);
        settings_put_contents(step, option, &file->shared);
        shared_release(file);
    }
    text_clear(&name);
    return adopted;
}

bool lecture_adopt_files(Lecture *lecture, const char *folder, Error *error) {
    for (const Option *const *option = FILE_OPTIONS; *option; option++) {
        for (Scene *step = lecture->scenes; step < lecture->scenes + lecture->count; step++) {
            const NamedFile *file = scene_file(step, *option);
            if (file && step > lecture->scenes && file == scene_file(step - 1, *option))
                settings_take(step, step - 1, *option);
            else if (!adopt_file(step, *option, folder, error))
                return false;
        }
    }
    return true;
}
