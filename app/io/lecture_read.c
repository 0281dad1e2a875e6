#include "app/io/lecture.h"

#include <string.h>

#include "app/io/lecture_comments.h"
#include "app/io/lecture_lines.h"
#include "app/io/lecture_quotes.h"
#include "app/io/text_file.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/options.h"
#include "sim/base/names.h"
#include "sim/dynamics/game.h"

enum { NEWEST_FORMAT = 2 };

/* For lecture_blame_line: the line that gave one byte of one step's value of an option. */
typedef struct {
    const Option *option;
    size_t step, offset;
    size_t line, shared_line;
} LineSearch;

typedef struct {
    LineReader reader;
    int64_t format;
    Lecture lecture;
    size_t scene_count;
    Scene shared;
    bool verbatim; /* the value is not to be trimmed */
    CommentReader comments;
    Text route; /* to the moment at which the latest step begins */
    bool said_anything;
    bool has_block_quotes; /* in format 1, where they are only a value */
    const Option *words;   /* if the latest setting gave words on one line, its option */
    size_t words_line;
    LineSearch search;
    Error *error;
} Parser;

static Scene *current_scene(Parser *parser) {
    Lecture *lecture = &parser->lecture;
    return lecture->count ? &lecture->scenes[lecture->count - 1] : &parser->shared;
}

static bool require_format_2(const Parser *parser, const char *what) {
    return parser->format >= 2 ||
           error_set(parser->error, STATUS_BAD_INPUT,
                     "%s needs the line `format = 2` at the top of the file", what);
}

/* The option's value now ends with `part`, from this line of the file. */
static void note_line(Parser *parser, const Option *option, const char *part, size_t line) {
    LineSearch *search = &parser->search;
    size_t count = parser->lecture.count;
    if (option != search->option || count > search->step + 1)
        return;
    size_t whole = strlen(settings_text(current_scene(parser), option));
    size_t begins = whole - MIN(whole, strlen(part));
    if (begins > search->offset)
        return;
    search->line = line;
    for (size_t i = 0; parser->reader.block_line && begins + i < search->offset && part[i]; i++)
        search->line += part[i] == '\n';
    search->shared_line = count ? search->shared_line : search->line;
}

static size_t value_line(const Parser *parser) {
    return parser->reader.block_line ? parser->reader.block_line : parser->reader.number;
}

static bool add_marks(Parser *parser, const char *marks) {
    Text mark = {0};
    bool added = true;
    for (size_t line = value_line(parser), length; *marks && added; line++) {
        length = strcspn(marks, "\n");
        text_splice(&mark, 0, mark.length, marks, length);
        marks += length + (marks[length] == '\n');
        added = settings_add(current_scene(parser), &OPTION_MARK, mark.bytes, parser->error);
        if (length)
            note_line(parser, &OPTION_MARK, mark.bytes, line);
    }
    text_clear(&mark);
    return added;
}

static bool add_text(Parser *parser, const Option *option, const char *lines) {
    if (option != &OPTION_TEXT && option != &OPTION_NOTES)
        return error_set(parser->error, STATUS_BAD_INPUT,
                         "+= adds only to text, notes or marks; write `%s = `", option->name);
    Text text = {0};
    text_set(&text, settings_text(current_scene(parser), option));
    text_add_reveal(&text, lines);
    bool added = settings_set(current_scene(parser), option, text.bytes, parser->error);
    text_clear(&text);
    return added;
}

/* What may be behind a value that is refused, to go before the cause. */
static const char *hint_for_value(const LineReader *reader) {
    const char *value = text_string(&reader->value);
    if (reader->block_line)
        return "";
    if (strncmp(value, "'''", 3) == 0 || strncmp(value, "```", 3) == 0)
        return "a value of several lines goes between \"\"\" and \"\"\"; ";
    return strstr(value, " #") ? "a comment needs a line of its own; " : "";
}

