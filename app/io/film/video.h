/* One MP4, WebM or MOV under way. Its segments and its sound are encoded into temporary files
 * beside it, and then joined. */
#pragma once

#include "app/io/film/encoder.h"
#include "app/io/film/soundtrack.h"
#include "app/platform/safe_file.h"

/* All of it is borrowed. */
typedef struct {
    const char *path;
    Fraction rate;
    size_t frames; /* in all its clips */
    Soundtrack soundtrack;
    const char *chapters; /* as chapters_write gives them; NULL or empty for none */
} VideoPlan;

/* Always end with video_clear, which removes the temporary files. */
typedef struct {
    Encoder *encoder;
    VideoPlan plan;
    size_t frames_done;
    SafeFile *temporaries;
    size_t temporary_count, temporary_capacity;
    Text playlist; /* of the segments, for ffmpeg; empty if one of them was the whole film */
    /* These run side by side, since ffmpeg leaves cores idle as it starts and as it ends. */
    PendingFile sound, segments[2];
    size_t segment_count;
} Video;

bool video_begin(Video *video, Encoder *encoder, VideoPlan plan, Error *error);
bool video_add(Video *video, const Clip *clip, Error *error);
bool video_finish(Video *video, Error *error);
void video_clear(Video *video);
