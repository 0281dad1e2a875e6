#include "render/scene/words.h"

#include <string.h>

#include "sim/base/names.h"
#include "sim/base/utf8.h"

bool text_check_length(const char *text, Error *error) {
    if (strlen(text) <= LONGEST_TEXT)
        return true;
    size_t count = 0;
    while (count <= LONGEST_TEXT && utf8_next(&text))
        count++;
    return count <= LONGEST_TEXT ||
           error_set(error, STATUS_PAST_LIMIT, "the text is past the limit of %s characters a step",
                     phrase_count(LONGEST_TEXT).text);
}

/* Only the limits. A mark that cannot be read is kept, so that it can be mended. */
static bool check_marks(const char *text, Error *error) {
    enum { LONGEST_MARKS = 200000 };
    size_t count = 1;
    for (const char *at = text; (at = strchr(at, '\n')); at++)
        count++;
    if (count > MOST_MARKS)
        return error_set(error, STATUS_PAST_LIMIT,
                         "this is past the limit of %d marks a step; `mark =` alone clears them",
                         MOST_MARKS);
    return strlen(text) <= LONGEST_MARKS ||
           error_set(error, STATUS_PAST_LIMIT, "the marks are past the limit of %s bytes a step",
                     phrase_count(LONGEST_MARKS).text);
}

static const Choice HIDDEN_PARTS[] = {{"subtitle", "Subtitle"}, {"sentence", "Sentence"},
                                      {"plots", "Plots"},       {"answers", "Answers"},
                                      {"words", "Words"},       {0}};

static bool refuse_part(const char *word, Error *error) {
    Nearest nearest = {.typed = word};
    for (size_t part = 0; part < HIDE_COUNT; part++)
        nearest_consider(&nearest, HIDDEN_PARTS[part].name);
    return error_set(error, STATUS_BAD_INPUT,
                     "%s cannot be hidden: list subtitle, sentence, plots, answers or words%s",
                     phrase_quoted(word).text, nearest_hint(&nearest, "").text);
}

/* Gives a bit for each part named. */
static bool hidden_read(const char *text, unsigned *parts, Error *error) {
    *parts = 0;
    while (*text) {
        size_t length = strcspn(text, ",; \t");
        Phrase word = utf8_trimmed(phrase("%.*s", (int)length, text).text);
        text += length + (text[length] != '\0');
        size_t part = 0;
        while (part < HIDE_COUNT && !name_equal(word.text, HIDDEN_PARTS[part].name))
            part++;
        if (part < HIDE_COUNT)
            *parts |= 1U << part;
        else if (*word.text)
            return refuse_part(word.text, error);
    }
    return true;
}

static bool check_hidden(const char *text, Error *error) {
    return hidden_read(text, &(unsigned){0}, error);
}

const Option OPTION_TEXT = {
    .name = "text",
    .label = "Text",
    .help = "Markdown with $…$ mathematics, beside the picture, or alone with --view text.",
    .effect = EFFECT_REDRAW,
    .check = text_check_length,
    .format = 2,
};

const Option OPTION_SUBTITLE = {
    .name = "subtitle",
    .label = "Subtitle",
    .help = "Markup in place of the automatic line under the title.",
    .effect = EFFECT_REDRAW,
    .check = text_check_length,
    .format = 2,
};

const Option OPTION_MARKUP = {
    .name = "markup",
    .label = "Markup in title and caption",
    .help = "Read emphasis, $…$ mathematics and live values such as {move} in the title and the "
            "caption. It is on in a file of format 2.",
    .kind = VALUE_SWITCH,
    .effect = EFFECT_REDRAW,
    .fallback = "no",
    .format = 2,
};

const Option OPTION_NOTES = {
    .name = "notes",
    .label = "Notes",
    .help = "The speaker’s notes on a step. They are not on the stage.",
    .effect = EFFECT_REDRAW,
    .check = text_check_length,
    .format = 2,
};

const Option OPTION_HIDE = {
    .name = "hide",
    .label = "Hide",
    .help = "Leave out some of subtitle, sentence, plots, answers (all that gives the ending "
            "away) and words (all the program’s own).",
    .placeholder = "LIST",
    .effect = EFFECT_REDRAW,
    .choices = HIDDEN_PARTS,
    .check = check_hidden,
    .format = 2,
};

const Option OPTION_MARK = {
    .name = "mark",
    .label = "Marks",
    .help = "Point at something, as in “arrow card 2,3: this one”. It may be repeated.",
    .placeholder = "MARK",
    .effect = EFFECT_REDRAW,
    .check = check_marks,
    .repeats = true,
    .format = 2,
};

const Option OPTION_IMAGE = {
    .name = "image",
    .label = "Image",
    .help = "A PNG or JPEG to show with the text, from within the scene file’s folder.",
    .placeholder = "FILE",
    .effect = EFFECT_REDRAW,
    .format = 2,
};

const Option OPTION_LOGO = {
    .name = "logo",
    .label = "Logo",
    .help = "A PNG or JPEG for the top corner, from within the scene file’s folder.",
    .placeholder = "FILE",
    .effect = EFFECT_REDRAW,
    .format = 2,
};

const Option OPTION_SOUND = {
    .name = "sound",
    .label = "Narration",
    .help = "A sound file to play with a step, from within the scene file’s folder.",
    .placeholder = "FILE",
    .effect = EFFECT_REDRAW,
    .format = 2,
};

const Option *const WORD_OPTIONS[] = {
    &OPTION_TITLE, &OPTION_SUBTITLE, &OPTION_CAPTION, &OPTION_TEXT, &OPTION_MARKUP, &OPTION_NOTES,
    &OPTION_HIDE,  &OPTION_MARK,     &OPTION_IMAGE,   &OPTION_LOGO, &OPTION_SOUND,  NULL,
};

bool scene_hides(const Scene *scene, Hidden part) {
    unsigned parts = 0;
    Error unused; /* too large to zero for each point of a plot */
    hidden_read(settings_text(scene, &OPTION_HIDE), &parts, &unused);
    return parts >> part & 1;
}

void scene_write_hidden(const Scene *scene, Hidden part, bool hidden, Text *text) {
    const char *joint = "";
    for (Hidden each = 0; each < HIDE_COUNT; each++) {
        if (each == part ? hidden : scene_hides(scene, each)) {
            text_printf(text, "%s%s", joint, HIDDEN_PARTS[each].name);
            joint = ", ";
        }
    }
}

bool option_may_take_markup(const Option *option) {
    return option == &OPTION_TITLE || option == &OPTION_CAPTION || option == &OPTION_TEXT ||
           option == &OPTION_SUBTITLE || option == &OPTION_NOTES || option == &OPTION_MARK;
}

bool scene_takes_markup(const Scene *scene, const Option *option) {
    if (option == &OPTION_TITLE || option == &OPTION_CAPTION)
        return settings_switch(scene, &OPTION_MARKUP);
    return option_may_take_markup(option);
}

const char *lines_after(const char *earlier, const char *later) {
    size_t length = strlen(earlier);
    if (strncmp(earlier, later, length) != 0)
        return NULL;
    return !length || !later[length] || later[length] == '\n' ? later + length : NULL;
}

void text_add_reveal(Text *text, const char *lines) {
    const char *before = text_string(text), *last = strrchr(before, '\n');
    last = last ? last + 1 : before;
    bool new_theorem = !strncmp(lines + strspn(lines, "> "), "**", 2);
    bool goes_on = *last == *lines && (*lines == '|' || (*lines == '>' && !new_theorem));
    text_printf(text, "%s%s", !*before ? "" : goes_on ? "\n" : "\n\n", lines);
}
