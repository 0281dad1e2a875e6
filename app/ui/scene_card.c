#include "app/ui/scene_card.h"

#include <string.h>

#include "render/markup/markup.h"
#include "render/scene/words.h"

void scene_card_thumbnail(Ui *ui, Box box, const Scene *step, size_t place) {
    Box pixels = ui_pixels(ui, box);
    Size size = {(int)llround(box.width * ui->scale), (int)llround(box.height * ui->scale)};
    Thumbnail thumbnail = thumbnails_get(ui->thumbnails, step, place, size);
    bool refused = thumbnail.state == THUMBNAIL_REFUSED;
    ui_fill_edged(ui, box_inset(box, -1, -1), 2, scene_theme(step).stage,
                  refused ? ui->theme->warning : ui->theme->line);
    if (thumbnail.image)
        draw_image(&ui->list, thumbnail.image, image_fit(thumbnail.image, pixels));
    else if (thumbnail.state != THUMBNAIL_COMING)
        ui_text(ui, box, TYPE_SMALL, ALIGN_CENTRE,
                refused ? scene_theme(step).warning : scene_theme(step).dim,
                refused ? "Cannot be built" : "No preview");
    if (refused)
        ui_tip(ui, phrase("thumbnail:%zu", place).text, box, thumbnail.reason, NULL);
}

Phrase scene_card_name(const Scene *scene) {
    const Option *option = settings_has(scene, &OPTION_TITLE) ? &OPTION_TITLE : &OPTION_TEXT;
    const char *words = settings_text(scene, option);
    Phrase name = phrase("%.*s", (int)strcspn(words, "\n"), words);
    if (!scene_takes_markup(scene, option))
        return name;
    Text plain = {0};
    markup_plain_text_as(&plain, name.text, option == &OPTION_TEXT ? MARKUP_BLOCKS : MARKUP_LINES,
                         NULL);
    name = phrase("%s", text_string(&plain));
    text_clear(&plain);
    return name;
}
