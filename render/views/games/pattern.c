#include "render/views/games/pattern.h"

#include <string.h>

#include "render/parts/footprint.h"
#include "render/parts/headline.h"
#include "render/parts/prose.h"
#include "render/parts/showing.h"
#include "render/views/games/pattern_parts.h"
#include "sim/base/memory.h"
#include "sim/position/notation.h"

enum { MOST_SENTENCE_LINES = 4 };

/* The first row that suits a game gives its picture. */
static const struct {
    MoveForm form;
    const char *game; /* or NULL for any of this form */
    const PatternPicture *picture;
} PICTURES[] = {
    {MOVE_SPLITS, NULL, &PATTERN_FOLD},         {MOVE_LOWERS, "saliquant", &PATTERN_RAYS},
    {MOVE_LOWERS, "nontotient", &PATTERN_TREE}, {MOVE_LOWERS, NULL, &PATTERN_SLICE},
    {MOVE_TAKES_TOPS, NULL, &PATTERN_SLICE},    {MOVE_TRANSFERS, NULL, &PATTERN_PLANE},
    {MOVE_STRIPS, NULL, &PATTERN_DIAGRAM},      {MOVE_BITES, NULL, &PATTERN_DIAGRAM},
};

static const PatternPicture *picture_of(const ImpartialGame *game) {
    size_t row = 0;
    while (PICTURES[row].form != game->form ||
           (PICTURES[row].game && strcmp(PICTURES[row].game, game->name) != 0))
        row++;
    return PICTURES[row].picture;
}

static void destroy(void *object) {
    ValuePattern *pattern = object;
    shared_release(pattern->solver);
    position_clear(&pattern->current);
    value_grid_clear(&pattern->grid);
    pile_tree_clear(&pattern->tree);
    free(pattern);
}

const ValuePattern *value_pattern_build(const Build *build, const Match *match,
                                        const ValuePattern *previous, Error *error) {
    ValuePattern *pattern = memory_new(1, sizeof *pattern);
    shared_init(&pattern->shared, destroy);
    pattern->picture = picture_of(match->solver->game);
    bool reuses = previous && previous->solver->game == match->solver->game &&
                  previous->solver->bytes > match->solver->bytes;
    pattern->solver = shared_hold(reuses ? previous->solver : match->solver);
    /* A finished match has nothing left to point out, and the computer's first move is not yet the
     * user's concern. */
    pattern->is_start = match->listed == 0 || match->is_over;
    position_copy(&pattern->current, &match->plies[pattern->is_start ? 0 : match->moves].after);
    if (pattern->picture->build(pattern, build, error))
        return pattern;
    shared_release(pattern);
    return NULL;
}

size_t value_pattern_bytes(const ValuePattern *pattern) {
    const ValueGrid *grid = &pattern->grid;
    return pattern->solver->bytes + pile_tree_bytes(&pattern->tree) +
           (size_t)grid->columns * grid->rows * sizeof *grid->values;
}

const Position *value_pattern_position(const ValuePattern *pattern) {
    return &pattern->current;
}

static TextStyle sentence_style(const Frame *frame) {
    return (TextStyle){frame->type.body, frame->theme->dim, FACE_REGULAR, ALIGN_CENTRE};
}

static Box cut_sentence(const Frame *frame, const char *sentence, Box *area) {
    TextStyle style = sentence_style(frame);
    if (sentence_is_caption(frame))
        return (Box){area->x, frame->areas.caption.y, area->width, frame->areas.caption.height};
    double height = fmin(prose_height(frame, style, area->width, sentence),
                         MOST_SENTENCE_LINES * LINE_HEIGHT * style.size);
    Box box = {area->x, box_bottom(*area) - height, area->width, height};
    box_cut_bottom(area, showing_sentence(frame) * fmin(height + 0.6 * style.size, area->height));
    return box;
}

static Box picture_area(const Frame *frame) {
    Box area = frame->content;
    cut_sentence(frame, frame_pattern(frame)->picture->words(frame).sentence.text, &area);
    return area;
}

