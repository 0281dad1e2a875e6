#include "render/backends/compositor.h"

#include <stdatomic.h>
#include <string.h>

#include "render/backends/item_change.h"
#include "render/backends/painter.h"
#include "render/backends/raster/shapes.h"
#include "render/draw/hash.h"
#include "sim/base/memory.h"

enum { STRIP_HEIGHT = 64, COLUMNS = 64, PIXELS_A_CACHE_LINE = 16 };

/* Some of the cells of a strip, a bit for each column. */
typedef uint64_t CellSet;

/* An item that touches a strip, in the columns from `left` to just before `right`. */
typedef struct {
    uint64_t hash;
    uint32_t index;
    uint8_t layer, left, right;
} StripItem;

typedef struct {
    StripItem *items; /* in the order of painting */
    size_t count, capacity;
    uint64_t hashes[COLUMNS]; /* of what each cell shows */
    CellSet changed;
} Strip;

/* What one thread paints with. */
typedef struct {
    Painter *painter;
    Fonts *fonts;
    uint32_t *pixels; /* of one strip */
    size_t pixel_capacity;
    Item *items;
    size_t item_capacity;
} StripWorker;

struct Compositor {
    PaintingThreads threads;
    Canvas canvas;
    int cell_shift;    /* a cell's width is 2 to this power */
    bool knows_canvas; /* it holds what the strips' hashes say */
    Strip *strips;
    size_t strip_count;
    StripWorker workers[MOST_PAINTING_THREADS];
    Box *parts;
    size_t part_count, part_capacity;
};

/* One call of compositor_paint or compositor_prepare. */
typedef struct {
    Compositor *compositor;
    Colour background;
    const Layer *layers;
    size_t layer_count;
    uint64_t empty_hash; /* of a cell that no item touches */
    bool is_unseen;
    size_t worker_count;
    atomic_size_t strips_taken[MOST_PAINTING_THREADS]; /* of each worker's own */
} Composition;

Compositor *compositor_new(PaintingThreads threads) {
    Compositor *compositor = memory_new(1, sizeof *compositor);
    compositor->threads = threads;
    return compositor;
}

static void free_strips(Compositor *compositor) {
    for (size_t i = 0; i < compositor->strip_count; i++)
        free(compositor->strips[i].items);
    free(compositor->strips);
}

void compositor_free(Compositor *compositor) {
    if (!compositor)
        return;
    for (StripWorker *worker = compositor->workers;
         worker < compositor->workers + MOST_PAINTING_THREADS; worker++) {
        painter_free(worker->painter);
        fonts_free(worker->fonts);
        free(worker->pixels);
        free(worker->items);
    }
    free_strips(compositor);
    free(compositor->parts);
    free(compositor);
}

void compositor_forget(Compositor *compositor) {
    compositor->knows_canvas = false;
}

static int divide_up(int number, int divisor) {
    return (number + divisor - 1) / divisor;
}

static void use_canvas(Compositor *compositor, Canvas canvas) {
    Canvas last = compositor->canvas;
    if (canvas.pixels == last.pixels && canvas.width == last.width &&
        canvas.height == last.height && canvas.stride == last.stride)
        return;
    free_strips(compositor);
    compositor->canvas = canvas;
    for (compositor->cell_shift = 4; COLUMNS << compositor->cell_shift < canvas.width;)
        compositor->cell_shift++;
    compositor->knows_canvas = false;
    compositor->strip_count = canvas.width > 0 ? (size_t)divide_up(canvas.height, STRIP_HEIGHT) : 0;
    compositor->strips = memory_new(compositor->strip_count, sizeof(Strip));
}

/* The first column that is wholly to the right of `x`. */
static int column_after(const Compositor *compositor, int x) {
    return (x + (1 << compositor->cell_shift) - 1) >> compositor->cell_shift;
}

static Area area_of_layer(const Compositor *compositor, Layer layer) {
    return area_of(layer.box, (Area){0, 0, compositor->canvas.width, compositor->canvas.height});
}

/* Gives each strip the items of a layer that touch it. Both ends of a clip go to the same cells,
 * which hold those of all the items between. */
