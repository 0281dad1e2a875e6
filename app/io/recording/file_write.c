#include "app/io/recording/file.h"

#include <jansson.h>
#include <string.h>

#include "app/io/lecture.h"
#include "app/io/recording/fields.h"
#include "app/io/recording/sound_lines.h"
#include "app/platform/safe_file.h"
#include "render/views/options.h"

static int append_bytes(const char *bytes, size_t length, void *text) {
    text_append_bytes(text, bytes, length);
    return 0;
}

/* Releases `line`. */
static void write_line(Text *text, json_t *line) {
    json_dump_callback(line, append_bytes, text, JSON_COMPACT | JSON_ENSURE_ASCII);
    text_append(text, "\n");
    json_decref(line);
}

/* What is set is the text of a scene file of format 1. The later options, and a step's links, would
 * not read back by themselves from such text, so they are given by name. Comments are left out. */
static json_t *changes_between(const Scene *before, const Scene *after) {
    json_t *unset = json_array(), *values = json_object();
    for (size_t i = 0; i < before->count; i++) {
        const Option *option = before->items[i]->option;
        if (settings_has(after, option))
            continue;
        if (is_recorded_by_name(before->items[i]))
            json_object_set_new(values, option->name, json_null());
        else if (scene_find_option(option->name))
            json_array_append_new(unset, json_string(option->name));
    }
    Scene changed = {0};
    settings_replay(&changed, before, after);
    for (size_t i = changed.count; i-- > 0;) {
        const Setting *setting = changed.items[i];
        bool by_name = is_recorded_by_name(setting);
        if (by_name)
            json_object_set_new(values, setting->option->name, json_string(setting->text));
        if (by_name || !scene_find_option(setting->option->name))
            settings_unset(&changed, setting->option);
    }
    Text lines = {0};
    lecture_format(&(Lecture){&changed, 1}, &lines);
    json_t *changes = json_pack("{ssso}", "set", lines.bytes, "unset", unset);
    if (json_object_size(values))
        json_object_set(changes, "values", values);
    json_decref(values);
    text_clear(&lines);
    settings_clear(&changed);
    return changes;
}

static void write_scene(Text *text, const Recording *recording, size_t index) {
    const RecordedScene *scene = &recording->scenes[index];
    const Scene *before = index > 0 ? &scene[-1].built.scene : &(Scene){0};
    write_line(text, json_pack("{sososI}", "scene", changes_between(before, &scene->built.scene),
                               "earlier", changes_between(&scene->built.scene, &scene->earlier),
                               "horizon", (json_int_t)scene->horizon));
}

static Hit held_in(const Gesture *gesture) {
    return gesture_drags(gesture) ? gesture->grabbed : (Hit){0};
}

static void write_state(Text *text, const Recording *recording, RecordedState before,
                        RecordedState state) {
    json_t *line = json_object();
    for (const StateField *field = STATE_FIELDS; field->key; field++) {
        double value = *state_field(&state, field);
        if (field == STATE_FIELDS || value != *state_field(&before, field))
            json_object_set_new(line, field->key,
                                json_real(CLAMP(value, field->least, field->most)));
    }
    if (state.ink != before.ink)
        json_object_set_new(line, "ink",
                            recorded_ink_write(&recording->ink, before.ink, state.ink));
    const Gesture *was = &before.gesture, *is = &state.gesture;
    if (is->kind != was->kind)
        json_object_set_new(line, "pointer", json_string(GESTURE_NAMES[is->kind]));
    if (is->shift != was->shift)
        json_object_set_new(line, "shift", json_boolean(is->shift));
    Hit held = held_in(is), held_before = held_in(was);
    if (held.kind != held_before.kind || held.index != held_before.index ||
        held.detail != held_before.detail)
        json_object_set_new(
            line, "holds",
            json_pack("[iII]", held.kind, (json_int_t)held.index, (json_int_t)held.detail));
    write_line(text, line);
}

static int lowest_format(const Recording *recording) {
    return recording->sound.count ? 2 : 1;
}

void recording_format(const Recording *recording, Trim trim, RecordingCursor *cursor, Text *text) {
    if (!cursor->begun)
        write_line(text, json_pack("{si}", RECORDING_FORMAT_KEY, lowest_format(recording)));
    for (size_t i = cursor->states; i < recording->count; i++) {
        const RecordedState *state = &recording->states[i];
        if (i == 0 || state->scene != state[-1].scene)
            write_scene(text, recording, state->scene);
        write_state(text, recording, i > 0 ? state[-1] : FIRST_STATE, *state);
        /* Among the states, so that a file that is cut short has the sound of what is left. */
        sound_lines_write(&recording->sound, floor(state->seconds), &cursor->packets, text);
    }
    sound_lines_write(&recording->sound, INFINITY, &cursor->packets, text);
    if (!trim_equal(trim, cursor->trim)) {
        Span kept = trim_kept(trim, recording);
        write_line(text, json_pack("{s[ff]}", "trim", kept.from, kept.to));
    }
    *cursor = (RecordingCursor){true, recording->count, cursor->packets, trim};
}

bool recording_write(const Recording *recording, Trim trim, const char *path, Error *error) {
    Text text = {0};
    recording_format(recording, trim, &(RecordingCursor){0}, &text);
    bool written = text.length <= LONGEST_RECORDING_FILE
                       ? safe_file_write(path, text.bytes, text.length, error)
                       : error_set(error, STATUS_PAST_LIMIT,
                                   "%s would be past the limit of %d MB, and could not be opened "
                                   "again; export it as a film",
                                   path, LONGEST_RECORDING_FILE >> 20);
    text_clear(&text);
    return written;
}
