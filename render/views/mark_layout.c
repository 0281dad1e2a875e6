#include "render/views/mark_layout.h"

#include <string.h>

#include "render/marks/obstacles.h"
#include "render/marks/placement.h"
#include "render/scene/step.h"
#include "render/scene/words.h"

#include "render/views/stage.h"
#include "sim/base/memory.h"

/* A heavy picture, and each life after the first few, is drawn at fewer times. */
enum { MOST_SAMPLED_ITEMS = 16000, MOST_SAMPLED_LIVES = 6, MOST_RESTS = 9 };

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

TargetShape frame_mark_shape(const Frame *frame, const SceneMark *mark) {
    if (mark->referent.kind == REFERENT_POINT)
        return target_shape_of_point(frame, mark);
    Footprint footprint = {0};
    TargetShape shape = {0};
    if (frame_locate(frame, &mark->referent, &footprint, &(Error){0}))
        shape = target_shape_of(frame, mark, &footprint, shows_several_games(frame));
    free(footprint.tiles);
    return shape;
}

/* The stage at a few times of one life. The grids gain each mark as it is placed. */
typedef struct {
    Span span;
    size_t count;
    Frame frames[MOST_MARK_SAMPLES];
    Occupancy grids[MOST_MARK_SAMPLES];
    bool passing[MOST_MARK_SAMPLES];
    LiveValues longest;
} SampledLife;

/* What a placed mark covers, at the times at which it was sampled. */
typedef struct {
    size_t count;
    double times[MOST_MARK_SAMPLES];
    Obstacles obstacles[MOST_MARK_SAMPLES];
} PlacedMark;

static void life_clear(SampledLife *life) {
    while (life->count)
        occupancy_clear(&life->grids[--life->count]);
    life->longest = (LiveValues){0};
}

/* Returns how heavy the picture is. */
static size_t life_add_sample(SampledLife *life, const Frame *frame, double time, bool passing) {
    Frame at = *frame;
    at.time = time;
    at = frame_at_rest(&at);
    at.pace = 0;
    DrawList list;
    draw_list_init(&list, at.fonts);
    stage_draw_unmarked(&at, &list);
    occupancy_init(&life->grids[life->count], &at);
    occupancy_add_list(&life->grids[life->count], &list, at.theme->stage);
    life->passing[life->count] = passing;
    life->frames[life->count++] = at;
    LiveValues live = stage_live_values(&at);
    for (size_t i = 0; i < LIVE_COUNT; i++)
        if (strlen(live.values[i].text) > strlen(life->longest.values[i].text))
            life->longest.values[i] = live.values[i];
    size_t weight = list.count + list.step_count / 4;
    draw_list_clear(&list);
    return weight;
}

/* Both ends, then whole moves between them, then moments in mid-move. */
static void life_sample(SampledLife *life, const Frame *frame, Span span, size_t most) {
    life_clear(life);
    life->span = span;
    size_t weight = life_add_sample(life, frame, span.from, false);
    if (span.to == span.from)
        return;
    weight = MAX(weight, life_add_sample(life, frame, span.to, false));
    most = MIN(most, MOST_SAMPLED_ITEMS / (weight + 1));
    double early = fmin(span.from, span.to), late = fmax(span.from, span.to);
    double wholes = ceil(late) - floor(early) - 1;
    int rests = (int)fmin(wholes, (double)MIN(most, MOST_RESTS) - 2);
    for (int i = 0; i < rests; i++)
        life_add_sample(life, frame, floor(early) + 1 + floor((i + 0.5) * wholes / rests), false);
    int passes = (int)fmin((double)most - (double)life->count, fmin(4, 4 * (late - early)));
    for (int i = 0; i < passes; i++) {
        double move = floor(mix(early, late, (i + 0.5) / passes));
        life_add_sample(life, frame, CLAMP(move + 0.2 * (1 + i % 4), early, late), true);
    }
}

static void occupy_life(SampledLife *life, const PlacedMark *placed) {
    for (size_t sample = 0; placed->count && sample < life->count; sample++) {
        double time = life->frames[sample].time;
        size_t nearest = 0;
        for (size_t i = 1; i < placed->count; i++)
            if (fabs(placed->times[i] - time) < fabs(placed->times[nearest] - time))
                nearest = i;
        obstacles_occupy(&placed->obstacles[nearest], &life->grids[sample]);
    }
}

