#include "render/scene/output.h"

#include <math.h>
#include <string.h>

#include "render/scene/step.h"

static bool check_size(const char *text, Error *error) {
    return size_read(text, &(Size){0}, error);
}

static bool check_moment(const char *text, Error *error) {
    return moment_read(text, &(double){0}, error);
}

static bool check_range(const char *text, Error *error) {
    return range_read(text, &(Span){0}, error);
}

static bool check_filmstrip(const char *text, Error *error) {
    Span spans[MOST_FILMSTRIP_PICTURES];
    return spans_read(text, spans, &(size_t){0}, error);
}

static bool is_cut_out(Situation situation, const Option *option) {
    (void)option;
    const Medium *medium = situation.medium;
    return !medium || !(medium->film || medium->own_pages || medium->numbers);
}

static bool is_one_still(Situation situation, const Option *option) {
    (void)option;
    const Medium *medium = situation.medium;
    return !medium || !(medium->film || medium->series || medium->slides || medium->numbers);
}

static bool is_filmstrip(Situation situation, const Option *option) {
    return is_one_still(situation, option) && *settings_text(situation.settings, &OPTION_FILMSTRIP);
}

static bool is_one_moment(Situation situation, const Option *option) {
    return (situation.medium && situation.medium->numbers) ||
           (is_one_still(situation, option) && !is_filmstrip(situation, option));
}

static bool is_film(Situation situation, const Option *option) {
    (void)option;
    return !situation.medium || situation.medium->film;
}

static bool has_frames(Situation situation, const Option *option) {
    return is_film(situation, option) || situation.medium->clips;
}

static bool has_picture(Situation situation, const Option *option) {
    (void)option;
    return !situation.medium || !(situation.medium->subtitles || situation.medium->numbers);
}

static bool has_range(Situation situation, const Option *option) {
    return is_film(situation, option) || situation.medium->series || situation.medium->slides;
}

static bool has_ends(Situation situation, const Option *option) {
    return is_film(situation, option) && !settings_switch(situation.settings, &OPTION_LOOP);
}

static bool has_alpha(Situation situation, const Option *option) {
    (void)option;
    return !situation.medium || situation.medium->alpha;
}

static bool is_video(Situation situation, const Option *option) {
    (void)option;
    return !situation.medium || situation.medium->lossy || situation.medium->clips;
}

bool medium_moves(Situation situation) {
    const Medium *medium = situation.medium;
    return !medium || medium->film || medium->clips ||
           (medium->web_page && settings_switch(situation.settings, &OPTION_LIVE));
}

static bool joins_scenes(Situation situation, const Option *option) {
    (void)option;
    return medium_moves(situation) && (!situation.medium || situation.medium->joins_scenes);
}

static bool is_web_page(Situation situation, const Option *option) {
    (void)option;
    return !situation.medium || situation.medium->web_page;
}

static const Condition WHEN_STILL = {is_cut_out, "to a still that is a file or a page by itself"},
                       WHEN_PICTURE = {has_picture, "to a picture"},
                       WHEN_FRAMES = {has_frames, "to a film, or to PowerPoint’s clips"},
                       WHEN_ONE_STILL = {is_one_still, "to a single still"},
                       WHEN_ONE_MOMENT = {is_one_moment, "to a still of one moment"},
                       WHEN_RANGE = {has_range, "to a film, or to a still of each move or click"},
                       WHEN_ENDS = {has_ends, "to a film that is not a loop"},
                       WHEN_FILMSTRIP = {is_filmstrip, "to a filmstrip"},
                       WHEN_FILM = {is_film, "to a film"},
                       WHEN_ALPHA = {has_alpha, "to a format with transparency"},
                       WHEN_VIDEO = {is_video, "to MP4, WebM and MOV, or to PowerPoint’s clips"},
                       WHEN_WEB_PAGE = {is_web_page, "to a web page"},
                       WHEN_JOINING = {
                           joins_scenes,
                           "to one film, PowerPoint file or live page of several scenes"};

const Option OPTION_SIZE = {
    .name = "size",
    .label = "Size",
    .help = "The picture’s size in pixels, or 720p, 1080p, 4k, square or portrait.",
    .placeholder = "WxH",
    .effect = EFFECT_GLANCE,
    .fallback = "1920x1080",
    .choices = (const Choice[]){{"1280x720", "720p"},
                                {"1920x1080", "1080p"},
                                {"3840x2160", "4K"},
                                {"1080x1080", "Square"},
                                {"1080x1920", "Portrait"},
                                {0}},
    .check = check_size,
    .when = &WHEN_PICTURE,
};

const Option OPTION_TRANSPARENT = {
    .name = "transparent",
    .label = "No background",
    .help = "Leave out the background. MP4 and GIF cannot.",
    .kind = VALUE_SWITCH,
    .effect = EFFECT_GLANCE,
    .fallback = "no",
    .when = &WHEN_ALPHA,
};

