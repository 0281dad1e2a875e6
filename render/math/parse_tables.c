#include "render/math/parser.h"

#include <string.h>

#include "sim/base/memory.h"

enum { MOST_DIAGRAM_SIDE = 40, MOST_DIAGRAM_BOXES = 1000 };

typedef struct {
    const char *name;
    MathTableKind kind;
    const char *fences; /* a macro, whose argument is the table */
} MathEnvironment;

static const MathEnvironment ENVIRONMENTS[] = {
    {"matrix", TABLE_MATRIX},
    {"pmatrix", TABLE_MATRIX, "\\left(#\\right)"},
    {"bmatrix", TABLE_MATRIX, "\\left[#\\right]"},
    {"Bmatrix", TABLE_MATRIX, "\\left\\{#\\right\\}"},
    {"vmatrix", TABLE_MATRIX, "\\left|#\\right|"},
    {"Vmatrix", TABLE_MATRIX, "\\left\\|#\\right\\|"},
    {"smallmatrix", TABLE_SMALL_MATRIX},
    {"array", TABLE_ARRAY},
    {"cases", TABLE_CASES, "\\left\\{#\\right."},
    {"aligned", TABLE_ALIGNED},
    {"align", TABLE_ALIGNED},
    {"align*", TABLE_ALIGNED},
    {"split", TABLE_ALIGNED},
    {"gathered", TABLE_GATHERED},
    {"gather", TABLE_GATHERED},
    {"gather*", TABLE_GATHERED},
    {"equation", TABLE_GATHERED},
    {"equation*", TABLE_GATHERED},
    {"multline", TABLE_GATHERED},
    {"multline*", TABLE_GATHERED},
    {"displaymath", TABLE_GATHERED},
};

/* The [2pt] of \\[2pt]. A bracket that holds no length begins the next row. */
static double read_row_space(MathParser *parser) {
    const char *at = parser->at;
    size_t digits = *at == '[' ? strspn(at + 1, "+-.0123456789") : 0;
    if (!digits || strspn(at + 1 + digits, "ceimnptux") != 2 || at[digits + 3] != ']')
        return 0;
    parser->at++;
    parser->command_name = "\\\\";
    double space = parser_length(parser);
    parser_take(parser, ']');
    return space;
}

/* A last row that is empty is dropped, or keeps only its rules. */
static MathNode *read_rows(MathParser *parser) {
    MathList rows = {0};
    for (bool more = true; more;) {
        MathNode *row = parser_node(parser, (MathNode){MATH_ROW});
        while (parser_take_command(parser, "hline"))
            row->rules++;
        MathList cells = {0};
        do
            math_list_append(
                &cells, parser_node(parser, (MathNode){MATH_GROUP, .body = parser_nodes(parser)}));
        while (parser_take(parser, '&'));
        more = parser_take_command(parser, "\\");
        row->amount = more ? read_row_space(parser) : 0;
        row->body = more || cells.first->next || cells.first->body ? cells.first : NULL;
        if (row->body || row->rules)
            math_list_append(&rows, row);
    }
    return rows.first;
}

static MathNode *read_table(MathParser *parser, MathTableKind kind, unsigned stop) {
    MathNode *table = parser_node(parser, (MathNode){MATH_TABLE, .table = kind});
    if (!parser_descend(parser))
        return table;
    unsigned outer = parser->stops;
    parser->stops = (outer & ~(unsigned)STOP_BRACKET) | STOP_CELL | stop;
    table->body = read_rows(parser);
    parser->stops = outer;
    parser->depth--;
    return table;
}

MathNode *parser_formula(MathParser *parser) {
    parser->stops = STOP_CELL;
    MathNode *rows = read_rows(parser);
    if (parser->is_refused)
        return parser_fault(parser, parser->source, parser->at, parser->tree->fault);
    if (!rows || (!rows->next && !rows->rules && !rows->body->next))
        return rows ? rows->body->body : NULL;
    MathNode *table = parser_node(parser, (MathNode){MATH_TABLE, .body = rows});
    table->table = math_column_count(table) > 1 ? TABLE_ALIGNED : TABLE_GATHERED;
    return table;
}

static const MathEnvironment *read_environment_name(MathParser *parser) {
    Phrase name = parser_word(parser);
    Nearest nearest = {.typed = name.text};
    for (size_t i = 0; i < COUNT_OF(ENVIRONMENTS); i++)
        if (!strcmp(ENVIRONMENTS[i].name, name.text))
            return &ENVIRONMENTS[i];
    for (size_t i = 0; i < COUNT_OF(ENVIRONMENTS) && !parser->tree->status; i++)
        nearest_consider(&nearest, ENVIRONMENTS[i].name);
    parser_refuse(parser, STATUS_BAD_INPUT,
                  phrase("unknown environment %s%s", phrase_quoted(name.text).text,
                         nearest_hint(&nearest, "").text));
    return NULL;
}