static MarkPlace place_in_life(SampledLife *life, const SceneMark *mark, PlacedMark *placed) {
    const Frame *frame = &life->frames[0];
    TargetShape shapes[MOST_MARK_SAMPLES];
    MarkSample samples[MOST_MARK_SAMPLES];
    size_t count = 0;
    for (size_t i = 0; i < life->count; i++) {
        shapes[count] = frame_mark_shape(&life->frames[i], mark);
        if (!target_shape_shows(&shapes[count])) {
            target_shape_clear(&shapes[count]);
            continue;
        }
        Obstacles *obstacles = &placed->obstacles[count];
        obstacles_add_target(obstacles, mark, &shapes[count]);
        if (mark->kind != MARK_BRACE)
            obstacles_add_figure(obstacles, frame, mark, &shapes[count],
                                 convex_thinnest(&shapes[0].hull));
        obstacles_occupy(obstacles, &life->grids[i]);
        placed->times[count] = life->frames[i].time;
        samples[count] = (MarkSample){&life->grids[i], &shapes[count], life->passing[i]};
        count++;
    }
    MarkPlace place = mark_place(frame, mark, samples, count, &life->longest);
    for (size_t i = 0; i < count; i++) {
        MarkPose pose = mark_pose(frame, mark, &shapes[i], &place, &life->longest);
        if (mark->kind == MARK_BRACE)
            obstacles_add_figure(&placed->obstacles[i], frame, mark, &shapes[i], place.side);
        obstacles_add_label(&placed->obstacles[i], frame, mark, &shapes[i], &pose);
        target_shape_clear(&shapes[i]);
    }
    placed->count = count;
    occupy_life(life, placed);
    return place;
}

/* For a mark that no label has to keep clear of, nothing need be drawn. */
static MarkPlace place_alone(const Frame *frame, const SceneMark *mark) {
    Frame at = *frame;
    at.time = mark->referent.since;
    at = frame_at_rest(&at);
    at.pace = 0;
    TargetShape shape = frame_mark_shape(&at, mark);
    MarkPlace place =
        mark_place(&at, mark, &(MarkSample){.shape = &shape}, target_shape_shows(&shape), NULL);
    target_shape_clear(&shape);
    return place;
}

static void place_in_order(MarkLayout *layout, const Frame *frame, size_t count) {
    SampledLife *life = memory_new(1, sizeof *life);
    PlacedMark *placed = memory_new(count, sizeof *placed);
    size_t lives = 0;
    for (size_t i = 0; i < count; i++) {
        const SceneMark *mark = &layout->marks.items[i];
        Span span = step_mark_life(frame, mark->line);
        if (i == 0 || span.from != life->span.from || span.to != life->span.to) {
            life_sample(life, frame, span, lives++ < MOST_SAMPLED_LIVES ? MOST_MARK_SAMPLES : 2);
            for (size_t earlier = 0; earlier < i; earlier++)
                occupy_life(life, &placed[earlier]);
        }
        layout->places[i] = place_in_life(life, mark, &placed[i]);
    }
    for (size_t i = 0; i < count; i++)
        for (size_t sample = 0; sample < placed[i].count; sample++)
            obstacles_clear(&placed[i].obstacles[sample]);
    life_clear(life);
    free(placed);
    free(life);
}

void mark_layout_init(MarkLayout *layout, const Frame *frame) {
    *layout = (MarkLayout){0};
    frame_read_marks(frame, &layout->marks);
    const SceneMark *marks = layout->marks.items;
    size_t count = layout->marks.count;
    layout->places = memory_new(count, sizeof *layout->places);
    /* Labels keep clear of text that is still to be revealed. */
    Scene revealed = {0};
    settings_copy(&revealed, frame->scene);
    if (settings_has(&revealed, &STEP_FULL_TEXT))
        settings_set(&revealed, &OPTION_TEXT, settings_text(frame->scene, &STEP_FULL_TEXT),
                     &(Error){0});
    Frame whole = *frame;
    whole.scene = &revealed;
    for (; count > 0 && !mark_needs_room(&marks[count - 1]); count--)
        layout->places[count - 1] = place_alone(&whole, &marks[count - 1]);
    if (count)
        place_in_order(layout, &whole, count);
    settings_clear(&revealed);
}

void mark_layout_clear(MarkLayout *layout) {
    mark_list_clear(&layout->marks);
    free(layout->places);
    *layout = (MarkLayout){0};
}
