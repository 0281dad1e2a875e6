/* The Cycles view: the game's cycle as a ring round its necklace, beside a gallery of them all. */
#include "render/parts/headline.h"
#include "render/parts/prose.h"
#include "render/views/cycles/beads.h"
#include "render/views/cycles/cell.h"
#include "render/views/cycles/cell_value.h"
#include "render/views/cycles/gallery.h"
#include "render/views/cycles/legend.h"
#include "render/views/cycles/plotted.h"
#include "render/views/cycles/referents.h"
#include "render/views/cycles/ring.h"
#include "render/views/cycles/tail.h"
#include "render/views/cycles/verdict.h"
#include "render/views/cycles/words.h"
#include "render/views/game_scene.h"
#include "render/views/options.h"
#include "render/views/orbit_scene.h"
#include "render/views/query_scene.h"

const Option OPTION_CYCLE_ORDER = {
    .name = "cycle-order",
    .label = "Sort cycles by",
    .help = "Which cycle comes first: the largest basin, the shortest period or the greatest "
            "position.",
    .kind = VALUE_CHOICE,
    .effect = EFFECT_REBUILD,
    .fallback = "basin",
    .choices =
        (const Choice[]){{"basin", "Basin"}, {"period", "Period"}, {"position", "Position"}, {0}},
};

const Option OPTION_CYCLE_SCROLL = {
    .name = "cycle-scroll",
    .label = "Scroll",
    .help = "How many cycles the gallery has scrolled past; if absent, it shows the game's own.",
    .kind = VALUE_REAL,
    .effect = EFFECT_GLANCE,
    .widget = WIDGET_NONE,
    .least = 0,
    .most = 1e8,
};

const Option OPTION_GALLERY = {
    .name = "gallery",
    .label = "Gallery of cycles",
    .help = "List every cycle beside the ring; usual unless bare, or there is only one.",
    .kind = VALUE_SWITCH,
    .effect = EFFECT_REDRAW,
};

const Option OPTION_BRANDT = {
    .name = "brandt",
    .label = "Formula for the count",
    .help = "Show Brandt’s formula for the number of cycles above the gallery.",
    .kind = VALUE_SWITCH,
    .effect = EFFECT_REDRAW,
    .fallback = "no",
    .format = 2,
};

const Option OPTION_PILE_SIZES = {
    .name = "pile-sizes",
    .label = "Pile sizes",
    .help = "Write the piles beside each diagram of the ring, shortened if they must be.",
    .kind = VALUE_SWITCH,
    .effect = EFFECT_REDRAW,
    .fallback = "yes",
};

static void draw_footer(const Frame *frame, const CyclesLayout *layout, DrawList *list) {
    if (layout->footer.width <= 0)
        return;
    Phrase told = cycles_sentence(frame, layout->footer.width / (0.5 * frame->type.body));
    Point at = {box_centre(layout->footer).x, box_bottom(layout->footer) - frame->type.body / 2};
    prose_draw_line(
        frame, list, at,
        (TextStyle){frame->type.body,
                    colour_fade(frame->theme->ink, side_picture_opacity(showing_sentence(frame))),
                    .align = ALIGN_CENTRE},
        layout->footer.width, told.text);
}

static void draw(const Frame *frame, DrawList *list) {
    CyclesLayout layout = cycles_layout(frame);
    headline_draw(frame, list, cycles_heading(frame).text, cycles_detail(frame).text);
    if (layout.clip.width > 0)
        draw_clip(list, layout.clip);
    tail_draw(frame, &layout, list);
    ring_draw(frame, &layout, list);
    beads_draw_current(frame, &layout, list);
    cycles_mean_draw(frame, &layout, list);
    if (layout.clip.width > 0)
        draw_unclip(list);
    cycles_legend_draw(frame, &layout, list);
    draw_footer(frame, &layout, list);
    gallery_draw(frame, &layout, list);
}

/* Once a diagram fills most of the area there is no empty stage to drag, so dragging it pans. */
static bool holds_ring(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture) {
    Hit grabbed = gesture->grabbed;
    bool on_cycle = grabbed.kind == CYCLES_POSITION &&
                    (uint64_t)grabbed.index >= cycles_model(frame)->trace->tail &&
                    layout->cell.y < 0.75 * layout->area.height;
    return gesture_drags(gesture) && layout->shown > 1 &&
           (on_cycle || grabbed.kind == CYCLES_RING || grabbed.kind == CYCLES_SEAT);
}

/* The whole picture is in sight at home, so zooming out ends there. */
static bool steer_camera(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture,
                         Reaction *reaction) {
    if (gesture->kind == GESTURE_WHEEL && box_contains(layout->gallery, gesture->at))
        return true;
    if (!view_steer_camera(frame, layout->area, layout->most_zoom, gesture, reaction))
        return false;
    if (gesture->kind == GESTURE_WHEEL && gesture->wheel < 0 &&
        scene_camera(&reaction->scene, &OPTION_CAMERA).zoom <= 1.001)
        scene_put_camera(&reaction->scene, CAMERA_HOME);
    return true;
}

