#include "app/io/recording/file.h"

#include <jansson.h>
#include <string.h>

#include "app/io/lecture.h"
#include "app/io/recording/fields.h"
#include "app/io/recording/sound_lines.h"
#include "app/io/scene_media.h"
#include "app/io/text_file.h"
#include "app/platform/paths.h"
#include "render/scene/words.h"
#include "render/views/options.h"
#include "sim/base/memory.h"

/* A file can name any number of scenes, so what their models hold is bounded. */
#define MOST_MODEL_BYTES 2e9
enum { MODELS_LOOKED_BACK = 64, LINES_A_REPORT = 256 };

typedef struct {
    Recording *recording;
    Scene scene;
    RecordedState state;
    Span kept;
    size_t *built; /* the scenes that had a model built for them */
    size_t built_count, built_capacity;
    double model_bytes;
    MediaReader media; /* its images are those beside it */
    const Progress *progress;
    Error *error;
} RecordingReader;

static bool refuse(const RecordingReader *reader, const char *key) {
    return error_set(reader->error, STATUS_BAD_INPUT, "the value of %s cannot be used",
                     phrase_quoted(key).text);
}

static bool apply_values(RecordingReader *reader, json_t *values, Scene *scene) {
    const char *name;
    json_t *value;
    json_object_foreach(values, name, value) {
        const Option *option = recorded_by_name(name);
        if (!option)
            return refuse(reader, "values");
        if (!json_is_string(value))
            settings_unset(scene, option);
        else if (!settings_set(scene, option, json_string_value(value), reader->error))
            return false;
    }
    media_reader_read(&reader->media, scene);
    return true;
}

static bool apply_changes(RecordingReader *reader, json_t *line, const char *key, Scene *scene) {
    const char *lines = NULL;
    json_t *unset = NULL;
    if (json_unpack(json_object_get(line, key), "{ssso}", "set", &lines, "unset", &unset) != 0)
        return refuse(reader, key);
    for (size_t i = 0; i < json_array_size(unset); i++) {
        const char *name = json_string_value(json_array_get(unset, i));
        if (!name || !scene_find_option(name))
            return refuse(reader, "unset");
        settings_unset(scene, scene_find_option(name));
    }
    Lecture changes = {0};
    if (!lecture_parse(&changes, lines, "its scene", reader->error))
        return false;
    settings_merge(scene, changes.scenes);
    lecture_clear(&changes);
    return apply_values(reader, json_object_get(json_object_get(line, key), "values"), scene);
}

static bool build_model(RecordingReader *reader, uint64_t horizon, BuiltScene *built) {
    const View *view = scene_view(&reader->scene);
    Build build = {&reader->scene, reader->progress, horizon};
    Findings known = {0};
    for (size_t back = 1; back <= MIN(reader->built_count, MODELS_LOOKED_BACK) && !built->model;
         back++) {
        const RecordedScene *old =
            &reader->recording->scenes[reader->built[reader->built_count - back]];
        if (old->horizon == horizon && scenes_build_alike(&old->built.scene, &reader->scene))
            built_scene_set(built, &reader->scene, old->built.model);
        else if (!build.previous && scene_view(&old->built.scene) == view)
            build.previous = old->built.model;
        built_scene_add_finding(&old->built, &known);
    }
    build.known = &known;
    bool is_new = !built->model && built_scene_build(built, &build, reader->error);
    findings_clear(&known);
    if (!is_new)
        return built->model != NULL;
    APPEND(reader->built, reader->built_count, reader->built_capacity) =
        reader->recording->scene_count;
    reader->model_bytes += (double)view->model_bytes(built->model);
    return reader->model_bytes <= MOST_MODEL_BYTES ||
           error_set(reader->error, STATUS_PAST_LIMIT, "its games are past the limit of 2 GB");
}

static bool read_scene(RecordingReader *reader, json_t *line) {
    json_int_t horizon = json_integer_value(json_object_get(line, "horizon"));
    if (horizon < 0 || horizon > (json_int_t)1e16)
        return refuse(reader, "horizon");
    if (!apply_changes(reader, line, "scene", &reader->scene))
        return false;
    Scene earlier = {0};
    BuiltScene built = {0};
    settings_copy(&earlier, &reader->scene);
    bool read = apply_changes(reader, line, "earlier", &earlier) &&
                build_model(reader, (uint64_t)horizon, &built);
    if (read)
        recording_add_scene(reader->recording, &reader->scene, built.model, (uint64_t)horizon,
                            &earlier);
    built_scene_clear(&built);
    settings_clear(&earlier);
    return read;
}

static bool read_gesture(RecordingReader *reader, json_t *line, Gesture *gesture) {
    json_t *name = json_object_get(line, "pointer"), *shift = json_object_get(line, "shift");
    if (name) {
        gesture->kind = 0;
        while (GESTURE_NAMES[gesture->kind] &&
               (!json_is_string(name) ||
                strcmp(json_string_value(name), GESTURE_NAMES[gesture->kind]) != 0))
            gesture->kind++;
        if (!GESTURE_NAMES[gesture->kind])
            return refuse(reader, "pointer");
    }
    gesture->shift = shift ? json_is_true(shift) : gesture->shift;
    json_t *held = json_object_get(line, "holds");
    json_int_t index = gesture->grabbed.index, detail = gesture->grabbed.detail;
    if (held && json_unpack(held, "[iII!]", &gesture->grabbed.kind, &index, &detail) != 0)
        return refuse(reader, "holds");
    gesture->grabbed.index = index;
    gesture->grabbed.detail = detail;
    return true;
}

