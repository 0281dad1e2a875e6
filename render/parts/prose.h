/* Text on the stage that must stay inside its bounds. With no list, all but a callout only measure.
 */
#pragma once

#include "render/scene/frame.h"

#define LINE_HEIGHT 1.35

/* `style`, shrunk as far as `least_size` to make one line of `text` fit. */
TextStyle prose_shrink(const Frame *frame, TextStyle style, double least_size, double width,
                       const char *text);
/* One line: shrunk as far as the smallest type, and then cut short. Returns its width. */
double prose_draw_line(const Frame *frame, DrawList *list, Point at, TextStyle style, double width,
                       const char *text);

/* Wraps from the top of `box`, cutting short what has no room. Returns the height used. */
double prose_draw(const Frame *frame, DrawList *list, Box box, TextStyle style, const char *text);
double prose_height(const Frame *frame, TextStyle style, double width, const char *text);

/* The title of a side picture and a line about it, cut from the top of `box`. */
void prose_draw_heading(const Frame *frame, DrawList *list, Box *box, const char *title,
                        const char *about);

/* A card for hovering, beside `anchor` and inside the stage: a bold title, dim lines separated by
 * line feeds, and room at the left for a picture so wide. Returns that room. */
Box prose_draw_callout(const Frame *frame, DrawList *list, Point anchor, const char *title,
                       const char *lines, double picture_width);
