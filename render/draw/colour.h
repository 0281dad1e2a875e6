#pragma once

#include <stddef.h>
#include <stdint.h>

#include "render/draw/geometry.h"
#include "sim/base/error.h"

/* sRGB, not premultiplied. Zeroed, it is clear. */
typedef struct {
    uint8_t red, green, blue, alpha;
} Colour;

/* An initialiser for an opaque colour, from 0xRRGGBB. */
#define COLOUR_HEX(hex)                                                                            \
    { (hex) >> 16 & 255, (hex) >> 8 & 255, (hex)&255, 255 }

static inline Colour colour_mix(Colour from, Colour to, double amount) {
    double t = saturate(amount);
    return (Colour){
        (uint8_t)llrint(mix(from.red, to.red, t)), (uint8_t)llrint(mix(from.green, to.green, t)),
        (uint8_t)llrint(mix(from.blue, to.blue, t)), (uint8_t)llrint(mix(from.alpha, to.alpha, t))};
}

static inline Colour colour_fade(Colour colour, double opacity) {
    colour.alpha = (uint8_t)llrint(colour.alpha * saturate(opacity));
    return colour;
}

/* Three or six hexadecimal digits, with or without a #, or a name such as navy. */
bool colour_read(const char *text, Colour *colour, Error *error);

/* As WCAG defines them: from 0 for black to 1 for white, and a ratio from 1 to 21. */
double colour_luminance(Colour colour);
double colour_contrast(Colour a, Colour b);
/* Roughly how unlike they look, from 0 to 1. */
double colour_distance(Colour a, Colour b);
