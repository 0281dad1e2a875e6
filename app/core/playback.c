#include "app/core/playback.h"

#include "render/parts/showing.h"

bool playback_has_time(const Workspace *workspace) {
    Timeline timeline = workspace_timeline(workspace);
    return timeline.length > 0 || timeline.end != TIMELINE_STOPS;
}

void playback_toggle(Workspace *workspace, int direction) {
    Playhead *playhead = &workspace->playhead;
    Timeline timeline = workspace_timeline(workspace);
    workspace_resume(workspace);
    if (playhead->playing && (direction > 0 || playhead->backward))
        playhead_pause(playhead, &timeline, &workspace->shown.scene);
    else
        playhead_play(playhead, &timeline, direction < 0);
}

void playback_step(Workspace *workspace, int direction) {
    Timeline timeline = workspace_timeline(workspace);
    playhead_step(&workspace->playhead, &timeline, &workspace->shown.scene, direction);
}

double playback_progress(const Frame *frame) {
    const Timeline *timeline = &frame->timeline;
    return timeline_progress(timeline, frame->scene, timeline_fold(timeline, frame->time));
}

void playback_scrub(Workspace *workspace, double progress, double slack) {
    Timeline timeline = workspace_timeline(workspace);
    const Scene *scene = &workspace->shown.scene;
    double time = timeline_time_of_progress(&timeline, scene, progress);
    double reach = timeline_time_of_progress(&timeline, scene, progress + slack);
    if (fabs(time - round(time)) <= fmin(0.5, reach - time))
        time = round(time);
    workspace->playhead = (Playhead){0};
    playhead_seek(&workspace->playhead, &timeline, time);
}

Phrase playback_status(const Frame *frame) {
    const Timeline *timeline = &frame->timeline;
    if (frame->view->status)
        return frame->view->status(frame);
    Phrase now = phrase("%s %s", timeline->unit, phrase_count(frame_move(frame)).text);
    bool known = timeline->end == TIMELINE_STOPS || timeline->end == TIMELINE_CYCLES;
    /* The total is the moves to reach the cycle, though the track also goes once round it. */
    double end = timeline->end == TIMELINE_CYCLES && timeline->arrival > 0 ? timeline->arrival
                                                                           : timeline->length;
    if (!known || frame_hides_answers(frame) || (double)frame_move(frame) > end)
        return now;
    return phrase("%s / %s", now.text, phrase_count((uint64_t)end).text);
}
