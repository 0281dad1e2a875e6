/* The runs of a clip's frames that are each encoded alone, and then joined without encoding them
 * again. A long rest is one short segment, repeated. */
#pragma once

#include "app/io/film/clip.h"

typedef struct {
    FrameRange frames;
    size_t times; /* that it is shown; more than once only for a rest */
} FilmSegment;

/* Zeroed, it is empty. */
typedef struct {
    FilmSegment *items;
    size_t count, capacity;
} FilmSegments;

/* Adds those that make up the whole clip, in order, in a film of this size. */
void film_segments_cut(FilmSegments *segments, const Clip *clip, Size size);
void film_segments_clear(FilmSegments *segments);

/* Appends all that decides the segment's pixels, in a given build of the program. False if that
 * cannot be told, as for the moving parts of a recording. */
bool film_segment_describe(FilmSegment segment, const Clip *clip, FrameRenderer *renderer,
                           Text *key);
