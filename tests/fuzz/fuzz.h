/* What the libFuzzer targets share; scripts/fuzz runs them. Each aborts if a parser breaks its
 * contract. */
#pragma once

#include <stdio.h>
#include <string.h>

#include "sim/base/error.h"
#include "sim/base/memory.h"
#include "sim/base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#define insist(condition) ((condition) ? (void)0 : give_up(#condition))

static inline _Noreturn void give_up(const char *condition) {
    fprintf(stderr, "This does not hold: %s\n", condition);
    abort();
}

/* Passes on whether a text was read. A refusal must say why. */
static inline bool was_read(bool read, const Error *error) {
    insist(read || (error->message[0] &&
                    (error->status == STATUS_BAD_INPUT || error->status == STATUS_PAST_LIMIT)));
    return read;
}

/* Drawing takes far longer than reading, so only some inputs get that far. */
static inline bool is_among_few(const char *text) {
    return text_hash(text, 0) % 16 == 0;
}

/* For a Progress whose context is the number of reports to allow. */
static inline bool stop_soon(void *context, const char *activity, double fraction) {
    (void)activity, (void)fraction;
    return --*(int *)context > 0;
}

static inline int as_text(const uint8_t *bytes, size_t size, void (*try_text)(const char *text)) {
    char *text = memory_new(size + 1, 1);
    memcpy(text, bytes, size);
    try_text(text);
    free(text);
    return 0;
}
