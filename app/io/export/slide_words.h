/* What a slide is called and what it shows, in plain words, for a list of slides and for someone
 * who cannot see it. Each of these appends. */
#pragma once

#include "app/io/export/slides.h"

/* As a film's chapter is named. */
void slide_write_scene_name(Job *job, const Slide *slide, Text *text);
/* The same, but an untitled picture goes by its automatic heading. */
void slide_write_title(Job *job, const Slide *slide, Text *text);
/* Its words, the position that it shows and its marks, as sentences on one line. */
void slide_write_description(Job *job, const Slide *slide, Text *text);

/* "A picture from the Play view, of the position (3, 2, 1)" */
Phrase frame_picture_phrase(const Frame *frame);
