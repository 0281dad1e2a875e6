/* The Depths view: how many moves the starts take to reach a cycle. */
#include <inttypes.h>

#include "render/parts/footprint.h"
#include "render/parts/headline.h"
#include "render/views/depths/depth_bars.h"
#include "render/views/depths/facts.h"
#include "render/views/depths/frequencies.h"
#include "render/views/depths/one_basin.h"
#include "render/views/depths/plotted.h"
#include "render/views/game_scene.h"
#include "render/views/options.h"
#include "render/views/orbit_scene.h"

const Option OPTION_SAMPLES = {
    .name = "samples",
    .label = "Sample size",
    .help = "Past the limit of the census, how many random starts to play; for a random rule, how "
            "many moves to observe.",
    .kind = VALUE_WHOLE,
    .effect = EFFECT_REBUILD,
    .least = 1,
    .most = MOST_SAMPLE,
};

const Option OPTION_DEPTH_FACTS = {
    .name = "depth-facts",
    .label = "Greatest depths and levels",
    .help = "Show the greatest depth against the number of cards, and the first level sizes; "
            "usual unless bare.",
    .kind = VALUE_SWITCH,
    .effect = EFFECT_REBUILD,
};

const Option OPTION_DEPTHS_UP_TO = {
    .name = "depths-up-to",
    .label = "Compute them up to",
    .help = "Compute the greatest depth for every number of cards up to this, or to the limit of "
            "the census; if absent, as far as takes a moment.",
    .placeholder = "CARDS",
    .kind = VALUE_WHOLE,
    .effect = EFFECT_REBUILD,
    .least = 1,
    .most = MOST_CARDS_IN_TREND,
};

static Phrase mean_phrase(const DepthsModel *model) {
    double mean = model->histogram.mean;
    if (model->histogram.is_partial)
        return phrase("unknown");
    return mean < 1000 ? phrase("%.*f", model->sample ? 0 : 2, mean)
                       : phrase_count((uint64_t)llround(mean));
}

static void draw_headline(const Frame *frame, DrawList *list) {
    const DepthsModel *model = depths_model(frame);
    const DepthHistogram *histogram = &model->histogram;
    Phrase cards = phrase_of(model->game->params.cards, "card");
    Phrase mean = mean_phrase(model), most = phrase_count(histogram->max_depth);
    if (model->basin) {
        one_basin_draw_headline(frame, list, mean);
        return;
    }
    if (frame_hides_answers(frame)) {
        headline_draw(frame, list, phrase("How long is a game of %s?", cards.text).text,
                      phrase("%s %s", model->sample ? "A sample of" : "All",
                             phrase_of(histogram->starts, "start").text)
                          .text);
        return;
    }
    if (orbit_is_terse(frame)) {
        headline_draw(frame, list, phrase("Depths of %s", cards.text).text,
                      phrase("%s %s; mean %s; most %s", model->sample ? "Sample of" : "All",
                             phrase_count(histogram->starts).text, mean.text, most.text)
                          .text);
        return;
    }
    if (model->sample) {
        headline_draw(frame, list,
                      phrase("%s take about %s moves to reach a cycle", cards.text, mean.text).text,
                      phrase("A sample of %s, the deepest at %s; not exact",
                             phrase_of(histogram->starts, "random start").text, most.text)
                          .text);
        return;
    }
    const Space *space = model->game->rule->space;
    Phrase heading = histogram->max_depth == 0
                         ? phrase("With %s, every start is already on a cycle", cards.text)
                         : phrase("%s: %s moves to a cycle on average, %s at most", cards.text,
                                  mean.text, most.text);
    headline_draw(frame, list, heading.text,
                  phrase("Exact, over %s; %s %s of Eden",
                         phrase_of(histogram->starts, space->scope ? space->noun : "start").text,
                         histogram->gardens ? phrase_count(histogram->gardens).text : "none",
                         histogram->gardens <= 1 ? "is a Garden" : "are Gardens")
                      .text);
}

