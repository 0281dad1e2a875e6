/* What the files of the parser share. Functions that read return a list of nodes, which may be
 * empty. */
#pragma once

#include "render/math/parse.h"
#include "sim/base/names.h"

/* What can end a list. */
enum {
    STOP_BRACE = 1,
    STOP_BRACKET = 2,
    STOP_CELL = 4,  /* & and \\ */
    STOP_RIGHT = 8, /* \right and \middle */
    STOP_END = 16,
    STOP_DOLLAR = 32,
};

typedef struct MathCommand MathCommand;

typedef struct {
    MathTree *tree;
    const Theme *theme;
    const char *source, *at;
    unsigned stops; /* those that something still open is waiting for */
    int depth, diagram_boxes;
    Colour colour;
    Alphabet alphabet;
    bool has_switch; /* such as \color, so the list cannot be cut from here on */
    /* The command being read. Once refused, it shows as typed. */
    const char *command_start, *command_name;
    bool is_refused;
    bool is_macro;            /* the source is our own */
    MathNode *macro_argument; /* what # stands for in it */
} MathParser;

struct MathCommand {
    const char *name;
    MathNode *(*read)(MathParser *parser, const MathCommand *command);
    MathKind kind;
    int value;
    bool is_ams;
};

/* A list that is being built. */
typedef struct {
    MathNode *first, *last;
} MathList;

/* scan.c */
void parser_skip_spaces(MathParser *parser);
/* Each skips spaces, and steps past the character or the command if it comes next. */
bool parser_take(MathParser *parser, char character);
bool parser_take_command(MathParser *parser, const char *name);
/* The name after the backslash at the cursor. */
Phrase parser_command_name(MathParser *parser);
/* The stop that comes next, or 0. */
unsigned parser_next_stop(MathParser *parser);
/* A short word in braces, such as a colour. */
Phrase parser_word(MathParser *parser);
/* A number and a unit, in ems. */
double parser_length(MathParser *parser);

/* Gives the node the present colour. */
MathNode *parser_node(MathParser *parser, MathNode node);
void math_list_append(MathList *list, MathNode *nodes);
/* Notes a fault, and gives a node that shows the source from `from` up to `to`. */
MathNode *parser_fault(MathParser *parser, const char *from, const char *to, Phrase message);
void parser_refuse(MathParser *parser, Status status, Phrase message);
/* Goes a level deeper. Past the limit it refuses the command, and skips the rest of the source. */
bool parser_descend(MathParser *parser);

/* parse.c */
/* A list, up to one of the present stops. */
MathNode *parser_nodes(MathParser *parser);
/* A list one level down, up to one of `stops` or of those that outer lists still wait for. */
MathNode *parser_list(MathParser *parser, unsigned stops);
/* A group in braces, or one token. */
MathNode *parser_argument(MathParser *parser);
/* What is in square brackets, if any come next. */
MathNode *parser_optional_argument(MathParser *parser);
/* One symbol, group or command, without its scripts. */
MathNode *parser_atom(MathParser *parser);
MathNode *parser_symbol(MathParser *parser, uint32_t character);
/* `source` is our own, and any # in it stands for `argument`. */
MathNode *parser_expand(MathParser *parser, const char *source, MathNode *argument);

/* commands.c */
MathNode *parser_command(MathParser *parser);
/* A MATH_ACCENT with no body yet, if the character is one; otherwise NULL. */
MathNode *parser_combining_accent(MathParser *parser, uint32_t character);

/* macros.c; `nodes` is set only if there is such a name. */
bool parser_macro(MathParser *parser, const char *name, MathNode **nodes);
bool math_has_macro(const char *name);
void math_macros_consider(Nearest *nearest);

/* parse_delimiters.c */
MathNode *parse_big(MathParser *parser, const MathCommand *command);
MathNode *parse_fenced(MathParser *parser, const MathCommand *command);

/* parse_tables.c */
/* The whole source, as a table if it has rows or cells. */
MathNode *parser_formula(MathParser *parser);
MathNode *parse_environment(MathParser *parser, const MathCommand *command);
MathNode *parse_substack(MathParser *parser, const MathCommand *command);
MathNode *parse_diagram(MathParser *parser, const MathCommand *command);

/* parse_text.c */
MathNode *parse_text(MathParser *parser, const MathCommand *command);
