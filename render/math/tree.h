/* A parsed formula. The layout, the plain reading and the LaTeX of an export all come from it. */
#pragma once

#include "render/draw/formula.h"
#include "render/math/alphabet.h"
#include "sim/base/error.h"

/* TeX's classes, which decide the space between neighbours. */
typedef enum {
    ATOM_ORDINARY,
    ATOM_OPERATOR,
    ATOM_BINARY,
    ATOM_RELATION,
    ATOM_OPEN,
    ATOM_CLOSE,
    ATOM_PUNCTUATION,
    ATOM_INNER,
} AtomClass;

typedef enum { LEVEL_DISPLAY, LEVEL_TEXT, LEVEL_SCRIPT, LEVEL_SCRIPT_SCRIPT } MathLevel;

/* When scripts go over and under their base, and not beside it. */
typedef enum { LIMITS_NEVER, LIMITS_IN_DISPLAY, LIMITS_ALWAYS } MathLimits;

/* Each with the members of a node that it uses. */
typedef enum {
    MATH_SYMBOL,      /* character, alphabet */
    MATH_TEXT,        /* text, face */
    MATH_FAULT,       /* text, as typed */
    MATH_SPACE,       /* amount, in ems */
    MATH_GROUP,       /* body */
    MATH_STYLED,      /* body, level */
    MATH_SCRIPTS,     /* body (one node), above, below */
    MATH_FRACTION,    /* above, below */
    MATH_BINOMIAL,    /* above, below */
    MATH_ATOP,        /* above, below */
    MATH_ROOT,        /* body, above (the degree) */
    MATH_FENCED,      /* body, whose delimiters of no given height grow with it */
    MATH_DELIMITER,   /* character (0 for none), amount (its height in ems, or 0) */
    MATH_ACCENT,      /* body, character */
    MATH_WIDE_ACCENT, /* body, character */
    MATH_OVER,        /* body, character (a brace or an arrow; 0 for a line) */
    MATH_UNDER,       /* the same */
    MATH_ARROW,       /* character, above, below */
    MATH_NEGATED,     /* body */
    MATH_BOXED,       /* body */
    MATH_PHANTOM,     /* body, keeps */
    MATH_TABLE,       /* body (its rows), table, text (an array's columns) */
    MATH_ROW,         /* body (a group a cell), rules (above it), amount (more space below) */
    MATH_DIAGRAM,     /* body (its parts), amount (a box's side), is_upright (piles, not rows) */
    MATH_BOXES,       /* skipped, count */
} MathKind;

typedef enum {
    TABLE_MATRIX,
    TABLE_SMALL_MATRIX,
    TABLE_ARRAY,
    TABLE_CASES,
    TABLE_ALIGNED,
    TABLE_GATHERED,
    TABLE_SUBSTACK,
} MathTableKind;

enum { KEEPS_WIDTH = 1, KEEPS_HEIGHT = 2, KEEPS_INK = 4 };

typedef struct MathNode MathNode;
struct MathNode {
    MathKind kind;
    AtomClass atom;
    MathLimits limits;
    Colour colour;    /* clear for that of the whole formula */
    const char *name; /* its LaTeX command, if it has one: from our tables, never from the source */
    bool is_ams;      /* that command needs amsmath or amssymb */
    bool has_own_limits;                   /* from \limits or \nolimits */
    MathNode *next, *body, *above, *below; /* each of the last three is a list */
    uint32_t character;
    double amount;
    char *text;
    union {
        Alphabet alphabet;
        Face face;
        MathLevel level;
        MathTableKind table;
        unsigned keeps;
        int rules;
        bool is_upright;
        struct {
            int skipped, count;
        };
    };
    size_t end; /* in the source, if the formula could be cut there; otherwise 0 */
    MathNode *made_before;
};

struct MathTree {
    Shared shared;
    MathNode *root, *last_made;
    size_t node_count;
    int depth;
    bool display, bold;
    Status status; /* these three are of the first fault */
    Phrase fault;
    size_t fault_offset;
};

MathTree *math_tree_new(bool display);
/* The tree owns the node and its text. */
MathNode *math_tree_add(MathTree *tree, MathNode node);

/* The node's class, given that of the one before: a sign with no left operand is ordinary. */
AtomClass math_atom_after(AtomClass before, const MathNode *node);
/* The only node of a list, looking inside plain groups; or NULL. */
const MathNode *math_sole_node(const MathNode *list);
/* The same, if that node is a MATH_SYMBOL. */
const MathNode *math_sole_symbol(const MathNode *list);
size_t math_list_length(const MathNode *list);
/* The most cells in any row of a table. */
size_t math_column_count(const MathNode *table);
