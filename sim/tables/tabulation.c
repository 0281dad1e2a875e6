#include "sim/tables/tabulation.h"

#include <inttypes.h>
#include <string.h>

#include "sim/base/memory.h"
#include "sim/tables/plan.h"

/* A table that takes less is not shown until it is whole; in a longer one, rows come at least so
 * far apart. */
static const double QUIET_SECONDS = 0.3, SECONDS_BETWEEN_SHOWINGS = 0.04;

static void destroy_row(void *object) {
    TableRow *row = object;
    cell_clear(&row->varied);
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        cell_clear(&row->cells[i]);
    free(row);
}

static TableRow *row_new(const Vary *vary, uint64_t index) {
    TableRow *row = memory_new(1, sizeof *row);
    shared_init(&row->shared, destroy_row);
    Phrase value = vary_value(vary, index);
    cell_set_words(&row->varied, value.text);
    cell_put_value(&row->varied, vary_real(vary, index));
    text_set(&row->varied.shown, number_shown(value.text).text);
    if (vary->denominator == 1)
        row->varied.kind = CELL_COUNT;
    return row;
}

static void destroy(void *object) {
    Tabulation *table = object;
    for (size_t i = 0; i < table->count; i++)
        shared_release(table->rows[i]);
    free((void *)table->rows);
    table_plan_clear(&table->plan);
    free(table);
}

static Tabulation *copy_so_far(const Tabulation *table) {
    Tabulation *early = memory_copy(table, 1, sizeof *table);
    shared_init(&early->shared, destroy);
    early->plan.basis = (Settings){0};
    settings_copy(&early->plan.basis, &table->plan.basis);
    early->rows = memory_new(table->count, sizeof(const TableRow *));
    for (size_t i = 0; i < table->count; i++)
        early->rows[i] = shared_hold(table->rows[i]);
    return early;
}

static bool list_terms(Tabulation *table, const Settings *settings, Error *error) {
    Terms terms = {0};
    if (!terms_read(&terms, settings_text(settings, &OPTION_TERMS), error))
        return error_blame(error, &OPTION_TERMS);
    table->plan.vary = (Vary){VARY_TERMS, "n", NULL, terms.first, 1, 1, terms.count};
    table->subject = phrase("%s as typed", phrase_of(terms.count, "term").text);
    table->rows = memory_new(terms.count, sizeof(const TableRow *));
    for (; table->count < terms.count; table->count++) {
        TableRow *row = row_new(&table->plan.vary, table->count);
        cell_set_integer(&row->cells[COLUMN_TERM], &terms.values[table->count]);
        table->rows[table->count] = row;
    }
    terms_clear(&terms);
    return true;
}

/* The work on the rows, in estimated seconds, with which one bar covers them all. */
typedef struct {
    Tabulation *table;
    TableRequest request;
    const Progress *progress;
    double *seconds; /* for each row; 0 for one that is known */
    double done, total;
} Filling;

/* NULL if the previous table has no row for this value. */
static const TableRow *known_row(const Filling *filling, uint64_t index) {
    const Tabulation *previous = filling->request.previous;
    if (!previous)
        return NULL;
    const Vary *old = &previous->plan.vary, *vary = &filling->table->plan.vary;
    int64_t offset = vary->first + (int64_t)index * vary->step - old->first;
    bool has = old->denominator == vary->denominator && offset >= 0 && offset % old->step == 0 &&
               (uint64_t)(offset / old->step) < previous->count;
    return has ? previous->rows[offset / old->step] : NULL;
}

static bool report_share(void *context, const char *activity, double fraction) {
    (void)activity;
    const Filling *filling = context;
    double share = filling->seconds[filling->table->count] * CLAMP(fraction, 0, 1);
    return progress_report(filling->progress, "Working out the rows",
                           filling->total > 0 ? (filling->done + share) / filling->total : -1);
}

