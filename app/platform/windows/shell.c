#include "app/platform/shell.h"

#include <string.h>

/* The Command Prompt acts on % and a line break even between quotation marks, and any " ends them.
 * So those go outside the marks, after its escape character. $ and ` do too, lest PowerShell run
 * them. */
static const char UNQUOTABLE[] = "\"%\n$`";

/* The program's own reading of the line halves the backslashes that come before a mark. */
static void write_quoted(Text *text, const char *part, size_t length) {
    text_append(text, "\"");
    text_append_bytes(text, part, length);
    for (; length > 0 && part[length - 1] == '\\'; length--)
        text_append(text, "\\");
    text_append(text, "\"");
}

void shell_word_write(Text *text, const char *word) {
    static const char plain[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
                                "0123456789,./:+-_";
    if (!word[strspn(word, plain)]) {
        text_append(text, *word ? word : "\"\"");
        return;
    }
    while (*word) {
        size_t length = strcspn(word, UNQUOTABLE);
        if (length)
            write_quoted(text, word, length);
        else if (*word == '\n')
            text_append(text, "^\n\n");
        else
            text_printf(text, "%s^%c", *word == '"' ? "\\" : "", *word);
        word += length ? length : 1;
    }
}
