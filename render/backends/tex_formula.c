#include "render/backends/tex_formula.h"

#include <ctype.h>
#include <string.h>

#include "render/backends/page.h"
#include "render/backends/tex.h"
#include "render/math/symbols.h"
#include "sim/base/utf8.h"

/* Some commands set their argument four times over, so TeX's work grows steeply with depth. The
 * size, in ems, keeps within its largest length. */
enum { DEEPEST_IN_TEX = 8, MOST_NODES_IN_TEX = 3000, LARGEST_IN_TEX = 400 };

typedef struct {
    Text *text;
    Colour usual, current;
    TexNeeds needs;
} TexWriter;

static void write_list(TexWriter *writer, const MathNode *list);

static void need(TexWriter *writer, TexNeeds needs) {
    writer->needs = MAX(writer->needs, needs);
}

static void write_between(TexWriter *writer, const char *before, const MathNode *list,
                          const char *after) {
    text_append(writer->text, before);
    write_list(writer, list);
    text_append(writer->text, after);
}

static void write_words(TexWriter *writer, const char *words, Face face) {
    need(writer, TEX_NEEDS_AMS);
    text_append(writer->text, face == FACE_BOLD     ? "\\text{\\bfseries{}"
                              : face == FACE_ITALIC ? "\\text{\\itshape{}"
                                                    : "\\text{");
    if (tex_escape(words, writer->text))
        need(writer, TEX_CANNOT_SET);
    text_append(writer->text, "}");
}

static void write_character(TexWriter *writer, const MathNode *symbol) {
    uint32_t character = symbol->character == U'−' ? '-' : symbol->character;
    /* A Beamer frame cannot hold a #. */
    if (symbol->name && character != '#') {
        text_printf(writer->text, "\\%s%s", symbol->name, isalpha(symbol->name[0]) ? " " : "");
    } else if (symbol->character == '-') {
        write_words(writer, "-", FACE_REGULAR);
    } else if (character < 128 &&
               (isalnum((int)character) || strchr("+-=<>:()[]!?,;./|@", (int)character))) {
        utf8_append(writer->text, character);
    } else {
        Text typed = {0};
        utf8_append(&typed, character);
        write_words(writer, typed.bytes, FACE_REGULAR);
        text_clear(&typed);
    }
}

/* The command for a symbol's alphabet, or NULL if it needs none. */
static const char *alphabet_command(TexWriter *writer, const MathNode *symbol) {
    static const char *const commands[ALPHABET_COUNT] = {
        NULL,     "mathrm",  "mathit",  "mathbf",   "boldsymbol", "mathsf",
        "mathtt", "mathcal", "mathcal", "mathfrak", "mathbb"};
    Alphabet alphabet = symbol->alphabet;
    uint32_t character = symbol->character;
    if (alphabet_styled(alphabet, character) == alphabet_styled(ALPHABET_USUAL, character))
        return NULL;
    if (alphabet == ALPHABET_BOLD && character >= 128)
        alphabet = ALPHABET_BOLD_USUAL;
    if (alphabet == ALPHABET_BOLD_USUAL || alphabet >= ALPHABET_FRAKTUR)
        need(writer, TEX_NEEDS_AMS);
    bool has_only_capitals = alphabet >= ALPHABET_CALLIGRAPHIC && alphabet != ALPHABET_FRAKTUR;
    if (has_only_capitals && (character < 'A' || character > 'Z'))
        need(writer, TEX_CANNOT_SET);
    return commands[alphabet];
}

/* Returns the last symbol of the word that it wrote. */
static const MathNode *write_symbols(TexWriter *writer, const MathNode *symbol) {
    const char *command = alphabet_command(writer, symbol);
    if (command)
        text_printf(writer->text, "\\%s{", command);
    write_character(writer, symbol);
    for (const MathNode *next; command && (next = symbol->next) && next->kind == MATH_SYMBOL &&
                               !next->is_ams && alphabet_command(writer, next) == command &&
                               !memcmp(&next->colour, &symbol->colour, sizeof next->colour);
         symbol = next)
        write_character(writer, next);
    text_append(writer->text, command ? "}" : "");
    return symbol;
}

static void write_limits(TexWriter *writer, const MathNode *node) {
    static const char *const commands[] = {"\\nolimits", "\\displaylimits", "\\limits"};
    if (node->atom == ATOM_OPERATOR && (node->has_own_limits || !node->name))
        text_printf(writer->text, "%s ", commands[node->limits]);
}