/* A check may itself take a while, so the rows between two that are checked count as the first. */
static bool estimate(Filling *filling, Error *error) {
    enum { MOST_CHECKS = 128, MOST_DICE_CHECKS = 8 };
    const TablePlan *plan = &filling->table->plan;
    uint64_t stride =
        plan->vary.count / (vary_is_of_dice(plan->vary.kind) ? MOST_DICE_CHECKS : MOST_CHECKS) + 1;
    double seconds = 0;
    for (uint64_t row = 0; row < plan->vary.count; row++) {
        if (row % stride == 0 &&
            !row_source(plan->vary.kind)->check(plan, row, filling->progress, &seconds, error))
            return table_plan_refuse_row(plan, row, error);
        filling->seconds[row] = known_row(filling, row) ? 0 : seconds;
        filling->total += filling->seconds[row];
    }
    return true;
}

static const TableRow *work_out_row(Filling *filling, Error *error) {
    const Tabulation *table = filling->table;
    Progress share = filling->progress ? *filling->progress : (Progress){0};
    share.report = report_share;
    share.context = filling;
    Settings settings = {0};
    settings_copy(&settings, &table->plan.basis);
    tabulation_put_case(table, table->count, &settings);
    TableRow *row = row_new(&table->plan.vary, table->count);
    bool done = (report_share(filling, NULL, 0) || error_cancelled(error)) &&
                row_source(table->plan.vary.kind)->fill(&settings, &share, row->cells, error);
    settings_clear(&settings);
    if (done)
        return row;
    shared_release(row);
    table_plan_refuse_row(&table->plan, table->count, error);
    return NULL;
}

static bool add_rows(Filling *filling, Error *error) {
    Tabulation *table = filling->table;
    double shown = 0;
    while (!tabulation_is_whole(table)) {
        double after = filling->done + filling->seconds[table->count];
        if (filling->request.publish && filling->total > QUIET_SECONDS &&
            after - shown > SECONDS_BETWEEN_SHOWINGS && after > filling->done) {
            Tabulation *early = copy_so_far(table);
            filling->request.publish(filling->request.context, early);
            shared_release(early);
            shown = filling->done;
        }
        const TableRow *row = shared_hold(known_row(filling, table->count));
        row = row ? row : work_out_row(filling, error);
        if (!row)
            return false;
        table->rows[table->count++] = row;
        filling->done = after;
    }
    return true;
}

static bool compute(Tabulation *table, TableRequest request, const Progress *progress,
                    Error *error) {
    TablePlan *plan = &table->plan;
    if (!table_plan_init(plan, request.settings, progress, error))
        return false;
    const Tabulation *previous = request.previous;
    if (previous && (strcmp(previous->plan.vary.name, plan->vary.name) != 0 ||
                     settings_differ(&previous->plan.basis, &plan->basis, &(Effect){0})))
        request.previous = NULL;
    table->subject = row_source(plan->vary.kind)->subject(plan);
    table->rows = memory_new(plan->vary.count, sizeof(const TableRow *));
    Filling filling = {table, request, progress, memory_new(plan->vary.count, sizeof(double))};
    bool done = estimate(&filling, error) && add_rows(&filling, error);
    free(filling.seconds);
    return done;
}

Tabulation *tabulation_new(TableRequest request, const Progress *progress, Error *error) {
    Tabulation *table = memory_new(1, sizeof *table);
    shared_init(&table->shared, destroy);
    table->columns = table_columns(request.settings);
    if (table_kind(request.settings) == VARY_TERMS ? list_terms(table, request.settings, error)
                                                   : compute(table, request, progress, error))
        return table;
    shared_release(table);
    return NULL;
}

const char *tabulation_varied_heading(const Tabulation *table) {
    static const char *const HEADINGS[] = {
        [VARY_REPEAT] = "Repeats", [VARY_FACES] = "Faces", [VARY_TERMS] = "n"};
    const Vary *vary = &table->plan.vary;
    return vary->option ? vary->option->label : HEADINGS[vary->kind];
}