static bool read_state(RecordingReader *reader, json_t *line) {
    if (reader->recording->scene_count == 0)
        return error_set(reader->error, STATUS_BAD_INPUT, "a state comes before any scene");
    for (const StateField *field = STATE_FIELDS; field->key; field++) {
        json_t *value = json_object_get(line, field->key);
        double number = json_number_value(value);
        if (value && (!json_is_number(value) || number < field->least || number > field->most))
            return refuse(reader, field->key);
        if (value)
            *state_field(&reader->state, field) = number;
    }
    if (reader->state.seconds < recording_seconds(reader->recording))
        return error_set(reader->error, STATUS_BAD_INPUT, "its seconds run backward");
    if (!read_gesture(reader, line, &reader->state.gesture))
        return false;
    json_t *ink = json_object_get(line, "ink");
    if (ink && !recorded_ink_read(&reader->recording->ink, ink, &reader->state.ink))
        return refuse(reader, "ink");
    recording_add_state(reader->recording, reader->state);
    return true;
}

static bool read_line(RecordingReader *reader, json_t *line) {
    if (json_object_get(line, "scene"))
        return read_scene(reader, line);
    if (json_object_get(line, "seconds"))
        return read_state(reader, line);
    if (json_object_get(line, "sound"))
        return sound_line_read(reader->recording, line) || refuse(reader, "sound");
    if (json_object_get(line, "trim"))
        return json_unpack(line, "{s[FF!]}", "trim", &reader->kept.from, &reader->kept.to) == 0 ||
               refuse(reader, "trim");
    return error_set(reader->error, STATUS_BAD_INPUT, "this is no scene, state, sound or trim");
}

static bool check_format(json_t *line, Error *error) {
    json_int_t format = json_integer_value(json_object_get(line, RECORDING_FORMAT_KEY));
    if (format < 1)
        return error_set(error, STATUS_BAD_INPUT, "this is not a Staircase recording");
    return format <= RECORDING_FORMAT ||
           error_set(error, STATUS_BAD_INPUT,
                     "this recording has format %lld"
                     ", which needs a newer Staircase; this one reads %d",
                     format, RECORDING_FORMAT);
}

static bool read_lines(RecordingReader *reader, const char *text, const char *name, Phrase *note) {
    double whole = (double)strlen(text);
    bool read = true, begun = false;
    size_t number = 0;
    for (const char *at = text; *at && read && !*note->text; at += *at == '\n') {
        size_t length = strcspn(at, "\n");
        number++;
        if (strspn(at, " \t") < length) {
            json_t *line = json_loadb(at, length, 0, NULL);
            if (!line && reader->recording->count > 0)
                *note = phrase("%s is cut short or damaged at line %zu, so it ends at %s",
                               path_name(name), number,
                               trim_time_phrase(recording_seconds(reader->recording)).text);
            else
                read = begun ? read_line(reader, line) : check_format(line, reader->error);
            begun = true;
            json_decref(line);
        }
        at += length;
        if (read && number % LINES_A_REPORT == 0 &&
            !progress_report(reader->progress, "Reading the recording",
                             (double)(at - text) / whole))
            return error_cancelled(reader->error);
    }
    if (read || reader->error->status == STATUS_CANCELLED)
        return read;
    /* Neither is of the scene that the user is working on. */
    reader->error->option = NULL;
    reader->error->remedy = (Remedy){0};
    return error_prefix(reader->error, "%s, line %zu: ", name, number);
}

bool recording_parse(OpenedRecording *opened, const char *text, const char *name,
                     const Progress *progress, Error *error) {
    RecordingReader reader = {recording_new(), .state = FIRST_STATE, .kept = {0, INFINITY},
                              .progress = progress, .error = error};
    Text folder = {0};
    folder_of_file(&folder, name);
    reader.media.folder = folder.bytes;
    *opened = (OpenedRecording){0};
    bool read = read_lines(&reader, text, name, &opened->note) &&
                (reader.recording->count > 0 ||
                 error_set(error, STATUS_BAD_INPUT, "%s has nothing recorded in it", name));
    for (size_t i = 0; read && i < reader.recording->scene_count && !*opened->note.text; i++)
        if (scene_file(&reader.recording->scenes[i].built.scene, &OPTION_IMAGE) &&
            !scene_image(&reader.recording->scenes[i].built.scene, &OPTION_IMAGE))
            opened->note =
                phrase("an image is left out: put %s in its lecture’s folder", path_name(name));
    media_reader_clear(&reader.media);
    text_clear(&folder);
    if (read) {
        opened->recording = reader.recording;
        opened->trim = trim_to(reader.kept, reader.recording);
    } else {
        shared_release(reader.recording);
    }
    settings_clear(&reader.scene);
    free(reader.built);
    return read;
}

bool recording_read(OpenedRecording *opened, const char *path, const Progress *progress,
                    Error *error) {
    Text text = {0};
    bool read = text_read_growing_file(LONGEST_RECORDING_FILE, path, &text, &(Phrase){0}, error) &&
                recording_parse(opened, text_string(&text), path, progress, error);
    text_clear(&text);
    return read;
}
