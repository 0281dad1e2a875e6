#include "render/views/mark_layout.h"

#include <string.h>

#include "render/marks/obstacles.h"
#include "render/marks/room.h"
#include "render/parts/footprint.h"
#include "render/scene/step.h"
#include "render/scene/words.h"

#include "render/views/live_values.h"
#include "render/views/stage.h"
#include "sim/base/memory.h"

/* Each life after these is sampled only at its ends. */
enum { MOST_SAMPLED_LIVES = 6 };

/* With what it covers, at the times at which it was sampled. */
typedef struct {
    uint64_t key; /* a hash of all that its place depends on */
    MarkPlace place;
    size_t count;
    double times[MOST_MARK_SAMPLES];
    Obstacles obstacles[MOST_MARK_SAMPLES];
} PlacedMark;

struct MarkPlacer {
    SampleCache *samples;
    PlacedMark placed[MOST_MARKS];
};

void frame_read_marks(const Frame *frame, MarkList *marks) {
    mark_list_read(marks, settings_text(frame->scene, &OPTION_MARK));
    for (SceneMark *mark = marks->items; mark < marks->items + marks->count; mark++)
        mark->referent.since = step_mark_life(frame, mark->line).from;
}

bool frame_locate(const Frame *frame, const Referent *referent, Footprint *footprint,
                  Error *error) {
    if (!frame->view->locate)
        return error_set(error, STATUS_BAD_INPUT,
                         "the %s view has no %s to mark: name a point, as in “point 0.3,0.4”",
                         frame->view->label, referent_phrase(referent).text);
    return frame->view->locate(frame, referent, footprint, error);
}

/* Play goes without a camera only when it has games side by side. */
static bool shows_several_games(const Frame *frame) {
    return frame->view == &VIEW_PLAY && !scene_has_camera(frame->scene);
}

/* A transition draws both scenes and blends the two, so where they differ a thing is in between. */
static void blend_with_earlier(const Frame *frame, const Referent *referent, Footprint *footprint) {
    if (frame->arrived >= 1 || frame->blend >= 1 ||
        !scenes_build_alike(frame->earlier, frame->scene))
        return;
    Frame other = *frame;
    other.scene = frame->earlier;
    other.earlier = frame->scene;
    other.blend = 1 - frame->blend;
    Footprint before = {0};
    frame_locate(&other, referent, &before, &(Error){0});
    for (size_t i = 0; before.count == footprint->count && i < before.count; i++)
        footprint->tiles[i] = tile_mix(before.tiles[i], footprint->tiles[i], ease(frame->blend));
    free(before.tiles);
}

TargetShape frame_mark_shape(const Frame *frame, const SceneMark *mark) {
    if (mark->referent.kind == REFERENT_POINT)
        return target_shape_of_point(frame, mark);
    Footprint footprint = {0};
    TargetShape shape = {0};
    Referent referent = mark->referent;
    referent.with_guides = mark->kind == MARK_SPOTLIGHT;
    referent.by_card = mark->kind != MARK_BRACE && mark->kind != MARK_INK;
    if (frame_locate(frame, &referent, &footprint, &(Error){0})) {
        blend_with_earlier(frame, &mark->referent, &footprint);
        shape = target_shape_of(frame, mark, &footprint, shows_several_games(frame));
    }
    free(footprint.tiles);
    return shape;
}

static void placed_mark_clear(PlacedMark *placed) {
    for (size_t i = 0; i < placed->count; i++)
        obstacles_clear(&placed->obstacles[i]);
    *placed = (PlacedMark){0};
}

MarkPlacer *mark_placer_new(SampleCache *samples) {
    MarkPlacer *placer = memory_new(1, sizeof *placer);
    placer->samples = samples;
    return placer;
}

void mark_placer_free(MarkPlacer *placer) {
    for (size_t i = 0; i < MOST_MARKS; i++)
        placed_mark_clear(&placer->placed[i]);
    free(placer);
}

/* The stage through one life: its picture, its words, and the marks placed so far. */
typedef struct {
    Span life;
    bool among_words;
    const LifeSamples *samples;
    Occupancy words;
    size_t count, marks_added; /* both are 0 until a mark has to be placed */
    Frame frames[MOST_MARK_SAMPLES];
    Occupancy grids[MOST_MARK_SAMPLES];
} OccupiedStage;

