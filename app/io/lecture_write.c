#include "app/io/lecture.h"

#include <assert.h>
#include <string.h>

#include "app/io/lecture_comments.h"
#include "app/io/lecture_lines.h"
#include "app/io/lecture_quotes.h"
#include "app/io/text_file.h"
#include "app/platform/safe_file.h"
#include "app/platform/shell.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "sim/base/utf8.h"

typedef struct {
    Text *text;
    int format;
    Text comments; /* that are still to be written */
} Writer;

static bool is_written(const Option *option) {
    return option != &FILE_COMMENTS && option != &SCENE_COMMENTS &&
           !options_include(STEP_LINKS, option);
}

/* Moves the comments with this anchor, or with any if it is NULL, from `comments` to `text`. */
static void write_comments(Text *text, Text *comments, const char *anchor) {
    Text rest = {0};
    for (const char *line = text_string(comments); *line;) {
        int length = (int)strcspn(line, "\n"), name = (int)strcspn(line, " ");
        assert(name < length);
        if (!anchor || (!strncmp(line, anchor, (size_t)name) && !anchor[name]))
            text_printf(text, "%.*s\n", length - name - 1, line + name + 1);
        else
            text_printf(&rest, "%.*s\n", length, line);
        line += length + (line[length] == '\n');
    }
    text_clear(comments);
    *comments = rest;
}

static bool is_trimmed(const char *value) {
    Text trimmed = {0};
    utf8_append_trimmed(&trimmed, value);
    bool same = trimmed.length == strlen(value);
    text_clear(&trimmed);
    return same;
}

/* Whether the value reads back from between """ and """. */
static bool suits_block(const char *value) {
    for (const char *at = value; *at;) {
        uint32_t character = utf8_next(&at);
        if (character == UTF8_REPLACEMENT ||
            (utf8_is_control(character) && character != '\n' && character != '\t'))
            return false;
    }
    return is_trimmed(value) && !words_close_block(value);
}

static void write_value(const Writer *writer, const Option *option, const char *value) {
    lecture_quote(writer->text, value, writer->format >= 2 && option_may_take_markup(option));
}

static void write_line(const Writer *writer, const Option *option, const char *sign,
                       const char *value) {
    text_printf(writer->text, "%s %s ", option->name, sign);
    bool awkward = strchr(value, '\n') || quote_kind(utf8_next(&(const char *){value}));
    if (writer->format >= 2 && awkward && suits_block(value))
        text_printf(writer->text, "\"\"\"\n%s\n\"\"\"", value);
    else
        write_value(writer, option, value);
    text_append(writer->text, "\n");
}

/* NULL unless there are lines both before and after. */
static const char *added_lines(const char *before, const char *value) {
    const char *added = *before ? lines_after(before, value) : NULL;
    return added && *added ? added + strspn(added, "\n") : NULL;
}

static void write_text(const Writer *writer, const char *before, const char *value) {
    const char *added = added_lines(before, value);
    Text joined = {0};
    text_set(&joined, before);
    text_add_reveal(&joined, added ? added : "");
    bool reveals = added && is_trimmed(added) && !strcmp(joined.bytes, value);
    write_line(writer, &OPTION_TEXT, reveals ? "+=" : "=", reveals ? added : value);
    text_clear(&joined);
}

static void write_marks(const Writer *writer, const char *before, const char *value) {
    const char *added = added_lines(before, value);
    if (*before && !added)
        text_printf(writer->text, "%s =\n", OPTION_MARK.name);
    Text mark = {0};
    for (const char *at = added ? added : value; *at; at += strspn(at, "\n")) {
        text_splice(&mark, 0, mark.length, at, strcspn(at, "\n"));
        at += mark.length;
        write_line(writer, &OPTION_MARK, "=", mark.bytes);
    }
    text_clear(&mark);
}

/* Writes the lines that turn `before` into `step`, and uses up the comments. */
static void write_changes(Writer *writer, const Scene *before, const Scene *step) {
    for (size_t i = 0; i < before->count; i++) {
        const Option *option = before->items[i]->option;
        if (is_written(option) && !settings_has(step, option)) {
            write_comments(writer->text, &writer->comments, option->name);
            text_printf(writer->text, "%s =\n", option->name);
        }
    }
    for (size_t i = 0; i < step->count; i++) {
        const Setting *setting = step->items[i];
        const Option *option = setting->option;
        if (!is_written(option) || settings_include(before, setting))
            continue;
        write_comments(writer->text, &writer->comments, option->name);
        if (option == &OPTION_TEXT)
            write_text(writer, settings_text(before, option), setting->text);
        else if (option == &OPTION_MARK)
            write_marks(writer, settings_text(before, option), setting->text);
        else
            write_line(writer, option, "=", setting->text);
    }
    write_comments(writer->text, &writer->comments, NULL);
}

