/* Small pictures of steps, built and painted on another thread, one at a time and only on request.
 * A bounded number are kept. */
#pragma once

#include "app/core/simulation.h"
#include "render/scene/output_values.h"

typedef struct Thumbnails Thumbnails;

typedef enum {
    THUMBNAIL_COMING,
    THUMBNAIL_READY,
    THUMBNAIL_REFUSED,  /* the scene cannot be built */
    THUMBNAIL_TOO_SLOW, /* it was given up */
} ThumbnailState;

typedef struct {
    ThumbnailState state;
    /* Borrowed until the next update; or NULL. While one is coming, the last that its place had. */
    const Image *image;
    const char *reason; /* of a refusal */
} Thumbnail;

Thumbnails *thumbnails_new(Wake wake);
void thumbnails_free(Thumbnails *thumbnails);

/* The step as it looks at its end, within `size` pixels. `place` is its place in the list. */
Thumbnail thumbnails_get(Thumbnails *thumbnails, const Scene *step, size_t place, Size size);
/* Call it after asking for all that are in sight. It collects finished work, drops work that is no
 * longer asked for and, if `may_start`, starts the next. `known` may lend its model. Returns
 * whether a thumbnail has arrived. */
bool thumbnails_update(Thumbnails *thumbnails, const BuiltScene *known, bool may_start);
