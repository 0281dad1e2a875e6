/* The steps that a live page carries can be shown, one after another, and pack again as the same
 * steps. A line of the input stands for a string of the packed form. */
#include "app/io/web/packed_steps.h"

#include "tests/fuzz/page.h"

static void check_packing(const Lecture *lecture) {
    Text first = {0}, second = {0};
    Lecture again = {0};
    steps_pack(lecture, NULL, 0, &first);
    insist(steps_unpack(&again, first.bytes, first.length, &(Error){0}));
    steps_pack(&again, NULL, 0, &second);
    insist(again.count == lecture->count && second.length == first.length);
    lecture_clear(&again);
    text_clear(&first);
    text_clear(&second);
}

static void show_each(const Text *bytes, size_t count) {
    enum { MOST_SHOWN = 3 };
    Viewer viewer;
    insist(viewer_init(&viewer, (Wake){0}, bytes->bytes, bytes->length, &(Error){0}));
    for (size_t step = 0; step < MIN(count, MOST_SHOWN); step++)
        show_click(&viewer, (Click){step, (double)step, .plays = step > 0}, "");
    viewer_clear(&viewer);
}

static void try_text(const char *lines) {
    Text bytes = {0};
    text_printf(&bytes, "%s\n\n", lines);
    for (size_t i = 0; i < bytes.length; i++)
        if (bytes.bytes[i] == '\n')
            bytes.bytes[i] = '\0';
    Lecture lecture = {0};
    Error error = {0};
    if (was_read(steps_unpack(&lecture, bytes.bytes, bytes.length, &error), &error)) {
        check_packing(&lecture);
        if (is_among_few(lines))
            show_each(&bytes, lecture.count);
    }
    lecture_clear(&lecture);
    text_clear(&bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    return as_text(bytes, size, try_text);
}
