#include "sim/base/option.h"

#include <math.h>

#include "sim/base/names.h"

bool option_is_named(const Option *option, const char *typed) {
    return name_equal(typed, option->name) || (option->alias && name_equal(typed, option->alias));
}

bool options_include(const Option *const *options, const Option *option) {
    while (options && *options && *options != option)
        options++;
    return options && *options;
}

Choice option_choice(const Option *option, size_t index) {
    if (option->choice_at)
        return option->choice_at(index);
    return option->choices ? option->choices[index] : (Choice){0};
}

static bool read_switch(const char *text, Value *value, Error *error) {
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (name_equal(text, words[i])) {
            value->whole = (int64_t)(i % 2);
            return true;
        }
    }
    return error_set(error, STATUS_BAD_INPUT, "%s is neither yes nor no", phrase_quoted(text).text);
}

static bool read_choice(const Option *option, const char *text, Value *value, Error *error) {
    Nearest nearest = {.typed = text};
    Text names = {0};
    Choice choice;
    for (size_t i = 0; (choice = option_choice(option, i)).name; i++) {
        if (name_equal(text, choice.name) || (choice.label && name_equal(text, choice.label))) {
            value->whole = (int64_t)i;
            text_clear(&names);
            return true;
        }
        nearest_consider(&nearest, choice.name);
        text_printf(&names, "%s%s", i ? ", " : "", choice.name);
    }
    error_set(error, STATUS_BAD_INPUT, "%s is not one of %s%s", phrase_quoted(text).text,
              text_string(&names), nearest_hint(&nearest, "").text);
    text_clear(&names);
    return false;
}

static Phrase bound_phrase(double bound) {
    bool countable = bound >= 0 && bound < 1e19 && bound == floor(bound);
    return countable ? phrase_count((uint64_t)bound) : phrase("%g", bound);
}

static bool check_range(const Option *option, const char *text, double real, Error *error) {
    if (real < option->least)
        return error_set(error, STATUS_BAD_INPUT, "%s is too small: the least is %s",
                         phrase_quoted(text).text, bound_phrase(option->least).text);
    if (real > option->most)
        return error_set(error, STATUS_PAST_LIMIT, "%s is past the limit: the most is %s",
                         phrase_quoted(text).text, bound_phrase(option->most).text);
    return true;
}

static bool read_value(const Option *option, const char *text, Value *value, Error *error) {
    switch (option->kind) {
    case VALUE_TEXT:
        return !option->check || option->check(text, error);
    case VALUE_SWITCH:
        return read_switch(text, value, error);
    case VALUE_CHOICE:
        return read_choice(option, text, value, error);
    case VALUE_WHOLE:
        if (!number_read_whole(text, &value->whole, error)) {
            /* Too long for any count: name this option's limit, which is the useful one. */
            if (error->status == STATUS_PAST_LIMIT && option->most < 1e18)
                check_range(option, text, text[0] == '-' ? -INFINITY : INFINITY, error);
            return false;
        }
        value->real = (double)value->whole;
        break;
    case VALUE_REAL:
        if (!number_read_real(text, &value->real, error))
            return false;
        break;
    case VALUE_FRACTION:
        if (!number_read_fraction(text, &value->fraction, error))
            return false;
        value->real = fraction_real(value->fraction);
        break;
    }
    return check_range(option, text, value->real, error);
}

bool option_read(const Option *option, const char *text, Value *value, Error *error) {
    *value = (Value){0};
    return read_value(option, text, value, error) || error_blame(error, option);
}
