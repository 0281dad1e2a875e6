/* Commands for the user to paste into a terminal. */
#pragma once

#include "sim/base/text.h"

/* Appends `word`, quoted if need be: for a POSIX shell, or on Windows for the Command Prompt. */
void shell_word_write(Text *text, const char *word);
