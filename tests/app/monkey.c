/* A seeded monkey at the controls. It looks for crashes, leaks and hangs, so it is at its best
 * under the sanitizers. MONKEY_EVENTS and MONKEY_SEED choose a longer or another run. */
#include <time.h>

#include "app/core/commands.h"
#include "app/platform/paths.h"
#include "app/ui/surface.h"
#include "render/backends/painter.h"
#include "render/views/options.h"
#include "sim/base/memory.h"
#include "sim/base/random.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static const char *const TEXTS[] = {
    "3,1,4,1,6",
    "5,3",
    "1",
    "2",
    "3",
    "0",
    "-1",
    "12",
    "28",
    "45",
    "1^60",
    "200",
    "1e4",
    "1e99",
    "4,3,2|1",
    "3,2/2,1",
    "1,0,2",
    "random",
    "worst",
    "0,5",
    "1/3",
    "é ∑ 漢 \xff",
    "",
    "d6",
    "2d6",
    "d{0,2}",
    "primes",
    "list:3,9",
    "DUUD",
    "BRBRD",
    "h/2",
    "1,1,2",
    "end",
    "2..5",
    "64x48",
    "dual",
    "$\\frac{1}{",
    "# A\n\n> **B.** $x^2$",
    "{move}",
    "+1",
    "arrow card 1,1: a",
    "אחד 15",
    "\n",
    "durfee",
    "p[1] > 3",
    "conjugate(p)",
    "(BWW)^2",
};

/* Each lies behind several choices in a row, which chance would seldom make. */
static const char *const SCENES[] = {
    "view=tricks; trick=guess; cards=8",
    "view=tricks; trick=guess; cards=8; feedback=yes",
    "view=games; game=cut; pattern=yes",
    "view=games; game=chomp; pattern=yes",
    "view=games; game=saliquant; pattern=yes",
    "view=games; game=nontotient; pattern=yes",
    "view=games; game=transfer; why=yes",
    "view=games; game=lctr",
    "view=table; terms=1,1,2,3,5,8,13,21,34; guess=yes",
    "view=dice; picture=bounds; target=primes",
    "view=dice; picture=spread",
    "view=depths; start=(BWW)^3; depths-of=basin",
    "view=graph; cards=9; statistic=durfee; where=rank < 0",
    "view=cycles; cards=12; statistic=piles",
    "rule=own; start=4,4,1; statistic=p[1]; mark=brace layer 1: $\\ell$",
    "start=5,3; filmstrip=0..3",
};

static const char *const KEYS[] = {
    "Enter",       "Esc",        "Tab",        "Backspace",  "Delete",    "Up",     "Down",
    "Space",       "Shift+Up",   "Shift+Down", "Ctrl+A",     "Ctrl+Left", "Ctrl+X", "Ctrl+V",
    "Shift+Enter", "Shift+Home", "Shift+Tab",  "Ctrl+Enter", "Ctrl+Z"};

typedef struct {
    TestWindow window;
    Ui *speaker; /* or NULL */
    bool talks;  /* it keeps to presenting for a while */
    Random random;
    Box bounds;
    Point pointer;
} Monkey;

static size_t below(Monkey *monkey, size_t bound) {
    return random_below(&monkey->random, bound);
}

static Ui *front(const Monkey *monkey) {
    return monkey->speaker ? monkey->speaker : monkey->window.ui;
}

static void show_speaker(Monkey *monkey, bool shown) {
    TestWindow *s = &monkey->window;
    if (monkey->speaker && !shown)
        ui_free(monkey->speaker);
    if (shown && !monkey->speaker)
        monkey->speaker = ui_new_speaker(&s->session, &s->viewport, (Lettering){0});
    monkey->speaker = shown ? monkey->speaker : NULL;
    if (shown)
        assert_int_equal(ui_draw(monkey->speaker).controls->clip_depth, 0);
}

static void tap(Monkey *monkey, Event event) {
    event.at = monkey->pointer;
    bool strays = event.kind <= EVENT_WHEEL && monkey->speaker && below(monkey, 8) == 0;
    ui_handle(strays ? monkey->window.ui : front(monkey), event);
}

