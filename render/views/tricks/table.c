#include "render/views/tricks/table.h"

#include "render/parts/prose.h"
#include "render/views/tricks/gestures.h"
#include "render/views/tricks/motion.h"

static bool shows_why(const Frame *frame) {
    return settings_switch(frame->scene, &OPTION_WHY) && !trick_keeps_secret(frame);
}

static void draw_labels(const Frame *frame, const TrickLayout *layout, const Spread *spread,
                        DrawList *list) {
    const Performance *performance = &trick_model(frame)->performance;
    bool counts = performance->predicts_alike && shows_why(frame);
    bool two = performance->packets > 1 && spread->packets[1].count;
    for (int i = 0; i <= two; i++) {
        const Packet *packet = &spread->packets[i];
        const Fan *fan = &layout->packets[i];
        int count = two ? packet->count : packet->count + spread->packets[1].count;
        Phrase cards = phrase_of((uint64_t)count, "card");
        Phrase label = two ? phrase("%s packet: %s", i ? "Second" : "First", cards.text)
                           : phrase("%s%s", cards.text, count > 1 ? ", the top one first" : "");
        if (counts)
            label = phrase("%s  ·  %d face up", label.text, packet_count_of(packet, FACE_UP));
        double top = fan_pose(fan, 0, performance->acts->after.packets[0].count).centre.y -
                     0.58 * fan->card_height;
        prose_draw_line(frame, list,
                        (Point){box_centre(fan->box).x, top - frame->type.small * LINE_HEIGHT / 2},
                        (TextStyle){frame->type.small, frame->theme->dim, .align = ALIGN_CENTRE},
                        fan->box.width, label.text);
    }
}

/* Three empty places, a plus and an arrow. */
static void draw_pair_places(const Frame *frame, const TrickLayout *layout, DrawList *list) {
    CardPose poses[3];
    for (int i = 0; i < 3; i++) {
        poses[i] = layout_pair_pose(layout, i);
        poses[i].height *= 0.96;
        draw_tile_outline(list, card_shape(poses[i]),
                          (Pen){frame->theme->line, 2.5 * frame->unit, 9 * frame->unit});
    }
    double reach = 0.075 * poses[0].height;
    Pen pen = {frame->theme->dim, 0.2 * reach};
    Point plus = point_mix(poses[0].centre, poses[1].centre, 0.5);
    Point arrow = point_mix(poses[1].centre, poses[2].centre, 0.5);
    path_move(list, (Point){plus.x - reach, plus.y});
    path_line(list, (Point){plus.x + reach, plus.y});
    path_move(list, (Point){plus.x, plus.y - reach});
    path_line(list, (Point){plus.x, plus.y + reach});
    path_move(list, (Point){arrow.x - 1.3 * reach, arrow.y});
    path_line(list, (Point){arrow.x + 1.3 * reach, arrow.y});
    path_move(list, (Point){arrow.x + 0.5 * reach, arrow.y - 0.8 * reach});
    path_line(list, (Point){arrow.x + 1.3 * reach, arrow.y});
    path_line(list, (Point){arrow.x + 0.5 * reach, arrow.y + 0.8 * reach});
    draw_stroke(list, pen);
}

static bool awaits_pair(const Performance *performance, const Act *act) {
    if (act + 1 == performance->acts + performance->count)
        return act->kind != ACT_OPEN;
    if (act->kind == ACT_START && act[1].kind == ACT_SEAL)
        return awaits_pair(performance, act + 1);
    return act[1].kind == ACT_PAIR;
}

/* The opacity of something that may show `before` and `after` the act. It fades out during the act,
 * unless `stay` is set. */
static double presence(Cue cue, bool before, bool after, bool stay) {
    double elapsed = cue.beat - 1 + cue.part;
    if (cue.index == 0)
        return after;
    if (stay)
        return mix(before, after, ease(between(elapsed, cue.beats - 0.4, cue.beats)));
    return fmax(before * (1 - ease(between(elapsed, 0, 0.3))),
                after * ease(between(elapsed, cue.beats - 0.3, cue.beats)));
}

static double pair_places_presence(const Performance *performance, Cue cue) {
    const Act *act = cue.act;
    bool before = cue.index > 0 && awaits_pair(performance, act - 1);
    return presence(cue, before, awaits_pair(performance, act),
                    act->kind == ACT_PAIR || act->kind == ACT_SEAL);
}

/* A bracket under each group that cancels, and under what is left over in the accent colour. */
static void draw_blocks(const Frame *frame, const Fan *fan, int count, int block, DrawList *list) {
    double height = fan->card_height, half = height * CARD_ASPECT / 2, gap = 0.05 * height;
    for (int first = 0; first < count; first += block) {
        int last = MIN(first + block, count) - 1;
        Point left = fan_pose(fan, first, count).centre;
        double right = fan_pose(fan, last, count).centre.x + half;
        if (last + 1 < count && fan_row(fan, last + 1) == fan_row(fan, last))
            right = fmin(right, fan_pose(fan, last + 1, count).centre.x - half);
        double y = left.y + 0.6 * height;
        path_move(list, (Point){left.x - half + gap, y - gap});
        path_line(list, (Point){left.x - half + gap, y});
        path_line(list, (Point){right - gap, y});
        path_line(list, (Point){right - gap, y - gap});
        bool whole = last - first + 1 == block;
        draw_stroke(list, (Pen){whole ? frame->theme->blue : frame->theme->accent,
                                (whole ? 3 : 6) * frame->unit});
    }
}

