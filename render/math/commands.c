#include "render/math/parser.h"

#include <string.h>

#include "render/math/math.h"
#include "render/math/symbols.h"
#include "sim/base/utf8.h"

static MathNode *node_for(MathParser *parser, const MathCommand *command) {
    return parser_node(parser,
                       (MathNode){command->kind, .name = command->name, .is_ams = command->is_ams});
}

/* The value is the character of an accent, a brace or an arrow. */
static MathNode *parse_decorated(MathParser *parser, const MathCommand *command) {
    MathNode *node = node_for(parser, command);
    node->character = (uint32_t)command->value;
    node->body = parser_argument(parser);
    if (node->character == U'⏞' || node->character == U'⏟')
        node->limits = LIMITS_ALWAYS;
    return node;
}

static MathNode *parse_phantom(MathParser *parser, const MathCommand *command) {
    MathNode *node = node_for(parser, command);
    node->keeps = (unsigned)command->value;
    node->body = parser_argument(parser);
    return node;
}

enum { ANY_LEVEL = -1 };

static MathNode *parse_fraction(MathParser *parser, const MathCommand *command) {
    MathNode *node = parser_node(parser, (MathNode){command->kind});
    node->above = parser_argument(parser);
    node->below = parser_argument(parser);
    if (command->value == ANY_LEVEL)
        return node;
    return parser_node(parser, (MathNode){MATH_STYLED, .body = node, .level = command->value});
}

static MathNode *parse_root(MathParser *parser, const MathCommand *command) {
    MathNode *node = node_for(parser, command);
    node->above = parser_optional_argument(parser);
    node->body = parser_argument(parser);
    return node;
}

static MathNode *parse_arrow(MathParser *parser, const MathCommand *command) {
    MathNode *node = node_for(parser, command);
    node->atom = ATOM_RELATION;
    node->character = (uint32_t)command->value;
    node->below = parser_optional_argument(parser);
    node->above = parser_argument(parser);
    return node;
}

/* A sign keeps its class when something is done to it. */
static AtomClass class_kept(const MathNode *list) {
    bool is_sign =
        list && !list->next && (list->atom == ATOM_BINARY || list->atom == ATOM_RELATION);
    return is_sign ? list->atom : ATOM_ORDINARY;
}

static MathNode *parse_stacked(MathParser *parser, const MathCommand *command) {
    MathNode *scripts = parser_node(parser, (MathNode){MATH_SCRIPTS, ATOM_OPERATOR});
    *(command->kind == MATH_OVER ? &scripts->above : &scripts->below) = parser_argument(parser);
    MathNode *base = parser_argument(parser);
    scripts->body =
        parser_node(parser, (MathNode){MATH_GROUP, ATOM_OPERATOR, LIMITS_ALWAYS, .body = base});
    AtomClass atom = command->value ? (AtomClass)command->value : class_kept(base);
    return parser_node(parser, (MathNode){MATH_GROUP, atom, .body = scripts});
}

static MathNode *parse_negated(MathParser *parser, const MathCommand *command) {
    MathNode *node = node_for(parser, command);
    node->body = parser_argument(parser);
    node->atom = class_kept(node->body);
    return node;
}

static MathNode *parse_class(MathParser *parser, const MathCommand *command) {
    MathLimits limits = command->value == ATOM_OPERATOR ? LIMITS_IN_DISPLAY : LIMITS_NEVER;
    return parser_node(
        parser, (MathNode){MATH_GROUP, command->value, limits, .body = parser_argument(parser)});
}

static MathNode *argument_in(MathParser *parser, Alphabet alphabet) {
    Alphabet outer = parser->alphabet;
    parser->alphabet = alphabet;
    MathNode *nodes = parser_argument(parser);
    parser->alphabet = outer;
    return nodes;
}

static MathNode *parse_alphabet(MathParser *parser, const MathCommand *command) {
    MathNode *body = argument_in(parser, command->value);
    return parser_node(parser, (MathNode){MATH_GROUP, class_kept(body), .body = body});
}

static MathNode *parse_alphabet_switch(MathParser *parser, const MathCommand *command) {
    parser->alphabet = command->value;
    parser->has_switch = true;
    return NULL;
}

static MathNode *parse_operator_name(MathParser *parser, const MathCommand *command) {
    MathLimits limits = parser_take(parser, '*') ? LIMITS_IN_DISPLAY : LIMITS_NEVER;
    MathNode *body = argument_in(parser, ALPHABET_UPRIGHT);
    for (MathNode *node = body; node; node = node->next)
        if (node->kind == MATH_SYMBOL && node->character == U'−')
            *node = (MathNode){MATH_SYMBOL, .colour = node->colour, .next = node->next,
                               .character = '-', .made_before = node->made_before};
    return parser_node(parser, (MathNode){command->kind, ATOM_OPERATOR, limits, .body = body});
}

