#include "render/views/steady.h"

#include <string.h>

#include "render/marks/room.h"
#include "render/scene/step.h"
#include "render/scene/words.h"

/* In bytes. Only the first few braces get room. */
enum { LONGEST_BRACES = 4000 };

static void add_braces(const char *marks, Text *braces) {
    for (const char *line = marks; *line && braces->length < LONGEST_BRACES;) {
        SceneMark mark = {0};
        int length = (int)strcspn(line, "\n");
        if (mark_read(line, &mark, &(Error){0}) && mark_has_own_room(&mark))
            text_printf(braces, "%.*s\n", length, line);
        mark_clear(&mark);
        line += length + (line[length] == '\n');
    }
}

void steady_room(const Scene *steps, size_t count, Scene *room) {
    const char *longest = "";
    Text braces = {0};
    for (size_t i = 0; i < count; i++) {
        const char *caption = settings_text(&steps[i], &OPTION_CAPTION);
        const char *marks = settings_text(&steps[i], &OPTION_MARK);
        longest = strlen(caption) > strlen(longest) ? caption : longest;
        if (i == 0 || marks != settings_text(&steps[i - 1], &OPTION_MARK))
            add_braces(marks, &braces);
    }
    settings_clear(room);
    settings_put(room, &STEP_STEADY, "yes");
    if (*longest && count > 1)
        settings_put(room, &STEP_ROOM_CAPTION, "%s", longest);
    if (braces.length && count > 1)
        settings_put(room, &STEP_ROOM_MARKS, "%s", braces.bytes);
    text_clear(&braces);
}