static void check_columns(MathParser *parser, const MathNode *table, const char *name) {
    size_t most = table->table == TABLE_CASES ? 2 : table->table == TABLE_GATHERED ? 1 : SIZE_MAX;
    if (table->table == TABLE_SUBSTACK)
        most = 1;
    if (table->text) {
        most = 0;
        for (const char *at = table->text; *at; at++)
            most += *at != '|';
    }
    if (math_column_count(table) > most)
        parser_refuse(
            parser, STATUS_BAD_INPUT,
            phrase("a row of this %s has more than %s", name, phrase_of(most, "cell").text));
}

MathNode *parse_environment(MathParser *parser, const MathCommand *command) {
    (void)command;
    const MathEnvironment *environment = read_environment_name(parser);
    if (!environment)
        return NULL;
    Phrase columns = environment->kind == TABLE_ARRAY ? parser_word(parser) : phrase("c");
    if (columns.text[strspn(columns.text, "lcr|")] || !strpbrk(columns.text, "lcr"))
        parser_refuse(parser, STATUS_BAD_INPUT,
                      phrase("the columns of an array are l, c, r and |, as in {r|cc}"));
    MathNode *table = read_table(parser, environment->kind, STOP_END);
    if (environment->kind == TABLE_ARRAY)
        table->text = memory_copy_string(columns.text);
    parser->command_name = "\\end";
    if (!parser_take_command(parser, "end") ||
        strcmp(parser_word(parser).text, environment->name) != 0)
        parser_refuse(
            parser, STATUS_BAD_INPUT,
            phrase("this \\begin{%s} has no \\end{%s}", environment->name, environment->name));
    check_columns(parser, table, environment->name);
    return environment->fences ? parser_expand(parser, environment->fences, table) : table;
}

MathNode *parse_substack(MathParser *parser, const MathCommand *command) {
    if (!parser_take(parser, '{')) {
        parser_refuse(parser, STATUS_BAD_INPUT, phrase("\\substack needs a { after it"));
        return NULL;
    }
    MathNode *table = read_table(parser, TABLE_SUBSTACK, STOP_BRACE);
    if (!parser_take(parser, '}'))
        parser_refuse(parser, STATUS_BAD_INPUT, phrase("the { of \\substack is not closed"));
    check_columns(parser, table, command->name);
    return table;
}

/* Any number that is too large comes back as one more than the largest side. -1 if there is none.
 */
static int read_side(MathParser *parser) {
    parser_skip_spaces(parser);
    int number = -1;
    for (; *parser->at >= '0' && *parser->at <= '9'; parser->at++)
        number = MIN(10 * MAX(number, 0) + *parser->at - '0', MOST_DIAGRAM_SIDE + 1);
    return number;
}

/* Parts such as 4,2,1 or, where a row is skewed, 1+3. */
static MathNode *read_parts(MathParser *parser, bool may_skew) {
    MathList parts = {0};
    bool good = parser_take(parser, '{');
    for (int rows = 1; good; rows++) {
        MathNode part = {MATH_BOXES, .count = read_side(parser)};
        if (may_skew && parser_take(parser, '+'))
            part = (MathNode){MATH_BOXES, .skipped = part.count, .count = read_side(parser)};
        good = part.skipped >= 0 && part.count >= 0;
        parser->diagram_boxes += MAX(part.count, 0);
        if (MAX(rows, part.skipped + part.count) > MOST_DIAGRAM_SIDE ||
            parser->diagram_boxes > MOST_DIAGRAM_BOXES) {
            parser_refuse(parser, STATUS_PAST_LIMIT,
                          phrase("a formula's diagrams can have %d boxes a side, and %s in all",
                                 MOST_DIAGRAM_SIDE, phrase_count(MOST_DIAGRAM_BOXES).text));
            break;
        }
        math_list_append(&parts, parser_node(parser, part));
        if (good && parser_take(parser, '}'))
            return parts.first;
        good = good && parser_take(parser, ',');
    }
    parser_refuse(parser, STATUS_BAD_INPUT,
                  phrase("%s takes parts in braces, as in %s{4,2,1}", parser->command_name,
                         parser->command_name));
    parser->at += strspn(parser->at, "0123456789,+ ");
    parser_take(parser, '}');
    return NULL;
}

MathNode *parse_diagram(MathParser *parser, const MathCommand *command) {
    MathNode diagram = {MATH_DIAGRAM, .is_upright = command->value,
                        .body = read_parts(parser, !command->value)};
    int levels = diagram.is_upright ? 1 : (int)math_list_length(diagram.body);
    for (const MathNode *part = diagram.body; part && diagram.is_upright; part = part->next)
        levels = MAX(levels, part->count);
    /* Within a line of text, the boxes shrink so as to keep near its height. */
    diagram.amount = parser->tree->display ? 0.6 : CLAMP(1.05 / MAX(levels, 1), 0.22, 0.42);
    return parser_node(parser, diagram);
}
