#include "render/views/dice/faces.h"

#include "render/parts/prose.h"
#include "render/views/dice/wording.h"
#include "sim/base/memory.h"

/* A bar has so many steps, of which a fair die fills a third. */
enum { LEVELS = 12, FAIR_LEVEL = 4, MOST_PIPS = 6 };

static bool has_pips(const Frame *frame) {
    return dice_answer(frame)->walk->die.largest <= MOST_PIPS;
}

static double number_width(const Frame *frame, int face) {
    return fonts_measure(frame->fonts, FACE_BOLD, frame->type.small, phrase("%d", face).text);
}

double face_least_size(const Frame *frame, int face) {
    return has_pips(frame) ? 20 * frame->unit
                           : fmax(frame->type.small, number_width(frame, face)) + 10 * frame->unit;
}

void face_draw(const Frame *frame, DrawList *list, Point centre, double size, double angle,
               int face) {
    /* A bit for each place of a three by three grid. */
    static const int PIPS[MOST_PIPS + 1] = {0, 0x010, 0x044, 0x054, 0x145, 0x155, 0x16d};
    const Theme *theme = frame->theme;
    draw_tile(list, (Tile){centre, size, size, 0.2 * size, angle}, theme->ink);
    if (!has_pips(frame)) {
        double scale = MIN(size / face_least_size(frame, face), 1.3);
        if (scale >= 1)
            draw_text(list, centre,
                      (TextStyle){frame->type.small * scale, theme->stage, FACE_BOLD, ALIGN_CENTRE},
                      phrase("%d", face).text);
        return;
    }
    for (int place = 0; place < 9; place++) {
        int across = place % 3 - 1, down = place / 3 - 1;
        Point offset = point_rotate((Point){0.26 * size * across, 0.26 * size * down}, angle);
        if (PIPS[face] >> place & 1)
            draw_disc(list, point_add(centre, offset), 0.088 * size, theme->stage);
    }
}

static int least_face(const Die *die) {
    int face = 0;
    while (!die_has_face(die, face))
        face++;
    return face;
}

/* The weights as typed, times `*factor`, are drawn against a bar whose top is `*top`. The scale
 * must not change as a bar is dragged, which is why typed weights are not reduced. */
static void find_scale(const Die *die, double *factor, double *top) {
    double heaviest = 0;
    *factor = mpz_get_d(die->common);
    for (int face = 0; face <= die->largest; face++)
        heaviest = fmax(heaviest, mpz_get_d(&die->weights[face]) * *factor);
    *factor *= heaviest * FAIR_LEVEL <= LEVELS ? FAIR_LEVEL : 1;
    *top = fmax(heaviest, LEVELS);
}

static bool shows_weights(const Frame *frame, const Scene *scene) {
    bool telling = die_is_loaded(frame) || dice_answer(frame)->walk->kind == WALK_COLLECTOR;
    return !scene_hides(scene, HIDE_PLOTS) && (telling || !scene_shares_stage(scene));
}

double weights_showing(const Frame *frame) {
    return mix(shows_weights(frame, frame->earlier), shows_weights(frame, frame->scene),
               ease(frame->blend));
}

double weights_width(const Frame *frame) {
    const Die *die = &dice_answer(frame)->walk->die;
    double wanted = (die->largest - least_face(die) + 1) * 38 * frame->unit;
    return fmin(fmax(wanted, 100 * frame->unit), frame->content.width * 0.2);
}

static Box bars_of(const Frame *frame, Box box) {
    box_cut_bottom(&box, 1.7 * frame->type.small);
    return box;
}

static void draw_face_label(const Frame *frame, DrawList *list, Box column, int face, bool end) {
    Point at = {box_centre(column).x, box_bottom(column) + frame->type.small};
    TextStyle style = {frame->type.small, frame->theme->dim, FACE_REGULAR, ALIGN_CENTRE};
    const Die *die = &dice_answer(frame)->walk->die;
    if (has_pips(frame)) {
        face_draw(frame, list, at, fmin(0.8 * column.width, 1.25 * frame->type.small), 0, face);
    } else if (number_width(frame, die->largest) < 0.9 * column.width) {
        draw_text(list, at, style, phrase("%d", face).text);
    } else if (end) {
        style.align = face == die->largest ? ALIGN_RIGHT : ALIGN_LEFT;
        at.x = face == die->largest ? box_right(column) : column.x;
        draw_text(list, at, style, phrase("%d", face).text);
    }
}

