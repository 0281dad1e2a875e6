/* The four pictures of the Dice view, one for each value of the option `picture`. */
#pragma once

#include "render/views/dice/model.h"

typedef struct {
    const char *unit;                         /* of time */
    double (*length)(const DicePlots *plots); /* NULL for a still */
    void (*draw)(const Frame *frame, DrawList *list);
    /* `hit` is what the gesture is about: what a drag grabbed, or else what is under the pointer.
     */
    void (*react)(const Frame *frame, const Gesture *gesture, Hit hit, Reaction *reaction);
    void (*overlay)(const Frame *frame, const Gesture *gesture, Hit hit, DrawList *list);
    Phrase (*status)(const Frame *frame);
    const char *hint;
    /* For a bar or a total; both are NULL if the picture has neither. */
    bool (*locate)(const Frame *frame, const Referent *referent, Footprint *footprint,
                   Error *error);
    bool (*referent_at)(const Frame *frame, Point point, Hit hit, Referent *referent);
} DicePicture;

extern const DicePicture DICE_GAMES, DICE_SPREAD, DICE_BOUNDS, DICE_DIGITS;
