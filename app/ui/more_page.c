/* The dock's last page: what the step hides, where it stops and rests, and its files. */
#include "app/ui/dock.h"

#include <string.h>

#include "app/platform/paths.h"
#include "app/ui/field.h"
#include "app/ui/menu.h"
#include "app/ui/widgets.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"

enum { LINE = 30, LINE_GAP = 7, LABEL_WIDTH = 58, WIDEST = 760 };

static const Scene *written(const Ui *ui) {
    return scene_list_written(&ui->session->scenes);
}

static bool has_folder(const Ui *ui) {
    return ui->session->scenes.document.path.length > 0;
}

static void label(Ui *ui, Box *row, const char *words) {
    ui_text(ui, box_cut_left(row, LABEL_WIDTH), TYPE_LABEL, ALIGN_LEFT, ui->theme->dim, words);
}

static void hide_ticks(Ui *ui, Box row) {
    static const char *const tips[] = {
        [HIDE_SUBTITLE] = "The automatic line under the title",
        [HIDE_SENTENCE] = "The automatic line under the picture",
        [HIDE_PLOTS] = "The plots beside the picture",
        [HIDE_ANSWERS] = "All that gives the ending away, such as the number of moves",
        [HIDE_WORDS] = "All the program’s own words, for a lecture in another language"};
    label(ui, &row, "Hide");
    for (Hidden part = 0; part < HIDE_COUNT; part++) {
        Choice choice = option_choice(&OPTION_HIDE, part);
        Phrase id = phrase("hide:%s", choice.name);
        Box box = box_cut_left(&row, ui_measure(ui, TYPE_BODY, choice.label) + 44);
        bool hidden = scene_hides(written(ui), part);
        ui_tip(ui, id.text, box, tips[part], NULL);
        if (!tick_box(ui, id.text, box, hidden, choice.label))
            continue;
        Text parts = {0};
        scene_write_hidden(written(ui), part, !hidden, &parts);
        dock_write(ui, &OPTION_HIDE, text_string(&parts), 0);
        text_clear(&parts);
    }
}

static void value_field(Ui *ui, Box box, const Option *option, FieldLook look) {
    Phrase id = phrase("step-%s", option->name);
    look.refused = ui->dock.refusal.option == option;
    look.value = settings_has(written(ui), option) ? settings_text(written(ui), option) : "";
    if (look.refused && strcmp(ui->focus.last_id.text, id.text) == 0)
        look.value = text_string(&ui->focus.last_text);
    bool entering = ui->event.kind == EVENT_KEY;
    const char *entered = field(ui, id.text, box, look);
    /* The keyboard stays for a correction, which would otherwise run shortcuts. */
    if (entered && !dock_write(ui, option, entered, 0) && entering)
        field_focus(ui, id.text);
}

static void play_to(Ui *ui, Box box) {
    label(ui, &box, "Play to");
    value_field(ui, box, &OPTION_TO, (FieldLook){.placeholder = "3, +1 or end", .right_room = 30});
    size_t count = 0;
    while (OPTION_TO.choices[count].name)
        count++;
    int picked = menu_button(ui, "step-to-menu", box, NULL, OPTION_TO.choices, count, -1);
    if (picked >= 0)
        dock_write(ui, &OPTION_TO, OPTION_TO.choices[picked].name, 0);
}

static void hold(Ui *ui, Box box) {
    ui_tip(ui, "step-hold", box, "Seconds that a film rests after this step", NULL);
    label(ui, &box, "Hold");
    value_field(ui, box, &OPTION_HOLD, (FieldLook){.placeholder = "seconds"});
}

static void file_button(Ui *ui, Box box, const Option *option, const char *words,
                        Choosing purpose) {
    Phrase id = phrase("step-%s", option->name);
    label(ui, &box, words);
    if (settings_has(written(ui), option) &&
        icon_button(ui, phrase("%s-remove", id.text).text, box_cut_right(&box, 28), BUTTON_PLAIN,
                    ICON_CLOSE, "Take it off the step"))
        dock_write(ui, option, "", 0);
    const char *name = settings_text(written(ui), option);
    if (button(ui, id.text, box, has_folder(ui) ? BUTTON_PLAIN : BUTTON_DISABLED,
               *name ? path_name(name) : "Choose…"))
        dialog_choose(&ui->session->dialog, purpose);
}

static Box third(Box row, int index) {
    double pitch = (row.width + 2 * GAP) / 3;
    return (Box){row.x + index * pitch, row.y, pitch - 2 * GAP, row.height};
}

static Box next_row(Box *page) {
    Box row = box_cut_top(page, LINE);
    box_cut_top(page, LINE_GAP);
    return row;
}

void more_page_lay_out(Ui *ui, Box box) {
    dock_footnote(
        ui, &box,
        has_folder(ui)
            ? "A file from elsewhere is copied into the lecture’s folder."
            : "To add an image or a sound, save first: they are kept in the lecture’s folder.");
    box.width = fmin(box.width, WIDEST);
    hide_ticks(ui, next_row(&box));
    Box row = next_row(&box);
    play_to(ui, third(row, 0));
    hold(ui, third(row, 1));
    row = next_row(&box);
    file_button(ui, third(row, 0), &OPTION_IMAGE, "Image", CHOOSE_IMAGE);
    file_button(ui, third(row, 1), &OPTION_LOGO, "Logo", CHOOSE_LOGO);
    file_button(ui, third(row, 2), &OPTION_SOUND, "Sound", CHOOSE_SOUND);
}
