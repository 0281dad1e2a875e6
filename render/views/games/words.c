#include "render/views/games/words.h"

#include <string.h>

#include "render/parts/headline.h"
#include "render/parts/prose.h"
#include "render/parts/showing.h"
#include "sim/impartial/vectors.h"

enum { MOST_LISTED_PILES = 6, LONGEST_TITLE = 20 };

typedef struct {
    const char *verb, *past;
    Phrase object;
} Deed;

static Phrase joined(const uint32_t *piles, size_t count, const char *joint, const char *last) {
    if (count > MOST_LISTED_PILES)
        return phrase_of(count, "pile");
    Phrase all = {0};
    for (size_t i = 0; i < count; i++)
        all = phrase("%s%s%s", all.text,
                     i == 0          ? ""
                     : i + 1 < count ? joint
                                     : last,
                     phrase_count(piles[i]).text);
    return all;
}

static Phrase tops_taken(const Position *before, const Position *after) {
    Position touched = {0};
    for (size_t i = 0; i < before->count; i++)
        if (before->piles[i] != after->piles[i])
            position_push(&touched, before->piles[i]);
    Phrase words = phrase("one from %s%s", touched.count > 1 ? "each of " : "",
                          joined(touched.piles, touched.count, ", ", " and ").text);
    position_clear(&touched);
    return words;
}

static Deed deed_of(MoveForm form, const Position *before, const Ply *ply) {
    const Position *after = &ply->after;
    uint32_t pile = ply_first_pile(before, ply), was = before->piles[pile];
    uint32_t left = position_pile(after, pile);
    switch (form) {
    case MOVE_SPLITS:
        return (Deed){
            "split", "split",
            phrase(
                "%s into %s", phrase_count(was).text,
                joined(after->piles + pile, after->count - before->count + 1, " + ", " + ").text)};
    case MOVE_LOWERS:
        return (Deed){"take", "took",
                      phrase("%s from %s", phrase_count(was - left).text, phrase_count(was).text)};
    case MOVE_TAKES_TOPS:
        return (Deed){"take", "took", tops_taken(before, after)};
    case MOVE_TRANSFERS:
        return (Deed){
            "play", "played",
            vector_phrase((MoveVector){(int32_t)after->piles[0] - (int32_t)before->piles[0],
                                       (int32_t)after->piles[1] - (int32_t)before->piles[1]})};
    case MOVE_STRIPS:
        return (Deed){"take", "took",
                      phrase("the %s", ply->takes_column ? "left column" : "top row")};
    default:
        return (Deed){
            "take", "took",
            phrase("cell %s of row %s", phrase_count(left + 1).text, phrase_count(pile + 1).text)};
    }
}

Phrase match_words_ply(MoveForm form, const Position *before, const Ply *ply) {
    Deed deed = deed_of(form, before, ply);
    return phrase("%s %s", phrase_capitalised(deed.verb).text, deed.object.text);
}

static bool is_you(const Match *match, size_t moves) {
    return match->play_as != PLAY_AS_BOTH && !match_is_computers_turn(match, moves);
}

/* Who makes the move that follows so many: "you", "the computer", "the first player". */
static const char *match_words_player(const Match *match, size_t moves) {
    if (match->play_as == PLAY_AS_BOTH || match->play_as == PLAY_AS_NEITHER)
        return moves % 2 ? "the second player" : "the first player";
    return is_you(match, moves) ? "you" : "the computer";
}

static bool has_ended(const MatchMoment *moment) {
    return moment->match->is_over && moment->move == moment->match->moves;
}

static Phrase turn_words(const MatchMoment *moment) {
    size_t turn = moment->move + has_ended(moment);
    const char *player = match_words_player(moment->match, turn);
    if (is_you(moment->match, turn))
        return phrase(has_ended(moment) ? "you win" : "your move");
    return has_ended(moment) ? phrase("%s wins", player) : phrase("%s’s move", player);
}

static Phrase opening_words(const MatchMoment *moment) {
    const char *inferred = moment->solver->inferred;
    Phrase brief = phrase("Whoever cannot move loses.");
    if (!inferred)
        return brief;
    Phrase whole = phrase("%s Inferred: %s.", brief.text, inferred);
    TextStyle style = {moment->frame->type.body};
    bool fits = prose_height(moment->frame, style, moment->sentence.width, whole.text) <=
                moment->sentence.height;
    return fits ? whole : phrase("%s Part of the definition is inferred.", brief.text);
}

static Phrase sentence_of(const MatchMoment *moment) {
    const Match *match = moment->match;
    size_t begun = moment->move + (moment->progress.marked > 0);
    Phrase ending =
        phrase("%s cannot move.", phrase_capitalised(match_words_player(match, moment->move)).text);
    if (begun == 0)
        return has_ended(moment) ? ending : opening_words(moment);
    Deed deed = deed_of(moment->form, &match->plies[begun - 1].after, &match->plies[begun]);
    Phrase verb = begun == moment->move
                      ? phrase("%s", deed.past)
                      : phrase("%s%s", deed.verb, is_you(match, begun - 1) ? "" : "s");
    return phrase("%s %s %s.%s%s", phrase_capitalised(match_words_player(match, begun - 1)).text,
                  verb.text, deed.object.text, has_ended(moment) ? " " : "",
                  has_ended(moment) ? ending.text : "");
}

void match_words_draw(const MatchMoment *moment, bool with_sentence, DrawList *list) {
    const Frame *frame = moment->frame;
    const Solver *solver = moment->solver;
    const char *name =
        strlen(solver->title.text) > LONGEST_TITLE ? solver->game->label : solver->title.text;
    Phrase heading = phrase("%s: %s", name, turn_words(moment).text);
    headline_draw(frame, list, heading.text, solver->rule.text);
    double opacity = side_picture_opacity(showing_sentence(frame));
    if (!with_sentence || opacity == 0)
        return;
    TextStyle style = {frame->type.body, colour_fade(frame->theme->ink, opacity), FACE_REGULAR,
                       ALIGN_CENTRE};
    Phrase sentence = sentence_of(moment);
    Box box = moment->sentence;
    double height = prose_draw(frame, NULL, box, style, sentence.text);
    /* Under the cards, as nearly as its length allows. */
    double slack = fmax(0, box.width - draw_measure(list, style, sentence.text)) / 2;
    box.x += fmax(-slack, fmin(0, box_centre(moment->area).x - box_centre(box).x));
    prose_draw(frame, list, box_around(box_centre(box), box.width, height), style, sentence.text);
}