typedef struct {
    Box bars, trend, levels;
    double facts; /* their opacity */
} DepthsLayout;

/* The facts go beside the histogram on a wide stage, and otherwise below it. They are of all
 * starts, so a basin has none. */
static DepthsLayout lay_out(const Frame *frame) {
    if (depths_model(frame)->basin)
        return (DepthsLayout){frame->content};
    double size = frame->type.small;
    Box area = frame->content;
    bool wide = area.width > 1.4 * area.height;
    Box facts = wide ? box_cut_right(&area, 0.36 * area.width)
                     : box_cut_bottom(&area, (orbit_is_terse(frame) ? 0.5 : 0.44) * area.height);
    (wide ? box_cut_right : box_cut_bottom)(&area, (wide ? 3 : 1) * size);
    bool fits = facts.width >= 24 * size && facts.height >= 15 * size;
    double showing =
        showing_side_picture(frame, &OPTION_DEPTH_FACTS, fits) * showing_part(frame, HIDE_ANSWERS);
    DepthsLayout layout = {showing < 1 ? box_mix(frame->content, area, showing) : area,
                           .facts = side_picture_opacity(showing)};
    /* Beside text there is room only for the plot. */
    if (layout.facts > 0 && depths_model(frame)->shallow.cards &&
        !scene_shares_stage(frame->scene)) {
        bool beside = facts.width > 2 * facts.height;
        layout.levels = beside ? box_cut_right(&facts, 0.42 * facts.width)
                               : box_cut_bottom(&facts, facts_levels_height(frame, facts.width));
        (beside ? box_cut_right : box_cut_bottom)(&facts, (beside ? 2 : 0.6) * size);
    }
    layout.trend = facts;
    return layout;
}

static void draw(const Frame *frame, DrawList *list) {
    if (depths_model(frame)->stationary) {
        frequencies_draw(frame, list);
        return;
    }
    draw_headline(frame, list);
    DepthsLayout layout = lay_out(frame);
    size_t first = list->count;
    if (layout.levels.width > 0)
        facts_draw_levels(frame, list, layout.levels);
    if (layout.facts > 0)
        facts_draw_trend(frame, list, layout.trend);
    draw_fade_from(list, first, layout.facts);
    depth_bars_draw(frame, list, layout.bars);
}

/* The model may have changed since the press, so the hit's index must be checked. */
static bool is_position(const Frame *frame, Hit hit) {
    const Stationary *stationary = depths_model(frame)->stationary;
    return hit.kind == DEPTHS_POSITION && stationary &&
           (uint64_t)hit.index < stationary->table.positions.count;
}

static void react(const Frame *frame, const Gesture *gesture, Reaction *reaction) {
    const Rule *rule = depths_model(frame)->game->rule;
    Hit hit = gesture->hit;
    bool click = gesture->kind == GESTURE_CLICK;
    if (hit.kind == DEPTHS_BAR && (click || gesture->kind == GESTURE_DOUBLE_CLICK)) {
        const Position *start = depths_start_in(frame, (size_t)hit.index, (size_t)hit.detail);
        /* The new start is no necklace, but the picture is to stay. */
        if (start && depths_model(frame)->basin)
            settings_put(&reaction->scene, &OPTION_DEPTHS_OF, "%s",
                         option_choice(&OPTION_DEPTHS_OF, DEPTHS_OF_BASIN).name);
        if (start)
            (click ? orbit_play_from : orbit_open_in_play)(rule, start, reaction);
    } else if (hit.kind == DEPTHS_CARDS && click) {
        game_put_named_start(&reaction->scene, START_WORST, hit.index);
    } else if (click && is_position(frame, hit)) {
        orbit_open_in_play(rule, frequencies_position(frame, (uint32_t)hit.index), reaction);
    }
}

