#include "app/cli/subcommand.h"

#include <string.h>

#include "app/cli/idle_options.h"
#include "app/io/export/export.h"
#include "app/io/export/handout_layout.h"
#include "app/io/lecture.h"
#include "app/io/lecture_source.h"
#include "app/io/recording/file.h"
#include "app/io/scene_media.h"
#include "sim/dynamics/game.h"

static const Option FLAG_FRAMES = {
    .name = "frames",
    .help = "Write a film as numbered PNGs: x.png gives x-0000.png and on. So does -o x%04d.png.",
    .kind = VALUE_SWITCH,
};

static const Option FLAG_SPLIT = {
    .name = "split",
    .help = "Write each scene of a lecture to a numbered file of its own.",
    .kind = VALUE_SWITCH,
};

static const Option FLAG_STEPS = {
    .name = "steps",
    .help =
        "Make a still of each click, all in one frame: the pages of a PDF, numbered PNGs or SVGs, "
        "a Beamer document (.tex) or a picture with overlays (.tikz).",
    .kind = VALUE_SWITCH,
};

static const Option FLAG_HANDOUT = {
    .name = "handout",
    .help = "Make an A4 PDF to print, with so many scenes a page and their notes.",
    .kind = VALUE_WHOLE,
    .least = 1,
    .most = MOST_ON_A_HANDOUT_PAGE,
};

static const Option FLAG_SCENE = {
    .name = "scene",
    .help = "Export only this scene of a lecture, by its number or its title; 2.3 is the third "
            "step of the second.",
    .placeholder = "WHICH",
};

static bool check_trim(const char *text, Error *error) {
    return trim_read_span(text, &(Span){0}, error);
}

static const Option FLAG_TRIM = {
    .name = "trim",
    .help = "Film only these seconds of a recording, such as 2..10 or 0:05..end, in place of the "
            "trim that it was saved with.",
    .placeholder = "FROM..TO",
    .check = check_trim,
};

static const Option FLAG_POINTER = {
    .name = "pointer",
    .help = "Show the pointer in the film of a recording.",
    .kind = VALUE_SWITCH,
    .fallback = "yes",
};

static bool read_destination(const Settings *flags, Export *export, Error *error) {
    export->path = settings_text(flags, &FLAG_OUTPUT);
    export->split = settings_switch(flags, &FLAG_SPLIT);
    export->steps = settings_switch(flags, &FLAG_STEPS);
    export->uses_cache = settings_switch(flags, &FLAG_CACHE);
    export->handout = (int)settings_whole(flags, &FLAG_HANDOUT);
    if (!*export->path)
        return error_set(error, STATUS_BAD_INPUT,
                         "name the file to write, such as -o game.png or -o game.mp4");
    export->format = format_of_path(export->path, error);
    if (!export->format)
        return false;
    if (export->handout && export->format->kind != FORMAT_PDF)
        return error_set(error, STATUS_BAD_INPUT, "--handout writes a PDF; end the name in .pdf");
    if (export->steps && export->format->kind == FORMAT_FRAMES)
        export->format = &FORMATS[FORMAT_PNG];
    if (settings_switch(flags, &FLAG_FRAMES)) {
        if (strcmp(export->format->extension, ".png") != 0)
            return error_set(error, STATUS_BAD_INPUT, "--frames writes PNGs; end the name in .png");
        export->format = &FORMATS[FORMAT_FRAMES];
    }
    if (export->split && export->format->kind == FORMAT_FRAMES)
        return error_set(error, STATUS_BAD_INPUT,
                         "numbered PNGs cannot be split by scene; choose one with --scene");
    return true;
}

static bool read_scenes(const Invocation *invocation, Lecture *lecture, size_t *first,
                        Export *export, Error *error) {
    if (!invocation_read_lecture(invocation, lecture, error))
        return false;
    SceneSteps steps = {1, 0, lecture->count};
    if (settings_has(&invocation->flags, &FLAG_SCENE) &&
        !lecture_find(lecture, settings_text(&invocation->flags, &FLAG_SCENE), &steps, error))
        return error_blame(error, &FLAG_SCENE);
    lecture_override(lecture, &invocation->scene);
    *first = steps.first;
    export->scenes = lecture->scenes + steps.first;
    export->count = steps.end - steps.first;
    export->scenes_before = steps.number - 1;
    Lecture chosen = export_lecture(export);
    lecture_read_files(&chosen, invocation->file);
    return true;
}

