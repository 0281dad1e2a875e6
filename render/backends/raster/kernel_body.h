/* The includer defines LANES, the attribute KERNEL, the types Floats, Ints, Pixels and Halves, and
 * the functions least, most and root. */
#pragma once

#include <string.h>

#include "render/backends/raster/kernels.h"

#define INLINE KERNEL __attribute__((always_inline)) static inline

INLINE Floats every(float value) {
    return value - (Floats){0};
}

INLINE Floats magnitude(Floats value) {
    return (Floats)((Ints)value & 0x7fffffff);
}

/* Moves each pixel `amount` 256ths of the way to an opaque colour, which for premultiplied pixels
 * is to paint over it. Two channels share a multiplication. */
INLINE Pixels blend(Pixels under, uint32_t colour, Pixels amount) {
    Pixels over = (Pixels){0} + colour;
    Halves share = (Halves)(amount | amount << 16), rest = 256 - share;
    Halves even = ((Halves)over & 255) * share + ((Halves)under & 255) * rest + 128;
    Halves odd = ((Halves)over >> 8) * share + ((Halves)under >> 8) * rest + 128;
    return (Pixels)(even >> 8 | (odd & 0xff00));
}

/* Touches no more than `room` pixels. */
INLINE void blend_into(uint32_t *pixels, int room, uint32_t colour, Pixels amount) {
    if (room >= LANES) {
        Pixels under;
        memcpy(&under, pixels, sizeof under);
        under = blend(under, colour, amount);
        memcpy(pixels, &under, sizeof under);
        return;
    }
    Pixels some = {0};
    memcpy(&some, pixels, (size_t)room * sizeof *pixels);
    some = blend(some, colour, amount);
    memcpy(pixels, &some, (size_t)room * sizeof *pixels);
}

KERNEL static void fill(uint32_t *pixels, size_t count, uint32_t value) {
    Pixels values = (Pixels){0} + value;
    size_t done = 0;
    for (; done + LANES <= count; done += LANES)
        memcpy(pixels + done, &values, sizeof values);
    for (; done < count; done++)
        pixels[done] = value;
}

/* An SdfShape with its numbers in every lane, worked out once for all its pixels. */
typedef struct {
    Floats centre, cosine, sine;
    Floats outer_u, outer_v; /* how far from the centre a pixel may be touched */
    Floats most_u, most_v;   /* the coverage between opposite sides */
    Floats reach, corner_reach, strength;
    uint32_t colour;
} ShapeLanes;

INLINE ShapeLanes lanes_of(const SdfShape *sdf) {
    float reach = MAX(sdf->radius, 0.5F) + 0.5F;
    float slack = sdf->radius < 0.5F ? 0.42F - 0.84F * sdf->radius : 0;
    return (ShapeLanes){.centre = every((float)(sdf->centre.x - 0.5)),
                        .cosine = every(sdf->cosine),
                        .sine = every(sdf->sine),
                        .outer_u = every(sdf->half_width + 0.5F),
                        .outer_v = every(sdf->half_height + 0.5F),
                        .most_u = every(MIN(2 * sdf->half_width, 1)),
                        .most_v = every(MIN(2 * sdf->half_height, 1)),
                        .reach = every(reach),
                        .corner_reach = every(reach + slack),
                        .strength = every(sdf->strength),
                        .colour = sdf->colour};
}

INLINE Floats lane_numbers(void) {
    static const float numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    Floats lanes;
    memcpy(&lanes, numbers, sizeof lanes);
    return lanes;
}

/* How far to the right of the shape's centre the pixels from `x` on are. */
INLINE Floats across_from(const ShapeLanes *shape, int x) {
    return lane_numbers() + (float)x - shape->centre;
}

/* The share of each pixel that the shape covers. The product is exact for straight sides, however
 * close together; the distance to a corner's centre rounds it off. */
INLINE Floats coverage(const ShapeLanes *shape, Floats across, float down) {
    Floats zero = {0};
    Floats in_u = shape->outer_u - magnitude(down * shape->sine + across * shape->cosine);
    Floats in_v = shape->outer_v - magnitude(down * shape->cosine - across * shape->sine);
    Floats sides = least(most(in_u, zero), shape->most_u) * least(most(in_v, zero), shape->most_v);
    Floats out_u = most(shape->reach - in_u, zero), out_v = most(shape->reach - in_v, zero);
    Floats corner = shape->corner_reach - root(out_u * out_u + out_v * out_v);
    return most(least(sides, corner), zero);
}

