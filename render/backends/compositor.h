/* Keeps a canvas showing the latest of a run of pictures, by painting only what has changed.
 *
 * The canvas is a grid of cells, each with a hash of the items that touch it. Each row of cells is
 * a strip, which one thread paints in a buffer small enough for its core's cache. The pixels depend
 * neither on earlier pictures nor on the number of threads. */
#pragma once

#include "render/backends/raster/canvas.h"
#include "render/draw/list.h"
#include "sim/base/progress.h"

/* A display list with its origin at the corner of `box`, which is on whole pixels and cuts it. */
typedef struct {
    const DrawList *list;
    Box box;
} Layer;

/* Parts of a canvas, on whole pixels and apart from one another. */
typedef struct {
    const Box *parts;
    size_t count;
} Repainted;

/* With more, memory is too slow for them to help. */
enum { MOST_PAINTING_THREADS = 8 };

/* Threads that the caller lends. Zeroed, there is only its own. */
typedef struct {
    /* Runs task(work, i) for every i below count, and waits. */
    void (*run)(void *context, size_t count, Task task, void *work);
    void *context;
    int count;
} PaintingThreads;

typedef struct Compositor Compositor;

Compositor *compositor_new(PaintingThreads threads);
void compositor_free(Compositor *compositor);

/* Paints the layers in order over the background. The canvas must hold
 * what the last call left, unless its place in memory or its size is new. The result is valid until
 * the next call. */
Repainted compositor_paint(Compositor *compositor, Canvas canvas, Colour background,
                           const Layer *layers, size_t count);
/* Paints a layer that is soon to come, but not on the canvas, so that its glyphs and images are
 * ready. */
void compositor_prepare(Compositor *compositor, Layer layer);
/* The next picture is painted whole. */
void compositor_forget(Compositor *compositor);
