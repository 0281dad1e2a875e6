/* A tool of the build, which describes the program from its own tables:
 *
 *     describe manual                          the manual page
 *     describe reference                       docs/reference/options.md
 *     describe glossary                        docs/reference/glossary.md
 *     describe completion < completion.bash    the completion for bash
 */
#include <stdio.h>
#include <string.h>

#include "app/install/completion.h"
#include "app/install/reference.h"

int main(int count, char **words) {
    const char *wanted = count == 2 ? words[1] : "";
    if (strcmp(wanted, "manual") == 0) {
        reference_print_manual();
    } else if (strcmp(wanted, "reference") == 0) {
        reference_print_page();
    } else if (strcmp(wanted, "glossary") == 0) {
        reference_print_glossary();
    } else if (strcmp(wanted, "completion") == 0) {
        for (int byte; (byte = getchar()) != EOF;)
            putchar(byte);
        completion_print_words();
    } else {
        fputs("usage: describe manual | reference | glossary | completion\n", stderr);
        return 2;
    }
    return fflush(stdout) != 0 || ferror(stdout);
}
