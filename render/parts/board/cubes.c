#include "render/parts/board/cubes.h"

#include "sim/base/memory.h"
#include "sim/base/sort.h"

/* The share of a cube's place that it fills. */
static const double FILL = 0.93;
/* Cubes are merged into blocks only while they are both small, in pixels, and many. */
static const double SMALLEST_BLOCK = 12, FEWEST_BLOCKS = 300, MOST_BLOCKS = 5000;

enum { FACE_TOP, FACE_LEFT, FACE_RIGHT, FACE_COUNT };

/* Light comes from above, and a little from the left. */
static Colour lit(Colour colour, int face) {
    static const Colour white = COLOUR_HEX(0xffffff), black = COLOUR_HEX(0x0b1a4a);
    return face == FACE_TOP ? colour_mix(colour, white, 0.14)
                            : colour_mix(colour, black, face == FACE_LEFT ? 0.16 : 0.4);
}

/* The corners of a cube's outline, clockwise from the top, about its middle. */
static Point outline_corner(Point middle, double edge, int corner) {
    return point_on_circle(middle, edge, M_PI * (corner / 3.0 - 0.5));
}

static void draw_face(DrawList *list, Point middle, double edge, int face, Colour colour) {
    static const int first_corners[] = {[FACE_TOP] = 5, [FACE_LEFT] = 3, [FACE_RIGHT] = 1};
    path_move(list, middle);
    for (int corner = 0; corner < 3; corner++)
        path_line(list, outline_corner(middle, edge, first_corners[face] + corner));
    path_close(list);
    draw_fill(list, lit(colour, face));
}

/* A dark whole cube behind the faces gives each its edges. */
static void draw_cube(DrawList *list, const Board *board, const Theme *theme, Cube cube) {
    Point middle = cube_tile(board, cube).centre;
    double edge = cube.size * board_pitch(board);
    if (!box_contains(box_inset(board->visible, -2 * edge, -2 * edge), middle))
        return;
    for (int corner = 0; corner < 6; corner++)
        path_line(list, outline_corner(middle, edge, corner));
    path_close(list);
    draw_fill(list,
              colour_mix(colour_mix(cube.colour, theme->shadow, 0.55), theme->ink, cube.outline));
    for (int face = 0; face < FACE_COUNT; face++)
        draw_face(list, middle, (FILL - 0.04 * cube.outline) * edge, face, cube.colour);
}

static int farthest_first(const void *a, const void *b) {
    const Cube *first = a, *second = b;
    double nearer =
        first->row + first->stack + first->level - second->row - second->stack - second->level;
    double order = nearer != 0                 ? nearer
                   : first->row != second->row ? first->row - second->row
                                               : first->stack - second->stack;
    return (order > 0) - (order < 0);
}

void cubes_draw(DrawList *list, const Board *board, const Theme *theme, Cube *cubes, size_t count) {
    sort_stably(cubes, count, sizeof *cubes, farthest_first);
    for (size_t i = 0; i < count; i++)
        draw_cube(list, board, theme, cubes[i]);
}

/* In blocks of `stride` cubes each way. */
static uint32_t blocks_at(const Zone *rows, size_t count, size_t row, size_t stack, size_t stride) {
    return (uint32_t)((zone_pile(rows[MIN(row * stride, count)], stack * stride) + stride - 1) /
                      stride);
}

static size_t stride_for(const Board *board, const Zone *rows, size_t count) {
    double faces = 0;
    for (size_t row = 0; row < count; row++)
        faces += (double)rows[row].count + zone_pile(rows[row], 0);
    for (size_t stack = 0; stack < rows[0].count; stack++)
        faces += rows[0].piles[stack];
    double blocks =
        fmin(MOST_BLOCKS, fmax(FEWEST_BLOCKS, board->visible.width * board->visible.height / 40));
    return (size_t)fmax(1, ceil(fmin(SMALLEST_BLOCK / board_pitch(board), sqrt(faces / blocks))));
}

void cubes_draw_position(DrawList *list, const Board *board, const Palette *palette,
                         const Position *position) {
    size_t count = 0;
    Zone *rows = position_zones(position, &count);
    size_t stride = stride_for(board, rows, count);
    for (size_t row = 0; row * stride < count; row++) {
        uint32_t height = 0;
        for (size_t stack = 0; (height = blocks_at(rows, count, row, stack, stride)); stack++) {
            uint32_t hidden = MIN(blocks_at(rows, count, row + 1, stack, stride),
                                  blocks_at(rows, count, row, stack + 1, stride));
            for (uint32_t level = MIN(hidden, height - 1); level < height; level++) {
                Slot along = {.pile = (row + stack) * stride, .level = level * stride};
                draw_cube(list, board, palette->theme,
                          (Cube){(double)row, (double)stack, level, (double)stride,
                                 palette_colour(palette, board_depth(board, along))});
            }
        }
    }
    free(rows);
}