static void overlay(const Frame *frame, const Gesture *gesture, DrawList *list) {
    if (gesture->kind != GESTURE_HOVER)
        return;
    if (gesture->hit.kind == DEPTHS_BAR)
        depth_bars_draw_callout(frame, list, gesture);
    else if (gesture->hit.kind == DEPTHS_CARDS)
        facts_draw_callout(frame, list, gesture);
    else if (gesture->hit.kind == DEPTHS_POSITION)
        frequencies_draw_callout(frame, list, gesture);
}

static bool locate(const Frame *frame, const Referent *referent, Footprint *footprint,
                   Error *error) {
    ReferentKind kind = referent->kind;
    if (depths_model(frame)->stationary)
        return kind == REFERENT_BAR || kind == REFERENT_POSITION
                   ? frequencies_locate(frame, referent, footprint, error)
                   : referent_refuse_kind(referent, VIEW_DEPTHS.label, "bar and position", error);
    DepthsLayout layout = lay_out(frame);
    if (kind == REFERENT_BAR)
        return depth_bars_locate(frame, layout.bars, referent, footprint, error);
    if (depths_model(frame)->basin)
        return referent_refuse(referent, error, "the picture of one basin has only bars");
    if (kind != REFERENT_TOTAL)
        return referent_refuse_kind(referent, VIEW_DEPTHS.label, "bar and total", error);
    if (layout.facts > 0)
        return facts_locate(frame, layout.trend, referent, footprint, error);
    return frame->blend < 1 ||
           referent_refuse(referent, error, "the plot of greatest depths is not shown; %s",
                           side_picture_cure(frame, &OPTION_DEPTH_FACTS, true).text);
}

static bool referent_at(const Frame *frame, Point point, Hit hit, size_t index,
                        Referent *referent) {
    const DepthHistogram *histogram = &depths_model(frame)->histogram;
    if (is_position(frame, hit))
        return index == 0 && frequencies_referent_at(frame, point, referent);
    *referent = hit.kind == DEPTHS_CARDS
                    ? referent_numbered(REFERENT_TOTAL, hit.index)
                    : referent_numbered(REFERENT_BAR,
                                        (int64_t)(histogram->first + hit.index * histogram->width));
    return index == 0 && (hit.kind == DEPTHS_CARDS || hit.kind == DEPTHS_BAR);
}

static Timeline timeline(const Scene *scene, const Model *model) {
    const Trace *trace = ((const DepthsModel *)model)->trace;
    return trace ? orbit_timeline_to_rest(scene, trace->tail, trace->period)
                 : (Timeline){TIMELINE_STOPS, .unit = "move"};
}

static const char *hint(const Frame *frame) {
    if (depths_model(frame)->stationary)
        return "Point at a position for its figures  ·  click it to play from there";
    return "Click a bar to play a start of that depth  ·  double-click for Play";
}

static double next_fall(const Frame *frame) {
    const Trace *trace = depths_model(frame)->trace;
    return trace ? orbit_next_fall(frame, trace, &((DepthsCache *)frame->cache)->cursor) : INFINITY;
}

static Phrase live_value(const Frame *frame, LiveName name) {
    const DepthsModel *model = depths_model(frame);
    return name == LIVE_MEAN && !model->stationary ? mean_phrase(model) : (Phrase){0};
}

static const Rule *shown_position(const Frame *frame, Position *position) {
    const DepthsModel *model = depths_model(frame);
    DepthsCache *cache = frame->cache;
    position_copy(position, model->trace
                                ? trace_seek(model->trace, (uint64_t)frame->time, &cache->cursor)
                                : &model->game->start);
    return model->game->rule;
}

static void play_shown(const Frame *frame, Reaction *reaction) {
    Position *position = &((DepthsCache *)frame->cache)->position;
    orbit_open_in_play(shown_position(frame, position), position, reaction);
}

static const Game *game_shown(const Frame *frame) {
    return depths_model(frame)->game;
}

