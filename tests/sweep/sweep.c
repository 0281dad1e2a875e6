/* A seeded sweep over combinations of every option. A command fails it by crashing, by working too
 * long without a report of progress, by making a blank picture, by leaving a stray file, or by
 * offering a remedy that does not work. Work that is long and says how long is cancelled.
 * SWEEP_COMMANDS, SWEEP_SEED and SWEEP_SECONDS choose a longer or another run. */
#include <cairo.h>
#include <glob.h>
#include <signal.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "app/cli/arguments.h"
#include "app/platform/paths.h"
#include "render/scene/output.h"
#include "sim/base/remedy.h"
#include "tests/support/app_scratch.h"
#include "tests/support/check.h"
#include "tests/sweep/commands.h"

/* In seconds of the processor, so that a busy machine fails nothing. */
#ifdef __SANITIZE_ADDRESS__
enum { LONGEST_SILENCE = 60, LONGEST_WITHOUT_ESTIMATE = 100 };
#else
enum { LONGEST_SILENCE = 6, LONGEST_WITHOUT_ESTIMATE = 15 };
#endif
/* In seconds of the clock, for a command that is stuck waiting. */
enum { LONGEST_WAIT = 250 };

/* The exit statuses of a child. Those below 10 are left to the sanitizers. */
typedef enum { ENDED_DONE = 10, ENDED_REFUSED, ENDED_CANCELLED, ENDED_FAULTY } Ending;

static double seconds_allowed;

static double seconds_used(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static _Noreturn void fault(const char *what, const char *detail) {
    FILE *file = fopen("../fault", "w");
    if (file) {
        fprintf(file, "%s%s", what, detail);
        fclose(file);
    }
    _exit(ENDED_FAULTY);
}

static void restart_silence(void) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {LONGEST_SILENCE}}, NULL);
}

static bool report(void *context, const char *activity, double fraction) {
    atomic_bool *cancelled = context;
    if (*cancelled)
        return false;
    restart_silence();
    if (seconds_used() > LONGEST_WITHOUT_ESTIMATE && fraction < 0)
        fault("long work with no estimate: ", activity);
    if (seconds_used() > seconds_allowed && fraction >= 0)
        *cancelled = true;
    return !*cancelled;
}

static bool is_one_colour(const char *path) {
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    if (cairo_surface_status(image))
        fault("a PNG that cannot be read: ", path);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    size_t count = (size_t)cairo_image_surface_get_width(image) *
                   (size_t)cairo_image_surface_get_height(image),
           alike = 0;
    while (alike < count && pixels[alike] == pixels[0])
        alike++;
    cairo_surface_destroy(image);
    return alike == count;
}

static void check_files(const Invocation *invocation, bool done) {
    glob_t files, hidden;
    glob("*", 0, NULL, &files);
    if (glob(".?*.*", 0, NULL, &hidden) == 0 || (!done && files.gl_pathc))
        fault("a file is left: ", hidden.gl_pathc ? hidden.gl_pathv[0] : files.gl_pathv[0]);
    if (done && settings_has(&invocation->flags, &FLAG_OUTPUT) && !files.gl_pathc)
        fault("no file was written", "");
    /* A camera may be pointed at nothing. */
    bool aimed = settings_has(&invocation->scene, &OPTION_CAMERA) ||
                 settings_has(&invocation->scene, &OPTION_CAMERA_TO);
    /* The scenes of a file are not known here. */
    bool has_picture = !invocation->file && scene_view(&invocation->scene)->draw;
    if (files.gl_pathc && !aimed && has_picture &&
        strcmp(path_extension(files.gl_pathv[0]), ".png") == 0 && is_one_colour(files.gl_pathv[0]))
        fault("a blank picture", "");
    globfree(&files);
    globfree(&hidden);
}

static Ending run_once(const Subcommand *subcommand, Invocation *invocation, Error *error) {
    atomic_bool cancelled = false;
    Progress progress = threads_progress(report, &cancelled);
    invocation->progress = &progress;
    *error = (Error){0};
    bool done = subcommand_run(subcommand, invocation, error);
    invocation->progress = NULL;
    restart_silence();
    check_files(invocation, done);
    if (!done && (error->status == STATUS_FAILED || !*error->message))
        fault("it failed: ", error->message);
    return done ? ENDED_DONE : error->status == STATUS_CANCELLED ? ENDED_CANCELLED : ENDED_REFUSED;
}

