#include "render/markup/latex_commands.h"

#include <ctype.h>
#include <hb.h>
#include <string.h>

#include "render/markup/delimiters.h"
#include "render/markup/document.h"
#include "render/math/math.h"

typedef struct {
    const char *name;
    uint32_t value;
} NamedValue;

/* The combining characters. */
static const NamedValue ACCENTS[] = {{"`", 0x300}, {"'", 0x301}, {"^", 0x302}, {"~", 0x303},
                                     {"=", 0x304}, {"u", 0x306}, {".", 0x307}, {"\"", 0x308},
                                     {"r", 0x30a}, {"H", 0x30b}, {"v", 0x30c}, {"c", 0x327},
                                     {"k", 0x328}, {0}};

static const NamedValue CHARACTERS[] = {{"ldots", U'…'},
                                        {"dots", U'…'},
                                        {"ss", U'ß'},
                                        {"o", U'ø'},
                                        {"O", U'Ø'},
                                        {"l", U'ł'},
                                        {"L", U'Ł'},
                                        {"aa", U'å'},
                                        {"AA", U'Å'},
                                        {"ae", U'æ'},
                                        {"AE", U'Æ'},
                                        {"oe", U'œ'},
                                        {"OE", U'Œ'},
                                        {"S", U'§'},
                                        {"textbackslash", '\\'},
                                        {0}};

static const NamedValue STYLES[] = {{"emph", SPAN_ITALIC},
                                    {"textit", SPAN_ITALIC},
                                    {"textbf", SPAN_BOLD},
                                    {"texttt", SPAN_CODE},
                                    {0}};

static uint32_t value_named(const NamedValue *table, const char *name) {
    while (table->name && strcmp(table->name, name) != 0)
        table++;
    return table->value;
}

static bool is_letter(char byte) {
    return isalpha((unsigned char)byte);
}

static bool is_among(const char *name, const char *spaced_names) {
    return strstr(spaced_names, phrase(" %s ", name).text);
}

static LatexCommand fault(const char *end, Phrase message) {
    return (LatexCommand){LATEX_FAULT, end, .message = message};
}

/* \H{o}, \'e, \'{\i} or \v c. Without braces, \` and \. could be Markdown's escapes. */
static LatexCommand read_accent(const char *name, const char *after, bool within_word) {
    bool braced = *after == '{';
    if (!braced &&
        (*name == '.' || (*name == '`' && !within_word) || (is_letter(*name) && *after != ' ')))
        return (LatexCommand){0};
    const char *letter = after + (braced || is_letter(*name));
    letter += letter[0] == '\\' && letter[1] == 'i';
    hb_codepoint_t composed = 0;
    if (!is_letter(*letter) || (braced && letter[1] != '}') ||
        !hb_unicode_compose(hb_unicode_funcs_get_default(), (unsigned char)*letter,
                            value_named(ACCENTS, name), &composed))
        return (LatexCommand){0};
    return (LatexCommand){LATEX_CHARACTER, letter + 1 + braced, composed};
}

static LatexCommand read_colour(const char *after) {
    size_t length = *after == '{' ? strcspn(after + 1, "{}\n") : 0;
    if (*after != '{' || strncmp(after + 1 + length, "}{", 2) != 0)
        return fault(
            after,
            phrase("\\textcolor takes a colour and words, as in \\textcolor{accent}{these}"));
    LatexCommand style = {LATEX_STYLE, after + length + 3,
                          .colour = phrase("%.*s", (int)length, after + 1)};
    Error error = {0};
    return math_check_colour(style.colour.text, &error)
               ? style
               : fault(style.end, phrase("%s", error.message));
}

static const char *environment_advice(const char *name) {
    if (is_among(name, " itemize enumerate description "))
        return "for a list, begin each line with - or 1.";
    if (is_among(name, " theorem lemma proposition corollary conjecture definition example remark "
                       "proof block alertblock exampleblock quote "))
        return "for a box, begin each line with >, as in > **Theorem.** …";
    if (is_among(name, " tabular table "))
        return "for a table, write rows such as | a | b |";
    if (is_among(name, " frame "))
        return "begin a scene with [its title]";
    if (is_among(name, " eqnarray eqnarray* "))
        return "write align*";
    return "put mathematics between $$ and $$, and write the rest as Markdown";
}

