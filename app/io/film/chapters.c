#include "app/io/film/chapters.h"

#include <inttypes.h>
#include <string.h>

#include "app/io/film/cue_text.h"
#include "app/io/recording/runs.h"
#include "render/scene/words.h"
#include "sim/base/memory.h"

static const double SHORTEST_RECORDED_SECONDS = 1;

void chapters_clear(Chapters *chapters) {
    free(chapters->items);
    *chapters = (Chapters){0};
}

static bool opens_with_heading(const char *text) {
    return text[strspn(text, " \n")] == '#' || markup_is_title_slide(text);
}

Phrase chapter_title(const Frame *frame, size_t scene) {
    Text words = {0}, line = {0};
    stage_write_words(frame, &OPTION_TITLE, &words);
    if (!words.length && opens_with_heading(settings_text(frame->scene, &OPTION_TEXT))) {
        stage_write_words(frame, &OPTION_TEXT, &words);
        text_truncate(&words, strcspn(text_string(&words), "\n"));
    }
    cue_text_append_line(&line, text_string(&words), words.length);
    Phrase title = line.length ? phrase("%s", line.bytes) : phrase("Scene %zu", scene);
    text_clear(&words);
    text_clear(&line);
    return title;
}

static void add(Chapters *chapters, const Frame *opening, size_t scene, size_t frame) {
    if (chapters->count && chapters->items[chapters->count - 1].scene == scene)
        return;
    Chapter chapter = {scene, chapters->count ? frame : 0, chapter_title(opening, scene)};
    APPEND(chapters->items, chapters->count, chapters->capacity) = chapter;
}

void chapters_add_step(Chapters *chapters, const Clip *clip, DrawKit *kit, size_t scene,
                       size_t frame) {
    Frame opening = clip_first_frame(clip, kit, scene_size(&clip->built.scene));
    add(chapters, &opening, scene, frame);
}

void chapters_add_recording(Chapters *chapters, const Clip *clip, DrawKit *kit) {
    const FrameSchedule *kept = &clip->schedule;
    for (RecordedRun run = {0}; recording_next_run(clip->recording, (const Option *[]){0}, &run);) {
        double from = fmax(run.seconds.from, kept->from), to = fmin(run.seconds.to, kept->to);
        if (!run.scene_number || to - from < SHORTEST_RECORDED_SECONDS)
            continue;
        Frame opening = recording_frame(clip->recording, run.seconds.from, kit);
        add(chapters, &opening, run.scene_number, film_frames_in(from - kept->from, kept->rate));
    }
}

static void write_title(const char *title, Text *text) {
    text_append(text, "title=");
    for (const char *at = title; *at; at++)
        text_printf(text, "%s%c", strchr("=;#\\", *at) ? "\\" : "", *at);
    /* ffmpeg takes even an escaped backslash to escape the line feed after it. */
    text_append(text, text->bytes[text->length - 1] == '\\' ? " \n" : "\n");
}

/* Rounded down, so that going to a chapter does not pass over its first frame. */
static int64_t milliseconds_at(size_t frame, Fraction rate) {
    return (int64_t)(1000 * (double)frame / fraction_real(rate) + 1e-6);
}

void chapters_write(const Chapters *chapters, size_t frames, Fraction rate, Text *text) {
    if (chapters->count < 2)
        return;
    text_append(text, ";FFMETADATA1\n");
    for (size_t i = 0; i < chapters->count; i++) {
        const Chapter *chapter = &chapters->items[i];
        text_printf(text, "[CHAPTER]\nTIMEBASE=1/1000\nSTART=%" PRId64 "\nEND=%" PRId64 "\n",
                    milliseconds_at(chapter->frame, rate),
                    milliseconds_at(i + 1 < chapters->count ? chapter[1].frame : frames, rate));
        write_title(chapter->title.text, text);
    }
}
