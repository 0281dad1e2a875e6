/* Attaching a suggested fix to an error, and applying it to the settings. */
#pragma once

#include "sim/base/settings.h"

/* Both add to an error that is already set, and return false. A value that the option would refuse,
 * or that is too long to keep, is not offered. */
bool error_offer(Error *error, const char *label, const Option *option, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool error_offer_unset(Error *error, const char *label, const Option *option);

static inline bool remedy_exists(const Remedy *remedy) {
    return remedy->set || remedy->unset;
}

void remedy_apply(const Remedy *remedy, Settings *settings);