const Option OPTION_AT = {
    .name = "at",
    .label = "Moment",
    .help = "The moment of a still, in moves: 0, 2.5 or end.",
    .placeholder = "MOVE",
    .effect = EFFECT_GLANCE,
    .fallback = "0",
    .choices = (const Choice[]){{"0", "Start"}, {"end", "End"}, {0}},
    .check = check_moment,
    .when = &WHEN_ONE_MOMENT,
};

const Option OPTION_CROP = {
    .name = "crop",
    .label = "Crop tightly",
    .help = "Cut a still down to what is drawn on it.",
    .kind = VALUE_SWITCH,
    .effect = EFFECT_GLANCE,
    .fallback = "no",
    .when = &WHEN_STILL,
};

const Option OPTION_FILMSTRIP = {
    .name = "filmstrip",
    .label = "Filmstrip of moves",
    .help = "Make a still of several moves side by side, with arrows: all, 0..5 or 0,1,2,end.",
    .placeholder = "MOVES",
    .effect = EFFECT_GLANCE,
    .choices = (const Choice[]){{"all", "All"}, {"0..3", "0 to 3"}, {"0, end", "Ends"}, {0}},
    .check = check_filmstrip,
    .when = &WHEN_ONE_STILL,
};

const Option OPTION_FILMSTRIP_COLUMNS = {
    .name = "filmstrip-columns",
    .alias = "columns",
    .label = "Pictures in a row",
    .help = "Pictures in each row of a filmstrip; if absent, as many as make them largest.",
    .kind = VALUE_WHOLE,
    .effect = EFFECT_GLANCE,
    .least = 1,
    .most = MOST_FILMSTRIP_PICTURES,
    .when = &WHEN_FILMSTRIP,
};

const Option OPTION_FILMSTRIP_BLANKS = {
    .name = "filmstrip-blanks",
    .alias = "blanks",
    .label = "Moves left blank",
    .help = "The moves of a filmstrip that are left empty, for students to draw: 1..end, or 2,4.",
    .placeholder = "MOVES",
    .effect = EFFECT_GLANCE,
    .choices = (const Choice[]){{"1..end", "After 0"}, {"1", "Move 1"}, {"end", "The end"}, {0}},
    .check = check_filmstrip,
    .when = &WHEN_FILMSTRIP,
    .format = 2,
};

const Option OPTION_FPS = {
    .name = "fps",
    .label = "Frames a second",
    .help = "A film’s frames a second. A GIF has at most 50.",
    .placeholder = "NUMBER",
    .kind = VALUE_FRACTION,
    .effect = EFFECT_GLANCE,
    .fallback = "60",
    .least = 1,
    .most = 240,
    .choices = (const Choice[]){{"25", "25"}, {"30", "30"}, {"50", "50"}, {"60", "60"}, {0}},
    .when = &WHEN_FRAMES,
};

const Option OPTION_RANGE = {
    .name = "range",
    .label = "Moves",
    .help = "The moves that a film covers, such as 3..10. The window opens the scene at the first.",
    .placeholder = "FROM..TO",
    .effect = EFFECT_GLANCE,
    .fallback = "0..end",
    .check = check_range,
    .when = &WHEN_RANGE,
};

const Option OPTION_HOLD = {
    .name = "hold",
    .label = "Rest at each end",
    .help = "Seconds that a film rests at each end; in a scene with steps, after the step, and by "
            "default long enough to read it.",
    .placeholder = "SECONDS",
    .kind = VALUE_REAL,
    .effect = EFFECT_GLANCE,
    .fallback = "1",
    .most = 1800,
    .when = &WHEN_ENDS,
};

const Option OPTION_LOOP = {
    .name = "loop",
    .label = "Seamless loop",
    .help = "Film exactly one period of the cycle, so that it repeats without a seam.",
    .kind = VALUE_SWITCH,
    .effect = EFFECT_GLANCE,
    .fallback = "no",
    .when = &WHEN_FILM,
};

const Option OPTION_QUALITY = {
    .name = "quality",
    .label = "Quality",
    .help = "How hard the film’s encoder works.",
    .kind = VALUE_CHOICE,
    .effect = EFFECT_GLANCE,
    .fallback = "standard",
    .choices =
        (const Choice[]){{"draft", "Draft"}, {"standard", "Standard"}, {"high", "High"}, {0}},
    .when = &WHEN_VIDEO,
};

const Option OPTION_TRANSITION = {
    .name = "transition",
    .label = "Fade between scenes",
    .help = "Seconds of fading or morphing from the scene before; 0 is a cut.",
    .placeholder = "SECONDS",
    .kind = VALUE_REAL,
    .effect = EFFECT_GLANCE,
    .fallback = "0.6",
    .most = 60,
    .when = &WHEN_JOINING,
};