static Finding finding(const Model *shared) {
    const DepthsModel *model = (const DepthsModel *)shared;
    return (Finding){model->game, model->trace, model->census};
}

static bool has_depths(Situation situation, const Option *option) {
    (void)option;
    return game_rule(situation.settings)->kind != RULE_RANDOM;
}

static const Condition WHEN_DEPTHS = {has_depths, "to a rule that is not random"};

static bool has_basin(Situation situation, const Option *option) {
    (void)option;
    return one_basin_is_asked(situation.settings);
}

static bool has_all_depths(Situation situation, const Option *option) {
    return has_depths(situation, option) && !has_basin(situation, option);
}

static const Condition WHEN_BASIN = {has_basin, "to one basin"},
                       WHEN_ALL_DEPTHS = {has_all_depths,
                                          "to all the starts of a rule that is not random"};

static bool has_facts(Situation situation, const Option *option) {
    return has_all_depths(situation, option) &&
           scene_shows_side_picture(situation.settings, &OPTION_DEPTH_FACTS);
}

static const Condition WHEN_FACTS = {has_facts, "to the plot of greatest depths"};

/* Past the limit of the census, the seed draws the sample. */
static void describe_seed(const Frame *frame, const Option *option, OptionState *state) {
    state->hidden = (depths_model(frame)->census || depths_model(frame)->basin) &&
                    !WHEN_GAME_IS_RANDOM.holds((Situation){frame->scene}, option);
}

static void describe_samples(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    const DepthsModel *model = depths_model(frame);
    state->hidden = model->census || model->basin;
    state->implied =
        phrase_count(model->stationary ? model->stationary->moves : model->histogram.starts);
}

static void describe_reach(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    state->hidden = depths_model(frame)->basin != NULL;
    state->implied = phrase_count(depths_model(frame)->reach);
}

static void describe_facts(const Frame *frame, const Option *option, OptionState *state) {
    describe_side_picture(frame, option, state);
    state->hidden = depths_model(frame)->basin != NULL;
}

static void describe_depths_of(const Frame *frame, const Option *option, OptionState *state) {
    option_state_imply(state, option, depths_model(frame)->basin ? DEPTHS_OF_BASIN : DEPTHS_OF_ALL);
}

static const OptionRow OPTIONS[] = {
    ROW_RULE,
    ROW_START,
    ROW_CARDS,
    {&OPTION_DEPTHS_OF, &WHEN_DEPTHS, describe_depths_of},
    {&OPTION_SEED, .describe = describe_seed},
    {&OPTION_SAMPLES, .describe = describe_samples},
    {&OPTION_BASIN_LIMIT, &WHEN_BASIN},
    {&OPTION_DEPTH_FACTS, &WHEN_ALL_DEPTHS, describe_facts},
    {&OPTION_DEPTHS_UP_TO, &WHEN_FACTS, describe_reach},
    {&OPTION_MOVES, .unlisted = true},
    {0},
};

static void adjust(const Frame *frame, const Option *changed, Scene *edited) {
    game_adjust(depths_model(frame)->game, changed, edited);
}

const View VIEW_DEPTHS = {
    .name = "depths",
    .label = "Depths",
    .options = OPTIONS,
    .is_wide = true,
    .build = depths_build,
    .timeline = timeline,
    .model_bytes = depths_model_bytes,
    .draw = draw,
    .commands =
        (const ViewCommand[]){{"play-position", "Open in Play", "Enter", true, play_shown}, {0}},
    .cache_size = sizeof(DepthsCache),
    .cache_clear = depths_cache_clear,
    .react = react,
    .overlay = overlay,
    .hint = hint,
    .next_fall = next_fall,
    .locate = locate,
    .referent_at = referent_at,
    .live_value = live_value,
    .position = shown_position,
    .plotted = depths_plotted,
    .game = game_shown,
    .finding = finding,
    .adjust = adjust,
};