static void share_out(Compositor *compositor, Layer layer, uint8_t number) {
    const DrawList *list = layer.list;
    Area clips[DEEPEST_CLIP + 1] = {area_of_layer(compositor, layer)};
    size_t depth = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        if (item->kind < ITEM_CLIP && !item->colour.alpha)
            continue;
        Area area = clips[depth];
        if (item->kind == ITEM_UNCLIP) {
            depth--;
        } else {
            Box reach = item_reach(list, item);
            area = area_of(
                (Box){reach.x + clips->left, reach.y + clips->top, reach.width, reach.height},
                area);
        }
        if (item->kind == ITEM_CLIP)
            clips[++depth] = area;
        if (area.left == area.right || area.top == area.bottom)
            continue;
        StripItem entry = {item_hash(number, list, item), (uint32_t)i, number,
                           (uint8_t)(area.left >> compositor->cell_shift),
                           (uint8_t)column_after(compositor, area.right)};
        for (int row = area.top / STRIP_HEIGHT; row * STRIP_HEIGHT < area.bottom; row++) {
            Strip *strip = &compositor->strips[row];
            if (strip->count == strip->capacity)
                RESERVE(strip->items, strip->capacity, strip->count + 1);
            strip->items[strip->count++] = entry;
        }
    }
}

/* `left` is before `right`. */
static CellSet cells_between(int left, int right) {
    return UINT64_MAX >> (COLUMNS - (right - left)) << left;
}

static void find_changes(const Composition *composition, Strip *strip) {
    const Compositor *compositor = composition->compositor;
    uint64_t hashes[COLUMNS];
    for (int column = 0; column < COLUMNS; column++)
        hashes[column] = composition->empty_hash;
    for (const StripItem *item = strip->items; item < strip->items + strip->count; item++)
        for (int column = item->left; column < item->right; column++)
            hashes[column] = hash_add(hashes[column], item->hash);
    strip->changed = 0;
    for (int column = 0; column < column_after(compositor, compositor->canvas.width); column++)
        if (!compositor->knows_canvas || hashes[column] != strip->hashes[column])
            strip->changed |= (CellSet)1 << column;
    memcpy(strip->hashes, hashes, sizeof hashes);
}

/* The pixels of a strip from the first of some cells to the last. */
static Area area_of_cells(const Compositor *compositor, size_t row, CellSet cells) {
    int left = __builtin_ctzll(cells), right = COLUMNS - __builtin_clzll(cells);
    int top = (int)row * STRIP_HEIGHT;
    return (Area){left << compositor->cell_shift, top,
                  MIN(right << compositor->cell_shift, compositor->canvas.width),
                  MIN(top + STRIP_HEIGHT, compositor->canvas.height)};
}

/* Takes the leftmost run of neighbours out of `cells`. */
static CellSet take_run(CellSet *cells) {
    CellSet lowest = *cells & (~*cells + 1), run = *cells & ~(*cells + lowest);
    *cells ^= run;
    return run;
}

/* Paints the layer's items that touch a changed cell. Other cells of `buffer` are left in any
 * state, so a path need not be cut at the sides. */
static void paint_layer(const Composition *composition, StripWorker *worker, size_t row,
                        size_t number, Canvas buffer) {
    const Compositor *compositor = composition->compositor;
    const Strip *strip = &compositor->strips[row];
    Layer layer = composition->layers[number];
    RESERVE(worker->items, worker->item_capacity, strip->count);
    DrawList chosen = {worker->fonts, worker->items, .steps = layer.list->steps,
                       .strings = layer.list->strings};
    CellSet painted = strip->changed;
    for (const StripItem *entry = strip->items; entry < strip->items + strip->count; entry++) {
        CellSet cells = cells_between(entry->left, entry->right);
        if (entry->layer != number || !(cells & strip->changed))
            continue;
        const Item *item = &layer.list->items[entry->index];
        chosen.items[chosen.count++] = *item;
        painted |= painter_uses_cairo(item) ? cells : 0;
    }
    if (!chosen.count)
        return;
    Area whole = area_of_layer(compositor, layer);
    Box part = area_box(area_of_cells(compositor, row, painted));
    int top = MAX(buffer.first_row, whole.top);
    Canvas canvas = {canvas_row(buffer, top) + whole.left, whole.right - whole.left,
                     whole.bottom - whole.top, buffer.stride, top - whole.top};
    painter_paint_part(worker->painter, &chosen, canvas,
                       (Box){part.x - whole.left, part.y - whole.top, part.width, part.height});
}

