/* The lines of a recording, after a first scene: one that is read can be drawn, and saves as the
 * same length. */
#include "app/io/recording/file.h"

#include "tests/fuzz/fuzz.h"

static void draw_throughout(const Recording *recording) {
    static DrawKit *kit;
    kit = kit ? kit : draw_kit_new();
    DrawList list;
    draw_list_init(&list, draw_kit_fonts(kit));
    for (int third = 0; third <= 3; third++)
        recording_draw(recording, recording_seconds(recording) * third / 3, true, kit,
                       (Box){0, 0, 640, 360}, &list);
    draw_list_clear(&list);
}

static void try_in(const char *view, const char *lines) {
    Text text = {0};
    text_printf(
        &text,
        "{\"staircase-recording\":2}\n{\"scene\":{\"set\":\"cards = 8\\ntrials = 9\\nview = "
        "%s\",\"unset\":[]},\"earlier\":{\"set\":\"format = 1\",\"unset\":[]}}\n%s",
        view, lines);
    OpenedRecording opened, again;
    Error error = {0};
    bool read =
        recording_parse(&opened, text.bytes, "file", &(Progress){stop_soon, &(int){40}}, &error);
    if (error.status != STATUS_CANCELLED && was_read(read, &error)) {
        draw_throughout(opened.recording);
        text_truncate(&text, 0);
        recording_format(opened.recording, opened.trim, &(RecordingCursor){0}, &text);
        insist(recording_parse(&again, text.bytes, "saved", NULL, &error));
        insist(recording_seconds(again.recording) == recording_seconds(opened.recording));
        shared_release(again.recording);
        shared_release(opened.recording);
    }
    text_clear(&text);
}

static void try_text(const char *lines) {
    size_t views = 1;
    while (view_at(views))
        views++;
    try_in(view_at(strlen(lines) % views)->name, lines);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    return as_text(bytes, size, try_text);
}
