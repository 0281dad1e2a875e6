#include "sim/impartial/match.h"

#include "sim/base/memory.h"
#include "sim/base/names.h"
#include "sim/base/remedy.h"
#include "sim/base/utf8.h"
#include "sim/impartial/arrange.h"
#include "sim/impartial/cut_set.h"
#include "sim/position/notation.h"
#include "sim/rules/game_options.h"

enum { LONGEST_POSITION_SHOWN = 40 };

/* A match while it is being played out. */
typedef struct {
    Match *match;
    size_t capacity, piles;
    uint64_t seed;
    const Progress *progress;
    Ply next;
} MatchPlay;

static const Position *latest(const Match *match) {
    return &match->plies[match->moves].after;
}

static bool make_next_move(MatchPlay *play, Error *error) {
    Match *match = play->match;
    play->piles += play->next.after.count;
    if (match->moves == MOST_MATCH_MOVES)
        return error_set(error, STATUS_PAST_LIMIT, "the game goes on past the limit of %s moves",
                         phrase_count(MOST_MATCH_MOVES).text);
    if (play->piles > MOST_MATCH_PILES)
        return error_set(error, STATUS_PAST_LIMIT,
                         "the game goes on past the limit of %s piles in all its positions",
                         phrase_count(MOST_MATCH_PILES).text);
    RESERVE(match->plies, play->capacity, match->moves + 2);
    match->plies[++match->moves] = play->next;
    play->next = (Ply){0};
    return progress_report(play->progress, "Playing the game", -1) || error_cancelled(error);
}

static bool read_position_left(const Match *match, const char *text, Ply *ply, Error *error) {
    Position written = {0};
    bool read = true;
    if (impartial_empty_piles(text))
        position_set(&written, (uint32_t[]){0, 0}, 2);
    else
        read = notation_read(text, &written, error);
    if (read && position_zone_count(&written) > 1)
        read = error_set(error, STATUS_BAD_INPUT, "a position is one row of piles");
    if (read && written.count > latest(match)->count + MOST_CUTS)
        read = error_set(error, STATUS_BAD_INPUT, "no move leaves so many piles");
    read = read && arrange_ply(match->solver, latest(match), &written, ply, error);
    position_clear(&written);
    return read;
}

static void strip(const Match *match, bool takes_column, Ply *ply) {
    PlyList both = {0};
    solver_list_plies(match->solver, latest(match), 2, &both);
    Ply *taken = &both.plies[both.plies[0].takes_column != takes_column];
    position_swap(&ply->after, &taken->after);
    ply->takes_column = takes_column;
    ply_list_clear(&both);
}

static bool read_move(MatchPlay *play, const char *text, Error *error) {
    const Match *match = play->match;
    if (!solver_can_move(match->solver, latest(match)))
        return error_set(error, STATUS_BAD_INPUT, "the game is over");
    if (name_equal(text, "best"))
        return solver_choose(match->solver, latest(match), play->seed, &play->next);
    bool takes_column = name_equal(text, "column");
    if (match->solver->game->form != MOVE_STRIPS || !(takes_column || name_equal(text, "row")))
        return read_position_left(match, text, &play->next, error);
    strip(match, takes_column, &play->next);
    return true;
}

static void write_move(Text *text, const ImpartialGame *game, const Ply *ply) {
    if (text->length)
        text_append(text, "; ");
    if (game->form == MOVE_STRIPS)
        text_append(text, ply->takes_column ? "column" : "row");
    else if (position_cards(&ply->after) == 0)
        text_append(text, game->form == MOVE_TRANSFERS ? "0,0" : "0");
    else
        notation_write(text, &ply->after, '|', NOTATION_PLAIN);
}

static void write_moves(Text *text, const Match *match, size_t kept) {
    for (size_t move = 1; move <= kept; move++)
        write_move(text, match->solver->game, &match->plies[move]);
}

