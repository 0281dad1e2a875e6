#include "tests/pictures/guarded.h"

#include "app/io/format.h"
#include "app/io/lecture_source.h"
#include "app/platform/files.h"
#include "app/platform/paths.h"
#include "render/views/games/model.h"
#include "render/views/options.h"
#include "sim/base/memory.h"
#include "tests/support/thinning.h"

const char *const INSTANT_NAMES[INSTANT_COUNT] = {"start", "mid-move", "end"};

static void add(GuardedScenes *guarded, Phrase name, const Scene *scene) {
    size_t index = guarded->scenes.count;
    RESERVE(guarded->names, guarded->name_capacity, index + 1);
    guarded->names[index] = name;
    lecture_insert(&guarded->scenes, index, scene);
}

static bool add_screenshots(GuardedScenes *guarded, const char *root, Error *error) {
    Text folder = {0}, path = {0};
    FolderListing listing = {0};
    Lecture lecture = {0};
    path_resolve(&folder, root, "screenshots");
    bool read = folder_listing_read(&listing, folder.bytes,
                                    (const char *[]){SCENE_FILE_EXTENSION, NULL}, error);
    for (size_t i = 0; read && i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        path_resolve(&path, folder.bytes, name);
        read = lecture_read(&lecture, path.bytes, &(Phrase){0}, error);
        int stem = (int)(path_extension(name) - name);
        for (size_t step = 0; read && step < lecture.count; step++)
            add(guarded,
                phrase("screenshots.%.*s%s", stem, name, step ? phrase(".%zu", step + 1).text : ""),
                &lecture.scenes[step]);
    }
    lecture_clear(&lecture);
    folder_listing_clear(&listing);
    text_clear(&folder);
    text_clear(&path);
    return read;
}

static bool add_lectures(GuardedScenes *guarded, Error *error) {
    Lecture lecture = {0};
    bool read = true;
    size_t stride = tests_are_thinned() ? 10 : 1;
    for (const Choice *choice = FLAG_LECTURE.choices; read && choice->name; choice++) {
        read =
            lecture_open(&lecture, (LectureSource){.built_in = choice->name}, &(Phrase){0}, error);
        for (size_t i = 0; read && i < lecture.count; i += stride)
            add(guarded, phrase("%s.%02zu", choice->name, i + 1), &lecture.scenes[i]);
    }
    lecture_clear(&lecture);
    return read;
}

static void add_each_choice(GuardedScenes *guarded, const char *view, const char *option_name) {
    const Option *option = scene_find_option(option_name);
    Scene scene = {0};
    settings_put(&scene, &OPTION_VIEW, "%s", view);
    Choice choice;
    for (size_t i = 0; (choice = option_choice(option, i)).name; i++) {
        settings_put(&scene, option, "%s", choice.name);
        add(guarded, phrase("%s.%s", option_name, choice.name), &scene);
    }
    settings_clear(&scene);
}

static void add_game_patterns(GuardedScenes *guarded) {
    Scene scene = {0};
    settings_put(&scene, &OPTION_VIEW, "games");
    settings_put(&scene, &OPTION_PATTERN, "yes");
    const ImpartialGame *game;
    for (size_t i = 0; (game = impartial_game_at(i)); i++) {
        settings_put(&scene, &OPTION_GAME, "%s", game->name);
        add(guarded, phrase("pattern.%s", game->name), &scene);
    }
    settings_clear(&scene);
}

bool guarded_scenes_read(GuardedScenes *guarded, const char *root, Error *error) {
    *guarded = (GuardedScenes){0};
    if (!add_screenshots(guarded, root, error) || !add_lectures(guarded, error))
        return false;
    add_each_choice(guarded, "dice", "picture");
    add_each_choice(guarded, "tricks", "trick");
    add_game_patterns(guarded);
    return true;
}

void guarded_scenes_clear(GuardedScenes *guarded) {
    lecture_clear(&guarded->scenes);
    free(guarded->names);
}

double instant_time(Instant instant, const BuiltScene *built) {
    double length = built_scene_timeline(built).length;
    if (instant == INSTANT_MID_MOVE)
        return floor(length / 2) + 0.45;
    return instant == INSTANT_END ? length : 0;
}
