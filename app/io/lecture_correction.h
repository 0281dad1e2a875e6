/* A slip in words that several steps show is often noticed in a later one. Mended there, it stays
 * in the earlier steps, until the correction is carried back. */
#pragma once

#include "app/io/lecture.h"

/* Whether the step's words look like a corrected form of those that it would inherit. */
bool lecture_step_corrects(const Lecture *lecture, size_t index, const Option *option);
/* Corrects each earlier step that showed those words, or their first lines. */
void lecture_correct_earlier_steps(Lecture *lecture, size_t index, const Option *option);
