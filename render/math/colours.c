#include "render/math/math.h"

#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/names.h"

static const char *const NAMES[] = {"accent", "blue", "dim", "ink", "warning"};

static bool is_hexadecimal(const char *name) {
    return name[0] == '#' && strspn(name + 1, "0123456789abcdefABCDEF") == 6 && !name[7];
}

bool math_check_colour(const char *name, Error *error) {
    Nearest nearest = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (!strcmp(name, NAMES[i]))
            return true;
        nearest_consider(&nearest, NAMES[i]);
    }
    return is_hexadecimal(name) ||
           error_set(error, STATUS_BAD_INPUT, "unknown colour %s%s", phrase_quoted(name).text,
                     nearest.name ? nearest_hint(&nearest, "").text
                                  : "; use accent, blue, dim, ink, warning or #rrggbb");
}

Colour math_colour(const Theme *theme, const char *name) {
    const Colour colours[] = {theme->accent, theme->blue, theme->dim, theme->ink, theme->warning};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (!strcmp(name, NAMES[i]))
            return colours[i];
    if (!is_hexadecimal(name))
        return theme->ink;
    uint64_t number = strtoull(name + 1, NULL, 16);
    return (Colour)COLOUR_HEX(number);
}
