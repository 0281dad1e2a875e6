#include "app/io/film/subtitles.h"

#include <string.h>

#include "app/io/film/cue_text.h"
#include "app/io/recording/runs.h"
#include "app/io/recording/trim.h"
#include "render/scene/words.h"
#include "sim/base/memory.h"

/* A note is not left up through a long game. Most viewers can read a third faster than we allow
 * for. */
static const double LONGEST_NOTE_SECONDS = 7, TOLERABLE_HASTE = 4.0 / 3;

/* A part of the film that shows one step. */
typedef struct {
    const Clip *clip;
    const Scene *scene;
    Span seconds;
    Span recorded; /* its seconds in a recording, which need not fall on frames */
} ShownStep;

void subtitles_clear(Subtitles *subtitles) {
    for (size_t i = 0; i < subtitles->count; i++)
        free(subtitles->passages[i].plain);
    free(subtitles->passages);
    *subtitles = (Subtitles){0};
}

/* Sets `words` to the option's, as they are at this time in the film. */
static void read_words(const Subtitles *subtitles, const ShownStep *step, const Option *option,
                       double seconds, Text *words) {
    const Clip *clip = step->clip;
    Frame frame;
    if (clip->recording) {
        seconds =
            CLAMP(clip->schedule.from + seconds, step->recorded.from, step->recorded.to - 1e-6);
        frame = recording_frame(clip->recording, seconds, subtitles->kit);
    } else {
        size_t index = film_frames_in(seconds - step->seconds.from, clip->schedule.rate);
        frame = clip_frame(clip, subtitles->kit, MIN(index, clip_frames(clip) - 1),
                           scene_size(step->scene));
    }
    text_truncate(words, 0);
    stage_write_words(&frame, option, words);
}

static void add_passage(Subtitles *subtitles, const Text *words, Span seconds, bool is_caption) {
    Text plain = {0};
    if (is_caption)
        cue_text_append_line(&plain, text_string(words), words->length);
    else
        text_set(&plain, text_string(words));
    SubtitlePassage *last = subtitles->count ? &subtitles->passages[subtitles->count - 1] : NULL;
    if (is_caption && last && last->is_caption && last->seconds.to > seconds.from - 1e-6 &&
        strcmp(last->plain, text_string(&plain)) == 0)
        last->seconds.to = seconds.to;
    else if (plain.length)
        APPEND(subtitles->passages, subtitles->count, subtitles->capacity) =
            (SubtitlePassage){memory_copy_string(plain.bytes), seconds, is_caption};
    text_clear(&plain);
}

/* The time of the first frame from `from` on whose caption is not `words`; or the step's end. */
static double next_change(const Subtitles *subtitles, const ShownStep *step, const Text *words,
                          double from) {
    double rate = step->clip->schedule.rate, seconds = step->seconds.to;
    Text later = {0};
    for (size_t frame = film_frames_in(from, rate); (double)frame / rate < seconds; frame++) {
        read_words(subtitles, step, &OPTION_CAPTION, (double)frame / rate, &later);
        if (strcmp(text_string(&later), text_string(words)) != 0 ||
            !progress_report(subtitles->progress, "Timing the subtitles", -1))
            seconds = (double)frame / rate;
    }
    text_clear(&later);
    return seconds;
}

/* Its live values follow the picture as fast as they can be read, and end as the step does. */
static bool add_caption(Subtitles *subtitles, const ShownStep *step, Error *error) {
    bool is_live = scene_takes_markup(step->scene, &OPTION_CAPTION) &&
                   markup_live_names(settings_text(step->scene, &OPTION_CAPTION));
    bool going = true;
    double end = step->seconds.to;
    Text words = {0};
    for (Span shown = {.to = step->seconds.from}; shown.to < end && going;) {
        shown = (Span){shown.to, end};
        read_words(subtitles, step, &OPTION_CAPTION, shown.from, &words);
        double least =
            SHORTEST_CUE_SECONDS * ceil((double)(words.length + 1) / (2 * CUE_LINE_WIDTH));
        if (is_live && end - shown.from >= 2 * least)
            shown.to = next_change(subtitles, step, &words, shown.from + least);
        if (shown.to < end)
            shown.to = fmin(shown.to, end - least);
        else
            read_words(subtitles, step, &OPTION_CAPTION, end, &words);
        add_passage(subtitles, &words, shown, true);
        going = progress_report(subtitles->progress, "Timing the subtitles", -1);
    }
    text_clear(&words);
    return going || error_cancelled(error);
}