/* The same where both ends are far off. */
INLINE Floats shaft_coverage(const ShapeLanes *shape, Floats across, float down) {
    Floats in_v = shape->outer_v - magnitude(down * shape->cosine - across * shape->sine);
    return least(most(in_v, (Floats){0}), shape->most_v);
}

INLINE Pixels amount_of(const ShapeLanes *shape, Floats covered) {
    return (Pixels) __builtin_convertvector(covered * shape->strength + 0.5F, Ints);
}

typedef struct {
    uint32_t *pixels;
    float down; /* from the shape's centre */
} PixelRow;

INLINE Floats paint_lanes(const ShapeLanes *shape, PixelRow row, int x, int room) {
    Floats covered = coverage(shape, across_from(shape, x), row.down);
    blend_into(row.pixels + x, room, shape->colour, amount_of(shape, covered));
    return covered;
}

INLINE void paint_inside(const ShapeLanes *shape, uint32_t *pixels, int count) {
    uint32_t amount = (uint32_t)(shape->strength[0] + 0.5F);
    if (amount == 256) {
        fill(pixels, (size_t)count, shape->colour);
        return;
    }
    for (int x = 0; x < count; x += LANES)
        blend_into(pixels + x, count - x, shape->colour, (Pixels){0} + amount);
}

/* The shape is convex, so all that lies between two covered pixels is covered. */
INLINE void paint_row(const ShapeLanes *shape, PixelRow row, int from, int to, int limit) {
    while (from < to) {
        Floats covered = paint_lanes(shape, row, from, limit - from);
        from += LANES;
        if (to - from < 3 * LANES || covered[LANES - 1] < 1)
            continue;
        limit = to;
        while (to - from >= LANES) {
            limit = to -= LANES;
            if (paint_lanes(shape, row, to, LANES)[0] >= 1) {
                paint_inside(shape, row.pixels + from, to - from);
                return;
            }
        }
    }
}

/* Where a row crosses the band between two opposite sides: middle = slope * y, give or take. */
typedef struct {
    float slope, reach;
} SideBand;

INLINE SideBand band_of(float half, float along, float down) {
    if (fabsf(along) < 1e-4F)
        return (SideBand){0, 1e9F};
    return (SideBand){-down / along, (half + 0.5F) / fabsf(along)};
}

/* Any rows of any shape. */
KERNEL static void paint_rows(Canvas canvas, Area area, int limit, const SdfShape *sdf) {
    const ShapeLanes shape = lanes_of(sdf);
    SideBand first = band_of(sdf->half_width, sdf->cosine, sdf->sine);
    SideBand second = band_of(sdf->half_height, -sdf->sine, sdf->cosine);
    float centre = shape.centre[0], middle = (float)(sdf->centre.y - 0.5);
    float left = (float)area.left, right = (float)area.right;
    for (int y = area.top; y < area.bottom; y++) {
        PixelRow row = {canvas_row(canvas, y), (float)y - middle};
        float a = centre + first.slope * row.down, b = centre + second.slope * row.down;
        float from = MAX(a - first.reach, b - second.reach) + 0.9F;
        float to = MIN(a + first.reach, b + second.reach) + 1.1F;
        paint_row(&shape, row, (int)CLAMP(from, left, right), (int)CLAMP(to, left, right), limit);
    }
}

enum { WIDEST_RUN = 48, ROWS_AT_ONCE = 32 };

/* Rows that each have a run of `width` pixels to paint, from a column that moves with the row. */
typedef struct {
    Area area;
    float first, slope; /* that column, at the height of the shape's centre */
    int width;
} RowRuns;

/* Working out coverage and blending are loops of their own, since the processor overlaps the turns
 * of a short loop much better than those of a long one. */