const char *tabulation_heading(const Tabulation *table, ColumnId column) {
    if (column == COLUMN_MEAN)
        return vary_is_of_dice(table->plan.vary.kind) ? "Mean rolls" : "Cycle mean";
    return column == COLUMN_TERM ? "a(n)" : column_choice(column).label;
}

void tabulation_put_case(const Tabulation *table, size_t row, Settings *settings) {
    row_source(table->plan.vary.kind)->put_case(&table->plan, row, settings);
}

size_t tabulation_find_case(const Tabulation *table, const Settings *settings) {
    const Vary *vary = &table->plan.vary;
    if (vary->kind == VARY_TERMS)
        return SIZE_MAX;
    double value = vary->option && settings_has(settings, vary->option)
                       ? settings_real(settings, vary->option)
                       : row_source(vary->kind)->implied_value(&table->plan, settings);
    size_t row = 0;
    while (row < vary->count && vary_real(vary, row) != value)
        row++;
    return row < vary->count ? row : SIZE_MAX;
}

bool tabulation_has_whole_numbers(const Tabulation *table, ColumnId column) {
    size_t row = 0;
    while (row < table->count && tabulation_cell(table, row, column)->whole.length)
        row++;
    return row > 0 && row == table->count;
}

bool tabulation_check_whole_numbers(const Tabulation *table, ColumnId column, Error *error) {
    if (tabulation_has_whole_numbers(table, column))
        return true;
    Text others = {0};
    for (ColumnId other = 0; other < COLUMN_COUNT; other++)
        if (tabulation_has_whole_numbers(table, other))
            text_printf(&others, "%s%s", others.length ? ", " : "", column_choice(other).name);
    error_set(error, STATUS_BAD_INPUT, "the column %s is not of whole numbers; %s%s",
              column_choice(column).name, others.length ? "these are: " : "none in this table is",
              text_string(&others));
    text_clear(&others);
    return error_blame(error, &OPTION_COLUMN);
}

int64_t tabulation_first_index(const Tabulation *table) {
    return vary_is_consecutive(&table->plan.vary) ? table->plan.vary.first : 0;
}

Phrase tabulation_index_note(const Tabulation *table) {
    const Vary *vary = &table->plan.vary;
    if (vary->kind == VARY_TERMS)
        return phrase("the first term is a(%" PRId64 ")", vary->first);
    if (!vary_is_consecutive(vary))
        return phrase("n counts rows, and a(0) is at %s = %s", vary->name,
                      vary_value(vary, 0).text);
    if (vary->kind == VARY_FROM)
        return phrase("n is the starting total");
    if (vary->kind == VARY_RULE_NUMBER)
        return phrase("n is the value of %s", vary->name);
    return phrase("n is the number of %s", vary->kind == VARY_REPEAT ? "repeats" : vary->name);
}

bool tabulation_guess(const Tabulation *table, ColumnId column, Guess *guess,
                      const Progress *progress, Error *error) {
    Terms terms = {.first = tabulation_first_index(table)};
    INTEGER(term);
    for (size_t row = 0; row < MIN(table->count, (size_t)MOST_TERMS); row++) {
        mpz_set_str(term, text_string(&tabulation_cell(table, row, column)->whole), 10);
        terms_add(&terms, term);
    }
    bool done = guess_find(guess, &terms, progress, error);
    terms_clear(&terms);
    return done;
}

size_t tabulation_bytes(const Tabulation *table) {
    size_t bytes = table->count * sizeof(TableRow);
    for (size_t row = 0; row < table->count; row++)
        for (ColumnId column = 0; column < COLUMN_COUNT; column++) {
            const TableCell *cell = tabulation_cell(table, row, column);
            bytes += cell->plain.capacity + cell->shown.capacity + cell->whole.capacity;
        }
    return bytes;
}
