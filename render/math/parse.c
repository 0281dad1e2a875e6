#include "render/math/parser.h"

#include <string.h>

#include "render/math/symbols.h"
#include "sim/base/utf8.h"

/* Runs `read` as a command of its own, which shows as typed if it is refused. */
static MathNode *read_or_show(MathParser *parser, MathNode *(*read)(MathParser *parser)) {
    MathParser outer = *parser;
    parser->command_start = parser->at;
    parser->is_refused = false;
    MathNode *nodes = read(parser);
    if (parser->is_refused)
        nodes = parser_fault(parser, outer.at, parser->at, parser->tree->fault);
    parser->command_start = outer.command_start;
    parser->command_name = outer.command_name;
    parser->is_refused = outer.is_refused;
    return nodes;
}

/* What is between `opening`, just taken, and its partner. */
static MathNode *read_enclosed(MathParser *parser, char opening) {
    const char *start = parser->at - 1;
    MathNode *nodes = parser_list(parser, opening == '{' ? STOP_BRACE : STOP_BRACKET);
    if (parser_take(parser, opening == '{' ? '}' : ']'))
        return nodes;
    MathNode *fault =
        parser_fault(parser, start, start + 1,
                     phrase("the %c%s%s is not closed", opening, parser->command_name ? " of " : "",
                            parser->command_name ? parser->command_name : ""));
    fault->next = nodes;
    return fault;
}

static MathNode *read_group(MathParser *parser) {
    parser->at++;
    parser->command_name = NULL;
    return parser_node(parser, (MathNode){MATH_GROUP, .body = read_enclosed(parser, '{')});
}

MathNode *parser_symbol(MathParser *parser, uint32_t character) {
    Alphabet alphabet = parser->alphabet;
    alphabet_unstyle(&character, &alphabet);
    MathNode symbol = math_symbol_of(character);
    symbol.alphabet = alphabet;
    return parser_node(parser, symbol);
}

/* A word of another script is kept whole, so that its letters join and run the right way. */
static MathNode *read_foreign_word(MathParser *parser) {
    Text word = {0};
    for (const char *next = parser->at; *next; parser->at = next) {
        uint32_t character = utf8_next(&next);
        if (word.length && !math_is_foreign(character))
            break;
        utf8_append(&word, character);
    }
    return parser_node(parser, (MathNode){MATH_TEXT, .text = word.bytes});
}

/* With the accent that follows it, as in a typed x̄. */
static MathNode *with_accent(MathParser *parser, MathNode *symbol) {
    const char *after = parser->at;
    MathNode *accent = parser_combining_accent(parser, utf8_next(&after));
    if (!accent)
        return symbol;
    parser->at = after;
    accent->body = symbol;
    return accent;
}

static MathNode *read_character(MathParser *parser) {
    const char *start = parser->at;
    uint32_t character = utf8_next(&parser->at);
    if (math_is_foreign(character)) {
        parser->at = start;
        return read_foreign_word(parser);
    }
    switch (character) {
    case '}':
        return parser_fault(parser, start, parser->at, phrase("this } has no {"));
    case '&':
        return parser_fault(parser, start, parser->at,
                            phrase("& belongs between the cells of a table; \\& is an ampersand"));
    case '~':
        return parser_expand(parser, "\\ ", NULL);
    case U'°':
        return parser_expand(parser, "{}^\\circ", NULL);
    case '#':
        return parser->macro_argument ? parser->macro_argument : parser_symbol(parser, '#');
    default:
        return with_accent(parser, parser_symbol(parser, character));
    }
}

MathNode *parser_atom(MathParser *parser) {
    if (*parser->at == '\\')
        return read_or_show(parser, parser_command);
    return *parser->at == '{' ? read_or_show(parser, read_group) : read_character(parser);
}

MathNode *parser_argument(MathParser *parser) {
    if (parser_take(parser, '{'))
        return read_enclosed(parser, '{');
    if (!*parser->at || strchr("^_", *parser->at) ||
        parser_next_stop(parser) & (parser->stops | STOP_BRACE)) {
        parser_refuse(parser, STATUS_BAD_INPUT,
                      phrase("%s is missing an argument", parser->command_name));
        return NULL;
    }
    if (!parser_descend(parser))
        return NULL;
    MathNode *nodes = parser_atom(parser);
    parser->depth--;
    return nodes;
}

MathNode *parser_optional_argument(MathParser *parser) {
    return parser_take(parser, '[') ? read_enclosed(parser, '[') : NULL;
}

static uint32_t peek(const MathParser *parser) {
    return utf8_next(&(const char *){parser->at});
}

static int prime_count(uint32_t character) {
    if (character == '\'' || character == U'’')
        return 1;
    return character >= U'′' && character <= U'‴' ? (int)(character - U'′') + 1 : 0;
}

static bool starts_script(uint32_t character, bool raised) {
    return character == (raised ? '^' : '_') || (raised && prime_count(character)) ||
           (character >= 128 && script_character_base(character, raised));
}

