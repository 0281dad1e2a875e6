#include "app/ui/panes.h"

#include <string.h>

#include "app/io/format.h"
#include "app/platform/files.h"
#include "app/platform/paths.h"
#include "app/ui/field.h"
#include "app/ui/widgets.h"

enum { ENTRY_HEIGHT = 30, DRIVE_WIDTH = 52 };

static const char NAME_FIELD[] = "file-name";
static const char *const IMAGE_EXTENSIONS[] = {".png", ".jpg", ".jpeg", NULL};
static const char *const SOUND_EXTENSIONS[] = {".wav",  ".mp3", ".ogg", ".opus",
                                               ".flac", ".m4a", NULL};

static const char *extension_of(const Session *session) {
    Choosing purpose = session->dialog.choosing;
    return purpose == CHOOSE_TO_EXPORT           ? FORMATS[session->export.plan.format].extension
           : purpose == CHOOSE_TO_SAVE_RECORDING ? RECORDING_EXTENSION
                                                 : SCENE_FILE_EXTENSION;
}

static bool is_for_step(Choosing purpose) {
    return purpose >= CHOOSE_IMAGE;
}

static bool reads_file(Choosing purpose) {
    return purpose == CHOOSE_TO_OPEN || is_for_step(purpose);
}

static void enter(Ui *ui, const char *folder) {
    Chooser *chooser = &ui->chooser;
    path_resolve(&chooser->folder, text_string(&chooser->folder), folder);
    chooser->error = (Error){0};
    chooser->scroll = (Scroll){0};
    const char *extensions[] = {extension_of(ui->session),
                                chooser->purpose == CHOOSE_TO_OPEN ? RECORDING_EXTENSION : NULL,
                                NULL};
    const char *const *listed = chooser->purpose == CHOOSE_SOUND ? SOUND_EXTENSIONS
                                : is_for_step(chooser->purpose)  ? IMAGE_EXTENSIONS
                                                                 : extensions;
    folder_listing_read(&chooser->listing, chooser->folder.bytes, listed, &chooser->error);
    field_focus(ui, NAME_FIELD);
}

/* Opens beside the file in use, or else where it was last left. */
static void begin(Ui *ui) {
    Chooser *chooser = &ui->chooser;
    const Session *session = ui->session;
    chooser->purpose = session->dialog.choosing;
    bool records = chooser->purpose == CHOOSE_TO_SAVE_RECORDING;
    const Text *known = chooser->purpose == CHOOSE_TO_EXPORT ? &session->export.plan.path
                        : records                            ? &session->recorder.path
                                                             : &session->scenes.document.path;
    const char *untitled = records                               ? "recording" RECORDING_EXTENSION
                           : session->scenes.document.list.count ? "lecture" SCENE_FILE_EXTENSION
                                                                 : "scene" SCENE_FILE_EXTENSION;
    text_set(&chooser->name, reads_file(chooser->purpose) ? ""
                             : known->length              ? path_name(known->bytes)
                                                          : untitled);
    if (known->length || !chooser->folder.length)
        path_resolve(&chooser->folder, ".", text_string(known));
    enter(ui, known->length ? ".." : ".");
}

static bool is_usable(Chooser *chooser, const char *path) {
    if (reads_file(chooser->purpose) && file_stamp_equal(file_stamp(path), (FileStamp){0}))
        return error_set(&chooser->error, STATUS_BAD_INPUT, "there is no file %s", path);
    return path_check_folder(path, &chooser->error);
}

/* Up and Down put the next entry's name in the field. */
static void use_arrows(Ui *ui, Box box) {
    Chooser *chooser = &ui->chooser;
    int step = ui_take_key(ui, "Down") - ui_take_key(ui, "Up");
    int count = (int)chooser->listing.count, index = count - 1;
    if (!step || !count)
        return;
    while (index >= 0 &&
           strcmp(chooser->listing.entries[index].name, text_string(&chooser->name)) != 0)
        index--;
    index = CLAMP(index + step, 0, count - 1);
    text_set(&chooser->name, chooser->listing.entries[index].name);
    field_focus(ui, NAME_FIELD);
    scroll_reveal(
        &chooser->scroll, box,
        (Box){box.x, box.y + index * ENTRY_HEIGHT - chooser->scroll.offset, 0, ENTRY_HEIGHT});
}

/* A folder's name goes into the folder; any other is the answer. */
static void accept(Ui *ui) {
    Chooser *chooser = &ui->chooser;
    Text path = {0};
    path_resolve(&path, chooser->folder.bytes, text_string(&chooser->name));
    if (path_is_folder(path.bytes)) {
        text_set(&chooser->name, "");
        enter(ui, path.bytes);
    } else if (!is_usable(chooser, path.bytes)) {
        field_focus(ui, NAME_FIELD);
    } else if (is_for_step(chooser->purpose)) {
        file_action_attach(&ui->session->files, path.bytes);
    } else {
        session_choose(ui->session, path.bytes);
    }
    text_clear(&path);
}

static void place_row(Ui *ui, Box row) {
    Chooser *chooser = &ui->chooser;
    if (icon_button(ui, "folder-up", box_cut_left(&row, ROW_HEIGHT), BUTTON_PLAIN, ICON_UP,
                    "The folder above"))
        enter(ui, "..");
    box_cut_left(&row, 4);
    if (sheet_button(ui, "folder-home", &row, false, "Home"))
        enter(ui, "~");
    const char *typed =
        field(ui, "folder", row, (FieldLook){text_string(&chooser->folder), .shows_end = true});
    if (typed)
        enter(ui, typed);
}

