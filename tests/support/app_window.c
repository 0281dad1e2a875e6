#include "tests/support/app_window.h"

#include <time.h>

#include "render/views/options.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static void copy(void *context, const char *text) {
    text_set(context, text);
}

static void paste(void *context, Text *text) {
    text_set(text, text_string(context));
}

void sitting_open(Sitting *sitting, const char *settings) {
    *sitting = (Sitting){0};
    viewport_init(&sitting->viewport);
    session_init(&sitting->session, (Host){copy, paste, &sitting->clipboard}, &sitting->viewport);
    sitting->ui = ui_new(&sitting->session, &sitting->viewport, (Lettering){0});
    Scene scene = scene_of(settings);
    workspace_replace(&sitting->session.workspace, &scene, (Change){0});
    settings_clear(&scene);
    settle(sitting);
    require(sitting->session.workspace.shown.model);
}

void sitting_close(Sitting *sitting) {
    ui_free(sitting->ui);
    session_clear(&sitting->session);
    viewport_clear(&sitting->viewport);
    text_clear(&sitting->clipboard);
}

void settle(Sitting *sitting) {
    Session *session = &sitting->session;
    for (session_tick(session, sitting->now);
         workspace_is_working(&session->workspace) || session->export.exporter;) {
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
        session_tick(session, sitting->now);
    }
    sitting->picture = ui_draw(sitting->ui);
}

void pass_seconds(Sitting *sitting, double seconds) {
    for (long tick = lround(seconds * 20); tick > 0; tick--) {
        sitting->now += 0.05;
        session_tick(&sitting->session, sitting->now);
    }
    settle(sitting);
}

void send_event(Sitting *sitting, Event event) {
    ui_handle(sitting->ui, event);
    settle(sitting);
}

void press_key(Sitting *sitting, const char *key) {
    send_event(sitting, (Event){EVENT_KEY, .text = key});
}

void type_text(Sitting *sitting, const char *text) {
    send_event(sitting, (Event){EVENT_TEXT, .text = text});
}

void drag(Sitting *sitting, Point from, Point to) {
    send_event(sitting, (Event){EVENT_MOVE, from});
    send_event(sitting, (Event){EVENT_PRESS, from, .clicks = 1});
    for (int step = 1; step <= 2 && point_distance(from, to) > 0; step++)
        send_event(sitting, (Event){EVENT_MOVE, point_mix(from, to, step / 2.0)});
    send_event(sitting, (Event){EVENT_RELEASE, to});
}

void click_at(Sitting *sitting, Point at) {
    drag(sitting, at, at);
}

Point place_of(Sitting *sitting, const char *id) {
    const Control *control = ui_find(sitting->ui, id);
    for (int turn = 0; turn < 20 && !(control && control->box.height > 12); turn++) {
        send_event(sitting, (Event){EVENT_WHEEL, {10, 300}, .wheel = turn ? -3 : 100});
        control = ui_find(sitting->ui, id);
    }
    if (!control)
        fail_msg("there is no control %s", id);
    require(control);
    return box_centre(control->box);
}

void click(Sitting *sitting, const char *id) {
    click_at(sitting, place_of(sitting, id));
}

void enter(Sitting *sitting, const char *id, const char *text) {
    click(sitting, id);
    press_key(sitting, "Ctrl+A");
    type_text(sitting, text);
    press_key(sitting, "Enter");
}

const char *setting(const Sitting *sitting, const char *name) {
    const Option *option = scene_find_option(name);
    require(option);
    return settings_text(&sitting->session.workspace.shown.scene, option);
}

bool controls_say(const Sitting *sitting, const char *part) {
    return list_says(sitting->picture.controls, part);
}

void assert_title(const Sitting *sitting, const char *start) {
    assert_string_equal(session_title(&sitting->session).text,
                        phrase("%s — Staircase", start).text);
}