static bool store(Parser *parser, const Option *option, const char *value) {
    Scene *scene = current_scene(parser);
    if (parser->reader.adds)
        return !*value || add_text(parser, option, value);
    if (parser->verbatim && (option == &OPTION_TITLE || option == &OPTION_CAPTION)) {
        if (!option->check(value, parser->error))
            return false;
        settings_put(scene, option, "%s", value);
    } else if (!*value) {
        settings_unset(scene, option);
    } else if (option == &OPTION_START && !strcmp(value, "-")) {
        return error_set(parser->error, STATUS_BAD_INPUT,
                         "a scene file cannot read standard input");
    } else if (!settings_set(scene, option, value, parser->error)) {
        return error_prefix(parser->error, "%s", hint_for_value(&parser->reader));
    }
    return true;
}

/* An empty value unsets an option that was set earlier. */
static bool set(Parser *parser, const Option *option, const char *value) {
    bool is_mark = option == &OPTION_MARK && (*value || parser->reader.adds);
    if (!(is_mark ? add_marks(parser, value) : store(parser, option, value)))
        return error_prefix(parser->error, "%s: ", option->name);
    if (!is_mark)
        note_line(parser, option, value, value_line(parser));
    return true;
}

static void unquote(Parser *parser, const Option *option) {
    bool has_formulas = parser->format >= 2 && option_may_take_markup(option);
    parser->verbatim =
        !parser->reader.block_line && lecture_unquote(&parser->reader.value, has_formulas);
}

static bool begin_step(Parser *parser, const Scene *inherited) {
    if (parser->lecture.count == MOST_STEPS)
        return error_set(parser->error, STATUS_PAST_LIMIT,
                         "this is past the limit of %s steps; split the lecture in two",
                         phrase_count(MOST_STEPS).text);
    parser->words = NULL;
    comments_end_step(&parser->comments, current_scene(parser));
    lecture_insert(&parser->lecture, parser->lecture.count, inherited);
    settings_unset(current_scene(parser), &SCENE_COMMENTS);
    return true;
}

static bool read_section(Parser *parser) {
    const Text *words = &parser->reader.words;
    if (words->bytes[words->length - 1] != ']')
        return error_set(parser->error, STATUS_BAD_INPUT,
                         "%s does not end with ]; a scene begins with [its title] on a line alone",
                         phrase_quoted(words->bytes).text);
    if (parser->scene_count++ == MOST_SCENES)
        return error_set(parser->error, STATUS_PAST_LIMIT,
                         "this is past the limit of %s scenes; split the lecture in two",
                         phrase_count(MOST_SCENES).text);
    if (!begin_step(parser, &parser->shared))
        return false;
    if (parser->lecture.count <= parser->search.step + 1)
        parser->search.line = parser->search.shared_line;
    text_truncate(&parser->route, 0);
    unquote(parser, &OPTION_TITLE);
    const Text *title = &parser->reader.value;
    return !title->length || set(parser, &OPTION_TITLE, title->bytes);
}

/* Each step keeps the way to its moment, so that must not grow without bound. */
static bool follow_route(Parser *parser) {
    route_add_step(&parser->route, current_scene(parser));
    return parser->route.length <= LONGEST_ROUTE ||
           error_set(parser->error, STATUS_PAST_LIMIT,
                     "too many steps in a row change between phase, fall and +N; give one `to` as "
                     "a number");
}

static bool read_step(Parser *parser) {
    if (!require_format_2(parser, "a step"))
        return false;
    /* In a file with no section, what came before is the first step of its one scene. */
    if (!parser->lecture.count) {
        lecture_insert(&parser->lecture, 0, &parser->shared);
        parser->comments.is_in_scene = true;
        parser->scene_count++;
    }
    if (!follow_route(parser) || !begin_step(parser, current_scene(parser)))
        return false;
    step_keep_inherited(current_scene(parser));
    settings_put(current_scene(parser), &STEP_CONTINUES, "yes");
    return true;
}

