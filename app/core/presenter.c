#include "app/core/presenter.h"

/* A digit pressed by accident must not turn a later Enter into a jump. */
static const double DIGITS_LAST_SECONDS = 4;

void presenter_clear(Presenter *presenter) {
    annotator_clear(&presenter->annotator);
}

static void follow_lecture(Presenter *presenter) {
    Clicker *clicker = &presenter->clicker;
    clicker_follow(clicker);
    annotator_turn_to(&presenter->annotator, clicker->scenes->document.current, clicker->click);
}

double presenter_due(const Presenter *presenter) {
    return presenter->typed_scene ? presenter->typed_at + DIGITS_LAST_SECONDS : INFINITY;
}

bool presenter_tick(Presenter *presenter, double now) {
    presenter->timer.seconds += presenter->timer.running ? now - presenter->now : 0;
    presenter->now = now;
    follow_lecture(presenter);
    bool expires = now >= presenter_due(presenter);
    presenter->typed_scene = expires ? 0 : presenter->typed_scene;
    bool thaws = presenter->thawing &&
                 !presenter->clicker.scenes->workspace->departure.built.model &&
                 !presenter->clicker.scenes->loading;
    if (thaws)
        presenter_toggle_frozen(presenter);
    return expires || thaws;
}

/* The audience is not to see where the speaker has been. */
static void return_to_frozen(Presenter *presenter) {
    SceneList *scenes = presenter->clicker.scenes;
    presenter->thawing = true;
    if (presenter->frozen_step < scenes->document.list.count)
        scene_list_return(scenes, presenter->frozen_step, presenter->frozen_moment);
}

void presenter_start(Presenter *presenter) {
    /* They are counted afresh for each talk. */
    presenter->displays = presenter->presenting ? presenter->displays : 0;
    presenter->presenting = true;
}

static void presenter_stop(Presenter *presenter) {
    presenter->presenting = presenter->blank = presenter->frozen = presenter->thawing = false;
    presenter->overview = presenter->speaker = false;
    presenter->typed_scene = 0;
    annotator_clear(&presenter->annotator);
}

void presenter_escape(Presenter *presenter) {
    if (presenter->typed_scene)
        presenter->typed_scene = 0;
    else if (presenter->overview)
        presenter->overview = false;
    else if (presenter->annotator.tool != TOOL_NONE)
        annotator_toggle(&presenter->annotator, presenter->annotator.tool);
    else if (presenter->frozen && !presenter->thawing)
        return_to_frozen(presenter);
    else
        presenter_stop(presenter);
}

void presenter_set_displays(Presenter *presenter, int displays) {
    presenter->speaker |= presenter->presenting && displays > 1 && presenter->displays < 2;
    presenter->displays = displays;
}

void presenter_set_speaker(Presenter *presenter, bool open) {
    presenter->presenting |= open;
    presenter->speaker = open;
    if (presenter->frozen && !open)
        return_to_frozen(presenter);
}

void presenter_swap_displays(Presenter *presenter) {
    presenter->swapped = !presenter->swapped;
}

void presenter_toggle_blank(Presenter *presenter) {
    presenter->blank = !presenter->blank;
}

void presenter_toggle_frozen(Presenter *presenter) {
    presenter->frozen = !presenter->frozen;
    presenter->thawing = false;
    presenter->frozen_step = presenter->clicker.scenes->document.current;
    presenter->frozen_moment = presenter->clicker.moment;
}

void presenter_toggle_overview(Presenter *presenter) {
    presenter->overview = !presenter->overview;
}

void presenter_toggle_timer(Presenter *presenter) {
    presenter->timer.paused = presenter->timer.running;
    presenter->timer.running = !presenter->timer.running;
}

void presenter_reset_timer(Presenter *presenter) {
    presenter->timer = (TalkTimer){0};
}

static void note_click(Presenter *presenter) {
    presenter->timer.running |= presenter->presenting && !presenter->timer.paused;
    presenter->blank = presenter->overview = false;
    presenter->typed_scene = 0;
    follow_lecture(presenter);
}

void presenter_click(Presenter *presenter, int direction) {
    if (!presenter->blank)
        (direction > 0 ? clicker_next : clicker_previous)(&presenter->clicker);
    note_click(presenter);
}

void presenter_go_to_scene(Presenter *presenter, size_t number) {
    clicker_go_to_scene(&presenter->clicker, number);
    note_click(presenter);
}

void presenter_type_digit(Presenter *presenter, int digit) {
    if (presenter->typed_scene < MOST_SCENES)
        presenter->typed_scene = 10 * presenter->typed_scene + (size_t)digit;
    presenter->typed_at = presenter->now;
}

void presenter_erase_digit(Presenter *presenter) {
    presenter->typed_scene /= 10;
    presenter->typed_at = presenter->now;
}
