/* Any markup can be checked, measured and drawn, and escaped text is good markup. */
#include "render/markup/markup.h"

#include "tests/fuzz/fuzz.h"

static void try_kind(Fonts *fonts, MarkupKind kind, const char *text) {
    static const LiveValues live = {{[LIVE_MOVE] = {"3"}, [LIVE_POSITION] = {"*4, $2*"}}};
    Error error = {0};
    size_t offset = 0, length = strlen(text);
    was_read(markup_check(text, kind, &offset, &error), &error);
    insist(offset <= length);

    const Theme *theme = &THEME_DARK;
    MarkupStyle style = {fonts, theme, {20, theme->ink, FACE_REGULAR, length % 3}, kind, &live};
    double width = (double)(length % 7 * 70);
    Point size = markup_measure(&style, width, text);
    insist(isfinite(size.x) && isfinite(size.y) && size.x >= 0 && size.y >= 0);
    DrawList list;
    draw_list_init(&list, fonts);
    markup_draw(&list, (Box){0, 0, width, size.y}, &style, text, (Reveal){0, 0, 1});
    insist(list.count == 0);
    markup_draw(&list, (Box){0, 0, width, size.y}, &style, text,
                (Reveal){length / 3, length / 2, 0.5});
    markup_draw(&list, (Box){0, 0, width, size.y}, &style, text, REVEAL_ALL);
    draw_list_clear(&list);

    Text other = {0};
    markup_escape(&other, text);
    insist(markup_check(text_string(&other), kind, &offset, &error));
    insist(!markup_live_names(text_string(&other)));
    markup_plain_text_as(&other, text, kind, &live);
    text_clear(&other);
}

/* Opening the fonts for each input would take most of the time. */
static Fonts *shared_fonts(void) {
    static Fonts *fonts;
    return fonts ? fonts : (fonts = fonts_new());
}

static void try_text(const char *text) {
    Fonts *fonts = shared_fonts();
    try_kind(fonts, MARKUP_LINES, text);
    try_kind(fonts, MARKUP_BLOCKS, text);
    markup_is_title_slide(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    return as_text(bytes, size, try_text);
}
