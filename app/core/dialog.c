#include "app/core/dialog.h"

#include "app/platform/paths.h"

bool dialog_is_open(const Dialog *dialog) {
    return dialog->sheet != SHEET_NONE || dialog->choosing != CHOOSE_NOTHING ||
           dialog->prompt != PROMPT_NONE;
}

void dialog_show_sheet(Dialog *dialog, Sheet sheet) {
    dialog->sheet = sheet;
}

Choosing dialog_choose(Dialog *dialog, Choosing purpose) {
    Choosing before = dialog->choosing;
    dialog->choosing = purpose;
    return before;
}

Prompt dialog_ask(Dialog *dialog, Prompt prompt) {
    Prompt before = dialog->prompt;
    dialog->prompt = prompt;
    return before;
}

void dialog_ask_about_file(Dialog *dialog, Prompt prompt, const char *path) {
    dialog->prompt = prompt;
    dialog->file_name = phrase("%s", path_name(path));
}