void value_pattern_draw(const Frame *frame, DrawList *list) {
    const PatternPicture *picture = frame_pattern(frame)->picture;
    PatternWords words = picture->words(frame);
    headline_draw(frame, list, words.heading.text, words.detail.text);
    Box area = frame->content, line = cut_sentence(frame, words.sentence.text, &area);
    draw_region(list, tile_of(area, 0), (Hit){PATTERN_PICTURE});
    picture->draw(frame, list, area);
    size_t first = list->count;
    if (showing_sentence(frame) > 0)
        prose_draw(frame, list, line, sentence_style(frame), words.sentence.text);
    draw_fade_from(list, first, showing_sentence(frame));
}

static bool spot_under(const Frame *frame, Point point, Hit hit, Spot *spot) {
    return hit.kind == PATTERN_PICTURE &&
           frame_pattern(frame)->picture->spot_at(frame, picture_area(frame), point, spot);
}

static void position_at(const ValuePattern *pattern, Spot spot, Position *position) {
    if (pattern->picture->position_at)
        pattern->picture->position_at(pattern, spot, position);
    else
        position_set(position, &spot.x, 1);
}

static uint32_t value_at(const ValuePattern *pattern, Spot spot) {
    return pattern->picture->position_at ? value_grid_at(&pattern->grid, spot.x, spot.y)
                                         : solver_pile_value(pattern->solver, spot.x);
}

static void play_from(const ValuePattern *pattern, Spot spot, Reaction *reaction) {
    Position position = {0};
    position_at(pattern, spot, &position);
    if (position_cards(&position) == 0) {
        reaction->notice = phrase("There are no cards to play with there");
    } else {
        pattern_put_start(&reaction->scene, &position);
        settings_unset(&reaction->scene, &OPTION_PATTERN);
        scene_put_camera(&reaction->scene, CAMERA_HOME);
        reaction->time = 0;
        reaction->motion = MOTION_PLAY;
    }
    position_clear(&position);
}

void value_pattern_react(const Frame *frame, const Gesture *gesture, Reaction *reaction) {
    const ValuePattern *pattern = frame_pattern(frame);
    const PatternPicture *picture = pattern->picture;
    Spot spot;
    if (gesture->kind != GESTURE_CLICK) {
        if (picture->steer)
            picture->steer(frame, picture_area(frame), gesture, reaction);
    } else if (spot_under(frame, gesture->at, gesture->hit, &spot)) {
        play_from(pattern, spot, reaction);
    } else if (picture->press) {
        picture->press(frame, gesture->hit, reaction);
    }
}

static void draw_callout(const Frame *frame, DrawList *list, Point at, Spot spot) {
    const ValuePattern *pattern = frame_pattern(frame);
    const PatternPicture *picture = pattern->picture;
    Box area = picture_area(frame);
    Position position = {0};
    position_at(pattern, spot, &position);
    Text lines = {0};
    uint32_t value = value_at(pattern, spot);
    if (!picture->hides_values || !frame_hides_answers(frame))
        text_printf(&lines, "Value %s: the player to move %s\n", phrase_count(value).text,
                    value ? "wins" : "loses");
    if (picture->explain && !frame_hides_answers(frame))
        picture->explain(frame, list, area, spot, &lines);
    text_append(&lines, position_cards(&position) ? "Click to play from here" : "No cards");
    Tile tile;
    if (picture->place(frame, area, spot, &tile)) {
        pattern_draw_ring(frame, list, tile, frame->theme->ink);
        at.x = fmax(at.x, tile.centre.x + fmin(tile.width, 100 * frame->unit) / 2);
    }
    Phrase title = picture->position_at ? notation_brief(&position, '|', 40)
                                        : phrase("A pile of %s", phrase_count(spot.x).text);
    prose_draw_callout(frame, list, at, title.text, text_string(&lines), 0);
    text_clear(&lines);
    position_clear(&position);
}

void value_pattern_overlay(const Frame *frame, const Gesture *gesture, DrawList *list) {
    const PatternPicture *picture = frame_pattern(frame)->picture;
    if (gesture->kind != GESTURE_NONE && picture->draw_controls)
        picture->draw_controls(frame, list, picture_area(frame), gesture->hit);
    Spot spot;
    if (gesture->kind == GESTURE_HOVER && spot_under(frame, gesture->at, gesture->hit, &spot))
        draw_callout(frame, list, gesture->at, spot);
}

const char *value_pattern_hint(const Frame *frame) {
    return frame_pattern(frame)->picture->hint;
}

