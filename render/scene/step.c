#include "render/scene/step.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render/scene/output.h"
#include "render/scene/words.h"
#include "sim/base/names.h"
#include "sim/base/utf8.h"

static bool leg_read(const char *text, Leg *leg, Error *error) {
    const char *rest = text;
    bool relative = utf8_plain(utf8_next(&rest)) == '+';
    *leg = (Leg){name_equal(text, "phase") ? LEG_PHASES : LEG_FALLS, 1};
    if (name_equal(text, "phase") || name_equal(text, "fall"))
        return true;
    if (moment_read(relative ? rest : text, &leg->amount, error)) {
        leg->kind = isinf(leg->amount) ? LEG_END : relative ? LEG_MOVES : LEG_MOMENT;
        return true;
    }
    Nearest nearest = {.typed = text};
    for (const Choice *choice = OPTION_TO.choices; choice->name; choice++)
        nearest_consider(&nearest, choice->name);
    return error->status != STATUS_PAST_LIMIT &&
           error_set(error, STATUS_BAD_INPUT,
                     "%s is not a moment: write 3, 2.5, +1, end, phase or fall%s",
                     phrase_quoted(text).text, nearest_hint(&nearest, "").text);
}

static bool check_to(const char *text, Error *error) {
    return leg_read(text, &(Leg){0}, error);
}

const Option OPTION_TO = {
    .name = "to",
    .label = "Play to",
    .help = "Play on to this moment and stop: 3, 2.5, +1, end, phase or fall.",
    .placeholder = "MOMENT",
    .effect = EFFECT_REDRAW,
    .choices = (const Choice[]){{"+1", "One move on"},
                                {"phase", "The next phase"},
                                {"fall", "The next fall"},
                                {"end", "The end"},
                                {0}},
    .check = check_to,
    .format = 2,
};

const Option STEP_CONTINUES = {.name = "step-continues", .effect = EFFECT_GLANCE, .format = 2};
const Option STEP_FROM = {.name = "step-from", .effect = EFFECT_GLANCE};
const Option STEP_FULL_TEXT = {
    .name = "step-full-text", .effect = EFFECT_GLANCE, .check = text_check_length};
const Option STEP_SPACIOUS = {.name = "step-spacious", .effect = EFFECT_GLANCE};
const Option STEP_MARK_LIVES = {.name = "step-mark-lives", .effect = EFFECT_GLANCE};
const Option *const STEP_LINKS[] = {
    &STEP_CONTINUES,    &STEP_FROM, &STEP_FULL_TEXT, &STEP_SPACIOUS, &STEP_MARK_LIVES,
    &STEP_ROOM_CAPTION, NULL};

const Option STEP_STEADY = {.name = "step-steady", .effect = EFFECT_GLANCE};
const Option STEP_ROOM_CAPTION = {.name = "step-room-caption", .effect = EFFECT_GLANCE};
const Option STEP_ROOM_MARKS = {.name = "step-room-marks", .effect = EFFECT_GLANCE};

bool step_continues(const Scene *step) {
    return settings_has(step, &STEP_CONTINUES);
}

bool scene_is_stepped(const Scene *scene) {
    return settings_has(scene, &STEP_FROM) || settings_has(scene, &OPTION_TO);
}

void step_take_links(Scene *step, const Scene *source) {
    for (const Option *const *link = STEP_LINKS; *link; link++)
        settings_take(step, source, *link);
}

void step_keep_inherited(Scene *step) {
    static const Option *const own[] = {&OPTION_TO, &OPTION_AT, &OPTION_NOTES, &OPTION_SOUND};
    for (size_t i = 0; i < COUNT_OF(own); i++)
        settings_unset(step, own[i]);
    step_take_links(step, &(Scene){0});
}

static const char *const LEG_PREFIXES[] = {
    [LEG_MOMENT] = "",       [LEG_END] = "end",     [LEG_MOVES] = "+",
    [LEG_PHASES] = "phase*", [LEG_FALLS] = "fall*",
};

bool route_next_leg(const char **cursor, Leg *leg) {
    const char *at = *cursor + strspn(*cursor, " ");
    size_t length = strcspn(at, " ;\n");
    leg->kind = LEG_FALLS;
    while (strncmp(at, LEG_PREFIXES[leg->kind], strlen(LEG_PREFIXES[leg->kind])) != 0)
        leg->kind--;
    double amount = leg->kind == LEG_END ? 0 : strtod(at + strlen(LEG_PREFIXES[leg->kind]), NULL);
    leg->amount = fmin(fmax(amount, 0), 1e15);
    *cursor = at + length;
    return length > 0;
}

/* Joins the leg to the last where it can, so that a route stays short. */
static void route_add(Text *route, Leg leg) {
    const char *whole = text_string(route), *space = strrchr(whole, ' ');
    size_t last_at = space ? (size_t)(space - whole) : 0;
    Leg last;
    if (leg.kind == LEG_MOMENT || leg.kind == LEG_END) {
        text_truncate(route, 0);
    } else if (route_next_leg(&(const char *){whole + last_at}, &last) &&
               (last.kind == leg.kind || (last.kind == LEG_MOMENT && leg.kind == LEG_MOVES))) {
        leg = (Leg){last.kind, last.amount + leg.amount};
        text_truncate(route, last_at);
    }
    text_printf(route, "%s%s", route->length ? " " : "", LEG_PREFIXES[leg.kind]);
    if (leg.kind != LEG_END)
        text_printf(route, "%.15g", leg.amount);
}

void route_add_step(Text *route, const Scene *step) {
    Leg leg;
    if (settings_has(step, &OPTION_TO) &&
        leg_read(settings_text(step, &OPTION_TO), &leg, &(Error){0}))
        route_add(route, leg);
}

void step_first_route(const Scene *step, Text *route) {
    if (settings_has(step, &STEP_FROM))
        text_set(route, settings_text(step, &STEP_FROM));
    else
        route_add(route,
                  (Leg){isinf(scene_range(step).from) ? LEG_END : LEG_MOMENT, scene_opening(step)});
}

void step_last_route(const Scene *step, Text *route) {
    step_first_route(step, route);
    double end = scene_range(step).to;
    if (scene_is_stepped(step))
        route_add_step(route, step);
    else
        route_add(route, (Leg){isinf(end) ? LEG_END : LEG_MOMENT, end});
}

static double route_reach(const Text *route) {
    double reach = 0;
    Leg leg;
    for (const char *at = text_string(route); route_next_leg(&at, &leg);)
        reach += leg.amount;
    return reach;
}

double step_last_named_move(const Scene *step) {
    Text route = {0};
    step_first_route(step, &route);
    double reach = route_reach(&route);
    step_last_route(step, &route);
    reach = fmax(reach, route_reach(&route));
    text_clear(&route);
    return reach;
}

bool step_names_end(const Scene *step) {
    return strstr(settings_text(step, &STEP_FROM), LEG_PREFIXES[LEG_END]) ||
           name_equal(settings_text(step, &OPTION_TO), "end");
}