/* Any primes and characters such as ², and then any ^ or _ with its argument. */
static MathNode *read_script(MathParser *parser) {
    bool raised = starts_script(peek(parser), true);
    MathList script = {0};
    for (uint32_t next; starts_script(next = peek(parser), raised); parser_skip_spaces(parser)) {
        utf8_next(&parser->at);
        if (next == '^' || next == '_') {
            parser->command_name = raised ? "^" : "_";
            math_list_append(&script, parser_argument(parser));
            break;
        }
        for (int i = 0; i < MAX(prime_count(next), 1); i++)
            math_list_append(&script,
                             parser_symbol(parser, prime_count(next)
                                                       ? U'′'
                                                       : script_character_base(next, raised)));
    }
    return script.first ? script.first : parser_node(parser, (MathNode){MATH_GROUP});
}

/* Turns the last node into a MATH_SCRIPTS, if it is not one yet. */
static MathNode *scripts_of_last(MathParser *parser, MathList *list) {
    if (!list->last || list->last->kind == MATH_SPACE)
        math_list_append(list, parser_node(parser, (MathNode){MATH_GROUP}));
    MathNode *last = list->last;
    if (last->kind != MATH_SCRIPTS)
        *last = (MathNode){MATH_SCRIPTS, last->atom, .colour = last->colour,
                           .body = math_tree_add(parser->tree, *last),
                           .made_before = last->made_before};
    return last;
}

static void attach_script(MathParser *parser, MathList *list, bool raised) {
    const char *start = parser->at;
    MathNode *scripts = scripts_of_last(parser, list);
    MathNode **place = raised ? &scripts->above : &scripts->below;
    if (!*place) {
        *place = read_or_show(parser, read_script);
        return;
    }
    utf8_next(&parser->at);
    math_list_append(list, parser_fault(parser, start, parser->at,
                                        phrase("two %s in a row; group them with braces",
                                               raised ? "superscripts" : "subscripts")));
}

static bool take_limits(MathParser *parser, MathNode *last) {
    if (last && last->kind == MATH_SCRIPTS)
        last = last->body;
    if (!last || last->atom != ATOM_OPERATOR)
        return false;
    if (parser_take_command(parser, "limits"))
        last->limits = LIMITS_ALWAYS;
    else if (parser_take_command(parser, "nolimits"))
        last->limits = LIMITS_NEVER;
    else
        return false;
    last->has_own_limits = true;
    return true;
}

/* \over, \choose or \atop, if one comes next. */
static MathNode *take_infix(MathParser *parser) {
    static const char *const names[] = {"over", "choose", "atop"};
    static const MathKind kinds[] = {MATH_FRACTION, MATH_BINOMIAL, MATH_ATOP};
    for (size_t i = 0; *parser->at == '\\' && i < COUNT_OF(names); i++)
        if (parser_take_command(parser, names[i]))
            return parser_node(parser, (MathNode){kinds[i]});
    return NULL;
}

MathNode *parser_nodes(MathParser *parser) {
    MathParser outer = *parser;
    MathList list = {0};
    MathNode *infix = NULL;
    while (!(parser_next_stop(parser) & parser->stops) && *parser->at) {
        uint32_t next = peek(parser);
        if (!infix && (infix = take_infix(parser))) {
            infix->above = list.first;
            list = (MathList){0};
        } else if (starts_script(next, true) || starts_script(next, false)) {
            attach_script(parser, &list, starts_script(next, true));
        } else if (!take_limits(parser, list.last)) {
            math_list_append(&list, parser_atom(parser));
        }
        if (list.last && !parser->depth && !parser->has_switch && !parser->is_macro)
            list.last->end = (size_t)(parser->at - parser->source);
    }
    parser->colour = outer.colour;
    parser->alphabet = outer.alphabet;
    parser->has_switch = outer.has_switch;
    if (infix)
        infix->below = list.first;
    return infix ? infix : list.first;
}

MathNode *parser_list(MathParser *parser, unsigned stops) {
    if (!parser_descend(parser))
        return NULL;
    unsigned outer = parser->stops;
    unsigned hidden = !stops ? 0 : stops == STOP_BRACE ? STOP_BRACKET | STOP_CELL : STOP_BRACKET;
    parser->stops = stops | (outer & ~hidden);
    MathNode *nodes = parser_nodes(parser);
    parser->stops = outer;
    parser->depth--;
    return nodes;
}

MathNode *parser_expand(MathParser *parser, const char *source, MathNode *argument) {
    MathParser inner = {parser->tree,
                        parser->theme,
                        source,
                        source,
                        .colour = parser->colour,
                        .alphabet = parser->alphabet,
                        .is_macro = true,
                        .macro_argument = argument};
    return parser_nodes(&inner);
}

MathTree *math_parse(const char *source, const Theme *theme, bool display, bool bold) {
    MathTree *tree = math_tree_new(display);
    tree->bold = bold;
    MathParser parser = {tree, theme, source, source, .command_start = source};
    tree->root = parser_formula(&parser);
    return tree;
}
