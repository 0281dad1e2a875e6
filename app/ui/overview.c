/* Going to a scene while presenting: among the thumbnails of all, or by its number. */
#include "app/ui/panes.h"

#include "app/ui/scene_card.h"
#include "app/ui/widgets.h"

enum { NAME_HEIGHT = 30, CELL_GAP = 18, LEAST_WIDTH = 190, MOST_WIDTH = 420 };

typedef struct {
    size_t count, columns;
    Point cell; /* its size, with the gap */
} OverviewGrid;

/* As large as lets them all be seen, unless that is too small. */
static OverviewGrid fit_grid(Box box, size_t count) {
    OverviewGrid grid = {count, (size_t)ceil(box.width / MOST_WIDTH)};
    for (;; grid.columns++) {
        double width = floor(box.width / (double)grid.columns);
        grid.cell = (Point){width, round((width - CELL_GAP) * 9 / 16) + NAME_HEIGHT + CELL_GAP};
        if (ceil((double)count / (double)grid.columns) * grid.cell.y <= box.height ||
            box.width / (double)(grid.columns + 1) < LEAST_WIDTH)
            return grid;
    }
}

static Box cell_of(OverviewGrid grid, Box content, size_t number) {
    size_t row = (number - 1) / grid.columns, column = (number - 1) % grid.columns;
    return (Box){content.x + (double)column * grid.cell.x, content.y + (double)row * grid.cell.y,
                 grid.cell.x, grid.cell.y};
}

/* Returns whether another scene is lit. */
static bool use_keys(Ui *ui, OverviewGrid grid) {
    int across = ui_take_key(ui, "Right") + ui_take_key(ui, "PageDown") - ui_take_key(ui, "Left") -
                 ui_take_key(ui, "PageUp");
    int down = ui_take_key(ui, "Down") - ui_take_key(ui, "Up");
    int ends = ui_take_key(ui, "End") - ui_take_key(ui, "Home");
    int shift = across + down * (int)grid.columns + ends * (int)grid.count;
    ui->overview.lit = (size_t)CLAMP((int)ui->overview.lit + shift, 1, (int)grid.count);
    return shift != 0;
}

static bool scene_cell(Ui *ui, Box cell, size_t number, size_t current) {
    const SceneList *scenes = &ui->session->scenes;
    const Scene *steps = scenes->document.list.scenes;
    SceneSteps scene = scene_list_scene(scenes, number);
    Box card = box_inset(cell, CELL_GAP / 2.0 - 5, CELL_GAP / 2.0 - 5);
    Touch touch = ui_touch(ui, phrase("overview:%zu", number).text, card);
    if (touch.hovered)
        ui->cursor = CURSOR_HAND;
    if (touch.hovered || number == ui->overview.lit)
        ui_fill_edged(ui, card, CORNER, ui->theme->control,
                      number == ui->overview.lit ? ui->theme->accent : ui->theme->line);
    if (!ui->drawing)
        return touch.clicked;
    card = box_inset(card, 5, 5);
    Box row = box_inset(box_cut_bottom(&card, NAME_HEIGHT), 3, 0);
    row.y += 2;
    scene_card_thumbnail(ui, card, &steps[scene.end - 1], number);
    Colour ink = number == current ? ui->theme->blue : ui->theme->dim;
    box_cut_left(&row,
                 GAP + ui_text(ui, row, TYPE_LABEL, ALIGN_LEFT, ink, phrase("%zu", number).text));
    Phrase name = scene_card_name(&steps[scene.first]);
    ui_text(ui, row, TYPE_SMALL, ALIGN_LEFT, number == current ? ink : ui->theme->ink,
            *name.text ? name.text : scene_view(&steps[scene.first])->label);
    return touch.clicked;
}

void overview_lay_out(Ui *ui, Box box) {
    Presenter *presenter = &ui->session->presenter;
    SceneOverview *overview = &ui->overview;
    size_t count = scene_list_scene_count(&ui->session->scenes);
    bool opens = !overview->open;
    overview->open = presenter->overview && count > 0;
    if (!overview->open)
        return;
    size_t current = scene_list_current_scene(&ui->session->scenes).number, picked = 0;
    overview->lit = opens ? current : overview->lit;
    ui_fill(ui, box, 0, ui->theme->panel);
    Box visible = box_inset(box, 12, 8);
    OverviewGrid grid =
        fit_grid((Box){.width = visible.width - 12, .height = visible.height}, count);
    double height = ceil((double)count / (double)grid.columns) * grid.cell.y;
    overview->scroll.content = height;
    if (use_keys(ui, grid) || opens) {
        Box content = {visible.x, visible.y - overview->scroll.offset};
        scroll_reveal(&overview->scroll, visible, cell_of(grid, content, overview->lit));
    }
    if (!presenter->typed_scene && (ui_take_key(ui, "Enter") || ui_take_key(ui, "Space")))
        picked = overview->lit;
    Box content = scroll_begin(ui, &overview->scroll, visible);
    for (size_t number = 1; number <= count; number++) {
        Box cell = cell_of(grid, content, number);
        if (box_overlaps(cell, visible) && scene_cell(ui, cell, number, current))
            picked = number;
    }
    content.y += height;
    scroll_end(ui, "overview-scroll", &overview->scroll, visible, content);
    if (picked == current)
        presenter_toggle_overview(presenter);
    else if (picked)
        presenter_go_to_scene(presenter, picked);
}

void typed_scene_lay_out(Ui *ui) {
    const SceneList *scenes = &ui->session->scenes;
    size_t number = ui->session->presenter.typed_scene, count = scene_list_scene_count(scenes);
    if (!number)
        return;
    Phrase words = phrase("There is no scene %zu", number);
    if (number <= count) {
        Phrase name =
            scene_card_name(&scenes->document.list.scenes[scene_list_scene(scenes, number).first]);
        words = phrase("Enter goes to scene %zu%s%s", number, *name.text ? ": " : "", name.text);
    }
    double width = fmin(ui->stage.width - 40, ui_measure(ui, TYPE_BODY, words.text) + 36);
    Box card = box_around((Point){box_centre(ui->stage).x, box_bottom(ui->stage) - 56}, width, 42);
    ui_card(ui, card);
    ui_text(ui, box_inset(card, 12, 0), TYPE_BODY, ALIGN_CENTRE,
            number <= count ? ui->theme->ink : ui->theme->warning, words.text);
}
