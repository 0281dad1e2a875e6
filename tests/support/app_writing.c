#include "tests/support/app_writing.h"

#include "render/views/options.h"
#include "tests/support/check.h"

void assert_steps(const TestWindow *s, const char *name, const char *expected) {
    const Document *document = &s->session.scenes.document;
    Text values = {0};
    for (size_t i = 0; i < document->list.count; i++)
        text_printf(&values, "%s%s;", i == document->current ? "*" : "",
                    settings_text(&document->list.scenes[i], scene_find_option(name)));
    assert_string_equal(text_string(&values), expected);
    text_clear(&values);
}

void open_scene(TestWindow *s) {
    test_window_open(s, GAME);
    press_key(s, "Ctrl+M");
}

void press_keys(TestWindow *s, const char *keys) {
    for (size_t length; *keys; keys += length + (keys[length] == ' ')) {
        length = strcspn(keys, " ");
        press_key(s, phrase("%.*s", (int)length, keys).text);
    }
}

void write_words(TestWindow *s, const char *page, const char *words) {
    click(s, phrase("dock:%s", page).text);
    press_key(s, "Ctrl+A");
    for (; *words; words++)
        type_text(s, (char[]){*words, '\0'});
    press_key(s, "Esc");
}
