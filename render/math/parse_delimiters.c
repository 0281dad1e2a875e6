#include "render/math/parser.h"

#include <string.h>

#include "render/math/symbols.h"
#include "sim/base/utf8.h"

static bool can_grow(uint32_t character) {
    for (const char *at = "()[]{}|‖∣∥/\\⟨⟩⌊⌋⌈⌉⟦⟧↑↓↕⇑⇓⇕"; *at;)
        if (utf8_next(&at) == character)
            return true;
    return false;
}

static MathNode *read_delimiter(MathParser *parser, AtomClass atom, double height) {
    MathNode *node = parser_node(parser, (MathNode){MATH_DELIMITER, atom, .amount = height});
    if (parser_take(parser, '.'))
        return node;
    MathNode symbol = {0};
    if (parser_take_command(parser, "llbracket"))
        symbol.character = U'⟦';
    else if (parser_take_command(parser, "rrbracket"))
        symbol.character = U'⟧';
    else if (*parser->at == '\\')
        math_symbol_named(parser_command_name(parser).text, &symbol);
    else if (*parser->at && !strchr("{}", *parser->at))
        symbol.character = utf8_next(&parser->at);
    uint32_t typed = symbol.character;
    node->character = typed == '<' ? U'⟨' : typed == '>' ? U'⟩' : typed;
    if (!can_grow(node->character))
        parser_refuse(parser, STATUS_BAD_INPUT,
                      phrase("%s needs a delimiter, such as (, \\{, | or a dot for none",
                             parser->command_name));
    return node;
}

/* The value is the height in tenths of an em, and the name's last letter gives the class. */
MathNode *parse_big(MathParser *parser, const MathCommand *command) {
    char last = command->name[strlen(command->name) - 1];
    AtomClass atom = last == 'l'   ? ATOM_OPEN
                     : last == 'r' ? ATOM_CLOSE
                     : last == 'm' ? ATOM_RELATION
                                   : ATOM_ORDINARY;
    return read_delimiter(parser, atom, command->value / 10.0);
}

MathNode *parse_fenced(MathParser *parser, const MathCommand *command) {
    MathList body = {0};
    math_list_append(&body, read_delimiter(parser, ATOM_OPEN, 0));
    const char *opened = parser->at;
    for (bool closed = false; !closed && !parser->is_refused;) {
        math_list_append(&body, parser_list(parser, STOP_RIGHT));
        closed = parser_take_command(parser, "right");
        if (!closed && !parser_take_command(parser, "middle")) {
            MathNode *fault = parser_fault(parser, parser->command_start, opened,
                                           phrase("this \\left has no \\right"));
            fault->next = body.first->next;
            return fault;
        }
        parser->command_name = closed ? "\\right" : "\\middle";
        math_list_append(&body, read_delimiter(parser, closed ? ATOM_CLOSE : ATOM_ORDINARY, 0));
    }
    return parser_node(parser, (MathNode){command->kind, ATOM_INNER, .body = body.first});
}
