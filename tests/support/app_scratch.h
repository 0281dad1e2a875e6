/* A group's set-up and tear-down, which run it in an empty folder that is also its home. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

/* In place of any folder of that name. */
bool make_empty_folder(const char *path);
/* Hidden ones too. */
size_t count_files(const char *folder, const char *ending);
void write_file(const char *path, const char *text);
void assert_file_contains(const char *path, const char *part);