static LatexCommand read_environment(const char *command, const char *after) {
    size_t length = strcspn(after + 1, "{}\n");
    Phrase name = phrase("%.*s", (int)MIN(length, 30), after + 1);
    const char *body = after + 1 + length + (after[1 + length] == '}');
    if (!is_among(name.text, " align align* gather gather* equation equation* multline multline* "
                             "displaymath "))
        return fault(body, phrase("text has no \\%s{%s}; %s", command, name.text,
                                  environment_advice(name.text)));
    if (!strcmp(command, "end"))
        return fault(body, phrase("this \\end{%s} has no \\begin", name.text));
    Phrase opening = phrase("\\begin{%s}", name.text), closing = phrase("\\end{%s}", name.text);
    const char *end =
        after[1 + length] != '}'
            ? NULL
            : delimiters_formula_end(after - strlen("\\begin"),
                                     &(FormulaDelimiters){opening.text, closing.text});
    return end ? (LatexCommand){LATEX_DISPLAY, end + strlen(closing.text)}
               : fault(body, phrase("%s is not closed by %s, before any blank line", opening.text,
                                    closing.text));
}

/* Such as C:\temp\notes or \\server\share. */
static bool is_in_path(const char *source, const char *at) {
    enum { LONGEST_PATH = 260 };
    for (int back = 0; back < LONGEST_PATH && at > source && !isspace((unsigned char)at[-1]);
         back++, at--)
        if (*at == '\\' &&
            (at[-1] == '\\' || (at[-1] == ':' && at - 1 > source && is_letter(at[-2]) &&
                                (at - 2 == source || !is_letter(at[-3])))))
            return true;
    return false;
}

/* A word after a backslash is refused only if it is plainly meant as a command. */
static LatexCommand refuse_command(const char *name, const char *after) {
    if (math_advice(name))
        return fault(after, phrase("there is no \\%s; %s", name, math_advice(name)));
    if (math_has_command(name) && (name[1] || *after == '{'))
        return fault(after, phrase("\\%s works only in a formula; put that between $ and $, or "
                                   "write \\\\ for a backslash",
                                   name));
    if (*after == '{')
        return fault(after,
                     phrase("there is no \\%s; text is Markdown, with formulas between $ and "
                            "$. Write \\\\ for a backslash",
                            name));
    return (LatexCommand){0};
}

LatexCommand latex_read(const char *source, const char *at) {
    enum { LONGEST_NAME = 30 };
    const char *after = at + 1;
    while (is_letter(*after))
        after++;
    after += after == at + 1 && *after;
    Phrase typed = phrase("%.*s", (int)MIN(after - at - 1, LONGEST_NAME), at + 1);
    const char *name = typed.text;
    LatexCommand accent = {0};
    if (value_named(ACCENTS, name))
        accent = read_accent(name, after, at > source && is_letter(at[-1]));
    if (accent.kind || !is_letter(*name) || (*after != '{' && is_in_path(source, at)))
        return accent;
    uint32_t character = value_named(CHARACTERS, name);
    /* As in TeX, a space only ends the name of a letter. */
    if (character)
        return (LatexCommand){
            LATEX_CHARACTER,
            after + (!strncmp(after, "{}", 2) ? 2 : *after == ' ' && strlen(name) <= 2), character};
    if (!strcmp(name, "textcolor"))
        return read_colour(after);
    if (*after == '{' && value_named(STYLES, name))
        return (LatexCommand){LATEX_STYLE, after + 1, .spans = (uint8_t)value_named(STYLES, name)};
    if (*after == '{' && !strcmp(name, "alert"))
        return (LatexCommand){LATEX_STYLE, after + 1, .colour = {"accent"}};
    if (*after == '{' && is_among(name, " begin end "))
        return read_environment(name, after);
    return refuse_command(name, after);
}