static void draw_weights(const Frame *frame, DrawList *list, Box box, const bool *seen) {
    const Theme *theme = frame->theme;
    const Die *die = &dice_answer(frame)->walk->die;
    int least = least_face(die), count = die->largest - least + 1;
    double factor, top, width = fmin(box.width / count, 50 * frame->unit);
    find_scale(die, &factor, &top);
    Box bars = bars_of(frame, box);
    for (int face = least; face <= die->largest; face++) {
        Box column = box_cut_left(&bars, width);
        Box bar = box_inset(column, width > 6 * frame->unit ? 0.16 * width : -0.3, 0);
        double radius = fmin(5 * frame->unit, bar.width / 2);
        draw_box(list, bar, radius, colour_mix(theme->stage, theme->line, 0.45));
        bar = box_cut_bottom(&bar, bar.height * mpz_get_d(&die->weights[face]) * factor / top);
        if (bar.height > 0)
            draw_box(list, bar, fmin(radius, bar.height / 2),
                     seen && seen[face] ? theme->accent : theme->dim);
        draw_face_label(frame, list, column, face, face == least || face == die->largest);
        column.height = box.height;
        draw_region(list, tile_of(column, 0), (Hit){HIT_FACE, face});
    }
}

static void put_weights(Scene *scene, const int64_t *weights, int largest) {
    Text text = {0};
    die_write(&text, weights, largest);
    settings_put(scene, &OPTION_DIE, "%s", text_string(&text));
    text_clear(&text);
}

void weights_react(const Frame *frame, Box box, int face, const Gesture *gesture,
                   Reaction *reaction) {
    if (!gesture_drags(gesture))
        return;
    const Die *die = &dice_answer(frame)->walk->die;
    double factor, top;
    find_scale(die, &factor, &top);
    if (top > (double)HEAVIEST_FACE || face > die->largest) {
        reaction->notice = phrase("The weights of this die are too large to drag");
        return;
    }
    int64_t *weights = memory_new(die->largest + 1, sizeof *weights);
    for (int other = 0; other <= die->largest; other++)
        weights[other] = llround(mpz_get_d(&die->weights[other]) * factor);
    Box bars = bars_of(frame, box);
    /* The end faces keep some weight, or their bars would vanish from under the pointer. */
    bool end = face == least_face(die) || face == die->largest;
    int64_t weight = MAX(llround(top * between(gesture->at.y, box_bottom(bars), bars.y)), end);
    if (weight != weights[face]) {
        weights[face] = weight;
        put_weights(&reaction->scene, weights, die->largest);
    }
    free(weights);
}

void weights_draw(const Frame *frame, DrawList *list, Box box, const bool *seen) {
    size_t first = list->count;
    double opacity = side_picture_opacity(weights_showing(frame));
    if (opacity > 0)
        draw_weights(frame, list, box, seen);
    draw_fade_from(list, first, opacity);
}

void weights_draw_hover(const Frame *frame, DrawList *list, int face, Point at) {
    const Die *die = &dice_answer(frame)->walk->die;
    if (face < 0 || face > die->largest)
        return;
    RATIONAL(chance);
    rational_set_ratio(chance, &die->weights[face], die->total);
    prose_draw_callout(frame, list, at, phrase("Face %d", face).text,
                       phrase("%s  ·  %s\nDrag up or down to load the die",
                              fraction_brief(chance).text, chance_phrase(mpq_get_d(chance)).text)
                           .text,
                       0);
}

bool die_is_loaded(const Frame *frame) {
    const Die *die = &dice_answer(frame)->walk->die;
    return mpz_cmp_u64(die->total, die->face_count) != 0 ||
           die->face_count != die->largest - least_face(die) + 1;
}

void die_unload(const Frame *frame, Reaction *reaction) {
    const Die *die = &dice_answer(frame)->walk->die;
    int64_t *weights = memory_new(die->largest + 1, sizeof *weights);
    for (int face = least_face(die); face <= die->largest; face++)
        weights[face] = 1;
    put_weights(&reaction->scene, weights, die->largest);
    free(weights);
}
