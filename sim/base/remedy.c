#include "sim/base/remedy.h"

#include <string.h>

#include "sim/base/utf8.h"

bool error_offer(Error *error, const char *label, const Option *option, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    Remedy *remedy = &error->remedy;
    *remedy = (Remedy){0};
    if (text.length < sizeof remedy->value &&
        option_read(option, text_string(&text), &(Value){0}, &(Error){0})) {
        remedy->set = option;
        utf8_copy(remedy->label, sizeof remedy->label, label);
        memcpy(remedy->value, text_string(&text), text.length);
    }
    text_clear(&text);
    return false;
}

bool error_offer_unset(Error *error, const char *label, const Option *option) {
    error->remedy = (Remedy){.unset = option};
    utf8_copy(error->remedy.label, sizeof error->remedy.label, label);
    return false;
}

void remedy_apply(const Remedy *remedy, Settings *settings) {
    settings_unset(settings, remedy->unset);
    if (remedy->set)
        settings_put(settings, remedy->set, "%s", remedy->value);
}