static Point somewhere(Monkey *monkey, Box box) {
    return (Point){box.x + box.width * (double)below(monkey, 1000) / 1000,
                   box.y + box.height * (double)below(monkey, 1000) / 1000};
}

/* Mostly at something: a control, or a region of the stage. */
static void aim(Monkey *monkey) {
    const TestWindow *s = &monkey->window;
    size_t choice = below(monkey, 10), regions = s->viewport.list.region_count;
    monkey->pointer = somewhere(monkey, choice < 9 ? s->picture.stage : monkey->bounds);
    const Ui *ui = front(monkey);
    if (choice < 5 && ui->control_count)
        monkey->pointer = somewhere(monkey, ui->controls[below(monkey, ui->control_count)].box);
    else if (choice < 7 && regions)
        monkey->pointer = point_add(s->viewport.list.regions[below(monkey, regions)].shape.centre,
                                    (Point){s->picture.stage.x, s->picture.stage.y});
    tap(monkey, (Event){EVENT_MOVE});
}

static const char *any_key(Monkey *monkey) {
    size_t count = 0;
    const ViewCommand *own = scene_view(&monkey->window.session.workspace.scene)->commands;
    while (own && own[count].name)
        count++;
    const char *key = count && below(monkey, 3) == 0 ? own[below(monkey, count)].key : NULL;
    const Command *table = monkey->talks && below(monkey, 3) ? PRESENTING_COMMANDS : COMMANDS;
    for (count = 0; table[count].name;)
        count++;
    key = key || below(monkey, 3) == 0 ? key : table[below(monkey, count)].key;
    return key ? key : KEYS[below(monkey, COUNT_OF(KEYS))];
}

static void change_game(Monkey *monkey) {
    Workspace *workspace = &monkey->window.session.workspace;
    if (below(monkey, 2)) {
        Scene scene = scene_of(SCENES[below(monkey, COUNT_OF(SCENES))]);
        workspace_replace(workspace, &scene, (Change){0});
        settings_clear(&scene);
        return;
    }
    size_t rules = 1;
    while (rule_at(rules))
        rules++;
    workspace_set(workspace, scene_find_option("rule"),
                  rule_at(below(monkey, 3) ? below(monkey, rules) : 0)->name, 0);
}

static void act(Monkey *monkey) {
    TestWindow *s = &monkey->window;
    size_t choice = below(monkey, 100);
    if (choice < 45) {
        aim(monkey);
        tap(monkey, (Event){EVENT_PRESS, .clicks = 1 + (choice < 6), .shift = choice % 9 == 0});
        for (size_t moves = choice % 4 ? 0 : 2; moves > 0; moves--)
            aim(monkey);
        if (choice != 44)
            tap(monkey, (Event){EVENT_RELEASE});
    } else if (choice < 55) {
        aim(monkey);
        tap(monkey, (Event){choice < 48 ? EVENT_RIGHT_PRESS : EVENT_WHEEL,
                            .wheel = (double)below(monkey, 30) - 12});
    } else if (choice < 57) {
        monkey->bounds = (Box){0, 0, 300 + below(monkey, 1700), 200 + below(monkey, 1000)};
        ui_resize(s->ui, monkey->bounds.width, monkey->bounds.height, 1 + below(monkey, 3) / 2.0);
    } else if (choice < 60) {
        change_game(monkey);
    } else if (choice < 64 && !dialog_is_open(&s->session.dialog)) {
        tap(monkey, (Event){EVENT_KEY, .text = choice < 62 ? "Ctrl+Enter" : "Ctrl+M"});
    } else if (monkey->talks && !s->session.presenter.presenting) {
        tap(monkey, (Event){EVENT_KEY, .text = choice < 80 ? "F6" : choice < 90 ? "F5" : "Esc"});
    } else if (ui_takes_text(front(monkey))) {
        tap(monkey, (Event){EVENT_TEXT, .text = TEXTS[below(monkey, COUNT_OF(TEXTS))]});
        tap(monkey, (Event){EVENT_KEY, .text = choice < 90 ? "Enter" : any_key(monkey)});
    } else {
        bool shut_in = s->session.dialog.sheet || s->session.dialog.choosing ||
                       (s->session.presenter.presenting && !monkey->talks);
        tap(monkey, (Event){EVENT_KEY, .text = shut_in && choice < 85 ? "Esc" : any_key(monkey)});
    }
}

