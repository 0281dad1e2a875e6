#include "render/views/options.h"

#include "render/parts/board/board.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/game_scene.h"
#include "sim/base/names.h"

static void describe_clock(const Frame *frame, const Option *option, OptionState *state) {
    option_state_imply(state, option, timeline_is_logarithmic(&frame->timeline, frame->scene));
}

static void describe_advance(const Frame *frame, const Option *option, OptionState *state) {
    option_state_imply(state, option, timeline_advance(&frame->timeline, frame->scene));
}

static void describe_theme(const Frame *frame, const Option *option, OptionState *state) {
    option_state_imply(state, option, !frame->theme->dark);
}

static void describe_colour(const Frame *frame, const Option *option, OptionState *state) {
    Phrase fault = style_fault(frame->scene, option);
    if (*fault.text)
        text_printf(&state->note, "This %s.", fault.text);
}

void describe_side_picture(const Frame *frame, const Option *option, OptionState *state) {
    state->implied = phrase("%s", scene_shows_side_picture(frame->scene, option) ? "yes" : "no");
}

static bool has_camera(Situation situation, const Option *option) {
    (void)option;
    return scene_has_camera(situation.settings);
}

static bool has_travel(Situation situation, const Option *option) {
    const Medium *medium = situation.medium;
    return has_camera(situation, option) &&
           !(medium && medium->film && settings_switch(situation.settings, &OPTION_LOOP));
}

static bool is_in_window(Situation situation, const Option *option) {
    (void)option;
    return !situation.medium;
}

static bool has_words(Situation situation, const Option *option) {
    (void)option;
    return !settings_switch(situation.settings, &OPTION_BARE);
}

static bool has_body(Situation situation, const Option *option) {
    return has_words(situation, option) || !scene_view(situation.settings)->draw;
}

/* The list of scenes, a bookmark and a drawing's own title name even a bare picture. */
static bool has_title(Situation situation, const Option *option) {
    return has_words(situation, option) || !situation.medium || situation.medium->titled;
}

static bool moves(Situation situation, const Option *option) {
    (void)option;
    return medium_moves(situation);
}

static bool has_sound(Situation situation, const Option *option) {
    return moves(situation, option) && !(situation.medium && situation.medium->web_page);
}

static bool has_clicks(Situation situation, const Option *option) {
    (void)option;
    return !situation.medium || situation.medium->slides;
}

static bool has_own_colours(Situation situation, const Option *option) {
    (void)option;
    return !situation.medium ||
           !(situation.medium->handout || situation.medium->subtitles || situation.medium->numbers);
}

static bool has_notes(Situation situation, const Option *option) {
    (void)option;
    return !situation.medium || situation.medium->notes || situation.medium->film;
}

/* Play's plots follow the clock, and so does a travelling camera. */
static bool has_clock(Situation situation, const Option *option) {
    return moves(situation, option) || scene_view(situation.settings) == &VIEW_PLAY ||
           settings_has(situation.settings, &OPTION_CAMERA_TO);
}

/* A speed also gives a large deck a steady clock, which its plots follow even in a still. */
static bool has_speed(Situation situation, const Option *option) {
    return moves(situation, option) ||
           settings_whole(situation.settings, &OPTION_CARDS) >= LARGE_DECK;
}

static const Condition WHEN_IN_WINDOW = {is_in_window, "in the window"},
                       WHEN_CLICKS = {has_clicks, "in the window, or to a page a click"},
                       WHEN_NOTES = {has_notes,
                                     "in the window, or to slides, handouts, films and subtitles"},
                       WHEN_COLOURS = {has_own_colours, "to a picture, other than in a handout"},
                       WHEN_CAMERA = {has_camera, "to a picture that pans and zooms"},
                       WHEN_TRAVEL = {has_travel,
                                      "to a picture that pans and zooms, and not to a loop"},
                       WHEN_WORDS = {has_words, "without --bare"},
                       WHEN_BODY = {has_body, "without --bare, or in the Text view"},
                       WHEN_TITLE = {has_title, "without --bare, or to a PDF, an SVG or slides"},
                       WHEN_MOVING = {moves, "to a film, a clip or a live page, or in the window"},
                       WHEN_SOUND = {has_sound, "to a film or a clip, or in the window"},
                       WHEN_CLOCK = {has_clock, "to a film, in the window, or to Play’s plots"},
                       WHEN_SPEED = {has_speed, "to a film or a live page, or in the window"};

