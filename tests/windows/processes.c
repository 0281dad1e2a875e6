/* Finding other programs, and getting arguments to them unchanged. child.exe is beside this one. */
#include <errno.h>

#include "app/platform/paths.h"
#include "app/platform/process.h"
#include "app/platform/safe_file.h"
#include "app/platform/shell.h"
#include "app/platform/windows/win32.h"
#include "tests/support/app_scratch.h"
#include "tests/support/check.h"

#include <shellapi.h>

static char *const AWKWARD[] = {
    "plain",         "",     "two words",  "C:\\my talks\\", "\\\\",
    "say \"hello\"", "\\\"", "\"\"",       "a\" & echo \"b", "4,3|1 <x> ^ (y)",
    "$x^2$ `z`",     "it's", "%PATH% 50%", "one\ntwo",       "é 講義 🂡",
};

/* Returns an errno value, or 0. */
static int output_of(char *const *arguments, Text *printed) {
    Process process;
    text_set(printed, "");
    int failure = process_start_to_read(&process, arguments);
    if (failure)
        return failure;
    while (process_read(&process, printed, true))
        continue;
    while (!process_await_end(&process))
        continue;
    assert_true(process_succeeded(&process));
    process_close(&process);
    return 0;
}

static Text path_of_child(void) {
    WidePath ours = {0};
    GetModuleFileNameW(NULL, ours.text, LONGEST_PATH);
    Text path = {0};
    path_set_wide(&path, ours.text);
    path_resolve(&path, path.bytes, "..\\child.exe");
    return path;
}

TEST(arguments_arrive_unchanged) {
    Text printed = {0};
    for (size_t i = 0; i < COUNT_OF(AWKWARD); i++) {
        assert_int_equal(output_of((char *[]){"child", "print", AWKWARD[i], "end", NULL}, &printed),
                         0);
        assert_string_equal(printed.bytes, phrase("[%s][end]", AWKWARD[i]).text);
    }
    text_clear(&printed);
}

/* Wine's cmd misreads a quotation mark within a word, so this follows Microsoft's rules itself. */
static void read_as_command_prompt(const char *typed, Text *line) {
    bool quoted = false;
    for (const char *at = typed; *at; at++) {
        if (*at == '^' && !quoted)
            at += at[1] == '\n' ? 2 : 1;
        else if (*at == '"')
            quoted = !quoted;
        else
            assert_null(strchr(quoted ? "%\n$`" : "%\n$`&|<>()", *at));
        text_append_bytes(line, at, 1);
    }
    assert_false(quoted);
}

TEST(a_copied_command_survives_the_command_prompt) {
    Text typed = {0}, line = {0}, word = {0};
    for (size_t i = 0; i < COUNT_OF(AWKWARD); i++) {
        text_append(&typed, " ");
        shell_word_write(&typed, AWKWARD[i]);
    }
    text_set(&line, "staircase");
    read_as_command_prompt(typed.bytes, &line);
    int count = 0;
    wchar_t *wide = wide_from_utf8(line.bytes), **words = CommandLineToArgvW(wide, &count);
    require(words && count == 1 + COUNT_OF(AWKWARD));
    for (int i = 1; i < count; i++) {
        text_set_wide(&word, words[i]);
        assert_string_equal(word.bytes, AWKWARD[i - 1]);
    }
    LocalFree(words);
    free(wide);
    text_clear(&typed);
    text_clear(&line);
    text_clear(&word);
}

TEST(a_program_is_found_on_the_path_and_never_in_the_current_folder) {
    Text printed = {0}, path = {0}, child = path_of_child();
    char *const arguments[] = {"other", "print", "found", NULL};
    require(make_empty_folder("tools; é") &&
            safe_file_copy(child.bytes, "tools; é/other.exe", &(Error){0}) &&
            safe_file_copy(child.bytes, "other.exe", &(Error){0}));
    environment_read(L"PATH", &path);
    text_append(&path, ";.;;tools; é;\"tools; é\"");
    SetEnvironmentVariableA("PATH", path.bytes);
    assert_int_equal(output_of(arguments, &printed), ENOENT);
    text_printf(&path, ";\"%s\\tools; é\"", getenv("USERPROFILE"));
    SetEnvironmentVariableA("PATH", path.bytes);
    assert_int_equal(output_of(arguments, &printed), 0);
    assert_string_equal(printed.bytes, "[found]");
    text_clear(&printed);
    text_clear(&path);
    text_clear(&child);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_arrive_unchanged),
        cmocka_unit_test(a_copied_command_survives_the_command_prompt),
        cmocka_unit_test(a_program_is_found_on_the_path_and_never_in_the_current_folder),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
