#include "sim/base/remedy.h"

#include <ctype.h>
#include <string.h>

#include "sim/base/utf8.h"

enum { REPORTS_OF_AN_ATTEMPT = 25 };

bool error_offer(Error *error, const char *label, const Option *option, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    RemedyStep *step = error->remedy.steps;
    error->remedy = (Remedy){0};
    if (text.length < sizeof step->value &&
        option_read(option, text_string(&text), &(Value){0}, &(Error){0})) {
        error_offer_unset(error, label, option);
        memcpy(step->value, text_string(&text), text.length);
    }
    text_clear(&text);
    return false;
}

bool error_offer_unset(Error *error, const char *label, const Option *option) {
    error->remedy = (Remedy){.steps = {{option}}, .count = 1};
    utf8_copy(error->remedy.steps->label, sizeof error->remedy.steps->label, label);
    return false;
}

/* In place of any step for the same option. Returns false if there is no room. */
static bool add_step(Remedy *remedy, RemedyStep step) {
    int index = 0;
    while (index < remedy->count && remedy->steps[index].option != step.option)
        index++;
    if (index == MOST_REMEDY_STEPS)
        return false;
    remedy->steps[index] = step;
    remedy->count = MAX(remedy->count, index + 1);
    return true;
}

bool error_offer_also_unset(Error *error, const Option *option) {
    if (remedy_exists(&error->remedy))
        add_step(&error->remedy, (RemedyStep){option});
    return false;
}

void remedy_apply(const Remedy *remedy, Settings *settings) {
    for (const RemedyStep *step = remedy->steps; step < remedy->steps + remedy->count; step++) {
        settings_unset(settings, step->option);
        if (*step->value)
            settings_put(settings, step->option, "%s", step->value);
    }
}

Phrase remedy_label(const Remedy *remedy) {
    Phrase label = {0};
    for (const RemedyStep *step = remedy->steps; step < remedy->steps + remedy->count; step++)
        if (*step->label)
            label = *label.text
                        ? phrase("%s; %c%s", label.text, tolower(*step->label), step->label + 1)
                        : phrase("%s", step->label);
    return label;
}

static bool take_in(Remedy *remedy, const Remedy *next) {
    bool fits = true;
    for (int i = 0; i < next->count && fits; i++)
        fits = add_step(remedy, next->steps[i]);
    return fits;
}

static void drop_idle_steps(Remedy *remedy, const Settings *refused) {
    RemedyStep first = remedy->steps[0];
    int kept = 0;
    for (int i = 0; i < remedy->count; i++)
        if (*remedy->steps[i].value || settings_has(refused, remedy->steps[i].option))
            remedy->steps[kept++] = remedy->steps[i];
    remedy->count = kept;
    /* One label may speak for several steps. */
    if (kept && !*remedy_label(remedy).text)
        memcpy(remedy->steps->label, first.label, sizeof first.label);
}

static bool count_down(void *context, const char *activity, double fraction) {
    (void)activity, (void)fraction;
    return --*(int *)context > 0;
}

void remedy_try(Remedy *remedy, const Settings *refused, Attempt attempt, const void *request) {
    Settings settings = {0};
    bool works = false, going = remedy_exists(remedy);
    for (int tries = 0; going && tries < MOST_REMEDY_STEPS; tries++) {
        settings_copy(&settings, refused);
        remedy_apply(remedy, &settings);
        Error error = {0};
        Progress brief = {count_down, &(int){REPORTS_OF_AN_ATTEMPT}};
        works = attempt(request, &settings, &brief, &error) || error.status == STATUS_CANCELLED;
        going = !works && remedy_exists(&error.remedy) && take_in(remedy, &error.remedy);
    }
    settings_clear(&settings);
    if (works)
        drop_idle_steps(remedy, refused);
    else
        *remedy = (Remedy){0};
}
