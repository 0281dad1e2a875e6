/* A film's format, size, frame rate and quality. */
#pragma once

#include "app/io/format.h"
#include "render/scene/output.h"

typedef struct {
    const Format *format;
    Size picture; /* as asked for */
    Size frame;   /* padded to even sides where the codec needs that */
    Fraction rate;
    Quality quality;
    bool transparent;
} VideoSpec;

/* Refuses a size past the limit, and transparency that the format cannot hold. */
bool video_spec_read(VideoSpec *spec, const Scene *scene, const Format *format, Error *error);
double video_spec_rate(const VideoSpec *spec);
/* Whether colour is kept at half the size: all video but ProRes. */
bool video_spec_is_subsampled(const VideoSpec *spec);