static void occupied_clear(OccupiedStage *stage) {
    while (stage->count)
        occupancy_clear(&stage->grids[--stage->count]);
    occupancy_clear(&stage->words);
    stage->marks_added = 0;
}

/* A point may be among the words, so its label goes round them, revealed or not. Other labels keep
 * out of their areas altogether, and so do not move as they are typed. */
static void occupy_words(Occupancy *grid, const Frame *frame, bool among_words) {
    const StageAreas *areas = &frame->areas;
    occupancy_init(grid, frame);
    if (!among_words) {
        Box boxes[] = {areas->title, areas->subtitle, areas->text,
                       areas->image, areas->caption,  areas->logo};
        for (size_t i = 0; i < COUNT_OF(boxes); i++)
            if (boxes[i].height > 0)
                occupancy_add_box(grid, boxes[i], WEIGHT_SHAPE);
        return;
    }
    Scene revealed = {0};
    settings_copy(&revealed, frame->scene);
    if (settings_has(&revealed, &STEP_FULL_TEXT))
        settings_set(&revealed, &OPTION_TEXT, settings_text(frame->scene, &STEP_FULL_TEXT),
                     &(Error){0});
    Frame whole = *frame;
    whole.scene = whole.earlier = &revealed;
    DrawList list;
    draw_list_init(&list, frame->fonts);
    stage_draw_words(&whole, &list);
    occupancy_add_list(grid, &list, frame->theme->stage);
    draw_list_clear(&list);
    settings_clear(&revealed);
}

static void add_placed(OccupiedStage *stage, const PlacedMark *placed) {
    for (size_t sample = 0; placed->count && sample < stage->count; sample++) {
        double time = stage->frames[sample].time;
        size_t nearest = 0;
        for (size_t i = 1; i < placed->count; i++)
            if (fabs(placed->times[i] - time) < fabs(placed->times[nearest] - time))
                nearest = i;
        obstacles_occupy(&placed->obstacles[nearest], &stage->grids[sample]);
    }
}

/* Brings the grids up to date with the first so many marks. */
static void occupied_fill(OccupiedStage *stage, const Frame *frame, const PlacedMark *placed,
                          size_t count) {
    for (size_t i = stage->count; i < stage->samples->count; i = ++stage->count) {
        stage->frames[i] = frame_paused_at(frame, stage->samples->times[i]);
        occupancy_init(&stage->grids[i], frame);
        occupancy_add_grid(&stage->grids[i], &stage->samples->grids[i]);
        occupancy_add_grid(&stage->grids[i], &stage->words);
    }
    while (stage->marks_added < count)
        add_placed(stage, &placed[stage->marks_added++]);
}

static LiveValues longest_values(const OccupiedStage *stage, const SceneMark *mark) {
    unsigned names = markup_live_names(text_string(&mark->label));
    LiveValues longest = {0};
    for (size_t sample = 0; names && sample < stage->count; sample++) {
        LiveValues live = view_live_values(&stage->frames[sample], names);
        for (size_t i = 0; i < LIVE_COUNT; i++)
            if (strlen(live.values[i].text) > strlen(longest.values[i].text))
                longest.values[i] = live.values[i];
    }
    return longest;
}

static void place_on_stage(OccupiedStage *stage, const SceneMark *mark, PlacedMark *placed) {
    const Frame *frame = &stage->frames[0];
    TargetShape shapes[MOST_MARK_SAMPLES];
    MarkSample samples[MOST_MARK_SAMPLES];
    size_t count = 0;
    for (size_t i = 0; i < stage->count; i++) {
        shapes[count] = frame_mark_shape(&stage->frames[i], mark);
        if (!target_shape_shows(&shapes[count])) {
            target_shape_clear(&shapes[count]);
            continue;
        }
        Obstacles *obstacles = &placed->obstacles[count];
        obstacles_add_target(obstacles, mark, &shapes[count]);
        if (mark->kind != MARK_BRACE)
            obstacles_add_figure(
                obstacles, frame, mark, &shapes[count],
                (MarkSide){mark->kind == MARK_INK ? convex_thinnest(&shapes[0].hull) : 0});
        obstacles_occupy(obstacles, &stage->grids[i]);
        placed->times[count] = stage->frames[i].time;
        samples[count] = (MarkSample){&stage->grids[i], &shapes[count], stage->samples->passing[i]};
        count++;
    }
    LiveValues live = longest_values(stage, mark);
    placed->place = mark_place(frame, mark, samples, count, &live);
    placed->count = count;
    for (size_t i = 0; i < count; i++) {
        MarkPose pose = mark_pose(frame, mark, &shapes[i], &placed->place, &live);
        if (mark->kind == MARK_BRACE)
            obstacles_add_figure(&placed->obstacles[i], frame, mark, &shapes[i], pose.side);
        obstacles_add_label(&placed->obstacles[i], frame, mark, &shapes[i], &pose);
        target_shape_clear(&shapes[i]);
    }
}

