#include "sim/impartial/diagram_table.h"

#include "sim/base/memory.h"

enum { MOST_MOVES_WEIGHED = 400000000, DIAGRAMS_BETWEEN_REPORTS = 1 << 10 };

static void destroy(void *object) {
    DiagramTable *table = object;
    position_clear(&table->outline);
    free(table->terms);
    free(table->values);
    free(table);
}

/* A row's term for a length counts the ways to fill the rows from it down with that row shorter.
 * Returns the number of sub-diagrams, or stops as soon as that is past the limit. */
static uint64_t fill_terms(DiagramTable *table) {
    const Position *outline = &table->outline;
    uint32_t width = outline->piles[0] + 1;
    table->terms = memory_new((uint64_t)outline->count * width, sizeof *table->terms);
    uint64_t ways = 1;
    for (size_t row = outline->count; row-- > 0;) {
        uint32_t *terms = table->terms + row * width;
        uint64_t all_ways_below = ways;
        ways = 0;
        for (uint32_t length = 0; length <= outline->piles[row]; length++) {
            terms[length] = (uint32_t)ways;
            ways += length < position_pile(outline, row + 1) ? terms[width + length + 1]
                                                             : all_ways_below;
            if (ways > MOST_SUBDIAGRAMS)
                return ways;
        }
    }
    return ways;
}

void *diagram_table_new(const ImpartialGame *game, size_t size, const Position *start,
                        Error *error) {
    if (!solving_check_tallest(game, start, LONGEST_DIAGRAM_ROW, error))
        return NULL;
    DiagramTable *table = solver_new(game, size, destroy);
    position_copy(&table->outline, start);
    position_sort(&table->outline);
    if (!table->outline.count)
        position_push(&table->outline, 1);
    uint64_t count = fill_terms(table);
    if (count <= MOST_SUBDIAGRAMS) {
        table->count = (uint32_t)count;
        return table;
    }
    shared_release(table);
    error_set(error, STATUS_PAST_LIMIT,
              "these piles are past the limit: %s is solved where at most %s positions fit inside "
              "the start",
              game->name, phrase_count(MOST_SUBDIAGRAMS).text);
    return NULL;
}

/* Lengthens the lowest row that has room, and empties those under it. */
static void step_to_next(const Position *outline, Position *rows) {
    if (rows->count == 0 || rows->count < outline->count) {
        position_push(rows, 1);
        return;
    }
    size_t row = rows->count - 1;
    while (rows->piles[row] == outline->piles[row] ||
           (row > 0 && rows->piles[row] == rows->piles[row - 1]))
        row--;
    rows->piles[row]++;
    rows->count = row + 1;
}

static bool fill_values(DiagramTable *table, void (*reach_options)(const Subdiagram *diagram),
                        const Progress *progress) {
    /* A value is at most the length of the longest game, and so the number of cards. */
    Subdiagram diagram = {.table = table,
                          .last_reached_from =
                              memory_new(position_cards(&table->outline) + 1, sizeof(uint32_t)),
                          .scratch = memory_new(table->outline.piles[0], sizeof(uint32_t))};
    bool going = true;
    for (diagram.number = 1; going && diagram.number < table->count; diagram.number++) {
        step_to_next(&table->outline, &diagram.rows);
        reach_options(&diagram);
        uint16_t value = 0;
        while (diagram.last_reached_from[value] == diagram.number)
            value++;
        table->values[diagram.number] = value;
        if (diagram.number % DIAGRAMS_BETWEEN_REPORTS == 0)
            going = progress_report(progress, "Solving the game",
                                    (double)diagram.number / table->count);
    }
    position_clear(&diagram.rows);
    free(diagram.last_reached_from);
    free(diagram.scratch);
    return going;
}

Solver *diagram_table_solve(DiagramTable *table, double moves,
                            void (*reach_options)(const Subdiagram *diagram),
                            const Progress *progress, Error *error) {
    if (moves > MOST_MOVES_WEIGHED) {
        error_set(error, STATUS_PAST_LIMIT,
                  "these piles are past the limit: %s is solved where the positions inside the "
                  "start have at most %s moves in all",
                  table->solver.game->name, phrase_count(MOST_MOVES_WEIGHED).text);
    } else {
        table->values = memory_new(table->count, sizeof *table->values);
        table->solver.bytes += table->count * sizeof *table->values +
                               table->outline.count * table->outline.piles[0] * sizeof(uint32_t);
        if (fill_values(table, reach_options, progress))
            return &table->solver;
        error_cancelled(error);
    }
    shared_release(table);
    return NULL;
}

bool diagram_table_serves(const Solver *solver, const Settings *settings, const Position *start) {
    (void)settings;
    const Position *outline = &((const DiagramTable *)solver)->outline;
    Position rows = {0};
    position_copy(&rows, start);
    position_sort(&rows);
    bool fits = true;
    for (size_t row = 0; fits && row < rows.count; row++)
        fits = rows.piles[row] <= position_pile(outline, row);
    position_clear(&rows);
    return fits;
}

uint32_t diagram_table_value(const Solver *solver, const Position *position) {
    const DiagramTable *table = (const DiagramTable *)solver;
    Position rows = {0};
    position_copy(&rows, position);
    position_sort(&rows);
    uint32_t number = 0;
    for (size_t row = 0; row < rows.count; row++)
        number += diagram_terms(table, row)[rows.piles[row]];
    position_clear(&rows);
    return table->values[number];
}