INLINE void paint_runs(Canvas canvas, RowRuns runs, const SdfShape *sdf, bool is_shaft) {
    const ShapeLanes shape = lanes_of(sdf);
    float middle = (float)(sdf->centre.y - 0.5);
    for (int top = runs.area.top; top < runs.area.bottom; top += ROWS_AT_ONCE) {
        int count = MIN(ROWS_AT_ONCE, runs.area.bottom - top), starts[ROWS_AT_ONCE];
        float downs[ROWS_AT_ONCE];
        for (int i = 0; i < count; i += LANES) {
            Floats down = lane_numbers() + (float)(top + i) - middle;
            Floats from = most(runs.first + runs.slope * down, every((float)runs.area.left));
            Ints start = __builtin_convertvector(least(from, every((float)runs.area.right)), Ints);
            memcpy(downs + i, &down, sizeof down);
            memcpy(starts + i, &start, sizeof start);
        }
        for (int x = 0; x < runs.width; x += LANES) {
            Pixels amounts[ROWS_AT_ONCE];
            for (int i = 0; i < count; i++) {
                Floats across = across_from(&shape, starts[i] + x);
                amounts[i] = amount_of(&shape, is_shaft ? shaft_coverage(&shape, across, downs[i])
                                                        : coverage(&shape, across, downs[i]));
            }
            uint32_t *row = canvas_row(canvas, top) + x;
            for (int i = 0; i < count; i++, row += canvas.stride)
                blend_into(row + starts[i], LANES, shape.colour, amounts[i]);
        }
    }
}

/* Whether all the rows are between the two ends, and clear of them. */
INLINE bool holds_only_shaft(Area area, const SdfShape *sdf) {
    float length = sdf->half_width - MAX(sdf->radius, 0.5F) - 0.5F;
    float clear = length * fabsf(sdf->sine) - (sdf->half_height + 0.5F) * fabsf(sdf->cosine);
    return area.top > sdf->centre.y - clear && area.bottom < sdf->centre.y + clear;
}

/* Lines and small shapes, which are most of a crowded picture, have a short run on each row. */
KERNEL static void paint_sdf(Canvas canvas, Area area, int limit, const SdfShape *sdf) {
    RowRuns runs = {area, (float)area.left, 0, area.right - area.left};
    SideBand band = band_of(sdf->half_height, -sdf->sine, sdf->cosine);
    if (2 * band.reach + 1.2F < (float)runs.width)
        runs = (RowRuns){area, (float)(sdf->centre.x - 0.5) - band.reach + 0.9F, band.slope,
                         (int)(2 * band.reach + 1.2F)};
    if (runs.width > WIDEST_RUN || area.right + runs.width + LANES > limit)
        paint_rows(canvas, area, limit, sdf);
    else if (holds_only_shaft(area, sdf))
        paint_runs(canvas, runs, sdf, true);
    else
        paint_runs(canvas, runs, sdf, false);
}

KERNEL static void paint_mask(Canvas canvas, Area area, const uint8_t *coverage, int stride,
                              Colour colour) {
    typedef uint8_t Bytes __attribute__((vector_size(LANES)));
    uint32_t opaque = opaque_pixel(colour), strength = (colour.alpha * 65794U + 127) / 255;
    int width = area.right - area.left;
    for (int y = area.top; y < area.bottom; y++, coverage += stride) {
        uint32_t *pixels = canvas_row(canvas, y) + area.left;
        for (int x = 0; x < width; x += LANES) {
            Bytes bytes = {0};
            if (width - x >= LANES)
                memcpy(&bytes, coverage + x, sizeof bytes);
            else
                memcpy(&bytes, coverage + x, (size_t)(width - x));
            Pixels amount = (__builtin_convertvector(bytes, Pixels) * strength + 32768) >> 16;
            blend_into(pixels + x, canvas.width - area.left - x, opaque, amount);
        }
    }
}

/* Multiplies each channel by `share` 255ths, rounding to the nearest. */
INLINE Pixels scaled_by(Pixels pixels, Pixels share) {
    Halves both = (Halves)(share | share << 16);
    Halves even = ((Halves)pixels & 255) * both + 128, odd = ((Halves)pixels >> 8) * both + 128;
    return (Pixels)((even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xff00));
}

INLINE void over_lanes(uint32_t *pixels, const uint32_t *source, size_t bytes, uint8_t opacity) {
    Pixels under = {0}, over = {0};
    memcpy(&under, pixels, bytes);
    memcpy(&over, source, bytes);
    if (opacity < 255)
        over = scaled_by(over, (Pixels){0} + opacity);
    under = over + scaled_by(under, 255 - (over >> 24));
    memcpy(pixels, &under, bytes);
}

KERNEL static void paint_over(uint32_t *pixels, const uint32_t *source, int count,
                              uint8_t opacity) {
    int x = 0;
    for (; x + LANES <= count; x += LANES)
        over_lanes(pixels + x, source + x, sizeof(Pixels), opacity);
    over_lanes(pixels + x, source + x, (size_t)(count - x) * sizeof *pixels, opacity);
}