static bool find_pile(const ValuePattern *pattern, const Referent *referent, int64_t pile,
                      Spot *spot, Error *error) {
    *spot = (Spot){(uint32_t)pile};
    return (pile >= 1 && pile <= pattern->reach) ||
           referent_refuse(referent, error, "the picture has single piles, from 1 to %s",
                           phrase_count(pattern->reach).text);
}

static bool find_position(const ValuePattern *pattern, const Referent *referent, Spot *spot,
                          Error *error) {
    Position position = {0};
    bool found = notation_read(referent->position.text, &position, error);
    if (found && pattern->picture->find)
        found = pattern->picture->find(pattern, &position, spot) ||
                referent_refuse(referent, error, "no cell of the picture stands for it");
    else if (found)
        found =
            find_pile(pattern, referent, position.count == 1 ? position.piles[0] : 0, spot, error);
    position_clear(&position);
    return found;
}

/* As on the board, a card is named by its row and then its place in the row, both from 1. */
static bool find_card(const ValuePattern *pattern, const Referent *referent, Spot *spot,
                      Error *error) {
    int64_t row = referent->numbers[0], column = referent->numbers[1];
    *spot = (Spot){(uint32_t)(column - 1), (uint32_t)(row - 1)};
    return (referent->number_count == 2 && row >= 1 && (uint64_t)row <= pattern->current.count &&
            column >= 1 && column <= position_pile(&pattern->current, (size_t)row - 1)) ||
           referent_refuse(referent, error, "name a row and a column of the diagram %s",
                           notation_brief(&pattern->current, '|', 40).text);
}

static bool find_referent(const ValuePattern *pattern, const Referent *referent, Spot *spot,
                          Error *error) {
    bool of_piles = !pattern->picture->find, of_cards = game_is_on_diagram(pattern->solver->game);
    if (referent->kind == REFERENT_POSITION)
        return find_position(pattern, referent, spot, error);
    if (of_piles && (referent->kind == REFERENT_BAR || referent->kind == REFERENT_PILE))
        return find_pile(pattern, referent, referent->numbers[0], spot, error);
    if (of_cards && referent->kind == REFERENT_CARD)
        return find_card(pattern, referent, spot, error);
    return referent_refuse(referent, error, "this pattern has only %s to mark",
                           of_piles   ? "bar, pile and position"
                           : of_cards ? "card and position"
                                      : "position");
}

bool value_pattern_locate(const Frame *frame, const Referent *referent, Footprint *footprint,
                          Error *error) {
    const ValuePattern *pattern = frame_pattern(frame);
    Spot spot = {0};
    Tile tile;
    if (!find_referent(pattern, referent, &spot, error))
        return false;
    if (pattern->picture->place(frame, picture_area(frame), spot, &tile))
        footprint_add(footprint, tile);
    return true;
}

bool value_pattern_referent_at(const Frame *frame, Point point, Hit hit, size_t index,
                               Referent *referent) {
    const ValuePattern *pattern = frame_pattern(frame);
    Spot spot;
    if (index > 0 || !spot_under(frame, point, hit, &spot))
        return false;
    if (!pattern->picture->find) {
        *referent =
            referent_numbered(pattern->picture->has_bars ? REFERENT_BAR : REFERENT_PILE, spot.x);
    } else if (game_is_on_diagram(pattern->solver->game)) {
        *referent = (Referent){REFERENT_CARD, {spot.y + 1, spot.x + 1}, 2};
    } else if (spot.x == 0 && spot.y == 0) {
        return false; /* "0,0" is not a position that can be typed */
    } else {
        /* A slice's fixed piles may be left out. */
        *referent = (Referent){REFERENT_POSITION, .position = phrase("%u,%u", spot.x, spot.y)};
    }
    return true;
}

bool value_pattern_plotted(const Frame *frame, PlotColumns *plotted) {
    const ValuePattern *pattern = frame_pattern(frame);
    if (plotted)
        pattern->picture->plot(pattern, plotted);
    return true;
}

bool value_pattern_has_camera(const Scene *scene) {
    return picture_of(impartial_game(scene))->steer != NULL;
}

void value_pattern_describe_reach(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    const ValuePattern *pattern = frame_pattern(frame);
    state->hidden = !pattern || !pattern->picture->reach_note;
    if (state->hidden)
        return;
    state->implied = phrase_count(pattern->reach);
    text_append(&state->note, pattern->picture->reach_note);
}
