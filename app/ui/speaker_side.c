/* Beside the speaker's stage: what the next click will show, and the notes. */
#include "app/ui/panes.h"

#include "app/ui/scene_card.h"
#include "app/ui/widgets.h"
#include "render/scene/output.h"
#include "render/scene/words.h"
#include "render/views/live_values.h"

enum {
    LABEL_HEIGHT = 24,
    LARGEST_NOTES = 21,
    SMALLEST_NOTES = 15,
    PLACE_OF_NEXT = MOST_SCENES + 1
};

static void label(Ui *ui, Box *column, const char *words) {
    ui_text(ui, box_cut_top(column, LABEL_HEIGHT), TYPE_BODY, ALIGN_LEFT, ui->theme->dim, words);
}

static void next_step(Ui *ui, Box *column) {
    const SceneList *scenes = &ui->session->scenes;
    const Clicker *clicker = &ui->session->presenter.clicker;
    Scene next = {0};
    bool has_next = clicker_preview(clicker, &next);
    label(ui, column, "Next");
    Size size = {(int)ui->viewport->width, (int)ui->viewport->height};
    settings_set(&next, &OPTION_SIZE, phrase("%dx%d", size.width, size.height).text, &(Error){0});
    double height = fmin(0.45 * column->height, column->width * size.height / size.width);
    Box box = box_cut_top(column, round(height));
    box.width = round(height * size.width / size.height);
    if (!has_next) {
        ui_fill(ui, box, CORNER, ui->theme->control);
        ui_text(ui, box, TYPE_BODY, ALIGN_CENTRE, ui->theme->dim, "The end");
    } else if (ui->drawing && box.width >= 1 && box.height >= 1) {
        /* A place of its own for each step, so that an older picture never stands in. */
        scene_card_thumbnail(ui, box, &next, PLACE_OF_NEXT + scenes->document.current);
    }
    settings_clear(&next);
}

/* They are as large as fits, and scroll if they are too long even when small. */
static void draw_notes(Ui *ui, Box box, const char *notes) {
    const Workspace *workspace = &ui->session->workspace;
    LiveValues live = {0};
    if (workspace->shown.model) {
        Frame frame = workspace_frame(workspace);
        live = view_live_values(&frame, markup_live_names(notes));
    }
    MarkupStyle style = {ui->list.fonts, ui->theme, {0, ui->theme->ink}, MARKUP_BLOCKS, &live};
    double width = (box.width - 14) * ui->scale, height = INFINITY;
    for (int size = LARGEST_NOTES; size >= SMALLEST_NOTES && height > box.height; size -= 3) {
        style.text.size = size * ui->scale;
        height = markup_measure(&style, width, notes).y / ui->scale;
    }
    uint64_t key = text_hash(notes, 0);
    ui->notes_scroll.offset = key == ui->notes_key ? ui->notes_scroll.offset : 0;
    ui->notes_key = key;
    int pages = ui_take_key(ui, "Shift+Down") - ui_take_key(ui, "Shift+Up");
    ui->notes_scroll.offset += pages * box.height / 2;
    Box rest = scroll_begin(ui, &ui->notes_scroll, box);
    if (ui->drawing)
        markup_draw(&ui->list,
                    (Box){rest.x * ui->scale, rest.y * ui->scale, width, height * ui->scale},
                    &style, notes, REVEAL_ALL);
    rest.y += height;
    scroll_end(ui, "notes-scroll", &ui->notes_scroll, box, rest);
}

void speaker_side_lay_out(Ui *ui, Box box) {
    next_step(ui, &box);
    box_cut_top(&box, 14);
    const char *notes = settings_text(scene_list_written(&ui->session->scenes), &OPTION_NOTES);
    label(ui, &box, *notes ? "Notes" : "No notes");
    draw_notes(ui, box, notes);
}
