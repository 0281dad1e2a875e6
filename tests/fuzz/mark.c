/* A mark that is read writes a line that reads back the same, a fault is at the start of a line,
 * and any marks can be checked, drawn and clicked on. */
#include "render/marks/mark.h"

#include "render/scene/words.h"
#include "render/views/options.h"
#include "render/views/stage.h"
#include "render/views/stage_marks.h"
#include "tests/fuzz/fuzz.h"

static void write_and_read(const SceneMark *mark) {
    Text first = {0}, second = {0};
    SceneMark again = {0};
    mark_write(&first, mark);
    insist(mark_read(text_string(&first), &again, &(Error){0}));
    mark_write(&second, &again);
    insist(!strcmp(text_string(&first), text_string(&second)));
    insist(mark->referent.kind == REFERENT_POINT || marks_alike(mark, &again));
    mark_clear(&again);
    text_clear(&first);
    text_clear(&second);
}

static void draw(const char *marks) {
    static DrawKit *kit;
    static BuiltScene built;
    Error error = {0};
    if (!kit) {
        Scene scene = {0};
        kit = draw_kit_new();
        insist(scene_set(&scene, "start", "4,1,1,1", &error));
        insist(scene_set(&scene, "to", "1", &error));
        insist(built_scene_build(&built, &(Build){.scene = &scene}, &error));
        settings_clear(&scene);
    }
    if (!was_read(settings_set(&built.scene, &OPTION_MARK, marks, &error), &error))
        return;
    Frame frame = stage_frame(kit, &built, 0.4, 640, 360);
    was_read(stage_marks_check(&frame, &error), &error);
    DrawList list;
    draw_list_init(&list, frame.fonts);
    stage_marks_draw(&frame, &list, NULL, 0.7, false, NULL);
    for (size_t i = 0; i < list.step_count; i++)
        insist(isfinite(list.steps[i].to.x + list.steps[i].to.y));
    insist(stage_mark_at(&frame, (Point){320, 180}, NULL, &(Box){0}) < MOST_MARKS);
    draw_list_clear(&list);
}

static void try_text(const char *text) {
    Error error = {0};
    if (!was_read(marks_check(text, &error), &error))
        insist(error.offset < strlen(text) && (!error.offset || text[error.offset - 1] == '\n'));
    MarkList marks = {0};
    mark_list_read(&marks, text);
    for (size_t i = 0; i < marks.count; i++)
        write_and_read(&marks.items[i]);
    if (marks.count && is_among_few(text))
        draw(text);
    mark_list_clear(&marks);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    return as_text(bytes, size, try_text);
}