static bool add_words(Subtitles *subtitles, const ShownStep *step, double narration, Error *error) {
    Text notes = {0};
    read_words(subtitles, step, &OPTION_NOTES, step->seconds.to, &notes);
    Span seconds = step->seconds;
    if (narration > 0)
        seconds.to = fmin(seconds.to,
                          seconds.from + fmax(narration, cue_texts_seconds(text_string(&notes))));
    bool has_notes = notes.length > 0;
    add_passage(subtitles, &notes, seconds, false);
    text_clear(&notes);
    return has_notes || add_caption(subtitles, step, error);
}

bool subtitles_add_step(Subtitles *subtitles, const Clip *clip, double start, double narration,
                        Error *error) {
    double end = start + (double)clip_frames(clip) / clip->schedule.rate;
    return add_words(subtitles, &(ShownStep){clip, &clip->built.scene, {start, end}}, narration,
                     error);
}

/* The time in the film of the first frame that shows this second of the recording. */
static double film_time(const FrameSchedule *kept, double seconds) {
    return ceil((seconds - kept->from) * kept->rate - 1e-6) / kept->rate;
}

/* A step that was only passed through gets none. */
bool subtitles_add_recording(Subtitles *subtitles, const Clip *clip, Error *error) {
    static const Option *const words[] = {&OPTION_NOTES, &OPTION_CAPTION, NULL};
    const FrameSchedule *kept = &clip->schedule;
    double least = fmin(SHORTEST_CUE_SECONDS, recording_seconds(clip->recording));
    bool going = true;
    for (RecordedRun run = {0}; going && recording_next_run(clip->recording, words, &run);) {
        Span span = run.seconds;
        ShownStep step = {
            clip, run.scene, {film_time(kept, span.from), film_time(kept, span.to)}, span};
        if (span.to - span.from >= least && span.to > kept->from && span.from < kept->to)
            going = add_words(subtitles, &step, 0, error);
    }
    return going;
}

/* Rounded down, so that a cue is up in its first frame. */
static long milliseconds_in(double seconds, double whole) {
    return (long)(1000 * CLAMP(seconds, 0, whole) + 1e-3);
}

static Phrase time_phrase(long milliseconds, FormatKind format) {
    long seconds = milliseconds / 1000;
    return phrase("%02ld:%02ld:%02ld%c%03ld", seconds / 3600, seconds / 60 % 60, seconds % 60,
                  format == FORMAT_SRT ? ',' : '.', milliseconds % 1000);
}

size_t subtitles_write(const Subtitles *subtitles, FormatKind format, double seconds, Text *text) {
    size_t written = 0;
    text_append(text, format == FORMAT_VTT ? "WEBVTT\n\n" : "");
    for (size_t i = 0; i < subtitles->count; i++) {
        const SubtitlePassage *passage = &subtitles->passages[i];
        CueTexts cues = cue_texts_of(passage->plain);
        double read = 0;
        for (size_t cue = 0; cue < cues.count; cue++) {
            double from = mix(passage->seconds.from, passage->seconds.to, read / cues.seconds);
            read += cues.items[cue].seconds;
            double to = mix(passage->seconds.from, passage->seconds.to, read / cues.seconds);
            to = passage->is_caption ? to : fmin(to, from + LONGEST_NOTE_SECONDS);
            long first = milliseconds_in(from, seconds), last = milliseconds_in(to, seconds);
            if (first == last)
                continue;
            text_printf(text, "%zu\n%s --> %s\n", ++written, time_phrase(first, format).text,
                        time_phrase(last, format).text);
            cue_text_escape(text, cues.items[cue].lines, format);
            text_append(text, "\n\n");
        }
        cue_texts_clear(&cues);
    }
    return written;
}

Phrase subtitles_haste_note(const Subtitles *subtitles, double seconds) {
    Phrase first = {0};
    size_t count = 0;
    for (size_t i = 0; i < subtitles->count; i++) {
        const SubtitlePassage *passage = &subtitles->passages[i];
        double needed = cue_texts_seconds(passage->plain);
        double given = passage->seconds.to - passage->seconds.from;
        if (!passage->is_caption && needed > TOLERABLE_HASTE * given && !count++)
            first = phrase("the notes at %s take %.1f s to read, and their step lasts %.1f s",
                           trim_time_phrase(CLAMP(passage->seconds.from, 0, seconds)).text, needed,
                           given);
    }
    return count > 1 ? phrase("%s; %s as well", first.text,
                              count == 2 ? "one later step is too short"
                                         : phrase("%zu later steps are too short", count - 1).text)
                     : first;
}