static bool is_format_line(const LineReader *reader) {
    return reader->kind == LINE_SETTING && !reader->adds &&
           name_equal(text_string(&reader->key), "format");
}

static bool read_format(LineReader *reader, int64_t *format, Error *error) {
    lecture_unquote(&reader->value, false);
    const char *value = text_string(&reader->value);
    if (!number_read_whole(value, format, error) || *format < 1)
        return error_set(error, STATUS_BAD_INPUT, "format: %s%s is not a format; write format = %d",
                         hint_for_value(reader), phrase_quoted(value).text, NEWEST_FORMAT);
    return *format <= NEWEST_FORMAT ||
           error_set(error, STATUS_BAD_INPUT,
                     "this file has format %s, which needs a newer Staircase; this one reads %d",
                     value, NEWEST_FORMAT);
}

/* The order of lines does not matter, so the format is found before any other is read. */
static int64_t declared_format(const char *text) {
    LineReader reader = {text};
    int64_t format = 1;
    while (format == 1 && line_read(&reader) != LINE_END_OF_FILE)
        if (is_format_line(&reader) && !read_format(&reader, &format, &(Error){0}))
            format = CLAMP(format, 1, NEWEST_FORMAT);
    line_reader_clear(&reader);
    return format;
}

static const Option *find_option(Parser *parser, const char *key) {
    const Scene *scene = current_scene(parser);
    for (size_t i = 0; i < scene->count; i++)
        if (scene->items[i]->option->help && option_is_named(scene->items[i]->option, key))
            return scene->items[i]->option;
    return scene_find_option(key);
}

/* An old option may have gained a choice. */
static bool check_choice(const Parser *parser, const Option *option) {
    Value value;
    if (option->kind != VALUE_CHOICE ||
        !option_read(option, text_string(&parser->reader.value), &value, &(Error){0}))
        return true;
    Choice choice = option_choice(option, (size_t)value.whole);
    return !choice.format ||
           require_format_2(parser, phrase("`%s = %s`", option->name, choice.name).text);
}

static bool read_value(Parser *parser, const Option *option) {
    LineReader *reader = &parser->reader;
    if ((option->format && !require_format_2(parser, phrase("`%s`", option->name).text)) ||
        (reader->adds && !require_format_2(parser, "+=")))
        return false;
    if (reader->kind == LINE_WORDS)
        return set(parser, option, "yes");
    if (line_opens_block(reader) && parser->format < 2)
        parser->has_block_quotes = true;
    else if (line_opens_block(reader) && !line_read_block(reader, parser->error))
        return false;
    bool is_prose = option_may_take_markup(option) && option != &OPTION_MARK;
    parser->words = is_prose && !reader->block_line ? option : NULL;
    parser->words_line = reader->number;
    unquote(parser, option);
    return check_choice(parser, option) && set(parser, option, text_string(&reader->value));
}

/* A line that is no setting may be meant to go on with the words before it. */
static bool hint_at_block(Parser *parser) {
    Error cause = *parser->error;
    if (parser->words && !strstr(cause.message, "did you mean"))
        error_set(
            parser->error, cause.status,
            "%s; to go on with the %s of line %zu, put all its lines between \"\"\" and \"\"\"",
            cause.message, parser->words->name, parser->words_line);
    return false;
}

static bool read_setting(Parser *parser) {
    LineReader *reader = &parser->reader;
    const char *key = text_string(&reader->key);
    if (is_format_line(reader))
        return read_format(reader, &(int64_t){0}, parser->error);
    if (name_equal(key, "output") || name_equal(key, "o"))
        return error_set(parser->error, STATUS_BAD_INPUT,
                         "a scene file cannot name an output; give -o on the command line");
    const Option *option = find_option(parser, key);
    comments_anchor(&parser->comments, option ? option->name : ANCHOR_FOOT);
    if (option && (reader->kind == LINE_SETTING || option->kind == VALUE_SWITCH))
        return read_value(parser, option);
    if (parser->has_block_quotes)
        return require_format_2(parser, "a value of several lines");
    if (reader->kind == LINE_SETTING && *key)
        return scene_set(current_scene(parser), key, "", parser->error) || hint_at_block(parser);
    if (strncmp(reader->words.bytes, "-- ", 3) == 0)
        return error_set(parser->error, STATUS_BAD_INPUT,
                         "%s is no step; a step begins with -- on a line alone",
                         phrase_quoted(reader->words.bytes).text);
    error_set(parser->error, STATUS_BAD_INPUT, "%s is not `name = value`, a [title] or a # comment",
              phrase_quoted(reader->words.bytes).text);
    return hint_at_block(parser);
}

