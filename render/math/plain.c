#include "render/math/plain.h"

#include <hb.h>

#include "sim/base/utf8.h"

static void write_list(Text *text, const MathNode *list, bool tight);

uint32_t math_plain_character(const MathNode *symbol) {
    bool keeps_style = symbol->alphabet >= ALPHABET_CALLIGRAPHIC && symbol->character < 128;
    return keeps_style ? alphabet_styled(symbol->alphabet, symbol->character) : symbol->character;
}

static void write_space(Text *text) {
    if (text->length && text->bytes[text->length - 1] != ' ')
        text_append(text, " ");
}

static bool is_number(const MathNode *list) {
    for (; list; list = list->next)
        if (list->kind != MATH_SYMBOL || list->character < '0' || list->character > '9')
            return false;
    return true;
}

/* In brackets, unless it is plainly one thing. */
static void write_operand(Text *text, const MathNode *list, bool tight) {
    const MathNode *sole = math_sole_node(list);
    bool is_compound = !sole || sole->kind == MATH_FRACTION || sole->kind == MATH_STYLED ||
                       sole->kind == MATH_TABLE || sole->kind == MATH_PHANTOM ||
                       (tight && sole->kind == MATH_SCRIPTS);
    bool bare = is_number(list) || !is_compound;
    text_append(text, bare ? "" : "(");
    write_list(text, list, tight);
    text_append(text, bare ? "" : ")");
}

static uint32_t script_character(const MathNode *node, bool raised) {
    if (node->kind != MATH_SYMBOL)
        return 0;
    if (raised && (node->character == U'′' || node->character == U'∘'))
        return node->character == U'′' ? U'′' : U'°';
    return script_character_of(node->character, raised);
}

static void write_script(Text *text, const MathNode *list, bool raised) {
    const MathNode *node = list;
    while (node && script_character(node, raised))
        node = node->next;
    if (node && (node->kind != MATH_GROUP || node->body || node->next)) {
        text_append(text, raised ? "^" : "_");
        write_operand(text, list, true);
        return;
    }
    for (; list != node; list = list->next)
        utf8_append(text, script_character(list, raised));
}

/* With a combining mark, joined to a single character where Unicode has the pair. */
static void write_marked(Text *text, const MathNode *list, uint32_t mark, bool tight) {
    const MathNode *sole = math_sole_symbol(list);
    hb_codepoint_t composed = 0;
    if (sole && hb_unicode_compose(hb_unicode_funcs_get_default(), math_plain_character(sole), mark,
                                   &composed)) {
        utf8_append(text, composed);
        return;
    }
    write_operand(text, list, tight);
    utf8_append(text, mark);
}

static void write_table(Text *text, const MathNode *table, bool tight) {
    for (const MathNode *row = table->body; row && row->body; row = row->next) {
        text_append(text, row == table->body ? "" : "; ");
        for (const MathNode *cell = row->body; cell; cell = cell->next) {
            if (cell != row->body)
                write_space(text);
            write_list(text, cell->body, tight);
        }
    }
}

static void write_diagram(Text *text, const MathNode *diagram) {
    for (const MathNode *part = diagram->body; part; part = part->next) {
        text_append(text, part == diagram->body ? "(" : ", ");
        if (part->skipped)
            text_printf(text, "%d+", part->skipped);
        text_printf(text, "%d", part->count);
    }
    text_append(text, ")");
}

static void write_pair(Text *text, const MathNode *node, bool tight) {
    if (node->kind == MATH_FRACTION) {
        write_operand(text, node->above, tight);
        text_append(text, "/");
        write_operand(text, node->below, tight);
        return;
    }
    text_append(text, node->kind == MATH_BINOMIAL ? "C(" : "");
    write_list(text, node->above, tight);
    text_append(text, ", ");
    write_list(text, node->below, tight);
    text_append(text, node->kind == MATH_BINOMIAL ? ")" : "");
}

static void write_scripts(Text *text, const MathNode *node, bool tight) {
    if (node->character)
        utf8_append(text, node->character);
    write_list(text, node->body, tight);
    bool is_label = node->body &&
                    (node->body->kind == MATH_OVER || node->body->kind == MATH_UNDER) &&
                    node->body->limits == LIMITS_ALWAYS;
    if (is_label) {
        text_append(text, " (");
        write_list(text, node->below, tight);
        write_list(text, node->above, tight);
        text_append(text, ")");
        return;
    }
    write_script(text, node->below, false);
    write_script(text, node->above, true);
}

static void write_node(Text *text, const MathNode *node, bool tight) {
    switch (node->kind) {
    case MATH_SYMBOL:
        utf8_append(text, math_plain_character(node));
        break;
    case MATH_TEXT:
    case MATH_FAULT:
        for (const char *at = node->text; *at;) {
            uint32_t character = utf8_next(&at);
            utf8_append(text, utf8_is_control(character) ? ' ' : character);
        }
        break;
    case MATH_DELIMITER:
    case MATH_ARROW:
    case MATH_SCRIPTS:
        write_scripts(text, node, tight);
        break;
    case MATH_FRACTION:
    case MATH_BINOMIAL:
    case MATH_ATOP:
        write_pair(text, node, tight);
        break;
    case MATH_ROOT:
        write_script(text, node->above, true);
        text_append(text, "√");
        write_operand(text, node->body, tight);
        break;
    case MATH_ACCENT:
    case MATH_WIDE_ACCENT:
    case MATH_NEGATED:
        write_marked(text, node->body, node->character ? node->character : 0x338, tight);
        break;
    case MATH_TABLE:
        write_table(text, node, tight);
        break;
    case MATH_DIAGRAM:
        write_diagram(text, node);
        break;
    default:
        if (node->kind == MATH_OVER && !node->character)
            write_marked(text, node->body, 0x305, tight);
        else if (node->kind != MATH_PHANTOM || node->keeps & KEEPS_INK)
            write_list(text, node->body, tight);
    }
}

static bool is_sign(AtomClass atom) {
    return atom == ATOM_BINARY || atom == ATOM_RELATION;
}

static bool is_fraction(const MathNode *node) {
    return node->kind == MATH_FRACTION ||
           (node->kind == MATH_STYLED && node->body && node->body->kind == MATH_FRACTION);
}

static bool wants_space(const MathNode *last, AtomClass before, const MathNode *node,
                        AtomClass atom) {
    if (atom == ATOM_CLOSE || atom == ATOM_PUNCTUATION || before == ATOM_OPEN)
        return false;
    if (is_sign(before) || is_sign(atom))
        return before != atom;
    if (before == ATOM_OPERATOR)
        return last->kind == MATH_SCRIPTS || (atom != ATOM_OPEN && node->kind != MATH_FENCED);
    return before == ATOM_PUNCTUATION || atom == ATOM_OPERATOR || is_fraction(last) ||
           is_fraction(node) || node->kind == MATH_BINOMIAL;
}

/* A script is `tight`, with no spaces round its signs. */
static void write_list(Text *text, const MathNode *list, bool tight) {
    const MathNode *last = NULL;
    AtomClass before = ATOM_OPEN;
    bool spaced = false;
    for (const MathNode *node = list; node; node = node->next) {
        if (node->kind == MATH_SPACE) {
            spaced = spaced || node->amount > 0.15;
            continue;
        }
        AtomClass atom = math_atom_after(before, node);
        if (last && (spaced || (!tight && wants_space(last, before, node, atom))))
            write_space(text);
        write_node(text, node, tight);
        last = node;
        before = atom;
        spaced = false;
    }
}

void math_write_plain(Text *text, const MathNode *list) {
    write_list(text, list, false);
}
