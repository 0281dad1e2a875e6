/* Commands that are short for other commands, and the names of functions. */
#include "render/math/parser.h"

#include <string.h>

typedef struct {
    const char *name, *meaning; /* a # in it is the argument */
    const char *in_display;     /* if it differs */
} MathMacro;

static const MathMacro MACROS[] = {
    {",", "\\mkern3mu"},
    {":", "\\mkern4mu"},
    {">", "\\mkern4mu"},
    {";", "\\mkern5mu"},
    {"!", "\\mkern-3mu"},
    {" ", "\\mkern6mu"},
    {"thinspace", "\\,"},
    {"enspace", "\\kern.5em"},
    {"quad", "\\kern1em"},
    {"qquad", "\\kern2em"},
    {"mathstrut", "\\vphantom("},
    {"bmod", "\\mathbin{\\mathrm{mod}}"},
    {"mod", "\\mkern12mu\\mathrm{mod}\\ #", "\\quad\\mathrm{mod}\\ #"},
    {"pod", "\\mkern8mu(#)", "\\quad(#)"},
    {"pmod", "\\pod{\\mathrm{mod}\\ #}"},
    {"colon", "\\mkern2mu{:}\\mkern6mu"},
    {"coloneqq", ":="},
    {"eqqcolon", "=:"},
    {"lt", "<"},
    {"gt", ">"},
    {"iff", "\\;\\Longleftrightarrow\\;"},
    {"implies", "\\;\\Longrightarrow\\;"},
    {"impliedby", "\\;\\Longleftarrow\\;"},
    {"dotsc", "\\ldots"},
    {"dotso", "\\ldots"},
    {"dotsb", "\\cdots"},
    {"dotsm", "\\cdots"},
    {"llbracket", "⟦"},
    {"rrbracket", "⟧"},
    {"dag", "{\\dagger}"},
    {"degree", "°"},
    {"qed", "\\square"},
    {"nonumber", ""},
    {"notag", ""},
    {"N", "\\mathbb N"},
    {"Z", "\\mathbb Z"},
    {"Q", "\\mathbb Q"},
    {"R", "\\mathbb R"},
    {"C", "\\mathbb C"},
    {"lcm", "\\operatorname{lcm}"},
    {"sgn", "\\operatorname{sgn}"},
    {"argmax", "\\operatorname*{arg\\,max}"},
    {"argmin", "\\operatorname*{arg\\,min}"},
};

typedef struct {
    const char *name;
    MathLimits limits;
    const char *spelling; /* if it is not the name */
} MathFunction;

static const MathFunction FUNCTIONS[] = {
    {"sin"},
    {"cos"},
    {"tan"},
    {"cot"},
    {"sec"},
    {"csc"},
    {"arcsin"},
    {"arccos"},
    {"arctan"},
    {"sinh"},
    {"cosh"},
    {"tanh"},
    {"coth"},
    {"exp"},
    {"log"},
    {"ln"},
    {"lg"},
    {"arg"},
    {"deg"},
    {"dim"},
    {"hom"},
    {"ker"},
    {"det", LIMITS_IN_DISPLAY},
    {"gcd", LIMITS_IN_DISPLAY},
    {"Pr", LIMITS_IN_DISPLAY},
    {"max", LIMITS_IN_DISPLAY},
    {"min", LIMITS_IN_DISPLAY},
    {"sup", LIMITS_IN_DISPLAY},
    {"inf", LIMITS_IN_DISPLAY},
    {"lim", LIMITS_IN_DISPLAY},
    {"limsup", LIMITS_IN_DISPLAY, "lim\\,sup"},
    {"liminf", LIMITS_IN_DISPLAY, "lim\\,inf"},
};

static MathNode *expand_macro(MathParser *parser, const MathMacro *macro) {
    const char *meaning =
        parser->tree->display && macro->in_display ? macro->in_display : macro->meaning;
    MathNode *argument = NULL;
    if (strchr(meaning, '#'))
        argument = parser_node(parser, (MathNode){MATH_GROUP, .body = parser_argument(parser)});
    return parser_expand(parser, meaning, argument);
}

static MathNode *function_node(MathParser *parser, const MathFunction *function) {
    MathParser upright = *parser;
    upright.alphabet = ALPHABET_UPRIGHT;
    MathNode *letters =
        parser_expand(&upright, function->spelling ? function->spelling : function->name, NULL);
    return parser_node(parser, (MathNode){MATH_GROUP, ATOM_OPERATOR, function->limits,
                                          .name = function->name, .body = letters});
}

static const MathMacro *find_macro(const char *name) {
    for (size_t i = 0; i < COUNT_OF(MACROS); i++)
        if (!strcmp(MACROS[i].name, name))
            return &MACROS[i];
    return NULL;
}

static const MathFunction *find_function(const char *name) {
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        if (!strcmp(FUNCTIONS[i].name, name))
            return &FUNCTIONS[i];
    return NULL;
}

bool math_has_macro(const char *name) {
    return find_macro(name) || find_function(name);
}

bool parser_macro(MathParser *parser, const char *name, MathNode **nodes) {
    const MathMacro *macro = find_macro(name);
    const MathFunction *function = macro ? NULL : find_function(name);
    if (macro || function)
        *nodes = macro ? expand_macro(parser, macro) : function_node(parser, function);
    return macro || function;
}

void math_macros_consider(Nearest *nearest) {
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        nearest_consider(nearest, FUNCTIONS[i].name);
    for (size_t i = 0; i < COUNT_OF(MACROS); i++)
        nearest_consider(nearest, MACROS[i].name);
}