static void write_group(TexWriter *writer, const MathNode *group) {
    /* The kern stops TeX from centring a lone letter on the axis. */
    static const char *const openings[] = {
        "{",           "\\mathop{\\kern0pt ", "\\mathbin{",   "\\mathrel{",
        "\\mathopen{", "\\mathclose{",        "\\mathpunct{", "\\mathinner{"};
    /* TeX drops the braces round a lone accent, whose scripts would then clash with the group's. */
    const MathNode *sole = math_sole_node(group->body);
    if (group->name)
        text_printf(writer->text, "\\%s ", group->name);
    else
        write_between(writer, openings[group->atom], group->body,
                      sole && sole->kind == MATH_SCRIPTS ? "{}}" : "}");
    write_limits(writer, group);
}

static void write_delimiter(TexWriter *writer, const MathNode *node) {
    static const char *const sizes[] = {"big", "Big", "bigg", "Bigg"};
    static const char *const classes[ATOM_INNER + 1] = {
        [ATOM_ORDINARY] = "", [ATOM_RELATION] = "m", [ATOM_OPEN] = "l", [ATOM_CLOSE] = "r"};
    if (node->amount > 0)
        text_printf(writer->text, "\\%s%s", sizes[llrint(node->amount / 0.6) - 2],
                    classes[node->atom]);
    else
        text_append(writer->text, node->atom == ATOM_OPEN    ? "\\left"
                                  : node->atom == ATOM_CLOSE ? "\\right"
                                                             : "\\middle");
    uint32_t character = node->character;
    MathNode symbol = math_symbol_of(!character          ? '.'
                                     : character == U'∣' ? '|'
                                     : character == U'∥' ? U'‖'
                                                         : character);
    if (character == '{' || character == '}' || character == '\\')
        symbol.name = character == '{' ? "{" : character == '}' ? "}" : "backslash";
    write_character(writer, &symbol);
}

static void write_rows(TexWriter *writer, const MathNode *table) {
    for (const MathNode *row = table->body; row; row = row->next) {
        if (row->rules && table->table != TABLE_ARRAY && table->table != TABLE_MATRIX)
            need(writer, TEX_CANNOT_SET);
        for (int i = 0; i < row->rules; i++)
            text_append(writer->text, "\\hline ");
        /* Without the \relax, a bracket or a star would be read as part of the \\ before it. */
        for (const MathNode *cell = row->body; cell; cell = cell->next)
            write_between(writer, cell == row->body ? "\\relax " : "&", cell->body, "");
        if (row->next)
            page_print(writer->text, row->amount != 0 ? "\\\\[#em]" : "\\\\", row->amount);
    }
}

static void write_table(TexWriter *writer, const MathNode *table) {
    static const char *const environments[] = {"array",   "smallmatrix", "array",   "array",
                                               "aligned", "gathered",    "subarray"};
    Text *text = writer->text;
    const char *environment = environments[table->table];
    if (strcmp(environment, "array") != 0)
        need(writer, TEX_NEEDS_AMS);
    text_append(text, table->table == TABLE_CASES ? "{\\def\\arraystretch{1.2}" : "{");
    text_printf(text, "\\begin{%s}", environment);
    if (table->table == TABLE_MATRIX)
        text_printf(text, "{@{}*{%zu}{c}@{}}", MAX(math_column_count(table), 1));
    else if (table->table == TABLE_CASES)
        text_append(text, "{@{}l@{\\quad}l@{}}");
    else if (table->table == TABLE_SUBSTACK)
        text_append(text, "{c}");
    else if (table->table == TABLE_ARRAY) /* the parser allows only l, c, r and | */
        text_printf(text, "{%s}", table->text);
    write_rows(writer, table);
    text_printf(text, "\\end{%s}}", environment);
}

/* In a picture environment, whose unit is the side of a box. */
static void write_diagram(TexWriter *writer, const MathNode *diagram) {
    int parts = (int)math_list_length(diagram->body), longest = 0, index = 0;
    for (const MathNode *part = diagram->body; part; part = part->next)
        longest = MAX(longest, part->skipped + part->count);
    bool upright = diagram->is_upright;
    need(writer, TEX_NEEDS_AMS);
    page_print(writer->text, "\\text{$\\mkern1mu\\vcenter{\\hbox{\\unitlength=#em",
               diagram->amount);
    text_printf(writer->text, "\\begin{picture}(%d,%d)", upright ? parts : longest,
                upright ? longest : parts);
    for (const MathNode *part = diagram->body; part; part = part->next, index++)
        text_printf(writer->text, "\\multiput(%d,%d)(%d,%d){%d}{\\framebox(1,1){}}",
                    upright ? index : part->skipped, upright ? 0 : parts - 1 - index, !upright,
                    upright, part->count);
    text_append(writer->text, "\\end{picture}}}\\mkern1mu$}");
}

