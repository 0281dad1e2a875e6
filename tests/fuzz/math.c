/* Any source can be laid out and exported, and a good one stays good when it is cut into lines. */
#include "render/math/math.h"

#include "render/backends/tex_formula.h"
#include "tests/fuzz/fuzz.h"

static const Theme THEME = {.ink = COLOUR_HEX(0xffffff), .warning = COLOUR_HEX(0xff0000)};

static Fonts *fonts;

static void free_fonts(void) {
    fonts_free(fonts);
}

static bool is_good(const char *source) {
    size_t offset = 0;
    Error error = {0};
    bool good = was_read(math_check(source, &offset, &error), &error);
    insist(offset <= strlen(source));
    return good;
}

static void try_parts(const char *source) {
    for (size_t from = 0, to; source[from]; from = to) {
        to = math_next_break(source, from);
        insist(to > from && to <= strlen(source));
        Text part = {0};
        text_append_bytes(&part, source + from, to - from);
        insist(is_good(text_string(&part)));
        text_clear(&part);
    }
}

static void try_exports(MathStyle style, const char *source) {
    MathExtent extent = math_measure(fonts, style, source);
    insist(extent.width >= 0 && isfinite(extent.width + extent.ascent + extent.descent));
    DrawList list;
    draw_list_init(&list, fonts);
    math_draw(&list, (Point){0, extent.ascent}, style, source);

    Text text = {0};
    if (list.count && tex_formula(list.items->text.formula, style.colour, &text) != TEX_CANNOT_SET)
        insist(!strstr(text.bytes, "\\input") && !strstr(text.bytes, "^^") &&
               !strchr(text.bytes, '#'));

    text_clear(&text);
    draw_list_clear(&list);
}

static void try_text(const char *source) {
    if (!fonts) {
        fonts = fonts_new();
        atexit(free_fonts);
    }
    if (is_good(source))
        try_parts(source);
    try_exports((MathStyle){20, THEME.ink, &THEME, strlen(source) % 2}, source);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    return as_text(bytes, size, try_text);
}
