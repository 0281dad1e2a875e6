#include "render/draw/colour.h"

#include <stdlib.h>
#include <string.h>

#include "sim/base/names.h"

/* With their values in CSS. */
static const struct {
    const char *name;
    uint32_t number;
} NAMED[] = {
    {"black", 0x000000},  {"white", 0xffffff},  {"grey", 0x808080},    {"gray", 0x808080},
    {"silver", 0xc0c0c0}, {"ivory", 0xfffff0},  {"beige", 0xf5f5dc},   {"red", 0xff0000},
    {"maroon", 0x800000}, {"brown", 0xa52a2a},  {"crimson", 0xdc143c}, {"pink", 0xffc0cb},
    {"orange", 0xffa500}, {"gold", 0xffd700},   {"yellow", 0xffff00},  {"olive", 0x808000},
    {"green", 0x008000},  {"teal", 0x008080},   {"cyan", 0x00ffff},    {"blue", 0x0000ff},
    {"navy", 0x000080},   {"indigo", 0x4b0082}, {"purple", 0x800080},  {"magenta", 0xff00ff},
};

static bool read_hexadecimal(const char *digits, Colour *colour) {
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 3 && count != 6))
        return false;
    uint64_t number = strtoull(digits, NULL, 16);
    if (count == 3)
        number = 0x11 * ((number & 0xf00) << 8 | (number & 0xf0) << 4 | (number & 0xf));
    *colour = (Colour)COLOUR_HEX(number);
    return true;
}

bool colour_read(const char *text, Colour *colour, Error *error) {
    if (read_hexadecimal(text + (*text == '#'), colour))
        return true;
    Nearest nearest = {.typed = text};
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (name_equal(text, NAMED[i].name)) {
            *colour = (Colour)COLOUR_HEX(NAMED[i].number);
            return true;
        }
        nearest_consider(&nearest, NAMED[i].name);
    }
    return error_set(error, STATUS_BAD_INPUT, "%s is not a colour such as #003c71 or navy%s",
                     phrase_quoted(text).text, nearest_hint(&nearest, "").text);
}

static double linear(uint8_t channel) {
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

double colour_luminance(Colour colour) {
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue);
}

double colour_contrast(Colour a, Colour b) {
    double ratio = (colour_luminance(a) + 0.05) / (colour_luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

/* The eye is most sensitive to green. */
double colour_distance(Colour a, Colour b) {
    double red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return sqrt(0.3 * red * red + 0.45 * green * green + 0.25 * blue * blue) / 255;
}