static bool read_lines(Parser *parser, const char *text) {
    parser->reader.rest = text;
    parser->format = declared_format(text);
    bool read = true;
    for (LineKind kind; read && (kind = line_read(&parser->reader)) != LINE_END_OF_FILE;) {
        if (kind == LINE_BLANK) {
            comments_add_blank(&parser->comments);
            continue;
        }
        if (kind == LINE_COMMENT) {
            comments_add(&parser->comments, parser->reader.words.bytes);
            continue;
        }
        if (!parser->said_anything)
            comments_end_head(&parser->comments, kind == LINE_SECTION);
        parser->said_anything = true;
        read = kind == LINE_SECTION ? read_section(parser)
               : kind == LINE_STEP  ? read_step(parser)
                                    : read_setting(parser);
    }
    return read;
}

static void parser_clear(Parser *parser) {
    line_reader_clear(&parser->reader);
    lecture_clear(&parser->lecture);
    settings_clear(&parser->shared);
    comment_reader_clear(&parser->comments);
    text_clear(&parser->route);
}

/* A step keeps `markup` only where it matters, so that a file saved in format 1 reads back alike.
 */
static void settle_markup(Scene *step) {
    bool is_on = !settings_has(step, &OPTION_MARKUP) || settings_switch(step, &OPTION_MARKUP);
    if (is_on && scene_words_need_markup(step))
        settings_put(step, &OPTION_MARKUP, "yes");
    else if (is_on)
        settings_unset(step, &OPTION_MARKUP);
}

static void finish(Parser *parser) {
    if (!parser->lecture.count)
        lecture_insert(&parser->lecture, 0, &parser->shared);
    for (size_t i = 0; parser->format >= 2 && i < parser->lecture.count; i++)
        settle_markup(&parser->lecture.scenes[i]);
    comments_end_file(&parser->comments, &parser->lecture);
}

bool lecture_parse(Lecture *lecture, const char *text, const char *name, Error *error) {
    Parser parser = {.error = error};
    bool read = read_lines(&parser, text);
    if (!read) {
        error_prefix(error, "%s, line %zu: ", name, parser.reader.number);
        error->option = NULL;
    } else if (!parser.said_anything) {
        read = error_set(error, STATUS_BAD_INPUT,
                         "%s is empty; a scene file has lines such as `start = 3, 1, 4`", name);
    } else {
        finish(&parser);
        lecture_copy(lecture, &parser.lecture);
    }
    parser_clear(&parser);
    return read;
}

bool lecture_read(Lecture *lecture, const char *path, Phrase *note, Error *error) {
    Text text = {0};
    bool read = text_read_file(path, &text, note, error) &&
                lecture_parse(lecture, text_string(&text), path, error);
    text_clear(&text);
    return read;
}

bool lecture_blame_line(const char *path, size_t index, Error *error) {
    Error ignored;
    Parser parser = {.search = {error->option, index, error->offset}, .error = &ignored};
    Text text = {0};
    if (text_read_file(path, &text, &(Phrase){0}, &ignored))
        read_lines(&parser, text_string(&text));
    if (parser.search.line) {
        error_prefix(error, "%s, line %zu: %s: ", path, parser.search.line, error->option->name);
        error->option = NULL;
    }
    text_clear(&text);
    parser_clear(&parser);
    return false;
}
