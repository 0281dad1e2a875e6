/* All that a picture depends on. */
#pragma once

#include "render/draw/list.h"
#include "render/scene/camera.h"
#include "render/scene/style.h"
#include "render/scene/timeline.h"

/* The first member of each view's own model, which is immutable once built. */
typedef Shared Model;

/* Sizes of text. Nothing on the stage is smaller than `small`, which can be read from the back of a
 * hall. */
typedef struct {
    double heading, detail, body, small;
} TypeScale;

/* Where the words round the picture stand. What the scene lacks has no area. */
typedef struct {
    Box title, subtitle, text, image, caption, logo;
    Box headline; /* the view's automatic words */
} StageAreas;

typedef struct View View;

typedef struct {
    const View *view;
    const Scene *scene;
    const Model *model;
    Timeline timeline;
    double time; /* in moves; past the timeline's length only if it cycles */
    double pace; /* moves a second that the picture is really going; 0 when still */
    bool steady; /* one framing for the whole game, so that the pictures of a filmstrip compare */
    bool loop;   /* a seamless film: no move numbers, and no colours that follow a card */
    /* Just after a change, the window eases from the scene as it was: `blend` rises from 0 to 1.
     * A view may use these to turn from one layout to another. At rest they are `scene` and 1. */
    const Scene *earlier;
    double blend;
    double arrived; /* how far the transition to this step has gone; 1 if there is none */
    Camera camera;
    Theme theme[1]; /* an array, so that it is copied with the frame and used as a pointer */
    Box stage;      /* the whole picture */
    Box content;    /* what the margins and the words leave to the view */
    StageAreas areas;
    double unit; /* a pixel at 1920×1080: measure in these */
    TypeScale type;
    Fonts *fonts;
    void *cache; /* the view's own, for this thread; it may change speed, never pixels */
    void *mark_cache;
} Frame;
