/* What Record captures: timed states of the stage, from which a film can be drawn at any size and
 * frame rate. It holds no pixels. */
#pragma once

#include "render/marks/annotations.h"
#include "render/views/stage.h"

/* Shared: release it with shared_release. Append to it only until it goes to an export. */
typedef struct Recording Recording;

enum { LONGEST_FILM_SECONDS = 3600 };

Recording *recording_new(void);

/* Call for each frame that the window draws, and once more on stopping, so that a final pause is
 * recorded. `seconds` is on any rising clock; `gesture` is what the view's overlay was given, in
 * the frame's coordinates; `horizon` is as the model was built with. It holds the model and copies
 * the scenes. Returns false once an hour is recorded. */
bool recording_append(Recording *recording, double seconds, const Frame *frame, uint64_t horizon,
                      const Gesture *gesture);
/* Gives the state that was appended last its pen strokes and spotlight, or blanks it. With no
 * annotations it keeps those of the state before. */
void recording_annotate(Recording *recording, const Annotations *annotations, bool blank);
/* In place of recording_append, once that has been called: the picture stays as it was. */
bool recording_hold(Recording *recording, double seconds);

double recording_seconds(const Recording *recording);

/* The last state that was captured by then, at the size that it had. There must be one. */
Frame recording_frame(const Recording *recording, double seconds, DrawKit *kit);

/* Whether the picture is sure to be the same from one time to a later one. */
bool recording_rests(const Recording *recording, double from, double to);

/* Draws the stage as it was `seconds` in, between the captured states if need be, and returns the
 * background. Hovering shows only with the pointer; a dragged card, the pen and the spotlight
 * always do. If any of these shows, the stage keeps its recorded shape within the picture;
 * otherwise it is laid out afresh. */
Colour recording_draw(const Recording *recording, double seconds, bool pointer, DrawKit *kit,
                      Box picture, DrawList *list);
