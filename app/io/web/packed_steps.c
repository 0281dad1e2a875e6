/* Each step is its changes to the one before, and then an empty string. A change is a string
 * "name=value", or a name alone to unset it. */
#include "app/io/web/packed_steps.h"

#include <string.h>

#include "render/scene/named_file.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/options.h"
#include "sim/base/memory.h"

static const Option *const IMAGE_OPTIONS[] = {&OPTION_IMAGE, &OPTION_LOGO, NULL};

static const Option *option_named(const char *name) {
    for (const Option *const *link = STEP_LINKS; *link; link++)
        if (strcmp((*link)->name, name) == 0)
            return *link;
    return scene_find_option(name);
}

static bool decides_picture(const Option *option) {
    return option != &OPTION_NOTES && option != &OPTION_SOUND &&
           option_named(option->name) == option;
}

/* An image's value becomes its place, its width and its height. */
static void name_image(Scene *step, const Option *option, const PageImage *images, size_t count) {
    const Image *image = scene_image(step, option);
    size_t place = 0;
    while (image && place < count && images[place].origin != image->origin)
        place++;
    if (image && place < count)
        settings_put(step, option, "%zu %d %d", place, image->width, image->height);
    else
        settings_unset(step, option);
}

static void pack_changes(const Scene *before, const Scene *step, Text *bytes) {
    for (size_t i = 0; i < before->count; i++) {
        const Option *option = before->items[i]->option;
        if (!settings_has(step, option) && decides_picture(option))
            text_append_bytes(bytes, option->name, strlen(option->name) + 1);
    }
    for (size_t i = 0; i < step->count; i++) {
        const Setting *setting = step->items[i];
        const Option *option = setting->option;
        if (!settings_include(before, setting) && decides_picture(option)) {
            text_printf(bytes, "%s=", option->name);
            text_append_bytes(bytes, setting->text, strlen(setting->text) + 1);
        }
    }
    text_append_bytes(bytes, "", 1);
}

void steps_pack(const Lecture *lecture, const PageImage *images, size_t image_count, Text *bytes) {
    Scene before = {0}, step = {0};
    for (size_t i = 0; i < lecture->count; i++) {
        settings_copy(&step, &lecture->scenes[i]);
        for (const Option *const *option = IMAGE_OPTIONS; *option; option++)
            name_image(&step, *option, images, image_count);
        pack_changes(&before, &step, bytes);
        settings_copy(&before, &step);
    }
    settings_clear(&before);
    settings_clear(&step);
}

static void destroy_file(void *object) {
    shared_release(((NamedFile *)object)->image);
    free(object);
}

static void put_image(Scene *step, const Option *option, const char *value) {
    char *rest = NULL;
    Image *image = memory_new(1, sizeof *image);
    shared_init(&image->shared, free);
    image->hash = image->origin = strtoull(value, &rest, 10);
    image->width = (int)strtoull(rest, &rest, 10);
    image->height = (int)strtoull(rest, &rest, 10);
    NamedFile *file = memory_new(1, sizeof *file);
    shared_init(&file->shared, destroy_file);
    file->image = image;
    settings_put_contents(step, option, &file->shared);
    shared_release(file);
}

static bool unpack_change(Scene *step, const char *change, Error *error) {
    const char *value = strchr(change, '=');
    Phrase name = phrase("%.*s", (int)strcspn(change, "="), change);
    const Option *option = option_named(name.text);
    if (!option)
        return error_set(error, STATUS_BAD_INPUT, "the page's steps are damaged");
    settings_unset(step, option);
    if (value && !settings_set(step, option, value + 1, error))
        return false;
    if (value && options_include(IMAGE_OPTIONS, option))
        put_image(step, option, value + 1);
    return true;
}

bool steps_unpack(Lecture *lecture, const char *bytes, size_t length, Error *error) {
    Scene step = {0};
    bool read = true;
    for (const char *at = bytes; at < bytes + length && read; at += strlen(at) + 1) {
        if (*at)
            read = unpack_change(&step, at, error);
        else
            lecture_insert(lecture, lecture->count, &step);
    }
    settings_clear(&step);
    return read;
}