static MathNode *parse_style(MathParser *parser, const MathCommand *command) {
    return parser_node(
        parser, (MathNode){MATH_STYLED, .level = command->value, .body = parser_list(parser, 0)});
}

static void read_colour(MathParser *parser) {
    Phrase name = parser_word(parser);
    Error error = {0};
    if (math_check_colour(name.text, &error))
        parser->colour = math_colour(parser->theme, name.text);
    else
        parser_refuse(parser, STATUS_BAD_INPUT, phrase("%s", error.message));
}

/* \color lasts to the end of its list, and \textcolor for one argument. */
static MathNode *parse_colour(MathParser *parser, const MathCommand *command) {
    Colour outer = parser->colour;
    read_colour(parser);
    if (!command->value) {
        parser->has_switch = true;
        return NULL;
    }
    MathNode *nodes = parser_argument(parser);
    parser->colour = outer;
    return nodes;
}

static MathNode *parse_space(MathParser *parser, const MathCommand *command) {
    parser_take(parser, '*');
    bool braced = parser_take(parser, '{');
    double amount = parser_length(parser);
    if (braced && !parser_take(parser, '}'))
        parser_refuse(parser, STATUS_BAD_INPUT,
                      phrase("the { of \\%s is not closed", command->name));
    return parser_node(parser, (MathNode){MATH_SPACE, .amount = amount});
}

/* On the line between commas, and centred between signs. */
static MathNode *parse_dots(MathParser *parser, const MathCommand *command) {
    (void)command;
    parser_skip_spaces(parser);
    MathParser ahead = *parser;
    MathNode next = {0};
    if (*ahead.at == '\\')
        math_symbol_named(parser_command_name(&ahead).text, &next);
    else if (*ahead.at)
        next = math_symbol_of(utf8_next(&ahead.at));
    return parser_symbol(parser, class_kept(&next) == ATOM_ORDINARY ? U'…' : U'⋯');
}

/* The number follows the formula, since a formula does not know where the margin is. */
static MathNode *parse_tag(MathParser *parser, const MathCommand *command) {
    const char *form = parser_take(parser, '*') ? "\\qquad#" : "\\qquad(#)";
    MathNode *words = parse_text(parser, command);
    return words ? parser_expand(parser, form, words) : NULL;
}

/* Nothing can refer to it, so it only has to be passed over. */
static MathNode *parse_label(MathParser *parser, const MathCommand *command) {
    (void)command;
    parser_word(parser);
    return NULL;
}

enum { NEEDS_LEFT, NEEDS_BEGIN, NEEDS_OPERATOR, NEEDS_BRACES, NEEDS_TABLE };

/* Commands that the reader of a list or a table takes for itself where they belong. */
static MathNode *parse_misplaced(MathParser *parser, const MathCommand *command) {
    static const char *const complaints[] = {
        "has no \\left", "has no \\begin", "must follow an operator such as \\sum",
        "needs braces round its two parts", "belongs between the rows of a table"};
    parser_refuse(parser, STATUS_BAD_INPUT,
                  phrase("this \\%s %s", command->name, complaints[command->value]));
    return NULL;
}

