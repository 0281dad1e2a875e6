/* The lecturer's own words and images round the picture: where they go, and drawing them. */
#pragma once

#include "render/markup/markup.h"
#include "render/scene/frame.h"

typedef enum { SHAPE_NONE, SHAPE_SQUARE, SHAPE_WIDE } PictureShape;

/* Sets the frame's `areas` and `content`. It does not depend on the time, so nothing jitters. */
void slide_lay_out(Frame *frame, PictureShape picture);
/* The picture is drawn between these two, so that a document has its words in reading order. */
void slide_draw_header(const Frame *frame, DrawList *list, const LiveValues *live);
void slide_draw_body(const Frame *frame, DrawList *list, const LiveValues *live, bool has_picture);
/* Whether the text is too long for its area, even at the least size. */
bool slide_text_overflows(const Frame *frame, bool has_picture);
