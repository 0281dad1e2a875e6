#include "app/cli/window.h"

#include "app/cli/idle_options.h"
#include "render/scene/output.h"
#include "sim/dynamics/game.h"

static bool check_window_size(const char *text, Error *error) {
    return OPTION_SIZE.check(text, error);
}

const Option FLAG_WINDOW_SIZE = {
    .name = "window-size",
    .help = "The size at which the window opens.",
    .placeholder = "WxH",
    .check = check_window_size,
};

const Option FLAG_UI_SCALE = {
    .name = "ui-scale",
    .help = "Magnifies the controls, where the desktop’s own scale is not right.",
    .kind = VALUE_REAL,
    .least = 0.5,
    .most = 4,
};

const Option FLAG_PRESENT = {
    .name = "present",
    .help = "Open in presenter mode.",
    .kind = VALUE_SWITCH,
};

const Option FLAG_SPEAKER = {
    .name = "speaker",
    .help = "Present, with the speaker’s window, even if there is only one display.",
    .kind = VALUE_SWITCH,
};

const Option FLAG_DISPLAY = {
    .name = "display",
    .help = "The display that the stage fills while presenting, counted from 1.",
    .kind = VALUE_WHOLE,
    .least = 1,
    .most = 64,
};

const Option FLAG_FRAME_TIMES = {
    .name = "frame-times",
    .help = "On quitting, print how long the last 1,200 frames took, and each step to show.",
    .kind = VALUE_SWITCH,
};

const Subcommand SUBCOMMAND_WINDOW = {
    .name = "",
    .usage = "[START | FILE.stair | FILE.stairrec] [options]",
    .summary = "Opens a window on Bulgarian solitaire. START is a position, such as 3,1,4,1,6.",
    .bare = &OPTION_START,
    .takes_file = true,
    .flags = (const Option *const[]){&FLAG_LECTURE, &FLAG_PRESENT, &FLAG_SPEAKER, &FLAG_DISPLAY,
                                     &FLAG_WINDOW_SIZE, &FLAG_UI_SCALE, &FLAG_FRAME_TIMES,
                                     &FLAG_CACHE, NULL},
};

bool window_check_lecture(const Invocation *invocation, Error *error) {
    Lecture lecture = {0};
    bool read = invocation_read_lecture(invocation, &lecture, error);
    lecture_override(&lecture, &invocation->scene);
    idle_options_note_in(lecture.scenes, lecture.count, NULL, invocation);
    if (scene_moment(&invocation->scene) != scene_opening(&invocation->scene) &&
        settings_has(&invocation->scene, &OPTION_AT))
        print_note("--at is only for a still; --range 3..end, say, opens the window at move 3");
    lecture_clear(&lecture);
    return read;
}
