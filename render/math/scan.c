#include "render/math/parser.h"

#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/utf8.h"

enum { LONGEST_WORD = 40, LONGEST_SPACE = 50 };

static bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

void parser_skip_spaces(MathParser *parser) {
    for (const char *next = parser->at; *next; parser->at = next) {
        uint32_t character = utf8_next(&next);
        if (!utf8_is_space(character) && !utf8_is_control(character))
            break;
    }
}

bool parser_take(MathParser *parser, char character) {
    parser_skip_spaces(parser);
    bool found = *parser->at == character;
    parser->at += found;
    return found;
}

static bool is_command(const char *at, const char *name) {
    size_t length = strlen(name);
    return *at == '\\' && !strncmp(at + 1, name, length) &&
           !(is_letter(*name) && is_letter(at[1 + length]));
}

bool parser_take_command(MathParser *parser, const char *name) {
    parser_skip_spaces(parser);
    bool found = is_command(parser->at, name);
    parser->at += found ? 1 + strlen(name) : 0;
    return found;
}

Phrase parser_command_name(MathParser *parser) {
    const char *name = ++parser->at;
    while (is_letter(*parser->at))
        parser->at++;
    if (parser->at == name && *name) {
        uint32_t character = utf8_next(&parser->at);
        if (utf8_is_space(character) || utf8_is_control(character))
            return phrase(" ");
    }
    return phrase("%.*s", (int)MIN(parser->at - name, LONGEST_WORD), name);
}

unsigned parser_next_stop(MathParser *parser) {
    parser_skip_spaces(parser);
    const char *at = parser->at;
    if (*at == '&' || is_command(at, "\\"))
        return STOP_CELL;
    if (is_command(at, "right") || is_command(at, "middle"))
        return STOP_RIGHT;
    if (is_command(at, "end"))
        return STOP_END;
    return *at == '}' ? STOP_BRACE : *at == ']' ? STOP_BRACKET : *at == '$' ? STOP_DOLLAR : 0;
}

Phrase parser_word(MathParser *parser) {
    Text word = {0};
    if (!parser_take(parser, '{')) {
        parser_refuse(parser, STATUS_BAD_INPUT,
                      phrase("%s needs a { after it", parser->command_name));
        return (Phrase){""};
    }
    while (!parser_take(parser, '}')) {
        if (!*parser->at || *parser->at == '\\' || word.length > LONGEST_WORD) {
            parser_refuse(parser, STATUS_BAD_INPUT,
                          phrase("the { of %s is not closed", parser->command_name));
            break;
        }
        utf8_append(&word, utf8_next(&parser->at));
    }
    Phrase result = phrase("%s", text_string(&word));
    text_clear(&word);
    return result;
}

double parser_length(MathParser *parser) {
    static const struct {
        char name[3];
        double ems;
    } units[] = {{"em", 1},     {"ex", 0.43},   {"mu", 1.0 / 18}, {"pt", 0.1},
                 {"cm", 2.845}, {"mm", 0.2845}, {"in", 7.227}};
    parser_skip_spaces(parser);
    size_t length = strspn(parser->at, "+-.0123456789");
    Phrase digits = phrase("%.*s", (int)MIN(length, LONGEST_WORD), parser->at);
    char *end = NULL;
    double number = strtod(digits.text, &end);
    parser->at += end - digits.text;
    parser_skip_spaces(parser);
    for (size_t i = 0; end != digits.text && i < COUNT_OF(units); i++) {
        if (strncmp(parser->at, units[i].name, 2) != 0)
            continue;
        parser->at += 2;
        if (fabs(number * units[i].ems) <= LONGEST_SPACE)
            return number * units[i].ems;
        parser_refuse(parser, STATUS_PAST_LIMIT,
                      phrase("a space can be at most %dem", LONGEST_SPACE));
        return 0;
    }
    parser_refuse(parser, STATUS_BAD_INPUT,
                  phrase("%s needs a length, such as 1em or 4pt", parser->command_name));
    return 0;
}

MathNode *parser_node(MathParser *parser, MathNode node) {
    node.colour = parser->colour;
    if (parser->tree->bold && node.kind == MATH_SYMBOL && node.alphabet <= ALPHABET_ITALIC)
        node.alphabet = node.alphabet == ALPHABET_UPRIGHT ? ALPHABET_BOLD : ALPHABET_BOLD_USUAL;
    if (parser->tree->bold && node.kind == MATH_TEXT && node.face == FACE_REGULAR)
        node.face = FACE_BOLD;
    return math_tree_add(parser->tree, node);
}

void math_list_append(MathList *list, MathNode *nodes) {
    *(list->last ? &list->last->next : &list->first) = nodes;
    for (; nodes; nodes = nodes->next)
        list->last = nodes;
}

static void note_fault(MathParser *parser, const char *at, Status status, Phrase message) {
    MathTree *tree = parser->tree;
    if (tree->status)
        return;
    tree->status = status;
    tree->fault = message;
    tree->fault_offset = (size_t)(at - parser->source);
}

MathNode *parser_fault(MathParser *parser, const char *from, const char *to, Phrase message) {
    note_fault(parser, from, STATUS_BAD_INPUT, message);
    Text typed = {0};
    text_append_bytes(&typed, from, (size_t)(to - from));
    return math_tree_add(parser->tree, (MathNode){MATH_FAULT, .colour = parser->theme->warning,
                                                  .text = typed.bytes});
}

void parser_refuse(MathParser *parser, Status status, Phrase message) {
    note_fault(parser, parser->command_start, status, message);
    parser->is_refused = true;
}

bool parser_descend(MathParser *parser) {
    if (parser->depth == DEEPEST_FORMULA) {
        parser_refuse(parser, STATUS_PAST_LIMIT,
                      phrase("the formula is nested more than %d deep", DEEPEST_FORMULA));
        parser->at += strlen(parser->at);
        return false;
    }
    parser->depth++;
    parser->tree->depth = MAX(parser->tree->depth, parser->depth);
    return true;
}