static void write_fraction(TexWriter *writer, const MathNode *node) {
    if (node->kind == MATH_ATOP) {
        write_between(writer, "{", node->above, "\\atop ");
        write_between(writer, "", node->below, "}");
        return;
    }
    need(writer, node->kind == MATH_BINOMIAL ? TEX_NEEDS_AMS : TEX_NEEDS_NOTHING);
    write_between(writer, node->kind == MATH_BINOMIAL ? "\\binom{" : "\\frac{", node->above, "}");
    write_between(writer, "{", node->below, "}");
}

static void write_command(TexWriter *writer, const MathNode *node) {
    bool is_arrow = node->kind == MATH_ARROW;
    const MathNode *option = is_arrow ? node->below : node->above;
    if (node->kind == MATH_PHANTOM && node->keeps == (KEEPS_HEIGHT | KEEPS_INK)) {
        need(writer, TEX_NEEDS_AMS);
        write_between(writer, "\\text{\\makebox[0pt]{$", node->body, "$}}");
        return;
    }
    text_printf(writer->text, "\\%s",
                node->character == U'↦' ? "mapstochar\\xrightarrow" : node->name);
    if (option)
        write_between(writer, "[{", option, "}]");
    write_between(writer, "{", is_arrow ? node->above : node->body, "}");
}

static void write_scripts(TexWriter *writer, const MathNode *node) {
    /* amsmath moves scripts from one nested accent to another, where they may clash. */
    bool is_guarded = node->body->kind == MATH_ACCENT && !math_sole_symbol(node->body->body);
    write_between(writer, is_guarded ? "{" : "", node->body, is_guarded ? "{}}" : "");
    if (node->below)
        write_between(writer, "_{", node->below, "}");
    if (node->above)
        write_between(writer, "^{", node->above, "}");
}

/* Returns the last node that it wrote. */
static const MathNode *write_node(TexWriter *writer, const MathNode *node) {
    static const char *const styles[] = {"{\\displaystyle ", "{\\textstyle ", "{\\scriptstyle ",
                                         "{\\scriptscriptstyle "};
    need(writer, node->is_ams ? TEX_NEEDS_AMS : TEX_NEEDS_NOTHING);
    switch (node->kind) {
    case MATH_SYMBOL:
        node = write_symbols(writer, node);
        write_limits(writer, node);
        break;
    case MATH_TEXT:
    case MATH_FAULT:
        write_words(writer, node->text, node->face);
        break;
    case MATH_SPACE:
        page_print(writer->text, "\\mkern#mu ", 18 * node->amount);
        break;
    case MATH_GROUP:
        write_group(writer, node);
        break;
    case MATH_STYLED:
        write_between(writer, styles[node->level], node->body, "}");
        break;
    case MATH_SCRIPTS:
        write_scripts(writer, node);
        break;
    case MATH_FRACTION:
    case MATH_BINOMIAL:
    case MATH_ATOP:
        write_fraction(writer, node);
        break;
    case MATH_FENCED:
        write_list(writer, node->body);
        break;
    case MATH_DELIMITER:
        write_delimiter(writer, node);
        break;
    case MATH_NEGATED:
        write_between(writer, node->atom == ATOM_RELATION ? "\\not " : "{\\not ", node->body,
                      node->atom == ATOM_RELATION ? "" : "}");
        break;
    case MATH_TABLE:
        write_table(writer, node);
        break;
    case MATH_DIAGRAM:
        write_diagram(writer, node);
        break;
    default:
        write_command(writer, node);
    }
    return node;
}

/* \begingroup, unlike a brace, leaves the spacing as it is. It may not hold half of a \left. */
static void write_list(TexWriter *writer, const MathNode *list) {
    Colour outer = writer->current;
    for (const MathNode *node = list; node; node = node->next) {
        Colour colour = node->colour.alpha ? node->colour : writer->usual;
        bool changes =
            memcmp(&colour, &outer, 3) != 0 && (node->kind != MATH_DELIMITER || node->amount > 0);
        if (changes) {
            text_printf(writer->text, "\\begingroup\\color[HTML]{%02X%02X%02X}", colour.red,
                        colour.green, colour.blue);
            writer->current = colour;
        }
        node = write_node(writer, node);
        text_append(writer->text, changes ? "\\endgroup " : "");
        writer->current = outer;
    }
}

TexNeeds tex_formula(const TypesetFormula *formula, Colour colour, Text *text) {
    const MathTree *tree = formula->tree;
    if (tree->status || tree->depth > DEEPEST_IN_TEX || tree->node_count > MOST_NODES_IN_TEX ||
        fmax(formula->width, formula->ink.width) + formula->ink.height > LARGEST_IN_TEX)
        return TEX_CANNOT_SET;
    TexWriter writer = {text, colour, colour};
    write_between(&writer, tree->display ? "$\\displaystyle " : "$\\relax ", tree->root, "$");
    return writer.needs;
}
