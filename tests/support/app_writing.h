/* Writing a lecture in a test window. */
#pragma once

#include "tests/support/app_window.h"

#define GAME "start=6,4,3,1,1"

/* The option in each step, with a star before the current one. */
void assert_steps(const TestWindow *s, const char *name, const char *expected);
void open_scene(TestWindow *s);
void press_keys(TestWindow *s, const char *keys);
void write_words(TestWindow *s, const char *page, const char *words);
