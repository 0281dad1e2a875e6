#include "app/core/step_writing.h"

#include "app/io/lecture_correction.h"
#include "app/io/lecture_edit.h"
#include "app/io/scene_media.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"

bool option_is_written_directly(const Option *option) {
    return options_include(WORD_OPTIONS, option) || options_include(STYLE_OPTIONS, option) ||
           option == &OPTION_TO || option == &OPTION_HOLD;
}

const Scene *scene_list_written(const SceneList *scenes) {
    return scenes->document.list.count ? document_scene(&scenes->document)
                                       : &scenes->workspace->scene;
}

/* Each key of a spell of typing changes the steps as they were before the spell. Otherwise text
 * that passed through a later step's own words would take that step over. */
static void rewind_typing(SceneList *scenes, unsigned stroke) {
    Document *document = &scenes->document;
    Lecture *before = &scenes->before_typing;
    Scene *steps = document->list.scenes + document->current;
    size_t count = scene_list_current_scene(scenes).end - document->current;
    if (stroke == scenes->typing_stroke && stroke == scenes->workspace->last_stroke &&
        count == before->count) {
        for (size_t i = 0; i < count; i++)
            settings_copy(&steps[i], &before->scenes[i]);
    } else {
        lecture_copy(before, &(Lecture){steps, count});
        scenes->typing_stroke = stroke;
    }
}

void scene_list_write_step(SceneList *scenes, const Scene *changed, unsigned stroke) {
    Document *document = &scenes->document;
    Scene before = {0};
    settings_copy(&before, scene_list_written(scenes));
    if (document->list.count) {
        rewind_typing(scenes, stroke);
        lecture_change_step(&document->list, document->current, changed);
    }
    scene_list_commit(scenes, stroke);
    if (!document->list.count || !document->refused)
        scene_list_pass_to_stage(scenes, &before,
                                 document->list.count ? document_scene(document) : changed, stroke);
    settings_clear(&before);
}

/* Markup may be switched on unless that would change the look of old words, in the current step
 * or in one that inherits from it. */
static bool may_start_markup(const SceneList *scenes) {
    const Document *document = &scenes->document;
    const Scene *step = scene_list_written(scenes);
    const Scene *end =
        document->list.count ? document->list.scenes + document->list.count : step + 1;
    do {
        if (!settings_has(step, &OPTION_MARKUP) && scene_words_need_markup(step))
            return false;
    } while (++step < end && step_continues(step));
    return true;
}

static bool set_in_step(const SceneList *scenes, Scene *step, const Option *option,
                        const char *text, Error *error) {
    if (*text && !settings_set(step, option, text, error))
        return false;
    if (!*text || !*settings_text(step, option)) {
        settings_unset(step, option);
        return true;
    }
    if ((option == &OPTION_TITLE || option == &OPTION_CAPTION) &&
        !settings_has(step, &OPTION_MARKUP) && may_start_markup(scenes))
        settings_put(step, &OPTION_MARKUP, "yes");
    if (!options_include(FILE_OPTIONS, option))
        return true;
    Text folder = {0};
    document_folder(&scenes->document, &folder);
    /* Another file of the step may be at fault, and is no reason to refuse this one. */
    Scene named = {0};
    settings_take(&named, step, option);
    bool read = scene_read_files(&named, text_string(&folder), error);
    settings_take(step, &named, option);
    settings_clear(&named);
    text_clear(&folder);
    return read;
}

static void restyle(Scene *scene, const Scene *style, const Option *option) {
    if (option == &OPTION_THEME && settings_has(style, option))
        scene_put_theme(scene, settings_text(style, option));
    else
        settings_take(scene, style, option);
}

static bool write_everywhere(SceneList *scenes, const Option *option, const char *text,
                             Error *error) {
    Workspace *workspace = scenes->workspace;
    Scene style = {0}, stage = {0};
    bool read = set_in_step(scenes, &style, option, text, error);
    if (read) {
        Lecture *list = &scenes->document.list;
        unsigned stroke = workspace_new_stroke(scenes->workspace);
        settings_copy(&stage, &workspace->scene);
        restyle(&stage, &style, option);
        for (size_t i = 0; i < list->count; i++)
            restyle(&list->scenes[i], &style, option);
        if (list->count)
            scene_list_commit(scenes, stroke);
        workspace_dismiss_error(workspace);
        scene_list_pass_to_stage(scenes, &workspace->scene, &stage, stroke);
    }
    settings_clear(&style);
    settings_clear(&stage);
    return read;
}

bool scene_list_write(SceneList *scenes, const Option *option, const char *text, unsigned stroke,
                      Error *error) {
    if (options_include(STYLE_OPTIONS, option) || option == &OPTION_MINUTES)
        return write_everywhere(scenes, option, text, error);
    const Scene *written = scene_list_written(scenes);
    Scene changed = {0};
    settings_copy(&changed, written);
    bool read = set_in_step(scenes, &changed, option, text, error);
    /* A value that is given may mean more than the same one as a default. */
    if (read && (settings_has(written, option) != settings_has(&changed, option) ||
                 !settings_agree(written, &changed, option)))
        scene_list_write_step(scenes, &changed,
                              stroke ? stroke : workspace_new_stroke(scenes->workspace));
    settings_clear(&changed);
    return read;
}

bool scene_list_can_correct(const SceneList *scenes, const Option *option) {
    const Document *document = &scenes->document;
    return document->list.count &&
           lecture_step_corrects(&document->list, document->current, option);
}

void scene_list_correct(SceneList *scenes, const Option *option) {
    lecture_correct_earlier_steps(&scenes->document.list, scenes->document.current, option);
    scene_list_commit(scenes, workspace_new_stroke(scenes->workspace));
}

bool scene_list_keep_marks(SceneList *scenes, const char *marks, Error *error) {
    Document *document = &scenes->document;
    Scene before = {0}, marked = {0};
    settings_copy(&before, scene_list_written(scenes));
    settings_copy(&marked, &before);
    bool fits = settings_add(&marked, &OPTION_MARK, marks, error);
    if (fits && document->list.count) {
        SceneSteps scene = scene_list_current_scene(scenes);
        Scene *step = &document->list.scenes[document->current];
        unsigned stroke = workspace_new_stroke(scenes->workspace);
        settings_copy(step, &marked);
        lecture_link_scene(document->list.scenes + scene.first, scene.end - scene.first);
        scene_list_commit(scenes, stroke);
        scene_list_pass_to_stage(scenes, &before, step, stroke);
    } else if (fits) {
        scene_list_write_step(scenes, &marked, workspace_new_stroke(scenes->workspace));
    }
    settings_clear(&before);
    settings_clear(&marked);
    return fits;
}
