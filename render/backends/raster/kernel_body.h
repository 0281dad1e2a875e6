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

/* The share of a pixel that the shape covers, at (u, v) in its own frame. The product is exact for
 * straight sides, however close together; the distance to a corner's centre rounds it off. */
INLINE Floats coverage(const SdfShape *sdf, Floats u, Floats v) {
    Floats zero = {0};
    Floats in_u = sdf->half_width + 0.5F - magnitude(u);
    Floats in_v = sdf->half_height + 0.5F - magnitude(v);
    Floats sides = least(most(in_u, zero), every(MIN(2 * sdf->half_width, 1))) *
                   least(most(in_v, zero), every(MIN(2 * sdf->half_height, 1)));
    float reach = MAX(sdf->radius, 0.5F) + 0.5F;
    Floats out_u = most(reach - in_u, zero), out_v = most(reach - in_v, zero);
    float slack = sdf->radius < 0.5F ? 0.42F - 0.84F * sdf->radius : 0;
    Floats corner = reach + slack - root(out_u * out_u + out_v * out_v);
    return most(least(sides, corner), zero);
}

/* One row of an SdfShape: u and v are their values where the row passes the centre. */
typedef struct {
    uint32_t *pixels;
    float centre, u, v;
} PixelRow;

INLINE Floats paint_lanes(const SdfShape *sdf, PixelRow row, int x, int room) {
    static const float steps[] = {0, 1, 2, 3, 4, 5, 6, 7};
    Floats across;
    memcpy(&across, steps, sizeof across);
    across = across + (float)x - row.centre;
    Floats covered = coverage(sdf, row.u + across * sdf->cosine, row.v - across * sdf->sine);
    Ints amount = __builtin_convertvector(covered * sdf->strength + 0.5F, Ints);
    blend_into(row.pixels + x, room, sdf->colour, (Pixels)amount);
    return covered;
}

INLINE void paint_inside(const SdfShape *sdf, uint32_t *pixels, int count) {
    uint32_t amount = (uint32_t)(sdf->strength + 0.5F);
    if (amount == 256) {
        fill(pixels, (size_t)count, sdf->colour);
        return;
    }
    for (int x = 0; x < count; x += LANES)
        blend_into(pixels + x, count - x, sdf->colour, (Pixels){0} + amount);
}

/* The shape is convex, so all that lies between two covered pixels is covered. */
INLINE void paint_row(const SdfShape *sdf, PixelRow row, int from, int to, int limit) {
    while (from < to) {
        Floats covered = paint_lanes(sdf, row, from, limit - from);
        from += LANES;
        if (to - from < 3 * LANES || covered[LANES - 1] < 1)
            continue;
        limit = to;
        while (to - from >= LANES) {
            limit = to -= LANES;
            if (paint_lanes(sdf, row, to, LANES)[0] >= 1) {
                paint_inside(sdf, row.pixels + from, to - from);
                return;
            }
        }
    }
}

/* Where a row crosses the strip between two opposite sides: middle = slope * y, give or take. */
typedef struct {
    float slope, reach;
} Strip;

INLINE Strip strip_of(float half, float along, float down) {
    if (fabsf(along) < 1e-4F)
        return (Strip){0, 1e9F};
    return (Strip){-down / along, (half + 0.5F) / fabsf(along)};
}

KERNEL static void paint_sdf(Canvas canvas, Area area, int limit, const SdfShape *shared) {
    const SdfShape sdf = *shared; /* a copy, which no store to a pixel can alias */
    bool narrow = area.right - area.left <= LANES;
    Strip first = {0}, second = {0};
    if (!narrow) {
        first = strip_of(sdf.half_width, sdf.cosine, sdf.sine);
        second = strip_of(sdf.half_height, -sdf.sine, sdf.cosine);
    }
    float centre = (float)(sdf.centre.x - 0.5), middle = (float)(sdf.centre.y - 0.5);
    float left = (float)area.left, right = (float)area.right;
    for (int y = area.top; y < area.bottom; y++) {
        float down = (float)y - middle;
        PixelRow row = {canvas_row(canvas, y), centre, down * sdf.sine, down * sdf.cosine};
        if (narrow) {
            paint_lanes(&sdf, row, area.left, limit - area.left);
            continue;
        }
        float a = centre + first.slope * down, b = centre + second.slope * down;
        float from = MAX(a - first.reach, b - second.reach) + 0.9F;
        float to = MIN(a + first.reach, b + second.reach) + 1.1F;
        paint_row(&sdf, row, (int)CLAMP(from, left, right), (int)CLAMP(to, left, right), limit);
    }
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
