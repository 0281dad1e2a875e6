#include "app/ui/editor.h"

#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/utf8.h"

enum { MOST_HISTORY_BYTES = 16 << 20, MOST_STATES = 1000 };

static size_t selection_start(const Editor *editor) {
    return MIN(editor->caret, editor->anchor);
}

static size_t selection_end(const Editor *editor) {
    return MAX(editor->caret, editor->anchor);
}

static void forget(EditorHistory *history) {
    for (size_t i = 0; i < history->count; i++)
        text_clear(&history->states[i].text);
    free(history->states);
    *history = (EditorHistory){0};
}

static void remember(const Editor *editor, EditorHistory *history) {
    size_t bytes = 0;
    for (size_t i = 0; i < history->count; i++)
        bytes += history->states[i].text.length;
    if (history->count == MOST_STATES || bytes > MOST_HISTORY_BYTES) {
        text_clear(&history->states[0].text);
        memmove(history->states, history->states + 1, --history->count * sizeof(EditorState));
    }
    EditorState state = {.caret = editor->caret, .anchor = editor->anchor};
    text_set(&state.text, text_string(&editor->text));
    APPEND(history->states, history->count, history->capacity) = state;
}

static void undo_or_redo(Editor *editor, EditorHistory *from, EditorHistory *to) {
    if (!from->count)
        return;
    remember(editor, to);
    EditorState state = from->states[--from->count];
    text_clear(&editor->text);
    editor->text = state.text;
    editor->anchor = state.anchor;
    editor_place(editor, state.caret, true);
    editor->changes++;
}

void editor_clear(Editor *editor) {
    text_clear(&editor->text);
    forget(&editor->past);
    forget(&editor->future);
    *editor = (Editor){0};
}

void editor_begin(Editor *editor, const char *text) {
    text_set(&editor->text, text);
    forget(&editor->past);
    forget(&editor->future);
    editor_select_all(editor);
}

void editor_insert(Editor *editor, const char *text) {
    size_t from = selection_start(editor), length = strlen(text);
    if (!length && from == selection_end(editor))
        return;
    if (!editor->typing || editor->erasing != !length || *text == ' ' || *text == '\n')
        remember(editor, &editor->past);
    forget(&editor->future);
    text_splice(&editor->text, from, selection_end(editor), text, length);
    editor->caret = editor->anchor = from + length;
    editor->typing = true;
    editor->erasing = !length;
    editor->changes++;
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
    return byte && !strchr(" \t\n,;.:/|()[]{}+^=-$*_\\", byte);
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

void editor_select_paragraph(Editor *editor, size_t offset) {
    const char *text = text_string(&editor->text);
    for (editor->anchor = offset; editor->anchor > 0 && text[editor->anchor - 1] != '\n';)
        editor->anchor--;
    editor_place(editor, offset + strcspn(text + offset, "\n"), true);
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

/* Any system's line ends become line feeds, and malformed bytes are replaced. */
static void paste(Editor *editor, const Host *host) {
    Text pasted = {0}, clean = {0};
    host->paste(host->context, &pasted);
    const char *cursor = text_string(&pasted);
    for (uint32_t character; (character = utf8_next(&cursor));)
        if (character != '\r' || *cursor != '\n')
            utf8_append(&clean, character == '\r' ? '\n' : character);
    editor->typing = false;
    editor_insert(editor, text_string(&clean));
    editor->typing = false;
    text_clear(&pasted);
    text_clear(&clean);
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
    else if (control && !shift && strcmp(key, "Z") == 0)
        undo_or_redo(editor, &editor->past, &editor->future);
    else if (control && (strcmp(key, "Z") == 0 || strcmp(key, "Y") == 0))
        undo_or_redo(editor, &editor->future, &editor->past);
    else
        return false;
    return true;
}
