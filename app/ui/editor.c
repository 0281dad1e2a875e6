#include "app/ui/editor.h"

#include <string.h>

#include "sim/base/utf8.h"

static size_t selection_start(const Editor *editor) {
    return MIN(editor->caret, editor->anchor);
}

static size_t selection_end(const Editor *editor) {
    return MAX(editor->caret, editor->anchor);
}

void editor_clear(Editor *editor) {
    text_clear(&editor->text);
    text_clear(&editor->before);
    *editor = (Editor){0};
}

void editor_begin(Editor *editor, const char *text) {
    text_set(&editor->text, text);
    text_set(&editor->before, text);
    editor_select_all(editor);
}

void editor_insert(Editor *editor, const char *text) {
    size_t from = selection_start(editor), length = strlen(text);
    if (!editor->typing)
        text_set(&editor->before, text_string(&editor->text));
    text_splice(&editor->text, from, selection_end(editor), text, length);
    editor->caret = editor->anchor = from + length;
    editor->typing = true;
}

void editor_place(Editor *editor, size_t offset, bool extend) {
    editor->caret = offset;
    editor->anchor = extend ? editor->anchor : offset;
    editor->typing = false;
}

void editor_select_all(Editor *editor) {
    editor->anchor = 0;
    editor_place(editor, editor->text.length, true);
}

static bool is_in_word(char byte) {
    return byte && !strchr(" \t\n,;.:/|()[]{}+^=-", byte);
}

/* Over the bytes for which is_in_word is `inside`. */
static size_t skip(const Editor *editor, size_t offset, int direction, bool inside) {
    const char *text = text_string(&editor->text);
    while (direction > 0 && text[offset] && is_in_word(text[offset]) == inside)
        offset++;
    while (direction < 0 && offset > 0 && is_in_word(text[offset - 1]) == inside)
        offset--;
    return offset;
}

void editor_select_word(Editor *editor, size_t offset) {
    editor->anchor = skip(editor, offset, -1, true);
    editor_place(editor, skip(editor, offset, 1, true), true);
}

static size_t neighbour(const Editor *editor, int direction, bool by_word) {
    const char *text = text_string(&editor->text), *cursor = text + editor->caret;
    if (by_word)
        return skip(editor, skip(editor, editor->caret, direction, false), direction, true);
    if (direction < 0)
        return utf8_previous(text, editor->caret);
    utf8_next(&cursor);
    return (size_t)(cursor - text);
}

static void move(Editor *editor, int direction, bool by_word, bool extend) {
    if (editor->caret != editor->anchor && !extend && !by_word)
        editor_place(editor, direction < 0 ? selection_start(editor) : selection_end(editor),
                     false);
    else
        editor_place(editor, neighbour(editor, direction, by_word), extend);
}

static void erase(Editor *editor, int direction, bool by_word) {
    if (editor->caret == editor->anchor)
        editor->caret = neighbour(editor, direction, by_word);
    editor_insert(editor, "");
}

static void copy(Editor *editor, const Host *host, bool cut) {
    Text selected = {0};
    text_append_bytes(&selected, text_string(&editor->text) + selection_start(editor),
                      selection_end(editor) - selection_start(editor));
    if (selected.length)
        host->copy(host->context, selected.bytes);
    text_clear(&selected);
    if (cut)
        editor_insert(editor, "");
}

static void paste(Editor *editor, const Host *host) {
    Text pasted = {0};
    host->paste(host->context, &pasted);
    editor->typing = false;
    editor_insert(editor, text_string(&pasted));
    text_clear(&pasted);
}

static void swap_back(Editor *editor) {
    Text now = editor->text;
    editor->text = editor->before;
    editor->before = now;
    editor_place(editor, editor->text.length, false);
}

static bool take_prefix(const char **key, const char *prefix) {
    bool found = strncmp(*key, prefix, strlen(prefix)) == 0;
    *key += found ? strlen(prefix) : 0;
    return found;
}

bool editor_key(Editor *editor, const char *key, const Host *host) {
    bool control = take_prefix(&key, "Ctrl+"), shift = take_prefix(&key, "Shift+");
    if (strcmp(key, "Left") == 0 || strcmp(key, "Right") == 0)
        move(editor, key[0] == 'L' ? -1 : 1, control, shift);
    else if (strcmp(key, "Home") == 0 || strcmp(key, "End") == 0)
        editor_place(editor, key[0] == 'H' ? 0 : editor->text.length, shift);
    else if (strcmp(key, "Backspace") == 0 || strcmp(key, "Delete") == 0)
        erase(editor, key[0] == 'B' ? -1 : 1, control);
    else if (control && strcmp(key, "A") == 0)
        editor_select_all(editor);
    else if (control && (strcmp(key, "C") == 0 || strcmp(key, "X") == 0))
        copy(editor, host, key[0] == 'X');
    else if ((control && strcmp(key, "V") == 0) || (shift && strcmp(key, "Insert") == 0))
        paste(editor, host);
    else if (control && (strcmp(key, "Z") == 0 || strcmp(key, "Y") == 0))
        swap_back(editor);
    else
        return false;
    return true;
}
