#include "app/ui/icons.h"

#include <stdlib.h>

#define MICROPHONE_SHAPE                                                                           \
    "M-2.7 -5.5 C-2.7 -9.3 2.7 -9.3 2.7 -5.5 L2.7 -1 C2.7 2.8 -2.7 2.8 -2.7 -1 F "                 \
    "M-5.5 -1 C-5.5 6.6 5.5 6.6 5.5 -1 M0 5 L0 8 S"

/* A little of SVG's path language, in points from the middle: M moves, L draws a line and C a
 * curve; then F fills the figure, or S strokes it. */
static const char *const SHAPES[] = {
    [ICON_PLAY] = "M-4.5 -7.5 L8 0 L-4.5 7.5 F",
    [ICON_PAUSE] = "M-6 -7 L-2 -7 L-2 7 L-6 7 F M2 -7 L6 -7 L6 7 L2 7 F",
    [ICON_BACKWARD] = "M0 -6 L-8 0 L0 6 F M8 -6 L0 0 L8 6 F",
    [ICON_STEP_ON] = "M-3 -6 L3 0 L-3 6 S",
    [ICON_STEP_BACK] = "M3 -6 L-3 0 L3 6 S",
    [ICON_END] = "M-6 -6 L3 0 L-6 6 F M4 -6 L6 -6 L6 6 L4 6 F",
    [ICON_START] = "M6 -6 L-3 0 L6 6 F M-4 -6 L-6 -6 L-6 6 L-4 6 F",
    [ICON_DOWN] = "M-5 -2.5 L0 2.5 L5 -2.5 S",
    [ICON_UP] = "M-5 2.5 L0 -2.5 L5 2.5 S",
    [ICON_RIGHT] = "M-2.5 -5 L2.5 0 L-2.5 5 S",
    [ICON_TICK] = "M-4.5 0 L-1.5 3.5 L4.5 -3.5 S",
    [ICON_PLUS] = "M-4.5 0 L4.5 0 M0 -4.5 L0 4.5 S",
    [ICON_MINUS] = "M-4.5 0 L4.5 0 S",
    [ICON_CLOSE] = "M-4 -4 L4 4 M4 -4 L-4 4 S",
    [ICON_UNDO] = "M-3 -7 L-7 -3 L-3 1 M-7 -3 L2 -3 C8 -3 8 6 2 6 L-2 6 S",
    [ICON_REDO] = "M3 -7 L7 -3 L3 1 M7 -3 L-2 -3 C-8 -3 -8 6 -2 6 L2 6 S",
    [ICON_REFIT] = "M-7 -3 L-7 -7 L-3 -7 M3 -7 L7 -7 L7 -3 M7 3 L7 7 L3 7 M-3 7 L-7 7 L-7 3 S",
    [ICON_THEME] = ("M0 -7 C3.9 -7 7 -3.9 7 0 C7 3.9 3.9 7 0 7 F M0 -7 C3.9 -7 7 -3.9 7 0 "
                    "C7 3.9 3.9 7 0 7 C-3.9 7 -7 3.9 -7 0 C-7 -3.9 -3.9 -7 0 -7 S"),
    [ICON_FOLDER] = "M-8 -6 L-2 -6 L0 -4 L8 -4 L8 6 L-8 6 F",
    [ICON_FILE] = "M-5 -7 L2 -7 L5 -4 L5 7 L-5 7 L-5 -7 S",
    [ICON_SAVE] = "M0 -7 L0 2 M-4 -2 L0 2 L4 -2 M-7 3 L-7 7 L7 7 L7 3 S",
    [ICON_BIN] = "M-7 -4 L7 -4 M-2 -7 L2 -7 M-5 -4 L-4 7 L4 7 L5 -4 S",
    [ICON_COPY] = "M-7 -3 L3 -3 L3 7 L-7 7 L-7 -3 M-3 -7 L7 -7 L7 3 S",
    [ICON_MICROPHONE] = (MICROPHONE_SHAPE),
    [ICON_NO_MICROPHONE] = (MICROPHONE_SHAPE " M-7.5 -8 L7.5 8 S"),
};

static Point read_point(const Ui *ui, const char **cursor, Point centre) {
    char *end;
    double x = strtod(*cursor, &end), y = strtod(end, &end);
    *cursor = end;
    return ui_pixel(ui, point_add(centre, (Point){x, y}));
}

void icon_draw(Ui *ui, Icon icon, Point centre, Colour colour) {
    if (!ui->drawing)
        return;
    DrawList *list = &ui->list;
    for (const char *cursor = SHAPES[icon]; *cursor;) {
        char verb = *cursor++;
        if (verb == 'M') {
            path_move(list, read_point(ui, &cursor, centre));
        } else if (verb == 'L') {
            path_line(list, read_point(ui, &cursor, centre));
        } else if (verb == 'C') {
            Point first = read_point(ui, &cursor, centre);
            Point second = read_point(ui, &cursor, centre);
            path_curve(list, first, second, read_point(ui, &cursor, centre));
        } else if (verb == 'F') {
            draw_fill(list, colour);
        } else if (verb == 'S') {
            draw_stroke(list, (Pen){colour, 1.8 * ui->scale});
        }
    }
}

void logo_draw(DrawList *list, const Theme *theme, Box box) {
    enum { SIDE = 3 };
    double pitch = box.width / SIDE;
    for (int pile = 0; pile < SIDE; pile++) {
        for (int level = 0; pile + level < SIDE; level++) {
            Box cell = {box.x + pile * pitch, box_bottom(box) - (level + 1) * pitch, pitch, pitch};
            draw_box(list, box_inset(cell, pitch / 16, pitch / 16), pitch / 5,
                     theme_ramp(theme, (pile + level) / (SIDE - 1.0)));
        }
    }
}
