#include "render/views/stage.h"

#include "render/marks/mark.h"
#include "render/parts/slide.h"
#include "render/scene/named_file.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/stage_marks.h"

bool scene_check_files(const Scene *scene, Error *error) {
    for (const Option *const *option = WORD_OPTIONS; *option; option++) {
        const NamedFile *file = scene_file(scene, *option);
        if (file && file->error.status != STATUS_OK) {
            *error = file->error;
            return error_blame(error, *option);
        }
    }
    return true;
}

static bool check_markup(const Scene *scene, const Option *option, Error *error) {
    const char *source = settings_text(scene, option);
    if (option == &OPTION_MARK)
        return marks_check(source, error);
    size_t offset = 0;
    bool has_blocks = option == &OPTION_TEXT || option == &OPTION_NOTES;
    if (markup_check(source, has_blocks ? MARKUP_BLOCKS : MARKUP_LINES, &offset, error))
        return true;
    error->offset = offset;
    return error_blame(error, option);
}

bool scene_check_words(const Scene *scene, const Scene *checked, Error *error) {
    for (const Option *const *option = WORD_OPTIONS; *option; option++) {
        const char *source = settings_text(scene, *option);
        bool is_old = checked && settings_text(checked, *option) == source &&
                      scene_takes_markup(checked, *option);
        /* In a list of steps, the last that reveals more of a text stands for them all. */
        is_old |= checked && *option == &OPTION_TEXT && settings_has(scene, &STEP_FULL_TEXT);
        if (*source && !is_old && scene_takes_markup(scene, *option) &&
            !check_markup(scene, *option, error))
            return false;
    }
    return scene_check_files(scene, error);
}

bool stage_check(const Frame *frame, Error *error) {
    return scene_check_words(frame->scene, NULL, error) && stage_marks_check(frame, error);
}

bool stage_text_overflows(const Frame *frame) {
    return slide_text_overflows(frame, frame->view->draw != NULL);
}
