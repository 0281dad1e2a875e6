/* What lies over the window and takes its input. There are three layers: a prompt over the file
 * chooser over a sheet. */
#pragma once

#include "sim/base/text.h"

typedef enum { SHEET_NONE, SHEET_HELP, SHEET_EXPORT } Sheet;

/* Why a file is being chosen. */
typedef enum {
    CHOOSE_NOTHING,
    CHOOSE_TO_OPEN,
    CHOOSE_TO_SAVE,
    CHOOSE_TO_SAVE_RECORDING,
    CHOOSE_TO_EXPORT,
    CHOOSE_IMAGE, /* these three are for the current step */
    CHOOSE_LOGO,
    CHOOSE_SOUND,
} Choosing;

typedef enum {
    PROMPT_NONE,
    PROMPT_UNSAVED,           /* save, discard or cancel, before opening or quitting */
    PROMPT_UPDATE,            /* save the lecture with the stage in it, or without */
    PROMPT_REPLACE_SAVE,      /* the file exists, or has changed since it was read */
    PROMPT_REPLACE_EXPORT,    /* the file exists */
    PROMPT_REPLACE_RECORDING, /* the file exists */
    PROMPT_ABANDON,           /* quit, though an export, a recording or words would be lost */
    PROMPT_RECORD_AGAIN,      /* over a recording that is not saved or exported */
    PROMPT_OPEN_RECORDING,    /* likewise */
    PROMPT_DISCARD,           /* work that is on offer */
} Prompt;

typedef enum { REPLY_YES, REPLY_NO, REPLY_CANCEL } Reply;

/* Zeroed, nothing is open. */
typedef struct {
    Sheet sheet;
    Choosing choosing;
    Prompt prompt;
    Phrase file_name; /* that the prompt is about */
} Dialog;

bool dialog_is_open(const Dialog *dialog);

/* Each opens one layer, or closes it if given none. The last two return what the layer had. */
void dialog_show_sheet(Dialog *dialog, Sheet sheet);
Choosing dialog_choose(Dialog *dialog, Choosing purpose);
Prompt dialog_ask(Dialog *dialog, Prompt prompt);
void dialog_ask_about_file(Dialog *dialog, Prompt prompt, const char *path);
