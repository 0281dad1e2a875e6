/* A faint line along each diagonal, numbered at the end by its last pile. */
#pragma once

#include "render/views/play/moment.h"

void diagonal_lines_draw(const Moment *moment, DrawList *list);
void diagonal_lines_draw_numbers(const Moment *moment, DrawList *list);

/* Adds the line and its number, if they are drawn. */
void diagonal_lines_locate(const Moment *moment, int64_t diagonal, Footprint *footprint);
