#include "render/markup/entities.h"

#include <stdlib.h>
#include <string.h>

#include "sim/base/utf8.h"

/* md4c knows no names. These are the ones that a lecture is likely to use. */
static const struct {
    const char *name;
    uint32_t character;
} ENTITIES[] = {
    {"amp", 0x26},      {"lt", 0x3c},       {"gt", 0x3e},       {"quot", 0x22},
    {"apos", 0x27},     {"nbsp", 0xa0},     {"ensp", 0x2002},   {"emsp", 0x2003},
    {"thinsp", 0x2009}, {"zwnj", 0x200c},   {"zwj", 0x200d},    {"lrm", 0x200e},
    {"rlm", 0x200f},    {"ndash", 0x2013},  {"mdash", 0x2014},  {"hellip", 0x2026},
    {"lsquo", 0x2018},  {"rsquo", 0x2019},  {"ldquo", 0x201c},  {"rdquo", 0x201d},
    {"bdquo", 0x201e},  {"laquo", 0xab},    {"raquo", 0xbb},    {"bull", 0x2022},
    {"middot", 0xb7},   {"dagger", 0x2020}, {"sect", 0xa7},     {"para", 0xb6},
    {"copy", 0xa9},     {"reg", 0xae},      {"trade", 0x2122},  {"deg", 0xb0},
    {"prime", 0x2032},  {"euro", 0x20ac},   {"pound", 0xa3},    {"yen", 0xa5},
    {"cent", 0xa2},     {"times", 0xd7},    {"divide", 0xf7},   {"minus", 0x2212},
    {"plusmn", 0xb1},   {"le", 0x2264},     {"ge", 0x2265},     {"ne", 0x2260},
    {"asymp", 0x2248},  {"equiv", 0x2261},  {"infin", 0x221e},  {"frac12", 0xbd},
    {"frac14", 0xbc},   {"frac34", 0xbe},   {"sup2", 0xb2},     {"sup3", 0xb3},
    {"larr", 0x2190},   {"rarr", 0x2192},   {"uarr", 0x2191},   {"darr", 0x2193},
    {"harr", 0x2194},   {"lArr", 0x21d0},   {"rArr", 0x21d2},   {"hArr", 0x21d4},
    {"spades", 0x2660}, {"clubs", 0x2663},  {"hearts", 0x2665}, {"diams", 0x2666},
    {"aacute", 0xe1},   {"agrave", 0xe0},   {"auml", 0xe4},     {"ccedil", 0xe7},
    {"eacute", 0xe9},   {"egrave", 0xe8},   {"ntilde", 0xf1},   {"oslash", 0xf8},
    {"ouml", 0xf6},     {"szlig", 0xdf},    {"uuml", 0xfc},     {"alpha", 0x3b1},
    {"beta", 0x3b2},    {"gamma", 0x3b3},   {"delta", 0x3b4},   {"epsilon", 0x3b5},
    {"lambda", 0x3bb},  {"mu", 0x3bc},      {"pi", 0x3c0},      {"sigma", 0x3c3},
    {"phi", 0x3c6},     {"omega", 0x3c9},
};

static uint32_t numbered(const char *digits) {
    bool hexadecimal = *digits == 'x' || *digits == 'X';
    uint64_t number = strtoull(digits + hexadecimal, NULL, hexadecimal ? 16 : 10);
    bool valid = number && number <= 0x10ffff && (number < 0xd800 || number > 0xdfff);
    return valid ? (uint32_t)number : UTF8_REPLACEMENT;
}

uint32_t entity_character(const char *entity, size_t length) {
    if (entity[1] == '#')
        return numbered(entity + 2);
    for (size_t i = 0; i < COUNT_OF(ENTITIES); i++)
        if (strlen(ENTITIES[i].name) == length - 2 &&
            !strncmp(ENTITIES[i].name, entity + 1, length - 2))
            return ENTITIES[i].character;
    return 0;
}