/* It may save and export, but only in its own folder, and never for long. */
static void fence_in(Monkey *monkey, const char *folder) {
    TestWindow *s = &monkey->window;
    const char *field = front(monkey)->focus.id.text;
    Text *shown = &front(monkey)->chooser.folder;
    if (!strcmp(field, "folder") || !strcmp(field, "file-name") || !strcmp(field, "destination"))
        tap(monkey, (Event){EVENT_BLUR});
    if (s->session.dialog.choosing && strcmp(text_string(shown), folder) != 0) {
        text_set(shown, folder);
        tap(monkey, (Event){EVENT_KEY, .text = "Esc"});
    }
    if (s->session.export.exporter)
        background_cancel(s->session.export.exporter->background);
    s->session.files.quit = false;
}

/* As if the window had crashed and another had been launched. */
static void relaunch(Monkey *monkey) {
    TestWindow *s = &monkey->window;
    show_speaker(monkey, false);
    test_window_close(s);
    test_window_open(s, "start=5,3,1");
    session_guard_work(&s->session);
    monkey->bounds = (Box){0, 0, 1600, 900};
}

static void paint(const Monkey *monkey, Painter *painter) {
    int width = (int)monkey->bounds.width, height = (int)monkey->bounds.height;
    Canvas canvas = {memory_new((size_t)width * height, 4), width, height, width};
    const TestWindow *s = &monkey->window;
    painter_paint(painter, &s->viewport.list, canvas_part(canvas, s->picture.stage));
    painter_paint(painter, s->picture.controls, canvas);
    free(canvas.pixels);
}

/* No edit may leave a step with stale links, or the current step outside the list. */
static void assert_list_is_linked(const Document *document) {
    Lecture linked = {0};
    lecture_copy(&linked, &document->list);
    lecture_link(&linked);
    assert_false(lectures_differ(&linked, &document->list));
    assert_true(document->current < MAX(linked.count, 1));
    lecture_clear(&linked);
}

TEST(nothing_that_a_user_does_breaks_the_window) {
    Monkey monkey = {.random = random_start(number_from_environment("MONKEY_SEED", 1), 0),
                     .bounds = {0, 0, 1600, 900}};
    TestWindow *s = &monkey.window;
    Workspace *workspace = &s->session.workspace;
    Painter *painter = painter_new();
    Text folder = {0};
    path_resolve(&folder, ".", ".");
    test_window_open(s, "start=5,3,1");
    session_guard_work(&s->session);
    unsigned views_seen = 0;
    for (uint64_t left = number_from_environment("MONKEY_EVENTS", 1500); left > 0; left--) {
        if (left % 700 == 0)
            relaunch(&monkey);
        monkey.talks = left % 700 < 200;
        act(&monkey);
        s->now += (double)below(&monkey, 100) / 1000;
        /* Quick work is waited for, so that a run repeats; slow work is run over. */
        for (int nap = 0;
             session_tick(&s->session, s->now) && workspace_is_working(workspace) && nap < 40;
             nap++)
            nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
        s->picture = ui_draw(s->ui);
        show_speaker(&monkey, s->session.presenter.speaker);
        fence_in(&monkey, folder.bytes);
        if (left % 16 == 0)
            paint(&monkey, painter);
        require(workspace->shown.model && workspace->playhead.time >= 0);
        assert_int_equal(s->viewport.list.clip_depth + s->picture.controls->clip_depth, 0);
        assert_list_is_linked(&s->session.scenes.document);
        views_seen |= 1U << scene_view_index(&workspace->shown.scene);
    }
    assert_true(__builtin_popcount(views_seen) >= 4);
    text_clear(&folder);
    painter_free(painter);
    show_speaker(&monkey, false);
    test_window_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_a_user_does_breaks_the_window),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