static bool shows_blocks(const Performance *performance, const Act *act) {
    return act < performance->acts + performance->first_play && !act->after.packets[1].count;
}

static void draw_all_blocks(const Frame *frame, const TrickLayout *layout, Cue cue,
                            DrawList *list) {
    const Performance *performance = &trick_model(frame)->performance;
    const Act *act = cue.act;
    bool before = cue.index > 0 && shows_blocks(performance, act - 1);
    double opacity = presence(cue, before, shows_blocks(performance, act), act->kind == ACT_SEAL);
    const Act *shown = cue.beat - 1 + cue.part < cue.beats / 2.0 && before ? act - 1 : act;
    size_t first = list->count;
    if (opacity > 0)
        draw_blocks(frame, layout->packets, shown->after.packets[0].count, performance->block,
                    list);
    draw_fade_from(list, first, opacity);
}

/* The card that waits for its partner stands out of the packet. */
static void raise_waiting(const Frame *frame, Cue cue, CardSprites *sprites) {
    const Performance *performance = &trick_model(frame)->performance;
    if (cue.index + 1 < performance->count)
        return;
    bool just_picked = !settings_agree(frame->earlier, frame->scene, &OPTION_PICKS);
    double amount = ease(between(cue.beat + cue.part, cue.beats + 0.7, cue.beats + 1));
    amount *= just_picked ? ease(frame->blend) : 1;
    for (CardSprite *sprite = sprites->items; sprite < sprites->items + sprites->count; sprite++) {
        if (sprite->id == performance->waiting) {
            sprite->pose.centre.y += 0.1 * sprite->pose.height * amount;
            sprite->marked = fmax(sprite->marked, amount);
        }
    }
}

void trick_table_place(const Frame *frame, const TrickLayout *layout, CardSprites *sprites) {
    Cue cue = cue_of(frame);
    sprites_at(trick_model(frame), layout, cue, sprites);
    raise_waiting(frame, cue, sprites);
}

static void draw_cards(const Frame *frame, const TrickLayout *layout, DrawList *list) {
    CardSprites sprites;
    trick_table_place(frame, layout, &sprites);
    card_sprites_draw(list, frame->theme, &sprites);
    for (const CardSprite *sprite = sprites.items; sprite < sprites.items + sprites.count; sprite++)
        if (trick_card_answers(frame, sprite->id))
            draw_region(list, card_shape(sprite->pose), (Hit){HIT_CARD, sprite->id});
}

void trick_table_draw(const Frame *frame, const TrickLayout *layout, DrawList *list) {
    const Performance *performance = &trick_model(frame)->performance;
    Cue cue = cue_of(frame);
    bool opening = cue.act->kind == ACT_OPEN;
    double labels = opening ? presence(cue, true, false, false) : 1;
    size_t first = list->count;
    if (!settings_switch(frame->scene, &OPTION_BARE) && labels > 0)
        draw_labels(frame, layout, &cue_settled(cue)->after, list);
    draw_fade_from(list, first, labels);
    double places = pair_places_presence(performance, cue);
    first = list->count;
    if (places > 0)
        draw_pair_places(frame, layout, list);
    draw_fade_from(list, first, places);
    if (performance->block && shows_why(frame))
        draw_all_blocks(frame, layout, cue, list);
    draw_cards(frame, layout, list);
}

/* In a fan, the next card covers the right of this one. */
static void outline_visible_part(const Frame *frame, const CardSprites *sprites,
                                 const CardSprite *sprite, Colour colour, DrawList *list) {
    Tile shape = card_shape(sprite->pose);
    const CardSprite *next = sprite + 1;
    if (next < sprites->items + sprites->count &&
        fabs(next->pose.centre.y - shape.centre.y) < shape.height / 2) {
        double covered =
            CLAMP(shape.centre.x + shape.width - next->pose.centre.x, 0, 0.8 * shape.width);
        shape.centre.x -= covered / 2;
        shape.width -= covered;
    }
    draw_tile_outline(list, shape, (Pen){colour, 5 * frame->unit});
}

void trick_table_overlay(const Frame *frame, const Gesture *gesture, DrawList *list) {
    bool dragging = gesture->kind == GESTURE_DRAG && gesture->grabbed.kind == HIT_CARD;
    if (gesture->hit.kind != HIT_CARD && !dragging)
        return;
    TrickLayout layout = trick_layout(frame);
    CardSprites sprites;
    trick_table_place(frame, &layout, &sprites);
    CardSprite held = {0};
    for (CardSprite *sprite = sprites.items; sprite < sprites.items + sprites.count; sprite++) {
        if (gesture->hit.kind == HIT_CARD && sprite->id == gesture->hit.index)
            outline_visible_part(frame, &sprites, sprite, frame->theme->blue, list);
        if (dragging && sprite->id == gesture->grabbed.index) {
            outline_visible_part(frame, &sprites, sprite, frame->theme->accent, list);
            held = *sprite;
        }
    }
    if (held.opacity > 0) {
        held.pose.centre = point_add(held.pose.centre, point_subtract(gesture->at, gesture->from));
        held.pose.lift = 1;
        card_sprite_draw(list, frame->theme, &held, 1, 1);
    }
}