static void offer_moves_so_far(const Match *match, Error *error) {
    Text kept = {0};
    write_moves(&kept, match, match->moves);
    if (kept.length)
        error_offer(error, "Keep the moves before it", &OPTION_PLAYED, "%s", text_string(&kept));
    if (!remedy_exists(&error->remedy))
        error_offer_unset(error, "Start a new game", &OPTION_PLAYED);
    text_clear(&kept);
}

static bool play_written_move(MatchPlay *play, const char *text, Error *error) {
    const Match *match = play->match;
    if (read_move(play, text, error))
        return make_next_move(play, error);
    return error_prefix(error, "move %zu, %s, cannot follow %s: ", match->moves + 1,
                        phrase_quoted(text).text,
                        notation_brief(latest(match), '|', LONGEST_POSITION_SHOWN).text);
}

static bool play_listed_moves(MatchPlay *play, const char *list, Error *error) {
    Text piece = {0}, move = {0};
    bool played = true;
    while (played && *list) {
        text_truncate(&piece, 0);
        text_truncate(&move, 0);
        for (uint32_t next; (next = utf8_next(&list)) && utf8_plain(next) != ';';)
            utf8_append(&piece, next);
        utf8_append_trimmed(&move, text_string(&piece));
        played = !move.length || play_written_move(play, text_string(&move), error);
    }
    text_clear(&piece);
    text_clear(&move);
    play->match->listed = play->match->moves;
    if (played || error->status == STATUS_CANCELLED)
        return played;
    offer_moves_so_far(play->match, error);
    return error_blame(error, &OPTION_PLAYED);
}

static bool play_computers_moves(MatchPlay *play, Error *error) {
    const Match *match = play->match;
    bool played = true;
    while (played && match_is_computers_turn(match, match->moves) &&
           solver_choose(match->solver, latest(match), play->seed, &play->next))
        played = make_next_move(play, error);
    if (played || error->status == STATUS_CANCELLED)
        return played;
    error_offer(error, "Play both sides yourself", &OPTION_PLAY_AS, "both");
    return error_blame(error, &OPTION_PLAY_AS);
}

bool match_init(Match *match, const Settings *settings, const Solver *previous,
                const Progress *progress, Error *error) {
    *match = (Match){.play_as = (PlayAs)settings_choice(settings, &OPTION_PLAY_AS),
                     .plies = memory_new(1, sizeof *match->plies)};
    match->solver =
        impartial_solve_start(settings, &match->plies[0].after, previous, progress, error);
    if (!match->solver)
        return false;
    MatchPlay play = {.match = match,
                      .capacity = 1,
                      .seed = (uint64_t)settings_whole(settings, &OPTION_SEED),
                      .progress = progress};
    bool played = play_listed_moves(&play, settings_text(settings, &OPTION_PLAYED), error) &&
                  play_computers_moves(&play, error);
    position_clear(&play.next.after);
    match->is_over = !solver_can_move(match->solver, latest(match));
    return played;
}

void match_clear(Match *match) {
    for (size_t i = 0; match->plies && i <= match->moves; i++)
        position_clear(&match->plies[i].after);
    free(match->plies);
    shared_release(match->solver);
    *match = (Match){0};
}

size_t match_bytes(const Match *match) {
    size_t bytes = match->solver ? match->solver->bytes : 0;
    for (size_t i = 0; match->plies && i <= match->moves; i++)
        bytes += sizeof(Ply) + match->plies[i].after.capacity * sizeof(uint32_t);
    return bytes;
}

bool match_is_computers_turn(const Match *match, size_t moves) {
    return match->play_as == PLAY_AS_NEITHER ||
           match->play_as == (moves % 2 ? PLAY_AS_FIRST : PLAY_AS_SECOND);
}

bool match_put_moves(const Match *match, size_t kept, const Ply *next, Settings *settings,
                     Error *error) {
    Text moves = {0};
    write_moves(&moves, match, kept);
    if (next)
        write_move(&moves, match->solver->game, next);
    bool fits = !moves.length || settings_set(settings, &OPTION_PLAYED, moves.bytes, error);
    if (!moves.length)
        settings_unset(settings, &OPTION_PLAYED);
    text_clear(&moves);
    return fits || error_prefix(error, "the moves cannot be kept: ");
}
