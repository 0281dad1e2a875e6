/* Text being edited: the caret, the selection, its own undo and the keys. No drawing. */
#pragma once

#include "app/core/session.h"

typedef struct {
    Text text;
    size_t caret, anchor;
} EditorState;

typedef struct {
    EditorState *states;
    size_t count, capacity;
} EditorHistory;

/* Zeroed, it is empty. Offsets are bytes, always between characters. */
typedef struct {
    Text text;
    size_t caret, anchor; /* the selection lies between them */
    EditorHistory past, future;
    bool typing, erasing; /* so that a word, or a run of deleting, is undone at once */
    uint64_t changes;     /* of the text, ever */
} Editor;

void editor_clear(Editor *editor);
/* Starts on this text, all selected. */
void editor_begin(Editor *editor, const char *text);
void editor_insert(Editor *editor, const char *text);
void editor_place(Editor *editor, size_t offset, bool extend);
void editor_select_word(Editor *editor, size_t offset);
void editor_select_paragraph(Editor *editor, size_t offset);
void editor_select_all(Editor *editor);
/* Returns whether the key is one of editing. */
bool editor_key(Editor *editor, const char *key, const Host *host);
