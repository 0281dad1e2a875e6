/* Joins the command line to the window, the one part that needs SDL. */
#include "app/cli/cli.h"
#include "app/cli/window.h"
#include "app/platform/devices.h"
#include "app/platform/program.h"
#include "app/sdl/window.h"

static bool open_window(const Invocation *invocation, Error *error) {
    program_leave_terminal();
    const Settings *flags = &invocation->flags;
    WindowOptions options = {
        .scene = &invocation->scene,
        .source = invocation_source(invocation),
        .recording = invocation->recording,
        .shows_faults = invocation->file && !devices_include_terminal(),
        .offers_tour = !invocation->scene.count && !flags->count && !invocation->file &&
                       !invocation->recording,
        .scale = settings_real(flags, &FLAG_UI_SCALE),
        .present = settings_switch(flags, &FLAG_PRESENT),
        .speaker = settings_switch(flags, &FLAG_SPEAKER),
        .display = (int)settings_whole(flags, &FLAG_DISPLAY),
        .uses_cache = settings_switch(flags, &FLAG_CACHE),
        .reports_frames = settings_switch(flags, &FLAG_FRAME_TIMES),
    };
    if (settings_has(flags, &FLAG_WINDOW_SIZE)) {
        Scene sized = {0};
        settings_put(&sized, &OPTION_SIZE, "%s", settings_text(flags, &FLAG_WINDOW_SIZE));
        options.size = scene_size(&sized);
        settings_clear(&sized);
    }
    return (window_check_lecture(invocation, error) || options.shows_faults) &&
           window_run(&options, error);
}

static int run(int count, char *const *words) {
    Subcommand window = SUBCOMMAND_WINDOW;
    window.run = open_window;
    return cli_main(count, words, &window);
}

int main(int count, char **words) {
    return program_run(count, words, run);
}
