/* What ffmpeg is told for each kind of film. */
#pragma once

#include "app/io/film/video_spec.h"
#include "render/backends/yuv.h"

/* The planes that a video's encoder is fed. A GIF's encoder gets indices instead, and then a
 * palette of 256 colours. */
YuvLayout codec_layout(const VideoSpec *spec);
/* Appends every argument but the output's name, separated by single spaces. */
void codec_arguments(const VideoSpec *spec, Text *words);