static const MathCommand COMMANDS[] = {
    {"frac", parse_fraction, MATH_FRACTION, ANY_LEVEL},
    {"dfrac", parse_fraction, MATH_FRACTION, LEVEL_DISPLAY},
    {"cfrac", parse_fraction, MATH_FRACTION, LEVEL_DISPLAY},
    {"tfrac", parse_fraction, MATH_FRACTION, LEVEL_TEXT},
    {"binom", parse_fraction, MATH_BINOMIAL, ANY_LEVEL},
    {"dbinom", parse_fraction, MATH_BINOMIAL, LEVEL_DISPLAY},
    {"tbinom", parse_fraction, MATH_BINOMIAL, LEVEL_TEXT},
    {"sqrt", parse_root, MATH_ROOT},
    {"left", parse_fenced, MATH_FENCED},
    {"begin", parse_environment},
    {"substack", parse_substack},
    {"ydiagram", parse_diagram, .value = false},
    {"piles", parse_diagram, .value = true},
    {"dots", parse_dots},
    {"tag", parse_tag, .value = FACE_REGULAR},
    {"label", parse_label},

    {"text", parse_text, .value = FACE_REGULAR},
    {"textrm", parse_text, .value = FACE_REGULAR},
    {"textsf", parse_text, .value = FACE_REGULAR},
    {"textnormal", parse_text, .value = FACE_REGULAR},
    {"mbox", parse_text, .value = FACE_REGULAR},
    {"textbf", parse_text, .value = FACE_BOLD},
    {"textit", parse_text, .value = FACE_ITALIC},
    {"emph", parse_text, .value = FACE_ITALIC},
    {"operatorname", parse_operator_name, MATH_GROUP},
    {"mathrm", parse_alphabet, .value = ALPHABET_UPRIGHT},
    {"mathit", parse_alphabet, .value = ALPHABET_ITALIC},
    {"mathbf", parse_alphabet, .value = ALPHABET_BOLD},
    {"boldsymbol", parse_alphabet, .value = ALPHABET_BOLD_USUAL},
    {"bm", parse_alphabet, .value = ALPHABET_BOLD_USUAL},
    {"mathsf", parse_alphabet, .value = ALPHABET_SANS},
    {"mathtt", parse_alphabet, .value = ALPHABET_MONOSPACE},
    {"texttt", parse_alphabet, .value = ALPHABET_MONOSPACE},
    {"mathcal", parse_alphabet, .value = ALPHABET_CALLIGRAPHIC},
    {"mathscr", parse_alphabet, .value = ALPHABET_SCRIPT},
    {"mathfrak", parse_alphabet, .value = ALPHABET_FRAKTUR},
    {"mathbb", parse_alphabet, .value = ALPHABET_BLACKBOARD},
    {"rm", parse_alphabet_switch, .value = ALPHABET_UPRIGHT},
    {"it", parse_alphabet_switch, .value = ALPHABET_ITALIC},
    {"bf", parse_alphabet_switch, .value = ALPHABET_BOLD},
    {"cal", parse_alphabet_switch, .value = ALPHABET_CALLIGRAPHIC},
    {"color", parse_colour, .value = false},
    {"textcolor", parse_colour, .value = true},
    {"displaystyle", parse_style, .value = LEVEL_DISPLAY},
    {"textstyle", parse_style, .value = LEVEL_TEXT},
    {"scriptstyle", parse_style, .value = LEVEL_SCRIPT},
    {"scriptscriptstyle", parse_style, .value = LEVEL_SCRIPT_SCRIPT},

    {"hat", parse_decorated, MATH_ACCENT, 0x302},
    {"tilde", parse_decorated, MATH_ACCENT, 0x303},
    {"bar", parse_decorated, MATH_ACCENT, 0x305},
    {"vec", parse_decorated, MATH_ACCENT, 0x20d7},
    {"dot", parse_decorated, MATH_ACCENT, 0x307},
    {"ddot", parse_decorated, MATH_ACCENT, 0x308},
    {"dddot", parse_decorated, MATH_ACCENT, 0x20db, true},
    {"check", parse_decorated, MATH_ACCENT, 0x30c},
    {"breve", parse_decorated, MATH_ACCENT, 0x306},
    {"acute", parse_decorated, MATH_ACCENT, 0x301},
    {"grave", parse_decorated, MATH_ACCENT, 0x300},
    {"mathring", parse_decorated, MATH_ACCENT, 0x30a},
    {"widehat", parse_decorated, MATH_WIDE_ACCENT, 0x302},
    {"widetilde", parse_decorated, MATH_WIDE_ACCENT, 0x303},
    {"overline", parse_decorated, MATH_OVER},
    {"underline", parse_decorated, MATH_UNDER},
    {"overbrace", parse_decorated, MATH_OVER, U'⏞'},
    {"underbrace", parse_decorated, MATH_UNDER, U'⏟'},
    {"overrightarrow", parse_decorated, MATH_OVER, 0x20d7},
    {"overleftarrow", parse_decorated, MATH_OVER, 0x20d6},
    {"boxed", parse_decorated, MATH_BOXED, 0, true},
    {"not", parse_negated, MATH_NEGATED},
    {"overset", parse_stacked, MATH_OVER},
    {"underset", parse_stacked, MATH_UNDER},
    {"stackrel", parse_stacked, MATH_OVER, ATOM_RELATION},
    {"xrightarrow", parse_arrow, MATH_ARROW, U'→', true},
    {"xleftarrow", parse_arrow, MATH_ARROW, U'←', true},
    {"xmapsto", parse_arrow, MATH_ARROW, U'↦', true},

    {"mathord", parse_class, .value = ATOM_ORDINARY},
    {"mathop", parse_class, .value = ATOM_OPERATOR},
    {"mathbin", parse_class, .value = ATOM_BINARY},
    {"mathrel", parse_class, .value = ATOM_RELATION},
    {"mathopen", parse_class, .value = ATOM_OPEN},
    {"mathclose", parse_class, .value = ATOM_CLOSE},
    {"mathpunct", parse_class, .value = ATOM_PUNCTUATION},
    {"hspace", parse_space},
    {"kern", parse_space},
    {"mkern", parse_space},
    {"phantom", parse_phantom, MATH_PHANTOM, KEEPS_WIDTH | KEEPS_HEIGHT},
    {"hphantom", parse_phantom, MATH_PHANTOM, KEEPS_WIDTH},
    {"vphantom", parse_phantom, MATH_PHANTOM, KEEPS_HEIGHT},
    {"smash", parse_phantom, MATH_PHANTOM, KEEPS_WIDTH | KEEPS_INK},
    {"mathclap", parse_phantom, MATH_PHANTOM, KEEPS_HEIGHT | KEEPS_INK},

    {"big", parse_big, .value = 12},
    {"bigl", parse_big, .value = 12},
    {"bigr", parse_big, .value = 12},
    {"bigm", parse_big, .value = 12},
    {"Big", parse_big, .value = 18},
    {"Bigl", parse_big, .value = 18},
    {"Bigr", parse_big, .value = 18},
    {"Bigm", parse_big, .value = 18},
    {"bigg", parse_big, .value = 24},
    {"biggl", parse_big, .value = 24},
    {"biggr", parse_big, .value = 24},
    {"biggm", parse_big, .value = 24},
    {"Bigg", parse_big, .value = 30},
    {"Biggl", parse_big, .value = 30},
    {"Biggr", parse_big, .value = 30},
    {"Biggm", parse_big, .value = 30},

    {"right", parse_misplaced, .value = NEEDS_LEFT},
    {"middle", parse_misplaced, .value = NEEDS_LEFT},
    {"end", parse_misplaced, .value = NEEDS_BEGIN},
    {"limits", parse_misplaced, .value = NEEDS_OPERATOR},
    {"nolimits", parse_misplaced, .value = NEEDS_OPERATOR},
    {"over", parse_misplaced, .value = NEEDS_BRACES},
    {"choose", parse_misplaced, .value = NEEDS_BRACES},
    {"atop", parse_misplaced, .value = NEEDS_BRACES},
    {"\\", parse_misplaced, .value = NEEDS_TABLE},
    {"hline", parse_misplaced, .value = NEEDS_TABLE},
};

