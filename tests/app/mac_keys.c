/* A Mac's keys, from SDL's events to the commands, and the names that the window gives them. */
#include "app/core/commands.h"
#include "app/sdl/input.h"
#include "render/views/view.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"

/* `typed` is the text that follows the key's event, or "". */
static Phrase key_of(Keyboard keyboard, bool in_field, unsigned modifiers, const char *name,
                     const char *typed) {
    SDL_Event down = {
        .key = {SDL_KEYDOWN, .keysym = {SDL_GetScancodeFromName(name), SDL_GetKeyFromName(name),
                                        (Uint16)modifiers}}};
    SDL_Event text = {.text = {SDL_TEXTINPUT}};
    SDL_strlcpy(text.text.text, typed, sizeof text.text.text);
    if (*typed)
        assert_int_equal(SDL_PeepEvents(&text, 1, SDL_ADDEVENT, 0, 0), 1);
    InputState input = {0};
    return phrase("%s", input_translate(&input, &down, 1, in_field, keyboard).text);
}

static Phrase mac_key(unsigned modifiers, const char *name) {
    return key_of(KEYBOARD_MAC, false, modifiers, name, "");
}

static void press_on_mac(TestWindow *window, unsigned modifiers, const char *name) {
    press_key(window, key_of(KEYBOARD_MAC, ui_takes_text(window->ui), modifiers, name, "").text);
}

static void open_on_mac(TestWindow *window) {
    test_window_open(window, "start=5,3");
    window->session.host.keyboard = KEYBOARD_MAC;
    press_on_mac(window, KMOD_LGUI, "N");
    assert_int_equal(window->session.scenes.document.list.count, 1);
}

static void assert_label_is_the_way_to_press(const char *key) {
    if (!key || !strstr(key, "Ctrl") || strcmp(key, command_named("quit")->key) == 0)
        return;
    Phrase label = keyboard_label(KEYBOARD_MAC, key);
    assert_memory_equal(label.text, "Cmd+", 4);
    const char *name = strrchr(label.text, '+') + 1;
    unsigned shift = strstr(label.text, "Shift+") ? KMOD_LSHIFT : 0;
    assert_string_equal(mac_key(KMOD_LGUI | shift, strcmp(name, "Enter") ? name : "Return").text,
                        key);
}

TEST(every_shortcut_is_pressed_as_its_label_says) {
    const Command *tables[] = {COMMANDS, PRESENTING_COMMANDS};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const Command *command = tables[i]; command->name; command++) {
            assert_label_is_the_way_to_press(command->key);
            assert_label_is_the_way_to_press(command->other_key);
        }
    }
    for (size_t i = 0; view_at(i); i++)
        for (const ViewCommand *command = view_at(i)->commands; command && command->name; command++)
            assert_label_is_the_way_to_press(command->key);
}

TEST(the_keys_of_the_system_are_left_to_it) {
    const char *const taken[] = {"H", "M", "Q", "W", "Tab", "Space"};
    for (size_t i = 0; i < COUNT_OF(taken); i++)
        assert_string_equal(mac_key(KMOD_RGUI, taken[i]).text, "");
    assert_string_equal(mac_key(KMOD_LCTRL, "S").text, "");
    assert_string_equal(mac_key(KMOD_LCTRL, "Right").text, "");
    assert_string_equal(mac_key(0, "H").text, "H");
    assert_null(command_for_key("Ctrl+N"));
}

TEST(a_pc_keeps_its_keys) {
    assert_string_equal(key_of(KEYBOARD_PC, false, KMOD_LCTRL, "M", "").text, "Ctrl+M");
    assert_string_equal(key_of(KEYBOARD_PC, true, KMOD_LCTRL, "Left", "").text, "Ctrl+Left");
    assert_string_equal(keyboard_label(KEYBOARD_PC, "Ctrl+M").text, "Ctrl+M");
}

/* As on a German keyboard. */
TEST(either_option_key_types_a_character) {
    assert_string_equal(key_of(KEYBOARD_MAC, false, KMOD_LALT, "5", "[").text, "[");
    assert_string_equal(key_of(KEYBOARD_MAC, false, KMOD_RALT, "5", "[").text, "[");
    assert_string_equal(key_of(KEYBOARD_MAC, false, KMOD_LALT, "T", "†").text, "");
}

TEST(in_text_option_goes_by_words_and_cmd_to_the_ends) {
    TestWindow s;
    open_on_mac(&s);
    click(&s, "dock:notes");
    type_text(&s, "one two three");
    press_on_mac(&s, KMOD_LALT, "Backspace");
    press_on_mac(&s, KMOD_RALT, "Left");
    type_text(&s, "and ");
    press_on_mac(&s, KMOD_LGUI | KMOD_LSHIFT, "Left");
    press_on_mac(&s, KMOD_LGUI, "X");
    press_on_mac(&s, KMOD_LGUI, "Down");
    press_on_mac(&s, KMOD_LGUI, "V");
    assert_string_equal(setting(&s, "notes"), "two one and");
    test_window_close(&s);
}

static void assert_names(const TestWindow *window, const char *part) {
    if (!controls_say(window, part))
        fail_msg("the controls do not say \"%s\"", part);
    assert_false(controls_say(window, "Ctrl"));
}

TEST(the_help_tooltips_and_hints_say_cmd) {
    TestWindow s;
    open_on_mac(&s);
    press_on_mac(&s, 0, "F1");
    assert_names(&s, "Cmd+Shift+Z");
    assert_names(&s, "Cmd+N");
    press_on_mac(&s, 0, "Escape");
    hover_at(&s, place_of(&s, "export"));
    assert_names(&s, "(Cmd+E)");
    click(&s, "dock:text");
    assert_names(&s, "Cmd+Enter: go on");
    test_window_close(&s);
}

TEST(the_notices_of_a_talk_say_cmd) {
    TestWindow s;
    open_on_mac(&s);
    press_on_mac(&s, 0, "F5");
    press_on_mac(&s, 0, "P");
    drag(&s, (Point){400, 300}, (Point){600, 300});
    press_on_mac(&s, 0, "K");
    assert_contains(text_string(&s.session.notice.text), "Cmd+S saves them");
    press_on_mac(&s, KMOD_LGUI, "R");
    pass_seconds(&s, 1);
    press_on_mac(&s, KMOD_LGUI, "R");
    assert_contains(text_string(&s.session.notice.text), "Cmd+E saves it");
    test_window_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shortcut_is_pressed_as_its_label_says),
        cmocka_unit_test(the_keys_of_the_system_are_left_to_it),
        cmocka_unit_test(a_pc_keeps_its_keys),
        cmocka_unit_test(either_option_key_types_a_character),
        cmocka_unit_test(in_text_option_goes_by_words_and_cmd_to_the_ends),
        cmocka_unit_test(the_help_tooltips_and_hints_say_cmd),
        cmocka_unit_test(the_notices_of_a_talk_say_cmd),
    };
    require(SDL_Init(SDL_INIT_EVENTS) == 0);
    int failed = cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
    SDL_Quit();
    return failed;
}