/* For a mark that no label has to keep clear of, nothing need be drawn. */
static MarkPlace place_alone(const Frame *frame, const SceneMark *mark) {
    Frame at = frame_paused_at(frame, mark->referent.since);
    TargetShape shape = frame_mark_shape(&at, mark);
    MarkPlace place =
        mark_place(&at, mark, &(MarkSample){.shape = &shape}, target_shape_shows(&shape), NULL);
    target_shape_clear(&shape);
    return place;
}

static uint64_t line_hash(const char *line, uint64_t seed) {
    Text text = {0};
    text_append_bytes(&text, line, strcspn(line, "\n"));
    uint64_t hash = text_hash(text_string(&text), seed);
    text_clear(&text);
    return hash;
}

/* Marks choose as written, except that a brace must get the room that the picture has made for it.
 * That of the first layer or pile is the nearest. */
static int turn_of(const SceneMark *mark) {
    return !mark_has_own_room(mark) ? 2 : mark->referent.numbers[0] != 1;
}

static void find_order(const MarkList *marks, size_t count, size_t order[MOST_MARKS]) {
    size_t next = 0;
    for (int turn = 0; turn <= 2; turn++)
        for (size_t i = 0; i < count; i++)
            if (turn_of(&marks->items[i]) == turn)
                order[next++] = i;
}

static void place_in_order(MarkLayout *layout, MarkPlacer *placer, const Frame *frame,
                           size_t count) {
    OccupiedStage stage = {0};
    size_t lives = 0, order[MOST_MARKS] = {0};
    uint64_t key = 0;
    find_order(&layout->marks, count, order);
    for (size_t i = 0; i < count; i++) {
        const SceneMark *mark = &layout->marks.items[order[i]];
        Span life = step_mark_life(frame, mark->line);
        bool among_words = mark->referent.kind == REFERENT_POINT;
        bool new_life = i == 0 || life.from != stage.life.from || life.to != stage.life.to;
        if (new_life)
            stage.samples = sample_life(placer->samples, frame, life,
                                        lives++ < MOST_SAMPLED_LIVES ? MOST_MARK_SAMPLES : 2);
        if (new_life || among_words != stage.among_words) {
            Frame first = frame_paused_at(frame, life.from);
            occupied_clear(&stage);
            stage.life = life;
            stage.among_words = among_words;
            occupy_words(&stage.words, &first, among_words);
            key = occupancy_hash(&stage.words, key + stage.samples->serial);
        }
        key = line_hash(settings_text(frame->scene, &OPTION_MARK) + mark->offset, key);
        PlacedMark *placed = &placer->placed[i];
        if (placed->key != key) {
            placed_mark_clear(placed);
            placed->key = key;
            occupied_fill(&stage, frame, placer->placed, i);
            place_on_stage(&stage, mark, placed);
        }
        layout->places[order[i]] = placed->place;
    }
    occupied_clear(&stage);
}

void mark_layout_init(MarkLayout *layout, MarkPlacer *placer, const Frame *frame) {
    *layout = (MarkLayout){0};
    frame_read_marks(frame, &layout->marks);
    const SceneMark *marks = layout->marks.items;
    size_t count = layout->marks.count;
    layout->places = memory_new(count, sizeof *layout->places);
    for (; count > 0 && !mark_needs_room(&marks[count - 1]); count--)
        layout->places[count - 1] = place_alone(frame, &marks[count - 1]);
    place_in_order(layout, placer, frame, count);
}

void mark_layout_clear(MarkLayout *layout) {
    mark_list_clear(&layout->marks);
    free(layout->places);
    *layout = (MarkLayout){0};
}
