#include "render/views/play/query.h"

#include "render/parts/prose.h"
#include "render/views/query_scene.h"

enum { LONGEST_NAME_ON_SIGN = 48 };

/* In moves a second. The sign of a match fades out between these paces, since it would flash. */
static const double FASTEST_FULL_SIGN = 2, FASTEST_SIGN = 3;
/* The part of a move over which it goes out, or comes on. */
static const double SIGN_CHANGE = 0.25;

bool play_has_query(const Scene *scene) {
    return scene_has_one_game(scene) && (scene_has_statistic(scene) || scene_has_filter(scene));
}

const GameValues *play_values(const Frame *frame) {
    return play_model(frame)->values;
}

static bool has_filter(const Frame *frame) {
    return play_values(frame) && query_has_filter(play_values(frame)->query);
}

const MoveValue *play_value_of(const GameValues *values, uint64_t move) {
    const MoveValue *sample = game_values_at(values, move);
    return sample->move == trace_fold(values->trace, move) ? sample : NULL;
}

Phrase play_value_phrase(const GameValues *values, uint64_t move) {
    const MoveValue *sample = game_values_at(values, move);
    Phrase value = value_phrase(sample->value);
    return play_value_of(values, move)
               ? value
               : phrase("%s (move %s)", value.text, phrase_count(sample->move).text);
}

static MatchTally whole_tally(const Frame *frame) {
    return game_values_tally(play_values(frame), (uint64_t)frame->timeline.length);
}

static MatchTally tally_of(const Frame *frame) {
    return frame_hides_answers(frame) ? game_values_tally(play_values(frame), (uint64_t)frame->time)
                                      : whole_tally(frame);
}

Phrase play_matches_phrase(const Frame *frame) {
    const GameValues *values = play_values(frame);
    MatchTally tally = tally_of(frame);
    if (scene_hides(frame->scene, HIDE_WORDS))
        return phrase("%s / %s", phrase_count(tally.matches).text,
                      phrase_count(tally.positions).text);
    if (values->samples[tally.positions - 1].move < values->first_skipped)
        return matches_phrase(tally.matches, tally.positions);
    return phrase("%s of %s sampled match%s", phrase_count(tally.matches).text,
                  phrase_count(tally.positions).text, tally.matches == 1 ? "es" : "");
}

Phrase play_query_live_value(const Frame *frame, LiveName name) {
    const GameValues *values = play_values(frame);
    if (name == LIVE_STATISTIC && values && query_has_statistic(values->query))
        return play_value_phrase(values, moment_of(frame, 0).move);
    if (name == LIVE_MEAN && values && values->has_mean)
        return value_phrase(values->mean.number);
    if (name == LIVE_MATCHES && has_filter(frame))
        return phrase_count(tally_of(frame).matches);
    return (Phrase){0};
}

static bool matches_at(const GameValues *values, uint64_t move) {
    const MoveValue *sample = play_value_of(values, move);
    return sample && sample->matches;
}

static double sign_height(const Frame *frame) {
    return 1.7 * frame->type.body;
}

static bool shows_sign(const Frame *frame) {
    return play_has_query(frame->scene) && scene_has_filter(frame->scene);
}

double play_match_sign_room(const Frame *frame) {
    Frame earlier = play_earlier_frame(frame);
    return mix(shows_sign(&earlier), shows_sign(frame), ease(frame->blend)) * 1.4 *
           sign_height(frame);
}

static double sign_opacity(const Moment *moment, const GameValues *values) {
    bool now = matches_at(values, moment->move), next = matches_at(values, moment->move + 1);
    double opacity = now && next ? 1
                                 : now * (1 - between(moment->fraction, 0, SIGN_CHANGE)) +
                                       next * between(moment->fraction, 1 - SIGN_CHANGE, 1);
    return opacity * (1 - between(moment->frame->pace, FASTEST_FULL_SIGN, FASTEST_SIGN));
}

static Phrase sign_label(const Moment *moment, const GameValues *values) {
    const Frame *frame = moment->frame;
    const MoveValue *sample = game_values_at(values, moment->move + (moment->fraction > 0.5));
    Phrase place = phrase_count((uint64_t)sample->matches_before + 1);
    if (!frame_hides_answers(frame))
        place = phrase("%s of %s", place.text, phrase_count(whole_tally(frame).matches).text);
    Phrase name = query_part_name(&values->query->filter, LONGEST_NAME_ON_SIGN);
    return phrase("%s",
                  words_or_symbols(frame, phrase("Match %s: %s", place.text, name.text).text, ""));
}

static void draw_sign(const Frame *frame, Box line, Phrase label, DrawList *list) {
    TextStyle style = {frame->type.body, frame->theme->ink};
    Colour colour = match_colour(frame->theme);
    double ends = *label.text ? 1.4 * line.height : line.height, room = line.width - ends;
    if (room <= 0)
        return;
    Point at = {line.x + line.height, box_centre(line).y};
    line.width = ends + prose_draw_line(frame, NULL, at, style, room, label.text);
    draw_box(list, line, line.height / 2, colour_fade(colour, 0.16));
    draw_tile_outline(list, tile_of(line, line.height / 2), (Pen){colour, 2 * frame->unit});
    match_draw_mark(frame, list, (Point){line.x + line.height / 2, at.y}, 0.33 * line.height);
    prose_draw_line(frame, list, at, style, room, label.text);
}

void play_draw_match_sign(const Moment *moment, Box area, DrawList *list) {
    const Frame *frame = moment->frame;
    if (!has_filter(frame))
        return;
    Box line = box_cut_top(&area, sign_height(frame));
    double opacity = sign_opacity(moment, play_values(frame));
    size_t first = list->count;
    if (opacity > 0) {
        draw_sign(frame, line, sign_label(moment, play_values(frame)), list);
        draw_fade_from(list, first, opacity);
    } else if (frame->pace == 0 && !play_value_of(play_values(frame), moment->move)) {
        prose_draw_line(frame, list, (Point){line.x, box_centre(line).y},
                        (TextStyle){frame->type.small, frame->theme->dim}, line.width,
                        "This move was not tested for a match.");
    }
}

bool play_has_matches(const Frame *frame) {
    return has_filter(frame) && whole_tally(frame).matches > 0;
}

/* `index` counts the matches from 0. */
static void go_to_match(const Frame *frame, uint64_t index, Reaction *reaction) {
    const MoveValue *sample = play_values(frame)->samples;
    while (!sample->matches || sample->matches_before < index)
        sample++;
    reaction->time = (double)sample->move;
    reaction->motion = MOTION_PAUSE;
}

/* Both go round at the ends, as in the other views. */
void play_next_match(const Frame *frame, Reaction *reaction) {
    const GameValues *values = play_values(frame);
    MatchTally passed = game_values_tally(values, trace_fold(values->trace, (uint64_t)frame->time));
    go_to_match(frame, passed.matches < whole_tally(frame).matches ? passed.matches : 0, reaction);
}

void play_previous_match(const Frame *frame, Reaction *reaction) {
    const GameValues *values = play_values(frame);
    uint64_t move = (uint64_t)frame->time;
    const MoveValue *sample = game_values_at(values, move);
    bool is_on_it = frame->time == (double)move && play_value_of(values, move);
    uint64_t passed = sample->matches_before + (sample->matches && !is_on_it);
    go_to_match(frame, (passed > 0 ? passed : whole_tally(frame).matches) - 1, reaction);
}
