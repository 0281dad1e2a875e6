/* The address of a live page brings no words and no script. It can be followed, and the address
 * that the page then writes can be read. */
#include "render/scene/words.h"
#include "tests/fuzz/page.h"

static void check_is_harmless(const Link *link) {
    for (size_t i = 0; i < link->values.count; i++) {
        const Option *option = link->values.items[i]->option;
        insist(option->widget != WIDGET_SCRIPT && !options_include(WORD_OPTIONS, option));
    }
}

static void follow(const char *lines) {
    static const char STEPS[] = "start=4,1,1\0";
    static Viewer viewer;
    if (!viewer.viewport.kit)
        insist(viewer_init(&viewer, (Wake){0}, STEPS, sizeof STEPS, &(Error){0}));
    show_click(&viewer, (Click){0}, lines);
    if (!viewer_is_ready(&viewer))
        return;
    Text written = {0};
    Link again = {0};
    link_write(document_scene(&viewer.scenes.document), &viewer.workspace, &written);
    insist(link_read(&again, text_string(&written), &(Error){0}));
    link_clear(&again);
    text_clear(&written);
}

static void try_text(const char *lines) {
    Link link = {0};
    Error error = {0};
    if (!was_read(link_read(&link, lines, &error), &error))
        insist(link_is_empty(&link));
    check_is_harmless(&link);
    if (!link_is_empty(&link) && is_among_few(lines))
        follow(lines);
    link_clear(&link);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    return as_text(bytes, size, try_text);
}