static void react(const Frame *frame, const Gesture *gesture, Reaction *reaction) {
    CyclesLayout layout = cycles_layout(frame);
    if (beads_react(frame, &layout, gesture, reaction) ||
        gallery_react(frame, &layout, gesture, reaction) ||
        cycles_legend_react(frame, gesture, reaction))
        return;
    if (holds_ring(frame, &layout, gesture)) {
        ring_drag(frame, &layout, gesture, reaction);
        return;
    }
    if (steer_camera(frame, &layout, gesture, reaction) || gesture->hit.kind != CYCLES_POSITION)
        return;
    uint64_t move = (uint64_t)gesture->hit.index;
    if (gesture->kind == GESTURE_DOUBLE_CLICK) {
        orbit_open_in_play(cycles_game(frame)->rule, cycles_position_after(frame, move), reaction);
    } else if (gesture->kind == GESTURE_CLICK) {
        /* Going to a move of the tail could scroll it from under a second click. */
        if (move >= cycles_model(frame)->trace->tail)
            reaction->time = (double)move;
        reaction->motion = MOTION_PAUSE;
    }
}

static void overlay(const Frame *frame, const Gesture *gesture, DrawList *list) {
    CyclesLayout layout = cycles_layout(frame);
    if (beads_overlay(frame, &layout, gesture, list) ||
        gallery_overlay(frame, &layout, gesture, list) ||
        cycles_legend_overlay(frame, gesture, list) || gesture->kind != GESTURE_HOVER ||
        gesture->hit.kind != CYCLES_POSITION)
        return;
    uint64_t move = (uint64_t)gesture->hit.index;
    Text lines = {0};
    if (!frame_hides_answers(frame))
        text_printf(&lines, "After %s, %s\n", phrase_of(move, "move").text,
                    cycles_standing_after(frame, move).text);
    cell_value_describe(frame, move, cycles_position_after(frame, move), &lines);
    text_append(&lines, "Double-click to play it");
    prose_draw_callout(frame, list, gesture->at, cycles_brief_after(frame, move, 80).text,
                       text_string(&lines), 0);
    text_clear(&lines);
}

static void open_neighbour(const Frame *frame, Reaction *reaction, uint64_t step) {
    const CyclesModel *model = cycles_model(frame);
    gallery_open(frame, model->chosen_row == NO_ROW ? 0 : (model->chosen_row + step) % model->rows,
                 reaction);
    settings_unset(&reaction->scene, &OPTION_CYCLE_SCROLL);
}

static void open_next(const Frame *frame, Reaction *reaction) {
    open_neighbour(frame, reaction, 1);
}

static void open_previous(const Frame *frame, Reaction *reaction) {
    open_neighbour(frame, reaction, cycles_model(frame)->rows - 1);
}

static bool has_other_cycles(const Frame *frame) {
    return cycles_model(frame)->rows > 1;
}

static void select_match(const Frame *frame, int direction, Reaction *reaction) {
    const Game *game = cycles_game(frame);
    match_select(cycles_model(frame)->search, game->rule, &game->start, direction, reaction);
    settings_unset(&reaction->scene, &OPTION_CYCLE_SCROLL);
}

static void next_match(const Frame *frame, Reaction *reaction) {
    select_match(frame, 1, reaction);
}

static void previous_match(const Frame *frame, Reaction *reaction) {
    select_match(frame, -1, reaction);
}

static bool has_matches(const Frame *frame) {
    const Search *search = cycles_model(frame)->search;
    return search && search->matches > 0;
}

static void play_shown(const Frame *frame, Reaction *reaction) {
    orbit_open_in_play(cycles_game(frame)->rule, cycles_position_after(frame, frame_move(frame)),
                       reaction);
}

static Timeline timeline(const Scene *scene, const Model *model) {
    const Trace *trace = ((const CyclesModel *)model)->trace;
    return orbit_timeline(scene, trace->tail, trace->period);
}

static const char *hint(const Frame *frame) {
    if (cycles_layout(frame).necklace_radius > 0)
        return "Drag round the ring, or a bead  ·  wheel zooms  ·  double-click a position to play "
               "it";
    return "Drag round the ring  ·  wheel zooms  ·  double-click a position to play it";
}

static double next_fall(const Frame *frame) {
    return orbit_next_fall(frame, cycles_model(frame)->trace, &((CyclesCache *)frame->cache)->tail);
}

static const Rule *shown_position(const Frame *frame, Position *position) {
    position_copy(position, cycles_position_after(frame, frame_move(frame)));
    return cycles_game(frame)->rule;
}

static Phrase live_value(const Frame *frame, LiveName name) {
    const CyclesModel *model = cycles_model(frame);
    if (name == LIVE_MEAN && model->own_mean && model->own_mean->means)
        return value_phrase(model->own_mean->means->number);
    if (name == LIVE_MATCHES && model->search)
        return phrase_count(model->search->matches);
    if (name != LIVE_STATISTIC)
        return (Phrase){0};
    uint64_t move = frame_move(frame);
    PositionReading reading = cell_reading(frame, move, cycles_position_after(frame, move));
    return reading.has_value ? value_phrase(reading.value) : (Phrase){0};
}

