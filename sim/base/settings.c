#include "sim/base/settings.h"

#include <assert.h>
#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/utf8.h"

static const Setting *find(const Settings *settings, const Option *option) {
    for (size_t i = 0; i < settings->count; i++)
        if (settings->items[i]->option == option)
            return settings->items[i];
    return NULL;
}

/* Takes over the caller's reference to `setting`. */
static void store(Settings *settings, const Setting *setting) {
    settings_unset(settings, setting->option);
    settings_unset(settings, setting->option->replaces);
    APPEND(settings->items, settings->count, settings->capacity) = setting;
}

void settings_clear(Settings *settings) {
    for (size_t i = 0; i < settings->count; i++)
        shared_release(settings->items[i]);
    free((void *)settings->items);
    *settings = (Settings){0};
}

void settings_copy(Settings *settings, const Settings *source) {
    Settings copy = {0};
    if (source->count)
        RESERVE(copy.items, copy.capacity, source->count);
    for (; copy.count < source->count; copy.count++)
        copy.items[copy.count] = shared_hold(source->items[copy.count]);
    settings_clear(settings);
    *settings = copy;
}

void settings_merge(Settings *settings, const Settings *overrides) {
    for (size_t i = 0; i < overrides->count; i++)
        store(settings, shared_hold(overrides->items[i]));
}

void settings_replay(Settings *settings, const Settings *before, const Settings *after) {
    assert(settings != before && settings != after);
    for (size_t i = 0; i < before->count; i++)
        if (!find(after, before->items[i]->option))
            settings_unset(settings, before->items[i]->option);
    for (size_t i = 0; i < after->count; i++)
        if (find(before, after->items[i]->option) != after->items[i])
            store(settings, shared_hold(after->items[i]));
}

static void setting_destroy(void *object) {
    shared_release(((Setting *)object)->contents);
    free(object);
}

static Setting *setting_new(const Option *option, const char *text, Value value) {
    if (option->kind == VALUE_CHOICE)
        text = option_choice(option, (size_t)value.whole).name;
    else if (option->kind == VALUE_SWITCH)
        text = value.whole ? "yes" : "no";
    size_t size = strlen(text) + 1;
    Setting *setting = memory_new(1, sizeof *setting + size);
    shared_init(&setting->shared, setting_destroy);
    setting->option = option;
    setting->value = value;
    memcpy(setting->text, text, size);
    return setting;
}

bool settings_set(Settings *settings, const Option *option, const char *text, Error *error) {
    if (strlen(text) > LONGEST_SETTING) {
        error_set(error, STATUS_PAST_LIMIT, "the text is past the limit of 4 MB");
        return error_blame(error, option);
    }
    Text trimmed = {0};
    utf8_append_trimmed(&trimmed, text);
    Value value;
    bool read = option_read(option, text_string(&trimmed), &value, error);
    if (read)
        store(settings, setting_new(option, text_string(&trimmed), value));
    text_clear(&trimmed);
    return read;
}

bool settings_add(Settings *settings, const Option *option, const char *line, Error *error) {
    Text lines = {0};
    text_printf(&lines, "%s\n", settings_text(settings, option));
    utf8_append_trimmed(&lines, line);
    bool read = settings_set(settings, option, lines.bytes, error);
    text_clear(&lines);
    return read;
}

static Value read_trusted(const Option *option, const char *text) {
    Value value;
    Error error;
    bool valid = option_read(option, text, &value, &error);
    assert(valid);
    (void)valid;
    return value;
}

void settings_put(Settings *settings, const Option *option, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    const char *string = text_string(&text);
    store(settings, setting_new(option, string, read_trusted(option, string)));
    text_clear(&text);
}

void settings_unset(Settings *settings, const Option *option) {
    size_t kept = 0;
    for (size_t i = 0; i < settings->count; i++) {
        if (settings->items[i]->option == option)
            shared_release(settings->items[i]);
        else
            settings->items[kept++] = settings->items[i];
    }
    settings->count = kept;
}

void settings_take(Settings *settings, const Settings *source, const Option *option) {
    const Setting *setting = find(source, option);
    if (setting)
        store(settings, shared_hold(setting));
    else
        settings_unset(settings, option);
}

void settings_take_all(Settings *settings, const Settings *source, const Option *const *options) {
    for (const Option *const *option = options; *option; option++)
        settings_take(settings, source, *option);
}

void settings_put_contents(Settings *settings, const Option *option, const Shared *contents) {
    const Setting *named = find(settings, option);
    assert(named);
    Setting *setting = setting_new(option, named->text, named->value);
    setting->contents = shared_hold(contents);
    store(settings, setting);
}

const Shared *settings_contents(const Settings *settings, const Option *option) {
    const Setting *setting = find(settings, option);
    return setting ? setting->contents : NULL;
}

int setting_format(const Setting *setting) {
    const Option *option = setting->option;
    if (option->kind != VALUE_CHOICE)
        return MAX(option->format, option->format_of ? option->format_of(setting->text) : 0);
    return MAX(option->format, option_choice(option, (size_t)setting->value.whole).format);
}

bool settings_has(const Settings *settings, const Option *option) {
    return find(settings, option) != NULL;
}

const char *settings_text(const Settings *settings, const Option *option) {
    const Setting *setting = find(settings, option);
    if (setting)
        return setting->text;
    return option->fallback ? option->fallback : "";
}

static Value value_of(const Settings *settings, const Option *option) {
    const Setting *setting = find(settings, option);
    if (setting)
        return setting->value;
    return option->fallback ? read_trusted(option, option->fallback) : (Value){.fraction = {0, 1}};
}

bool settings_switch(const Settings *settings, const Option *option) {
    assert(option->kind == VALUE_SWITCH);
    return value_of(settings, option).whole != 0;
}

int settings_choice(const Settings *settings, const Option *option) {
    assert(option->kind == VALUE_CHOICE);
    return (int)value_of(settings, option).whole;
}

int64_t settings_whole(const Settings *settings, const Option *option) {
    assert(option->kind == VALUE_WHOLE);
    return value_of(settings, option).whole;
}

double settings_real(const Settings *settings, const Option *option) {
    assert(option->kind >= VALUE_WHOLE);
    return value_of(settings, option).real;
}

Fraction settings_fraction(const Settings *settings, const Option *option) {
    assert(option->kind == VALUE_FRACTION);
    return value_of(settings, option).fraction;
}

bool settings_include(const Settings *settings, const Setting *setting) {
    const Setting *own = find(settings, setting->option);
    return own && (own == setting || strcmp(own->text, setting->text) == 0);
}

bool settings_agree(const Settings *a, const Settings *b, const Option *option) {
    const char *in_a = settings_text(a, option), *in_b = settings_text(b, option);
    return in_a == in_b || strcmp(in_a, in_b) == 0;
}

bool settings_differ(const Settings *a, const Settings *b, Effect *strongest) {
    bool differ = false;
    *strongest = EFFECT_GLANCE;
    /* Copies are compared far more often than anything else. */
    if (a->count == b->count &&
        (!a->count || !memcmp(a->items, b->items, a->count * sizeof(void *))))
        return false;
    for (size_t i = 0; i < a->count + b->count; i++) {
        const Option *option = (i < a->count ? a->items[i] : b->items[i - a->count])->option;
        if (!settings_agree(a, b, option)) {
            differ = true;
            *strongest = MIN(*strongest, option->effect);
        }
    }
    return differ;
}