const Option OPTION_LIVE = {
    .name = "live",
    .label = "Moves and can be explored",
    .help = "Make a web page move and answer the mouse. Without it the page has only stills, and "
            "is smaller.",
    .kind = VALUE_SWITCH,
    .effect = EFFECT_GLANCE,
    .fallback = "yes",
    .when = &WHEN_WEB_PAGE,
    .format = 2,
};

const Option *const OUTPUT_OPTIONS[] = {
    &OPTION_SIZE,
    &OPTION_TRANSPARENT,
    &OPTION_AT,
    &OPTION_CROP,
    &OPTION_FILMSTRIP,
    &OPTION_FILMSTRIP_COLUMNS,
    &OPTION_FILMSTRIP_BLANKS,
    &OPTION_FPS,
    &OPTION_RANGE,
    &OPTION_HOLD,
    &OPTION_LOOP,
    &OPTION_QUALITY,
    &OPTION_TRANSITION,
    &OPTION_LIVE,
    NULL,
};

const Option *const WHOLE_EXPORT_OPTIONS[] = {
    &OPTION_SIZE,       &OPTION_TRANSPARENT, &OPTION_FPS, &OPTION_QUALITY,
    &OPTION_TRANSITION, &OPTION_LIVE,        NULL,
};

void scene_fit_medium(Scene *scene, const Medium *medium) {
    for (const Option *const *option = OUTPUT_OPTIONS; *option; option++)
        if (!option_applies(*option, (Situation){scene, medium}) &&
            !(*option == &OPTION_RANGE && scene_is_stepped(scene)))
            settings_unset(scene, *option);
}

/* A value was checked when it was set, so reading it again cannot fail. */

Size scene_size(const Scene *scene) {
    Size size = {0};
    size_read(settings_text(scene, &OPTION_SIZE), &size, &(Error){0});
    return size;
}

double scene_moment(const Scene *scene) {
    double moment = 0;
    moment_read(settings_text(scene, &OPTION_AT), &moment, &(Error){0});
    return moment;
}

Span scene_range(const Scene *scene) {
    Span span = {0};
    range_read(settings_text(scene, &OPTION_RANGE), &span, &(Error){0});
    return span;
}

double scene_opening(const Scene *scene) {
    double from = scene_range(scene).from;
    return isinf(from) ? 0 : from;
}

void scene_put_opening(Scene *scene, double time) {
    Phrase moment = moment_phrase(time);
    if (strcmp(moment.text, moment_phrase(scene_opening(scene)).text) == 0)
        return;
    double to = scene_range(scene).to;
    bool ends_sooner = !isinf(to) && to > time + 0.001;
    bool still_follows =
        !settings_has(scene, &OPTION_AT) || scene_moment(scene) == scene_opening(scene);
    settings_unset(scene, &OPTION_RANGE);
    if (still_follows)
        settings_unset(scene, &OPTION_AT);
    if (still_follows && time > 0)
        settings_put(scene, &OPTION_AT, "%s", moment.text);
    /* A loop has its own beginning, and takes no range. */
    if ((time > 0 || ends_sooner) && !settings_switch(scene, &OPTION_LOOP))
        settings_put(scene, &OPTION_RANGE, "%s..%s", moment.text,
                     ends_sooner ? moment_phrase(to).text : "end");
}

size_t scene_filmstrip(const Scene *scene, Span spans[MOST_FILMSTRIP_PICTURES]) {
    size_t count = 0;
    spans_read(settings_text(scene, &OPTION_FILMSTRIP), spans, &count, &(Error){0});
    return count;
}

size_t scene_blanks(const Scene *scene, Span spans[MOST_FILMSTRIP_PICTURES]) {
    size_t count = 0;
    spans_read(settings_text(scene, &OPTION_FILMSTRIP_BLANKS), spans, &count, &(Error){0});
    return count;
}

double scene_last_named_move(const Scene *scene) {
    Span spans[MOST_FILMSTRIP_PICTURES + 2] = {{scene_moment(scene)}, scene_range(scene)};
    size_t count = 2 + scene_filmstrip(scene, spans + 2);
    double last = step_last_named_move(scene);
    for (size_t i = 0; i < count; i++) {
        last = isinf(spans[i].from) ? last : fmax(last, spans[i].from);
        last = isinf(spans[i].to) ? last : fmax(last, spans[i].to);
    }
    return last;
}

bool scene_still_shows_end(const Scene *scene) {
    Span spans[MOST_FILMSTRIP_PICTURES];
    size_t count = scene_filmstrip(scene, spans);
    bool shown = (count == 0 && isinf(scene_moment(scene))) || step_names_end(scene);
    for (size_t i = 0; i < count; i++)
        shown = shown || isinf(spans[i].to);
    return shown;
}
