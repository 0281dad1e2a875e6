/* staircase game NAME POSITION: its value and its winning moves. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/cli/game_report.h"
#include "sim/base/sort.h"
#include "sim/impartial/solver.h"
#include "sim/position/notation.h"
#include "sim/rules/game_options.h"

enum { MOST_MOVES_LISTED = 10000, MOST_MOVES_IN_TEXT = 20, BRIEF_WIDTH = 72 };

typedef struct {
    const Solver *solver;
    Position position;
    uint32_t value;
    PlyList winning;
} SolvedPosition;

static int compare_plies(const void *a, const void *b) {
    return position_compare(&((const Ply *)a)->after, &((const Ply *)b)->after);
}

static void find_winning_moves(SolvedPosition *solved) {
    PlyList *winning = &solved->winning;
    solver_list_winning(solved->solver, &solved->position, MOST_MOVES_LISTED, winning);
    for (size_t i = 0; i < winning->count; i++)
        impartial_normalise(solved->solver->game, &winning->plies[i].after);
    if (winning->count)
        sort_stably(winning->plies, winning->count, sizeof *winning->plies, compare_plies);
}

static void print_json(const SolvedPosition *solved) {
    const Position *position = &solved->position;
    game_report_open_json(solved->solver);
    fputs(", \"position\": ", stdout);
    report_position(position, '|');
    if (solved->solver->game->is_sum) {
        fputs(", \"pile_values\": [", stdout);
        for (size_t i = 0; i < position->count; i++)
            printf("%s%" PRIu32, i ? "," : "",
                   solver_pile_value(solved->solver, position->piles[i]));
        putchar(']');
    }
    printf(", \"value\": %" PRIu32 ", \"winner\": \"%s\", \"winning_moves\": [", solved->value,
           solved->value ? "first" : "second");
    for (size_t i = 0; i < solved->winning.count; i++) {
        fputs(i ? "," : "", stdout);
        report_position(&solved->winning.plies[i].after, '|');
    }
    printf("], \"winning_moves_complete\": %s}\n", solved->winning.has_more ? "false" : "true");
}

static void print_csv_piles(const Position *position) {
    report_piles(position, " ", "");
    fputs(position->count ? "" : "0", stdout);
}

static Phrase position_phrase(const Position *position, size_t width) {
    return position->count ? notation_brief(position, '|', width) : phrase("(0)");
}

static void print_csv(const SolvedPosition *solved) {
    puts("position,value,winning_move");
    for (size_t i = 0; i < MAX(solved->winning.count, 1); i++) {
        print_csv_piles(&solved->position);
        printf(",%" PRIu32 ",", solved->value);
        if (i < solved->winning.count)
            print_csv_piles(&solved->winning.plies[i].after);
        putchar('\n');
    }
}

static void print_binary_row(const char *label, uint32_t value, int bits) {
    printf("  %10s  %10s  ", label, phrase_count(value).text);
    while (bits-- > 0)
        putchar('0' + (int)(value >> bits & 1));
    putchar('\n');
}

static void print_binary_sum(const SolvedPosition *solved) {
    const Position *position = &solved->position;
    int bits = 1;
    for (size_t i = 0; i < position->count; i++)
        while (solver_pile_value(solved->solver, position->piles[i]) >> bits)
            bits++;
    printf("\n  %10s  %10s  Binary\n", "Pile", "Value");
    for (size_t i = 0; i < position->count; i++)
        print_binary_row(phrase_count(position->piles[i]).text,
                         solver_pile_value(solved->solver, position->piles[i]), bits);
    print_binary_row("Nim-sum", solved->value, bits);
}

static void print_winning_moves(const PlyList *winning) {
    printf("%s%s, to\n", winning->has_more ? "More than " : "",
           phrase_of(winning->count, "winning move").text);
    for (size_t i = 0; i < MIN(winning->count, MOST_MOVES_IN_TEXT); i++)
        printf("  %s\n", position_phrase(&winning->plies[i].after, BRIEF_WIDTH).text);
    if (winning->count > MOST_MOVES_IN_TEXT)
        printf("  and others; --json and --csv list %s.\n",
               winning->has_more ? phrase_count(winning->count).text : "them all");
}

static void print_text(const SolvedPosition *solved) {
    game_report_heading(solved->solver);
    if (solved->solver->game->is_sum)
        print_binary_sum(solved);
    printf("\n%s has the value %s, so the player to move %s.\n",
           position_phrase(&solved->position, BRIEF_WIDTH / 2).text,
           phrase_count(solved->value).text, solved->value ? "wins" : "loses");
    if (solved->value)
        print_winning_moves(&solved->winning);
    else if (!solver_can_move(solved->solver, &solved->position))
        puts("There is no move.");
}

static void report(const Invocation *invocation, SolvedPosition *solved) {
    static void (*const print[])(const SolvedPosition *) = {
        [REPORT_TEXT] = print_text, [REPORT_JSON] = print_json, [REPORT_CSV] = print_csv};
    impartial_normalise(solved->solver->game, &solved->position);
    solved->value = solver_value(solved->solver, &solved->position);
    find_winning_moves(solved);
    report_begin(invocation);
    print[invocation->format](solved);
    if (invocation->format == REPORT_CSV && solved->winning.has_more)
        report_note(invocation, "there are more winning moves than these %s",
                    phrase_count(solved->winning.count).text);
}

static bool check_empty_piles(const Scene *scene, Error *error) {
    if (game_start_kind(scene) != START_DEFAULT)
        return error_set(error, STATUS_BAD_INPUT,
                         "a position with no cards cannot go with --start or --cards");
    return impartial_game(scene)->form != MOVE_TRANSFERS ||
           impartial_empty_piles(settings_text(scene, &OPTION_EMPTY_PILES)) == 2 ||
           error_set(error, STATUS_BAD_INPUT,
                     "transfer is played on two piles, x and y, as in 0,0");
}

static const Solver *solve(const Invocation *invocation, Position *position, Error *error) {
    const Scene *scene = &invocation->scene;
    if (!settings_has(scene, &OPTION_EMPTY_PILES))
        return impartial_solve_start(scene, position, NULL, invocation->progress, error);
    if (!check_empty_piles(scene, error))
        return NULL;
    position_set(position, (uint32_t[]){0, 0}, 2);
    return impartial_solve(scene, position, NULL, NULL, invocation->progress, error);
}

bool game_position_report(const Invocation *invocation, Error *error) {
    SolvedPosition solved = {0};
    solved.solver = solve(invocation, &solved.position, error);
    bool done = solved.solver != NULL;
    if (done && !invocation->is_trial)
        report(invocation, &solved);
    shared_release(solved.solver);
    position_clear(&solved.position);
    ply_list_clear(&solved.winning);
    return done;
}