static void paint_strip(const Composition *composition, StripWorker *worker, size_t row) {
    const Compositor *compositor = composition->compositor;
    Canvas canvas = compositor->canvas;
    CellSet changed = compositor->strips[row].changed;
    /* An odd number of cache lines a row spreads a column of pixels over the whole cache. */
    int stride = PIXELS_A_CACHE_LINE * (divide_up(canvas.width, PIXELS_A_CACHE_LINE) | 1);
    RESERVE(worker->pixels, worker->pixel_capacity, (size_t)stride * STRIP_HEIGHT);
    Canvas buffer = {worker->pixels, canvas.width, canvas.height, stride, (int)row * STRIP_HEIGHT};
    for (CellSet rest = changed; rest;) {
        Area run = area_of_cells(compositor, row, take_run(&rest));
        canvas_fill(canvas_part(buffer, area_box(run)), composition->background);
    }
    for (size_t i = 0; i < composition->layer_count; i++)
        paint_layer(composition, worker, row, i, buffer);
    for (CellSet rest = composition->is_unseen ? 0 : changed; rest;) {
        Box run = area_box(area_of_cells(compositor, row, take_run(&rest)));
        canvas_send(canvas_part(canvas, run), canvas_part(buffer, run));
    }
}

/* A worker's own strips are every so many, from its number on. */
static void take_strips(Composition *composition, StripWorker *worker, size_t owner) {
    Compositor *compositor = composition->compositor;
    for (;;) {
        size_t taken = atomic_fetch_add(&composition->strips_taken[owner], 1);
        size_t row = owner + taken * composition->worker_count;
        if (row >= compositor->strip_count)
            return;
        Strip *strip = &compositor->strips[row];
        if (composition->is_unseen)
            strip->changed = cells_between(0, column_after(compositor, compositor->canvas.width));
        else
            find_changes(composition, strip);
        if (strip->changed)
            paint_strip(composition, worker, row);
    }
}

/* Its own strips come first, since its caches have their glyphs and their rows of images. Then it
 * helps any worker that has begun and not finished. */
static void work(void *context, size_t index) {
    Composition *composition = context;
    StripWorker *worker = &composition->compositor->workers[index];
    if (!worker->painter)
        *worker = (StripWorker){painter_new(), fonts_new()};
    take_strips(composition, worker, index);
    for (size_t other = 0; other < composition->worker_count && !composition->is_unseen; other++)
        if (atomic_load(&composition->strips_taken[other]) > 0)
            take_strips(composition, worker, other);
}

static void compose(Composition *composition) {
    Compositor *compositor = composition->compositor;
    for (size_t row = 0; row < compositor->strip_count; row++)
        compositor->strips[row].count = 0;
    for (size_t i = 0; i < composition->layer_count; i++)
        share_out(compositor, composition->layers[i], (uint8_t)i);
    PaintingThreads threads = compositor->threads;
    composition->worker_count = (size_t)CLAMP(threads.count, 1, MOST_PAINTING_THREADS);
    if (threads.count > 1)
        threads.run(threads.context, composition->worker_count, work, composition);
    else
        work(composition, 0);
}

static Repainted list_changes(Compositor *compositor) {
    compositor->part_count = 0;
    for (size_t row = 0; row < compositor->strip_count; row++)
        for (CellSet rest = compositor->strips[row].changed; rest;)
            APPEND(compositor->parts, compositor->part_count, compositor->part_capacity) =
                area_box(area_of_cells(compositor, row, take_run(&rest)));
    return (Repainted){compositor->parts, compositor->part_count};
}

Repainted compositor_paint(Compositor *compositor, Canvas canvas, Colour background,
                           const Layer *layers, size_t count) {
    use_canvas(compositor, canvas);
    Composition composition = {compositor, background, layers, count, hash_colour(0, background)};
    for (size_t i = 0; i < count; i++) {
        Item frame = {ITEM_CLIP, .clip = layers[i].box};
        composition.empty_hash = item_hash(composition.empty_hash, layers[i].list, &frame);
    }
    compose(&composition);
    compositor->knows_canvas = true;
    return list_changes(compositor);
}

void compositor_prepare(Compositor *compositor, Layer layer) {
    compose(&(Composition){compositor, .layers = &layer, .layer_count = 1, .is_unseen = true});
}
