/* Cuts, vectors or moves that are accepted give a game that ends, and that reads back the same. */
#include "sim/impartial/match.h"
#include "tests/fuzz/fuzz.h"

static void check_reads_back(const Match *match, Settings *settings) {
    Match again;
    insist(match_put_moves(match, match->moves, NULL, settings, &(Error){0}));
    insist(match_init(&again, settings, match->solver, NULL, &(Error){0}));
    insist(again.is_over && again.listed == match->moves);
    for (size_t move = 0; move <= match->moves; move++)
        insist(position_equal(&again.plies[move].after, &match->plies[move].after));
    match_clear(&again);
}

static void try_option(const ImpartialGame *game, const Option *option, const char *text) {
    Settings settings = {0};
    Match match = {0};
    Error error = {0};
    settings_put(&settings, &OPTION_GAME, "%s", game->name);
    settings_put(&settings, &OPTION_PLAY_AS, "neither");
    bool read = settings_set(&settings, option, text, &error) &&
                match_init(&match, &settings, NULL, &(Progress){stop_soon, &(int){100}}, &error);
    if (error.status != STATUS_CANCELLED && was_read(read, &error))
        check_reads_back(&match, &settings);
    match_clear(&match);
    settings_clear(&settings);
}

/* One game an input, chosen by its length, since solving takes far longer than reading. */
static void try_text(const char *text) {
    size_t games = 1;
    while (impartial_game_at(games))
        games++;
    const ImpartialGame *game = impartial_game_at(strlen(text) % games);
    try_option(game, &OPTION_PLAYED, text);
    if (game->option)
        try_option(game, game->option, text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    return as_text(bytes, size, try_text);
}
