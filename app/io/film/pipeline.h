/* Paints and converts frames on several threads, and hands them over in order. Each thread holds
 * one frame at a time, so memory does not grow with the film. */
#pragma once

#include "app/io/film/clip.h"
#include "render/backends/indexed.h"

/* Takes the next frame: planes, indices and colours, or a PNG file, as the format needs. Calls come
 * from any thread, one at a time. Returning false stops the film. */
typedef bool (*FrameSink)(void *context, const Text *bytes);

typedef struct Pipeline Pipeline;

/* Borrows its arguments. `colours` is read only for a GIF, and only by pipeline_run. */
Pipeline *pipeline_new(const VideoSpec *spec, const ColourTable *colours, const Progress *progress);
void pipeline_free(Pipeline *pipeline);

bool pipeline_run(Pipeline *pipeline, const Clip *clip, FrameRange frames, FrameSink sink,
                  void *context);