static Finding finding(const Model *shared) {
    const CyclesModel *model = (const CyclesModel *)shared;
    return (Finding){model->trace->game, model->trace, model->census};
}

static bool has_gallery(Situation situation, const Option *option) {
    (void)option;
    return scene_shows_side_picture(situation.settings, &OPTION_GALLERY);
}

static const Condition WHEN_GALLERY = {has_gallery, "to the gallery"};

static bool has_count(Situation situation, const Option *option) {
    return has_gallery(situation, option) && WHEN_NECKLACES.holds(situation, option);
}

static const Condition WHEN_COUNT = {has_count,
                                     "to the gallery of a rule whose cycles are necklaces"};

static void describe_gallery(const Frame *frame, const Option *option, OptionState *state) {
    describe_side_picture(frame, option, state);
    if (cycles_gallery_is_idle(frame))
        state->implied = phrase("no");
}

static void describe_order(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    const CyclesModel *model = cycles_model(frame);
    state->hidden = model->rows < 2;
    if (model->no_census.status != STATUS_OK && model->order == ORDER_BASIN)
        text_append(&state->note, "With no census, they are sorted by position.");
}

static void describe_pile_sizes(const Frame *frame, const Option *option, OptionState *state) {
    CyclesLayout layout = cycles_layout(frame);
    if (settings_switch(frame->scene, option) &&
        cell_label_form_of_ring(frame, layout.cell).lines == 0)
        text_append(&state->note, "They do not fit round this ring: zoom in.");
}

static void describe_where(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    const CyclesModel *model = cycles_model(frame);
    if (!query_has_filter(model->query) || frame_hides_answers(frame))
        return;
    if (model->search || model->no_search.status != STATUS_OK)
        text_set(&state->note, cycles_matches_phrase(model).text);
    if (model->no_search.status != STATUS_OK)
        text_printf(&state->detail, "The rest are not searched: %s.", model->no_search.message);
}

static void describe_basin_limit(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    state->hidden = !cycles_counts_one_basin(cycles_model(frame));
    state->implied = phrase_count(cycles_basin_limit(frame->scene));
}

static const OptionRow OPTIONS[] = {
    ROW_RULE,
    ROW_START,
    ROW_CARDS,
    {&OPTION_SEED, &WHEN_GAME_IS_RANDOM},
    {&OPTION_STATISTIC},
    {&OPTION_WHERE, .describe = describe_where},
    {&OPTION_CYCLE_ORDER, &WHEN_GALLERY, describe_order},
    {&OPTION_NECKLACE, &WHEN_NECKLACES},
    {&OPTION_PILE_SIZES, .describe = describe_pile_sizes},
    {&OPTION_GALLERY, .describe = describe_gallery},
    {&OPTION_BRANDT, &WHEN_COUNT},
    {&OPTION_BASIN_LIMIT, .describe = describe_basin_limit},
    {&OPTION_CYCLE_SCROLL, &WHEN_GALLERY},
    {&OPTION_MOVES, .unlisted = true},
    {0},
};

static void adjust(const Frame *frame, const Option *changed, Scene *edited) {
    game_adjust(cycles_game(frame), changed, edited);
    if (changed->effect <= EFFECT_REBUILD)
        settings_unset(edited, &OPTION_CYCLE_SCROLL);
}

static bool has_camera(const Scene *scene) {
    (void)scene;
    return true;
}

const View VIEW_CYCLES = {
    .name = "cycles",
    .label = "Cycles",
    .options = OPTIONS,
    .has_camera = has_camera,
    .shows_nearer_move = true,
    .build = cycles_build,
    .timeline = timeline,
    .model_bytes = cycles_model_bytes,
    .draw = draw,
    .commands =
        (const ViewCommand[]){
            {"next-cycle", "Next cycle", "Down", false, open_next, has_other_cycles},
            {"previous-cycle", "Previous cycle", "Up", false, open_previous, has_other_cycles},
            {"differing-cycle", "A cycle with another mean", "O", false, verdict_open_other,
             verdict_has_pair},
            COMMAND_PREVIOUS_MATCH(previous_match, has_matches),
            COMMAND_NEXT_MATCH(next_match, has_matches),
            {"play-position", "Open in Play", "Enter", true, play_shown},
            {0},
        },
    .cache_size = sizeof(CyclesCache),
    .cache_clear = cycles_cache_clear,
    .react = react,
    .overlay = overlay,
    .hint = hint,
    .next_fall = next_fall,
    .locate = cycles_locate,
    .referent_at = cycles_referent_at,
    .live_value = live_value,
    .plotted = cycles_plotted,
    .position = shown_position,
    .game = cycles_game,
    .finding = finding,
    .adjust = adjust,
};