static void note_idle_for_scenes(const Invocation *invocation, const Export *export) {
    Medium medium = export_medium(export);
    idle_options_note_in(export->scenes, export->count, &medium, invocation);
    idle_options_note_unread(
        &invocation->flags,
        (const Option *const[]){&FLAG_OUTPUT, &FLAG_FRAMES, &FLAG_SPLIT, &FLAG_STEPS, &FLAG_HANDOUT,
                                &FLAG_SCENE, &FLAG_LECTURE, &FLAG_THREADS, &FLAG_CACHE, NULL},
        "here: it applies only to a recording");
    Lecture lecture = export_lecture(export);
    if (export->split && lecture_scene_count(&lecture) == 1)
        print_note("--split has no effect here: it applies only to several scenes");
    else if (export->split && medium.file_a_click)
        print_note("--split has no effect here: each click has a file of its own");
    if (export->steps && !format_is_still(export->format))
        print_note("--steps has no effect on %s: it applies only to a still", medium.label);
}

static void note_idle_for_recording(const Invocation *invocation, const Export *export) {
    Medium medium = export_medium(export);
    const Option *read[8] = {0};
    size_t count = 0;
    for (const Option *const *option = WHOLE_EXPORT_OPTIONS; *option; option++)
        if (count + 1 < COUNT_OF(read) &&
            option_applies(*option, (Situation){export->scenes, &medium}))
            read[count++] = *option;
    Phrase reason = phrase("on a recording made into %s", medium.label);
    idle_options_note_unread(&invocation->scene, read, reason.text);
    idle_options_note_unread(&invocation->flags,
                             (const Option *const[]){&FLAG_OUTPUT, &FLAG_FRAMES, &FLAG_TRIM,
                                                     &FLAG_THREADS, &FLAG_CACHE,
                                                     medium.subtitles ? NULL : &FLAG_POINTER, NULL},
                             reason.text);
}

static void print_notes(const Invocation *invocation, const Export *export, const char *notes) {
    report_begin(invocation);
    (export->recording ? note_idle_for_recording : note_idle_for_scenes)(invocation, export);
    for (int length; *notes; notes += length + 1) {
        length = (int)strcspn(notes, "\n");
        report_note(invocation, "%.*s", length, notes);
    }
}

static bool read_trim(const Invocation *invocation, Export *export, Error *error) {
    if (!settings_has(&invocation->flags, &FLAG_TRIM))
        return true;
    Span kept;
    double whole = recording_seconds(export->recording);
    trim_read_span(settings_text(&invocation->flags, &FLAG_TRIM), &kept, error);
    if (kept.from >= whole) {
        error_set(error, STATUS_BAD_INPUT, "this keeps nothing, since the recording ends at %s",
                  trim_time_phrase(whole).text);
        return error_blame(error, &FLAG_TRIM);
    }
    if (kept.to > whole && !isinf(kept.to))
        report_note(invocation, "the recording ends at %s", trim_time_phrase(whole).text);
    export->trim = trim_to(kept, export->recording);
    return true;
}

static bool read_recording(const Invocation *invocation, Export *export, Error *error) {
    OpenedRecording opened;
    if (!recording_read(&opened, invocation->recording, invocation->progress, error))
        return false;
    if (*opened.note.text)
        report_note(invocation, "%s", opened.note.text);
    export->scenes = &invocation->scene;
    export->count = 1;
    export->recording = opened.recording;
    export->trim = opened.trim;
    export->pointer = settings_switch(&invocation->flags, &FLAG_POINTER);
    return read_trim(invocation, export, error);
}

static bool run(const Invocation *invocation, Error *error) {
    Lecture lecture = {0};
    Text notes = {0};
    size_t first = 0, failed = SIZE_MAX;
    Export export = {
        .flags = &invocation->scene, .is_trial = invocation->is_trial, .failed_scene = &failed};
    bool done =
        read_destination(&invocation->flags, &export, error) &&
        (invocation->recording ? read_recording(invocation, &export, error)
                               : read_scenes(invocation, &lecture, &first, &export, error)) &&
        export_run(&export, invocation->progress, &notes, error);
    if (done)
        print_notes(invocation, &export, text_string(&notes));
    else if (invocation->file && failed != SIZE_MAX &&
             !settings_has(&invocation->scene, error->option))
        lecture_blame_line(invocation->file, first + failed, error);
    shared_release(export.recording);
    text_clear(&notes);
    lecture_clear(&lecture);
    return done;
}

const Subcommand SUBCOMMAND_EXPORT = {
    .name = "export",
    .usage = "[START | FILE.stair | FILE.stairrec] -o FILE",
    .summary = "a still, slides or a film; the extension picks the format",
    .bare = &OPTION_START,
    .takes_file = true,
    .flags = (const Option *const[]){&FLAG_OUTPUT, &FLAG_FRAMES, &FLAG_SPLIT, &FLAG_STEPS,
                                     &FLAG_HANDOUT, &FLAG_SCENE, &FLAG_LECTURE, &FLAG_TRIM,
                                     &FLAG_POINTER, &FLAG_THREADS, &FLAG_CACHE, NULL},
    .run = run,
};
