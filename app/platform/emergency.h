/* Ending the program at once, from any thread, with no partial file or child process left over. */
#pragma once

#include <stdint.h>

/* Call first. From then on, running out of memory is an emergency, a library that calls exit leaves
 * nothing over, and a limit on the size of files fails the write instead of ending the program. */
void emergency_prepare(void);

/* Clears up, prints the cause and exits with status 1. It allocates nothing. */
_Noreturn void emergency_exit(const char *cause);

/* Something to clear up in an emergency. */
typedef struct Leftover Leftover;

/* Creates a file that must not exist yet, and returns its descriptor; or -1, with errno set. */
int leftover_create_file(const char *path, Leftover **leftover);
Leftover *leftover_process_group(intptr_t group);
/* Its owner has dealt with it. Takes NULL too. */
void leftover_forget(Leftover *leftover);
