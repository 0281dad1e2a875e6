#include "render/parts/cards/sprites.h"

#include <stdlib.h>

#include "render/parts/footprint.h"
#include "sim/base/sort.h"

static CardSprite travel(int id, RestingPlace from, const RestingPlace *to, double part) {
    double linear = between(part, to->delay, 1 - to->haste), amount = ease(linear);
    if (!from.placed || from.hidden) {
        /* A new card appears edge on, and turns over from there. */
        from = *to;
        from.pose.turn = 0.5;
        from.hidden = true;
    }
    bool carried = !to->slides && (from.fan != to->fan || from.row != to->row);
    double arc = sin(M_PI * amount), way = to->pose.centre.x - from.pose.centre.x;
    CardPose pose = {
        .centre = point_mix(from.pose.centre, to->pose.centre, amount),
        .height = mix(from.pose.height, to->pose.height, amount),
        .angle = carried ? 0.1 * arc * tanh(way / from.pose.height) : 0,
        .turn = mix(from.pose.turn, to->pose.turn, amount),
        .lift = carried || from.pose.turn != to->pose.turn ? arc : 0,
    };
    double opacity = to->hidden ? 1 - amount : from.hidden ? saturate(4 * amount) : 1;
    return (CardSprite){id,
                        pose,
                        from.hidden && to->hidden ? 0 : opacity,
                        mix(from.marked, to->marked, amount),
                        carried ? saturate(1.5 * arc) : 0,
                        amount < 0.5 ? from.depth : to->depth};
}

static int lower_first(const void *a, const void *b) {
    const CardSprite *first = a, *second = b;
    return first->depth != second->depth ? first->depth - second->depth : first->id - second->id;
}

void card_sprites_between(CardSprites *sprites, const RestingPlace *from, const RestingPlace *to,
                          int ids, double part) {
    sprites->count = 0;
    for (int id = 0; id < ids; id++) {
        if (!to[id].placed)
            continue;
        CardSprite sprite = travel(id, from[id], &to[id], part);
        if (sprite.opacity > 0)
            sprites->items[sprites->count++] = sprite;
    }
    sort_stably(sprites->items, (size_t)sprites->count, sizeof(CardSprite), lower_first);
}

void card_sprite_draw(DrawList *list, const Theme *theme, const CardSprite *sprite, double opacity,
                      double shadow) {
    if (shadow > 0)
        card_draw_shadow(list, theme, sprite->pose, shadow);
    double outline = fmax(sprite->marked, saturate(3 * sprite->pose.lift)) * shadow;
    bool picked = sprite->picked && sprite->pose.lift < 1e-6;
    if (outline > 0)
        card_draw_border(list, sprite->pose,
                         colour_fade(picked ? theme->accent : theme->blue, outline));
    size_t first = list->count;
    card_draw(list, theme, sprite->face, sprite->pose);
    draw_fade_from(list, first, opacity);
}

static bool lies_flat(const CardSprite *sprite) {
    return sprite->pose.lift < 1e-6 && sprite->opacity >= 1 && sprite->above < 1e-6;
}

/* Most of a card in a fan is under the next, and need not be painted. */
static void note_covering(CardSprites *sprites) {
    for (CardSprite *sprite = sprites->items; sprite + 1 < sprites->items + sprites->count;
         sprite++) {
        CardPose *pose = &sprite->pose, next = sprite[1].pose;
        if (lies_flat(sprite) && lies_flat(sprite + 1) && next.centre.y == pose->centre.y &&
            next.height == pose->height && next.centre.x > pose->centre.x)
            pose->covered = fmax(0, pose->height * CARD_ASPECT - (next.centre.x - pose->centre.x));
    }
}

void card_sprites_draw(DrawList *list, const Theme *theme, CardSprites *sprites) {
    note_covering(sprites);
    const CardSprite *end = sprites->items + sprites->count;
    for (const CardSprite *sprite = sprites->items; sprite < end; sprite++)
        if (sprite->above < 1)
            card_sprite_draw(list, theme, sprite, sprite->opacity,
                             pow(sprite->opacity, 4) * (1 - between(sprite->above, 0.5, 1)));
    /* A carried card fades in over its neighbours, since a change of order would be a jump. */
    for (const CardSprite *sprite = sprites->items; sprite < end; sprite++)
        if (sprite->above > 0)
            card_sprite_draw(list, theme, sprite, between(sprite->above, 0, 0.5),
                             between(sprite->above, 0.5, 1));
}

Tile card_sprites_visible_part(const CardSprites *sprites, int index) {
    const CardSprite *sprite = &sprites->items[index];
    Tile shape = card_shape(sprite->pose);
    double covered = 0;
    for (const CardSprite *over = sprite + 1; over < sprites->items + sprites->count; over++) {
        Point offset = point_subtract(over->pose.centre, shape.centre);
        double lying = over->opacity * (1 - over->above) * between(offset.x, 0, 0.1 * shape.width) *
                       between(fabs(offset.y), 0.5 * shape.height, 0.1 * shape.height);
        covered = fmax(covered, lying * (shape.width - offset.x));
    }
    covered = (1 - sprite->above) * fmin(covered, 0.9 * shape.width);
    shape.centre.x -= covered / 2;
    shape.width -= covered;
    return tile_mix((Tile){shape.centre, .angle = shape.angle}, shape, sprite->opacity);
}
