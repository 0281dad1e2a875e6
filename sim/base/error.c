#include "sim/base/error.h"

#include <stdarg.h>
#include <string.h>

#include "sim/base/text.h"
#include "sim/base/utf8.h"

bool error_set(Error *error, Status status, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    *error = (Error){.status = status};
    utf8_copy(error->message, sizeof error->message, text_string(&message));
    text_clear(&message);
    return false;
}

bool error_cancelled(Error *error) {
    return error_set(error, STATUS_CANCELLED, "cancelled");
}

bool error_prefix(Error *error, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    text_append(&message, error->message);
    utf8_copy(error->message, sizeof error->message, text_string(&message));
    text_clear(&message);
    return false;
}

bool error_blame(Error *error, const Option *option) {
    if (!error->option)
        error->option = option;
    return false;
}
