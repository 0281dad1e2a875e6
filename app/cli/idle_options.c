#include "app/cli/idle_options.h"

#include <string.h>

#include "sim/base/memory.h"

/* `reasons` has one for each flag, and is freed. Flags with the same reason share a note. */
static void print_notes(const Scene *flags, Phrase *reasons) {
    for (size_t first = 0; first < flags->count; first++) {
        Phrase reason = reasons[first];
        Text names = {0};
        int count = 0;
        for (size_t i = first; i < flags->count && *reason.text; i++) {
            if (strcmp(reasons[i].text, reason.text) != 0)
                continue;
            text_printf(&names, "%s--%s", count++ ? ", " : "", flags->items[i]->option->name);
            reasons[i] = (Phrase){0};
        }
        if (count > 0)
            print_note("%s %s no effect %s", names.bytes, count > 1 ? "have" : "has", reason.text);
        text_clear(&names);
    }
    free(reasons);
}

void idle_options_note(const Subcommand *subcommand, const Scene *flags) {
    Phrase *reasons = memory_new(flags->count, sizeof *reasons);
    for (size_t i = 0; i < flags->count; i++)
        reasons[i] = option_rows_idle_reason(subcommand->options,
                                             phrase("`staircase %s`", subcommand->name).text,
                                             (Situation){flags}, flags->items[i]->option);
    print_notes(flags, reasons);
}

void idle_options_note_in(const Scene *scenes, size_t count, const Medium *medium,
                          const Scene *flags) {
    Phrase *reasons = memory_new(flags->count, sizeof *reasons);
    for (size_t i = 0; i < flags->count; i++) {
        for (size_t scene = 0; scene < count; scene++) {
            Phrase reason =
                scene_idle_reason((Situation){&scenes[scene], medium}, flags->items[i]->option);
            bool differs = scene > 0 && strcmp(reason.text, reasons[i].text) != 0;
            reasons[i] = differs && *reason.text ? phrase("in any of these scenes") : reason;
            if (!*reason.text)
                break;
        }
    }
    print_notes(flags, reasons);
}