static const OptionRow STAGE_ROWS[] = {
    {&OPTION_VIEW},
    {&OPTION_THEME, &WHEN_COLOURS, describe_theme},
    {&OPTION_BACKGROUND, &WHEN_COLOURS, describe_colour},
    {&OPTION_INK, &WHEN_COLOURS, describe_colour},
    {&OPTION_ACCENT, &WHEN_COLOURS, describe_colour},
    {&OPTION_RAMP, &WHEN_COLOURS, describe_colour},
    {&OPTION_TITLE, &WHEN_TITLE},
    {&OPTION_CAPTION, &WHEN_WORDS},
    {&OPTION_SUBTITLE, &WHEN_WORDS},
    {&OPTION_TEXT, &WHEN_BODY},
    {&OPTION_MARKUP, &WHEN_TITLE},
    {&OPTION_IMAGE, &WHEN_BODY},
    {&OPTION_LOGO, &WHEN_WORDS},
    {&OPTION_MARK},
    {&OPTION_HIDE},
    {&OPTION_NOTES, &WHEN_NOTES},
    {&OPTION_BARE},
    {&OPTION_CAMERA, &WHEN_CAMERA},
    {&OPTION_CAMERA_TO, &WHEN_TRAVEL},
    {0},
};

static const OptionRow TIME_ROWS[] = {
    {&OPTION_SPEED, &WHEN_SPEED},
    {&OPTION_DURATION, &WHEN_MOVING},
    {&OPTION_CLOCK, &WHEN_CLOCK, describe_clock},
    {&OPTION_TO},
    {&OPTION_SOUND, &WHEN_SOUND},
    {&OPTION_PAUSED, &WHEN_IN_WINDOW},
    {&OPTION_ADVANCE, &WHEN_CLICKS, describe_advance},
    {&OPTION_MINUTES, &WHEN_IN_WINDOW},
    {0},
};

OptionGroup scene_option_group(size_t index) {
    static const OptionGroup common[] = {
        {"", "Stage", STAGE_ROWS},
        {"", "Time", TIME_ROWS},
        {"", "Output", .options = OUTPUT_OPTIONS},
    };
    for (size_t i = 0; view_at(i); i++)
        if (index-- == 0)
            return (OptionGroup){"view", view_at(i)->name, view_at(i)->options};
    for (size_t i = 0; rule_at(i); i++)
        if (index-- == 0)
            return (OptionGroup){"rule", rule_at(i)->name, .options = rule_at(i)->options};
    return index < COUNT_OF(common) ? common[index] : (OptionGroup){0};
}

OptionRow option_group_row(OptionGroup group, size_t index) {
    if (group.rows)
        return group.rows[index];
    return (OptionRow){group.options ? group.options[index] : NULL};
}

const OptionRow *option_rows_find(const OptionRow *rows, const Option *option) {
    while (rows->option && rows->option != option)
        rows++;
    return rows->option ? rows : NULL;
}

bool option_group_has(OptionGroup group, const Option *option) {
    return group.rows ? option_rows_find(group.rows, option) != NULL
                      : options_include(group.options, option);
}

/* `nearest`, unless NULL, considers each name that is passed over. */
static const Option *search(const char *name, Nearest *nearest) {
    OptionGroup group;
    for (size_t i = 0; (group = scene_option_group(i)).title; i++) {
        const Option *option;
        for (size_t row = 0; (option = option_group_row(group, row).option); row++) {
            if (option_is_named(option, name))
                return option;
            if (nearest)
                nearest_consider(nearest, option->name);
        }
    }
    return NULL;
}

