#include "render/views/tricks/layout.h"

#include "render/parts/prose.h"

/* In widths or heights of a card. */
static const double WIDEST_PITCH = 1.12, ROW_PITCH = 1.2, PAIR_PITCH = 1.75;

static int divide_up(int count, int by) {
    return (count + by - 1) / by;
}

/* The largest cards whose indices still show, in as few rows as nearly gives that size. */
static Fan fit_fan(Box box, int cards, int block, double tallest) {
    enum { MOST_ROWS = 6 };
    double least_pitch = cards > 12 ? 0.44 : 0.62;
    Fan best = {box};
    for (int rows = 1; rows <= MOST_ROWS; rows++) {
        int columns = divide_up(divide_up(cards, rows), block) * block;
        double by_width = box.width / (1 + (columns - 1) * least_pitch) / CARD_ASPECT;
        double height = fmin(tallest, fmin(by_width, box.height / (rows * ROW_PITCH)));
        if (rows == 1 || height > best.card_height * 1.1)
            best = (Fan){box, columns, fmax(0, height)};
    }
    return best;
}

static void lay_table(const Frame *frame, TrickLayout *layout) {
    const Performance *performance = &trick_model(frame)->performance;
    int cards = performance->acts->after.packets[0].count;
    double label = frame->type.small * LINE_HEIGHT;
    Box rest = layout->table;
    double band = (rest.height - label * performance->packets) / (performance->packets + 1);
    box_cut_top(&rest, label);
    Fan fan =
        fit_fan(box_cut_top(&rest, band), cards, MAX(performance->block, 1), 300 * frame->unit);
    layout->packets[0] = layout->packets[1] = layout->hands = fan;
    layout->hands.box = box_cut_top(&rest, band);
    layout->hands.columns = divide_up(cards + HANDS_GAP, divide_up(cards, fan.columns));
    layout->packets[1].box = box_cut_bottom(&rest, band);
    layout->compact = fan.card_height < 170 * frame->unit;
}

static void lay_credit(const Frame *frame, TrickLayout *layout) {
    Box rest = layout->table;
    layout->credit =
        box_cut_bottom(&rest, prose_height(frame, (TextStyle){frame->type.small}, rest.width,
                                           trick_model(frame)->performance.trick->source));
    box_cut_bottom(&rest, 16 * frame->unit);
    layout->table = box_mix(rest, layout->table, 1 - showing_part(frame, HIDE_SENTENCE));
}

/* Beside text, which can give the rule itself, the cards need the room unless the scene asks why.
 */
static bool shows_aside(const Scene *scene) {
    return !scene_hides(scene, HIDE_PLOTS) &&
           (!scene_shares_stage(scene) || settings_switch(scene, &OPTION_WHY));
}

static void lay_aside(const Frame *frame, TrickLayout *layout) {
    double unit = frame->unit, small = frame->type.small;
    Box *table = &layout->table;
    if (table->width > 1.45 * table->height) {
        Box aside = box_cut_right(table, 440 * unit);
        box_cut_right(table, 64 * unit);
        double height = aside.height;
        layout->envelope = box_cut_top(&aside, 0.23 * height);
        box_cut_top(&aside, 0.04 * height);
        layout->sum = box_cut_bottom(&aside, 0.25 * height);
        box_cut_bottom(&aside, 0.03 * height);
        layout->rule = aside;
    } else {
        double share = scene_shares_stage(frame->scene) ? 0.52 : 0.42;
        Box aside = box_cut_bottom(table, fmin(share * table->height, 18 * small));
        box_cut_bottom(table, 16 * unit);
        layout->rule = box_cut_right(&aside, 0.46 * aside.width);
        box_cut_right(&aside, 32 * unit);
        layout->envelope =
            box_cut_top(&aside, (scene_shares_stage(frame->scene) ? 0.28 : 0.38) * aside.height);
        box_cut_top(&aside, 16 * unit);
        layout->sum = aside;
    }
}

TrickLayout trick_layout(const Frame *frame) {
    TrickLayout layout = {frame->content};
    if (!settings_switch(frame->scene, &OPTION_BARE)) {
        double showing =
            mix(shows_aside(frame->earlier), shows_aside(frame->scene), ease(frame->blend));
        lay_credit(frame, &layout);
        Box whole = layout.table;
        lay_aside(frame, &layout);
        layout.table = box_mix(layout.table, whole, 1 - showing);
        layout.aside = side_picture_opacity(showing);
    }
    lay_table(frame, &layout);
    return layout;
}

int fan_row(const Fan *fan, int place) {
    return place / fan->columns;
}

CardPose fan_pose(const Fan *fan, int place, int count) {
    double width = fan->card_height * CARD_ASPECT;
    int columns = MIN(count, fan->columns), rows = divide_up(count, fan->columns);
    double pitch = fmin(WIDEST_PITCH * width, (fan->box.width - width) / MAX(columns - 1, 1));
    Point offset = {(place % fan->columns - (columns - 1) / 2.0) * pitch,
                    (fan_row(fan, place) - (rows - 1) / 2.0) * ROW_PITCH * fan->card_height};
    return card_pose(point_add(box_centre(fan->box), offset), fan->card_height);
}

CardPose layout_pair_pose(const TrickLayout *layout, int place) {
    Box box = layout->hands.box;
    double height = fmin(box.height / ROW_PITCH, box.width / (2 * PAIR_PITCH + 1) / CARD_ASPECT);
    height = fmin(height, fmax(layout->hands.card_height, 0.3 * layout->table.height));
    Point offset = {(place - 1) * PAIR_PITCH * CARD_ASPECT * height, 0};
    return card_pose(point_add(box_centre(box), offset), height);
}

CardPose layout_final_pose(const TrickLayout *layout, const Performance *performance, int packet,
                           bool prediction) {
    const double pitch = 1.3, apart = 0.35;
    bool alike = performance->predicts_alike, two = performance->packets > 1;
    double span = pitch * (alike ? 2 : two ? 3 : 1) + (two ? apart : 0);
    double along = alike ? (prediction ? span : pitch * packet)
                         : pitch * (2 * packet + prediction) + apart * packet;
    Box box = layout->table;
    double width = fmin(0.56 * box.height * CARD_ASPECT, box.width / (span + 1.3));
    Point offset = {(along - span / 2) * width, -0.04 * box.height};
    return card_pose(point_add(box_centre(box), offset), width / CARD_ASPECT);
}
