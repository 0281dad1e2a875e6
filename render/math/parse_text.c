#include "render/math/parser.h"

#include <string.h>

#include "sim/base/utf8.h"

static void end_words(MathParser *parser, MathList *list, Text *words, Face face) {
    if (words->length)
        math_list_append(
            list, parser_node(parser, (MathNode){MATH_TEXT, .text = words->bytes, .face = face}));
    *words = (Text){0};
}

static MathNode *read_inner_formula(MathParser *parser) {
    const char *start = parser->at++;
    MathNode *body = parser_list(parser, STOP_DOLLAR | STOP_BRACE);
    if (parser_take(parser, '$'))
        return parser_node(parser, (MathNode){MATH_GROUP, .body = body});
    MathNode *fault = parser_fault(parser, start, start + 1, phrase("this $ is not closed"));
    fault->next = body;
    return fault;
}

/* A run of spaces counts as one, as in LaTeX. */
static void read_letter(MathParser *parser, Text *words) {
    const char *start = parser->at;
    parser_skip_spaces(parser);
    if (parser->at > start) {
        text_append(words, " ");
        return;
    }
    parser->at += *parser->at == '\\';
    uint32_t character = utf8_next(&parser->at);
    utf8_append(words, character == '~' ? ' ' : character);
}

/* Up to the brace that closes the text, or the end of the source. */
static MathNode *read_words(MathParser *parser, Face face) {
    MathList list = {0};
    Text words = {0};
    for (size_t braces = 0; *parser->at && (*parser->at != '}' || braces);) {
        const char *at = parser->at;
        bool is_command = *at == '\\' && (!at[1] || !strchr("{}$%&#_ ", at[1]));
        if (*at == '{' || *at == '}') {
            braces = *parser->at++ == '{' ? braces + 1 : braces - 1;
        } else if (is_command || *at == '$') {
            end_words(parser, &list, &words, face);
            math_list_append(&list, is_command ? parser_atom(parser) : read_inner_formula(parser));
        } else {
            read_letter(parser, &words);
        }
    }
    end_words(parser, &list, &words, face);
    return list.first;
}

MathNode *parse_text(MathParser *parser, const MathCommand *command) {
    if (!parser_take(parser, '{')) {
        parser_refuse(parser, STATUS_BAD_INPUT, phrase("\\%s needs a { after it", command->name));
        return NULL;
    }
    if (!parser_descend(parser))
        return NULL;
    MathParser outer = *parser;
    parser->stops = STOP_BRACE;
    MathNode *body = read_words(parser, command->value);
    parser->stops = outer.stops;
    parser->colour = outer.colour;
    parser->alphabet = outer.alphabet;
    parser->depth--;
    if (!parser_take(parser, '}'))
        parser_refuse(parser, STATUS_BAD_INPUT,
                      phrase("the { of \\%s is not closed", command->name));
    return parser_node(parser, (MathNode){MATH_GROUP, .body = body});
}
