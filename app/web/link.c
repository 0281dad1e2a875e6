#include "app/web/link.h"

#include <string.h>

#include "render/scene/output.h"
#include "render/views/options.h"
#include "sim/base/memory.h"
#include "sim/dynamics/game.h"

void link_clear(Link *link) {
    settings_clear(&link->values);
    free((void *)link->unset);
    *link = (Link){0};
}

bool link_is_empty(const Link *link) {
    return !link->values.count && !link->unset_count;
}

static bool may_be_linked(const Option *option) {
    if (option == &OPTION_VIEW || option == &OPTION_CAMERA || option == &OPTION_CAMERA_TO)
        return true;
    OptionGroup group;
    for (size_t i = 0; (group = scene_option_group(i)).title; i++)
        if (*group.kind && option_group_has(group, option))
            return option->widget != WIDGET_SCRIPT;
    return false;
}

static bool read_line(Link *link, const char *name, const char *value, Error *error) {
    const Option *option = scene_find_option(name);
    /* Sites add their own words to an address that they pass on. */
    if (!option)
        return true;
    if (option != &OPTION_AT && !may_be_linked(option))
        return error_set(error, STATUS_BAD_INPUT, "it cannot set %s", option->name);
    if (*value)
        return settings_set(&link->values, option, value, error);
    APPEND(link->unset, link->unset_count, link->unset_capacity) = option;
    return true;
}

bool link_read(Link *link, const char *lines, Error *error) {
    Text line = {0};
    bool read = true;
    for (const char *at = lines; *at && read; at += line.length + (at[line.length] == '\n')) {
        text_splice(&line, 0, line.length, at, strcspn(at, "\n"));
        char *equals = strchr(line.bytes, '=');
        if (equals) {
            *equals = '\0';
            read = read_line(link, line.bytes, equals + 1, error);
        }
    }
    text_clear(&line);
    if (!read)
        link_clear(link);
    return read || error_prefix(error, "the address is not followed: ");
}

/* As someone might write it by hand. */
static bool has_only_start(const Link *link) {
    return !link->unset_count && settings_has(&link->values, &OPTION_START) &&
           link->values.count == 1u + settings_has(&link->values, &OPTION_AT);
}

void link_follow(const Link *link, Workspace *workspace) {
    Frame frame = workspace_frame(workspace);
    Scene scene = {0};
    settings_copy(&scene, frame.scene);
    for (size_t i = 0; i < link->unset_count; i++)
        settings_unset(&scene, link->unset[i]);
    settings_merge(&scene, &link->values);
    settings_take(&scene, frame.scene, &OPTION_AT);
    if (has_only_start(link) && frame.view->adjust)
        frame.view->adjust(&frame, &OPTION_START, &scene);
    workspace_replace(workspace, &scene,
                      (Change){true, scene_moment(&link->values), .motion = MOTION_PAUSE});
    settings_clear(&scene);
}

void link_write(const Scene *step, const Workspace *workspace, Text *lines) {
    const Scene *scene = &workspace->shown.scene;
    size_t before = lines->length;
    for (size_t i = 0; i < scene->count; i++) {
        const Setting *setting = scene->items[i];
        if (!settings_include(step, setting) && may_be_linked(setting->option))
            text_printf(lines, "%s=%s\n", setting->option->name, setting->text);
    }
    for (size_t i = 0; i < step->count; i++) {
        const Option *option = step->items[i]->option;
        if (!settings_has(scene, option) && may_be_linked(option))
            text_printf(lines, "%s=\n", option->name);
    }
    double moment = playhead_heading(&workspace->playhead);
    if (!workspace->playhead.playing && (moment > 0 || lines->length == before))
        text_printf(lines, "%s=%s\n", OPTION_AT.name, moment_phrase(moment).text);
}