/* A film or a listing can prove too long, say, only once a mended game has been played out. That is
 * a fault of its own. */
static bool is_about_output(const Error *error) {
    return !error->option || options_include(OUTPUT_OPTIONS, error->option);
}

static Ending run_in_child(const SweptCommand *command) {
    if (!freopen("../output", "w", stdout) || !freopen("../errors", "w", stderr))
        fault("no file for the output", "");
    static const int crashes[] = {SIGSEGV, SIGFPE, SIGILL, SIGBUS};
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        signal(crashes[i], SIG_DFL);
    FILE *file = fopen(SWEPT_LECTURE, "w");
    if (!file || fputs(text_string(&command->lecture), file) == EOF || fclose(file))
        fault("no file for the lecture", "");
    alarm(LONGEST_WAIT);
    restart_silence();
    Invocation invocation = {0};
    Error error = {0};
    Ending ending = ENDED_REFUSED;
    if (arguments_read(command->subcommand, command->count, command->words, &invocation, &error))
        ending = run_once(command->subcommand, &invocation, &error);
    /* A remedy is for one step, and a flag would change them all. */
    if (remedy_exists(&error.remedy) && !command->lecture.length) {
        Error first = error;
        remedy_apply(&first.remedy, &invocation.scene);
        if (run_once(command->subcommand, &invocation, &error) == ENDED_REFUSED &&
            (!is_about_output(&error) || is_about_output(&first)) &&
            !(error.option && error.option->widget == WIDGET_SCRIPT &&
              error.option != first.option))
            fault(phrase("“%s” meets a second error: ", remedy_label(&first.remedy).text).text,
                  error.message);
    }
    invocation_clear(&invocation);
    return ending;
}

static Phrase first_line_of(const char *path) {
    Phrase line = {0};
    FILE *file = fopen(path, "r");
    while (file && fgets(line.text, sizeof line.text, file) &&
           (strstr(line.text, "note: ") || strstr(line.text, "=====")))
        line = (Phrase){0};
    if (file)
        fclose(file);
    return phrase("%.*s", (int)strcspn(line.text, "\n"), line.text);
}

static Ending sweep_one(const SweptCommand *command) {
    fflush(NULL);
    pid_t child = fork();
    require(child >= 0);
    if (child == 0)
        _exit(chdir("work") == 0 ? run_in_child(command) : ENDED_FAULTY);
    int status = 0;
    require(waitpid(child, &status, 0) == child);
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    if (code >= ENDED_DONE && code < ENDED_FAULTY)
        return code;
    bool timed_out =
        WIFSIGNALED(status) && (WTERMSIG(status) == SIGPROF || WTERMSIG(status) == SIGALRM);
    Text line = {0};
    swept_command_write(command, &line);
    fprintf(stderr, "%s\n    %s\n",
            timed_out              ? "a time-out"
            : code == ENDED_FAULTY ? first_line_of("fault").text
                                   : phrase("a crash: %s", first_line_of("errors").text).text,
            line.bytes);
    text_clear(&line);
    return ENDED_FAULTY;
}

TEST(every_option_can_be_given_a_value) {
    Text names = {0};
    find_unswept_options(&names);
    assert_string_equal(text_string(&names), "");
}

TEST(no_combination_of_options_breaks_a_command) {
    uint64_t count = number_from_environment("SWEEP_COMMANDS", tests_are_thinned() ? 60 : 150);
    uint64_t seed = number_from_environment("SWEEP_SEED", 1);
    seconds_allowed = fmax(0.2, (double)number_from_environment("SWEEP_SECONDS", 0));
    size_t endings[ENDED_FAULTY + 1] = {0};
    for (uint64_t i = 0; i < count; i++) {
        SweptCommand command = swept_command(seed, i);
        require(make_empty_folder("work"));
        endings[sweep_one(&command)]++;
        swept_command_clear(&command);
    }
    printf("%zu done, %zu refused, %zu cancelled as long work, %zu faulty\n", endings[ENDED_DONE],
           endings[ENDED_REFUSED], endings[ENDED_CANCELLED], endings[ENDED_FAULTY]);
    assert_int_equal(endings[ENDED_FAULTY], 0);
    assert_true(endings[ENDED_DONE] > count / 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_can_be_given_a_value),
        cmocka_unit_test(no_combination_of_options_breaks_a_command),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
