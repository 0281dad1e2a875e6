/* One line of text being edited: the caret, the selection and the keys. No drawing. */
#pragma once

#include "app/core/session.h"

/* Zeroed, it is empty. Offsets are bytes, always between characters. */
typedef struct {
    Text text;
    size_t caret, anchor; /* the selection lies between them */
    Text before;          /* what Ctrl+Z swaps back */
    bool typing;          /* so that a run of typing is undone at once */
} Editor;

void editor_clear(Editor *editor);
/* Starts on this text, all selected. */
void editor_begin(Editor *editor, const char *text);
void editor_insert(Editor *editor, const char *text);
void editor_place(Editor *editor, size_t offset, bool extend);
void editor_select_word(Editor *editor, size_t offset);
void editor_select_all(Editor *editor);
/* Returns whether the key is one of editing. */
bool editor_key(Editor *editor, const char *key, const Host *host);