const Option *scene_find_option(const char *name) {
    return search(name, NULL);
}

const char *scene_nearest_option(const char *name) {
    Nearest nearest = {.typed = name};
    search(name, &nearest);
    return nearest.name;
}

bool scene_set(Scene *scene, const char *name, const char *text, Error *error) {
    const Option *option = scene_find_option(name);
    if (option)
        return settings_set(scene, option, text, error);
    Nearest nearest = {.typed = name};
    search(name, &nearest);
    return error_set(error, STATUS_BAD_INPUT, "there is no option %s%s", phrase_quoted(name).text,
                     nearest_hint(&nearest, "").text);
}

/* The row that every view has for this option, or NULL. */
static const OptionRow *common_row(const Option *option) {
    const OptionRow *row = option_rows_find(STAGE_ROWS, option);
    return row ? row : option_rows_find(TIME_ROWS, option);
}

/* The condition that fails, or NULL. */
static const Condition *unmet_condition(const OptionRow *row, Situation situation) {
    if (!option_applies(row->option, situation))
        return row->option->when;
    return row->when && !row->when->holds(situation, row->option) ? row->when : NULL;
}

static Phrase row_idle_reason(const OptionRow *row, const char *place, Situation situation) {
    const Condition *unmet = unmet_condition(row, situation);
    return unmet ? phrase("%s: it applies only %s", place, unmet->text) : (Phrase){0};
}

static bool is_rule_option(const Option *option) {
    size_t index = 0;
    while (rule_at(index) && !options_include(rule_at(index)->options, option))
        index++;
    return rule_at(index) != NULL;
}

/* A rule's options share the condition on the rule itself. */
static OptionRow rule_option_row(const OptionRow *rows, const Option *option) {
    const OptionRow *rule = option_rows_find(rows, &OPTION_RULE);
    return (OptionRow){option, rule ? rule->when : NULL};
}

Phrase option_rows_idle_reason(const OptionRow *rows, const char *place, Situation situation,
                               const Option *option) {
    const OptionRow *row = option_rows_find(rows, option);
    if (row)
        return row_idle_reason(row, "here", situation);
    if (!option_rows_find(rows, &OPTION_RULE) || !is_rule_option(option))
        return phrase("here, in %s", place);
    const Rule *rule = game_rule(situation.settings);
    OptionRow own = rule_option_row(rows, option);
    return options_include(rule->options, option) ? row_idle_reason(&own, "here", situation)
                                                  : phrase("under the %s rule", rule->name);
}

Phrase scene_idle_reason(Situation situation, const Option *option) {
    const View *view = scene_view(situation.settings);
    const OptionRow *row = common_row(option);
    if (row)
        return row_idle_reason(row, "here", situation);
    if (options_include(OUTPUT_OPTIONS, option) && !situation.medium)
        return (Phrase){0};
    if (options_include(OUTPUT_OPTIONS, option))
        return row_idle_reason(&(OptionRow){option}, phrase("on %s", situation.medium->label).text,
                               situation);
    const Rule *rival;
    for (size_t i = 0; view->rival_at && (rival = view->rival_at(situation.settings, i)); i++)
        if (options_include(rival->options, option))
            return (Phrase){0};
    return option_rows_idle_reason(view->options, phrase("the %s view", view->label).text,
                                   situation, option);
}

void scene_describe_option(const Frame *frame, const Option *option, OptionState *state) {
    const View *view = frame->view;
    const OptionRow *row = common_row(option);
    row = row ? row : option_rows_find(view->options, option);
    if (!row && view->game)
        game_describe_rule_option(view->game(frame), option, state);
    OptionRow of_rule = rule_option_row(view->options, option);
    row = !row && of_rule.when && is_rule_option(option) ? &of_rule : row;
    state->hidden = row && unmet_condition(row, (Situation){frame->scene});
    if (row && row->describe && !state->hidden)
        row->describe(frame, option, state);
}
