/* The lecturer's own words, marks and files on a scene, and what the scene hides. */
#pragma once

#include "render/scene/scene.h"
#include "sim/base/text.h"

enum { LONGEST_TEXT = 20000, MOST_MARKS = 200 };

extern const Option OPTION_TEXT, OPTION_SUBTITLE, OPTION_MARKUP, OPTION_NOTES, OPTION_HIDE,
    OPTION_MARK, OPTION_IMAGE, OPTION_LOGO, OPTION_SOUND;

/* These with the title and the caption, ending in NULL. None of them changes the game. */
extern const Option *const WORD_OPTIONS[];

/* In the order of OPTION_HIDE's choices. */
typedef enum {
    HIDE_SUBTITLE,
    HIDE_SENTENCE,
    HIDE_PLOTS,
    HIDE_ANSWERS,
    HIDE_WORDS,
    HIDE_COUNT
} Hidden;

bool scene_hides(const Scene *scene, Hidden part);
/* Appends the value of OPTION_HIDE with this part hidden or shown. */
void scene_write_hidden(const Scene *scene, Hidden part, bool hidden, Text *text);

/* Whether the option's value is read as markup: in some scene, or in this one. */
bool option_may_take_markup(const Option *option);
bool scene_takes_markup(const Scene *scene, const Option *option);

bool text_check_length(const char *text, Error *error);
/* What `later` has after the whole lines of `earlier`, from the line feed on. NULL if it does not
 * begin with them. */
const char *lines_after(const char *earlier, const char *later);
/* Adds lines to Markdown, as a block of their own unless they go on with a table or a quotation. */
void text_add_reveal(Text *text, const char *lines);