static void drive_row(Ui *ui, Box *box) {
    Phrase letters = path_drive_letters();
    if (!*letters.text)
        return;
    box_cut_top(box, GAP);
    Box row = box_cut_top(box, ROW_HEIGHT);
    double pitch = fmin(DRIVE_WIDTH, row.width / (double)strlen(letters.text));
    for (const char *letter = letters.text; *letter; letter++) {
        Phrase drive = phrase("%c:", *letter);
        bool is_shown = strncmp(text_string(&ui->chooser.folder), drive.text, 2) == 0;
        Box place = box_cut_left(&row, pitch);
        place.width -= pitch / 12;
        if (button(ui, phrase("drive:%c", *letter).text, place, is_shown ? BUTTON_ON : BUTTON_PLAIN,
                   drive.text))
            enter(ui, drive.text);
    }
}

/* Returns the entry that was opened, if any. */
static const FolderEntry *entry_row(Ui *ui, Box row, const FolderEntry *entry) {
    Chooser *chooser = &ui->chooser;
    Touch touch = ui_touch(ui, phrase("entry:%s", entry->name).text, row);
    bool chosen = strcmp(entry->name, text_string(&chooser->name)) == 0;
    if (chosen || touch.hovered)
        ui_fill(ui, row, CORNER - 2,
                chosen ? colour_fade(ui->theme->blue, 0.3) : colour_fade(ui->theme->ink, 0.08));
    icon_draw(ui, entry->is_folder ? ICON_FOLDER : ICON_FILE, box_centre(box_cut_left(&row, 36)),
              entry->is_folder ? ui->theme->blue : ui->theme->dim);
    ui_text(ui, row, TYPE_BODY, ALIGN_LEFT, ui->theme->ink, entry->name);
    /* One click enters a folder, so the second of a double click may land on anything. */
    bool first = touch.pressed && ui->event.clicks < 2;
    if (first && !entry->is_folder)
        text_set(&chooser->name, entry->name);
    return (entry->is_folder ? first : touch.pressed && !first && chosen) ? entry : NULL;
}

static void entries(Ui *ui, Box box) {
    Chooser *chooser = &ui->chooser;
    ui_fill_edged(ui, box, CORNER, ui->theme->stage, ui->theme->line);
    box = box_inset(box, 1, 4);
    const char *kind = chooser->purpose == CHOOSE_SOUND ? "sound"
                       : is_for_step(chooser->purpose)  ? "PNG or JPEG"
                                                        : extension_of(ui->session);
    if (chooser->listing.count == 0)
        ui_text(ui, box, TYPE_BODY, ALIGN_CENTRE, ui->theme->dim,
                phrase("No folders or %s files here", kind).text);
    use_arrows(ui, box);
    const FolderEntry *opened = NULL;
    Box rest = scroll_begin(ui, &chooser->scroll, box);
    for (size_t i = 0; i < chooser->listing.count; i++) {
        Box row = box_cut_top(&rest, ENTRY_HEIGHT);
        row = (Box){row.x + 4, row.y, row.width - 18, row.height};
        if (box_overlaps(row, box) && entry_row(ui, row, &chooser->listing.entries[i]))
            opened = &chooser->listing.entries[i];
    }
    scroll_end(ui, "chooser-scroll", &chooser->scroll, box, rest);
    if (opened && opened->is_folder)
        enter(ui, opened->name);
    else if (opened)
        accept(ui);
}

void chooser_lay_out(Ui *ui) {
    static const char *const titles[][2] = {
        [CHOOSE_TO_OPEN] = {"Open a scene file or a recording", "Open"},
        [CHOOSE_TO_SAVE_RECORDING] = {"Save the recording", "Save"},
        [CHOOSE_TO_SAVE] = {"Save a scene file", "Save"},
        [CHOOSE_TO_EXPORT] = {"Export to", "Choose"},
        [CHOOSE_IMAGE] = {"Choose an image", "Choose"},
        [CHOOSE_LOGO] = {"Choose a logo", "Choose"},
        [CHOOSE_SOUND] = {"Choose the narration", "Choose"}};
    Chooser *chooser = &ui->chooser;
    if (chooser->purpose != ui->session->dialog.choosing)
        begin(ui);
    Box box = sheet_begin(ui, titles[chooser->purpose][0], 700, 540);
    place_row(ui, box_cut_top(&box, ROW_HEIGHT));
    drive_row(ui, &box);
    Box buttons = box_cut_bottom(&box, ROW_HEIGHT), name = buttons;
    name.width -= 2 * (90 + GAP);
    if (chooser->error.status != STATUS_OK)
        ui_text(ui, box_cut_bottom(&box, 28), TYPE_SMALL, ALIGN_LEFT, ui->theme->warning,
                chooser->error.message);
    entries(ui, box_inset(box, 0, 12));
    const char *typed = field(ui, NAME_FIELD, name,
                              (FieldLook){text_string(&chooser->name), "File name", .live = true});
    if (typed)
        text_set(&chooser->name, typed);
    if (sheet_button(ui, "accept", &buttons, true, titles[chooser->purpose][1]))
        accept(ui);
    if (sheet_button(ui, "cancel", &buttons, false, "Cancel"))
        session_choose(ui->session, NULL);
}
