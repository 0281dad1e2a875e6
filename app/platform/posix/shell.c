#include "app/platform/shell.h"

#include <string.h>

void shell_word_write(Text *text, const char *word) {
    static const char plain[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
                                "0123456789,./:+-_";
    if (*word && !word[strspn(word, plain)]) {
        text_append(text, word);
        return;
    }
    text_append(text, "'");
    for (; *word; word++)
        text_append_bytes(text, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    text_append(text, "'");
}