/* The settings that every scene opens with alike. In a lecture the title is the section's name. */
static Scene shared_settings(const Lecture *lecture) {
    Scene shared = {0};
    if (lecture->count == 1 || lecture_scene_count(lecture) > 1)
        settings_copy(&shared, &lecture->scenes[0]);
    for (size_t i = shared.count; lecture->count > 1 && i-- > 0;) {
        const Setting *setting = shared.items[i];
        bool alike = setting->option != &OPTION_TITLE;
        for (size_t other = 1; other < lecture->count && alike; other++)
            alike = step_continues(&lecture->scenes[other]) ||
                    settings_include(&lecture->scenes[other], setting);
        if (!alike)
            settings_unset(&shared, setting->option);
    }
    return shared;
}

static void write_step(Writer *writer, const Lecture *lecture, size_t index, const Scene *shared) {
    const Scene *step = &lecture->scenes[index];
    bool continues = index > 0 && step_continues(step);
    Scene before = {0};
    settings_copy(&before, continues ? step - 1 : shared);
    text_set(&writer->comments, settings_text(step, &SCENE_COMMENTS));
    text_append(writer->text, continues ? "" : "\n");
    write_comments(writer->text, &writer->comments, ANCHOR_HEAD);
    if (continues) {
        text_append(writer->text, "--\n");
        step_keep_inherited(&before);
    } else {
        text_append(writer->text, "[");
        if (*settings_text(step, &OPTION_TITLE))
            write_value(writer, &OPTION_TITLE, settings_text(step, &OPTION_TITLE));
        text_append(writer->text, "]\n");
        settings_take(&before, step, &OPTION_TITLE);
    }
    write_changes(writer, &before, step);
    settings_clear(&before);
}

static int lowest_format(const Scene *step) {
    int format = 1;
    for (size_t i = 0; i < step->count; i++) {
        const Setting *setting = step->items[i];
        bool matters = setting->option == &OPTION_MARKUP
                           ? setting->value.whole && scene_words_need_markup(step)
                           : *setting->text != '\0';
        format = matters ? MAX(format, setting_format(setting)) : format;
    }
    return format;
}

/* Leaves out what the format lacks. Format 2 has markup unless it is told otherwise. */
static void fit_format(Scene *step, int format) {
    bool opts_out =
        !settings_switch(step, &OPTION_MARKUP) && format >= 2 && scene_words_need_markup(step);
    settings_unset(step, &OPTION_MARKUP);
    for (size_t i = step->count; i-- > 0;)
        if (step->items[i]->option->format > format)
            settings_unset(step, step->items[i]->option);
    if (opts_out)
        settings_put(step, &OPTION_MARKUP, "no");
}

static void write_lecture(Writer *writer, const Lecture *lecture) {
    for (size_t i = 0; i < lecture->count && !writer->comments.length; i++)
        text_set(&writer->comments, settings_text(&lecture->scenes[i], &FILE_COMMENTS));
    if (lecture->count == 1)
        text_append(&writer->comments, settings_text(lecture->scenes, &SCENE_COMMENTS));
    write_comments(writer->text, &writer->comments, ANCHOR_HEAD);
    text_printf(writer->text, "format = %d\n", writer->format);
    Scene shared = shared_settings(lecture);
    write_changes(writer, &(Scene){0}, &shared);
    for (size_t i = 0; lecture->count > 1 && i < lecture->count; i++)
        write_step(writer, lecture, i, &shared);
    settings_clear(&shared);
}

void lecture_format(const Lecture *lecture, Text *text) {
    Writer writer = {text, 1};
    for (size_t i = 0; i < lecture->count; i++)
        writer.format = MAX(writer.format, lowest_format(&lecture->scenes[i]));
    Lecture fitted = {0};
    lecture_copy(&fitted, lecture);
    for (size_t i = 0; i < fitted.count; i++)
        fit_format(&fitted.scenes[i], writer.format);
    write_lecture(&writer, &fitted);
    lecture_clear(&fitted);
    text_clear(&writer.comments);
}

bool lecture_write(const Lecture *lecture, const char *path, Error *error) {
    Text text = {0};
    lecture_format(lecture, &text);
    bool written =
        text.length <= LONGEST_TEXT_FILE && lecture->count <= MOST_STEPS &&
                lecture_scene_count(lecture) <= MOST_SCENES
            ? safe_file_write(path, text.bytes, text.length, error)
            : error_set(
                  error, STATUS_PAST_LIMIT,
                  "%s would be past the limit of 4 MB, 1,000 scenes or 10,000 steps, and could "
                  "not be opened again; split the lecture in two",
                  path);
    text_clear(&text);
    return written;
}

static void write_flag(Text *text, const Option *option, const char *value) {
    text_printf(text, " --%s%s", option->name, value[0] == '-' ? "=" : " ");
    shell_word_write(text, value);
}

void scene_command_line(const Scene *scene, Text *text) {
    text_append(text, "staircase");
    for (size_t i = 0; i < scene->count; i++) {
        const Setting *setting = scene->items[i];
        if (!is_written(setting->option))
            continue;
        if (setting->option->kind == VALUE_SWITCH)
            text_printf(text, " --%s%s", setting->value.whole ? "" : "no-", setting->option->name);
        else
            write_flag(text, setting->option, setting->text);
    }
}
