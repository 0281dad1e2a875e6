/* What the shared files of this folder ask of each system's. Nothing outside it uses these. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "app/platform/process.h"
#include "sim/base/text.h"

typedef enum { FILE_MISSING, FILE_ORDINARY, FILE_FOLDER, FILE_SPECIAL } FileKind;

/* Follows links. With FILE_MISSING, errno says why. */
FileKind system_file_kind(const char *path);

/* These three return a descriptor; or -1, with errno set. The first fails if the file exists. */
int system_create_file(const char *path);
int system_open_to_append(const char *path);
int system_open_to_overwrite(const char *path);

/* These four return an errno value, or 0. */
int system_check_writable(const char *path);
int system_wait_for_disk(int descriptor);
/* In one step, so that `path` is always one file or the other. */
int system_replace_file(const char *replacement, const char *path);
/* Leaves out what the system marks as hidden. */
int system_list_folder(const char *folder,
                       void (*visit)(void *context, const char *name, bool is_folder),
                       void *context);

/* To a file that is open. Its descriptor is used where it can be, since a name can be swapped. */
void system_copy_permissions(const char *source, const char *path, int descriptor);
/* For the user's eyes only. The folder above it exists. */
void system_make_folder(const char *path);
/* As strerror. */
Phrase system_error_phrase(int code);

/* The length of the "C:" that a path begins with, on a system that has drives. */
size_t system_drive_length(const char *path);

/* Returns an errno value, or 0. Either way the process must then be closed. */
int system_start_process(Process *process, char *const *arguments, bool to_read);

int system_core_count(void);
/* So that a write past a limit on the size of files fails, and does not end the program. */
void system_allow_failed_writes(void);
/* These two allocate nothing. */
void system_kill_process_group(intptr_t group);
_Noreturn void system_exit_at_once(int status);