MathNode *parser_combining_accent(MathParser *parser, uint32_t character) {
    enum { MACRON = 0x304, OVERLINE = 0x305 };
    int accent = character == MACRON ? OVERLINE : (int)character;
    for (size_t i = 0; accent > 128 && i < COUNT_OF(COMMANDS); i++) {
        if (COMMANDS[i].kind == MATH_ACCENT && COMMANDS[i].value == accent) {
            MathNode *node = node_for(parser, &COMMANDS[i]);
            node->character = (uint32_t)accent;
            return node;
        }
    }
    return NULL;
}

static Phrase unknown_command(const char *name) {
    if (!*name)
        return phrase("a backslash needs a command after it");
    if (math_advice(name))
        return phrase("there is no \\%s; %s", name, math_advice(name));
    Nearest nearest = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        nearest_consider(&nearest, COMMANDS[i].name);
    for (size_t i = 0; math_symbol_name(i); i++)
        nearest_consider(&nearest, math_symbol_name(i));
    math_macros_consider(&nearest);
    return phrase("unknown command \\%s%s", name,
                  strlen(name) > 1 ? nearest_hint(&nearest, "\\").text : "");
}

static const MathCommand *find_command(const char *name) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (!strcmp(COMMANDS[i].name, name))
            return &COMMANDS[i];
    return NULL;
}

bool math_has_command(const char *name) {
    return find_command(name) || math_symbol_named(name, &(MathNode){0}) || math_has_macro(name);
}

MathNode *parser_command(MathParser *parser) {
    Phrase command = phrase("\\%s", parser_command_name(parser).text);
    const char *name = command.text + 1;
    MathNode *nodes = NULL, symbol;
    const MathCommand *found = find_command(name);
    parser->command_name = command.text;
    if (found) {
        nodes = found->read(parser, found);
    } else if (math_symbol_named(name, &symbol)) {
        symbol.alphabet = parser->alphabet;
        nodes = parser_node(parser, symbol);
    } else if (!parser_macro(parser, name, &nodes)) {
        /* Only the first fault is described, and the search for a near name is slow. */
        parser_refuse(parser, STATUS_BAD_INPUT,
                      parser->tree->status ? parser->tree->fault : unknown_command(name));
    }
    parser->command_name = NULL;
    return nodes;
}
