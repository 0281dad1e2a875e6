#include "app/ui/panes.h"

#include "app/core/commands.h"
#include "app/ui/widgets.h"

/* From here up, a louder word would be distorted. */
static const double TOO_LOUD = 0.98;

static void draw_meter(Ui *ui, Box box, double level) {
    ui_fill(ui, box, box.width / 2, ui->theme->line);
    Box filled = box_cut_bottom(&box, fmax(box.width, level * box.height));
    ui_fill(ui, filled, box.width / 2, level > TOO_LOUD ? ui->theme->warning : ui->theme->accent);
}

void microphone_button(Ui *ui, Box box) {
    const Command *command = command_named("microphone");
    const Microphone *microphone = &ui->session->microphone;
    bool is_on = microphone->state == MICROPHONE_ON;
    const struct {
        Colour colour;
        const char *tip;
    } looks[] = {
        [MICROPHONE_OFF] = {ui->theme->dim,
                            "The microphone is off. Click to record your voice too"},
        [MICROPHONE_ON] = {ui->theme->accent, "The microphone is on. Click to turn it off"},
        [MICROPHONE_MISSING] = {ui->theme->warning,
                                "There is no microphone. Click to stop looking"},
    };
    if (button(ui, command->name, box, BUTTON_PLAIN, ""))
        command_run(ui->session, command);
    Point centre = box_centre(box);
    icon_draw(ui, is_on ? ICON_MICROPHONE : ICON_NO_MICROPHONE,
              (Point){centre.x - (is_on ? 4 : 0), centre.y}, looks[microphone->state].colour);
    if (is_on)
        draw_meter(ui, box_around((Point){centre.x + 9.5, centre.y}, 4, 20), microphone->level);
    ui_tip(ui, command->name, box, looks[microphone->state].tip, command->key);
}
